"""The Combat Results Table, and how to read its results (6.0, 6.4)."""

import re

from msgspec import Struct

from rasputitsa.core.errors import BadComponents, quote
from rasputitsa.core.wording import counted
from rasputitsa.games.last_stand.tables import CombatChart
from rasputitsa.hexwar.odds import OddsTable

EFFECT = re.compile("-|E|L?[1-4R]|L")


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


class CombatTable(OddsTable):
    def __init__(self, chart: CombatChart) -> None:
        super().__init__(chart.clear, chart.rough, chart.city, chart.results)
        if chart.katyusha_column > self.width:
            raise BadComponents("charts.toml, combat: the Katyusha column is off the table")
        self.katyusha_column = chart.katyusha_column - 1
        self.results = [list(map(_outcome, row)) for row in chart.results]


def _outcome(text: str) -> Outcome:
    codes = text.upper().split("/")
    if len(codes) != 2 or not all(map(EFFECT.fullmatch, codes)):
        raise BadComponents(f"charts.toml, combat: write results like -/2 or L/LR, not {quote(text)}")
    return Outcome(*map(Effect, codes))
