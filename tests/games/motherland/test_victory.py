"""Victory points and the surrender rolls (RSR 18.0; WFTM 15.0, 19.43)."""

import pytest

from tests.games.motherland.logistics import SOURCES, at, score
from tests.games.motherland.support import RSR, after, both_editions, given, play
from tests.games.playing import modifiers, position, step

KIEV = {"terrain": "city: 2020", "cities": {"2020": 15}}
CAPITALS = "moscow: 2010; baku: 1810; leningrad: 3010; stalingrad: 3012; sevastopol: 3014"


def entering(edition, city, written=""):
    return at(edition, "axis-movement", f"1910: Pz1; {written}", f"pick Pz1; move {city}", CAPITALS)


@pytest.mark.rule("RSR 18.0.3", "RSR 18.0.5", "WFTM 15.21")
@both_editions
@pytest.mark.parametrize(
    ("unit", "worth"),
    [
        *(("Air3", 4), ("SD1", 2), ("XSD1", 2), ("Pz1", 8), ("Pz1/1", 6), ("Raus", 4), ("Div1", 4), ("PKG1/1", 2)),
        *(("Inf1", 4), ("Inf1/1", 3), ("IKG1", 2), ("Mtn", 3), ("It8", 2), ("Hu1", 1)),
    ],
)
def test_each_axis_unit_in_supply_scores_by_its_kind_and_steps(edition, unit, worth):
    assert score(edition, f"2002: {unit}; 2030: A1") == worth


@pytest.mark.rule("RSR 18.0.5", "WFTM 15.21")
@both_editions
def test_an_hq_scores_a_point(edition):
    assert score(edition, "3006: RuHQ; 3007: Ru1", "bucharest: 3005; rumania: 3005; railway: 3005-3006") == 2


@pytest.mark.rule("RSR 18.0.5", "WFTM 15.22")
@both_editions
def test_supply_is_traced_afresh_at_the_end_and_depots_always_count(edition):
    assert score(edition, "2005: Inf1/oos; 2006: Pz1 Air3; 2020: SD1; due: Inf2") == 4 + 2


@pytest.mark.rule("RSR 18.0.5")
def test_emergency_supply_scores_nothing():
    game = given(RSR, "turn 40; stage closing; 2020: SD1 Pz1; 2002: Hu1", "burn SD1; done", SOURCES)
    assert game.result.scores["axis"] == 1


@pytest.mark.rule("RSR 18.0.3", "RSR 18.0.4", "WFTM 15.11", "WFTM 15.12")
@both_editions
def test_a_city_scores_while_the_axis_controls_it_however_long_its_line(edition):
    assert [score(edition, written, **KIEV) for written in ("axis-held: 2020", "2020: Inf1", "")] == [15, 15, 0]


@pytest.mark.rule("RSR 18.0.4", "WFTM 15.13")
@both_editions
@pytest.mark.parametrize(
    ("written", "terrain", "expected"),
    [
        ("", "", 15),
        ("2016: Factory1", "", 0),
        ("2117: RC1", "", 0),
        ("2117: RC1; 2016: Inf1; 2017: Inf2", "", 15),
        ("", "lake: 2015/2016", 0),
        ("", "causeway: 2015/2016", 15),
    ],
)
def test_a_city_needs_a_line_past_soviet_units_their_zones_and_water(edition, written, terrain, expected):
    isthmus = "city: 2020; sea: 1116-1916 2116-3416 1917"  # the only way west is through 2016
    assert score(edition, f"axis-held: 2020; {written}", f"{isthmus}; {terrain}", cities={"2020": 15}) == expected


@pytest.mark.rule("RSR 18.0.2", "WFTM 15.11")
@both_editions
@pytest.mark.parametrize(
    ("units", "winners", "level"),
    [("Pz1 Hu1", ("soviet",), "Soviet victory"), ("Pz1 SD1", (), "Draw"), ("Pz1 Pz2 Div1", ("axis",), "Axis victory")],
)
def test_the_game_ends_after_its_last_turn_at_the_level_that_the_score_reaches(edition, units, winners, level):
    def ending(turn):
        game = given(edition, f"turn {turn}; stage markers; 2002: {units}", "", SOURCES)
        return game if game.over or step(game)[1] != "depots" else play(game, "done")

    assert not ending(39).over
    assert (ending(40).result.winners, ending(40).result.level) == (winners, level)


@pytest.mark.rule("RSR 18.1.1", "WFTM 19.43")
@both_editions
def test_entering_moscow_wins_on_a_one_and_on_a_two_or_three_returns_the_early_markers(edition):
    game = entering(edition, "2010", "cups: C4-6; spent: C2-3e C2-3e")
    assert after(game, "roll 1").result.winners == ("axis",)
    rolled = [position(after(game, f"roll {roll}")) for roll in (2, 3, 4)]
    assert [each.cups.get("C2-3e", 0) for each in rolled] == [2, 2, 0]
    assert [each.spent_markers.get("C2-3e", 0) for each in rolled] == [0, 0, 2]


@pytest.mark.rule("RSR 18.1.1", "WFTM 19.43")
@both_editions
def test_any_axis_unit_brings_the_roll_but_only_the_first_time(edition):
    assert step(at(edition, "axis-movement", "1910: SD1", "pick SD1; move 2010", CAPITALS))[1] == "surrender-roll"
    assert step(entering(edition, "2010", "entered: 2010")) == ("axis", "move")
    assert step(play(entering(edition, "2010"), "roll 6; move 2011; move 2010")) == ("axis", "move")


@pytest.mark.rule("RSR 18.1.1", "WFTM 19.43")
@both_editions
def test_holding_leningrad_takes_one_from_the_roll(edition):
    game = entering(edition, "2010", "axis-held: 3010")
    assert [after(game, f"roll {roll}").over for roll in (1, 2, 3)] == [True, True, False]


@pytest.mark.rule("RSR 18.1.1", "RSR 18.1.2")
@pytest.mark.parametrize(("city", "other"), [("2010", "1810"), ("1810", "2010")])
def test_the_other_capital_and_stalingrad_with_sevastopol_take_more(city, other):
    def total(held):
        return sum(modifiers(entering(RSR, city, f"axis-held: {held}")).values())

    assert [total(held) for held in (other, "3012", "3014", "3012 3014", f"{other} 3010 3012 3014")] == [
        -1,
        0,
        0,
        -2,
        -4,
    ]


@pytest.mark.rule("RSR 18.1.2")
def test_entering_baku_wins_on_a_one_and_otherwise_does_nothing():
    game = entering(RSR, "1810", "cups: C4-6; spent: C2-3e")
    assert after(game, "roll 1").result.winners == ("axis",)
    assert position(play(game, "roll 2")).cups == {"C4-6": 1}
