## On cards

spell-no-effect = No effect on { $name }.
spell-rolled = 🎲 { $spell }: { $parts }
spell-overcome = { $spell } is undone.
spell-withstands = { $spell } holds.
spell-checked = 🎲 Casting check { $result }: { $outcome }
spell-lured = { $spell } (d20: { $face }): the attack goes for an image.
spell-decoy-destroyed = The image is destroyed. Images left: { $count }.
spell-tally =
    { $spell }: { $count }/{ $most } { $won ->
        [1] successes
       *[other] failures
    }.
spell-bars = { $name } is held back by { $effect }
spell-repeat-or-new = Your earlier { $spell } still lasts. Repeat it, or cast it anew with a slot?
spell-repeat = Repeat the earlier one
spell-uses-left = { $count } left
spell-days = { $count } days

## Looking a spell up

spell-summary = **In short:** { $text }
spell-area = **Area:** { $area }
spell-area-radius = { $size } m radius
spell-area-spheres = four bursts of { $size } m radius
spell-area-cylinder = cylinder of { $size } m radius
spell-area-cone = { $size } m cone
spell-area-line = { $size } m line
spell-area-wall = wall up to { $size } m long
spell-area-square = { $size } m square
spell-area-cube = { $size } m cube
spell-area-cubes = ten { $size } m cubes

## What steps do

steps-longer =
    From slot { $slot }: { $time }{ $held ->
        [0] , with no concentration.
       *[other] .
    }
steps-when-foe-cast = Offered when a foe casts a spell.
steps-exclusive = Casting it anew ends the earlier one.
steps-forms-each = While it lasts, any form can be used again with no slot.
steps-forms-later = The forms are used while it lasts, with no further slot.
steps-times-again = Repeats before it ends: { $value }.
steps-kills-never = leaves at least 1 HP
steps-kills-at-zero = kills at 0 HP
steps-kills-outright = kills outright
steps-lowers-hours = for { $value } h
steps-fully = and past half too
steps-lifts = ends { $value }
steps-dispels-all = ends the spells on the target, one above the slot on a check against 10 + its level
steps-save-frees = a success ends it
steps-save-etu = with etu
steps-save-fighting = with etu in a fight
steps-save-haitta = haitta for { $value }
steps-save-immune = a success gives immunity for 24 hours
steps-save-immune-after = a success or the effect's end gives immunity for 24 hours
steps-decoy = may strike a decoy instead
steps-decoy-defense = AC { $value }
steps-ends-after = after { $time }
steps-tally = the third of one outcome ends it
steps-tally-most = but it takes { $value }
steps-tally-in-a-row = in a row
steps-tally-then = after the last: { $value }
steps-cures-drain = ends one loss of a score or of maximum HP
steps-interrupts = stops the spell, one above the slot on a check against 10 + its level
steps-rolls = rolls { $value }
steps-if-least-hp = the target has at least { $value } HP
steps-if-most-hp = the target has at most { $value } HP
steps-if-least-int = the target's INT is at least { $value }
steps-if-most-int = the target's INT is at most { $value }
steps-if-not-immune = the target is not immune to { $value }
steps-immune-from = only when caused by { $value }
steps-effect-uses = uses: { $value }
steps-turn-end = as each turn ends: { $value }
steps-ends-on-hostility = until it attacks or casts at a foe
steps-ends-on-betrayal = until the caster's side damages it
steps-stat-healed = healing received
steps-only-source = against the caster
steps-only-death = against death
steps-rule-prevented = none at all
steps-rule-halved = only half
steps-rule-fills = filled at once
steps-rule-sees-invisible = invisibility counts for nothing
steps-echoes = in its place, what the bearer took goes to the effect's source
steps-breaks-concentration = breaks concentration
steps-cures-shape = returns to its own shape
steps-haitta-with = haitta for one with { $value }
steps-contest-casting = or rather the user's casting ability
steps-transforms-wits = keeps its INT, WIS and CHA
steps-if-dead = the target is dead
steps-if-concentrating = the target is concentrating
steps-if-has = the target has { $value }
steps-no-actions = no actions
steps-no-attacks = no attacks
steps-no-spells = no spells
steps-no-reactions = no reactions
steps-on-end = when it ends: { $value }
steps-on-source-down = when its caster falls
steps-this-turn = counting the turn under way
