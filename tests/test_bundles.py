"""Texts are parsed one at a time, and must read as they do when Fluent parses the whole files."""

import re
from pathlib import Path

import pytest
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast

from bot.locales import LANGUAGES, Localizer
from bot.locales.bundles import Bundle, capital
from rules.text import Notation, abridged

LOCALES = Path(__file__).parents[1] / "bot" / "locales"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_text_parsed_alone_reads_as_in_its_whole_file(language):
    whole = FluentBundle([language], functions={"CAPITAL": capital}, use_isolating=False)
    keys, source = [], ""
    for file in sorted((LOCALES / language).glob("*.ftl")):
        source += file.read_text("utf-8")
        resource = FluentResource(file.read_text("utf-8"))
        whole.add_resource(resource)
        keys += [it.id.name for it in resource.body if isinstance(it, ast.Message)]
    values = dict.fromkeys(re.findall(r"\$([\w-]+)", source), "x")
    lazy = Bundle(language)
    assert sorted(filter(lazy.has_message, lazy.sources)) == sorted(keys)
    for key in keys:
        lazy._parsed.clear()  # so that no text leans on what an earlier one parsed
        vars(lazy).pop("_fluent", None)
        assert (lazy.format(key, values), []) == whole.format_pattern(
            whole.get_message(key).value, values
        )


def test_a_count_of_the_rest_ends_a_list_without_a_comma():
    assert Localizer("en").of(abridged(["A", "B", "C", "D"], 2)) == "A, B and 2 more"


def test_dropped_fudge_dice_are_struck_through_in_finnish_too():
    assert Localizer("fi").of(Notation("2dFkh1 [+1, (-1)]")) == "2nFkh1 [+1, ~~−1~~]"
