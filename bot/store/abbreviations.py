"""One letter in place of each common phrase of the JSON of cards and log entries.

That JSON is ASCII, so any other letter is an abbreviation. Unlike in compressed rows, ids and
names stay as they are, for a query to find. The lists are a released format: only append to them.
"""

import re

_TAGS = """
    action astraterra.pool astraterra.sheet attempt card.action card.board card.deed
    card.request card.single card.strike change character d20.action d20.applied d20.attack
    d20.change d20.cost d20.counter d20.damage d20.draw d20.effect d20.event d20.extra
    d20.landed d20.modifier d20.part d20.roll d20.rolled d20.setup d20.sheet d20.step.attack
    d20.step.heal d20.step.hurt d20.step.repeat d20.step.save d20.vitals effect.ending entry
    kept notation pool score seat topic turns who
""".split()  # noqa: SIM905
_FIELDS = """
    abilities ability about action actions actor after again against against_hidden amount
    applied arrival at attacks attempts before bonus branch by card changes character chosen
    concentration concentration_saves conditions cost counters d20s damage death_failures
    death_successes defense detail dice difference draws effects ends entity events extras faces
    failure fight foe game heroes hp id initiative kind label landed left level lines main max
    max_hp modifiers name natural new_turn nonmagical notes order owner parts past path per_slot
    ranged replay replays roll rolled rolls round rounds save saves scores seat serial setup
    sheet sides sisu size skills slot source steps success target targets temp_hp to told topic
    total turn_of type undoable user veiled version victim who written
""".split()  # noqa: SIM905
_JOINTS = ('{"@":"text","key":', ',"args":{"@dict":[[', '{"@dict":[[', "]]}}")

# Each list has its own run of the letters that take two bytes in UTF-8.
LETTERS = {
    **{joint: chr(code) for code, joint in enumerate(_JOINTS, 0xC0)},
    **{f'{{"@":"{tag}"': chr(code) for code, tag in enumerate(_TAGS, 0x100)},
    **{f',"{field}":': chr(code) for code, field in enumerate(_FIELDS, 0x400)},
}
_PHRASES = {code: code for code in range(128)} | {ord(it): long for long, it in LETTERS.items()}
_PHRASE = re.compile("(" + "|".join(map(re.escape, _JOINTS)) + r'|\{"@":"[\w.]+"|,"\w+":)')


def abbreviated(written: str) -> str:
    parts = _PHRASE.split(written)
    return "".join(map(LETTERS.get, parts, parts))


def expanded(written: str) -> str:
    """The JSON in full, whether or not it was abbreviated."""
    return written if written.isascii() else written.translate(_PHRASES)
