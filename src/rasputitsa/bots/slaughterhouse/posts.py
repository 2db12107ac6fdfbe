"""What it is worth to a side to have a stack where it is: on the way to an objective, well led, safe, and a threat."""

from functools import cached_property

from rasputitsa.bots.slaughterhouse import weights
from rasputitsa.bots.slaughterhouse.clock import initiative
from rasputitsa.bots.slaughterhouse.strength import (
    air_support,
    attack_value,
    best_commander,
    defense_value,
    rating,
    steps,
    success_chance,
    worth,
)
from rasputitsa.games.slaughterhouse.decisions import allowed
from rasputitsa.games.slaughterhouse.leaders import may_command
from rasputitsa.games.slaughterhouse.movement import forbidden_ground, movement_factor
from rasputitsa.games.slaughterhouse.pieces import Area, Leader, Unit
from rasputitsa.games.slaughterhouse.position import Position

FURTHEST = 14
"""Areas; anything further is as good as out of reach."""


class Distances:
    """How far each Area is from the nearest goal. `goals[n]` are those that count as n Areas further than they are."""

    def __init__(self, position: Position, goals: dict[int, int], ground: int) -> None:
        around, reached = position.board.graph.around, 0
        self._within = []
        for distance in range(FURTHEST):
            reached = (reached | around(reached) | goals.get(distance, 0)) & ground
            self._within.append(reached)

    def to(self, area: Area) -> int:
        for distance, areas in enumerate(self._within):
            if areas & area.bit:
                return distance
        return FURTHEST


class Posts:
    """Objectives and enemy stacks are fixed as they are in `start`, so that taking one never seems to lose its pull."""

    def __init__(self, start: Position, side: int, material_share: float) -> None:
        self.start = start
        self.side = side
        self.material_share = material_share
        self.has_initiative = initiative(start) == side
        self.air = air_support(start, side)
        self.enemy_stacks = sorted(self._enemy_stacks(), reverse=True)
        self._values: dict[tuple[int, int, int], float] = {}
        self._routes: dict[tuple[bool, bool], Distances] = {}
        self._leader_routes: dict[int, Distances] = {}
        self._enemy_defense: dict[int, int] = {}

    def _enemy_stacks(self) -> list[tuple[int, int]]:
        """The Attack Value of each, and the Areas that it can reach in one impulse."""
        start, enemy = self.start, 1 - self.side
        board, air, found = start.board, air_support(start, enemy), []
        for area in board.areas_in[start.occupied[enemy]]:
            reach = area.bit | area.neighbours
            panzers = board.units_in[start.units(enemy, area) & board.panzers]
            if panzers and movement_factor(start, panzers[0]) > 1:
                reach |= board.graph.around(area.neighbours & ~board.rough & ~start.occupied[self.side])
            found.append((attack_value(start, enemy, area) + air, reach & ~board.zones[self.side]))
        return found

    @cached_property
    def from_enemy(self) -> Distances:
        return Distances(self.start, {0: self.start.occupied[1 - self.side]}, self.start.board.everywhere)

    @cached_property
    def _objectives(self) -> dict[int, int]:
        start, goals = self.start, dict[int, int]()
        for area in start.board.areas_in[start.board.victory_areas]:
            if start.control[self.side] & area.bit:
                detour = self.from_enemy.to(area)
                if self.has_initiative:
                    detour = 2 * detour + weights.DETOUR_TO_DEFEND_WITH_INITIATIVE
            else:
                detour = weights.DETOUR_FOR_FORTRESS * area.row.fortress
                detour += 0 if self.has_initiative else weights.DETOUR_WITHOUT_INITIATIVE
            detour = max(0, detour + 2 - area.row.vp)
            goals[detour] = goals.get(detour, 0) | area.bit
        return goals

    def distance_to_objective(self, unit: Unit, area: Area) -> int:
        kind = unit.is_panzer, unit.is_minor_ally
        if kind not in self._routes:
            ground = allowed(self.start.board.everywhere, forbidden_ground(self.start, unit))
            self._routes[kind] = Distances(self.start, self._objectives, ground)
        return self._routes[kind].to(area)

    def _distance_to_command(self, leader: Leader, area: Area) -> int:
        """To the nearest unit that has no leader as good as he is."""
        if leader.index not in self._leader_routes:
            start, board, wanted = self.start, self.start.board, 0
            for unit in board.units_in[board.units_of[self.side] & start.on_map]:
                there = start.where[unit.index]
                if may_command(start, leader, unit, there):
                    rival = best_commander(start, unit, start.leaders(self.side, there) & ~leader.bit)
                    wanted |= there.bit if rating(start, rival) < rating(start, leader) else 0
            ground = board.everywhere & ~((start.occupied[1 - self.side] | start.control[1 - self.side]) & ~wanted)
            goals = {0: wanted} if wanted else {0: board.zones[self.side] | start.occupied[self.side]}
            self._leader_routes[leader.index] = Distances(start, goals, ground | start.occupied[self.side])
        return self._leader_routes[leader.index].to(area)

    def threat(self, area: Area) -> int:
        """The Attack Value of the strongest enemy stack within reach."""
        for value, reach in self.enemy_stacks:
            if reach & area.bit:
                return value
        return 0

    def total(self, position: Position) -> float:
        side, board, values, stacks = self.side, position.board, self._values, position.stacks
        own, flipped, total = board.units_of[side] | board.leaders_of[side], position.flipped, 0.0
        for area in board.areas_in[position.occupied[side] | position.led[side]]:
            stack = stacks[area.index] & own
            key = area.index, stack, stack & flipped
            value = values.get(key)
            if value is None:
                value = values[key] = self._units_value(position, area) + self._leaders_value(position, area)
            total += value
        return total

    def _units_value(self, position: Position, area: Area) -> float:
        side, board = self.side, position.board
        units = position.units(side, area)
        if not units:
            return 0.0
        value = 0.0
        for unit in board.units_in[units]:
            pace = weights.PANZER_MARCH_STEP if unit.is_panzer else weights.MARCH_STEP
            pace = pace if self.has_initiative else weights.DEFENSIVE_MARCH_STEP
            value += pace * self.material_share * (FURTHEST / 2 - self.distance_to_objective(unit, area))
        if threat := self.threat(area):
            step_worth = worth(position, units) / steps(position, units) * self.material_share
            value -= weights.EXPOSURE * step_worth * success_chance(threat - defense_value(position, side, area))
        targets = (area.bit | area.neighbours) & self.start.occupied[1 - side] & ~board.all_zones
        if targets:
            strength = attack_value(position, side, area) + self.air
            value += max([self._strike(strength, target) for target in board.areas_in[targets]])
        return value

    def _strike(self, strength: int, target: Area) -> float:
        if target.index not in self._enemy_defense:
            self._enemy_defense[target.index] = defense_value(self.start, 1 - self.side, target)
        prize = weights.STRIKE + weights.STRIKE_PER_POINT * target.row.vp
        return prize * success_chance(strength - self._enemy_defense[target.index])

    def _leaders_value(self, position: Position, area: Area) -> float:
        board = position.board
        idle = position.leaders(self.side, area) & ~board.stalin.bit & ~board.hitler.bit
        units = board.units_in[position.units(self.side, area)]
        value = weights.RATING_IN_PLAY * sum([rating(position, leader) for leader in board.leaders_in[idle]])
        for unit in units:
            if leader := best_commander(position, unit, idle & unit.own_leaders):
                idle &= ~leader.bit
                value += weights.RATING_IN_COMMAND * rating(position, leader)
                units = tuple(other for other in units if other is not unit)
        for unit in units:
            if leader := best_commander(position, unit, idle):
                idle &= ~leader.bit
                value += weights.RATING_IN_COMMAND * rating(position, leader)
        is_at_risk = idle and not position.occupied[self.side] & area.bit and self.threat(area)
        for leader in board.leaders_in[idle]:
            cost = weights.IDLE_LEADER_STEP * self._distance_to_command(leader, area)
            value -= (cost + (weights.LEADER_AT_RISK if is_at_risk else 0)) * rating(position, leader)
        return value
