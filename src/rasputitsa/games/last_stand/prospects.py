"""The chances of a battle that has yet to be declared, from only what everybody knows of the untried units."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from msgspec import Struct

from rasputitsa.games.last_stand import pieces
from rasputitsa.games.last_stand.battle import (
    Battle,
    attack_strength,
    defence_strength,
    defenders,
    final_column,
    shifts,
)
from rasputitsa.games.last_stand.crt import Outcome
from rasputitsa.games.last_stand.cups import Cup
from rasputitsa.games.last_stand.pieces import Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.resolution import WALKOVER, die_for, result_on
from rasputitsa.hexwar.pieces import Factors


class Prospects(Struct, frozen=True):
    """Each maps a value to its probability. Face-down units are reckoned one by one, as if drawn with replacement."""

    attack: dict[int, float]
    defence: dict[int, float]
    columns: dict[int, float]  # after shifts, counted from 0
    results: dict[Outcome, float]
    face_down: int  # with more than one, the probabilities are close estimates


def _strengths(position: Position, cup: Cup, unit: Unit) -> Iterator[tuple[Factors, float]]:
    odds = cup.odds(unit, position.board.counters_in)
    total = sum(odds.values())
    for outcome, ways in odds.items():
        if isinstance(outcome, pieces.Counter):
            yield outcome.factors, ways / total
        else:
            yield from (
                (each, share * ways / total) for each, share in _strengths(position, cup.after(unit, outcome), unit)
            )


def strength_odds(position: Position, unit: Unit) -> dict[Factors, float]:
    """Of a face-down unit."""
    found: dict[Factors, float] = defaultdict(float)
    for factors, chance in _strengths(position, position.cups[unit.type], unit):
        found[factors] += chance
    return found


def _totals(position: Position, battle: Battle, units: list[Unit], is_attack: bool) -> dict[int, float]:
    """Units add to a total independently, so each one's possible gains over a common baseline are convolved."""
    strength = attack_strength if is_attack else defence_strength
    odds = {unit: strength_odds(position, unit) for unit in units}
    baseline = {unit: next(iter(each)) for unit, each in odds.items()}
    base = strength(position, battle, baseline)
    totals = {base: 1.0}
    for unit, each in odds.items():
        summed: dict[int, float] = defaultdict(float)
        for factors, chance in each.items():
            gain = strength(position, battle, baseline | {unit: factors}) - base
            for total, so_far in totals.items():
                summed[total + gain] += so_far * chance
        totals = summed
    return dict(sorted(totals.items()))


def prospects(position: Position, battle: Battle) -> Prospects:
    board, defending = position.board, defenders(position, battle)
    hidden = [
        [unit for unit in board.units_in[side] if position.is_face_down(unit)] for side in (battle.attackers, defending)
    ]
    attack, defence = _totals(position, battle, hidden[0], True), _totals(position, battle, hidden[1], False)
    face_down = sum(map(len, hidden))
    if battle.kind == "attack" and not defending:
        return Prospects(attack, defence, {}, {WALKOVER: 1.0}, 0)
    shift, faces = sum(each.value for each in shifts(position, battle)), die_for(battle).total
    columns: dict[int, float] = defaultdict(float)
    results: dict[Outcome, float] = defaultdict(float)
    for strength, chance in attack.items():
        for against, other_chance in defence.items():
            columns[final_column(position, battle, strength, against, shift)] += chance * other_chance
    for column, chance in columns.items():
        for result, ways in Counter(result_on(position, battle, column, roll) for roll in range(1, faces + 1)).items():
            results[result] += chance * ways / faces
    return Prospects(attack, defence, dict(sorted(columns.items())), dict(results), face_down)
