"""Parachute drops (15.4; 13.4)."""

import pytest

from tests.games.motherland.marches import (
    MUD,
    SNOW,
    SOVIET,
)
from tests.games.motherland.support import (
    WFTM,
    after,
    both_editions,
    either,
    given,
    hexes,
    offered,
    pass_until,
    play,
    points,
    refusal,
    where,
)
from tests.games.playing import position, step

WAITING = f"{SOVIET}; 2010: HQ1; paradrop: Para1 Para2"


@pytest.mark.rule("RSR 15.4.1", "RSR 15.4.4", "WFTM 13.41", "WFTM 13.46")
@both_editions
def test_an_airborne_corps_waits_in_its_box_for_as_long_as_the_player_likes(edition):
    game = given(
        edition, "stage soviet-arrivals; 2010: HQ1; turn 2: Para1", "", "soviet source: 2010; railway: 2010-2012"
    )
    assert (where(game, "Para1"), position(game).stage) == ("paradrop", "soviet-movement")
    assert refusal(game, "pick Para1") is None
    assert step(play(pass_until(game, 4, "soviet-movement"), "pick Para1")) == ("soviet", "paradrop")


@pytest.mark.rule("RSR 15.4.2", "WFTM 13.42")
@both_editions
def test_it_drops_within_six_hexes_of_a_supplied_hq_and_not_on_the_enemy(edition):
    game = given(edition, f"{WAITING}; 2025: HQ2/oos; 2013: SD1; 1810: Inf1", "pick Para1", "sea: 2012")
    refusals = [refusal(game, f"place {place}") for place in ("2016", "1811", "2017", "2025", "2013", "2012")]
    assert refusals == [
        None,
        None,
        *either(edition, ["15.4.2"] * 2 + ["3.2", "3.1.5"], ["13.42"] * 2 + ["5.32", "5.22"]),
    ]


@pytest.mark.rule("RSR 15.4.2", "WFTM 13.42")
@both_editions
def test_it_drops_only_in_the_soviet_movement_phase(edition):
    assert offered(given(edition, "2010: HQ1; paradrop: Para1; 2020: Inf1"), "pick") == {"Inf1"}


@pytest.mark.rule("RSR 15.4.3", "RSR 13.0.2", "WFTM 13.43", "WFTM 11.13", "WFTM 11.26")
@both_editions
@pytest.mark.parametrize(
    ("written", "safe"), [("", 2), ("2015: Inf1", 1), ("2015: SD1", 2), (MUD, 5), (SNOW, 5), (f"{SNOW}; 2015: Inf1", 4)]
)
def test_it_lands_on_two_or_less_with_one_added_for_a_zoc_and_three_taken_off_for_weather(edition, written, safe):
    game = given(edition, f"{WAITING}; {written}", "pick Para1; place 2014")
    assert [where(after(game, f"roll {roll}"), "Para1") for roll in (safe, safe + 1)] == ["2014", "eliminated"]


@pytest.mark.rule("RSR 15.4.4", "WFTM 13.44")
@both_editions
@pytest.mark.parametrize("roll", [1, 6])
def test_one_corps_a_turn_drops_whether_or_not_it_lands(edition, roll):
    game = given(edition, WAITING, f"pick Para1; place 2014; roll {roll}", "soviet source: 2010; railway: 2010-2012")
    assert refusal(game, "pick Para2") == either(edition, "15.4.4", "13.44")
    assert refusal(pass_until(game, 3, "soviet-movement"), "pick Para2") is None


@pytest.mark.rule("WFTM 13.44", "WFTM 13.45")
@both_editions
def test_once_down_it_is_an_ordinary_unit_in_supply(edition):
    game = given(
        edition,
        f"{WAITING}; axis-held: 2014",
        "pick Para1; place 2014; roll 1",
        "city: 2014; soviet source: 2010; railway: 2010-2012",
    )
    assert (hexes(game, "axis_held"), points(after(game, "pick Para1"))) == (set(), 3)
    assert step(play(pass_until(game, 3, "soviet-movement"), "pick Para1")) == ("soviet", "move")


@pytest.mark.rule("RSR 3.3.3", "WFTM 5.24")
@both_editions
def test_a_corps_that_lands_in_a_zoc_counts_as_having_begun_there(edition):
    game = given(edition, f"{WAITING}; 2015: Inf1", "pick Para1; place 2014; roll 1; pick Para1")
    assert ("2013" in offered(game, "move")) == (edition == WFTM)


@pytest.mark.rule("RSR 8.0.5", "WFTM 6.23")
@both_editions
def test_it_does_not_overrun_with_those_on_whom_it_has_landed(edition):
    game = given(edition, f"{WAITING}; 2014: RC1; 2015: SD1", "pick Para1; place 2014; roll 1; pick Para1; add RC1")
    assert refusal(game, "overrun 2015") == either(edition, "8.0.5", "6.23")
