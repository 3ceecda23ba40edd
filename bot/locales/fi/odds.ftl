## The command

cmd-odds = todennäköisyys
about-odds = Laske heiton tarkka todennäköisyys
opt-odds--pool = noppamäärä
about-odds--pool = Astraterra: montako noppaa, kyvyn sijasta
about-odds--ability = Hahmon kyky tai ominaisuus
about-odds--skill = Hahmon taito
opt-odds--against = vaikeus
about-odds--against = Vastus, VA tai puolustus, johon pitää yltää
opt-odds--opposed = vastustaja
about-odds--opposed = Astraterra: montako noppaa vastustajalla on
about-odds--bonus = d20: lisätään heittoon. Astraterra: lisänopat
opt-odds--save = pelastusheitto
about-odds--save = d20: pelastusheiton ominaisuus
about-odds--weapon = d20: hahmon hyökkäys
opt-odds--attack = hyökkäys
about-odds--attack = d20: aito 20 osuu ja aito 1 on huti
about-odds--dice = Mitkä tahansa nopat, kuten 2n6+3 tai 4n6kh3
opt-odds--public = kaikille
about-odds--public = Näytä vastaus kaikille

## The answer

odds-each = 🔮 { $roll }. Onnistumisen todennäköisyys ({ $what }):
odds-chart = Onnistuminen · { $what }
odds-at-least = vähintään
odds-opposing = vastustajan noppia
odds-plain = Sellaisenaan
odds-point = +1 { $point }
odds-boosted = ✨ Jos avuksi tulee 1 { $point }: **{ $chance }**
odds-then = { $first } { $then }
odds-ties-won = Tasatulos on laskettu voitoksi. Jos se menee vastustajalle: { $chance }
odds-ties-lost = Tasatuloksen voittaa sankari. Jos se lasketaan voitoksi: { $chance }
odds-modifier = Mukana myös { $name } { $dice }
odds-naturals = Aito 20 osuu aina, ja aito 1 on aina huti.
odds-mean =
    Keskiarvo on { $whole }{ $tenths ->
        [0] { "" }
       *[other] ,{ $tenths }
    }.
odds-usage =
    🔮 Kerro heitto, niin lasken sen tarkan todennäköisyyden.
    - Astraterra: `/todennäköisyys noppamäärä:3 vaikeus:2` tai `/todennäköisyys noppamäärä:3 vastustaja:4`
    - d20: `/todennäköisyys bonus:5 vaikeus:15`, tarvittaessa myös `hyökkäys`
    - Oma hahmo: anna `ominaisuus`, `taito`, `pelastusheitto` tai `ase`
    - Mitkä tahansa nopat: `/todennäköisyys nopat:2n6+3 vaikeus:10`
    Jos jätät vaikeuden pois, näet todennäköisyyden jokaisella vaikeudella. Vastaus näkyy vain sinulle, ellet valitse `kaikille`.

## Refusals

odds-clash = `{ $given }` ja `{ $other }` eivät sovi tässä yhteen. Jätä toinen pois.
odds-two-goals = Nopissa on eri VA kuin kohdassa `vaikeus`. Jätä toinen pois.
odds-no-sheet = Minulla ei ole hahmoa, josta sen lukisin. Anna Astraterrassa `noppamäärä` tai d20-pelissä `bonus`.
odds-foe-private = Tuo näyttäisi vihollisen arvot kaikille. Jätä `kaikille` pois.
odds-attack-how = Kerro, millä hyökkäät: anna `ase` tai `bonus`.
