"""A party in CSV or TSV: a row for each character, or a column for each."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import islice, zip_longest

from bot.sheets import belongings, json_files
from bot.sheets.csv_export import unguarded
from bot.sheets.formats import FORMATS, game_of, strongest_evidence
from bot.sheets.limits import MAX_TEXT, clean_notes, excerpt, plain
from bot.sheets.reading import Cell, Found, Request, SheetEntry, SheetFormat, at, attempt
from bot.sheets.vocabulary import COMMON, OTHER_COLUMNS, SIGN, pattern, whole_number
from rules.names import tidy
from rules.sheet import Sheet
from rules.text import Refusal, Text, say

_DELIMITERS = "\t;,|"
_HEAD_LENGTH = 20_000
_HEAD_ROWS = 50
_MAX_ROWS = 100_000
_MAX_COLUMNS = 1000
_NUMBER = pattern(rf"(?:'|=\")?({SIGN}?\d{{1,9}}+)(?:[.,](\d{{1,20}}+))?(?:e([-+]?\d\d?))?\"?")
_COUNT = pattern(r"\d{1,9}")
_NOTHING = pattern(rf"{SIGN}*+|n/a|null|none")
_NAMELESS = re.compile(r"^[^\d\n\t;,]*+[\t;,][^\d\n]*+\n[^\n]*?[\t;,]\d++[\t;,]\d", re.MULTILINE)
_RULE = pattern(r"[-:= ]*+")
_SUMMARY = pattern("(?:(totals?|sum|yhteensä|summa)|average|avg|keskiarvo):?")

Row = tuple[Text, list[str]]


def delimiter_of(text: str) -> str | None:
    """What separates a table's cells. None if the text has no row of headings near its top."""
    head = plain(text[:_HEAD_LENGTH])
    ranks = {}
    for delimiter in _DELIMITERS:
        rows = csv.reader(io.StringIO(head), delimiter=delimiter, skipinitialspace=True)
        filled = list(islice((row for row in rows if any(map(str.strip, row))), _HEAD_ROWS))
        if (index := _find_headings(filled)) is not None:
            ranks[delimiter] = (len(filled[index]) > 2, -index, len(filled[index]))
    return max(ranks, key=ranks.__getitem__, default=None)


def lacks_names(text: str) -> bool:
    """Whether the text would be a table, if only a column were headed Name."""
    return bool(_NAMELESS.search(text[:_HEAD_LENGTH]))


def _common(heading: str) -> str | None:
    return "state" if OTHER_COLUMNS.key_of(heading) == "state" else COMMON.key_of(heading)


def _heading(cell: str) -> str:
    return tidy(unguarded(cell)).strip("*: ")


def _find_headings(rows: Sequence[Sequence[str]]) -> int | None:
    """The first row that heads a column of names. A title may too, but it names no stats."""
    found = [
        index
        for index, row in enumerate(rows)
        if sum(bool(cell.strip()) for cell in row) > 1
        and any(_common(_heading(cell)) == "name" for cell in row)
    ]
    with_stats = (index for index in found if strongest_evidence(" ".join(rows[index])))
    return next(with_stats, found[0] if found else None)


def read_entries(text: str, request: Request) -> Iterator[Found]:
    """The characters of a table. Nothing comes of any other text."""
    if not (delimiter := delimiter_of(text)):
        return
    rows = _rows(plain(text), delimiter)
    del rows[: _find_headings([cells for _, cells in rows[:_HEAD_ROWS]])]
    _check_width(max((len(cells) for _, cells in rows), default=0))
    if rows and _is_sideways(rows):
        _check_width(len(rows))
        columns = zip_longest(*(cells for _, cells in rows), fillvalue="")
        rows = [(say("sheet-place-column", number=n), list(c)) for n, c in enumerate(columns, 1)]
    body = [(place, cells) for place, cells in rows[1:] if any(cells) and cells != rows[0][1]]
    if not body:
        raise Refusal("sheet-table-empty")
    headings = [_heading(cell) for cell in rows[0][1]]
    remarks = request.remarks
    table = _Table(FORMATS[game_of(" ".join(headings), request.game)], headings, body, remarks)
    if not table.meanings:
        raise Refusal("read-table-no-stats")
    for place, cells in body:
        if table.is_no_character(cells):
            remarks.append(say("sheet-row-skipped", place=place, piece=excerpt(" ".join(cells))))
        else:
            yield attempt(table.entry, place, cells)


def _rows(text: str, delimiter: str) -> list[Row]:
    rows: list[Row] = []
    number = 0
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for number, row in enumerate(reader, 1):
            if not any(row):
                continue
            if len(rows) >= _MAX_ROWS:
                raise Refusal("sheet-table-too-long", most=_MAX_ROWS)
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if not all(map(_RULE.fullmatch, cells)):
                rows.append((say("sheet-place-row", number=number), cells))
    except csv.Error:
        raise Refusal("sheet-table-quote", number=number + 1) from None
    return rows


def _check_width(columns: int) -> None:
    if columns > _MAX_COLUMNS:
        raise Refusal("sheet-table-too-wide", most=_MAX_COLUMNS)


def _is_sideways(rows: list[Row]) -> bool:
    first_column = [cells[0] for _, cells in rows[:_HEAD_ROWS]]
    across = strongest_evidence(" ".join(rows[0][1]))
    return not across and strongest_evidence(" ".join(first_column)) > 0


def _whole(cell: str) -> str:
    """`2,00` and `2.00E+00` are 2, as a cell's format may write it. Other text stays as it is."""
    if found := _NUMBER.fullmatch(cell):
        number = Fraction(f"{abs(whole_number(found[1]))}.{found[2] or 0}e{found[3] or 0}")
        # `1,000` might be a thousand.
        if number.denominator == 1 and (found[3] or len(found[2] or "") != 3):
            return ("" if found[1][0].isdigit() else found[1][0]) + str(number)
    return cell


class _Table:
    """What each column means, for reading the rows below the headings."""

    def __init__(
        self, game: SheetFormat[Sheet], headings: list[str], body: list[Row], remarks: list[Text]
    ) -> None:
        self.game = game
        self.headings = headings
        self.body = body
        self.common: dict[str, int] = {}
        self.meanings: dict[int, str] = {}
        filled = {index for _, cells in body for index, cell in enumerate(cells) if cell}
        numeric = Counter(
            i for _, cells in body for i, cell in enumerate(cells) if _NUMBER.fullmatch(cell)
        )
        self.usual = {index for index, count in numeric.items() if count * 2 >= len(body)}
        for index, heading in enumerate(headings):
            if key := _common(heading):
                if self.common.setdefault(key, index) != index:
                    raise Refusal("sheet-column-twice", heading=excerpt(heading))
            elif meaning := self._meaning(heading, numeric=index in numeric):
                self.meanings[index] = meaning
            elif index in filled:
                unnamed = say("sheet-place-column", number=index + 1)
                remarks.append(
                    say("sheet-column-unread", column=excerpt(heading) if heading else unnamed)
                )

    def _meaning(self, heading: str, *, numeric: bool) -> str | None:
        is_stat = re.search(r"[^\W\d_]|\"", heading) and not OTHER_COLUMNS.key_of(heading)
        return self.game.column(heading, numeric=numeric) if is_stat else None

    def _common_cell(self, key: str, cells: list[str]) -> str:
        index = self.common.get(key, len(cells))
        return cells[index] if index < len(cells) else ""

    def is_no_character(self, cells: list[str]) -> bool:
        """A subheading, a footnote, or a row of sums or averages."""
        lone_text = sum(map(bool, cells)) == 1 and not any(map(_NUMBER.fullmatch, cells))
        return lone_text or (
            any(cells is row for _, row in self.body[-2:]) and self._sums_up(cells)
        )

    def _sums_up(self, cells: list[str]) -> bool:
        """A hero may be called Summa, so sums must be those of the other rows."""
        summary = _SUMMARY.fullmatch(self._common_cell("name", cells))
        others = [r for _, r in self.body if not _SUMMARY.fullmatch(self._common_cell("name", r))]
        if not (summary and others):
            return False
        if not summary[1]:
            return True
        sums: Counter[int] = Counter()
        for row in others:
            sums.update({i: int(cell) for i, cell in enumerate(row) if _COUNT.fullmatch(cell)})
        return all(int(c) == sums[i] for i, c in enumerate(cells) if _COUNT.fullmatch(c))

    def entry(self, place: Text, cells: list[str]) -> SheetEntry:
        with at(place):
            return self._entry(place, cells)

    def _entry(self, place: Text, cells: list[str]) -> SheetEntry:
        if len(cells) > len(self.headings):
            raise Refusal("sheet-row-too-long", piece=excerpt(cells[-1]))
        if sum(map(len, cells)) > MAX_TEXT:
            raise Refusal("sheet-text-too-long", most=MAX_TEXT)
        name, notes, state = (
            unguarded(self._common_cell(k, cells)) for k in ("name", "notes", "state")
        )
        remarks: list[Text] = []
        sheet = self.game.read_row(list(self._cells(cells, remarks)), remarks)
        sheet = replace(sheet, name=name, notes=clean_notes(notes))
        gear, xp = (unguarded(_whole(self._common_cell(k, cells))) for k in ("gear", "xp"))
        sheet = belongings.with_cells(sheet, gear, xp, remarks)
        return SheetEntry(place, self._in_play(sheet, state) if state else sheet, remarks)

    def _cells(self, cells: list[str], remarks: list[Text]) -> Iterator[Cell]:
        for index, meaning in self.meanings.items():
            text = cells[index] if index < len(cells) else ""
            heading = excerpt(self.headings[index])
            value = "" if _NOTHING.fullmatch(text) else unguarded(_whole(text))
            if text:
                place = say("sheet-place-heading", heading=heading)
                yield Cell(place, meaning, unguarded(text), value)
            if not value and index in self.usual:
                remarks.append(say("sheet-cell-empty", heading=heading))

    def _in_play(self, sheet: Sheet, state: str) -> Sheet:
        place = excerpt(self.headings[self.common["state"]])
        with at(place):
            changes = json_files.parse_json(state)
            if not isinstance(changes, dict):
                raise Refusal("sheet-field-kind", field=place, expected="object")
        played = json_files.sheet_to_json(sheet) | changes
        return sheet.continuing(json_files.sheet_from_json(played, sheet.game, place))
