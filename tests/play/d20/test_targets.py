"""Lists of targets."""

import pytest

from tests.play.d20.party import PRIEST, add_foe, hp


@pytest.mark.parametrize(
    "targets",
    ["Haltia, vahti 1, Torvi, Haltia, vahti 2", ", Haltia, vahti 1; tor ja Haltia, vahti 2,"],
)
async def test_names_with_commas_of_their_own_can_be_listed(d20, targets):
    await d20.liisa.do("character new", name="Ilta", stats=PRIEST)
    await add_foe(d20, "Haltia, vahti", count=2)
    await d20.liisa.do("cast", spell="Noidannuoli", targets=targets, roll=[1, 2, 3])
    names = "Haltia, vahti 1", "Torvi", "Haltia, vahti 2"
    assert [await hp(d20, name) for name in names] == [18, 27, 16]
