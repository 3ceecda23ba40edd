"""Casting a spell from a sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.play.characters import health
from bot.play.core import roster
from bot.play.core.context import ActionContext
from bot.play.core.game import Topic
from bot.play.core.order import Order
from bot.play.core.questions import choose
from bot.play.core.results import ResultCard
from bot.play.d20 import attacks, rolling, wounds
from bot.play.rolls import roll_cards
from bot.play.rolls.attack import targets
from bot.play.rolls.requests import OpenRollCard, RequestCard, answered
from bot.play.rolls.roll_cards import Attempt
from bot.store.log_kinds import LogKind
from bot.store.records import Character, Score
from rules import names
from rules.d20 import harm, spells
from rules.d20.sheet import Damage, Sheet, Spell
from rules.names import Ref
from rules.roll import Edge
from rules.text import Refusal, Text, say
from rules.values import value

MAX_RAYS = 5  # each is a message of its own


@value("cast")
class Cast(Order):
    character: Ref | None = None
    spell: Ref | None = None
    guided: bool = False  # by buttons, which then ask for the slot too
    slot: int | None = None
    targets: tuple[int, ...] | str | None = None
    edge: Edge | None = None

    def run(self, ctx: ActionContext) -> None:
        caster, sheet = rolling.actor_on_turn(ctx, self.character)
        ctx.order = replace(self, character=caster.id)
        if sheet.down:
            raise Refusal("d20-caster-down", name=caster.name)
        spell = self._spell(sheet)
        levels = spells.slot_levels(sheet, spell)
        if self.guided and self.slot is None and spell.upcast and len(levels) > 1:
            options = ((say("d20-slot", level=level), level) for level in levels)
            raise choose("slot", say("d20-which-slot", spell=spell.name), options)
        slot = spells.slot_for(sheet, spell, self.slot)
        chosen = self._targets(ctx, caster, spell)
        after = spells.cast(sheet, spell, slot)
        lines = [
            say("d20-cast", name=caster.name, spell=spell.name, slot=0 if caster.foe else slot)
        ]
        if spell.concentration and sheet.concentration not in ("", spell.name):
            lines.append(say("d20-concentration-ends", name=caster.name, spell=sheet.concentration))
        casting = Casting(
            ctx.characters.save_sheet(caster, after),
            spell,
            spells.spell_dice(spell, slot),
            [roster.find(ctx, it.id) for it in chosen],  # the caster may be among them
            tuple(lines),
            # Once the slot is back, the card must not go on working.
            undone=() if after == sheet else (Text("d20-spell-undone"),),
        )
        ctx.log.add(LogKind.CAST, *lines, audience=roster.audience(caster, *chosen))
        if caster.foe:
            # A foe's score keeps the entry's dice from the players.
            ctx.log.add(LogKind.CAST, scores=(Score(caster.name, 0, foe=True),))
        casting.resolve(ctx, self.edge)

    def _spell(self, sheet: Sheet) -> Spell:
        if not sheet.spells:
            raise Refusal("d20-no-spells", name=sheet.name)
        if self.spell is None:
            raise choose(
                "spell", say("d20-which-spell"), ((it.name, it.name) for it in sheet.spells)
            )
        return names.find(self.spell, ((it.name, it) for it in sheet.spells), "noun-spell")

    def _targets(self, ctx: ActionContext, caster: Character, spell: Spell) -> list[Character]:
        friendly = spell.kind == "heal"
        others = [it for it in roster.visible(ctx) if friendly or it.id != caster.id]
        aimed = spell.damage or spell.kind in ("attack", "save")
        if self.targets is None and others and aimed:
            # The side that it is for comes first: the fallen for healing, else those standing.
            others.sort(
                key=lambda it: ((it.foe == caster.foe) != friendly, it.sheet.down != friendly)
            )
            text = say("d20-which-targets", spell=spell.name)
            raise choose("targets", text, targets(others), many=True, none=say("no-target"))
        if isinstance(self.targets, str):
            chosen = roster.find_each(
                ctx, self.targets, roster.visible(ctx), repeats=spell.kind == "attack"
            )
        else:
            chosen = [roster.find(ctx, id_) for id_ in self.targets or ()]
        if spell.kind == "attack" and len(chosen) > MAX_RAYS:
            raise Refusal("d20-rays-too-many", most=MAX_RAYS)
        return chosen


@dataclass(frozen=True)
class Casting:
    """A spell that has been paid for."""

    caster: Character
    spell: Spell
    dice: tuple[Damage, ...]
    chosen: list[Character]
    lines: tuple[Text, ...]
    undone: tuple[Text, ...]  # the results that an undo leaves on its card

    @property
    def sheet(self) -> Sheet:
        assert isinstance(self.caster.sheet, Sheet)
        return self.caster.sheet

    def resolve(self, ctx: ActionContext, edge: Edge | None) -> None:
        if self.spell.kind == "attack" and not self.undone:
            self._attack(ctx, edge)  # as with a weapon, an undone hit stays on its card
            return
        with roster.rolling_once(ctx, self.caster, f"spell {self.spell.name}"):
            if self.spell.kind == "attack":
                self._attack(ctx, edge)
            elif self.spell.kind == "save" and self.chosen:
                self._demand_saves(ctx)
            else:
                self._take_effect(ctx)

    def _attack(self, ctx: ActionContext, edge: Edge | None) -> None:
        victims: Sequence[Character | None] = self.chosen or (None,)
        for victim in victims:
            setup = spells.spell_attack(self.sheet, self.spell, rolling.sheet_of(victim), edge)
            attack_card = attacks.roll_attack(
                ctx, self.caster, victim, self.spell.name, setup, self.dice
            )
            attacks.post_attack(ctx, replace(attack_card, cause=self.lines, results=self.undone))

    def _demand_saves(self, ctx: ActionContext) -> None:
        hidden = [it for it in (self.caster, *self.chosen) if it.hidden]
        if hidden and not all(it.foe for it in self.chosen):
            raise Refusal("d20-reveal-first", names=roster.listed(hidden))
        topic = Topic(self.spell.save or "", save=True)
        text = rolling.topic_text(topic)
        request: OpenRollCard = RequestCard(
            game=rolling.GAME,
            topic=topic,
            attempts={i: Attempt(roster.awaited(it), text) for i, it in enumerate(self.chosen)},
            against=spells.spell_dc(self.sheet),
            against_hidden=self.caster.foe,
            harm=wounds.Wound(harm.roll_damage(self.dice, ctx.dice)) if self.dice else None,
            half_on_success=self.spell.half,
            cause=self.lines,
            actor=self.caster.id,
            results=self.undone,
        )
        for slot, character in enumerate(self.chosen):
            if character.foe:
                request = answered(ctx, request, slot, topic)
        card = roll_cards.post(ctx, LogKind.CAST, request, hidden=bool(hidden))
        ctx.cards.revise(card, replace(request, results=()))

    def _take_effect(self, ctx: ActionContext) -> None:
        effects: list[Text] = []
        if self.spell.kind == "save" and not self.caster.foe:
            save = rolling.topic_text(Topic(self.spell.save or "", save=True))
            effects.append(say("d20-save-against", save=save, dc=spells.spell_dc(self.sheet)))
        if self.dice:
            wound = wounds.Wound(harm.roll_damage(self.dice, ctx.dice))
            effects += (self._heal if self.spell.kind == "heal" else self._hurt)(ctx, wound)
        about = tuple(it.id for it in self.chosen)
        result = ResultCard((*self.lines, *effects), about, actor=self.caster.id)
        secret = roster.audience(self.caster, *self.chosen) == "gm"
        ctx.log.add(LogKind.CAST, *effects, card=ctx.cards.post(result, private=secret))

    def _heal(self, ctx: ActionContext, rolled: wounds.Wound) -> Iterator[Text]:
        total = sum(part.total for part in rolled.parts)
        detail = total if self.caster.foe else tuple(map(wounds.part_text, rolled.parts))
        yield say("d20-healing", parts=detail)
        for it in self.chosen:
            yield say("d20-is-dead", name=it.name) if it.sheet.dead else health.mend(ctx, it, total)

    def _hurt(self, ctx: ActionContext, wound: wounds.Wound) -> Iterator[Text]:
        if not self.caster.foe:
            yield wound.text
        elif not self.chosen:
            yield say("harm-left", amount=wound.amount(None, halved=False))
        for victim in self.chosen:
            yield from health.inflict(ctx, victim, wound)
