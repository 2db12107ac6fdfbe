"""Sets of places or pieces held as integers: bit n stands for item n."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from operator import add, getitem
from typing import Generic, TypeVar

from rasputitsa.core.actions import Action, Named

T = TypeVar("T")

MOST_REMEMBERED = 20_000


class SetTable(dict[int, T], Generic[T]):
    """`table[some_set]` joins the values of that set's items, in order.

    The sets met in play recur, so answers are remembered. A new one is joined from a table for each of its bytes.
    """

    def __init__(self, values: Sequence[T], nothing: T, join: Callable[[T, T], T]) -> None:
        self._nothing = nothing
        self._join = join
        self._by_byte: list[list[T]] = []
        for start in range(0, len(values), 8):
            subsets = [nothing]
            for value in values[start : start + 8]:
                subsets += [join(subset, value) for subset in subsets]
            self._by_byte.append(subsets)

    def __missing__(self, key: int) -> T:
        parts = map(getitem, self._by_byte, key.to_bytes(len(self._by_byte), "little"))
        found = reduce(self._join, parts, self._nothing)
        if len(self) >= MOST_REMEMBERED:
            self.clear()
        self[key] = found
        return found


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


def menu(verb: str, targets: Sequence[Named]) -> Members[Action]:
    """Gives an action with this verb for each member of a set."""
    return Members([Action(verb, target) for target in targets])
