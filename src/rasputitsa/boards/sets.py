"""Sets of places or pieces held as integers: bit n stands for item n."""

from collections.abc import Callable, Iterable, Sequence
from operator import add
from typing import Generic, TypeVar

T = TypeVar("T")

MOST_REMEMBERED = 20_000


class SetTable(dict[int, T], Generic[T]):
    """`table[some_set]` joins the values of that set's items, in order.

    The sets met in play recur, and their halves recur more, so every answer is remembered and a new one is joined
    from those for its two halves.
    """

    def __init__(self, values: Sequence[T], nothing: T, join: Callable[[T, T], T]) -> None:
        self._known = {0: nothing, **{only(index): value for index, value in enumerate(values)}}
        self._join = join
        self.update(self._known)

    def __missing__(self, key: int) -> T:
        lowest, highest = (key & -key).bit_length() - 1, key.bit_length() - 1
        if key < 0 or lowest == highest:
            raise KeyError(key)
        # Cut at the roundest number between the two, so that similar sets are cut alike.
        coarseness = (lowest ^ highest).bit_length() - 1
        lower = key & ((1 << (highest >> coarseness << coarseness)) - 1)
        if len(self) >= MOST_REMEMBERED:
            self._forget()
        found = self[key] = self._join(self[lower], self[key ^ lower])
        return found

    def _forget(self) -> None:
        # Single items stay throughout, since a bot's thread may be reading the same table.
        for key in list(self):
            if key not in self._known:
                self.pop(key, None)


class Members(SetTable[tuple[T, ...]]):
    """`members[some_set]` is that set's items, in order."""

    def __init__(self, items: Sequence[T]) -> None:
        super().__init__([(item,) for item in items], (), add)


def union(sets: Iterable[int]) -> int:
    whole = 0
    for each in sets:
        whole |= each
    return whole


def only(index: int) -> int:
    """The set that holds just this item."""
    return 1 << index


def first(items: int) -> int:
    """The set that holds just the first item of a set, or nothing if that is empty."""
    return items & -items
