"""Holding and spending the Advantage (11.0), and the uses that belong to no other chapter."""

from collections.abc import Sequence

from rasputitsa.boards.bars import barring
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.games.slaughterhouse.decisions import SideDecision
from rasputitsa.games.slaughterhouse.leaders import flip, flip_bars, flippable
from rasputitsa.games.slaughterhouse.menus import DECLINE
from rasputitsa.games.slaughterhouse.pieces import AXIS, SIDE, Area, Leader
from rasputitsa.games.slaughterhouse.position import Position

CHANGE_LEADER = (Action("change-leader"),)
HEDGEHOG = (Action("hedgehog"),)

SPENT = Report("advantage", "{0} spends the Advantage: {1}", "11.1")
SHIFTED = Report("advantage", "{0} gains the Advantage", "11.2")

NEEDS_ADVANTAGE = Rule("11.1", "That costs the Advantage, which you do not hold")
COSTLY_VERBS = ("change-leader", "hedgehog", "extra-replacement")


def spend_advantage(position: Position, purpose: str) -> None:
    side = position.advantage
    assert side is not None
    position.advantage, position.advantage_spent_by = None, side
    position.report(SPENT, SIDE[side], purpose)


def shift_advantage(position: Position) -> None:
    """11.2"""
    if position.advantage_spent_by is not None:
        position.advantage, position.advantage_spent_by = 1 - position.advantage_spent_by, None
        position.report(SHIFTED, SIDE[position.advantage])


def change_leader_offer(position: Position, side: int) -> tuple[Action, ...]:
    return CHANGE_LEADER if position.advantage == side and flippable(position, side) else ()


def hedgehog_offer(position: Position, side: int) -> tuple[Action, ...]:
    is_open = position.hitler_in_command and position.advantage == side == AXIS and not position.hedgehog
    return HEDGEHOG if is_open else ()


class ShiftAdvantage(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        shift_advantage(position)
        return ()


class MayUseAdvantage(SideDecision, frozen=True):
    """A decision during which the holder can also change a leader or, where it is offered, form a Hedgehog."""

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action.verb in COSTLY_VERBS and position.advantage != self.side:
            return NEEDS_ADVANTAGE
        if action.verb == "hedgehog" and not (self.side == AXIS and position.hitler_in_command):
            return Rule("11.1", "Only the Axis can form a Hedgehog, and only once Hitler has taken command")
        if action.verb == "hedgehog":
            return Rule("11.1", "A Hedgehog is formed once a turn, as an Axis impulse opens or before a Soviet roll")
        if action.verb == "change-leader" and not flippable(position, self.side):
            return Rule("11.1", "None of your leaders on the map shows a star")
        return None

    def on_change_leader(self, position: Position) -> Next:
        spend_advantage(position, "Change Leader")
        return (ChangeLeader(self.side), self)

    def on_hedgehog(self, position: Position) -> Next:
        spend_advantage(position, "Hedgehog Defense")
        position.hedgehog = True
        return (self,)


class ChangeLeader(SideDecision, frozen=True):
    kind = "change-leader"
    case = "11.1"
    is_draft = True

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.menus.flip[flippable(position, self.side)]

    def prompt(self, position: Position) -> str:
        return "Choose the leader to turn over."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return barring(action.target, flip_bars(position, self.side, self.case))

    def on_flip(self, position: Position, leader: Leader) -> Next:
        flip(position, leader, self.case)
        return ()


class Interruption(MayUseAdvantage, frozen=True):
    """The holder is asked whether to spend the Advantage now."""

    case = "11.1"
    decline = DECLINE

    def on_decline(self, position: Position) -> Next:
        return ()


class ExtraLeaderChange(Interruption, frozen=True):
    kind = "political-advantage"

    def actions(self, position: Position) -> Sequence[Action]:
        return (*change_leader_offer(position, self.side), DECLINE)

    def prompt(self, position: Position) -> str:
        return "You may spend the Advantage to turn over one more leader before the Maneuvers Phase."


class BeforeEnemyRoll(Interruption, frozen=True):
    kind = "before-enemy-roll"

    area: Area

    def actions(self, position: Position) -> Sequence[Action]:
        return (*hedgehog_offer(position, self.side), *change_leader_offer(position, self.side), DECLINE)

    def prompt(self, position: Position) -> str:
        return f"The assault on {self.area} is about to be rolled: you may spend the Advantage first."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.area,)
