d20-name = { $name }
d20-not-recharged = { $counter } ei ole vielä latautunut. Jos haluat käyttää sitä silti, täydennä se komennolla `/laskuri`.
d20-item-missing = { $name }: { $item } on lopussa. Lisää saa komennolla `/varusteet`.
d20-effects-too-many = { $name }: vaikutuksia on jo { $most }. Lopeta ensin jokin niistä komennolla `/olotila`.
d20-repeats-too-many = Yhdessä toiminnossa voi olla enintään { $most } hyökkäystä. Pienennä määrää komennolla `/hahmo muokkaa`.
d20-part-unknown = { $action } tarvitsee osan { $part }, mutta hahmolla ei ole sen nimistä tavallista hyökkäystä tai toimintoa. Korjaa se komennolla `/hahmo muokkaa`.

## The command

cmd-use = käytä
about-use = Käytä hahmon piirrettä, loitsua, juomaa tai tallennettua heittoa
opt-use--action = toiminto
about-use--action = Mitä käytetään
about-use--amount = Paljonko käytetään, jos määrän saa valita
rule-saves = Pelastusheiton seuraus
rule-saves-at-once = vaikuttaa vihollisiin heti
rule-saves-wait = odottaa pelinjohtajaa
rule-saves-at-once-button = Loitsut vaikuttavat heti
rule-saves-wait-button = Loitsut odottavat pelinjohtajaa

## Choosing

d20-noun-action = toiminto
d20-which-action = { $name }: mikä toiminto?
d20-which-variant = { $action }: mikä näistä?
d20-which-amount = { $action }: kuinka paljon?
d20-amount-range = Anna määrä väliltä 1–{ $most }.
d20-as-ritual = Rituaalina, ilman varausta
d20-all-heroes = Kaikki sankarit
d20-leveled = { $name } ({ $level }. piiri)
d20-carried = { $name } ×{ $count }
d20-targets-too-many = { $action }: kohteita voi olla enintään { $most }. Valitse vähemmän kohteita.
d20-targets-over = { $action }: kohteita kuuluisi olla enintään { $most }
d20-used-this-turn = { $action } on jo käytetty tällä vuorolla
d20-doubt-helpless = { $name } on { $condition }
d20-button-use = Käytä…
d20-pick-action-or-save = 🛡️ Pelastusheitto tai ⚡ toiminto…

## What happened

d20-uses =
    ⚡ { $name } käyttää: **{ $action }**{ $slot ->
        [0] { "" }
       *[other] { " " }({ $slot }. piiri)
    }.
d20-uses-again = ✨ { $name } käyttää uudelleen: **{ $action }**.
d20-cast-ritual = ✨ { $name } loitsii rituaalina: **{ $spell }**.
d20-variant = { $action }: { $variant }
d20-left = Jäljellä: { $what }.
d20-temp-rolled = 🛡️ Väliaikaiset osumapisteet: { $parts }
d20-within = 🎲 Riittää näin moneen osumapisteeseen: { $parts }
d20-reached-nobody = Se ei riittänyt keneenkään.
d20-nothing-to-cure = { $name } ei ollut sen tarpeessa.
d20-reason-armor = panssari
d20-boosted = ✨ Mukana: { $effects }
d20-effect-began = ✨ { $name }: { $effect }.
d20-condition-began = ⚠️ { $name }: { $effect }.
d20-effect-ended = ⌛ { $effect } päättyy: { $names }.
condition-despite-immunity = Arvojensa mukaan { $name } ei voi olla { $condition }. Jos tämä oli erehdys, paina **Kumoa**.
condition-immune = { $name } ei voi olla { $conditions }.
d20-immune-to = immuuni vaikutukselle { $action }
d20-save-ends = päättyy, kun { $save } onnistuu
d20-minutes = { $count } min
d20-hours = { $count } h
d20-button-save-again = Uusi pelastusheitto: { $name }
d20-tries-again = 🛡️ { $name } saa uuden pelastusheiton.
d20-no-save-due = { $name } ei tarvitse nyt uutta pelastusheittoa.
d20-save-at-turn-end = Taistelussa { $name } saa uuden pelastusheiton vuoronsa lopussa.
d20-damage-unapplied = 💥 Vahinko on vielä kirjaamatta: { $action }.
d20-button-apply-of = Kirjaa vahinko: { $action }
d20-save-due = 🛡️ { $name } saa uuden pelastusheiton: { $effects }.
d20-save-needless = ⌛ Vaikutus on jo päättynyt, joten heittoa ei tarvita: { $effects }.
d20-save-repeated = 🛡️ { $name } heittää uuden pelastusheiton ({ $effect }): { $result }. { CAPITAL($verdict) }.
d20-attacks-spared =
    Kohde kaatui, joten { $count ->
        [one] 1 hyökkäys
       *[other] { $count } hyökkäystä
    } jäi heittämättä.
d20-gm-text = 🎩 Pelinjohtaja ratkaisee: { $text }
d20-gm-settles = 🎩 Pelinjohtaja ratkaisee loput.
d20-more-in-log = …ja vielä { $count }. Loput näet komennolla `/loki`.
d20-death-save-this-turn = { $name } ei vielä heitä pelastusheittoa kuolemaa vastaan. Seuraava heitetään hahmon omalla vuorolla.
d20-death-save-waits = { $name } ei vielä heitä pelastusheittoa kuolemaa vastaan. Toverit ehtivät ensin auttaa: seuraava heitetään, kun ensiapu epäonnistuu tai pelinjohtaja antaa kierroksen kulua.
d20-chore-death-save = 💀 Pelastusheitto kuolemaa vastaan
d20-button-round = Kierros kuluu ({ $gm })
d20-round-passes = ⏳ Kierros kuluu.
d20-round-needless = Kukaan ei ole kuolemaisillaan taistelun ulkopuolella. Taistelussa pelastusheitto heitetään hahmon omalla vuorolla.
d20-aid = Ensiapu
d20-button-aid = Ensiapu: { $name }
d20-aid-fails = 🩹 Ensiapu ei auta. { $name } on yhä kuolemaisillaan.
d20-aid-needless = Ensiapua ei tarvita: vain kuolevan hahmon tilan voi vakauttaa.
d20-aid-by-friend = { $name } tarvitsee apua hahmolta, joka on jaloillaan, eikä sinulla ole sellaista.
d20-aid-tried = { $name } yritti juuri. Yritä uudelleen seuraavalla vuorolla tai taistelun ulkopuolella seuraavan pelastusheiton jälkeen.
d20-which-patient = Kuka saa ensiapua?
d20-which-helper = Kuka antaa ensiapua?

## On the card

d20-button-answer-all = Heitä kaikille
d20-button-apply = Anna vaikuttaa
d20-button-look-up = Kuvaus
d20-pick-offer = ✨ Korkeammalla varauksella…
d20-offer-of = { $action }: { $name }
d20-offer-gone = Sitä ei voi enää käyttää tähän heittoon: se on jo käytetty tai lopussa. Hahmon kortista näet, mitä on jäljellä.
d20-offer-on-card = Tulos näkyy yllä olevassa kortissa.
d20-roll-option = { $place }. { $what }: { $result }
d20-log-die = { $name } lisäsi heittoon nopan: { $effect }. Nyt { $result }.

## On the sheet

d20-sheet-actions = Toiminnot
d20-sheet-condition-immunities = Ei voi olla
d20-action = { $name }: { $what }
d20-times = { $count } kertaa
d20-spell-ritual = rituaali
d20-magical = maaginen
d20-silvered = hopeoitu
d20-adamantine = adamantiinia
d20-nonmagical = ei-maagisia hyökkäyksiä vastaan{ $metal ->
    [silvered] , ellei ase ole hopeoitu
    [adamantine] , ellei ase ole adamantiinia
    [both] , ellei ase ole hopeoitu tai adamantiinia
   *[none] {""}
}: { $types }
d20-chore-magical = 🪄 Merkitse maagiset aseet
d20-which-magical = { $name }: mitkä aseet ovat maagisia?

## The house rule in /table set

opt-saves = pelastusheitot
about--saves = d20: vaikuttaako loitsu vihollisiin heti vai vasta pelinjohtajan luvalla
choice-saves-at-once = heti
choice-saves-wait = odottaa pelinjohtajaa

## Hit points that are set by hand

d20-set-keeps-temp = Luvun asettaminen ei ole vahinkoa, joten { $name } pitää väliaikaiset osumapisteensä. Muutos, kuten `-3`, vie ne ensin.
d20-set-keeps-focus = Luvun asettaminen ei ole vahinkoa, joten { $name } ei heitä pelastusheittoa keskittymisestä. Muutos, kuten `-3`, vaatii sen.
