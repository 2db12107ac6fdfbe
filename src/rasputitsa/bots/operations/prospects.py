"""The part of a position's worth that turns on all the units at once: supply, and what the enemy can reach."""

from itertools import islice
from math import sqrt

from msgspec import Struct

from rasputitsa.boards.sets import union
from rasputitsa.bots.operations import weights
from rasputitsa.bots.operations.briefing import Briefing
from rasputitsa.bots.operations.theatre import Theatre

Hubs = tuple[tuple[int, ...], ...]
"""For each network, the hexes of its hubs."""


class Prospect(Struct, frozen=True):
    worth: float  # apart from the side's own units that are out of supply or in reach
    covered: int  # the hexes held or in the side's ZOC
    raided: int
    areas: list[tuple[int, int, int]]  # by network, the hexes in supply: now; if hubs keep working; and at worst


class Prospects:
    def __init__(self, theatre: Theatre, briefing: Briefing) -> None:
        self._theatre, temper = theatre, theatre.temper
        self._front = theatre.sides.within(theatre.targets, weights.STRETCH_RANGE)
        self._places = union(place.bit for place in theatre.places)
        guarding = weights.ARTERY_GUARDED * temper.supply_risk
        self._routes = [(route.hexes, guarding * route.load**2) for route in briefing.routes if guarding]
        self._enemies = [
            (
                network,
                [piece.here.bit for piece in theatre.enemy_pieces if piece.units & network.hubs],
                [(piece.here.bit, piece.value) for piece in theatre.enemy_pieces if piece.units & network.members],
            )
            for network in theatre.enemy_networks
        ]
        self._known: dict[tuple[int, int, int, Hubs], Prospect] = {}
        self._cut_off: dict[tuple[int, bool], float] = {}

    def of(self, held: int, projecting: int, cancelling: int, hubs: Hubs) -> Prospect:
        """The hexes of the side's fighting units, of those with a ZOC, and of those that cancel the enemy's."""
        key = held, projecting, cancelling, hubs
        if (found := self._known.get(key)) is None:
            if len(self._known) > weights.MOST_PROSPECTS:
                self._known.clear()
                self._cut_off.clear()
            found = self._known[key] = self._weigh(*key)
        return found

    def _weigh(self, held: int, projecting: int, cancelling: int, hubs: Hubs) -> Prospect:
        theatre, temper, sides = self._theatre, self._theatre.temper, self._theatre.sides
        zoc = sides.across(projecting)
        raided = relieved = 0
        for raiders in theatre.raiders:
            raided |= (reach := raiders.reach(sides, held, zoc))
            relieved |= reach if raiders.relieves else 0
        # A raider that is stuck in a ZOC is taken to block only its own hex.
        unsafe = (raided | sides.across(raided & ~zoc)) & ~held
        worth = temper.line * ((held | zoc) & theatre.line).bit_count() - self._exposure(raided, unsafe)
        blocking = zoc & ~theatre.enemy_cancelling
        if temper.cutting:
            worth += self._starved(held | blocking, is_for_good=False)
        if temper.cutting_for_good:
            worth += self._starved(held | blocking & ~relieved, is_for_good=True)
        clear = ~(theatre.enemies | theatre.enemy_zoc & ~cancelling)
        safe = clear & ~unsafe
        areas = []
        for network, stations in zip(theatre.networks, hubs, strict=True):
            area, working = network.trace(stations, clear)
            worth += temper.stretch * (area & self._front).bit_count()
            if temper.supply_risk:
                areas.append((area, network.served(working, safe), network.trace(working, safe)[0]))
            else:
                areas.append((area, area, area))
        return Prospect(worth, held | zoc, raided, areas)

    def _exposure(self, raided: int, unsafe: int) -> float:
        theatre = self._theatre
        cost = theatre.temper.ground * (raided & theatre.hinterland).bit_count()
        for place in theatre.terrain.hexes_in[raided & self._places]:
            cost += theatre.temper.exposure * theatre.places[place]
        for hexes, weight in self._routes:
            if threatened := hexes & unsafe:  # a ZOC can be cancelled, but a unit has to be driven off
                cost += weight * sqrt(threatened.bit_count() / 4 + (threatened & raided).bit_count())
        return cost

    def _starved(self, blocked: int, is_for_good: bool) -> float:
        if (found := self._cut_off.get((blocked, is_for_good))) is not None:
            return found
        temper, sides, clear, total = self._theatre.temper, self._theatre.sides, ~blocked, 0.0
        for network, hubs, clients in self._enemies:
            area = network.trace(hubs, clear)[0]
            if starved := [(place, value) for place, value in clients if not place & area]:
                total += (temper.cutting_for_good if is_for_good else temper.cutting) * sum(v for _, v in starved)
                if temper.encircling and not is_for_good:
                    near = union(islice(sides.rings(area & clear, clear), weights.WAY_HOME))
                    total += temper.encircling * sum(value for place, value in starved if not place & near)
        self._cut_off[blocked, is_for_good] = total
        return total
