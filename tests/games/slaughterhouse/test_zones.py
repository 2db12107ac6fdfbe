"""15.0 Zones."""

import pytest

from tests.games.slaughterhouse.support import (
    after,
    given,
    offered,
    refusal,
)


@pytest.mark.rule("SH 15.1")
@pytest.mark.parametrize(
    ("side", "piece", "area", "zone"),
    [
        ("axis", "4A", "Moscow", "Gorki"),
        ("axis", "Kluge", "Moscow", "Gorki"),
        ("soviet", "W-Front", "Warsaw", "Germany"),
    ],
)
def test_nothing_enters_an_enemy_zone(side, piece, area, zone):
    start = given(f"phasing {side}; {area}: {piece}")
    for impulse in (f"activate {area}", "march"):
        assert refusal(after(start, f"{impulse}; pick {piece}"), f"move {zone}") == "15.1"


@pytest.mark.rule("SH 15.1")
def test_units_may_assault_out_of_their_own_zone():
    game = given("phasing soviet; Gorki: R-Front; Moscow: 4A", "activate Gorki; pick R-Front; move Moscow")
    assert offered(game, "assault") == {"Moscow"}
