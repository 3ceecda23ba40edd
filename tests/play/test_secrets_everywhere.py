"""A player tries every command, completion and button, and none tells them a secret."""

import gzip
import random
import re

import pytest

from bot.table.encounters import forecast
from scripts.commands import definitions, leaves
from tests.play.test_any_sequence import SeededDice, filled_in
from tests.room import AINO, LUMI, TORVI, VAINO, Card, ResponseMessage

HIDDEN, UNKNOWN = "Varjolisko", "Vesiheinä"
SECRETS = {
    HIDDEN: "a hidden foe's name",
    "Kätkötär": "a bestiary entry's name",
    "7919": "a foe's maximum",
    "7912": "what a foe has left",
    "foe-note": "a foe's notes",
    "hero-note": "another hero's notes",
    "Varjomies": "a hidden side character's name",
    "npc-gear": "a side character's belongings",
    "pet-note": "the notes of another hero's companion",
    "blind-label": "what a secret roll was for",
    "gm-diary": "a secret note in the journal",
    "Väijytys": "a prepared encounter's name",
    "Yllätys": "the name of an encounter that has begun",
    "encounter-note": "an encounter's note",
    "encounter-loot": "loot that is yet to be found",
    "foe-gear": "what a foe carries",
    "foe-talent": "a foe's own feature",
    "Kirous": "what an unidentified item is",
    "import-loss": "what a foe's file had that was not applied",
}
SHEETS = {
    "astraterra": (AINO, VAINO, "Vahvuus 3, sisu 7919, ase Nuija Vahvuus 2"),
    "d20": (LUMI + "\nloitsu Säde: hyökkäys 1n10", TORVI, "OP 7919 PL 11\nhyökkäys Nuija +4 1n4"),
}
D20_SECRETS = {
    "egeneration": "a foe's trait",
    "Taruteot": "a foe's legendary actions",
    "Huitaisu": "a legendary action that was only offered",
    "Dire Wolf": "a hidden foe's summons",
}
LEGEND = (
    "\ntrait Regeneration (5, fire)\ncounter Taruteot 3 each turn\n"
    "action Huitaisu: costs Taruteot, makes Nuija\nspells Conjure Animals"
)
LOSSY = {
    "astraterra": b'{"game": "astraterra", "name": "Hiisi", "sisu": 3, "notes": "import-loss"}',
    "d20": (
        b"Hiisi\nSmall fey, neutral\nArmor Class 12\nHit Points 7 (2d6)\nActions\n"
        b"Prod import-loss. Melee Weapon Attack: +2 to hit, one target. Hit: 2 (1d4) piercing "
        b"damage, and the target takes 3 (1d6) fire damage whenever it sings."
    ),
}
NAMING = {"character", "target", "targets", "opponent", "who", "name", "to"}
# The beginnings of secrets, and what holds them, for the options that search by them.
HINTS = {
    "item": ("outo", "Kiro", "foe-", "npc-"),
    "search": ("diary", "Kaisa"),
    "encounter": ("Väijy",),
    "foes": ("Kätkö",),
    "action": ("outo", "Huita"),
}
REQUIRED = {"dice": "1d6", "amount": "1", "what": "2", "game": "d20"}
FINAL = ("delete", "privacy.delete", "give")  # these would end the player's part


@pytest.fixture(params=SHEETS)
async def table(room, request, monkeypatch):
    """Anna is the player. Ville has notes, and the GM a fight with a hidden foe."""
    monkeypatch.setattr("bot.chat.dispatcher.MOST_PER_PERSON", 10_000)
    monkeypatch.setattr(forecast, "FIGHTS", 2)
    own, other, foe = SHEETS[request.param]
    room.dice.fallback = SeededDice(random.Random(1))
    await room.start(request.param, Oma=own, Toinen=other + "\nnotes: hero-note")
    foe += LEGEND * (request.param == "d20")
    foe += "\ntalent foe-talent" if request.param == "astraterra" else "\nfeature foe-talent: +1 AC"
    foe += "\ngear foe-gear\nnotes: foe-note"
    await room.gm.do("bestiary add", name="Kätkötär", stats=foe)
    await room.gm.do("fight add", name=HIDDEN, stats=foe, hidden=True)
    await room.gm.do("fight add", name="Rosvo", stats=foe)
    await room.gm.do("character new", name="Luotsi", stats=foe, kind="npc")
    await room.gm.do("character new", name="Varjomies", stats=foe, kind="npc")
    await room.gm.do("fight add", name="Varjomies", side="foes", hidden=True)
    await room.anna.do("character new", name="Musti", stats=own, kind="companion")
    await room.ville.do(
        "character new", name="Mirri", stats=other + "\nnotes: pet-note", kind="companion"
    )
    await room.ville.do("character new", name="Laiva", stats=other, kind="thing")
    await room.gm.do("gear", item="npc-gear", amount="+2", character="Luotsi")
    await room.gm.do("contest", character="Luotsi", what="2", opponent="Rosvo")
    for name in (HIDDEN, "Rosvo", "Luotsi"):
        await room.gm.do("damage", amount="7", target=name)
        await room.gm.do("condition", name="märkä", target=name)
        await room.gm.do("attack", character=name, target="Oma")
    await room.gm.do("roll", dice="1d6", label="blind-label", secret=True)
    await room.gm.do("ask", what="2", against=2, blind=True)
    await add_campaign(room, request.param)
    for _ in range(2):
        await room.gm.do("fight next")
    exported = str(await room.export())
    for secret in SECRETS | (D20_SECRETS if request.param == "d20" else {}):
        assert secret in exported, "the GM has it"
    return room


async def add_campaign(room, game):
    """Secrets of the journal, the encounters, the items and the imports."""
    do = room.gm.do
    await do("note", text="gm-diary", secret=True, mark="thread")
    await do("note", text="an open diary", mark="thread")
    told = {"note": "encounter-note", "loot": "encounter-loot"}
    for name, foes in (("Väijytys", "2 Kätkötär"), ("Yllätys", "hidden Kätkötär")):
        await do("encounter add", name=name, foes=foes, **told)
    await do("encounter start", name="Yllätys")
    await do("forecast", encounter="Väijytys")
    await do("loot", items="20 gp, outo sormus [Kirous], 100 XP")
    for holder in ("Oma", "Toinen"):
        await do("gear", item="Kirous", amount="+1", character=holder, unidentified="outo kenkä")
    await do("shop", item="outo kenkä", price="3 gp")
    await do("homebrew add", text="talent Sitkeä: +1 damage")
    await do("bestiary import", file=("foes.txt", LOSSY[game]))
    if game == "d20":
        await do("cast", character=HIDDEN, spell="Conjure Animals", form="Dire Wolf")


def public_cards(room):
    messages = room.channel.history(viewer=room.liisa.member)
    stored = (room.env.backend.get_message(room.channel.id, it.id) for it in messages)
    return [Card(ResponseMessage(room.env, it)) for it in stored]


def orders(card):
    """The id of each button and each choice, by its label."""
    choices = (choice for it in card.components for choice in it.get("options", ()))
    return card.buttons | {choice["label"]: choice["value"] for choice in choices}


async def seen(cards):
    texts = []
    for card in filter(None, cards):
        texts += [card.text, *card.buttons, *card.choices]
        for file in card.handle.attachments:
            data = await file.read()
            data = gzip.decompress(data) if file.filename.endswith(".gz") else data
            texts.append("" if file.filename.endswith(".png") else data.decode())
    return "\n".join(texts)


def assert_no_secret(text, where):
    text = re.sub(r"\d{9,}", "", text)  # An id may hold a secret number by chance.
    assert not [what for secret, what in (SECRETS | D20_SECRETS).items() if secret in text], where


def calls(options):
    """The command bare, with each switch on, and with each name where a name goes."""
    given = {it["name"]: REQUIRED.get(it["name"], "Rosvo") for it in options if it.get("required")}
    if any(it["type"] != 3 for it in options if it.get("required")):
        return
    yield given
    for option in options:
        if option["type"] == 5:
            yield given | {option["name"]: True}
        elif option["name"] in NAMING and option["type"] == 3:
            yield from (
                given | {option["name"]: it}
                for it in ("Rosvo", "Varjo", "Kätkö", "Toinen", "Luotsi")
            )
        yield from (given | {option["name"]: it} for it in HINTS.get(option["name"], ()))
    if any(it["name"] == "name" for it in options):
        yield given | {"name": "Väijy"}


async def commands(room):
    for path, leaf in leaves(await definitions(room.new_bot())):
        name = " ".join(it["name"] for it in path)
        if name not in ("character give", "character new", "table import"):
            yield name, leaf["options"]


async def press_each_verb(anna, cards, pressed):
    """Press one button of each verb that is not yet in `pressed`, and add it there."""
    chance = random.Random(1)
    for card in cards:  # which grows as presses show more
        for label, id_ in orders(card).items():
            verb = id_.partition(":")[0]
            if verb in pressed or verb in ("pick", "cancel") or label not in orders(card):
                continue
            pressed.add(verb)
            answer = await (anna.press if label in card.buttons else anna.pick)(card, label)
            if answer.result.modal:
                assert_no_secret(str(answer.result.modal), id_)
                answer = await anna.submit(answer, **filled_in(answer, chance))
            assert_no_secret(await seen(answer.cards), id_)
            cards += filter(None, answer.cards)


async def test_no_command_completion_or_button_tells_a_player_a_secret(table):
    anna = table.anna
    cards = public_cards(table)
    async for name, options in commands(table):
        for option in (it["name"] for it in options if it.get("autocomplete")):
            assert_no_secret(str(await anna.complete(name, option)), (name, option))
        for given in calls(options):
            answer = await anna.do(name, **given)
            assert_no_secret(await seen(answer.cards) + str(answer.result.modal), (name, given))
            cards += filter(None, answer.cards)
    pressed = set(FINAL)
    await press_each_verb(anna, cards, pressed)
    assert len(pressed) > 25
    assert {"loot.take", "shop.browse", "journal.file", "note.show", "homebrew.show"} <= pressed
    await table.gm.do("fight end")
    await table.gm.pick(await table.gm.press(table.panel, "gm"), "evening")
    await press_each_verb(anna, public_cards(table), pressed)
    assert "spoils.loot" in pressed
    assert "an open diary" in public_cards(table)[-1], "the card of last time"
    assert_no_secret(await seen(public_cards(table)), "the channel")


async def test_naming_a_hidden_foe_is_answered_as_naming_nobody(table):
    async for name, options in commands(table):
        given = next(calls(options), None)
        for option in (it["name"] for it in options if it["name"] in NAMING - {"name"}):
            if given is not None:
                hidden, unknown = [
                    (await seen((await table.anna.do(name, **given | {option: it})).cards)).replace(
                        it, "X"
                    )
                    for it in (HIDDEN, UNKNOWN)
                ]
                assert hidden == unknown or "X" not in unknown, (name, option)
