"""Greedy in whole games of Red Star Rising and War for the Motherland."""

import pytest

from rasputitsa import make_bot, new_game
from rasputitsa.bots.greedy import greedy_policy
from rasputitsa.bots.motherland.policy import JUDGEMENTS
from rasputitsa.core.game import Game
from rasputitsa.core.steps import Decision
from tests.games.motherland.support import RSR, WFTM, both_editions

FIRST_ANSWER_WILL_DO = {"air-fleets", "build-army", "deployment", "partisan-arrivals", "promotions", "siege-gun"}


def play(game: Game, axis: str = "greedy", soviet: str = "greedy", last_turn: int = 40, seed: int = 1) -> list[str]:
    bots, played = {"axis": make_bot(axis, seed), "soviet": make_bot(soviet, seed)}, []
    while not game.over and game.state.position.turn <= last_turn:
        played.append(str(action := bots[game.to_act].choose(game)))
        game.apply(action)
    game.rules.check(game.state.position)
    return played


def descendants(kind: type) -> list[type]:
    return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]


def test_both_editions_share_one_judgement():
    assert greedy_policy(RSR) is greedy_policy(WFTM)


def test_every_kind_of_decision_has_an_answer():
    new_game(RSR, "turning-point")
    steps = [each for each in descendants(Decision) if ".games.motherland." in each.__module__]
    assert {each.kind for each in steps if "kind" in vars(each)} == set(JUDGEMENTS) | FIRST_ANSWER_WILL_DO


@both_editions
def test_it_beats_random_at_turning_point(edition):
    games = [new_game(edition, "turning-point", seed=1) for _ in range(2)]
    play(games[0], soviet="random")
    play(games[1], axis="random")
    assert games[0].result.scores["axis"] > games[1].result.scores["axis"]


@both_editions
def test_the_same_dice_give_the_same_game_whatever_the_bots_seeds(edition):
    first, second = (play(new_game(edition, "turning-point", seed=2), seed=seed) for seed in (1, 2))
    assert first == second


@both_editions
def test_it_can_take_over_at_any_point_of_a_random_game(edition):
    game, bots = new_game(edition, "turning-point", seed=3), [make_bot("random", 3), make_bot("greedy", 3)]
    while not game.over:
        game.apply(bots[bots[0].random.random() < 0.6].choose(game))


@pytest.mark.parametrize(("edition", "options"), [(RSR, {}), (WFTM, {"extended-depots": "on"})])
def test_barbarossa_opens_with_an_advance(edition, options):
    game = new_game(edition, "barbarossa", options, seed=1)
    position = game.state.position
    panzers, columns = position.board.units_in[position.board.panzers & position.on_map], []
    for turn in (0, 2):
        play(game, last_turn=turn)
        places = [game.state.position.where[unit.index] for unit in panzers]
        columns.append(sum(place.cell[1] for place in places if place.bit) / len(places))
    assert columns[1] > columns[0] + 3
