"""What units are worth and how strong they are, with undrawn markers at their odds."""

from functools import cached_property

from msgspec import Struct

from rasputitsa.boards.sets import union
from rasputitsa.bots.memo import Memo
from rasputitsa.bots.motherland import weights
from rasputitsa.bots.motherland.geography import Tally
from rasputitsa.games.motherland.markers import draw_odds
from rasputitsa.games.motherland.pieces import ASSETS, Hex, Unit
from rasputitsa.games.motherland.position import Position

Spread = tuple[tuple[int, float], ...]
"""Each strength that is possible, with its chance."""

ATTACK, DEFENCE = 0, 1


class Force(Struct, frozen=True):
    """One unit or several, at their mean strengths as supply leaves them."""

    units: int = 0
    attack: float = 0.0
    defence: float = 0.0
    steps: int = 0
    value: float = 0.0

    def __add__(self, other: "Force") -> "Force":
        return Force(
            self.units | other.units,
            self.attack + other.attack,
            self.defence + other.defence,
            self.steps + other.steps,
            self.value + other.value,
        )


NOBODY = Force()

_spreads: Memo[Spread] = Memo()
_forces: Memo[Force] = Memo()


def step_value(unit: Unit) -> float:
    return weights.ASSET if unit.type in ASSETS else weights.STEP.get(unit.type, weights.OTHER_STEP[unit.side])


def _strengths(position: Position, unit: Unit, kind: int) -> Spread:
    if unit.grade is None or unit in position.markers:
        factors = position.factors(unit)
        odds = [(factors.defence if kind == DEFENCE else factors.attack, 1)]
    else:
        odds = [(marker.faces[0][kind], ways) for marker, ways in draw_odds(position, unit.grade).items()]
    is_halved = unit.bit & (position.out_of_supply if kind == DEFENCE else position.unsupplied)
    total = sum(ways for _, ways in odds)
    return tuple(((value + 1) // 2 if is_halved else value, ways / total) for value, ways in odds)


def _condition(position: Position, units: int) -> tuple[object, ...]:
    """All that these units' strengths depend on."""
    board = position.board
    marks = (board, units, units & position.reduced, units & position.out_of_supply, units & position.lacking)
    if not units & board.armies:
        return marks
    markers = tuple(map(position.markers.get, board.units_in[units & board.armies]))
    return (*marks, markers, position.cups, position.spent_markers) if None in markers else (*marks, markers)


def spread(position: Position, units: int, kind: int) -> Spread:
    """Of their total attack or defence. Each draw is taken to leave the cup as it was."""
    key = (kind, _condition(position, units))
    if (found := _spreads.get(key)) is not None:
        return found
    totals = {0: 1.0}
    for unit in position.board.units_in[units]:
        before, totals = totals, {}
        for value, chance in _strengths(position, unit, kind):
            for total, so_far in before.items():
                totals[total + value] = totals.get(total + value, 0.0) + so_far * chance
    return _spreads.keep(key, tuple(sorted(totals.items())))


def force_of(position: Position, units: int) -> Force:
    key = _condition(position, units)
    if (found := _forces.get(key)) is not None:
        return found
    members = position.board.units_in[units]
    attack, defence = (
        sum(value * chance for unit in members for value, chance in _strengths(position, unit, kind))
        for kind in (ATTACK, DEFENCE)
    )
    value = sum(position.steps(unit) * step_value(unit) for unit in members)
    return _forces.keep(key, Force(units, attack, defence, sum(map(position.steps, members)), value))


class Deployment:
    """Some units of one side, hex by hex."""

    def __init__(self, position: Position, units: int) -> None:
        self.at: dict[Hex, Force] = {
            place: force_of(position, stack & units)
            for place, stack in position.stacks.items()
            if stack & units and place.bit
        }
        self.hexes = self.holding(units)

    def holding(self, units: int) -> int:
        return union([place.bit for place, force in self.at.items() if force.units & units])

    @cached_property
    def attack(self) -> Tally:
        return Tally([(place, force.attack) for place, force in self.at.items()])

    @cached_property
    def defence(self) -> Tally:
        return Tally([(place, force.defence) for place, force in self.at.items()])

    @cached_property
    def value(self) -> Tally:
        return Tally([(place, force.value) for place, force in self.at.items()])
