"""The fields of a d20 sheet."""

from bot.cards.message import chunks
from bot.locales import Localizer
from bot.play.d20.upkeep import counter_text
from rules.d20 import rolls, spells
from rules.d20.sheet import Damage, Sheet, Spell
from rules.d20.terms import ABILITIES, SKILLS
from rules.text import Arg, Notation, Text, say


def signed(number: int) -> Notation:
    return Notation(f"{number:+}")


def fields(words: Localizer, sheet: Sheet) -> list[tuple[str, str]]:
    def bonus(name: Arg, amount: int) -> Text:
        return say("d20-with-bonus", name=name, bonus=signed(amount))

    scores = [
        f"{words(f'ability-short-{key}')} **{sheet.abilities.get(key, 10)}** "
        f"({words.of(signed(sheet.modifier(key)))})"
        for key in ABILITIES
    ]
    saves = (key for key in ABILITIES if key in (*sheet.saves, *sheet.save_bonuses))
    skills = (
        key for key in SKILLS if key in (*sheet.skills, *sheet.expertise, *sheet.skill_bonuses)
    )
    attacks = (
        (bonus(it.name, rolls.attack(sheet, it, None).bonus), *_damage(it.damage))
        for it in sheet.attacks
    )
    basics = words(
        "d20-basics",
        defense=sheet.defense,
        level=sheet.level,
        proficiency=signed(sheet.proficiency),
        hit_dice=Notation(f"{sheet.hit_dice}d{sheet.hit_die}"),
        passive=rolls.passive(sheet, "perception"),
    )
    listed = {
        "sheet-basics": basics,
        "sheet-abilities": f"{' · '.join(scores[:3])}\n{' · '.join(scores[3:])}",
        "sheet-saves": words.of(
            tuple(
                bonus(Text(f"ability-short-{key}"), rolls.save(sheet, key).bonus) for key in saves
            )
        ),
        "sheet-skills": words.of(
            tuple(bonus(Text(f"skill-{key}"), rolls.check(sheet, key).bonus) for key in skills)
        ),
        "sheet-attacks": "\n".join(map(words.of, attacks)),
        "sheet-spells": _spells(words, sheet),
        "sheet-counters": words.of(tuple(map(counter_text, sheet.counters))),
        "sheet-modifiers": words.of(
            tuple(
                say("d20-with-bonus", name=it.name, bonus=_added(it.dice)) for it in sheet.modifiers
            )
        ),
        "sheet-resistances": _types(words, sheet.resistances),
        "sheet-vulnerabilities": _types(words, sheet.vulnerabilities),
        "sheet-immunities": _types(words, sheet.immunities),
    }
    shown = [(words(key), text) for key, text in listed.items() if text]
    return shown + [(words("sheet-traits"), text) for text in chunks(words.of(sheet.traits), " ")]


def _added(dice: str) -> Notation:
    return Notation(dice if dice.startswith("-") else f"+{dice}")


def _damage(parts: tuple[Damage, ...]) -> list[Arg]:
    return [
        say("d20-typed", amount=Notation(it.dice), type=Text(f"damage-{it.type}"))
        if it.type
        else Notation(it.dice)
        for it in parts
    ]


def _types(words: Localizer, keys: tuple[str, ...]) -> str:
    return words.of(tuple(Text(f"damage-{key}") for key in keys))


def _spells(words: Localizer, sheet: Sheet) -> str:
    def line(spell: Spell) -> Arg:
        kind = say(f"d20-spell-{spell.kind}", ability=Text(f"ability-short-{spell.save or 'dex'}"))
        held = (Text("d20-spell-concentration"),) * spell.concentration
        what = (kind, *_damage(spell.damage), *held)
        return say("d20-spell", name=spell.name, level=spell.level, what=what)

    if not sheet.spells:
        return ""
    attack = spells.spell_attack(sheet, sheet.spells[0], None).bonus
    numbers = say("d20-spell-numbers", dc=spells.spell_dc(sheet), attack=signed(attack))
    return "\n".join(map(words.of, (numbers, *map(line, sheet.spells))))
