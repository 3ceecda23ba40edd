"""Every text exists in both languages, and the code asks for no other."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, FluentSerializer
from fluent.syntax import ast as ftl

from bot.locales import LANGUAGES, Localizer
from rules.text import Notation, Percent, abridged

ROOT = Path(__file__).parents[1]
SOURCES = [file for package in ("bot", "cogs", "rules") for file in (ROOT / package).rglob("*.py")]


@cache
def entries(language):
    files = sorted((ROOT / "bot" / "locales" / language).glob("*.ftl"))
    return [it for file in files for it in FluentParser().parse(file.read_text("utf-8")).body]


def texts(language):
    write = FluentSerializer().serialize_entry
    return {it.id.name: write(it) for it in entries(language) if isinstance(it, ftl.Message)}


def variables(text):
    return set(re.findall(r"\$([\w-]+)", text))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_parses_and_is_written_once(language):
    assert [it.content for it in entries(language) if isinstance(it, ftl.Junk)] == []
    keys = Counter(it.id.name for it in entries(language) if isinstance(it, ftl.Message))
    assert [key for key, count in keys.items() if count > 1] == []


def test_both_languages_have_the_same_texts():
    assert texts("fi").keys() == texts("en").keys()


def test_the_code_names_only_texts_that_exist_and_gives_them_their_arguments():
    known, faults = [texts(language) for language in LANGUAGES], []
    for file in SOURCES:
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            if not isinstance(call, ast.Call) or not call.args:
                continue
            if not re.search(r"(^|\.)(say|Refusal|Text|words|plain)$", ast.unparse(call.func)):
                continue
            first, given = call.args[0], {keyword.arg for keyword in call.keywords}
            for key in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                if isinstance(key, ast.Constant):
                    faults += [
                        (file.name, key.value)
                        for language in known
                        if key.value not in language
                        or (
                            None not in given
                            and len(call.args) == 1
                            and variables(language[key.value]) - given
                        )
                    ]
    assert faults == []


def test_no_text_is_left_unused():
    code = "\n".join(file.read_text("utf-8") for file in (*SOURCES, *ROOT.glob("bot/**/*.toml")))
    built = re.findall(r"""f["']([a-z0-9-]*\{[^"']*?)["']""", code)
    shapes = [
        re.sub(r"\{.*?(\}|$)", ".+", key)
        for key in built
        if re.search(r"[a-z]-|-[a-z]", re.sub(r"\{.*?\}", "", key))
    ]
    pattern = re.compile("|".join(shape for shape in shapes if re.fullmatch(r"[\w.+-]+", shape)))
    quoted = set(re.findall(r"""["']([\w-]+)(?=["'])""", code))
    referred = "\n".join(texts("en").values())
    unused = [
        key
        for key in texts("en")
        if key not in quoted and not pattern.fullmatch(key) and f"{{ {key} }}" not in referred
    ]
    assert unused == []


@pytest.mark.parametrize(
    ("arg", "finnish", "english"),
    [
        (Notation("2d6+1"), "2n6+1", "2d6+1"),
        (Percent(0.5625), "56,3 %", "56.3%"),
        (Percent(0.99999), ">99,9 %", ">99.9%"),
        (Percent(1), "100 %", "100%"),
    ],
)
def test_dice_and_numbers_are_written_each_languages_way(arg, finnish, english):
    assert Localizer("fi").plain.of(arg).replace("\N{NO-BREAK SPACE}", " ") == finnish
    assert Localizer("en").plain.of(arg) == english


def test_a_number_of_any_length_can_be_said():
    assert Localizer("en")("paukut", count=10**40) == f"{10**40} paukkua"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("number", [-4, 0, 1234567])
def test_a_number_in_a_text_is_its_plain_digits(language, number):
    assert Localizer(language)("headline", name="Lumi", result=number) == f"Lumi: {number}."


def test_finnish_counts_agree():
    assert [Localizer("fi")("paukut", count=n) for n in (0, 1, 2, 1000)] == [
        "0 paukkua",
        "1 paukku",
        "2 paukkua",
        "1000 paukkua",
    ]


def test_an_abridged_list_has_no_comma_before_the_rest():
    assert (
        Localizer("fi").of(abridged(["Aino", "Lumi", "Säde", "Torvi"], 2))
        == "Aino, Lumi ja 2 muuta"
    )
