import zlib

import pytest

from rules.names import clean_name, find, fold, token
from rules.text import Refusal

INVISIBLE = "\u3164\u2060\u200d\u200c\u200e\u2800\uffa0\u115f\ufe0f\u034f\u180e\U000e0020\x9f"


@pytest.mark.parametrize("character", INVISIBLE, ids=ascii)
def test_an_invisible_character_is_no_name_and_makes_no_other_name(character):
    for blank in (character, f"{character} {character * 2}"):
        with pytest.raises(Refusal, match="name-empty"):
            clean_name(blank)
    assert clean_name(f"Lumi{character}") == clean_name(f"{character}Lumi") == "Lumi"
    assert fold(f"Lumi 2{character}") == fold("lumi 2")


@pytest.mark.parametrize("name", ["🧙\u200d♀\ufe0f Noita", "⚔\ufe0f Miekka", "می\u200cخواهم"])
def test_joiners_stay_where_they_shape_what_is_seen(name):
    assert clean_name(name) == name


@pytest.mark.parametrize("name", ["⚔\ufe0f Miekka", "Lumi\u2060"])
def test_a_posted_button_still_finds_a_name_with_invisible_characters(name):
    posted = zlib.crc32(name.casefold().encode())
    assert token(name) == posted
    assert find(posted, [(name, 1)], "noun-weapon") == 1
