"""Forecasting an assault at its exact odds, through the rules, with any counter-attack and overrun that follows."""

from rasputitsa.bots.lookahead import Plan, best, distinct_outcomes, with_verb
from rasputitsa.bots.slaughterhouse.fights import COUNTER_ATTACK, STAND, air_on_offer
from rasputitsa.bots.slaughterhouse.staffwork.appraisal import Appraisal
from rasputitsa.bots.slaughterhouse.strength import success_chance
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.core.steps import CHANCE
from rasputitsa.games.slaughterhouse.battle import Battle, assault_total
from rasputitsa.games.slaughterhouse.combat import AIR_FOR_ALL
from rasputitsa.games.slaughterhouse.menus import DONE
from rasputitsa.games.slaughterhouse.pieces import Area
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.retreats import able_to_retreat

NEGLIGIBLE = 0.03  # the chance of a line of play that is not followed
WORTH_EXPLOITING = 0.3  # and of one whose overrun is played out
OVERRUN = 0.25  # Victory Points, for one that is not
ODDS_FOR_A_SEQUEL = 0.2  # the chance of a Success that is worth giving up to have air for another assault
MOST_SEQUELS = 2
LEAST_COUNTER_ATTACK = 6  # the total at which a defender is expected to prefer one to retreating
LEAST_FREE_COUNTER_ATTACK = 3


def forecast(state: State, appraisal: Appraisal, chance: float = 1.0) -> Plan:
    """The mean value of a combat under way, which has that chance of arising. It uses up `state`."""
    while state.to_act is not None and state.step.kind != "operations":
        step = state.step
        if step.kind == "overrun" and chance >= WORTH_EXPLOITING:
            return exploit(state, appraisal, chance)
        if step.kind == "overrun":
            state.apply(DONE)
            return Plan((), appraisal.value(state.position) + OVERRUN * appraisal.sign, state)
        if step.kind == "fanatical-defense":
            answers = (forecast(state.after(action), appraisal, chance) for action in state.actions)
            return min(answers, key=lambda plan: plan.value)
        if state.to_act != CHANCE:
            state.apply(_likely_choice(state))
            continue
        likeliest, *others = distinct_outcomes(state)
        rolls = [likeliest, *((roll, odds) for roll, odds in others if odds * chance > NEGLIGIBLE)]
        branches = [(forecast(state.after(roll), appraisal, chance * odds), odds) for roll, odds in rolls]
        mean = sum(plan.value * odds for plan, odds in branches) / sum(odds for _, odds in branches)
        return Plan((), mean, branches[0][0].outcome)
    if state.to_act is not None:
        for area in state.position.board.areas_in[state.position.contested & ~state.position.assaulted]:
            if state.position.stacks[area.index] & state.position.overran & state.position.active:
                return _second_assault(state, appraisal, area, chance)
    return Plan((), appraisal.value(state.position), state)


def _second_assault(state: State, appraisal: Appraisal, area: Area, chance: float) -> Plan:
    assault = Action("assault", area)
    if assault in state.actions:
        return forecast(state.after(assault), appraisal, chance)
    return Plan((), appraisal.value(state.position), state)


def exploit(state: State, appraisal: Appraisal, chance: float = 1.0) -> Plan:
    """The best move for the next Panzer of an overrun. Any others are taken to stay."""
    plans = [forecast(state.after(DONE), appraisal, chance).preceded_by(DONE)]
    for pick in with_verb(state, "pick"):
        holding = state.after(pick)
        for move in with_verb(holding, "move"):
            moved = holding.after(move)
            if moved.to_act is not None and moved.step.kind == "overrun":
                moved.apply(DONE)
            plan = forecast(moved, appraisal, chance)
            plans.append(Plan((pick, move), plan.value, plan.outcome))
    chosen = best(plans)
    assert chosen is not None
    return chosen


def best_odds(planning: State) -> float:
    """Of a Success for the assault being planned, with all the air that it can have."""
    return success_chance(assault_total(planning.position, planning.step.battle) + air_on_offer(planning)[0])


def launch(planning: State) -> Action:
    """The air is shared if this assault loses less by that than others stand to gain."""
    position, battle = planning.position, planning.step.battle
    if AIR_FOR_ALL in planning.actions:
        total, (most, shared) = assault_total(position, battle), air_on_offer(planning)
        given_up = success_chance(total + most) - success_chance(total + shared)
        if given_up < ODDS_FOR_A_SEQUEL * shared / most * min(MOST_SEQUELS, _other_targets(position, battle)):
            return AIR_FOR_ALL
    return (with_verb(planning, "attack") or with_verb(planning, "withhold")[-1:] or planning.actions)[0]


def _other_targets(position: Position, battle: Battle) -> int:
    """Outside Fortresses, for units that have yet to move or for an overrun."""
    board = position.board
    near = battle.area.bit if battle.point.is_panzer and not battle.area.bit & board.rough else 0
    for unit in board.units_in[position.ready & board.all_units & ~battle.units]:
        area = position.where[unit.index]
        near |= area.bit | (area.neighbours if unit.is_panzer else 0)
    closed = position.assaulted | battle.area.bit | board.all_zones | board.fortresses
    return (board.graph.within(near, 1) & position.occupied[1 - battle.side] & ~closed).bit_count()


def _likely_choice(state: State) -> Action:
    step, position = state.step, state.position
    if step.decline is not None:
        decline: Action = step.decline
        return decline
    if step.kind == "plan-attack":
        return launch(state)
    if COUNTER_ATTACK not in state.actions:
        return state.actions[-1 if step.kind == "losses" else 0]  # the last is an evasion, if any is
    total = assault_total(position, step.best_counter_attack(position))
    if STAND in state.actions:
        is_worth_it = step.kind == "dying-counter-attack" and total >= LEAST_FREE_COUNTER_ATTACK
        return COUNTER_ATTACK if is_worth_it else STAND
    defenders = position.units(step.side, step.area)
    is_worth_holding = step.area.row.vp and defenders.bit_count() > 1
    if (
        is_worth_holding
        or total >= LEAST_COUNTER_ATTACK
        or able_to_retreat(position, defenders, step.area) != defenders
    ):
        return COUNTER_ATTACK
    return with_verb(state, "retreat")[0]
