"""Deletes a server's tables 30 days after the bot was removed from it."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

from bot.play.core.engine import Engine
from bot.store import retention
from bot.store.database import Unavailable
from bot.store.retention import GRACE, NO_SERVER


async def review_servers(
    engine: Engine, present: Collection[int], is_ours: Callable[[int], bool], now: int
) -> None:
    """Mark, unmark and delete tables by which servers are `present`, those in an outage included.

    Only the servers of this process's shards, as `is_ours` tells, are judged.
    """
    with suppress(Unavailable):  # the next review makes up for it
        await _review(engine, present, is_ours, now)


async def _review(
    engine: Engine, present: Collection[int], is_ours: Callable[[int], bool], now: int
) -> None:
    for table, server, removed_at in await engine.read(retention.servers):
        if server != NO_SERVER and not is_ours(server):
            continue
        if server in present:
            if removed_at is not None:
                await engine.write(partial(retention.mark, table=table, removed_at=None))
        elif removed_at is None:
            await engine.write(partial(retention.mark, table=table, removed_at=now))
        elif removed_at <= now - GRACE:
            while await engine.write(partial(retention.delete_some, table=table, now=now)):
                pass
