"""SimCord without the polling, threads and copying that would take most of a test's time."""

import asyncio
import copy
import marshal
from concurrent.futures import Executor, Future
from types import SimpleNamespace

import simcord
from simcord import _settlement

from bot.demo.simcord_patches import QuickEnv
from bot.engine import engine
from bot.store import writer

_LOOK_AGAIN_SECONDS = 0.02


class Env(QuickEnv):
    """Sleeps until the bot has served an interaction, where SimCord would keep looking."""

    async def _settle_internal(self, **options):
        deadline = self._loop.time() + self.settle_timeout
        while options.get("dispatch") and (busy := self._busy_tasks(deadline)):
            done, _ = await asyncio.wait(busy, timeout=_LOOK_AGAIN_SECONDS)
            if not done and not self._work.executors:
                break  # It waits for a timer or hangs, and SimCord knows what to do with both.
        await super()._settle_internal(**options)

    def _busy_tasks(self, deadline):
        if self._loop.time() >= deadline:
            return []
        state = self._settlement_state()
        tasks = _settlement._owned_tasks(state)
        return [it for it in tasks if not _settlement._is_parked(state, it, deadline)]


class _NoThreads(Executor):
    def __init__(self, *_):
        pass

    def submit(self, job, /, *args):
        done = Future()
        try:
            done.set_result(job(*args))
        except Exception as error:  # noqa: BLE001 - the caller gets it
            done.set_exception(error)
        return done


def spare_threads(monkeypatch):
    """New engines run their jobs on the event loop: waking a thread costs more than most do."""
    for module in (engine, writer):
        monkeypatch.setattr(module, "ThreadPoolExecutor", _NoThreads)


def _copy_json(value):
    try:
        return marshal.loads(marshal.dumps(value))
    except ValueError:  # It is more than JSON.
        return copy.deepcopy(value)


def copy_quickly(monkeypatch):
    """SimCord copies each payload several times, and `deepcopy` is slow at plain JSON."""
    for module in (simcord.components, simcord.results):
        monkeypatch.setattr(module, "deepcopy", _copy_json)
    for module in (simcord.gateway, simcord.http.router):
        monkeypatch.setattr(module, "copy", SimpleNamespace(deepcopy=_copy_json))
