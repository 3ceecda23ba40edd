"""Defines the card of an action with rolls or reactions. Changing it updates its targets."""

from collections.abc import Iterator
from typing import Self

from msgspec import field
from msgspec.structs import replace

from bot.engine import roster
from bot.engine.context import ActionContext
from bot.engine.game import Topic
from bot.engine.order import ButtonSpec
from bot.engine.roster import Participant
from bot.games.d20.play import creatures, event_lines, late_corrections, rolling
from bot.games.d20.play.unseen_card import ask_in_public
from bot.store.log_kinds import LogKind
from bot.table.rolls import roll_cards
from bot.table.rolls.requests import Answer, RequestCard, still_awaited
from bot.table.rolls.roll_cards import Attempt, RollCard
from rules.d20 import corrections, offers
from rules.d20.creatures import Creatures
from rules.d20.events import Event, live, owed
from rules.d20.resolution import Resolution
from rules.d20.rolls import Roll
from rules.d20.terms import SKILLS
from rules.roll import Roll as AnyRoll
from rules.text import Arg, Refusal, Text, say
from rules.values import cached

RIVAL = 9999  # stands for the slot of the check that a contest's targets must match


class ActionCard(RequestCard, tag="card.action", dict=True):
    """Stores one action's attacks and saves. Rolls and verdicts are kept in `attempts`."""

    events: dict[int, Event] = field(default_factory=dict)
    targets: dict[int, Participant] = field(default_factory=dict)  # by the events' slots
    told: dict[int, tuple[Text, ...]] = field(default_factory=dict)  # what each event did
    notes: tuple[Text, ...] = ()  # what else came of it, such as the effects that it ended
    taken: tuple[Text, ...] = ()  # the extras and reactions that were used on it
    remarks: tuple[Text, ...] = ()  # what its steps left undone
    text: str = ""  # what the action does besides, for the GM
    actions: tuple[ButtonSpec, ...] = ()
    rival: Participant | None = None  # who made the `opposed` check of a contest
    recurring: bool = False  # lasting effects call for its saves, which have their names

    def success(self, slot: int) -> bool | None:
        return self.all_events[slot].success

    def verdict(self, slot: int) -> Text:
        event = self.event(slot)
        if event.kind != "attack" or event.success is None:
            return super().verdict(slot)
        hit = "d20-critical" if event.critical else "d20-hit"
        return Text(hit if event.success else "d20-miss")

    def amend(self, ctx: ActionContext, card: int, amended: Self) -> None:
        resolution, first = self.resolution(ctx), self.first
        changed = {}
        for slot, event in amended.all_events.items():
            alike = event.kind == first.kind and (
                event.kind == "save" or event.target == first.target
            )
            judged = slot in amended.attempts or event.spared
            moved = amended.against != self.against and judged and alike and event.cause is None
            amended_event = replace(event, against=amended.against) if moved else event
            if amended_event != resolution.events[slot]:
                changed[slot] = amended_event
        corrections.correct_all(resolution, changed)
        save(ctx, card, resolution, against_changed=amended.against_changed)

    def with_roll(self, slot: int, roll: AnyRoll) -> Self:
        if slot != RIVAL:
            return super().with_roll(slot, roll)
        assert isinstance(roll, Roll)
        old = self.contest.opposed if self.contest else None
        moved = {
            at: replace(it, opposed=roll, against=it.against + roll.total - old.total)
            for at, it in self.events.items()
            if old and it.opposed == old and it.against is not None
        }
        return replace(self, events=self.events | moved)

    @property
    def contest(self) -> Event | None:
        """Return the first event in which two creatures' checks meet."""
        if self.rival is None:
            return None
        return next((it for it in self.live_events.values() if it.opposed), None)

    @property
    def rival_needs(self) -> int | None:
        """Return the total with which the check that began a contest beats all its targets."""
        needed = (
            it.opposed.total + it.roll.total - it.against + 1
            for it in self.live_events.values()
            if it.opposed and it.roll and it.against is not None
        )
        return max(needed, default=None)

    def with_rival(self, answered: Event) -> Self:
        """Return the card once an action has changed the check that began its contest."""
        assert answered.roll
        card = self.with_roll(RIVAL, answered.roll)
        for slot, attempt in self.attempts.items() if answered.earned else ():
            if self.events[slot].opposed:
                card = card.with_attempt(slot, replace(attempt, verdict=False, earned=True))
        return card

    def event(self, slot: int) -> Event:
        """Return an event with its roll and verdict."""
        if (attempt := self.attempts.get(slot)) is None:
            return self.events[slot]
        assert attempt.roll is None or isinstance(attempt.roll, Roll)
        return replace(self.events[slot], roll=attempt.roll, verdict=attempt.verdict)

    @property
    def first(self) -> Event:
        return _first(self.events)

    @cached
    def all_events(self) -> dict[int, Event]:
        """Return every event, each with its roll and verdict."""
        return {slot: self.event(slot) for slot in self.events}

    @cached
    def live_events(self) -> dict[int, Event]:
        """Return the events that count, leaving out those that depend on a hit that missed."""
        events = self.all_events
        return {slot: event for slot, event in events.items() if live(events, slot)}

    @property
    def lone_attack(self) -> bool:
        """Return whether the action is one attack, with at most the steps that follow its hit."""
        made = (it for it in self.events.items() if it[1].cause is None and not it[1].spared)
        return [(slot, it.kind) for slot, it in made if it.kind != "plain"] == [(0, "attack")]

    @property
    def sealed(self) -> bool:
        # Only undo can come to this, by taking a hit back from under a save that it called for.
        events = self.all_events
        return any(it.applied and not live(events, slot) for slot, it in events.items())

    @property
    def difficulty_word(self) -> str:
        return "d20-defense" if self.first.kind == "attack" else "difficulty-d20"

    @property
    def missing(self) -> list[int]:
        return owed(self.all_events)

    @property
    def failed(self) -> list[Participant]:
        saves = (it for it in self.live_events.items() if it[1].kind == "save")
        return [self.targets[slot] for slot, event in saves if event.success is False]

    def target(self, slot: int) -> int | None:
        return self.events[slot].against

    def resolution(self, ctx: ActionContext) -> Resolution:
        """Return the card's events as a `Resolution` that can be corrected."""
        return Resolution(creatures.load(ctx), ctx.dice, self.all_events)

    def answer(self, ctx: ActionContext, order: Answer, slots: list[int]) -> None:
        """Roll all the saves that the answering creatures owe on this card."""
        resolution, savers = self.resolution(ctx), {self.events[slot].target for slot in slots}
        due = [slot for slot in self.missing if self.events[slot].target in savers]
        undecided = [] if order.edge else self.undecided(resolution.creatures)
        if ready := [slot for slot in due if slot not in undecided]:
            corrections.answer(resolution, ready[0], order.edge, *ready[1:])
            save(ctx, order.card, resolution)
        if ready != due:
            ctx.cards.peek(order.card)

    def undecided(self, present: Creatures) -> list[int]:
        """Return the slots of the foes' failed saves that the GM may yet turn, unseen by others."""
        events = ((slot, it) for slot, it in self.live_events.items() if it.unsaid)
        return [slot for slot, it in events if offers.available(it, present)]

    def apply(self, ctx: ActionContext, card: int) -> None:
        """Let the saves that wait for the GM take effect."""
        ctx.require_gm()
        awaited = [it for slot, it in still_awaited(ctx, self).items() if self.events[slot].held]
        if awaited:
            raise Refusal("apply-missing", names=roster.listed(awaited))
        events = self.live_events
        if not any(event.waiting for event in events.values()):
            raise Refusal("applied-already")
        resolution = self.resolution(ctx)
        corrections.release(resolution, *(at for at, it in events.items() if it.waiting or it.held))
        if not resolution.reports:
            raise Refusal("character-gone")
        save(ctx, card, resolution)

    def with_dice_of(self, ctx: ActionContext, events: dict[int, Event]) -> Self:
        """Return the card with the new events and dice of `events`, without their effects."""
        kept, attempts, targets = {}, dict(self.attempts), dict(self.targets)
        for slot, event in events.items():
            unlanded = replace(event, roll=None, verdict=None, applied=None)
            old = self.events.get(slot, unlanded)
            kept[slot] = replace(old, rolled=event.rolled, added=event.added)
            if slot not in targets and (target := ctx.characters.get(event.target or 0)):
                targets[slot] = roster.awaited(target)
            rolls = event.roll or (event.kind == "save" and slot in targets)
            if rolls and (slot not in attempts or (event.roll and not attempts[slot].roll)):
                attempts[slot] = _attempt(ctx, event, targets.get(slot))
        told = {slot: self.told.get(slot, ()) for slot in kept}
        user = ctx.characters.get(next((it.user or 0 for it in kept.values() if it.opposed), 0))
        rival = roster.awaited(user) if user and not user.hidden else None
        return replace(
            self, events=kept, attempts=attempts, targets=targets, told=told, rival=rival
        )

    def with_outcome(self, events: dict[int, Event], told: dict[int, tuple[Text, ...]]) -> Self:
        """Return the card with its events as they now stand. It must have their dice already."""
        attempts = {
            slot: replace(
                it, roll=events[slot].roll, verdict=events[slot].verdict, earned=events[slot].earned
            )
            for slot, it in self.attempts.items()
        }
        bare = events | {slot: replace(events[slot], roll=None, verdict=None) for slot in attempts}
        card = replace(self, attempts=attempts, events=bare, told=self.told | told)
        return replace(card, against=card.first.against)


def every_attempt(card: RollCard) -> dict[int, Attempt]:
    """Return a card's attempts, and among them the check that began its contest."""
    if not (isinstance(card, ActionCard) and card.rival and (contest := card.contest)):
        return card.attempts
    return {RIVAL: Attempt(card.rival, contest.name, contest.opposed), **card.attempts}


def _first(events: dict[int, Event]) -> Event:
    """Return the first event with a roll, or else the first of those without."""
    return events.get(0) or events[-1]


def topic_of(event: Event) -> Topic:
    """Return what the target of an event rolls: a save, or else a check."""
    if event.check and event.ability in SKILLS:
        return Topic(skill=event.ability)
    return Topic(event.ability, save=not event.check)


def _attempt(ctx: ActionContext, event: Event, target: Participant | None) -> Attempt:
    if event.kind == "save":
        assert target
        saver = roster.present(ctx, target)
        who = roster.who(ctx, saver) if event.roll and saver else target
        return Attempt(who, rolling.topic_text(topic_of(event)), event.roll)
    topic: Arg = event.name or say("attack")
    if target:
        topic = say("aimed", attacker=topic, victim=target.name)
    user = ctx.characters.get(event.user) if event.user else None
    # The rest of an attack may be rolled at its target's press.
    theirs = user and not roster.controls(ctx, user)
    return Attempt(
        roster.awaited(user) if user and theirs else roster.who(ctx, user), topic, event.roll
    )


def new_card(ctx: ActionContext, resolution: Resolution, cause: tuple[Text, ...]) -> ActionCard:
    """Return a card with the dice of a new resolution, which has yet to take effect."""
    first = _first(resolution.events)
    saves = (topic_of(it) for it in resolution.events.values() if it.kind == "save")
    card = ActionCard(
        game=rolling.GAME,
        topic=next(saves, Topic("", save=True)),
        attempts={},
        against=first.against,
        against_hidden=first.veiled
        if first.kind == "save"
        else first.target in resolution.creatures.foes,
        cause=cause,
    )
    return card.with_dice_of(ctx, resolution.events)


def _stays_down(ctx: ActionContext, who: int) -> bool:
    return all(it and it.sheet.down for it in (ctx.characters.before(who), ctx.characters.get(who)))


def _logged(
    ctx: ActionContext, resolution: Resolution, told: dict[int, tuple[Text, ...]]
) -> Iterator[Text]:
    """Return what the events did, and the state of each target that one was taken back from."""
    relieved = {resolution.events[slot].target or 0: None for slot, it in told.items() if not it}
    yield from (line for lines in told.values() for line in lines)
    for target in filter(None, map(ctx.characters.get, relieved)):
        yield say("state-set", name=target.name, state=roster.state(ctx, target))


def save(
    ctx: ActionContext, id_: int, resolution: Resolution, *, against_changed: bool = False
) -> None:
    """Write changed events to their card and to the sheets, and log what they did."""
    before = ctx.cards.get(id_, ActionCard)
    late_corrections.check_and_restore(ctx, id_, before.all_events, resolution)
    corrections.make_the_rest(resolution)  # with the effects that the fall had ended back on
    with_dice = before.with_dice_of(ctx, resolution.events)
    ctx.cards.revise(id_, with_dice, undoable=False)
    creatures.save(ctx, resolution.creatures)
    told = event_lines.told(ctx, resolution)
    after = with_dice.with_outcome(resolution.events, told)
    retold = (before.events[slot] for slot in told if slot in before.events)
    if any(it.applied and not _stays_down(ctx, it.target or 0) for it in retold):
        after = replace(after, notes=())  # what it had ended may be back
    after = replace(after, against_changed=before.against_changed or against_changed)
    ctx.cards.revise(id_, after)
    if fresh := sorted({*after.rolled} - {*before.rolled}):
        roll_cards.log_rolls(ctx, LogKind.SAVE, id_, fresh)
    if told:
        roll_cards.log(ctx, LogKind.DAMAGE, id_, *_logged(ctx, resolution, told))
    ask_in_public(ctx, id_, resolution.events, before.missing)
    if resolution.veiled:
        rolling.veil_dice(ctx, LogKind.CORRECTION)
