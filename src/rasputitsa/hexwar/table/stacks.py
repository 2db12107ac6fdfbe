"""Clicks that take up stacks, put them down, and put them into an attack or take them out."""

from collections.abc import Callable, Mapping, Sequence

from rasputitsa.boards.reach import Way, step_back
from rasputitsa.core.barriers import barrier_between
from rasputitsa.core.guides import Plan
from rasputitsa.core.rules import Offer
from rasputitsa.core.state import State
from rasputitsa.hexwar.menus import DONE, END_PHASE
from rasputitsa.hexwar.table.plans import AnyPosition


def taking_up(position: AnyPosition, units: int) -> list[str]:
    return [f"{'add' if at else 'pick'} {unit}" for at, unit in enumerate(position.board.units_in[units])]


def stack_shortcuts(
    position: AnyPosition,
    free: int,
    group_of: Callable[[int], int],
    before: Sequence[str] = (),
    tier_of: Callable[[int], int] = lambda units: 0,
) -> dict[str, Plan]:
    """A click on a stack takes up one group of its `free` units. `before` ends the last move."""
    board, shortcuts = position.board, {}
    verb = "End this move, and take up" if before else "Take up"
    for place in board.map.hexes_in[position.hexes_of(free)]:
        here = position.stacks[place] & free
        groups = {place.id: group_of(here)}
        if before and position.stacks[place].bit_count() > 1:
            groups |= {unit.id: unit.bit for unit in board.units_in[here]}
        for key, units in groups.items():
            actions = [*before, *taking_up(position, units)]
            shortcuts[key] = Plan(actions, f"{verb} {position.titles(units)}", leaves_draft=True, tier=tier_of(units))
    return shortcuts


def _units_and_stacks(position: AnyPosition, units: int) -> dict[str, int]:
    board = position.board
    groups = {unit.id: unit.bit for unit in board.units_in[units]}
    return groups | {at.id: position.stacks[at] & units for at in board.map.hexes_in[position.hexes_of(units)]}


def putting_down(position: AnyPosition, held: int) -> dict[str, Plan]:
    """A click on one of the units in hand leaves it behind, and one on their stack puts them all down."""
    return {
        key: Plan(
            taking_up(position, held ^ units), f"Put down {position.titles(units)}", leaves_draft=True, restarts="pick"
        )
        for key, units in _units_and_stacks(position, held).items()
    }


def stopping(position: AnyPosition, held: int) -> dict[str, Plan]:
    return {position.hex_of(held).id: Plan([str(DONE)], "End the move here")}


def ending_the_phase(after_move: State, ending: Offer) -> Plan:
    """From the middle of a move."""
    barrier = barrier_between(after_move, after_move.after(END_PHASE))
    return Plan([str(DONE), str(END_PHASE)], ending.label, ending.note, barrier, affects=ending.affects)


def attack_toggles(
    position: AnyPosition, attackers: int, joiners: int, declaration: Callable[[int], list[str]]
) -> dict[str, Plan]:
    """A click on a unit or stack puts it in the attack or takes it out. The engine has no deselect, so it restarts."""
    toggles = {}
    for key, units in _units_and_stacks(position, attackers | joiners).items():
        verb, party = ("Add", attackers | units) if units & ~attackers else ("Leave out", attackers ^ units)
        toggles[key] = Plan(
            declaration(party), f"{verb} {position.titles(units)}", leaves_draft=True, restarts="target"
        )
    return toggles


def cheapest_steps(
    position: AnyPosition, by_cost: Sequence[int], ways: Sequence[Way], onward: int, hexes: int
) -> Mapping[str, tuple[int, str]]:
    """For each of the hexes that a search reached: its cost, and the hex before it."""
    hexes_in = position.board.map.hexes_in
    return {
        place.id: (spent, hexes_in[step_back(by_cost, ways, place.bit, spent, onward)[0]][0].id)
        for spent, frontier in enumerate(by_cost)
        if spent
        for place in hexes_in[frontier & hexes]
    }
