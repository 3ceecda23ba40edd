## On cards

spell-no-effect = { $name }: ei vaikutusta.
spell-rolled = 🎲 { $spell }: { $parts }
spell-overcome = { $spell } raukeaa.
spell-withstands = { $spell } kestää.
spell-checked = 🎲 Loitsimisheitto { $result }: { $outcome }
spell-lured = { $spell } (n20: { $face }): hyökkäys suuntautuu harhakuvaan.
spell-decoy-destroyed = Harhakuva särkyy. Kuvia jäljellä: { $count }.
spell-tally =
    { $spell }: { $won ->
        [1] onnistumisia
       *[other] epäonnistumisia
    } { $count }/{ $most }.
spell-bars = { $name } ei voi tehdä tätä ({ $effect })
spell-repeat-or-new = Aiempi { $spell } on yhä voimassa. Toistetaanko se vai loitsitaanko uusi?
spell-repeat = Toista aiempi
spell-uses-left = { $count } jäljellä
spell-days = { $count } vrk

## Looking a spell up

spell-summary = **Lyhyesti:** { $text }
spell-area = **Alue:** { $area }
spell-area-radius = { $size } m:n säde
spell-area-spheres = neljä räjähdystä, säde { $size } m
spell-area-cylinder = sylinteri, säde { $size } m
spell-area-cone = { $size } m:n kartio
spell-area-line = { $size } m:n linja
spell-area-wall = enintään { $size } m:n valli
spell-area-square = { $size } m:n neliö
spell-area-cube = { $size } m:n kuutio
spell-area-cubes = kymmenen { $size } m:n kuutiota

## What steps do

steps-longer =
    Piiristä { $slot } alkaen: { $time }{ $held ->
        [0] , ilman keskittymistä.
       *[other] .
    }
steps-when-foe-cast = Tarjotaan, kun vastustaja loitsii.
steps-exclusive = Uusi loitsinta päättää edellisen.
steps-forms-each = Keston ajan mitä tahansa muotoa voi käyttää uudelleen ilman varausta.
steps-forms-later = Muotoja käytetään keston aikana ilman uutta varausta.
steps-times-again = Toistoja ennen päättymistä: { $value }.
steps-kills-never = jättää vähintään 1 OP:n
steps-kills-at-zero = tappaa, jos OP loppuvat
steps-kills-outright = tappaa heti
steps-lowers-hours = { $value } tunnin ajaksi
steps-fully = ja myös yli puolen
steps-lifts = päättää: { $value }
steps-dispels-all = purkaa kohteen loitsut, varausta ylemmän heitolla, jonka VA on 10 + piiri
steps-save-frees = onnistuminen päättää vaikutuksen
steps-save-etu = edulla
steps-save-fighting = taistelussa edulla
steps-save-haitta = haitalla: { $value }
steps-save-immune = onnistuja on immuuni 24 tuntia
steps-save-immune-after = onnistuminen tai vaikutuksen päättyminen tekee immuuniksi 24 tunniksi
steps-decoy = voi osua harhakuvaan
steps-decoy-defense = PL { $value }
steps-ends-after = kun { $time } on kulunut
steps-tally = kolmas sama tulos päättää vaikutuksen
steps-tally-most = mutta niitä tarvitaan { $value }
steps-tally-in-a-row = peräkkäin
steps-tally-then = viimeisen jälkeen: { $value }
steps-cures-drain = poistaa yhden ominaisuuden tai maksimi-OP:n menetyksen
steps-interrupts = keskeyttää loitsun, varausta ylemmän heitolla, jonka VA on 10 + piiri
steps-rolls = heittää { $value }
steps-if-least-hp = kohteella on vähintään { $value } OP
steps-if-most-hp = kohteella on enintään { $value } OP
steps-if-least-int = kohteen ÄLY on vähintään { $value }
steps-if-most-int = kohteen ÄLY on enintään { $value }
steps-if-not-immune = kohteelta puuttuu immuniteetti: { $value }
steps-immune-from = vain kun aiheuttaja on { $value }
steps-effect-uses = käyttökertoja { $value }
steps-turn-end = joka vuoron lopussa: { $value }
steps-ends-on-hostility = kunnes hyökkää tai loitsii viholliseen
steps-ends-on-betrayal = kunnes loitsijan puoli vahingoittaa sitä
steps-stat-healed = saatuun parannukseen
steps-only-source = loitsijaa vastaan
steps-only-death = kuolemaa vastaan
steps-rule-prevented = ei lainkaan
steps-rule-halved = vain puolet
steps-rule-fills = täyttyy heti
steps-rule-sees-invisible = näkymättömyys ei vaikuta
steps-echoes = sen sijaan kantajan saama vahinko osuu myös vaikutuksen lähteeseen
steps-breaks-concentration = katkaisee keskittymisen
steps-cures-shape = palaa omaan hahmoonsa
steps-haitta-with = haitta, jos kohteella on { $value }
steps-contest-casting = tai sen sijaan käyttäjän loitsimisominaisuus
steps-transforms-wits = ÄLY, VII ja KAR säilyvät
steps-if-dead = kohde on kuollut
steps-if-concentrating = kohde keskittyy
steps-if-has = kohteella on { $value }
steps-no-actions = ei toimintoja
steps-no-attacks = ei hyökkäyksiä
steps-no-spells = ei loitsuja
steps-no-reactions = ei reaktioita
steps-on-end = päättyessään: { $value }
steps-on-source-down = loitsijan kaatuessa
steps-this-turn = käynnissä oleva vuoro mukaan lukien
