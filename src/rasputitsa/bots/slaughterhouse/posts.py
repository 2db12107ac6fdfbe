"""What it is worth to a side to have a stack where it is: on the way to an objective, well led, safe, and a threat."""

from rasputitsa.boards.bars import allowed
from rasputitsa.boards.sets import union
from rasputitsa.bots.slaughterhouse import weights
from rasputitsa.bots.slaughterhouse.geography import Objectives, distances
from rasputitsa.bots.slaughterhouse.strength import Stack, air_support, best_commander, rating, stack, success_chance
from rasputitsa.games.slaughterhouse.leaders import may_command
from rasputitsa.games.slaughterhouse.movement import entry_bars, movement_factor
from rasputitsa.games.slaughterhouse.pieces import Area, Leader
from rasputitsa.games.slaughterhouse.position import Position


def _fast_areas(position: Position, side: int) -> int:
    units = position.board.units_in[position.board.units_of[side] & position.on_map]
    return union(position.where[unit.index].bit for unit in units if movement_factor(position, unit) > 1)


class Posts:
    """Objectives and enemy stacks are fixed as they are in `start`, so that taking one never seems to lose its pull."""

    def __init__(self, start: Position, side: int, material_share: float) -> None:
        self.start = start
        self.side = side
        self.material_share = material_share
        self.objectives = Objectives(start, side)
        self.air = air_support(start, side)
        self.fast_enemies = _fast_areas(start, 1 - side)
        self.enemy_stacks = sorted(self._enemy_stacks(), reverse=True)
        self._values: dict[tuple[int, int, int], float] = {}
        self._leader_routes: dict[int, list[int]] = {}

    def _enemy_stacks(self) -> list[tuple[int, int]]:
        """The Attack Value of each, and the Areas that it can reach in one impulse."""
        start, enemy = self.start, 1 - self.side
        board, air, found = start.board, air_support(start, enemy), []
        for area in board.areas_in[start.occupied[enemy]]:
            reach = area.bit | area.neighbours
            if area.bit & self.fast_enemies:
                reach |= board.graph.around(area.neighbours & ~board.rough & ~start.occupied[self.side])
            found.append((stack(start, enemy, area).attack + air, reach & ~board.zones[self.side]))
        return found

    def _distance_to_command(self, leader: Leader, area: Area) -> int:
        """To the nearest unit that has no leader as good as he is; if none needs him, to shelter."""
        if leader.index not in self._leader_routes:
            start, board, side, wanted = self.start, self.start.board, self.side, 0
            for unit in board.units_in[board.units_of[side] & start.on_map]:
                there = start.where[unit.index]
                if may_command(start, leader, unit, there):
                    rival = best_commander(start, unit, start.leaders(side, there) & ~leader.bit)
                    wanted |= there.bit if rating(start, rival) < rating(start, leader) else 0
            ground = allowed(board.everywhere, entry_bars(start, leader))
            self._leader_routes[leader.index] = distances(
                board, wanted or board.zones[side] | start.occupied[side], ground
            )
        return min(weights.LONGEST_RIDE, self._leader_routes[leader.index][area.index])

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
            pieces = stacks[area.index] & own
            key = area.index, pieces, pieces & flipped
            value = values.get(key)
            if value is None:
                value = values[key] = self._value(position, area)
            total += value
        return total

    def _value(self, position: Position, area: Area) -> float:
        held = stack(position, self.side, area)
        value = self._leadership(position, area, held)
        if not position.occupied[self.side] & area.bit:
            return value
        if threat := self.threat(area):
            value -= weights.EXPOSURE * self.material_share * held.step_worth * success_chance(threat - held.defense)
        if not self.objectives.has_initiative and self.start.control[self.side] & area.bit:
            value += weights.GARRISON * area.row.vp * self.material_share
        return value + self._progress(position, area, held) + self._strike(area, held)

    def _progress(self, position: Position, area: Area, held: Stack) -> float:
        """Support is left out: a stack moves one unit at a time, so valuing it whole would glue it to the spot."""
        has_initiative, value, nearness = self.objectives.has_initiative, 0.0, 0.0
        for unit in position.board.units_in[position.units(self.side, area)]:
            nearness = weights.USELESS_DISTANCE - self.objectives.distance(unit, area)
            pace = weights.PANZER_MARCH_STEP if unit.is_panzer else weights.MARCH_STEP
            value += nearness * (pace if has_initiative else weights.DEFENSIVE_MARCH_STEP)
        surplus = max(0, held.punch - weights.SPEARHEAD_FROM) * max(0, nearness) / weights.USELESS_DISTANCE
        return value + weights.SPEARHEAD[has_initiative] * surplus

    def _strike(self, area: Area, held: Stack) -> float:
        """For the best assault that the stack could make next."""
        start, enemy, value = self.start, 1 - self.side, 0.0
        for target in start.board.areas_in[
            (area.bit | area.neighbours) & start.occupied[enemy] & ~start.board.all_zones
        ]:
            odds = success_chance(held.attack + self.air - stack(start, enemy, target).defense)
            value = max(value, odds * (weights.STRIKE + weights.STRIKE_PER_POINT * target.row.vp))
        return value

    def _leadership(self, position: Position, area: Area, held: Stack) -> float:
        board = position.board
        value = weights.RATING_IN_COMMAND * held.rating_in_command
        is_at_risk = not position.occupied[self.side] & area.bit and self.threat(area)
        for leader in board.leaders_in[held.idle_leaders & ~board.stalin.bit & ~board.hitler.bit]:
            cost = weights.IDLE_LEADER_STEP * self._distance_to_command(leader, area)
            value += (weights.RATING_IDLE - cost - (weights.LEADER_AT_RISK if is_at_risk else 0)) * rating(
                position, leader
            )
        return value
