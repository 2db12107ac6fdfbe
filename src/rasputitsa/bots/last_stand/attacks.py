"""The Combat Phase: which attacks to make and with whom, Offensive Support, and air."""

from msgspec import Struct
from msgspec.structs import replace

from rasputitsa.boards.sets import union
from rasputitsa.bots.hexes import offered_hexes
from rasputitsa.bots.last_stand import weights
from rasputitsa.bots.last_stand.assaults import supported_shift
from rasputitsa.bots.last_stand.depots import dependants
from rasputitsa.bots.last_stand.odds import column_worths, stakes_at
from rasputitsa.bots.last_stand.outlook import Outlook
from rasputitsa.bots.last_stand.strengths import attack_on, is_last_turn
from rasputitsa.bots.lookahead import with_verb
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.last_stand.battle import Battle, column, defenders, supported_by
from rasputitsa.games.last_stand.combat import ATTACK, able_to_attack, support_limit
from rasputitsa.games.last_stand.lines import Network
from rasputitsa.games.last_stand.pieces import GERMAN, Hex, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.resolution import AIR, NO_AIR, die_for
from rasputitsa.hexwar.menus import DONE, END_PHASE


class Attack(Struct, frozen=True):
    target: Hex
    attackers: int
    worth: float
    is_supported: bool = False


def _supported(position: Position, depots: int) -> int:
    network, limit = Network(position, GERMAN), support_limit(position)
    fresh = (depot for depot in position.board.units_in[depots] if position.support_given.get(depot, 0) < limit)
    return union(supported_by(position, depot, network) for depot in fresh)


def plan_attack(outlook: Outlook, target: Hex, able: int, supported: int) -> Attack:
    """Units with nothing else to attack join first, and the others only while they pay their way."""
    position, sides = outlook.position, outlook.terrain.passable
    elsewhere = sides.across(position.manned[1 - outlook.side] & ~target.bit & ~position.hexes_of(position.fought))
    beside = outlook.board.units_in[position.units_at(outlook.side, sides.across(target.bit)) & able]
    strengths = {unit: attack_on(position, unit.bit, target) for unit in beside}
    ranked = sorted(beside, key=lambda unit: (bool(position.where[unit.index].bit & elsewhere), -strengths[unit]))
    if ranked and not defenders(position, Battle("attack", 0, 0, target.bit)):
        return Attack(target, ranked[0].bit, weights.NON_COMBAT_UNIT)
    best, attackers, strength, price = Attack(target, 0, 0.0), 0, 0.0, 0.0
    for unit in ranked:
        attackers, strength = attackers | unit.bit, strength + strengths[unit]
        price += weights.RESERVE_PRICE * strengths[unit] * bool(position.where[unit.index].bit & elsewhere)
        worth = outlook.worth(target, strength) - price
        if 2 * (attackers & supported).bit_count() >= attackers.bit_count():
            with_support = outlook.worth(target, strength, supported_shift(outlook)) - price
            if with_support > max(worth + weights.LEAST_ATTACK, best.worth):
                best = Attack(target, attackers, with_support, True)
        if worth >= best.worth:
            best = Attack(target, attackers, worth)
    return best


def pick_target(state: State, outlook: Outlook) -> Action:
    position = outlook.position
    supported = _supported(position, position.offensive)
    targets = outlook.terrain.hexes_in[offered_hexes(state)]
    plans = (plan_attack(outlook, target, position.ready, supported) for target in targets)
    best = max(plans, key=lambda attack: attack.worth, default=None)
    return Action("target", best.target) if best and best.worth >= weights.LEAST_ATTACK else END_PHASE


def declare(state: State, outlook: Outlook) -> Action:
    position, battle = outlook.position, state.step.battle
    target = outlook.terrain.hexes_in[battle.targets][0]
    plan = plan_attack(outlook, target, position.ready, _supported(position, position.offensive))
    for action in with_verb(state, "add"):
        if isinstance(action.target, Unit) and action.target.bit & plan.attackers:
            return action
    if plan.is_supported and (offers := with_verb(state, "support")):
        return offers[0]
    return ATTACK if battle.attackers else state.actions[0]


def _support_gain(outlook: Outlook, depot: Unit) -> float:
    """Over the best attacks that it could support, beyond what those already committed give them."""
    position, terrain = outlook.position, outlook.terrain
    able, before = able_to_attack(position), _supported(position, position.offensive)
    reached, gains = _supported(position, depot.bit) & able, []
    for target in terrain.hexes_in[terrain.passable.across(position.hexes_of(reached)) & position.manned[1 - GERMAN]]:
        plans = (plan_attack(outlook, target, able, supported) for supported in (before | reached, before))
        gains.append(next(plans).worth - next(plans).worth)
    return sum(sorted(gains, reverse=True)[: support_limit(position)])


def commit_support(state: State, outlook: Outlook) -> Action:
    """A supply unit is used up only if its formation can do without it."""
    position, best, most = outlook.position, DONE, 0.0
    for action in with_verb(state, "commit"):
        depot = action.target
        assert isinstance(depot, Unit)
        price = 0.0
        if not is_last_turn(position):
            others = outlook.depots(depot.formation) & ~depot.bit
            starved = outlook.supply_zone(depot.formation) & ~outlook.zone_from(depot.formation, others)
            price = weights.SUPPORT_PRICE / (1 + others.bit_count()) if others else weights.LAST_SUPPLY_PRICE
            price *= 1 if outlook.survey.posture.is_advancing else weights.WINTER_SCARCITY
            price += weights.HEX_STARVED * (starved & dependants(outlook, depot.formation)).bit_count()
        if (gain := _support_gain(outlook, depot) - price) > most:
            best, most = action, gain
    return best


def commit_air(state: State, outlook: Outlook) -> Action:
    """Points lapse, so they grow cheaper as the chances to use them run out."""
    position, side, battle = outlook.position, outlook.side, state.step.battle
    is_attacker, target = side == position.phasing, outlook.terrain.hexes_in[battle.targets][0]
    stakes = outlook.stakes(target) if is_attacker else stakes_at(position, side, target)
    worths = column_worths(outlook.board.crt, stakes, die_for(battle).total)
    flown = replace(battle, attacker_air=True) if is_attacker else replace(battle, defender_air=True)
    gain = abs(worths[column(position, flown)] - worths[column(position, battle)])
    battles_left = position.ready.bit_count() / weights.ATTACKERS_A_BATTLE
    is_last_chance = not is_attacker and battle.kind == "attack" and battles_left < position.air[side]
    return AIR if gain > (0 if is_last_chance else weights.AIR_PRICE[side]) else NO_AIR
