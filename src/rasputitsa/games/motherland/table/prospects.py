"""The exact chances of a battle, over every way in which its unknown armies can draw their markers."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from msgspec import Struct

from rasputitsa.core.dice import ONE_DIE
from rasputitsa.games.motherland.battle import (
    Battle,
    Strengths,
    air_shift,
    attack_strength,
    defence_strength,
    ground,
    roll_modifiers,
)
from rasputitsa.games.motherland.counters import GRADES
from rasputitsa.games.motherland.crt import Effect, Outcome
from rasputitsa.games.motherland.markers import draw_odds, give_marker, unknown_armies
from rasputitsa.games.motherland.pieces import Marker, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.hexwar.pieces import Factors

NO_EFFECT = Effect()
CALLED_OFF = Outcome("\N{EN DASH}", NO_EFFECT, NO_EFFECT)

Piles = tuple[tuple[int, ...], ...]
"""How many there are of each kind of marker, in the cup and then in whatever stands in for it when it is empty."""


class Prospects(Struct, frozen=True):
    """Each maps a value to its probability. Columns are counted from 0, after the air shift."""

    attack: dict[int, float]
    defence: dict[int, float]
    columns: dict[int, float]
    results: dict[Outcome, float]


def _piles(position: Position, armies: Sequence[Unit]) -> list[dict[Marker, int]]:
    """Enough for these armies of one class."""
    grade = armies[0].grade
    assert grade is not None
    piles, emptied = [draw_odds(position, grade)], position
    while sum(sum(pile.values()) for pile in piles) < len(armies):
        emptied = emptied.copy()
        for marker in Counter(piles[-1]).elements():
            give_marker(emptied, armies[0], marker)
        piles.append(draw_odds(emptied, grade))
    return piles


@lru_cache(maxsize=4096)
def _sums(piles: Piles, gains: tuple[tuple[int, ...], ...]) -> dict[int, float]:
    """Each army in turn draws a kind of marker, without putting it back, and gains what its row says for that kind."""
    if not gains:
        return {0: 1.0}
    pile, *later = (each for each in piles if any(each))
    found: dict[int, float] = defaultdict(float)
    for kind, ways in enumerate(pile):
        if ways:
            share, left = ways / sum(pile), (*pile[:kind], ways - 1, *pile[kind + 1 :])
            for rest, chance in _sums((left, *later), gains[1:]).items():
                found[gains[0][kind] + rest] += share * chance
    return found


def _totals(position: Position, units: int, strength: Callable[[Strengths], int]) -> dict[int, float]:
    """Armies add to a total independently, so each one's gains over a common baseline can be summed."""
    unknown = unknown_armies(position, units)
    if not unknown:
        return {strength(position.factors): 1.0}
    by_grade = [armies for grade in GRADES if (armies := [army for army in unknown if army.grade == grade])]
    cups = [(armies, _piles(position, armies)) for armies in by_grade]
    baseline = {army: next(iter(piles[0])) for armies, piles in cups for army in armies}

    def total_with(drawn: dict[Unit, Marker]) -> int:
        return strength(lambda unit: Factors(*drawn[unit].faces[0], 0) if unit in drawn else position.factors(unit))

    totals = {(base := total_with(baseline)): 1.0}
    for armies, piles in cups:
        gains = {
            marker: tuple(total_with(baseline | {army: marker}) - base for army in armies)
            for pile in piles
            for marker in pile
        }
        kinds = sorted(set(gains.values()))  # markers that come to the same are one kind
        counts = tuple(
            tuple(sum(n for each, n in pile.items() if gains[each] == kind) for kind in kinds) for pile in piles
        )
        summed: dict[int, float] = defaultdict(float)
        for gain, chance in _sums(counts, tuple(zip(*kinds, strict=True))).items():
            for total, so_far in totals.items():
                summed[total + gain] += so_far * chance
        totals = summed
    return dict(sorted(totals.items()))


def results_by_roll(position: Position, battle: Battle, column: int) -> dict[int, Outcome]:
    bonus = sum(each.value for each in roll_modifiers(position, battle))
    return {roll: position.board.crt.result(column, roll + bonus) for roll in range(1, ONE_DIE.total + 1)}


def prospects(position: Position, battle: Battle) -> Prospects:
    crt, terrain, shift = position.board.crt, ground(position, battle), air_shift(position, battle)
    attack = _totals(position, battle.attackers, partial(attack_strength, position, battle))
    defence = _totals(position, battle.defenders, partial(defence_strength, position, battle))
    columns: dict[int, float] = defaultdict(float)
    results: dict[Outcome, float] = defaultdict(float)
    for strength, chance in attack.items():
        for against, other_chance in defence.items():
            if position.edition.has_minimum_odds and not crt.is_on_table(terrain, strength, against):
                results[CALLED_OFF] += chance * other_chance
            else:
                columns[crt.shifted(crt.column(terrain, strength, against), shift)] += chance * other_chance
    for column, chance in columns.items():
        for result in results_by_roll(position, battle, column).values():
            results[result] += chance / ONE_DIE.total
    return Prospects(attack, defence, dict(sorted(columns.items())), dict(results))
