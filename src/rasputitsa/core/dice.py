"""Exact distributions, and seeded draws from them."""

from bisect import bisect
from collections.abc import Mapping
from fractions import Fraction
from hashlib import blake2b
from itertools import accumulate

from rasputitsa.core.actions import Action


class Outcomes:
    """What chance can do at one step, each outcome with a whole-number weight."""

    __slots__ = ("actions", "running_totals", "total", "weights")

    def __init__(self, weights: Mapping[Action, int]) -> None:
        self.actions = tuple(weights)
        self.weights = tuple(weights.values())
        self.running_totals = tuple(accumulate(self.weights))
        self.total = self.running_totals[-1]

    def probabilities(self) -> list[tuple[Action, Fraction]]:
        return [(action, Fraction(ways, self.total)) for action, ways in zip(self.actions, self.weights, strict=True)]


ONE_DIE = Outcomes({Action("roll", face): 1 for face in range(1, 7)})
TWO_DICE = Outcomes({Action("roll", total): 6 - abs(total - 7) for total in range(2, 13)})


class Dice:
    """Draw n depends on the seed and n alone, so no draw tells anything about another."""

    __slots__ = ("_key",)

    def __init__(self, seed: str) -> None:
        self._key = blake2b(seed.encode(), digest_size=32).digest()

    def draw(self, number: int, outcomes: Outcomes) -> Action:
        digest = blake2b(number.to_bytes(8), key=self._key, digest_size=16).digest()
        return outcomes.actions[bisect(outcomes.running_totals, int.from_bytes(digest) % outcomes.total)]
