"""13: the optional rules."""

import pytest

from tests.games.race_to_moscow.support import (
    actions,
    after,
    army,
    given,
    group,
    held,
    medals,
    next_turn,
    offered,
    play,
    position,
    reason,
    refusal,
    run_to_turn,
    step,
    supplies,
)

REACT = "phase reaction"
BY_TRAIN = "transport; from Memel; train Königsberg"
ROW = "okh Stuka Pionieren Brandenburg Luftbrücke"
AT_THE_GATES = "Kaunas, Panevezys, Riga, Jekabpils, Sebezh, Ostrov, Pskov, Strugi Krasnye, Luga: gray; Gatchina: 4Pz"


def winter(written, script=""):
    """Gray's Soviet Reaction, in which no Front card has an area to counter-attack."""
    return given(f"{REACT}; {written}", script, winter="on")


@pytest.mark.rule("RTM 13.1")
def test_a_train_carries_a_field_army_with_its_card_and_nothing_else():
    assert refusal(given("", BY_TRAIN), "entrain 18Army") == "13.1"
    game = given("Memel: 2f", f"{BY_TRAIN}; entrain 18Army", redeployment="on")
    assert (army(game, "18Army"), supplies(game, "Memel")) == (("Königsberg", "1f3a2d"), "2f")
    assert (position(game).train_lines, group(game).trains) == (["Königsberg~Memel"], 2)


@pytest.mark.rule("RTM 13.1")
@pytest.mark.parametrize(
    ("origin", "way", "name"),
    [
        ("Memel", "truck Königsberg", "18Army"),
        ("Tilsit", "train Königsberg", "4Pz"),
        ("Memel", "train Tilsit", "18Army"),
    ],
)
def test_no_truck_carries_an_army_and_no_train_an_armored_one_or_one_into_another(origin, way, name):
    assert refusal(given("", f"transport; from {origin}; {way}", redeployment="on"), f"entrain {name}") == "13.1"


@pytest.mark.rule("RTM 13.1")
def test_redeployment_is_not_a_move_so_a_halted_army_may_ride_to_its_food_and_then_march():
    game = given(
        "Memel: 18Army/1a/halted", f"{BY_TRAIN}; entrain 18Army; from Königsberg; train Danzig", redeployment="on"
    )
    play(game, "entrain 18Army; done")
    assert (supplies(game, "Danzig"), refusal(game, "activate 18Army")) == ("3f3a2d", None)


@pytest.mark.rule("RTM 13.2", "RTM 14.2")
@pytest.mark.parametrize("opponent", ["", "-vs-soviet"])
@pytest.mark.parametrize(("difficulty", "pools"), [("normal", [6, 4, 3]), ("hard", [3, 2, 2]), ("veteran", [0, 0, 1])])
def test_higher_difficulties_begin_with_a_smaller_pool(difficulty, pools, opponent):
    seatings = ("three-players", "gray-white", "solitaire-brown")
    games = [run_to_turn(given(None, seating=each + opponent, difficulty=difficulty)) for each in seatings]
    assert [(position(game).pool, position(game).is_last_round) for game in games] == [(pool, False) for pool in pools]


@pytest.mark.rule("RTM 13.2", "RTM 6")
def test_an_empty_pool_ends_the_game_when_a_marker_is_wanted_unless_it_has_been_refilled():
    game = given("Kaunas, Kedainiai, Panevezys, Riga: gray; Liepaja, Siauliai: soviet", difficulty="veteran")
    assert position(next_turn(game.copy())).is_last_round
    assert not position(next_turn(play(game, "sail Courland Coast"))).is_last_round


@pytest.mark.rule("RTM 13.3")
def test_with_abwehr_the_active_player_makes_any_one_counter_attack_or_placement():
    game = given(f"{REACT}; Dno: gray; Orsha: white; Alytus: white", abwehr="on")
    assert (game.to_act, offered(game, "attack"), refusal(game, "attack Alytus")) == ("gray", {"Dno", "Orsha"}, "12")
    assert "no Control marker" in reason(game, "place Orsha")
    play(game, "place Uman")
    assert ("Uman" in position(game).markers, held(game), step(game)) == (True, {"Dno"}, ("white", "turn"))


@pytest.mark.rule("RTM 13.3")
def test_abwehr_changes_nothing_in_solitaire():
    assert actions(given(REACT, seating="solitaire-gray", abwehr="on")) == {"place Gatchina", "place Chudovo"}


@pytest.mark.rule("RTM 13.4")
def test_winter_takes_a_marker_in_the_snow_next_to_an_army_and_leaves_a_soviet_one():
    written = "Gatchina: gray 1f; Luga: 4Pz"
    assert "Gatchina" in held(given(f"{REACT}; {written}"))
    game = winter(written)
    assert (held(game), "Gatchina" in position(game).markers, supplies(game, "Gatchina")) == ({"Luga"}, True, "nothing")


@pytest.mark.rule("RTM 13.4")
def test_winter_strikes_every_player_s_areas_in_the_order_of_their_choice_and_the_front_card_follows():
    game = winter("Chudovo: gray; Kalinin, Mozhaisk: white")
    assert (game.to_act, actions(game)) == ("white", {"meet Kalinin", "meet Mozhaisk"})
    run_to_turn(game)
    assert ({"Chudovo", "Kalinin", "Mozhaisk"} <= set(position(game).markers), position(game).pool) == (True, 2)


@pytest.mark.rule("RTM 13.4")
def test_winter_spares_an_area_that_borders_no_uncontrolled_land():
    assert "Volokolamsk" in held(run_to_turn(winter("Volokolamsk, Moskva, Mozhaisk: white; Rzhev: 2Pz")), "white")


@pytest.mark.rule("RTM 13.4")
def test_an_army_in_the_snow_pays_one_ammo_or_withdraws():
    game = winter("Gatchina: 4Pz; Luga: gray")
    assert actions(game) == {"defend", "withdraw Luga"}
    stood, left = after(game, "defend"), after(game, "withdraw Luga")
    assert (army(stood, "4Pz"), held(stood)) == (("Gatchina", "3f2a"), {"Gatchina", "Luga"})
    assert (army(left, "4Pz"), held(left), "Gatchina" in position(left).markers) == (("Luga", "3f3a"), {"Luga"}, True)


@pytest.mark.rule("RTM 13.4")
def test_only_ammo_on_the_card_defends():
    assert refusal(winter("Gatchina: 4Pz/3f 3a; Luga, Kingisepp: gray"), "defend") == "13.4"


@pytest.mark.rule("RTM 13.4")
def test_an_army_in_the_way_falls_back_for_nothing():
    game = winter("Gatchina: 4Pz/3f; Luga: 16Army; Novgorod, Strugi Krasnye: gray", "withdraw Novgorod")
    assert (army(game, "4Pz"), army(game, "16Army")) == (("Luga", "3f"), ("Novgorod", "1f3a2d"))


@pytest.mark.rule("RTM 13.4")
@pytest.mark.parametrize(
    ("written", "home"), [("", "Danzig"), ("Luga: 16Army", "Danzig"), ("Danzig: 16Army", "Königsberg")]
)
def test_an_army_that_can_do_neither_forms_again_empty_at_its_base(written, home):
    game = winter(f"Gatchina: 4Pz/3f; {written}")
    assert (army(game, "4Pz"), position(game).stock, "Gatchina" in position(game).markers) == (
        (home, "nothing"),
        "4f1a1d",
        True,
    )


@pytest.mark.rule("RTM 13.4", "RTM 6")
def test_a_winter_marker_can_empty_the_pool():
    assert position(winter("pool 1; Chudovo: gray; Orsha: white")).is_last_round


@pytest.mark.rule("RTM 13.5")
def test_in_total_war_four_cards_cost_two_three_four_and_five_medals_and_no_hq():
    game = given(f"{ROW}; gray medals 20; gray hq-spent", total_war="on")
    left = []
    for card in ROW.split()[1:]:
        left.append(medals(run_to_turn(play(game, f"claim {card}"))))
    assert (left, offered(game, "claim")) == ([18, 15, 11, 6], set())
    assert refusal(game, f"claim {position(game).okh_row[0]}") == "13.5"


@pytest.mark.rule("RTM 13.5")
def test_any_earned_medal_pays_and_each_player_has_their_own_prices():
    assert refusal(given(f"{ROW}; gray medals 1", total_war="on"), "claim Stuka") == "13.5"
    game = given(f"{ROW}; gray defeated Heavies Rifles Militia; white purchases 3", "claim Stuka", total_war="on")
    assert (medals(game), group(game).hand) == (0, ["Stuka"])


@pytest.mark.rule("RTM 13.5")
def test_a_spent_medal_is_not_owed_when_its_area_is_lost():
    game = given(f"{ROW}; active brown; Kiev: brown", "claim Stuka; deal Sicherung", "solitaire-brown", total_war="on")
    assert (held(next_turn(game), "brown"), medals(game, "brown")) == (set(), 0)


@pytest.mark.rule("RTM 13.5")
@pytest.mark.parametrize(("seating", "winners"), [("three-players", ()), ("three-players-vs-soviet", ("soviet",))])
def test_in_total_war_every_axis_player_loses_when_the_pool_runs_out(seating, winners):
    game = given("last-round; active brown; gray medals 40", seating=seating, total_war="on")
    assert next_turn(game).result.winners == winners


@pytest.mark.rule("RTM 13.5")
@pytest.mark.parametrize(
    ("total_war", "winner", "winners"),
    [("on", "captor", ("gray",)), ("on", "all", ("gray", "white", "brown")), ("off", "all", ("gray",))],
)
def test_a_victory_area_wins_total_war_for_its_captor_or_by_the_other_reading_for_all(total_war, winner, winners):
    game = given(
        AT_THE_GATES, "activate 4Pz; move Leningrad; draw Militia", total_war=total_war, total_war_winner=winner
    )
    assert game.result.winners == winners
