import pytest

from bot.sheets import read_file, read_stats
from tests.sheets.helpers import remarks, typed


@pytest.mark.parametrize(("game", "start"), [("d20", "HP 9"), ("astraterra", "sisu 9")])
@pytest.mark.parametrize(
    ("text", "gear"),
    [
        ("gear rope, 3 torch, 15 gp", {"rope": 1, "torch": 3, "gp": 15}),
        ("Varusteet: köysi, soihtu x3, 15kr.", {"köysi": 1, "soihtu": 3, "kr": 15}),
        ("gear:\n- rope\n- 2x torch\n- arrows (20)", {"rope": 1, "torch": 2, "arrows": 20}),
        ("gear 1,500 gp, 20 gold, 1 000 sp", {"gp": 1520, "sp": 1000}),
        ("gear 50 ft rope, flint and steel", {"50 ft rope": 1, "flint and steel": 1}),
        ("gear pack (rope, 2 pitons), Sword +1", {"pack (rope, 2 pitons)": 1, "Sword +1": 1}),
        ('gear 2 "Mk 2, red", spell book', {"Mk 2, red": 2, "spell book": 1}),
    ],
)
def test_gear_is_read_as_people_list_it(game, start, text, gear):
    assert typed(game, f"{start}, {text}").gear == gear


@pytest.mark.parametrize(
    "after", ["HP 12", "12 OP", "skills stealth", "Sword +5 1d8+3", "Ki 3 short rest", "xp 300"]
)
def test_a_list_of_gear_ends_where_another_piece_begins(after):
    sheet = typed("d20", f"gear rope, torch, {after}")
    assert sheet.gear == {"rope": 1, "torch": 1}
    assert sheet != typed("d20", "gear rope, torch")


@pytest.mark.parametrize("text", ["xp 2700", "2 700 XP", "kokemuspisteet: 2700", "KOP 2700"])
def test_experience_is_read_in_both_games(text):
    assert typed("d20", f"HP 9, {text}").xp == typed("astraterra", f"sisu 9, {text}").xp == 2700


def test_an_item_that_is_no_name_does_not_lose_the_others():
    reading = read_stats("d20", "Lumi", f"HP 9, AC 9, gear rope, {'long ' * 20}, torch")
    assert reading.sheets[0].gear == {"rope": 1, "torch": 1}
    assert "Left out: “long long" in remarks(reading)


def test_a_spreadsheet_has_columns_for_gear_and_experience():
    text = 'Name,HP,AC,XP,Equipment\nLumi,9,12,300,"rope, 3 torch"\nAino,9,12,lots,\n'
    reading = read_file(text.encode())
    assert [(it.xp, it.gear) for it in reading.sheets] == [(300, {"rope": 1, "torch": 3}), (0, {})]
    assert remarks(reading) == "Aino: Left out: “lots”."


def test_a_word_for_gear_before_a_number_is_still_an_ability_in_astraterra():
    assert typed("astraterra", "Omaisuus 2, sisu 5").abilities == {"Omaisuus": 2}
