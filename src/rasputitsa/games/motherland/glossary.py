"""What the table says of a hex or a counter under the pointer."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from rasputitsa.core.wording import counted
from rasputitsa.games.motherland import faces
from rasputitsa.games.motherland.artwork import country_name, printed_sources
from rasputitsa.games.motherland.components import Board
from rasputitsa.games.motherland.pieces import ASSETS, DEPOTS, SIDES, Hex, Marker, Unit
from rasputitsa.games.motherland.seas import sea_names
from rasputitsa.games.motherland.tables import HexsideRow
from rasputitsa.hexwar.appearance import OUT_OF_SUPPLY, RECAPTURE
from rasputitsa.hexwar.glossary import PROGRESS, cost_line, factors_line, feature_lines, hex_title, losses_line

# A title, an effect and its cases.
MARKERS = {
    OUT_OF_SUPPLY.id: ("Out of supply", "Attack, defence and movement are halved; no overruns", "10.6.1|9.52"),
    faces.LACKING.id: ("Lack of supply", "Attack and movement are halved; no overruns", "10.8.1|9.53"),
    faces.EMERGENCY.id: (
        "Emergency supply",
        "Full strength, but no strategic move, breakdown or buildup",
        "10.7.1|9.26",
    ),
    faces.FROZEN.id: ("Not yet at war", "Cannot move or attack on turn 1", "19.2.4|17.42"),
    faces.LEAVING.id: ("Used up", "The depot leaves the map when the Supply Phase ends", "10.2.4|9.26"),
    faces.RUIN.id: ("Destroyed fortress", "It now defends as a minor city", "7.4.3|8.47"),
    faces.LOST_SOURCE.id: ("Lost supply source", "It gives no supply for the rest of the game", "10.4|9.32"),
    faces.OCCUPATION.id: ("Axis control", "The Axis took it last", "9.0.3|5.72"),
    RECAPTURE.id: ("Soviet control", "The Soviets took it last", "9.0.3|5.72"),
}
REMARKS = {
    "siege": ("Moves by rail, and adds 4 to one attack on a major city or fortress within 2 hexes", "7.6|8.7"),
    "airbase": ("Places its air fleet in the Supply Phase, except in mud", "12.1.2|10.12"),
    "security": ("Keeps partisans away", "11.2|20.3"),
    "hq": ("Passes on supply, if it has a railway to a source", "10.3, 10.4|9.28, 9.31"),
    "partisan": ("Lengthens Axis supply lines through its hex", "10.1.3|9.83"),
    "airborne": ("May drop once from the paradrop box", "15.4|13.4"),
    "cavalry": ("Stacks freely, one to a hex; may slip from one enemy ZOC to another in snow", "15.6"),
    **dict.fromkeys(DEPOTS, ("Supplies German, Italian and Hungarian units within 4 hexes", "10.2.2|9.21")),
    **dict.fromkeys(ASSETS, ("An economic asset: it counts for production, and cannot move or retreat", "14.1|12.0")),
}
SETTLEMENTS = {"town": "minor city", "city": "major city"}
SIDE_NAMES = ("Axis", "Soviet")


def _unit_lines(board: Board, unit: Unit, side_up: int) -> Iterator[str]:
    row, factors, cite = unit.row, unit.faces[side_up], board.edition.cite
    is_motorized = bool(unit.bit & board.motorized)
    yield row.name.rstrip("0123456789 ") if unit.bit & board.unnamed else row.name
    if unit.grade:
        yield f"Class {unit.grade}, movement {factors.movement}" + ", motorized" * is_motorized
        yield f"Its strength is on a marker, drawn from cup {unit.grade} when it is needed ({cite('6.2.2|7.11')})"
    elif not unit.bit & board.partisans:
        yield factors_line(factors, is_motorized=is_motorized)
    if unit.stacking and not unit.grade:
        yield losses_line([*unit.faces[side_up + 1 :], *_remnants(board, unit)])
    if unit.stacking:
        yield counted(unit.stacking, "stacking point")
    if faces.is_weak(board, unit, side_up):
        yield f"Has a ZOC only in company ({cite('5.0.3|4.21')})"
    elif not unit.bit & board.with_zoc:
        yield f"Has no ZOC ({cite('5.0.2|4.21')})"
    if unit.type == "leader":
        yield f"Adds {row.rating} to Soviet attacks on defenders within 3 hexes ({cite('7.7.2|8.62')})"
    if unit.type in REMARKS:
        remark, case = REMARKS[unit.type]
        yield f"{remark} ({cite(case)})"


def _remnants(board: Board, unit: Unit) -> list[str]:
    """The faces of the battlegroup that a German corps leaves."""
    charts = (chart for arm, chart in board.charts.battlegroups.items() if arm == unit.type)
    return [f"KG {face}" for chart in charts for face in chart.faces] if unit.bit & board.german_corps else []


def _marker_lines(marker: Marker, side_up: int) -> list[str]:
    attack, defence = marker.faces[side_up]
    later = ["{}-{}".format(*face) for face in marker.faces[side_up + 1 :]]
    title = f"{'Early class' if marker.is_early else 'Class'} {marker.grade} strength marker" + ", reduced" * side_up
    return [title, f"Attack {attack}, defence {defence}. {losses_line(later)}" + ". It is used once" * marker.is_early]


def _counters(board: Board) -> Iterator[tuple[str, list[str]]]:
    cite = board.edition.cite
    for name, (unit, side_up) in faces.printed_sides(board).items():
        yield name, list(_unit_lines(board, unit, side_up))
    for base in board.units_in[board.airbases]:
        fleet = faces.fleet_face(board, base)
        effect = f"Supports combat and flies in supply within {fleet.reach} hexes ({cite('12.2|10.2')})"
        yield fleet.id, [f"Air fleet {base.row.label}", effect]
    for marker, side_up, movement in faces.marker_sides(board):
        yield faces.marker_id(marker, side_up, movement), _marker_lines(marker, side_up)
    for name, (title, effect, case) in MARKERS.items():
        yield name, [title, f"{effect} ({cite(case)})"]


def _hex_lines(board: Board, place: Hex, features: list[str]) -> Iterator[str]:
    row, terrain, costs = place.row, board.map, board.charts.movement
    yield hex_title(place.id, sea_names(board.components).get(place.cell, row.name))
    if not place.bit & terrain.land:
        yield "Water" if row.terrain == "sea" else "Neutral: out of play"
        return
    kind = next(kind for kind, hexes in terrain.by_kind.items() if hexes & place.bit)
    kinds = [SETTLEMENTS.get(kind, kind), *["port"] * bool(row.port), *["Arctic"] * row.is_arctic]
    yield cost_line(kinds, getattr(costs.foot, kind), getattr(costs.motorized, kind))
    yield from feature_lines(features)
    if row.country not in ("", "ussr"):
        yield f"In {country_name(row.country)}"
    if place in terrain.prizes:
        yield f"Worth {counted(terrain.prizes[place], 'victory point')} to the Axis"
    yield from (f"{SIDE_NAMES[side]} supply source" for side in SIDES if place.bit & printed_sources(board, side))


def _features(side: HexsideRow) -> Iterator[str]:
    if side.railway:
        yield "railway"
    if side.crossing:
        yield "an ice crossing" if side.crossing == "ice" else "a causeway"
    if side.water:
        yield side.water
    elif side.river:
        yield f"the {side.river}" + " (major)" * side.is_major


@lru_cache(maxsize=8)
def glossary(board: Board) -> dict[str, list[str]]:
    """It is cached and shared: do not change it."""
    features = defaultdict[Hex, list[str]](list)
    for side, *ends in board.map.hexsides:
        for place in ends:
            features[place] += _features(side)
    hexes = {place.id: list(_hex_lines(board, place, features[place])) for place in board.map.hexes}
    return hexes | dict(_counters(board)) | PROGRESS
