d20-which-roll = Mikä heitoista?
