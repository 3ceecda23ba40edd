"""Changing a sheet in a form."""

from dataclasses import replace

from bot import sheets
from bot.play.characters.admission import first_remarks, make_way, points_left_out
from bot.play.characters.creation import MAX_FORM_TEXT, sheet_form
from bot.play.characters.differences import differences, without_belongings
from bot.play.characters.hero_rules import hero_rules
from bot.play.characters.sheets import AboutSheet
from bot.play.core import visibility
from bot.play.core.context import ActionContext
from bot.play.core.questions import Draft, Question
from bot.play.core.results import tell
from bot.store.log_kinds import LogKind
from bot.store.records import Character
from rules import gear
from rules.names import fold
from rules.sheet import Sheet
from rules.text import Refusal, say
from rules.values import value


@value("edit")
class EditSheet(AboutSheet):
    """Rewrite a sheet, and tell what changed. Wounds and belongings carry over."""

    name: str | None = None
    stats: str | None = None

    def run(self, ctx: ActionContext) -> None:
        old = self.subject(ctx)
        if self.stats is None:
            # Belongings change while the form is open, and saving it must not bring old ones back.
            stats = sheets.write_stats(without_belongings(old.sheet), ctx.caller.language)
            if len(stats) > MAX_FORM_TEXT:
                raise Refusal("edit-too-long", most=MAX_FORM_TEXT)
            # By id from here on, in case the active hero changes while the form is open.
            ctx.order = EditSheet(old.id, self.bestiary)
            raise Question(sheet_form("form-edit", old.name, stats))
        ctx.second_try = Draft(self, sheet_form("form-edit", self.name or "", self.stats))
        hero_rules(ctx).check_spelling(ctx, self.stats, old.sheet)
        reading = sheets.read_stats(ctx.table.game, self.name or old.name, self.stats)
        sheet = _continued(reading.sheets[0], old.sheet)
        make_way(ctx, [sheet])
        _require_free_name(ctx, old, sheet.name)
        new, changes = ctx.characters.save_sheet(old, sheet), differences(ctx, old.sheet, sheet)
        lines = (
            say("sheet-edited" if changes else "sheet-unchanged", name=new.name),
            *changes,
            *points_left_out(reading.sheets),
            *first_remarks(reading.remarks),
        )
        tell(
            ctx, LogKind.CHARACTER, *lines, about=(new,), audience=visibility.numbers_audience(new)
        )


def _continued(typed: Sheet, old: Sheet) -> Sheet:
    """The typed sheet in play. Typed belongings are set beside those that it had."""
    sheet = replace(typed.continuing(old), gear=old.gear)
    for item, count in typed.gear.items():
        sheet = gear.with_count(sheet, item, count)
    return sheet


def _require_free_name(ctx: ActionContext, character: Character, wanted: str) -> None:
    in_play = [(it.name, it.id) for it in ctx.characters.all()]
    for name, id_ in ctx.characters.bestiary() if character.kind == "bestiary" else in_play:
        if id_ != character.id and fold(name) == fold(wanted):
            raise Refusal("name-taken", name=wanted)
