"""6 and 7: rounds, turns and actions."""

import pytest

from tests.games.race_to_moscow.support import (
    choice,
    given,
    group,
    next_turn,
    play,
    position,
    refusal,
    step,
)

IDLE = "take-transport; collect 0-trucks-0-trains"


@pytest.mark.rule("RTM 6")
def test_players_take_turns_in_order_and_then_a_new_round_begins():
    game = given("order white brown gray")
    assert [(next_turn(game).to_act, position(game).round) for _ in range(3)] == [
        ("brown", 1),
        ("gray", 1),
        ("white", 2),
    ]


@pytest.mark.rule("RTM 6")
def test_a_turn_is_actions_then_a_railhead_then_the_soviet_reaction():
    game = given("Kaunas, Kedainiai: gray", "end-turn")
    assert step(game) == ("gray", "railhead")
    assert step(play(game, "rail Kaunas"))[1] == "soviet-reaction"


@pytest.mark.rule("RTM 6")
def test_the_round_in_which_the_last_marker_is_placed_is_played_out():
    game = next_turn(given("pool 1"), 2)
    assert (game.to_act, position(game).is_last_round) == ("brown", True)
    assert next_turn(game).over


@pytest.mark.rule("RTM 6")
def test_markers_that_return_to_the_pool_do_not_put_off_the_end():
    game = next_turn(given("pool 1; Alytus, Lida, Molodechno: soviet; Suwalki: 3Pz/3f3a"))
    play(game, "activate 3Pz; move Alytus; draw Militia; stop")
    assert position(game).pool == 1
    assert next_turn(game, 2).over


@pytest.mark.rule("RTM 6")
def test_the_game_goes_on_while_the_pool_has_a_marker():
    game = next_turn(given("pool 4"), 3)
    assert (game.over, position(game).pool) == (False, 1)


@pytest.mark.rule("RTM 6")
def test_the_round_limit_ends_the_game_as_the_pool_would():
    assert not next_turn(given("round 49; active brown")).over
    result = next_turn(given("round 50; active brown; white medals 1")).result
    assert (result.winners, result.summary) == (("white",), "Round 50 is the last allowed. White wins with 1 medal.")


@pytest.mark.rule("RTM 7")
@pytest.mark.parametrize(
    "action", ["activate 4Pz", "sail Courland Coast", "supply Danzig", "transport", "take-transport"]
)
def test_a_turn_has_two_core_actions_which_may_be_of_one_kind(action):
    assert refusal(given("", IDLE), action) is None
    assert refusal(given("", f"{IDLE}; {IDLE}"), action) == "7"


@pytest.mark.rule("RTM 7")
def test_bonus_actions_are_free_before_between_and_after_core_actions():
    game = given("gray holds Recon; okh Stuka", f"play Recon; look pursuit-deck; see Road; {IDLE}")
    play(game, f"air soviet-deck; see Rifles; {IDLE}; claim Stuka; deal Pionieren")
    assert (step(game), group(game).hand) == (("gray", "turn"), ["Stuka"])


@pytest.mark.rule("RTM 7")
def test_core_actions_may_be_given_up_and_are_not_saved():
    game = given()
    assert choice(game, "end-turn").note == "Gives up 2 Core actions."
    assert position(next_turn(game, 3)).actions_left == 2


@pytest.mark.rule("RTM 7")
@pytest.mark.parametrize("action", ["play Recon", "play Luftbrücke", "air soviet-deck", "take-transport", "end-turn"])
@pytest.mark.parametrize(
    "script",
    ["activate 4Pz; move Memel", "activate 16Army; stop", "transport", "activate 4Pz; move Kaunas; draw Rearguard"],
)
def test_one_action_is_finished_before_another_begins(script, action):
    game = given("Königsberg: 18Army; gray holds Recon Luftbrücke Panzerhaubitzen", script)
    assert refusal(game, action) == "7"


@pytest.mark.rule("RTM 7")
def test_a_player_moves_only_their_own_armies():
    assert refusal(given(), "activate 2Pz") == refusal(given(), "trade 2Pz") == "7"
