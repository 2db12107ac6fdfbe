"""The table's judgement of where to put reinforcements, air fleets, Leaders and partisans."""

from collections.abc import Callable
from functools import partial

from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action
from rasputitsa.core.guides import Judge, Plan, Shape, rehearse
from rasputitsa.core.state import State
from rasputitsa.core.wording import counted, listed
from rasputitsa.games.motherland.air import AirFleets, PlaceFleet, radius, umbrellas
from rasputitsa.games.motherland.arrivals import Arrivals, Deployment, Place
from rasputitsa.games.motherland.battle import LEADER_RANGE
from rasputitsa.games.motherland.economy import PostLeader, leader_posts
from rasputitsa.games.motherland.faces import fleet_id
from rasputitsa.games.motherland.lines import AXIS_RANGE, SOVIET_RANGE
from rasputitsa.games.motherland.partisans import PartisanArrivals, PlacePartisan
from rasputitsa.games.motherland.pieces import AXIS, SOVIET, Hex, Network, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.stacking import surplus
from rasputitsa.games.motherland.supply import assess
from rasputitsa.games.motherland.table.forecasts import carriers, wanting
from rasputitsa.games.motherland.table.overlays import AIR, LEADERS, range_shape
from rasputitsa.games.motherland.table.weighing import cover, distance_to, nearest
from rasputitsa.hexwar.menus import DONE
from rasputitsa.hexwar.table.plans import arrival_plans, offered

MOST_WEIGHED = 60  # hexes
SECTOR = 4  # hexes round an enemy stack, within which the two sides are counted


def _best(position: Position, hexes: int, merit: Callable[[Hex], float]) -> Hex:
    places = position.board.map.hexes_in[hexes]
    return max(places[:: len(places) // MOST_WEIGHED + 1], key=merit)


def _covering(position: Position, hexes: int, distance: int, *wanted: int) -> Hex:
    """The hex from which most of the wanted ones are in range. One that is in several of the sets counts for each."""
    terrain = position.board.map
    goals = union(wanted)
    useful = hexes & terrain.near(goals, distance) or nearest(position, hexes, goals or union(position.present))
    return _best(
        position, useful, lambda at: sum((terrain.near(at.bit, distance) & each).bit_count() for each in wanted)
    )


def _thinnest_sector(position: Position, side: int, hexes: int) -> int:
    """The enemy stack, of those that are not far from these hexes, round which the side is most outnumbered."""
    terrain, enemies = position.board.map, position.projecting[1 - side]
    if not enemies:
        return 0
    in_reach = terrain.near(hexes, distance_to(position, hexes, enemies) + 2) & enemies

    def pressure(place: Hex) -> int:
        sector = terrain.near(place.bit, SECTOR)
        return (sector & enemies).bit_count() - 2 * (sector & position.projecting[side]).bit_count()

    return _best(position, in_reach, pressure).bit


def _post(position: Position, unit: Unit, hexes: int) -> Hex:
    board, side = position.board, unit.side
    terrain, friends = board.map, position.present[side]
    crowded = terrain.hexes_in[hexes & friends]
    hexes = hexes ^ union(at.bit for at in crowded if surplus(board, position.units(side, at) | unit.bit)) or hexes
    if unit.bit & board.leaders:
        return _leader_post(position, hexes)
    if carriers(position, unit.bit):
        served = board.in_network.get("german" if unit.network == "depot" else _served_by(unit), 0) & position.on_map
        others = terrain.near(position.hexes_of(board.in_network[unit.network] & position.on_map), 2)
        short, length = position.hexes_of(served & wanting(position, side)), SOVIET_RANGE if side else AXIS_RANGE
        return _covering(
            position, hexes & terrain.on_railway & ~others or hexes, length, short, short, position.hexes_of(served)
        )
    goal = position.partisans * (unit.type == "security") or _thinnest_sector(position, side, hexes)
    hexes = hexes & terrain.on_railway or hexes if unit.bit & board.siege else hexes
    return _best(position, nearest(position, hexes, goal), partial(cover, position))


def _served_by(hq: Unit) -> Network:
    """That of the units which an HQ supplies."""
    return "soviet" if hq.side == SOVIET else "finnish" if hq.row.nation == "finnish" else "rumanian"


def _leader_post(position: Position, hexes: int) -> Hex:
    terrain = position.board.map
    enemies = position.present[AXIS] & ~terrain.near(
        position.hexes_of(position.board.leaders & position.on_map), LEADER_RANGE
    )
    in_contact = enemies & terrain.grid.sides.across(position.projecting[SOVIET])
    return _covering(position, hexes, LEADER_RANGE, in_contact or position.present[AXIS])


def _hideout(position: Position, hexes: int) -> Hex:
    """On a railway beside a depot, where it lengthens a line; and away from other partisans."""
    terrain, board = position.board.map, position.board
    apart = hexes & ~terrain.near(position.partisans, SECTOR) or hexes
    depots = position.hexes_of(board.depots & position.on_map) or position.present[AXIS]
    troops = position.hexes_of(board.stacked & board.units_of[AXIS] & position.on_map)
    near = nearest(position, apart & terrain.on_railway or apart, depots)
    return _best(position, near, lambda at: distance_to(position, at.bit, troops))


def _fleet_station(position: Position, base: Unit, hexes: int) -> Hex:
    """Over Germans who are out of supply, and enemies that the panzers can reach. In snow only the first count."""
    board, terrain, covered = position.board, position.board.map, union(umbrellas(position))
    starving = position.hexes_of(assess(position, [AXIS]).out_of_supply & board.germans)
    uncovered = position.present[SOVIET] & ~covered
    enemies = uncovered & terrain.near(position.projecting[AXIS], SECTOR)
    threatened = uncovered & terrain.near(position.hexes_of(board.panzers & position.on_map), SECTOR + 2)
    front = position.projecting[AXIS] & position.zoc(SOVIET) & ~covered
    wanted = (starving, starving, starving, front) if position.is_snow else (starving, starving, enemies, threatened)
    return _covering(position, hexes, radius(position, base), *wanted)


def _judge(state: State) -> Action | None:
    position = state.position
    match state.step:
        case Arrivals() | Deployment() | PartisanArrivals() | AirFleets():
            picks = offered(state, "pick", Unit)
            # An HQ comes first, since others may arrive beside it.
            return picks[min(picks, key=lambda unit: unit.type != "hq")] if picks else DONE
        case Place(unit=unit) as step:
            return Action("place", _post(position, unit, step.places(position)))
        case PlacePartisan() as step:
            return Action("place", _hideout(position, step.places(position)))
        case PlaceFleet(airbase=base):
            return Action("place", _fleet_station(position, base, union(at.bit for at in offered(state, "place", Hex))))
        case PostLeader():
            return Action("place", _leader_post(position, leader_posts(position)))
    return None


def _this_stage_only(start: State) -> Judge:
    return lambda state: _judge(state) if state.position.stage == start.position.stage else None


def arrivals(state: State) -> list[Plan]:
    """A place for every unit that is due, and then the end of the stage."""
    return arrival_plans(state, _this_stage_only(state))


def fleets(state: State) -> list[Plan]:
    position, rehearsal = state.position, rehearse(state, _this_stage_only(state))
    flown = {base: at for base, at in rehearsal.end.position.fleets.items() if base not in position.fleets}
    if not flown:
        return []
    plan = Plan(
        list(map(str, rehearsal.actions)),
        f"Place {counted(len(flown), 'fleet')} as shown",
        f"Over {listed(map(position.title, flown.values()))}.",
        rehearsal.barrier,
        ghosts={fleet_id(base): at.id for base, at in flown.items()},
        shapes=[range_shape(position, at, radius(position, base), AIR) for base, at in flown.items()],
    )
    return [plan]


def single_placement(state: State) -> list[Plan]:
    """Of a new Leader, or of partisans who flee or shift."""
    position, rehearsal = state.position, rehearse(state, lambda at: _judge(at) if at is state else None)
    place = rehearsal.actions[0].target
    assert isinstance(place, Hex)
    shapes = [Shape("area", [place.id], LEADERS)]
    shapes += [range_shape(position, place, LEADER_RANGE, LEADERS)] * isinstance(state.step, PostLeader)
    label = f"Place in {position.title(place)}"
    return [Plan([str(rehearsal.actions[0])], label, barrier=rehearsal.barrier, shapes=shapes)]
