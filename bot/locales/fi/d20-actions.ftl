d20-name = { $name }
d20-not-recharged = { $counter } ei ole vielä latautunut. Jos haluat käyttää sitä silti, täydennä se komennolla `/laskuri`.
d20-item-missing = { $name }: { $item } on lopussa. Lisää saa komennolla `/varusteet`.
d20-effects-too-many = { $name }: vaikutuksia on jo { $most }. Lopeta ensin jokin niistä komennolla `/olotila`.
d20-repeats-too-many = Yhdessä toiminnossa voi olla enintään { $most } hyökkäystä. Pienennä määrää komennolla `/hahmo muokkaa`.
d20-part-unknown = { $action } tarvitsee osan { $part }, mutta hahmolla ei ole sen nimistä tavallista hyökkäystä tai toimintoa. Korjaa se komennolla `/hahmo muokkaa`.
