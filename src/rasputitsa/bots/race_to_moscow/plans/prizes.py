"""What draws an Army on: medals, markers, pockets, gaps in the chain and the Victory areas."""

from math import exp

from rasputitsa.boards.sets import union
from rasputitsa.bots.race_to_moscow.geography import distances
from rasputitsa.bots.race_to_moscow.plans.weights import Weights
from rasputitsa.games.race_to_moscow.control import cut_off
from rasputitsa.games.race_to_moscow.pieces import Area, Army
from rasputitsa.games.race_to_moscow.position import Position

OPEN, DEFENDED, FORTRESS = range(3)  # with neither a marker nor a bunker, with one, and with both
POCKET_REACH = 4  # areas
POCKETED_AREA = 0.05  # a safe rear
GOAL = 2.0
SHARED = 0.4  # of a prize that another Army is drawn to already

Pulls = list[float]
"""On one Army, from each kind of area."""


class Prizes:
    """Those of one position, of which later ones keep whichever are still uncontrolled."""

    def __init__(self, position: Position, weights: Weights, medal: float, marker: float, gaps: int) -> None:
        board, colour = position.board, position.group.colour
        self._board, self._colour, self._weights = board, colour, weights
        self._start = position
        self._passable = (position.uncontrolled | position.group.control) & colour.areas
        self._ranked: dict[tuple[Area, bool], list[tuple[float, int, int]]] = {}
        self._prizes: list[tuple[Area, float, int]] = []
        near = colour.graph.within(union(position.where[army.index].bit for army in colour.armies), POCKET_REACH)
        for area in board.areas_in[position.uncontrolled & colour.areas]:
            has_marker = bool(position.markers & area.bit)
            prize = medal * position.medals[area.index] + (medal * weights.trophy + marker) * has_marker
            prize += GOAL * bool(colour.goals & area.bit) + weights.gap * bool(gaps & area.bit)
            if near & area.bit and not colour.goals & area.bit:
                pocket = cut_off(position, position.uncontrolled ^ area.bit, position.fleet) & colour.areas
                medals = sum(position.medals[each.index] for each in board.areas_in[pocket & board.objectives])
                markers = (pocket & position.markers).bit_count()
                prize += weights.pocket * (medal * medals + marker * markers + POCKETED_AREA * pocket.bit_count())
            if prize > 0:
                self._prizes.append((area, prize, has_marker + bool(position.bunkers & area.bit)))

    def _rank(self, start: Area, is_armored: bool) -> list[tuple[float, int, int]]:
        weights, away = self._weights, distances(self._board, self._colour, start.bit, self._passable)
        share = weights.armored_pull if is_armored else weights.field_pull
        reach = weights.armored_reach if is_armored else weights.field_reach
        pulls = [
            (share * prize * exp((1 - away[area.index]) / reach), area.bit, kind) for area, prize, kind in self._prizes
        ]
        ranked = self._ranked[start, is_armored] = sorted(pulls, reverse=True)
        return ranked

    def _plundered(self, position: Position) -> int:
        """Areas that have lost their marker or medals: a counter-attack brings back neither."""
        start = self._start
        areas = start.markers & ~position.markers
        if position.boxed_medals != start.boxed_medals:
            objectives = self._board.areas_in[self._board.objectives]
            areas |= union(area.bit for area in objectives if position.medals[area.index] < start.medals[area.index])
        return areas

    def pulls(self, position: Position) -> dict[Army, Pulls]:
        """Each Army is drawn to its best two."""
        found, claimed, open_land = {}, 0, position.uncontrolled & ~self._plundered(position)
        for army in self._colour.armies:
            key = position.where[army.index], army.is_armored
            best = second = (0.0, 0, OPEN)
            for each in self._ranked.get(key) or self._rank(*key):
                if each[0] <= second[0]:
                    break
                if open_land & each[1]:
                    if claimed & each[1]:
                        each = (SHARED * each[0], each[1], each[2])
                    if each > best:
                        best, second = each, best
                    elif each > second:
                        second = each
            pulls = found[army] = [0.0, 0.0, 0.0]
            pulls[best[2]] = best[0]
            pulls[second[2]] += self._weights.second_prize * second[0]
            claimed |= best[1] | second[1]
        return found
