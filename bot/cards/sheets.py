"""A character's sheet and tracker, and lists of characters."""

from bot.cards.context import RenderContext, draw, next_steps
from bot.cards.message import GREEN, RED, Message, fitting
from bot.cards.tables import hero_lines
from bot.play.characters.conditions import Afflict
from bot.play.characters.creation import Join, NewSheet
from bot.play.characters.health import DealDamage, Heal, Nudge, Track, Tracker
from bot.play.characters.rest import Rest
from bot.play.characters.sheets import (
    BESTIARY_PAGE,
    BestiaryPage,
    CharacterList,
    DeleteSheet,
    EditSheet,
    ListBestiary,
    SheetView,
    ShowSheet,
    UseHero,
)
from bot.play.core.order import Order
from bot.play.fights.foes import AddToFight
from bot.play.fights.lifecycle import RemoveFromFight, SetFight
from bot.play.rolls.contests import StartContest
from bot.store.records import Character
from rules.text import Arg, Mention, Text, say


@draw.register
def _sheet(card: SheetView, ctx: RenderContext) -> Message:
    character, words, renderer = card.character, ctx.words, ctx.renderer
    sheet = character.sheet
    lines = ctx.state(character)
    if character.hidden:
        lines.append(words("sheet-hidden"))
    if character.owner:
        lines.append(words("sheet-player", user=Mention(character.owner)))
    fields = renderer.sheet(ctx, sheet)
    if sheet.notes and card.controlled:
        fields.append((words("sheet-notes"), words.of(sheet.notes)))
    message = Message(title=words.of(sheet.name), lines=lines, fields=fields)
    if character.kind == "bestiary":
        message.rows = [
            [
                ctx.button(say("button-to-fight"), AddToFight(character.id), "⚔️", "primary"),
                ctx.button(say("button-edit"), EditSheet(character.id, bestiary=True), "✏️"),
                ctx.button(say("button-delete"), DeleteSheet(character.id, bestiary=True), "🗑️"),
                ctx.button(say("button-bestiary"), ListBestiary(), "📖"),
            ]
        ]
    elif card.controlled:
        acting = renderer.next_steps(ctx, character, sheet) + renderer.attacks(
            ctx, character, sheet
        )
        sheet_menu = ctx.menu("pick-chore", _chores(ctx, character))
        message.rows = [acting[:5], *renderer.roll_rows(ctx, character, sheet), *sheet_menu]
    return message


def _chores(ctx: RenderContext, character: Character) -> list[tuple[Arg, Order]]:
    id_ = character.id
    sheet_menu: list[tuple[Arg, Order]] = [
        (say("chore-damage"), DealDamage(id_)),
        (say("chore-heal"), Heal(id_)),
        (say(f"chore-track-{ctx.table.game}"), Track(id_)),
        (say("chore-condition"), Afflict(id_)),
        (say("chore-contest"), StartContest(id_)),
    ]
    if character.hidden:
        sheet_menu.insert(0, (say("chore-reveal"), SetFight(id_, hidden=False)))
    if character.foe:
        sheet_menu.append((say("chore-remove"), RemoveFromFight(id_)))
        sheet_menu.append((say("chore-add-foe"), AddToFight()))
    else:
        sheet_menu.append((say("chore-rest"), Rest(id_)))
    sheet_menu.append((say("chore-edit"), EditSheet(id_)))
    others = (it for it in ctx.scene.heroes if it.owner == ctx.user and it.id != id_)
    switches = [(say("chore-switch", name=hero.name), UseHero(hero.id)) for hero in others]
    return [*sheet_menu, *ctx.renderer.sheet_menu(character, character.sheet), *switches]


@draw.register
def _tracker(card: Tracker, ctx: RenderContext) -> Message:
    character, game = ctx.scene.character(card.character), ctx.scene.game
    if character is None or game is None:
        return Message(ctx.words("character-gone"))
    words, sheet = ctx.words, character.sheet
    state = say("state-set", name=character.name, state=game.status(sheet))
    lines = ctx.state(character)
    steps = [
        ctx.button(
            f"{step:+}".replace("-", "−"),
            Nudge(ctx.stored.id, step),
            None,
            "danger" if step < 0 else "success",
        )
        for step in ctx.renderer.steps
    ]
    return Message(
        "\n".join(map(words.of, (state, *game.fate(character)))),
        lines=lines + ctx.undone(),
        colour=RED if sheet.down else GREEN,
        rows=[steps, next_steps(ctx, [character.id]) + ctx.undo()],
    )


@draw.register
def _characters(card: CharacterList, ctx: RenderContext) -> Message:
    heroes = ctx.scene.heroes
    lines = fitting(lambda room: (it for hero in heroes for it in hero_lines(ctx, hero, room)))
    mine_first = sorted(heroes, key=lambda hero: hero.owner != ctx.user)
    return Message(
        title=ctx.words("heroes"),
        lines=lines or [ctx.words("panel-no-heroes")],
        rows=[
            *ctx.menu("pick-sheet", ((hero.name, ShowSheet(hero.id)) for hero in mine_first)),
            [ctx.button(say("button-join"), Join(), "➕")],
        ],
    )


@draw.register
def _bestiary(card: BestiaryPage, ctx: RenderContext) -> Message:
    pages = -(-card.count // BESTIARY_PAGE)
    buttons = [ctx.button(say("button-new-foe"), NewSheet("bestiary"), "➕")]
    if card.page:
        buttons.append(ctx.button(say("button-previous"), ListBestiary(card.page - 1), "◀️"))
    if card.page + 1 < pages:
        buttons.append(ctx.button(say("button-following"), ListBestiary(card.page + 1), "▶️"))
    entries = ((name, ShowSheet(id_, bestiary=True)) for name, id_ in card.entries)
    listed = [ctx.words.of(name) for name, _ in card.entries]
    return Message(
        title=ctx.words("bestiary", count=card.count),
        lines=listed or [ctx.words.of(Text("bestiary-empty"))],
        footer=ctx.words.plain("page-of", page=card.page + 1, pages=pages) if pages > 1 else "",
        rows=[*ctx.menu("pick-sheet", entries), buttons],
    )
