"""Where a combat unit is heading when there is nothing for it to do within reach."""

from collections.abc import Iterator

from rasputitsa.bots.hexes import disc, distance
from rasputitsa.bots.last_stand import weights
from rasputitsa.bots.last_stand.geography import road_to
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
    if unit.side == GERMAN:
        own_raiders = outlook.raiders_on(outlook.lifeline(unit.formation))
        for place in terrain.hexes_in[outlook.raiders | outlook.lurkers]:
            appeal = weights.APPEAL_OF_RAIDER if place.bit & own_raiders else weights.APPEAL_OF_LURKER
            yield place, appeal + weights.MOPPING_UP_BY_PANZERS * bool(unit.bit & outlook.board.motorized)
    for place, worth in posts.items():
        yield place, weights.APPEAL_OF_EMPTY_POST * min(worth / weights.MARKER / weights.GUARDS[0], 1)
    if not posture.is_advancing:
        for place, weight in outlook.survey.line.items():
            yield place, weights.APPEAL_OF_GAP * weight + weights.APPEAL_IF_COVERED * bool(place.bit & covered)


def goal_of(outlook: Outlook, unit: Unit, covered: int, posts: dict[Hex, float]) -> Hex | None:
    """The most appealing for its distance. `posts` are the side's own objectives that want a guard."""
    position, terrain = outlook.position, outlook.terrain
    here, leash = position.where[unit.index], outlook.leash(unit.formation)
    axis = road_to(terrain, unit.formation, terrain.capital) if unit.side == GERMAN else 0
    best, most = None, float("-inf")
    for place, appeal in _appeals(outlook, unit, covered, posts):
        steps = terrain.grid.distance(here.cell, place.cell) if here.bit else weights.NEARBY
        if appeal - steps > most:
            nearer = disc(terrain, place, min(steps, weights.NEARBY) - 1) if steps else 0
            crowd = (position.units_at(unit.side, nearer) & outlook.board.stacked).bit_count()
            room = markers_at(position, place) + 1 if place.row.garrisons else 1
            appeal -= steps + weights.CROWDING * crowd / room + weights.OUT_OF_RANGE * distance(terrain, leash, place)
            appeal -= weights.OFF_THE_AXIS * distance(terrain, axis, place) if axis else 0
            if appeal > most:
                best, most = place, appeal
    return best
