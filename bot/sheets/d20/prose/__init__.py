"""Reading what a creature can do from the sentences of its stat block, in Finnish or English."""
