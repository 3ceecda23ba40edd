"""A private sheet follows its character for as long as a token reaches it."""

import pytest

pytestmark = pytest.mark.asyncio(loop_scope="module")


def hurt(table, player=1):
    return table.discord.slash(table.player(player), "damage", amount="2")


async def test_a_sheet_follows_damage_in_one_edit_and_another_heros_is_left_alone(table, bot):
    await table.start(heroes=2)
    own, others = [
        await table.discord.slash(table.player(n), "character show").shown() for n in (1, 2)
    ]
    await hurt(table)
    await bot.until(lambda: "7/9" in own.text)
    await table.settled()
    assert (len(own.earlier), others.earlier) == (1, [])


async def test_a_press_on_a_sheet_gives_it_a_new_token(table, bot):
    await table.start(heroes=1)
    showing = table.discord.slash(table.aino, "character show")
    sheet = await showing.shown()
    showing.expired = True
    rolled = await table.discord.press(table.aino, sheet, "pool")
    assert rolled.was_deferred
    await table.settled()
    await hurt(table)
    await bot.until(lambda: "7/9" in sheet.text)


async def test_a_sheet_that_can_no_longer_be_edited_is_tried_once(table):
    await table.start(heroes=1)
    showing = table.discord.slash(table.aino, "character show")
    await showing.shown()
    showing.expired = True
    for _ in range(2):
        await hurt(table)
        await table.settled()
    assert [call.status for call in showing.calls] == [200, 401]


async def test_a_card_that_took_a_sheets_place_is_not_overwritten_by_it(table):
    await table.start(heroes=1)
    sheet = await table.discord.slash(table.aino, "character show").shown()
    button = {"type": 2, "style": 1, "label": "Help", "custom_id": "help"}
    seen = sheet.data | {"components": [{"type": 1, "components": [button]}]}
    await hurt(table)
    await table.discord.press(table.aino, sheet, "help", as_seen=seen)
    shown = sheet.text
    await hurt(table)
    await table.settled()
    assert "/9" not in shown
    assert sheet.text == shown
