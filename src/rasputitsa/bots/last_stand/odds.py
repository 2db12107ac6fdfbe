"""What a battle for a hex is worth to the attacker, on each column of the table."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from rasputitsa.bots.last_stand import weights
from rasputitsa.bots.last_stand.strengths import objective_worth, steps_of
from rasputitsa.games.last_stand.crt import CombatTable, Effect
from rasputitsa.games.last_stand.pieces import GERMAN, Hex
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.results import ROUT_HEXES
from rasputitsa.hexwar.odds import Ground

ATTACK_DIE, OVERRUN_DIE = 6, 10

Defence = tuple[tuple[int, float], ...]
"""Strengths, and the chance of each."""


class Stakes(Struct, frozen=True):
    """What the defenders of a hex stand to lose."""

    side: int
    steps: tuple[float, ...]
    units: int  # a number
    prize: float  # the hex itself
    is_objective: bool = False  # they would rather lose steps than leave
    is_trapped: bool = False
    any_result: float = 0.0

    def retreat_cost(self, hexes: int) -> float:
        return weights.DISRUPTION[self.side] * self.units + weights.HEX_GIVEN_UP * hexes + self.prize

    def steps_cost(self, steps: int) -> float:
        share = 1 if steps >= len(self.steps) else weights.SIEGE * self.is_objective * steps / len(self.steps)
        return sum(self.steps[:steps]) + share * self.prize

    def cost(self, effect: Effect) -> float:
        if not effect:
            return 0.0
        hexes = ROUT_HEXES[self.side] if effect.is_rout else effect.number
        cost = self.steps_cost(len(self.steps) if effect.is_elimination else effect.loses_step + hexes)
        if hexes and not self.is_trapped and effect.loses_step < len(self.steps):
            retreating = sum(self.steps[: effect.loses_step]) + self.retreat_cost(hexes)
            cost = retreating if effect.is_rout else min(cost, retreating)
        return cost + self.any_result


def ways_back(position: Position, side: int, place: Hex) -> int:
    """The neighbours that a side's units could retreat to without loss."""
    safe = ~position.zoc(1 - side) & ~position.present[1 - side] | position.present[side]
    return position.board.map.passable.across(place.bit) & safe


def stakes_at(position: Position, side: int, place: Hex, bonus: float = 0.0) -> Stakes:
    """`bonus` is what the attacker gains by clearing the hex, apart from any objective."""
    board, units = position.board, position.units(side, place)
    is_trapped = bool(units & board.immobile) or not ways_back(position, side, place)
    is_shaken = side != GERMAN and place is board.map.capital and position.scenario.has_morale
    return Stakes(
        side,
        tuple(round(step, 1) for step in steps_of(position, units)),
        (units & board.combat_units).bit_count(),
        weights.GROUND_GAINED + bonus + objective_worth(position, place),
        bool(place.row.garrisons),
        is_trapped,
        weights.MORALE_BLOW * is_shaken,
    )


@lru_cache(maxsize=4096)
def column_worths(crt: CombatTable, stakes: Stakes, die: int, counts_attacker: bool = True) -> tuple[float, ...]:
    side = 1 - stakes.side
    step = weights.STEP[side] + weights.TYPICAL_STEP * weights.STEP_PER_STRENGTH[side]
    units = weights.TYPICAL_OVERRUNNERS if die == OVERRUN_DIE else weights.TYPICAL_ATTACKERS
    attackers = Stakes(side, (step,) * (units + 1), units, 0.0)
    rows = crt.results[:die]
    harm = {effect: stakes.cost(effect) for effect in {result.defender for row in rows for result in row}}
    price = {effect: attackers.cost(effect) for effect in {result.attacker for row in rows for result in row}}
    return tuple(
        sum(harm[row[column].defender] - counts_attacker * price[row[column].attacker] for row in rows) / die
        for column in range(crt.width)
    )


@lru_cache(maxsize=20_000)
def column_odds(
    crt: CombatTable, ground: Ground, attack: int, defence: Defence, shift: int
) -> tuple[tuple[int, float], ...]:
    found: dict[int, float] = {}
    for strength, chance in defence:
        column = crt.shifted(crt.column(ground, attack, strength), shift)
        found[column] = found.get(column, 0.0) + chance
    return tuple(found.items())


def expected(worths: tuple[float, ...], columns: Iterable[tuple[int, float]]) -> float:
    return sum([worths[column] * chance for column, chance in columns])
