"""12: the Soviet Reaction, by the Basic and the Advanced Front cards."""

import pytest

from tests.games.race_to_moscow.support import (
    VICTORY_AREAS,
    actions,
    given,
    group,
    held,
    offered,
    play,
    position,
    reason,
    step,
    supplies,
)

REACT = "phase reaction"
EXPOSED = f"{REACT}; Orsha, Polotsk: white"


@pytest.mark.rule("RTM 12")
def test_a_basic_card_makes_one_counter_attack_on_a_rival_and_places_no_marker():
    game = given(f"{EXPOSED}; Uman: brown; Dno: gray")
    assert (game.to_act, actions(game)) == ("gray", {"attack Orsha", "attack Polotsk", "attack Uman"})
    assert "another player" in reason(game, "attack Dno")
    assert "calls for a counter-attack" in reason(game, "place Gatchina")
    play(game, "attack Orsha")
    assert (held(game, "white"), position(game).pool, set(position(game).markers)) == ({"Polotsk"}, 6, VICTORY_AREAS)
    assert step(game) == ("white", "turn")


@pytest.mark.rule("RTM 12")
def test_in_solitaire_a_basic_card_counter_attacks_the_player():
    assert held(given(f"{REACT}; Dno: gray", seating="solitaire-gray")) == set()


@pytest.mark.rule("RTM 12")
@pytest.mark.parametrize(
    ("written", "area", "why"),
    [
        ("Alytus: white; Siedlce: 3Pz", "Alytus", "starting area"),
        ("Minsk: 2Pz", "Minsk", "with an Army"),
        ("Minsk: 2Pz; Bobruisk: white", "Bobruisk", "with an Army"),
        ("Daugavpils: 4Pz; Glubokoye: white", "Glubokoye", "with an Army"),
        ("Baranovichi, Pinsk, Bobruisk, Slutsk: white", "Slutsk", "no player controls"),
        ("", "Siedlce", "Control marker"),
    ],
)
def test_starting_areas_armies_of_any_colour_and_the_front_shield_an_area(written, area, why):
    assert why in reason(given(f"{EXPOSED}; {written}"), f"attack {area}")


@pytest.mark.rule("RTM 12")
def test_a_counter_attack_may_come_along_a_red_line():
    assert "Pinsk" in offered(given(f"{EXPOSED}; Pinsk, Bereza, Slutsk: white"), "attack")


@pytest.mark.rule("RTM 12", "RTM 4")
def test_no_counter_attack_comes_from_a_blocked_area():
    game = given(f"{EXPOSED}; Pinsk, Bereza, Slutsk, Mozyr: white", seating="gray-white")
    assert "Pinsk" not in offered(game, "attack")


@pytest.mark.rule("RTM 12", "RTM 8.2", "RTM 8.4", "RTM 8.5")
def test_a_lost_area_loses_its_rail_supplies_and_medal_but_transports_stay():
    game = given(f"{REACT}; Minsk: white rail 2f1d; white truck Minsk~Borisov; train Minsk~Borisov")
    white, found = group(game, "white"), position(game)
    assert (white.control, white.rail, white.medal_tokens, "Minsk" in found.medals) == ([], [], 0, False)
    assert (supplies(game, "Minsk"), found.stock) == ("nothing", "3f1a2d")
    assert white.truck_lines == found.train_lines == ["Minsk~Borisov"]


@pytest.mark.rule("RTM 12")
def test_with_nothing_to_attack_a_marker_guards_an_objective_of_the_player_s_next_to_another_marker():
    game = given(f"{REACT}; Dno, Borisov: soviet")
    assert (set(position(game).markers) - VICTORY_AREAS, position(game).pool) == ({"Dno", "Borisov", "Pskov"}, 5)


@pytest.mark.rule("RTM 12")
def test_failing_that_it_guards_the_way_to_the_player_s_victory_area():
    game = given(f"{REACT}; Dno: gray")
    assert actions(game) == {"place Gatchina", "place Chudovo"}
    assert "the way to Leningrad" in reason(game, "place Tikhvin")
    assert "another player" in reason(game, "attack Dno")
    assert "no Control marker" in reason(game, "place Dno")


@pytest.mark.rule("RTM 12")
@pytest.mark.parametrize(
    ("seating", "active", "chooser"),
    [
        ("three-players", "white", "gray"),
        ("three-players", "brown", "white"),
        ("three-players", "gray", "brown"),
        ("gray-white", "gray", "white"),
        ("solitaire-gray", "gray", "gray"),
    ],
)
def test_the_player_on_the_left_chooses_among_equal_placements(seating, active, chooser):
    ties = "Taganrog: soviet" if active == "brown" else ""
    assert step(given(f"{REACT}; active {active}; {ties}", seating=seating)) == (chooser, "soviet-reaction")


@pytest.mark.rule("RTM 12")
def test_a_marker_with_nowhere_to_go_leaves_the_game():
    written = f"{REACT}; Leningrad, Moskva: clear"
    assert (position(given(written)).pool, set(position(given(written)).markers)) == (5, {"Rostov"})
    assert position(given(f"{written}; pool 1")).is_last_round


@pytest.mark.rule("RTM 12")
def test_an_advanced_card_counter_attacks_everyone_everywhere_and_then_places_a_marker_too():
    game = given(f"{EXPOSED}; Uman: brown; Dno: gray", fronts="advanced")
    assert held(game) == held(game, "white") == held(game, "brown") == set()
    assert (game.to_act, actions(game)) == ("brown", {"place Tallinn", "place Tartu"})


@pytest.mark.rule("RTM 12")
def test_advanced_counter_attacks_go_on_into_what_they_expose_only_if_they_cascade():
    written = f"{REACT}; Baranovichi, Pinsk, Bobruisk, Slutsk: white"
    game = given(written, fronts="advanced")
    assert (held(game, "white"), "has made its counter-attacks" in reason(game, "attack Slutsk")) == ({"Slutsk"}, True)
    assert held(given(written, fronts="advanced", advanced_cascade="cascade"), "white") == set()


@pytest.mark.rule("RTM 12")
def test_with_its_cities_guarded_an_advanced_card_blocks_the_leading_army():
    game = given(f"{REACT}; Tallinn, Tartu: soviet; Pskov: 4Pz", fronts="advanced")
    assert actions(game) == {"place Strugi Krasnye", "place Dno"}
