"""The Political Phase (6.2): peace terms, changes of leader, and Hitler taking command."""

from collections.abc import Sequence

from rasputitsa.core.actions import Action, Rule
from rasputitsa.core.dice import ONE_DIE, Outcomes
from rasputitsa.core.events import Modifier, Report
from rasputitsa.core.steps import Automatic, Chance, Next
from rasputitsa.games.slaughterhouse.advantage import ChangeLeader, ExtraLeaderChange
from rasputitsa.games.slaughterhouse.decisions import RollDice, SideDecision
from rasputitsa.games.slaughterhouse.leaders import flip, flippable
from rasputitsa.games.slaughterhouse.menus import DONE
from rasputitsa.games.slaughterhouse.pieces import AXIS, SIDE, SOVIET
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.reinforcements import PickArrival, ReleaseShockArmies
from rasputitsa.games.slaughterhouse.victory import finish

FIGHT_ON, OFFER_PEACE = Action("fight-on"), Action("offer-peace")
ANSWERS = (Action("refuse-peace"), Action("accept-peace"))

PEACE_OFFERED = Report("peace", "{0} offers peace terms", "6.2.1")
PEACE_REFUSED = Report("peace", "{0} refuses peace, which is worth 1 Victory Point", "6.2.1")
HITLER_CHECKED = Report("hitler", "{0} rolls {roll}, making {1} with modifiers: {2}", "6.2.4")

TAKES_COMMAND = "Hitler takes command"


def political_steps() -> Next:
    """6.2.1 to 6.2.3a. The Axis has no reinforcements, but its removed leaders return here (10.5.2)."""
    return (
        OfferPeace(SOVIET),
        FreeLeaderChange(AXIS),
        FreeLeaderChange(SOVIET),
        PickArrival(AXIS),
        PickArrival(SOVIET),
        ReleaseShockArmies(),
    )


def closing_political_steps() -> Next:
    return (CheckOnHitler(), ExtraLeaderChange(AXIS), ExtraLeaderChange(SOVIET))


class OfferPeace(SideDecision, frozen=True):
    kind = "offer-peace"
    case = "6.2.1"

    def actions(self, position: Position) -> Sequence[Action]:
        return (FIGHT_ON,) if position.peace_refused else (FIGHT_ON, OFFER_PEACE)

    def prompt(self, position: Position) -> str:
        return "Fight on, or make your one offer of peace."

    def on_fight_on(self, position: Position) -> Next:
        return ()

    def on_offer_peace(self, position: Position) -> Next:
        position.report(PEACE_OFFERED, SIDE[SOVIET])
        return (AnswerPeace(AXIS),)


class AnswerPeace(SideDecision, frozen=True):
    kind = "answer-peace"
    case = "6.2.1"

    def actions(self, position: Position) -> Sequence[Action]:
        return ANSWERS

    def prompt(self, position: Position) -> str:
        return "The Soviets offer peace: accept a draw, or refuse and gain a Victory Point."

    def on_accept_peace(self, position: Position) -> Next:
        finish(position, None, "draw", "The Axis accepts the Soviet peace terms (6.2.1).")
        return ()

    def on_refuse_peace(self, position: Position) -> Next:
        position.peace_refused = True
        position.report(PEACE_REFUSED, SIDE[AXIS])
        return ()


class FreeLeaderChange(ChangeLeader, frozen=True):
    kind = "free-leader-change"
    case = "6.2.2"
    is_draft = False

    def actions(self, position: Position) -> Sequence[Action]:
        return (*position.board.menus.flip[flippable(position, self.side)], DONE)

    def prompt(self, position: Position) -> str:
        return "You may turn over one leader who shows a star."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action.verb == "offer-peace" and position.peace_refused:
            return Rule("6.2.1", "Peace can be offered only once in a game")
        return super().why_not(position, action)

    def on_done(self, position: Position) -> Next:
        return ()


class CheckOnHitler(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        if position.hitler_in_command or position.turn < position.board.charts.hitler_check_turn:
            return ()
        return (RollDice(position.seats[AXIS], HitlerCheck()),)


class HitlerCheck(Chance[Position], frozen=True):
    kind = "hitler-check"
    case = "6.2.4"

    def outcomes(self, position: Position) -> Outcomes:
        return ONE_DIE

    def prompt(self, position: Position) -> str:
        return f"Hitler takes command on a total of {position.board.charts.hitler_check_total} or more"

    def modifiers(self, position: Position) -> Sequence[Modifier]:
        return [
            Modifier(f"{area} is Soviet", value, self.case)
            for area, value in position.board.hitler_check.items()
            if area.bit & position.control[SOVIET]
        ]

    def _total(self, position: Position, roll: int) -> int:
        return roll + sum(modifier.value for modifier in self.modifiers(position))

    def _result(self, position: Position, roll: int) -> str:
        takes_command = self._total(position, roll) >= position.board.charts.hitler_check_total
        return TAKES_COMMAND if takes_command else "The generals keep command"

    def readings(self, position: Position, outcome: Action) -> dict[str, str]:
        assert isinstance(outcome.target, int)
        return {"Command": self._result(position, outcome.target)}

    def on_roll(self, position: Position, roll: int) -> Next:
        board, result = position.board, self._result(position, roll)
        total = self._total(position, roll)
        position.report_roll(HITLER_CHECKED, roll, self.modifiers(position), SIDE[AXIS], total, result)
        if result == TAKES_COMMAND:
            position.hitler_in_command = True
            in_play = board.leaders_of[AXIS] & ~position.stacks[board.out.index]
            for leader in board.leaders_in[in_play & board.starred & ~position.flipped]:
                flip(position, leader, self.case)
        return ()
