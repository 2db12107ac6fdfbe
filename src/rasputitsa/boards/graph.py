"""Places joined by links, with sets of places as integers."""

from collections.abc import Iterator, Sequence
from operator import or_

from rasputitsa.boards.sets import SetTable


class Graph:
    def __init__(self, neighbours: Sequence[int]) -> None:
        """`neighbours[n]` is the set of places next to place n."""
        self._around = SetTable(neighbours, 0, or_)

    def around(self, places: int) -> int:
        """Every place next to one of these."""
        return self._around[places]

    def within(self, places: int, links: int) -> int:
        """These places and all that are at most so many links from one."""
        for _ in range(links):
            places |= self._around[places]
        return places

    def reach(self, start: int, through: int) -> int:
        """The starting places, and those of `through` that a chain of such places joins to them."""
        around, frontier = self._around, start
        unreached = open_places = through & ~start
        while frontier := around[frontier] & unreached:
            unreached ^= frontier
        return start | open_places ^ unreached

    def rings(self, start: int, through: int = -1) -> Iterator[int]:
        """The starting places, then those of `through` that are one link away, then two, and so on."""
        while start:
            yield start
            through &= ~start
            start = self._around[start] & through
