"""Work that is too long for one transaction. Other tables take their turns between its parts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from bot.play.core.context import ActionContext
from bot.play.core.order import Order

T = TypeVar("T")
Job = Callable[[ActionContext], None]
BATCH = 250


@dataclass(frozen=True)
class Batches(Order):
    commits = True
    jobs: tuple[Job, ...]
    then: Order

    def run(self, ctx: ActionContext) -> Order:
        self.jobs[0](ctx)
        return Batches(self.jobs[1:], self.then) if self.jobs[1:] else self.then


def batched(items: Sequence[T]) -> list[Sequence[T]]:
    return [items[start : start + BATCH] for start in range(0, len(items), BATCH)]
