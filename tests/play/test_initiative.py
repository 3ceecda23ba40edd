"""The GM's one tap for everyone's initiative."""


async def test_one_tap_rolls_all_that_are_missing_and_undo_keeps_each_ones_die(d20):
    await d20.liisa.do("character new", name="Säde", stats="KET 12 OP 8")
    board = await d20.gm.do("fight start")
    await d20.anna.press(board, "initiative", roll=[10])
    assert "Only the GM" in await d20.ville.press(board, "Roll for all")
    await d20.gm.press(board, "Roll for all", roll=[18, 2])
    assert "`18` Torvi" in board
    assert "` 3` Säde" in board
    assert "`13` Lumi" in board
    assert not any(label.startswith("Roll") for label in board.buttons)
    await d20.gm.press(board, "undo")
    await d20.liisa.press(board, "initiative")
    await d20.gm.press(board, "Roll for all")
    assert (await d20.export())["fight"]["order"] == ["Torvi", "Lumi", "Säde"]
    assert "` 3` Säde" in board
