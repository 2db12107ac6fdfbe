"""12.0 Victory, as each scenario scores it (14.61, 15.0)."""

import pytest

from tests.games.last_stand.support import CAPITAL, given, pass_until
from tests.games.playing import events, position

NINE_DEAD = "eliminated: Pz1 Pz2 Pz3 Mot1 Mot2 Inf1 Inf2 Inf3 OtherInf"


def ended(written, terrain="", scenario="standard", **settings):
    turn = 10 if scenario == "standard" else 12
    game = given(f"turn {turn}; phase soviet-exploit; {written}", "", terrain, scenario=scenario, **settings)
    if not game.over:
        game.apply("morale 19")
    return game


def verdict(game):
    return " ".join((*game.result.winners, game.result.level.split()[0].lower()))


def final_damage(written, terrain="", **settings):
    return ended(written, terrain, **settings).result.scores["german"]


@pytest.mark.rule("LS 12.0")
@pytest.mark.parametrize(
    ("totals", "expected"),
    [
        ((0, 3), "soviet strategic"),
        ((4, 6), "soviet tactical"),
        ((7, 9), "draw"),
        ((10, 12), "german tactical"),
        ((13, 20), "german strategic"),
    ],
)
def test_the_final_damage_decides_the_game_after_turn_ten(totals, expected):
    assert {verdict(ended(f"damage {total}")) for total in totals} == {expected}


@pytest.mark.rule("LS 14.61", "LS 15.0")
@pytest.mark.parametrize("scenario", ["winter", "extended"])
def test_the_twelve_turn_scenarios_have_their_own_levels(scenario):
    expected = ["soviet strategic", "soviet tactical", "draw", "draw", "german tactical", "german strategic"]
    assert [verdict(ended(f"damage {total}", scenario=scenario)) for total in range(1, 7)] == expected


@pytest.mark.rule("LS 15.0")
def test_the_extended_game_goes_on_after_turn_ten_and_keeps_the_surrender():
    game = given("turn 10; phase soviet-exploit; 0505: Inf1", terrain="2Pz: 0105", scenario="extended")
    assert position(pass_until(game, 11, "german-movement")).weather == "snow"
    written = "turn 12; damage 12; garrison-box 1; 0505: Inf1"
    script = "pick Inf1; move 0605; morale 12; government surrenders; morale 12"
    assert given(written, script, "flags 1: 0605", scenario="extended").over


@pytest.mark.rule("LS 12.0", "LS 14.51")
def test_the_morale_value_is_shown_at_the_end_if_there_is_one():
    assert events(ended("damage 5"), "morale", "soviet") == ["The morale value was 19"]
    assert events(ended("damage 5", scenario="winter"), "morale") == []


@pytest.mark.rule("LS 12.0")
@pytest.mark.parametrize(
    ("german", "terrain", "expected"),
    [
        ("1008: Supply1", "east: 2005; road: 0105-1005; railway: 1005-2005", "soviet strategic"),
        ("1007: Supply1", "east: 2005; road: 0105-2005", "german tactical"),
        ("2007: Supply1", "east: 2005; road: 0105-2005", "german tactical"),
        ("1008: Supply1", "north: 2005; road: 0105-2005", "german tactical"),
        ("1008: Supply1", "east: 2005; road: 0205-2005", "german tactical"),
    ],
)
def test_a_clear_rear_line_from_the_east_edge_to_a_german_source_wins_outright(german, terrain, expected):
    assert verdict(ended(f"damage 10; {german}", f"2Pz: 0105; {terrain}")) == expected


@pytest.mark.rule("LS 12.0")
def test_occupied_cities_with_a_supply_line_add_to_the_damage_without_causing_surrender():
    written, flags = f"damage 5; occupied: {CAPITAL} 0505 0707", f"flags 1: {CAPITAL} 0505 0707"
    assert (final_damage(written, f"{flags}; 4A: 0112"), final_damage(written, flags)) == (5 + 2 + 1, 5)
    assert final_damage(f"{written}; damage 19; morale 19", f"{flags}; 4A: 0112") == 22


@pytest.mark.rule("LS 12.0", "LS 10.31")
@pytest.mark.parametrize(
    ("tenth", "relief"),
    [
        ("0505: OtherPz", 0),
        ("0505: OtherPz/1", 1),
        ("0505: OtherPz/2", 1),
        ("0505: Brigade/1", 0),
        ("eliminated: Brigade", 1),
        ("eliminated: 1Cav", 1),
        ("eliminated: Supply1 Guards", 0),
    ],
)
def test_ten_german_units_destroyed_or_divisions_reduced_take_off_a_marker(tenth, relief):
    assert final_damage(f"damage 8; {NINE_DEAD}; {tenth}") == 8 - relief


@pytest.mark.rule("LS 12.0")
def test_a_kampfgruppe_that_dies_counts_only_once():
    assert final_damage(f"damage 8; {NINE_DEAD.replace('Pz1', 'Pz1/2')}") == 8


@pytest.mark.rule("LS 12.0")
@pytest.mark.parametrize(("dead", "relief"), [(19, 1), (20, 2), (25, 2), (26, 3)])
def test_heavier_german_losses_take_off_two_or_three_markers(dead, relief):
    extras = [f"Extra{number}" for number in range(26)]
    assert (
        final_damage(f"damage 8; eliminated: {' '.join(extras[:dead])}", more_infantry=" ".join(extras)) == 8 - relief
    )
