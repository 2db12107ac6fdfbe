"""Distances on the map, and which way the objectives lie."""

from functools import cached_property, lru_cache
from math import log

from rasputitsa.boards.bars import allowed
from rasputitsa.bots.slaughterhouse import weights
from rasputitsa.bots.slaughterhouse.clock import initiative
from rasputitsa.bots.slaughterhouse.strength import steps
from rasputitsa.games.slaughterhouse.components import Components
from rasputitsa.games.slaughterhouse.movement import forbidden_ground
from rasputitsa.games.slaughterhouse.pieces import Area, Unit
from rasputitsa.games.slaughterhouse.position import Position

FURTHEST = 16
"""Areas; anything further is as good as out of reach."""


@lru_cache(maxsize=512)
def distances(board: Components, goals: int, ground: int) -> list[int]:
    """By Area: the steps to the nearest goal, keeping to `ground`."""
    found = [FURTHEST] * len(board.areas)
    ring = reached = goals & ground
    for distance in range(FURTHEST):
        for area in board.areas_in[ring]:
            found[area.index] = distance
        ring = board.graph.around(ring) & ground & ~reached
        reached |= ring
    return found


class Objectives:
    """The Victory Point Areas that a side should head for: the enemy's to take, and its own to hold."""

    def __init__(self, position: Position, side: int) -> None:
        self.position = position
        self.side = side
        self.has_initiative = initiative(position) == side
        self._pulls: dict[tuple[bool, bool], list[tuple[float, list[int]]]] = {}
        self._distances: dict[tuple[int, bool, bool], float] = {}

    @cached_property
    def from_enemy(self) -> list[int]:
        board = self.position.board
        return distances(board, self.position.occupied[1 - self.side], board.everywhere)

    def _detour(self, area: Area) -> float:
        if self.position.control[self.side] & area.bit:
            danger = self.from_enemy[area.index]
            return 2 * danger + weights.DETOUR_TO_DEFEND_WITH_INITIATIVE if self.has_initiative else danger
        garrison = steps(self.position, self.position.units(1 - self.side, area))
        detour = weights.DETOUR_FOR_FORTRESS * area.row.fortress + weights.DETOUR_PER_STEP[self.side] * garrison
        return detour if self.has_initiative else detour + weights.DETOUR_WITHOUT_INITIATIVE

    def distance(self, unit: Unit, area: Area) -> float:
        """A soft minimum over all the objectives, so that a march does not turn about whenever the nearest falls."""
        key = area.index, unit.is_panzer, unit.is_minor_ally
        if key not in self._distances:
            fading = weights.PULL_FADING
            pull = sum([strength * fading ** far[area.index] for strength, far in self._pulls_on(unit)])
            self._distances[key] = log(pull, fading) if pull else FURTHEST
        return self._distances[key]

    def _pulls_on(self, unit: Unit) -> list[tuple[float, list[int]]]:
        kind = unit.is_panzer, unit.is_minor_ally
        if kind not in self._pulls:
            board = self.position.board
            ground = allowed(board.everywhere, forbidden_ground(self.position, unit))
            self._pulls[kind] = [
                (area.row.vp * weights.PULL_FADING ** self._detour(area), distances(board, area.bit, ground))
                for area in board.areas_in[board.victory_areas & ground]
            ]
        return self._pulls[kind]
