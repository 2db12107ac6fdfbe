"""Laying out the tokens on links: track along them, and vehicles where they hide nothing."""

from collections import defaultdict
from functools import lru_cache
from math import atan2, degrees, dist
from typing import NamedTuple

from rasputitsa.core.artwork import Artwork
from rasputitsa.core.scene import Token
from rasputitsa.drawing import oval_room
from rasputitsa.drawing.layout import lay_out
from rasputitsa.drawing.oval_room import PAIR_SCALE, VEHICLE_HEIGHT, VEHICLE_WIDTH
from rasputitsa.drawing.projection import Point
from rasputitsa.drawing.shapes import Box, advanced, heading
from rasputitsa.drawing.sprites import Sprite, sprite_of
from rasputitsa.drawing.tracks import SLEEPER_PITCH, TRACK_WIDTH, cut_face

NEARBY = 160  # nothing further off than this can be in a vehicle's way
SHUNTS = sorted(range(-96, 97, 4), key=abs)


class Stretch(NamedTuple):
    """The part of a link that shows between two ovals."""

    middle: Point
    angle: float
    sleepers: int
    parking: Point
    abreast: bool


@lru_cache(maxsize=8)
def stretches(artwork: Artwork) -> dict[tuple[str, str], Stretch]:
    """By the link's ends, in either order."""
    layout, found = lay_out(artwork), {}
    taken = [box.moved(layout.centres[place.id]) for place in artwork.places for box in oval_room.boxes(place)]
    # Short links have the least choice of where to park, so they choose first.
    for link in sorted(artwork.links, key=lambda link: dist(layout.centres[link.start], layout.centres[link.end])):
        first, second = layout.places[link.start], layout.places[link.end]
        start, end = layout.centres[link.start], layout.centres[link.end]
        length, onward, back = dist(start, end), heading(start, end), heading(end, start)
        opens = oval_room.to_open_ground(first, onward, TRACK_WIDTH / 2)
        closes = length - oval_room.to_open_ground(second, back, TRACK_WIDTH / 2)
        parking = (oval_room.to_parking(first, onward) + length - oval_room.to_parking(second, back)) / 2
        found[link.start, link.end] = found[link.end, link.start] = Stretch(
            middle=_rounded(advanced(start, onward, (opens + closes) / 2)),
            angle=round(degrees(atan2(onward[1], onward[0])), 1),
            sleepers=max(1, int((closes - opens) / SLEEPER_PITCH)),
            parking=_reserve(taken, advanced(start, onward, parking), onward),
            abreast=oval_room.stand_abreast(onward),
        )
    return found


def _reserve(taken: list[Box], wanted: Point, onward: Point) -> Point:
    """Vehicles move up or down their link to keep off places and other vehicles. The spot is added to `taken`."""
    space = oval_room.parking_space(onward)
    nearby = list(filter(Box.around(wanted, NEARBY, NEARBY).overlaps, taken))
    spots = (advanced(wanted, onward, shunt) for shunt in SHUNTS)
    free = next((spot for spot in spots if not any(map(space.moved(spot).overlaps, nearby))), wanted)
    taken.append(space.moved(free))
    return free


def _rounded(point: Point) -> Point:
    return round(point[0], 1), round(point[1], 1)


def line_up(artwork: Artwork, tokens: list[Token]) -> list[Sprite]:
    """All track comes first, to lie under everything else."""
    by_ends, sprites = stretches(artwork), []
    parked: defaultdict[Stretch, list[Token]] = defaultdict(list)
    for token in tokens:
        stretch = by_ends.get((token.place, token.towards))
        if stretch and token.role == "track":
            (x, y), face = stretch.middle, cut_face(token.face, stretch.sleepers)
            sprites.append(Sprite(token.id, face, token.place, x, y, 1, token.role, stretch.angle))
        elif stretch:
            parked[stretch].append(token)
    for stretch, vehicles in parked.items():
        scale = round(min(1, 2 * PAIR_SCALE / len(vehicles)), 3)
        step = (VEHICLE_WIDTH * scale, 0.0) if stretch.abreast else (0.0, VEHICLE_HEIGHT * scale)
        for number, token in enumerate(vehicles):
            sprites.append(
                sprite_of(token, *_rounded(advanced(stretch.parking, step, number - (len(vehicles) - 1) / 2)), scale)
            )
    return sprites
