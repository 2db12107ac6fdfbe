"""Losing steps and units, and where the dead go (6.5, 6.96, 7.52, 8.2)."""

from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.last_stand.morale import flip_objective
from rasputitsa.games.last_stand.pieces import DESTROYED, OUT, POOL, Hex, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.hexwar.steps import DieRoll

REDUCED = Report("loss", "{0} loses a step in {1}", "6.52")
ELIMINATED = Report("eliminated", "{0} is eliminated in {1}", "6.52")
NEVER_ARRIVED = Report("eliminated", "{0} is lost before it reaches the map", "10.19")
HQ_FATE = Report("hq", "{0} rolls {roll}: {1}", "7.52")

MARKERS = ("out_of_supply", "isolated", "skis", "offensive", "ready", "moved", "fought", "retreated", "reorganized")


def take_off(position: Position, unit: Unit, box: Hex) -> None:
    """With all its markers."""
    position.put(unit, box)
    for name in MARKERS:
        if (units := getattr(position, name)) & unit.bit:
            setattr(position, name, units ^ unit.bit)
    if position.disrupted & unit.bit:
        position.set_disrupted(unit.bit, False)


def eliminate(position: Position, unit: Unit, is_for_good: bool = False) -> Next:
    """An untried unit waits to be reorganized, unless it is lost for good (8.25)."""
    if position.on_map & unit.bit:
        position.report(ELIMINATED, unit, position.where[unit.index])
    else:
        position.report(NEVER_ARRIVED, unit)
    if unit.row is None:
        counter = position.revealed.get(unit)
        position.cups = position.cups | {unit.type: position.cups[unit.type].losing(unit, counter, is_for_good)}
        position.revealed = {each: face for each, face in position.revealed.items() if each is not unit}
        take_off(position, unit, OUT)
        return ()
    take_off(position, unit, POOL if unit.type == "supply" else DESTROYED)
    position.garrison_box += unit.type == "garrison"
    return (HqFate(unit),) if unit.type == "hq" else ()


def eliminate_all(position: Position, units: int, is_for_good: bool = False) -> Next:
    return tuple(step for unit in position.board.units_in[units] for step in eliminate(position, unit, is_for_good))


def lose_step(position: Position, unit: Unit, is_for_good: bool = False) -> None:
    """Of a combat unit."""
    if position.lost[unit.index] + 1 < len(unit.steps):
        position.report(REDUCED, unit, position.where[unit.index])
        position.set_lost(unit, position.lost[unit.index] + 1)
    else:
        eliminate(position, unit, is_for_good)


def enter(position: Position, units: int, place: Hex) -> Next:
    """Units arrive in a hex by any means, destroying enemy non-combat units there and taking any objective."""
    movers = position.board.units_in[units]
    side = movers[0].side
    following: Next = ()
    if position.present[1 - side] & place.bit:
        following = eliminate_all(position, position.units(1 - side, place))
    for unit in movers:
        position.put(unit, place)
    return following + flip_objective(position, side, place) if place.row.garrisons else following


class HqFate(DieRoll[Position], frozen=True):
    kind = "hq-fate"
    case = "7.52"

    hq: Unit

    def prompt(self, position: Position) -> str:
        return f"The fate of {self.hq.name}"

    def reading(self, position: Position, roll: int) -> str:
        return ("Gone for good", "Back next turn", "Back in two turns")[(roll - 1) // 2]

    def on_roll(self, position: Position, roll: int) -> Next:
        position.report_roll(HQ_FATE, roll, (), self.hq, self.reading(position, roll).lower())
        if delay := (roll - 1) // 2:
            position.put(self.hq, position.board.turn_boxes[position.turn + delay])
            position.set_lost(self.hq, 1)
        return ()
