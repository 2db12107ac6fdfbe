"""What greedy does in small positions of Red Star Rising and War for the Motherland."""

import tomllib

import pytest

from rasputitsa import make_bot, new_game
from rasputitsa.bots.motherland.forces import DEFENCE, spread
from rasputitsa.bots.motherland.geography import Tally
from rasputitsa.core.game import Game
from rasputitsa.games.motherland.supply import assess
from tests.games.motherland.support import RSR, WFTM, both_editions, fought, ours, pack, play, theirs, where
from tests.games.playing import toml_text

SOURCES = "axis source: 2001; soviet source: 2032; railway: 2001-2032"
# From the worst column to the best, whatever the roll.
BY_ODDS = ["AE", "A2", "A1", "A1", "NE", "D1", "D2", "D3", "DE", "DE"]


def given(edition: str, written: str, terrain: str = "", **settings) -> Game:
    """As the rule tests' own, but with a railway from source to source, and a table on which the odds matter."""
    tables = pack(f"{SOURCES}; {terrain}", **settings)
    charts = tomllib.loads(tables["charts.toml"])
    charts["combat"]["results"] = [BY_ODDS] * 10
    tables["charts.toml"] = toml_text(charts)
    return new_game(edition, "test", dice="manual", components=tables, position=theirs(edition, f"turn 2; {written}"))


def choice(game: Game) -> str:
    return ours(game, make_bot("greedy", 1).choose(game))


def play_stage(game: Game) -> list[str]:
    bot, stage, played = make_bot("greedy", 1), game.state.position.stage, []
    while not game.over and game.state.position.stage == stage:
        played.append(ours(game, action := bot.choose(game)))
        game.apply(action)
    return played


def unsupplied(game: Game) -> set[str]:
    position = game.state.position
    return set(position.board.unit_ids[assess(position).out_of_supply])


def column(game: Game, unit: str) -> int:
    return int(where(game, unit)[2:])


def apart(game: Game, one: str, other: str) -> int:
    cells = (game.rules.named(theirs(game.rules.name, place)).cell for place in (one, other))
    return game.state.position.board.map.grid.distance(*cells)


def test_a_tally_adds_up_any_area():
    hexes = given(RSR, "2010: Inf1").state.position.board.map.hexes[:4]
    tally = Tally(zip(hexes, (5, 0, 12.2, 7), strict=True))
    assert (tally.within(-1), tally.within(hexes[0].bit | hexes[2].bit), tally.within(0)) == (24, 17, 0)


def test_an_undrawn_marker_counts_at_the_odds_of_its_cup():
    game = given(RSR, "2010: A1; cups: C4-6 C4-6 C4-6 C6-9")
    assert spread(game.state.position, game.rules.named("A1").bit, DEFENCE) == ((6, 0.75), (9, 0.25))


@both_editions
@pytest.mark.parametrize(("cup", "expected"), [("C2-3e", "target 2010"), ("C6-9", "end-phase")])
def test_it_attacks_an_unknown_army_only_if_the_cup_is_weak(edition, cup, expected):
    assert choice(given(edition, f"stage axis-combat; 2009: Inf1 Inf2; 2010: A1; cups: {cup}")) == expected


def test_a_stack_that_adds_nothing_to_one_attack_is_kept_for_another():
    game = given(RSR, "stage axis-combat; 2009: Pz1 Pz2; 2110: Pz3; 2010: RC1; 2210: RC2")
    assert play_stage(game).count("attack") == 2


@both_editions
def test_panzers_overrun_a_weak_corps(edition):
    assert "overrun 2007" in play_stage(given(edition, "2005: Pz1 Pz2; 2007: RC1"))


@both_editions
def test_infantry_gathers_against_an_army_that_no_one_corps_could_beat(edition):
    game = given(edition, "2003: Inf1; 2104: Inf2; 1904: Inf3; 1803: Inf4; 2006: A1/C2-3e", "city: 2006")
    play_stage(game)
    assert choice(game) == "target 2006"


@both_editions
def test_a_panzer_takes_an_empty_victory_city(edition):
    game = given(edition, "2002: Pz1; 3030: RC1", "city: 2206", cities={"2206": 20})
    assert "move 2206" in play_stage(game)


@both_editions
def test_on_the_last_turn_the_axis_goes_back_into_supply(edition):
    game = given(edition, "turn 40; 2011: Inf1; 2020: RC1")
    play_stage(game)
    assert "Inf1" not in unsupplied(game)


@both_editions
def test_a_threatened_city_is_garrisoned(edition):
    game = given(edition, "stage soviet-movement; 2012: Pz1; 2218: A1; 2024: HQ1", "moscow: 2020")
    play_stage(game)
    assert where(game, "A1") == "2020"


@both_editions
def test_a_far_off_army_goes_by_rail(edition):
    game = given(edition, "stage soviet-movement; 2004: Inf1; 2030: A1; 2012: HQ1; 2022: HQ2")
    assert "strategic" in play_stage(game)
    assert column(game, "A1") < 16


@both_editions
def test_depots_follow_the_advance_without_breaking_their_chain(edition):
    game = given(edition, "2006: SD1; 2011: SD2; 2021: Inf1; 2030: RC1")
    play_stage(game)
    assert column(game, "SD2") > 11
    assert "Inf1" not in unsupplied(game)


@both_editions
def test_a_depot_beyond_the_chain_closes_up(edition):
    game = given(edition, "2011: SD1; 2015: Inf1; 2030: RC1")
    play_stage(game)
    assert column(game, "SD1") <= 9


@both_editions
def test_a_depot_that_is_cut_off_is_burnt_to_feed_a_large_force(edition):
    assert choice(given(edition, "stage depots; 2020: SD1; 2021: Pz1 Pz2; 2030: RC1")) == "burn SD1"
    assert choice(given(edition, "stage depots; 2008: SD1; 2010: Pz1 Pz2; 2030: RC1")) == "done"


@both_editions
def test_an_hq_leaves_the_panzers_behind_but_not_the_railway(edition):
    game = given(edition, "stage soviet-movement; 2010: Pz1; 2013: HQ1; 2214: A1")
    play_stage(game)
    assert where(game, "HQ1").startswith("20") and column(game, "HQ1") > 14
    assert not unsupplied(game) & {"HQ1", "A1"}


@both_editions
def test_an_overstack_is_undone(edition):
    game = given(edition, "stage soviet-movement; 2020: A1 A2; 2024: HQ1; 2005: Inf1")
    assert not any(action.startswith("eliminate") for action in play_stage(game))


@both_editions
def test_it_gives_ground_rather_than_a_step_unless_a_city_turns_on_it(edition):
    assert choice(fought(edition, "2009: Inf1 Inf2; 2010: A1/C4-6", "D1")) == "give-ground"
    assert choice(fought(edition, "2009: Inf1 Inf2; 2010: A1/C4-6", "D1", terrain="moscow: 2010")) == "lose A1"


def test_attackers_pay_a_step_rather_than_leave_bystanders_to_perish():
    assert choice(fought(RSR, "2009: Inf1 Air5; 2010: A1/C4-6", "A1")) == "lose Inf1"
    assert choice(fought(WFTM, "2009: Inf1 Air5; 2010: A1/C4-6", "A1")) == "give-ground"


@both_editions
def test_infantry_takes_a_loss_before_panzers(edition):
    game = fought(edition, "2009: Inf1 Pz1; 2010: A1/C4-6", "1/-")
    assert choice(game) == "lose Inf1"


@both_editions
def test_a_fleet_covers_the_main_effort(edition):
    game = given(edition, "stage air-fleets; 2005: Air3; 2408: Pz1 Pz2; 2409: A1; 1408: Inf1; 1409: A2")
    assert apart(game, choice(play(game, "pick Air3")).split()[1], "2409") <= 3


@both_editions
def test_only_a_threatened_factory_is_evacuated(edition):
    game = given(edition, "turn 5; stage evacuation; 2002: Inf1; 2008: Factory2; 2030: Factory1")
    assert play_stage(game) == ["evacuate Factory2", "done"]


@both_editions
def test_battlegroups_are_built_up_and_corps_are_left_whole(edition):
    game = given(edition, "stage battlegroups; 2003: IKG1 IKG2; 2004: Pz1; pool: Inf1")
    play_stage(game)
    assert (where(game, "Inf1"), where(game, "Pz1")) == ("2003", "2004")


@both_editions
def test_a_corps_restores_a_reduced_army(edition):
    game = given(edition, "turn 5; stage reorganization; 2028: A1/C4-6/1; 2029: RC1 HQ1")
    assert "reinforce A1" in play_stage(game)


def test_partisans_go_to_the_railway_between_depots():
    game = given(RSR, "stage partisans; 2008: SD1; 2014: Inf1; due: Partisan1")
    play_stage(game)
    assert "2001" <= where(game, "Partisan1") < "2008"


@both_editions
def test_paratroops_wait_for_bad_weather_and_then_take_an_empty_city(edition):
    written = "stage soviet-movement; 2020: HQ1; 2005: Inf1; paradrop: Para1; axis-held: 2216"
    assert "pick Para1" not in play_stage(given(edition, written, "city: 2216"))
    assert "place 2216" in play_stage(given(edition, f"{written}; turn 8", "city: 2216"))
