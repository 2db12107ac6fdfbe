"""Choosing sides by bid (20.3)."""

from collections.abc import Sequence

from rasputitsa.core.actions import Action, Rule
from rasputitsa.core.dice import ONE_DIE, Outcomes
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Chance, Decision, Next
from rasputitsa.games.slaughterhouse.decisions import RollDice
from rasputitsa.games.slaughterhouse.pieces import AXIS, SIDE_IDS
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.setup import BIDDERS

FIRST, SECOND = BIDDERS
SIDE_NAMES = ("the Axis", "the Soviets")
PREFERENCES = tuple(Action("prefer", side) for side in SIDE_IDS)

PREFERRED = Report("bidding", "The {0} player wants {1}", "20.3")
BID = Report("bidding", "The {0} player bids {1}", "20.3.1", public_text="The {0} player has made a bid")
REVEALED = Report("bidding", "The bids are {0} by the first player and {1} by the second", "20.3.1")
TIE_ROLL = Report("bidding", "The {0} player rolls {roll}", "20.3.1")
SIDES_TAKEN = Report("bidding", "The {0} player takes {1}; the {2} player takes {3}, with {4} RPs", "20.3.1")


def bidding_steps(position: Position) -> Next:
    if position.seats:
        return ()
    return (BreakTie(FIRST, TieRoll(0)),) if position.bids else (Prefer(FIRST), Prefer(SECOND))


def _award(position: Position, winner: str, price: int) -> Next:
    loser, side = (SECOND if winner == FIRST else FIRST), position.preferred[winner]
    position.seats = (winner, loser) if side == AXIS else (loser, winner)
    position.replacements[1 - side] += price
    position.report(SIDES_TAKEN, winner, SIDE_NAMES[side], loser, SIDE_NAMES[1 - side], price)
    return ()


class BidderDecision(Decision[Position], frozen=True):
    bidder: str

    def seat(self, position: Position) -> str:
        return self.bidder


class Prefer(BidderDecision, frozen=True):
    kind = "prefer-side"
    case = "20.3"

    def actions(self, position: Position) -> Sequence[Action]:
        return PREFERENCES

    def prompt(self, position: Position) -> str:
        return "Say which side you want; if you both want the same one, you bid for it."

    def on_prefer(self, position: Position, side_id: str) -> Next:
        side = [*map(str, SIDE_IDS)].index(side_id)
        position.preferred = {**position.preferred, self.bidder: side}
        position.report(PREFERRED, self.bidder, SIDE_NAMES[side])
        if self.bidder == FIRST:
            return ()
        return (Bid(FIRST), Bid(SECOND)) if position.preferred[FIRST] == side else _award(position, FIRST, 0)


class Bid(BidderDecision, frozen=True):
    kind = "bid"
    case = "20.3.1"
    is_secret = True
    always_ask = True

    def actions(self, position: Position) -> Sequence[Action]:
        return [Action("bid", points) for points in range(position.board.charts.most_replacements + 1)]

    def prompt(self, position: Position) -> str:
        side = SIDE_NAMES[position.preferred[self.bidder]]
        return f"Bid in secret for {side}: if your bid is higher, your opponent gets that many Replacement Points."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return Rule("20.3.1", f"Bid a whole number from 0 to {position.board.charts.most_replacements}")

    def on_bid(self, position: Position, points: int = 0) -> Next:
        position.bids = {**position.bids, self.bidder: points}
        if self.bidder == FIRST:
            position.report_secret(FIRST, BID, FIRST, points)
            return ()
        rival = position.bids[FIRST]
        position.report(REVEALED, rival, points)
        if rival == points:
            return bidding_steps(position)
        return _award(position, FIRST if rival > points else SECOND, max(rival, points))


class BreakTie(RollDice, frozen=True):
    kind = "break-tie"
    case = "20.3.1"
    is_checkpoint = True


class TieRoll(Chance[Position], frozen=True):
    """`to_beat` is the first player's roll, or 0 if this is it. Equal rolls are made again."""

    kind = "tie-roll"
    case = "20.3.1"

    to_beat: int

    def outcomes(self, position: Position) -> Outcomes:
        return ONE_DIE

    def prompt(self, position: Position) -> str:
        return f"The first player rolled {self.to_beat}" if self.to_beat else "The bids are equal"

    def readings(self, position: Position, outcome: Action) -> dict[str, str]:
        assert isinstance(outcome.target, int)
        if not self.to_beat:
            return {"First player's die": str(outcome.target)}
        lead = outcome.target - self.to_beat
        return {"Choice of side": "Second player" if lead > 0 else "First player" if lead else "Roll again"}

    def on_roll(self, position: Position, roll: int) -> Next:
        position.report_roll(TIE_ROLL, roll, (), SECOND if self.to_beat else FIRST)
        if not self.to_beat:
            return (RollDice(SECOND, TieRoll(roll)),)
        if roll == self.to_beat:
            return bidding_steps(position)
        return _award(position, FIRST if self.to_beat > roll else SECOND, abs(self.to_beat - roll))
