"""Decides which of an outcome's cards answers the interaction, and sends them all."""

import asyncio
from contextlib import ExitStack
from functools import partial

import discord
from cachetools import LRUCache

from bot.chat import forms, payload
from bot.chat.assets import Assets
from bot.chat.channels import REMEMBERED, Channels, Pins
from bot.chat.edit_queue import EditQueue, Slot
from bot.chat.interactions import PrivateMessage
from bot.chat.private_cards import PrivateCards
from bot.chat.reply import Reply, Sent
from bot.engine.answers import Fill
from bot.engine.button_ids import button_id
from bot.engine.caller import Caller
from bot.engine.engine import Engine
from bot.engine.order import CardOrder, Order
from bot.engine.outcome import Outcome, Scene
from bot.engine.questions import Form, Prompt
from bot.store.records import Charted, StoredCard
from bot.table.cards.message import Message
from bot.table.setup.check import AccessReport, CheckTable
from bot.table.setup.tables import OldPanel, Panel, TableDeleted


class Outlets:
    """Holds the shared services that post, edit and pin cards.

    `gap` is how many seconds of changes go into one edit of a card that follows the state.
    """

    def __init__(self, client: discord.Client, engine: Engine, gap: float) -> None:
        self.assets = Assets()
        self.channels = Channels(client)
        self.pins = Pins(self.channels)
        self.edits = EditQueue(self.channels, self.pins, engine, gap)
        self.private_cards = PrivateCards(self.channels, gap)
        self._warned: LRUCache[object, bool] = LRUCache(REMEMBERED)

    def first_warning(self, caller: Caller) -> bool:
        """Return whether the caller has yet to hear what the bot lacks here, and mark them told."""
        key = caller.user, caller.channel, caller.lacking
        first, self._warned[key] = key not in self._warned, True
        return first


class Delivery:
    """Shows one interaction's outcome. `private` is the pressed message, if that is private."""

    def __init__(
        self,
        reply: Reply,
        outlets: Outlets,
        caller: Caller,
        order: Order | None,
        private: PrivateMessage | None,
    ) -> None:
        self._reply = reply
        self._outlets = outlets
        self._edits = outlets.edits
        self._access = outlets.channels.access(caller.channel)
        self._caller = caller
        self._pressed = order.card if isinstance(order, CardOrder) else None
        self._checking = isinstance(order, CheckTable)
        self._confidential = order is not None and order.confidential
        self._gives_way = order is not None and order.way_back is not None
        self._private = private

    async def deliver(self, outcome: Outcome) -> None:
        if outcome.changed or outcome.stale or outcome.elsewhere or outcome.following:
            await self._answer_and_edit(outcome)
        else:
            await self._answer(outcome, {})
        await self._move_pins(outcome)

    async def _answer_and_edit(self, outcome: Outcome) -> None:
        sources = outcome, *outcome.elsewhere
        with ExitStack() as held:
            slots = {
                stored.id: held.enter_context(
                    self._edits.holding(stored, outcome.serial, self._drawing(stored, source))
                )
                for source in sources
                for stored in (*source.changed, *source.following)
                if not stored.private and not self._is_cut_off(stored, source.scene)
            }
            await self._answer(outcome, slots)
            following = {stored.id for stored in outcome.following}
            show, follow = self._edits.show, self._edits.follow
            updates = [(follow if id_ in following else show)(it) for id_, it in slots.items()]
            private = self._outlets.private_cards
            updates += (
                private.follow(it, outcome.serial) for it in sources if it.stale or it.changed
            )
            if updates:
                await asyncio.gather(*updates)

    def _is_cut_off(self, stored: StoredCard, scene: Scene) -> bool:
        """Tell whether a card's message is in a channel that has been unlinked from its table."""
        place = self._edits.place_of(stored)
        return place is not None and not self._outlets.channels.uses_table(place[0], scene)

    async def _answer(self, outcome: Outcome, slots: dict[int, Slot]) -> None:
        """Answer the interaction: redraw the pressed card and send the new ones."""
        pressed = next((it for it in outcome.changed if it.id == self._pressed), None)
        sent = [*outcome.sent, *self._warning(outcome)]
        slot = slots.get(pressed.id) if pressed and not self._private else None
        busy = slot is not None and slot.turn.locked()
        if busy:  # An earlier edit of the card is under way, and the new cards don't wait for it.
            await self._reply.acknowledge()
        elif slot:
            await self._edits.show(slot, self._reply)
        elif not (sent and _form_in(sent[0])):
            if self._private and not outcome.refused:
                await self._replace_private(self._private, outcome, pressed, sent)
            await self._reply.clear_pick()
        for stored in sent:
            await self._send(stored, outcome)
        if slot and busy:
            await self._edits.show(slot, self._reply)
        await self._reply.close()
        if self._private and (handle := self._reply.pressed):
            self._outlets.private_cards.renew(handle)

    def _warning(self, outcome: Outcome) -> list[StoredCard]:
        """Return a card that tells a GM, once, why the panel can't update in this channel."""
        caller, table = self._caller, outcome.scene.table
        frozen = (
            table and caller.user in table.gms and caller.guild and not self._access.may("edit")
        )
        if frozen and self._outlets.first_warning(caller) and not self._checking:
            return [StoredCard(0, AccessReport(caller.lacking, caller.invite), private=True)]
        return []

    async def _replace_private(
        self,
        message: PrivateMessage,
        outcome: Outcome,
        pressed: StoredCard | None,
        sent: list[StoredCard],
    ) -> None:
        """Replace the pressed private card, so that private cards don't pile up on a phone.

        A sheet or a menu stays while its question is answered, since it will be wanted again,
        unless the order has a way back to it.
        """
        stays = self._pressed and not self._gives_way
        following = sent[0] if sent and sent[0].private and not stays else None
        if pressed:
            await self._show_in(message, pressed, outcome)
            # A guest can't edit the public side, so what changed there needs a new message.
            if self._access.guest and not pressed.private:
                public = self._drawn(pressed, outcome.scene, private=False)
                if not self._edits.shows(pressed.id, public):
                    sent.insert(0, pressed)
        elif following and (
            message.asks or self._gives_way or not isinstance(following.card, Prompt)
        ):
            await self._show_in(message, sent.pop(0), outcome)
        elif message.asks:
            await self._reply.tick()

    async def _show_in(self, pressed: PrivateMessage, stored: StoredCard, outcome: Outcome) -> None:
        message = await self._new(stored, outcome, private=True)
        await self._outlets.private_cards.drop(pressed.id)
        if sent := await self._reply.edit(message):
            self._follow_privately(stored, sent, message, outcome)

    async def _send(self, stored: StoredCard, outcome: Outcome) -> None:
        if prompt := _form_in(stored):
            assert isinstance(prompt.asking, Form)
            window = forms.modal(
                prompt.asking, button_id(Fill(prompt.draft)), self._caller.language
            )
            if await self._reply.open(window):
                return
            await self._reply.clear_pick()
        message = await self._new(stored, outcome, private=stored.private)
        if stored.private:
            if sent := await self._reply.send(message, private=True):
                self._follow_privately(stored, sent, message, outcome)
        elif (sent := await self._publish(message)) and stored.id:
            self._edits.posted(stored.id, sent, message)

    async def _publish(self, message: Message) -> Sent | None:
        """Send a public card as an answer or a channel post, trying the other if one fails.

        A post comes first after a press on a private message, since others would see an answer as a
        reply to a deleted message, and after a command whose options an answer would show.
        """
        if self._private or self._confidential:
            await self._reply.acknowledge()
            return await self._post(message) or await self._reply.send(message, private=False)
        sent = await self._reply.send(message, private=False)
        return sent if sent or self._reply.taken else await self._post(message)

    async def _post(self, message: Message) -> Sent | None:
        channel = self._caller.channel
        id_ = await self._outlets.channels.post(channel, message)
        return Sent((channel, id_)) if id_ else None

    def _follow_privately(
        self, stored: StoredCard, sent: Sent, message: Message, outcome: Outcome
    ) -> None:
        if stored.id or stored.card.follows or stored.card.follows_table:
            draw = partial(self._drawn, private=True)
            self._outlets.private_cards.add(sent, stored, draw, message, outcome.scene)

    async def _move_pins(self, outcome: Outcome) -> None:
        pins = self._outlets.pins
        for stored in (*outcome.changed, *outcome.following, *outcome.sent):
            if isinstance(stored.card, TableDeleted) and stored.card.panel:
                await pins.unpin(stored.card.panel)
            elif isinstance(stored.card, OldPanel) and (place := self._edits.place_of(stored)):
                await pins.unpin(place)
            elif (
                isinstance(stored.card, Panel)
                and (place := self._edits.place_of(stored))
                and not self._is_cut_off(stored, outcome.scene)
            ):
                insist = self._checking or stored in outcome.sent
                await (pins.pin(place) if insist else pins.retry(place))

    async def _new(self, stored: StoredCard, outcome: Outcome, *, private: bool) -> Message:
        if isinstance(stored.card, Charted):
            return await asyncio.to_thread(self._drawn, stored, outcome.scene, private=private)
        message = self._drawn(stored, outcome.scene, private=private)
        # All the cards of one commit are then drawn in a row, which the processor's caches favour.
        await asyncio.sleep(0)
        return message

    def _drawing(self, stored: StoredCard, outcome: Outcome) -> partial[Message]:
        return partial(self._drawn, stored, outcome.scene, private=False)

    def _drawn(self, stored: StoredCard, scene: Scene, *, private: bool) -> Message:
        message = payload.drawn(stored, scene, self._caller, private=private)
        return self._outlets.assets.applied(message)


def _form_in(stored: StoredCard) -> Prompt | None:
    """Return the card if its form should open at once. A refused one waits behind Fix."""
    card = stored.card
    if isinstance(card, Prompt) and isinstance(card.asking, Form) and not card.complaint:
        return card
    return None
