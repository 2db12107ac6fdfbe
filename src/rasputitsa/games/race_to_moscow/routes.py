"""Proposes the trucks and trains that take a load to a far destination, for the player to accept or change."""

from collections.abc import Mapping
from heapq import heappop, heappush
from itertools import pairwise
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from rasputitsa.boards.bars import barring
from rasputitsa.core.actions import Action
from rasputitsa.core.errors import BadPosition, IllegalAction, RasputitsaError
from rasputitsa.core.state import State
from rasputitsa.games.race_to_moscow.building import find, find_load
from rasputitsa.games.race_to_moscow.loads import Load
from rasputitsa.games.race_to_moscow.pieces import Area
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.proposals import trimmed
from rasputitsa.games.race_to_moscow.transport import (
    ALL_PLACED,
    TRAIN,
    TRUCK,
    Transport,
    free_lines,
    line_bars,
    railway,
)

# What a leg costs in choosing a route. Trucks are kept for where trains cannot go.
LEG_COSTS = {TRAIN: 10, TRUCK: 12}
FOR_EACH_LEFT_BEHIND = 4
FOR_A_JAMMED_LINE = 40


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    """`vehicles` and `loads` overrule the proposal for the leg that ends in an area."""

    origin: str
    destination: str = ""
    load: str = ""  # by default, as much as a train could take
    via: Annotated[list[str], Meta(max_length=10)] = []
    vehicles: dict[str, Literal["truck", "train"]] = {}
    loads: dict[str, str] = {}


class Leg(Struct, frozen=True):
    start: str
    end: str
    vehicle: str
    vehicles: list[str]  # those that the line allows
    cargo: dict[str, int]
    left_behind: dict[str, int]  # at the start, for lack of room on the vehicle or at the end
    is_now: bool  # it is part of this action


class Route(Struct, frozen=True):
    """`actions` carry out the legs of this action, after which `cargo` lies in `stops_in`."""

    load: dict[str, int]
    destinations: list[str]
    legs: list[Leg] = []
    actions: list[str] = []
    stops_in: str = ""
    cargo: dict[str, int] = {}
    why_it_stops: str = ""  # if that is short of the destination


def propose(state: State, asked: Mapping[str, object]) -> Route:
    if state.to_act is None or not isinstance(state.step, Transport):
        raise IllegalAction("A route is proposed during a Transport Supplies action", "8.5")
    try:
        return _propose(state, msgspec.convert(asked, Question))
    except (msgspec.ValidationError, BadPosition) as error:
        raise RasputitsaError(f"Cannot plan that route: {error}") from None


def _propose(state: State, question: Question) -> Route:
    position: Position = state.position
    board, group = position.board, position.group
    origin = find(board, Area, question.origin)
    if not group.control & origin.bit:
        raise IllegalAction(f"You do not control {origin}", "8.5")
    available = position.ground[origin.index]
    linked = group.colour.graph.reach(origin.bit, group.control)
    destinations = [area.id for area in board.areas_in[linked & ~origin.bit]]
    cargo = find_load(question.load) if question.load else trimmed(available, board.charts.limits.train_load)
    if not available.covers(cargo):
        raise IllegalAction(f"{origin} has {available.words}", "8.5")
    route, path = Route(cargo.amounts, destinations), [origin]
    if not question.destination:
        return route
    for stop in (find(board, Area, name) for name in (*question.via, question.destination)):
        if not linked & stop.bit:
            raise IllegalAction(f"No chain of your areas and lines joins {origin} to {stop}", "8.5")
        path += _cheapest_path(position, state.step, path[-1], stop, cargo)
    if len(set(path)) < len(path) or len(path) == 1:
        raise IllegalAction("That route would pass through an area twice", "8.5")
    return _dispatch(state, question, path, cargo, route)


def _cheapest_path(position: Position, transport: Transport, start: Area, goal: Area, cargo: Load) -> list[Area]:
    """Without its start."""
    board, group = position.board, position.group
    free = {vehicle: free_lines(position, vehicle) for vehicle in LEG_COSTS}
    queue, unreached = [(0, [start.index])], group.control
    while True:
        cost, path = heappop(queue)
        here = board.areas[path[-1]]
        if here is goal:
            return [board.areas[index] for index in path[1:]]
        if unreached & here.bit:
            unreached ^= here.bit
            for area in board.areas_in[group.colour.graph.around(here.bit) & unreached]:
                room, line = area.limit - position.ground[area.index].total, board.line_between(here, area)
                costs = [
                    base + FOR_EACH_LEFT_BEHIND * max(cargo.total - min(room, transport.capacity(position, vehicle)), 0)
                    for vehicle, base in LEG_COSTS.items()
                    if free[vehicle] & line
                ]
                heappush(queue, (cost + min(costs, default=FOR_A_JAMMED_LINE), [*path, area.index]))


def _obstacle(state: State, vehicle: str, line: int) -> str:
    """Why this action cannot place the vehicle there."""
    position: Position = state.position
    jam = barring(position.board.lines_in[line][0], line_bars(position, vehicle))
    rule = jam or (state.step.bar_on(position, vehicle) if isinstance(state.step, Transport) else ALL_PLACED)
    return "" if rule is None else str(rule)


def _dispatch(state: State, question: Question, path: list[Area], cargo: Load, route: Route) -> Route:
    """Plays the legs on a copy for as long as the rules allow, and sketches the rest."""
    state, transport = state.copy(), state.step
    position: Position = state.position
    legs, actions, stops_in, delivered, why_it_stops = [], [], path[0], cargo, ""
    for start, end in pairwise(path):
        line = position.board.line_between(start, end)
        vehicles = [TRAIN, TRUCK] if position.board.lines_within(railway(position.group)) & line else [TRUCK]
        usable = [each for each in vehicles if not _obstacle(state, each, line)]
        unjammed = [each for each in vehicles if free_lines(position, each) & line]
        chosen = question.vehicles.get(end.id)
        vehicle = chosen if chosen in vehicles else (usable or unjammed or vehicles)[0]
        room = end.limit - position.ground[end.index].total
        wanted = find_load(question.loads[end.id]) & cargo if end.id in question.loads else cargo
        carried = trimmed(wanted, min(room, transport.capacity(position, vehicle)))
        why_it_stops = why_it_stops or _obstacle(state, vehicle, line)
        if not why_it_stops and cargo.total and not room:
            why_it_stops = f"{end} is full, and no load may even pass through it (8.5)"
        if not why_it_stops:
            before = position.ground[end.index]
            for action in (Action("from", start), Action(vehicle, end), Action("haul", carried)):
                state.apply(action)
                actions.append(str(action))
        legs.append(
            Leg(start.id, end.id, vehicle, vehicles, carried.amounts, (cargo - carried).amounts, not why_it_stops)
        )
        cargo = carried
        if not why_it_stops:
            stops_in, delivered = end, position.ground[end.index] - before  # a halted Army eats from it in passing
            cargo = delivered
    return Route(route.load, route.destinations, legs, actions, stops_in.id, delivered.amounts, why_it_stops)
