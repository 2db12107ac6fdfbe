"""What the counters look like. The design is our own, in the national colours of War for the Motherland (2.25)."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from rasputitsa.core.artwork import Colours, Side
from rasputitsa.core.hex_artwork import HexFace, HexSymbol, HexUnitFace, StatusFace, Strength, StrengthFace
from rasputitsa.games.motherland.components import Board
from rasputitsa.games.motherland.pieces import ASSETS, AXIS, SIDE_IDS, SOVIET, Marker, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.tables import Nation, UnitType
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

GREY_BLUE, DARK_GREY_BLUE, CREAM = "#66798e", "#3b4859", "#f8ecc9"
SIDES = (Side(SIDE_IDS[AXIS], GREY_BLUE), Side(SIDE_IDS[SOVIET], "#d4541f"))

NATIONAL_COLOURS: dict[Nation, Colours] = {
    "german": Colours(GREY_BLUE, WHITE, "#e6e9e6"),
    "finnish": Colours("#1c56c4", WHITE, WHITE),
    "rumanian": Colours("#27733a", WHITE, "#f3e9a6"),
    "italian": Colours("#b5e68e", BLACK, WHITE),
    "hungarian": Colours("#f4d635", BLACK, WHITE),
    "soviet": Colours("#ee8a2e", BLACK, CREAM),
}
LUFTWAFFE = Colours("#9bd3f5", BLACK, "#17395c")
ELITE = Colours(SOVIET_RED, WHITE, CREAM)
TYPE_COLOURS: dict[str, Colours] = {
    "security": Colours(DARK_GREY_BLUE, WHITE, "#c3cad1"),
    "airbase": LUFTWAFFE,
    "guards": replace(ELITE, accent=YELLOW),
    "cavalry": replace(ELITE, accent=YELLOW),
    "shock": ELITE,
    "partisan": ELITE,
    "leader": replace(NATIONAL_COLOURS["soviet"], accent="#a5120a"),
    **dict.fromkeys(("depot", "extended-depot"), Colours("#aab6c2", BLACK, "#27313d")),
    **dict.fromkeys(ASSETS, Colours("#7a4526", CREAM, "#f6d9a0")),
}
ARM_ACCENTS = {"panzer": "#f7cf5e", "mountain": "#b9dba4", "airborne": "#a9d4f0", "marine": "#a9d4f0"}
SYMBOLS: dict[UnitType, HexSymbol] = {
    "infantry": "infantry", "guards": "infantry", "shock": "shock", "mountain": "mountain", "marine": "marine",
    "airborne": "paratroop", "cavalry": "guards-cavalry", "panzer": "armour", "tank": "armour",
    "mechanized": "mechanized", "security": "security", "siege": "artillery", "airbase": "airbase", "depot": "lorry",
    "extended-depot": "lorry", "hq": "headquarters", "leader": "leader", "partisan": "partisan", "factory": "works",
    "oil": "oil", "pipeline": "pipeline", "coal": "coal", "iron": "iron", "minerals": "minerals", "port": "port",
}  # fmt: skip

LACKING = StatusFace("lack-of-supply", "half-fuel", "#fff3c4", "#8a4b00")
EMERGENCY = StatusFace("emergency-supply", "alarm", "#7b3fa8", WHITE)
FROZEN = StatusFace("frozen", "padlock", "#2f7fc4", WHITE)
LEAVING = StatusFace("depot-leaving", "burst", "#b3201b", YELLOW)
RUIN = StatusFace("destroyed-fortress", "ruin", BLACK, "#ff7a45")
LOST_SOURCE = StatusFace("lost-source", "no-fuel", BLACK, "#ff7a45")
OCCUPATION = occupation(DARK_GREY_BLUE)
MARKERS = (
    OUT_OF_SUPPLY,
    LACKING,
    EMERGENCY,
    FROZEN,
    LEAVING,
    MOVED,
    ATTACKED,
    RUIN,
    LOST_SOURCE,
    OCCUPATION,
    RECAPTURE,
)


def face_of(position: Position, unit: Unit) -> str:
    """The id of the face that a unit shows. An army has only one, since its strength is on its marker."""
    return face_ids(position.board)[unit.index][-1 if position.reduced & unit.bit else 0]


@lru_cache(maxsize=16)
def face_ids(board: Board) -> list[tuple[str, ...]]:
    """By unit, for each of its sides. Unnamed counters of one kind share their faces, so they pile up in a tray."""
    names = (f"{unit.type}-{unit.row.size}" if unit.bit & board.unnamed else unit.id for unit in board.units)
    return [(name, f"{name}.1")[: len(unit.faces)] for name, unit in zip(names, board.units, strict=True)]


def printed_sides(board: Board) -> dict[str, tuple[Unit, int]]:
    """For each face of a unit, a unit that has it and on which side."""
    return {name: (unit, up) for unit in board.units for up, name in enumerate(face_ids(board)[unit.index])}


def all_faces(board: Board) -> Iterator[HexFace]:
    yield from (unit_face(board, unit, side_up) for unit, side_up in printed_sides(board).values())
    yield from (fleet_face(board, base) for base in board.units_in[board.airbases])
    yield from (marker_face(*each) for each in marker_sides(board))
    yield from MARKERS


def unit_face(board: Board, unit: Unit, side_up: int = 0) -> HexUnitFace:
    factors = unit.faces[side_up]
    face = HexUnitFace(
        face_ids(board)[unit.index][side_up],
        _colours(unit),
        SYMBOLS[unit.row.type],
        factors.movement,
        Strength(factors.attack, factors.defence),
        size_mark=SIZE_MARKS[unit.row.size],
        label="" if unit.bit & board.unnamed else unit.row.label,
        banded=bool(unit.bit & board.motorized),
        badge=_badge(unit),
        stacking=unit.stacking,
        has_no_zone=not unit.bit & board.with_zoc or is_weak(board, unit, side_up),
    )
    if unit.grade:
        return replace(face, strength=Strength(None, None), grade=unit.grade)
    if unit.bit & board.partisans:
        return replace(face, strength=None, label="", name=unit.id)
    return replace(face, steps=unit.steps - side_up, lost_steps=side_up) if unit.bit & board.stacked else face


def is_weak(board: Board, unit: Unit, side_up: int) -> bool:
    """It has a ZOC only in company."""
    return bool(unit.bit & board.battlegroups & board.of_arm["infantry"]) and unit.faces[side_up].attack <= 1


def _badge(unit: Unit) -> str:
    return f"+{unit.row.rating}" if unit.type == "leader" else ""


def _colours(unit: Unit) -> Colours:
    colours = TYPE_COLOURS.get(unit.type, NATIONAL_COLOURS[unit.row.nation])
    ground = SS_BLACK if unit.row.is_ss else colours.ground
    return replace(colours, ground=ground, accent=ARM_ACCENTS.get(unit.type, colours.accent))


def fleet_face(board: Board, base: Unit) -> HexUnitFace:
    """Its radius is in the circle."""
    radius = board.edition.fleet_radius or base.row.rating
    return HexUnitFace(fleet_id(base), LUFTWAFFE, "aircraft", 0, reach=radius, label=base.row.label)


def fleet_id(base: Unit) -> str:
    return f"{base.id}.fleet"


def marker_sides(board: Board) -> Iterator[tuple[Marker, int, int]]:
    """Each marker as it lies in its cup, and on either side with the allowance of each army that could draw it."""
    kinds = sorted({(army.grade, army.faces[0].movement) for army in board.units_in[board.armies]})
    for marker in board.markers:
        yield marker, 0, 0
        yield from ((marker, up, movement) for grade, movement in kinds if grade == marker.grade for up in (0, 1))


def marker_face(marker: Marker, side_up: int = 0, movement: int = 0) -> StrengthFace:
    name, strength = marker_id(marker, side_up, movement), Strength(*marker.faces[side_up])
    return StrengthFace(name, marker.grade, strength, movement, side_up == 1, marker.is_early)


def marker_id(marker: Marker, side_up: int = 0, movement: int = 0) -> str:
    return f"{marker.id}.{side_up:d}.{movement}" if side_up or movement else marker.id
