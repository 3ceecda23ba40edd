"""Draws the d20 game's parts of the cards that both games share."""

from collections.abc import Iterator

from bot.engine.game import Topic
from bot.engine.order import Order
from bot.games.d20.builder.overdue import MakeChoice, overdue
from bot.games.d20.cards import sheets
from bot.games.d20.cards.roll_offers import offer_buttons, tap_buttons
from bot.games.d20.lookup import bare_spells
from bot.games.d20.play import (
    action_labels,
    effects,
    event_lines,
    holds,
    pending_saves,
    resources,
    rolling,
    shapes,
    sheet_menus,
)
from bot.games.d20.play.action_card import ActionCard, every_attempt
from bot.games.d20.play.corrections import AddEdge
from bot.games.d20.play.first_aid import FirstAid, FirstAidCard
from bot.games.d20.play.pending_saves import PendingSaveCard
from bot.games.d20.play.rolling import Check, Save
from bot.games.d20.play.spellbook import SwapSpell, picks_spells
from bot.games.d20.play.using import Cast
from bot.store.records import Character
from bot.table.cards.context import GameRenderer, RenderContext, draw, next_steps
from bot.table.cards.images import dice as pictures
from bot.table.cards.message import ROW, Button, Message, Row, bar, shortened
from bot.table.characters.conditions import Afflict
from bot.table.fights.cards.fight_buttons import turn_ending
from bot.table.rolls.attack import MakeAttack
from bot.table.rolls.cards.single_rolls import single
from bot.table.rolls.roll_cards import Attempt, RollCard
from bot.table.rolls.using import Use
from rules.d20 import expiry, moves, repertoire
from rules.d20.conditions import can_act
from rules.d20.rolls import Roll
from rules.d20.sheet import Sheet
from rules.d20.terms import ABILITIES, SKILLS
from rules.names import token
from rules.roll import Edge
from rules.text import Arg, Notation, Text, say

_MOST_WEAPON_BUTTONS = 3
_EDGES: dict[Edge, str] = {"etu": "🔼", "haitta": "🔽"}


def _sum(ctx: RenderContext, roll: Roll) -> str:
    """Write a roll as a sum, such as `14 + KET 3 + pätevyys 2 = 19`."""
    words, terms = ctx.words, [pictures.d20s(roll.d20s, roll.d20s.index(roll.natural))]
    named = [(words.of(part.name), part.amount) for part in roll.setup.parts]
    for extra in roll.extras:
        dice = words.of(Notation(extra.dice.lstrip("+-")))
        source = words.of(extra.name) + ("" if dice.isdecimal() else f" ({dice})")
        named.append((source, extra.total))
    named += [(words.of(part.name), part.amount) for part in roll.raised]
    terms += [f"{'−' if amount < 0 else '+'} {name} {abs(amount)}" for name, amount in named]
    return " ".join(terms) + f" = **{words.of(roll.total)}**" * bool(named)


def _stand_up(ctx: RenderContext, who: int, sheet: Sheet) -> list[Button]:
    rise = ctx.button(say("moves-button-stand"), Afflict(who, "prone", rounds=0), "⬆️", "success")
    return [rise] * moves.can_stand_up(sheet)


class D20Renderer(GameRenderer[Sheet]):
    """Draws the d20 game's dice, sheets and buttons."""

    steps = (-5, -1, 1, 5)
    edge_labels = Text("button-etu-d20"), Text("button-haitta-d20")

    def dice(self, ctx: RenderContext, attempt: Attempt, *, veiled: bool) -> list[str]:
        roll, words = attempt.roll, ctx.words
        assert isinstance(roll, Roll)
        lines, setup = [] if veiled else [_sum(ctx, roll)], roll.setup
        for edge, mark in _EDGES.items():
            if reasons := setup.reasons(edge, veiled=veiled):
                lines.append(
                    f"{mark} {words('d20-edge-why', edge=Text(f'd20-edge-{edge}'), why=reasons)}"
                )
        for twist, line in roll.twist_lines():
            if not (veiled and twist.innate):
                lines.append(f"✨ {words.of(line)}")
        if not veiled:
            lines += (words("d20-retaken", name=it.name, face=it.face) for it in roll.retakes)
        if setup.cancelled:
            lines.append(words("d20-edges-cancel"))
        if setup.fails and not roll.verdict:
            lines.append(words("d20-fails", why=setup.fails))
        elif roll.verdict is not None and setup.kind == "attack" and not veiled:
            lines.append(words("d20-natural", face=roll.natural))
        elif setup.critical and not setup.twist("no-critical"):
            lines.append(words("d20-critical-why", why=setup.critical))
        return lines

    def roll_buttons(self, ctx: RenderContext, roll_card: RollCard) -> list[Button]:
        if isinstance(roll_card, PendingSaveCard) and roll_card.sealed:
            roller = ctx.scene.character(roll_card.attempts[0].who.character)
            if not roll_card.is_latest(roller):
                return []
            return [
                *tap_buttons(ctx, roll_card, 0, roll_card.roll),
                *offer_buttons(ctx, roll_card),
            ][:ROW]
        if roll_card.sealed:
            return []
        attempts = every_attempt(roll_card).items()
        rolls = {slot: it.roll for slot, it in attempts if isinstance(it.roll, Roll)}
        buttons = [
            it for slot, roll in rolls.items() for it in tap_buttons(ctx, roll_card, slot, roll)
        ]
        buttons += offer_buttons(ctx, roll_card)
        if isinstance(roll_card, ActionCard) and roll_card.lone_attack:
            ruled = roll_card.attempts[0].verdict is not None or roll_card.against_changed
            if ruled or roll_card.events[0].applied:
                del rolls[0]
        return buttons[:ROW] + [
            ctx.button(say(f"button-add-{edge}"), AddEdge(ctx.stored.id, edge))
            for edge in _EDGES
            if any(not roll.setup.reasons(edge) for roll in rolls.values())
        ]

    def gauge(self, ctx: RenderContext, sheet: Sheet) -> str:
        now, most = sheet.health
        return ctx.words("gauge-hp", bar=bar(now, most), now=now, most=most, temp=sheet.temp_hp)

    def marks(self, character: Character) -> tuple[Text, ...]:
        sheet = character.sheet
        assert isinstance(sheet, Sheet)
        effects = (
            event_lines.effect_text(it)
            for it in sheet.lasting
            if (it.slot is None or not it.ends.concentration)
            and not sheet.from_trait(it)
            and not (character.seat and it.holds == "summons")  # a pack would fill the board
        )
        named = (it if isinstance(it, Text) else say("d20-name", name=it) for it in effects)
        shape, effect = [], sheet.form_effect
        if (
            sheet.form
            and effect
            and sheet.form.name != effect.name
            and not sheet.from_trait(effect)
        ):
            waiting = 0 if character.foe else sheet.own_hp
            shape = [say("shapes-mark", form=sheet.form.name, own=waiting)]
        return (*shape, *named, *self._state(character, sheet))

    def _state(self, character: Character, sheet: Sheet) -> tuple[Text, ...]:
        if sheet.concentration:
            key = "d20-mark-save-owed" if sheet.concentration_saves else "d20-mark-concentrating"
            return (say(key, spell=sheet.concentration),)
        if not character.role.dies or not sheet.down:
            return ()
        if sheet.dying:
            return (
                say(
                    "d20-mark-dying", successes=sheet.death_successes, failures=sheet.death_failures
                ),
            )
        return (Text("d20-mark-dead" if sheet.dead else "d20-mark-stable"),)

    def sheet(self, ctx: RenderContext, sheet: Sheet) -> list[tuple[str, str]]:
        return sheets.fields(ctx.words, sheet.body)

    def roll_rows(self, ctx: RenderContext, character: Character, sheet: Sheet) -> list[Row]:
        def option(topic: Topic, order: Order) -> tuple[Arg, Order]:
            bonus = sheets.signed(rolling.setup(sheet, topic, None).fixed)
            return say("d20-with-bonus", name=rolling.topic_text(topic), bonus=bonus), order

        id_ = character.id
        skills = sorted(SKILLS, key=lambda skill: ctx.words(f"skill-{skill}"))
        checks = [option(Topic(skill=skill), Check(id_, skill)) for skill in skills]
        checks += [option(Topic(ability), Check(id_, ability)) for ability in ABILITIES]
        saves = [option(Topic(ability, save=True), Save(id_, ability)) for ability in ABILITIES]
        actions = [*repertoire.features(sheet), *repertoire.spells(sheet)]
        uses = [
            (action_labels.label(sheet, it), Use(id_, token(it.name), guided=True))
            for it in actions
        ]
        every = Use(id_, guided=True)
        first, *rest = self._moves(ctx, character, sheet)
        second = ctx.menu("d20-pick-action-or-save", [*saves, first, *uses, *rest], every)
        return [*ctx.menu("pick-check", checks), *second]

    def _moves(
        self, ctx: RenderContext, character: Character, sheet: Sheet
    ) -> Iterator[tuple[Arg, Order]]:
        """Yield the everyday moves that have no other place on a sheet. Dodge is the first."""
        for key, action in moves.of(sheet, ctx.words.language).items():
            if key not in (moves.HELP, moves.ESCAPE):
                yield action.name, Use(character.id, token(action.name), guided=True)
        for it in holds.held_by(character.id, filter(ctx.viewer.sees, ctx.scene.characters)):
            yield say("moves-let-go", name=it.name), holds.LetGo(character.id, it.id)

    def on_turn(self, ctx: RenderContext, character: Character, sheet: Sheet) -> list[Button]:
        if not can_act(sheet):
            return _stand_up(ctx, character.id, sheet)
        barred = any(it.no_attacks for it in sheet.in_force)
        return [] if sheet.down else self.attacks(ctx, character, sheet, armed=not barred)

    def attacks(
        self, ctx: RenderContext, character: Character, sheet: Sheet, *, armed: bool = True
    ) -> list[Button]:
        id_, features = character.id, repertoire.features(sheet)
        attacks = repertoire.free_attacks(sheet)
        needed = any(it.sheet.dying for it in ctx.scene.heroes)
        helps = needed and character.is_hero and not sheet.down
        aid = [ctx.button(say("d20-aid"), FirstAid(helper=id_), "🩹", "success")] * helps
        if (shape := sheet.form_effect) and shape.source == id_:
            aid.append(ctx.button(say("shapes-button-revert"), shapes.Revert(id_), "🧍"))
        first = _stand_up(ctx, id_, sheet)
        room = ROW - len(self.next_steps(ctx, character, sheet)) - len(aid) - len(first)
        buttons = []
        goes_on = (repertoire.continued(sheet, it) for it in sheet.body.actions)
        casts = not sheet.form or sheet.form.casts or any(goes_on)
        if casts and (repertoire.spells(sheet) or picks_spells(character)):
            buttons.append(ctx.button(say("button-cast"), Cast(id_, guided=True), "✨", "primary"))
        own = [it for it in features if it.when == "turn"]
        own.sort(key=lambda it: not it.multiattack)
        weapons: list[tuple[Arg, Order]] = [(say("button-attack"), MakeAttack(id_))]
        if 0 < len(attacks) <= min(_MOST_WEAPON_BUTTONS, room - len(buttons) - bool(own)):
            weapons = [(it.name, MakeAttack(id_, token(it.name))) for it in attacks]
        room -= len(buttons) + len(weapons)
        uses: list[tuple[Arg, Order]] = [
            (it.name, Use(id_, token(it.name), guided=True)) for it in own
        ]
        if len(uses) > room:
            uses[max(0, room - 1) :] = [(say("d20-button-use"), Use(id_, guided=True))]
        return [
            *first,
            *(ctx.button(label, order, "⚔️", "primary") for label, order in weapons if armed),
            *buttons,
            *(ctx.button(label, order, "⚡", "primary") for label, order in uses),
            *aid,
        ]

    def gm_menu(self) -> list[tuple[str, Arg, Order]]:
        return [("🌟", say("d20-button-hero-point"), resources.AwardHeroPoint())]

    def entry_menu(self, ctx: RenderContext, entry: Character) -> list[tuple[Arg, Order]]:
        opens = entry.id not in ctx.table.forms
        return [
            (say("shapes-open" if opens else "shapes-close"), shapes.OpenEntry(entry.id, opens))
        ]

    def sheet_menu(self, character: Character, sheet: Sheet) -> list[tuple[Arg, Order]]:
        id_ = character.id
        entries: list[tuple[Arg, Order]] = []
        if character.role.dies:
            if sheet.dying:
                save = pending_saves.DeathSave.due(id_, sheet)
                entries.append((say("d20-chore-death-save"), save))
                entries.append((say("chore-stabilise"), pending_saves.Stabilise(id_)))
            entries.append((say("chore-hit-dice"), resources.SpendHitDice(id_)))
        if character.is_hero and overdue(sheet):
            entries.append((say("button-choices"), MakeChoice(id_)))
        if picks_spells(character):
            entries.append((say("spells-chore"), SwapSpell(id_)))
        if sheet.counters:
            entries.append((say("chore-spend"), resources.Count(id_)))
            entries.append((say("chore-regain"), resources.Count(id_, change=1)))
        if sheet.concentration:
            entries.append((say("chore-unfocus"), pending_saves.EndConcentration(id_)))
        if sheet.attacks:
            entries.append((say("d20-chore-magical"), sheet_menus.PickMagicWeapons(id_)))
        entries += [(it.label, it.order) for it in bare_spells.offers(character)]
        return entries + [
            (say(f"chore-{kind}"), sheet_menus.PickProficiencies(id_, kind))
            for kind in sheet_menus.PROFICIENCIES
        ]

    def next_steps(self, ctx: RenderContext, character: Character, sheet: Sheet) -> list[Button]:
        name = shortened(character.name, 16)
        if sheet.dying and character.role.dies:
            aid = ctx.button(
                say("d20-button-aid", name=name), FirstAid(character.id), "🩹", "success"
            )
            # A hero's own player can't help them, so their save and their private cards lack it.
            own = isinstance(ctx.stored.card, pending_saves.PendingSaveCard)
            buttons = [aid] * (not own and (ctx.user is None or ctx.viewer.gm))
            if not sheet.death_saved:
                order = pending_saves.DeathSave.due(character.id, sheet)
                buttons.insert(
                    0, ctx.button(say("button-death-save", name=name), order, "💀", "danger")
                )
            elif not character.seat:
                label = say("d20-button-round", gm=ctx.gm)
                buttons.append(ctx.button(label, pending_saves.PassRound(), "⏳"))
            return buttons
        buttons = []
        if sheet.concentration_saves:
            label = say("button-concentration", name=name)
            save = pending_saves.ConcentrationSave(character.id)
            buttons.append(ctx.button(label, save, "🧠", "primary"))
        if not (character.seat or sheet.down) and expiry.saves_each_turn(sheet):
            label = say("d20-button-save-again", name=name)
            buttons.append(ctx.button(label, effects.SaveAgain(character.id), "🛡️", "primary"))
        if moves.holds_on(sheet) and can_act(sheet):
            label = say("moves-button-escape", name=name)
            buttons.append(ctx.button(label, holds.Escape(character.id), "🕸️", "primary"))
        return buttons


@draw.register
def _owed(card: PendingSaveCard, ctx: RenderContext) -> Message:
    who = card.attempts[0].who
    message = single(card, ctx, offers_next=card.sealed)
    retake = [] if card.sealed else next_steps(ctx, [who.character])
    message.rows.insert(0, retake + turn_ending(ctx, who.character))
    return message


@draw.register
def _first_aid(card: FirstAidCard, ctx: RenderContext) -> Message:
    message = single(card, ctx, offers_next=False)
    helper = card.attempts[0].who.character
    message.rows.insert(0, next_steps(ctx, [card.patient]) + turn_ending(ctx, helper))
    return message
