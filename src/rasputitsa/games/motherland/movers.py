"""Who may move, and the order in which the kinds of movement must come (2.0; 3.0)."""

from collections.abc import Sequence

from rasputitsa.boards.bars import Bars, barring
from rasputitsa.core.actions import Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.games.motherland.decisions import PhasingDecision
from rasputitsa.games.motherland.mobility import PANZER_STAGE
from rasputitsa.games.motherland.pieces import SOVIET, Hex, Unit
from rasputitsa.games.motherland.position import Position

DROP, SEA, STRATEGIC, NORMAL, LAST = range(5)
"""Once one kind has been used in a phase, those before it are closed."""

NOT_YOURS = Rule("3.2|5.31", "That is not one of your units on the map")
IMMOBILE = Rule("3.1.1|5.14", "That unit has no movement allowance")
FROZEN = Rule("19.2.4|17.42", "Units that start in Finland or Rumania cannot move, attack or break down on turn 1")
PANZERS_ONLY = Rule("2.0|5.35", "Only German panzer units move in this phase")
RAILED = Rule("5.61", "A strategic move is all that a unit does in that turn")
MOVED_ALREADY = Rule("3.2|5.16", "That unit's move is over")
PUSHED = Rule("8.0.6", "A unit that has been pushed out of an overstack cannot move in that phase")
LAST_HAVE_MOVED = Rule("3.2|5.33", "Airbases and Soviet support units move last, and one of them has moved")
ONE_AT_A_TIME = Rule("3.2|5.12", "One move is finished before anything else is done")


def mover_bars(position: Position) -> Bars:
    """As things stand at the start of the phase."""
    board = position.board
    roaming = board.partisans * (position.phasing == SOVIET and position.edition.partisans_roam) & ~position.newcomers
    return [
        (~((board.units_of[position.phasing] | board.partisans * bool(roaming)) & position.on_map), NOT_YOURS),
        (board.immobile & ~roaming, IMMOBILE),
        (position.frozen, FROZEN),
        (~board.panzers if position.stage == PANZER_STAGE else 0, PANZERS_ONLY),
        (position.railed, RAILED),
    ]


def strategic_rank(position: Position) -> int:
    return LAST if position.stage == PANZER_STAGE and position.edition.strategic_panzers_go_last else STRATEGIC


def normal_rank(position: Position, units: int) -> int:
    """A stack that mixes the two kinds has no rank, and cannot move normally."""
    last = units & position.board.last_movers
    return NORMAL if not last else LAST if last == units else -1


def free_to_move(position: Position) -> int:
    if position.order < LAST or position.stage == PANZER_STAGE:
        return position.ready
    return position.ready & (position.board.last_movers | position.board.partisans)


def why_not_mover(position: Position, unit: Unit) -> Rule:
    if position.ready & unit.bit:
        return LAST_HAVE_MOVED
    if position.moved & unit.bit:
        return MOVED_ALREADY
    return barring(unit, mover_bars(position)) or (PUSHED if position.edition.pushes_residents else MOVED_ALREADY)


def take_up(position: Position, unit: Unit) -> None:
    position.ready &= ~unit.bit
    position.moved |= unit.bit


def note_activity(position: Position, units: int) -> None:
    """Where a strategic move takes the whole turn, anything else that a unit does rules one out."""
    if position.edition.strategic_move_takes_whole_turn:
        position.marched |= units


def report_route(position: Position, report: Report, units: int, route: Sequence[int]) -> None:
    if position.log is not None:
        movers, hexes = position.board.units_in[units], [position.board.map.hexes_in[each][0] for each in route]
        position.report_group(report, movers, hexes, "s" * (len(movers) == 1), hexes[0], hexes[-1])


class StackDecision(PhasingDecision, frozen=True):
    """About the units in hand."""

    units: int

    def here(self, position: Position) -> Hex:
        return position.hex_of(self.units)

    def subjects(self, position: Position) -> Sequence[Named]:
        return (*position.board.units_in[self.units], self.here(position))
