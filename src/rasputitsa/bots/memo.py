"""Remembering the answers of pure functions whose arguments are a few facts of a mutable position."""

from collections.abc import Hashable
from typing import Generic, TypeVar

T = TypeVar("T")

MOST_REMEMBERED = 5_000


class Memo(dict[Hashable, T], Generic[T]):
    """It only saves time: the key must hold everything that the answer depends on."""

    def keep(self, key: Hashable, answer: T) -> T:
        if len(self) >= MOST_REMEMBERED:
            self.clear()
        self[key] = answer
        return answer
