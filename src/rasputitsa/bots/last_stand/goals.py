"""Where a combat unit is heading when there is nothing for it to do within reach."""

from collections.abc import Iterator

from rasputitsa.bots.last_stand import weights
from rasputitsa.bots.last_stand.geography import distance
from rasputitsa.bots.last_stand.outlook import Outlook
from rasputitsa.bots.last_stand.strengths import markers_at, objectives_of
from rasputitsa.games.last_stand.pieces import GERMAN, Hex, Unit


def _appeals(outlook: Outlook, unit: Unit, covered: int, posts: dict[Hex, float]) -> Iterator[tuple[Hex, float]]:
    position, terrain, posture = outlook.position, outlook.terrain, outlook.survey.posture
    wanted = objectives_of(position, 1 - unit.side)
    if not posture.is_advancing:
        wanted &= position.recaptured if unit.side == GERMAN else 0
    for place in terrain.hexes_in[wanted]:
        yield place, weights.APPEAL_OF_OBJECTIVE + weights.APPEAL_OF_MARKER * markers_at(position, place)
    for place in terrain.hexes_in[outlook.raiders]:
        yield place, weights.APPEAL_OF_RAIDER
    for place, worth in posts.items():
        yield place, weights.APPEAL_OF_EMPTY_POST * min(worth / weights.MARKER / weights.GUARDS[0], 1)
    if not posture.is_advancing:
        for place, weight in outlook.survey.line.items():
            yield place, weights.APPEAL_OF_GAP * (weight - 2 * bool(place.bit & covered))


def goal_of(outlook: Outlook, unit: Unit, covered: int, posts: dict[Hex, float]) -> Hex | None:
    """The most appealing for its distance. `posts` are the side's own objectives that want a guard."""
    position, terrain = outlook.position, outlook.terrain
    here, zone = position.where[unit.index], outlook.supply_zone(unit.formation)
    friends = position.manned[unit.side] & ~here.bit
    best, most = None, float("-inf")
    for place, appeal in _appeals(outlook, unit, covered, posts):
        steps = terrain.grid.distance(here.cell, place.cell) if here.bit else 0
        if appeal - steps > most:
            crowd = (
                (terrain.near(place.bit, min(steps - 1, 2) if here.bit else 2) & friends).bit_count()
                if steps != 0 or not here.bit
                else 0
            )
            appeal -= steps + weights.CROWDING * crowd + weights.OFF_THE_AXIS * distance(terrain, zone, place)
            if appeal > most:
                best, most = place, appeal
    return best
