"""The shape of each component table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rasputitsa.core.tables import Name, Provenance, Word

ColourId = Literal["gray", "white", "brown"]
Small = Annotated[int, Meta(ge=0, le=20)]
Positive = Annotated[int, Meta(ge=1, le=20)]
ByPlayers = Annotated[list[Small], Meta(min_length=3, max_length=3)]
Priority = Literal["counter-attack", "every-counter-attack", "objective", "victory-city", "cities", "armies"]
PursuitEffect = Literal["unit", "none", "supplies", "auxiliary", "recon", "partisans", "medal"]


class AreaRow(Struct, frozen=True):
    name: Name
    kind: Literal["land", "sea"]
    lon: Annotated[float, Meta(ge=-180, le=180)]
    lat: Annotated[float, Meta(ge=-85, le=85)]
    colours: tuple[str, ...]
    printed_control: Literal["gray", "white", "brown", ""]
    base: Literal["main", "frontline", ""]
    victory: bool
    fortified: bool
    medals: Small
    soviet_marker: bool
    harbour_on: str  # a sea area
    winter: bool
    provenance: Provenance


class LineRow(Struct, frozen=True):
    start: Name
    end: Name
    colours: tuple[str, ...]  # players' colours, or "red", or "sea"
    provenance: Provenance


class ArmyRow(Struct, frozen=True):
    id: Word
    name: Name
    colour: ColourId
    type: Literal["armored", "field"]
    start: Name
    fuel: Small
    ammo: Small
    food: Small
    provenance: Provenance


class SovietRow(Struct, frozen=True):
    id: Word
    name: Name
    back: Literal["green", "blue"]
    type: Literal["infantry", "armor"]
    ammo: Small
    fuel: Small
    medal: bool
    provenance: Provenance


class PursuitRow(Struct, frozen=True):
    """The supplies are what a unit costs to beat, or what the card gives. Each colour has so many copies."""

    id: Word
    name: Name
    effect: PursuitEffect
    ammo: Small
    fuel: Small
    food: Small
    halts: bool
    gray: Small
    white: Small
    brown: Small
    provenance: Provenance


class Chart(Struct, frozen=True, forbid_unknown_fields=True):
    provenance: Provenance


class Limits(Chart, frozen=True):
    army_card: Positive
    area: Positive
    main_base: Positive
    main_base_take: Positive
    frontline_base_take: Positive
    truck_load: Positive
    train_load: Positive


class Pools(Struct, frozen=True, forbid_unknown_fields=True):
    normal: ByPlayers
    hard: ByPlayers
    veteran: ByPlayers


class Setup(Chart, frozen=True):
    base_supplies: str
    stock: str
    trucks: Small
    trains: Small
    stock_trains: Small
    infantry_markers: Annotated[int, Meta(ge=1, le=100)]
    armor_markers: Annotated[int, Meta(ge=1, le=100)]
    reserve_trains: ByPlayers
    okh_row: ByPlayers
    pool: Pools
    total_war_prices: Annotated[list[Small], Meta(max_length=12)]


class Logistics(Chart, frozen=True):
    take: Positive
    place: Positive
    possess: Positive


class Additions(Chart, frozen=True):
    last_round: Annotated[int, Meta(ge=1, le=1000)]
    reserve_army_ammo: Small


class FleetChart(Chart, frozen=True):
    colour: ColourId
    start: str
    soviet_port: str


class Front(Chart, frozen=True):
    title: Name
    goal: str
    cities: list[str]
    basic: list[Priority]
    advanced: list[Priority]


class Fronts(Struct, frozen=True, forbid_unknown_fields=True):
    gray: Front
    white: Front
    brown: Front


class Charts(Struct, frozen=True, forbid_unknown_fields=True):
    limits: Limits
    setup: Setup
    logistics: Annotated[list[Logistics], Meta(min_length=2, max_length=2)]
    additions: Additions
    fleet: FleetChart
    fronts: Fronts
