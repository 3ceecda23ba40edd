"""Adds and ends characters' conditions."""

from msgspec.structs import replace

from bot.engine import roster
from bot.engine.context import ActionContext
from bot.engine.game import game_of
from bot.engine.order import Order
from bot.engine.questions import TYPE_IT, Input, choose, fill_in
from bot.engine.results import tell
from bot.store.log_kinds import LogKind
from bot.store.records import Character
from rules.effects import HELP
from rules.names import MAX_NAME, Ref, clean_name, fold
from rules.sheet import Condition
from rules.text import Arg, Refusal, Text, say

MAX_ROUNDS = 1000


class Afflict(Order, tag="condition.set"):
    """Put a character under a condition, or end a condition or an effect."""

    target: Ref | None = None
    name: str | Condition | None = None
    rounds: int | None = None
    from_menu: bool = False  # where a game's condition is offered only to be put on

    def run(self, ctx: ActionContext) -> None:
        subject = roster.actor(ctx, self.target, "target")
        if self.rounds is not None and not 0 <= self.rounds <= MAX_ROUNDS:
            raise Refusal("rounds-range", most=MAX_ROUNDS)
        condition, game = self._condition(ctx, subject), game_of(ctx)
        if condition.level == 0:
            freed = subject.sheet.without(condition.name).rid_of_effects(condition.name)
            if freed == subject.sheet:
                raise Refusal("condition-absent", name=subject.name)
            changed = ctx.characters.save_sheet(subject, freed)
            had = subject.sheet.condition(condition.name)
            text = _name_to_end(ctx, replace(had or condition, level=0))
            line = say("condition-ended", name=subject.name, condition=text)
            if not had and condition.name != HELP:
                named = (
                    it for it in subject.sheet.effects if fold(it.name) == fold(condition.name)
                )
                line = next((effect_ended(it.name, [subject]) for it in named), line)
            tell(ctx, LogKind.CONDITION, line, about=(changed,))
            return
        tell(ctx, LogKind.CONDITION, *afflict(ctx, subject, condition), about=(subject,))
        if subject.sheet.immune_to(condition.name):
            text = game.condition_text(condition)
            ctx.notify(say("condition-despite-immunity", name=subject.name, condition=text))

    def _condition(self, ctx: ActionContext, subject: Character) -> Condition:
        if isinstance(self.name, Condition):
            return self.name
        game, effects = game_of(ctx), {fold(it.name): it.name for it in subject.sheet.effects}
        had = (*subject.sheet.conditions, *map(Condition, effects.values()))
        known = game.condition_names()
        if self.name is None and (had or known):
            options: list[tuple[Arg, str | Condition]] = [
                (say("condition-end", condition=_name_to_end(ctx, it)), replace(it, level=0))
                for it in had
            ]
            for key, label in known.items():
                if game.read_condition(key, subject.sheet, None).level:
                    options.append((label, key))
            text = say("which-condition", name=subject.name)
            ctx.order = replace(self, target=subject.id, from_menu=True)
            raise choose("name", text, [*options, (say("other"), TYPE_IT)])
        name = typed_name(self.name)
        if self.from_menu and name in known and self.rounds != 0:
            condition = game.read_condition(name, subject.sheet, self.rounds)
            return replace(condition, level=condition.level or 1)
        if fold(name) in effects and not self.rounds:
            return Condition(effects[fold(name)], level=0)
        return game.read_condition(name, subject.sheet, self.rounds)


def effect_ended(name: str, bearers: list[Character]) -> Text:
    """Return the line that tells of an effect's end."""
    return say("d20-effect-ended", effect=name, names=roster.listed(bearers))


def _name_to_end(ctx: ActionContext, condition: Condition) -> Arg:
    """Name a condition or an effect that can be ended."""
    return Text("effect-help") if condition.name == HELP else game_of(ctx).condition_text(condition)


def typed_name(name: str | None) -> str:
    """Return the cleaned name, or ask for the order's `name` in a form if it is missing."""
    if name is None or name == TYPE_IT:
        raise fill_in(say("form-condition"), Input("name", say("form-condition"), most=MAX_NAME))
    return clean_name(name)


def afflict(ctx: ActionContext, subject: Character, condition: Condition) -> list[Text]:
    """Give a character a condition, and return the lines that describe it."""
    changed = ctx.characters.save_sheet(
        subject, game_of(ctx).with_condition(subject.sheet, condition)
    )
    if subject.seat and ctx.table.fight and ctx.table.fight.turn == subject.id:
        fresh = (*subject.seat.new_conditions, condition.name)
        ctx.characters.save(subject, seat=replace(subject.seat, new_conditions=fresh))
    text, rounds = game_of(ctx).condition_text(condition), condition.rounds or 0
    line = say("condition-began", name=subject.name, condition=text, rounds=rounds)
    label = [say("condition-only-label")] * game_of(ctx).only_label(subject.sheet, condition)
    return [line, *label, *roster.aftermath(ctx, changed)]
