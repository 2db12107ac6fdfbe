"""Piling up the counters in each hex.

A hex's sprites come bottom first: markers, units, their statuses, and then the two halves of the stack's total.
Those halves have the role "total" and the ids `total-attack:HEX` and `total-defence:HEX`.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rasputitsa.core.hex_artwork import HexArtwork, HexUnitFace, Strength
from rasputitsa.core.scene import Token
from rasputitsa.drawing.hexes.badges import TOTAL_WIDTH, total_face
from rasputitsa.drawing.hexes.lattice import lattice_of
from rasputitsa.drawing.sprites import Sprite, sprite_of

UNIT_SCALE = 0.8
STACK_STEP, STACK_DEPTH = 7.0, 15.0  # between two counters, and at most between the bottom and the top
STATUS_SCALE, BURIED_STATUS_SCALE = 0.54, 0.42
STATUS_X, STATUS_TOP, STATUS_STEP, STATUS_SPAN = 49, -26, 26, 60
TOTAL_RISE = 51  # above the middle of the top counter
LONE_MARKER_SCALE, EDGE_MARKER_SCALE = 0.8, 0.42
MARKER_SPOTS = ((-54, -33), (-54, 33))  # above and below an objective's flag


def stack_in_hexes(artwork: HexArtwork, tokens: Sequence[Token]) -> list[Sprite]:
    """Tokens that are off the map are left out."""
    by_hex: defaultdict[str, list[Token]] = defaultdict(list)
    centres = lattice_of(artwork).centres
    for token in tokens:
        if token.place in centres:
            by_hex[token.place].append(token)
    pile = _piler(artwork).pile
    return [sprite for place in sorted(by_hex) for sprite in pile(tuple(by_hex[place]))]


class _Piler:
    def __init__(self, artwork: HexArtwork) -> None:
        self._centres = lattice_of(artwork).centres
        self._units = {face.id: face for face in artwork.faces if isinstance(face, HexUnitFace)}
        # A click changes few hexes.
        self.pile = lru_cache(maxsize=4096)(self._pile)

    def _prominence(self, token: Token) -> tuple[bool, bool, bool, int, str]:
        """Combat units lie on others, mobile ones on fixed ones, and the strongest known one on top."""
        face = self._units[token.face]
        strength = face.strength or Strength(None, None)
        known = (strength.attack or 0) + (strength.defence or 0)
        return face.strength is not None, face.movement > 0, strength.defence is not None, known, token.id

    def _pile(self, tokens: tuple[Token, ...]) -> list[Sprite]:
        place = tokens[0].place
        x, y = self._centres[place].real, self._centres[place].imag
        units = sorted((token for token in tokens if token.role == "unit"), key=self._prominence)
        others = sorted((token for token in tokens if token.role != "unit"), key=lambda token: (token.rank, token.id))
        step = min(STACK_STEP, STACK_DEPTH / max(1, len(units) - 1))
        shifts = {token.id: round(step * (level - (len(units) - 1) / 2), 1) for level, token in enumerate(units)}

        sprites = list(_markers([token for token in others if token.attached_to not in shifts], x, y, bool(units)))
        sprites += [sprite_of(token, x + shifts[token.id], y + shifts[token.id], UNIT_SCALE) for token in units]
        sprites += _statuses([token for token in others if token.attached_to in shifts], x, y, shifts)
        strengths = [strength for token in units if (strength := self._units[token.face].strength)]
        if len(strengths) > 1:
            sprites += _total(place, strengths, x, y + shifts[units[-1].id] - TOTAL_RISE)
        return sprites


@lru_cache(maxsize=8)
def _piler(artwork: HexArtwork) -> _Piler:
    return _Piler(artwork)


def _markers(markers: list[Token], x: float, y: float, beside_units: bool) -> Iterator[Sprite]:
    for number, token in enumerate(markers):
        if beside_units or number:
            across, down = MARKER_SPOTS[number % len(MARKER_SPOTS)]
            yield sprite_of(token, x + across, y + down, EDGE_MARKER_SCALE)
        else:
            yield sprite_of(token, x, y, LONE_MARKER_SCALE)


def _statuses(statuses: list[Token], x: float, y: float, shifts: dict[str, float]) -> Iterator[Sprite]:
    """Down the right edge, a spot for each kind. Those of the units underneath are smaller, and lie underneath."""
    spots = list(dict.fromkeys(token.face for token in statuses))
    step = min(STATUS_STEP, STATUS_SPAN / max(1, len(spots) - 1))
    top = max(shifts.values(), default=0)
    for token in sorted(statuses, key=lambda token: shifts[token.attached_to]):
        is_buried = shifts[token.attached_to] < top
        across, down = STATUS_X + top + 7 * is_buried, STATUS_TOP + top + step * spots.index(token.face) - 4 * is_buried
        yield sprite_of(token, x + across, y + down, BURIED_STATUS_SCALE if is_buried else STATUS_SCALE)


def _total(place: str, strengths: list[Strength], x: float, y: float) -> list[Sprite]:
    attack = total_face("attack", [strength.attack for strength in strengths])
    defence = total_face("defence", [strength.defence for strength in strengths])
    return [
        Sprite(f"total-attack:{place}", attack, place, x - TOTAL_WIDTH / 2, y, 1, "total"),
        Sprite(f"total-defence:{place}", defence, place, x + TOTAL_WIDTH / 2, y, 1, "total"),
    ]
