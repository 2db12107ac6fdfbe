"""`staff` and `general` in small positions. Dice are manual unless a test needs whole impulses."""

from time import monotonic

import pytest

from rasputitsa import Game, make_bot, new_game
from rasputitsa.bots.planning import Overrun
from rasputitsa.bots.staff import GeneralBot, StaffBot

CITIES = "axis-control: Brest, Vilna, Minsk, Riga, Pskov, Vitebsk, Gomel"
GARRISONS = "Moscow: R-Front Budenny; Leningrad: L-Front Popov"
both_levels = pytest.mark.parametrize("level", ["staff", "general"])


def start(position: str, scenario: str = "barbarossa-i") -> Game:
    return new_game("slaughterhouse", scenario, dice="manual", position=position)


def play(game: Game, level: str) -> list[str]:
    """Until the dice or the other seat are to act."""
    bot, seat, actions = make_bot(level, 1), game.to_act, []
    while game.to_act == seat:
        actions.append(str(bot.choose(game)))
        game.apply(actions[-1])
    return actions


def where(game: Game, piece: str) -> str:
    return game.state.position.situation(None).pieces[piece]


def axis_cities(game: Game) -> list[str]:
    return game.state.position.situation(None).axis_control


@both_levels
def test_a_panzer_takes_two_empty_objectives_in_one_move(level):
    game = start(f"turn 2; impulse 7; {CITIES}, Bryansk; Bryansk: 2Pz Guderian; {GARRISONS}")
    play(game, level)
    assert len({"Orel", "Kursk", "Tula"} & set(axis_cities(game))) == 2


@both_levels
def test_it_attacks_with_its_leader_and_all_the_air_and_says_so(level):
    game = start(f"turn 2; impulse 10; {CITIES}; Vitebsk: 9A Strauss; Smolensk: W-Front/back; {GARRISONS}")
    bot, actions = make_bot(level, 1), []
    while game.to_act == "axis":
        actions.append(str(bot.choose(game)))
        game.apply(actions[-1])
    assert actions[-2:] == ["assault Smolensk", "attack air-one"]
    assert where(game, "Strauss") == "Smolensk"
    assert bot.reason == "Assaults Smolensk."


@both_levels
def test_it_goes_for_the_point_at_the_gates_in_the_last_impulse(level):
    game = start(f"turn 2; impulse 10; {CITIES}, Kalinin, Tula; Mozhaysk: 4A Kluge; {GARRISONS}")
    assert "assault Moscow" in play(game, level)


@both_levels
def test_the_soviets_do_not_leave_moscow_open_to_an_overrun(level):
    pieces = "Vyazma: 3Pz Hoth; Tula: W-Front; Gorki: R-Front; Leningrad: L-Front"
    game = start(f"turn 2; impulse 3; phasing soviet; {CITIES}, Smolensk; {pieces}")
    play(game, level)
    places = [where(game, unit) for unit in ("W-Front", "R-Front", "L-Front")]
    assert "Moscow" in places or places.count("Tula") > 1


@both_levels
def test_the_soviets_retake_a_city_that_the_axis_cannot_get_back_to(level):
    game = start(f"turn 2; impulse 9; phasing soviet; {CITIES}, Kiev; Romny: SW-Front; Brest: 18A; {GARRISONS}")
    play(game, level)
    assert "Kiev" not in axis_cities(game)


@both_levels
@pytest.mark.parametrize(
    ("position", "answer"),
    [
        (f"{CITIES}, Kiev, Tallinn, Bryansk; Bryansk: 2Pz Guderian", "reserve-supply"),
        (f"{CITIES}, Kiev, Tallinn, Smolensk; Minsk: 4A Kluge", "decline"),
    ],
)
def test_the_advantage_prolongs_a_lost_game_but_not_one_that_it_wins(level, position, answer):
    game = start(f"turn 2; impulse 9; {position}; {GARRISONS}")
    game.apply("pass")
    game.apply("roll 3")
    assert str(make_bot(level, 1).choose(game)) == answer


def choices(game: Game, level: str, count: int) -> list[str]:
    bot, actions = make_bot(level, 3), []
    while len(actions) < count and not game.over:
        actions.append(str(bot.choose(game)))
        game.apply(actions[-1])
    return actions


@both_levels
def test_the_same_seed_gives_the_same_choices(level):
    first, second = (choices(new_game("slaughterhouse", "barbarossa-ii", seed=5), level, 14) for _ in range(2))
    assert first == second


@both_levels
def test_the_dice_to_come_never_change_a_choice(level):
    position = f"turn 2; impulse 4; {CITIES}; Vitebsk: 3Pz Hoth 9A Strauss; Smolensk: W-Front; {GARRISONS}"
    known = play(start(position), level)
    for seed in range(3):
        game, bot = new_game("slaughterhouse", "barbarossa-i", seed=seed, position=position), make_bot(level, 1)
        for action in known:
            assert str(bot.choose(game)) == action
            game.apply(action)


@both_levels
def test_a_sealed_bid_never_changes_the_answer(level):
    answers = set()
    for sealed in (0, 4, 10):
        game = new_game("slaughterhouse", options={"bidding": "on"}, seed=1)
        for action in ("prefer axis", "prefer axis", f"bid {sealed}"):
            game.apply(action)
        answers.add(str(make_bot(level, 2).choose(game)))
    assert len(answers) == 1


def test_a_new_bot_can_take_over_at_every_decision_with_every_optional_rule():
    options = {"stalin-and-hitler": "on", "panzer-restrictions": "on", "bidding": "on"}
    game = new_game("slaughterhouse", "soviet-winter-offensive", options, seed=2)
    while game.state.position.turn == 4:
        game.apply(StaffBot(1).choose(game))


def test_a_deadline_stops_the_search():
    bot = GeneralBot(1, effort=10)
    bot.meter.deadline = monotonic() - 1
    with pytest.raises(Overrun):
        bot.choose(new_game("slaughterhouse", "barbarossa-ii", seed=1))
