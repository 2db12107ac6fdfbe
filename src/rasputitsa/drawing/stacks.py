"""Laying out the counters in a hexagon or zone, side by side and as large as they will go."""

from itertools import groupby
from math import ceil
from typing import NamedTuple

from rasputitsa.core.artwork import Place
from rasputitsa.core.scene import Token
from rasputitsa.drawing.counters import SIZE_MARK_HEIGHT
from rasputitsa.drawing.faces import Sizes
from rasputitsa.drawing.projection import Point
from rasputitsa.drawing.shapes import Box, control_point, counter_room
from rasputitsa.drawing.sprites import Sprite, sprite_of

LARGEST_SCALE = 0.9
CONTROL_SCALE = 0.52
GAP = 4
LOOSE_LEADERS_PER_PILE = 3
SIDES_APART_BONUS = 1.15  # a row for each side is worth slightly smaller counters


class Pile(NamedTuple):
    """Counters that lie one above the other: a unit and its leader, spare leaders, or a marker."""

    side: str
    width: float
    height: float
    rises: list[tuple[Token, float]]  # how far the centre of each lies above the pile's foot, in painting order


Rows = list[list[Pile]]


def stack(place: Place, centre: Point, tokens: list[Token], sizes: Sizes) -> list[Sprite]:
    """The tokens of a hexagon or zone, which are given side by side."""
    dx, dy = control_point(place)
    controls = (token for token in tokens if token.role == "control")
    sprites = [sprite_of(token, centre[0] + dx, round(centre[1] + dy, 1), CONTROL_SCALE) for token in controls]
    counters = [token for token in tokens if token.role != "control"]
    return sprites + _stack(counters, sizes, counter_room(place), centre) if counters else sprites


def _stack(tokens: list[Token], sizes: Sizes, room: Box, centre: Point) -> list[Sprite]:
    rows = [_piles(tokens, sizes, tuck=0)]
    if _scale(rows, room) < LARGEST_SCALE:
        rows = max([rows, *_in_several_rows(tokens, sizes)], key=lambda candidate: _merit(candidate, room))
    scale = _scale(rows, room)

    sprites = []
    foot = centre[1] + (room.top + room.bottom - _height(rows) * scale) / 2
    for row in rows:
        foot += max(pile.height for pile in row) * scale
        left = centre[0] - _width(row) * scale / 2
        for pile in row:
            x = round(left + pile.width * scale / 2, 1)
            sprites += [sprite_of(token, x, round(foot - rise * scale, 1), scale) for token, rise in pile.rises]
            left += (pile.width + GAP) * scale
        foot += GAP * scale
    return sprites


def _piles(tokens: list[Token], sizes: Sizes, tuck: float) -> list[Pile]:
    """Side by side: units, then spare leaders, then markers. A leader covers `tuck` of the top of its unit."""
    piles = []
    for _, side in groupby(tokens, key=lambda token: token.side):
        friends = list(side)
        led = {token.id: [token] for token in friends if token.role == "unit"}
        spare = []
        for leader in (token for token in friends if token.role == "leader"):
            if len(led.get(leader.attached_to, ())) == 1:
                led[leader.attached_to].append(leader)
            else:
                spare.append(leader)
        piles += [_pile(unit_and_leader, sizes, tuck) for unit_and_leader in led.values()]
        for first in range(0, len(spare), LOOSE_LEADERS_PER_PILE):
            piles.append(_pile(spare[first : first + LOOSE_LEADERS_PER_PILE], sizes, -GAP))
        piles += [_pile([token], sizes, 0) for token in friends if token.role == "marker"]
    return piles


def _pile(tokens: list[Token], sizes: Sizes, overlap: float) -> Pile:
    rises, top = [], overlap
    for token in tokens:
        height = sizes[token.face][1]
        top += height - overlap
        rises.append((token, top - height / 2))
    return Pile(tokens[0].side, max(sizes[token.face][0] for token in tokens), top, rises)


def _in_several_rows(tokens: list[Token], sizes: Sizes) -> list[Rows]:
    """The ways worth trying: a row for each side, and rows of each equal length."""
    piles = _piles(tokens, sizes, tuck=SIZE_MARK_HEIGHT)
    by_side = [list(row) for _, row in groupby(piles, key=lambda pile: pile.side)]
    lengths = sorted({ceil(len(piles) / count) for count in range(2, len(piles) + 1)}, reverse=True)
    even = [[piles[first : first + length] for first in range(0, len(piles), length)] for length in lengths]
    return [by_side, *even] if len(by_side) > 1 else even


def _merit(rows: Rows, room: Box) -> float:
    sides_apart = all(row[0].side == row[-1].side for row in rows)
    return _scale(rows, room) * (SIDES_APART_BONUS if sides_apart else 1)


def _scale(rows: Rows, room: Box) -> float:
    return round(min(LARGEST_SCALE, room.width / max(map(_width, rows)), room.height / _height(rows)), 3)


def _width(row: list[Pile]) -> float:
    return sum(pile.width + GAP for pile in row) - GAP


def _height(rows: Rows) -> float:
    return sum(max(pile.height for pile in row) + GAP for row in rows) - GAP
