"""The orders that answer a menu or a form, and hand over to the order that asked."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from bot.play.core.context import ActionContext
from bot.play.core.order import Order
from bot.play.core.questions import SELECT_SIZE, Draft, Form, Menu, Option, Question
from bot.store import drafts
from rules.text import Refusal, Text
from rules.values import value


@dataclass(frozen=True)
class DraftOrder(Order):
    """The answer to a question."""

    draft: int

    def taken(self, ctx: ActionContext) -> Draft:
        draft = drafts.take(ctx.connection, ctx.caller.user, self.draft)
        if not isinstance(draft, Draft):
            raise Refusal("draft-gone")
        return draft


@value("pick")
class Pick(DraftOrder):
    place: int | None = None
    places: tuple[int, ...] = ()  # from a menu of many

    def run(self, ctx: ActionContext) -> Order:
        draft = self.taken(ctx)
        menu = draft.asking
        assert isinstance(menu, Menu)
        if menu.gathers and self.places:
            ctx.order = draft.order
            raise Question(replace(menu, options=tuple(self._ticked(menu))))
        if menu.gathers:
            answer = tuple(option.answer for option in menu.options if option.chosen)
        elif self.place is None:
            answer = tuple(menu.options[place].answer for place in sorted(self.places))
        else:
            answer = menu.options[self.place].answer
            answer = (answer,) if menu.many else answer
        return _with(draft.order, {menu.field: answer})

    def _ticked(self, menu: Menu) -> Iterator[Option]:
        for place, option in enumerate(menu.options):
            same_select = place // SELECT_SIZE == self.places[0] // SELECT_SIZE
            yield replace(option, chosen=place in self.places) if same_select else option


@value("cancel")
class Cancel(DraftOrder):
    def run(self, ctx: ActionContext) -> None:
        self.taken(ctx)
        ctx.notify(Text("cancelled"))


@value("form.open")
class Reopen(DraftOrder):
    def run(self, ctx: ActionContext) -> None:
        draft = self.taken(ctx)
        ctx.order = draft.order
        raise Question(draft.asking)


@value("fill")
class Fill(DraftOrder):
    typed: dict[str, str] = field(default_factory=dict)

    def run(self, ctx: ActionContext) -> Order:
        draft = self.taken(ctx)
        form = draft.asking
        assert isinstance(form, Form)
        inputs = tuple(replace(it, text=self.typed.get(it.field, "")) for it in form.inputs)
        ctx.second_try = Draft(draft.order, replace(form, inputs=inputs))
        return _with(draft.order, {it.field: it.text for it in inputs})


def _with(order: Any, answers: dict[str, Any]) -> Order:
    answered: Order = replace(order, **answers)
    return answered
