"""The pieces on the map. Both players see the same."""

from collections.abc import Iterator

from rasputitsa.core.scene import Token
from rasputitsa.games.motherland import faces
from rasputitsa.games.motherland.pieces import AXIS, SIDE_IDS, SOVIET
from rasputitsa.games.motherland.position import Position
from rasputitsa.hexwar.appearance import OUT_OF_SUPPLY, RECAPTURE
from rasputitsa.hexwar.tokens import Marking, Status, marker_tokens, progress, status_tokens


def tokens(position: Position) -> list[Token]:
    """A unit's token has the unit's id. Every other id is a kind, a colon, and the unit or hex that bears it."""
    return [
        *unit_tokens(position, position.on_map),
        *_strengths(position),
        *status_tokens(position, SIDE_IDS, _statuses(position)),
        *_fleets(position),
        *marker_tokens(position, SIDE_IDS, _markings(position)),
    ]


def unit_tokens(position: Position, units: int, tray: str = "") -> list[Token]:
    """In a tray, or else where they are."""
    return [
        Token(
            unit.id, faces.face_of(position, unit), tray or position.where[unit.index].id, SIDE_IDS[unit.side], "unit"
        )
        for unit in position.board.units_in[units]
    ]


def _strengths(position: Position) -> Iterator[Token]:
    for army, marker in position.markers.items():
        if army.bit & position.on_map:
            face = faces.marker_id(marker, bool(position.reduced & army.bit), army.faces[0].movement)
            yield Token(
                f"strength:{army.id}", face, position.where[army.index].id, SIDE_IDS[SOVIET], "strength", army.id
            )


def _statuses(position: Position) -> tuple[Status, ...]:
    return (
        ("supply", OUT_OF_SUPPLY, position.out_of_supply),
        ("supply", faces.LACKING, position.lacking & ~position.out_of_supply),
        ("supply", faces.EMERGENCY, position.on_emergency & ~position.unsupplied),
        ("frozen", faces.FROZEN, position.frozen),
        ("leaving", faces.LEAVING, position.burnt | position.hoarded),
        *progress(position.moved, position.fought & position.board.units_of[position.phasing]),
    )


def _fleets(position: Position) -> Iterator[Token]:
    for base, place in position.fleets.items():
        yield Token(f"fleet:{base.id}", faces.fleet_id(base), place.id, SIDE_IDS[AXIS], "marker", rank=-1)


def _markings(position: Position) -> tuple[Marking, ...]:
    """A place has a control marker only while it is held against its own country."""
    terrain = position.board.map
    return (
        ("control", faces.OCCUPATION, AXIS, position.held_by(AXIS) & terrain.ussr),
        ("control", RECAPTURE, SOVIET, position.held_by(SOVIET) & ~terrain.ussr),
        ("marker", faces.RUIN, AXIS, position.entered & terrain.fortresses),
        ("marker", faces.LOST_SOURCE, AXIS, position.lost_sources & ~terrain.fortresses),
    )
