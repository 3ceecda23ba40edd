"""The fight's board. It is public, so a foe shows only as a word."""

from collections.abc import Iterator

from bot.cards.context import RenderContext, draw
from bot.cards.message import GREY, RED, Button, Message, Room, Row, clipped, fitting, shortened
from bot.play.fights.foes import AddToFight, ShowFoes
from bot.play.fights.lifecycle import EndFight, MarkActed, Next, RollInitiative, yet_to_act
from bot.play.fights.seating import Board, in_turn_order
from bot.play.rolls.attack import MakeAttack
from bot.store.records import Character
from rules.text import Mention, Text, say
from rules.turns import Fight


def end_turn(ctx: RenderContext, fight: Fight) -> Button:
    assert ctx.scene.game
    label = "button-next-turn" if ctx.scene.game.has_initiative else "button-next-round"
    order = Next(fight.id, fight.serial)
    return ctx.button(say(label if fight.round else "button-begin"), order, "⏭️", "success")


def end_fight(ctx: RenderContext) -> list[Button]:
    """Once every foe in sight is down."""
    foes = [it for it in ctx.scene.characters if it.foe and not it.hidden]
    won = foes and all(foe.sheet.down for foe in foes)
    return [ctx.button(say("button-fight-end"), EndFight(), "🏁")] if won else []


def turn_ending(ctx: RenderContext, actor: int | None) -> list[Button]:
    """For the card of what a character did, while it is still their turn."""
    fight = ctx.scene.table and ctx.table.fight
    on_turn = fight and actor and fight.turn == actor
    return [end_turn(ctx, fight), *end_fight(ctx)] if fight and on_turn else []


def way_on(ctx: RenderContext) -> list[Button]:
    """For an attack's card where there are no turns, since the board has scrolled away."""
    fight = ctx.scene.table and ctx.table.fight
    if not fight:
        return []
    waiting = any(yet_to_act(it, fight) for it in ctx.scene.characters if not it.hidden)
    attack = ctx.button(say("button-attack"), MakeAttack(), "⚔️")
    return end_fight(ctx) or [attack if waiting else end_turn(ctx, fight)]


@draw.register
def _board(card: Board, ctx: RenderContext) -> Message:
    fight, game, words = ctx.table.fight, ctx.scene.game, ctx.words
    assert game
    notes = clipped("\n".join(words.of(note) for note in card.notes), 1200)
    if ctx.stored.undone:
        notes = words("undone-mark")
    if fight is None or fight.id != card.fight:
        return Message(notes if ctx.stored.undone else words("fight-is-over"), colour=GREY)
    shown = [it for it in in_turn_order(ctx.scene.characters) if not it.hidden]
    now = next((it for it in shown if it.id == fight.turn), None)
    lines = fitting(lambda room: (_line(ctx, fight, it, room) for it in shown), 4000)
    pinged = (now.owner,) if now and now.owner and card.new_turn else ()
    rows = _turn_rows(ctx, fight, now, shown) if game.has_initiative else _round_rows(ctx)
    gm = [ctx.button(say("button-foes"), ShowFoes(), "👹")] if not (now and now.foe) else []
    foes = [it for it in shown if it.foe]
    if not foes and not _on_hidden_turn(fight, now):
        gm = [ctx.button(say("button-add-foe"), AddToFight(), "👹")]
    gm += end_fight(ctx)
    return Message(
        "\n".join(filter(None, [notes, *_heading(ctx, fight, now)])),
        lines=[*(lines or [words("fight-empty")]), "", *ctx.renderer.pools(ctx)],
        colour=RED,
        rows=[*rows, [end_turn(ctx, fight), *gm, *ctx.undo()]],
        pings=pinged,
    )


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
        mark = "⬜" if yet_to_act(character, fight) else "✅" if seat.acted >= fight.round else "➖"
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
    if now and now.foe:
        buttons.append(ctx.button(say("button-foe-card"), ShowFoes(), "👹", "primary"))
    elif now:
        buttons += ctx.renderer.next_steps(ctx, now, now.sheet)
        buttons += [] if now.sheet.down else ctx.renderer.attacks(ctx, now, now.sheet)
    return [buttons + ctx.mine()]


def _round_rows(ctx: RenderContext) -> list[Row]:
    attack = ctx.button(say("button-attack"), MakeAttack(), "⚔️", "primary")
    return [[attack, *ctx.mine(), ctx.button(say("button-acted"), MarkActed(ctx.stored.id))]]
