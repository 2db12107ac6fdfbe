"""11.0 The Advantage."""

import pytest

from tests.games.slaughterhouse.support import (
    actions,
    after,
    chances,
    flipped,
    given,
    offered,
    play,
    position,
    reason,
    refusal,
    step,
    total,
    where,
)

IN_KAUNAS = "activate Kaunas; assault Kaunas"


@pytest.mark.rule("SH 11.1")
def test_the_holder_may_buy_a_second_change_of_leader_in_the_political_phase():
    game = given("phase political; Warsaw: Kluge Strauss Schobert", "fight-on; flip Kluge; change-leader; flip Strauss")
    assert (flipped(game), position(game).advantage) == ({"Kluge", "Strauss"}, "soviet")


@pytest.mark.rule("SH 11.1")
@pytest.mark.parametrize("moment", ["", "march", "activate Warsaw"])
def test_the_holder_may_change_a_leader_in_his_own_impulse(moment):
    assert flipped(given("Warsaw: Kluge", f"{moment}; change-leader")) == {"Kluge"}
    assert refusal(given("advantage soviet; Warsaw: Kluge", moment), "change-leader") == "11.1"
    assert "star" in reason(given("Warsaw: Kluge/back", moment), "change-leader")


@pytest.mark.rule("SH 11.1")
def test_the_holder_may_change_a_leader_before_an_enemy_roll_or_his_own_counter_attack():
    game = given("advantage soviet; Kaunas: 4A Kluge W-Front Pavlov", f"{IN_KAUNAS}; attack")
    assert flipped(after(game, "change-leader")) == {"Pavlov"}
    assert total(play(game, "decline; roll 2; decline; change-leader; counter-attack")) == 4 + 4 - 3


@pytest.mark.rule("SH 11.1")
def test_fanatical_defense_turns_a_success_into_a_stalemate_before_any_loss():
    game = given("advantage soviet; Kaunas: 2Pz Guderian W-Front", f"{IN_KAUNAS}; attack; roll 2")
    assert (game.to_act, flipped(game)) == ("soviet", set())
    assert where(after(game, "decline"), "W-Front") == "eliminated"
    play(game, "fanatical-defense")
    assert flipped(game) == {"2Pz", "W-Front"}
    assert "stand" in actions(game)


@pytest.mark.rule("SH 11.1")
def test_maximum_attack_turns_a_failure_into_a_stalemate_and_spares_the_retreat():
    game = given(
        "Warsaw: 4A; Kaunas: W-Front", "activate Warsaw; pick 4A; move Kaunas; assault Kaunas; attack; roll 12"
    )
    play(game, "maximum-attack; stand")
    assert (flipped(game), where(game, "4A"), position(game).advantage) == ({"4A", "W-Front"}, "Kaunas", "none")


GROUPS = "Warsaw: 4A Kluge 16A Busch; Lublin: 2Pz 6A; Germany: Guderian"


@pytest.mark.rule("SH 11.1")
def test_axis_combined_operations_activate_one_army_group_and_its_leaders_wherever_they_are():
    game = given(GROUPS, "combined C")
    assert (offered(game, "pick"), position(game).advantage) == ({"4A", "Kluge", "2Pz", "Guderian"}, "none")
    assert refusal(given(f"advantage soviet; {GROUPS}"), "combined C") == "11.1"


@pytest.mark.rule("SH 11.1")
def test_combined_operations_go_on_free_but_not_with_one_group_twice_running():
    game = given(GROUPS, "combined C; done; roll 12; pass")
    assert (position(game).advantage, offered(game, "combined")) == ("soviet", {"N", "S"})
    assert "two impulses running" in reason(game, "combined C")
    assert offered(after(game, "combined N; done; roll 12; pass"), "combined") == {"C", "S"}
    assert offered(after(game, "pass; roll 12; pass"), "combined") == {"N", "C", "S"}


@pytest.mark.rule("SH 11.1")
def test_a_pause_or_the_end_of_the_phase_stops_combined_operations():
    game = given(GROUPS, "combined C; done; roll 3; pass; pass; roll 12; pass")
    assert (position(game).paused, offered(game, "combined")) == (False, set())
    assert not position(given(GROUPS, "combined C; done; roll 2")).combined_operations


@pytest.mark.rule("SH 11.1")
def test_soviet_combined_operations_activate_every_area_with_a_leader_rated_four_for_one_impulse():
    stacks = "phasing soviet; advantage soviet; Kiev: SW-Front Kirponos"
    game = given(f"{stacks}; Minsk: W-Front Pavlov/back; Gorki: R-Front Budenny Zhukov", "combined")
    assert offered(game, "pick") == {"W-Front", "Pavlov", "R-Front", "Budenny", "Zhukov"}
    assert refusal(play(game, "done; pass; roll 12"), "combined") == "11.1"
    assert "rated 4" in reason(given(stacks), "combined")


WINTER_BLOW = "turn 4; impulse 4; Kaunas: 1Shock Zhukov/back W-Front R-Front 4A"


@pytest.mark.rule("SH 11.1")
def test_a_hedgehog_formed_before_a_soviet_roll_halves_its_total_and_lets_the_axis_stand():
    game = given(f"hitler-in-command; phasing soviet; {WINTER_BLOW}", f"{IN_KAUNAS}; attack")
    assert chances(game, "decline") == (26, 4, 6)
    assert (total(game, "hedgehog"), chances(game, "hedgehog")) == (5, (6, 4, 26))
    assert "stand" in actions(play(game, "hedgehog; roll 2"))


@pytest.mark.rule("SH 11.1")
def test_a_hedgehog_bars_axis_assaults_for_the_rest_of_the_turn():
    game = given(f"hitler-in-command; {WINTER_BLOW}", "hedgehog")
    assert (refusal(game, "activate Kaunas"), refusal(game, "march")) == ("11.1", None)
    play(game, "pass; roll 12; pass")
    assert refusal(game, "activate Kaunas") == "11.1"
    assert not position(play(game, "pass; roll 2; decline")).hedgehog


@pytest.mark.rule("SH 11.1")
def test_a_hedgehog_needs_hitler_in_command_and_the_right_moment():
    assert "Hitler" in reason(given(WINTER_BLOW), "hedgehog")
    assert "as an Axis impulse opens" in reason(given(f"hitler-in-command; {WINTER_BLOW}", "march"), "hedgehog")


@pytest.mark.rule("SH 11.1")
def test_a_hedgehog_does_not_improve_a_negative_total():
    assert total(given("hedgehog; phasing soviet; Kaunas: Riga-Army 2Pz 3Pz", IN_KAUNAS)) == -4


@pytest.mark.rule("SH 11.1", "SH 12.2")
def test_the_advantage_buys_one_replacement_point():
    game = given("phase refit", "extra-replacement")
    assert (position(game).axis_replacements, refusal(game, "extra-replacement")) == (3, "11.1")


@pytest.mark.rule("SH 11.1")
@pytest.mark.parametrize(("holder", "other"), [("axis", "soviet"), ("soviet", "axis")])
def test_either_holder_may_release_reserves_to_keep_the_phase_going(holder, other):
    game = given(f"impulse 6; advantage {holder}", "pass; roll 2")
    assert game.to_act == holder
    play(game, "reserve-supply")
    assert (position(game).impulse, game.to_act, position(game).advantage) == (7, "soviet", other)


@pytest.mark.rule("SH 11.1")
def test_only_the_axis_may_cancel_a_pause_and_its_combined_operations_then_go_on():
    game = given("impulse 6; combined-operations", "pass; roll 6; reserve-supply")
    assert (position(game).paused, position(game).combined_operations) == (False, True)
    assert step(given("impulse 6; advantage soviet", "pass; roll 6")) == ("soviet", "impulse")


@pytest.mark.rule("SH 11.1")
def test_reserves_undo_neither_the_combat_result_nor_an_earlier_pause():
    game = given("impulse 6; Kaunas: 4A Kluge W-Front/back", f"{IN_KAUNAS}; attack; roll 2; done; reserve-supply")
    assert (where(game, "W-Front"), position(game).impulse) == ("eliminated", 7)
    assert position(given("impulse 6; paused", "pass; roll 2; reserve-supply")).paused


@pytest.mark.rule("SH 11.2")
def test_a_spent_advantage_is_nobodys_until_that_players_impulse_ends():
    game = given("phasing soviet; advantage soviet; Minsk: Pavlov Konev", "change-leader; flip Pavlov")
    assert (position(game).advantage, refusal(game, "change-leader")) == ("none", "11.1")
    play(game, "pass")
    assert (position(game).advantage, game.to_act) == ("axis", "axis")


@pytest.mark.rule("SH 11.2")
def test_an_advantage_spent_in_the_refit_changes_hands_only_after_both_sides_refit():
    game = given("phase refit", "extra-replacement; done")
    assert refusal(game, "extra-replacement") == "11.1"
    assert position(play(game, "done")).advantage == "soviet"


@pytest.mark.rule("SH 11.1")
def test_a_hedgehog_does_not_halve_an_axis_counter_attack():
    game = given(f"hedgehog; advantage soviet; phasing soviet; {WINTER_BLOW} Kluge/back", IN_KAUNAS)
    assert total(play(game, "attack; roll 2; counter-attack")) == 3 + 5 - 5


@pytest.mark.rule("SH 11.1")
def test_a_new_turn_lifts_the_ban_on_repeating_an_army_group():
    game = given(f"combined-operations; {GROUPS}", "combined C; done; roll 2; decline")
    assert position(game).last_army_group == "none"


@pytest.mark.rule("SH 11.1")
def test_the_soviets_never_form_a_hedgehog():
    assert "hedgehog" not in actions(given("turn 4; hitler-in-command; phasing soviet; advantage soviet"))


@pytest.mark.rule("SH 11.1")
def test_a_hedgehog_is_not_formed_twice_in_a_turn():
    assert refusal(given("turn 4; hitler-in-command; hedgehog"), "hedgehog") == "11.1"


@pytest.mark.rule("SH 11.1")
def test_soviet_combined_operations_cost_the_advantage_even_while_the_axis_has_them_free():
    game = given("phasing soviet; advantage soviet; combined-operations; Minsk: W-Front Zhukov", "combined")
    assert position(game).advantage == "none"


@pytest.mark.rule("SH 11.1", "SH 14.2")
def test_it_is_the_axis_that_decides_whether_to_cancel_a_pause():
    assert step(given("impulse 5", "pass; roll 5")) == ("axis", "cancel-pause")


@pytest.mark.rule("SH 11.1", "SH 11.2")
def test_a_fanatical_defense_gives_up_the_advantage():
    game = given("advantage soviet; Kaunas: 4A Kluge W-Front", f"{IN_KAUNAS}; attack; roll 2; fanatical-defense")
    assert position(game).advantage == "none"
