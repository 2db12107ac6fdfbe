"""Take Transport, and when to bring on the Re-organization that clears the lines."""

from itertools import pairwise

from rasputitsa.boards.sets import union
from rasputitsa.bots.race_to_moscow import weights
from rasputitsa.bots.race_to_moscow.geography import supply_route
from rasputitsa.bots.race_to_moscow.outlook import Outlook
from rasputitsa.bots.race_to_moscow.trials import Trial, begun, best_trial, settled
from rasputitsa.core.actions import Action
from rasputitsa.games.race_to_moscow.logistics import TakeTransport, hungry
from rasputitsa.games.race_to_moscow.position import Group, Position
from rasputitsa.games.race_to_moscow.transport import TRAIN, TRUCK, free_lines


def supply_lines(position: Position, outlook: Outlook) -> int:
    """From the nearest base to the spearhead."""
    route = supply_route(position, position.group, position.where[outlook.spearhead(position).index])
    return union(position.board.line_between(start, end) for start, end in pairwise(route))


def _blocked(position: Position, lines: int) -> int:
    group = position.group
    usable = free_lines(position, TRAIN) | (free_lines(position, TRUCK) if group.trucks + group.stock_trucks else 0)
    return lines & position.board.lines_within(group.control) & ~usable


def jam(position: Position, outlook: Outlook) -> float:
    """What clearing the supply route would be worth."""
    lines = supply_lines(position, outlook)
    vehicles = (lines & position.train_lines).bit_count() + (lines & position.group.truck_lines).bit_count()
    return weights.JAM * vehicles + weights.BLOCKED_LINE * _blocked(position, lines).bit_count()


def shortfall_of_room(position: Position) -> int:
    """How many vehicles must leave the Logistics card before it can hold the last trains of the Stock."""
    group = position.group
    return max(position.stock_trains + group.trucks + group.trains - position.logistics.possess, 0)


def worth_of_clearing(position: Position, outlook: Outlook) -> float:
    """For each vehicle that is sent out empty, once the supply route is blocked and only a Re-organization helps."""
    shortfall = shortfall_of_room(position)
    if not shortfall or not _blocked(position, supply_lines(position, outlook)):
        return 0.0
    worth = outlook.future * weights.TOWARDS_REORGANIZATION * jam(position, outlook)
    return worth / max(shortfall, position.logistics.place)


def _park(group: Group) -> float:
    return sum(weights.TRUCKS[: group.trucks]) + sum(weights.TRAINS[: group.trains])


def _reorganization(position: Position, outlook: Outlook, reorganized: Position) -> float:
    """What it brings that `Outlook.worth` does not count, less part of the food and halts that it costs."""
    gain = jam(position, outlook) + weights.SECOND_LEVEL * (position.level == 1) + weights.HQ * position.group.hq_spent
    gain += weights.RIVAL_HALTED * sum(army.colour != position.active for army in hungry(position))
    return gain + weights.FEEDING * (outlook.worth(reorganized) - outlook.worth(position)) / outlook.future


def best_collection(position: Position, outlook: Outlook) -> Trial:
    step, now = TakeTransport(), outlook.worth(position)
    for_each_train = weights.TOWARDS_REORGANIZATION * jam(position, outlook) / max(position.stock_trains, 1)
    reorganization = None

    def collect(action: Action) -> Trial:
        nonlocal reorganization
        twin, steps = begun(position, step, action)
        gain = _park(twin.group) - _park(position.group)
        if steps:
            twin = settled(twin, steps, outlook.worth)
            if reorganization is None:
                reorganization = _reorganization(position, outlook, twin)
            gain += reorganization
        else:
            gain += for_each_train * (position.stock_trains - twin.stock_trains)
        return Trial(action, now + outlook.future * gain, twin)

    return best_trial(map(collect, step.actions(position)))
