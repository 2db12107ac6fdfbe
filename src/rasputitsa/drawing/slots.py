"""Laying out the tokens in an oval. Each role has its own spot, so that the eye learns where to look."""

from functools import lru_cache

from rasputitsa.core.scene import Role, Token
from rasputitsa.drawing.faces import Sizes
from rasputitsa.drawing.oval_room import EDGE_SLOT, LOWER_ROW, MIDDLE_ROW
from rasputitsa.drawing.projection import Point
from rasputitsa.drawing.shapes import Box
from rasputitsa.drawing.sprites import Sprite, sprite_of

CENTRE = Box(-68, -42, 68, 42)
UNIT_BESIDE_CARGO = CENTRE._replace(right=16)
CARGO = CENTRE._replace(left=16)
LEFT_EDGE = Box.around((-EDGE_SLOT, 0), 23, MIDDLE_ROW.bottom)
RIGHT_EDGE = Box.around((EDGE_SLOT, 0), 25, MIDDLE_ROW.bottom)
# With no unit in the way, a marker on the left edge can reach further in.
WIDE_LEFT_EDGE = LEFT_EDGE._replace(left=-110, right=-42)
BETWEEN_EDGES = Box(-42, -41, 42, 41)

SLOTS_WITH_UNIT: dict[Role, Box] = {"unit": CENTRE, "cargo": CARGO, "prize": RIGHT_EDGE}
SLOTS_WITHOUT_UNIT: dict[Role, Box] = {"control": BETWEEN_EDGES, "marker": BETWEEN_EDGES, "prize": RIGHT_EDGE}
COLUMNS = {CARGO, LEFT_EDGE, RIGHT_EDGE, WIDE_LEFT_EDGE}


def fill_slots(centre: Point, tokens: list[Token], sizes: Sizes) -> list[Sprite]:
    """A unit takes the middle, and sends the marker that lay there to the left edge."""
    roles = {token.role for token in tokens}
    slots, otherwise = (SLOTS_WITH_UNIT, LEFT_EDGE) if "unit" in roles else (SLOTS_WITHOUT_UNIT, WIDE_LEFT_EDGE)
    if "cargo" in roles:
        slots = slots | {"unit": UNIT_BESIDE_CARGO}
    filled: dict[Box, list[Token]] = {}
    for token in tokens:
        slot = LOWER_ROW if token.role in ("supply", "support") else slots.get(token.role, otherwise)
        filled.setdefault(slot, []).append(token)
    x, y = centre
    sprites = []
    for slot, sharing in filled.items():
        spots = _share(slot, tuple([sizes[token.face] for token in sharing]))
        for token, (dx, dy, scale) in zip(sharing, spots, strict=True):
            sprites.append(sprite_of(token, x + dx, y + dy, scale))
    return sprites


@lru_cache(maxsize=512)
def _share(slot: Box, sizes: tuple[tuple[int, int], ...]) -> list[tuple[float, float, float]]:
    """The centre and scale of each face, in a row or a column. None takes more than an equal share of the slot."""
    x, y = (slot.left + slot.right) / 2, (slot.top + slot.bottom) / 2
    is_column = slot in COLUMNS
    across, down = (1, len(sizes)) if is_column else (len(sizes), 1)
    scales = [round(min(1, slot.width / across / width, slot.height / down / height), 3) for width, height in sizes]
    lengths = [(height if is_column else width) * scale for (width, height), scale in zip(sizes, scales, strict=True)]
    spots, along = [], -sum(lengths) / 2
    for length, scale in zip(lengths, scales, strict=True):
        middle = round(along + length / 2, 1)
        spots.append((x, y + middle, scale) if is_column else (x + middle, y, scale))
        along += length
    return spots
