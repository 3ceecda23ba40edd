"""Declaring slash commands. Their names and descriptions come from `commands.ftl`."""

import inspect
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, Literal, get_args, get_origin

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str
from discord.ext import commands

from bot.cards.message import MAX_CHOICES, clipped
from bot.chat import reading
from bot.locales import Localizer, bundle
from bot.play.suggestions import Source, Suggest, Suggestions
from rules.names import fold

if TYPE_CHECKING:
    from bot.client import Paukku

    Interaction = discord.Interaction[Paukku]
else:
    Interaction = discord.Interaction

Command = app_commands.Command[Any, ..., Any]
_ENGLISH = Localizer("en", plain=True)
_ENGLISH_CLIENTS = (discord.Locale.american_english, discord.Locale.british_english)


class Cog(commands.Cog):
    def __init__(self, bot: "Paukku") -> None:
        self.serve = bot.dispatcher.serve


class Translator(app_commands.Translator):
    def __init__(self, *, finnish_names: bool) -> None:
        self._finnish_names = finnish_names

    async def translate(
        self,
        string: locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        key = string.extras.get("key", "")
        borrows = (
            self._finnish_names and locale in _ENGLISH_CLIENTS and key.startswith(("cmd-", "opt-"))
        )
        return (
            Localizer("fi", plain=True)(key)
            if key and (locale is discord.Locale.finnish or borrows)
            else None
        )


def _text(*keys: str) -> locale_str:
    """The first of `keys` that exists."""
    key = next((key for key in keys if bundle("en").has_message(key)), keys[-1])
    return locale_str(_ENGLISH(key), key=key)


def _reach(*, anywhere: bool) -> dict[str, Any]:
    return {
        "allowed_contexts": app_commands.AppCommandContext(
            guild=True, dm_channel=anywhere, private_channel=anywhere
        ),
        "allowed_installs": app_commands.AppInstallationType(guild=True, user=anywhere),
    }


def group(name: str) -> app_commands.Group:
    return app_commands.Group(
        name=_text(f"cmd-{name}"), description=_text(f"about-{name}"), **_reach(anywhere=False)
    )


def slash(
    name: str,
    under: app_commands.Group | None = None,
    /,
    *,
    anywhere: bool = False,
    choices: dict[str, tuple[str, ...]] | None = None,
    **suggested: Source,
) -> Callable[[Callable[..., Any]], Command]:
    """A command. `anywhere` is for one that needs no table; the rest name options to complete.

    An option's choices are those of its `Literal` type, or else given in `choices`.
    """
    key = f"{under.name}-{name}" if under else name

    def declare(callback: Callable[..., Any]) -> Command:
        for option in list(inspect.signature(callback).parameters.values())[2:]:
            called = option.name.rstrip("_")
            about = _text(f"about-{key}--{called}", f"about--{called}")
            app_commands.describe(**{option.name: about})(callback)
            app_commands.rename(**{option.name: _text(f"opt-{key}--{called}", f"opt-{called}")})(
                callback
            )
            if values := (choices or {}).get(called) or list(_literals(option.annotation)):
                listed = [Choice(name=_text(f"choice-{called}-{it}"), value=it) for it in values]
                app_commands.choices(**{option.name: listed})(callback)
        completers = {option: _completer(source) for option, source in suggested.items()}
        app_commands.autocomplete(**completers)(callback)
        texts: dict[str, Any] = {"name": _text(f"cmd-{key}"), "description": _text(f"about-{key}")}
        if under:
            return under.command(**texts)(callback)
        return app_commands.Command(**texts, callback=callback, **_reach(anywhere=anywhere))

    return declare


def _literals(annotation: Any) -> Iterator[Any]:
    if get_origin(annotation) is Literal:
        yield from get_args(annotation)
    else:
        for part in get_args(annotation):
            yield from _literals(part)


def _completer(source: Source) -> Any:
    async def complete(interaction: Interaction, current: str) -> list[Choice[str]]:
        caller = reading.caller(interaction)
        typed = {name: str(given) for name, given in interaction.namespace if given is not None}
        outcome = await interaction.client.engine.run(Suggest(source, typed), caller)
        card = outcome.sent[0].card
        words, wanted = Localizer(caller.language, plain=True), fold(current)
        names = dict.fromkeys(map(words.of, card.names if isinstance(card, Suggestions) else ()))
        places = ((fold(name).find(wanted), name) for name in names)
        beginnings_first = sorted((it for it in places if it[0] >= 0), key=lambda it: it[0] > 0)
        shown = (clipped(name, 100) for _, name in beginnings_first[:MAX_CHOICES])
        return [Choice(name=name, value=name) for name in shown]

    return complete
