"""Uses the talents that wait for a button: on a roll that has been made, or by themselves."""

from msgspec.structs import replace

from bot.engine import roster, visibility
from bot.engine.context import ActionContext
from bot.engine.order import OncePerVersionOrder, Order
from bot.engine.questions import choose
from bot.engine.results import ResultCard, publish, tell
from bot.games.astraterra.play.points import house_at
from bot.games.astraterra.play.rolling import RollPool, sheet_of, talent_named
from bot.games.astraterra.play.spending import is_ruled
from bot.store.log_kinds import LogKind
from bot.store.records import Character
from bot.table.characters.differences import gear_differences
from bot.table.characters.item_use import identifying
from bot.table.rolls import gm_pings, roll_cards
from bot.table.rolls.attack import MakeAttack
from bot.table.rolls.roll_cards import RollCard
from bot.table.rolls.using import Use
from rules import gear
from rules.astraterra import outfit
from rules.astraterra.in_force import Bonus
from rules.astraterra.pool import Pool
from rules.astraterra.sheet import Item, Properties, Sheet, same_ability
from rules.astraterra.talents import Talent
from rules.dice import ADDED
from rules.names import token
from rules.text import Refusal, Text, say


def open_offers(roll_card: RollCard, slot: int, roller: Character | None) -> list[Bonus]:
    """Return the optional talents that the roller can still add to a roll, and that would help."""
    pool, sheet, success = roll_card.attempts[slot].roll, sheet_of(roller), roll_card.success(slot)
    if not isinstance(pool, Pool) or sheet is None or roll_card.sealed:
        return []
    ruled = is_ruled(roll_card, slot)
    ready = {it.name for it in sheet.talents_in_force}
    return [
        it
        for it in pool.offers
        if it.name in ready and ((it.damage and success) or ((it.dice or it.etu) and not ruled))
    ]


class AddTalent(OncePerVersionOrder, tag="talent"):
    """Add an optional talent to a roll that has been made."""

    talent: int | None = None
    slot: int | None = None

    def run(self, ctx: ActionContext) -> None:
        roll_card = ctx.cards.get(self.card, RollCard)
        roll_card.require_open()
        rollers = {it: roster.present(ctx, roll_card.attempts[it].who) for it in roll_card.rolled}
        offers = {
            slot: [
                it
                for it in open_offers(roll_card, slot, roller)
                if self.talent in (None, token(it.name))
            ]
            for slot, roller in rollers.items()
        }
        preferred = [slot for slot, fitting in offers.items() if fitting]
        slot = roll_cards.own_roll(ctx, roll_card, self.slot, preferred)
        roller, pool = rollers[slot], roll_card.attempts[slot].roll
        if not offers[slot] or not roller or not (sheet := sheet_of(roller)):
            raise Refusal("talent-gone")
        if len(offers[slot]) > 1:
            raise choose(
                "talent", say("which-talent"), ((it.name, token(it.name)) for it in offers[slot])
            )
        [bonus] = offers[slot]
        talent = talent_named(sheet, token(bonus.name))
        if (item := outfit.item_with(sheet, talent)) and item.secrets:
            _leave_to_gm(ctx, roller, item, roller, secret=bool(roll_card.secrecy))
            return
        assert isinstance(pool, Pool)
        with ctx.dice.rolling(f"{ADDED} talent", roller.id):
            pool = pool.with_bonus(bonus, ctx.dice, chain=house_at(ctx.table).chain)
        ctx.characters.save_sheet(roller, outfit.after_using(sheet, talent))
        changed = roll_card.with_roll(slot, pool)
        roll_card.amend(ctx, self.card, changed)
        line = say("log-talent", name=roller.name, talent=bonus.name, result=pool.result)
        if roller.foe:
            line = say("log-talent-secret", name=roller.name, result=pool.result)
        roll_cards.log(ctx, LogKind.CORRECTION, self.card, line, scores=(changed.score(slot),))
        gm_pings.call_gm_if_overtaken(ctx, self.card, roll_card)
        roll_cards.show_again(ctx, self.card, peeked=bool(roll_card.secrecy))


def use(ctx: ActionContext, user: Character, talent: Talent, order: Use) -> Order | None:
    """Use a talent from a sheet. One that changes rolls leads to a roll that it fits."""
    sheet = sheet_of(user)
    assert sheet
    if order.targets and not talent.heals:
        raise Refusal("talent-no-target", talent=talent.name)
    spent, item = outfit.after_using(sheet, talent), outfit.item_with(sheet, talent)
    if talent.changes and not (item and item.secrets):
        return _fitting_roll(user.id, sheet, talent, order)
    patient = _patient(ctx, user, talent, order) if talent.heals else user
    if talent.heals and not _is_hurt(patient):
        raise Refusal("talent-unhurt", name=patient.name, talent=talent.name)
    lines = [say("talent-used-item" if item else "talent-used", name=user.name, talent=talent.name)]
    if item and item.secrets:
        if (real := _true_consumable(ctx, item)) is None:
            _leave_to_gm(ctx, user, item, patient)
            return None
        talent, spent = real, outfit.outfitted(gear.with_more(sheet, item.name, -1))
        lines.append(say("item-identified", item=item.name, really=item.secrets[-1]))
    ctx.characters.save_sheet(user, spent)
    if talent.heals and _is_hurt(patient):
        lines.append(_heal(ctx, patient, talent))
    if talent.text:
        lines.append(say("talent-words", text=talent.text))
    if used_up := gear_differences(sheet, spent):
        lines += used_up
    elif (left := spent.uses_left(talent)) is not None:
        lines.append(say("talent-uses-left", count=left))
    secret = "gm" in map(visibility.numbers_audience, (user, patient))
    kind = LogKind.HEAL if talent.heals else LogKind.USE
    tell(ctx, kind, *lines, about=(patient,), audience="gm" if secret else "all")
    return None


def _true_consumable(ctx: ActionContext, item: Item) -> Talent | None:
    """Return what a disguised item really does, if it is a consumable that needs no roll."""
    entry = ctx.unit.homebrew_named(item.secrets[-1])
    own: Properties = entry.parts[0] if entry and entry.kind == "item" else Properties()
    is_plain = own.consumed and len(own.talents) == 1 and not own.talents[0].changes
    return own.talents[0] if is_plain else None


def _leave_to_gm(
    ctx: ActionContext, user: Character, item: Item, target: Character, *, secret: bool = False
) -> None:
    """Tell that a disguised item was used. It is kept, since using it up would lose what it is."""
    used = (
        item.name if target.id == user.id else say("aimed", attacker=item.name, victim=target.name)
    )
    lines = say("talent-used-item", name=user.name, talent=used), say("talent-gm-settles")
    card = ResultCard(lines, actions=(identifying(user, item.name),))
    is_secret = secret or not visibility.PUBLIC.sees(target)
    publish(ctx, LogKind.USE, card, "gm" if is_secret else visibility.numbers_audience(user))


def _fitting_roll(user: int, sheet: Sheet, talent: Talent, order: Use) -> Order:
    change = next((it for it in talent.changes if it.to == "rolls"), None)
    if change is None:
        return MakeAttack(user, edge=order.edge)  # its card then offers the talent
    ability, skill = (
        next((token(it) for it in names if same_ability(it, change.only)), None)
        for names in (sheet.abilities, sheet.skills)
    )
    if change.only and ability is None and skill is None:
        raise Refusal("talent-gone")
    return RollPool(
        user, ability, None if ability else skill, order.edge, talent=token(talent.name)
    )


def _patient(ctx: ActionContext, user: Character, talent: Talent, order: Use) -> Character:
    """Return whom a talent heals. Ask for the order's `targets` if a friend is hurt."""
    known = list(filter(ctx.viewer.sees_numbers, roster.visible(ctx)))
    if order.targets and not isinstance(order.targets, tuple):
        return roster.find(ctx, order.targets, known)
    friends = (it for it in known if it.side == user.side)
    hurt = [it for it in friends if _is_hurt(it)]
    if any(it.id != user.id for it in hurt):
        options = (
            (say("talent-patient", name=it.name, state=roster.state(ctx, it)), it.id) for it in hurt
        )
        raise choose("targets", say("talent-heals-whom", talent=talent.name), options)
    return user


def _is_hurt(character: Character) -> bool:
    sheet = sheet_of(character)
    return sheet is not None and sheet.healed(1) != sheet


def _heal(ctx: ActionContext, patient: Character, talent: Talent) -> Text:
    sheet = sheet_of(ctx.characters.get(patient.id))
    assert sheet
    healed = sheet.healed(talent.heals)
    state = roster.state(ctx, ctx.characters.save_sheet(patient, healed))
    return say("healed", name=patient.name, amount=healed.sisu - sheet.sisu, state=state)


def refresh(ctx: ActionContext) -> list[Text]:
    """Give every talent its uses back, and return a line if a player's was among them."""
    used = [
        (it, sheet) for it in ctx.characters.all() if (sheet := sheet_of(it)) and sheet.talents_used
    ]
    for character, sheet in used:
        ctx.characters.save_sheet(character, replace(sheet, talents_used={}))
    return [say("talents-back")] if any(not it.foe for it, _ in used) else []
