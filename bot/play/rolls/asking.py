"""The GM asks for a roll."""

from dataclasses import replace

from bot.play.core import roster
from bot.play.core.context import ActionContext
from bot.play.core.game import Topic, game_of
from bot.play.core.order import Order
from bot.play.core.questions import Menu, Option, Question, choose, which_dice
from bot.play.rolls import roll_cards
from bot.play.rolls.requests import RequestCard
from bot.play.rolls.roll_cards import Attempt
from bot.store.log_kinds import LogKind
from bot.store.records import Character
from rules.names import clean_label
from rules.text import Percent, Refusal, Text, say
from rules.turns import MAX_SEATS
from rules.values import value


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
