"""German supply units and Soviet HQs: on a road home, within range of those who need them, and out of harm's way."""

from rasputitsa.bots.last_stand import weights
from rasputitsa.bots.last_stand.geography import Scores, distance, rings_around
from rasputitsa.bots.last_stand.outlook import Outlook
from rasputitsa.games.last_stand.lines import GERMAN_RANGE, SUPPORT_RANGE, hq_range
from rasputitsa.games.last_stand.pieces import GERMAN, SOVIET, Unit

RANGE_TO_SPARE = (3, 2)  # by side


def dependants(outlook: Outlook, formation: str) -> int:
    """The hexes of the units that a depot of this formation could supply."""
    board = outlook.board
    members = board.in_formation[formation] if outlook.side == GERMAN else -1
    return outlook.position.hexes_of(outlook.own & members & ~board.always_supplied)


def add_safety(outlook: Outlook, scores: Scores) -> None:
    """Of a unit that cannot defend itself."""
    position, side = outlook.position, outlook.side
    escorted = position.manned[side]
    covered = position.projecting[side] | outlook.terrain.passable.across(position.projecting[side])
    keep_off = weights.DEPOT_DISTANCE[side]
    rings = rings_around(outlook.terrain, outlook.survey.mobile_hexes)[: keep_off + 1]
    dangers = [(ring, weights.DEPOT_NEAR_ENEMY[side] * (keep_off + 1 - steps)) for steps, ring in enumerate(rings)]
    for hexes, danger in (*dangers, (outlook.exposed(covered), weights.DEPOT_EXPOSED)):
        scores.add(hexes & ~escorted, -danger)
        scores.add(hexes & escorted, -danger * weights.ESCORTED)


def score_depot(outlook: Outlook, depot: Unit, hexes: int) -> Scores:
    position, terrain, network, side = outlook.position, outlook.terrain, outlook.network, outlook.side
    scores, sources = Scores(terrain, hexes), outlook.sources(depot.formation)
    rear, members = network.rear(sources), dependants(outlook, depot.formation)
    reach = GERMAN_RANGE if side == GERMAN else hq_range(position, depot)
    others = sources | position.hexes_of(outlook.depots(depot.formation) & ~depot.bit) & rear
    served, well_served = network.within(others, reach), network.within(others, reach - RANGE_TO_SPARE[side])
    line = outlook.survey.line_hexes & ~served if side == SOVIET else 0
    fighting = members & terrain.near(position.manned[SOVIET], 1) if position.phase == "german-movement" else 0
    for place in scores.among(rear):
        zone, inner = network.within(place.bit, reach), network.within(place.bit, reach - RANGE_TO_SPARE[side])
        scores[place] += weights.HEX_SUPPLIED * (zone & members & ~served).bit_count()
        scores[place] += weights.HEX_WELL_SUPPLIED * (inner & members & ~well_served).bit_count()
        scores[place] += weights.LINE_SUPPLIED * (zone & line).bit_count()
        if fighting & inner:
            scores[place] += weights.HEX_SUPPORTED * (network.within(place.bit, SUPPORT_RANGE) & fighting).bit_count()
    scores.add(~rear, -weights.OFF_THE_ROAD)
    if rear:
        scores.slope(rings_around(terrain, rear), -weights.KEEPING_UP)
    followed = terrain.hexes_in[members if side == GERMAN else line or members & ~well_served or members]
    if followed:
        for place in scores:
            steps = [terrain.grid.distance(place.cell, each.cell) for each in followed] if place.bit & rear else []
            if not steps:
                steps = [max(distance(terrain, place.bit, each) for each in followed)]
            scores[place] -= weights.KEEPING_UP * (sum(steps) / len(steps) if side == GERMAN else min(steps))
    add_safety(outlook, scores)
    return scores
