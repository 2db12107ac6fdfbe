"""Kinds of decision that several chapters share."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from rasputitsa.core.actions import Action, Named
from rasputitsa.core.steps import Chance, Decision, Next
from rasputitsa.games.slaughterhouse.pieces import Area, Counter, Leader, Unit
from rasputitsa.games.slaughterhouse.position import Position

ROLL_DICE = (Action("roll-dice"),)


class SideDecision(Decision[Position], frozen=True):
    side: int

    def seat(self, position: Position) -> str:
        return position.seats[self.side]


class RollDice(Decision[Position], frozen=True):
    """A player throws the dice, having seen the odds, for a roll that no choice of theirs leads straight to."""

    kind = "roll-dice"
    always_ask = True

    roller: str
    roll: Chance[Any]

    def seat(self, position: Position) -> str:
        return self.roller

    def actions(self, position: Position) -> Sequence[Action]:
        return ROLL_DICE

    def prompt(self, position: Position) -> str:
        return f"{self.roll.prompt(position)}: roll the die."

    def on_roll_dice(self, position: Position) -> Next:
        return (self.roll,)


class Escorted(Decision[Position], frozen=True):
    """A piece is in hand, with the leaders proposed to go along. The player may overrule each proposal once."""

    is_draft = True

    piece: Counter
    escort: int
    overruled: int

    def seat(self, position: Position) -> str:
        return position.seats[self.piece.side]

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.piece, *position.board.counters_in[self.escort], position.where[self.piece.index])

    def escort_actions(self, position: Position, available: int) -> tuple[Action, ...]:
        undecided = available & ~self.overruled
        if not undecided:
            return ()
        menus = position.board.menus
        return menus.leave[undecided & self.escort] + menus.bring[undecided & ~self.escort]

    def party(self, position: Position) -> str:
        name = position.title(self.piece)
        return f"{name} with {position.titles(self.escort)}" if self.escort else name

    def on_bring(self, position: Position, leader: Leader) -> Next:
        return (replace(self, escort=self.escort | leader.bit, overruled=self.overruled | leader.bit),)

    def on_leave(self, position: Position, leader: Leader) -> Next:
        return (replace(self, escort=self.escort & ~leader.bit, overruled=self.overruled | leader.bit),)

    def carry(self, position: Position, area: Area) -> None:
        position.put(self.piece, area)
        if self.escort:
            for leader in position.board.counters_in[self.escort]:
                position.put(leader, area)
        if position.displaced:
            position.displaced &= ~(self.piece.bit | self.escort)


def proposed_escort(position: Position, piece: Counter, available: int) -> int:
    """A unit's own leader, or all the leaders if it is the last unit to leave them."""
    if not available or type(piece) is not Unit:
        return 0
    is_last = position.units(piece.side, position.where[piece.index]) == piece.bit
    return available if is_last else available & piece.own_leaders
