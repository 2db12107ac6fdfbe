"""Choosing the kind of impulse, and whether to spend the Advantage on the Logistics roll."""

from random import Random

from rasputitsa.bots.lookahead import with_verb
from rasputitsa.bots.slaughterhouse import weights
from rasputitsa.bots.slaughterhouse.clock import impulses_from, initiative
from rasputitsa.bots.slaughterhouse.errands import best_deployment, complete
from rasputitsa.bots.slaughterhouse.orders import estimate, next_marcher
from rasputitsa.bots.slaughterhouse.outlook import Outlook
from rasputitsa.bots.slaughterhouse.strength import worth
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.slaughterhouse.advantage import spend_advantage
from rasputitsa.games.slaughterhouse.impulses import PASS, SURPRISE, combined_operations_are_free
from rasputitsa.games.slaughterhouse.logistics import RESERVE_SUPPLY
from rasputitsa.games.slaughterhouse.menus import DONE
from rasputitsa.games.slaughterhouse.non_assault import MARCH
from rasputitsa.games.slaughterhouse.partisans import sweep_offer
from rasputitsa.games.slaughterhouse.pieces import AXIS, Area
from rasputitsa.games.slaughterhouse.supply import cut_off, units_in

RELEASE_RESERVES, DECLINE = RESERVE_SUPPLY


def choose_impulse(state: State, outlook: Outlook, random: Random) -> Action:
    if SURPRISE in state.actions:
        return SURPRISE
    position = state.position
    now = outlook.value(position)
    gains = {action: estimate(state.after(action), outlook) - now for action in _assault_impulses(state)}
    task, gain = _best_task(state, outlook)
    deployment = best_deployment(state, outlook)
    if deployment is not None:
        gains[task or deployment.actions[0]] = gain + deployment.value - now
    elif task is not None:
        gains[task] = gain
    worthwhile = [action for action, gain in gains.items() if gain > weights.LEAST_GAIN]
    if not worthwhile:
        # A sweep needs some impulse other than a Pass, and picking up a marker commits to nothing.
        return with_verb(state, "deploy")[0] if sweep_offer(position, outlook.side) else PASS
    return max(worthwhile, key=lambda action: gains[action] + random.random() * weights.IMPULSE_WHIM)


def _assault_impulses(state: State) -> list[Action]:
    """An Area is worth activating only if it can do what a general move cannot, and a free Army Group does not."""
    position, side = state.position, state.step.side
    board = position.board
    prizes = position.occupied[1 - side] | position.control[1 - side] & board.victory_areas | position.marked[1 - side]
    near = board.graph.within(prizes & ~board.all_zones, 1)
    combined, covered = with_verb(state, "combined"), 0
    if side == AXIS and combined_operations_are_free(position):
        covered = sum(board.army_group[str(action.target)] for action in combined)
    return combined + [
        action
        for action in with_verb(state, "activate")
        if isinstance(action.target, Area)
        and (units := position.units(side, action.target)) & ~covered
        and (action.target.bit & near or units & board.panzers)
    ]


def _best_task(state: State, outlook: Outlook) -> tuple[Action | None, float]:
    """The Non-Assault task that gains most, if any gains anything."""
    now = outlook.value(state.position)
    gains = {MARCH: estimate(state.after(MARCH), outlook) - now}
    for task in with_verb(state, *weights.LEAST_TASK_GAIN):
        gains[task] = complete(state.after(task), outlook).value - now - weights.LEAST_TASK_GAIN[task.verb]
    task = max(gains, key=gains.__getitem__)
    return (task, gains[task]) if gains[task] > weights.LEAST_GAIN else (None, 0.0)


def continue_non_assault(state: State, outlook: Outlook) -> Action:
    """The task first, so that markers are placed for the position that it leaves."""
    if sweeps := with_verb(state, "sweep"):
        return sweeps[0]
    if action := next_marcher(state, outlook) if state.step.has_task else _best_task(state, outlook)[0]:
        return action
    deployment = best_deployment(state, outlook)
    return DONE if deployment is None else deployment.actions[0]


def _price_of_advantage(state: State, outlook: Outlook) -> float:
    spent = state.position.copy()
    spend_advantage(spent, "")
    return outlook.value(state.position) - outlook.value(spent)


def prolong_maneuvers(state: State, outlook: Outlook) -> Action:
    position, side = state.position, outlook.side
    ended = state.after(DECLINE).position.result
    if ended is not None:
        return DECLINE if position.seats[side] in ended.winners else RELEASE_RESERVES
    starving = [worth(position, units_in(position, each, cut_off(position, each))) for each in (side, 1 - side)]
    gain = (starving[0] - starving[1]) * (1 - weights.CUT_OFF)
    tempo = weights.ASSAULT_IMPULSE * impulses_from(position, position.impulse + 1)
    gain += tempo if initiative(position) == side else -tempo
    return RELEASE_RESERVES if gain > _price_of_advantage(state, outlook) else DECLINE


def cancel_pause(state: State, outlook: Outlook) -> Action:
    """A Pause costs about one assault, and the rest of any Combined Operations."""
    position = state.position
    gain = weights.ASSAULT_IMPULSE * min(1, outlook.left_in_turn) if initiative(position) == AXIS else 0.0
    if position.combined_operations:
        gain += weights.COMBINED_OPERATIONS * outlook.left_in_turn
    return RELEASE_RESERVES if gain > _price_of_advantage(state, outlook) else DECLINE
