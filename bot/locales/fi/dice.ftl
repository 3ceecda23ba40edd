## Noppamerkintä. $place lainaa kirjoitettua tekstiä, ja ▸ osoittaa virheen.

dice-empty = Nopat puuttuvat. Kirjoita esimerkiksi 2n6+3.
dice-too-long = { $place }: heitossa saa olla enintään { $most } merkkiä. Lyhennä sitä.
dice-too-deep = { $place }: sisäkkäisiä sulkeita saa olla enintään { $most }. Vähennä niitä.
dice-too-many = { $place }: heitossa saa olla enintään { $most } noppaa. Vähennä noppia.
dice-too-many-extras = { $place }: uusintojen ja lisänoppien kanssa noppia tuli liikaa, sillä raja on { $most }. Vähennä noppia.
dice-sides = { $place }: nopassa voi olla 1–{ $most } sivua. Tarkista luku.
dice-none = { $place }: nollaa noppaa ei voi heittää. Heitä ainakin yksi tai jätä tämä osa pois.
dice-number-too-long = { $place }: luvussa saa olla enintään { $most } numeroa. Käytä pienempää lukua.
dice-whole-numbers = { $place }: vain kokonaisluvut käyvät. Puolet saat jakamalla: 3n6/2.
dice-operand-expected = { $place }: tähän kuuluu luku tai nopat, kuten 3 tai 2n6. Kuvaus tulee loppuun #-merkin jälkeen.
dice-left-over = { $place }: tämä ei sovi heittoon. Yhdistä osat merkeillä + - * / tai laita kuvauksen eteen #.
dice-comparison = { $place }: kirjoita vaikeusaste muodossa VA 15. Jos lasket onnistuneita noppia, laita >= heti noppien perään: 5n6>=4.
dice-detached-option = { $place }: { $option } kuuluu heti noppien perään ilman välilyöntiä. Jos se on kuvaus, laita sen eteen #.
dice-never-closed = { $place }: tämä sulje jää auki. Lisää loppusulje.
dice-never-opened = { $place }: tältä sulkeelta puuttuu pari. Poista se tai lisää alkusulje.
dice-divides-by-zero = { $place }: nollalla ei voi jakaa. Käytä jakajaa, joka ei voi olla 0.
dice-keep = { $place }: pidä vähintään yksi noppa ja enintään niin monta kuin heität ({ $rolled }).
dice-drop = { $place }: pudota vähintään yksi noppa, mutta vähemmän kuin heität ({ $rolled }).
dice-endless = { $place }: yksisivuinen noppa toisi lisänoppia loputtomiin. Poista huutomerkki.
dice-no-such-face = { $place }: nopassa ei ole tätä silmälukua. Valitse uusittava luku väliltä 1–{ $sides }.
dice-option-twice = { $place }: näillä nopilla on jo samanlainen lisämääre. Poista toinen.
dice-no-single-d20 = { $place }: etu ja haitta käyvät vain heittoon, jossa on tasan yksi n20, kuten n20+5 etu. Jos sana on kuvaus, laita sen eteen #.
dice-two-targets = { $place }: heitolla voi olla vain yksi VA. Poista toinen.
dice-target-inside = { $place }: VA on yksi luku, ja se tulee koko heiton perään: n20+5 VA 15.
dice-instruction = { $place }: { $words } ei muuttaisi heittoa. Kirjoita lisämääre heti noppien perään, kuten 4n6dl1, 3n6! tai 2n6r1, tai loppuun etu tai haitta. Jos se on kuvaus, laita sen eteen #.
dice-explodes-on-top = { $place }: vain suurin silmäluku, { $sides }, voi tuoda lisänopan. Kirjoita noppien perään !.
dice-no-such-value = { $place }: nopan tulos ei voi olla tämä. Käytä lukua väliltä 1–{ $sides }, ja katso, ettei min ole suurempi kuin max.
dice-fudge-option = { $place }: Fudge-noppia voi vain pitää tai pudottaa. Poista tämä lisämääre.
dice-one-roll = Tähän käy vain yksi heitto. Jätä toistojen määrä pois.
dice-times-twice = Heittojen määrä on annettu kahdesti. Anna se vain kerran.
dice-hint-haitta = { $dice } vähentää nopan tuloksesta. Jos tarkoitit haittaa, kirjoita n20+5 haitta.
dice-hint-etu = { $dice } on yksi noppa. Jos tarkoitit etua, kirjoita n20+5 etu.

## Pöydällä heitetyt nopat

dice-faces-unreadable = { $place }: luettele silmäluvut kokonaislukuina, esimerkiksi 4, 6, 2.
dice-face-misfit = Listan { $position }. silmäluku on { $face }, mutta sen nopassa on luvut 1–{ $sides }. Luettele silmäluvut siinä järjestyksessä kuin nopat heitetään.
dice-faces-too-few = Silmälukuja on liian vähän: annoit { $given }. Heitä vielä { $more } ja jatka listaa.
dice-faces-too-many = Silmälukuja on liikaa: annoit { $given }, mutta heittoon tarvitaan { $used }. Poista ylimääräiset.

## Todennäköisyydet

odds-pool-size = Kykyheitossa voi olla 1–{ $most } noppaa. Tarkista luku.
odds-too-costly = Tämän heiton tarkka todennäköisyys on liian työläs laskea: raja on { $millions } miljoonaa laskutoimitusta. Vähennä noppia tai käytä pienempiä.

## Komentorivi

dice-line-success = { $roll }, VA { $target }: onnistui
dice-line-failure = { $roll }, VA { $target }: epäonnistui
odds-line-against = { $roll }, vähintään { $target }: { $whole },{ $decimals } %
odds-line-opposed = { $roll } vastaan { $other }, voitto tai tasapeli: { $whole },{ $decimals } %
odds-line-what = Anna joko nopat tai --pool N, esimerkiksi: paukku odds --pool 3 --against 2
odds-line-goal = Anna yksi tavoite: --against K, --opposed M tai heittoon kirjoitettu VA.
