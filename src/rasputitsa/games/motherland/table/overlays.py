"""What the table can lay over the map: supply with its chains, ranges, zones of control, and the front."""

from collections.abc import Callable, Iterator, Mapping

from rasputitsa.boards.sets import union
from rasputitsa.core.guides import Overlay, Shape
from rasputitsa.core.state import State
from rasputitsa.games.motherland.air import BASE_RANGE, radius
from rasputitsa.games.motherland.battle import LEADER_RANGE
from rasputitsa.games.motherland.lines import AXIS_RANGE, Lines
from rasputitsa.games.motherland.pieces import AXIS, SIDES, SOVIET, Hex, Network
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.supply import assess
from rasputitsa.games.motherland.table.forecasts import forecast
from rasputitsa.hexwar.table.overlays import COLOURS, CUT_OFF, FRONT, answer, ids, territory, zone_shapes

AIR, LEADERS = "#2447d8", "#b0179b"
SHORT = "#ffc928"
AREAS: dict[Network, tuple[str, str]] = {
    "german": ("#1f5fa8", "Depots, sources and ports"),
    "finnish": ("#0f9aa8", "Finnish supply"),
    "rumanian": ("#27733a", "Rumanian supply"),
}
SOVIET_STYLE = (COLOURS[SOVIET], "HQs, sources and ports")
LINES = ("axis-lines", "soviet-lines")  # by side: supply without its areas, which would hide the reach of a move


def range_shape(position: Position, place: Hex, distance: int, colour: str, label: str = "") -> Shape:
    terrain = position.board.map
    return Shape("range", ids(position, terrain.near(place.bit, distance) & terrain.everywhere), colour, label)


def radius_of(position: Position, units: int) -> int:
    """The range of a Leader among these units, or that within which an airbase places its fleet."""
    return LEADER_RANGE if units & position.board.leaders else BASE_RANGE if units & position.board.airbases else 0


def _chain(lines: Lines) -> Iterator[Shape]:
    """A line from each depot to the nearest of those, one link back, to which it traces."""
    terrain, links = lines.terrain, lines.chain
    for at, link in enumerate(links[1:], 1):
        for depot in terrain.hexes_in[link]:
            earlier = terrain.hexes_in[union(links[:at]) & terrain.near(depot.bit, 2 * AXIS_RANGE)]
            feeders = [each for each in earlier if lines.within(each.bit, AXIS_RANGE) & depot.bit]
            for feeder in sorted(feeders, key=lambda each: terrain.grid.distance(each.cell, depot.cell))[:1]:
                yield Shape("line", [feeder.id, depot.id], *AREAS["german"])


def _shortages(position: Position, side: int, idle: int) -> Iterator[Shape]:
    found = assess(position, [side])
    isolated, short = position.hexes_of(found.isolated), position.hexes_of(found.out_of_supply | found.lacking)
    yield Shape("area", ids(position, (short | idle) & ~isolated), SHORT, "Cannot trace supply")
    yield Shape("area", ids(position, isolated), CUT_OFF, "Isolated")


def _axis_supply(position: Position) -> Iterator[Shape]:
    board, lines = position.board, Lines(position, AXIS)
    for network, (colour, label) in AREAS.items():
        if network == "german":
            yield Shape("area", ids(position, lines.area(network)), colour, label)
        elif board.in_network.get(network, 0) & position.on_map:
            # The sources that these allies may use too are already shown.
            yield Shape(
                "area",
                ids(position, lines.within(lines.suppliers(network) & ~lines.sources, AXIS_RANGE)),
                colour,
                label,
            )
    yield Shape("area", ids(position, lines.within(lines.burning, AXIS_RANGE)), FRONT, "Fed by a depot that is used up")
    yield from _axis_lines(position)


def _axis_lines(position: Position) -> Iterator[Shape]:
    board, lines = position.board, Lines(position, AXIS)
    yield from _chain(lines)
    yield from _shortages(
        position, AXIS, position.hexes_of(board.depots & position.on_map & ~position.burnt) & ~union(lines.chain)
    )


def _soviet_supply(position: Position) -> Iterator[Shape]:
    yield Shape("area", ids(position, Lines(position, SOVIET).area("soviet")), *SOVIET_STYLE)
    yield from _soviet_lines(position)


def _soviet_lines(position: Position) -> Iterator[Shape]:
    lines, terrain = Lines(position, SOVIET), position.board.map
    for hq in terrain.hexes_in[lines.working_hqs("soviet-hq")]:
        path = terrain.railways.path(lines.sources & lines.clear, hq.bit, lines.clear | hq.bit)
        yield Shape("line", [ids(position, each)[0] for each in path if len(path) > 1], *SOVIET_STYLE)
    yield from _shortages(position, SOVIET, 0)


def _ranges(position: Position) -> Iterator[Shape]:
    for base, place in position.fleets.items():
        yield range_shape(position, place, radius(position, base), AIR, "Air fleets")
    name = "Leaders" if position.edition.leaders_are_drawn else "Support groups"
    for leader in position.board.units_in[position.board.leaders & position.on_map]:
        yield range_shape(position, position.where[leader.index], LEADER_RANGE, LEADERS, name)


def _zones(position: Position) -> Iterator[Shape]:
    return zone_shapes(position, map(position.zoc, SIDES), ("Axis", "Soviet"))


def _front(position: Position) -> Iterator[Shape]:
    yield Shape("border", ids(position, territories(position)[AXIS] & position.board.map.everywhere), FRONT)


def territories(position: Position) -> tuple[int, int]:
    """The hexes nearest to each side's fighting units, cities and sources."""
    terrain, zones = position.board.map, position.projecting
    axis, soviet = (position.held_by(side) | terrain.sources[side] | position.present[side] for side in SIDES)
    axis = (axis | terrain.land & ~terrain.ussr & ~terrain.near(zones[SOVIET], 2)) & ~position.present[SOVIET]
    return territory(terrain.grid.sides, axis, soviet & ~axis)


OVERLAYS: dict[str, Callable[[Position], Iterator[Shape]]] = {
    "axis-supply": _axis_supply,
    "soviet-supply": _soviet_supply,
    LINES[AXIS]: _axis_lines,
    LINES[SOVIET]: _soviet_lines,
    "ranges": _ranges,
    "zones": _zones,
    "front": _front,
}


def advice(state: State, question: Mapping[str, object]) -> Overlay:
    """The question is `{"overlay": name}` or `{"foresee": actions}`."""
    if "foresee" in question:
        return forecast(state, question["foresee"])
    return answer(OVERLAYS, state.position, question)
