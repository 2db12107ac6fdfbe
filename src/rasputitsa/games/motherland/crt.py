"""The Combat Results Table, and how to read its results (7.8; 8.8)."""

import re

from msgspec import Struct

from rasputitsa.core.errors import BadComponents, quote
from rasputitsa.core.wording import counted
from rasputitsa.games.motherland.tables import CombatChart
from rasputitsa.hexwar.odds import OddsTable

RESULT = re.compile("NE|([AD])([1-9E])|([1-9-])/([1-9-])")


class Effect(Struct, frozen=True):
    """What one side suffers: a number of steps or, if it `may_retreat`, of steps and hexes."""

    number: int = 0
    may_retreat: bool = False
    is_elimination: bool = False

    def __bool__(self) -> bool:
        return bool(self.number) or self.is_elimination

    @property
    def words(self) -> str:
        if self.is_elimination:
            return "is eliminated"
        steps = counted(self.number, "step")
        return f"gives {steps} or {'hex' if self.number == 1 else 'hexes'}" if self.may_retreat else f"loses {steps}"


class Outcome(Struct, frozen=True):
    code: str
    attacker: Effect
    defender: Effect

    def __str__(self) -> str:
        return self.code

    @property
    def words(self) -> str:
        sides = (("attacker", self.attacker), ("defender", self.defender))
        return "; ".join(f"the {who} {effect.words}" for who, effect in sides if effect).capitalize() or "No effect"


class CombatTable(OddsTable):
    def __init__(self, chart: CombatChart) -> None:
        super().__init__(chart.clear, chart.rough, chart.city, chart.results)
        self.results = [list(map(_outcome, row)) for row in chart.results]

    def result(self, column: int, modified_roll: int) -> Outcome:
        return self.results[min(modified_roll, len(self.results)) - 1][column]


def _outcome(text: str) -> Outcome:
    found = RESULT.fullmatch(code := text.upper())
    if found is None:
        raise BadComponents(f"charts.toml, combat: write results like NE, A1, DE or 1/2, not {quote(text)}")
    loser, number, *losses = found.groups()
    if loser:
        effect = Effect(is_elimination=True) if number == "E" else Effect(int(number), may_retreat=True)
        return Outcome(code, effect, Effect()) if loser == "A" else Outcome(code, Effect(), effect)
    attacker, defender = (Effect(int(steps) if steps and steps != "-" else 0) for steps in losses)
    return Outcome(code, attacker, defender)
