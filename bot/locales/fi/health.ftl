state-set = { $name }: { $state }.
# Always the object of a verb, hence "pisteen": every text that takes it needs one.
points-of-damage =
    { $count ->
        [one] 1 pisteen
       *[other] { $count } pistettä
    } vahinkoa
harm-taken = 💥 { $name } saa { $amount }. { CAPITAL($state) }.
harm-left = 💥 Tekee { $amount }.
harm-avoided = { $name } selviää vahingotta.
healed =
    💚 { $name } paranee { $amount ->
        [one] 1 pisteen
       *[other] { $amount } pistettä
    }. { CAPITAL($state) }.
dice-detail = { $detail } = { $total }
shape-unhurt = vahingoittumaton
shape-hurt = haavoittunut
shape-badly-hurt = pahoin haavoittunut
shape-down = poissa pelistä
amount-negative = Määrä ei voi olla negatiivinen. Kirjoita se ilman miinusta.
form-amount = Paljonko
form-damage-hint = Luku tai nopat, esimerkiksi 3 tai 2n6+1
form-heal = Parannus: { $name }
form-heal-hint = Luku tai nopat, esimerkiksi 2 tai 2n4+2
which-change = { $name }: mitä tarkoitat?
change-lose = Vähennä { $number }
change-gain = Lisää { $number }
change-set = Aseta arvoksi { $number }
change-unclear = En ymmärrä muutosta { $typed }. Kirjoita esimerkiksi `-2`, `+2` tai `=5`.

## Conditions

form-condition = Olotila
which-condition = { $name }: mikä olotila?
button-afflict = Anna olotila
afflict-nobody = Pöydässä ei ole enää ketään, joka epäonnistui tässä heitossa. Olotilan voit antaa komennolla `/olotila`.
which-length = Kuinka kauan se kestää?
lasting =
    { $rounds ->
        [0] Toistaiseksi
        [one] 1 kierros
       *[other] { $rounds } kierrosta
    }
condition-end = Poista: { $condition }
condition-for =
    { $condition } ({ $rounds ->
        [one] 1 kierros
       *[other] { $rounds } kierrosta
    })
condition-began =
    ⚠️ { $name }: { $condition }{ $rounds ->
        [0] { "" }
       *[other] , { $rounds } kierroksen ajan
    }.
condition-ended = ⌛ { $name } ei ole enää { $condition }.
condition-absent = { $name }: hahmolla ei ole tuota olotilaa. Jos haluat lisätä sen, jätä `kierrokset` pois.
conditions-too-many = Hahmolla voi olla enintään { $most } olotilaa. Poista ensin jokin.
rounds-range = Kierroksia voi olla 1–{ $most }, ja 0 poistaa olotilan. Valitse luku tältä väliltä.

## Rest

which-rest = Millainen lepo?
rest-plain = Lepo
rest-short = Lyhyt lepo
rest-long = Pitkä lepo
rested = 🏕️ { $rest }: { $names }.
rest-dice-alone = Jokainen käyttää omat osumapistenoppansa. Jätä `nopat` pois tai valitse yksi sankari.
state-now = { $name } nyt: { $state }.
amount-too-big = Määrä saa olla enintään { $most }. Anna pienempi luku.
harm-dealt = 💥 { $name } ottaa vastaan { $amount }. { CAPITAL($state) }.
which-rester = Kuka lepää?
rest-sure = { CAPITAL($why) }. Levätäänkö silti?
rest-in-fight = taistelu on vielä kesken
rest-helpless = { $name } on { $condition }
button-rest-anyway = Lepää silti
rested-anyway = ⚠️ Levättiin, vaikka { $why }.

## Forms and buttons

button-take-damage = Ota vahinkoa
button-heal = Paranna
button-new-condition = Nimeä olotila
button-tracker-again = Näytä tässä
tracker-replaced = { $name }: ajantasainen tilanne on uudemmassa kortissa.
form-deal-damage = Vahinko
form-whom = Kenelle
form-damage-type = Vahinkotyyppi
damage-hidden-apart = Kortti paljastaisi piilossa olevat ({ $names }). Kirjaa niiden vahinko erikseen.
which-healed = Ketä parannetaan?
healed-by = Parantajana { $name }.
