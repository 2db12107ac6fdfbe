"""What units are worth, and how hard a stack hits or holds, by the rules' own arithmetic."""

from functools import cache

from rasputitsa.bots.slaughterhouse import weights
from rasputitsa.bots.slaughterhouse.clock import ROLLS, coming_weather
from rasputitsa.games.slaughterhouse.battle import SUCCESS, Battle, attack_terms, defense_terms, result_of
from rasputitsa.games.slaughterhouse.leaders import commanders
from rasputitsa.games.slaughterhouse.pieces import AXIS, Area, Leader, Unit
from rasputitsa.games.slaughterhouse.position import Position


@cache
def success_chance(total: int) -> float:
    return sum(chance for roll, chance in ROLLS if result_of(roll, total) == SUCCESS)


def worths(unit: Unit) -> tuple[float, float]:
    """At full strength, and reduced."""
    if unit.side == AXIS:
        return (
            weights.PANZER if unit.is_panzer else weights.MINOR_ALLY if unit.is_minor_ally else weights.GERMAN_INFANTRY
        )
    if unit.row.type == "shock":
        return weights.SHOCK_ARMY
    return weights.SOVIET_FRONT if unit.row.size == "front" else weights.SOVIET_ARMY


def worth(position: Position, units: int) -> float:
    flipped = position.flipped
    return sum([worths(unit)[bool(flipped & unit.bit)] for unit in position.board.units_in[units]])


def steps(position: Position, units: int) -> int:
    return units.bit_count() + (units & ~position.flipped).bit_count()


def rating(position: Position, leader: Leader | None) -> int:
    return 0 if leader is None else position.face(leader).rating


def best_commander(position: Position, unit: Unit, leaders: int) -> Leader | None:
    if not leaders:
        return None
    able = position.board.leaders_in[commanders(position, unit, position.where[unit.index], leaders)]
    return max(able, key=lambda leader: position.face(leader).rating, default=None)


def punch(position: Position, unit: Unit) -> int:
    """Its Attack Factor and the rating of the best leader on the spot."""
    leaders = position.leaders(unit.side, position.where[unit.index])
    return position.factors(unit).attack + rating(position, best_commander(position, unit, leaders))


def air_support(position: Position, side: int) -> int:
    return position.board.charts.weather[coming_weather(position)].air_for_one if side == AXIS else 0


def attack_value(position: Position, side: int, area: Area) -> int:
    """Of the side's whole stack there, without air."""
    units = position.units(side, area)
    point = max(position.board.units_in[units], key=lambda unit: punch(position, unit))
    leader = best_commander(position, point, position.leaders(side, area))
    return sum([term[0] for term in attack_terms(position, Battle(area, side, units, point, leader, False))])


def defense_value(position: Position, side: int, area: Area) -> int:
    """Of the side's units there, with the terrain."""
    assault = Battle(area, 1 - side, 0, position.board.units[0], None, False)  # who attacks makes no difference
    return -sum([term[0] for term in defense_terms(position, assault)])
