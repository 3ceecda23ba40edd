"""The GM's menu, which is one tap from any card."""

from itertools import islice

from bot.cards.context import RenderContext, draw
from bot.cards.message import Button, Message
from bot.play.characters.creation import ImportFile
from bot.play.characters.dismissal import unclaimed_buttons
from bot.play.characters.gear import ShowGear
from bot.play.characters.health import DealDamage
from bot.play.characters.rest import Rest
from bot.play.characters.sheets import ListBestiary, ShowSheet
from bot.play.core.undo.orders import UndoLatest
from bot.play.fights import readiness
from bot.play.fights.foe_list import ChooseSheet
from bot.play.fights.foes import AddToFight
from bot.play.fights.lifecycle import EndFight, SetFight, StartFight
from bot.play.fights.seating import ShowFight, in_turn_order
from bot.play.history.log import ShowLog
from bot.play.history.recap import ShowRecap
from bot.play.rolls.asking import Ask
from bot.play.rolls.attack import MakeAttack, group_attacks
from bot.play.tables.check import CheckTable
from bot.play.tables.setup import GmMenu, NewEvening, ShowSettings, ShowTable
from rules.text import say

_MOST_GROUPS = 2  # the rest are behind Attack


@draw.register
def _gm_menu(card: GmMenu, ctx: RenderContext) -> Message:
    button, fight = ctx.button, ctx.table.fight
    play = [
        button(say("button-ask"), Ask(guided=True), "📣", "primary"),
        *ctx.renderer.pool_buttons(ctx),
        button(say("button-deal-damage"), DealDamage(), "💥"),
        button(say("button-rest-party"), Rest("everyone"), "🏕️"),
        button(say("button-undo-latest"), UndoLatest(), "↩️"),
    ]
    table = [
        button(say("button-panel"), ShowTable(), "🧭"),
        button(say("button-log"), ShowLog(), "📜"),
        button(say("button-bestiary"), ListBestiary(), "📖"),
        button(say("button-upload-foes"), ImportFile(kind="bestiary"), "📎"),
        button(say("button-settings"), ShowSettings(), "🛠️"),
        button(say("button-evening"), NewEvening(), "🌙"),
        button(say("button-recap"), ShowRecap(), "📈"),
    ]
    if fight is None:  # a fight's buttons fill the card
        table += [
            button(say("sheet-gear"), ShowGear(), "🎒"),
            button(say("button-upload-heroes"), ImportFile(), "📎"),
            *ctx.buttons(unclaimed_buttons(ctx.scene.heroes)),
            button(say("button-check-channel"), CheckTable(), "🩺"),
        ]
    foes_first = sorted(ctx.scene.characters, key=lambda character: not character.foe)
    listed = ((readiness.label(it, fight), ShowSheet(it.id)) for it in foes_first)
    sheets = ctx.menu("pick-sheet", listed, more=ChooseSheet())
    return Message(ctx.words("gm-menu"), rows=[play + _fight_buttons(ctx) + table, *sheets])


def _fight_buttons(ctx: RenderContext) -> list[Button]:
    button, fight = ctx.button, ctx.table.fight
    if fight is None:
        return [
            button(say("button-fight-start"), StartFight(), "⚔️"),
            button(say("button-add-foe"), AddToFight(), "👹"),
        ]
    seated = in_turn_order(ctx.scene.characters)
    together = islice(group_attacks(ctx.scene.game, seated, MakeAttack(), fight), _MOST_GROUPS)
    return [
        *(button(label, attack, "⚔️", "primary") for label, attack in together),
        button(say("button-attack"), MakeAttack(fight=fight.id), "⚔️"),
        button(say("button-fight"), ShowFight(), "📋"),
        button(say("button-add-foe"), AddToFight(fight=fight.id), "👹"),
        button(say("button-set-turn"), SetFight(), "👉"),
        button(say("button-fight-end"), EndFight(fight.id), "🏁"),
    ]
