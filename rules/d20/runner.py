"""Turns the steps of an action into events."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from msgspec.structs import replace

from rules.d20 import active_effects, boosts, immunity, repertoire, setups, situations, tallies
from rules.d20.actions import (
    Action,
    AttackRoll,
    Chance,
    Contest,
    Decoy,
    Effect,
    Endure,
    Heal,
    Hurt,
    If,
    Intercept,
    Perform,
    Repeat,
    RollDice,
    Save,
    Step,
    Trigger,
    Within,
    children,
    walk,
)
from rules.d20.attacks import made, mark_used
from rules.d20.conditions import helplessness
from rules.d20.dice_words import constant
from rules.d20.events import Aim, Event
from rules.d20.formulas import StepFiller
from rules.d20.provisos import Occasion, has, triggered
from rules.d20.resolution import Resolution
from rules.d20.responses import before_harm
from rules.d20.sheet import Attack, Form, Sheet
from rules.dice import dice_for, parse
from rules.roll import Edge
from rules.text import Refusal
from rules.values import Value

_MOST_REPEATS = 50  # of attacks or darts, in one action
_MOST_EVENTS = 1000  # on one card, since triggers may set off others

_RIDERS = (AttackRoll, Save, Contest, Repeat, If)
_Targets = Sequence[int | None]


class ActionPlan(Value):
    """A plan is an action with all of its user's choices."""

    action: Action
    user: int | None = None
    targets: tuple[int, ...] = ()
    slot: int = 0
    amount: int = 1  # of its counter
    variant: int | None = None
    edge: Edge | None = None
    free: bool = False  # it was paid for when it was cast, and is being done again
    wait: bool = False  # what follows its saves waits for the GM
    form: Form | None = None  # that it transforms its targets into
    together: bool = False  # others do it to the same target
    off_hand: bool = False

    # What `/attack` may give.
    bonus: int = 0
    bare: bool = False  # `bonus` is the whole bonus
    defense: int | None = None

    @property
    def steps(self) -> tuple[Step, ...]:
        """Return the action's steps, followed by those of the chosen variant."""
        chosen = () if self.variant is None else self.action.variants[self.variant].steps
        return self.action.steps + chosen

    @property
    def sweeps(self) -> bool:
        """Return whether it is one attack that is meant for several targets, so made on each."""
        match self.steps:
            case (Perform(times=1),):
                return (self.action.targets or 0) > 1
        return False


class StepRunner(Value):
    """Turns the steps of one action into events."""

    resolution: Resolution
    plan: ActionPlan
    cause: int | None = None
    needs: str = ""
    veiled: bool = False  # a foe is behind it, even if that foe has left
    triggered: bool = False

    def run(self, steps: tuple[Step, ...], targets: _Targets) -> None:
        """Carry out steps whose numbers are filled in."""
        if not steps and self.plan.action.level is not None and self.cause is None:
            self._add(replace(self._event(()), target=self.plan.user))  # a casting can be answered
        shared: list[Repeat | Perform] = []
        plain: list[Step] = []
        for step in steps:
            if isinstance(step, AttackRoll):
                self._attacks(step, targets)
            elif isinstance(step, Save):
                self._saves(step, targets)
            elif isinstance(step, Contest):
                self._contest(step, targets)
            elif isinstance(step, Within):
                self._within(step, targets)
            elif isinstance(step, Chance):
                self._chance(step, targets)
            elif isinstance(step, If):
                others = (it for it in steps if it is not step)
                alone = all(isinstance(it, Effect) and it.on_self for it in others)
                self._if(step, targets, alone=alone)
            elif isinstance(step, Repeat | Perform):
                shared.append(step)
            else:
                plain.append(step)
        if shared:
            self._share_out(shared, targets)
        if plain:
            self._unrolled(plain, targets)

    def _unrolled(self, plain: list[Step], targets: _Targets) -> None:
        """Carry out the steps that need no d20."""
        pools = [it for it in plain if isinstance(it, Heal) and it.shared]
        own = tuple(it for it in plain if isinstance(it, Effect) and it.on_self)
        if rest := tuple(it for it in plain if it not in own and it not in pools):
            event = self.resolution.with_dice(self._boosted(self._event(main=rest), targets))
            for target in targets:
                self._add(replace(event, target=target))
        if own:
            self._add(replace(self._event(main=own), target=self.plan.user))
        for pool in pools:  # last, since a cure may raise a maximum
            self._share_healing(pool, targets)

    def size(self, steps: tuple[Step, ...], targets: int) -> int:
        """Return how many steps these come to in all, if every branch is taken for every target."""
        shared = [step for step in steps if isinstance(step, Repeat | Perform)]
        if sum(step.times for step in shared) > _MOST_REPEATS:
            raise Refusal("d20-repeats-too-many", most=_MOST_REPEATS)
        total = sum(
            times * runner.size(part, 1 if aimed else targets)
            for runner, part, aimed, times in self._parts(shared)
        )
        for step in steps:
            if not isinstance(step, Repeat | Perform):
                total += targets * (1 + self.size(children(step), 1))
        return total

    def _event(self, main: tuple[Step, ...]) -> Event:
        action, user = self.plan.action, self.plan.user
        return Event(
            "" if self.resolution.creatures.conceals(user, action) else action.name,
            user=user,
            main=main,
            veiled=self.veiled or user in self.resolution.creatures.foes,
            spell=action.level is not None,
            throw=len(self.resolution.events),
            cause=self.cause,
            needs=self.needs,
            slot=max(self.plan.slot, action.least_slot, action.cast_level),
            triggered=self.triggered,
            form=self.plan.form,
            repeated=self.plan.free,
        )

    def _if(self, step: If, targets: _Targets, *, alone: bool) -> None:
        """Do the steps to the targets that qualify. If they are all it does, name the others."""
        creatures = self.resolution.creatures
        cause = None if self.cause is None else self.resolution.events[self.cause]
        user = creatures.get(self.plan.user)
        met = [
            it
            for it in targets
            if Occasion(user, creatures.get(it), cause, creatures.dies(it)).meets(step)
        ]
        if met:
            self.run(step.steps, met)
        for target in dict.fromkeys(targets) if alone and cause is None else ():
            if target not in met and target is not None:
                self._add(replace(self._event((step,)), target=target, verdict=False))

    def _boosted(self, event: Event, targets: _Targets) -> Event:
        """Return an event with what its user's effects add to its damage or healing."""
        creatures, plan = self.resolution.creatures, self.plan
        user = creatures.get(plan.user)
        if not user or self.cause is not None or not {"healing", "spell-damage"} & {*user.changes}:
            return event
        target = creatures.get(targets[0]) if len(targets) == 1 else None
        spell = event.name if event.spell else None
        situation = situations.facing(target, event.main, spell=spell, level=plan.action.level)
        used = {name for it in self.resolution.events.values() for name in it.boosts}
        used |= {it.name for it in user.in_force if plan.free}
        return boosts.of_action(event, user, situation, used)

    def _within(self, step: Within, targets: _Targets) -> None:
        slot = self.resolution.add(self._event((replace(step, steps=()),)))
        left, reached = self.resolution.events[slot].rolled[0].total, []
        sheets = {who: self.resolution.creatures.get(who) for who in targets}
        awake = {who: it.hp for who, it in sheets.items() if it and not _passed_over(it, step)}
        for who in sorted(awake, key=awake.__getitem__):
            left -= awake[who]
            reached += [who] * (left >= 0)
        if reached:
            self.run(step.steps, reached)

    def _chance(self, step: Chance, targets: _Targets) -> None:
        slot = self.resolution.add(self._event((RollDice("1d100"), replace(step, steps=()))))
        if self.resolution.events[slot].rolled[0].total <= (constant(step.percent) or 0):
            self.run(step.steps, targets)

    def _share_healing(self, step: Heal, targets: _Targets) -> None:
        """Give a pool of hit points out one by one, each to the weakest who may have more."""
        sheets = ((who, self.resolution.creatures.get(who)) for who in targets)
        health = {who: it.health for who, it in sheets if it and not it.dead}
        share_of = 1 if step.fully else 2
        shares = dict.fromkeys(health, 0)
        pool = parse(step.dice).roll(dice_for(self.resolution.dice, "amount", self.plan.user)).total
        for _ in range(pool):
            now = {who: hp + shares[who] for who, (hp, _) in health.items()}
            if not (low := [who for who in now if now[who] < health[who][1] // share_of]):
                break
            shares[min(low, key=now.__getitem__)] += 1
        for who, share in shares.items() or [(None, pool)]:
            self._add(replace(self._event((Heal(str(share)),)), target=who))

    def _add(self, event: Event) -> None:
        follow_up(self.resolution, self.resolution.add(event))

    def _share_out(self, steps: list[Repeat | Perform], targets: _Targets) -> None:
        """Share darts, rays and a Multiattack's attacks among the targets in turn."""
        turns = cycle(targets)
        for runner, part, aimed, times in self._parts(steps):
            times = len(targets) if aimed and self.plan.sweeps else times
            for _ in range(times if part else 0):
                runner.run(part, [next(turns)] if aimed else list(dict.fromkeys(targets)))

    def _parts(
        self, steps: list[Repeat | Perform]
    ) -> Iterator[tuple["StepRunner", tuple[Step, ...], bool, int]]:
        """Return what each step repeats, whether on one target rather than all, and how often."""
        user, creatures = self.plan.user, self.resolution.creatures
        sheet = creatures.get(user)
        for step in steps:
            if isinstance(step, Repeat):
                yield self, step.steps, True, step.times
                continue
            action = repertoire.performed(sheet, step) if sheet else None
            if not sheet or not action or any(isinstance(it, Perform) for it in walk(action.steps)):
                raise Refusal("d20-part-unknown", action=self.plan.action.name, part=step.name)
            filler = StepFiller(action, sheet, secret=user in creatures.foes, user=user)
            part = filler.filled(action.steps)
            runner = replace(self, plan=replace(self.plan, action=action, off_hand=step.off_hand))
            yield runner, part, action.aimed, step.times

    def _saves(self, step: Save, targets: _Targets) -> None:
        event = replace(self._event(step.failure), other=step.success, half=step.half)
        event = replace(event, kind="save", ability=step.ability, against=step.dc)
        event = immunity.granting(step, self._boosted(event, targets))
        event = self.resolution.with_dice(event)  # one roll of damage for all who save
        for target in dict.fromkeys(targets):
            hero = target not in self.resolution.creatures.foes
            hurts = any(isinstance(it, Hurt) for it in step.failure)
            held = self.cause is None and (self.plan.wait or (hero and hurts))
            own = replace(event, target=target, held=held and target is not None)
            sheet = self.resolution.creatures.get(target)
            if sheet and step.immunity and immunity.is_immune(sheet, event):
                self._add(replace(self._event(()), target=target, verdict=False))
                continue
            if sheet and step.ends:
                named = (it.id for it in sheet.lasting if it.name == event.name and it.slot is None)
                own = replace(own, ends_effect=next(named, None))
            if edge := sheet and self._edge(step, target, sheet):
                own = replace(own, edge=edge)
            self._add(own)

    def _edge(self, step: Save, who: int | None, sheet: Sheet) -> Edge | None:
        """Return the etu or haitta that a save gives to one target."""
        creatures = self.resolution.creatures
        marked = step.haitta_with and has(sheet, step.haitta_with)
        if marked or sheet.body.creature_type in step.haitta_for:
            return "haitta"
        fights = creatures.in_fight and not creatures.allied(self.plan.user, who)
        return "etu" if step.etu or (step.fighting and fights) else None

    def _contest(self, step: Contest, targets: _Targets) -> None:
        """Roll the user's check, which each target must then match as it would a save's DC."""
        creatures = self.resolution.creatures
        helpless = [
            it
            for it in targets
            if not step.casting and (sheet := creatures.get(it)) and helplessness(sheet)
        ]
        if helpless:  # they can't wrestle back
            self.run(step.steps, helpless)
            if not (targets := [it for it in targets if it not in helpless]):
                return
        user = creatures.get(self.plan.user)
        skill = user.casting_ability if user and step.casting else step.skill
        roll = self.resolution.checked(self.plan.user, skill, self.plan.edge)
        event = replace(self._event(step.steps), kind="save", check=True, opposed=roll)
        for target in dict.fromkeys(targets):
            sheet = self.resolution.creatures.get(target)
            ability = setups.best_check(sheet, step.against or (step.skill,))
            self._add(replace(event, target=target, ability=ability, against=roll.total))

    def _attacks(self, step: AttackRoll, targets: _Targets) -> None:
        for target in targets:
            self._attack(step, target)

    def _attack(self, step: AttackRoll, target: int | None) -> None:
        resolution, plan, action = self.resolution, self.plan, self.plan.action
        user, victim = resolution.creatures.get(plan.user), resolution.creatures.get(target)
        weapon, armed = weapon_of(step, action, user), action.level is None
        event = replace(
            self._event(step.hit),
            kind="attack",
            target=target,
            other=step.miss,
            half=step.half,
            against=active_effects.defense(victim)
            if victim and plan.defense is None
            else plan.defense,
            nonmagical=armed and not step.magical,
            metal=step.metal,
            text=action.text if armed else "",
            aim=Aim(weapon, plan.bare, plan.bonus, plan.edge, action.level, plan.together),
            spared=True,
            ranged=step.ranged,
            off_hand=plan.off_hand,
        )
        self._add(event if resolution.felled(target) else made(resolution, event))


def weapon_of(step: AttackRoll, action: Action, user: Sheet | None) -> Attack:
    """Return what an attack is rolled with. One that names no ability is a spell attack."""
    bonus, ability = step.bonus, action.ability
    if user and ability is None:
        bonus, ability = user.spell_attack if bonus is None else bonus, user.casting_ability
    return Attack("", bonus, ranged=step.ranged, ability=ability)


def fire(
    resolution: Resolution,
    trigger: Trigger,
    owner: int,
    target: int | None = None,
    *,
    cause: int | None = None,
    slot: int = 0,
) -> None:
    """Carry out the steps of one of a creature's triggers, by default on itself."""
    target = owner if target is None else target
    for effect, written in triggered(resolution.creatures, owner, trigger, slot):
        creatures, event = resolution.creatures, None if cause is None else resolution.events[cause]
        met = before_harm(event, target, creatures) if event and owner != target else None
        steps = Occasion(creatures.get(owner), met or creatures.get(target), event).opened(written)
        if not steps or any(isinstance(it, Endure | Intercept | Decoy) for it in steps):
            continue  # these have been tried before the blow landed
        if len(resolution.events) > _MOST_EVENTS:
            raise Refusal("d20-action-too-large", most=_MOST_EVENTS)
        # A lasting effect's turns and its new saves are its caster's doing, and need no mention.
        saves = any(isinstance(it, Save) and it.ends for it in steps)
        cast = (saves or trigger in ("each_turn", "turn_end")) and effect in creatures.sheets[
            owner
        ].lasting
        plan = ActionPlan(Action(effect.name), creatures.source_of(effect) if cast else owner)
        needs = "" if cause is None else trigger
        echoes = any(isinstance(it, Hurt) and it.echoes for it in steps)
        aimed = creatures.source_of(effect) if echoes else target
        if echoes and aimed in (None, owner):
            continue
        StepRunner(resolution, plan, cause, needs, effect.secret, not cast).run(steps, [aimed])
        if not cast:
            mark_used(resolution, owner, effect)


def _passed_over(sheet: Sheet, pool: Within) -> bool:
    """Return whether a pool of hit points skips a creature that it would not affect."""
    given = [name for it in pool.steps if isinstance(it, Effect) for name in it.conditions]
    useless = all(sheet.condition(name) or sheet.immune_to(name) for name in given)
    return sheet.unconscious or (bool(given) and useless)


def follow_up(resolution: Resolution, slot: int) -> None:
    """Begin what an event's outcome calls for: the save that rides on a hit, and triggers."""
    event = resolution.events[slot]
    if event.waiting or event.held:
        return
    steps: tuple[Step, ...] = tuple([it for it in event.steps.values() if isinstance(it, _RIDERS)])
    if event.applied and event.applied.tally:
        steps += tallies.decided(event)
    if steps and event.branch and not resolution.begun(slot, event.branch):
        plan = ActionPlan(Action(event.name, level=0 if event.spell else None), event.user)
        plan = replace(plan, form=event.form)
        StepRunner(resolution, plan, slot, event.branch, event.veiled).run(steps, [event.target])
    for trigger in event.triggers:
        owner = event.user if trigger in ("on_critical", "on_kill") else event.target
        if not (sheet := resolution.creatures.get(owner)) or trigger not in sheet.triggers:
            continue
        other = event.target if owner == event.user else event.user
        target = other if trigger in ("on_critical", "when_attacked", "when_hit") else owner
        due = not (resolution.begun(slot, trigger) or _follows(resolution, event, trigger))
        if due and owner is not None and target is not None:
            fire(resolution, trigger, owner, target, cause=slot)


def _follows(resolution: Resolution, event: Event, trigger: Trigger) -> bool:
    """Return whether a trigger led to an event, which then can't set it off again."""
    if event.needs == trigger or event.cause is None:
        return event.needs == trigger
    return _follows(resolution, resolution.events[event.cause], trigger)
