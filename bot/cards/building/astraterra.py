"""The cards of a new Astraterra hero and of a new level."""

from bot.cards.context import RenderContext, draw
from bot.cards.message import GREY, Button, Message, Row, shortened
from bot.play.building.astraterra.draft import FinishHero, HeroDraft, MovePoint, Stat, TypeInstead
from bot.play.building.astraterra.levels import Learn, LevelCard, Raise
from bot.play.characters.creation import ImportFile
from rules.astraterra.sheet import Sheet
from rules.names import token
from rules.text import Arg, Text, say

_MOST_DOTS = 8
_LONGEST_LABEL = 12


@draw.register
def _draft(card: HeroDraft, ctx: RenderContext) -> Message:
    if card.finished:
        return Message(ctx.words("build-ready", name=card.hero.name), rows=[ctx.mine()])
    words, hero = ctx.words, card.hero

    def pair(label: Arg, stat: Stat, name: int | None = None) -> list[Button]:
        less, more = (MovePoint(ctx.stored.id, stat, step, name) for step in (-1, 1))
        return [
            ctx.button(say("button-less", what=label), less),
            ctx.button(say("button-more", what=label), more, style="success"),
        ]

    buttons = [
        button
        for name in hero.abilities
        for button in pair(shortened(name, _LONGEST_LABEL), "ability", token(name))
    ]
    buttons += [] if hero.sisu_derived else pair(Text("stat-sisu"), "sisu")
    buttons += pair(Text("stat-armor"), "armor")
    lines = [
        words("build-ability", name=name, dice=dice, dots="🎲" * min(dice, _MOST_DOTS))
        for name, dice in hero.abilities.items()
    ]
    rows: list[Row] = [buttons[start : start + 4] for start in range(0, len(buttons), 4)]
    closing = [
        ctx.button(say("button-hero-done"), FinishHero(ctx.stored.id), "✅", "primary"),
        ctx.button(say("button-type-sheet"), TypeInstead(ctx.stored.id), "⌨️"),
        ctx.button(say("button-upload"), ImportFile(), "📎"),
    ]
    notes = ["build-points-more", *["build-stand-ins"] * card.stand_ins]
    return Message(
        words.of(card.points),
        title=words.of(hero.name),
        lines=[*lines, "", ctx.renderer.gauge(ctx, hero)],
        footer=" ".join(map(words.plain, notes)),
        rows=[*rows, closing],
    )


@draw.register
def _level(card: LevelCard, ctx: RenderContext) -> Message:
    words = ctx.words
    reached = words("level-reached", name=card.name, level=card.level)
    if ctx.stored.withdrawn:
        return Message(
            f"~~{reached}~~", lines=[words("undone-mark")], colour=GREY, rows=[ctx.mine()]
        )
    hero = ctx.scene.character(card.character)
    message = Message(reached, title=words("result-level"), lines=list(map(words.of, card.raised)))
    if hero and isinstance(hero.sheet, Sheet) and hero.sheet.level == card.level:
        message.lines.insert(0, words("level-raise", gm=ctx.gm))
        message.rows = _raises(ctx, hero.sheet)
    message.rows.append(ctx.mine() + ctx.undo())
    return message


def _raises(ctx: RenderContext, sheet: Sheet) -> list[Row]:
    card = ctx.stored.id, ctx.stored.version
    stats: list[tuple[Arg, Raise]] = [
        *((name, Raise(*card, "ability", token(name))) for name in sheet.abilities),
        (Text("stat-sisu"), Raise(*card, "sisu")),
        (Text("stat-armor"), Raise(*card, "armor")),
    ]
    buttons = [
        ctx.button(say("button-more", what=it), order, None, "success") for it, order in stats
    ]
    buttons.append(ctx.button(say("button-learn"), Learn(ctx.stored.id), "📚"))
    skills = (
        (say("button-more", what=name), Raise(*card, "skill", token(name))) for name in sheet.skills
    )
    return [buttons, *ctx.menu("pick-raised-skill", skills)]
