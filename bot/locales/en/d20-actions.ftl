d20-name = { $name }
d20-not-recharged = { $counter } has not recharged yet. To use it anyway, refill it with `/counter`.
d20-item-missing = { $name } has no { $item } left. Add one with `/gear`.
d20-effects-too-many = { $name } is already under { $most } effects. End one with `/condition` first.
d20-repeats-too-many = One action can make { $most } attacks at most. Lower the number with `/character edit`.
d20-part-unknown = { $action } calls for { $part }, but the sheet has no plain attack or action of that name. Correct it with `/character edit`.

## The command

cmd-use = use
about-use = Use something on the sheet: a feature, a spell, a potion or a saved roll
opt-use--action = action
about-use--action = What to use
about-use--amount = How much to spend, where that is yours to choose
rule-saves = What follows a save
rule-saves-at-once = takes effect at once on foes
rule-saves-wait = waits for the GM
rule-saves-at-once-button = Spells work at once
rule-saves-wait-button = Spells wait for the GM

## Choosing

d20-noun-action = action
d20-which-action = { $name }: which action?
d20-which-variant = { $action }: which one?
d20-which-amount = { $action }: how much?
d20-amount-range = Give an amount from 1 to { $most }.
d20-as-ritual = As a ritual, with no slot
d20-all-heroes = All the heroes
d20-leveled = { $name } (level { $level })
d20-carried = { $name } ×{ $count }
d20-targets-too-many = { $action } reaches { $most } at most. Pick fewer targets.
d20-targets-over = { $action } is meant for { $most } at most
d20-used-this-turn = { $action } has been used on this turn already
d20-doubt-helpless = { $name } is { $condition }
d20-button-use = Use…
d20-pick-action-or-save = 🛡️ Saving throw or ⚡ action…

## What happened

d20-uses =
    ⚡ { $name } uses **{ $action }**{ $slot ->
        [0] { "" }
       *[other] { " " }(level { $slot })
    }.
d20-uses-again = ✨ { $name } uses **{ $action }** again.
d20-cast-ritual = ✨ { $name } casts **{ $spell }** as a ritual.
d20-variant = { $action }: { $variant }
d20-left = Left: { $what }.
d20-temp-rolled = 🛡️ Temporary hit points: { $parts }
d20-within = 🎲 Hit points that it reaches: { $parts }
d20-reached-nobody = It was not enough for anyone.
d20-nothing-to-cure = { $name } had no need of it.
d20-reason-armor = armour
d20-boosted = ✨ With { $effects }
d20-effect-began = ✨ { $name }: { $effect }.
d20-condition-began = ⚠️ { $name }: { $effect }.
d20-effect-ended = ⌛ { $effect } ends: { $names }.
condition-despite-immunity = By the sheet, { $name } can't be { $condition }. If it was a mistake, press **Undo**.
condition-immune = { $name } can't be { $conditions }.
d20-immune-to = immune to { $action }
d20-save-ends = ends on a { $save }
d20-minutes = { $count } min
d20-hours = { $count } h
d20-button-save-again = Save again: { $name }
d20-tries-again = 🛡️ { $name } saves again.
d20-no-save-due = { $name } has no save to repeat now.
d20-save-at-turn-end = In a fight, { $name } saves again as their turn ends.
d20-damage-unapplied = 💥 The damage of { $action } has not been dealt yet.
d20-button-apply-of = Deal the damage: { $action }
d20-save-due = 🛡️ { $name } saves again: { $effects }.
d20-save-needless = ⌛ Over already, so no save is needed: { $effects }.
d20-save-repeated = 🛡️ { $name } saves again ({ $effect }): { $result }. { CAPITAL($verdict) }.
d20-attacks-spared =
    The target fell, so { $count ->
        [one] 1 attack was
       *[other] { $count } attacks were
    } not rolled.
d20-gm-text = 🎩 For the GM to settle: { $text }
d20-gm-settles = 🎩 The GM settles the rest.
d20-more-in-log = …and { $count } more in `/log`.
d20-death-save-this-turn = { $name } has no death save to roll yet. The next comes on their turn.
d20-death-save-waits = { $name } has no death save to roll yet. Friends may help first: the next comes when first aid fails or the GM lets a round pass.
d20-chore-death-save = 💀 Death save
d20-button-round = A round passes ({ $gm })
d20-round-passes = ⏳ A round passes.
d20-round-needless = Nobody is dying outside a fight. In a fight, a death save comes on the hero's turn.
d20-aid = First aid
d20-button-aid = First aid: { $name }
d20-aid-fails = 🩹 The first aid fails. { $name } is still dying.
d20-aid-needless = No first aid is needed: only a dying hero can be stabilised.
d20-aid-by-friend = { $name } needs help from a hero who is standing, and you have none.
d20-aid-tried = { $name } has just tried. Try again on the next turn or, outside a fight, after the next death save.
d20-which-patient = Who gets first aid?
d20-which-helper = Who gives first aid?

## On the card

d20-button-answer-all = Roll for all
d20-button-apply = Let it take effect
d20-button-look-up = Look up
d20-pick-offer = ✨ With a higher slot…
d20-offer-of = { $action }: { $name }
d20-offer-gone = That no longer fits this roll: it has been used, or can't be paid for. See the sheet for what is left.
d20-offer-on-card = The card above shows what came of it.
d20-roll-option = { $place }. { $what }: { $result }
d20-log-die = { $name } added { $effect }. Now { $result }.

## On the sheet

d20-sheet-actions = Actions
d20-sheet-condition-immunities = Can't be
d20-action = { $name }: { $what }
d20-times = { $count } times
d20-spell-ritual = ritual
d20-magical = magical
d20-silvered = silvered
d20-adamantine = adamantine
d20-nonmagical = from nonmagical attacks{ $metal ->
    [silvered] {" "}that aren't silvered
    [adamantine] {" "}that aren't adamantine
    [both] {" "}that aren't silvered or adamantine
   *[none] {""}
}: { $types }
d20-chore-magical = 🪄 Mark magic weapons
d20-which-magical = { $name }: which weapons are magical?

## The house rule in /table set

opt-saves = saves
about--saves = d20: whether a spell takes effect on foes at once, or waits for the GM
choice-saves-at-once = at once
choice-saves-wait = wait for the GM

## Hit points that are set by hand

d20-set-keeps-temp = Setting the number is not damage, so { $name } keeps the temporary hit points. A change such as `-3` takes them first.
d20-set-keeps-focus = Setting the number is not damage, so { $name } rolls no concentration save. A change such as `-3` calls for one.
