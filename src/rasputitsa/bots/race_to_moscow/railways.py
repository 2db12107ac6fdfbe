"""Laying rail towards the spearhead, and what a stretch of it is worth to its owner."""

from collections.abc import Iterable
from copy import copy

from rasputitsa.bots.race_to_moscow.geography import FAR, distances, drive
from rasputitsa.bots.race_to_moscow.stores import roles
from rasputitsa.games.race_to_moscow.pieces import Area
from rasputitsa.games.race_to_moscow.position import Group, Position
from rasputitsa.games.race_to_moscow.transport import railway


def railway_with(group: Group, rail: int) -> int:
    changed = copy(group)
    changed.rail = rail
    return railway(changed)


def gap(position: Position, group: Group, rail: int) -> int:
    """How many lines trucks would have to cover, from the end of the railway to the spearhead."""
    point = position.where[next(iter(roles(position, group.colour))).index]
    away = distances(position.board, group.colour, point.bit, group.control)
    return min((away[area.index] for area in position.board.areas_in[railway_with(group, rail)]), default=FAR)


def best_railhead(position: Position, group: Group, areas: Iterable[Area]) -> Area:
    way = drive(position, group)
    chain = way.road(group.colour.main_base)
    return min(
        areas, key=lambda area: (gap(position, group, group.rail | area.bit), not chain & area.bit, way.cost(area))
    )


def damage(position: Position, area: Area) -> float:
    """In areas of railway, if this one loses its rail. Those on the way to the spearhead count in full."""
    group = position.holder(area)
    assert group is not None
    left = group.rail & ~area.bit
    lost = railway(group) & ~railway_with(group, left)
    return gap(position, group, left) - gap(position, group, group.rail) + lost.bit_count() / len(position.board.areas)
