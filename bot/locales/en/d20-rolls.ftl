d20-which-roll = Which roll?
