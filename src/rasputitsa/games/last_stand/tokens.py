"""The pieces on the map. Both players see the same, since an untried unit has no strength until it is revealed."""

from rasputitsa.core.scene import Token
from rasputitsa.games.last_stand import faces
from rasputitsa.games.last_stand.faces import face_of
from rasputitsa.games.last_stand.pieces import GERMAN, SIDE_IDS, SOVIET, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.hexwar.appearance import OUT_OF_SUPPLY, RECAPTURE
from rasputitsa.hexwar.tokens import Marking, Status, marker_tokens, progress, status_tokens

__all__ = ["face_of", "tokens", "unit_token"]


def tokens(position: Position) -> list[Token]:
    """A unit's token has the unit's id. Every other id is a kind, a colon, and the unit or hex that bears it."""
    units = (unit_token(position, unit) for unit in position.board.units_in[position.on_map])
    return [
        *units,
        *status_tokens(position, SIDE_IDS, _statuses(position)),
        *marker_tokens(position, SIDE_IDS, _markings(position)),
    ]


def unit_token(position: Position, unit: Unit) -> Token:
    """In its hex or its holding box."""
    return Token(unit.id, face_of(position, unit), position.where[unit.index].id, SIDE_IDS[unit.side], "unit")


def _statuses(position: Position) -> tuple[Status, ...]:
    return (
        ("supply", OUT_OF_SUPPLY, position.out_of_supply),
        ("supply", faces.ISOLATED, position.isolated),
        ("disrupted", faces.DISRUPTED, position.disrupted),
        ("ski", faces.SKI, position.skis),
        *progress(position.moved, position.fought & position.board.units_of[position.phasing]),
    )


def _markings(position: Position) -> tuple[Marking, ...]:
    return (
        ("control", faces.OCCUPATION, GERMAN, position.occupied),
        ("control", RECAPTURE, SOVIET, position.recaptured & ~position.occupied),
        ("marker", faces.PARTISANS, SOVIET, position.partisans),
    )
