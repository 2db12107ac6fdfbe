"""`staff` and `general` in the three hex games."""

from collections import Counter
from random import Random

import pytest

from rasputitsa import Game, make_bot, new_game
from rasputitsa.bots.base import Bot
from rasputitsa.bots.last_stand.planner import GamePlanner
from rasputitsa.bots.planning import Meter, Overrun
from rasputitsa.bots.staff import GeneralBot, StaffBot
from tests.bots.test_last_stand_judgement import VYAZMA, hex_of, start
from tests.bots.test_last_stand_play import BEFORE_MOSCOW
from tests.bots.test_motherland_judgement import given, unsupplied
from tests.games.motherland.support import RSR, WFTM

both_levels = pytest.mark.parametrize("level", ["staff", "general"])


def phase_of(game: Game) -> str:
    position = game.state.position
    return str(getattr(position, "stage", None) or position.phase)


def play_phase(game: Game, bot: Bot) -> list[str]:
    phase, actions = phase_of(game), []
    while not game.over and phase_of(game) == phase:
        actions.append(str(action := bot.choose(game)))
        game.apply(action)
    return actions


def reach_phase(game: Game, phase: str) -> Game:
    bot = make_bot("greedy", 1)
    while phase_of(game) != phase:
        game.apply(bot.choose(game))
    return game


@both_levels
def test_infantry_gathers_for_an_attack_that_none_could_make_alone(level):
    game = start(f"turn 2; {VYAZMA}: Vyazma-Garrison 17Rifle 19Rifle; 0812: 7Inf 15Inf; 0712: 23Inf 78Inf 4A-Supply1")
    play_phase(game, make_bot(level, 1))
    grid, target = game.state.position.board.map.grid, hex_of(game, "Vyazma-Garrison")
    assert {grid.distance(hex_of(game, unit).cell, target.cell) for unit in ("7Inf", "15Inf", "23Inf", "78Inf")} == {1}


def test_it_walks_into_an_empty_objective_and_says_so():
    game, bot, reasons = start("garrison-box 1; 0812: 7Inf; 0712: 4A-Supply1"), StaffBot(1), set()
    while phase_of(game) == "german-movement":
        game.apply(bot.choose(game))
        reasons.add(bot.reason)
    assert game.state.position.damage == 1
    assert f"Taking Vyazma ({VYAZMA})." in reasons


def test_panzers_overrun_a_lone_garrison_together():
    game = start(f"{VYAZMA}: Vyazma-Garrison; 1012: 1PzD/1 14Mot/1; 0712: 3Pz-Supply1")
    actions = play_phase(game, StaffBot(1))
    assert actions[1].startswith("add")
    assert f"overrun {VYAZMA}" in actions


@both_levels
def test_panzers_cut_the_railway_behind_an_army(level):
    game = given(RSR, "stage panzer-movement; 2008: SD1; 2310: SD2; 2314: SD3 Pz1; 2012: A1; 2013: HQ1 A2")
    play_phase(game, make_bot(level, 1))
    assert "Pz1" not in unsupplied(game)
    assert "A1" in unsupplied(game)


def test_attackers_are_shared_between_two_attacks():
    game = given(RSR, "stage axis-combat; 2009: Pz1 Pz2; 2110: Pz3; 2010: RC1; 2210: RC2")
    assert play_phase(game, StaffBot(1)).count("attack") == 2


@pytest.mark.parametrize(
    ("name", "scenario", "phase"),
    [
        (RSR, "turning-point", "soviet-combat"),
        (WFTM, "turning-point", "soviet-movement"),
        ("last-stand", "winter-counteroffensive", "german-movement"),
        ("last-stand", "winter-counteroffensive", "german-combat"),
    ],
)
def test_it_uses_only_the_units_in_its_scope(name, scenario, phase):
    game = reach_phase(new_game(name, scenario, seed=1), phase)
    position = game.state.position
    scope = {unit.id for unit in position.board.units_in[position.ready][::2]}
    bot, used = StaffBot(1, scope=scope), set()
    while phase_of(game) == phase:
        action = bot.choose(game)
        if game.state.step.kind in ("movement-phase", "move", "declare") and action.verb in ("pick", "add", "all"):
            used.add(str(action.target))
        game.apply(action)
    assert used
    assert used <= scope


def test_the_same_seed_gives_the_same_choices():
    games = [reach_phase(new_game(RSR, seed=1), "soviet-movement") for _ in range(2)]
    first, second = (play_phase(game, GeneralBot(3, effort=0.3)) for game in games)
    assert first == second


def test_a_deadline_stops_the_search():
    bot = GeneralBot(1, effort=10)
    bot.meter.deadline = 0
    with pytest.raises(Overrun):
        bot.choose(reach_phase(new_game(RSR, seed=1), "soviet-movement"))


@pytest.mark.parametrize("searches", [False, True])
def test_neither_the_morale_value_nor_the_dice_to_come_change_a_choice(searches):
    """The planner is handed the true states here, so that hiding them cannot be what passes the test."""
    states = [
        new_game("last-stand", seed=seed, position=f"{BEFORE_MOSCOW}; morale {morale}").state
        for seed, morale in ((1, 18), (2, 19))
    ]
    planners = [GamePlanner(searches, Meter(0.3), Random(1), None) for _ in states]
    draws, decisions = states[0].draws, 0
    while states[0].draws == draws:
        actions = [planner.decide(state.copy()) for planner, state in zip(planners, states, strict=True)]
        assert actions[0] == actions[1]
        decisions += 1
        for state in states:
            state.apply(actions[0])
    assert decisions > 2


@pytest.mark.parametrize("name", [RSR, WFTM])
def test_it_plays_a_whole_game_without_overstacking(name):
    game, bot = new_game(name, seed=2), StaffBot(2)
    while not game.over:
        is_moving = game.state.step.kind == "movement-phase"
        game.apply(bot.choose(game))
        assert game.over or not (is_moving and game.state.step.kind == "overstack")
    game.rules.check(game.state.position)


@pytest.mark.parametrize(("name", "position"), [(WFTM, None), ("last-stand", BEFORE_MOSCOW)])
def test_it_can_be_asked_at_any_point_of_a_game_that_ignores_its_plan(name, position):
    game, stranger, bot = new_game(name, seed=2, position=position), make_bot("random", 2), StaffBot(2)
    asked = Counter()
    while not game.over:
        asked[kind := (game.state.step.kind, phase_of(game))] += 1
        if asked[kind] < 6:
            assert bot.choose(game) in game.legal_actions()
        game.apply(stranger.choose(game))
