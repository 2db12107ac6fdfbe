"""How a hex game describes its map and counter faces. Colours are written "#rrggbb"."""

from typing import Literal

from msgspec import Struct

from rasputitsa.core.artwork import Artwork, Colours, MarkerFace, Side

HexTerrain = Literal["clear", "forest", "marsh", "mountain", "tundra", "sea"]
Road = Literal["", "primary", "secondary"]
HexSymbol = Literal[
    "infantry", "motorized", "armour", "cavalry", "guards-cavalry", "paratroop",
    "garrison", "factory", "rockets", "headquarters", "supply", "offensive-supply",
    "mountain", "marine", "mechanized", "shock", "security", "artillery", "partisan",
    "leader", "airbase", "aircraft", "lorry", "works", "oil", "pipeline", "coal", "iron", "minerals", "port",
]  # fmt: skip
Sign = Literal["no-fuel", "ring", "burst", "snowflake", "tick", "swords", "half-fuel", "alarm", "padlock", "ruin"]


class Hex(Struct, frozen=True):
    """`id` is its printed number. `centre` is east and south, where neighbouring centres are 1 apart."""

    id: str
    centre: tuple[float, float] = (0, 0)
    terrain: HexTerrain = "clear"
    settlement: Literal["", "town", "city", "capital", "fortress"] = ""
    name: str = ""
    value: int = 0  # as an objective; it is printed on a flag
    entrenched: bool = False
    is_port: bool = False
    is_neutral: bool = False  # out of play
    supply: str = ""  # the colour of the side that draws supply here


class Hexside(Struct, frozen=True):
    """What runs along or across the side between two hexes. A river or lake is given by its name."""

    one: str
    other: str
    river: str = ""
    is_major: bool = False  # of the river
    lake: str = ""
    road: Road = ""
    railway: bool = False
    crossing: Literal["", "ice", "causeway"] = ""  # of the lake, which may be an arm of the sea


class Source(Struct, frozen=True):
    """Hexes where supply or reinforcements enter. If they are on the edge of the map, the name is in the margin."""

    name: str
    colour: str
    hexes: tuple[str, ...] = ()


class Boundary(Struct, frozen=True):
    """A line between some hexes and the rest. It stops at the sea."""

    colour: str
    hexes: tuple[str, ...] = ()
    style: Literal["dotted", "frontier", "dashed"] = "dotted"
    name: str = ""


class Region(Struct, frozen=True):
    """A sea or a country, whose name is printed where these hexes leave the most room."""

    name: str
    hexes: tuple[str, ...]


class Strength(Struct, frozen=True):
    """A factor of None has not been revealed."""

    attack: int | None
    defence: int | None


class HexUnitFace(Struct, frozen=True, tag="hex-unit"):
    """A square counter with a NATO symbol, whose inside is `colours.accent`."""

    id: str
    colours: Colours
    symbol: HexSymbol
    movement: int
    strength: Strength | None = None  # a non-combat unit has none
    reach: int = 0  # a non-combat unit's range, printed in a circle
    size_mark: str = ""
    label: str = ""
    formation: str = ""  # on a tab of the accent colour
    steps: int = 0  # solid dots
    lost_steps: int = 0  # hollow dots
    banded: bool = False  # the factors are on a pale band
    grade: str = ""  # a letter that stands for the strength, until a `StrengthFace` covers it
    badge: str = ""  # a rating, in a disc beside the symbol; the label moves to the top edge
    name: str = ""  # in place of the factors
    stacking: int = 0  # points, in a small box
    has_no_zone: bool = False  # of control, which a struck-out hexagon shows


class StrengthFace(Struct, frozen=True, tag="strength"):
    """A plate over the factors of a unit that has two steps. It saves a face for every unit at every strength."""

    id: str
    grade: str
    strength: Strength
    movement: int = 0  # of the unit that it lies on
    is_reduced: bool = False
    is_striped: bool = False


class StatusFace(Struct, frozen=True, tag="status"):
    """A small disc on the edge of a unit."""

    id: str
    sign: Sign
    ground: str
    ink: str


HexFace = HexUnitFace | StrengthFace | StatusFace | MarkerFace


class HexKeyEntry(Struct, frozen=True):
    sample: Hex | Hexside | Source | Boundary | HexFace
    text: str


class HexArtwork(Struct, frozen=True, cache_hash=True):
    """Everything printed: the map and each counter face. It is hashable, so that drawings of it can be cached."""

    title: str
    tops: Literal["flat", "pointed"]
    places: tuple[Hex, ...]
    hexsides: tuple[Hexside, ...] = ()
    faces: tuple[HexFace, ...] = ()
    sides: tuple[Side, ...] = ()
    sources: tuple[Source, ...] = ()
    boundaries: tuple[Boundary, ...] = ()
    regions: tuple[Region, ...] = ()
    key: tuple[HexKeyEntry, ...] = ()
    subtitle: str = ""
    note: str = ""  # small print under the title
    north: float = 0  # degrees clockwise from the top of the map
    hex_kilometres: float = 0  # for the scale, if there is to be one


AnyArtwork = Artwork | HexArtwork
