"""Sets of places or pieces held as integers: bit n stands for item n."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from itertools import compress
from operator import add, getitem, iadd, or_
from typing import Generic, TypeVar

from rasputitsa.core.actions import Action, Named

T = TypeVar("T")
U = TypeVar("U")

MOST_REMEMBERED = 20_000
FEW = 8  # so many members are quicker to find one by one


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


class _Byte(dict[int, tuple[T, ...]]):
    def __init__(self, items: Mapping[int, T], start: int) -> None:
        self._items = [(1 << at, items[start + at]) for at in range(8) if start + at in items]

    def __missing__(self, byte: int) -> tuple[T, ...]:
        found = self[byte] = tuple([item for bit, item in self._items if byte & bit])
        return found


class Listing(dict[int, tuple[T, ...]]):
    """As `Members`, for sets of hundreds of items, of which only the small ones recur.

    `items` is by bit number, and may have gaps.
    """

    def __init__(self, items: Mapping[int, T]) -> None:
        self._items = items
        self._bytes = [_Byte(items, start) for start in range(0, max(items, default=0) + 1, 8)]

    def of(self, attribute: Callable[[T], U]) -> "Listing[U]":
        return Listing({index: attribute(item) for index, item in self._items.items()})

    def __missing__(self, members: int) -> tuple[T, ...]:
        if members.bit_count() > FEW:
            data = members.to_bytes(size := (members.bit_length() + 7) // 8, "little").lstrip(b"\0")
            tables = compress(self._bytes[size - len(data) : size], data)
            parts = map(dict.__getitem__, tables, data.translate(None, b"\0"))
            return tuple(reduce(iadd, parts, []))
        found, rest = [], members
        while rest:
            last = rest.bit_length() - 1
            found.append(self._items[last])
            rest ^= 1 << last
        if len(self) >= MOST_REMEMBERED:
            self.clear()
        listed = self[members] = tuple(found[::-1])
        return listed


def union(sets: Iterable[int]) -> int:
    return reduce(or_, filter(None, sets), 0)


def only(index: int) -> int:
    """The set that holds just this item."""
    return 1 << index


def first(items: int) -> int:
    """The set that holds just the first item of a set, or nothing if that is empty."""
    return items & -items


def menu(verb: str, targets: Sequence[Named]) -> Members[Action]:
    """Gives an action with this verb for each member of a set."""
    return Members([Action(verb, target) for target in targets])
