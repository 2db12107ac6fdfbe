"""What the small map in the table's corner shows of a position."""

from msgspec import Struct

from rasputitsa.hexwar.table.overlays import COLOURS, ids
from rasputitsa.hexwar.table.plans import AnyPosition


class Survey(Struct, frozen=True):
    armies: list[tuple[str, list[str]]]  # each side's colour and hexes
    front: tuple[list[str], list[str]]  # the hexes on either side of it


def survey(position: AnyPosition, armies: list[int], west: int, east: int) -> Survey:
    across = position.board.map.grid.sides.across
    return Survey(
        [(colour, ids(position, hexes)) for colour, hexes in zip(COLOURS, armies, strict=True)],
        (ids(position, west & across(east)), ids(position, east & across(west))),
    )
