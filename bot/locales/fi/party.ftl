## Sankarit, joita kukaan ei ottanut

button-unclaimed = Poista ylimääräiset sankarit
unclaimed-which = Näillä sankareilla ei ole pelaajaa, mutta he ovat mukana taisteluissa ja saaliinjaossa. Ketkä poistetaan pöydästä?
unclaimed-all = Kaikki { $count }
unclaimed-none = Kukaan heistä ei ole enää vailla pelaajaa.
unclaimed-deleted = Pöydästä poistettiin sankarit, joilla ei ollut pelaajaa: { $names }.

## Hahmot ja tasot

level-more-spells = Lisää vaihtoehtoja
d20-counter-cost = { $action }, kuluttaa { $cost }
d20-within-most = enintään { $points } OP
