"""What a Race to Moscow position puts on the board, and for whose eyes."""

import pytest

from rasputitsa.core.scene import Token
from rasputitsa.drawing import arrange, draw_board
from rasputitsa.games.race_to_moscow.artwork import artwork
from rasputitsa.games.race_to_moscow.components import load_components
from rasputitsa.games.race_to_moscow.loads import NOTHING, load
from rasputitsa.games.race_to_moscow.options import OPTIONS, SEATINGS, Variant
from rasputitsa.games.race_to_moscow.position import Group, Position
from rasputitsa.games.race_to_moscow.situation import Census
from rasputitsa.games.race_to_moscow.tokens import tokens

BOARD = load_components()
GRAY, WHITE, BROWN = range(3)


def bits(*names: str) -> int:
    return sum(BOARD.named(name).bit for name in names)


def laid_out(seating: str = "three-players-vs-soviet") -> Position:
    """The pieces where they are printed. It is built here so that a test can place them freely."""
    seats = next(each for each in SEATINGS if each.id == seating)
    return Position(
        board=BOARD,
        variant=Variant.from_options(seats, {option.name: next(iter(option.values)) for option in OPTIONS}),
        census=Census("nothing", 0, 0, 0),
        groups=[Group(colour, control=colour.printed, rail=colour.printed) for colour in BOARD.colours],
        medals=bytearray(area.row.medals for area in BOARD.areas),
        won=bytearray(len(BOARD.areas)),
        ground=[NOTHING] * len(BOARD.areas),
        where=[army.start for army in BOARD.armies],
        loads=[army.first_load for army in BOARD.armies],
        armies=sum(army.bit for army in BOARD.armies if army.row.colour in seats.colours),
        fleet=BOARD.fleet_start,
        markers=BOARD.garrisoned,
        bunkers=BOARD.fortified,
    )


def by_id(position: Position, viewer: str | None = None) -> dict[str, Token]:
    return {token.id: token for token in tokens(position, viewer)}


def test_every_token_has_its_own_id_a_face_and_a_spot() -> None:
    position = laid_out()
    position.halted = position.armies
    position.ground = [load(1, 9, 40)] * len(BOARD.areas)
    position.train_lines = BOARD.colours[GRAY].lines
    for group in position.groups:
        group.truck_lines, group.air_on = group.colour.lines, BOARD.named("Moskva")

    shown = tokens(position, "soviet")
    sprites = arrange(artwork(BOARD), shown)

    assert len({token.id for token in shown}) == len(shown)
    assert {sprite.face for sprite in sprites} <= set(draw_board(artwork(BOARD)).faces)
    assert {token.place for token in shown} - {sprite.place for sprite in sprites} <= {"Black Sea"}
    assert {token.id for token in shown if token.role == "unit"} == {"Fleet", *(army.id for army in BOARD.armies)}


def test_an_army_shows_its_fuel_ammo_and_food_in_that_order() -> None:
    sprites = arrange(artwork(BOARD), tokens(laid_out(), None))
    cargo = sorted((sprite.y, sprite.face) for sprite in sprites if sprite.role == "cargo" and sprite.place == "Tilsit")

    assert [face for _, face in cargo] == ["carried-fuel-3", "carried-ammo-3", "carried-food-0"]


def test_track_needs_one_players_rail_at_both_ends_of_a_line_of_their_colour() -> None:
    position = laid_out()
    position.groups[GRAY].control |= bits("Kaunas", "Kedainiai", "Vilnius")
    position.groups[GRAY].rail |= bits("Kaunas", "Vilnius")
    position.groups[WHITE].control |= bits("Alytus")
    position.groups[WHITE].rail |= bits("Alytus")

    ends = [{token.place, token.towards} for token in tokens(position, None) if token.role == "track"]

    assert {"Tilsit", "Kaunas"} in ends
    assert {"Kaunas", "Vilnius"} in ends
    assert {"Tilsit", "Kedainiai"} not in ends
    assert {"Vilnius", "Alytus"} not in ends


def test_a_blocked_area_bears_the_absent_colour() -> None:
    position = laid_out("solitaire-gray")
    position.blocked = bits("Vilnius")

    assert by_id(position)["control:Vilnius"].face == "blocked-white"


@pytest.mark.parametrize("viewer", [None, "gray", "white", "brown"])
def test_the_type_of_a_face_down_marker_changes_nothing_that_others_see(viewer: str | None) -> None:
    all_infantry, all_armor = laid_out(), laid_out()
    all_infantry.infantry = all_armor.armor = BOARD.garrisoned

    assert tokens(all_infantry, viewer) == tokens(all_armor, viewer)
    assert tokens(all_infantry, "soviet") != tokens(all_armor, "soviet")


def test_a_marker_that_was_peeked_at_looks_unlike_one_that_was_turned_over() -> None:
    position = laid_out()
    position.armor = BOARD.garrisoned
    position.revealed = bits("Kiev")
    position.groups[BROWN].scouted = bits("Lvov")

    def faces(viewer: str | None) -> tuple[str, str]:
        return by_id(position, viewer)["soviet:Kiev"].face, by_id(position, viewer)["soviet:Lvov"].face

    assert faces("brown") == faces("soviet") == ("soviet-armor", "soviet-armor-secret")
    assert faces("white") == faces(None) == ("soviet-armor", "icon-soviet")
