async def test_a_count_before_the_dice_rolls_them_so_many_times(room):
    card = await room.anna.do("roll", dice="3#2d6 drop lowest", roll=[1, 2, 6, 3, 4, 5])
    assert "2, 6, 5" in card.content
    assert "2d6dl1" in card
    assert "1, 1, 1" in (await room.anna.press(card, "again", roll=[1] * 6)).content


async def test_two_different_counts_are_refused(room):
    refusal = await room.anna.do("roll", dice="3#2d6", times=2)
    assert refusal.private
    assert "given twice" in refusal


async def test_the_card_shows_how_another_bots_roll_was_read(room):
    card = await room.anna.do("roll", dice="/r 2d6ro<3 vs 9", roll=[2, 5, 4])
    assert "2d6r<=2" in card.text.replace("\\", "")
    assert "Success" in card
