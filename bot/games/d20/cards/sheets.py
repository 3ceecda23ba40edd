"""Builds the fields of a d20 sheet's card."""

from collections.abc import Iterator
from itertools import groupby

from bot.games.d20.play import action_labels, event_lines, rolling
from bot.games.d20.play.damage import nonmagical
from bot.games.d20.play.resources import counter_text, written_hit_dice
from bot.games.d20.play.spellbook import counts
from bot.games.d20.sheets.short_forms import ShortModifier, innate_lists
from bot.games.d20.sheets.typed.features import origin_name
from bot.locales import Localizer
from rules.d20 import active_effects, catalogue, repertoire, rest, setups, situations, totals
from rules.d20.actions import (
    Action,
    AttackRoll,
    Effect,
    Heal,
    Hurt,
    If,
    Perform,
    Repeat,
    Save,
    Step,
    Within,
    children,
)
from rules.d20.catalogue import spellbook
from rules.d20.challenge import written_challenge
from rules.d20.dice_words import constant
from rules.d20.formulas import StepFiller, save_dc
from rules.d20.sheet import Attack, Damage, Sheet
from rules.d20.terms import ABILITIES, SKILLS
from rules.text import Arg, Notation, Text, say

_MOST_DESCRIBED = 8  # spells. Of more, a sheet has only the names
_MOST_SLOTS_NAMED = 3  # levels


def signed(number: int) -> Notation:
    return Notation(f"{number:+}")


def fields(words: Localizer, sheet: Sheet) -> list[tuple[str, str]]:
    """Return the headings and texts of a sheet's card, without the empty ones."""

    def bonus(name: Arg, amount: int) -> Text:
        return say("d20-with-bonus", name=name, bonus=signed(amount))

    scores = [
        f"{words(f'ability-short-{key}')} **{sheet.scores.get(key, 10)}** "
        f"({words.of(signed(sheet.modifier(key)))})"
        for key in ABILITIES
    ]
    saves = (key for key in ABILITIES if key in (*sheet.saves, *sheet.save_bonuses))
    skills = (
        key for key in SKILLS if key in (*sheet.skills, *sheet.expertise, *sheet.skill_bonuses)
    )
    hit_dice = rest.hit_dice_left(sheet)
    basics = words(
        "d20-basics",
        defense=active_effects.defense(sheet),
        rank=_rank(sheet),
        proficiency=signed(sheet.proficiency),
        hit_dice=written_hit_dice(hit_dice) if hit_dice else Notation(f"0d{sheet.hit_die}"),
        passive=setups.passive(sheet, "perception"),
    )
    if calling := _calling(sheet, words.language):
        basics = f"**{words('d20-label', text=calling)}**\n{basics}"
    standing = (it for it in sheet.standing if not it.during or it in sheet.in_force)
    in_shape = (it for it in sheet.in_force if it not in sheet.lasting)
    innate = innate_lists(*(in_shape if sheet.borrowed else standing))
    listed = {
        "sheet-basics": basics,
        "sheet-abilities": f"{' · '.join(scores[:3])}\n{' · '.join(scores[3:])}",
        "sheet-saves": words.of(
            tuple(
                bonus(Text(f"ability-short-{key}"), setups.save(sheet, key).fixed) for key in saves
            )
        ),
        "sheet-skills": words.of(
            tuple(bonus(Text(f"skill-{key}"), setups.check(sheet, key).fixed) for key in skills)
        ),
        "sheet-attacks": "\n".join(words.of(_attack(sheet, it)) for it in sheet.attacks),
        "d20-sheet-actions": "\n".join(
            words.of(_action(sheet, it)) for it in repertoire.features(sheet)
        ),
        "sheet-spells": _spells(words, sheet),
        "sheet-counters": _counters(words, sheet),
        "sheet-features": words.of(_passive_features(sheet)),
        "sheet-modifiers": words.of(
            tuple(
                say("d20-with-bonus", name=it.name, bonus=_added(it.dice))
                for it in map(ShortModifier.of, sheet.own_features)
                if it
            )
        ),
        "sheet-resistances": _types(words, innate, "resistances"),
        "sheet-vulnerabilities": _types(words, innate, "vulnerabilities"),
        "sheet-immunities": _types(words, innate, "immunities"),
        "d20-sheet-condition-immunities": words.of(
            tuple(map(event_lines.condition_name, innate["condition_immunities"]))
        ),
    }
    return [(words(key), text) for key, text in listed.items() if text]


def _rank(sheet: Sheet) -> Text:
    """Return a character's level, or a monster's challenge."""
    if sheet.challenge is None or sheet.character_class:
        return say("d20-rank-level", level=sheet.level)
    return say("d20-rank-challenge", challenge=written_challenge(sheet.challenge))


def _calling(sheet: Sheet, language: str) -> str:
    """Return a character's classes, subclasses, species and background on one line."""
    classes = " + ".join(
        catalogue.CLASSES[key].name(language) + f" {level}" * bool(sheet.multiclass)
        for key, level in sheet.class_levels.items()
    )
    chosen = [("subclasses", it) for it in sheet.subclasses]
    chosen += [("species", sheet.species), ("background", sheet.background)]
    return " · ".join(filter(None, (classes, *(origin_name(*it, language) for it in chosen))))


def _counters(words: Localizer, sheet: Sheet) -> str:
    """Return a sheet's counters. Slots of many levels share one short line."""
    slots = [it for it in sheet.counters if it.name == str(it.slot)]
    if len(slots) <= _MOST_SLOTS_NAMED:
        return words.of(tuple(map(counter_text, sheet.counters)))
    levels = (
        say("spells-slots-of-level", level=it.name, left=it.left, most=it.max) for it in slots
    )
    others = tuple(counter_text(it) for it in sheet.counters if it not in slots)
    return f"{words('spells-slots', slots=tuple(levels))}\n{words.of(others)}".strip()


def _passive_features(sheet: Sheet) -> tuple[Arg, ...]:
    """Name the features that the card doesn't show as an action, a counter or a modifier."""
    shown = {it.name for it in sheet.actions} | {it.name for it in sheet.counters}
    others = (it for it in sheet.features if it.key or not ShortModifier.of(it))
    names = [it.name for it in others if it.name not in shown]
    if form := sheet.borrowed:
        names = [*(it.name for it in form.standing if it.name), *(names if form.mind else ())]
    # These are left off the marks, which everyone sees.
    names += (it.name for it in sheet.lasting if sheet.from_trait(it))
    return tuple(say("d20-name", name=it) for it in names)


def _added(dice: str) -> Notation:
    return Notation(dice if dice.startswith("-") else f"+{dice}")


def _amount(dice: str) -> Notation:
    """Return some dice as they are, and a sum that has none as what it comes to."""
    number = constant(dice)
    return Notation(dice if number is None else str(number))


def _damage(parts: tuple[Damage, ...]) -> list[Arg]:
    return [
        say("d20-typed", amount=_amount(it.dice), type=Text(f"damage-{it.type}"))
        if it.type
        else _amount(it.dice)
        for it in parts
    ]


def _types(words: Localizer, lists: dict[str, tuple[str, ...]], kind: str) -> str:
    sometimes = nonmagical(lists.get(f"nonmagical_{kind}", ()), lists.get(f"{kind}_except", ()))
    return words.of((*(Text(f"damage-{key}") for key in lists[kind]), *sometimes))


def _attack(sheet: Sheet, attack: Attack) -> Arg:
    bonus = signed(setups.attack(sheet, attack, None).fixed)
    make = (Text(f"d20-{it}") for it in (attack.magical and "magical", attack.metal) if it)
    named = say("d20-with-bonus", name=attack.name, bonus=bonus)
    damage = _damage(totals.damage_shifted(sheet, attack, attack, 1))
    return (named, *damage, *make, *_gist(attack.riders))


def _spells(words: Localizer, sheet: Sheet) -> str:
    every = [it for it in sheet.actions if it.level is not None]
    spells = sorted(spellbook.ready(sheet, every), key=lambda it: it.level or 0)
    if not every:
        return ""
    bolt = Attack("", sheet.spell_attack, ability=sheet.casting_ability)
    cast = situations.facing(None, ability=bolt.ability, spell="")
    attack = signed(setups.attack(sheet, bolt, None, situation=cast).fixed)
    numbers = say("d20-spell-numbers", dc=save_dc(sheet), attack=attack)
    lines: list[Arg] = [numbers, *counts(sheet, words.language)]
    if len(spells) <= _MOST_DESCRIBED:
        lines += (_action(sheet, it) for it in spells)
    else:
        for level, run in groupby(spells, lambda it: it.level or 0):
            names = tuple(
                action_labels.label(sheet, it) if it.cost.counter else it.name for it in run
            )
            lines.append(
                say("spells-of-level" if level else "spells-cantrips", level=level, spells=names)
            )
    if len(every) > len(spells):
        lines.append(say("spells-more-unprepared", count=len(every) - len(spells)))
    return "\n".join(map(words.of, lines))


def _action(sheet: Sheet, action: Action) -> Arg:
    """Return an action's name and a short summary that uses this sheet's numbers."""
    # The numbers of a pool, or of what changes a spell, are known only when it is used.
    is_known = action.cost.amount and action.when != "cast"
    steps = StepFiller(action, sheet).filled(action.steps) if is_known else ()
    what = [*_gist(steps, None if action.level is None else save_dc(sheet))]
    what += [Text("d20-spell-concentration")] * action.concentration
    what += [Text("d20-spell-ritual")] * action.ritual
    name = action_labels.label(sheet, action)
    return say("d20-action", name=name, what=tuple(what)) if what else name


def _gist(steps: tuple[Step, ...], usual_dc: int | None = None) -> list[Arg]:
    """Summarise the steps in a few words. What an effect only does again is said once."""
    said: list[Arg] = []
    for step, later in _told_steps(steps):
        words = list(_words(step, usual_dc))
        if not (later and all(it in said for it in words)):
            said += words
    return said


def _told_steps(steps: tuple[Step, ...], *, later: bool = False) -> Iterator[tuple[Step, bool]]:
    """Yield each step, and whether an effect does it. A further effect's steps are left out."""
    for step in steps:
        yield step, later
        if not (later and isinstance(step, Effect)):
            yield from _told_steps(children(step), later=later or isinstance(step, Effect))


def _words(step: Step, usual_dc: int | None) -> Iterator[Arg]:
    """Summarise one step, leaving out a DC that equals `usual_dc`."""
    match step:
        case AttackRoll():
            yield Text("d20-spell-attack")
        case Save():
            save = rolling.save_text(step.ability)
            own = step.dc != usual_dc and step.dc
            yield say("d20-save-against", save=save, dc=own) if own else save
        case Hurt() if not event_lines.fells(step):
            yield from _damage((Damage(step.dice, step.type),))
        case Heal():
            yield from (Text("d20-spell-heal"), _amount(step.dice))
        case Within():
            yield say("d20-within-most", points=_amount(step.dice))
        case If(most_hp=int(most), least_hp=None):
            yield say("d20-within-most", points=most)
        case Repeat() if step.times > 1:
            yield say("d20-times", count=step.times)
        case Perform():
            yield say("d20-carried", name=step.name, count=step.times)
        case Effect():
            yield from map(event_lines.condition_name, step.conditions)
