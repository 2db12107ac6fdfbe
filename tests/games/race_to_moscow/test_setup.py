"""1 and 4: the components, and the set-up of every seating."""

from collections import Counter

import pytest

from rasputitsa.games.race_to_moscow.components import load_components
from rasputitsa.games.race_to_moscow.control import cut_off
from tests.games.race_to_moscow.support import (
    VICTORY_AREAS,
    given,
    offered,
    position,
    reason,
    run_to_turn,
    start,
)

BOARD = load_components()
COLOURS = {
    "three-players": ["gray", "white", "brown"],
    "gray-white": ["gray", "white"],
    "gray-brown": ["gray", "brown"],
    "white-brown": ["white", "brown"],
    "solitaire-gray": ["gray"],
    "solitaire-white": ["white"],
    "solitaire-brown": ["brown"],
}
SEATINGS = [*COLOURS, *(f"{axis}-vs-soviet" for axis in COLOURS)]
BASES = {"gray": "Danzig", "white": "Warschau", "brown": "Reichshof"}


def set_up(seating, **options):
    """With the built-in components."""
    return run_to_turn(start(None, seating, None, **options))


def names(areas):
    return {area.id for area in BOARD.areas_in[areas]}


@pytest.mark.rule("RTM 4", "RTM 14.2", "RTM 14.3")
@pytest.mark.parametrize("seating", SEATINGS)
def test_each_seating_is_set_up_for_its_number_of_players(seating):
    game, colours = set_up(seating), COLOURS[seating.removesuffix("-vs-soviet")]
    found, players = position(game), len(colours)
    assert list(game.seats) == colours + ["soviet"] * seating.endswith("soviet")
    assert (found.pool, found.reserve_trains, len(found.okh_row)) == {1: (3, 4, 4), 2: (4, 6, 3), 3: (6, 8, 4)}[players]
    assert (found.stock, found.stock_trains, found.level, found.actions_left) == ("1f1a1d", 9, 1, 2)
    assert (found.census.trains, found.census.markers) == (11 + 5 * players, 26)
    assert found.supplies == {BASES[colour]: "3f3a3d" for colour in colours}
    assert found.fleet == ("Danzig Bay" if "gray" in colours else "")
    assert [found.groups[colour].medal_tokens for colour in found.order] == [0, 1, 1][:players]
    assert {(each.trucks, each.trains, each.stock_trucks, len(each.deck)) for each in found.groups.values()} == {
        (5, 3, 0, 18)
    }
    assert found.armies.keys() == {each.id for each in BOARD.armies if each.row.colour in colours}
    for name, each in found.armies.items():
        assert (each.area, each.load) == (BOARD.named(name).row.start, "3f3a" if name.endswith("Pz") else "1f3a2d")
    assert set(found.markers) == names(BOARD.garrisoned) - set(found.blocked)
    assert set(found.bunkers) == names(BOARD.fortified) - set(found.blocked)
    assert set(found.medals) == names(BOARD.objectives) - set(found.blocked)


@pytest.mark.rule("RTM 4")
@pytest.mark.parametrize("seating", COLOURS)
def test_nothing_begins_encircled_and_every_colour_can_reach_a_victory_area(seating):
    found = set_up(seating).state.position
    assert not cut_off(found, found.uncontrolled, found.fleet)
    for each in found.playing:
        colour = each.colour
        assert colour.graph.reach(colour.main_base.bit, colour.areas & ~found.blocked) & colour.goals


@pytest.mark.rule("RTM 4")
@pytest.mark.parametrize(
    ("seating", "blocked"),
    [
        ("three-players", set()),
        ("gray-white", {"Kiev", "Gomel"}),
        ("white-brown", {"Riga", "Vilnius"}),
        ("gray-brown", {"Minsk"}),
        ("solitaire-gray", {"Vilnius", "Gomel"}),
        ("solitaire-white", set()),
        ("solitaire-brown", {"Vilnius", "Gomel"}),
    ],
)
def test_absent_colours_block_areas_but_never_moskva(seating, blocked):
    samples = {"Riga", "Vilnius", "Minsk", "Gomel", "Kiev", "Moskva"}
    assert samples & set(position(given(seating=seating)).blocked) == blocked


@pytest.mark.rule("RTM 4")
def test_an_army_cannot_enter_a_blocked_area():
    game = given("Kaunas: 4Pz", "activate 4Pz", "solitaire-gray")
    assert "another Army Group controls" in reason(game, "move Vilnius")


@pytest.mark.rule("RTM 4")
def test_the_turn_order_is_drawn_unless_it_is_chosen():
    assert len(offered(given(None), "order")) == 6
    chosen = run_to_turn(given(None, seating="gray-brown", turn_order="brown-white-gray"))
    assert (position(chosen).order, chosen.to_act) == (["brown", "gray"], "brown")


@pytest.mark.rule("RTM 4")
def test_the_supplies_of_absent_colours_stay_out_unless_the_house_rule_adds_them():
    assert position(set_up("three-players")).census.supplies == "29f43a24d"
    assert position(set_up("solitaire-gray")).census.supplies == "9f13a8d"
    assert position(set_up("solitaire-white")).census.supplies == "12f16a8d"
    assert position(set_up("solitaire-brown")).census.supplies == "10f16a10d"
    assert position(set_up("gray-white", absent_supplies="stock")).stock == "10f16a10d"


@pytest.mark.rule("RTM 4")
def test_the_pieces_are_as_many_as_the_box_holds():
    assert Counter((each.row.colour, each.is_armored) for each in BOARD.armies) == {
        **{("gray", True): 1, ("white", True): 2, ("brown", True): 1},
        **{("gray", False): 2, ("white", False): 2, ("brown", False): 3},
    }
    assert (BOARD.garrisoned.bit_count(), BOARD.fortified.bit_count()) == (20, 16)
    assert 7 <= sum(area.row.medals for area in BOARD.areas) <= 38
    assert max((colour.areas & ~colour.printed).bit_count() for colour in BOARD.colours) <= 40
    assert [cards.bit_count() for cards in BOARD.soviet_deck.by_back] == [21, 12]
    assert all(1 <= card.supplies.ammo <= 3 and card.supplies.fuel <= 1 for card in BOARD.soviet_cards)
    assert len(start(None, "three-players", None).state.position.okh_deck) == 12


@pytest.mark.rule("RTM 4")
def test_the_board_keeps_what_the_rulebook_says_of_its_areas():
    garrisoned, fortified = names(BOARD.garrisoned), names(BOARD.fortified)
    assert names(BOARD.victory_areas) == VICTORY_AREAS
    assert [names(colour.goals) for colour in BOARD.colours] == [
        {"Leningrad", "Moskva"},
        {"Moskva"},
        {"Rostov", "Moskva"},
    ]
    assert {"Siauliai", "Liepaja", "Brest", "Lvov", "Stanislavov", "Chernovtsy", *VICTORY_AREAS} <= garrisoned
    assert not {"Ventspils", "Jekabpils", "Sebezh", "Velikiye Luki", "Kaluga"} & garrisoned
    assert {"Brest", "Kaluga", *VICTORY_AREAS} <= fortified
    assert not {"Jekabpils", "Sebezh", "Velikiye Luki"} & fortified
    assert [BOARD.named(name).row.medals for name in ("Kiev", "Lvov", "Kaluga", "Rzhev", "Velikiye Luki")] == [
        2,
        1,
        1,
        1,
        1,
    ]
    assert {"Warschau", "Siedlce"} & names(BOARD.printed & ~BOARD.starting_areas) == {"Siedlce"}
    assert {area.row.harbour_on for area in BOARD.areas} >= {"Black Sea", "Courland Coast"}
