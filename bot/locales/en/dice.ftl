## Notation. $place quotes the typed text, with ▸ at the fault.

dice-empty = There is nothing to roll. Type dice, such as 2d6+3.
dice-too-long = { $place }: a roll can be at most { $most } characters long. Shorten it.
dice-too-deep = { $place }: at most { $most } parentheses can be open at once. Remove some.
dice-too-many = { $place }: a roll can have at most { $most } dice. Use fewer.
dice-too-many-extras = { $place }: rerolls and extra dice took the roll past its limit of { $most } dice. Use fewer.
dice-sides = { $place }: a die has from 1 to { $most } sides. Check the number.
dice-none = { $place }: zero dice can't be rolled. Roll at least one, or leave this part out.
dice-number-too-long = { $place }: a number can have at most { $most } digits. Use a smaller one.
dice-whole-numbers = { $place }: only whole numbers work. For a half, divide: 3d6/2.
dice-operand-expected = { $place }: a number or dice should come here, such as 3 or 2d6. A label goes last, after #.
dice-left-over = { $place }: this doesn't fit the roll. Join its parts with + - * /, or put # before a label.
dice-comparison = { $place }: for a target number, write DC 15. To count dice, put >= right after them: 5d6>=4.
dice-detached-option = { $place }: { $option } goes right after its dice, with no space. If it is a label, put # before it.
dice-never-closed = { $place }: this parenthesis is never closed. Add a ).
dice-never-opened = { $place }: this parenthesis was never opened. Remove it, or add a (.
dice-divides-by-zero = { $place }: this divides by zero. Use a divisor that can't be 0.
dice-keep = { $place }: keep at least one die, and no more than the { $rolled } rolled.
dice-drop = { $place }: drop at least one die, and fewer than the { $rolled } rolled.
dice-endless = { $place }: a one-sided die would add dice forever. Remove the !.
dice-no-such-face = { $place }: the die has no such face. Reroll a number from 1 to { $sides }.
dice-option-twice = { $place }: these dice already have an option of this kind. Remove one of the two.
dice-no-single-d20 = { $place }: advantage and disadvantage need exactly one d20, as in d20+5 adv. If the word is a label, put # before it.
dice-two-targets = { $place }: a roll can have only one DC. Remove one of the two.
dice-target-inside = { $place }: the DC is one number, and goes after the whole roll: d20+5 DC 15.
dice-instruction = { $place }: { $words } would not change the roll. Put options right after the dice, as in 4d6dl1, 3d6! or 2d6r1, or end with adv or dis. If it is a label, put # before it.
dice-explodes-on-top = { $place }: only the top face, { $sides }, can add a die. Write ! after the dice.
dice-no-such-value = { $place }: the die can't count as that. Use a number from 1 to { $sides }, with min no higher than max.
dice-fudge-option = { $place }: Fudge dice can only be kept or dropped. Remove this option.
dice-one-roll = Only one roll fits here. Leave out the number of times.
dice-times-twice = The number of rolls is given twice. Give it only once.
dice-hint-haitta = { $dice } subtracts the die. For disadvantage, write d20+5 dis or d20+5 haitta.
dice-hint-etu = { $dice } is one die. For advantage, write d20+5 adv or d20+5 etu.

## Dice thrown at the table

dice-faces-unreadable = { $place }: list the faces as whole numbers, such as 4, 6, 2.
dice-face-misfit = Face number { $position } is { $face }, but its die shows 1–{ $sides }. List the faces in the order that the dice are rolled.
dice-faces-too-few = Too few faces: { $given } given. Roll { $more } more, and add that to the end of the list.
dice-faces-too-many = Too many faces: { $given } given, but the roll uses { $used }. Remove the extra ones.

## Odds

odds-pool-size = A pool has from 1 to { $most } dice. Check the number.
odds-too-costly = The exact odds of this roll would take more than the limit of { $millions } million steps to count. Use fewer dice, or dice with fewer sides.

## The command line

dice-line-success = { $roll }, DC { $target }: success
dice-line-failure = { $roll }, DC { $target }: failure
odds-line-against = { $roll }, at least { $target }: { $whole }.{ $decimals }%
odds-line-opposed = { $roll } beats or ties { $other }: { $whole }.{ $decimals }%
odds-line-what = Give either dice or --pool N, such as: paukku odds --pool 3 --against 2
odds-line-goal = Give one thing to beat: --against K, --opposed M or a DC in the roll.
