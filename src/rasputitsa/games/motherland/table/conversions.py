"""Breakdown, buildup and reorganization as pictures: the counters that go, and those that come."""

from collections.abc import Iterator

from rasputitsa.core.guides import Conversion, Plan
from rasputitsa.core.state import State
from rasputitsa.games.motherland.faces import face_of, marker_id
from rasputitsa.games.motherland.pieces import Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.table.offers import offer
from rasputitsa.hexwar.table.plans import offered


def _picture(position: Position, unit: Unit) -> list[str]:
    marker = position.markers.get(unit)
    plate = [marker_id(marker, bool(position.reduced & unit.bit), unit.faces[0].movement)] if marker else []
    return [face_of(position, unit), *plate]


def _exchanged(before: Position, after: Position) -> tuple[list[list[str]], list[list[str]]]:
    changed = before.on_map ^ after.on_map | before.reduced ^ after.reduced | before.regrouped ^ after.regrouped
    old, new = (
        [_picture(each, unit) for unit in each.board.units_in[changed & each.on_map]] for each in (before, after)
    )
    return old, new


def _ways(state: State, actions: list[str]) -> Iterator[tuple[Plan, State]]:
    """Each way to finish the gesture. Only the choice of an army to build can follow the first answer."""
    for action in state.actions:
        after, words, taken = state.after(action), offer(state.position, state.step, action), [*actions, str(action)]
        if after.step.is_draft:
            yield from _ways(after, taken)
        else:
            yield Plan(taken, words.label, words.note, restarts="pick"), after


def stack_conversions(state: State) -> list[Conversion]:
    """Every distinct change that is open to the stack of the unit in hand, whichever of its units begins it."""
    position = state.position
    unpicked = State(position.copy(), state.agenda[1:])
    stack = position.stacks[position.where[state.step.unit.index]]
    found: dict[str, Conversion] = {}
    for unit, pick in offered(unpicked, "pick", Unit).items():
        for plan, after in _ways(unpicked.after(pick), [str(pick)]) if unit.bit & stack else ():
            old, new = _exchanged(position, after.position)
            found.setdefault(f"{sorted(old)} {sorted(new)}", Conversion(plan, old, new))
    return list(found.values())


def stacks_to_convert(state: State) -> dict[str, Plan]:
    position, shortcuts = state.position, {}
    for unit, pick in offered(state, "pick", Unit).items():
        shortcuts[position.where[unit.index].id] = Plan(
            [str(pick)], "See what this stack can become", leaves_draft=True
        )
    return shortcuts
