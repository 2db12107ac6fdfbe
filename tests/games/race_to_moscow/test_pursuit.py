"""8.2 and 9.2: the Pursuit cards."""

from fractions import Fraction

import pytest

from tests.games.race_to_moscow.support import (
    after,
    army,
    given,
    group,
    held,
    log,
    next_turn,
    offered,
    play,
    position,
    reason,
    refusal,
    step,
    supplies,
)

ENTER = "activate 4Pz; move Kaunas"
ALL_BUT_MUD = "Road Road Road Road Road Rearguard Ammo-Dump Fuel-Dump Food-Dump Allies Recon Recon Partisans Directive"


@pytest.mark.rule("RTM 8.2")
def test_an_area_without_a_soviet_marker_draws_from_what_is_left_of_the_player_s_own_deck():
    chances = {str(outcome): chance for outcome, chance in given("gray discards Mud Road", ENTER).chances()}
    assert (chances["draw Road"], "draw Mud" in chances) == (Fraction(4, 13), False)
    assert "Mud" in offered(given("white discards Mud", ENTER), "draw")


@pytest.mark.rule("RTM 8.2")
def test_the_discards_become_the_deck_only_when_it_has_run_out():
    game = given(f"gray discards {ALL_BUT_MUD.replace('Allies', '')}; gray holds Allies", ENTER)
    assert offered(game, "draw") == {"Mud"}
    play(game, "draw Mud; move Panevezys")
    assert (len(group(game).deck), group(game).discards, "Allies" in offered(game, "draw")) == (14, [], False)


@pytest.mark.rule("RTM 8.2")
@pytest.mark.parametrize(
    ("card", "load", "stock"),
    [("Fuel-Dump", "3f3a", "1f1a1d"), ("Ammo-Dump", "2f4a", "2f1d"), ("Food-Dump", "2f3a1d", "2f1a")],
)
def test_captured_supplies_come_from_the_stock_and_do_not_halt(card, load, stock):
    game = given("Panevezys: gray", f"{ENTER}; draw {card}; move Panevezys")
    assert (army(game, "4Pz")[1], position(game).stock, group(game).discards) == (load, stock, [card])


@pytest.mark.rule("RTM 8.2")
def test_a_full_army_chooses_which_token_to_leave_in_the_area_that_it_takes():
    game = given("", "activate 16Army; move Kaunas; draw Ammo-Dump")
    assert offered(game, "drop") == {"1f", "1a", "1d"}
    play(game, "drop 1f")
    assert (army(game, "16Army")[1], supplies(game, "Kaunas")) == ("4a2d", "1f")


@pytest.mark.rule("RTM 8.2")
def test_a_card_may_stand_in_for_a_token_that_the_stock_lacks():
    game = given("stock nothing", f"{ENTER}; draw Ammo-Dump")
    declined = after(game, "decline")
    assert (army(declined, "4Pz")[1], group(declined).discards) == ("2f3a", ["Ammo-Dump"])
    play(game, "keep")
    assert (army(game, "4Pz")[1], position(game).stand_ins, group(game).discards) == (
        "2f4a",
        [("4Pz", "Ammo-Dump")],
        [],
    )


@pytest.mark.rule("RTM 8.2")
def test_a_stand_in_is_discarded_when_it_is_spent_and_gives_the_stock_nothing():
    game = given("stock nothing; Tilsit: 4Pz/1f", f"{ENTER}; draw Ammo-Dump; keep; move Panevezys; draw Rearguard")
    assert (group(game).defeated, group(game).discards, position(game).stock) == (["Rearguard"], ["Ammo-Dump"], "1f")


@pytest.mark.rule("RTM 8.2")
def test_a_stand_in_becomes_a_token_as_soon_as_the_stock_has_one():
    game = given("stock nothing; Siauliai: bunker", f"{ENTER}; draw Ammo-Dump; keep; stop")
    play(game, "activate 18Army; move Tilsit; move Siauliai")
    assert (army(game, "4Pz")[1], position(game).stand_ins, position(game).stock) == ("2f4a", [], "1f1d")


@pytest.mark.rule("RTM 8.2")
def test_a_stand_in_stays_with_its_army():
    game = given("stock nothing", f"{ENTER}; draw Ammo-Dump; keep; trade 4Pz")
    assert ("stands in" in reason(game, "carry 2f"), refusal(game, "carry 1a")) == (True, None)


@pytest.mark.rule("RTM 9.2")
def test_an_auxiliary_used_at_once_adds_an_action_to_this_turn():
    game = given("", f"{ENTER}; draw Allies; use; stop")
    assert (position(game).actions_left, group(game).discards, group(game).hand) == (2, ["Allies"], [])


@pytest.mark.rule("RTM 9.2")
def test_a_held_card_waits_for_a_later_turn():
    game = given("", f"{ENTER}; draw Allies; hold; stop")
    assert refusal(game, "play Allies") == "9.2"
    play(next_turn(game, 3), "play Allies")
    assert (position(game).actions_left, group(game).discards, group(game).hand) == (3, ["Allies"], [])


@pytest.mark.rule("RTM 9.2")
def test_an_older_copy_may_be_played_while_the_new_one_waits():
    game = given("gray holds Recon", f"{ENTER}; draw Recon; hold; stop; play Recon; look soviet-deck; see Rifles")
    assert refusal(game, "play Recon") == "9.2"


@pytest.mark.rule("RTM 9.2")
def test_any_number_of_held_cards_may_be_played_in_a_turn():
    game = given("gray holds Recon Recon Allies", "play Recon; look soviet-deck; see Rifles")
    play(game, "play Recon; look pursuit-deck; see Mud; play Allies")
    assert (group(game).hand, refusal(game, "play Recon")) == ([], "9")


@pytest.mark.rule("RTM 9.2")
def test_recon_used_at_once_shows_the_next_card_in_mid_move_and_gives_no_ammo():
    game = given("Tilsit: 4Pz/1f", f"{ENTER}; draw Recon; use; look pursuit-deck; see Rearguard; move Panevezys")
    assert offered(game, "draw") == {"Rearguard"}
    assert army(play(game, "draw Rearguard"), "4Pz")[0] == "Kaunas"


@pytest.mark.rule("RTM 8.2")
def test_partisans_take_the_rail_from_a_rival_s_marker_of_the_player_s_choice():
    game = given(
        "Brest, Bereza: white rail; Lida: white; Lutsk: brown rail; Kedainiai: gray rail", f"{ENTER}; draw Partisans"
    )
    assert (game.to_act, offered(game, "sabotage")) == ("gray", {"Brest", "Bereza", "Lutsk"})
    assert refusal(game, "sabotage Siedlce") == "8.2"
    play(game, "sabotage Brest")
    assert (group(game, "white").rail, "Brest" in held(game, "white"), step(game)[1]) == (["Bereza"], True, "move")


@pytest.mark.rule("RTM 8.2")
def test_partisans_strike_one_s_own_rail_only_in_solitaire():
    written, script = "Kedainiai: gray rail", f"{ENTER}; draw Partisans"
    assert group(given(written, script)).rail == ["Kedainiai"]
    assert group(given(written, script, "solitaire-gray")).rail == []


@pytest.mark.rule("RTM 8.2")
def test_a_directive_moves_a_medal_between_uncontrolled_double_coloured_objectives_up_to_two():
    game = given("Vilnius: white; Gomel: medals/2", f"{ENTER}; draw Directive")
    assert offered(game, "shift") == {"Velikiye Luki", "Rzhev", "Gomel"}
    assert refusal(game, "shift Riga") == "8.2"
    play(game, "shift Gomel")
    assert offered(game, "onto") == {"Velikiye Luki", "Rzhev"}
    play(game, "onto Rzhev")
    assert (position(game).medals["Gomel"], position(game).medals["Rzhev"]) == (1, 2)
    assert log(game, "medal-moved") == [("Gray moves a medal from Gomel to Rzhev", "8.2")]


@pytest.mark.rule("RTM 8.2")
def test_a_directive_does_nothing_when_no_medal_can_move():
    game = given("", f"{ENTER}; draw Directive", "solitaire-gray")
    assert (step(game)[1], group(game).discards) == ("move", ["Directive"])
