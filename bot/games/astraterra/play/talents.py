"""Uses the talents that wait for a button: on a roll that has been made, or by themselves."""

from msgspec.structs import replace

from bot.engine import roster, visibility
from bot.engine.context import ActionContext
from bot.engine.order import OncePerVersionOrder, Order
from bot.engine.questions import choose
from bot.engine.results import tell
from bot.games.astraterra.play.points import house_at
from bot.games.astraterra.play.rolling import RollPool, sheet_of, talent_named
from bot.games.astraterra.play.spending import is_ruled
from bot.store.log_kinds import LogKind
from bot.store.records import Character
from bot.table.characters.differences import gear_differences
from bot.table.rolls import gm_pings, roll_cards
from bot.table.rolls.attack import MakeAttack
from bot.table.rolls.roll_cards import RollCard
from bot.table.rolls.using import Use
from rules.astraterra import outfit
from rules.astraterra.in_force import Bonus
from rules.astraterra.pool import Pool
from rules.astraterra.sheet import Sheet, same_ability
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
        assert isinstance(pool, Pool)
        with ctx.dice.rolling(f"{ADDED} talent", roller.id):
            pool = pool.with_bonus(bonus, ctx.dice, chain=house_at(ctx.table).chain)
        talent = talent_named(sheet, token(bonus.name))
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
    spent = outfit.after_using(sheet, talent)
    if talent.changes:
        return _fitting_roll(user.id, sheet, talent, order)
    patient = _patient(ctx, user, talent, order) if talent.heals else user
    ctx.characters.save_sheet(user, spent)
    used = "talent-used-item" if outfit.item_with(sheet, talent) else "talent-used"
    lines = [say(used, name=user.name, talent=talent.name)]
    if talent.heals:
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
    hurt = [it for it in friends if (sheet := sheet_of(it)) and sheet.healed(1) != sheet]
    if any(it.id != user.id for it in hurt):
        options = (
            (say("talent-patient", name=it.name, state=roster.state(ctx, it)), it.id) for it in hurt
        )
        raise choose("targets", say("talent-heals-whom", talent=talent.name), options)
    return user


def _heal(ctx: ActionContext, patient: Character, talent: Talent) -> Text:
    sheet = sheet_of(ctx.characters.get(patient.id))
    assert sheet
    healed = sheet.healed(talent.heals)
    if healed == sheet:
        raise Refusal("talent-unhurt", name=patient.name, talent=talent.name)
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
