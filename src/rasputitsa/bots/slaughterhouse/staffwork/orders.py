"""The orders that could be given next in an impulse: one piece's move, or an assault by a party of units."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from rasputitsa.bots.lookahead import Plan
from rasputitsa.bots.slaughterhouse.routes import Route, Routes
from rasputitsa.bots.slaughterhouse.staffwork.appraisal import Appraisal
from rasputitsa.bots.slaughterhouse.staffwork.combats import best_odds, forecast
from rasputitsa.bots.slaughterhouse.strength import punch
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.slaughterhouse.pieces import Area, Unit
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.supply import cut_off

POOREST_ODDS, AMPLE_ODDS = 0.15, 0.99  # of a Success
SIDESTEP = 0.2  # Areas further from the objectives that a move may lead


class Order(Struct, frozen=True):
    plan: Plan
    pieces: int  # that it uses up
    area: Area

    @property
    def is_assault(self) -> bool:
        return self.plan.actions[-1].verb == "assault"


def possible_orders(state: State, appraisal: Appraisal) -> list[Order]:
    """While an assault is owed, only the ways of making it."""
    position = state.position
    board = position.board
    routes = Routes(state, position.ready & ~board.markers_of[appraisal.side])
    orders = []
    for route in () if position.must_assault else _promising(routes.moves, position, appraisal):
        moved = route.outcome()
        orders.append(Order(Plan(route.actions, appraisal.value(moved.position), moved), route.piece.bit, route.area))
    if state.step.kind == "operations":
        targets = position.must_assault or position.contested | sum(area.bit for area in routes.entries)
        for area in board.areas_in[targets & ~position.assaulted]:
            orders += _assaults(state, appraisal, area, routes.entries.get(area, []))
    return orders


def _promising(moves: list[Route], position: Position, appraisal: Appraisal) -> list[Route]:
    """With the initiative and its supply lines whole, a unit does not turn its back on both objectives and enemy."""
    objectives, board, enemy = appraisal.posts.objectives, position.board, 1 - appraisal.side
    if not objectives.has_initiative or cut_off(position, appraisal.side):
        return moves
    of_interest = board.graph.within(position.occupied[enemy], 2) | position.control[enemy] & board.urban
    return [
        route
        for route in moves
        if route.area.bit & (of_interest | board.victory_areas)
        or not isinstance(unit := route.piece, Unit)
        or objectives.distance(unit, route.area) < objectives.distance(unit, position.where[unit.index]) + SIDESTEP
    ]


def _assaults(state: State, appraisal: Appraisal, area: Area, entries: list[Route]) -> Iterator[Order]:
    """Each party grows from a Point Unit until its odds are ample. Panzers are the last to be called on for support."""
    position = state.position

    def standing(route: Route) -> tuple[int, int]:
        assert isinstance(route.piece, Unit)
        return -punch(position, route.piece), len(route.actions)

    ranked = sorted(entries, key=standing)
    panzers = [route for route in ranked if route.piece.bit & position.board.panzers]
    infantry = [route for route in ranked if not route.piece.bit & position.board.panzers]
    if area.row.fortress:
        parties = [infantry[:1] + panzers + infantry[1:]] + [infantry] * bool(panzers and infantry[1:])
    else:
        parties = [[point, *infantry, *(each for each in panzers if each is not point)] for point in panzers]
        parties += [infantry] * bool(infantry)
    if order := _assault(state, appraisal, area, ()):
        yield order
    for party in parties:
        gathered, actions = state, tuple[Action, ...]()
        for route in party:
            if (entered := follow(gathered, route.actions)) is not None:
                gathered, actions = entered[0], actions + entered[1]
                if order := _assault(gathered, appraisal, area, actions):
                    yield order
                    if best_odds(gathered.after(order.plan.actions[-1])) >= AMPLE_ODDS:
                        break


def _assault(state: State, appraisal: Appraisal, area: Area, approach: tuple[Action, ...]) -> Order | None:
    position, assault = state.position, Action("assault", area)
    if assault not in state.actions:
        return None
    planning = state.after(assault)
    horizon = appraisal.horizon
    if best_odds(planning) < POOREST_ODDS * (
        1 - horizon.ending * horizon.is_last_turn
    ):  # at the end, any chance will do
        return None
    plan = forecast(planning, appraisal)
    party = position.units(appraisal.side, area) & position.active
    return Order(Plan((*approach, assault), plan.value, plan.outcome), party, area)


def follow(state: State, actions: Iterable[Action]) -> tuple[State, tuple[Action, ...]] | None:
    """Take actions that were found before other pieces moved, passing over a leader who has since gone."""
    state, taken = state.copy(), list[Action]()
    for action in actions:
        if action in state.actions:
            state.apply(action)
            taken.append(action)
        elif action.verb not in ("bring", "leave"):
            return None
    return state, tuple(taken)


def reconsider(order: Order, state: State, appraisal: Appraisal) -> Order | None:
    """The same order after others, if it can still be given."""
    followed = follow(state, order.plan.actions[:-1] if order.is_assault else order.plan.actions)
    if followed is None:
        return None
    state, actions = followed
    if order.is_assault:
        return _assault(state, appraisal, order.area, actions)
    if state.to_act is not None and state.position.must_assault:
        return None
    return Order(Plan(actions, appraisal.value(state.position), state), order.pieces, order.area)
