"""Depots and HQs: where each keeps most units in supply, and when a depot is better used up."""

from heapq import nlargest

from rasputitsa.boards.sets import union
from rasputitsa.bots.hexes import Scores, disc
from rasputitsa.bots.motherland import weights
from rasputitsa.bots.motherland.geography import lines_from, marches_to, overland, steps_to
from rasputitsa.bots.motherland.outlook import Outlook
from rasputitsa.bots.motherland.rear import safe_hexes
from rasputitsa.bots.motherland.service import Service
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.motherland.casualties import ABSENCE
from rasputitsa.games.motherland.mobility import tariff
from rasputitsa.games.motherland.pieces import Hex, Unit
from rasputitsa.hexwar.menus import DONE


def _near_the_need(service: Service, hexes: int) -> tuple[Scores[Hex], Hex | None]:
    outlook = service.outlook
    scores = safe_hexes(outlook, hexes, weights.STANDOFF[outlook.side])
    scores.add(~outlook.terrain.on_railway, -weights.OFF_THE_RAILS)
    if goal := service.neediest(outlook.here.bit or hexes):
        scores.slope(lines_from(outlook.board, goal.bit), -weights.HUB_PROGRESS)
    return scores, goal


def _likeliest(scores: Scores[Hex], area: int, count: int) -> int:
    return union(place.bit for place in nlargest(count, scores.among(area), key=scores.__getitem__))


def _traced(service: Service, scores: Scores[Hex], shortlist: int) -> Scores[Hex]:
    """Tracing is slow, so only the hexes on a shortlist are scored in full."""
    final = Scores(scores.terrain, shortlist & scores.hexes)
    for place in final:
        final[place] = scores[place] + service.gain(place)
    return final


def score_hq(outlook: Outlook, hexes: int) -> Scores[Hex]:
    terrain, unit = outlook.terrain, outlook.board.units_in[outlook.units][0]
    service = Service(outlook, unit)
    scores, _ = _near_the_need(service, hexes)
    scores.add(~service.fit, -weights.HUB_CUT_OFF)
    if not hexes & service.fit:
        scores.slope(overland(terrain, service.fit), -weights.HOMEWARD)
    others = outlook.position.hexes_of(outlook.board.in_network[unit.network] & ~unit.bit)
    scores.add(terrain.near(others, weights.HQS_APART), -weights.LINKED)
    return _traced(service, scores, outlook.here.bit | _likeliest(scores, -1, weights.SHORTLIST))


def score_depot(outlook: Outlook, hexes: int) -> Scores[Hex]:
    position, terrain, here = outlook.position, outlook.terrain, outlook.here
    service = Service(outlook, outlook.board.units_in[outlook.units][0])
    scores, goal = _near_the_need(service, hexes)
    if not hexes & service.linked:  # the chain is broken behind it, so it closes up
        scores.slope(overland(terrain, service.linked), -weights.CLOSING_UP)
        return scores
    scores.add(~service.linked, -weights.HUB_CUT_OFF)
    if goal and here.bit:
        scores.slope(marches_to(terrain, tariff(position, outlook.units), goal), -weights.DEPOT_MARCH)
    if outlook.is_advancing and outlook.turns_left and not service.links & ~service.linked:
        scores.slope(overland(terrain, outlook.lines.sources), weights.DEPOT_OUTWARDS)
    shortlist = union(_likeliest(scores, area, weights.SHORTLIST // 2) for area in (service.linked, service.secure))
    if here.bit:
        shortlist |= here.bit | disc(terrain, here, weights.HELP_RANGE) & terrain.on_railway
    bridges = service.ranges(service.links & ~service.linked)[0] & service.linked
    return _traced(service, scores, shortlist | _likeliest(scores, bridges, weights.SHORTLIST))


def _is_worth_burning(outlook: Outlook, depot: Unit) -> bool:
    """It is cut off, with hungry units around it; and no depot beyond it waits for the chain to be mended."""
    lines, terrain, service = outlook.lines, outlook.terrain, Service(outlook, depot)
    place, rings = outlook.position.where[depot.index], overland(terrain, lines.sources)
    area = service.ranges(place.bit)[0]
    beyond = union(rings[steps_to(rings, place.bit) + 1 :]) & area & service.links
    if beyond and place.bit & lines.along(terrain.passable, lines.sources):
        return False
    return service.demand.within(area & ~lines.area("german") & ~lines.emergency_area("german")) >= weights.LEAST_BURN


def _is_lagging(outlook: Outlook, depot: Unit) -> bool:
    """It is far behind and serves nobody, while the front is at the end of its supply."""
    place = outlook.position.where[depot.index]
    if steps_to(outlook.survey.rings, place.bit) < weights.LAGGING:
        return False
    service = Service(outlook, depot)
    has_company = service.links & disc(outlook.terrain, place, weights.HELP_RANGE)
    is_idle = has_company and service.gain(place) <= weights.LINKED
    return bool(is_idle and service.clients & ~service.linked)


def use_up_depot(state: State, outlook: Outlook) -> Action:
    """One that leaves comes back at the railhead, which may be quicker than driving there."""
    position, board = outlook.position, outlook.board
    if outlook.turns_left < ABSENCE or position.turn == board.scenario.first_turn:
        return DONE
    used_up = position.burnt | position.hoarded
    away = used_up | union(position.in_box(box) & board.depots for box in board.turn_boxes.values())
    linked = position.units_at(outlook.side, union(outlook.lines.chain))
    for depot in board.units_in[board.depots & position.on_map & ~used_up * (away.bit_count() < weights.MOST_AWAY)]:
        if depot.bit & linked and _is_lagging(outlook, depot):
            return Action("hoard" if position.edition.depots_may_be_hoarded else "burn", depot)
        if not depot.bit & linked and _is_worth_burning(outlook, depot):
            return Action("burn", depot)
    return DONE
