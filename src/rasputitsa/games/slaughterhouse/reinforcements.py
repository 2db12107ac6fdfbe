"""Reinforcements, returning leaders and the release of Shock Armies (6.2.3, 10.5.2, 16.0)."""

from collections.abc import Sequence

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.core.actions import Action, Rule
from rasputitsa.core.dice import ONE_DIE, Outcomes
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Chance, Next
from rasputitsa.games.slaughterhouse.control import settle
from rasputitsa.games.slaughterhouse.decisions import Escorted, RollDice, SideDecision
from rasputitsa.games.slaughterhouse.menus import DONE
from rasputitsa.games.slaughterhouse.pieces import SOVIET, Area, Counter, Unit
from rasputitsa.games.slaughterhouse.position import Position

ARRIVED = Report("arrive", "{0} arrives in {1}", "16.1")
RELEASE_ROLL = Report("release", "{0} rolls {roll}: {1}", "6.2.3a")

NOT_A_BASE = Rule("16.1", "Arrivals go in a friendly zone or a Victory Point Area that you control")
NO_ROOM = Rule("7.1", "That Area already holds as many of your units as may stack")


def bases(position: Position, side: int) -> int:
    return position.board.zones[side] | position.control[side] & position.board.victory_areas


def due(position: Position, side: int) -> int:
    """Counters on the Turn Track for this turn, or kept waiting from an earlier one."""
    board, pieces = position.board, 0
    for turn in range(1, position.turn + 1):
        pieces |= position.stacks[board.turn_track[turn].index]
    return pieces & (board.units_of[side] | board.leaders_of[side])


class PickArrival(SideDecision, frozen=True):
    kind = "reinforcements"
    case = "6.2.3"

    def actions(self, position: Position) -> Sequence[Action]:
        pieces = due(position, self.side)
        if not bases(position, self.side) & ~position.full[self.side]:
            pieces &= ~position.board.all_units
        return position.board.menus.pick[pieces] or (DONE,)

    def prompt(self, position: Position) -> str:
        return "Choose the next piece to place from those arriving now."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return Rule("16.2", "Only the pieces due on the Turn Track are placed now, and all of them must be")

    def on_pick(self, position: Position, piece: Counter) -> Next:
        own = piece.own_leaders & due(position, self.side) if isinstance(piece, Unit) else 0
        return (PlaceArrival(piece, own, 0), self)

    def on_done(self, position: Position) -> Next:
        return ()


class Placement(Escorted, frozen=True):
    """A counter comes onto the map."""

    always_ask = True

    def bars(self, position: Position) -> Bars:
        raise NotImplementedError

    def companions(self, position: Position) -> int:
        raise NotImplementedError

    def sites(self, position: Position) -> int:
        return allowed(position.board.everywhere, self.bars(position))

    def actions(self, position: Position) -> Sequence[Action]:
        places = position.board.menus.place[self.sites(position)]
        return places + self.escort_actions(position, self.companions(position))

    def prompt(self, position: Position) -> str:
        return f"Choose where to place {self.party(position)}."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return barring(action.target, self.bars(position)) if isinstance(action.target, Area) else None


class PlaceArrival(Placement, frozen=True):
    kind = "place-arrival"
    case = "16.1"

    def bars(self, position: Position) -> Bars:
        side = self.piece.side
        full = position.full[side] if isinstance(self.piece, Unit) else 0
        return [(~bases(position, side), NOT_A_BASE), (full, NO_ROOM)]

    def companions(self, position: Position) -> int:
        return self.piece.own_leaders & due(position, self.piece.side) if isinstance(self.piece, Unit) else 0

    def on_place(self, position: Position, area: Area) -> Next:
        for piece in position.board.counters_in[self.piece.bit | self.escort]:
            position.report(ARRIVED, piece, area)
        self.carry(position, area)
        return settle(position, area)


class ReleaseShockArmies(Automatic[Position], frozen=True):
    """All are rolled for, and those released are placed in the same phase."""

    def run(self, position: Position) -> Next:
        waiting = position.board.units_in[position.stacks[position.board.unreleased.index]]
        if not waiting or not position.this_turn.shock_release:
            return ()
        return (*(RollDice(position.seats[SOVIET], ReleaseRoll(army)) for army in waiting), PickArrival(SOVIET))


class ReleaseRoll(Chance[Position], frozen=True):
    kind = "shock-release"
    case = "6.2.3a"

    army: Unit

    def outcomes(self, position: Position) -> Outcomes:
        return ONE_DIE

    def prompt(self, position: Position) -> str:
        return f"{position.title(self.army)} is released on {position.this_turn.shock_release} or more"

    def readings(self, position: Position, outcome: Action) -> dict[str, str]:
        assert isinstance(outcome.target, int)
        return {"Shock Army": _release(position, outcome.target)}

    def on_roll(self, position: Position, roll: int) -> Next:
        result = _release(position, roll)
        position.report_roll(RELEASE_ROLL, roll, (), self.army, result)
        if result == "Released":
            position.put(self.army, position.board.turn_track[position.turn])
        return ()


def _release(position: Position, roll: int) -> str:
    return "Released" if roll >= position.this_turn.shock_release else "Held back"
