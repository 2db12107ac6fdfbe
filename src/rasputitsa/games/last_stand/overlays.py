"""What the table can lay over the map: supply with its lines, zones of control, and the front."""

from collections.abc import Callable, Iterator, Mapping

from msgspec.structs import replace

from rasputitsa.core.guides import Overlay, Shape
from rasputitsa.games.last_stand.lines import Network
from rasputitsa.games.last_stand.pieces import GERMAN, SOVIET
from rasputitsa.games.last_stand.position import Position
from rasputitsa.hexwar.table.overlays import COLOURS, CUT_OFF, FRONT, answer, ids, territory, zone_shapes


def _supplied(network: Network, sources: int, depots: int, area: Shape) -> Iterator[Shape]:
    """The area in supply, and the rear line of each depot that has one."""
    yield area
    for depot in network.map.hexes_in[depots]:
        path = network.rear_links.path(sources & network.open, depot.bit, network.open)
        if len(path) > 1:
            yield replace(area, kind="line", hexes=[network.map.hexes_in[each][0].id for each in path])


def _cut_off(network: Network) -> Shape:
    position = network.position
    lacking = network.beyond_reach(network.board.units_of[network.side] & position.on_map)
    return Shape("area", ids(position, position.hexes_of(lacking)), CUT_OFF, "Units that cannot trace supply")


def _german_supply(position: Position) -> Iterator[Shape]:
    network = Network(position, GERMAN)
    for formation in position.board.formations.values():
        area = Shape("area", ids(position, network.zone(formation.id)), formation.colour, formation.name)
        yield from _supplied(network, network.map.sources[formation.id], network.depots(formation.id), area)
    yield _cut_off(network)


def _soviet_supply(position: Position) -> Iterator[Shape]:
    network = Network(position, SOVIET)
    hqs = position.hexes_of(position.board.hqs & position.on_map & ~position.disrupted)
    area = Shape("area", ids(position, network.zone()), COLOURS[SOVIET], "Soviet supply")
    yield from _supplied(network, network.sources, hqs, area)
    yield _cut_off(network)


def _zones(position: Position) -> Iterator[Shape]:
    return zone_shapes(position, map(position.zoc, (GERMAN, SOVIET)), ("German", "Soviet"))


def _front(position: Position) -> Iterator[Shape]:
    """Midway between the units, sources and objectives of the two sides."""
    terrain = position.board.map
    german = (terrain.german_sources | position.occupied) & ~position.present[SOVIET] | position.present[GERMAN]
    soviet = (position.soviet_sources | position.present[SOVIET] | terrain.objectives) & ~german
    yield Shape("border", ids(position, territory(terrain.grid.sides, german, soviet)[0]), FRONT)


OVERLAYS: dict[str, Callable[[Position], Iterator[Shape]]] = {
    "german-supply": _german_supply,
    "soviet-supply": _soviet_supply,
    "zones": _zones,
    "front": _front,
}


def overlay(position: Position, question: Mapping[str, object]) -> Overlay:
    return answer(OVERLAYS, position, question)
