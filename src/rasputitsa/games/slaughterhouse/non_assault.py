"""The Non-Assault impulse (8.1.2): one task, with any placing of markers before, during or after it."""

from collections.abc import Sequence

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.core.actions import Action, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.slaughterhouse.advantage import MayUseAdvantage, change_leader_offer
from rasputitsa.games.slaughterhouse.decisions import Escorted, proposed_escort
from rasputitsa.games.slaughterhouse.menus import DONE, STAY
from rasputitsa.games.slaughterhouse.movement import entry_bars, exit_bars, exits, take_step, why_not_step
from rasputitsa.games.slaughterhouse.partisans import (
    PARTISAN_TOO_EARLY,
    Deploy,
    Sweep,
    deployable,
    sweep_offer,
    why_no_sweep,
)
from rasputitsa.games.slaughterhouse.pieces import AXIS, SIDE, SOVIET, Area, Counter, Marker, Unit
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.reorganisation import (
    PickRecipient,
    Relocate,
    SwapLeaders,
    can_transfer,
    refuges,
    swappable,
)
from rasputitsa.games.slaughterhouse.strategic import NOT_ON_TURN_ONE, PickForStrategicMove, strategic_movers

MARCH, STRATEGIC, TRANSFER, SWAP, RELOCATE = map(Action, ("march", "strategic", "transfer", "swap", "relocate"))

MARCHING = Report("impulse", "{0} makes a general move", "8.1.2a")

ONE_TASK = Rule("8.1.2", "A Non-Assault impulse allows only one kind of action")
INTO_ENEMY = Rule("8.1.2a", "A Non-Assault move cannot enter an Area with enemy units unless it is already Contested")
INTO_VP_MARKER = Rule("8.1.2a", "A Non-Assault move cannot enter an enemy-controlled Victory Point Area")
INTO_MARKER = Rule("8.1.2a", "A Non-Assault move cannot enter an Area with the enemy's Partisan or Security")
TASK_RULES = {
    "strategic": Rule("8.1.2b", "None of your pieces stands where Strategic Movement is allowed"),
    "transfer": Rule("8.1.2c", "No reduced unit has a full-strength unit elsewhere to draw on, both in supply"),
    "swap": Rule("8.1.2d", "Only the Soviets swap leaders, and they need two in different Areas"),
    "relocate": Rule("20.1.3", "Stalin or Hitler must be on the map, with a zone to move to"),
}


class ChoosesTask(MayUseAdvantage, frozen=True):
    """A decision from which a Non-Assault impulse's task can be started."""

    def tasks(self, position: Position) -> list[Action]:
        side = self.side
        tasks = [MARCH]
        if strategic_movers(position, side):
            tasks.append(STRATEGIC)
        if can_transfer(position, side):
            tasks.append(TRANSFER)
        if side == SOVIET and swappable(position):
            tasks.append(SWAP)
        if position.variant.stalin_and_hitler and refuges(position, side):
            tasks.append(RELOCATE)
        return tasks

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action.verb == "strategic" and self.side == AXIS and position.turn == 1:
            return NOT_ON_TURN_ONE
        if action.verb == "sweep":
            return why_no_sweep(position, self.side)
        if action.target is position.board.partisan and position.turn < position.board.charts.partisan_turn:
            return PARTISAN_TOO_EARLY
        behind_in_pool = position.ready & position.board.markers_of[AXIS] & ~deployable(position, AXIS)
        if isinstance(action.target, Marker) and action.target.bit & behind_in_pool:
            return Rule("17.2.2", "An Army Group's Security markers are alike: place the lowest-numbered one first")
        return TASK_RULES.get(action.verb) or super().why_not(position, action)

    def on_march(self, position: Position) -> Next:
        board = position.board
        position.ready |= (board.units_of[self.side] | board.field_leaders[self.side]) & position.on_map
        position.report(MARCHING, SIDE[self.side])
        return (NonAssault(self.side, has_task=True),)

    def on_strategic(self, position: Position) -> Next:
        return (PickForStrategicMove(self.side), NonAssault(self.side, has_task=True))

    def on_transfer(self, position: Position) -> Next:
        return (PickRecipient(self.side), NonAssault(self.side, has_task=True))

    def on_swap(self, position: Position) -> Next:
        return (SwapLeaders(self.side, None), NonAssault(self.side, has_task=True))

    def on_relocate(self, position: Position) -> Next:
        return (Relocate(self.side), NonAssault(self.side, has_task=True))


class NonAssault(ChoosesTask, frozen=True):
    kind = "non-assault"
    case = "8.1.2"
    always_ask = True

    has_task: bool

    def _marchers(self, position: Position) -> int:
        return position.ready & ~position.board.markers_of[self.side]

    def actions(self, position: Position) -> Sequence[Action]:
        menus, side = position.board.menus, self.side
        return (
            *(menus.pick[self._marchers(position)] if self.has_task else self.tasks(position)),
            *menus.deploy[deployable(position, side)],
            *sweep_offer(position, side),
            *change_leader_offer(position, side),
            DONE,
        )

    def prompt(self, position: Position) -> str:
        if not self.has_task:
            return "Choose this Non-Assault impulse's task, place more markers, or end the impulse."
        if self._marchers(position):
            return "Move any of your units and leaders one Area each, then end the impulse."
        return "Place any markers, then end the impulse." if deployable(position, self.side) else "End the impulse."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        board, side = position.board, self.side
        if action.verb in ("activate", "assault", "combined", "surprise"):
            return Rule("8.1.2", "This is a Non-Assault impulse")
        if self.has_task and action in (MARCH, STRATEGIC, TRANSFER, SWAP, RELOCATE):
            return ONE_TASK
        enemies = board.units_of[1 - side] | board.leaders_of[1 - side] | board.markers_of[1 - side]
        bars = [
            (enemies, Rule("8.0", "That piece is the enemy's")),
            (board.stalin.bit, Rule("20.1.3", "Stalin moves only as the sole action of an impulse")),
            (~position.ready, Rule("8.1.2", "That piece has had its move, or has none in this impulse")),
        ]
        piece = action.target if isinstance(action.target, Counter) else None
        return super().why_not(position, action) or barring(piece, bars)

    def on_pick(self, position: Position, piece: Counter) -> Next:
        return (March(piece, proposed_escort(position, piece, ready_leaders_beside(position, piece)), 0), self)

    def on_deploy(self, position: Position, marker: Marker) -> Next:
        return (Deploy(self.side, marker), self)

    def on_sweep(self, position: Position) -> Next:
        return (Sweep(), self)

    def on_done(self, position: Position) -> Next:
        return ()


def ready_leaders_beside(position: Position, piece: Counter) -> int:
    """The leaders who could go along with a unit."""
    if type(piece) is not Unit:
        return 0
    return position.stacks[position.where[piece.index].index] & position.board.leaders_of[piece.side] & position.ready


class March(Escorted, frozen=True):
    """8.1.2a"""

    kind = "march"
    case = "8.1.2a"
    always_ask = True

    def _bars(self, position: Position, area: Area) -> Bars:
        piece = self.piece
        enemy = 1 - piece.side
        return [
            *entry_bars(position, piece),
            (position.occupied[enemy] & ~position.occupied[piece.side], INTO_ENEMY),
            (position.control[enemy] & position.board.victory_areas, INTO_VP_MARKER),
            (position.marked[enemy], INTO_MARKER),
            *exit_bars(position, piece, area),
        ]

    def actions(self, position: Position) -> Sequence[Action]:
        piece = self.piece
        area = position.where[piece.index]
        moves = position.board.menus.move[allowed(exits(position, piece, area), self._bars(position, area))]
        return (*moves, *self.escort_actions(position, ready_leaders_beside(position, piece)), STAY)

    def prompt(self, position: Position) -> str:
        return f"Choose the adjacent Area that {self.party(position)} moves to."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        bars = self._bars(position, position.where[self.piece.index])
        return why_not_step(position, self.piece, action.target, bars)

    def on_move(self, position: Position, area: Area) -> Next:
        position.ready &= ~(self.piece.bit | self.escort)
        return take_step(position, self, area)

    def on_stay(self, position: Position) -> Next:
        position.ready &= ~self.piece.bit
        return ()
