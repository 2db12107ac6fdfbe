"""Remembering the answers of pure functions whose arguments are a few facts of a mutable position."""

from collections.abc import Hashable
from typing import Generic, TypeVar

T = TypeVar("T")

MOST_REMEMBERED = 5_000


class Memo(dict[Hashable, T], Generic[T]):
    """It only saves time: the key must hold everything that the answer depends on."""

    def __init__(self, most: int = MOST_REMEMBERED) -> None:
        super().__init__()
        self._most = most

    def keep(self, key: Hashable, answer: T) -> T:
        if len(self) >= self._most:
            self.clear()
        self[key] = answer
        return answer
