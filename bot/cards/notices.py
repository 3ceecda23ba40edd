"""Plain cards: notices, questions and deeds."""

from collections.abc import Iterator
from itertools import groupby, islice

from bot.cards.context import RenderContext, draw, next_steps
from bot.cards.fights import turn_ending
from bot.cards.message import GREY, MAX_ROWS, Choice, Message, Row, Select, Style, length
from bot.play.characters.creation import Join
from bot.play.characters.sheets import ShowSheet
from bot.play.core.answers import Cancel, Pick, Reopen
from bot.play.core.button_ids import button_id
from bot.play.core.order import ButtonSpec, Notice
from bot.play.core.questions import SELECT_SIZE, Form, Menu, Option, Prompt
from bot.play.core.results import GiveReason, ResultCard
from bot.play.fights.lifecycle import StartFight
from bot.play.rolls.requests import Reminder
from bot.play.tables.setup import Start
from rules.text import Mention, Text, say

_MOST_BUTTONS = 14
_SHORT = 500


def _told(lines: list[str]) -> Message:
    """A few lines read best as they are. Of more, the first stands above an embed."""
    if len(lines) <= 3 and length("".join(lines)) <= _SHORT:
        return Message("\n".join(lines))
    return Message(lines[0], lines=lines[1:])


@draw.register
def _notice(card: Notice, ctx: RenderContext) -> Message:
    message = _told([ctx.words.of(line) for line in card.lines])
    message.rows, message.file = [ctx.buttons((*card.actions, *_remedies(card, ctx)))], card.file
    return message


def _remedies(card: Notice, ctx: RenderContext) -> list[ButtonSpec]:
    """The buttons that supply what a refused order was missing."""
    match card.missing:
        case "table":
            names = ((Text(f"game-{key}"), Start(key)) for key in ctx.renderers)
            return [ButtonSpec(say("start-game", game=name), start) for name, start in names]
        case "hero":
            return [ButtonSpec(say("button-join"), Join())]
        case "fight":
            return [ButtonSpec(say("button-fight-start"), StartFight())]
    return []


@draw.register
def _prompt(card: Prompt, ctx: RenderContext) -> Message:
    if isinstance(card.asking, Form):
        label = say("button-fix" if card.complaint else "button-open-form")
        text = ctx.words.of(card.complaint or card.asking.title)
        return Message(text, rows=[[ctx.button(label, Reopen(card.draft), "✏️", "primary")]])
    return Message(ctx.words.of(card.asking.text), rows=_options(card.draft, card.asking, ctx))


def _options(draft: int, menu: Menu, ctx: RenderContext) -> list[Row]:
    options, plain = list(enumerate(menu.options)), ctx.words.plain
    last = [ctx.button(say("button-cancel"), Cancel(draft))]
    if menu.gathers:
        last.insert(0, ctx.button(say("button-picked"), Pick(draft), style="primary"))
    elif menu.none:
        last.insert(0, ctx.button(menu.none, Pick(draft)))
    if not menu.many and len(options) <= _MOST_BUTTONS:
        style: Style = "danger" if menu.danger else "primary"
        picks = [ctx.button(it.label, Pick(draft, place), None, style) for place, it in options]
        return [picks + last]
    rows: list[Row] = []
    for group, listed in _selects(options):
        choices = [
            Choice(plain.of(it.label), button_id(Pick(draft, place)), it.chosen)
            for place, it in listed
        ]
        if group:
            choices.sort(key=lambda choice: choice.label)
        hint = plain.of(group) if group else plain("pick-many" if menu.many else "pick-one")
        if len(options) > SELECT_SIZE and not group:
            hint = f"{choices[0].label[:40]} … {choices[-1].label[:40]}"
        rows.append(Select(hint, choices, button_id(Pick(draft)) if menu.many else None))
    return [*rows[: MAX_ROWS - 1], last]


def _selects(
    options: list[tuple[int, Option]],
) -> Iterator[tuple[Text | None, list[tuple[int, Option]]]]:
    for group, members in groupby(options, lambda it: it[1].group):
        while listed := list(islice(members, SELECT_SIZE)):
            yield group, listed


@draw.register
def _result(card: ResultCard, ctx: RenderContext) -> Message:
    lines = [ctx.words.of(line) for line in card.lines]
    if ctx.stored.undone and not ctx.stored.undoable:
        return Message(f"~~{lines[0]}~~\n{ctx.words('undone-mark')}", colour=GREY)
    message = _told(lines)
    if card.reason:
        message.lines.append(f"*{ctx.words.of(card.reason)}*")
    if card.shows_pools and ctx.scene.table:
        message.lines += ctx.renderer.pools(ctx)
    buttons = ctx.buttons(card.actions) + next_steps(ctx, card.about)
    buttons += turn_ending(ctx, card.actor)
    if card.wants_reason and not card.reason:
        buttons.append(ctx.button(say("button-reason"), GiveReason(ctx.stored.id)))
    if len(card.about) == 1 and not ctx.stored.undone:
        subject = ctx.scene.character(card.about[0])
        order = ShowSheet(card.about[0], bestiary=subject is None)
        buttons.append(ctx.button(say("button-sheet"), order))
    message.rows = [buttons + ctx.undo()]
    return message


@draw.register
def _reminder(card: Reminder, ctx: RenderContext) -> Message:
    text = ctx.words("reminder", users=tuple(map(Mention, card.users)), topic=card.topic)
    link = f" [{ctx.words('reminder-link')}]({card.link})" if card.link else ""
    return Message(text + link, pings=card.users)
