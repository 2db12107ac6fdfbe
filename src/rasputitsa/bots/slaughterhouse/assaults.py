"""The assaults that could be made now, each forecast with the units that are worth committing to it."""

from collections.abc import Iterator

from msgspec import Struct

from rasputitsa.bots.lookahead import Plan
from rasputitsa.bots.slaughterhouse import weights
from rasputitsa.bots.slaughterhouse.fights import air_on_offer, forecast, has_fair_odds
from rasputitsa.bots.slaughterhouse.outlook import Outlook
from rasputitsa.bots.slaughterhouse.routes import Route, Routes
from rasputitsa.bots.slaughterhouse.strength import punch, success_chance
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.slaughterhouse.battle import assault_total
from rasputitsa.games.slaughterhouse.combat import point_candidates
from rasputitsa.games.slaughterhouse.pieces import Area
from rasputitsa.games.slaughterhouse.position import Position

LONGEST_MOVE = 2
"""Areas. A faster unit in custom components is only overlooked as support."""


class Order(Struct, frozen=True):
    """A plan, and the pieces that it uses up."""

    plan: Plan
    pieces: int


def assaults(state: State, outlook: Outlook, routes: Routes, among: int = -1) -> Iterator[Order]:
    """On each of those Areas: by the units already there, and then with each unit that could join them in turn."""
    position = state.position
    targets = position.contested | sum(area.bit for area in routes.entries)
    for area in position.board.areas_in[targets & among & ~position.assaulted]:
        joiners = _in_order_of_entry(position, area, routes.entries.get(area, []))
        yield from _growing_assaults(state, outlook, area, joiners)


def _in_order_of_entry(position: Position, area: Area, entries: list[Route]) -> list[Route]:
    """The Point Unit first, if there is none there yet, then the support in an order that its going does not change.

    Panzers have better things to do than support, except at a Fortress, where they cannot lead.
    """
    board = position.board
    routes = {route.piece.bit: route for route in entries}
    is_fortress = area.row.fortress
    ranked = sorted(board.units_in[sum(routes)], key=lambda unit: unit.is_panzer != is_fortress)
    present = position.stacks[area.index] & position.active & board.all_units
    leading = board.units_in[point_candidates(position, area, sum(routes))]
    if leading and not point_candidates(position, area, present):
        panzers = [unit for unit in leading if unit.is_panzer]
        nearest_panzer = min(panzers, key=lambda unit: len(routes[unit.bit].actions), default=None)
        point = nearest_panzer or max(leading, key=lambda unit: punch(position, unit))
        ranked.sort(key=lambda unit: unit is not point)
    elif not is_fortress and not present & board.panzers:
        ranked.sort(key=lambda unit: not unit.is_panzer)
    return [routes[unit.bit] for unit in ranked]


def _growing_assaults(state: State, outlook: Outlook, area: Area, joiners: list[Route]) -> Iterator[Order]:
    side, assault = outlook.side, Action("assault", area)
    actions: tuple[Action, ...] = ()
    bias = outlook.boldness
    for route in [None, *joiners]:
        if route is not None:
            entered = _enter(state, route)
            if entered is None:
                continue
            state, taken = entered
            actions += taken
            if state.position.units(side, area) != route.piece.bit:
                is_panzer = route.piece.bit & state.position.board.panzers
                bias += weights.PANZER_IN_SUPPORT if is_panzer else weights.INFANTRY_IN_SUPPORT
        position = state.position
        if assault not in state.actions:
            continue
        planning = state.after(assault)
        with_shared_air = assault_total(planning.position, planning.step.battle) + air_on_offer(planning)[1]
        if has_fair_odds(planning):
            plan = forecast(planning, outlook)
            party = position.units(side, area) & position.active
            yield Order(Plan((*actions, assault), plan.value + bias, plan.outcome), party)
        if success_chance(with_shared_air) >= weights.AMPLE_ODDS or position.full[side] & area.bit:
            return


def _enter(state: State, route: Route) -> tuple[State, tuple[Action, ...]] | None:
    """Follow a route that was found before other units moved. One of them may have taken its leader, or its place."""
    state, taken = state.copy(), list[Action]()
    for action in route.actions:
        if action in state.actions:
            state.apply(action)
            taken.append(action)
        elif action.verb not in ("bring", "leave"):
            return None
    return state, tuple(taken)


def reinforced_assaults(state: State, outlook: Outlook, areas: int) -> Iterator[Order]:
    """On Areas that units have already entered, with any others that are near enough to join them."""
    position = state.position
    board = position.board
    near = sum(position.stacks[area.index] for area in board.areas_in[board.graph.within(areas, LONGEST_MOVE)])
    return assaults(state, outlook, Routes(state, position.ready & board.all_units & near), areas)


def assaults_led_by(state: State, outlook: Outlook, routes: Routes) -> Iterator[Order]:
    """Those that begin with the entry of the unit in hand, whose routes these are."""
    for area, (route,) in routes.entries.items():
        entered = _enter(state, route)
        if entered is not None and entered[0].to_act is not None and entered[0].step.kind == "operations":
            for order in reinforced_assaults(entered[0], outlook, area.bit):
                yield Order(order.plan.preceded_by(*route.actions), order.pieces)
