"""Laying out the counters in each place, side by side and as large as they will go."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from math import ceil
from typing import NamedTuple

from msgspec import Struct

from rasputitsa.core.artwork import Artwork
from rasputitsa.core.scene import Token
from rasputitsa.drawing.counters import SIZE_MARK_HEIGHT, face_size
from rasputitsa.drawing.layout import lay_out
from rasputitsa.drawing.projection import Point
from rasputitsa.drawing.shapes import Box, control_point, counter_room

LARGEST_SCALE = 0.9
CONTROL_SCALE = 0.52
GAP = 4
LOOSE_LEADERS_PER_PILE = 3
SIDES_APART_BONUS = 1.15  # a row for each side is worth slightly smaller counters

Sizes = dict[str, tuple[int, int]]


class Sprite(Struct, frozen=True):
    """A counter's face, centred on `x` and `y` of the board."""

    id: str
    face: str
    place: str
    x: float
    y: float
    scale: float


class Pile(NamedTuple):
    """Counters that lie one above the other: a unit and its leader, spare leaders, or a marker."""

    side: str
    width: float
    height: float
    rises: list[tuple[Token, float]]  # how far the centre of each lies above the pile's foot, in painting order


Rows = list[list[Pile]]


def arrange(artwork: Artwork, tokens: Sequence[Token]) -> list[Sprite]:
    """Sprites in painting order, whatever the order of `tokens`. Tokens that are off the board are left out."""
    layout = lay_out(artwork)
    sizes = face_sizes(artwork)
    side_order = {side.id: number for number, side in enumerate(artwork.sides)}
    by_place: defaultdict[str, list[Token]] = defaultdict(list)
    for token in sorted(tokens, key=lambda token: (side_order.get(token.side, len(side_order)), token.side, token.id)):
        by_place[token.place].append(token)

    sprites = []
    for place_id, place in layout.places.items():
        x, y = centre = layout.centres[place_id]
        counters = []
        for token in by_place[place_id]:
            if token.role == "control":
                dx, dy = control_point(place)
                sprites.append(Sprite(token.id, token.face, place_id, x + dx, round(y + dy, 1), CONTROL_SCALE))
            else:
                counters.append(token)
        if counters:
            sprites += _stack(counters, sizes, counter_room(place), centre)
    return sprites


@lru_cache(maxsize=8)
def face_sizes(artwork: Artwork) -> Sizes:
    return {face.id: face_size(face) for face in artwork.faces}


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
            for token, rise in pile.rises:
                sprites.append(Sprite(token.id, token.face, token.place, x, round(foot - rise * scale, 1), scale))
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
