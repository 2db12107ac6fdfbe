"""Where the units that do not fight belong: out of danger, in supply, and near those that they help."""

from rasputitsa.bots.hexes import Scores, disc
from rasputitsa.bots.motherland import weights
from rasputitsa.bots.motherland.geography import Tally, by_distance, marches_to, overland
from rasputitsa.bots.motherland.outlook import Outlook
from rasputitsa.games.motherland.air import BASE_RANGE
from rasputitsa.games.motherland.battle import LEADER_RANGE, SIEGE_RANGE, strongholds
from rasputitsa.games.motherland.lines import AXIS_RANGE
from rasputitsa.games.motherland.mobility import tariff
from rasputitsa.games.motherland.partisans import POLICED
from rasputitsa.games.motherland.pieces import Hex


def safe_hexes(outlook: Outlook, hexes: int, standoff: int) -> Scores[Hex]:
    terrain, survey, value = outlook.terrain, outlook.survey, outlook.force.value
    scores, escorted = Scores(terrain, hexes), outlook.friends.hexes
    raided = 0
    for raiders, steps in zip((survey.fighters, survey.fast_fighters), weights.RAID_RANGE[outlook.side], strict=True):
        raided |= terrain.passable.across(terrain.passable.within(raiders, steps - 1, ~outlook.covered))
    dangers = [
        (raided, weights.EXPOSED),
        (outlook.front.enemy_ground, weights.EXPOSED),
        *((survey.near(steps), weights.TOO_NEAR) for steps in range(1, standoff)),
    ]
    for area, share in dangers:
        scores.add(area & ~escorted, -value * share)
        scores.add(area & escorted, -value * share * weights.ESCORTED)
    return scores


def efforts(outlook: Outlook) -> Tally:
    """For each enemy stack, the strength that is placed to attack it."""
    terrain, attack = outlook.terrain, outlook.friends.attack
    return Tally((place, attack.within(disc(terrain, place, weights.HELP_RANGE))) for place in outlook.enemy.at)


def _in_supply(outlook: Outlook, hexes: int, standoff: int) -> Scores[Hex]:
    scores = safe_hexes(outlook, hexes, standoff)
    area = outlook.lines.area(outlook.board.units_in[outlook.units][0].network)
    scores.add(~area, -outlook.force.value)
    scores.slope(overland(outlook.terrain, area), -weights.HOMEWARD)
    return scores


def _head_for_the_effort(outlook: Outlook, scores: Scores[Hex], others: int, reach: int) -> None:
    """The greatest that the others of its kind do not serve."""
    position, terrain = outlook.position, outlook.terrain
    unserved = ~terrain.near(position.hexes_of(others & ~outlook.units), reach)
    strength = efforts(outlook)

    def help_from(place: Hex) -> float:
        return weights.SUPPORT * strength.within(disc(terrain, place, min(reach, weights.SECTOR)) & unserved)

    stacks = by_distance(terrain, overland(terrain, outlook.here.bit or scores.hexes), outlook.survey.fighters)
    goal = max(stacks, key=lambda found: help_from(found[1]) - weights.SUPPORT_HEX * found[0], default=(0, None))[1]
    if goal is not None:
        scores.slope(overland(terrain, goal.bit), -weights.SUPPORT_HEX)
        for place in scores.among(disc(terrain, goal, reach)):
            scores[place] += min(help_from(place), 1.0)


def score_airbase(outlook: Outlook, hexes: int) -> Scores[Hex]:
    scores = _in_supply(outlook, hexes, BASE_RANGE)
    _head_for_the_effort(outlook, scores, outlook.board.airbases, 2 * BASE_RANGE)
    return scores


def score_leader(outlook: Outlook, hexes: int) -> Scores[Hex]:
    scores = _in_supply(outlook, hexes, LEADER_RANGE - 1)
    _head_for_the_effort(outlook, scores, outlook.board.leaders, LEADER_RANGE)
    return scores


def score_siege_gun(outlook: Outlook, hexes: int) -> Scores[Hex]:
    position, terrain, values = outlook.position, outlook.terrain, outlook.survey.values
    scores = _in_supply(outlook, hexes, SIEGE_RANGE)
    start = outlook.here.bit or hexes
    cities = by_distance(terrain, overland(terrain, start), strongholds(position) & outlook.enemy.hexes)
    goal = max(cities, key=lambda found: values[found[1]] / (found[0] + 1), default=(0, None))[1]
    if goal is not None and outlook.is_advancing:
        scores.slope(marches_to(terrain, tariff(position, outlook.units), goal), -weights.SUPPORT_HEX)
        scores.add(disc(terrain, goal, SIEGE_RANGE), weights.CITY)
    return scores


def score_security(outlook: Outlook, hexes: int) -> Scores[Hex]:
    """It guards the supply railways that no other does, above all where partisans are at work."""
    position, terrain = outlook.position, outlook.terrain
    scores = _in_supply(outlook, hexes, position.edition.security_distance + 1)
    guarded = terrain.near(position.hexes_of(outlook.board.security & ~outlook.units), POLICED)
    beat = outlook.lifelines & terrain.ussr & ~guarded
    between_depots = terrain.near(position.hexes_of(outlook.board.depots), AXIS_RANGE) & terrain.on_railway
    at_work = position.partisans & between_depots
    scores.slope(overland(terrain, at_work or beat), -weights.SUPPORT_HEX)
    # Partisans who are chased from where they do no harm will flee to where they do.
    scores.add(terrain.near(position.partisans ^ at_work, POLICED), -weights.LIFELINE)
    for place in scores.among(terrain.near(beat, POLICED)):
        scores[place] += weights.INERTIA * (disc(terrain, place, POLICED) & beat).bit_count()
    return scores
