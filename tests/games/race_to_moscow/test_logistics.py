"""8.4-8.7: taking and transporting supplies, taking transports, and the Re-organization."""

import pytest

from tests.games.race_to_moscow.support import (
    actions,
    after,
    army,
    choice,
    given,
    group,
    halted,
    next_turn,
    offered,
    play,
    position,
    reason,
    refusal,
    step,
    supplies,
)

FIRST_LEG = "transport; from Danzig; train Königsberg; haul 3f3a"
REORGANIZE = "take-transport; collect 0-trucks-1-train"
FED = "stock-trains 1; Tilsit: 4Pz/1d; Warschau: 2Pz/1d nothing; Suwalki: 3Pz/1d; Zamosc: 1Pz/1d"


@pytest.mark.rule("RTM 8.4")
def test_a_main_base_takes_up_to_six_supplies_in_any_mix_that_the_stock_has():
    game = given("Danzig: nothing; stock 5f5a1d", "supply Danzig")
    assert [refusal(game, f"take {load}") for load in ("4f3a", "2d", "3f2a1d")] == ["8.4", "8.4", None]
    play(game, "take 3f2a1d")
    assert (supplies(game, "Danzig"), position(game).stock, position(game).actions_left) == ("3f2a1d", "2f3a", 1)


@pytest.mark.rule("RTM 8.4")
def test_supplies_are_taken_only_into_one_s_own_bases_and_only_if_there_are_any():
    assert offered(given(), "supply") == {"Danzig"}
    assert offered(given("active brown"), "supply") == {"Reichshof", "Piatra"}
    assert reason(given("stock nothing"), "supply Danzig") == "The Supply Stock is empty"


@pytest.mark.rule("RTM 8.4")
def test_the_frontline_base_takes_up_to_three_once_a_round():
    game = given("active brown; stock 9f", "supply Piatra")
    assert offered(game, "take") == {"nothing", "1f", "2f", "3f"}
    play(game, "take 3f")
    assert (refusal(game, "supply Piatra"), refusal(game, "supply Reichshof")) == ("8.4", None)
    assert refusal(next_turn(game, 3), "supply Piatra") is None


@pytest.mark.rule("RTM 8.4")
def test_the_player_chooses_what_goes_back_above_nine_in_a_main_base():
    game = given("stock 2f", "supply Danzig; take 2f")
    assert offered(game, "discard") == {"2f", "2a", "2d", "1f1a", "1f1d", "1a1d"}
    play(game, "discard 2d")
    assert (supplies(game, "Danzig"), position(game).stock) == ("5f3a1d", "2d")


@pytest.mark.rule("RTM 8.4")
def test_the_frontline_base_holds_six_besides_what_an_army_there_carries():
    game = given("active brown; Piatra: 5a; stock 2f", "supply Piatra; take 2f; discard 1a")
    assert (supplies(game, "Piatra"), army(game, "11Army")) == ("2f4a", ("Piatra", "1f3a2d"))


@pytest.mark.rule("RTM 8.5")
@pytest.mark.parametrize(("vehicle", "most", "too_much"), [("truck", "3f1a", "3f2a"), ("train", "3f3a", "3f3a1d")])
def test_a_truck_carries_four_and_a_train_six_and_each_stays_on_its_line(vehicle, most, too_much):
    game = given("", f"transport; from Danzig; {vehicle} Königsberg")
    assert "carries up to" in reason(game, f"haul {too_much}")
    play(game, f"haul {most}")
    assert supplies(game, "Königsberg") == most
    assert (group(game).trucks, group(game).trains) == ((4, 3) if vehicle == "truck" else (5, 2))
    assert (group(game).truck_lines if vehicle == "truck" else position(game).train_lines) == ["Danzig~Königsberg"]


@pytest.mark.rule("RTM 8.5")
def test_a_line_holds_one_truck_and_one_train_whichever_way_they_go():
    game = given("", f"{FIRST_LEG}; from Königsberg")
    assert "holds a train" in reason(game, "train Danzig")
    play(game, "truck Danzig; haul 1f")
    assert (supplies(game, "Danzig"), refusal(game, "from Danzig")) == ("1f3d", "8.5")


@pytest.mark.rule("RTM 8.5")
def test_a_rival_s_truck_blocks_a_double_line():
    game = given("Velikiye Luki, Toropets, Kholm: gray; white truck Velikiye Luki~Toropets", "transport; from Toropets")
    assert offered(game, "truck") == {"Kholm"}


@pytest.mark.rule("RTM 8.5", "RTM 4")
def test_a_transport_needs_a_line_of_its_colour_with_both_ends_controlled():
    game = given("Staraya Russa, Kalinin, Kholm: gray", "transport; from Staraya Russa")
    assert actions(game) == {"truck Kholm"}
    assert (refusal(game, "truck Kalinin"), refusal(game, "truck Dno")) == ("4", "8.5")


@pytest.mark.rule("RTM 8.5")
def test_a_train_needs_rail_at_both_ends_and_all_the_way_back_to_a_base():
    track = "Panevezys, Riga: gray rail; Daugavpils: gray; Kaunas: gray"
    assert offered(given(track, "transport; from Panevezys"), "train") == set()
    assert offered(given(f"{track} rail", "transport; from Panevezys"), "train") == {"Kaunas", "Riga"}


@pytest.mark.rule("RTM 8.5")
def test_rail_back_to_the_frontline_base_will_do():
    game = given("active brown; Beltsy, Kishinev: brown rail", "transport; from Beltsy")
    assert offered(game, "train") == {"Piatra", "Kishinev"}


@pytest.mark.rule("RTM 8.5")
def test_an_area_s_limit_holds_even_for_supplies_that_are_passing_through():
    game = given("Königsberg: 4d", "transport; from Danzig; train Königsberg")
    assert (refusal(game, "haul 2f"), "can hold only 6" in reason(game, "haul 3f")) == (None, True)


@pytest.mark.rule("RTM 8.5")
@pytest.mark.parametrize(("level", "places"), [(1, 3), (2, 4)])
def test_the_logistics_level_limits_how_many_are_placed_and_they_need_not_form_a_chain(level, places):
    game = given(f"level {level}", "transport")
    for origin, end in [
        ("Danzig", "Königsberg"),
        ("Tilsit", "Memel"),
        ("Gumbinnen", "Tilsit"),
        ("Memel", "Königsberg"),
    ][:places]:
        assert step(game)[1] == "transport"
        play(game, f"from {origin}; truck {end}; haul nothing")
    assert (step(game)[1], position(game).actions_left) == ("turn", 1)


@pytest.mark.rule("RTM 8.5")
def test_only_transports_on_the_logistics_card_can_be_placed():
    assert refusal(given("gray trains 0", "transport; from Danzig"), "train Königsberg") == "8.6"
    assert refusal(given("gray trains 0; gray trucks 0"), "transport") == "8.5"


@pytest.mark.rule("RTM 8.5")
def test_an_army_may_load_between_two_deliveries_and_so_make_room():
    game = given(
        "Königsberg: 4Pz/nothing", f"{FIRST_LEG}; trade 4Pz; carry 3f3a; from Danzig; truck Königsberg; haul 3d"
    )
    assert (army(game, "4Pz")[1], supplies(game, "Königsberg")) == ("3f3a", "3d")


@pytest.mark.rule("RTM 8.6")
@pytest.mark.parametrize(
    ("written", "most"),
    [("gray trucks 0; gray trains 0", 6), ("", 1), ("level 2; gray trucks 0; gray trains 0", 8), ("level 2", 4)],
)
def test_the_logistics_card_limits_what_is_taken_and_what_is_possessed(written, most):
    game = given(written, "take-transport")
    assert max(action.target.trucks + action.target.trains for action in game.legal_actions()) == most


@pytest.mark.rule("RTM 8.6")
def test_a_player_takes_only_trucks_of_their_own_colour():
    game = given("gray trucks 4; white trucks 0; gray trains 0", "take-transport")
    assert refusal(game, "collect 2-trucks-0-trains") == "8.6"
    play(game, "collect 1-truck-2-trains")
    assert (group(game).trucks, group(game).trains, position(game).stock_trains) == (5, 2, 7)


@pytest.mark.rule("RTM 8.6", "RTM 8.7")
def test_taking_nothing_from_a_stock_without_trains_starts_a_reorganization():
    assert position(given(f"{FED}; stock-trains 0", "take-transport; collect 0-trucks-0-trains")).level == 2


@pytest.mark.rule("RTM 8.7")
def test_a_reorganization_clears_the_map_of_transports_and_the_turn_goes_on():
    game = given(f"{FED}; train Danzig~Königsberg; white truck Warschau~Siedlce", REORGANIZE)
    assert (position(game).train_lines, position(game).stock_trains, position(game).reserve_trains) == ([], 9, 0)
    white = group(game, "white")
    assert (white.truck_lines, white.stock_trucks, white.trucks, white.trains) == ([], 1, 4, 3)
    assert (step(game), position(game).actions_left) == (("gray", "turn"), 1)


@pytest.mark.rule("RTM 8.7")
def test_a_later_reorganization_adds_no_trains():
    game = given(f"{FED}; level 2; train Danzig~Königsberg", REORGANIZE)
    assert (position(game).stock_trains, position(game).level) == (1, 2)


@pytest.mark.rule("RTM 8.7")
def test_every_player_s_armies_eat_from_their_card_or_their_area_or_else_halt():
    game = given("stock-trains 1; stock nothing", "take-transport")
    assert (
        "4 Panzergruppe (gray), 3 Panzergruppe (white) and 1 Panzergruppe (brown) would halt"
        in choice(game, "collect 0-trucks-1-train").note
    )
    play(game, "collect 0-trucks-1-train")
    assert halted(game) == {"4Pz", "3Pz", "1Pz"}
    assert (army(game, "6Army")[1], supplies(game, "Warschau"), position(game).stock) == ("1f3a1d", "3f3a2d", "8d")


@pytest.mark.rule("RTM 8.7")
def test_the_owner_chooses_where_the_food_comes_from_when_both_have_some():
    game = given(f"{FED}; Lyck: 1d", REORGANIZE)
    assert (game.to_act, actions(game)) == ("white", {"feed card", "feed area"})
    assert (supplies(after(game, "feed card"), "Lyck"), supplies(after(game, "feed area"), "Lyck")) == ("1d", "nothing")


@pytest.mark.rule("RTM 8.7")
def test_a_halted_army_cannot_move_and_eats_the_first_food_that_reaches_its_area():
    game = given("Königsberg: 4Pz/halted")
    assert refusal(game, "activate 4Pz") == "8.7"
    play(game, "transport; from Danzig; truck Königsberg; haul 2d; done")
    assert (halted(game), supplies(game, "Königsberg"), refusal(game, "activate 4Pz")) == (set(), "1d", None)


@pytest.mark.rule("RTM 8.7")
def test_an_army_halted_through_two_reorganizations_needs_only_one_food():
    game = given(f"{FED}; Danzig: 4Pz/3f/halted nothing", f"{REORGANIZE}; supply Danzig; take 2d")
    assert (halted(game), supplies(game, "Danzig")) == (set(), "1d")


@pytest.mark.rule("RTM 8.7")
def test_a_reorganization_readies_everyone_s_spent_markers_and_leaves_waiting_air_support():
    game = given(f"{FED}; white air-spent; brown hq-spent", f"air soviet-deck; see Rifles; {REORGANIZE}")
    assert (group(game, "white").air_spent, group(game, "brown").hq_spent, group(game).air_on) == (
        False,
        False,
        "soviet-deck",
    )
