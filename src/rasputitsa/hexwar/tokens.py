"""The tokens that no action can name. Each id is a kind, a colon, and the unit or hex that bears the token."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Protocol

from rasputitsa.core.hex_artwork import HexFace, StatusFace
from rasputitsa.core.scene import Role, Token
from rasputitsa.hexwar.appearance import ATTACKED, MOVED

Status = tuple[str, StatusFace, int]  # a kind, and the units that have it
Marking = tuple[Role, HexFace, int, int]  # whose it is, and the hexes that have it


class Layout(Protocol):
    """As much of a position as says where things are."""

    board: Any
    where: list[Any]
    on_map: int


def progress(moved: int, attacked: int) -> tuple[Status, Status]:
    """What units have done in this phase."""
    return ("moved", MOVED, moved & ~attacked), ("attacked", ATTACKED, attacked)


def status_tokens(position: Layout, sides: Sequence[str], statuses: Iterable[Status]) -> Iterator[Token]:
    for rank, (kind, face, units) in enumerate(statuses):
        for unit in position.board.units_in[units & position.on_map]:
            place, side = position.where[unit.index].id, sides[unit.side]
            yield Token(f"{kind}:{unit.id}", face.id, place, side, "status", unit.id, rank=rank)


def marker_tokens(position: Layout, sides: Sequence[str], markings: Iterable[Marking]) -> Iterator[Token]:
    for role, face, side, hexes in markings:
        for place in position.board.map.hexes_in[hexes]:
            yield Token(f"{role}:{place.id}", face.id, place.id, sides[side], role)
