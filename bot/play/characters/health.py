"""Sisu or hit points: tracking them, damage and healing."""

import re

from bot.play.core import roster
from bot.play.core.context import ActionContext
from bot.play.core.game import Harm, game_of
from bot.play.core.order import CardOrder, Order
from bot.play.core.questions import Input, choose, fill_in
from bot.play.core.results import tell
from bot.store.log_kinds import LogKind
from bot.store.records import Card, Character
from rules import dice
from rules.names import MAX_NAME, Ref, tidy
from rules.sheet import amount_of
from rules.text import Code, Notation, Refusal, Text, say
from rules.values import value

_CHANGE = re.compile(r"([-−–—+=]?) ?([0-9]{1,9})")


@value("card.tracker")
class Tracker(Card):
    character: int


def inflict(
    ctx: ActionContext, character: Character, harm: Harm, *, halved: bool = False
) -> list[Text]:
    hurt = ctx.characters.save_sheet(character, harm.inflicted(character, halved=halved))
    return harm_lines(ctx, hurt, harm.amount(None if hurt.foe else hurt.sheet, halved=halved))


def harm_lines(ctx: ActionContext, hurt: Character, amount: Text) -> list[Text]:
    key = "harm-dealt" if hurt.foe else "harm-taken"  # what a foe really lost is a secret
    line = say(key, name=hurt.name, amount=amount, state=roster.state(ctx, hurt))
    return [line, *roster.aftermath(ctx, hurt)]


def mend(ctx: ActionContext, character: Character, amount: int) -> Text:
    healed = ctx.characters.save_sheet(character, game_of(ctx).healed(character.sheet, amount))
    if not healed.foe:  # what a foe was missing is a secret
        amount = healed.sheet.health[0] - character.sheet.health[0]
    return say("healed", name=healed.name, amount=amount, state=roster.state(ctx, healed))


@value("track")
class Track(Order):
    """Show sisu or hit points, or change the number itself."""

    character: Ref | None = None
    change: str | None = None
    game: str | None = None

    def run(self, ctx: ActionContext) -> None:
        if self.game not in (None, ctx.table.game):
            raise ctx.other_game()
        if self.character is not None and self.change is None:
            subject = roster.find(ctx, self.character)
        else:
            subject = roster.actor(ctx, self.character)
        self.show(ctx, subject)

    def show(self, ctx: ActionContext, subject: Character) -> int:
        if subject.foe:
            ctx.require_gm()
        points = None if self.change is None else self._points(subject, self.change)
        card = ctx.cards.post(Tracker(subject.id), private=subject.foe)
        if points is not None:
            _set_health(ctx, subject, points, card)
        return card

    def _points(self, subject: Character, change: str) -> int:
        found = _CHANGE.fullmatch(tidy(change))
        if not found:
            raise Refusal("change-unclear", typed=Code(change[:MAX_NAME]))
        sign, number, now = found[1], int(found[2]), subject.sheet.health[0]
        if not sign:
            ways = {"change-lose": "-", "change-gain": "+", "change-set": "="}
            options = ((say(key, number=number), f"{way}{number}") for key, way in ways.items())
            raise choose("change", say("which-change", name=subject.name), options)
        return number if sign == "=" else now + number if sign == "+" else now - number


@value("nudge")
class Nudge(CardOrder):
    step: int

    def run(self, ctx: ActionContext) -> None:
        subject = roster.actor(ctx, ctx.cards.get(self.card, Tracker).character)
        ctx.cards.refresh(self.card)
        _set_health(ctx, subject, subject.sheet.health[0] + self.step, self.card)


def _set_health(ctx: ActionContext, subject: Character, points: int, card: int) -> None:
    changed = ctx.characters.save_sheet(subject, game_of(ctx).with_health(subject.sheet, points))
    if changed.sheet != subject.sheet:
        line = say("state-set", name=changed.name, state=roster.state(ctx, changed))
        ended = game_of(ctx).interrupted(subject.sheet, changed)
        ctx.log.add(
            LogKind.HEALTH, line, *ended, card=card, audience=roster.numbers_audience(changed)
        )


def _amount(title: str, subject: Character) -> Exception:
    asked = Input("amount", say("form-amount"), most=300, hint=say(f"{title}-hint"))
    return fill_in(say(title, name=subject.name), asked)


@value("damage")
class DealDamage(Order):
    target: Ref | None = None
    amount: str | None = None
    type: str | None = None

    def run(self, ctx: ActionContext) -> None:
        subject = roster.actor(ctx, self.target, "target")
        if self.amount is None:
            raise _amount("form-damage", subject)
        harm = game_of(ctx).roll_harm(self.amount, self.type, ctx.dice)
        lines = inflict(ctx, subject, harm)
        if ctx.dice.drawn:
            lines.append(harm.text)
        tell(ctx, LogKind.DAMAGE, *lines, about=(subject,))


@value("heal")
class Heal(Order):
    target: Ref | None = None
    amount: str | None = None

    def run(self, ctx: ActionContext) -> None:
        subject = roster.actor(ctx, self.target, "target")
        if self.amount is None:
            raise _amount("form-heal", subject)
        total, detail = roll_amount(self.amount, ctx.dice)
        lines = [mend(ctx, subject, total)]
        if ctx.dice.drawn:
            lines.append(say("dice-detail", detail=Notation(detail), total=total))
        tell(ctx, LogKind.HEAL, *lines, about=(subject,))


def roll_amount(typed: str, source: dice.Dice) -> tuple[int, str]:
    """A number or dice, as its total and how that came about."""
    expression = dice.parse(typed)
    result = expression.roll(source)
    if result.total < 0 and not expression.has_dice:
        raise Refusal("amount-negative")
    return amount_of(result.total), result.brief(200)
