"""6.0 Sequence of play."""

import pytest

from tests.games.slaughterhouse.support import (
    actions,
    after,
    events,
    flipped,
    given,
    offered,
    pieces_in,
    play,
    position,
    refusal,
    step,
    total,
    victory_points,
    ways,
    where,
)


@pytest.mark.rule("SH 6.1", "SH 6.4")
def test_a_turn_runs_through_politics_maneuvers_and_refit_into_the_next():
    game = given("phase political")
    assert (position(game).phase, step(game)) == ("political", ("soviet", "offer-peace"))
    play(game, "fight-on")
    assert position(game).phase == "maneuvers"
    play(game, "pass; pass; roll 12;" * 3 + "pass; pass; roll 2; decline")
    assert (position(game).phase, step(game)) == ("refit", ("axis", "refit"))
    play(game, "done")
    assert step(game) == ("soviet", "refit")
    play(game, "done")
    assert (position(game).turn, position(game).phase) == (3, "political")


@pytest.mark.rule("SH 6.2.1")
def test_accepting_peace_ends_the_game_in_a_draw():
    game = given("phase political", "offer-peace")
    assert game.to_act == "axis"
    play(game, "accept-peace")
    assert (game.result.winners, game.result.level) == ((), "draw")


@pytest.mark.rule("SH 6.2.1")
def test_refusing_peace_earns_the_axis_a_victory_point():
    assert victory_points(given("phase political", "offer-peace; refuse-peace")) == 1
    assert victory_points(given("phase political", "fight-on")) == 0


@pytest.mark.rule("SH 6.2.1")
def test_peace_is_offered_only_once():
    game = given("phase political; peace-refused; Warsaw: Kluge")
    assert refusal(game, "offer-peace") == "6.2.1"


@pytest.mark.rule("SH 6.2.2")
def test_each_side_may_turn_over_one_starred_leader_the_axis_first():
    game = given(
        "phase political; Warsaw: Kluge Strauss Hoth/back Dumitrescu; turn-3: Busch; Minsk: Pavlov Konev", "fight-on"
    )
    assert (game.to_act, offered(game, "flip")) == ("axis", {"Kluge", "Strauss"})
    assert refusal(game, "flip Busch") == refusal(game, "flip Hoth") == "6.2.2"
    play(game, "flip Kluge")
    assert (game.to_act, offered(game, "flip")) == ("soviet", {"Pavlov", "Konev"})
    play(game, "done; decline")
    assert (position(game).phase, flipped(game)) == ("maneuvers", {"Kluge", "Hoth"})


@pytest.mark.rule("SH 6.2.2", "SH 10.4.2")
def test_pavlov_leads_only_the_western_front_but_timoshenko_leads_any():
    start = given("phase political; Minsk: R-Front Pavlov 4A", "fight-on")
    assault = "activate Minsk; assault Minsk"
    assert total(after(start, f"done; {assault}")) == 3 - 3
    assert total(after(start, f"flip Pavlov; {assault}")) == 3 + 4 - 3
    assert total(given("phasing soviet; Minsk: W-Front Pavlov 4A", assault)) == 3 + 2 - 3


@pytest.mark.rule("SH 6.2.3")
def test_reinforcements_are_placed_after_the_changes_of_leader_and_only_when_due():
    game = given("phase political; Minsk: Pavlov; turn-2: B-Front Zhukov; turn-3: K-Front", "fight-on; done")
    assert (game.to_act, actions(game)) == ("soviet", {"pick B-Front", "pick Zhukov"})
    play(game, "pick B-Front; place Moscow; place Kiev")
    assert (where(game, "B-Front"), where(game, "Zhukov"), where(game, "K-Front")) == ("Moscow", "Kiev", "turn-3")


@pytest.mark.rule("SH 6.2.3a")
@pytest.mark.parametrize(("turn", "sixths"), [(3, 2), (4, 4), (5, 5)])
def test_a_shock_army_is_likelier_to_be_released_each_turn(turn, sixths):
    game = given(f"turn {turn}; phase political; unreleased: 1Shock", "fight-on")
    assert ways(game, "roll-dice", "Shock Army")["Released"] == sixths


@pytest.mark.rule("SH 6.2.3a")
def test_each_shock_army_has_its_own_roll_and_is_placed_in_the_turn_of_its_release():
    game = given("turn 3; phase political; unreleased: 1Shock 2Shock", "fight-on; roll-dice; roll 4; roll-dice; roll 5")
    play(game, "place Moscow")
    assert (where(game, "1Shock"), where(game, "2Shock")) == ("unreleased", "Moscow")


@pytest.mark.rule("SH 6.2.3a", "SH 6.2.4")
def test_neither_shock_armies_nor_hitler_are_rolled_for_too_early():
    assert position(given("phase political; unreleased: 1Shock", "fight-on")).phase == "maneuvers"
    assert position(given("turn 3; phase political", "fight-on")).phase == "maneuvers"


@pytest.mark.rule("SH 6.2.4")
@pytest.mark.parametrize(("captured", "sixths"), [("", 5), ("Leningrad", 3), ("Moscow", 2), ("Leningrad, Moscow", 0)])
def test_hitler_is_likelier_to_take_command_while_the_great_cities_hold_out(captured, sixths):
    game = given(f"turn 4; phase political; axis-control: {captured}", "fight-on")
    assert ways(game, "roll-dice", "Command").get("Hitler takes command", 0) == sixths


@pytest.mark.rule("SH 6.2.4")
def test_hitler_taking_command_turns_over_every_starred_axis_leader_even_off_the_map():
    start = given(
        "turn 4; phase hitler-check; advantage soviet; Warsaw: Guderian Hoth/back Dumitrescu; turn-5: Kluge",
        "roll-dice",
    )
    game = after(start, "roll 2")
    assert position(game).hitler_in_command
    assert flipped(game) == {"Guderian", "Hoth", "Kluge"}
    assert flipped(after(start, "roll 1")) == {"Hoth"}


@pytest.mark.rule("SH 6.2.4")
def test_hitler_is_checked_again_each_turn_until_he_takes_command():
    assert step(given("turn 5; phase political", "fight-on")) == ("axis", "roll-dice")
    assert step(given("turn 5; phase political; hitler-in-command", "fight-on")) == ("soviet", "impulse")


@pytest.mark.rule("SH 6.3")
def test_the_soviets_act_first_and_the_track_advances_after_the_axis():
    game = given("phase political", "fight-on")
    assert (game.to_act, position(game).impulse) == ("soviet", 0)
    play(game, "pass")
    assert (game.to_act, position(game).impulse) == ("axis", 0)
    play(game, "pass; roll 7")
    assert (game.to_act, position(game).impulse) == ("soviet", 1)


@pytest.mark.rule("SH 6.3.1")
def test_the_logistics_roll_ends_the_phase_when_low_and_pauses_on_a_tie():
    odds = {"Maneuvers end": 15, "Logistical Pause": 6, "Play goes on": 15}
    start = given("impulse 7; advantage soviet")
    assert ways(start, "pass", "Logistics") == odds
    assert position(after(start, "pass; roll 6; decline")).phase == "refit"
    for roll, paused in [(7, True), (8, False)]:
        then = position(after(start, f"pass; roll {roll}"))
        assert (then.impulse, then.paused) == (8, paused)


@pytest.mark.rule("SH 6.3.1")
@pytest.mark.parametrize("impulse", [0, 1, 2])
def test_the_first_three_impulses_never_end_the_phase(impulse):
    assert "Maneuvers end" not in ways(given(f"impulse {impulse}"), "pass", "Logistics")


@pytest.mark.rule("SH 6.3.1")
def test_the_first_axis_assault_roll_is_the_logistics_roll_and_bites_only_after_the_impulse():
    game = given(
        "impulse 5; Warsaw: 4A Kluge 9A Strauss; Brest: Brest-Army/back; Kaunas: Riga-Army/back", "activate Warsaw"
    )
    play(game, "pick 4A; move Brest; assault Brest; attack air-all; roll 4")
    play(game, "pick 9A; move Kaunas; assault Kaunas; attack; roll 6; done")
    assert pieces_in(game, "eliminated") == {"Brest-Army", "Riga-Army"}
    assert position(play(game, "decline")).phase == "refit"


@pytest.mark.rule("SH 6.3.1")
def test_an_axis_counter_attack_is_not_the_logistics_roll():
    game = given("impulse 5; phasing soviet; advantage soviet; Minsk: 1Shock Zhukov/back 4A", "activate Minsk")
    play(game, "assault Minsk; attack; roll 2; counter-attack")
    assert set(game.preview(["attack"]).odds.questions) == {"Counter-attack"}
    play(game, "attack; roll 2; done; pass")
    assert step(game) == ("chance", "logistics-roll")


@pytest.mark.rule("SH 6.3.1")
@pytest.mark.parametrize("roll", [2, 12])
def test_impulse_ten_is_the_last_whatever_is_rolled_or_spent(roll):
    assert position(given("impulse 10", f"pass; roll {roll}")).phase == "refit"


@pytest.mark.rule("SH 6.5", "SH 13.1", "SH 13.2", "SH 13.3")
@pytest.mark.parametrize(("turn", "impulse"), [(2, 0), (3, 3), (4, 4), (5, 4)])
def test_the_weather_of_the_next_turn_sets_its_first_impulse(turn, impulse):
    game = given(f"turn {turn - 1}; impulse 9; phase refit; hitler-in-command", "done; done; fight-on")
    assert (position(game).turn, position(game).impulse, game.to_act) == (turn, impulse, "soviet")


@pytest.mark.rule("SH 6.5")
def test_the_game_ends_after_the_fifth_refit():
    game = given("turn 5; phase refit", "done")
    assert not game.over
    assert play(game, "done").over


@pytest.mark.rule("SH 6.2.1")
def test_the_political_phase_goes_on_without_an_offer_once_peace_has_been_refused():
    assert step(given("phase political; peace-refused")) == ("soviet", "impulse")


@pytest.mark.rule("SH 6.2.4")
def test_hitler_turns_over_only_the_axis_leaders_who_still_show_a_star():
    game = given("turn 4; phase hitler-check; Warsaw: Kluge Strauss/back; Minsk: Pavlov", "roll-dice; roll 6")
    assert (flipped(game), len(events(game, "leader"))) == ({"Kluge", "Strauss"}, 1)


@pytest.mark.rule("SH 6.5", "SH 13.3")
def test_maneuvers_after_the_check_on_hitler_begin_at_the_weathers_first_impulse():
    assert position(given("turn 4; phase hitler-check; impulse 0", "roll-dice; roll 1")).impulse == 4


@pytest.mark.rule("SH 6.5", "SH 13.2")
def test_the_impulse_track_is_reset_for_the_weather_before_the_political_phase():
    game = given("impulse 7; phase refit", "done; done")
    assert (step(game), position(game).impulse) == (("soviet", "offer-peace"), 3)
