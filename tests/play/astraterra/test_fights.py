import pytest

ROSVO = "Vahvuus 2, sisu 7, panssari 1, vastus 1, ase Nuija Vahvuus 3"


@pytest.fixture
async def board(astra):
    await astra.gm.do("fight start")
    return await astra.gm.do("fight add", name="Rosvo", stats=ROSVO, count=2)


async def strike(room, board, faces):
    return await room.anna.pick(await room.anna.press(board, "attack"), "Rosvo 1", roll=faces)


async def test_damage_is_weapon_plus_surplus(astra, board):
    card = await strike(astra, board, [4, 4, 5])
    await astra.anna.press(card, "Damage 4")
    foe = await astra.sheet("Rosvo 1")
    assert (foe["armor"], foe["sisu"]) == (0, 4)
    assert "Rosvo 1: hurt" in board
    assert "✅ Aino" in board
    assert "⬜ Väinö" in board


async def test_hoyry_is_spent_before_the_choice_and_not_after(astra, board):
    card = await strike(astra, board, [1, 1, 1])
    assert not any(label.startswith(("Damage", "Trick")) for label in card.buttons)
    await astra.anna.press(card, "boost")
    assert "Damage 2" in card.buttons
    assert "Trick: Haitta" not in card.buttons
    await astra.anna.press(card, "boost")
    assert (await astra.ville.press(card, "trick")).private
    await astra.anna.press(card, "Trick: story")
    assert "Spend Höyry" not in card.buttons
    assert (await astra.sheet("Rosvo 1"))["sisu"] == 7


async def test_a_tricks_haitta_applies_to_the_targets_next_roll_and_then_ends(astra, board):
    card = await strike(astra, board, [4, 4, 1])
    await astra.anna.press(card, "Trick: Haitta")
    await astra.anna.submit(await astra.anna.press(card, "describe"), words="Hiekkaa silmiin")
    assert "Hiekkaa silmiin" in card
    assert "Haitta on the next roll" in board
    await astra.gm.do("pool", character="Rosvo 1", ability="Vahvuus", roll=[1])
    await astra.gm.do("pool", character="Rosvo 1", ability="Vahvuus", roll=[1, 1])
    assert "Haitta" not in board


async def test_etu_cancels_a_tricks_haitta_and_two_haittas_are_one(astra, board):
    for foe, edge, faces in (("Rosvo 1", "etu", [1, 1, 1]), ("Rosvo 2", "haitta", [1, 1])):
        card = await astra.gm.do("attack", character=foe, target="Aino", dice=3, roll=[4, 4, 4])
        await astra.gm.press(card, "Trick: Haitta")
        assert "Haitta (trick)" in await astra.anna.do(
            "pool", ability="Ketteryys", edge=edge, roll=faces
        )


async def test_a_trick_defeats_only_when_the_gm_confirms(astra, board):
    card = await strike(astra, board, [4, 4, 1])
    await astra.anna.press(card, "Trick: defeat")
    await astra.anna.press(card, "Confirm")
    assert "Rosvo 1: unhurt" in board
    await astra.gm.press(card, "Confirm")
    assert "Rosvo 1: down" in board
    assert (await astra.sheet("Rosvo 1"))["sisu"] == 7


async def test_the_house_sets_the_surplus_that_a_trick_needs(astra, board):
    await astra.gm.do("table set", trick=0)
    assert "Trick: story" in (await strike(astra, board, [4, 1, 1])).buttons


async def test_a_foe_attacks_the_same_way_and_a_hero_at_zero_stays(astra, board):
    await astra.anna.do("sisu", change="=1")
    sheet = await astra.gm.pick(await astra.gm.press(board, "foes"), "Rosvo 2")
    assert sheet.private
    card = await astra.gm.pick(await astra.gm.press(sheet, "Nuija"), "Aino", roll=[4, 4])
    assert "vastus 2" in card
    assert "Vahvuus 2" not in card
    await astra.gm.press(card, "Damage")
    assert "Aino is at the mercy" in card
    assert "Aino: Sisu 0/5" in board


async def test_the_gm_can_make_an_attack_a_contest(astra, board):
    card = await strike(astra, board, [4, 4, 1])
    menu = await astra.gm.press(await astra.gm.press(card, "peek"), "oppose")
    await astra.gm.pick(menu, "Vahvuus", roll=[4, 4])
    assert "Aino wins on the tie" in card
    assert "Damage 2" in card.buttons


async def test_players_see_words_and_never_a_foes_numbers(astra, board):
    await astra.gm.do(
        "fight add", name="Lohikäärme", stats="sisu 77, vastus 5", shown="Varjo", hidden=True
    )
    card = await strike(astra, board, [4, 4, 4])
    await astra.anna.press(card, "hit")
    seen = [board, card, astra.panel, await astra.gm.do("damage", amount="1", target="Rosvo 1")]
    for command, options in {
        "character show": {"character": "Rosvo 1"},
        "sisu": {"character": "Rosvo 1"},
        "character export": {"character": "Rosvo 1"},
        "attack": {"target": "Var"},
        "character list": {},
        "bestiary list": {},
        "log": {},
    }.items():
        seen.append(await astra.anna.do(command, **options))
    texts = " ".join(it.text for it in seen) + str(await astra.anna.complete("attack", "target"))
    for secret in ("/7", "vastus 1", "Varjo", "Lohikäärme"):
        assert secret not in texts
    assert "Varjo appears" in await astra.gm.do("fight set", name="Varjo", hidden=False)


async def test_a_round_ends_by_the_gm_or_when_all_have_acted_and_conditions_run_out(astra):
    board = await astra.gm.do("fight start")
    await astra.anna.do("condition", name="sokaistu", rounds=1)
    await astra.anna.press(board, "acted")
    assert "Not everyone has acted" in await astra.anna.press(board, "next")
    await astra.ville.press(board, "acted")
    second = await astra.anna.press(board, "next")
    assert "Round 2" in second
    assert "Aino is no longer sokaistu" in second
    assert "✅" not in second
    assert "ended already" in await astra.gm.press(board, "next")


async def test_foes_are_numbered_on_from_the_bestiary_and_leave_with_the_fight(astra):
    await astra.gm.do("bestiary add", name="Rosvo", stats=ROSVO)
    board = await astra.gm.do("fight start")
    await astra.gm.submit(await astra.gm.press(board, "Add a foe"), listed="Rosvo", count="2")
    await astra.gm.do("fight add", name="ros", count=1)
    await astra.gm.do("fight remove", name="Rosvo 2")
    assert (await astra.export())["fight"]["order"] == ["Aino", "Väinö", "Rosvo 1", "Rosvo 3"]
    await astra.gm.do("fight end")
    exported = await astra.export()
    assert exported["fight"] is None
    assert len(exported["characters"]) == 2


async def test_fifty_with_the_longest_names_fit_and_no_more_join(astra):
    board = await astra.gm.do("fight add", name="_" * 60, stats="sisu 3", count=48)
    assert sum(line.startswith("⬜") for line in board.text.splitlines()) == 50
    assert " 48: unhurt" in board
    assert "1 to 50" in await astra.gm.do("fight add", name="Liikaa", stats="sisu 3")


async def test_a_hero_who_came_late_joins_by_attacking(astra, board):
    await astra.liisa.do("character new", name="Kerttu", stats="Vahvuus 1, sisu 3")
    menu = await astra.liisa.pick(await astra.liisa.press(board, "attack"), "Vahvuus")
    await astra.liisa.pick(menu, "Rosvo 1", roll=[1])
    assert "✅ Kerttu" in board


async def test_an_attack_needs_no_table(room):
    card = await room.anna.do("attack", dice=3, damage="2", roll=[4, 4, 4])
    await room.anna.press(card, "Damage 3")
    assert "3 damage" in card


async def test_a_hidden_foes_blow_is_felt_without_showing_the_foe(astra):
    await astra.gm.do("fight add", name="Varjo", stats=ROSVO, hidden=True)
    blow = await astra.gm.do("attack", character="Varjo", target="Väinö", roll=[4, 4])
    assert blow.private
    told = await astra.gm.press(blow, "hit")
    assert not told.private
    assert "Sisu 3/6" in told
    assert "Varjo" not in told


async def test_a_skill_and_etu_join_an_attack_by_tapping(astra, board):
    menu = await astra.anna.press(board, "attack")
    await astra.anna.press(menu, "+ Miekkailu")
    await astra.anna.press(menu, "+ Etu")
    assert "Aino, Miekkailu, Etu" in menu
    card = await astra.anna.press(menu, "Rosvo 1", roll=[1] * 5)
    assert "Ketteryys 3 + Miekkailu 1 + Etu" in card
    assert "Sapeli → Rosvo 1" in await astra.anna.do("log")


async def test_the_newest_card_always_leads_on_through_a_fight_to_a_rest(astra):
    board = await astra.gm.do("fight add", name="Rosvo", stats="sisu 1, vastus 1")
    missed = await astra.ville.do("attack", dice=1, target="Rosvo", roll=[1])
    card = await astra.anna.pick(await astra.anna.press(missed, "attack"), "Rosvo", roll=[4, 1, 1])
    await astra.anna.press(card, "hit")
    over = await astra.gm.press(card, "End the fight")
    assert "is over" in board
    assert "Aino, Väinö" in await astra.gm.press(over, "Rest everyone")


async def test_a_hidden_foes_name_cant_be_found_by_trying_it_for_a_hero(astra):
    await astra.gm.do("fight add", name="Varjo", stats=ROSVO, hidden=True)
    assert "Varjo joins" in await astra.liisa.do("character new", name="Varjo", stats="sisu 2")
    assert (await astra.sheet("Varjo 2"))["sisu"] == 7
