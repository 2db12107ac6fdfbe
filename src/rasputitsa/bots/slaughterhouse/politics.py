"""Decisions outside the Maneuvers Phase: sides, peace, leaders, arrivals and the refit."""

from random import Random

from rasputitsa.bots.lookahead import best_action, with_verb
from rasputitsa.bots.slaughterhouse import weights
from rasputitsa.bots.slaughterhouse.clock import projected_margin
from rasputitsa.bots.slaughterhouse.errands import SHORTLIST, complete
from rasputitsa.bots.slaughterhouse.outlook import Outlook
from rasputitsa.bots.slaughterhouse.strength import worths
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.slaughterhouse.bidding import PREFERENCES
from rasputitsa.games.slaughterhouse.menus import DONE
from rasputitsa.games.slaughterhouse.pieces import AXIS, SOVIET, Leader, Unit
from rasputitsa.games.slaughterhouse.political import ANSWERS, FIGHT_ON
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.refit import rebuild_cost
from rasputitsa.games.slaughterhouse.victory import points_needed, victory_points

REFUSE_PEACE, ACCEPT_PEACE = ANSWERS


def prefer_side(state: State) -> Action:
    return PREFERENCES[AXIS if projected_margin(state.position) >= 0 else SOVIET]


def bid(state: State, random: Random) -> Action:
    """Low, because the points go to the enemy; at random, so that it cannot be topped by just one."""
    return random.choice(state.actions[: weights.HIGHEST_BID + 1])


def offer_peace(state: State, outlook: Outlook) -> Action:
    """An Axis player who is winning would refuse, and gain a point; one who is not should be beaten."""
    return FIGHT_ON


def answer_peace(state: State, outlook: Outlook) -> Action:
    refused = state.position.copy()
    refused.peace_refused = True
    is_behind = victory_points(refused) < points_needed(refused)
    return ACCEPT_PEACE if is_behind and projected_margin(refused) < -weights.HOPELESS_SHORTFALL else REFUSE_PEACE


def _gain_from_flip(position: Position, leader: object, outlook: Outlook) -> float:
    assert isinstance(leader, Leader)
    flipped = position.copy()
    flipped.flipped |= leader.bit
    return outlook.value(flipped) - outlook.value(position)


def change_leader(state: State, outlook: Outlook) -> Action:
    gains = {action: _gain_from_flip(state.position, action.target, outlook) for action in with_verb(state, "flip")}
    chosen = best_action(gains, gains.__getitem__)
    return chosen if gains[chosen] > 0 or DONE not in state.actions else DONE


def pick_arrival(state: State, outlook: Outlook) -> Action:
    """Units are listed first, so leaders who come alone can be placed with them."""
    return state.actions[0]


def refit(state: State, outlook: Outlook) -> Action:
    """The purchase that gains most for its price. One more point is never worth the Advantage."""
    position = state.position
    if position.turn == position.scenario.last_turn:
        return _last_refit(state, outlook)
    now = outlook.value(position)
    yields = {action: _gain_from_flip(position, action.target, outlook) for action in with_verb(state, "flip")}
    restorable = with_verb(state, "restore")
    infantry = [
        each for each in restorable if isinstance(each.target, Unit) and each.target.bit & position.board.infantry
    ]
    if infantry and state.step.has_half_point:
        return best_action(infantry, lambda action: outlook.value(state.after(action).position))
    for action in restorable:
        is_one_of_two = action in infantry and len(infantry) > 1
        yields[action] = (outlook.value(state.after(action).position) - now) * (2 if is_one_of_two else 1)
    for unit in _worth_rebuilding(state):
        action = Action("rebuild", unit)
        yields[action] = (complete(state.after(action), outlook).value - now) / rebuild_cost(position, unit)
    return best_action([DONE, *yields], lambda action: yields.get(action, weights.LEAST_GAIN))


def _last_refit(state: State, outlook: Outlook) -> Action:
    """Only a rebuilt unit that changes the score, by cutting a path or covering the Partisan, is of any use now."""
    now = victory_points(state.position)
    for unit in _worth_rebuilding(state):
        plan = complete(state.after(Action("rebuild", unit)), outlook)
        if outlook.sign * (victory_points(plan.outcome.position) - now) > 0:
            return Action("rebuild", unit)
    return DONE


def _worth_rebuilding(state: State) -> list[Unit]:
    """The best few at each price, and first those whose own leader is waiting."""
    position = state.position
    dead = [action.target for action in with_verb(state, "rebuild") if isinstance(action.target, Unit)]
    dead.sort(key=lambda unit: (-worths(unit)[0], not unit.own_leaders & (position.displaced | position.on_map)))
    prices = sorted({rebuild_cost(position, unit) for unit in dead})
    return [unit for price in prices for unit in [u for u in dead if rebuild_cost(position, u) == price][:SHORTLIST]]
