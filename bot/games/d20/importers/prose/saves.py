"""Reads the save that an action or a hit calls for, and what failing it does."""

import re

from msgspec.structs import replace

from bot.games.d20.importers.prose.attacks import leading_damage
from bot.games.d20.importers.prose.conditions import CONDITION, NEXT_TURN, effects_in
from bot.games.d20.importers.prose.features import sentences
from bot.games.d20.sheets import words
from bot.sheets.vocabulary import pattern
from rules.d20.actions import Action, Drain, Hurt, Save, Step
from rules.values import Value

_ABILITY = (
    r"\b(?P<ability{}>strength|dexterity|constitution|intelligence|wisdom|charisma"
    r"|voima|ketteryy|sitkey|älykkyy|viisau|karisma"
    r"|(?:str|dex|con|int|wis|cha|voi|ket|sit|äly|vii|kar)\b)(?:kkuus|kkuuden|den|s|n)?"
)
_DC = r"\b(?:DC|VA) ?(?P<dc{}>\d\d?)\b(?::n)?"
_THROW = r"[- ]{0,2}(?:saving throws?|save\b|pelastus\w*+)"
_WORDINGS = (
    rf"{_DC} {_ABILITY}(?: or \w++)?(?:{_THROW}|-?heit\w++(?= tai\b)|(?= half| negates))",
    rf"{_ABILITY}{_THROW}[:,( ]{{1,3}}(?:against |with a )?{_DC}\)?",
    rf"\bpelastusheitto[:,( ]{{1,3}}{_DC},? {_ABILITY}",
    rf"\bpelastusheitto[:,( ]{{1,3}}{_ABILITY}[,( ]{{1,2}}{_DC}\)?",
)
_SAVE = pattern("|".join(it.replace("{}", str(n)) for n, it in enumerate(_WORDINGS)))
_FAILS = pattern(
    r"^(?:first )?failure:|^(?:hit|osuma):|on a fail|\bthat fails\b|^if [\w ]{1,20} fails\b"
    r"|epäonnistu"
)
_FAILS_BADLY = pattern(r"by \d+ or more|\d+ (?:pisteellä )?tai enem|or success|vähintään \d")
# What follows these is about a success, or holds only sometimes.
_ASIDE = pattern(
    r",? (?:or|and|taking) (?:only )?half\b| while one\b|\b(?:if|unless|jos|mikäli)\b"
    r"|(?<!täytyy )\bonnistu(?:essa|nee|minen)|\btai puolet"
)
_HALF = pattern(
    r"\bhalf (?:as much|damage|(?:of )?(?:the|that|this)\b[\w ]{0,20}damage|on a succ)|\bhalf\)"
    r"|\bpuolet (?:siitä|tästä|vahin|tuosta|onnist)|puolittaa|onnistu[^.]*puolet"
)
_ON_SUCCESS = pattern(r"if the saving throw is successful[^.]*+")
_DAMAGE = pattern(r"(?<![\w(+])(?:\d++ ?\(\d++[dn]\d|\d++[dn]\d|\d++ (?=[a-z]++ damage|piste))")
_RECURRING = pattern(r"(?:at the (?:start|end) of|for every|every|each|per|joka\w*|kunkin)\b")
_LATER = pattern(r"ongoing|at the (?:start|end) of|vuoron\w* (?:alu|lop)")
_SUBJECT = pattern(r"(?:^|[.,] )the ((?:[\w-]++ ){1,3}?)must\b[^.,]{0,30}$")
_CHOSEN = pattern(r"\bcan\b[^.]{0,12}successful $|\bnot\b[^.]*successful $")
_ONE_TARGET = pattern(
    r"\b(?:one|an?) (?:[\w-]++ ){0,2}(?:creature|humanoid|target)|yksi kohde|valitsee kohteekseen"
)
_MANY_TARGETS = pattern(r"\b(?:each|every|all|creatures|three|jokai\w+|kaik\w+)\b")
_DRAIN = pattern(
    r"hit point maximum (?:is )?(?:reduced|decreases) by an amount equal to the (\w+ )?damage"
    r"|osumapiste\w* ?(?:maksimi|enimmäismäärä)\w* (?:laskee|pienenee|vähenee) [^.]{0,30}?"
    r"\b(\w*?)vahingon verran"
)
_FEEDS = pattern(r"regains hit points equal to th(?:at|e)|(?:parantuu|palauttaa) saman verran")
_LONG_REST = pattern(r"long rest|pitk\w+ le[pv]o")
_FOR_A_DAY = pattern(r"\b24 (?:hours|tun)|vuorokau")
_IMMUNE = pattern(r"\bimmune to|\bimmuuni")
_SAVED = pattern(r"\bsucce|\bonnistu")
_ENDED = pattern(r"\bends\b|päätty|loppu[ui]|lakkaa")
_NEAR = 700
# A text with only these words, terms and numbers says no more than its steps do.
_USUAL = pattern(
    r"\b(?:a|an|and|as|at|be|becomes?|can|condition|creature|damage|dc|each|effect|end|ending"
    r"|failed|failure|falls?|for|half|has|hours?|if|is|it|its|itself|knocked|makes?|minutes?|much"
    r"|must|next|of|on|one|or|plus|repeats?|rounds?|save|saving|start|succeed|success|successful"
    r"|takes?|taking|target|the|throw|turns?|against|this|magic|escape"
    r"|ja|tai|on|se|hän|hänen|kohde|kohteen|täytyy|pitää|tulee|heittää|onnistua|kärsii|kärsiä|va"
    r"|pistettä|vain|puolet|siitä|vahingo\w+|puolittaa|(?:epä)?onnistu\w+|\w*pelastusheit\w+|ajan"
    r"|yhden|minuutin|tunnin|olento|\w+(?=-pelastusheit)|\d\w*)\b"
    rf"|{CONDITION.pattern}|{words.DAMAGE_TYPES.source}|{words.ABILITIES.source}|\W"
)
_SIZE = r"(?:a )?(?:\w+ or smaller ?)?(?:creature)?"
_ON_HIT = pattern(
    rf"(?:(?:and|ja) )?(?:if (?:the target|it) is {_SIZE}, )?(?:it|the target|the creature|kohde) "
    r"(?:is|has the|on|joutuu) (?:also |myös |knocked )?"
)
# The target's size, and whether the monster has a limb free, are the GM's to judge.
_JUDGED = rf" it is {_SIZE}\b(?:$|\.| and)| the [\w ]{{1,30}} isn['’]t already"
_OTHERWISE = pattern(rf"\b(?:if(?!{_JUDGED})|unless|jos|mikäli|ellei)\b")
_UNLESS_SAVED = pattern(
    r"\b(?:unless (?:it|the \w+) succeeds on an?|(?:jos|mikäli) (?:\w+ )?ei onnistu"
    r"|ellei (?:\w+ )?onnistu) $"
)


class StepsRead(Value):
    """Holds the steps read from a text. `whole` is true if the text says nothing more."""

    steps: tuple[Step, ...]
    whole: bool
    targets: int | None = None


def read_save(text: str, owner: str) -> StepsRead | None:
    """Read the first save in a text, unless `owner`, the creature itself, makes it."""
    found = _SAVE.search(text, 0, _NEAR)
    if not found:
        return None
    before = text[: found.start()]
    subject = _SUBJECT.search(before)
    if _CHOSEN.search(before) or (subject and _is_owner(subject[1], owner)):
        return None
    given = {key[:-1]: value for key, value in found.groupdict().items() if value}
    spelt = (given["ability"] + ending for ending in ("", "s", "kkuus"))
    ability = next(filter(None, map(words.ABILITIES.key_of, spelt)), None)
    if not ability:
        return None
    after = text[found.end() : found.end() + _NEAR]
    on_success = " ".join(_ON_SUCCESS.findall(after))
    if following := _SAVE.search(after):
        after = after[: following.start()]
    clauses, later = _failure(after)
    hurts = next(filter(None, map(_hurts, clauses)), ())
    lead = sentences(before)[-1]
    if unless := _UNLESS_SAVED.search(lead):
        clauses.insert(0, lead[: unless.start()])
    half = bool(hurts and _HALF.search(f"{after} {on_success}"))
    # Some books print the damage first: `takes 7 (2d6) fire damage (DC 12 Dex half)`.
    if not hurts and re.search(r"(?i)\bhalf\b", lead + sentences(after)[0]):
        hurts = _hurts(lead)
        half = bool(hurts)
    effects = next(filter(None, (effects_in(it, later, ability) for it in clauses)), ())
    # Unless the sentence of the save names it, a drain goes with the damage, of which half counts.
    drains = drains_in(after if hurts else " ".join(clauses), text)
    failure: tuple[Step, ...] = (*hurts, *effects, *drains)
    save = Save(ability, failure, drains if half else (), int(given["dc"]), half)
    save = _with_immunity(save, text)
    is_one = _ONE_TARGET.search(before + after[:40]) and not _MANY_TARGETS.search(before)
    has_trigger = re.match(r"(?i)if|when|jos|kun", before) or _DAMAGE.search(before)
    whole = bool(save.failure) and _says_nothing_more(text[found.end() :]) and not has_trigger
    return StepsRead((save,), whole, 1 if is_one else None)


def _with_immunity(save: Save, text: str) -> Save:
    """Return a save with the day's immunity that a text gives for succeeding, if it does."""
    for sentence in sentences(text) if _FOR_A_DAY.search(text) else ():
        if all(it.search(sentence) for it in (_FOR_A_DAY, _IMMUNE, _SAVED)):
            return replace(save, immunity="ended" if _ENDED.search(sentence) else "saved")
    return save


def with_noted_immunity(action: Action) -> Action:
    """Return an action with the immunity that its note tells of, if its save lacks it."""
    match action.steps if "immu" in action.text and not action.key else ():
        case (Save(immunity=None) as save,):
            return replace(action, steps=(_with_immunity(save, action.text),))
    return action


def read_rider(text: str, owner: str) -> StepsRead:
    """Read what a hit does besides damage: a save, or a condition that allows no save."""
    first, *rest = sentences(text)
    steps: tuple[Step, ...] = ()
    clause = first[given.end() :] if (given := _ON_HIT.match(first)) else ""
    if not _SAVE.search(first):
        steps = drains_in(first, text)
    if CONDITION.match(clause) and not _OTHERWISE.search(clause):
        steps = effects_in(_SAVE.split(clause)[0], " ".join(rest))
    # Further on, a save is about something that happens later.
    opening = " ".join([first, *rest[:1]])
    if _SAVE.search(opening) and (called := read_save(text, owner)):
        is_read = all(isinstance(it, Save) and it.failure for it in called.steps)
        return StepsRead((*steps, *called.steps), is_read and _says_nothing_more(text))
    return StepsRead(steps, bool(steps) and _says_nothing_more(text))


def note(text: str, rider: StepsRead, owner: str) -> str:
    """Return what the GM is told of a hit, without an opening sentence that the bot plays whole."""
    first, *rest = sentences(text)
    alone = read_rider(first, owner)
    if rest and alone.whole and alone.steps == rider.steps:
        return " ".join(rest)
    text = re.sub(r"^(?:and|ja) ", "", text)
    return text[:1].upper() + text[1:]


def drains_in(clause: str, text: str) -> tuple[Drain, ...]:
    """Return the drain of the maximum that a clause gives. All of `text` tells how it lasts."""
    if not (found := _DRAIN.search(clause)):
        return ()
    kind = words.DAMAGE_TYPES.key_of((found[1] or found[2] or "").strip())
    return (Drain(kind, bool(_FEEDS.search(text)), not _LONG_REST.search(text)),)


def _says_nothing_more(text: str) -> bool:
    """Return whether a text has only the words of a plain save or condition."""
    return not _USUAL.sub("", NEXT_TURN.sub("", text))


def _is_owner(subject: str, owner: str) -> bool:
    last = subject.split()[-1].casefold()
    return last not in ("target", "creature") and last in re.findall(r"[\w-]+", owner.casefold())


def _failure(after: str) -> tuple[list[str], str]:
    """Return the clauses about a failed save, and all the sentences after the save's own."""
    own, *others = sentences(after)
    # Without `or`, the save's own sentence may tell whom it concerns: `each poisoned creature`.
    result = re.search(
        r"(?i)\b(?:or|tai|kärsi\w+|taking|falling|becoming|osuma|hit|epäonnistu\w+)\b.*", own
    )
    clauses = [result[0]] if result else [own] if own.startswith(" is ") else []
    for sentence in others[:3]:
        if _FAILS.search(sentence) and not _FAILS_BADLY.search(sentence):
            clauses.append(re.sub(r"(?i)^(?:if|jos|mikäli) ", "", sentence))
        elif clauses and re.search(r"\bis also\b", sentence) and (also := _ON_HIT.match(sentence)):
            clauses.append(sentence[also.end() :])
        elif re.search("(?i)repeat|uude", sentence):
            break
    return [_ASIDE.split(clause)[0] for clause in clauses], " ".join(others)


def _hurts(clause: str) -> tuple[Hurt, ...]:
    found = _DAMAGE.search(clause)
    if not found or _LATER.search(clause, 0, found.start()):
        return ()
    parts, rest = leading_damage(clause[found.start() :])
    if _RECURRING.match(rest):
        return ()
    return tuple(Hurt(part.dice, part.type) for part in parts if part.type)
