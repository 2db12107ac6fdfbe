"""Forecasting a combat through the rules themselves, and the choices that arise in one."""

from rasputitsa.bots.lookahead import Plan, best_action, distinct_outcomes, with_verb
from rasputitsa.bots.slaughterhouse import weights
from rasputitsa.bots.slaughterhouse.escorts import escort_changes
from rasputitsa.bots.slaughterhouse.outlook import Outlook
from rasputitsa.bots.slaughterhouse.strength import punch, success_chance
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.core.steps import CHANCE
from rasputitsa.games.slaughterhouse.battle import Battle, assault_total
from rasputitsa.games.slaughterhouse.combat import AIR_FOR_ALL, AIR_FOR_ONE, ATTACK
from rasputitsa.games.slaughterhouse.menus import DONE
from rasputitsa.games.slaughterhouse.pieces import Unit
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.retreats import able_to_retreat

STAND, COUNTER_ATTACK = Action("stand"), Action("counter-attack")
COMBAT_IS_OVER = ("operations", "overrun")


def forecast(state: State, outlook: Outlook) -> Plan:
    """The mean value of a combat under way, if both sides make the obvious choices. It uses up `state`."""
    while state.to_act is not None and state.step.kind not in COMBAT_IS_OVER:
        if state.step.kind == "fanatical-defense" and state.step.side != outlook.side:
            return min((forecast(state.after(each), outlook) for each in state.actions), key=lambda plan: plan.value)
        if state.to_act != CHANCE:
            state.apply(_obvious_choice(state))
            continue
        outcomes = distinct_outcomes(state)
        battle = state.step.battle
        if state.step.is_preliminary or (battle.is_counter_attack and battle.side != outlook.side):
            state.apply(outcomes[0][0])  # a side issue, for which the likeliest result will do
            continue
        branches = [(forecast(state.after(roll), outlook), odds) for roll, odds in outcomes]
        return Plan((), sum(plan.value * odds for plan, odds in branches), branches[0][0].outcome)
    value = outlook.value(state.position)
    if state.to_act is not None and state.step.kind == "overrun":
        value += weights.OVERRUN * outlook.sign
        state.apply(DONE)
    return Plan((), value, state)


def _obvious_choice(state: State) -> Action:
    step, position = state.step, state.position
    if step.decline is not None:
        decline: Action = step.decline
        return decline
    if step.kind == "plan-attack":
        return _launch(state)
    if STAND in state.actions:
        return STAND
    if step.kind == "respond":
        defenders = position.units(step.side, step.area)
        is_worth_holding = step.area.row.vp and defenders.bit_count() > 1
        if is_worth_holding or able_to_retreat(position, defenders, step.area) != defenders:
            return COUNTER_ATTACK
        return with_verb(state, "retreat")[0]
    return state.actions[-1] if step.kind == "losses" else state.actions[0]  # the last is an evasion, if any is


def _launch(state: State) -> Action:
    """Roll with the air support that suits the impulse, once any surplus unit has been held back."""
    position, battle = state.position, state.step.battle
    if not with_verb(state, "attack"):
        spare = [action.target for action in with_verb(state, "withhold") if isinstance(action.target, Unit)]
        weakest = min(spare or [battle.point], key=lambda unit: punch(position, unit))
        return Action("withhold", weakest) if spare else state.actions[0]
    if AIR_FOR_ALL in state.actions:
        total, (most, shared) = assault_total(position, battle), air_on_offer(state)
        given_up = success_chance(total + most) - success_chance(total + shared)
        gained = weights.AIR_FOR_ANOTHER_ASSAULT * shared / most * _other_assaults(position, battle)
        if given_up < gained and success_chance(total + shared) >= weights.POOREST_ODDS:
            return AIR_FOR_ALL
    return AIR_FOR_ONE if AIR_FOR_ONE in state.actions else ATTACK


def air_on_offer(state: State) -> tuple[int, int]:
    """For the assault being planned: the most that it can have, and what it gets if the air is shared."""
    position = state.position
    chart = position.weather_chart
    shared = chart.air_for_all if position.air_on_all or AIR_FOR_ALL in state.actions else 0
    return chart.air_for_one if AIR_FOR_ONE in state.actions else shared, shared


def has_fair_odds(state: State) -> bool:
    """For the attack being planned, with all the air that it can have."""
    total = assault_total(state.position, state.step.battle) + air_on_offer(state)[0]
    return success_chance(total) >= weights.POOREST_ODDS


def _other_assaults(position: Position, battle: Battle) -> int:
    """How many more this impulse may bring."""
    board = position.board
    waiting = board.units_in[position.ready & board.units_of[battle.side] & ~battle.units]
    near = battle.area.neighbours if battle.point.is_panzer and not battle.area.bit & board.rough else 0
    most = len(waiting) + bool(near)
    for unit in waiting:
        area = position.where[unit.index]
        near |= area.bit | area.neighbours
    targets = near & position.occupied[1 - battle.side] & ~position.assaulted & ~battle.area.bit & ~board.all_zones
    return min(most, targets.bit_count())


def _best_forecast(state: State, outlook: Outlook, actions: list[Action]) -> Action:
    return best_action(actions, lambda action: forecast(state.after(action), outlook).value)


def plan_attack(state: State, outlook: Outlook) -> Action:
    """The strongest Point Unit is not always the best: it takes the loss, and only a Panzer inflicts two."""
    points = [point for point in with_verb(state, "point") if has_fair_odds(state.after(point))]
    return _best_forecast(state, outlook, [_launch(state), *points])


def weigh_advantage(state: State, outlook: Outlook) -> Action:
    """Before or after a roll. A better leader is never worth the Advantage, so that use is not tried."""
    uses = with_verb(state, "hedgehog", "maximum-attack", "fanatical-defense")
    return _best_forecast(state, outlook, [state.step.decline, *uses])


def least_harm(state: State, outlook: Outlook) -> Action:
    """Which unit takes a loss, or is the next to retreat."""
    return _best_forecast(state, outlook, list(state.actions))


def retreat(state: State, outlook: Outlook) -> Action:
    moves = with_verb(state, "move")
    if not moves:
        return state.actions[0]
    if changes := escort_changes(state, is_attacking=False):
        return changes[0]
    return best_action(moves, lambda move: _value_of_retreat(state.after(move), outlook))


def _value_of_retreat(state: State, outlook: Outlook) -> float:
    while state.to_act is not None and state.step.kind == "retreat":
        state.apply(state.actions[0])
    return outlook.value(state.position)


def respond(state: State, outlook: Outlook) -> Action:
    """Stand, counter-attack, or pull one unit out and then think again."""
    choices = with_verb(state, "stand", "counter-attack", "retreat")
    return best_action(choices, lambda action: _value_of_response(state, action, outlook) - _reluctance(action))


def _reluctance(action: Action) -> float:
    return 0.0 if action == STAND else weights.LEAST_GAIN


def _value_of_response(state: State, action: Action, outlook: Outlook) -> float:
    state = state.after(action)
    if action.verb != "retreat":
        return forecast(state, outlook).value
    while state.to_act is not None and state.step.kind == "retreat":
        state.apply(retreat(state, outlook))
    if state.to_act is None or state.step.kind != "respond":
        return forecast(state, outlook).value
    follow_ups = with_verb(state, "stand", "counter-attack")[:1] + with_verb(state, "retreat")[:1]
    return max(_value_of_response(state, each, outlook) for each in follow_ups)
