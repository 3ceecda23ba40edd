"""Runs orders: each as one transaction, in a worker thread, with the channels taking turns."""

import asyncio
import itertools
import time
from collections import Counter
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from bot.engine import homebrew, results, spent_help
from bot.engine.button_ids import button_id
from bot.engine.caller import Caller
from bot.engine.commit import finish
from bot.engine.context import ActionContext
from bot.engine.game import Game, game_of
from bot.engine.late_presses import LateGuard
from bot.engine.order import Draft, Missing, Notice, OncePerVersionOrder, Order, RefusalWithButtons
from bot.engine.outcome import Outcome
from bot.engine.questions import Prompt, Question
from bot.store import drafts
from bot.store.database import Database, Unavailable, Unconfirmed
from bot.store.log import Log
from bot.store.records import Card, StoredCard
from bot.store.unit import Unit
from bot.store.writer import Writer
from rules.dice import Dice
from rules.text import Refusal, Text

T = TypeVar("T")

MOST_WAITING_IN_CHANNEL = 300
MOST_WAITING = 3000
_READERS = 3


class Redelivered(Exception):
    """Signals that the interaction has already been applied."""


@dataclass
class _Unfinished(Exception):
    """Rolls the action back, and carries the question that it waits on."""

    draft: Draft
    complaint: Text | None = None


class Engine:
    """Runs orders against the database, and turns whatever they end in into an `Outcome`."""

    def __init__(self, database: Database, games: Mapping[str, Game[Any]], dice: Dice) -> None:
        self.dice = dice
        self.backlog = 0  # actions that wait to be written
        self._database = database
        self._games = games
        self._writer = Writer(database)
        self._readers = ThreadPoolExecutor(_READERS, "reader")
        self._heavy = ThreadPoolExecutor(1, "heavy")
        self._heavy_turn = asyncio.Lock()
        self._lanes: dict[int, asyncio.Lock] = {}
        self._waiting: Counter[int] = Counter()
        self._serial = itertools.count(1)

    async def run(self, order: Order, caller: Caller) -> Outcome:
        """Run an order and return its outcome. Refusals and questions become outcomes too."""
        try:
            try:
                return await self._run(order, caller)
            except _Unfinished as unfinished:
                return await self._ask(unfinished.draft, unfinished.complaint, caller)
        except Unconfirmed:
            return refusal(Refusal("store-unconfirmed"))
        except Unavailable:
            return refusal(Refusal("store-unavailable"))
        except Refusal as refused:
            return refusal(refused)

    async def read(self, job: Callable[[Connection], T], *, heavy: bool = False) -> T:
        """Run a job on a snapshot. Heavy jobs run one at a time, in a thread of their own."""

        def reading() -> T:
            with self._database.reading() as connection:
                return job(connection)

        threads = self._heavy if heavy else self._readers
        return await asyncio.get_running_loop().run_in_executor(threads, reading)

    async def write(self, job: Callable[[Connection], T]) -> T:
        """Run a transaction that is not a player's action, such as housekeeping."""
        return await self._writer.run(job)

    def close(self) -> None:
        self._writer.close()
        self._readers.shutdown()
        self._heavy.shutdown()

    async def _run(self, order: Order, caller: Caller) -> Outcome:
        step: Order | Outcome = order
        has_turn = False
        try:
            while isinstance(step, Order):
                if step.heavy and not has_turn:
                    # Kept to the end: beside another heavy job, its writes would crawl.
                    has_turn = await self._heavy_turn.acquire()
                job = partial(self._attempt, step, caller)
                if step.reads:
                    step = await self.read(job, heavy=step.heavy)
                else:
                    step = await self._in_turn(job, caller, quick=step.quick)
        finally:
            if has_turn:
                self._heavy_turn.release()
        return step

    async def _in_turn(self, job: Callable[[Connection], T], caller: Caller, *, quick: bool) -> T:
        channel, queued_at = caller.channel, time.perf_counter()
        if self._waiting[channel] >= MOST_WAITING_IN_CHANNEL or self.backlog >= MOST_WAITING:
            raise Refusal("overloaded")
        self._waiting[channel] += 1
        self.backlog += 1
        try:
            # A channel has one job with the writer at a time, so a flood delays only itself.
            async with self._lanes.setdefault(channel, asyncio.Lock()):
                try:
                    return await self._writer.run(job, queued_at, quick=quick)
                except IntegrityError:
                    await self.read(partial(_require_new, caller))
                    return await self._writer.run(job)  # it lost a race, and now sees the winner
        finally:
            self.backlog -= 1
            self._waiting[channel] -= 1
            if not self._waiting[channel]:
                del self._waiting[channel], self._lanes[channel]

    def _attempt(self, order: Order, caller: Caller, connection: Connection) -> Order | Outcome:
        locking = not order.reads and not self._database.is_sqlite
        unit = Unit(connection, caller.channel, caller.parent, locking=locking)
        guard = LateGuard(self.dice)
        ctx = ActionContext(order, caller, unit, guard, self._games)
        press = None
        try:
            if isinstance(order, OncePerVersionOrder):
                ctx.cards.stored(order.card)
                press = f"{caller.user}:{button_id(order)}"
                if unit.log.has_tap(press):
                    return self._double_tap(ctx, order)
            guard.watch(ctx)
            while following := ctx.order.run(ctx):
                guard.hand_over(ctx)
                if _needs_own_transaction(following, order) or ctx.order.commits:
                    return following
                ctx.order = following
                guard.watch(ctx)
            guard.close(ctx)
        except Question as question:
            _require_new(caller, connection)
            raise _Unfinished(_waiting(ctx, Draft(ctx.order, question.asking))) from None
        except Refusal as refused:
            _require_new(caller, connection)
            if ctx.second_try is None:
                raise
            raise _Unfinished(_waiting(ctx, ctx.second_try), refused.text) from None
        if ctx.log.row and ctx.table_or_none:
            homebrew.settle(ctx)
            game_of(ctx).settle(ctx)
            spent_help.settle(ctx)
            guard.announce(ctx)
            results.announce_hero_changes(ctx)
        return finish(ctx, next(self._serial), press)

    def _double_tap(self, ctx: ActionContext, tap: OncePerVersionOrder) -> Outcome:
        _require_new(ctx.caller, ctx.connection)
        ctx.notify(Text("double-tap"))
        outcome = finish(ctx, next(self._serial))
        return replace(outcome, refused=True, following=(ctx.cards.stored(tap.card),))

    async def _ask(self, draft: Draft, complaint: Text | None, caller: Caller) -> Outcome:
        id_ = await self.write(lambda it: drafts.save(it, caller.user, caller.at, draft))
        asked = _private(Prompt(id_, draft.asking, complaint))
        return replace(asked, refused=complaint is not None)


def _waiting(ctx: ActionContext, draft: Draft) -> Draft:
    """Tie a draft to the drafts that led to it, and to the table where it is asked."""
    table = ctx.table_or_none
    return replace(draft, earlier=ctx.answered, table=table.id if table else None)


def _needs_own_transaction(following: Order, first: Order) -> bool:
    """Return whether an order can't run in the thread and transaction that `first` began."""
    return following.heavy != first.heavy or (first.reads and not following.reads)


def _require_new(caller: Caller, connection: Connection) -> None:
    """Raise `Redelivered` if the interaction is already logged, so it isn't answered twice."""
    if caller.interaction and Log(connection, None).has_interaction(caller.interaction):
        raise Redelivered


def refusal(refused: Refusal) -> Outcome:
    """Turn a refusal into an outcome with a private card that explains it."""
    actions = refused.actions if isinstance(refused, RefusalWithButtons) else ()
    missing = refused.what if isinstance(refused, Missing) else None
    return replace(_private(Notice((refused.text,), actions, missing=missing)), refused=True)


def _private(card: Card) -> Outcome:
    return Outcome(sent=(StoredCard(0, card, private=True),))
