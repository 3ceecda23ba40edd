"""Makes whoever has withstood an action such as Frightful Presence immune to it for a day."""

from msgspec.structs import replace

from rules.d20.actions import Effect, Save
from rules.d20.events import Event
from rules.d20.sheet import Sheet
from rules.effects import DAY, Ending, effect_id
from rules.names import MAX_NAME, fold


def granting(step: Save, event: Event) -> Event:
    """Return a save's event with the immunity that its outcomes lead to."""
    if step.immunity is None or event.user is None:
        return event
    # Effects of one name don't stack, so the action's own name would hide what another's does.
    name = f"🛡️ {event.name}"[:MAX_NAME].strip()
    ward = Effect(name, ends=Ending(DAY), id=effect_id(event.user, name), source=event.user)
    ward = replace(ward, action=event.name, secret=event.veiled, wards=True)
    failure = (
        replace(it, on_end=(*it.on_end, ward))
        if step.immunity == "ended" and isinstance(it, Effect) and it.name
        else it
        for it in event.main
    )
    return replace(event, main=tuple(failure), other=(*event.other, ward))


def is_immune(sheet: Sheet, event: Event) -> bool:
    """Return whether a creature has withstood this action of this user within a day."""
    wards = (it for it in sheet.effects if isinstance(it, Effect) and it.wards and not it.over)
    return any((it.source, it.action) == (event.user, event.name) for it in wards)


def named(sheet: Sheet, typed: str) -> Effect | None:
    """Return the immunity that is meant by its action's name, alone or with a word for immune."""
    words = fold(typed)
    wards = [it for it in sheet.effects if isinstance(it, Effect) and it.wards]
    worded = "immu" in words  # which begins the word in both languages
    meant = (
        it for it in wards if fold(it.action) == words or (worded and fold(it.action) in words)
    )
    return max(meant, key=lambda it: len(it.action), default=None)
