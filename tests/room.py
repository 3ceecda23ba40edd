"""A simulated server with the real bot in it, and people who use it only as Discord lets them."""

import json
import logging
import os

import pytest
import simcord
from discord import ComponentType
from simcord.results import ResponseMessage

from bot.client import Paukku
from tests import simulation
from tests.databases import POSTGRES, skip_syncs

AINO = "Vahvuus 2, Ketteryys 3, sisu 5, panssari 2, taito Miekkailu 1, ase Sapeli Ketteryys 2"
VAINO = "Vahvuus 3, Ketteryys 1, Ryhti 2, sisu 6"
LUMI = (
    "VOI 10 KET 16 SIT 14 ÄLY 11 VII 10 KAR 14 OP 10 PL 14\n"
    "taidot akrobatia\nasiantuntemus hiipiminen\npelastusheitot KET\n"
    "hyökkäys Tikari +5 1n4+3 pisto"
)
TORVI = "VOI 16 KET 10 SIT 16 OP 30 PL 16 taso 3\nhyökkäys Kirves +5 1n8+3 viilto"

# How long one action may take before the test fails. It is met only by a hang, however busy the
# machine is.
PATIENCE_SECONDS = 60
_ALWAYS_THREADS = POSTGRES or os.environ.get("PAUKKU_TEST_THREADS")
_TRANSLATED = []


class Dice:
    """Scripted faces. With none left it is a failure, unless `fallback` gives more."""

    def __init__(self):
        self.faces = []
        self.fallback = None

    def roll(self, sides, count):
        if self.fallback and not self.faces:
            return self.fallback.roll(sides, count)
        drawn, self.faces = self.faces[:count], self.faces[count:]
        assert len(drawn) == count, f"{count}d{sides} were rolled, and the script had {drawn}"
        assert max(drawn, default=1) <= sides, f"{drawn} don't fit a d{sides}"
        return drawn


class Card:
    """A message, read anew at each look."""

    def __init__(self, handle):
        self.handle = handle

    @property
    def private(self):
        return self.handle.ephemeral

    @property
    def content(self):
        return self.handle.content or ""

    @property
    def text(self):
        parts = [self.content]
        for embed in self.handle.embeds:
            parts += [embed.title, embed.description, embed.footer.text]
            parts += [text for field in embed.fields for text in (field.name, field.value)]
        return "\n".join(filter(None, parts))

    @property
    def components(self):
        return [item for row in self.handle.components for item in row["components"]]

    @property
    def buttons(self):
        return {it["label"]: it["custom_id"] for it in self.components if "label" in it}

    @property
    def choices(self):
        return [choice["label"] for it in self.components for choice in it.get("options", ())]

    @property
    def pinged(self):
        return [user.name for user in self.handle.message.mentions]

    def button(self, wanted):
        """By verb, or by the beginning of a label."""
        found = [id_ for id_ in self.buttons.values() if id_.startswith(f"{wanted}:")]
        found = found or [id_ for label, id_ in self.buttons.items() if label.startswith(wanted)]
        assert found, f"no {wanted!r} among {list(self.buttons)} on {self.text!r}"
        return found[0]

    def __contains__(self, text):
        return text in self.text.replace("**", "")

    def __repr__(self):
        return f"<{'private' if self.private else 'public'} {self.text!r} {list(self.buttons)}>"


def _posted_in_channel(result):
    """What the bot has sent through the channel since an interaction, and not as its answer."""
    env, interaction = result._env, result._interaction
    answers = {interaction.message_id, *interaction.followup_ids}
    return [
        ResponseMessage(env, it)
        for it in env.backend.messages.get(interaction.channel_id, {}).values()
        if it.id > interaction.id
        and it.author_id == env.backend.bot_user.id
        and not (it.type or it.interaction_metadata or it.id in answers)
    ]


class Answer(Card):
    """What an interaction came to. As a card, it is the first public message, or else the last."""

    def __init__(self, result, pressed=None):
        assert result.acknowledged
        self.result = result
        later = sorted((*result.followups, *_posted_in_channel(result)), key=lambda it: it.id)
        handles = [it for it in (result.response, *later) if it]
        self.cards = [Card(it) for it in handles] or [pressed]
        fresh = [
            it for it in self.cards if it and not (pressed and it.handle.id == pressed.handle.id)
        ]
        main = next((it for it in fresh if not it.private), self.cards[-1])
        super().__init__(main and main.handle)

    @property
    def fields(self):
        """A form's boxes, selects and uploads, by name."""
        rows = self.result.modal["components"]
        return {it["component"]["custom_id"]: it["component"] for it in rows if "component" in it}

    @property
    def form(self):
        """What a form opened with: each box's text, and the labels that each select has chosen."""
        return {
            name: [it["label"] for it in field["options"] if it.get("default")]
            if "options" in field
            else field.get("value", "")
            for name, field in self.fields.items()
            if "options" in field or field["type"] == ComponentType.text_input.value
        }

    def options(self, name):
        """The labels in one of a form's selects."""
        return [option["label"] for option in self.fields[name]["options"]]

    async def file(self):
        [attachment] = self.handle.attachments
        return await attachment.read()


def _sent(field, given):
    """What Discord sends for a form's field. A label is found by its whole text, or else a part."""
    if "options" not in field:
        return given.member if isinstance(given, Person) else given
    labels = {option["label"]: option["value"] for option in field["options"]}
    values = []
    for wanted in given if isinstance(given, list | tuple) else [given]:
        found = [it for it in labels if str(wanted) == it] or [
            it for it in labels if str(wanted) in it
        ]
        assert found, f"no {wanted!r} among {list(labels)}"
        values.append(labels[found[0]])
    return next(iter(values), None) if field["type"] == ComponentType.radio_group.value else values


class Person:
    def __init__(self, room, name, roles=()):
        self.room = room
        self.user = room.env.create_user(name)
        self.member = room.guild.add_member(self.user, roles=list(roles))
        self.locale = "en-US"

    async def do(self, command, /, *, in_=None, roll=(), **options):
        options = {
            name: it.member if isinstance(it, Person) else it for name, it in options.items()
        }
        return await self._act(
            self.member.slash(in_ or self.room.channel, command, **options), roll
        )

    async def press(self, card, button, *, roll=()):
        return await self._act(
            self.member.click(card.handle, custom_id=card.button(button)), roll, card
        )

    async def pick(self, card, *labels, roll=()):
        """Choose by the labels' text, whether they are buttons or in a menu."""
        for menu in card.components:
            options = menu.get("options", ())
            values = [
                next((it["value"] for it in options if label in it["label"]), None)
                for label in labels
            ]
            if all(values):
                picking = self.member.select(card.handle, values, custom_id=menu["custom_id"])
                return await self._act(picking, roll, card)
        [label] = labels
        return await self.press(card, label, roll=roll)

    async def submit(self, opened, *, roll=(), **given):
        """A box takes text, a select a label or a list of them, and an upload (name, bytes)."""
        values = {
            name: _sent(opened.fields[name], it) for name, it in (opened.form | given).items()
        }
        return await self._act(self.member.submit_modal(opened.result, values), roll)

    async def complete(self, command, option, typed="", **filled):
        self.room.locale = self.locale
        found = await self.member.autocomplete(self.room.channel, command, option, typed, **filled)
        return [choice["name"] for choice in found]

    async def _act(self, acting, roll, pressed=None):
        self.room.locale = self.locale
        self.room.dice.faces = list(roll)
        answer = Answer(await acting, pressed)
        assert not self.room.dice.faces, f"{self.room.dice.faces} were not rolled: {answer.cards}"
        return answer


async def _register_commands(bot, env):
    """As `tree.sync`, but translating once and copying nothing, which take as long as a test."""
    if not _TRANSLATED:
        tree = bot.tree
        _TRANSLATED[:] = [
            await it.get_translated_payload(tree, tree.translator) for it in tree.get_commands()
        ]
        for command in _TRANSLATED:
            assert not command.pop("nsfw", False)  # which SimCord doesn't keep
    env.backend.register_commands(None, _TRANSLATED)


class Room:
    def __init__(self, database):
        self.database, self.dice, self.locale = database, Dice(), "en-US"
        self.bot = self.new_bot()
        self.panel = None
        self.expects_errors = False

    def new_bot(self):
        return Paukku(self.database, dice=self.dice, edit_gap=0, shard_count=1)

    async def open(self, env):
        self.env, self.guild = env, env.create_guild()
        self.channel = self.guild.create_text_channel("peli")
        self.gm, self.anna, self.ville, self.liisa = (
            Person(self, name) for name in ("Kaisa", "Anna", "Ville", "Liisa")
        )
        await _register_commands(self.bot, env)

    async def restart(self):
        self.bot = self.new_bot()
        await self.env.restart_bot(self.bot)

    async def start(self, game, **heroes):
        """A table whose heroes are Anna's and then Ville's."""
        self.panel = await self.gm.do("table start", game=game)
        for player, (name, stats) in zip((self.anna, self.ville), heroes.items(), strict=False):
            assert not (await player.do("character new", name=name, stats=stats)).private
        return self

    async def export(self, person=None):
        return json.loads(await (await (person or self.gm).do("table export")).file())

    async def pools(self):
        exported = await self.export()
        return exported["hoyry"], exported["paine"]

    async def sheet(self, name):
        exported = await self.gm.do("character export", character=name)
        return json.loads(await exported.file())["characters"][0]


@pytest.fixture
async def room(database, monkeypatch, caplog, request):
    """No table yet. A test that is about the engine's threads needs the mark `threads`."""
    skip_syncs(database)
    if not (_ALWAYS_THREADS or request.node.get_closest_marker("threads")):
        simulation.spare_threads(monkeypatch)
    room, base_payload = Room(database), simcord.interactions.base_payload

    def in_locale(*args, **kwargs):
        record, payload = base_payload(*args, **kwargs)
        return record, payload | {"locale": room.locale}

    monkeypatch.setattr(simcord.interactions, "base_payload", in_locale)
    simulation.copy_quickly(monkeypatch)
    env = simulation.Env(room.bot, settle_timeout=PATIENCE_SECONDS)
    await env.start()
    await room.open(env)
    yield room
    await env.shutdown()
    errors = [it for it in caplog.get_records("call") if it.levelno >= logging.ERROR]
    assert bool(errors) == room.expects_errors


@pytest.fixture
async def astra(room):
    """Astraterra, with Anna's Aino and Ville's Väinö."""
    return await room.start("astraterra", Aino=AINO, Väinö=VAINO)


@pytest.fixture
async def d20(room):
    """The d20 game, with Anna's Lumi and Ville's Torvi."""
    return await room.start("d20", Lumi=LUMI, Torvi=TORVI)
