"""The pieces on the map. Both players see the same, since an untried unit has no strength until it is revealed."""

from collections.abc import Iterator

from rasputitsa.core.scene import Role, Token
from rasputitsa.games.last_stand import faces
from rasputitsa.games.last_stand.faces import face_of
from rasputitsa.games.last_stand.pieces import GERMAN, SIDE_IDS, SOVIET, Unit
from rasputitsa.games.last_stand.position import Position

__all__ = ["face_of", "tokens", "unit_token"]


def tokens(position: Position) -> list[Token]:
    """A unit's token has the unit's id. Every other id is a kind, a colon, and the unit or hex that bears it."""
    units = (unit_token(position, unit) for unit in position.board.units_in[position.on_map])
    return [*units, *_statuses(position), *_markers(position)]


def unit_token(position: Position, unit: Unit) -> Token:
    """In its hex or its holding box."""
    return Token(unit.id, face_of(position, unit), position.where[unit.index].id, SIDE_IDS[unit.side], "unit")


def _statuses(position: Position) -> Iterator[Token]:
    board = position.board
    attacked = position.fought & board.units_of[position.phasing]
    statuses = (
        ("supply", faces.OUT_OF_SUPPLY, position.out_of_supply),
        ("supply", faces.ISOLATED, position.isolated),
        ("disrupted", faces.DISRUPTED, position.disrupted),
        ("ski", faces.SKI, position.skis),
        ("moved", faces.MOVED, position.moved & ~attacked),
        ("attacked", faces.ATTACKED, attacked),
    )
    for rank, (kind, face, units) in enumerate(statuses):
        for unit in board.units_in[units & position.on_map]:
            place = position.where[unit.index].id
            yield Token(f"{kind}:{unit.id}", face.id, place, SIDE_IDS[unit.side], "status", unit.id, rank=rank)


def _markers(position: Position) -> Iterator[Token]:
    markers: tuple[tuple[Role, str, int, int], ...] = (
        ("control", faces.OCCUPATION.id, GERMAN, position.occupied),
        ("control", faces.RECAPTURE.id, SOVIET, position.recaptured & ~position.occupied),
        ("marker", faces.PARTISANS.id, SOVIET, position.partisans),
    )
    for role, face, side, hexes in markers:
        for place in position.board.map.hexes_in[hexes]:
            yield Token(f"{role}:{place.id}", face, place.id, SIDE_IDS[side], role)
