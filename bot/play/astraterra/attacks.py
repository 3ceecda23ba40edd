"""An attack, and the choice after it: damage or a trick."""

from dataclasses import replace
from typing import Literal

from bot.play.astraterra import rolling
from bot.play.astraterra.points import house
from bot.play.characters import health
from bot.play.core import roster
from bot.play.core.context import ActionContext
from bot.play.core.game import Harm, Topic
from bot.play.core.order import CardOrder
from bot.play.core.questions import Input, choose, fill_in
from bot.play.core.roster import Participant
from bot.play.fights import seating
from bot.play.rolls import roll_cards
from bot.play.rolls.attack import MakeAttack
from bot.play.rolls.roll_cards import Attempt, RollCard
from bot.store.log_kinds import LogKind
from bot.store.records import Character
from rules import names
from rules import sheet as any_sheet
from rules.astraterra.pool import USUAL_VASTUS
from rules.astraterra.sheet import Sheet, Weapon
from rules.names import MAX_LABEL, Ref, clean_label, clean_name, tidy
from rules.text import Notation, Refusal, Text, say
from rules.values import value

TrickKind = Literal["haitta", "story", "defeat"]


@value("astraterra.hit")
class Hit(Harm):
    total: int
    detail: str = ""

    @property
    def text(self) -> Text:
        if self.detail in ("", str(self.total)):
            return self.amount(None, halved=False)
        return say("dice-detail", detail=Notation(self.detail), total=self.total)

    def amount(self, sheet: any_sheet.Sheet | None, *, halved: bool) -> Text:
        return say("points-of-damage", count=self._points(halved))

    def inflicted(self, character: Character, *, halved: bool) -> Sheet:
        assert isinstance(character.sheet, Sheet)
        return character.sheet.damaged(self._points(halved))

    def _points(self, halved: bool) -> int:
        return self.total // 2 if halved else self.total


@value("card.strike")
class PoolAttackCard(RollCard):
    weapon: str = ""
    damage: int = 1
    trick: TrickKind | None = None
    plea: bool = False  # a defeating trick waits for the GM's word

    @property
    def hit(self) -> Hit:
        return Hit(self.damage + self.surplus(0))


def attack(ctx: ActionContext, order: MakeAttack) -> None:
    roll_cards.check_difficulty(order.defense)
    attacker = order.attacker(ctx, needs_sheet=order.dice is None)
    sheet = rolling.sheet_of(attacker)
    weapon = _weapon(sheet, order)
    ability: Ref | None = order.ability
    if ability is None and order.dice is None and sheet:
        ability = (
            weapon.ability if rolling.dice_in(sheet.abilities, weapon.ability) is not None else None
        )
    topic = rolling.own_topic(sheet, order.dice, ability, order.skill)
    victim = order.victim(ctx, attacker, sheet.skills if sheet else ())
    its_own = defender.vastus if (defender := rolling.sheet_of(victim)) else None
    against = next(it for it in (order.defense, its_own, USUAL_VASTUS) if it is not None)
    pool = rolling.roll(ctx, attacker, topic, order.edge, order.bonus or 0)
    if attacker:
        seating.mark_acted(ctx, attacker)
    attack_card = PoolAttackCard(
        game=rolling.GAME,
        attempts={0: Attempt(roster.who(ctx, attacker), weapon.name or say("attack"), pool)},
        against=against,
        against_hidden=victim is not None and victim.foe,
        victim=roster.awaited(victim) if victim else None,
        weapon=weapon.name,
        damage=weapon.damage,
    )
    roll_cards.post(ctx, LogKind.ATTACK, attack_card, hidden=roster.audience(victim) == "gm")


def _weapon(sheet: Sheet | None, order: MakeAttack) -> Weapon:
    owned = sheet.weapons if sheet else ()
    listed = [(it.name, it) for it in owned]
    improvised = order.dice is not None or order.ability is not None
    if order.weapon is None and len(owned) > 1 and not improvised:
        raise choose("weapon", say("which-weapon"), ((it.name, it.name) for it in owned))
    if order.weapon is None:
        weapon = owned[0] if owned and not improvised else Weapon("", "")
    elif improvised and not names.matches(order.weapon, listed):
        weapon = Weapon(clean_name(str(order.weapon)), "")
    else:
        weapon = names.find(order.weapon, listed, "noun-weapon")
    if order.damage is None:
        return weapon
    typed = tidy(order.damage)
    if not typed.isdecimal() or len(typed) > 4:
        raise Refusal("strike-damage-number")
    return replace(weapon, damage=int(typed))


def _open_attack(ctx: ActionContext, card: int) -> tuple[PoolAttackCard, Character | None]:
    attack_card = ctx.cards.get(card, PoolAttackCard)
    roll_cards.own_roll(ctx, attack_card, 0)
    if attack_card.sealed:
        raise Refusal("strike-chosen")
    if not attack_card.success(0):
        raise Refusal("strike-missed")
    victim = roster.present(ctx, attack_card.victim)
    if attack_card.victim and not victim:
        raise Refusal("character-gone")
    return attack_card, victim


def _conclude(
    ctx: ActionContext, card: int, kind: LogKind, attack_card: PoolAttackCard, *lines: Text
) -> None:
    ctx.cards.revise(card, replace(attack_card, plea=False).concluding(lines))
    roll_cards.log(ctx, kind, card, *lines)


@value("hit")
class ChooseDamage(CardOrder):
    def run(self, ctx: ActionContext) -> None:
        attack_card, victim = _open_attack(ctx, self.card)
        lines = health.inflict(ctx, victim, attack_card.hit) if victim else [attack_card.hit.text]
        _conclude(ctx, self.card, LogKind.DAMAGE, attack_card, *lines)


@value("trick")
class ChooseTrick(CardOrder):
    kind: TrickKind

    def run(self, ctx: ActionContext) -> None:
        attack_card, victim = _open_attack(ctx, self.card)
        if attack_card.surplus(0) < house(ctx).trick:
            raise Refusal("trick-short", needed=house(ctx).trick, surplus=attack_card.surplus(0))
        if self.kind == "defeat" and ctx.table_or_none and not ctx.is_gm:
            ctx.cards.revise(self.card, replace(attack_card, plea=True))
            line = say("trick-plea", name=attack_card.attempts[0].who.shown)
            ctx.log.add(LogKind.TRICK, line, card=self.card)
            return
        if victim and (sheet := rolling.sheet_of(victim)):
            tricked, defeated = self.kind == "haitta", self.kind == "defeat"
            sheet = replace(sheet, tricked=sheet.tricked or tricked)
            ctx.characters.save_sheet(victim, replace(sheet, defeated=sheet.defeated or defeated))
        line = say(f"trick-{self.kind}", name=victim.name if victim else Text("opponent"))
        _conclude(ctx, self.card, LogKind.TRICK, replace(attack_card, trick=self.kind), line)


@value("describe")
class DescribeTrick(CardOrder):
    words: str | None = None

    def run(self, ctx: ActionContext) -> None:
        attack_card = ctx.cards.get(self.card, PoolAttackCard)
        roll_cards.own_roll(ctx, attack_card, 0)
        if self.words is None:
            raise fill_in(
                say("trick-title"), Input("words", say("trick-label"), attack_card.label, MAX_LABEL)
            )
        label = clean_label(self.words)
        ctx.cards.revise(self.card, replace(attack_card, label=label), undoable=False)
        line = say("log-described", name=attack_card.attempts[0].who.shown)
        roll_cards.log(ctx, LogKind.TRICK, self.card, line, label=label)


@value("oppose")
class Oppose(CardOrder):
    """The GM makes an attack a contest: the target rolls."""

    ability: str | None = None
    dice: int | None = None

    def run(self, ctx: ActionContext) -> None:
        attack_card = ctx.cards.get(self.card, PoolAttackCard)
        ctx.require_gm()
        if attack_card.sealed or attack_card.contested:
            raise Refusal("trial-sealed")
        if 1 not in attack_card.attempts:
            victim = roster.present(ctx, attack_card.victim)
            topic: Topic = rolling.own_topic(
                rolling.sheet_of(victim), self.dice, self.ability, None
            )
            who = (
                roster.awaited(victim)
                if victim
                else Participant("", foe=not attack_card.attempts[0].who.foe)
            )
            pool = rolling.roll(ctx, victim, topic, None)
            attack_card = attack_card.with_attempt(1, Attempt(who, rolling.topic_text(topic), pool))
            ctx.cards.revise(self.card, attack_card, undoable=False)
        ctx.cards.revise(self.card, replace(attack_card, contested=True))
        roll_cards.log_rolls(ctx, LogKind.CONTEST, self.card, [1])
