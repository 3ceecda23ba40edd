"""Defines and posts the public card of the saves that a hidden foe's action calls for."""

from collections.abc import Collection, Mapping

from bot.engine import roster
from bot.engine.context import ActionContext
from bot.engine.game import game_of
from bot.games.d20.play import rolling
from bot.store.records import Card, Character
from rules.d20.events import Event, owed
from rules.text import Text


class UnseenCard(Card, tag="card.unseen"):
    """Asks in public for the saves that heroes owe to a hidden foe, without naming it."""

    dated = True

    source: int  # the GM's card of the action
    owed: dict[int, tuple[int, str]]  # by slot there, each as its hero and its ability
    heroes: tuple[int, ...]
    lines: tuple[Text, ...] = ()


def ask_in_public(
    ctx: ActionContext, id_: int, events: Mapping[int, Event], known: Collection[int] = ()
) -> None:
    """If a card is private, post one for the heroes' saves on it, but for those in `known`."""
    if not ctx.cards.stored(id_).private:
        return
    heroes = {it.id: it for it in roster.players_characters(ctx)}
    due = {
        slot: (target, events[slot].ability)
        for slot in owed(events)
        if slot not in known and (target := events[slot].target) and target in heroes
    }
    shaken = [
        it for it in heroes.values() if _saves_owed(it) > _saves_owed(ctx.characters.before(it.id))
    ]
    if due or (shaken and not known):
        lines = tuple(line for it in shaken for line in game_of(ctx).state_lines(it))
        about = dict.fromkeys([*(who for who, _ in due.values()), *(it.id for it in shaken)])
        ctx.cards.post(UnseenCard(id_, due, tuple(about), lines), withdrawable=True)


def _saves_owed(hero: Character | None) -> int:
    """Return how many concentration saves a hero has yet to roll."""
    sheet = rolling.sheet_of(hero)
    return len(sheet.concentration_saves) if sheet else 0
