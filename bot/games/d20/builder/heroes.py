"""Implements `HeroRules` for the d20 game's `Game` to inherit."""

import re

from msgspec.structs import replace

from bot.engine.context import ActionContext
from bot.engine.order import ButtonSpec, Order
from bot.games.d20.builder.draft import BuildD20
from bot.games.d20.builder.levels import GainD20Level, catching_up
from bot.games.d20.homebrew import D20Homebrew
from bot.games.d20.items import D20Items
from bot.games.d20.play.resources import AwardHeroPoint, Count
from bot.games.d20.sheets import words
from bot.store.records import Character
from bot.table.characters.hero_rules import HeroRules
from rules.d20 import catalogue, hero_points, setups
from rules.d20.catalogue.levels import experience_for
from rules.d20.challenge import experience_for_challenge
from rules.d20.conditions import helplessness
from rules.d20.formulas import save_dc
from rules.d20.sheet import Attack, Sheet
from rules.text import Text, say


class D20Heroes(HeroRules):
    """Creates d20 heroes and raises their levels."""

    homebrew = D20Homebrew()
    items = D20Items()
    makes_change = True

    def builder(self, name: str) -> Order:
        return BuildD20(name)

    def level_of(self, sheet: Sheet) -> int:
        return sheet.level

    def level_up(self, character: int, level: int) -> Order:
        return GainD20Level(character, level)

    def level_due(self, sheet: Sheet) -> bool:
        return catalogue.level_for(sheet.xp) > sheet.level

    def with_level_experience(self, sheet: Sheet) -> Sheet:
        return replace(sheet, xp=max(sheet.xp, experience_for(sheet.level)))

    def with_next_level_due(self, sheet: Sheet) -> Sheet | None:
        level = max(sheet.level, catalogue.level_for(sheet.xp)) + 1
        risen = replace(sheet, xp=max(sheet.xp, experience_for(level)))
        return risen if sheet.level < catalogue.MAX_LEVEL else None

    def worth(self, foe: Sheet) -> int:
        return experience_for_challenge(foe.challenge) or foe.xp

    def settle_experience(self, ctx: ActionContext) -> None:
        """Give a hero who is new, or whose level has changed, that level's experience."""
        for hero in (it for it in ctx.characters.changed() if it.is_hero):
            before, sheet = ctx.characters.before(hero.id), hero.sheet
            assert isinstance(sheet, Sheet)
            was = before.sheet.level if before and isinstance(before.sheet, Sheet) else 0
            if was == sheet.level or ctx.log.is_undo:
                continue
            if was > sheet.level and sheet.xp == experience_for(was):
                sheet = replace(sheet, xp=0)  # it all came with the level that is taken back
            ctx.characters.save_sheet(hero, self.with_level_experience(sheet))

    def catching_up(self, ctx: ActionContext, hero: Character) -> tuple[ButtonSpec, ...]:
        return catching_up(ctx, hero)

    def class_and_level(self, sheet: Sheet, language: str) -> Text | None:
        name = " + ".join(catalogue.CLASSES[key].name(language) for key in sheet.class_levels)
        return say("d20-calling", name=name, level=sheet.level) if name else None

    def facts(self, sheet: Sheet, language: str) -> list[str]:
        """List the sheet's facts, with those derived from the catalogue, so their changes show."""
        worn = (catalogue.ARMOR.get(key) for key in (sheet.armor, catalogue.SHIELD * sheet.shield))
        classes = map(catalogue.CLASSES.get, sheet.class_levels)
        named = [entry.name(language) for entry in (*classes, *worn) if entry]
        paths = ((catalogue.SUBCLASSES.get(key), key) for key in sheet.subclasses)
        named += (entry.name(language) if entry else name for entry, name in paths)
        own = catalogue.without_derived(sheet).counters
        given = [it for it in sheet.counters if not it.slot and it not in own]
        uses = {it.name: f"{it.name} {it.max}×" for it in given}
        keyed = [it.name for it in sheet.features if it.key]
        keyed += (it.name for it in sheet.actions if it.key)
        named += ({name: name for name in keyed} | uses).values()
        # Each skill and save is a fact of its own, so that a new one is told alone.
        for field in ("skills", "expertise"):
            keys = (*sheet.expertise, *(sheet.skills if field == "skills" else ()))
            word = words.KEYWORDS.word(field, language)
            named += (f"{word} {words.SKILLS.word(it, language)}" for it in dict.fromkeys(keys))
        word = words.KEYWORDS.word("saves", language)
        named += (f"{word} {words.ABILITIES.word(it, language)}" for it in sheet.saves)
        reached = {it.name for it in sheet.features}
        printed = replace(
            sheet,
            character_class="",
            multiclass=(),
            subclasses=(),
            picks=(),
            saves=(),
            skills=(),
            expertise=(),
            own_features=tuple(it for it in sheet.own_features if it.name in reached),
            armor="",
            shield=False,
            attacks=tuple(_printed(sheet, attack) for attack in sheet.attacks),
            actions=tuple(action for action in sheet.actions if not action.key),
            counters=tuple(it for it in sheet.counters if it not in given),
            proficiency_bonus=sheet.proficiency,
            spell_dc=save_dc(sheet) if sheet.spell_ability else sheet.spell_dc,
            spell_attack=_spell_attack(sheet),
        )
        scores, *others = super().facts(printed, language)
        return [*re.findall(r"\S+ \d+", scores), *others, *named]

    def traits(self, sheet: Sheet) -> str:
        return sheet.traits

    def helplessness(self, sheet: Sheet) -> Text | None:
        return None if sheet.dead else helplessness(sheet)

    def counters(self, sheet: Sheet) -> dict[str, int]:
        return {counter.name: counter.left for counter in sheet.counters if not counter.slot}

    def is_awarded(self, name: str) -> bool:
        return hero_points.is_name(name)

    def award(self, heroes: tuple[int, ...], count: int) -> Order:
        return AwardHeroPoint(heroes, count)

    def count(self, character: Character, counter: str, change: int) -> Order:
        return Count(character.id, counter, change)


def _spell_attack(sheet: Sheet) -> int | None:
    if sheet.spell_attack is None and sheet.spell_ability:
        return sheet.proficiency + sheet.modifier(sheet.spell_ability)
    return sheet.spell_attack


def _printed(sheet: Sheet, attack: Attack) -> Attack:
    bonus = setups.attack(sheet, attack, None).bonus
    return replace(attack, weapon="", plus=0, ability=None, bonus=bonus)
