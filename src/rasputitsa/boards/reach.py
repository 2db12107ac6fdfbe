"""How far a piece can go on a hex grid when steps have costs. It keeps one frontier for each point spent."""

from collections.abc import Sequence

from rasputitsa.boards.hexes import Sides
from rasputitsa.boards.sets import first

Way = tuple[int, Sides, Sequence[tuple[int, int]]]
"""Steps out of a set of hexes and across a set of sides; then costs, rising from 1, and the hexes entered at each."""


def frontiers(start: int, points: int, ways: Sequence[Way], enterable: int, onward: int = -1) -> list[int]:
    """Item n is the set of hexes whose cheapest route costs exactly n. Only `onward` hexes can be passed through."""
    found = [start] + [0] * points
    unreached, onward = enterable | start, onward | start
    for spent, frontier in enumerate(found):
        if frontier:
            found[spent] = frontier = frontier & unreached
            unreached ^= frontier
            if not (left := points - spent) or not (frontier := frontier & onward):
                continue
            for origins, sides, costs in ways:
                if (leaving := frontier & origins) and costs and costs[0][0] <= left:
                    entered = sides.across(leaving) & unreached
                    for cost, hexes in costs:
                        if cost > left or not entered:
                            break
                        if at_cost := entered & hexes:
                            found[spent + cost] |= at_cost
    return found


def cost_of(found: Sequence[int], goal: int) -> int | None:
    for spent, frontier in enumerate(found):
        if frontier & goal:
            return spent
    return None


def step_back(found: Sequence[int], ways: Sequence[Way], here: int, spent: int, onward: int = -1) -> tuple[int, int]:
    """The hex before one that `frontiers` reached at this cost, on a cheapest route, and that hex's cost."""
    return next(
        (first(before), spent - cost)
        for origins, sides, costs in ways
        for cost, hexes in costs
        if cost <= spent
        and hexes & here
        and (before := sides.across(here) & found[spent - cost] & origins & (onward | found[0]))
    )


def route(found: Sequence[int], ways: Sequence[Way], goal: int, onward: int = -1) -> list[int]:
    """A cheapest route to a hex that `frontiers` reached, from its start, one hex to an item."""
    chain, spent = [goal], cost_of(found, goal) or 0
    while spent:
        previous, spent = step_back(found, ways, chain[-1], spent, onward)
        chain.append(previous)
    return chain[::-1]
