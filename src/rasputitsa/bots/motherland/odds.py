"""What a battle is worth to the attacker, from the Combat Results Table."""

from functools import lru_cache

from msgspec import Struct

from rasputitsa.bots.motherland import weights
from rasputitsa.bots.motherland.forces import Spread
from rasputitsa.games.motherland.crt import CombatTable, Effect
from rasputitsa.hexwar.odds import Ground

DIE = range(1, 7)


class Stake(Struct, frozen=True, cache_hash=True):
    """What one party has to lose."""

    steps: int
    step_value: float
    ground: float = 0.0  # its hex, or for attackers those who would be left behind
    is_trapped: bool = False

    def paid_in_steps(self, number: int) -> float:
        return min(number, self.steps) * self.step_value + self.ground * (number >= self.steps)

    def loss(self, effect: Effect, hex_value: float) -> float:
        """It is taken to pay in whichever way costs it less."""
        in_steps = self.paid_in_steps(self.steps if effect.is_elimination else effect.number)
        if not effect.may_retreat or self.is_trapped:
            return in_steps
        return min(in_steps, self.ground + hex_value * effect.number)


class Setting(Struct, frozen=True, cache_hash=True):
    crt: CombatTable
    ground: Ground
    river: str = ""
    shift: int = 0
    modifier: int = 0
    has_minimum: bool = False


@lru_cache(maxsize=16_384)
def _column(setting: Setting, attack: int, defence: int) -> int | None:
    crt = setting.crt
    defence += defence if setting.river == "major" else min(defence, 2) if setting.river else 0
    if setting.has_minimum and not crt.is_on_table(setting.ground, attack, defence):
        return None
    return crt.shifted(crt.column(setting.ground, attack, defence), setting.shift)


@lru_cache(maxsize=32_768)
def _column_worth(crt: CombatTable, column: int, modifier: int, attacker: Stake, defender: Stake) -> float:
    results = [crt.result(column, roll + modifier) for roll in DIE]
    gains = (
        defender.loss(each.defender, weights.HEX_GAINED) - attacker.loss(each.attacker, weights.HEX_LOST)
        for each in results
    )
    return sum(gains) / len(DIE)


@lru_cache(maxsize=32_768)
def worth(setting: Setting, attack: Spread, defence: Spread, attacker: Stake, defender: Stake) -> float:
    total = 0.0
    for strength, chance in attack:
        for against, other_chance in defence:
            if (column := _column(setting, strength, against)) is not None:
                total += (
                    chance * other_chance * _column_worth(setting.crt, column, setting.modifier, attacker, defender)
                )
    return total


def certain(strength: float) -> Spread:
    return ((round(strength), 1.0),)
