"""Spreading places apart until each has room for its counters and no link runs under a third place."""

from collections.abc import Sequence
from itertools import combinations
from math import cos, dist, hypot, sin

from rasputitsa.core.artwork import Place
from rasputitsa.drawing import oval_room
from rasputitsa.drawing.projection import Point
from rasputitsa.drawing.shapes import clearing_distance, heading, hidden_length, nearest_on_segment

SPACING = 208  # between the centres of two hexagons
VISIBLE_LINK = 34  # linked places lie further apart if less than this of their link would show
STACK_GAP = 6
ROOM = {"hexagon": SPACING / 2, "zone": 215.0, "oval": 139.0}
LINK_CLEARANCE = {"hexagon": 118.0, "zone": 190.0, "oval": 150.0}
ROUNDS = 100
GROWING_ROUNDS = 25  # places swell gradually, so that none is thrown across a link
SETTLING_ROUNDS = 45  # the last rounds drop the pull towards home, so that spacing wins
HOMEWARD_PULL = 0.04
SURVEY_INTERVAL = 15
SURVEY_MARGIN = 70
# The room that two ovals need depends sharply on their bearing, so it is measured again as they come to rest.
FINAL_SURVEYS, ROUNDS_PER_FINAL_SURVEY = 4, 6


def spread(places: Sequence[Place], homes: Sequence[Point], links: Sequence[tuple[int, int]]) -> list[Point]:
    """A position near each home. `links` holds pairs of indices into `places`."""
    # The nudge, different for each place, parts any that were given the same coordinates.
    points = [(x + cos(index), y + sin(index)) for index, (x, y) in enumerate(homes)]
    final_rounds = FINAL_SURVEYS * ROUNDS_PER_FINAL_SURVEY if any(place.shape == "oval" for place in places) else 0
    for round_number in range(ROUNDS + final_rounds):
        if round_number % (SURVEY_INTERVAL if round_number < ROUNDS else ROUNDS_PER_FINAL_SURVEY) == 0:
            pairs, passes = _close_pairs(places, points, links), _close_passes(places, points, links)
        if round_number < ROUNDS - SETTLING_ROUNDS:
            points = [
                (x + (home_x - x) * HOMEWARD_PULL, y + (home_y - y) * HOMEWARD_PULL)
                for (x, y), (home_x, home_y) in zip(points, homes, strict=True)
            ]
        growth = min(1.0, 0.4 + 0.6 * round_number / GROWING_ROUNDS)
        for index, start, end, clearance in passes:
            _push_off_link(points, index, start, end, clearance * growth)
        for first, second, spacing in pairs:
            _push_apart(points, first, second, spacing * growth)
    return points


def _close_pairs(
    places: Sequence[Place], points: list[Point], links: Sequence[tuple[int, int]]
) -> list[tuple[int, int, float]]:
    """Each two places that are near each other, with the spacing wanted."""
    linked = {(min(link), max(link)) for link in links}
    pairs = []
    for first, second in combinations(range(len(places)), 2):
        spacing = ROOM[places[first].shape] + ROOM[places[second].shape]
        (x1, y1), (x2, y2) = points[first], points[second]
        distance = hypot(x2 - x1, y2 - y1)
        if 0 < distance < spacing + SURVEY_MARGIN:
            dx, dy = (x2 - x1) / distance, (y2 - y1) / distance
            wanted = _spacing(places[first], places[second], (dx, dy), linked=(first, second) in linked)
            pairs.append((first, second, wanted))
    return pairs


def _spacing(first: Place, second: Place, direction: Point, *, linked: bool) -> float:
    """How far from `first` along a unit vector `second` should lie."""
    if "oval" in (first.shape, second.shape):
        return oval_room.spacing(first, second, direction, linked=linked)
    back = -direction[0], -direction[1]
    upper, lower, downwards = (first, second, direction) if direction[1] >= 0 else (second, first, back)
    spacing = max(ROOM[first.shape] + ROOM[second.shape], clearing_distance(upper, lower, downwards) + STACK_GAP)
    if linked:
        return max(spacing, hidden_length(first, direction) + hidden_length(second, back) + VISIBLE_LINK)
    return spacing


def _close_passes(
    places: Sequence[Place], points: list[Point], links: Sequence[tuple[int, int]]
) -> list[tuple[int, int, int, float]]:
    """Each place that a link passes near, with the link's ends and the clearance wanted."""
    passes = []
    for start, end in links:
        middle = (points[start][0] + points[end][0]) / 2, (points[start][1] + points[end][1]) / 2
        reach = dist(middle, points[start]) + SURVEY_MARGIN
        for index, point in enumerate(points):
            clearance = LINK_CLEARANCE[places[index].shape]
            if dist(point, middle) < reach + clearance and index not in (start, end):
                x, y, along = nearest_on_segment(point, points[start], points[end])
                if 0 < along < 1 and dist(point, (x, y)) < clearance + SURVEY_MARGIN:
                    if places[index].shape == "oval":
                        clearance = oval_room.link_clearance(places[index], heading(point, (x, y)))
                    passes.append((index, start, end, clearance))
    return passes


def _push_apart(points: list[Point], first: int, second: int, spacing: float) -> None:
    (x1, y1), (x2, y2) = points[first], points[second]
    distance = hypot(x2 - x1, y2 - y1)
    if 0 < distance < spacing:
        share = (spacing - distance) / distance / 2
        dx, dy = (x2 - x1) * share, (y2 - y1) * share
        points[first], points[second] = (x1 - dx, y1 - dy), (x2 + dx, y2 + dy)


def _push_off_link(points: list[Point], index: int, start: int, end: int, clearance: float) -> None:
    x, y = points[index]
    foot_x, foot_y, along = nearest_on_segment((x, y), points[start], points[end])
    distance = hypot(x - foot_x, y - foot_y)
    if 0 < distance < clearance:
        share = (clearance - distance) / distance / 2
        dx, dy = (x - foot_x) * share, (y - foot_y) * share
        for moved, weight in ((index, 1.0), (start, along - 1), (end, -along)):
            points[moved] = points[moved][0] + dx * weight, points[moved][1] + dy * weight
