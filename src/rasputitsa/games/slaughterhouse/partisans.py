"""The Partisan and Security markers (17.0)."""

from collections.abc import Sequence

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.boards.sets import first
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.dice import ONE_DIE, Outcomes
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Chance, Next
from rasputitsa.games.slaughterhouse.decisions import SideDecision
from rasputitsa.games.slaughterhouse.menus import STAY
from rasputitsa.games.slaughterhouse.pieces import AXIS, SIDE, SOVIET, Area, Marker
from rasputitsa.games.slaughterhouse.position import Position

SECURITY_RANGE = 2  # 17.2.2
SWEEP = (Action("sweep"),)

DEPLOYED = Report("marker", "{0} places {1} in {2}", "17.0")
SWEPT = Report("sweep", "{0} sweeps {1} and rolls {roll}: {2}", "17.2.4")

PARTISAN_TOO_EARLY = Rule("17.1.1", "The Partisan is not available in the first two turns")
PARTISAN_ON_SOVIET_SOIL = Rule("17.1.2", "The Partisan goes in a Soviet (beige) Area")
PARTISAN_NOT_AMONG_AXIS = Rule("17.1.3", "The Partisan cannot join Axis units unless a Soviet unit contests the Area")
SECURITY_PLACEMENT = Rule(
    "17.2.2",
    "New Security goes with a unit of its Army Group, in an Axis city within two Areas of one, or on a lone Partisan",
)
SECURITY_RELOCATION = Rule(
    "17.2.3", "Security moves to an Axis city or unit, or to the Partisan if no Soviet unit is there"
)
ONE_SWEEP = Rule("17.2.4", "The Axis sweeps once in an impulse")
NOTHING_TO_SWEEP = Rule("17.2.4", "A sweep is made by Axis Security in the Partisan's Area")
SWEEP_IN_IMPULSE = Rule("17.2.4", "Begin an Assault or Non-Assault impulse first; the sweep is free in either")


def deployable(position: Position, side: int) -> int:
    """Markers not yet placed in this impulse. Those of one Army Group in the pool are alike, so one stands for all."""
    board = position.board
    if side == SOVIET:
        return position.ready & board.partisan.bit if position.turn >= board.charts.partisan_turn else 0
    markers = position.ready & board.markers_of[AXIS]
    found, pooled = markers & position.on_map, markers & ~position.on_map
    if pooled:
        for group in board.security.values():
            found |= first(pooled & group)
    return found


def deployment_bars(position: Position, marker: Marker) -> Bars:
    board = position.board
    axis, soviet = position.occupied
    if marker.side == SOVIET:
        return [(board.grey | board.all_zones, PARTISAN_ON_SOVIET_SOIL), (axis & ~soviet, PARTISAN_NOT_AMONG_AXIS)]
    cities = position.control[AXIS] & board.urban
    lone_partisan = position.marked[SOVIET] & ~soviet
    if marker.bit & position.on_map:
        return [(~(cities | axis | lone_partisan), SECURITY_RELOCATION)]
    with_group = 0
    for unit in board.units_in[board.army_group[marker.army_group]]:
        with_group |= position.where[unit.index].bit
    near_group = board.graph.within(with_group, SECURITY_RANGE)
    return [(~(cities & near_group | with_group | lone_partisan & ~axis), SECURITY_PLACEMENT)]


def sweep_offer(position: Position, side: int) -> tuple[Action, ...]:
    """17.2.4, once in an impulse."""
    return SWEEP if side == AXIS and position.marked[AXIS] & position.marked[SOVIET] and not position.has_swept else ()


def why_no_sweep(position: Position, side: int) -> Rule:
    if position.has_swept:
        return ONE_SWEEP
    return SWEEP_IN_IMPULSE if sweep_offer(position, side) else NOTHING_TO_SWEEP


class Deploy(SideDecision, frozen=True):
    kind = "deploy"
    case = "17.0"
    is_draft = True
    always_ask = True

    marker: Marker

    def actions(self, position: Position) -> Sequence[Action]:
        board = position.board
        elsewhere = board.everywhere & ~position.where[self.marker.index].bit
        return (*board.menus.place[allowed(elsewhere, deployment_bars(position, self.marker))], STAY)

    def prompt(self, position: Position) -> str:
        return f"Choose the Area for {position.title(self.marker)}, as part of a Non-Assault impulse."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.marker,)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return barring(action.target, deployment_bars(position, self.marker))

    def on_place(self, position: Position, area: Area) -> Next:
        position.report(DEPLOYED, SIDE[self.side], self.marker, area)
        position.put(self.marker, area)
        return self.on_stay(position)

    def on_stay(self, position: Position) -> Next:
        position.ready &= ~self.marker.bit
        return ()


class Sweep(Chance[Position], frozen=True):
    kind = "sweep-roll"
    case = "17.2.4"

    def outcomes(self, position: Position) -> Outcomes:
        return ONE_DIE

    def prompt(self, position: Position) -> str:
        return f"Partisan Sweep in {position.where[position.board.partisan.index]}"

    def readings(self, position: Position, outcome: Action) -> dict[str, str]:
        assert isinstance(outcome.target, int)
        return {"Sweep": _sweep_result(position, outcome.target)}

    def on_roll(self, position: Position, roll: int) -> Next:
        board = position.board
        result = _sweep_result(position, roll)
        position.has_swept = True
        position.report_roll(SWEPT, roll, (), SIDE[AXIS], position.where[board.partisan.index], result)
        if result == "Success":
            position.put(board.partisan, board.pool)
        return ()


def _sweep_result(position: Position, roll: int) -> str:
    return "Success" if roll >= position.board.charts.sweep_succeeds_on else "No effect"
