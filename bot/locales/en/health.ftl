state-set = { $name }: { $state }.
points-of-damage = { $count } damage
harm-taken = 💥 { $name } takes { $amount }. { CAPITAL($state) }.
harm-left = 💥 { $amount }.
harm-avoided = { $name } takes no damage.
healed = 💚 { $name } heals { $amount }. { CAPITAL($state) }.
dice-detail = { $detail } = { $total }
shape-unhurt = unhurt
shape-hurt = hurt
shape-badly-hurt = badly hurt
shape-down = down
amount-negative = The amount can't be negative. Type it without the minus.
form-amount = How much
form-damage-hint = A number or dice, such as 3 or 2d6+1
form-heal = Healing: { $name }
form-heal-hint = A number or dice, such as 2 or 2d4+2
which-change = { $name }: which do you mean?
change-lose = Lose { $number }
change-gain = Gain { $number }
change-set = Set to { $number }
change-unclear = I can't read { $typed } as a change. Type `-2`, `+2` or `=5`.

## Conditions

form-condition = Condition
which-condition = { $name }: which condition?
button-afflict = Give a condition
afflict-nobody = Nobody who failed on this card is at the table now. Give a condition with `/condition`.
which-length = For how long?
lasting =
    { $rounds ->
        [0] Until it is ended
        [one] 1 round
       *[other] { $rounds } rounds
    }
condition-end = End: { $condition }
condition-for =
    { $condition } ({ $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    })
condition-began =
    ⚠️ { $name }: { $condition }{ $rounds ->
        [0] { "" }
       *[other] , for { $rounds ->
            [one] 1 round
           *[other] { $rounds } rounds
        }
    }.
condition-ended = ⌛ { $name } is no longer { $condition }.
condition-absent = { $name } doesn't have that condition. To give it, leave `rounds` out.
conditions-too-many = A character can have { $most } conditions at most. End one first.
rounds-range = Rounds run from 1 to { $most }, and 0 ends the condition. Pick a number in that range.

## Rest

which-rest = What kind of rest?
rest-plain = Rest
rest-short = Short rest
rest-long = Long rest
rested = 🏕️ { $rest }: { $names }.
rest-dice-alone = Each hero spends their own hit dice. Leave `dice` out, or name one hero.
state-now = { $name } now: { $state }.
amount-too-big = An amount can be { $most } at most. Give a smaller one.
harm-dealt = 💥 { $name } is hit for { $amount }. { CAPITAL($state) }.
which-rester = Who rests?
rest-sure = { CAPITAL($why) }. Rest anyway?
rest-in-fight = the fight is still on
rest-helpless = { $name } is { $condition }
button-rest-anyway = Rest anyway
rested-anyway = ⚠️ Rested although { $why }.

## Forms and buttons

button-take-damage = Take damage
button-heal = Heal
button-new-condition = Name a condition
button-tracker-again = Show it here
tracker-replaced = { $name } has a newer tracker.
form-deal-damage = Damage
form-whom = To whom
form-damage-type = Type
damage-hidden-apart = The card would give away who is hidden ({ $names }). Deal their damage separately.
which-healed = Who is healed?
healed-by = Healed by { $name }.
