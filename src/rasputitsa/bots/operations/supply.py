"""Supply lines under any arrangement of units, remembered hub by hub so that a small change is quick to trace."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from rasputitsa.boards.hexes import Sides
from rasputitsa.boards.sets import first, union
from rasputitsa.bots.memo import Memo

MOST_REMEMBERED = 4000


class Route(NamedTuple):
    ends: int  # the hub, and the source or hub that it draws on
    hexes: int
    load: float  # the root of the value of the units that it feeds


class Ranges:
    """`spread` gives the hexes in range of some hexes, through others that are clear."""

    def __init__(self, spread: Callable[[int, int], int]) -> None:
        self._spread = spread
        self._widest: Memo[int] = Memo(MOST_REMEMBERED)
        self._areas: Memo[int] = Memo(MOST_REMEMBERED)

    def around(self, start: int, clear: int) -> int:
        if (widest := self._widest.get(start)) is None:
            widest = self._widest.keep(start, self._spread(start, -1))
        if (area := self._areas.get(key := (start, clear & widest))) is None:
            area = self._areas.keep(key, self._spread(*key))
        return area


class Network:
    """Some units, and what supplies them. Hubs need a line along the `rear` sides, or with none, form a chain."""

    def __init__(
        self, members: int, hubs: int, sources: int, ranges: Ranges, rear: Sides | None, direct: int, by_sea: int = 0
    ) -> None:
        self.members, self.hubs = members, hubs  # units
        self.sources, self.rear = sources, rear
        self.direct = direct  # the hexes that supply units without a hub
        self.by_sea = by_sea  # hexes in supply whatever happens on land
        self.around = ranges.around
        self._proofs: dict[int, list[tuple[int, bool]]] = {}

    def _is_linked(self, rear: Sides, hub: int, clear: int) -> bool:
        """A way home that is still clear, or a ring of hexes that are all still blocked, saves tracing again."""
        proofs = self._proofs.setdefault(hub, [])
        for hexes, is_way_home in reversed(proofs):
            if hexes & clear == (hexes if is_way_home else 0):
                return is_way_home
        if not hub & clear:
            return False
        if path := union(rear.path(hub, self.sources, clear)):
            proofs.append((path, True))
        else:
            proofs.append((rear.across(union(rear.rings(hub, clear))) & ~clear, False))
        return bool(path)

    def trace(self, hubs: Sequence[int], clear: int) -> tuple[int, list[int]]:
        """The hexes in supply, and those of the hubs that work, nearest the sources first."""
        if self.rear is not None:
            working = [hub for hub in hubs if self._is_linked(self.rear, hub, clear)]
            return self.served(working, clear), working
        area, working, waiting = self.around(self.direct, clear), [], list(hubs)
        while reached := [hub for hub in waiting if hub & area]:
            for hub in reached:
                area |= self.around(hub, clear)
                waiting.remove(hub)
            working += reached
        return area | self.by_sea, working

    def served(self, working: Sequence[int], clear: int) -> int:
        area = self.by_sea | self.around(self.direct, clear)
        for hub in working:
            area |= self.around(hub, clear)
        return area

    def routes(self, sides: Sides, hubs: Sequence[int], clients: list[tuple[int, float]]) -> Iterator[Route]:
        """With nobody in the way: the hexes that join each hub to the rear."""
        working = self.trace(hubs, -1)[1]
        loads = dict.fromkeys(working, 0.0)
        for place, value in clients:
            if not place & self.around(self.direct, -1):
                feeders = [hub for hub in loads if place & self.around(hub, -1)]
                for hub in feeders:
                    loads[hub] += value / len(feeders)
        order = list(loads)
        for index, hub in reversed(list(enumerate(order))):
            if self.rear is not None:
                path = self.rear.path(hub, self.sources)
            else:
                path = sides.path(hub, self.sources | union(order[:index]), self.around(hub, -1) | self.sources)
                if path and (parent := first(path[-1])) in loads and parent != hub:
                    loads[parent] += loads[hub]
            if loads[hub]:
                yield Route(hub | union(path[-1:]), union(path), sqrt(loads[hub]))
