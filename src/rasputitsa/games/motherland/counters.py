"""Makes the units and strength markers from their tables, with the unnamed counters that a game may call for."""

import re
from collections.abc import Iterator

from rasputitsa.boards.sets import only
from rasputitsa.core.errors import BadComponents, quote
from rasputitsa.games.motherland.edition import Edition
from rasputitsa.games.motherland.pieces import ASSETS, AXIS, DEPOTS, SOVIET, Gait, Marker, Network, Unit
from rasputitsa.games.motherland.tables import Charts, GermanArm, Grade, MarkerRow, UnitRow, UnitType
from rasputitsa.hexwar.pieces import Factors

ARMY_FACE = re.compile("([ABC])-([0-9]{1,2})")
GRADES: tuple[Grade, ...] = ("A", "B", "C")
ARMS: tuple[GermanArm, ...] = ("infantry", "panzer", "mountain")
ARMOUR = ("panzer", "tank", "mechanized")
MOTORIZED = (*ARMOUR, *DEPOTS, "hq", "airbase", "leader")
STACKING = ({"army": 12, "corps": 6, "battlegroup": 3, "division": 2}, {"army": 2, "corps": 1})  # 4.0.3, 4.0.5
ARMY_TYPES = ("infantry", "guards", "shock", "tank")
TYPES_OF = {
    "german": (*ARMS, *DEPOTS, "security", "siege", "airbase"),
    "italian": ("infantry", "mountain"),
    "hungarian": ("infantry", "mountain"),
    "rumanian": ("infantry", "mountain", "hq"),
    "finnish": ("infantry", "mountain", "hq"),
    "soviet": (*ARMY_TYPES, *ASSETS, "mechanized", "marine", "airborne", "cavalry", "hq", "leader", "partisan"),
}
SIZED = (*ARMS, *ARMY_TYPES, "security", "mechanized", "marine", "airborne")  # the others stack freely
MOST_UNNAMED = 1000


def make_units(rows: list[UnitRow], charts: Charts, edition: Edition) -> tuple[tuple[Unit, ...], int]:
    """The units, and the set of those that are unnamed. They come last, so that most sets stay small."""
    units = [_unit(index, row, charts, edition) for index, row in enumerate(rows)]
    for row in list(_unnamed(units, charts, edition)):
        units.append(_unit(len(units), row, charts, edition))
    return tuple(units), only(len(units)) - only(len(rows))


def _unnamed(units: list[Unit], charts: Charts, edition: Edition) -> Iterator[UnitRow]:
    """As many as could ever be on the map, for the games that set no limit."""
    for arm, chart in charts.battlegroups.items():
        steps = sum(unit.steps for unit in units if unit.type == arm and unit.row.nation == "german")
        for number in range(1, min(max(steps + len(chart.faces) * chart.counters, 1), MOST_UNNAMED) + 1):
            name = f"{arm.capitalize()} battlegroup {number}"
            yield UnitRow(
                f"{chart.prefix}{number}", name, str(number), "german", arm, "battlegroup", False, chart.faces, 0, "",
                chart.provenance,
            )  # fmt: skip
    if not edition.has_counter_limits:
        breakdowns, spare = sum(turn.production > 0 for turn in charts.turns), charts.spare_corps
        kinds: list[tuple[UnitType, str, str, int]] = [
            ("infantry", "Rifle", spare.infantry, 2 * breakdowns + sum(unit.grade in ("B", "C") for unit in units)),
            ("mechanized", "Mech", spare.mechanized, breakdowns + sum(unit.type == "tank" for unit in units)),
        ]
        for kind, word, face, count in kinds:
            for number in range(1, count + 1):
                name = f"{word} corps {number}"
                yield UnitRow(
                    f"{word}{number}", name, "", "soviet", kind, "corps", False, (face,), 0, "", spare.provenance
                )


def _unit(index: int, row: UnitRow, charts: Charts, edition: Edition) -> Unit:
    source, side = f"units.csv, {row.id}", SOVIET if row.nation == "soviet" else AXIS
    if row.type not in TYPES_OF[row.nation]:
        raise BadComponents(f"{source}: a {row.nation} unit is one of {', '.join(TYPES_OF[row.nation])}")
    if row.type in SIZED and row.size not in STACKING[side]:
        raise BadComponents(f"{source}: its size must be one of {', '.join(STACKING[side])}")
    grade, faces = _faces(source, row)
    steps = 2 if grade else len(faces)
    if row.nation == "german" and row.size == "corps":
        steps += len(next((chart.faces for arm, chart in charts.battlegroups.items() if arm == row.type), ()))
    stacking = STACKING[side][row.size] if row.type in SIZED else 0
    return Unit(
        row.id, index, only(index), side, row, faces, grade, steps, stacking, _gait(row, edition), _network(row)
    )


def _faces(source: str, row: UnitRow) -> tuple[Grade | None, tuple[Factors, ...]]:
    if row.type == "partisan":
        return None, (Factors(0, 0, 0),)
    if row.nation == "soviet" and row.size == "army" and row.type in ARMY_TYPES:
        found = ARMY_FACE.fullmatch("|".join(row.faces).upper())
        if found is None:
            raise BadComponents(f"{source}: write an army's class and movement, like C-3")
        return GRADES["ABC".index(found[1])], (Factors(0, 0, int(found[2])),)
    faces = [Factors.read(face) for face in row.faces]
    if not 1 <= len(faces) <= 2 or None in faces:
        raise BadComponents(f"{source}: write one or two faces, each like 5-7-4, with | between them")
    return None, tuple(filter(None, faces))


def _gait(row: UnitRow, edition: Edition) -> Gait:
    crosses_ice = row.nation == "soviet" and row.type not in (MOTORIZED if edition.ice_bars == "motorized" else ARMOUR)
    is_german = row.nation == "german"
    if row.type == "siege":
        return Gait("rail", is_german, False)
    if row.type == "mountain" and row.nation in ("german", "rumanian"):
        return Gait("mountain", is_german, False)
    return Gait("motorized" if row.type in MOTORIZED else "foot", is_german, crosses_ice)


def _network(row: UnitRow) -> Network:
    is_hq = row.type == "hq"
    match row.nation:
        case "soviet" if row.type in (*ASSETS, "partisan"):
            return ""
        case "soviet":
            return "soviet-hq" if is_hq else "leader" if row.type == "leader" else "soviet"
        case "finnish":
            return "finnish-hq" if is_hq else "finnish"
        case "rumanian":
            return "rumanian-hq" if is_hq else "rumanian"
        case "german":
            return "depot" if row.type in DEPOTS else "airbase" if row.type == "airbase" else "german"
    return "allied"


def marker_id(row: MarkerRow) -> str:
    return f"{row.grade}{row.attack}-{row.defence}{'e' * row.is_early}"


def make_markers(rows: list[MarkerRow]) -> dict[str, Marker]:
    markers: dict[str, Marker] = {}
    for row in rows:
        id, faces = marker_id(row), ((row.attack, row.defence), (row.reduced_attack, row.reduced_defence))
        if markers.setdefault(id, Marker(id, len(markers), row.grade, row.is_early, faces)).faces != faces:
            raise BadComponents(f"markers.csv: the rows for {quote(id)} differ in their reduced side")
    if missing := [grade for grade in GRADES if all(marker.grade != grade for marker in markers.values())]:
        raise BadComponents(f"markers.csv has no marker of class {missing[0]}")
    return markers
