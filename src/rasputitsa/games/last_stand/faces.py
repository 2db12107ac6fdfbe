"""What the counters look like (2.21). The design is our own, not the publisher's."""

from collections.abc import Iterator

from msgspec.structs import replace

from rasputitsa.core.artwork import Colours, MarkerFace, Side
from rasputitsa.core.hex_artwork import HexFace, HexSymbol, HexUnitFace, StatusFace, Strength
from rasputitsa.games.last_stand.components import Components
from rasputitsa.games.last_stand.lines import GERMAN_RANGE, RETURNED_HQ_RANGE, SOVIET_RANGE, SUPPORT_RANGE
from rasputitsa.games.last_stand.pieces import GERMAN, UNTRIED_TYPES, Counter, Unit
from rasputitsa.games.last_stand.position import KAMPFGRUPPE, Position
from rasputitsa.games.last_stand.tables import UnitType, UntriedType
from rasputitsa.hexwar.appearance import (
    ATTACKED,
    BLACK,
    MOVED,
    OUT_OF_SUPPLY,
    RECAPTURE,
    SIZE_MARKS,
    SOVIET_RED,
    SS_BLACK,
    WHITE,
    YELLOW,
    occupation,
)

FIELD_GREY = "#5d6b62"
SIDES = (Side("german", FIELD_GREY), Side("soviet", SOVIET_RED))

NO_FORMATION = "#c9cdc6"
SOVIET_LINE = Colours(SOVIET_RED, WHITE, "#f6e3b8")
UNTRIED = Colours("#cf5a40", WHITE, "#f6e3b8")
SOVIET_FIXED = Colours("#7e231d", WHITE, "#e3c9a0")
SOVIET_COLOURS: dict[UnitType, Colours] = {
    "guards-cavalry": Colours(SOVIET_RED, YELLOW, YELLOW),
    "hq": Colours(SOVIET_RED, WHITE, YELLOW),
    "paratroop": Colours(SOVIET_RED, WHITE, "#a9d4f0"),
    "garrison": SOVIET_FIXED,
    "factory": SOVIET_FIXED,
}
SYMBOLS: dict[UnitType, HexSymbol] = {
    "panzer": "armour", "tank": "armour", "motorized": "motorized", "infantry": "infantry", "rifle": "infantry",
    "cavalry": "cavalry", "guards-cavalry": "guards-cavalry", "supply": "supply", "hq": "headquarters",
    "katyusha": "rockets", "garrison": "garrison", "factory": "factory", "paratroop": "paratroop",
}  # fmt: skip

ISOLATED = StatusFace("isolated", "ring", BLACK, "#ff7a45")
DISRUPTED = StatusFace("disrupted", "burst", "#7b3fa8", "#ffe9a0")
SKI = StatusFace("ski", "snowflake", "#2f7fc4", WHITE)
OCCUPATION = occupation(FIELD_GREY)
PARTISANS = MarkerFace("partisans", Colours("#5a3a22", WHITE, "#f0604d"), "octagon", emblem="star", label="Partisan")
MARKERS = (OUT_OF_SUPPLY, ISOLATED, DISRUPTED, SKI, MOVED, ATTACKED, OCCUPATION, RECAPTURE, PARTISANS)


def face_of(position: Position, unit: Unit) -> str:
    """The id of the face that a unit shows, on the map or off it."""
    if unit.row is None:
        counter = position.revealed.get(unit)
        return counter.id if counter else _untried_id(unit.type)
    side_up = 1 if position.offensive & unit.bit else position.lost[unit.index]
    return side_id(unit, min(side_up, side_count(unit) - 1))


def _untried_id(kind: UnitType) -> str:
    return f"untried-{kind}"


def side_id(unit: Unit, side_up: int) -> str:
    return f"{unit.id}.{side_up}" if side_up else unit.id


def side_count(unit: Unit) -> int:
    return 2 if unit.type in ("supply", "hq") else len(unit.steps)


def all_faces(board: Components) -> Iterator[HexFace]:
    for unit in board.units:
        if unit.row:
            yield from (_unit_face(board, unit, side_up) for side_up in range(side_count(unit)))
    yield from (untried_face(board, kind) for kind in UNTRIED_TYPES)
    yield from (_revealed_face(board, counter) for counter in board.counters)
    yield from MARKERS


def untried_face(board: Components, kind: UntriedType) -> HexUnitFace:
    is_motorized = bool(board.untried_of[kind] & board.motorized)
    allowance = board.charts.movement.untried[kind]
    return HexUnitFace(_untried_id(kind), UNTRIED, SYMBOLS[kind], allowance, Strength(None, None), banded=is_motorized)


def _revealed_face(board: Components, counter: Counter) -> HexUnitFace:
    row = counter.row
    return replace(
        untried_face(board, row.type),
        id=counter.id,
        colours=SOVIET_LINE,
        strength=Strength(row.attack, row.defence),
        size_mark=SIZE_MARKS[row.size],
        label=row.label,
        steps=1,
    )


def _unit_face(board: Components, unit: Unit, side_up: int) -> HexUnitFace:
    assert unit.row
    factors = unit.steps[min(side_up, len(unit.steps) - 1)]
    label = unit.row.label.removesuffix(" Pz")  # the symbol says that, and it would be taken for the formation
    face = HexUnitFace(
        side_id(unit, side_up),
        _colours(board, unit),
        SYMBOLS[unit.type],
        factors.movement,
        size_mark="KG" if side_up >= KAMPFGRUPPE else SIZE_MARKS[unit.row.size],
        label="" if unit.type in ("garrison", "factory") else label,
        formation=unit.formation,
        banded=bool(unit.bit & board.motorized),
    )
    if unit.type == "supply" and side_up:
        colours = replace(face.colours, ink=YELLOW)
        return replace(face, colours=colours, symbol="offensive-supply", label="OFF", reach=SUPPORT_RANGE)
    if unit.type == "supply":
        return replace(face, label="Sup", reach=GERMAN_RANGE)
    if unit.type == "hq":
        return replace(face, reach=RETURNED_HQ_RANGE if side_up else SOVIET_RANGE)
    if unit.bit & board.non_combat:
        return face
    strength = Strength(factors.attack, factors.defence)
    return replace(face, strength=strength, steps=len(unit.steps) - side_up, lost_steps=side_up)


def _colours(board: Components, unit: Unit) -> Colours:
    if unit.side != GERMAN:
        return SOVIET_COLOURS.get(unit.type, SOVIET_LINE)
    accent = board.formations[unit.formation].colour if unit.formation else NO_FORMATION
    return Colours(SS_BLACK if unit.row and unit.row.is_ss else FIELD_GREY, WHITE, accent)
