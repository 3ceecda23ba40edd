"""Connects the d20 game to the code that both games share."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import ClassVar

from bot import sheets
from bot.engine.context import ActionContext
from bot.engine.game import Game, Harm, Topic, read_number
from bot.engine.order import ButtonSpec, Notice, Order
from bot.games.d20.builder.heroes import D20Heroes
from bot.games.d20.importers.prose.saves import with_noted_immunity
from bot.games.d20.lookup.books import monsters
from bot.games.d20.play import (
    attacks,
    between_turns,
    damage,
    effects,
    event_lines,
    resources,
    rolling,
    spellbook,
    suggestions,
    using,
)
from bot.games.d20.play.odds import chances
from bot.games.d20.play.pending_saves import pace_death_saves
from bot.store import codec
from bot.store.log_kinds import LogKind
from bot.store.records import Character
from bot.table.rolls.attack import AttackRules, MakeAttack
from bot.table.rolls.odds import Chances, Odds, OddsRules
from bot.table.rolls.using import Use, UseRules
from rules import names
from rules.d20 import (
    active_effects,
    catalogue,
    damage_dice,
    expiry,
    harm,
    immunity,
    moves,
    outfit,
    repertoire,
    rest,
    setups,
    totals,
)
from rules.d20.actions import Action, Trigger
from rules.d20.catalogue.spells import up_to_date
from rules.d20.challenge import written_challenge
from rules.d20.forecast import D20Arena
from rules.d20.rolls import Roll
from rules.d20.sheet import Sheet
from rules.d20.terms import ABILITIES, CONDITIONS, DAMAGE_TYPES, SKILLS, key_of, spellings
from rules.dice import Dice
from rules.names import fold
from rules.roll import Edge
from rules.sheet import Condition
from rules.text import Arg, Refusal, Text, abridged, say

_SAVE_WORD = re.compile(r"pelastus(heitto)?|saving throw|\bsave\b")
_CHECK_WORD = re.compile(r"(ominaisuus)?heitto|\bcheck\b")
_MOST_REST_OFFERS = 8  # the rest are on the sheets
_SHORTEST_BEGINNING = 4  # of a condition, since a shorter word is likelier a name of its own

codec.REFRESH[Sheet] = lambda sheet: outfit.refreshed(catalogue.refreshed(sheet))
codec.REFRESH[Action] = lambda action: with_noted_immunity(up_to_date(action))


class D20(Game[Sheet], AttackRules, OddsRules, UseRules, D20Heroes):
    """Implements the shared game interfaces for Legendoja & lohikäärmeitä."""

    key = rolling.GAME
    house_rules: ClassVar = {using.WAIT_RULE: ("at-once", "wait")}
    groups_attack = True
    die = 20
    has_initiative = True
    difficulties = (5, 10, 12, 13, 15, 18, 20, 25)
    bare_numbers = (0, 2, 4, 6)
    saves = tuple(Text(f"ability-{key}") for key in ABILITIES)
    damage_types = tuple(DAMAGE_TYPES)
    rest_lengths = ("short", "long")
    arena = D20Arena

    def edited(self, new: Sheet, old: Sheet) -> Sheet:
        return totals.edited(new, old)

    def topics(self, sheets: Sequence[Sheet]) -> list[tuple[Arg, Topic]]:
        topics = [Topic(skill=skill) for skill in SKILLS]
        topics += [Topic(ability, save=save) for save in (True, False) for ability in ABILITIES]
        return [(rolling.topic_text(topic), topic) for topic in topics]

    def read_topic(self, typed: str, sheets: Sequence[Sheet], field: str, *, saving: bool) -> Topic:
        if (flat := read_number(typed)) is not None:
            return Topic(flat=flat, save=saving)
        words, saves = _SAVE_WORD.subn("", fold(typed))
        if saves:
            return rolling.save_topic(words.strip(" -:,()"))
        words, checks = _CHECK_WORD.subn("", words)
        topic = rolling.check_topic(words.strip(" -:,()") or typed)
        return Topic(topic.ability, save=True) if saving and topic.ability and not checks else topic

    def topic_text(self, topic: Topic) -> Arg:
        return rolling.topic_text(topic)

    def roll(
        self, ctx: ActionContext, character: Character | None, topic: Topic, edge: Edge | None
    ) -> Roll:
        return rolling.rolled(ctx, character, topic, edge)

    def roll_kind(self, topic: Topic) -> LogKind:
        return LogKind.SAVE if topic.save else LogKind.CHECK

    def chance(self, ctx: ActionContext, sheet: Sheet, topic: Topic, against: int) -> float:
        return rolling.setup(sheet, topic, None).chance(against)

    def claims_odds(self, order: Odds) -> bool:
        return order.bonus is not None or bool(order.save or order.weapon or order.attack)

    def odds(self, ctx: ActionContext, order: Odds) -> Chances:
        return chances(ctx, order)

    def claims_attack(self, order: MakeAttack) -> bool:
        return any(it is not None for it in (order.bonus, order.defense, order.damage))

    def attack(self, ctx: ActionContext, order: MakeAttack) -> None:
        attacks.attack(ctx, order)

    def weapons(self, sheet: Sheet) -> list[str]:
        return [attack.name for attack in sheet.body.attacks]

    def action_names(self, sheet: Sheet) -> list[str]:
        actions = (*repertoire.features(sheet), *repertoire.spells(sheet))
        return [*(action.name for action in actions), *self.weapons(sheet)]

    def other_names(self, sheet: Sheet) -> list[str]:
        everyday = (
            it.name for language in ("fi", "en") for it in moves.of(sheet, language).values()
        )
        return [*suggestions.translated_spells(sheet), *everyday]

    def form_names(self, ctx: ActionContext, typed: dict[str, str]) -> list[Arg]:
        return suggestions.forms(ctx, typed)

    def use(self, ctx: ActionContext, order: Use) -> Order | None:
        return using.use(ctx, order)

    def initiative(self, ctx: ActionContext, sheet: Sheet) -> Roll:
        return setups.initiative(sheet).roll(ctx.dice)

    def status(self, sheet: Sheet) -> Text:
        return say("d20-status", now=sheet.hp, most=sheet.health[1], temp=sheet.temp_hp)

    def summary(self, sheet: Sheet) -> tuple[Arg, ...]:
        basics = say("d20-summary", level=sheet.level, defense=active_effects.defense(sheet))
        if sheet.challenge is not None and not sheet.character_class:
            rating = written_challenge(sheet.challenge)
            basics = say("d20-summary-foe", challenge=rating, defense=active_effects.defense(sheet))
        named = [*self.weapons(sheet), *(it.name for it in repertoire.actions(sheet))]
        # A caster's whole list would push an import's remarks off a phone's screen.
        return basics, *abridged(named, 12)

    def state_lines(self, character: Character) -> tuple[Text, ...]:
        sheet, name = rolling.sheet_of(character), character.name
        assert sheet
        if sheet.concentration_saves and character.foe:
            return (say("d20-concentration-owed-foe", name=name),)
        if owed := sheet.concentration_saves:
            spell = sheet.concentration
            if len(owed) == 1:
                return (say("d20-concentration-owed", name=name, spell=spell, dc=owed[0]),)
            key = "d20-concentration-owed-many"
            return (say(key, name=name, spell=spell, count=len(owed), dcs=owed),)
        if not character.role.dies or not sheet.down:
            return ()
        if not sheet.dying:
            return (say("d20-is-dead" if sheet.dead else "d20-is-stable", name=name),)
        counts = {"successes": sheet.death_successes, "failures": sheet.death_failures}
        return (say("d20-is-dying", name=name, **counts),)

    def concentration_lines(self, before: Sheet, character: Character) -> tuple[Text, ...]:
        sheet = rolling.sheet_of(character)
        if not before.concentration or (sheet and sheet.concentration):
            return ()
        if character.foe:
            return (say("d20-concentration-ends-foe", name=character.name),)
        return (say("d20-concentration-ends", name=character.name, spell=before.concentration),)

    def roll_harm(self, amount: str, type_: str | None, dice: Dice) -> Harm:
        return damage.Wound(damage_dice.roll_damage(damage.read(amount, type_), dice))

    def inflict(
        self, ctx: ActionContext, victim: Character, hurt: Harm, *, halved: bool
    ) -> list[Text]:
        assert isinstance(hurt, damage.Wound)
        return effects.inflict(ctx, victim, hurt, halved=halved)

    def with_health(self, sheet: Sheet, points: int) -> Sheet:
        return harm.with_hp(sheet, points)

    def lowered(self, sheet: Sheet, amount: int) -> Sheet:
        return harm.lowered(sheet, amount)

    def bypassed(self, sheet: Sheet) -> tuple[Text, ...]:
        kept = {"d20-set-keeps-temp": sheet.temp_hp, "d20-set-keeps-focus": sheet.concentration}
        return tuple(say(key, name=sheet.name) for key, has in kept.items() if has)

    def healed(self, sheet: Sheet, amount: int) -> Sheet:
        return harm.healed(sheet, amount)

    def rest(
        self, ctx: ActionContext, hero: Character, length: str | None, dice: int
    ) -> list[Text]:
        assert isinstance(hero.sheet, Sheet)
        if length == "long" and dice:
            raise Refusal("d20-dice-short-rest")
        sheet = (rest.long_rest if length == "long" else rest.short_rest)(hero.sheet)
        ended = self.concentration_lines(hero.sheet, ctx.characters.save_sheet(hero, sheet))
        spent = resources.spend_hit_dice(ctx, hero, sheet, dice) if dice else ()
        trigger: Trigger = "after_long_rest" if length == "long" else "after_short_rest"
        return [*ended, *spent, *(() if sheet.dead else effects.set_off(ctx, hero, trigger))]

    def after_rest(
        self, length: str | None, resting: Sequence[Character]
    ) -> tuple[ButtonSpec, ...]:
        if length == "short":
            hit_die = ButtonSpec(say("button-hit-die"), resources.SpendHitDice())
            return hit_die, *islice(resources.offers_on_rest(resting), _MOST_REST_OFFERS)
        casters = [it.id for it in resting if spellbook.picks_spells(it)]
        swap = spellbook.SwapSpell(casters[0] if len(casters) == 1 else None)
        return (ButtonSpec(say("spells-button-swap"), swap),) if casters else ()

    def condition_names(self) -> dict[str, Text]:
        return {key: say("d20-label", text=Text(f"condition-{key}")) for key in CONDITIONS}

    def read_condition(self, typed: str, sheet: Sheet, rounds: int | None) -> Condition:
        if not (rounds or sheet.condition(typed)) and (ward := immunity.named(sheet, typed)):
            return Condition(ward.name, level=0)
        word = typed.rstrip("0123456789 ")
        level = typed.removeprefix(word).strip()
        hits = names.matches(word, spellings(CONDITIONS))
        begun = hits[0][1] if len(hits) == 1 and len(word) >= _SHORTEST_BEGINNING else None
        own_name = sheet.condition(typed) is not None
        key = key_of(word, CONDITIONS) or (None if own_name else begun)
        if key != "exhaustion":
            return super().read_condition(key if key and not level else typed, sheet, rounds)
        wanted = int(level.split()[0]) if level else harm.worsened(sheet, key).level
        return Condition(key, rounds, 0 if rounds == 0 else wanted)

    def condition_text(self, condition: Condition) -> Arg:
        if condition.name == "exhaustion" and condition.level:
            return say("d20-exhaustion", level=condition.level)
        return event_lines.condition_name(condition.name)

    def only_label(self, sheet: Sheet, condition: Condition) -> bool:
        return moves.only_label(condition.name, sheet)

    def with_condition(self, sheet: Sheet, condition: Condition) -> Sheet:
        return harm.with_condition(sheet, condition)

    def book_foes(self) -> list[str]:
        return monsters.names()

    def read_book_foe(self, name: str) -> sheets.Reading | None:
        return monsters.read(name)

    def check_sheet(self, sheet: Sheet, before: Sheet | None = None) -> None:
        sheets.checked(sheet, before)

    def settle(self, ctx: ActionContext) -> None:
        effects.after_initiative(ctx)
        effects.offer_death_bursts(ctx)
        effects.settle(ctx)
        effects.leave_woken_prone(ctx)
        pace_death_saves(ctx)
        self.settle_experience(ctx)

    def turn_started(self, ctx: ActionContext, character: Character) -> list[Text]:
        return effects.pass_time(ctx, character, expiry.turn_started)

    def turn_ended(self, ctx: ActionContext, character: Character) -> list[Text]:
        return effects.pass_time(ctx, character, expiry.turn_ended)

    def turn_notice(
        self, ctx: ActionContext, ended: Character | None, now: Character | None
    ) -> Notice | None:
        return between_turns.notice(ctx, ended, now)

    def second_turn(self, sheet: Sheet) -> int:
        return active_effects.second_turn(sheet)

    def gets_up(self, sheet: Sheet) -> bool:
        return expiry.gets_up(sheet)

    def fight_ended(self, ctx: ActionContext) -> list[Text]:
        return list(effects.end_fight(ctx))

    def left_fight(self, ctx: ActionContext, character: Character) -> list[Text]:
        return effects.stand_up(ctx, character)
