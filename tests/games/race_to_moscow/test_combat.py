"""10: combat, and the Soviet deck."""

from fractions import Fraction

import pytest

from tests.games.race_to_moscow.support import (
    BLUE,
    GREEN,
    after,
    army,
    deck,
    given,
    group,
    held,
    log,
    offered,
    play,
    position,
    step,
)

ATTACK = "activate 4Pz; move Kaunas"


@pytest.mark.rule("RTM 10")
def test_a_victory_spends_the_card_s_cost_takes_the_area_and_returns_the_marker_to_the_pool():
    game = given("Kaunas: soviet", f"{ATTACK}; draw Tanks")
    assert (army(game, "4Pz"), position(game).stock) == (("Kaunas", "1f1a"), "3f3a1d")
    assert (held(game), group(game).defeated, position(game).pool) == ({"Kaunas"}, ["Tanks"], 7)
    assert "Kaunas" not in position(game).markers
    assert log(game, "battle") == [("Victory: 4 Panzergruppe beats Tanks in Kaunas, spending 1 fuel and 2 ammo", "10")]


@pytest.mark.rule("RTM 10")
@pytest.mark.parametrize(("load", "left"), [("4f1a1d", "2f1d"), ("1f5a", "3a"), ("1f", "nothing")])
def test_a_defeat_spends_as_much_of_the_cost_as_it_can_and_ends_the_move_where_it_came_from(load, left):
    game = given(f"Kaunas: soviet; Tilsit: 4Pz/{load}", f"{ATTACK}; draw Tanks; back green")
    assert (army(game, "4Pz"), step(game)) == (("Tilsit", left), ("gray", "turn"))
    assert (held(game), group(game).defeated, "Kaunas" in position(game).markers) == (set(), [], True)


@pytest.mark.rule("RTM 10")
def test_supplies_in_the_area_that_the_army_came_from_do_not_fight():
    assert army(given("Tilsit: 4Pz/1f 6a", f"{ATTACK}; draw Rearguard"), "4Pz") == ("Tilsit", "nothing")


@pytest.mark.rule("RTM 10")
def test_a_beaten_pursuit_unit_is_kept_and_an_unbeaten_one_goes_back_into_its_deck():
    won = group(given("", f"{ATTACK}; draw Rearguard"))
    assert (won.defeated, won.discards, "Rearguard" in won.deck) == (["Rearguard"], [], False)
    game = given("Tilsit: 4Pz/3f", f"{ATTACK}; draw Rearguard")
    assert (group(game).discards, "Rearguard" in group(game).deck, position(game).pool) == ([], True, 6)


@pytest.mark.rule("RTM 10", "RTM 8.2")
def test_going_on_after_a_victory_costs_one_fuel():
    game = given("Kaunas: soviet; Panevezys: gray", f"{ATTACK}; draw Militia; move Panevezys")
    assert army(game, "4Pz") == ("Panevezys", "1f2a")


@pytest.mark.rule("RTM 4", "RTM 10")
def test_green_cards_come_before_blue_ones():
    assert offered(given("Kaunas: soviet", ATTACK), "draw") == GREEN
    assert offered(given(f"Kaunas: soviet; white defeated {' '.join(GREEN)}", ATTACK), "draw") == BLUE


@pytest.mark.rule("RTM 10")
def test_a_defeat_shuffles_green_and_blue_together_and_everyone_sees_the_top_back():
    game = given("Kaunas: soviet; Tilsit: 4Pz/1f", f"{ATTACK}; draw Rifles")
    assert [(str(back), chance) for back, chance in game.chances()] == [
        ("back green", Fraction(5, 8)),
        ("back blue", Fraction(3, 8)),
    ]
    assert "Rifles" in offered(after(game, "back green; activate 16Army; move Kaunas"), "draw")
    play(game, "back blue")
    assert deck(game).back == "blue"
    assert offered(play(game, "activate 16Army; move Kaunas"), "draw") == BLUE


@pytest.mark.rule("RTM 8.2", "RTM 10")
def test_a_reserve_army_fights_when_the_soviet_deck_is_empty():
    game = given(f"Kaunas: soviet; white defeated {' '.join(GREEN | BLUE)}", f"{ATTACK}; draw Reserve-Army")
    assert (army(game, "4Pz"), group(game).defeated) == (("Kaunas", "2f1a"), ["Reserve-Army"])


@pytest.mark.rule("RTM 10")
def test_the_odds_of_a_fight_are_shown_before_the_army_enters():
    odds = given("Kaunas: soviet; Tilsit: 4Pz/1f2a", "activate 4Pz").preview(["move Kaunas"]).odds
    assert {(each.result, each.ways, each.out_of) for each in odds.questions["Fight"]} == {
        ("Victory", 3, 5),
        ("Defeat", 2, 5),
    }
