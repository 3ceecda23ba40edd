demo-serving =
    Demo on valmis. Avaa tämä osoite kokonaisuudessaan selaimessa:
    { $address }
    Ctrl-C lopettaa. Mitään ei tallenneta.
demo-viewing-as = Olet nyt
demo-channel = peli
demo-topic = Simuloitu Discord. Mitään ei tallenneta.

## Astraterra

demo-astraterra-hint = 👆 Paina **Heitä** ja valitse kyky. Jos tuli huteja, paina **Käytä Höyryä**. Vaihda sitten ylhäältä (**Olet nyt**) kertojaksi ja paina **Kommellus**. Komennot saat esiin kirjoittamalla `/`.
demo-astraterra-player-1 = Ainon pelaaja
demo-astraterra-player-2 = Väinön pelaaja
demo-astraterra-hero-1 = Aino: Vahvuus 2, Ketteryys 3, Ryhti 2, sisu 5, panssari 2, taidot Miekkailu 1, Kiipeily 1, ase Sapeli Ketteryys 2
demo-astraterra-hero-2 = Väinö: Vahvuus 4, Ketteryys 2, Ryhti 3, sisu 6, panssari 1, taito Nikkarointi 2, ase Jakoavain Vahvuus 2
demo-astraterra-foes =
    Pilvirosvo: Vahvuus 2, Ketteryys 2, sisu 3, vastus 1, ase Keksi Vahvuus 1
    Kattilarapu: Vahvuus 3, Ketteryys 1, sisu 4, panssari 2, vastus 2, ase Sakset Vahvuus 2
    Kapteeni Noki: Vahvuus 3, Ketteryys 4, Ryhti 3, sisu 7, panssari 1, vastus 3, ase Kalpa Ketteryys 2

## The d20 game

demo-d20-hint = 👆 Paina **Heitä** ja valitse heitto, tai kirjoita `/loitsi`. Vaihda sitten ylhäältä (**Olet nyt**) pelinjohtajaksi, paina **Pelinjohtaja** ja aloita taistelu. Komennot saat esiin kirjoittamalla `/`.
demo-d20-player-1 = Lumin pelaaja
demo-d20-player-2 = Torven pelaaja
demo-d20-hero-1 =
    Lumi: VOI 8 KET 14 SIT 14 ÄLY 16 VII 12 KAR 10, taso 3, OP 20, PL 12, osumapistenoppa n6
    pelastusheitot ÄLY, VII, taidot salatiede, tarkkaavaisuus, hiipiminen
    hyökkäys Tikari +4 1n4+2 pisto
    loitsuvaraukset 4/2
    loitsu Kipinä taikakonsti hyökkäys 1n10 tuli
    loitsu Räntä piiri 1 pelastusheitto KET puolittaa 3n6 kylmä +1n6/piiri
    loitsu Palsami piiri 1 parantaa 1n8+3 +1n8/piiri
    loitsu Horros piiri 2 VII kumoaa keskittyminen
demo-d20-hero-2 =
    Torvi: VOI 16 KET 12 SIT 16 ÄLY 8 VII 12 KAR 10, taso 3, OP 31, PL 16, osumapistenoppa n10
    pelastusheitot VOI, SIT, taidot urheilu, uhkailu
    hyökkäys Kirves +5 1n8+3 viilto
    laskuri Puhti 2 lyhyt lepo
demo-d20-foes =
    Suorosvo: KET 12, OP 11, PL 12, hyökkäys Nuija +3 1n6+1 murskaus
    Hallailves: VOI 12 KET 16, OP 19, PL 13, sietokyky kylmä, hyökkäys Puraisu +5 1n6+3 pisto + 1n4 kylmä
    Kantopeikko: VOI 18 KET 8 SIT 16, OP 45, PL 14, heikkous tuli, hyökkäys Juurakko +6 2n6+4 murskaus
