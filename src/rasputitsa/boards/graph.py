"""Places joined by links, with sets of places as integers."""

from collections.abc import Sequence

from rasputitsa.boards.sets import CHUNK, CHUNK_BITS


class Graph:
    def __init__(self, neighbours: Sequence[int]) -> None:
        """`neighbours[n]` is the set of places next to place n."""
        self._chunks: list[list[int]] = []
        for start in range(0, len(neighbours), CHUNK_BITS):
            unions = [0]
            for adjacent in neighbours[start : start + CHUNK_BITS]:
                unions += [found | adjacent for found in unions]
            self._chunks.append(unions)

    def around(self, places: int) -> int:
        """Every place next to one of these."""
        found = 0
        for unions in self._chunks:
            if not places:
                break
            found |= unions[places & CHUNK]
            places >>= CHUNK_BITS
        return found

    def within(self, places: int, links: int) -> int:
        """These places and all that are at most so many links from one."""
        for _ in range(links):
            places |= self.around(places)
        return places

    def reach(self, start: int, through: int) -> int:
        """The starting places, and those of `through` that a chain of such places joins to them."""
        reached = frontier = start
        while frontier:
            frontier = self.around(frontier) & through & ~reached
            reached |= frontier
        return reached
