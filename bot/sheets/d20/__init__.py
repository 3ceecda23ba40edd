"""d20 sheets in and out."""

from collections.abc import Sequence

from bot.sheets.d20 import columns, own_json, words, written
from bot.sheets.d20.damage import read_damage
from bot.sheets.d20.typed import Reader
from bot.sheets.reading import SheetFormat
from rules.d20.sheet import Sheet
from rules.text import Text

__all__ = ["FORMAT", "read_damage"]


class _Format:
    write_typed = staticmethod(written.lines)
    column = staticmethod(columns.column)
    read_row = staticmethod(columns.read_row)
    write_row = staticmethod(columns.write_row)
    read_json = staticmethod(own_json.read_json)

    def evidence(self, text: str) -> int:
        return len({word.lower() for word in words.EVIDENCE.findall(text)})

    def read_typed(self, text: str, remarks: list[Text]) -> Sheet:
        reader = Reader(remarks)
        reader.read_line(text)
        return reader.sheet()

    def blank(self, language: str, others: Sequence[Sheet]) -> list[str]:
        return written.blank(language)

    def begins_piece(self, line: str) -> bool:
        return bool(Reader.keyword.match(line))


FORMAT: SheetFormat[Sheet] = _Format()
