"""11.0, 14.1 and 15.0: what the rulebook prints about the game's own set-ups and turn track, and whole games."""

from collections import Counter
from random import Random

import pytest

from rasputitsa import new_game
from tests.games.last_stand.support import damage, lost, offered, play, refusal, units_in, waiting, where
from tests.games.playing import position, step

WINTER = "winter-counteroffensive"


def game_of(scenario="standard", **options):
    return new_game("last-stand", scenario, {name.replace("_", "-"): on for name, on in options.items()}, dice="manual")


def on_the_map(game, side):
    found = game.state.position
    return found.board.units_in[found.on_map & found.board.units_of[side == "soviet"]]


def types(game, side):
    return Counter(unit.type for unit in on_the_map(game, side))


def turns():
    return game_of().rules.board.charts.turns


@pytest.mark.rule("LS 11.0", "LS 15.0")
@pytest.mark.parametrize("scenario", ["standard", "extended"])
def test_october_opens_with_46_untried_units_20_garrisons_and_no_supply_units(scenario):
    game = game_of(scenario)
    soviet = types(game, "soviet")
    assert [soviet[kind] for kind in ("rifle", "cavalry", "tank", "garrison", "factory")] == [37, 2, 7, 20, 2]
    assert (position(game).turn, position(game).revealed, types(game, "german")["supply"]) == (1, {}, 0)
    assert (damage(game), position(game).garrison_box, step(game)) == (0, 0, ("german", "german-arrivals"))


@pytest.mark.rule("LS 8.61")
def test_the_factories_are_in_moscow_and_tula():
    assert (where(game_of(), "Moscow-Factory"), where(game_of(), "Tula-Factory")) == ("2510", "2320")


@pytest.mark.rule("LS 14.11")
def test_december_opens_on_turn_seven_with_the_printed_numbers_of_units():
    game = game_of(WINTER)
    assert types(game, "german") == {"panzer": 13, "motorized": 10, "infantry": 42, "supply": 12}
    soviet = {"tank": 7, "rifle": 44, "cavalry": 4, "guards-cavalry": 2, "garrison": 8, "factory": 2, "hq": 8}
    assert (types(game, "soviet"), len(position(game).occupied), position(game).turn) == (soviet, 11, 7)


@pytest.mark.rule("LS 14.12", "LS 14.15")
def test_in_december_only_the_panzers_are_reduced_and_every_soviet_unit_is_untried():
    game = game_of(WINTER, historical_setup="on")
    assert lost(game) == {unit.id: 1 for unit in on_the_map(game, "german") if unit.type == "panzer"}
    assert position(game).revealed == {}


@pytest.mark.rule("LS 14.16", "LS 14.17")
def test_december_opens_with_a_full_waiting_box_eleven_damage_and_the_optional_divisions():
    game = game_of(WINTER)
    assert [waiting(game, kind) for kind in ("tank", "rifle", "cavalry")] == [8, 19, 4]
    assert (position(game).garrison_box, damage(game)) == (1, 11)
    assert {"81Inf", "299Inf", "339Inf"} <= offered(play(game, "done"), "pick")


@pytest.mark.rule("LS 14.13")
@pytest.mark.parametrize("division", ["35Inf", "98Inf", "7Inf"])
def test_hex_1911_takes_infantry_of_any_army(division):
    game = game_of(WINTER)
    there = min(unit for unit in units_in(game, "1911") if unit.endswith("Inf"))
    if where(game, division) != "1911":
        play(game, f"pick {division}; swap {there}")
    assert where(game, division) == "1911"


@pytest.mark.rule("LS 14.12", "LS 14.13")
def test_a_unit_swaps_only_with_its_like_and_takes_the_strength_of_the_place():
    game = game_of(WINTER)
    (spare,) = (unit for unit in units_in(game, "spare") if unit.endswith("PzD"))
    place = where(game, "3PzD")
    assert all(unit.endswith("PzD") for unit in offered(play(game, f"pick {spare}"), "swap"))
    assert (where(play(game, "swap 3PzD"), spare), lost(game)[spare], where(game, "3PzD")) == (place, 1, "spare")
    assert "10Mot" not in offered(play(game, "pick GrD"), "swap")


@pytest.mark.rule("LS 14.14")
def test_supply_units_stay_where_the_chart_puts_them():
    assert refusal(game_of(WINTER), "pick 2Pz-Supply1") == "14.14"


@pytest.mark.rule("LS 9.11")
def test_turn_five_brings_the_germans_two_air_points_and_the_soviets_one():
    assert (turns()[4].german_air, turns()[4].soviet_air) == (2, 1)


@pytest.mark.rule("LS 13.22", "LS 14.21")
def test_the_weather_is_as_printed_with_snow_on_the_added_turns():
    rows = {roll: "".join(turn.variable_weather[roll - 1][0].upper() for turn in turns()) for roll in range(1, 7)}
    assert rows == {1: "CCRRFFFFSSSS", **dict.fromkeys((2, 3, 4, 5), "CRRFFFSSSSSS"), 6: "CRRFFSSSSFSS"}
    assert "".join(turn.weather[0].upper() for turn in turns()) == rows[2]


@pytest.mark.rule("LS 14.23", "LS 14.24", "LS 14.32", "LS 14.43", "LS 10.31", "LS 8.51")
def test_the_special_rules_fall_on_their_printed_turns():
    def when(field):
        return {number: getattr(turn, field) for number, turn in enumerate(turns(), 1) if getattr(turn, field)}

    assert (when("withdrawn"), when("ski_hq"), when("undelayable")) == (
        {3: ["1Cav"]},
        {7: "1Sh", 11: "4Sh"},
        {7: ["1Sh"]},
    )
    assert (when("partisans"), set(when("late_sources")), max(when("reorganization"))) == ({11: 2}, {11, 12}, 10)
    assert {"Para1", "Para2"} <= units_in(game_of(WINTER), "turn 11") & units_in(game_of("extended"), "turn 11")


@pytest.mark.rule("LS 12.0", "LS 14.51", "LS 14.61", "LS 15.0")
def test_each_scenario_has_its_printed_length_and_levels():
    found = {
        terms.id: (terms.first_turn, terms.last_turn, terms.levels, terms.has_morale)
        for terms in game_of().rules.board.charts.scenarios
    }
    assert found == {
        "standard": (1, 10, (4, 7, 10, 13), True),
        WINTER: (7, 12, (2, 3, 5, 6), False),
        "extended": (1, 12, (2, 3, 5, 6), True),
    }


def test_random_play_reaches_the_end_of_the_winter_scenario():
    game, random = new_game("last-stand", WINTER, seed=1), Random(1)
    while not game.over:
        game.apply(random.choice(game.legal_actions()))
    game.rules.check(game.state.position)
    assert (position(game).turn, position(game).phase) == (12, "soviet-exploit")
