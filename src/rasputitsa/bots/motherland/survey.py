"""What a side sees of the enemy and of the map, which stays the same while it moves."""

from functools import cached_property, lru_cache
from itertools import pairwise

from rasputitsa.boards.sets import union
from rasputitsa.bots.hexes import disc
from rasputitsa.bots.memo import Memo
from rasputitsa.bots.motherland import weights
from rasputitsa.bots.motherland.forces import Deployment
from rasputitsa.bots.motherland.geography import by_distance, overland
from rasputitsa.games.motherland.lines import Lines, line_sides, sources
from rasputitsa.games.motherland.pieces import AXIS, Hex
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.scoring import asset_points
from rasputitsa.games.motherland.terrain import Map


class Survey:
    def __init__(self, position: Position, side: int) -> None:
        board, enemy = position.board, 1 - side
        self.side, self.terrain = side, board.map
        self.enemy = Deployment(position, board.units_of[enemy] & position.on_map)
        self.zoc = position.zoc(enemy)
        self.fighters = self.enemy.holding(board.with_zoc | board.cavalry)
        self.fast_fighters = self.enemy.holding((board.armour | board.cavalry) & ~position.unsupplied)
        spearheads = board.armour & board.units_of[AXIS]  # which are dangerous even beyond their supply
        self.hinterland = sources(position, enemy) | self.enemy.holding(~position.out_of_supply | spearheads)
        self.values = _place_values(position)
        self.valued = union(place.bit for place in self.values)
        self.key_places = union(place.bit for place, value in self.values.items() if value >= weights.KEY_PLACE)
        lost = position.axis_held * (side != AXIS)
        stakes = [
            (place, value * (weights.LOST_PRIZE if place.bit & lost else 1)) for place, value in self.values.items()
        ]
        self.importance = _importance(board.map, tuple(stakes))
        self._wanted: dict[Hex, float] = {}
        self._threats: dict[Hex, float] = {}

    @cached_property
    def rings(self) -> tuple[int, ...]:
        """Around the enemy's fighting units."""
        return overland(self.terrain, self.fighters)

    def near(self, distance: int) -> int:
        return union(self.rings[: distance + 1])

    def wanted(self, place: Hex) -> float:
        """The strength that is needed around a hex of the line."""
        if (found := self._wanted.get(place)) is None:
            facing = self.enemy.attack.within(disc(self.terrain, place, weights.SECTOR))
            self._wanted[place] = found = weights.SECTOR_FLOOR + weights.SECTOR_ENEMY * facing
        return found

    def threat(self, place: Hex) -> float:
        """The strength with which that hex may be attacked."""
        if (found := self._threats.get(place)) is None:
            beside, near = (self.enemy.attack.within(disc(self.terrain, place, n)) for n in (1, weights.THREAT_RANGE))
            found = beside * weights.THREAT_BESIDE[self.side] + near * weights.THREAT_NEAR[self.side]
            self._threats[place] = found = min(found, weights.MOST_ATTACK)
        return found


def is_closing(position: Position) -> bool:
    return position.turn >= position.board.scenario.last_turn - 1


def _place_values(position: Position) -> dict[Hex, float]:
    board, terrain = position.board, position.board.map
    capitals = terrain.moscow | terrain.leningrad | terrain.baku | union(terrain.capitals.values())
    bases = 0 if terrain.prizes or board.scenario.has_printed_sources else terrain.sources[AXIS]
    prize = weights.FINAL_PRIZE if is_closing(position) else weights.PRIZE
    terms = [(place, prize * points) for place, points in terrain.prizes.items()]
    for hexes, value in (
        (terrain.cities | terrain.fortresses, weights.CITY),
        (capitals, weights.CAPITAL),
        (bases, weights.SOURCE),
    ):
        terms += [(place, value) for place in terrain.hexes_in[hexes]]
    for asset in board.units_in[board.assets & position.on_map * board.scenario.scores_assets]:
        terms.append((position.where[asset.index], prize * asset_points(asset)))
    values: dict[Hex, float] = {}
    for place, value in terms:
        values[place] = values.get(place, 0.0) + value
    return values


@lru_cache(maxsize=16)
def _importance(terrain: Map, values: tuple[tuple[Hex, float], ...]) -> dict[Hex, float]:
    """Of each hex, from 1 up, by the places of value around it."""
    found = dict.fromkeys(terrain.hexes, 1.0)
    for centre, value in values:
        for steps, place in by_distance(terrain, overland(terrain, centre.bit)[: weights.PRIZE_FADES], -1):
            found[place] += weights.SECTOR_PRIZE * value * (1 - steps / weights.PRIZE_FADES)
    return found


_surveys: Memo[Survey] = Memo(16)


def survey(position: Position, side: int) -> Survey:
    board, where = position.board, position.where
    units = (board.units_of[1 - side] | board.assets) & position.on_map
    key = (
        (board, side, position.turn, units, tuple([where[unit.index] for unit in board.units_in[units]])),
        (units & position.reduced, units & position.out_of_supply, units & position.lacking),
        (tuple(position.markers.items()), position.cups, position.spent_markers) if side == AXIS else (),
        (position.lost_sources, position.gained_sources, position.axis_held),
    )
    return _surveys.get(key) or _surveys.keep(key, Survey(position, side))


def lifelines(position: Position) -> list[int]:
    """For each depot that passes supply on, the hexes of its line to the link before it."""
    lines, terrain, found = Lines(position, AXIS), position.board.map, []
    for earlier, later in pairwise(lines.chain):
        for depot in terrain.hexes_in[later]:
            through = lines.clear & disc(terrain, depot, 8) | earlier
            path = terrain.railways.path(depot.bit, earlier, through)
            found.append(union(path or line_sides(position.board, False).path(depot.bit, earlier, through)))
    return found
