gear-xp = kokemus
gear-short = { $name }: näin paljon ei ole ({ $item }: { $left }). Anna pienempi määrä tai aseta määrä merkillä `=`.
gear-too-much = Määrä saa olla enintään { $most }. Anna pienempi luku.
gear-too-many = { $name } voi kantaa enintään { $most } eri tavaraa. Poista ensin jokin.
