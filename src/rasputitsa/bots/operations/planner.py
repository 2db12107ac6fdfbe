"""Carrying a plan out click by click, and mending it when the dice have changed the position."""

from abc import abstractmethod
from collections import deque
from random import Random
from typing import Any

from rasputitsa.boards.sets import union
from rasputitsa.bots.lookahead import with_verb
from rasputitsa.bots.operations import search, weights
from rasputitsa.bots.operations.briefing import Briefing
from rasputitsa.bots.operations.layout import Layout
from rasputitsa.bots.operations.overruns import PlannedOverrun, best_overrun
from rasputitsa.bots.operations.theatre import Piece, Theatre
from rasputitsa.bots.planning import Meter, Planner
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.hexwar.menus import DONE, END_PHASE
from rasputitsa.hexwar.pieces import BaseHex, BaseUnit

SCOPED_STEPS = (
    "movement-phase", "reaction-phase", "katyusha-movement", "move", "combat-phase", "declare", "supply-mode",
    "katyusha-fire",
)  # fmt: skip


class Phase:
    """All that is remembered, from one phase only."""

    def __init__(self, key: object) -> None:
        self.key = key
        self.briefing: Briefing | None = None
        self.layout: Layout | None = None
        self.enemy: object = None  # as he stood when the layout was made
        self.is_final = False  # there are no more overruns to make
        self.is_searched = False
        self.clicks: deque[Action] = deque()  # the rest of the move or attack in hand
        self.in_hand = 0  # the units that those are for


class OperationalPlanner(Planner):
    """A game supplies the theatre, and its rules of thumb for every decision that is not planned."""

    def __init__(self, searches: bool, meter: Meter, random: Random, scope: frozenset[str] | None) -> None:
        super().__init__(searches, meter, random, scope)
        self.phase = Phase(None)

    @abstractmethod
    def phase_of(self, state: State) -> object:
        """It changes with the phase."""

    @abstractmethod
    def theatre(self, state: State, in_hand: int = 0, reach: int = 0) -> Theatre:
        """Any units `in_hand` are one piece with that reach."""

    @abstractmethod
    def planned_units(self, state: State) -> int:
        """The kinds that the planner moves."""

    @abstractmethod
    def by_habit(self, state: State) -> Action: ...

    def first_mover(self, state: State) -> Action | None:
        """A pick that has to come before the plan, and whose move is then made by habit."""
        return None

    def decide(self, state: State) -> Action:
        self.meter.spend(0)
        if (key := self.phase_of(state)) != self.phase.key:
            self.phase, self.reason = Phase(key), ""
        legal = state.actions
        self._narrow_to_scope(state)
        action = self.answer(state) if state.actions else legal[0]
        return action if action in legal else legal[-1]

    def answer(self, state: State) -> Action:
        if state.step.kind == "movement-phase":
            return self._pick(state)
        # Not `in_hand` itself, since a unit that has lost steps in its overrun may have become another.
        if state.step.kind == "move" and self.phase.in_hand and state.step.units & self.planned_units(state):
            return self._move(state)
        action = self.by_habit(state)
        if action.verb == "target":
            self.reason = f"Attacking {state.position.title(action.target)}."
        return action

    def _narrow_to_scope(self, state: State) -> None:
        if self.scope is None or state.step.kind not in SCOPED_STEPS:
            return
        position, scope = state.position, self.scope
        position.ready &= union(unit.bit for unit in position.board.units_in[position.ready] if unit.id in scope)
        state.actions = tuple(
            action
            for action in state.actions
            if action.verb != "all"
            and (action.verb == "leave" or not isinstance(action.target, BaseUnit) or action.target.id in scope)
        )

    def lay_out(self, theatre: Theatre) -> Layout:
        self.phase.briefing = self.phase.briefing or Briefing(theatre)
        return Layout(theatre, self.phase.briefing, self.meter)

    def _plan(self, state: State, theatre: Theatre) -> Layout:
        """A new one keeps what it can of the last."""
        phase, old, layout = self.phase, self.phase.layout, self.lay_out(theatre)
        if old is None:
            search.draft(layout)
        else:
            search.mend(layout, old)
        phase.layout, phase.enemy, phase.is_final = layout, _enemy_of(state), False
        return layout

    def _fits(self, state: State, layout: Layout) -> bool:
        position = state.position
        waiting = union(piece.units for piece in layout.movers if position.hex_of(piece.units) is piece.here)
        return self.phase.enemy == _enemy_of(state) and not position.ready & self.planned_units(state) & ~waiting

    def _pick(self, state: State) -> Action:
        phase, position = self.phase, state.position
        phase.in_hand = 0
        phase.clicks.clear()
        if phase.layout is None and (action := self.first_mover(state)):
            return action
        offered = union(action.target.bit for action in state.actions if isinstance(action.target, BaseUnit))
        if planned := offered & position.ready & self.planned_units(state):
            layout = phase.layout
            if layout is None or not self._fits(state, layout):
                layout = self._plan(state, self.theatre(state))
            waiting = [piece for piece in layout.movers if piece.units & planned]
            if not phase.is_final:
                if overrun := best_overrun(layout, waiting):
                    return self._set_off(state, overrun.units, self._overrunning(state, overrun))
                if self.searches and not phase.is_searched:
                    self.meter.begin(min(weights.SEARCH_WORK * len(waiting), weights.MOST_WORK))
                    search.improve(layout, self.random)
                phase.is_final = phase.is_searched = True
            # Hubs go last, since they may need an escort to be there first.
            for piece in sorted(waiting, key=lambda piece: bool(piece.units & layout.theatre.hubs)):
                if layout.orders[piece][0] is not piece.here:
                    layout.movers.remove(piece)
                    return self._set_off(state, piece.units, self._marching(state, layout, piece))
        return self._pick_by_habit(state)

    def _pick_by_habit(self, state: State) -> Action:
        """Among the kinds that are not planned. The planned units that are still ready are to stay where they are."""
        state.position.ready &= ~self.planned_units(state)
        state.actions = tuple(
            action
            for action in state.actions
            if not isinstance(action.target, BaseUnit) or not action.target.bit & self.planned_units(state)
        )
        return self.by_habit(state) if len(state.actions) > 1 else END_PHASE

    def _set_off(self, state: State, units: int, clicks: list[Action]) -> Action:
        leader, *others = state.position.board.units_in[units]
        self.phase.in_hand = units
        self.phase.clicks.extend((*(Action("add", unit) for unit in others), *clicks))
        return Action("pick", leader)

    def _overrunning(self, state: State, overrun: PlannedOverrun) -> list[Action]:
        position, opening = state.position, overrun.opening
        self.reason = f"Overrunning {position.title(opening.target)}: {opening.chance:.0%} to break through."
        self.phase.enemy = None  # whatever the roll, the stack is no longer where the plan has it
        approach = [] if position.hex_of(overrun.units) is opening.launch else [Action("move", opening.launch)]
        return [*approach, Action("overrun", opening.target)]

    def _marching(self, state: State, layout: Layout, piece: Piece) -> list[Action]:
        place, aim = layout.orders[piece]
        title, task = state.position.title, layout.briefing.task_of(piece.units)
        if piece.units & layout.theatre.hubs:
            self.reason = "Moving supply to where the troops will need it."
        elif place in layout.theatre.prizes:
            self.reason = f"Taking {title(place)}."
        elif aim is not None and aim.bit & layout.attacked():
            self.reason = f"Gathering to attack {title(aim)}."
        else:
            self.reason = task.reason.format(title(task.place)) if task else "Moving to safer ground."
        return [DONE] if place is state.position.hex_of(piece.units) else [Action("move", place), DONE]

    def _move(self, state: State) -> Action:
        clicks, units = self.phase.clicks, state.step.units
        if not clicks or clicks[0] not in state.actions:
            clicks.clear()
            reach = union(each.target.bit for each in with_verb(state, "move") if isinstance(each.target, BaseHex))
            layout = self._plan(state, self.theatre(state, units, reach | state.position.hex_of(units).bit))
            piece = next(piece for piece in layout.movers if piece.units == units)
            overrun = best_overrun(layout, [piece])
            layout.movers.remove(piece)  # its move is about to end
            clicks.extend(self._overrunning(state, overrun) if overrun else self._marching(state, layout, piece))
        return clicks.popleft() if clicks[0] in state.actions else DONE

    def best_hex(self, theatre: Theatre, units: int) -> BaseHex:
        """For the one piece that can move, outside a movement phase."""
        layout = self.lay_out(theatre)
        piece = next(piece for piece in layout.movers if piece.units == units)
        search.settle(layout, piece, weights.QUICK_BREADTH)
        return layout.orders[piece][0]


def _enemy_of(state: State) -> object:
    position: Any = state.position
    enemies = position.board.units_of[1 - position.phasing] & position.on_map
    return enemies, position.present[1 - position.phasing]
