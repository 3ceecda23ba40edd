"""The pool roll, from a number or from a sheet."""

from dataclasses import replace

from bot.play.astraterra.points import house
from bot.play.core import roster
from bot.play.core.context import ActionContext
from bot.play.core.game import Topic
from bot.play.core.order import Order
from bot.play.core.questions import Question, choose, which_dice
from bot.play.rolls import roll_cards
from bot.play.rolls.roll_cards import Attempt, SingleRollCard
from bot.store.log_kinds import LogKind
from bot.store.records import Character
from rules import names
from rules.astraterra import pool
from rules.astraterra.sheet import Sheet
from rules.dice import parse_faces
from rules.names import Ref, clean_label, clean_name, fold
from rules.roll import Edge
from rules.text import Arg, Refusal, Text, say
from rules.values import value

GAME = "astraterra"


def sheet_of(character: Character | None) -> Sheet | None:
    return character.sheet if character and isinstance(character.sheet, Sheet) else None


def dice_in(table: dict[str, int], name: str) -> int | None:
    return next((dice for key, dice in table.items() if fold(key) == fold(name)), None)


def topic_text(topic: Topic) -> Arg:
    if topic.ability and topic.skill:
        return say("ability-and-skill", ability=topic.ability, skill=topic.skill)
    return topic.ability or topic.skill or say("dice-count", count=topic.flat or 0)


def which_ability(sheet: Sheet | None) -> Question:
    if sheet and sheet.abilities:
        options = (
            (say("named-dice", name=name, dice=n), name) for name, n in sheet.abilities.items()
        )
        return choose("ability", say("which-ability", name=sheet.name), options)
    return which_dice("dice")


def own_topic(
    sheet: Sheet | None, dice: int | None, ability: Ref | None, skill: Ref | None
) -> Topic:
    """What a roller typed or pressed. Asks for the order's `ability` or `dice` if it lacks both."""
    if dice is not None and not 1 <= dice <= pool.MAX_DICE:
        raise Refusal("pool-too-big", most=pool.MAX_DICE)
    if sheet is None:
        if dice is None:
            raise which_ability(None)
        typed = (clean_name(str(it)) if it else "" for it in (ability, skill))
        return Topic(next(typed), next(typed), flat=dice)
    skills = ((name, name) for name in sheet.skills)
    skill_name = "" if skill is None else names.find(skill, skills, "noun-skill")
    if ability is None and dice is None:
        raise which_ability(sheet)
    abilities = ((name, name) for name in sheet.abilities)
    ability_name = "" if ability is None else names.find(ability, abilities, "astraterra-ability")
    return Topic(ability_name, skill_name, flat=dice)


def gather(
    sheet: Sheet | None, topic: Topic, edge: Edge | None, extra: int = 0
) -> tuple[int, tuple[Text, ...]]:
    """How many dice, and where they come from."""
    own = dice_in(sheet.abilities, topic.ability) if sheet else None
    count = (own or 0) if topic.flat is None else topic.flat
    parts = [
        say("named-dice", name=topic.ability, dice=count)
        if topic.ability
        else say("dice-count", count=count)
    ]
    if skilled := sheet and dice_in(sheet.skills, topic.skill):
        count += skilled
        parts.append(say("part-skill", name=topic.skill, dice=skilled))
    if extra:
        parts.append(say("part-more" if extra > 0 else "part-fewer", count=abs(extra)))
    edges: set[Edge] = {edge} if edge else set()
    if edge:
        parts.append(Text(f"part-{edge}"))
    if sheet and sheet.tricked:
        edges.add("haitta")
        parts.append(Text("part-tricked"))
    return pool.size(count + extra, edges), tuple(parts)


def roll(
    ctx: ActionContext, character: Character | None, topic: Topic, edge: Edge | None, extra: int = 0
) -> pool.Pool:
    sheet = sheet_of(character)
    count, parts = gather(sheet, topic, edge, extra)
    if character and sheet and sheet.tricked:
        ctx.characters.save_sheet(character, replace(sheet, tricked=False))
    return pool.roll(count, ctx.dice, chain=house(ctx).chain, parts=parts)


@value("pool")
class RollPool(Order):
    character: Ref | None = None
    ability: Ref | None = None
    skill: Ref | None = None
    edge: Edge | None = None
    dice: int | None = None
    against: int | None = None
    extra: int = 0
    label: str | None = None
    faces: str | None = None
    secret: bool = False

    def run(self, ctx: ActionContext) -> None:
        roll_cards.check_difficulty(self.against)
        label = clean_label(self.label)
        dice = self.dice
        if self.faces and not (dice or self.ability or self.skill or self.edge or self.extra):
            dice = pool.size_of(parse_faces(self.faces), chain=house(ctx).chain)
        character = roster.roller(ctx, self.character, from_sheet=dice is None)
        topic = own_topic(sheet_of(character), dice, self.ability, self.skill)
        with ctx.dice.thrown(self.faces):
            rolled = roll(ctx, character, topic, self.edge, self.extra)
        named = topic_text(topic) if topic.ability or topic.skill else ""
        card = SingleRollCard(
            game=GAME,
            attempts={0: Attempt(roster.who(ctx, character), named, rolled)},
            against=self.against,
            label=label,
            secrecy="secret" if self.secret else "",
            real=self.faces is not None,
            again=replace(self, faces=None, character=character.id if character else None),
        )
        roll_cards.post(ctx, LogKind.POOL, card)
