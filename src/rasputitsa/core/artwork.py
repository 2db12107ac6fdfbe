"""How a game describes its board and counter faces. Colours are written "#rrggbb"; positions are degrees."""

from typing import Literal

from msgspec import Struct

Terrain = Literal["clear", "forest", "swamp"]
LinkKind = Literal["land", "sea"]
UnitSymbol = Literal["infantry", "armour", "shock"]
Emblem = Literal["none", "star", "chevron"]


class Place(Struct, frozen=True):
    """Somewhere that counters stand. It is drawn near `lon` and `lat`, as far off as its neighbours push it."""

    id: str
    name: str
    lon: float
    lat: float
    shape: Literal["hexagon", "zone"] = "hexagon"  # a zone is a larger box, for a rear area
    terrain: Terrain = "clear"
    outline: str = "#d8c592"
    red_name: bool = False
    rating: str = ""  # printed in a circle on the lower edge
    points: int = 0  # victory points; any at all turn the circle red
    urban: bool = False
    fortress: bool = False
    pennant: str = ""  # the colour of a small flag, whose meaning the key gives


class Link(Struct, frozen=True):
    """A line between two places, named by their ids."""

    start: str
    end: str
    kind: LinkKind = "land"


class Caption(Struct, frozen=True):
    """The name of a sea or region. It is left out where it would not fit between the places."""

    text: str  # a newline starts another line
    lon: float
    lat: float
    kind: Literal["sea", "region"]
    size: float = 1.0  # relative to the usual size
    slope: float = 0.0  # degrees clockwise


class Colours(Struct, frozen=True):
    """The printing of a counter."""

    ground: str
    ink: str
    accent: str  # the inside of a unit symbol, a leader's rating box or a marker's emblem


class UnitFace(Struct, frozen=True, tag="unit"):
    """A square counter with a NATO symbol."""

    id: str
    colours: Colours
    symbol: UnitSymbol
    size_mark: str
    label: str
    factors: tuple[int, ...]
    group: str = ""  # in a disc to the left of the symbol
    group_colour: str = "#333333"
    command: str = ""  # to the right of the symbol
    stripe: str = ""  # the colour of the band that marks a reduced face


class LeaderFace(Struct, frozen=True, tag="leader"):
    """A tab as wide as a unit, which sits on that unit's top edge."""

    id: str
    colours: Colours
    name: str
    rating: str
    command: str = ""
    starred: bool = False


class MarkerFace(Struct, frozen=True, tag="marker"):
    """A marker showing either an emblem or a letter, with an optional word below it."""

    id: str
    colours: Colours
    shape: Literal["square", "disc", "octagon", "star"]
    emblem: Emblem = "none"
    letter: str = ""
    label: str = ""


Face = UnitFace | LeaderFace | MarkerFace


class KeyEntry(Struct, frozen=True):
    """One line of the map's key: a specimen place, one of the markers or a kind of line, and what it means."""

    sample: Place | MarkerFace | Literal["land", "sea", "frontier"]
    text: str


class Side(Struct, frozen=True):
    """`id` is what `Token.side` holds; `colour` stands for the side where counters would be too small to see."""

    id: str
    colour: str


class Artwork(Struct, frozen=True, cache_hash=True):
    """Everything printed: the board and each counter face. It is hashable, so that drawings of it can be cached."""

    title: str
    places: tuple[Place, ...]
    links: tuple[Link, ...]
    faces: tuple[Face, ...]
    sides: tuple[Side, ...]  # west to east, which is also their order in a contested place
    subtitle: str = ""
    note: str = ""  # small print under the title
    captions: tuple[Caption, ...] = ()
    key: tuple[KeyEntry, ...] = ()
