"""Draws Astraterra sheets on cards."""

from collections.abc import Iterator

from bot.games.astraterra.builder.rolls import PickRoll, TwistFromSheet, ways_to_roll
from bot.games.astraterra.play.rolling import RollPool, with_dice
from bot.games.astraterra.sheets.talents import describe_talent, describe_words
from bot.store.records import Character
from bot.table.cards.context import GameRenderer, RenderContext
from bot.table.cards.message import ROW, Button, Row, bar
from bot.table.rolls.attack import MakeAttack
from bot.table.rolls.using import Use
from rules.astraterra.outfit import is_consumable
from rules.astraterra.sheet import SavedRoll, Sheet
from rules.astraterra.talents import Talent
from rules.astraterra.tricks import is_tricked
from rules.names import token
from rules.text import Arg, Text, say

_MOST_WEAPON_BUTTONS = 4
_MOST_TALENT_BUTTONS = 2
_BUTTONS = 9  # for abilities, weapons and talents: two rows, less the twist


def _roll_text(roll: SavedRoll) -> Text:
    parts = [roll.ability, *([f"+ {roll.skill}"] if roll.skill else [])]
    parts += [f"{roll.extra:+}".replace("-", "−")] if roll.extra else []
    return say("saved-roll-line", name=roll.name, roll=" ".join(parts))


def _talent_lines(sheet: Sheet, language: str) -> Iterator[Arg]:
    """Yield the talents that the bot plays, each with a star, and then those that are words."""
    for talent in (it for it in sheet.features if not is_consumable(sheet, it)):
        told, left = describe_talent(talent, language), sheet.uses_left(talent)
        yield (
            say("talent-line", talent=told)
            if left is None
            else say("talent-line-uses", talent=told, left=left)
        )
    yield from (describe_words(it, [*sheet.abilities, *sheet.skills]) for it in sheet.talents)


def _talents_to_press(sheet: Sheet) -> list[Talent]:
    """Return the first talents that need no roll, and consumables if that leaves room."""
    ready = [it for it in sheet.talents_in_force if not it.changes]
    ready.sort(key=lambda it: is_consumable(sheet, it))
    return ready[:_MOST_TALENT_BUTTONS]


class SheetRenderer(GameRenderer[Sheet]):
    """Draws an Astraterra sheet's gauge, fields and buttons."""

    steps = (-1, 1)

    def gauge(self, ctx: RenderContext, sheet: Sheet) -> str:
        words = ctx.words
        parts = [
            words(
                "gauge-sisu",
                bar=bar(sheet.sisu, sheet.max_sisu),
                now=sheet.sisu,
                most=sheet.max_sisu,
            )
        ]
        if sheet.max_armor:
            armor = bar(sheet.armor, sheet.max_armor)
            parts.append(words("gauge-armor", bar=armor, now=sheet.armor, most=sheet.max_armor))
        if sheet.hoyry:
            parts.append(words("gauge-hoyry", count=sheet.hoyry))
        return "\n".join(parts)

    def marks(self, character: Character) -> tuple[Text, ...]:
        sheet = character.sheet
        assert isinstance(sheet, Sheet)
        marks = {
            "mark-mercy": not sheet.sisu and not character.foe,
            "mark-tricked": is_tricked(sheet),
            "mark-helped": sheet.helper is not None,
            "mark-defeated": sheet.defeated,
        }
        return tuple(Text(key) for key, on in marks.items() if on)

    def sheet(self, ctx: RenderContext, sheet: Sheet) -> list[tuple[str, str]]:
        words = ctx.words
        weapons = (
            words("weapon-line", name=it.name, ability=it.ability or "–", damage=it.damage)
            for it in sheet.weapons
        )
        consumables = (
            words("talent-line-item", talent=describe_talent(it, words.language))
            for it in sheet.features
            if is_consumable(sheet, it)
        )
        fields = {
            "sheet-level": "" if sheet.level == 1 else str(sheet.level),
            "astraterra-abilities": words.of(tuple(with_dice(sheet.abilities).values())),
            "sheet-skills": words.of(tuple(with_dice(sheet.skills).values())),
            "sheet-weapons": "\n".join(weapons),
            "sheet-talents": "\n".join(map(words.of, _talent_lines(sheet, words.language))),
            "sheet-consumables": "\n".join(consumables),
            "sheet-saved-rolls": "\n".join(words.of(_roll_text(it)) for it in sheet.rolls),
            "sheet-vastus": "" if sheet.vastus is None else str(sheet.vastus),
        }
        return [(words(key), text) for key, text in fields.items() if text]

    def roll_rows(self, ctx: RenderContext, character: Character, sheet: Sheet) -> list[Row]:
        abilities = [
            ctx.button(label, RollPool(character.id, token(name)))
            for name, label in with_dice(sheet.abilities).items()
        ] or [ctx.button(say("button-roll"), RollPool(character.id), "🎲")]
        if character.is_hero:
            twist = TwistFromSheet(character.id, ctx.table.pools["paine"])
            abilities.append(ctx.button(say("button-twist"), twist, "💨"))
        ways = ways_to_roll(character.id, sheet)
        return [abilities, *ctx.menu("pick-skill", ways, more=PickRoll(character.id))]

    def attacks(self, ctx: RenderContext, character: Character, sheet: Sheet) -> list[Button]:
        id_ = character.id
        talents = [
            ctx.button(
                it.name,
                Use(id_, token(it.name), guided=True),
                "🎒" if is_consumable(sheet, it) else "⭐",
            )
            for it in _talents_to_press(sheet)
        ]
        room = min(_MOST_WEAPON_BUTTONS, ROW - len(talents))
        if not 0 < len(sheet.weapons) <= min(room, _BUTTONS - len(sheet.abilities) - len(talents)):
            return [ctx.button(say("button-attack"), MakeAttack(id_), "⚔️", "primary"), *talents]
        orders = ((it.name, MakeAttack(id_, token(it.name))) for it in sheet.weapons)
        return [*(ctx.button(name, order, "⚔️", "primary") for name, order in orders), *talents]
