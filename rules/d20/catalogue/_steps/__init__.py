"""What each spell does, by its English name. A spell that is not here only spends its slot.

`partial` marks one that does more to a roll, a defence or a condition than its steps say.
"""

from rules.d20.catalogue._steps import high, low, middle

STEPS = low.STEPS | middle.STEPS | high.STEPS
