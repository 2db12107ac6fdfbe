"""Attrition Points (10.5)."""

from collections.abc import Sequence

from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.slaughterhouse.control import eliminate
from rasputitsa.games.slaughterhouse.decisions import SideDecision
from rasputitsa.games.slaughterhouse.pieces import AXIS, Area, Counter, Unit
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.retreats import able_to_retreat, begin_retreat

REDUCED = Report("loss", "{0} is reduced in {1}", "10.5")
ELIMINATED = Report("eliminated", "{0} is eliminated in {1}", "10.5")
EVADED = Report("evade", "{0} gives up {1} to escape elimination", "10.5.1")

ONLY_DEFENDERS = Rule("10.5", "Losses fall on the defending units in the Area, never on leaders")
BEST_FIRST = Rule("10.5", "The first loss falls on a unit with the highest Counter-Attack Factor")
NO_FLEXIBILITY = Rule("10.5.1", "Only a reduced Axis unit with a way out can retreat instead, until Hitler commands")


def lose_step(position: Position, unit: Unit) -> None:
    area = position.where[unit.index]
    if position.flipped & unit.bit:
        position.report(ELIMINATED, unit, area)
        eliminate(position, unit)
    else:
        position.report(REDUCED, unit, area)
        position.flipped |= unit.bit


def best_counter_attackers(position: Position, units: int) -> int:
    best, found = -1, 0
    for unit in position.board.units_in[units]:
        factor = position.factors(unit).counter_attack
        if factor > best:
            best, found = factor, unit.bit
        elif factor == best:
            found |= unit.bit
    return found


class TakeLoss(SideDecision, frozen=True):
    """The first loss falls on the best counter-attacker, the defender breaking ties; any other, where he likes."""

    kind = "losses"
    case = "10.5"

    area: Area
    remaining: int
    is_first: bool

    def _candidates(self, position: Position) -> int:
        units = position.units(self.side, self.area)
        return best_counter_attackers(position, units) if self.is_first else units

    def actions(self, position: Position) -> Sequence[Action]:
        menus, candidates = position.board.menus, self._candidates(position)
        if self.side != AXIS or position.hitler_in_command:
            return menus.lose[candidates]
        flexible = able_to_retreat(position, candidates & position.flipped, self.area)  # 10.5.1
        return menus.lose[candidates] + menus.evade[flexible]

    def prompt(self, position: Position) -> str:
        return f"Choose the unit in {self.area} that takes the {'first' if self.is_first else 'second'} loss."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.area,)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if not isinstance(action.target, Counter):
            return None
        if not action.target.bit & position.units(self.side, self.area):
            return ONLY_DEFENDERS
        if not action.target.bit & self._candidates(position):
            return BEST_FIRST
        return NO_FLEXIBILITY if action.verb == "evade" else None

    def on_lose(self, position: Position, unit: Unit) -> Next:
        lose_step(position, unit)
        return self._next_loss(position.units(self.side, self.area))

    def on_evade(self, position: Position, unit: Unit) -> Next:
        position.report(EVADED, unit, self.area)
        return (begin_retreat(position, unit), *self._next_loss(position.units(self.side, self.area) & ~unit.bit))

    def _next_loss(self, survivors: int) -> Next:
        return (TakeLoss(self.side, self.area, self.remaining - 1, False),) if self.remaining > 1 and survivors else ()
