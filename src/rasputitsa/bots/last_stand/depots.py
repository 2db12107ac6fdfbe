"""German supply units and Soviet HQs: on a road home, within range of those who need them, and out of harm's way."""

from rasputitsa.bots.hexes import Scores, disc, rings_around
from rasputitsa.bots.last_stand import weights
from rasputitsa.bots.last_stand.geography import marches_to, road_to
from rasputitsa.bots.last_stand.outlook import Outlook
from rasputitsa.games.last_stand import mobility
from rasputitsa.games.last_stand.lines import GERMAN_RANGE, SUPPORT_RANGE, hq_range
from rasputitsa.games.last_stand.pieces import GERMAN, SOVIET, Hex, Unit


def dependants(outlook: Outlook, formation: str) -> int:
    """The hexes of the units that a depot of this formation could supply."""
    board = outlook.board
    members = board.in_formation[formation] if outlook.side == GERMAN else -1
    return outlook.position.hexes_of(outlook.own & members & ~board.always_supplied)


def add_safety(outlook: Outlook, scores: Scores[Hex]) -> None:
    """Of a unit that cannot defend itself."""
    position, side = outlook.position, outlook.side
    escorted = position.manned[side]
    covered = position.projecting[side] | outlook.terrain.passable.across(position.projecting[side])
    keep_off = weights.DEPOT_DISTANCE[side]
    rings = rings_around(outlook.terrain, outlook.survey.mobile_hexes)[: keep_off + 1]
    dangers = [(ring, weights.DEPOT_NEAR_ENEMY[side] * (keep_off + 1 - steps)) for steps, ring in enumerate(rings)]
    dangers += [(outlook.exposed(covered, by_road), weights.DEPOT_EXPOSED[side][by_road]) for by_road in (False, True)]
    for hexes, danger in dangers:
        danger *= outlook.survey.posture.depot_caution
        scores.add(hexes & ~escorted, -danger)
        scores.add(hexes & escorted, -danger * weights.ESCORTED[side])


def _roads(outlook: Outlook, depot: Unit) -> tuple[int, int]:
    """The hexes with a rear line, and those that would have one but for the enemy."""
    network, sources = outlook.network, outlook.sources(depot.formation)
    paved = network.rear_links.across(outlook.terrain.everywhere)
    rear = network.rear(sources) & paved
    return rear, network.rear_links.trace(sources, -1) & paved if outlook.side == GERMAN else rear


def _add_service(outlook: Outlook, depot: Unit, scores: Scores[Hex], members: int, rear: int) -> None:
    position, network, side = outlook.position, outlook.network, outlook.side
    reach = GERMAN_RANGE if side == GERMAN else hq_range(position, depot)
    easy_reach = reach - weights.RANGE_TO_SPARE[side]
    others = outlook.sources(depot.formation) | position.hexes_of(outlook.depots(depot.formation) & ~depot.bit) & rear
    served, well_served = network.within(others, reach), network.within(others, easy_reach)
    line = outlook.survey.line_hexes & ~served if side == SOVIET else 0
    is_before_combat = side == GERMAN and position.phase == "german-movement"
    fighting = members & outlook.terrain.near(position.manned[SOVIET], 1) if is_before_combat else 0
    for place in scores.among(rear & outlook.terrain.near(members & ~well_served | line | fighting, reach)):
        zone = network.within(place.bit, reach)
        scores[place] += weights.HEX_SUPPLIED * (zone & members & ~served).bit_count()
        scores[place] += weights.LINE_SUPPLIED * (zone & line).bit_count()
        zone &= disc(outlook.terrain, place, easy_reach)
        scores[place] += weights.HEX_WELL_SUPPLIED * (zone & members & ~well_served).bit_count()
        zone &= disc(outlook.terrain, place, SUPPORT_RANGE)
        scores[place] += weights.HEX_SUPPORTED * (zone & fighting).bit_count()


def score_depot(outlook: Outlook, depot: Unit, hexes: int) -> Scores[Hex]:
    """It heads for the best hex on any road, though that may be turns away."""
    position, terrain, side = outlook.position, outlook.terrain, outlook.side
    members, (rear, roads) = dependants(outlook, depot.formation), _roads(outlook, depot)
    if side == SOVIET:
        members |= position.hexes_of(outlook.board.factories & outlook.own)  # where reinforcements will appear
    stations = roads & terrain.near(members, weights.STATION_RANGE) & ~position.present[1 - side]
    wide = Scores(terrain, hexes | stations)
    _add_service(outlook, depot, wide, members, rear)
    for place in wide.among(roads):
        company = sum((disc(terrain, place, steps) & members).bit_count() for steps in weights.COMPANY_RANGES)
        wide[place] += weights.COMPANY[side] * company / max(members.bit_count(), 1)
    wide.add(~roads, -weights.OFF_THE_ROAD)
    wide.add(position.hexes_of(outlook.depots(depot.formation) & ~depot.bit), -weights.EGGS_IN_A_BASKET)
    if side == GERMAN:
        wide.add(road_to(terrain, depot.formation, terrain.capital), weights.ON_THE_AXIS)
    if side == GERMAN and outlook.survey.posture.is_advancing:
        wide.slope(rings_around(terrain, terrain.capital.bit), -weights.FORWARDS)
    add_safety(outlook, wide)
    scores = Scores(terrain, hexes)
    scores.update((place, wide[place]) for place in wide.among(hexes))
    if stations:
        station = max(wide.among(stations), key=wide.__getitem__)
        scores.slope(marches_to(terrain, mobility.tariff(position, depot.bit), station), -weights.KEEPING_UP)
    return scores
