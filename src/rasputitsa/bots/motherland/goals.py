"""Where a unit is heading: a place to take, or the part of the front that needs it most."""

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
    terrain, values = outlook.terrain, outlook.survey.values

    def pull(steps: int, place: Hex) -> float:
        crowd = outlook.friends.attack.within(disc(terrain, place, weights.SECTOR))
        return values[place] / (steps + weights.GOAL_OFFSET) ** 2 / (1 + crowd / weights.GOAL_CROWD)

    places = by_distance(terrain, overland(terrain, outlook.here.bit), hostile_places(outlook))
    return max(places, key=lambda found: pull(*found), default=(0, None))[1]


def garrison_worth(outlook: Outlook, place: Hex) -> float:
    """Of one more unit in a friendly place."""
    steps = steps_to(outlook.survey.rings[: weights.GARRISON_RANGE], place.bit)
    urgency = min(max(weights.GARRISON_RANGE - steps, 0) / (weights.GARRISON_RANGE - weights.THREAT_RANGE), 1)
    share = weights.SECOND_GARRISON if place in outlook.friends.at else weights.GARRISON
    return outlook.survey.values[place] * urgency * share


def sector_need(outlook: Outlook, place: Hex) -> float:
    """Around an enemy stack: its side's strength against ours, and more where there is something to lose."""
    terrain, survey = outlook.terrain, outlook.survey
    sector = disc(terrain, place, weights.SECTOR)
    ours = outlook.friends.defence.within(disc(terrain, place, weights.SECTOR + 1))
    theirs = outlook.enemy.attack.within(sector)
    at_stake = sum(
        survey.values[each] for each in terrain.hexes_in[survey.valued & disc(terrain, place, weights.GARRISON_RANGE)]
    )
    return theirs / (theirs + ours + weights.SECTOR_FLOOR) * (1 + weights.SECTOR_PRIZE * at_stake)


def station(outlook: Outlook, start: int, hex_cost: float = weights.SECTOR_HEX) -> Hex | None:
    """The enemy stack to go and face."""
    terrain, survey = outlook.terrain, outlook.survey
    stacks = by_distance(terrain, overland(terrain, start), survey.supplied_fighters or survey.fighters)
    return max(stacks, key=lambda found: sector_need(outlook, found[1]) - hex_cost * found[0], default=(0, None))[1]
