"""The shape of a map's TOML file."""

import tomllib
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from rasputitsa.boards.hexes import Shape

Degrees = tuple[float, float]
"""Longitude and latitude."""

Spot = str | Degrees
"""A settlement, a waypoint, a hex number, a hexside as `a/b`, or a position."""

Values = dict[str, str | int | bool]
"""By column of the output."""

Bank = Literal["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Output(Part, frozen=True):
    folder: str  # from the top of the repository
    hexes: Values  # the columns, and what a hex has if nothing is said
    hexsides: Values


class Extent(Part, frozen=True):
    shape: Shape
    blocks: list[tuple[str, str]]  # opposite corners
    cuts: list[list[Spot]] = []  # polygons that are off the map


class Fit(Part, frozen=True):
    """Before the warp, each coordinate is `a * km east + b * km north + c`, measured as `Shape.centre` does."""

    central_meridian: float
    east: tuple[float, float, float]
    south: tuple[float, float, float]
    anchors: list[tuple[Spot, str]] = []  # a place, and the hex or hexside (`a/b`) that the warp draws it into


class Cover(Part, frozen=True):
    """Hexes that are dark in the satellite picture."""

    set: Values
    green_below: list[tuple[float, float]]  # by latitude, rising; the limit slides between them
    cleared_by: list[tuple[Values, float]] = []  # a hexside with these values lightens its hexes by so much


class Coast(Part, frozen=True):
    set: Values  # for a sea hex, whatever other layers say
    column: str  # of the hexsides, for the name of the water between two land hexes
    seas: dict[str, list[Degrees]]  # a side is named after the nearest
    lakes: dict[str, Degrees]  # those that count, by a position in each
    land: list[Spot] = []  # however little of it there is
    sea: list[Spot] = []
    joined: list[str] = []  # hexsides that are dry, although the sources part them


class Relief(Part, frozen=True):
    """Hexes that are both high and broken. Heights are in metres."""

    set: Values
    least_height: float  # the median
    least_range: float


class Area(Part, frozen=True):
    set: Values
    where: Values = {}  # only hexes that have these values so far
    blocks: list[tuple[str, str]] = []  # opposite corners
    countries: list[str] = []  # today's, as Natural Earth names them
    north_of: float | None = None  # a latitude
    at: list[Spot] = []
    along: list[Spot] = []  # an unbroken chain of hexes
    inside: list[Spot] = []  # a polygon


class River(Part, frozen=True):
    name: str
    course: list[Spot]  # downstream
    into: str = ""  # a river listed earlier, or `water` for a sea or lake
    out_of: str = ""  # likewise, for a canal
    drawn: bool = False  # the course is straight between its spots, since the sources lack it
    set: Values = {}


class Hexsides(Part, frozen=True):
    set: Values
    at: list[str]  # each as `a/b`


class Routes(Part, frozen=True):
    set: Values
    lines: list[list[Spot]]


class Plan(Part, frozen=True):
    output: Output
    extent: Extent
    fit: Fit
    settlements: dict[str, dict[str, Degrees]]  # by kind, then by name
    waypoints: dict[str, Degrees] = {}
    moved: dict[str, str] = {}  # places put in a hex next to their own
    coast: Coast | None = None
    banks: dict[Bank, list[Spot]] = {}
    rivers: list[River] = []
    hexsides: list[Hexsides] = []
    routes: list[Routes] = []
    cover: list[Cover] = []
    relief: list[Relief] = []
    areas: list[Area] = []


class BadPlan(Exception):
    pass


def read_plan(path: Path) -> Plan:
    try:
        return msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), Plan)
    except (OSError, tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise BadPlan(str(error)) from None
