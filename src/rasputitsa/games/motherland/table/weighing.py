"""The rough measures behind the table's proposals. Units and hexes are weighed in strength points."""

from rasputitsa.games.motherland.battle import strongholds
from rasputitsa.games.motherland.pieces import AXIS, Hex, Unit
from rasputitsa.games.motherland.position import Position

UNKNOWN_ARMY, SURVIVAL, CITY, SUPPLY = 8, 3, 8, 4
FAR = 99


def worth(position: Position, unit: Unit) -> float:
    """Armour is dearer than its factors say, and a unit with no attack strength is there for some other reason."""
    factors, board = position.factors(unit), position.board
    is_unknown = unit.grade is not None and unit not in position.markers
    strength = UNKNOWN_ARMY if is_unknown else factors.attack + factors.defence
    return SURVIVAL * (1 + (not unit.bit & board.stacked)) + strength * (1.5 if unit.bit & board.armour else 1)


def standing(position: Position, side: int) -> float:
    """Its forces, and the cities that they hold."""
    forces = sum(
        worth(position, unit) for unit in position.board.units_in[position.board.units_of[side] & position.on_map]
    )
    return forces + CITY * (position.board.map.controlled & position.present[side]).bit_count()


def cover(position: Position, place: Hex) -> int:
    terrain = position.board.map
    rough = terrain.forest | terrain.mountains | terrain.swamp
    return 2 if place.bit & strongholds(position) else bool(place.bit & rough)


def onwards(place: Hex, side: int) -> float:
    """In hexes, towards the enemy's edge of the map."""
    return place.cell[1] if side == AXIS else -place.cell[1]


def distance_to(position: Position, hexes: int, others: int) -> int:
    rings = position.board.map.grid.sides.rings(hexes)
    return next((distance for distance, ring in enumerate(rings) if ring & others), FAR)


def nearest(position: Position, hexes: int, goals: int) -> int:
    """Those of the hexes that are nearest to one of the goals; with no goal, all of them."""
    return next((ring & hexes for ring in position.board.map.grid.sides.rings(goals) if ring & hexes), hexes)
