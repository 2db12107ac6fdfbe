"""21.0 The two-turn scenarios. Set-ups use the built-in map, and victory conditions the small one."""

import pytest

from rasputitsa import new_game
from tests.games.slaughterhouse.support import (
    SMALL_MAP,
    actions,
    after,
    flipped,
    given,
    play,
    position,
    step,
    total,
    victory_points,
    where,
)


def opening(scenario):
    return new_game("slaughterhouse", scenario, dice="manual")


def assert_placed(game, stacks):
    """Each of these pieces is in its place, on its back only if it is written so."""
    for place, written in stacks.items():
        for each in written.split():
            piece, _, back = each.partition("/")
            assert (where(game, piece), piece in flipped(game)) == (place, bool(back)), piece


@pytest.mark.rule("SH 21.1.1", "SH 21.1.2")
def test_barbarossa_i_sets_up_as_the_campaign_does():
    assert position(opening("barbarossa-i")) == position(opening("campaign"))


@pytest.mark.rule("SH 21.2.1")
def test_barbarossa_ii_finds_the_axis_deep_in_russia():
    game = opening("barbarossa-ii")
    assert_placed(
        game,
        {
            "Narva": "18A Kuchler 16A Busch",
            "Novgorod": "4Pz Hoepner",
            "Velikiye Luki": "9A Strauss",
            "Smolensk": "4A Kluge 3Pz Hoth",
            "Gomel": "2A Weichs 2Pz Guderian",
            "Zhitomir": "6A Reichenau",
            "Kremenchug": "1Pz Kleist",
            "Dnepropetrovsk": "17A Stulpnagel",
            "Kherson": "11A Schobert/back 3Rum Dumitrescu",
            "Pervomaisk": "Hun",
            "Odessa": "4Rum Constantinescu",
        },
    )
    cities = {"Brest", "Vilna", "Minsk", "Riga", "Pskov", "Novgorod", "Vitebsk", "Gomel", "Dnepropetrovsk"}
    assert set(position(game).axis_control) == {*cities, "Smolensk", "Tallinn"}
    assert victory_points(game) == 2


@pytest.mark.rule("SH 21.2.2")
def test_barbarossa_ii_opens_with_the_soviet_impulse_four_of_the_second_turn():
    game = opening("barbarossa-ii")
    assert_placed(
        game,
        {
            "Leningrad": "L-Front Popov Zhukov",
            "Novgorod": "Riga-Army",
            "Demyansk": "NW-Front Kuznetsov/back",
            "Rzhev": "W-Front Pavlov/back",
            "Vyazma": "R-Front Budenny",
            "Bryansk": "B-Front Yeremenko",
            "Kursk": "Vitebsk-Army",
            "Kiev": "SW-Front Kirponos",
            "Romny": "Brest-Army",
            "Stalino": "S-Front Tyulenev",
            "Odessa": "Odessa-Army",
            "Sevastopol": "Tarnopol-Army",
            "Novorossiysk": "CA-Front Kozlov",
            "eliminated": "C-Front Kiev-Army",
            "turn-3": "K-Front Kurochkin Konev",
            "unreleased": "1Shock 2Shock 3Shock 4Shock",
        },
    )
    start = position(game)
    assert (start.turn, start.impulse, start.advantage, step(game)) == (2, 4, "axis", ("soviet", "impulse"))


@pytest.mark.rule("SH 21.3.1")
def test_the_winter_offensive_finds_the_axis_at_the_gates():
    game = opening("soviet-winter-offensive")
    assert_placed(
        game,
        {
            "Leningrad": "18A Kuchler",
            "Tikhvin": "16A Busch",
            "Kalinin": "4Pz Hoepner",
            "Mozhaysk": "9A/back Strauss 4A/back Kluge 3Pz Hoth",
            "Tula": "2Pz Guderian",
            "Orel": "2A Weichs",
            "Kursk": "6A Reichenau",
            "Kharkov": "17A Stulpnagel",
            "Rostov": "1Pz Kleist",
            "Simferopol": "11A Schobert/back",
            "Kerch": "4Rum/back Constantinescu",
            "Odessa": "3Rum/back Dumitrescu",
            "eliminated": "Hun",
        },
    )
    held = set(position(game).axis_control)
    assert len(held) == 28 - 6
    assert not held & {"Yaroslavl", "Kalinin", "Leningrad", "Moscow", "Sevastopol", "Voronezh"}
    assert victory_points(game) == 13


@pytest.mark.rule("SH 21.3.2")
def test_the_winter_offensive_opens_with_the_check_on_hitler_and_then_soviet_impulse_four():
    game = opening("soviet-winter-offensive")
    assert_placed(
        game,
        {
            "Leningrad": "L-Front/back Popov/back",
            "Vologda": "V-Front Meretskov 2Shock",
            "Kalinin": "NW-Front Kurochkin K-Front Konev 3Shock 4Shock",
            "Moscow": "W-Front Zhukov 1Shock",
            "Livny": "B-Front Yeremenko/back",
            "Voronezh": "SW-Front Pavlov/back",
            "Rostov": "S-Front Tyulenev/back",
            "Novorossiysk": "CA-Front Kozlov",
            "Sevastopol": "Odessa-Army",
            "Gorki": "Kirponos Budenny Kuznetsov",
            "eliminated": "R-Front C-Front Brest-Army Riga-Army Vitebsk-Army Tarnopol-Army Kiev-Army",
        },
    )
    start = position(play(game, "roll-dice; roll 1; decline"))
    assert (start.turn, start.impulse, start.advantage, step(game)) == (4, 4, "soviet", ("soviet", "impulse"))


@pytest.mark.rule("SH 21.3.2")
def test_only_three_units_of_an_overstacked_set_up_fight():
    stack = "Minsk: NW-Front K-Front 3Shock 4Shock 4A"
    assert total(given(stack, "activate Minsk; assault Minsk")) == 3 - 2 - 3
    game = given(f"phasing soviet; {stack}", "activate Minsk; assault Minsk")
    assert "attack" not in actions(game)
    assert total(play(game, "withhold K-Front")) == 4 + 2 - 3


@pytest.mark.parametrize("scenario", ["campaign", "barbarossa-ii", "soviet-winter-offensive"])
def test_no_unit_begins_out_of_supply(scenario):
    assert opening(scenario).scene(None).warnings == {}


CITIES_WORTH = {
    2: "Leningrad",
    3: "Moscow",
    4: "Kiev",
    8: "Kiev, Moscow, Odessa",
    9: "Kiev, Moscow, Leningrad",
    10: "Kiev, Moscow, Leningrad, Odessa",
    11: "Kiev, Moscow, Leningrad, Odessa, Smolensk",
}


def ending(scenario, written):
    return new_game("slaughterhouse", scenario, dice="manual", components=SMALL_MAP, position=written)


@pytest.mark.parametrize(
    ("scenario", "last_turn", "needed"),
    [
        pytest.param("barbarossa-i", 2, 4, marks=pytest.mark.rule("SH 21.1.3")),
        pytest.param("barbarossa-ii", 3, 11, marks=pytest.mark.rule("SH 21.2.3")),
        pytest.param("soviet-winter-offensive", 5, 10, marks=pytest.mark.rule("SH 21.3.3")),
    ],
)
@pytest.mark.parametrize(
    ("short_by", "holder", "winner"),
    [(0, "soviet", "axis"), (1, "soviet", "soviet"), (1, "axis", "axis"), (2, "axis", "soviet")],
)
def test_a_scenario_ends_without_a_refit_and_the_advantage_is_worth_a_point(
    scenario, last_turn, needed, short_by, holder, winner
):
    game = ending(
        scenario, f"turn {last_turn}; phase supply; advantage {holder}; axis-control: {CITIES_WORTH[needed - short_by]}"
    )
    assert game.result.winners == (winner,)


@pytest.mark.rule("SH 21.1.3")
def test_an_advantage_spent_in_the_last_impulse_is_lost_before_the_count():
    game = ending("barbarossa-i", "turn 2; impulse 10; axis-control: Moscow; Warsaw: Kluge")
    assert after(game, "pass; roll 12").result.winners == ("axis",)
    assert after(game, "change-leader; pass; roll 12").result.winners == ("soviet",)


@pytest.mark.rule("SH 21.1.3")
def test_scenarios_count_a_refused_peace_and_the_gates_of_the_great_cities():
    game = ending("barbarossa-i", "turn 2; phase supply; peace-refused; axis-control: Odessa; Leningrad: 18A L-Front")
    assert (game.result.winners, game.result.scores["axis"]) == (("axis",), 3)


@pytest.mark.rule("SH 21.1.3")
def test_a_two_turn_scenario_has_a_refit_after_its_first_turn():
    assert step(ending("barbarossa-i", "turn 1; phase supply")) == ("axis", "refit")
