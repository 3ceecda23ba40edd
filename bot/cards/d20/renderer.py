"""The d20 game's part in the shared cards."""

from bot.cards.context import GameRenderer, RenderContext
from bot.cards.d20 import sheets
from bot.cards.message import Button, Row, bar, shortened
from bot.play.core.game import Topic
from bot.play.core.order import Order
from bot.play.d20 import pending_saves, rolling, upkeep
from bot.play.d20.casting import Cast
from bot.play.d20.edges import AddEdge
from bot.play.d20.rolling import Check, Save
from bot.play.rolls.attack import MakeAttack
from bot.play.rolls.roll_cards import Attempt, RollCard
from bot.store.records import Character
from rules.d20.rolls import Roll
from rules.d20.sheet import Sheet
from rules.d20.terms import ABILITIES, SKILLS
from rules.names import token
from rules.roll import Edge
from rules.text import Arg, Notation, Text, say

_MOST_WEAPON_BUTTONS = 3
_EDGES: dict[Edge, str] = {"etu": "🔼", "haitta": "🔽"}


def _sum(ctx: RenderContext, roll: Roll) -> str:
    """14 + KET 3 + pätevyys 2 = 19"""
    words, stored = ctx.words, roll.d20s.index(roll.natural)
    terms = [
        " ".join(
            f"**{face}**" if i == stored else f"~~{face}~~" for i, face in enumerate(roll.d20s)
        )
    ]
    named = [(words.of(part.name), part.amount) for part in roll.setup.parts]
    for extra in roll.extras:
        dice = words.of(Notation(extra.dice.lstrip("+-")))
        source = words.of(extra.name) + ("" if dice.isdecimal() else f" ({dice})")
        named.append((source, extra.total))
    terms += [f"{'−' if amount < 0 else '+'} {name} {abs(amount)}" for name, amount in named]
    return f"🎲 {' '.join(terms)}" + f" = **{words.of(roll.total)}**" * bool(named)


class D20Renderer(GameRenderer[Sheet]):
    steps = (-5, -1, 1, 5)
    edge_labels = Text("button-etu-d20"), Text("button-haitta-d20")

    def dice(self, ctx: RenderContext, attempt: Attempt, *, veiled: bool) -> list[str]:
        roll, words = attempt.roll, ctx.words
        assert isinstance(roll, Roll)
        lines, setup = [] if veiled else [_sum(ctx, roll)], roll.setup
        for edge, emoji in _EDGES.items():
            if reasons := setup.reasons(edge):
                lines.append(
                    f"{emoji} {words('d20-edge-why', edge=Text(f'd20-edge-{edge}'), why=reasons)}"
                )
        if setup.etu and setup.haitta:
            lines.append(words("d20-edges-cancel"))
        if setup.fails:
            lines.append(words("d20-fails", why=setup.fails))
        elif roll.verdict is not None and not veiled:
            lines.append(words("d20-natural", face=roll.natural))
        elif setup.critical:
            lines.append(words("d20-critical-why", why=setup.critical))
        return lines

    def roll_buttons(self, ctx: RenderContext, roll_card: RollCard) -> list[Button]:
        rolls = [it.roll for it in roll_card.attempts.values() if isinstance(it.roll, Roll)]
        return [
            ctx.button(say(f"button-add-{edge}"), AddEdge(ctx.stored.id, edge))
            for edge in _EDGES
            if not roll_card.sealed and any(not roll.setup.reasons(edge) for roll in rolls)
        ]

    def gauge(self, ctx: RenderContext, sheet: Sheet) -> str:
        now, most = sheet.health
        return ctx.words("gauge-hp", bar=bar(now, most), now=now, most=most, temp=sheet.temp_hp)

    def marks(self, character: Character) -> tuple[Text, ...]:
        sheet = character.sheet
        assert isinstance(sheet, Sheet)
        if sheet.concentration:
            return (say("d20-mark-concentrating", spell=sheet.concentration),)
        if character.foe or not sheet.down:
            return ()
        if sheet.dying:
            return (
                say(
                    "d20-mark-dying", successes=sheet.death_successes, failures=sheet.death_failures
                ),
            )
        return (Text("d20-mark-dead" if sheet.dead else "d20-mark-stable"),)

    def sheet(self, ctx: RenderContext, sheet: Sheet) -> list[tuple[str, str]]:
        return sheets.fields(ctx.words, sheet)

    def roll_rows(self, ctx: RenderContext, character: Character, sheet: Sheet) -> list[Row]:
        def option(topic: Topic, order: Order) -> tuple[Arg, Order]:
            bonus = sheets.signed(rolling.setup(sheet, topic, None).bonus)
            return say("d20-with-bonus", name=rolling.topic_text(topic), bonus=bonus), order

        id_ = character.id
        skills = sorted(SKILLS, key=lambda skill: ctx.words(f"skill-{skill}"))
        checks = [option(Topic(skill=skill), Check(id_, skill)) for skill in skills]
        checks += [option(Topic(ability), Check(id_, ability)) for ability in ABILITIES]
        saves = [option(Topic(ability, save=True), Save(id_, ability)) for ability in ABILITIES]
        return [*ctx.menu("pick-check", checks), *ctx.menu("pick-save", saves)]

    def attacks(self, ctx: RenderContext, character: Character, sheet: Sheet) -> list[Button]:
        orders: list[tuple[Arg, Order]] = [(say("button-attack"), MakeAttack(character.id))]
        if 0 < len(sheet.attacks) <= _MOST_WEAPON_BUTTONS:
            orders = [(it.name, MakeAttack(character.id, token(it.name))) for it in sheet.attacks]
        buttons = [ctx.button(label, order, "⚔️", "primary") for label, order in orders]
        if sheet.spells:
            buttons.append(
                ctx.button(say("button-cast"), Cast(character.id, guided=True), "✨", "primary")
            )
        return buttons

    def sheet_menu(self, character: Character, sheet: Sheet) -> list[tuple[Arg, Order]]:
        id_ = character.id
        sheet_menu: list[tuple[Arg, Order]] = []
        if not character.foe:
            if sheet.dying:
                sheet_menu.append((say("chore-stabilise"), pending_saves.Stabilise(id_)))
            sheet_menu.append((say("chore-hit-dice"), upkeep.SpendHitDice(id_)))
        if sheet.counters:
            sheet_menu.append((say("chore-spend"), upkeep.Count(id_)))
            sheet_menu.append((say("chore-regain"), upkeep.Count(id_, change=1)))
        if sheet.concentration:
            sheet_menu.append((say("chore-unfocus"), pending_saves.EndConcentration(id_)))
        return sheet_menu + [
            (say(f"chore-{kind}"), upkeep.PickProficiencies(id_, kind))
            for kind in upkeep.PROFICIENCIES
        ]

    def next_steps(self, ctx: RenderContext, character: Character, sheet: Sheet) -> list[Button]:
        name = shortened(character.name, 16)
        if sheet.dying and not character.foe:
            order = pending_saves.DeathSave.due(character.id, sheet)
            return [ctx.button(say("button-death-save", name=name), order, "💀", "danger")]
        if sheet.concentration_saves:
            label = say("button-concentration", name=name)
            return [
                ctx.button(label, pending_saves.ConcentrationSave(character.id), "🧠", "primary")
            ]
        return []
