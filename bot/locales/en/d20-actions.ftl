d20-name = { $name }
d20-not-recharged = { $counter } has not recharged yet. To use it anyway, refill it with `/counter`.
d20-item-missing = { $name } has no { $item } left. Add one with `/gear`.
d20-effects-too-many = { $name } is already under { $most } effects. End one with `/condition` first.
d20-repeats-too-many = One action can make { $most } attacks at most. Lower the number with `/character edit`.
d20-part-unknown = { $action } calls for { $part }, but the sheet has no plain attack or action of that name. Correct it with `/character edit`.
