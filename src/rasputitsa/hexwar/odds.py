"""The headings of an odds table, with a row of them for each kind of ground."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Literal

from rasputitsa.core.errors import BadComponents, quote

Ground = Literal["clear", "rough", "city"]

ODDS = re.compile("([1-9][0-9]?):([1-9][0-9]?)")


class OddsTable:
    """Columns are counted from 0."""

    def __init__(self, clear: list[str], rough: list[str], city: list[str], results: Sequence[list[str]]) -> None:
        self.headings: dict[Ground, list[str]] = {"clear": clear, "rough": rough, "city": city}
        self.width = len(clear)
        if not clear or any(len(row) != self.width for row in (rough, city, *results)):
            raise BadComponents("charts.toml, combat: every row needs one cell for each column")
        self._odds = {ground: list(map(_odds, row)) for ground, row in self.headings.items()}
        if any(Fraction(*left) >= Fraction(*right) for row in self._odds.values() for left, right in pairwise(row)):
            raise BadComponents("charts.toml, combat: the odds must rise from each column to the next")

    def column(self, ground: Ground, attack: int, defence: int) -> int:
        """Odds round in the defender's favour, and stop at both ends of the table."""
        met = [at for at, (wanted, against) in enumerate(self._odds[ground]) if attack * against >= defence * wanted]
        return max(met, default=0)

    def is_on_table(self, ground: Ground, attack: int, defence: int) -> bool:
        wanted, against = self._odds[ground][0]
        return attack * against >= defence * wanted

    def shifted(self, column: int, shift: int) -> int:
        return min(max(column + shift, 0), self.width - 1)


def _odds(text: str) -> tuple[int, int]:
    found = ODDS.fullmatch(text)
    if found is None:
        raise BadComponents(f"charts.toml, combat: write odds like 3:2, not {quote(text)}")
    return int(found[1]), int(found[2])
