"""The GM asks for a roll, and one card collects the answers."""

from dataclasses import dataclass, replace

from bot.play.characters import health
from bot.play.core import roster
from bot.play.core.context import ActionContext
from bot.play.core.game import Topic, game_of
from bot.play.core.order import CardOrder, OncePerVersionOrder, Order
from bot.play.core.questions import Menu, Option, Question, choose, which_dice
from bot.play.core.roster import Participant
from bot.play.rolls import roll_cards
from bot.play.rolls.roll_cards import Attempt, RollCard
from bot.store.log_kinds import LogKind
from bot.store.records import Card, Character
from rules.names import clean_label
from rules.roll import Edge
from rules.text import Arg, Percent, Refusal, Text, say
from rules.turns import MAX_SEATS
from rules.values import value

_ALL = -1


@dataclass(frozen=True, kw_only=True)
class OpenRollCard(RollCard):
    """A trial that waits for rolls."""

    topic: Topic


@value("card.request")
class RequestCard(OpenRollCard):
    cause: tuple[Text, ...] = ()  # such as the spell that calls for it
    actor: int | None = None  # the character whose action it is

    @property
    def failed(self) -> list[Participant]:
        return [it.who for slot, it in self.attempts.items() if self.success(slot) is False]


@value("card.reminder")
class Reminder(Card):
    topic: Arg
    users: tuple[int, ...]
    link: str = ""


@value("ask")
class Ask(Order):
    guided: bool = False  # by menus, which then ask for the difficulty too
    what: str | Topic | None = None
    against: int | None = None
    who: str | None = None
    blind: bool = False
    damage: str | None = None
    label: str | None = None

    def run(self, ctx: ActionContext) -> None:
        ctx.require_gm()
        game, asked = game_of(ctx), self._asked(ctx)
        topic = read_topic(ctx, self.what, "what", asked, saving=self.damage is not None)
        roll_cards.check_difficulty(self.against)
        against = game.default_difficulty if self.against is None else self.against
        if self.against is None and (self.guided or (self.damage and against is None)):
            raise choose("against", say("which-difficulty"), ((n, n) for n in game.difficulties))
        text = game.topic_text(topic)
        request = RequestCard(
            game=game.key,
            topic=topic,
            attempts={slot: Attempt(roster.awaited(it), text) for slot, it in enumerate(asked)},
            against=against,
            label=clean_label(self.label),
            secrecy="blind" if self.blind else "",
            harm=game.roll_harm(self.damage, None, ctx.dice) if self.damage else None,
        )
        line = say("log-asked", gm=ctx.gm, topic=text, names=roster.listed(asked))
        ctx.log.add(LogKind.ASK, line, card=ctx.cards.post(request), label=request.label)
        if against is not None:
            chances = (_chance(ctx, character, topic, against) for character in asked)
            ctx.notify(say("chances"), *chances)

    def _asked(self, ctx: ActionContext) -> list[Character]:
        present = [it for it in ctx.characters.all() if not it.hidden]
        if self.who is None or roster.means_everyone(ctx, self.who):
            asked = roster.heroes(ctx)
        else:
            asked = roster.find_each(ctx, self.who, present)
        if not asked:
            raise Refusal("heroes-none")
        if len(asked) > MAX_SEATS:
            raise Refusal("ask-too-many", most=MAX_SEATS)
        return asked


def read_topic(
    ctx: ActionContext,
    what: str | Topic | None,
    field: str,
    rollers: list[Character],
    *,
    saving: bool = False,
) -> Topic:
    if isinstance(what, Topic):
        return what
    sheets = [character.sheet for character in rollers]
    if what is not None:
        return game_of(ctx).read_topic(what, sheets, field, saving=saving)
    if topics := game_of(ctx).topics(sheets):
        options = (Option(label, it, group=_group(ctx, it)) for label, it in topics)
        raise Question(Menu(field, say("which-topic"), tuple(options)))
    raise which_dice(field, lambda count: Topic(flat=count))


def _group(ctx: ActionContext, topic: Topic) -> Text:
    if topic.skill:
        return Text("pick-topic-skill")
    return Text("pick-topic-save" if topic.save else f"pick-ability-{ctx.table.game}")


def _chance(ctx: ActionContext, character: Character, topic: Topic, against: int) -> Text:
    game, sheet = game_of(ctx), character.sheet
    if (chance := game.chance(ctx, sheet, topic, against)) is not None:
        return say("chance-is", name=character.name, chance=Percent(chance))
    own = (replace(topic, ability=it.ability) for _, it in game.topics([sheet]) if it.ability)
    if chances := [game.chance(ctx, sheet, it, against) or 0 for it in own]:
        return say("chance-at-best", name=character.name, chance=Percent(max(chances)))
    return say("chance-unknown", name=character.name)


def answered(
    ctx: ActionContext, roll_card: OpenRollCard, slot: int, topic: Topic, edge: Edge | None = None
) -> OpenRollCard:
    character = roster.present(ctx, roll_card.attempts[slot].who)
    assert character
    roll = game_of(ctx).roll(ctx, character, topic, edge)
    attempt = replace(
        roll_card.attempts[slot],
        who=roster.who(ctx, character),
        topic=game_of(ctx).topic_text(topic),
        roll=roll,
    )
    return roll_card.with_attempt(slot, attempt)


def _awaited(ctx: ActionContext, roll_card: RollCard) -> dict[int, Character]:
    """Those who have yet to roll and are still at the table."""
    found = {it: roster.present(ctx, roll_card.attempts[it].who) for it in roll_card.missing}
    return {slot: character for slot, character in found.items() if character}


@value("answer")
class Answer(OncePerVersionOrder):
    edge: Edge | None = None
    slot: int | None = None
    topic: Topic | None = None

    def run(self, ctx: ActionContext) -> None:
        roll_card = ctx.cards.get(self.card, OpenRollCard)
        if roll_card.sealed:
            raise Refusal("trial-sealed")
        awaited = _awaited(ctx, roll_card)
        slots = self._slots(ctx, roll_card, awaited)
        if len(slots) > 1:
            # Whoever needs to be asked something is left for a press of their own.
            fitting = [it for it in slots if game_of(ctx).fits(awaited[it].sheet, roll_card.topic)]
            slots = fitting or slots[:1]
        for slot in slots:
            ctx.order = replace(self, slot=slot)
            topic = self.topic or game_of(ctx).fitted(awaited[slot].sheet, roll_card.topic, "topic")
            roll_card = answered(ctx, roll_card, slot, topic, self.edge)
        ctx.cards.revise(self.card, roll_card, undoable=False)
        roll_cards.log_rolls(ctx, game_of(ctx).roll_kind(roll_card.topic), self.card, slots)

    def _slots(
        self, ctx: ActionContext, roll_card: OpenRollCard, awaited: dict[int, Character]
    ) -> list[int]:
        allowed = [slot for slot, it in awaited.items() if roster.controls(ctx, it)]
        allowed = [slot for slot in allowed if self.slot in (None, _ALL, slot)]
        if not allowed:
            mine = any(
                roster.speaks_for(ctx, roll_card.attempts[it].who) for it in roll_card.rolled
            )
            raise Refusal("answered-already" if mine else "not-asked")
        if self.slot is not None:
            return allowed
        by_hero = {awaited[slot].id: slot for slot in allowed}
        if own := [by_hero[hero.id] for hero in roster.own(ctx) if hero.id in by_hero]:
            return own[:1]
        if len(allowed) == 1 and awaited[allowed[0]].owner is None:
            return allowed
        options: list[tuple[Arg, int]] = [(awaited[slot].name, slot) for slot in allowed]
        everyone = [(say("all-missing"), _ALL)] if len(allowed) > 1 else []
        raise choose("slot", say("which-missing"), [*everyone, *options])


@value("answer.edge")
class AnswerWithEdge(Answer):
    """Has a verb of its own, so that `answer` is the plain roll."""


@value("remind")
class Remind(CardOrder):
    def run(self, ctx: ActionContext) -> None:
        roll_card = ctx.cards.get(self.card, OpenRollCard)
        ctx.require_gm()
        users = {character.owner: None for character in _awaited(ctx, roll_card).values()}
        if not any(users):
            raise Refusal("remind-nobody")
        place = ctx.cards.stored(self.card).place
        link = (
            f"https://discord.com/channels/{ctx.table.guild}/{place[0]}/{place[1]}" if place else ""
        )
        ctx.cards.post(
            Reminder(game_of(ctx).topic_text(roll_card.topic), tuple(filter(None, users)), link)
        )


@value("apply")
class Apply(CardOrder):
    """Deal a card's damage to everyone on it."""

    def run(self, ctx: ActionContext) -> None:
        roll_card = ctx.cards.get(self.card, RollCard)
        if isinstance(roll_card, OpenRollCard) or not roster.speaks_for(
            ctx, roll_card.attempts[0].who
        ):
            ctx.require_gm()
        if roll_card.sealed or roll_card.harm is None:
            raise Refusal("applied-already")
        open_ = [
            it for slot, it in _awaited(ctx, roll_card).items() if roll_card.success(slot) is None
        ]
        if open_:
            raise Refusal("apply-missing", names=roster.listed(open_))
        lines: list[Text] = []
        for slot, attempt in roll_card.attempts.items():
            character, saved = roster.present(ctx, attempt.who), roll_card.success(slot)
            if character and saved and not roll_card.half_on_success:
                lines.append(say("harm-avoided", name=character.name))
            elif character:
                lines += health.inflict(ctx, character, roll_card.harm, halved=bool(saved))
        if not lines:
            raise Refusal("character-gone")
        ctx.cards.revise(self.card, replace(roll_card, results=tuple(lines)))
        roll_cards.log(ctx, LogKind.DAMAGE, self.card, *lines)
