"""Depots and HQs: where each keeps most units in supply, and when a depot is better used up."""

from functools import lru_cache
from heapq import nlargest

from rasputitsa.boards.reach import frontiers
from rasputitsa.boards.sets import union
from rasputitsa.bots.hexes import Scores, disc
from rasputitsa.bots.motherland import weights
from rasputitsa.bots.motherland.forces import Deployment
from rasputitsa.bots.motherland.geography import Tally, by_distance, lines_from, marches_to, overland, steps_to
from rasputitsa.bots.motherland.goals import need
from rasputitsa.bots.motherland.outlook import Outlook
from rasputitsa.bots.motherland.rear import safe_hexes
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.motherland.casualties import ABSENCE
from rasputitsa.games.motherland.components import Board
from rasputitsa.games.motherland.lines import AXIS_RANGE, HALVES, SOVIET_RANGE, line_ways
from rasputitsa.games.motherland.mobility import tariff
from rasputitsa.games.motherland.pieces import AXIS, Hex, Network, Unit
from rasputitsa.hexwar.menus import DONE

SERVED: dict[Network, tuple[Network, ...]] = {
    "depot": ("german", "allied", "airbase"),
    "soviet-hq": ("soviet", "leader"),
    "finnish-hq": ("finnish",),
    "rumanian-hq": ("rumanian",),
}


@lru_cache(maxsize=1024)
def _ranges(board: Board, side: int, is_snow: bool, partisans: int, clear: int, start: int) -> tuple[int, int]:
    halves = HALVES * (AXIS_RANGE if side == AXIS else SOVIET_RANGE)
    found = frontiers(start & clear, halves, line_ways(board, side, is_snow, partisans), board.map.land, clear)
    return start | union(found), start | union(found[: -weights.SLACK])


class Service:
    """What one depot or HQ adds to the others of its kind."""

    def __init__(self, outlook: Outlook, unit: Unit) -> None:
        position, board, lines = outlook.position, outlook.board, outlook.lines
        self.outlook, self.is_chained = outlook, unit.network == "depot"
        served = union(board.in_network.get(network, 0) for network in SERVED[unit.network])
        demand = {place: force.value for place, force in Deployment(position, served & position.on_map).at.items()}
        if unit.network == "soviet-hq":  # reinforcements arrive beside HQs, so an empty stretch of the line needs one
            for place in outlook.terrain.hexes_in[outlook.front.line]:
                demand[place] = demand.get(place, 0.0) + weights.LINE_CLIENT * need(outlook, place)
        self.clients, self.demand = union(place.bit for place in demand), Tally(demand.items())
        others = position.hexes_of(board.in_network[unit.network] & ~unit.bit & ~position.burnt & ~position.hoarded)
        if self.is_chained:
            self.roots, self.links = lines.sources, others
        else:
            hqs = lines.working_hqs(unit.network)
            self.roots, self.links = lines.suppliers(SERVED[unit.network][0]) & ~(hqs & ~others), 0
        self.fit = outlook.terrain.land if self.is_chained else lines.hq_area(unit.network)
        self._known: dict[int, tuple[int, int]] = {}
        self.without = [self._spread(self.ranges(self.roots)[kind], self.links, kind) for kind in (0, 1)]

    def ranges(self, hexes: int) -> tuple[int, int]:
        """What is supplied from there: at full stretch, and with some slack."""
        if hexes not in self._known:
            lines, position = self.outlook.lines, self.outlook.position
            self._known[hexes] = _ranges(
                position.board, lines.side, position.is_snow, lines.partisans, lines.clear, hexes
            )
        return self._known[hexes]

    def _spread(self, area: int, links: int, kind: int) -> int:
        while reached := links & area:
            links ^= reached
            area |= union([self.ranges(place.bit)[kind] for place in self.outlook.terrain.hexes_in[reached]])
        return area

    def gain(self, place: Hex) -> float:
        total = 0.0
        for kind, share in enumerate((1 - weights.SLACK_SHARE, weights.SLACK_SHARE)):
            before = self.without[kind]
            if place.bit & (before if self.is_chained else self.fit):
                added = self._spread(before | self.ranges(place.bit)[kind], self.links & ~before, kind) & ~before
                total += share * weights.SUPPLIED * self.demand.within(added)
                total += share * weights.LINKED * (1 + (added & self.links).bit_count())
        return total

    def neediest(self, start: int) -> Hex | None:
        """The stack that is furthest from the other suppliers, with most around it, and not far from here."""
        outlook, terrain = self.outlook, self.outlook.terrain
        rings = lines_from(outlook.board, self.roots | self.links & self.without[0])
        lines = {place: halves for halves, place in by_distance(terrain, rings, self.clients)}

        def want(steps: int, place: Hex) -> float:
            around = self.demand.within(disc(terrain, place, weights.HELP_RANGE))
            stretch = min(lines.get(place, 0) / (HALVES * AXIS_RANGE), 2.0)
            return float(stretch * around**0.5 / (1 + weights.HUB_HEX * steps) ** 2)

        stacks = by_distance(terrain, overland(terrain, start), self.clients)
        return max(stacks, key=lambda found: want(*found), default=(0, None))[1]


def score_hub(outlook: Outlook, hexes: int) -> Scores[Hex]:
    """Supply is traced only from the likeliest hexes."""
    position, terrain, board, here = outlook.position, outlook.terrain, outlook.board, outlook.here
    service = Service(outlook, board.units_in[outlook.units][0])
    scores = safe_hexes(outlook, hexes, weights.STANDOFF[outlook.side])
    scores.add(~terrain.on_railway, -weights.OFF_THE_RAILS)
    scores.add(~service.fit, -weights.HQ_CUT_OFF)
    if not hexes & service.fit:
        scores.slope(overland(terrain, service.fit), -weights.HOMEWARD)
    goal = service.neediest(here.bit or hexes)
    if goal is not None:
        scores.slope(lines_from(board, goal.bit), -weights.HUB_PROGRESS)
        if service.is_chained and here.bit:
            scores.slope(marches_to(terrain, tariff(position, outlook.units), goal), -weights.HUB_PROGRESS / 2)
    if service.is_chained and outlook.is_advancing:
        scores.slope(overland(terrain, outlook.lines.sources), weights.DEPOT_OUTWARDS)
    if not service.is_chained:  # reinforcements arrive beside HQs, so they should be spread along the front
        scores.add(
            terrain.near(position.hexes_of(board.hqs & board.units_of[outlook.side] & ~outlook.units), 2),
            -weights.LINKED,
        )
    shortlist = here.bit & hexes
    for area in (service.without[0], service.without[1], -1) if service.is_chained else (-1,):
        likeliest = nlargest(
            weights.SHORTLIST // (2 if service.is_chained else 1), scores.among(area), key=scores.__getitem__
        )
        shortlist |= union(place.bit for place in likeliest)
    if service.is_chained and here.bit:
        shortlist |= hexes & disc(terrain, here, 1)
    final = Scores(terrain, shortlist)
    for place in final:
        final[place] = scores[place] + service.gain(place)
    return final


def use_up_depot(state: State, outlook: Outlook) -> Action:
    """One that is cut off feeds those around it. One that lags and serves nobody leaves, to return at the railhead."""
    position, board, lines = outlook.position, outlook.board, outlook.lines
    if position.stage != "depots" or outlook.turns_left < ABSENCE or position.turn == board.scenario.first_turn:
        return DONE
    depots = board.depots & position.on_map & ~position.burnt & ~position.hoarded
    away = sum((position.in_box(box) & board.depots).bit_count() for box in board.turn_boxes.values())
    away += (position.burnt | position.hoarded).bit_count()
    hungry = ~(lines.area("german") | lines.emergency_area("german"))
    linked = union(lines.chain)
    distances = {
        unit: steps_to(outlook.survey.rings, position.where[unit.index].bit) for unit in board.units_in[depots]
    }
    for depot in sorted(distances, key=lambda unit: -distances[unit]) if away < weights.MOST_AWAY else ():
        place, service = position.where[depot.index], Service(outlook, depot)
        if not place.bit & linked:
            if service.demand.within(service.ranges(place.bit)[0] & hungry) >= weights.LEAST_BURN:
                return Action("burn", depot)
        elif (
            distances[depot] >= weights.LAGGING
            and service.gain(place) <= weights.LINKED
            and service.clients & ~service.without[1]
        ):
            return Action("hoard" if position.edition.depots_may_be_hoarded else "burn", depot)
    return DONE
