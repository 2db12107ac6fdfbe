"""Whole impulses, each put together from the orders that gain most."""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush

from msgspec import Struct
from msgspec.structs import replace

from rasputitsa.bots.lookahead import Plan, with_verb
from rasputitsa.bots.slaughterhouse.errands import best_deployment, complete
from rasputitsa.bots.slaughterhouse.staffwork.appraisal import Appraisal
from rasputitsa.bots.slaughterhouse.staffwork.orders import Order, possible_orders, reconsider
from rasputitsa.bots.slaughterhouse.staffwork.railways import strategic_moves
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.slaughterhouse.impulses import SURPRISE, combined_operations_are_free
from rasputitsa.games.slaughterhouse.non_assault import MARCH
from rasputitsa.games.slaughterhouse.pieces import AXIS, SOVIET, Area

LEAST_GAIN = 0.01  # Victory Points
STILL_BEST = 0.7  # the share of the next order's gain at which one is given without weighing that too


class Sketch(Struct, frozen=True):
    """`value` is the mean over the dice. `outcome` is the likeliest state, in which the impulse has yet to be ended."""

    opening: tuple[Action, ...]
    orders: tuple[Order, ...]
    value: float
    outcome: State

    @property
    def actions(self) -> tuple[Action, ...]:
        """As far as the first assault, after which the dice call for a new sketch."""
        actions = self.opening
        for order in self.orders:
            actions += order.plan.actions
            if order.is_assault:
                break
        return actions


def sketch_orders(state: State, appraisal: Appraisal, variety: int = 1) -> list[Sketch]:
    """For an impulse under way, best first. For variety, each does without the main order of the one before."""
    orders, sketches = possible_orders(state, appraisal), []
    if variety > 1 and len(thrifty := _thrifty(orders, appraisal.value(state.position))) < len(orders):
        sketches.append(_combine(state, appraisal, thrifty))
    for _ in range(variety):
        sketch = _combine(state, appraisal, orders)
        sketches.append(sketch)
        if not sketch.orders:
            break
        main = sketch.orders[0]
        orders = [order for order in orders if order.area is not main.area or not order.pieces & main.pieces]
    return sorted(sketches, key=lambda sketch: -sketch.value)


def _thrifty(orders: list[Order], now: float) -> list[Order]:
    """The moves, and for each Area the assault that gains most over what its units could each do elsewhere."""

    def net_gain(assault: Order) -> float:
        elsewhere: dict[int, float] = {}
        for order in orders:
            if order.area is not assault.area and order.pieces & assault.pieces and order.pieces.bit_count() == 1:
                elsewhere[order.pieces] = max(elsewhere.get(order.pieces, 0.0), order.plan.value - now)
        return assault.plan.value - now - sum(elsewhere.values())

    assaults = {order.area: order for order in sorted((each for each in orders if each.is_assault), key=net_gain)}
    return [*(order for order in orders if not order.is_assault), *assaults.values()]


def _combine(start: State, appraisal: Appraisal, orders: list[Order]) -> Sketch:
    """An order is weighed again only when its old gain would make it the best, which saves most of the work."""
    state, value = start, appraisal.value(start.position)
    reached, used, given = value, 0, list[Order]()
    queue = [(value - order.plan.value, number, 0, order) for number, order in enumerate(orders)]
    heapify(queue)
    while queue and state.to_act is not None:
        loss, number, weighed_after, order = heappop(queue)
        if -loss < LEAST_GAIN and not state.position.must_assault:
            break
        if order.pieces & used:
            continue
        if weighed_after < len(given):
            if (again := reconsider(order, state, appraisal)) is None:
                continue
            order, loss = again, reached - again.plan.value
            if -loss < LEAST_GAIN or (queue and loss > STILL_BEST * queue[0][0]):
                heappush(queue, (loss, number, len(given), order))
                continue
        given.append(order)
        state, value, used = order.plan.outcome, value - loss, used | order.pieces
        reached = appraisal.value(state.position)
    # An assault goes first: its roll shows what the other pieces have to do, and whether the turn is ending.
    return Sketch((), tuple(sorted(given, key=lambda order: not order.is_assault)), value, state)


def sketch_impulses(state: State, appraisal: Appraisal, variety: int = 1, is_reply: bool = False) -> list[Sketch]:
    """Best first. For a reply that is only being foreseen, the rarely useful tasks are left out."""
    sketches = [
        replace(sketch, opening=(opening,))
        for opening in _activations(state)
        for sketch in sketch_orders(state.after(opening), appraisal, variety)
        if sketch.orders
    ]
    if not (sketches and SURPRISE in state.actions):
        sketches += [_with_marker(task, appraisal) for task in _tasks(state, appraisal, variety, is_reply)]
    return sorted(sketches, key=lambda sketch: -sketch.value)


def _activations(state: State) -> list[Action]:
    """Those that can do what a general move cannot, and that a free Army Group does not include."""
    if SURPRISE in state.actions:
        return [SURPRISE]
    position, side = state.position, state.step.side
    board, groups, covered = position.board, with_verb(state, "combined"), 0
    if side == AXIS and combined_operations_are_free(position):
        covered = sum(board.army_group[str(group.target)] for group in groups)
    barred_to_march = position.occupied[1 - side] | position.control[1 - side] & board.victory_areas
    barred_to_march = (barred_to_march | position.marked[1 - side]) & ~board.all_zones

    def is_useful(area: Area) -> bool:
        units = position.units(side, area)
        return bool(units & ~covered and (units & board.panzers or (area.bit | area.neighbours) & barred_to_march))

    areas = with_verb(state, "activate")
    return groups + [action for action in areas if isinstance(action.target, Area) and is_useful(action.target)]


def _tasks(state: State, appraisal: Appraisal, variety: int, is_reply: bool) -> Iterator[Sketch]:
    for march in sketch_orders(state.after(MARCH), appraisal, variety):
        yield replace(march, opening=(MARCH,))
    errands: list[Plan] = strategic_moves(state, appraisal, 1 if is_reply else 3)[:variety]
    for task in () if is_reply else with_verb(state, "transfer", "swap", "relocate"):
        errands.append(complete(state.after(task), appraisal).preceded_by(task))
    for errand in errands:
        yield Sketch(errand.actions, (), errand.value - LEAST_GAIN, errand.outcome)


def _with_marker(task: Sketch, appraisal: Appraisal) -> Sketch:
    """Markers are placed in any case. They sway the choice of impulse only once the Partisan is about."""
    position = task.outcome.position
    if task.outcome.to_act is None or position.turn < position.board.charts.partisan_turn:
        return task
    if appraisal.side == AXIS and not position.marked[SOVIET]:
        return task
    if (placed := best_deployment(task.outcome, appraisal)) is None:
        return task
    return replace(task, value=task.value + placed.value - appraisal.value(position), outcome=placed.outcome)
