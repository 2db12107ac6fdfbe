"""The one search that rivers, roads and railways all use."""

from collections.abc import Callable, Hashable, Iterable
from heapq import heappop, heappush
from itertools import count
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def cheapest_path(
    start: Node, is_goal: Callable[[Node], bool], steps: Callable[[Node], Iterable[tuple[Node, float]]]
) -> list[Node]:
    """Empty if there is none. Ties go to the step offered first, so that a build can be repeated."""
    order = count()
    waiting = [(0.0, next(order), start, start)]
    came_from: dict[Node, Node] = {}
    while waiting:
        cost, _, node, previous = heappop(waiting)
        if node in came_from:
            continue
        came_from[node] = previous
        if is_goal(node):
            path = [node]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return path[::-1]
        for onward, price in steps(node):
            if onward not in came_from:
                heappush(waiting, (round(cost + price, 9), next(order), onward, node))
    return []
