import pytest


async def armor_and_sisu(room, name="Aino"):
    sheet = await room.sheet(name)
    return sheet["armor"], sheet["sisu"]


async def test_damage_takes_armour_first_and_stops_at_the_dangers_mercy(astra):
    await astra.anna.do("damage", amount="1")
    assert await armor_and_sisu(astra) == (1, 5)
    await astra.gm.do("damage", amount="3", target="aino")
    assert await armor_and_sisu(astra) == (0, 3)
    assert (
        "Aino is at the mercy" in (await astra.anna.do("damage", amount="2n6", roll=[6, 6])).content
    )
    assert await armor_and_sisu(astra) == (0, 0)


async def test_healing_stops_at_the_maximum_and_only_a_rest_mends_armour(astra):
    await astra.anna.do("damage", amount="5")
    assert "Aino heals 3" in await astra.anna.do("heal", amount="9")
    assert await armor_and_sisu(astra) == (0, 5)
    await astra.anna.do("rest")
    assert await armor_and_sisu(astra) == (2, 5)


@pytest.mark.parametrize("who", [{}, {"who": "Kaikki"}, {"who": "Everyone"}])
async def test_only_a_gm_rests_the_whole_party(astra, who):
    await astra.gm.do("damage", amount="4", target="Väinö")
    await astra.anna.do("rest", **who)
    assert await armor_and_sisu(astra, "Väinö") == (0, 2)
    await astra.gm.do("rest", **who)
    assert await armor_and_sisu(astra, "Väinö") == (0, 6)


@pytest.mark.parametrize(
    ("change", "sisu"), [("-2", 3), ("− 2", 3), ("–9", 0), ("+2", 5), ("=1", 1)]
)
async def test_sisu_changes_past_armour(astra, change, sisu):
    await astra.anna.do("sisu", change=change)
    assert await armor_and_sisu(astra) == (2, sisu)


async def test_a_bare_number_asks_what_is_meant(astra):
    menu = await astra.anna.do("sisu", change="2")
    assert list(menu.buttons) == ["Lose 2", "Gain 2", "Set to 2", "Cancel"]
    assert "Sisu 3/5" in await astra.anna.pick(menu, "Lose")


async def test_the_trackers_buttons_count_every_tap_of_its_owner_or_the_gm(astra):
    tracker = await astra.anna.do("sisu")
    for presser in (astra.anna, astra.anna, astra.gm, astra.ville):
        await presser.press(tracker, "−1")
    assert "Sisu 2/5" in tracker
    await astra.anna.press(tracker, "+1")
    assert "Sisu 3/5" in tracker
    assert "Sisu 3/5" in astra.panel


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("damage", {"amount": "-3"}),
        ("damage", {"amount": "paljon"}),
        ("damage", {"amount": "1", "type": "fire"}),
        ("damage", {"amount": "1", "target": "Väinö"}),
        ("damage", {"amount": "999999999*999999999*999999999"}),
        ("heal", {"amount": "-3"}),
        ("sisu", {"change": "kaksi"}),
        ("sisu", {"change": "-1", "character": "Väinö"}),
        ("condition", {"name": "märkä", "rounds": -1}),
    ],
)
async def test_bad_harm_is_refused_and_changes_nothing(astra, command, options):
    before = (await astra.export())["characters"]
    assert (await astra.anna.do(command, **options)).private
    assert (await astra.export())["characters"] == before


async def test_a_condition_may_have_any_name_and_naming_it_again_ends_it(astra):
    await astra.anna.do("condition", name="Läpimärkä")
    assert "Läpimärkä" in astra.panel
    assert "no longer Läpimärkä" in await astra.anna.do("condition", name="läpimärkä")
    assert "Läpimärkä" not in astra.panel


async def test_damage_and_conditions_need_no_command(astra):
    sheet = await astra.anna.press(astra.panel, "Roll")
    await astra.anna.submit(await astra.anna.pick(sheet, "Take damage"), amount="3")
    assert await armor_and_sisu(astra) == (0, 4)
    sheet = await astra.anna.press(astra.panel, "Roll")
    menu = await astra.anna.pick(sheet, "condition")
    await astra.anna.submit(await astra.anna.press(menu, "Name a condition"), name="Nokinen")
    assert "Nokinen" in astra.panel
