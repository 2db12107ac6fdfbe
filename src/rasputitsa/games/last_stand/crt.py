"""The Combat Results Table, and how to read its results (6.0, 6.4)."""

import re
from fractions import Fraction
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from rasputitsa.core.errors import BadComponents, quote
from rasputitsa.core.wording import counted
from rasputitsa.games.last_stand.tables import CombatChart

Ground = Literal["clear", "rough", "city"]

EFFECT = re.compile("-|E|L?[1-4R]|L")
ODDS = re.compile("([1-9][0-9]?):([1-9][0-9]?)")


class Effect(Struct, frozen=True):
    """What one side suffers."""

    code: str

    def __bool__(self) -> bool:
        return self.code != "-"

    @property
    def number(self) -> int:
        """Of steps or hexes, as the owner likes (6.42)."""
        return int(self.code[-1]) if self.code[-1].isdigit() else 0

    @property
    def loses_step(self) -> bool:
        return self.code[0] == "L"

    @property
    def is_rout(self) -> bool:
        return self.code[-1] == "R"

    @property
    def is_elimination(self) -> bool:
        return self.code == "E"

    @property
    def words(self) -> str:
        parts = ["loses a step"] * self.loses_step + ["is driven back"] * self.is_rout
        parts += ["is eliminated"] * self.is_elimination
        parts += [f"gives {counted(self.number, 'step')} or {'hex' if self.number == 1 else 'hexes'}"] * bool(
            self.number
        )
        return " and ".join(parts)


class Outcome(Struct, frozen=True):
    attacker: Effect
    defender: Effect

    def __str__(self) -> str:
        return f"{self.attacker.code}/{self.defender.code}"

    @property
    def words(self) -> str:
        parts = [
            f"the {who} {effect.words}"
            for who, effect in (("attacker", self.attacker), ("defender", self.defender))
            if effect
        ]
        return "; ".join(parts).capitalize() or "No effect"


class CombatTable:
    def __init__(self, chart: CombatChart) -> None:
        self.headings: dict[Ground, list[str]] = {"clear": chart.clear, "rough": chart.rough, "city": chart.city}
        self.width = len(chart.clear)
        if any(len(row) != self.width for row in (*self.headings.values(), *chart.results)):
            raise BadComponents("charts.toml, combat: every row needs one cell for each column")
        if chart.katyusha_column > self.width:
            raise BadComponents("charts.toml, combat: the Katyusha column is off the table")
        self.katyusha_column = chart.katyusha_column - 1
        self._odds = {ground: list(map(_odds, row)) for ground, row in self.headings.items()}
        if any(Fraction(*left) >= Fraction(*right) for row in self._odds.values() for left, right in pairwise(row)):
            raise BadComponents("charts.toml, combat: the odds must rise from each column to the next")
        self.results = [list(map(_outcome, row)) for row in chart.results]

    def column(self, ground: Ground, attack: int, defence: int) -> int:
        """Counted from 0. Odds round in the defender's favour, and stop at both ends of the table."""
        met = [at for at, (wanted, against) in enumerate(self._odds[ground]) if attack * against >= defence * wanted]
        return max(met, default=0)

    def shifted(self, column: int, shift: int) -> int:
        return min(max(column + shift, 0), self.width - 1)


def _odds(text: str) -> tuple[int, int]:
    found = ODDS.fullmatch(text)
    if found is None:
        raise BadComponents(f"charts.toml, combat: write odds like 3:2, not {quote(text)}")
    return int(found[1]), int(found[2])


def _outcome(text: str) -> Outcome:
    codes = text.upper().split("/")
    if len(codes) != 2 or not all(map(EFFECT.fullmatch, codes)):
        raise BadComponents(f"charts.toml, combat: write results like -/2 or L/LR, not {quote(text)}")
    return Outcome(*map(Effect, codes))
