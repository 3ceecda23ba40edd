"""Reads the talents and items of an Astraterra table's own book, and puts them on sheets."""

import re
from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from bot.engine.homebrew import HomebrewRules, Line
from bot.games.astraterra.sheets.checks import checked
from bot.games.astraterra.sheets.talents import read_talent
from bot.sheets.cursor import quoted, unquoted
from bot.sheets.limits import excerpt
from bot.store.records import Homebrew
from rules.astraterra.sheet import PUBLIC_ABILITIES, Properties, Sheet, Weapon, same_ability
from rules.astraterra.talents import Talent
from rules.names import fold
from rules.text import Refusal, Text, say

# A book moves between tables, so it knows an ability or a skill by its look: one word, or several
# of which the first has a capital.
_NAMES = re.compile(r"[^\W\d]+"), re.compile(r"(?=\b([A-ZÅÄÖ][^\d,()]*))")
_WEAPON = re.compile(
    r"(?:weapon|ase)\b:? *(?:(?!damage|vahinko)(?P<ability>[^\W\d]+))?"
    r"(?:,? *(?:(?:damage|vahinko) *)?(?P<damage>\d{1,3})(?= *(?:,|$)))? *(?:, *|$)",
    re.IGNORECASE,
)
_CONSUMED = re.compile(
    r"(?:^|,) *(?:potion|consumable|single use|juoma|kertakäyttöinen)\.? *(?=,|$)", re.IGNORECASE
)


class AstraterraHomebrew(HomebrewRules[Sheet]):
    """Implements `HomebrewRules` for Astraterra."""

    kinds = ("talent", "item")

    def read(self, entry: Homebrew, lines: Sequence[Line], remarks: list[Text]) -> Homebrew:
        parts: list[Talent | str] = []
        weapon = None
        if entry.kind == "item" and (found := _WEAPON.match(lines[0][1])):
            weapon = Weapon(entry.name, found["ability"] or "", int(found["damage"] or 1))
            lines = [(entry.name, lines[0][1][found.end() :]), *lines[1:]]
        consumed = entry.kind == "item" and bool(_CONSUMED.search(lines[0][1]))
        for name, body in lines:
            known = [it.strip(" .") for shape in _NAMES for it in shape.findall(body)]
            doubts: list[Text] = []
            rules = _CONSUMED.sub("", body) if consumed else body
            talent = read_talent(f"{quoted(name)}: {rules}", known, doubts)
            if doubts:
                example = say(f"homebrew-example-astraterra-{entry.kind}")
                raise Refusal("sheet-not-understood", piece=excerpt(body), example=example)
            if isinstance(talent, Talent):
                # What is used up must wait for a button.
                waits = consumed and not talent.chosen
                parts.append(replace(talent, optional=True) if waits else talent)
                if entry.kind == "item" and talent.heals and not (talent.uses or consumed):
                    remarks.append(say("talent-item-endless"))
            elif body or entry.kind == "talent":
                parts.append(f"{name}: {body}" if body else name)
                remarks += [say("homebrew-only-words")] * bool(body and not consumed)
        if consumed and not any(isinstance(it, Talent) for it in parts):
            # Its words are the GM's to play, but it still needs a button that uses it up.
            text = unquoted(_CONSUMED.sub("", lines[0][1]).strip(" ,"))
            parts[0] = Talent(entry.name, optional=True, text=text)
        played = tuple(it for it in parts if isinstance(it, Talent))
        words = tuple(it for it in parts if isinstance(it, str))
        sheet = checked(Sheet(1, 1, name="", features=played, talents=words))
        if entry.kind == "item":
            own = Properties(weapon, sheet.features, sheet.talents, consumed)
            return replace(entry, parts=(own,))
        return replace(entry, parts=(*sheet.features, *sheet.talents))

    def doubts(self, entry: Homebrew, sheets: Sequence[Sheet]) -> Iterator[Text]:
        known = {name for it in sheets for name in (*it.abilities, *it.skills)}
        known.update(PUBLIC_ABILITIES)
        parts = entry.parts[0].talents if entry.kind == "item" else entry.parts
        talents = (it for it in parts if isinstance(it, Talent))
        for name in dict.fromkeys(it.only for talent in talents for it in talent.changes):
            if name and not any(same_ability(name, it) for it in known):
                yield say("homebrew-nobody-has", name=entry.name, piece=excerpt(name))

    def names_on(self, sheet: Sheet) -> Iterator[tuple[str, str]]:
        return (("talent", _name(it)) for it in _parts_on(sheet))

    def lacks(self, sheet: Sheet, entry: Homebrew) -> bool:
        had = {_name(it) for it in _parts_on(sheet) if not _is_bare(it) or it in entry.parts}
        return any(_name(it) not in had for it in entry.parts)

    def exchanged(self, sheet: Sheet, old: Homebrew | None, new: Homebrew | None) -> Sheet:
        coming = new.parts if new else ()
        going = set(map(_name, old.parts)) if old else set()
        wanted = set(map(_name, coming))
        kept = [
            it
            for it in _parts_on(sheet)
            if _name(it) not in going and not (_is_bare(it) and _name(it) in wanted)
        ]
        had = set(map(_name, kept))
        parts = [*kept, *(it for it in coming if _name(it) not in had)]
        sheet = sheet.with_features(it for it in parts if isinstance(it, Talent))
        return replace(sheet, talents=tuple(it for it in parts if isinstance(it, str)))


def keeping_talents(sheet: Sheet, names: Collection[str], *, named: bool) -> Sheet:
    """Return a sheet with only the talents that are `named`, or only those that are not."""
    folded = set(map(fold, names))
    words = tuple(it for it in sheet.talents if (_name(it) in folded) == named)
    played = (it for it in sheet.features if (_name(it) in folded) == named)
    return replace(sheet.with_features(played), talents=words)


def _parts_on(sheet: Sheet) -> tuple[Talent | str, ...]:
    return *sheet.features, *sheet.talents


def _name(talent: Talent | str) -> str:
    return fold(talent.partition(":")[0] if isinstance(talent, str) else talent.name)


def _is_bare(talent: Talent | str) -> bool:
    return isinstance(talent, str) and ":" not in talent
