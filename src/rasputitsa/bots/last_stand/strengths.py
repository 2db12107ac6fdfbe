"""What units and objectives are worth, with face-down units taken at their mean."""

from rasputitsa.bots.last_stand import weights
from rasputitsa.bots.memo import Memo
from rasputitsa.games.last_stand.battle import Battle, attack_divisor
from rasputitsa.games.last_stand.pieces import GERMAN, OUT, Hex, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.prospects import strength_odds

_means = Memo[tuple[float, float]]()


def printed(position: Position, unit: Unit) -> tuple[float, float]:
    """Attack and defence."""
    if not position.is_face_down(unit):
        factors = position.factors(unit)
        return factors.attack, factors.defence
    cup = position.cups[unit.type]
    key = (position.board, unit.type, cup.unseen) if cup.draft_of(unit) is None else (unit, cup)
    if key in _means:
        return _means[key]
    odds = strength_odds(position, unit).items()
    return _means.keep(key, (sum(each.attack * p for each, p in odds), sum(each.defence * p for each, p in odds)))


def attack_on(position: Position, units: int, target: Hex) -> float:
    """From where they stand."""
    battle = Battle("attack", units, 0, target.bit)
    members = position.board.units_in[units]
    return sum(printed(position, unit)[0] / attack_divisor(position, battle, unit) for unit in members)


def attack_of(position: Position, units: int) -> float:
    """In the open."""
    return attack_on(position, units, OUT)


def defence_of(position: Position, units: int) -> float:
    return sum(printed(position, unit)[1] for unit in position.board.units_in[units & position.board.combat_units])


def steps_left(position: Position, unit: Unit) -> int:
    return len(unit.steps) - position.lost[unit.index]


def step_worth(position: Position, unit: Unit) -> float:
    strength = sum(printed(position, unit)) / 2 / steps_left(position, unit)
    return weights.STEP[unit.side] + weights.STEP_PER_STRENGTH[unit.side] * strength


def steps_of(position: Position, units: int) -> list[float]:
    """The worth of each step, cheapest first."""
    members = position.board.units_in[units & position.board.combat_units]
    return sorted(worth for unit in members for worth in [step_worth(position, unit)] * steps_left(position, unit))


def is_last_turn(position: Position) -> bool:
    return position.turn >= position.scenario.last_turn


def objectives_of(position: Position, side: int) -> int:
    return position.occupied if side == GERMAN else position.board.map.objectives & ~position.occupied


def markers_at(position: Position, place: Hex) -> int:
    """By how much final Damage changes if an objective changes hands (6.58, 8.42, 12.0)."""
    has_fallen = place.bit & (position.occupied | position.recaptured)
    return (1 if has_fallen else place.row.garrisons) + position.board.charts.map.final_damage.get(place.id, 0)


def objective_worth(position: Position, place: Hex) -> float:
    if not place.row.garrisons:
        return 0.0
    return markers_at(position, place) * (weights.LAST_TURN_MARKER if is_last_turn(position) else weights.MARKER)
