"""Draws a forecast: the verdict, the figures, a chart, and buttons that play it anew."""

from msgspec.structs import replace

from bot.locales import Localizer
from bot.table.cards.context import RenderContext, draw
from bot.table.cards.images import charts
from bot.table.cards.message import (
    BRASS,
    GREEN,
    MAX_FIELD,
    MAX_ROWS,
    RED,
    Button,
    Message,
    Row,
    chunks,
    clipped,
    shortened,
    within,
)
from bot.table.encounters import forecast_lines
from bot.table.encounters.forecast import MOST_COUNTED, FoeKind, ForecastCard
from bot.table.encounters.orders import ShowEncounter
from rules.forecast import Forecast
from rules.text import abridged, say
from rules.turns import MAX_SEATS

_COLOURS = {"easy": GREEN, "medium": GREEN, "hard": BRASS, "deadly": RED}
_MOST_CHARTED = 7  # heroes
_MOST_UNUSED = 4  # of one fighter, until all are asked for
_WHOLE = 3000  # characters for them all


@draw.register
def _forecast(card: ForecastCard, ctx: RenderContext) -> Message:
    forecast, words, asked = card.forecast, ctx.words, card.asked
    assert forecast
    brief = {name: abridged(it, _MOST_UNUSED) for name, it in forecast.unused.items()}
    fields = []
    for heading, texts, expands in forecast_lines.sections(
        forecast, ctx.table.game, None if asked.whole else brief
    ):
        most = _WHOLE if asked.whole and expands else MAX_FIELD - 2
        lines = within([clipped(words.of(it), MAX_FIELD - 2) for it in texts], most, words)
        fields += [(words.of(heading), it) for it in chunks("\n".join(lines), "\n")]
    foes = tuple(
        say("encounter-group", count=it.count, name=shortened(it.name, 30))
        for it in card.foes
        if it.count
    )
    state = words("forecast-rested" if asked.rested else "forecast-as-now")
    figures = (clipped(words.of(it), 300) for it in forecast_lines.figures(forecast))
    more = not asked.whole and brief != forecast.unused
    return Message(
        words.of(forecast_lines.verdict(forecast)),
        words.of(card.title) or words("forecast-this-fight" if asked.fight else "forecast"),
        [f"👹 {words.of(abridged(foes, MOST_COUNTED))}", state, *figures],
        fields,
        footer="" if card.repeatable else words.plain("forecast-no-buttons"),
        colour=_COLOURS[forecast.word],
        rows=[*_counts(ctx, card), _others(ctx, card, more=more)] if card.repeatable else [],
        file=("forecast.png", _chart(forecast, words.plain)),
    )


def _counts(ctx: RenderContext, card: ForecastCard) -> list[Row]:
    """Return − and + for each kind of foe: a row for each, or for each two if they are many."""
    total, asked = sum(it.count for it in card.foes), card.asked

    def pair(kind: FoeKind) -> list[Button]:
        name, grows = shortened(kind.name, 16), kind.pattern or kind.count < len(kind.present)
        ways = {"➖": (-1, kind.count and total > 1), "➕": (1, grows and total < MAX_SEATS)}
        return [
            ctx.button(name, asked.with_count(kind, kind.count + change), sign)
            for sign, (change, possible) in ways.items()
            if possible
        ]

    # Those whose counts the buttons hold already come first, since only so many fit.
    held = sorted(card.foes, key=lambda it: it.key not in asked.counts)[:MOST_COUNTED]
    pairs = [pair(it) for it in card.foes if it in held]
    if len(pairs) >= MAX_ROWS:
        pairs = [[it for two in pairs[at : at + 2] for it in two] for at in range(0, len(pairs), 2)]
    return [it for it in pairs if it]


def _others(ctx: RenderContext, card: ForecastCard, *, more: bool) -> list[Button]:
    asked = card.asked
    label, emoji = (
        ("forecast-button-as-now", "🩹") if asked.rested else ("forecast-button-rested", "🏕️")
    )
    buttons = [ctx.button(say(label), replace(asked, rested=not asked.rested), emoji)]
    if more:
        buttons.append(ctx.button(say("forecast-button-unused"), replace(asked, whole=True), "📜"))
    if asked.name is not None:
        buttons.append(ctx.button(say("encounter"), ShowEncounter(asked.name), "🗺️"))
    return buttons


def _chart(forecast: Forecast, words: Localizer) -> bytes:
    likeliest = sorted(forecast.falls, key=lambda it: -it[1])[:_MOST_CHARTED]
    chances = [(words("forecast-chart-win"), forecast.win), *likeliest]
    return charts.rows(words("forecast-chart"), chances, forecast.margin)
