"""13.0 Weather. Air support is tested with movement, and first impulses with the sequence of play."""

import pytest

from tests.games.slaughterhouse.support import (
    given,
    offered,
    step,
    where,
)

PANZER_SUCCESS = "activate Kaunas; assault Kaunas; attack; roll 2"


@pytest.mark.rule("SH 13.1")
@pytest.mark.parametrize(("turn", "fate"), [(1, "eliminated"), (2, "eliminated"), (3, "Kaunas"), (4, "Kaunas")])
def test_a_panzer_inflicts_its_second_loss_only_in_clear_weather(turn, fate):
    assert where(given(f"turn {turn}; Kaunas: 2Pz Guderian W-Front", PANZER_SUCCESS), "W-Front") == fate


@pytest.mark.rule("SH 13.1")
@pytest.mark.parametrize("turn", [3, 4])
def test_by_option_the_second_loss_comes_in_any_weather_but_an_overrun_never_does(turn):
    game = given(f"turn {turn}; Kaunas: 2Pz Guderian W-Front", PANZER_SUCCESS, panzer_second_loss="any-weather")
    assert (where(game, "W-Front"), step(game)) == ("eliminated", ("axis", "operations"))


@pytest.mark.rule("SH 13.2")
@pytest.mark.parametrize(
    ("turn", "piece", "goes_on"), [(3, "1Pz", False), (3, "Kleist", False), (3, "Hun", True), (4, "1Pz", True)]
)
def test_rain_slows_only_panzers_and_their_leaders_and_snow_slows_nobody(turn, piece, goes_on):
    game = given(f"turn {turn}; Bacau: {piece}", f"activate Bacau; pick {piece}; move Kishinev")
    assert bool(offered(game, "move")) == goes_on
