"""Where a unit is heading: a place to take, or the part of the front that needs it most."""

from math import sqrt
from operator import itemgetter

from rasputitsa.bots.hexes import disc
from rasputitsa.bots.motherland import weights
from rasputitsa.bots.motherland.geography import by_distance, overland, steps_to
from rasputitsa.bots.motherland.outlook import Outlook
from rasputitsa.games.motherland.pieces import AXIS, Hex


def hostile_places(outlook: Outlook) -> int:
    """Of those with a value. An asset's hex is the Soviets' until the asset is gone."""
    position, valued = outlook.position, outlook.survey.valued
    axis = position.axis_held | outlook.terrain.sources[AXIS]
    return valued & (~axis if outlook.side == AXIS else axis) & ~outlook.friends.hexes


def objective(outlook: Outlook) -> Hex | None:
    """Nearness counts for more than value, or every spearhead would turn towards Moscow."""
    terrain, values = outlook.terrain, outlook.survey.values

    def pull(steps: int, place: Hex) -> float:
        crowd = outlook.friends.attack.within(disc(terrain, place, weights.SECTOR))
        return sqrt(values[place]) / (steps + weights.GOAL_OFFSET) ** 2 / (1 + crowd / weights.GOAL_CROWD)

    places = by_distance(terrain, overland(terrain, outlook.here.bit), hostile_places(outlook))
    return max(places, key=lambda found: pull(*found), default=(0, None))[1]


def garrison_range(outlook: Outlook) -> int:
    """Panzers come from much further away than Soviet armies do."""
    return weights.GARRISON_RANGE[outlook.side != AXIS and not outlook.is_advancing]


def garrison_worth(outlook: Outlook, place: Hex) -> float:
    """Of one more unit in a friendly place."""
    limit = garrison_range(outlook)
    urgency = min(max(1 - steps_to(outlook.survey.rings[:limit], place.bit) / limit, 0) / weights.GARRISON_URGENT, 1)
    held = outlook.friends.at.get(place)
    share = weights.GARRISON if held is None else weights.SECOND_GARRISON / held.steps
    return outlook.survey.values[place] * urgency * share


def need(outlook: Outlook, place: Hex) -> float:
    """Of a hex of the line: how far the friends around it fall short of the enemy, and how much it matters."""
    wanted, importance = outlook.survey.sector(place)
    if not place.bit & outlook.front.line:  # a pocket needs only enough to reduce it
        wanted -= weights.SECTOR_FLOOR
    near, region = (disc(outlook.terrain, place, radius) for radius in (weights.NEIGHBOURHOOD, weights.REGION))
    friends = outlook.friends.defence
    return importance * wanted / (1 + wanted + friends.within(near) + weights.REGION_SHARE * friends.within(region))


def station(outlook: Outlook, start: int) -> tuple[float, Hex | None]:
    """A hex of the line, or a friendly place that is threatened and empty; and how hard it pulls from there."""
    terrain, front, survey = outlook.terrain, outlook.front, outlook.survey
    unguarded = survey.key_places & ~hostile_places(outlook) & ~front.enemy_ground
    for place in terrain.hexes_in[unguarded]:  # it is left to any friend who is nearer, or near enough to walk in
        nearer = (
            terrain.grid.distance(place.cell, outlook.here.cell) - 1
            if start == outlook.here.bit
            else weights.NEIGHBOURHOOD
        )
        if disc(terrain, place, max(nearer, 0)) & outlook.friends.hexes:
            unguarded ^= place.bit

    def pull(steps: int, place: Hex) -> float:
        guarding = weights.GARRISON_PULL * garrison_worth(outlook, place) if place.bit & unguarded else 0.0
        return max(need(outlook, place) if place.bit & hexes else 0.0, guarding) / (1 + weights.SECTOR_HEX * steps)

    hexes = front.line | front.pockets
    places = by_distance(terrain, overland(terrain, start), hexes | unguarded & survey.near(garrison_range(outlook)))
    return max(((pull(steps, place), place) for steps, place in places), key=itemgetter(0), default=(0.0, None))
