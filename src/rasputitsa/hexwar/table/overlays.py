"""What the table can lay over any hex map."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from rasputitsa.boards.hexes import Sides
from rasputitsa.core.errors import RasputitsaError, unknown
from rasputitsa.core.guides import Overlay, Shape
from rasputitsa.hexwar.table.plans import AnyPosition

COLOURS = ("#1f5fa8", "#d42a1c")  # by side
CUT_OFF, FRONT = "#111111", "#5b1f86"

P = TypeVar("P")


def ids(position: AnyPosition, hexes: int) -> list[str]:
    return [place.id for place in position.board.map.hexes_in[hexes]]


def zone_shapes(position: AnyPosition, zones: Iterable[int], names: Sequence[str]) -> Iterator[Shape]:
    for zone, colour, name in zip(zones, COLOURS, names, strict=True):
        yield Shape("area", ids(position, zone), colour, f"{name} zones of control")


def territory(sides: Sides, west: int, east: int) -> tuple[int, int]:
    """Each hex goes to the side that holds the nearest; a tie, to the east. No rule uses it."""
    while unclaimed := sides.across(west | east) & ~west & ~east:
        claimed = sides.across(east) & unclaimed
        west, east = west | unclaimed & ~claimed, east | claimed
    return west, east


def answer(
    overlays: Mapping[str, Callable[[P], Iterator[Shape]]], position: P, question: Mapping[str, object]
) -> Overlay:
    """The question is `{"overlay": name}`."""
    name = str(question.get("overlay", ""))
    if name not in overlays:
        raise RasputitsaError(unknown("overlay", name, overlays))
    return Overlay([shape for shape in overlays[name](position) if shape.hexes])
