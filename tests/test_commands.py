"""The command tree against Discord's limits, which SimCord doesn't check."""

import re
import unicodedata
from pathlib import Path

import pytest

from bot.client import Paukku
from rules.dice import SystemDice
from scripts.commands import PAGE, definitions, finnish, leaves, page

LOCALES = Path(__file__).parents[1] / "bot" / "locales"


@pytest.fixture
async def commands(database):
    return await definitions(Paukku(database))


def everything(named):
    for it in named:
        yield it, named
        yield from everything(it.get("options", ()))


def size(named):
    total = len(str(named.get("value", "")))
    for field in ("name", "description"):
        total += max(
            map(len, [named.get(field, ""), *named.get(f"{field}_localizations", {}).values()])
        )
    return total + sum(map(size, [*named.get("options", ()), *named.get("choices", ())]))


def test_every_name_and_description_is_in_both_languages_and_within_the_limits(commands):
    assert len(commands) <= 100
    assert max(map(size, commands)) <= 8000
    for it, siblings in everything(commands):
        for name in (it["name"], finnish(it)):
            assert re.fullmatch(r"[a-zäö0-9_-]{1,32}", name)
            assert unicodedata.is_normalized("NFC", name)
            assert [other for other in siblings if name in (other["name"], finnish(other))] == [it]
        for description in (it["description"], it["description_localizations"]["fi"]):
            assert 1 <= len(description) <= 100, description
            assert not description.endswith("..."), "discord.py cut it short"
        required = [option.get("required", False) for option in it.get("options", ())]
        assert len(required) <= 25
        assert required == sorted(required, reverse=True)
        assert len(it.get("choices", ())) <= 25
        assert all(1 <= len(finnish(choice)) <= 100 for choice in it.get("choices", ()))


async def test_finnish_names_can_serve_english_clients_too(database, commands):
    def pool(tree):
        return next(command for command in tree if command["name"] == "pool")

    borrowed = pool(await definitions(Paukku(database, finnish_names=True)))
    assert pool(commands)["name_localizations"] == {"fi": "kykyheitto"}
    assert borrowed["name_localizations"] == dict.fromkeys(("fi", "en-US", "en-GB"), "kykyheitto")
    assert list(borrowed["description_localizations"]) == ["fi"]


@pytest.mark.parametrize("language", ["fi", "en"])
def test_texts_and_guides_name_only_commands_that_exist(commands, language):
    name = finnish if language == "fi" else lambda it: it["name"]
    paths = [[name(it) for it in path] for path, _ in leaves(commands)]
    guide = PAGE.with_name("guide.fi.md" if language == "fi" else "guide.md")
    text = "".join(file.read_text("utf-8") for file in (guide, *(LOCALES / language).glob("*.ftl")))
    named = {tuple(filter(None, it)) for it in re.findall(r"`/(\w+)(?: ([^\W\d]+)(?=[` ]))?", text)}
    assert len(named) > 20
    assert [
        it for it in named if not any(path[: len(it)] == list(it[: len(path)]) for path in paths)
    ] == []


def test_the_commands_page_is_current(commands):
    assert PAGE.read_text("utf-8") == page(commands), "run: python scripts/commands.py"


def test_every_text_option_has_choices_or_a_greatest_length(commands):
    texts = [it for it, _ in everything(commands) if it["type"] == 3]
    assert len(texts) > 50
    assert [it["name"] for it in texts if not (it.get("choices") or it.get("max_length"))] == []


async def test_no_option_of_any_command_echoes_a_control_character(d20, commands):
    typed, tried = "a\0\x1b\x9b\ufdd0b", 0
    d20.dice.fallback = SystemDice()
    for path, leaf in leaves(commands):
        options = leaf["options"]
        texts = [it["name"] for it in options if it.get("max_length")]
        required = [it["name"] for it in options if it.get("required")]
        for name in texts if set(required) <= set(texts) else ():
            command = " ".join(it["name"] for it in path)
            person = (d20.gm, d20.anna)[tried % 2]
            answer = await person.do(command, **dict.fromkeys((name, *required), typed))
            shown = repr([answer.result.modal, *answer.cards])
            assert not re.search(r"\\x(00|1b|9b)|\\ufdd0", shown), (command, name)
            tried += 1
    assert tried > 50


async def test_a_list_option_is_completed_after_each_comma(d20):
    assert await d20.gm.complete("cast", "targets", "Lumi, ") == ["Lumi, Torvi"]
    assert await d20.gm.complete("cast", "targets", "torvi,lu") == ["torvi, Lumi"]
    assert await d20.gm.complete("cast", "targets", "x" * 95 + ", L") == []
