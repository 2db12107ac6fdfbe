"""The part of a position's worth that follows from who holds what, and where the Armies stand."""

from itertools import pairwise
from math import exp
from typing import NamedTuple

from rasputitsa.boards.sets import union
from rasputitsa.bots.race_to_moscow.geography import depths, drive
from rasputitsa.bots.race_to_moscow.outlook import lead, medals_can_win
from rasputitsa.bots.race_to_moscow.plans.prizes import DEFENDED, FORTRESS, Prizes, Pulls
from rasputitsa.bots.race_to_moscow.plans.roads import lifeline, next_railhead
from rasputitsa.bots.race_to_moscow.plans.weights import Weights
from rasputitsa.games.race_to_moscow.pieces import Area, Army
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.victory import linked_to_base
from rasputitsa.games.race_to_moscow.winter import snowbound

IDLE_MEDAL, SOLE_AMBITION = 0.1, 3.0  # where only a Victory area wins: a medal, and times the drive
SOLE_PATIENCE = 3.0  # likewise: over the markers in the pool, what one more is worth
LINK_SHARE = 0.25  # of `near_victory`, lost with a link of the chain
LATER_STRIKES = 0.45  # the share of each loss on offer, against that of the one before
FIELD_LAG = 1  # lines: supplies are of less use with a Field Army
STILL_HANDY = 0.75  # the share of `handy` that is left a line further back
LOWEST_LEVEL = -4
EXPOSED_TOKEN, STRANDED_TOKEN = 0.6, 0.4  # shares of their price


class Terrain(NamedTuple):
    promise: float
    medals_at_risk: float
    exposed: int
    likeliest_loss: Area | None
    levels: list[tuple[int, float]]  # areas, and the price of a token in them, dearest first
    pulls: dict[Army, Pulls]


class Surveyor:
    """Its aims and its maps are those of the position that it is made from, so that its futures can be compared."""

    def __init__(self, position: Position, weights: Weights) -> None:
        board, group, variant = position.board, position.group, position.variant
        colour = self._colour = group.colour
        self._board, self._weights = board, weights
        if medals_can_win(position):
            self.medal, self._ambition = 1.0, 1.0
            self.marker = -weights.haste if lead(position, colour.id) > 0 else weights.patience
        else:
            self.medal, self._ambition = IDLE_MEDAL, SOLE_AMBITION
            self.marker = SOLE_PATIENCE / (position.pool + 1)
        self._strikes_everywhere = variant.advanced_fronts and not variant.free_reaction
        self._picks_own_loss = variant.players == 1 and not variant.soviet_player and not variant.advanced_fronts
        self._way, self._depths = drive(position, group), depths(board, colour)
        self._leaders = [army for army in colour.armies if army.is_armored] or colour.armies
        self._nearest_first = [(area.bit, cost) for area, cost in self._way.costs.items()]
        point = self._spearhead(position)
        route = lifeline(position, point)
        self.supply_lines = union(board.line_between(*ends) for ends in pairwise(route))
        supply_route, chain = union(area.bit for area in route), self._way.road(colour.main_base)
        self._links = supply_route | chain | position.uncontrolled  # whatever is taken from now on leads somewhere
        rivals = union(each.colour.areas for each in position.playing if each is not group)
        self._contested = board.objectives & position.uncontrolled & rivals
        self._safe = board.printed | board.graph.within(board.starting_areas, 1)
        gaps = (supply_route | chain & ~self._way.road(point)) & position.uncontrolled
        self._prizes = Prizes(position, weights, self.medal, max(self.marker, 0), gaps)
        self._prices = {level: self._price(level) for level in range(LOWEST_LEVEL, max(self._depths) + 1)}
        self._known: dict[tuple[object, ...], Terrain] = {}

    def _price(self, level: int) -> float:
        weights = self._weights
        return weights.token + weights.haul * level if level >= 0 else weights.token * (1 - level / (LOWEST_LEVEL - 1))

    def price(self, terrain: Terrain, area: Area) -> float:
        """Of a token there."""
        bit = area.bit
        for areas, price in terrain.levels:
            if areas & bit:
                return price * EXPOSED_TOKEN if terrain.exposed & bit else price
        return STRANDED_TOKEN * self._weights.token

    def to_go(self, area: Area) -> float:
        """In Core actions, from there to a Victory area."""
        return self._way.cost(area)

    def railhead(self, position: Position) -> Area | None:
        """Towards the spearhead, or else another Army."""
        others = sorted((position.where[army.index] for army in self._colour.armies), key=self._way.cost)
        return next_railhead(position, [self._spearhead(position), *others])

    def terrain(self, position: Position) -> Terrain:
        key = (position.group.control, position.uncontrolled, *position.where)
        found = self._known.get(key)
        if found is None:
            found = self._known[key] = self._survey(position)
        return found

    def _survey(self, position: Position) -> Terrain:
        board, weights, group = self._board, self._weights, position.group
        linked, point = linked_to_base(group), self._spearhead(position)
        from_base = next((cost for bit, cost in self._nearest_first if linked & bit), self._way.cost(point))
        to_go = (from_base + self._way.cost(point)) / 2
        nearness = weights.near_victory * exp(-to_go / weights.victory_reach)
        promise = nearness + weights.area * group.control.bit_count() - self._ambition * weights.drive * to_go
        if not linked & point.bit:
            promise -= self._ambition * weights.cut_off
        for area in board.areas_in[group.control & self._contested]:
            promise += weights.contested * self.medal * position.won[area.index]

        front = group.control & ~self._safe & board.graph.around(position.uncontrolled)
        for area in board.areas_in[front & board.objectives]:
            promise -= weights.flank * self.medal * position.won[area.index]
        exposed = front & ~board.graph.within(position.occupied, 1)
        if position.variant.winter:
            exposed |= snowbound(position) & group.control & ~position.occupied
        at_risk, harm, likeliest = self._counter_attacks(
            position, exposed, self._ambition * weights.lost_link + LINK_SHARE * nearness
        )
        pulls = self._prizes.pulls(position)
        spearhead = next(army for army in self._leaders if position.where[army.index] is point)
        for kind in (DEFENDED, FORTRESS):
            pulls[spearhead][kind] += weights.charge * nearness / 2
        return Terrain(
            promise - harm, at_risk, exposed, likeliest, self._levels(position, weights.handy * (1 + nearness)), pulls
        )

    def _spearhead(self, position: Position) -> Area:
        return min([position.where[army.index] for army in self._leaders], key=self._way.cost)

    def _counter_attacks(self, position: Position, exposed: int, link: float) -> tuple[float, float, Area | None]:
        """The medals and the promise that are likely to be lost before the next turn, and where first."""
        if not exposed:
            return 0.0, 0.0, None
        losses = []
        for area in self._board.areas_in[exposed]:
            medals = self.medal * position.won[area.index]
            losses.append((medals + self._weights.lost_area + link * bool(self._links & area.bit), medals, area.index))
        losses.sort(reverse=not self._picks_own_loss)
        share, fall = (1.0, 1.0) if self._strikes_everywhere else (self._weights.strike, LATER_STRIKES)
        at_risk, harm = 0.0, -self.marker if self._picks_own_loss else 0.0  # a counter-attack places no marker
        for loss, medals, _ in losses:
            at_risk, harm, share = at_risk + share * medals, harm + share * (loss - medals), share * fall
        return at_risk, harm, self._board.areas[losses[0][2]]

    def _levels(self, position: Position, handy: float) -> list[tuple[int, float]]:
        """A wave runs back from each Army, and a token is worth a haul less for each line that it must still go."""
        starts: dict[int, int] = {}
        for army in self._colour.armies:
            area = position.where[army.index]
            level = max(self._depths[area.index] - (0 if army.is_armored else FIELD_LAG), 0)
            starts[level] = starts.get(level, 0) | area.bit
        around, unreached, wave, levels = self._colour.graph.around, position.group.control, 0, []
        for level in range(max(starts), LOWEST_LEVEL - 1, -1):
            wave = (around(wave) | starts.get(level, 0)) & unreached
            unreached ^= wave
            levels.append((wave, self._prices[level] + handy))
            handy *= STILL_HANDY
            if not unreached:
                break
        return levels
