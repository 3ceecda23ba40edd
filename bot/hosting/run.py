"""Provides `paukku run`, which keeps the bot connected until it is asked to stop."""

import asyncio
import gc
import logging
import sys
from contextlib import closing, suppress

import aiohttp
import discord

from bot.chat.access import invite_link
from bot.client import Paukku
from bot.hosting import account, background, logs, signals
from bot.problem import Problem
from bot.settings import Settings
from bot.store import address, backups, sqlite
from bot.store.database import Database

if sys.platform == "linux":
    from uvloop import run as run_loop
else:
    from asyncio import run as run_loop

log = logging.getLogger(__name__)

# Discord resets the token of a bot that connects 1,000 times in a day.
_FIRST_PAUSE, _LONGEST_PAUSE = 2, 300
_BACKUP_CHECK_SECONDS = 3600
# Without a limit, a burst opens a connection for each answer, and runs out of time or of files.
_MOST_CONNECTIONS = 200
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
_HOPELESS = {
    4004: account.REJECTED,
    4010: "Discord rejected the shards. Check SHARD_COUNT and SHARD_IDS.",
    4011: "The bot is in too many servers for its shards. Raise SHARD_COUNT, or leave it empty.",
}


def run(settings: Settings, token: str) -> int:
    """Serve until a signal comes, and return the exit status."""
    where = address.parse(settings.database_url)
    passwords = (where.password, *where.normalized_query.get("password", ()))
    logs.configure(settings.log_level, (token, *passwords))
    try:
        with closing(Database.open(settings.database_url)) as database:
            log.info("The database is %s", address.shown(where))
            run_loop(_serve(settings, token, database))
    except Problem:
        raise
    except Exception:  # Python's own traceback would show the exception's message.
        log.exception("Paukku stopped on an unexpected error.")
        return 1
    log.info("Stopped.")
    return 0


async def _serve(settings: Settings, token: str, database: Database) -> None:
    # In a burst, collecting garbage as often as Python would took as long as answering.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    stop = signals.requested()
    backing_up = asyncio.create_task(_back_up_daily(database))
    pause = _FIRST_PAUSE
    while not stop.is_set():
        try:
            await _stay_connected(settings, token, database, stop)
        except (*account.UNREACHABLE, discord.ConnectionClosed) as error:
            if isinstance(error, discord.ConnectionClosed) and error.code in _HOPELESS:
                raise Problem(_HOPELESS[error.code]) from None
            log.warning("Can't reach Discord (%s). Trying again in %d s.", error, pause)
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), pause)
        pause = min(pause * 2, _LONGEST_PAUSE)
    backing_up.cancel()


async def _stay_connected(
    settings: Settings, token: str, database: Database, stop: asyncio.Event
) -> None:
    bot = Paukku(
        database,
        finnish_names=settings.finnish_names,
        shard_count=settings.shard_count,
        shard_ids=settings.shard_ids,
        connector=aiohttp.TCPConnector(limit=0, limit_per_host=_MOST_CONNECTIONS),
    )
    async with bot:
        connected = asyncio.create_task(_connect(bot, settings, token))
        watching = asyncio.create_task(account.watch_token(bot))
        tasks = connected, watching, asyncio.create_task(stop.wait())
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            if connected.done():
                connected.result()
            elif watching.done():
                await bot.close()  # A shard that is reconnecting can't be cancelled until then.
                watching.result()
            else:
                log.info("Finishing what is in flight.")
                await bot.close()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


async def _connect(bot: Paukku, settings: Settings, token: str) -> None:
    application = await account.log_in(bot, token)
    log.info("Invite the bot to a server: %s", invite_link(application.id))
    setting_up = asyncio.create_task(background.set_up(bot, application, settings))
    try:
        await bot.connect()
    finally:
        setting_up.cancel()


async def _back_up_daily(database: Database) -> None:
    while database.file:
        try:
            if made := await asyncio.to_thread(backups.daily, database.file):
                log.info("Backed up to %s", made)
        except sqlite.Damaged as damaged:
            log.error("%s", str(damaged))
        except Problem as problem:
            log.warning("The daily backup failed, and is tried again in an hour. %s", problem)
        await asyncio.sleep(_BACKUP_CHECK_SECONDS)
