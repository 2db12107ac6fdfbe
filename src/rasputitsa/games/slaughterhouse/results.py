"""What follows a combat roll: the Advantage, losses, the defender's answer, and the aftermath (10.4.4 to 10.7.3)."""

from collections.abc import Sequence

from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.games.slaughterhouse import combat
from rasputitsa.games.slaughterhouse.advance import Overrun, overrun_movers
from rasputitsa.games.slaughterhouse.advantage import (
    Interruption,
    MayUseAdvantage,
    change_leader_offer,
    spend_advantage,
)
from rasputitsa.games.slaughterhouse.battle import FAILURE, STALEMATE, SUCCESS, Battle, losses_inflicted
from rasputitsa.games.slaughterhouse.control import WithdrawLeader, remove_leaders, settle
from rasputitsa.games.slaughterhouse.losses import TakeLoss, lose_step
from rasputitsa.games.slaughterhouse.menus import DECLINE
from rasputitsa.games.slaughterhouse.pieces import AXIS, SIDE, SIDES, Area, Unit
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.retreats import ForcedRetreat, able_to_retreat, begin_retreat

COUNTER_ATTACK, STAND = (Action("counter-attack"),), (Action("stand"),)
MAXIMUM_ATTACK = (Action("maximum-attack"), DECLINE)
FANATICAL_DEFENSE = (Action("fanatical-defense"), DECLINE)

OVERRAN = Report("overrun", "{0} overruns {1}", "10.4.4")


def after_roll(position: Position, battle: Battle, result: str) -> Next:
    if not battle.is_counter_attack:
        if result == FAILURE and position.advantage == battle.side:
            return (MaximumAttack(battle.side, battle),)
        if result == SUCCESS and position.advantage == 1 - battle.side:
            return (FanaticalDefense(1 - battle.side, battle),)
    return _inflict_losses(position, battle, result)


def _inflict_losses(position: Position, battle: Battle, result: str) -> Next:
    # A unit that counter-attacks as it is overrun is already off the map.
    if result != SUCCESS and battle.point.bit & position.on_map:
        lose_step(position, battle.point)
    losses = losses_inflicted(position, battle, result)
    follow_up = FollowUp(battle, result)
    return (TakeLoss(1 - battle.side, battle.area, losses, True), follow_up) if losses else (follow_up,)


class ChangeResult(Interruption, frozen=True):
    """11.1"""

    battle: Battle

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.battle.area,)


class MaximumAttack(ChangeResult, frozen=True):
    kind = "maximum-attack"

    def actions(self, position: Position) -> Sequence[Action]:
        return MAXIMUM_ATTACK

    def prompt(self, position: Position) -> str:
        return f"Your assault on {self.battle.area} has failed: the Advantage would make it a Stalemate."

    def on_maximum_attack(self, position: Position) -> Next:
        spend_advantage(position, "Maximum Attack turns the Failure into a Stalemate")
        return _inflict_losses(position, self.battle, STALEMATE)

    def on_decline(self, position: Position) -> Next:
        return _inflict_losses(position, self.battle, FAILURE)


class FanaticalDefense(ChangeResult, frozen=True):
    kind = "fanatical-defense"

    def actions(self, position: Position) -> Sequence[Action]:
        return FANATICAL_DEFENSE

    def prompt(self, position: Position) -> str:
        return f"The assault on {self.battle.area} has succeeded: the Advantage would make it a Stalemate."

    def on_fanatical_defense(self, position: Position) -> Next:
        spend_advantage(position, "Fanatical Defense turns the Success into a Stalemate")
        return _inflict_losses(position, self.battle, STALEMATE)

    def on_decline(self, position: Position) -> Next:
        return _inflict_losses(position, self.battle, SUCCESS)


def _earns_overrun(position: Position, battle: Battle) -> bool:
    """Given a Success whose losses have cleared the Area (10.4.4)."""
    return (
        position.weather == "clear"
        and not battle.area.bit & position.board.rough
        and bool(battle.units & position.board.panzers)
        and not battle.units & position.overran
    )


def _must_answer(position: Position, defender: int, area: Area) -> bool:
    """Whether defenders must counter-attack or retreat after a Success (10.6, 11.1)."""
    return not area.row.fortress and not (position.hedgehog and defender == AXIS)


def _drives_out(position: Position, area: Area) -> bool:
    """Whether a counter-attack's Success forces a retreat (10.6.1)."""
    return position.variant.counter_attack_forces_retreat and not area.row.fortress


def consequences(position: Position, battle: Battle) -> dict[str, str]:
    """What each result would do, in a player's words."""
    success = f"the defenders lose {'two steps' if losses_inflicted(position, battle, SUCCESS) > 1 else 'a step'}"
    if battle.is_counter_attack:
        success += ", and must retreat" * _drives_out(position, battle.area)
    else:
        success += ", and must counter-attack or retreat" * _must_answer(position, 1 - battle.side, battle.area)
        success += "; if none is left, the Panzers overrun" * _earns_overrun(position, battle)
    point = position.title(battle.point)
    if not battle.point.bit & position.on_map:
        return {SUCCESS: f"{success}.", STALEMATE: "the defenders lose a step.", FAILURE: "nothing happens."}
    own_loss = f"{point} is {'eliminated' if position.flipped & battle.point.bit else 'reduced'}"
    return {
        SUCCESS: f"{success}.",
        STALEMATE: f"{own_loss}, and the defenders lose a step.",
        FAILURE: f"{own_loss}{', and the attackers retreat' * battle.is_mandatory}.",
    }


class FollowUp(Automatic[Position], frozen=True):
    """Once losses are taken."""

    battle: Battle
    result: str

    def run(self, position: Position) -> Next:
        battle, result = self.battle, self.result
        area, defender = battle.area, 1 - battle.side
        defenders = position.units(defender, area)
        if battle.is_counter_attack:
            return self._after_counter_attack(position, defenders)
        if not defenders:
            if result == SUCCESS and _earns_overrun(position, battle):
                position.report(OVERRAN, SIDE[AXIS], area)
                return (DyingCounterAttack(defender, area), Aftermath(battle, True))
            return (Aftermath(battle, False),)
        following: Next = (Respond(defender, area, result), Aftermath(battle, False))
        repulsed = battle.units & position.on_map if result == FAILURE and battle.is_mandatory else 0  # 10.1
        return (ForcedRetreat(battle.side, area, repulsed), *following) if repulsed else following

    def _after_counter_attack(self, position: Position, attackers: int) -> Next:
        area, variant = self.battle.area, position.variant
        if variant.counter_attack_ends_impulse:
            position.ready = 0
            owed = 0
            for each in position.board.areas_in[position.must_assault]:
                owed |= position.stacks[each.index]
            position.active &= owed
        driven_out = self.result == SUCCESS and _drives_out(position, area)
        return (ForcedRetreat(position.phasing, area, attackers),) if driven_out and attackers else ()


class MayCounterAttack(MayUseAdvantage, frozen=True):
    case = "10.6"

    area: Area

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.area,)

    def counter_attackers(self, position: Position) -> int:
        return position.units(self.side, self.area)

    def best_counter_attack(self, position: Position) -> Battle:
        return combat.propose(position, self.area, self.side, self.counter_attackers(position), is_counter_attack=True)

    def on_counter_attack(self, position: Position) -> Next:
        battle = self.best_counter_attack(position)
        return (combat.PlanAttack(battle, self.counter_attackers(position) & ~battle.point.bit),)

    def on_stand(self, position: Position) -> Next:
        return ()


class Respond(MayCounterAttack, frozen=True):
    """Any defenders may retreat (10.7.3). One counter-attack then covers all who stay (10.6)."""

    kind = "respond"

    result: str

    def _is_compelled(self, position: Position) -> bool:
        return self.result == SUCCESS and _must_answer(position, self.side, self.area)

    def actions(self, position: Position) -> Sequence[Action]:
        defenders, menus = position.units(self.side, self.area), position.board.menus
        if not defenders:
            return STAND
        if self._is_compelled(position):
            return COUNTER_ATTACK + menus.retreat[defenders] + change_leader_offer(position, self.side)
        retreats = menus.retreat[able_to_retreat(position, defenders, self.area)]
        if self.result == FAILURE or not position.units(1 - self.side, self.area):
            return STAND + retreats
        return STAND + COUNTER_ATTACK + retreats + change_leader_offer(position, self.side)

    def prompt(self, position: Position) -> str:
        if self._is_compelled(position):
            return f"Your units in {self.area} must counter-attack or retreat."
        if self.result == FAILURE or not position.units(1 - self.side, self.area):
            return f"The assault on {self.area} is over: stand, or retreat units of your own accord."
        return f"Your units in {self.area} may stand, counter-attack or retreat."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action.verb == "stand":
            return Rule("10.6", "After a Success, defenders outside a Fortress must counter-attack or retreat")
        if action.verb == "counter-attack":
            return Rule("10.6", "A counter-attack answers a Success or Stalemate, and needs attackers to strike")
        if action.verb == "retreat" and isinstance(action.target, Unit):
            if action.target.bit & position.units(self.side, self.area):
                return Rule("10.7.2", "That unit has no Area to retreat to")
            return Rule("10.7.3", f"Only the defenders of {self.area} may retreat now")
        return super().why_not(position, action)

    def on_retreat(self, position: Position, unit: Unit) -> Next:
        return (begin_retreat(position, unit), self)


class DyingCounterAttack(MayCounterAttack, frozen=True):
    """A unit that is overrun may strike back, at reduced strength, before it is removed (10.6)."""

    kind = "dying-counter-attack"

    def actions(self, position: Position) -> Sequence[Action]:
        return COUNTER_ATTACK + STAND + change_leader_offer(position, self.side)

    def prompt(self, position: Position) -> str:
        lost = self.counter_attackers(position)
        who = ("one of " if lost.bit_count() > 1 else "") + position.titles(lost)
        return f"{self.area} is overrun: {who} may counter-attack before being removed."

    def counter_attackers(self, position: Position) -> int:
        return position.fallen & position.board.units_of[self.side]


class Aftermath(Automatic[Position], frozen=True):
    """Leaders without their units leave (10.5, 10.5.2), control changes (7.2), and an overrun goes on."""

    battle: Battle
    is_overrun: bool

    def run(self, position: Position) -> Next:
        battle, board = self.battle, position.board
        area = battle.area
        following: Next = ()
        for side in SIDES:
            if not position.occupied[side] & area.bit:
                remove_leaders(position, side, area)
            elif position.fallen:
                for leader in board.leaders_in[position.leaders(side, area)]:
                    own = position.face(leader).unit
                    if own is not None and own.bit & position.fallen:
                        following += (WithdrawLeader(side, leader),)
        following += settle(position, area)
        position.wiped_out = 0
        if position.occupied[1 - battle.side] & area.bit:
            position.ready &= ~battle.units  # 10.3
        if self.is_overrun:
            panzers = overrun_movers(position, battle.units & board.panzers & position.active)
            following += (Overrun(AXIS, area, panzers),)
        return following
