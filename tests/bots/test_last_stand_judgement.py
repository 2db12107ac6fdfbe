"""Small positions of Last Stand in which a wargamer would expect one thing of `greedy`."""

import pytest

from rasputitsa import Game, make_bot, new_game
from rasputitsa.games.last_stand.lines import Network
from rasputitsa.games.last_stand.pieces import GERMAN, SOVIET
from rasputitsa.games.last_stand.victory import has_corridor

MOSCOW, TULA, OREL, VYAZMA, MOZHAISK = "2510", "2320", "1626", "1112", "1810"


def start(position: str, dice: str = "seeded") -> Game:
    return new_game("last-stand", "standard", seed=1, dice=dice, position=position)


def choice(game: Game) -> str:
    return str(make_bot("greedy", 1).choose(game))


def play_phase(game: Game) -> list[str]:
    phase, actions = game.state.position.phase, []
    while not game.over and game.state.position.phase == phase:
        actions.append(choice(game))
        game.apply(actions[-1])
    return actions


def play_to_the_roll(game: Game) -> list[str]:
    actions = []
    while game.to_act != "chance" and "end-phase" not in actions:
        actions.append(choice(game))
        game.apply(actions[-1])
    return actions


def hex_of(game: Game, unit: str):
    position = game.state.position
    return position.where[position.board.named(unit).index]


def is_supplied(game: Game, side: int) -> bool:
    position = game.state.position
    return not Network(position, side).beyond_reach(position.board.units_of[side] & position.on_map)


def test_it_walks_into_an_empty_objective():
    game = start("garrison-box 1; 0812: 7Inf; 0712: 4A-Supply1")
    play_phase(game)
    assert game.state.position.damage == 1


def test_panzers_overrun_a_lone_garrison_together():
    game = start(f"{VYAZMA}: Vyazma-Garrison; 1012: 1PzD/1 14Mot/1; 0712: 3Pz-Supply1", dice="manual")
    actions = play_to_the_roll(game)
    assert actions[1].startswith("add")
    assert f"overrun {VYAZMA}" in actions


def test_infantry_gathers_for_an_attack_that_none_could_make_alone():
    game = start(f"turn 2; {VYAZMA}: Vyazma-Garrison 17Rifle 19Rifle; 0812: 7Inf 15Inf; 0712: 23Inf 78Inf 4A-Supply1")
    play_phase(game)
    grid, target = game.state.position.board.map.grid, hex_of(game, "Vyazma-Garrison")
    assert {grid.distance(hex_of(game, unit).cell, target.cell) for unit in ("7Inf", "15Inf", "23Inf", "78Inf")} == {1}


@pytest.mark.parametrize(("attackers", "attacks"), [("7Inf/1", False), ("1PzD 6PzD; 1411: 7PzD", True)])
def test_it_attacks_only_at_good_odds(attackers, attacks):
    game = start(f"phase german-combat; 1511: 32Rifle; 1410: {attackers}")
    assert (choice(game) == "target 1511") == attacks


def test_it_keeps_its_air_for_a_battle_that_needs_it():
    def flies(attackers: str) -> bool:
        game = start(
            f"phase german-combat; german-air 1; {VYAZMA}: Vyazma-Garrison 17Rifle; {attackers}", dice="manual"
        )
        return "air" in play_to_the_roll(game)

    assert flies("1012: 7Inf 15Inf")
    assert not flies("1012: 1PzD 6PzD; 1011: 7PzD 2PzD; 1111: 5PzD 10PzD")


@pytest.mark.parametrize(("spare", "commits"), [("", False), ("4A-Supply2", True)])
def test_it_spends_a_supply_unit_on_an_objective_if_it_has_another(spare, commits):
    armies = f"{MOZHAISK}: Mozhaisk-Garrison 19Rifle; 1710: 7Inf 15Inf; 1711: 23Inf 78Inf 4A-Supply1 {spare}"
    actions = play_phase(start(f"turn 7; {armies}"))
    assert any(action.startswith("commit") for action in actions) == commits


def test_a_supply_unit_follows_its_army_by_a_road_that_outlasts_the_rain():
    game = start("0113: 4A-Supply1; 1410: 7Inf 15Inf")
    play_phase(game)
    game.state.position.weather = "rain"
    assert is_supplied(game, GERMAN)


def test_an_hq_comes_up_to_units_that_need_it():
    game = start(f"turn 2; phase soviet-movement; {MOZHAISK}: Mozhaisk-Garrison rifle; {MOSCOW}: 5HQ; 1012: 7Inf")
    play_phase(game)
    assert is_supplied(game, SOVIET)


def test_an_hq_does_not_wait_for_the_panzers():
    game = start("phase soviet-movement; 1012: 1PzD; 1212: 5HQ")
    play_phase(game)
    assert game.state.position.board.map.grid.distance(hex_of(game, "5HQ").cell, hex_of(game, "1PzD").cell) > 5


def test_it_mans_tula_when_panzers_are_near():
    game = start(f"turn 4; phase soviet-movement; {TULA}: Tula-Garrison1 Tula-Factory; 2318: rifle; {OREL}: 3PzD")
    play_phase(game)
    assert hex_of(game, "R1").id == TULA


@pytest.mark.parametrize(("attackers", "target", "answer"), [("1410", "1511", "give-ground"), ("1012", VYAZMA, "lose")])
def test_it_gives_ground_unless_that_is_an_objective(attackers, target, answer):
    game = start(f"phase german-combat; {target}: 17Rifle 19Rifle; {attackers}: 1PzD 6PzD", dice="manual")
    for action in (f"target {target}", "all", "attack"):
        game.apply(action)
    step, position = game.state.step, game.state.position
    game.apply(f"roll {next(roll for roll in range(1, 7) if str(step.result(position, roll)) == '-/1')}")
    assert choice(game).startswith(answer)


def test_the_soviets_retake_an_objective_that_is_left_empty():
    game = start(f"turn 8; phase soviet-movement; damage 5; occupied: {MOZHAISK}; 2010: rifle 5HQ; 0113: 7Inf")
    play_phase(game)
    assert game.state.position.damage == 4


def test_a_katyusha_joins_the_front_and_fires():
    game = start(f"turn 8; phase soviet-supply; {MOZHAISK}: 7Inf; 1911: 32Rifle; 2211: Katyusha1 5HQ")
    assert f"target {MOZHAISK}" in play_phase(game)


def test_the_germans_shut_the_last_way_to_their_sources():
    watch = "0104: 86Inf; 0109: 87Inf; 0113: 7Inf; 0118: 15Inf; 0124: 17Inf; 0128: 45Inf 95Inf"
    game = start(f"turn 10; {watch}")
    assert has_corridor(game.state.position)
    play_phase(game)
    assert not has_corridor(game.state.position)
