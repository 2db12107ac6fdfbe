"""Which action to take next."""

from collections.abc import Callable
from functools import partial

from rasputitsa.boards.bars import allowed
from rasputitsa.bots.race_to_moscow import cards, weights
from rasputitsa.bots.race_to_moscow.hauls import convoy
from rasputitsa.bots.race_to_moscow.kits import load_of, wants_to_trade
from rasputitsa.bots.race_to_moscow.marches import activation, field_armies
from rasputitsa.bots.race_to_moscow.outlook import Outlook
from rasputitsa.bots.race_to_moscow.trials import Trial, best_trial, settled, tried
from rasputitsa.bots.race_to_moscow.vehicles import best_collection
from rasputitsa.core.actions import Action
from rasputitsa.games.race_to_moscow.logistics import TakeSupplies, base_bars
from rasputitsa.games.race_to_moscow.movement import able_to_move, fleet_destinations, sail
from rasputitsa.games.race_to_moscow.pieces import AUFTRAGSTAKTIK, Area, Army
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.transport import Transport
from rasputitsa.games.race_to_moscow.turns import END_TURN, TAKE_TRANSPORT

Planner = Callable[[Position, Outlook], Trial | None]


def best_take(position: Position, outlook: Outlook, base: Area) -> Trial:
    """As much as there is room for. A base that is full of the wrong things is restocked by discarding."""
    step = TakeSupplies(base)
    most, room = min(step.most(position), position.stock.total), base.limit - position.ground[base.index].total
    sizes = {min(most, room), min(most, room + 1)} if room else {min(most, weights.RESTOCK)}
    takes = (action for action in step.actions(position) if load_of(action).total in sizes)
    return best_trial(tried(position, step, action, outlook.worth) for action in takes)


def _supply(base: Area, position: Position, outlook: Outlook) -> Trial | None:
    if not allowed(base.bit, base_bars(position)):
        return None
    return best_take(position, outlook, base)._replace(action=Action("supply", base))


def _armored(army: Army, position: Position, outlook: Outlook) -> Trial | None:
    return activation(position, outlook, army) if able_to_move(position) & army.bit else None


def _infantry(position: Position, outlook: Outlook) -> Trial | None:
    return field_armies(position, outlook, able_to_move(position))


def _transport(position: Position, outlook: Outlook) -> Trial | None:
    return convoy(position, outlook, Transport())


def _take_transport(position: Position, outlook: Outlook) -> Trial | None:
    return best_collection(position, outlook)._replace(action=TAKE_TRANSPORT)


def _fleet(position: Position, outlook: Outlook) -> Trial | None:
    """Towards the sea from which it closes the best pocket."""
    board, now, trials = position.board, outlook.worth(position), []
    for first in board.areas_in[fleet_destinations(position)]:
        assert position.fleet is not None
        for delay, seas in enumerate(board.graph.rings(first.bit, ~position.fleet.bit)):
            for sea in board.areas_in[seas]:
                twin = position.copy()
                twin = settled(twin, sail(twin, sea), outlook.worth)
                gain = (outlook.worth(twin) - now) * weights.FLEET_DELAY**delay
                trials.append(Trial(Action("sail", first), now + gain, position if delay else twin))
    return best_trial(trials) if trials else None


def _options(position: Position, outlook: Outlook, planners: list[Planner]) -> list[tuple[Trial, Planner]]:
    """The actions that gain anything, best first."""
    enough = outlook.worth(position) + weights.WORTH_AN_ACTION * outlook.future
    trials = ((planner(position, outlook), planner) for planner in planners)
    return sorted(
        ((trial, by) for trial, by in trials if trial and trial.value > enough), key=lambda each: -each[0].value
    )


def best_core_action(position: Position, outlook: Outlook) -> Trial | None:
    """With two actions left, the best few are tried in each order: a haul may make a move, or a move a haul."""
    colour = outlook.colour
    panzers: dict[Army, Planner] = {army: partial(_armored, army) for army in colour.armies if army.is_armored}
    depots = (partial(_supply, base) for base in position.board.areas_in[colour.bases])
    planners: list[Planner] = [*panzers.values(), _infantry, _fleet, _transport, _take_transport, *depots]
    options = _options(position, outlook, planners)[: weights.ORDERS_COMPARED]
    if position.actions_left < 2 or len(options) < 2:
        return options[0][0] if options else None
    shortlist = [planner for _, planner in options]
    spearhead = panzers.get(outlook.spearhead(position), _infantry)
    followers = list(dict.fromkeys([*shortlist, spearhead, _transport]))

    def with_the_next(trial: Trial) -> float:
        if trial.outcome.result is not None:
            return trial.value + weights.EXTRA_ACTION
        following = _options(trial.outcome, outlook, followers)
        gain = following[0][0].value - outlook.worth(trial.outcome) if following else 0.0
        return trial.value + weights.SECOND_ACTION * gain

    return max((trial for trial, _ in options), key=with_the_next)


def best_single_move(position: Position, outlook: Outlook) -> Trial:
    return best_trial(activation(position, outlook, army) for army in position.board.armies_in[able_to_move(position)])


def choose_action(position: Position, outlook: Outlook) -> Action:
    if bonus := cards.claim(position) or cards.windfall(position, outlook):
        return bonus
    now, free_move = outlook.worth(position), Action("play", AUFTRAGSTAKTIK)
    has_free_move = cards.playable(position, AUFTRAGSTAKTIK)
    enough = now + weights.EXTRA_ACTION * outlook.future
    if position.actions_left and (trial := best_core_action(position, outlook)):
        army = trial.action.target
        if not isinstance(army, Army):
            return trial.action
        is_free = has_free_move and army.is_armored and trial.value > enough
        return cards.before_a_fight(position, outlook, trial) or (free_move if is_free else trial.action)
    if has_free_move and (move := best_single_move(position, outlook)).value > enough:
        return cards.before_a_fight(position, outlook, move) or free_move
    auxiliary = None if position.actions_left else cards.held(position, "auxiliary")
    if auxiliary and (trial := best_core_action(position, outlook)) and trial.value > enough:
        return auxiliary
    loading = (army for army in position.group.colour.armies if wants_to_trade(position, army))
    return next((Action("trade", army) for army in loading), END_TURN)
