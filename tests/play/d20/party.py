"""Sheets and steps that the d20 tests share. Lumi and Torvi are in tests/room.py."""

BANDIT = "KET 12 OP 20 PL 12\nhyökkäys Sapeli +3 1n6+1 viilto"
SADE = """ÄLY 16 SIT 12 taso 5 OP 24 PL 12
loitsuvaraukset 2/1/1
laskuri Sankaripisteet 2 lyhyt lepo
loitsu Tulinuoli taikakonsti hyökkäys 1n10 tuli
loitsu Polte piiri 1 hyökkäys 2n6 tuli
loitsu Lieska piiri 1 pelastusheitto KET puolittaa 3n6 tuli +1n6/piiri
loitsu Pyhä liekki taikakonsti KET kumoaa 1n8 hohka
loitsu Hoiva piiri 1 parantaa 1n8+3 +1n8/piiri
loitsu Ammus piiri 1 osuu aina 1n4+1 energia
loitsu Kahle piiri 2 VII kumoaa keskittyminen
loitsu Usva piiri 1 keskittyminen"""

# Spell DC 14, spell attack +6.
PRIEST = """WIS 16 level 5 HP 38 AC 12
spell slots 4/3/2
spell Siunaus: level 1, 3 targets +1/level, concentration, 10 min, +1d4 to attacks and saves
spell Pysäytys: level 2, 1 target, concentration, 1 min, WIS save or paralyzed, save ends
spell Noidannuoli: level 1, 3 darts +1/level: 1d4+1 force
spell Korventava säde: level 2, 3 rays +1/level: attack 2d6 fire
spell Haavojen parannus: level 1, 1 target, heals 1d8+mod +1d8/level
spell Kilpi: level 1, self, when hit, +5 AC until the start of your next turn
spell Uskon kilpi: level 1, 1 target, concentration, 10 min, +2 AC
cantrip Opastus: 1 target, concentration, 1 min, +1d4 checks optional, once
spell Suojelushenget: level 3, concentration, 10 min, save WIS 3d8 radiant +1d8/level, \
again: save WIS 3d8 radiant +1d8/level"""


async def seat_sade(room):
    """Liisa's wizard: spell DC 14, spell attack +6."""
    assert not (await room.liisa.do("character new", name="Säde", stats=SADE)).private


async def add_foe(room, name="Rosvo", stats=BANDIT, initiative=12, **options):
    return await room.gm.do("fight add", name=name, stats=stats, initiative=initiative, **options)


async def hp(room, name):
    return (await room.sheet(name))["hp"]


async def focus(room):
    """Säde, concentrating on Usva."""
    await seat_sade(room)
    assert "casts Usva" in await room.liisa.do("cast", spell="Usva")


async def effects(room, name):
    return [effect["name"] for effect in (await room.sheet(name))["effects"]]


async def left(room, name, counter):
    """Of a counter. Slots are named by their level."""
    return next(it["left"] for it in (await room.sheet(name))["counters"] if it["name"] == counter)


async def take_turn(room, name, **options):
    return await room.gm.do("fight set", name=name, turn=True, **options)
