"""An attack. A hit deals its damage at once, and the target follows later changes to the card."""

from dataclasses import replace
from typing import Any, Self

from bot.play.characters import health
from bot.play.core import roster
from bot.play.core.context import ActionContext
from bot.play.core.questions import choose
from bot.play.d20 import rolling, wounds
from bot.play.d20.wounds import Wound
from bot.play.rolls import roll_cards
from bot.play.rolls.attack import MakeAttack
from bot.play.rolls.roll_cards import Attempt, RollCard
from bot.store.log_kinds import LogKind
from bot.store.records import Character, Score
from rules import names
from rules.d20 import harm, rolls
from rules.d20 import sheet as d20
from rules.d20.harm import Rolled
from rules.d20.landing import Landed, land
from rules.d20.rolls import Roll, Setup
from rules.d20.sheet import Damage, Sheet
from rules.names import clean_name
from rules.text import Refusal, Text, say
from rules.values import value

_RESTS_SOUGHT = 50


@value("card.blow")
class AttackCard(RollCard):
    cause: tuple[Text, ...] = ()  # the spell behind it
    damage: tuple[Damage, ...] = ()
    # Dice stay on the card for good; undo only stops an addition from counting.
    dealt: tuple[Rolled, ...] = ()
    added: tuple[Rolled, ...] = ()
    counted: tuple[int, ...] = ()  # places in `added`
    halved: bool = False
    landed: Landed | None = None

    @property
    def roll(self) -> Roll:
        roll = self.attempts[0].roll
        assert isinstance(roll, Roll)
        return roll

    @property
    def withdrawn(self) -> bool:
        """Whether its spell was undone, which the results then say."""
        return self.sealed and not self.landed

    @property
    def difficulty_word(self) -> str:
        return "d20-defense"

    @property
    def wound(self) -> Wound | None:
        parts = self.dealt + tuple(self.added[place] for place in self.counted)
        return Wound(parts, self.roll.critical) if parts and self.success(0) is not False else None

    def success(self, slot: int) -> bool | None:
        judged = super().success(slot)
        return self.roll.verdict if judged is None else judged

    def verdict(self, slot: int) -> Text:
        success = self.success(slot)
        if success is None:
            return Text("verdict-none")
        return Text(
            "d20-miss" if not success else "d20-critical" if self.roll.critical else "d20-hit"
        )

    def amend(self, ctx: ActionContext, card: int, amended: Self) -> None:
        if self.withdrawn:
            raise Refusal("d20-spell-undone")
        if self.landed and not roster.present(ctx, self.victim):
            raise Refusal("d20-target-gone")
        if self.landed and self._rested_since(ctx, card):
            raise Refusal("d20-hit-rested")
        dice, who = amended.dice_due(ctx), self.attempts[0].who
        if who.veiled and ctx.dice.drawn:
            # A foe's score keeps the entry's dice from the players.
            ctx.log.add(LogKind.CORRECTION, scores=(Score(who.name, amended.roll.told, foe=True),))
        ctx.cards.revise(card, replace(ctx.cards.get(card, AttackCard), **dice), undoable=False)
        amended = replace(amended, **dice)
        # A hit that was undone stays undone until it is applied again.
        if self.landed or not self.wound:
            amended = amended.dealing(ctx, card)
        ctx.cards.revise(card, amended)

    def _rested_since(self, ctx: ActionContext, card: int) -> bool:
        log, victim = ctx.history, self.victim and self.victim.character
        dealt = next((row.id for row, _ in log.undoable(card=card)), 0)
        later = log.undoable(after=dealt, kind=LogKind.REST, most=_RESTS_SOUGHT)
        return any(change.id == victim for _, changes in later for change in changes)

    def dice_due(self, ctx: ActionContext) -> dict[str, Any]:
        """The damage dice that this verdict calls for. None is ever thrown twice."""
        critical = self.roll.critical
        dealt = harm.with_critical(self.dealt, ctx.dice, critical)
        if not dealt and self.success(0) is not False:
            dealt = harm.roll_damage(self.damage, ctx.dice, critical)
        return {"dealt": dealt, "added": harm.with_critical(self.added, ctx.dice, critical)}

    def dealing(self, ctx: ActionContext, card: int) -> Self:
        """Bring the target in line with the card."""
        victim = roster.present(ctx, self.victim)
        sheet, wound = rolling.sheet_of(victim), self.wound
        if not victim or not sheet or not (wound or self.landed):
            return self
        amount = wound.total(sheet, halved=self.halved) if wound else 0
        sheet, landed = land(sheet, amount, self.roll.critical, not victim.foe, self.landed)
        victim = ctx.characters.save_sheet(victim, sheet)
        if wound:
            told = wound.amount(None if victim.foe else sheet, halved=self.halved)
            lines = health.harm_lines(ctx, victim, told)
        else:
            lines = [say("state-set", name=victim.name, state=roster.state(ctx, victim))]
        roll_cards.log(ctx, LogKind.DAMAGE, card, *lines)
        return replace(
            self, landed=landed if wound else None, results=tuple(lines) if wound else ()
        )


def attack(ctx: ActionContext, order: MakeAttack) -> None:
    roll_cards.check_difficulty(order.defense)
    if order.dice is not None or order.skill is not None:
        raise Refusal("d20-attack-options")
    bare = order.bonus is not None and order.weapon is None and order.ability is None
    attacker = order.attacker(ctx, needs_sheet=not bare and bool(roster.controlled(ctx)))
    sheet = rolling.sheet_of(attacker)
    if sheet and sheet.down:
        raise Refusal("d20-attacker-down", name=sheet.name)
    weapon = d20.Attack("") if bare else _weapon(sheet, order)
    damage = wounds.read(order.damage) if order.damage else weapon.damage
    victim = order.victim(ctx, attacker)
    bonus, target = rolling.check_bonus(order.bonus), rolling.sheet_of(victim)
    unlisted = weapon.bonus is None and weapon.ability is None and not weapon.damage
    used = None if unlisted and order.bonus is not None else weapon
    setup = rolls.attack(sheet, used, target, bonus, order.edge)
    attack_card = roll_attack(ctx, attacker, victim, weapon.name, setup, damage, order.defense)
    post_attack(ctx, attack_card)


def _weapon(sheet: Sheet | None, order: MakeAttack) -> d20.Attack:
    owned = sheet.attacks if sheet else ()
    listed = [(it.name, it) for it in owned]
    improvised = order.ability is not None or order.damage is not None or not owned
    if order.weapon is None and len(owned) > 1 and order.ability is None:
        raise choose("weapon", say("which-weapon"), ((it.name, it.name) for it in owned))
    if order.weapon is None:
        weapon = owned[0] if len(owned) == 1 and order.ability is None else d20.Attack("")
    elif isinstance(order.weapon, str) and improvised and not names.matches(order.weapon, listed):
        weapon = d20.Attack(clean_name(order.weapon))
    else:
        weapon = names.find(order.weapon, listed, "noun-weapon")
    if order.ability is None:
        return weapon
    return replace(weapon, bonus=None, ability=rolling.save_topic(str(order.ability)).ability)


def roll_attack(
    ctx: ActionContext,
    attacker: Character | None,
    victim: Character | None,
    weapon: str,
    setup: Setup,
    damage: tuple[Damage, ...],
    defense: int | None = None,
) -> AttackCard:
    """Roll an attack, and its damage unless it misses."""
    target, who = rolling.sheet_of(victim), roster.who(ctx, attacker)
    roll = replace(setup, veiled=who.veiled).roll(ctx.dice)
    attack_card = AttackCard(
        game=rolling.GAME,
        attempts={0: Attempt(who, weapon or say("attack"), roll)},
        against=target.defense if target and defense is None else defense,
        against_hidden=victim is not None and victim.foe,
        victim=roster.awaited(victim) if victim else None,
        damage=damage,
    )
    return replace(attack_card, **attack_card.dice_due(ctx))


def post_attack(ctx: ActionContext, attack_card: AttackCard) -> None:
    """Show and deal it. Any `results` that it comes with are what an undo leaves on the card."""
    hidden = roster.audience(roster.present(ctx, attack_card.victim)) == "gm"
    card = roll_cards.post(ctx, LogKind.ATTACK, attack_card, hidden=hidden)
    ctx.cards.revise(card, replace(attack_card, results=()).dealing(ctx, card))
