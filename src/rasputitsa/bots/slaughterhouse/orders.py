"""Moving and assaulting within an impulse. Each decision works out the best next order and takes its first action."""

from rasputitsa.bots.lookahead import Plan, after_all, best, with_verb
from rasputitsa.bots.slaughterhouse import weights
from rasputitsa.bots.slaughterhouse.assaults import Order, assaults, assaults_led_by, reinforced_assaults
from rasputitsa.bots.slaughterhouse.escorts import hand
from rasputitsa.bots.slaughterhouse.fights import forecast
from rasputitsa.bots.slaughterhouse.outlook import Outlook
from rasputitsa.bots.slaughterhouse.routes import Routes
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.slaughterhouse.menus import DONE, STAY
from rasputitsa.games.slaughterhouse.pieces import Area
from rasputitsa.games.slaughterhouse.position import Position


def _moves(routes: Routes, outlook: Outlook) -> list[Order]:
    orders = []
    for route in routes.moves:
        moved = route.outcome()
        orders.append(Order(Plan(route.actions, outlook.value(moved.position), moved), route.piece.bit))
    return orders


def _orders(state: State, outlook: Outlook, pieces: int) -> list[Order]:
    routes = Routes(state, pieces)
    moves = _moves(routes, outlook)
    return [*moves, *assaults(state, outlook, routes)] if state.step.kind == "operations" else moves


def _best_plan(orders: list[Order], state: State, outlook: Outlook) -> Plan | None:
    """The best, if it is better than doing nothing."""
    plan = best(order.plan for order in orders)
    return plan if plan and plan.value > outlook.value(state.position) + weights.LEAST_GAIN else None


def estimate(state: State, outlook: Outlook) -> float:
    """The value of an impulse that has just begun, if each piece is given the order that now looks best for it."""
    before = value = reached = outlook.value(state.position)
    used = 0
    for order in sorted(_orders(state, outlook, state.position.ready), key=lambda order: -order.plan.value):
        if order.plan.value < before + weights.LEAST_GAIN:
            break
        plan = None if order.pieces & used else _replay(order.plan, state, outlook) if used else order.plan
        if plan is not None and plan.value > reached + weights.LEAST_GAIN:
            value += plan.value - reached
            state, used = plan.outcome, used | order.pieces
            if state.to_act is None:
                break
            reached = outlook.value(state.position)
    return value


def _replay(plan: Plan, state: State, outlook: Outlook) -> Plan | None:
    after = after_all(state, plan.actions)
    if after is None:
        return None
    is_assault = plan.actions[-1].verb == "assault"
    return forecast(after, outlook) if is_assault else Plan((), outlook.value(after.position), after)


def operate(state: State, outlook: Outlook) -> Action:
    position = state.position
    if hand(state) is not None and (action := _carry_on(state, outlook)) is not None:
        return action
    if position.must_assault:
        owed = best(order.plan for order in reinforced_assaults(state, outlook, position.must_assault))
        first_owed = Action("assault", position.board.areas_in[position.must_assault][0])
        return owed.actions[0] if owed else first_owed if first_owed in state.actions else state.actions[0]
    for squad in _squads(position):
        if plan := _best_plan(_orders(state, outlook, squad), state, outlook):
            return plan.actions[0]
    return next(iter(with_verb(state, "sweep")), DONE)


def _squads(position: Position) -> list[int]:
    """The pieces to plan for together. The surprise attack goes by Army Groups, since all at once would be slow."""
    if position.is_surprise_attack:
        return [position.ready & units for units in position.board.army_group.values()]
    return [position.ready]


def _carry_on(state: State, outlook: Outlook) -> Action | None:
    """The next action of the best order that begins with the piece in hand, if it has one worth giving."""
    held, owed = hand(state), state.position.must_assault
    assert held is not None
    routes = Routes(state, held.piece.bit)
    if joining := [entry for area, (entry,) in routes.entries.items() if area.bit & owed]:
        return joining[0].actions[0]
    plan = _best_plan([*_moves(routes, outlook), *assaults_led_by(state, outlook, routes)], state, outlook)
    return None if plan is None else plan.actions[0]


def move_piece_in_hand(state: State, outlook: Outlook) -> Action:
    return _carry_on(state, outlook) or STAY


def next_marcher(state: State, outlook: Outlook) -> Action | None:
    """Pieces are tried in turn from the last that has moved, so that those that stay are not weighed each time."""
    position = state.position
    board = position.board
    own = (board.units_of[outlook.side] | board.field_leaders[outlook.side]) & position.on_map
    waiting = own & position.ready
    last_moved = (own & board.all_units & ~waiting).bit_length()
    for piece in sorted(board.counters_in[waiting], key=lambda piece: piece.index < last_moved):
        if plan := _best_plan(_moves(Routes(state, piece.bit), outlook), state, outlook):
            return plan.actions[0]
    return None


def overrun(state: State, outlook: Outlook) -> Action:
    """For both the choice of a Panzer and its move. The assault that it may owe is made when the overrun ends."""
    is_in_hand = state.step.kind == "overrun-move"
    rest = STAY if is_in_hand else DONE
    plans = [_after_overrun(state.after(rest), outlook).preceded_by(rest)]
    for pick in [None] if is_in_hand else with_verb(state, "pick"):
        holding = state if pick is None else state.after(pick)
        for move in with_verb(holding, "move"):
            plan = _after_overrun(holding.after(move), outlook)
            plans.append(Plan((pick or move,), plan.value - weights.LEAST_GAIN, plan.outcome))
    chosen = best(plans)
    assert chosen is not None
    return chosen.actions[0]


def _after_overrun(state: State, outlook: Outlook) -> Plan:
    while state.to_act is not None and state.step.kind != "operations":
        state.apply(DONE if DONE in state.actions else state.actions[0])
    for assault in with_verb(state, "assault"):
        if isinstance(assault.target, Area) and state.position.stacks[assault.target.index] & state.position.overran:
            return forecast(state.after(assault), outlook)
    return Plan((), outlook.value(state.position), state)
