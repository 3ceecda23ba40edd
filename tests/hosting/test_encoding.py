import pytest

from bot.encoding import to_text
from bot.sheets import read_file

PARTY = "Nimi;Vahvuus;Sisu\r\nVäinö;2;5\r\nPäivi;3;4\r\n"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
ENCODINGS += ["cp1252", "mac-roman", "cp850"]


@pytest.mark.parametrize(
    "text",
    [
        "Nimi;Sisu\r\nVäinö;5\r\nMILOŠ;4\r\n",
        "name,sisu\r\nVäinö,5\r\nMILOŠ,4\r\n",
        "Nimi,Vahvuus,Ketteryys,Sisu\nVäinö,2,3,5\nMILOŠ,1,1,4\n",
    ],
)
def test_a_windows_csv_keeps_its_names(text):
    assert [sheet.name for sheet in read_file(text.encode("cp1252")).sheets] == ["Väinö", "MILOŠ"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    ("text", "padding"),
    [
        (PARTY, "\x1a"),
        (PARTY, "\0" * 64),
        (PARTY.replace(";5", "\x02;5\x01"), ""),
        ("Aino;1;1\r\n" * 30_000 + PARTY, ""),
    ],
    ids=["DOS end", "zeros", "stray controls", "late letters"],
)
def test_what_programs_leave_in_a_file_does_not_hide_its_encoding(encoding, text, padding):
    decoded = to_text((text + padding).encode(encoding))
    assert (decoded[-60:], len(decoded)) == (text[-60:], len(text))
