"""Strategic Transfer, the Soviet Leader Swap, and moving Stalin or Hitler (8.1.2c, 8.1.2d, 20.1.3)."""

from collections.abc import Iterator, Sequence

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.slaughterhouse.decisions import SideDecision
from rasputitsa.games.slaughterhouse.pieces import AXIS, SOVIET, Area, Counter, Leader, Unit
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.supply import supply_lines, units_in

TRANSFERRED = Report("transfer", "{0} in {1} is brought up to strength from {2} in {3}", "8.1.2c")
SWAPPED = Report("leader", "{0} in {1} and {2} in {3} change places", "8.1.2d")
RELOCATED = Report("move", "{0} leaves {1} for {2}", "20.1.3")

NOT_YOURS = Rule("8.1.2c", "Choose one of your units on the map")
NO_HUNGARIANS = Rule("8.1.2c", "The Hungarians take no part in Strategic Transfer")
NO_LINE = Rule("8.1.2c", "Both units need a line of friendly Areas to a friendly zone")
NOT_REDUCED = Rule("8.1.2c", "The unit to be restored must be reduced")
NO_DONOR = Rule("8.1.2c", "No full-strength unit elsewhere can give this one a step")
NOT_FULL = Rule("8.1.2c", "The unit that gives up a step must be at full strength")
SAME_AREA = Rule("8.1.2c", "The step must come from a unit in another Area")
RUMANIANS_APART = Rule("8.1.2c", "Rumanian armies transfer only with each other")


def _transfer_bars(position: Position, side: int) -> Bars:
    board = position.board
    isolated = position.occupied[side] & ~supply_lines(position, side, also_blocked=position.control[1 - side])
    return [
        (~(board.units_of[side] & position.on_map), NOT_YOURS),
        (board.hungarians, NO_HUNGARIANS),
        (units_in(position, side, isolated), NO_LINE),
    ]


def _donor_bars(position: Position, recipient: Unit) -> Bars:
    rumanians = position.board.rumanians
    return [
        (position.flipped, NOT_FULL),
        (position.stacks[position.where[recipient.index].index], SAME_AREA),
        (~rumanians if recipient.bit & rumanians else rumanians, RUMANIANS_APART),
    ]


def _recipients(position: Position, side: int) -> Iterator[int]:
    board = position.board
    if board.units_of[side] & position.on_map & position.flipped:
        eligible = allowed(board.all_units, _transfer_bars(position, side))
        for unit in board.units_in[eligible & position.flipped]:
            if allowed(eligible, _donor_bars(position, unit)):
                yield unit.bit


def transfer_recipients(position: Position, side: int) -> int:
    return union(_recipients(position, side))


def can_transfer(position: Position, side: int) -> bool:
    return any(_recipients(position, side))


class PickRecipient(SideDecision, frozen=True):
    kind = "transfer-to"
    case = "8.1.2c"
    is_draft = True
    always_ask = True

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.menus.restore[transfer_recipients(position, self.side)]

    def prompt(self, position: Position) -> str:
        return "Choose the reduced unit to bring up to strength."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if not isinstance(action.target, Counter):
            return None
        bars = [*_transfer_bars(position, self.side), (~position.flipped, NOT_REDUCED)]
        return barring(action.target, [*bars, (~transfer_recipients(position, self.side), NO_DONOR)])

    def on_restore(self, position: Position, unit: Unit) -> Next:
        return (PickDonor(self.side, unit),)


class PickDonor(SideDecision, frozen=True):
    kind = "transfer-from"
    case = "8.1.2c"
    is_draft = True
    always_ask = True

    recipient: Unit

    def _bars(self, position: Position) -> Bars:
        return _transfer_bars(position, self.side) + _donor_bars(position, self.recipient)

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.menus.reduce[allowed(position.board.all_units, self._bars(position))]

    def prompt(self, position: Position) -> str:
        return f"Choose the full-strength unit that gives a step to {position.title(self.recipient)}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.recipient,)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return barring(action.target, self._bars(position)) if isinstance(action.target, Counter) else None

    def on_reduce(self, position: Position, donor: Unit) -> Next:
        recipient, where = self.recipient, position.where
        position.flipped ^= recipient.bit | donor.bit
        position.report(TRANSFERRED, recipient, where[recipient.index], donor, where[donor.index])
        return ()


def swappable(position: Position) -> int:
    """Soviet leaders on the map, if they are not all in one Area. Stalin moves only by 20.1.3."""
    board = position.board
    leaders = board.field_leaders[SOVIET] & position.on_map
    if not leaders:
        return 0
    with_first = position.stacks[position.where[board.leaders_in[leaders][0].index].index]
    return leaders if leaders & ~with_first else 0


class SwapLeaders(SideDecision, frozen=True):
    kind = "swap-leaders"
    case = "8.1.2d"
    is_draft = True
    always_ask = True

    picked: Leader | None

    def actions(self, position: Position) -> Sequence[Action]:
        beside = 0 if self.picked is None else position.stacks[position.where[self.picked.index].index]
        return position.board.menus.pick[swappable(position) & ~beside]

    def prompt(self, position: Position) -> str:
        if self.picked is None:
            return "Choose the first of the two leaders to swap."
        return f"Choose the leader who changes places with {position.title(self.picked)}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return () if self.picked is None else (self.picked,)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return Rule(self.case, "A swap takes two Soviet leaders in different Areas, and never Stalin")

    def on_pick(self, position: Position, leader: Leader) -> Next:
        if self.picked is None:
            return (SwapLeaders(self.side, leader),)
        here, there = position.where[self.picked.index], position.where[leader.index]
        position.report(SWAPPED, self.picked, here, leader, there)
        position.put(self.picked, there)
        position.put(leader, here)
        position.displaced &= ~(self.picked.bit | leader.bit)
        return ()


def head_of_state(position: Position, side: int) -> Leader:
    return position.board.hitler if side == AXIS else position.board.stalin


def refuges(position: Position, side: int) -> int:
    """Where Stalin or Hitler may be moved to (20.1.3)."""
    here = position.where[head_of_state(position, side).index].bit
    if not here:
        return 0
    return (position.board.axis_home.bit if side == AXIS else position.board.zones[SOVIET]) & ~here


class Relocate(SideDecision, frozen=True):
    kind = "relocate"
    case = "20.1.3"
    is_draft = True

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.menus.place[refuges(position, self.side)]

    def prompt(self, position: Position) -> str:
        return f"Choose the zone that {position.title(head_of_state(position, self.side))} moves to."

    def on_place(self, position: Position, zone: Area) -> Next:
        leader = head_of_state(position, self.side)
        position.report(RELOCATED, leader, position.where[leader.index], zone)
        position.put(leader, zone)
        return ()
