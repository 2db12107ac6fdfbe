"""Sets of places or pieces held as integers: bit n stands for item n."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")

CHUNK_BITS = 8
CHUNK = (1 << CHUNK_BITS) - 1
MOST_REMEMBERED = 20_000


class Members(dict[int, tuple[T, ...]], Generic[T]):
    """`members[some_set]` is that set's items, in order. The sets met in play recur, so answers are remembered."""

    def __init__(self, items: Sequence[T]) -> None:
        self._chunks: list[list[tuple[T, ...]]] = []
        for start in range(0, len(items), CHUNK_BITS):
            subsets: list[tuple[T, ...]] = [()]
            for item in items[start : start + CHUNK_BITS]:
                subsets += [(*subset, item) for subset in subsets]
            self._chunks.append(subsets)

    def __missing__(self, key: int) -> tuple[T, ...]:
        found: tuple[T, ...] = ()
        rest = key
        for subsets in self._chunks:
            found += subsets[rest & CHUNK]
            rest >>= CHUNK_BITS
        if len(self) >= MOST_REMEMBERED:
            self.clear()
        self[key] = found
        return found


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
