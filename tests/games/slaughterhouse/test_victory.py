"""19.0 Victory. On the small map Kiev is worth 4, so that few cities make any total."""

import pytest

from rasputitsa import new_game
from tests.games.slaughterhouse.support import (
    SMALL_MAP,
    given,
    play,
    victory_points,
)

GREAT_CITIES = "axis-control: Leningrad, Moscow, Rostov"


@pytest.mark.rule("SH 19.1")
def test_the_three_great_cities_win_the_game_when_maneuvers_end():
    game = given(GREAT_CITIES, "pass; roll 12; pass")
    assert not game.over
    play(game, "pass; roll 2; decline")
    assert (game.result.winners, game.result.level) == (("axis",), "automatic")


@pytest.mark.rule("SH 19.1")
@pytest.mark.parametrize(
    "written",
    [
        "axis-control: Leningrad, Moscow",
        "axis-control: Leningrad, Rostov",
        "axis-control: Moscow, Rostov",
        f"{GREAT_CITIES}; Smolensk: W-Front; Leningrad: L-Front 18A",
    ],
)
def test_each_of_the_three_must_be_held_and_linked_to_germany(written):
    assert not given(f"phase supply; {written}").over


@pytest.mark.rule("SH 19.1")
def test_automatic_victory_is_judged_after_the_supply_losses():
    assert given(f"phase supply; {GREAT_CITIES}; Smolensk: W-Front").result.level == "automatic"


@pytest.mark.rule("SH 19.2")
@pytest.mark.parametrize("holder", ["axis", "soviet"])
@pytest.mark.parametrize(("extra", "points", "winner"), [("", 9, "soviet"), (", Odessa", 10, "axis")])
def test_the_axis_needs_ten_victory_points_to_win_the_campaign(holder, extra, points, winner):
    written = f"turn 5; phase supply; advantage {holder}; axis-control: Moscow, Kiev, Leningrad{extra}"
    game = new_game("slaughterhouse", "campaign", components=SMALL_MAP, position=written)
    result = play(game, "done; done").result
    assert (result.winners, result.level, result.scores) == ((winner,), "points", {"axis": points, "soviet": -points})


@pytest.mark.rule("SH 19.3")
@pytest.mark.parametrize(
    ("others", "points"),
    [
        ("", 3),
        ("Moscow: 4A R-Front", 3),
        ("Vyazma: W-Front", 0),
        ("Smolensk: W-Front 4A", 0),
        ("Vyazma: Partisan", 3),
        ("Warsaw: W-Front; Lublin: R-Front", 0),
    ],
    ids=[
        "past markers",
        "contested itself",
        "cut off",
        "road contested",
        "past the partisan",
        "linked to bucharest only",
    ],
)
def test_a_city_scores_if_no_soviet_unit_stands_between_it_and_germany(others, points):
    assert victory_points(given(f"axis-control: Moscow, Minsk; {others}")) == points


@pytest.mark.rule("SH 19.4")
def test_contesting_leningrad_or_moscow_scores_one_each_even_without_a_path():
    assert victory_points(given("Leningrad: 18A L-Front; Rostov: 11A S-Front")) == 1
    assert victory_points(given("Leningrad: 18A L-Front; Moscow: 4A R-Front; Vyazma: W-Front")) == 2


@pytest.mark.rule("SH 19.1")
def test_other_cities_do_not_spoil_an_automatic_victory():
    assert given(f"phase supply; {GREAT_CITIES}, Minsk, Kiev").result.level == "automatic"
