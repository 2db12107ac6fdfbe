"""Where a unit is heading: a place to take, or the part of the front that needs it most."""

from math import sqrt

from rasputitsa.boards.sets import union
from rasputitsa.bots.hexes import disc
from rasputitsa.bots.motherland import weights
from rasputitsa.bots.motherland.geography import by_distance, overland, steps_to, thinned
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


def garrison_range(outlook: Outlook, place: Hex) -> int:
    """Panzers come from much further away than Soviet armies do, and the greatest cities are manned earliest."""
    if outlook.side == AXIS:
        return weights.GARRISON_RANGE
    return round(weights.PANZER_RANGE + outlook.survey.values[place])


def at_stake(outlook: Outlook, place: Hex) -> float:
    """The value of a friendly place, as far as the enemy is near enough to threaten it."""
    limit = garrison_range(outlook, place)
    urgency = min(max(1 - steps_to(outlook.survey.rings[:limit], place.bit) / limit, 0) / weights.GARRISON_URGENT, 1)
    return outlook.survey.values[place] * urgency


def garrison_worth(outlook: Outlook, place: Hex) -> float:
    """Of one more unit there."""
    held = outlook.friends.at.get(place)
    share = weights.GARRISON if held is None else weights.SECOND_GARRISON / held.steps
    return at_stake(outlook, place) * share


def need(outlook: Outlook, place: Hex) -> float:
    """Of a hex of the line: how far the friends around it fall short of the enemy, and how much it matters."""
    wanted, importance = outlook.survey.wanted(place), outlook.survey.importance[place]
    if not place.bit & outlook.front.line:  # a pocket needs only enough to reduce it
        wanted -= weights.SECTOR_FLOOR
    near, region = (disc(outlook.terrain, place, radius) for radius in (weights.NEIGHBOURHOOD, weights.REGION))
    friends = outlook.friends.defence
    present = friends.within(near) + weights.REGION_SHARE * friends.within(region)
    return importance * (wanted / (1 + wanted + present)) ** 2


def unguarded_places(outlook: Outlook, is_on_foot: bool) -> dict[Hex, float]:
    """Each is left to a friend who is nearer to it, or for a longer journey, near enough to walk in."""
    terrain, found = outlook.terrain, {}
    for place in terrain.hexes_in[outlook.survey.key_places & ~hostile_places(outlook) & ~outlook.front.enemy_ground]:
        nearer = terrain.grid.distance(place.cell, outlook.here.cell) - 1 if is_on_foot else weights.NEIGHBOURHOOD
        if not disc(terrain, place, max(nearer, 0)) & outlook.friends.hexes:
            found[place] = weights.GARRISON_PULL * garrison_worth(outlook, place)
    return found


def station(outlook: Outlook, start: int) -> tuple[float, Hex | None]:
    """A hex of the line, or a friendly place that is threatened and empty; and how hard it pulls from there."""
    terrain, front = outlook.terrain, outlook.front
    unguarded = unguarded_places(outlook, start == outlook.here.bit)
    line = thinned(terrain, front.line | front.pockets)  # neighbours have much the same need
    most, best = 0.0, None
    for steps, place in by_distance(terrain, overland(terrain, start), line | union(each.bit for each in unguarded)):
        nearness = 1 / (1 + weights.SECTOR_HEX * steps)
        pull = unguarded.get(place, 0.0)
        if place.bit & line and outlook.survey.importance[place] * nearness > most:
            pull = max(pull, need(outlook, place))
        if pull * nearness > most:
            most, best = pull * nearness, place
    return most, best
