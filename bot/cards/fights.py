"""The fight's board. It is public, so a foe shows only as a word."""

from collections.abc import Iterator
from typing import Any

from bot.cards.abridge import within
from bot.cards.context import RenderContext, draw
from bot.cards.message import GREY, RED, Button, Message, Room, Row, fitting, shortened
from bot.play.core.visibility import EVERYONE
from bot.play.fights import groups
from bot.play.fights.acting import MarkActed, RollAllInitiative, RollInitiative
from bot.play.fights.foe_list import ShowFoes
from bot.play.fights.foes import AddToFight
from bot.play.fights.lifecycle import EndFight, Next
from bot.play.fights.readiness import has_acted, yet_to_act
from bot.play.fights.seating import Board, in_turn_order
from bot.play.rolls.attack import MakeAttack
from bot.store.records import Character
from rules.text import Mention, Text, say
from rules.turns import Fight


def end_turn(ctx: RenderContext, fight: Fight) -> Button:
    """The button that ends the present turn or round, and no later one."""
    assert ctx.scene.game
    label = "button-next-turn" if ctx.scene.game.has_initiative else "button-next-round"
    order = Next(fight.id, fight.serial)
    return ctx.button(say(label if fight.round else "button-begin"), order, "⏭️", "success")


def end_fight(ctx: RenderContext, fight: Fight) -> list[Button]:
    """The button that ends the fight, once every foe in sight is down."""
    foes = [it for it in EVERYONE.visible(ctx.scene.characters) if it.foe]
    won = foes and all(foe.sheet.down for foe in foes)
    return [ctx.button(say("button-fight-end"), EndFight(fight.id), "🏁")] if won else []


def turn_ending(ctx: RenderContext, actor: int | None) -> list[Button]:
    """The buttons for the card of what a character did, while it is still their turn."""
    fight = _fight_of_card(ctx)
    on_turn = fight and actor and actor in (fight.turn, *fight.along)
    return [end_turn(ctx, fight), *end_fight(ctx, fight)] if fight and on_turn else []


def way_on(ctx: RenderContext) -> list[Button]:
    """The next step on an attack's card where there are no turns, as the board is out of sight."""
    fight = _fight_of_card(ctx)
    if not fight:
        return []
    waiting = any(yet_to_act(it, fight) for it in EVERYONE.visible(ctx.scene.characters))
    attack = ctx.button(say("button-attack"), MakeAttack(fight=fight.id), "⚔️")
    return end_fight(ctx, fight) or [attack if waiting else end_turn(ctx, fight)]


def _fight_of_card(ctx: RenderContext) -> Fight | None:
    """The fight that is on, if the card was posted during it. Ids rise with time."""
    fight = ctx.table.fight if ctx.scene.table else None
    return fight if fight and fight.id < ctx.stored.id else None


@draw.register
def _board(card: Board, ctx: RenderContext) -> Message:
    fight, game, words = ctx.table.fight, ctx.scene.game, ctx.words
    assert game
    notes = "\n".join(within([words.of(note) for note in card.notes], 1000, words))
    if ctx.stored.undone:
        notes = words("undone-mark")
    if fight is None or fight.id != card.fight:
        over = notes if ctx.stored.undone else words("fight-is-over")
        return Message(over, colour=GREY, rows=[ctx.mine()])
    shown = EVERYONE.visible(in_turn_order(ctx.scene.characters))
    now = next((it for it in shown if it.id == fight.turn), None)
    lines = fitting(lambda room: (_line(ctx, fight, it, room) for it in shown), 3600)
    heading = list(_heading(ctx, fight, now))
    awaited: tuple[int, ...]
    if game.has_initiative:
        awaited = (now.owner,) if now and now.owner else ()
        rows = _turn_rows(ctx, fight, now, shown)
    else:
        awaited = _awaited_in_round(ctx, fight, shown) if card.new_turn else ()
        rows = _round_rows(ctx, fight)
        heading += [words("waiting-for", users=tuple(map(Mention, awaited)))] if awaited else []
    gm = [] if now and now.foe else [ctx.button(say("button-foes"), ShowFoes(fight=fight.id), "👹")]
    if not any(it.foe for it in shown) and not _on_hidden_turn(fight, now):
        gm = [ctx.button(say("button-add-foe"), AddToFight(fight=fight.id), "👹")]
    return Message(
        "\n".join(filter(None, [notes, *heading])),
        lines=[*(lines or [words("fight-empty")]), "", *ctx.renderer.pools(ctx)],
        colour=RED,
        rows=[*rows, [end_turn(ctx, fight), *gm, *end_fight(ctx, fight), *ctx.undo()]],
        pings=awaited if card.new_turn else (),
    )


def _awaited_in_round(ctx: RenderContext, fight: Fight, shown: list[Character]) -> tuple[int, ...]:
    """The players who have yet to act, and the GM too if it was not they who began the round."""
    waiting = [it for it in shown if yet_to_act(it, fight)]
    users = [it.owner for it in waiting if it.owner]
    if len(users) < len(waiting) and ctx.stored.user not in ctx.table.gms:
        users += ctx.table.gms
    return tuple(dict.fromkeys(users))


def _on_hidden_turn(fight: Fight, now: Character | None) -> bool:
    return fight.turn is not None and now is None


def _heading(ctx: RenderContext, fight: Fight, now: Character | None) -> Iterator[str]:
    assert ctx.scene.game
    words = ctx.words
    if not fight.round:
        yield words("board-initiative")
    elif now:
        owner = f" {words.of(Mention(now.owner))}" if now.owner else ""
        yield words("board-turn", round=fight.round, name=now.name) + owner
        yield from map(words.of, ctx.scene.game.fate(now))
    elif _on_hidden_turn(fight, now):
        yield words("board-turn", round=fight.round, name=ctx.gm)
    else:
        yield words("board-round", round=fight.round)


def _line(ctx: RenderContext, fight: Fight, character: Character, room: Room) -> str:
    game, words, seat = ctx.scene.game, ctx.words, character.seat
    assert game
    assert seat
    state = (
        Text(f"shape-{character.sheet.shape}") if character.foe else game.status(character.sheet)
    )
    name = words.of(shortened(character.name, room))
    if game.has_initiative:
        count = "–" if seat.initiative is None else words.of(seat.initiative)
        mark = f"{'▶️' if character.id == fight.turn else '▫️'} `{count:>2}`"
    else:
        mark = (
            "⬜" if yet_to_act(character, fight) else "✅" if has_acted(character, fight) else "➖"
        )
    name = f"**{name}**" if character.id == fight.turn else name
    conditions = ctx.conditions(character)
    if conditions:
        conditions = f" ⚠️ {conditions}" if room >= Room.SHORT else " ⚠️"
    return f"{mark} {name}: {words.of(state)}{conditions}"


def _turn_rows(
    ctx: RenderContext, fight: Fight, now: Character | None, shown: list[Character]
) -> list[Row]:
    seats = {it.id: it.seat for it in shown}
    late = any(
        (seat := seats.get(it.id)) is None or seat.initiative is None for it in ctx.scene.heroes
    )
    buttons = []
    if late:
        buttons.append(
            ctx.button(say("button-initiative"), RollInitiative(ctx.stored.id), "🎲", "primary")
        )
    if any(not it.foe and it.seat and it.seat.initiative is None for it in shown):
        label = say("button-initiative-all", gm=ctx.gm)
        buttons.append(ctx.button(label, RollAllInitiative(ctx.stored.id), "🎲"))
    if now and now.foe:
        buttons.append(
            ctx.button(say("button-foe-card"), ShowFoes(fight=fight.id), "👹", "primary")
        )
        game: Any = ctx.scene.game
        for group in groups.ready(shown, fight) if game.groups_attack else ():
            together = MakeAttack(now.id, together=True)
            buttons.append(ctx.button(group.label, together, "⚔️", "primary"))
    elif now:
        buttons += ctx.renderer.next_steps(ctx, now, now.sheet)
        buttons += [] if now.sheet.down else ctx.renderer.attacks(ctx, now, now.sheet)
    return [buttons + ctx.mine()]


def _round_rows(ctx: RenderContext, fight: Fight) -> list[Row]:
    attack = ctx.button(say("button-attack"), MakeAttack(fight=fight.id), "⚔️", "primary")
    return [
        [
            attack,
            *ctx.mine(),
            ctx.button(say("button-acted"), MarkActed(ctx.stored.id, round=fight.round)),
        ]
    ]
