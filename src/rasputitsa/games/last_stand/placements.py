"""The table's judgement of reinforcements. It never calls on an optional division, which costs Damage (10.22)."""

from collections import Counter
from collections.abc import Sequence

from rasputitsa.core.actions import Action
from rasputitsa.core.guides import Plan, rehearse
from rasputitsa.core.state import State
from rasputitsa.core.wording import listed
from rasputitsa.games.last_stand.german_arrivals import GermanArrivals, PlaceGerman
from rasputitsa.games.last_stand.lines import Network
from rasputitsa.games.last_stand.pieces import GERMAN, OPTIONAL, POOL, SOVIET, Hex, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.proposals import cover
from rasputitsa.games.last_stand.soviet_arrivals import ChooseType, PlaceSoviet, SovietArrivals
from rasputitsa.hexwar.table.plans import arrival_plans, as_plan, offered

WANTED_TYPES = ("rifle", "tank", "cavalry")  # rifles hold a line, and only they can arrive at a factory (8.62)
FAR = 99
NEAR_THE_FRONT = 9  # hexes; an HQ arrives no nearer than 8 (10.13)


def _need(position: Position, unit: Unit) -> float:
    """Units that are due come first; then a supply unit for the formation with most strength to each that it has."""
    if position.where[unit.index] is not POOL:
        return float("inf")
    board = position.board
    members = board.in_formation[unit.formation] & position.on_map
    strength = sum(position.factors(each).attack for each in board.units_in[members])
    return strength / (1 + (members & board.supply_units).bit_count())


def _german_source(position: Position, unit: Unit, hexes: Sequence[Hex]) -> Hex:
    """On a road, and as near as may be to the formation, or else to the capital."""
    board, terrain = position.board, position.board.map
    members = board.in_formation[unit.formation] & board.combat_units & position.on_map
    goals = terrain.hexes_in[position.hexes_of(members)] if unit.formation and members else (terrain.capital,)
    roads = Network(position, GERMAN).rear_links

    def drawbacks(place: Hex) -> tuple[bool, bool, int]:
        is_full = position.excess(position.units(GERMAN, place) | unit.bit) > 0
        return is_full, not roads.across(place.bit), sum(terrain.grid.distance(place.cell, at.cell) for at in goals)

    return min(hexes, key=drawbacks)


def _soviet_post(position: Position, unit: Unit, hexes: Sequence[Hex]) -> Hex:
    """Between the Germans and the capital, under cover. Combat units spread out, and HQs keep apart."""
    board, terrain = position.board, position.board.map
    rings = zip(range(NEAR_THE_FRONT + 1), terrain.grid.sides.rings(position.present[GERMAN]), strict=False)
    by_distance = list(rings)
    near = terrain.near(position.present[GERMAN], NEAR_THE_FRONT)
    is_hq = unit.type == "hq"
    served = terrain.near(position.hexes_of(board.hqs & position.on_map), 4) if is_hq else position.manned[SOVIET]

    def drawback(place: Hex) -> float:
        to_front = next((distance for distance, ring in by_distance if ring & place.bit), FAR)
        to_capital = terrain.grid.distance(place.cell, terrain.capital.cell)
        return to_front + to_capital / 2 - cover(place, SOVIET) / 2 + (8 if is_hq else 3) * bool(served & place.bit)

    return min([place for place in hexes if near & place.bit] or hexes, key=drawback)


def _judge(state: State) -> Action | None:
    position = state.position
    match state.step:
        case GermanArrivals():
            picks = offered(state, "pick", Unit)
            free = [unit for unit in picks if position.where[unit.index] is not OPTIONAL]
            return picks[max(free, key=lambda unit: _need(position, unit))] if free else None
        case SovietArrivals():
            return next(iter(offered(state, "pick", Unit).values()), None)
        case PlaceGerman(unit=unit) | PlaceSoviet(unit=unit):
            places = offered(state, "place", Hex)
            return places[(_german_source if unit.side == GERMAN else _soviet_post)(position, unit, list(places))]
    return None


def _type_judge(state: State) -> Action | None:
    if not isinstance(state.step, ChooseType):
        return None
    return min(state.actions, key=lambda action: WANTED_TYPES.index(str(action.target)))


def reorganization(state: State) -> list[Plan]:
    """A type for every unit that is still to be reorganized."""
    rehearsal = rehearse(state, _type_judge)
    kinds = listed(f"{count} {kind}" for kind, count in Counter(action.target for action in rehearsal.actions).items())
    return [as_plan(state.position, rehearsal, f"Reorganize {kinds}")]


def arrivals(state: State) -> list[Plan]:
    return arrival_plans(state, _judge)
