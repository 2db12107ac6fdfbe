"""A board as it is handed to the table."""

from msgspec import Struct


class Spot(Struct, frozen=True):
    """A place's centre, its outline as path data, and half its width and height, all in board coordinates."""

    x: float
    y: float
    outline: str
    rx: float
    ry: float


class Board(Struct, frozen=True):
    """`svg` shows no counters, but defines each face as `face-<id>`, centred on the origin."""

    width: int
    height: int
    svg: str
    places: dict[str, Spot]
    faces: dict[str, tuple[int, int]]  # width and height at scale 1
