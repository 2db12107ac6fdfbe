"""12.0 Refit."""

import pytest

from tests.games.slaughterhouse.support import (
    after,
    flipped,
    given,
    offered,
    play,
    position,
    reason,
    refusal,
    where,
)


def points(game):
    return position(game).axis_replacements, position(game).soviet_replacements


@pytest.mark.rule("SH 12.1", "SH 12.2")
def test_the_axis_refits_first_with_two_points_and_then_the_soviets_with_six():
    game = given("phase refit")
    assert (game.to_act, points(game)) == ("axis", (2, 0))
    assert (play(game, "done").to_act, points(game)) == ("soviet", (2, 6))


@pytest.mark.rule("SH 12.2")
def test_without_moscow_the_soviets_roll_one_die_for_their_points():
    game = given("phase refit; axis-control: Moscow", "done; roll-dice")
    assert len(game.chances()) == 6
    assert points(play(game, "roll 4")) == (2, 4)


@pytest.mark.rule("SH 12.2.1")
def test_the_last_turn_brings_no_points_from_any_source_but_savings_may_be_spent():
    game = given("turn 5; phase refit; axis-replacements 1; Warsaw: 4A/back; Moscow: Stalin", stalin_and_hitler="on")
    assert refusal(game, "extra-replacement") == "12.2.1"
    play(game, "restore 4A; done")
    assert (points(game), flipped(game)) == ((0, 0), set())


@pytest.mark.rule("SH 12.2.2")
def test_a_unit_needs_a_supply_line_to_take_replacements():
    game = given("phase refit; Vyazma: 4A/back; Orsha: 9A/back")
    assert (offered(game, "restore"), refusal(game, "restore 4A")) == ({"9A"}, "12.2.2")


@pytest.mark.rule("SH 12.2.2")
def test_a_besieged_fortress_that_needs_no_supply_may_refit():
    game = given("phase refit; Sevastopol: Odessa-Army/back; Rostov: 11A", "done")
    assert offered(game, "restore") == {"Odessa-Army"}


@pytest.mark.rule("SH 12.3.1")
def test_one_point_restores_two_infantry_units_or_one_panzer():
    game = given("phase refit; Warsaw: 4A/back 9A/back 2Pz/back; Bacau: 3Rum/back 1Pz/back", "restore 4A; restore 2Pz")
    assert (points(game)[0], offered(game, "restore")) == (0, {"9A", "3Rum"})
    assert refusal(game, "restore 1Pz") == "12.3.1"
    play(game, "restore 3Rum")
    assert (flipped(game), offered(game, "restore")) == ({"9A", "1Pz"}, set())


@pytest.mark.rule("SH 12.3.1")
def test_a_shock_army_takes_a_whole_point_and_half_a_point_cannot_be_saved():
    game = given("phase refit; Gorki: 1Shock/back 2Shock/back R-Front/back", "done; restore 1Shock; restore 2Shock")
    assert points(play(game, "restore R-Front; done")) == (2, 3)


@pytest.mark.rule("SH 12.3.1")
def test_one_point_rebuilds_infantry_at_full_strength_or_turns_over_a_leader():
    game = given("phase refit; eliminated: 4A/back; Warsaw: Kluge Strauss", "rebuild 4A; place Germany")
    assert "not possible now" in reason(game, "restore Kluge")
    play(game, "flip Kluge")
    assert (where(game, "4A"), flipped(game), points(game)[0]) == ("Germany", {"Kluge"}, 0)
    assert refusal(game, "flip Strauss") == "12.3.1"


@pytest.mark.rule("SH 12.3.2")
def test_rebuilding_a_panzer_or_shock_army_takes_two_points():
    game = given("phase refit; axis-replacements 1; eliminated: 1Pz 2Pz 1Shock", "rebuild 1Pz; place Germany")
    assert refusal(game, "rebuild 2Pz") == "12.3.2"
    assert points(play(game, "done; rebuild 1Shock; place Gorki")) == (1, 4)


@pytest.mark.parametrize(
    ("unit", "sites", "case"),
    [
        pytest.param(
            "4A", {"Germany", "Bucharest", "Smolensk", "Kiev", "Odessa"}, "12.3.3", marks=pytest.mark.rule("SH 12.3.3")
        ),
        pytest.param("3Rum", {"Bucharest", "Kiev", "Odessa"}, "12.3.4", marks=pytest.mark.rule("SH 12.3.4")),
        pytest.param("Hun", {"Germany", "Kiev", "Odessa"}, "12.3.4", marks=pytest.mark.rule("SH 12.3.4")),
    ],
)
def test_each_axis_nation_is_rebuilt_in_its_own_places(unit, sites, case):
    game = given(f"phase refit; axis-control: Minsk, Smolensk, Kiev, Odessa; eliminated: {unit}", f"rebuild {unit}")
    assert (offered(game, "place"), refusal(game, "place Minsk")) == (sites, case)


@pytest.mark.rule("SH 12.3.5")
def test_soviet_units_are_rebuilt_in_any_zone_or_victory_point_area_with_room_even_a_contested_one():
    stacks = "Gorki: R-Front C-Front B-Front; Kiev: SW-Front 6A"
    game = given(f"phase refit; axis-control: Smolensk, Odessa; eliminated: W-Front; {stacks}", "done; rebuild W-Front")
    assert offered(game, "place") == {"Vologda", "Caucasus", "Leningrad", "Moscow", "Kiev", "Rostov", "Sevastopol"}
    assert (refusal(game, "place Minsk"), refusal(game, "place Gorki")) == ("12.3.5", "7.1")


@pytest.mark.rule("SH 12.3.6")
def test_a_displaced_leader_may_join_his_rebuilt_unit():
    game = given("phase refit; eliminated: 4A 9A; Germany: Kluge Strauss; displaced: Kluge", "rebuild 4A")
    assert where(after(game, "leave Kluge; place Bucharest"), "Kluge") == "Germany"
    play(game, "place Bucharest; rebuild 9A; place Bucharest")
    assert (where(game, "Kluge"), where(game, "Strauss"), position(game).displaced) == ("Bucharest", "Germany", [])


@pytest.mark.rule("SH 12.3.6")
def test_a_displaced_leader_with_no_command_may_join_a_unit_that_has_no_leader_of_its_own():
    leaders = "Gorki: Pavlov/back Budenny Kozlov; displaced: Pavlov, Budenny, Kozlov"
    game = given(f"phase refit; eliminated: R-Front Riga-Army; {leaders}", "done")
    assert offered(after(game, "rebuild R-Front"), "bring") == set()
    assert offered(play(game, "rebuild Riga-Army"), "bring") == {"Pavlov"}
    assert where(play(game, "bring Pavlov; place Kiev"), "Pavlov") == "Kiev"


@pytest.mark.rule("SH 12.4", "SH 6.4")
def test_up_to_ten_points_are_saved_after_spending():
    game = given("phase refit; axis-replacements 3; soviet-replacements 9; eliminated: 1Shock", "done")
    assert points(play(game, "rebuild 1Shock; place Gorki")) == (5, 13)
    assert points(play(game, "done")) == (5, 10)


@pytest.mark.rule("SH 12.3.4", "SH 7.1")
def test_a_unit_cannot_be_rebuilt_when_all_its_places_are_full():
    assert refusal(given("phase refit; eliminated: 3Rum; Bucharest: 6A 11A 17A"), "rebuild 3Rum") == "7.1"


@pytest.mark.rule("SH 12.2", "SH 12.4")
def test_the_soviets_roll_for_their_own_points_add_them_to_their_savings_and_spend_them():
    game = given("phase refit; axis-control: Moscow; soviet-replacements 2; Gorki: R-Front/back", "done")
    assert game.to_act == "soviet"
    play(game, "roll-dice; roll 3")
    assert (points(game)[1], offered(game, "restore")) == (5, {"R-Front"})


@pytest.mark.rule("SH 12.3.1")
def test_a_side_restores_only_its_own_units_on_the_map_and_rebuilds_only_its_own_dead():
    game = given("phase refit; Warsaw: 4A/back Kluge/back; Minsk: W-Front/back; eliminated: 9A/back R-Front/back")
    assert (offered(game, "restore"), offered(game, "rebuild")) == ({"4A"}, {"9A"})


@pytest.mark.rule("SH 12.3.1")
def test_infantry_cannot_be_rebuilt_without_a_point():
    assert refusal(given("turn 5; phase refit; eliminated: 4A"), "rebuild 4A") == "12.3.1"


@pytest.mark.rule("SH 12.3.1")
def test_the_refit_goes_on_after_a_leader_is_turned_over():
    game = given("phase refit; Warsaw: Kluge Strauss", "flip Kluge")
    assert (game.to_act, offered(game, "flip")) == ("axis", {"Strauss"})


@pytest.mark.rule("SH 12.3.6")
def test_only_a_displaced_leader_of_its_own_side_may_join_a_rebuilt_unit():
    game = given("phase refit; eliminated: 4A Hun; Warsaw: Kluge; Gorki: Konev/back; displaced: Konev")
    assert offered(after(game, "rebuild 4A"), "bring") == offered(after(game, "rebuild Hun"), "bring") == set()


@pytest.mark.rule("SH 12.3.6")
@pytest.mark.parametrize("pavlov", ["", "Minsk: Pavlov/back"], ids=["out of play", "replaced by timoshenko"])
def test_a_front_whose_leader_is_gone_may_take_a_displaced_one_with_no_command(pavlov):
    game = given(f"phase refit; eliminated: W-Front; Gorki: Konev/back; displaced: Konev; {pavlov}", "done")
    assert offered(play(game, "rebuild W-Front"), "bring") == {"Konev"}


@pytest.mark.rule("SH 12.3.6")
def test_any_displaced_leader_with_no_command_may_be_the_one_to_join():
    game = given("phase refit; eliminated: Riga-Army; Gorki: Pavlov/back Konev/back; displaced: Pavlov, Konev", "done")
    assert offered(play(game, "rebuild Riga-Army"), "bring") == {"Pavlov", "Konev"}
