"""An assault from its plan to its roll (10.1 to 10.4, 9.5, 20.1.2). What follows the roll is in `results`."""

from collections.abc import Sequence

from msgspec.structs import replace

from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.dice import ONE_DIE, TWO_DICE, Outcomes
from rasputitsa.core.events import Modifier, Report
from rasputitsa.core.steps import Chance, Decision, Next
from rasputitsa.games.slaughterhouse import results  # which leads back here, for a counter-attack
from rasputitsa.games.slaughterhouse.advance import spend_movement
from rasputitsa.games.slaughterhouse.advantage import BeforeEnemyRoll
from rasputitsa.games.slaughterhouse.battle import Battle, assault_total, modifiers, point_factor, result_of
from rasputitsa.games.slaughterhouse.leaders import commanders
from rasputitsa.games.slaughterhouse.logistics import logistics_reading
from rasputitsa.games.slaughterhouse.pieces import AXIS, SIDE, SOVIET, Area, Counter, Leader, Unit
from rasputitsa.games.slaughterhouse.position import Position

ATTACK, AIR_FOR_ONE, AIR_FOR_ALL = Action("attack"), Action("attack", "air-one"), Action("attack", "air-all")

DECLARED = Report("declare", "{0} assaults {1}, led by {2}", "10.0")
COUNTER_DECLARED = Report("declare", "{0} counter-attacks in {1} with {2}", "10.6")
ASSAULTED = Report("battle", "{0} rolls {roll} against a total of {2} in {1}: {3}", "10.4.4")
MEDDLED = Report("hitler", "Hitler's die is {roll}: {1}", "20.1.2")

ALL_MUST_FIGHT = Rule("10.1", "Every unit that entered takes part in a Mandatory Assault")
PANZER_POINT = Rule("9.4.5", "Panzers cannot be the Point Unit against a Fortress")
WRONG_COMMAND = Rule("10.4.2", "The leader must be in the Area, activated, and able to command the Point Unit")
ALREADY_SETTLED = Rule("10.4.2", "That part of the attack is already settled; undo to change it")
NO_AIR = Rule("9.5", "Air support is for Axis assaults, not in Snow, and either one assault or all in an impulse")


def point_candidates(position: Position, area: Area, units: int) -> int:
    """For an assault (9.4.5)."""
    return units & ~position.board.panzers if area.bit & position.board.fortresses else units


def _available_leaders(position: Position, unit: Unit, area: Area, is_counter_attack: bool) -> int:
    leaders = position.leaders(unit.side, area)
    return commanders(position, unit, area, leaders if is_counter_attack else leaders & position.active)


def _best_leader(position: Position, unit: Unit, area: Area, is_counter_attack: bool) -> Leader | None:
    best = None
    for leader in position.board.leaders_in[_available_leaders(position, unit, area, is_counter_attack)]:
        if best is None or position.face(leader).rating > position.face(best).rating:
            best = leader
    return best


def propose(position: Position, area: Area, side: int, candidates: int, is_counter_attack: bool) -> Battle:
    """The strongest attack by one of the candidates. It is only a proposal: the player may change every part."""
    options = []
    for unit in position.board.units_in[candidates]:
        leader = _best_leader(position, unit, area, is_counter_attack)
        rating = 0 if leader is None else position.face(leader).rating
        options.append((point_factor(position, unit, is_counter_attack) + rating, -unit.index, unit, leader))
    _, _, point, leader = max(options)
    return Battle(
        area,
        side,
        point.bit if is_counter_attack else position.units(side, area) & position.active,
        point,
        leader,
        has_partisan=side == SOVIET and bool(position.marked[SOVIET] & area.bit),
        is_mandatory=not is_counter_attack and bool(position.must_assault & area.bit),
        is_counter_attack=is_counter_attack,
    )


class PlanAttack(Decision[Position], frozen=True):
    """The player adjusts the proposed attack, each part at most once, and makes it."""

    kind = "plan-attack"
    case = "10.4.2"
    is_draft = True
    always_ask = True

    battle: Battle
    other_points: int
    overruled: int = 0

    def seat(self, position: Position) -> str:
        return position.seats[self.battle.side]

    def subjects(self, position: Position) -> Sequence[Named]:
        battle = self.battle
        party = battle.units | (0 if battle.leader is None else battle.leader.bit)
        return (*position.board.counters_in[party], battle.area)

    def prompt(self, position: Position) -> str:
        battle = self.battle
        if battle.units.bit_count() > position.board.charts.stacking_limit:
            return f"Too many units to assault {battle.area} together: choose one to hold back."
        return (
            f"Check the {'counter-attack in' if battle.is_counter_attack else 'assault on'} {battle.area}, then roll."
        )

    def actions(self, position: Position) -> Sequence[Action]:
        battle, board = self.battle, position.board
        current = 0 if battle.leader is None else battle.leader.bit
        leaders = _available_leaders(position, battle.point, battle.area, battle.is_counter_attack)
        optional = current | (0 if battle.is_mandatory else battle.units & ~battle.point.bit)
        if battle.has_partisan:
            optional |= board.partisan.bit
        return (
            self._attacks(position)
            + board.menus.point[self.other_points]
            + board.menus.lead[leaders & ~current & ~self.overruled]
            + board.menus.withhold[optional]
        )

    def _attacks(self, position: Position) -> tuple[Action, ...]:
        """9.5, 18.2.1"""
        battle = self.battle
        if battle.units.bit_count() > position.board.charts.stacking_limit:
            return ()
        if battle.side != AXIS or battle.is_counter_attack or position.air_on_all:
            return (ATTACK,)
        if not position.air_given_to:
            return (AIR_FOR_ONE, AIR_FOR_ALL, ATTACK) if position.weather_chart.air_for_one else (ATTACK,)
        if position.is_surprise_attack and battle.point.row.army_group not in position.air_given_to:
            return (AIR_FOR_ONE, ATTACK)
        return (ATTACK,)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        battle, target = self.battle, action.target
        if action.verb == "attack" and target is not None:
            return NO_AIR
        if action.verb == "lead":
            able = _available_leaders(position, battle.point, battle.area, battle.is_counter_attack)
            return ALREADY_SETTLED if isinstance(target, Leader) and target.bit & able else WRONG_COMMAND
        if isinstance(target, Unit) and target.bit & battle.units:
            if action.verb == "point" and not point_candidates(position, battle.area, target.bit):
                return PANZER_POINT
            if action.verb == "point":
                return ALREADY_SETTLED
            if action.verb == "withhold":
                return ALL_MUST_FIGHT if battle.is_mandatory else Rule("10.2", "The Point Unit has to take part")
        return None

    def on_point(self, position: Position, unit: Unit) -> Next:
        battle = self.battle
        leader = _best_leader(position, unit, battle.area, battle.is_counter_attack)
        units = unit.bit if battle.is_counter_attack else battle.units
        return (PlanAttack(replace(battle, point=unit, leader=leader, units=units), 0),)

    def on_lead(self, position: Position, leader: Leader) -> Next:
        return (PlanAttack(replace(self.battle, leader=leader), self.other_points, self.overruled | leader.bit),)

    def on_withhold(self, position: Position, piece: Counter) -> Next:
        battle = self.battle
        if piece is battle.leader:
            battle = replace(battle, leader=None)
        elif piece is position.board.partisan:
            battle = replace(battle, has_partisan=False)
        else:
            battle = replace(battle, units=battle.units & ~piece.bit)
        return (PlanAttack(battle, self.other_points & ~piece.bit, self.overruled | piece.bit),)

    def on_attack(self, position: Position, air: str = "") -> Next:
        battle = self.battle
        if battle.is_counter_attack:
            position.report(COUNTER_DECLARED, SIDE[battle.side], battle.area, battle.point)
            return (_first_roll(position, battle),)
        position.report(DECLARED, SIDE[battle.side], battle.area, battle.point)
        position.assaulted |= battle.area.bit
        position.must_assault &= ~battle.area.bit
        position.fallen = 0
        _charge_for_fighting_in_place(position, battle)
        if air == AIR_FOR_ONE.target:
            position.air_given_to += battle.point.row.army_group or "-"
            battle = replace(battle, air=position.weather_chart.air_for_one)
        elif air == AIR_FOR_ALL.target or position.air_on_all:
            position.air_on_all = True
            battle = replace(battle, air=position.weather_chart.air_for_all)
        roll, defender = _first_roll(position, battle), 1 - battle.side
        return (BeforeEnemyRoll(defender, battle.area), roll) if position.advantage == defender else (roll,)


def _charge_for_fighting_in_place(position: Position, battle: Battle) -> None:
    """All that began in the Area pay: one Movement Factor, or all if any defender is at full strength (9.2, 10.3)."""
    began_here = position.ready & position.stacks[battle.area.index]
    spend_movement(position, began_here)
    if position.units(1 - battle.side, battle.area) & ~position.flipped:
        while began_here := began_here & position.ready:
            spend_movement(position, began_here)


def _first_roll(position: Position, battle: Battle) -> "HitlersDie | CombatRoll":
    """Hitler's die is skipped when there is no German leader's rating for it to halve."""
    if position.variant.stalin_and_hitler and battle.leader is not None and battle.point.row.nation == "german":
        is_meddling = position.has_paused or position.turn >= position.board.charts.hitler_meddles_turn
        return HitlersDie(battle) if is_meddling else CombatRoll(battle)
    return CombatRoll(battle)


class HitlersDie(Chance[Position], frozen=True):
    kind = "hitler-die"
    case = "20.1.2"
    is_preliminary = True

    battle: Battle

    def outcomes(self, position: Position) -> Outcomes:
        return ONE_DIE

    def prompt(self, position: Position) -> str:
        return "Hitler's interference"

    def readings(self, position: Position, outcome: Action) -> dict[str, str]:
        return {"Hitler": _meddling(outcome.target).capitalize()}

    def on_roll(self, position: Position, roll: int) -> Next:
        position.report_roll(MEDDLED, roll, (), SIDE[AXIS], _meddling(roll))
        return (CombatRoll(replace(self.battle, is_meddled_with=roll == 1)),)


def _meddling(roll: object) -> str:
    return "he halves the leader's rating" if roll == 1 else "he stays out of it"


class CombatRoll(Chance[Position], frozen=True):
    """10.4.1. The first that the Axis makes in its own impulse is also its Logistics roll (6.3.1)."""

    kind = "combat-roll"
    case = "10.4.4"

    battle: Battle

    def _is_logistics_roll(self, position: Position) -> bool:
        return self.battle.side == position.phasing == AXIS and not position.logistics_roll

    def outcomes(self, position: Position) -> Outcomes:
        return TWO_DICE

    def prompt(self, position: Position) -> str:
        battle = self.battle
        name = "Counter-attack in" if battle.is_counter_attack else "Assault on"
        return f"{name} {battle.area}: two dice under {assault_total(position, battle)}"

    def modifiers(self, position: Position) -> Sequence[Modifier]:
        return modifiers(position, self.battle)

    def meanings(self, position: Position) -> dict[str, str]:
        return results.consequences(position, self.battle)

    def readings(self, position: Position, outcome: Action) -> dict[str, str]:
        assert isinstance(outcome.target, int)
        name = "Counter-attack" if self.battle.is_counter_attack else "Assault"
        readings = {name: result_of(outcome.target, assault_total(position, self.battle))}
        if self._is_logistics_roll(position):
            readings["Logistics"] = logistics_reading(position, outcome.target)
        return readings

    def on_roll(self, position: Position, roll: int) -> Next:
        battle = self.battle
        if self._is_logistics_roll(position):
            position.logistics_roll = roll
        total = assault_total(position, battle)
        result = result_of(roll, total)
        if position.log is not None:
            terms = modifiers(position, battle)
            position.report_roll(ASSAULTED, roll, terms, SIDE[battle.side], battle.area, total, result)
        return results.after_roll(position, battle, result)
