"""Piling up the counters in each hex.

Sprites come bottom first: every hex's markers and units, and then every hex's plates, statuses and total strength.
A total has two halves, with the role "total" and the ids `total-attack:HEX` and `total-defence:HEX`.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rasputitsa.core.hex_artwork import HexArtwork, HexUnitFace, Strength, StrengthFace
from rasputitsa.core.scene import Token
from rasputitsa.drawing.hexes.badges import TOTAL_WIDTH, total_face
from rasputitsa.drawing.hexes.counters import PLATE_DROP
from rasputitsa.drawing.hexes.lattice import lattice_of
from rasputitsa.drawing.sprites import Sprite, sprite_of

UNIT_SCALE = 0.8
STACK_STEP, STACK_DEPTH = 7.0, 14.0  # between two counters, and at most between the bottom and the top
STATUS_SCALE, BURIED_STATUS_SCALE = 0.54, 0.42
LONE_MARKER_SCALE, EDGE_MARKER_SCALE = 0.8, 0.4
TOTAL_SCALE = 0.9

# From the middle of the top counter. None of these hides its factors, or the name of a place.
STATUS_SPOTS = ((49, -2), (49, -28), (49, 24), (73, -2))
BURIED_STATUS_SHIFT = (3, -5)
TOTAL_SPOT = (-22, -36)
# From the middle of the hex: below an objective's flag, and above it.
MARKER_SPOTS = ((-53, 28), (-60, -30))


class Stack(NamedTuple):
    counters: list[Sprite]
    badges: list[Sprite]


class Kit:
    """What stacking needs of an artwork. It is compared by identity, whereas equal artworks take long to compare."""

    def __init__(self, artwork: HexArtwork) -> None:
        self.centres = lattice_of(artwork).centres
        self.units = {face.id: face for face in artwork.faces if isinstance(face, HexUnitFace)}
        self.plates = {face.id: face.strength for face in artwork.faces if isinstance(face, StrengthFace)}


_kit_of = lru_cache(maxsize=8)(Kit)


def stack_in_hexes(artwork: HexArtwork, tokens: Sequence[Token]) -> list[Sprite]:
    """Tokens that are off the map are left out."""
    by_hex: defaultdict[str, list[Token]] = defaultdict(list)
    kit = _kit_of(artwork)
    for token in tokens:
        if token.place in kit.centres:
            by_hex[token.place].append(token)
    stacks = [_stack(kit, tuple(by_hex[place])) for place in sorted(by_hex)]
    counters = [sprite for stack in stacks for sprite in stack.counters]
    return counters + [sprite for stack in stacks for sprite in stack.badges]


@lru_cache(maxsize=4096)  # a click changes few hexes
def _stack(kit: Kit, tokens: tuple[Token, ...]) -> Stack:
    place, faces = tokens[0].place, kit.units
    centre = kit.centres[place]
    x, y = centre.real, centre.imag
    units = [token for token in tokens if token.role == "unit"]
    units.sort(key=lambda token: (_prominence(faces[token.face]), token.id))
    others = sorted((token for token in tokens if token.role != "unit"), key=lambda token: (token.rank, token.id))
    step = min(STACK_STEP, STACK_DEPTH / max(1, len(units) - 1))
    shifts = {token.id: round(step * (level - (len(units) - 1) / 2), 1) for level, token in enumerate(units)}

    counters = list(_markers([token for token in others if token.attached_to not in shifts], x, y, bool(units)))
    counters += [sprite_of(token, x + shifts[token.id], y + shifts[token.id], UNIT_SCALE) for token in units]
    if not units:
        return Stack(counters, [])
    top = counters[-1]
    attached = [token for token in others if token.attached_to in shifts]
    plates = {token.attached_to: token for token in attached if token.role == "strength"}
    badges = []
    if plate := plates.get(top.id):
        attached.remove(plate)
        badges.append(sprite_of(plate, top.x, top.y + PLATE_DROP * UNIT_SCALE, UNIT_SCALE))
    badges += _statuses(attached, top)
    plated = {unit: kit.plates[token.face] for unit, token in plates.items()}
    strengths = [strength for token in units if (strength := plated.get(token.id) or faces[token.face].strength)]
    return Stack(counters, badges + _total(strengths, top) if len(strengths) > 1 else badges)


def _prominence(face: HexUnitFace) -> tuple[bool, bool, bool, int]:
    """Combat units lie on others, mobile ones on fixed ones, and on top is one with a grade, else the strongest."""
    strength = face.strength
    known = (strength.attack or 0) + (strength.defence or 0) if strength else 0
    return strength is not None, face.movement > 0, bool(face.grade), known


def _markers(markers: list[Token], x: float, y: float, beside_units: bool) -> Iterator[Sprite]:
    for number, token in enumerate(markers):
        if beside_units or number:
            across, down = MARKER_SPOTS[number % len(MARKER_SPOTS)]
            yield sprite_of(token, x + across, y + down, EDGE_MARKER_SCALE)
        else:
            yield sprite_of(token, x, y, LONE_MARKER_SCALE)


def _statuses(statuses: list[Token], top: Sprite) -> Iterator[Sprite]:
    """On the right edge, a spot for each kind. Those of the units underneath are smaller, and lie underneath."""
    kinds = list(dict.fromkeys(token.face for token in statuses))
    for token in sorted(statuses, key=lambda token: token.attached_to == top.id):
        across, down = STATUS_SPOTS[kinds.index(token.face) % len(STATUS_SPOTS)]
        x, y = top.x + across, top.y + down
        if token.attached_to == top.id:
            yield sprite_of(token, x, y, STATUS_SCALE)
        else:
            yield sprite_of(token, x + BURIED_STATUS_SHIFT[0], y + BURIED_STATUS_SHIFT[1], BURIED_STATUS_SCALE)


def _total(strengths: list[Strength], top: Sprite) -> list[Sprite]:
    x, y, aside = top.x + TOTAL_SPOT[0], top.y + TOTAL_SPOT[1], round(TOTAL_WIDTH * TOTAL_SCALE / 2)
    attack = total_face("attack", [strength.attack for strength in strengths])
    defence = total_face("defence", [strength.defence for strength in strengths])
    return [
        Sprite(f"total-attack:{top.place}", attack, top.place, x - aside, y, TOTAL_SCALE, "total"),
        Sprite(f"total-defence:{top.place}", defence, top.place, x + aside, y, TOTAL_SCALE, "total"),
    ]
