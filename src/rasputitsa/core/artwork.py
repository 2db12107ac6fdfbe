"""How a game describes its board and counter faces. Colours are written "#rrggbb"; positions are degrees."""

from typing import Literal

from msgspec import Struct

Terrain = Literal["clear", "forest", "swamp"]
LinkKind = Literal["land", "sea", "barred", "harbour"]  # a barred link joins two places, but nothing moves along it
UnitSymbol = Literal["infantry", "armour", "shock"]
Emblem = Literal["none", "star", "chevron"]
Picture = Literal[
    "fuel", "ammo", "food", "truck", "train", "tank", "ship", "aircraft", "bunker", "medal",
    "star", "infantry", "halt", "anchor", "snowflake", "depot", "tent",
]  # fmt: skip


class Side(Struct, frozen=True):
    """`id` is what `Token.side` holds; `colour` stands for the side where counters would be too small to see."""

    id: str
    colour: str
    ink: str = "#ffffff"  # for printing on `colour`
    shape: Literal["triangle", "circle", "square"] = "square"  # tells the side, and its lines, without colour


class Oval(Struct, frozen=True):
    """What is printed in and round an oval place."""

    sides: tuple[Side, ...] = ()  # who may enter: they share the border
    home: Side | None = None  # who holds it for good, with a railway
    at_sea: bool = False
    goal: bool = False  # ringed with rays
    snow: bool = False
    harbour: bool = False
    badge: Picture | None = None  # on the right edge, where a prize covers it
    flag: str = ""  # the label of the unit that starts here
    legend: str = ""  # a word or two in small capitals


class Place(Struct, frozen=True):
    """Somewhere that counters stand. It is drawn near `lon` and `lat`, as far off as its neighbours push it."""

    id: str
    name: str
    lon: float
    lat: float
    shape: Literal["hexagon", "zone", "oval"] = "hexagon"  # a zone is a larger box, for a rear area
    oval: Oval = Oval()  # what an oval shows; the fields below are for hexagons and zones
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
    sides: tuple[Side, ...] = ()  # a line for each, if not everybody may use it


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


class ArmyFace(Struct, frozen=True, tag="army"):
    """A square counter in a side's colour, with its shape, a picture and a short label."""

    id: str
    side: Side
    picture: Picture
    label: str
    striking: bool = False  # the label is gold on black


class PictureFace(Struct, frozen=True, tag="picture"):
    """A picture, cut out or on a blank. A veiled one is face down: the picture is a reminder for whoever knows it."""

    id: str
    picture: Picture
    colours: Colours
    blank: Literal["none", "square", "disc", "plaque"] = "none"
    side: Side | None = None  # whose shape it bears
    veiled: bool = False
    count: int = 1  # a cut-out that stands for more is doubled and numbered


class CountFace(Struct, frozen=True, tag="count"):
    """So many of something: a tab on a unit's edge if it is carried, or else a loose chip."""

    id: str
    picture: Picture
    colours: Colours
    count: int
    carried: bool = False
    or_more: bool = False


class ControlFace(Struct, frozen=True, tag="control"):
    """A side's own shape."""

    id: str
    side: Side
    mark: Literal["plain", "rail", "blocked"] = "plain"


class TrackFace(Struct, frozen=True, tag="track"):
    """A railway, which is cut to the length of each link that it is laid on."""

    id: str


Piece = ArmyFace | PictureFace | CountFace | ControlFace
Face = UnitFace | LeaderFace | MarkerFace | Piece | TrackFace


class KeyEntry(Struct, frozen=True):
    """One line of the map's key: a specimen place or link, one of the faces or a kind of line, and what it means."""

    sample: Place | Link | Face | Literal["land", "sea", "frontier"]
    text: str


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
    margin: int = 50  # between the outermost places and the edge
    print_scale: float = 1.0  # enlarges the title and the key, for a large board
