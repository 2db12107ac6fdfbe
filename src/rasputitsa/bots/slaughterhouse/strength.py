"""What units are worth, and how hard a stack hits or holds, by the rules' own arithmetic."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from rasputitsa.bots.memo import Memo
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


class Stack(Struct, frozen=True):
    """One side's units and leaders in an Area."""

    punch: int  # of its best Point Unit
    attack: int  # with all in support, but no air
    defense: int  # with the terrain
    step_worth: float
    rating_in_command: int
    idle_leaders: int


_stacks = Memo[Stack]()


def stack(position: Position, side: int, area: Area) -> Stack:
    pieces = position.units(side, area) | position.leaders(side, area)
    key = position.board, area.index, pieces, pieces & position.flipped, position.hitler_in_command
    return _stacks.get(key) or _stacks.keep(key, _weigh_stack(position, side, area))


def _weigh_stack(position: Position, side: int, area: Area) -> Stack:
    units, leaders = position.units(side, area), position.leaders(side, area)
    if not units:
        return Stack(0, 0, area.row.tem, 0.0, 0, leaders)
    point = max(position.board.units_in[units], key=lambda unit: punch(position, unit))
    assault = Battle(area, side, units, point, best_commander(position, point, leaders), False)
    return Stack(
        punch(position, point),
        sum(term[0] for term in attack_terms(position, assault)),
        -sum(term[0] for term in defense_terms(position, replace(assault, side=1 - side))),
        worth(position, units) / steps(position, units),
        *_share_out_commands(position, units, leaders),
    )


def _share_out_commands(position: Position, units: int, leaders: int) -> tuple[int, int]:
    """One leader to a unit, its own if he is there. Returns the sum of their ratings, and the leaders left over."""
    total = 0
    for is_own_only in (True, False):
        for unit in position.board.units_in[units]:
            if leader := best_commander(position, unit, leaders & unit.own_leaders if is_own_only else leaders):
                total += rating(position, leader)
                units, leaders = units & ~unit.bit, leaders & ~leader.bit
    return total, leaders
