"""A whole table to a file, and from one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from bot.play.batches import Batches, Job, batched
from bot.play.characters.creation import first_remarks
from bot.play.core.context import ActionContext
from bot.play.core.order import Order
from bot.play.core.results import ResultCard
from bot.play.fights.seating import show_board
from bot.play.long_files import one_at_a_time, send_file
from bot.play.tables.setup import Panel, show_panel, vacant_place
from bot.sheets import sheet_to_json
from bot.sheets.decoding import GZIP_MARK, MIB
from bot.sheets.table.reading import read_table
from bot.sheets.table.writing import FileWords, Packed, entry_to_json, pack, table_to_json
from bot.store import transfer
from bot.store.records import MAX_BESTIARY, MAX_CHARACTERS, Table, new_id
from rules.text import Text, say
from rules.values import value

_LIMITS = {"characters": MAX_CHARACTERS, "bestiary": MAX_BESTIARY}


@value("table.export")
class ExportTable(Order):
    reads = True

    def run(self, ctx: ActionContext) -> None:
        table, connection = ctx.table, ctx.connection
        head = table_to_json(table, ctx.characters.all(), ctx.caller.user, gm=ctx.is_gm)
        if ctx.is_gm:
            entries = transfer.bestiary(connection, table.id)
            head["bestiary"] = [sheet_to_json(entry.sheet) for entry in entries]
        text = say("transfer-exported" if ctx.is_gm else "transfer-exported-part", gm=ctx.gm)
        send_file(ctx, text, transfer.log_length(connection, table.id), partial(_packed, ctx, head))


def _packed(ctx: ActionContext, head: dict[str, Any], skip: int) -> Packed:
    user, gm, words = ctx.caller.user, ctx.is_gm, FileWords(ctx.table.language)
    rows = transfer.log_rows(ctx.connection, ctx.table.id, skip=skip)
    log = (entry_to_json(row, words, gm=gm) for row in rows if row.open_to(user, gm=gm))
    return pack(f"paukku-{ctx.table.game}", head, log, ctx.caller.file_limit)


@dataclass(frozen=True)
class ImportTable(Order):
    """Checks the whole file, stores it out of sight in parts, and only then opens the table."""

    reads = True
    data: bytes

    def run(self, ctx: ActionContext) -> Order:
        caller, place, id_ = ctx.caller, vacant_place(ctx), new_id()
        with one_at_a_time(long=len(self.data) > MIB or self.data.startswith(GZIP_MARK)):
            file = read_table(self.data, ctx.games, _LIMITS, caller.at)
            log = [transfer.log_row(id_, row) for row in file.log]
        cast = [transfer.character_row(id_, it) for it in file.characters]
        jobs: list[Job] = [lambda ctx: transfer.stage(ctx.connection, id_, caller.at)]
        jobs += (partial(_store, transfer.add_characters, rows) for rows in batched(cast))
        jobs += (partial(_store, transfer.add_log, rows) for rows in batched(log))
        language, gms = file.language or caller.language, (caller.user,)
        table = Table(id_, *place, file.game, language, gms, file.house, file.pools, file.fight)
        heroes = sum(not it.foe for it in file.characters)
        headline = say("transfer-imported", name=caller.name, heroes=heroes, entries=len(log))
        lines = (headline, say("heroes-unclaimed")) if heroes else (headline,)
        return Batches(tuple(jobs), _Open(table, lines, file.remarks))


def _store(add: Callable[..., None], rows: Sequence[transfer.Row], ctx: ActionContext) -> None:
    add(ctx.connection, rows)


@dataclass(frozen=True)
class _Open(Order):
    """Adds no entry of its own, so that the log is the file's."""

    table: Table
    lines: tuple[Text, ...]
    remarks: list[Text]

    def run(self, ctx: ActionContext) -> None:
        vacant_place(ctx)
        transfer.publish(ctx.connection, self.table)
        ctx.cards.post(ResultCard(self.lines))
        show_panel(ctx, Panel())
        if self.table.fight:
            show_board(ctx)
        if self.remarks:
            ctx.notify(*first_remarks(self.remarks))
