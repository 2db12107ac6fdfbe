"""Where a unit may retreat, and at what cost (7.10, 7.11, 7.14; 8.10)."""

from math import inf

from rasputitsa.boards.bars import Bars, allowed
from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Rule
from rasputitsa.games.motherland.pieces import Hex, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.stacking import ALLIES_APART, closed_by_allies

NOT_NEXT = Rule("7.10.7|8.103", "A retreat goes from hex to hex, and crosses no lake, sea or ice")
OFF_THE_RAILS = Rule("7.14.2|8.75", "The siege gun retreats only along a railway")
DOUBLING_BACK = Rule("7.10.4|8.101", "Each hex of a retreat is further from where it began")
ENEMY_THERE = Rule("7.10.7|8.103", "No retreat enters a hex that holds an enemy unit")
TOO_WEAK = Rule("7.11.2|8.104", "An unsupplied unit retreats into an enemy ZOC only where friends hold the hex")
NOT_THE_BEST = Rule("7.10.6|8.106", "A safer hex comes first")


class Paths:
    """For one side. Its retreats are simultaneous, so no unit that is in one shelters another (7.14.5)."""

    def __init__(self, position: Position, side: int) -> None:
        self.position, self.side, self.terrain = position, side, position.board.map
        fleeing = union([unit.bit for unit in position.fled_from])
        self.held, guarded = position.present[side], position.projecting[side]
        for place in self.terrain.hexes_in[position.hexes_of(fleeing) & self.held]:
            staying = position.units(side, place) & ~fleeing
            self.held ^= 0 if staying else place.bit
            guarded &= -1 if position.zoc_units(staying) else ~place.bit
        self.zoc = position.zoc(1 - side)
        self.exposed = self.zoc & ~self.held  # entering one costs a step
        self.unguarded = self.zoc & ~guarded if position.edition.only_zoc_units_cancel_zoc else self.exposed

    def bars(self, unit: Unit, here: Hex) -> Bars:
        position, terrain = self.position, self.terrain
        origin = position.fled_from[unit]
        starving = position.unsupplied if position.edition.lack_bars_retreat_into_zoc else position.out_of_supply
        return [
            (~terrain.passable.across(here.bit), NOT_NEXT),
            (~terrain.railways.across(here.bit) if unit.type == "siege" else 0, OFF_THE_RAILS),
            (terrain.near(origin.bit, terrain.grid.distance(origin.cell, here.cell)), DOUBLING_BACK),
            (position.present[1 - self.side], ENEMY_THERE),
            (self.unguarded if unit.bit & starving else 0, TOO_WEAK),
            (closed_by_allies(position, unit.bit), ALLIES_APART),
        ]

    def open_to(self, unit: Unit, here: Hex) -> int:
        return allowed(self.terrain.land, self.bars(unit, here))

    def drowning(self, units: int, here: Hex, there: Hex) -> int:
        """Those of which one loses a step to a major river (7.14.1; 8.108)."""
        heavy = units & self.position.board.by_class[self.position.edition.river_retreat_costs]
        return heavy if heavy and self.terrain.major_rivers.across(here.bit) & there.bit else 0

    def losses_via(self, unit: Unit, here: Hex, there: Hex, left: int) -> float:
        """The fewest steps that it can lose on a retreat of so many hexes that starts that way."""
        onward = self.terrain.hexes_in[self.open_to(unit, there)] if left > 1 else ()
        rest = min((self.losses_via(unit, there, each, left - 1) for each in onward), default=inf if left > 1 else 0)
        return bool(there.bit & self.exposed) + bool(self.drowning(unit.bit, here, there)) + rest

    def choices(self, unit: Unit, here: Hex, left: int) -> int:
        """Those of the best priority, and any other that the edition allows because it saves steps."""
        edition, hexes = self.position.edition, self.open_to(unit, here)
        safe = hexes & ~self.zoc
        empty = safe & ~self.held if edition.retreats_prefer_empty_hexes else 0
        best = empty or safe or hexes & self.held or hexes
        if best == hexes or not edition.retreat_priority_may_be_waived:
            return best
        least = min(self.losses_via(unit, here, each, left) for each in self.terrain.hexes_in[best])
        others = self.terrain.hexes_in[hexes ^ best if least else 0]
        return best | union(each.bit for each in others if self.losses_via(unit, here, each, left) < least)
