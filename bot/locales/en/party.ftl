## Heroes that nobody took

button-unclaimed = Remove unplayed heroes
unclaimed-which = Nobody plays these, but they join fights and share the loot. Which ones leave the table?
unclaimed-all = All { $count }
unclaimed-none = None of those is without a player now.
unclaimed-deleted = These had no player, and leave the table: { $names }.

## Sheets and levels

level-more-spells = More to choose from
d20-counter-cost = { $action }, costs { $cost }
d20-within-most = up to { $points } HP
