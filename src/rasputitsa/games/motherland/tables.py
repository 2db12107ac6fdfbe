"""The shape of each component table. Both editions share them, and they number hexes as Red Star Rising does."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rasputitsa.core.tables import Name, Provenance, Word

Number = Annotated[str, Meta(pattern=r"^[0-9]{3,4}$", description="a hex number, such as 4828")]
Label = Annotated[str, Meta(max_length=60)]
Small = Annotated[int, Meta(ge=0, le=99)]
Signed = Annotated[int, Meta(ge=-9, le=9)]
Cost = Annotated[int, Meta(ge=1, le=20)]
Points = Annotated[int, Meta(ge=0, le=9999)]

EditionId = Literal["rsr", "wftm"]
OnlyIn = Literal["", "rsr", "wftm"]  # empty for both editions
Sheet = Literal["main", "baku", "north"]
Terrain = Literal["clear", "forest", "swamp", "mountain", "tundra", "sea"]
Country = Literal["", "ussr", "germany", "poland", "hungary", "rumania", "bulgaria", "finland", "norway", "neutral"]
Sea = Literal["", "black", "baltic", "arctic"]
Weather = Literal["clear", "mud", "snow"]
Nation = Literal["german", "italian", "hungarian", "rumanian", "finnish", "soviet"]
Size = Literal["", "division", "battlegroup", "corps", "army"]
Grade = Literal["A", "B", "C"]
GermanArm = Literal["infantry", "panzer", "mountain"]
UnitType = Literal[
    "infantry", "mountain", "panzer", "security", "siege", "airbase", "depot", "extended-depot", "hq",
    "guards", "shock", "tank", "mechanized", "marine", "airborne", "cavalry", "leader", "partisan",
    "factory", "oil", "pipeline", "coal", "iron", "minerals", "port",
]  # fmt: skip


class HexRow(Struct, frozen=True):
    """A town is the rules' minor city. Nobody may enter a neutral country."""

    hex: Number
    sheet: Sheet
    terrain: Terrain
    settlement: Literal["", "town", "city", "fortress"]
    name: Label
    country: Country
    port: Sea
    is_arctic: bool
    source: Literal["", "axis", "soviet"]


class HexsideRow(Struct, frozen=True):
    """A river, lake or sea is given by its name. A `crossing` is over the `water`."""

    hex: Number
    neighbour: Number
    river: Label
    is_major: bool
    water: Label
    crossing: Literal["", "ice", "causeway"]
    railway: bool


class UnitRow(Struct, frozen=True):
    """`faces` are like 5-7-4|3-5-4; a Soviet army has one, like C-3, and a partisan none."""

    id: Word
    name: Label
    label: Label
    nation: Nation
    type: UnitType
    size: Size
    is_ss: bool
    faces: tuple[str, ...]
    rating: Small  # a Leader's addition to the roll, or the radius of an airbase's fleet
    only_in: OnlyIn
    provenance: Provenance


class MarkerRow(Struct, frozen=True):
    """So many Soviet strength markers join their cup on a turn; turn 0 is the start of the war."""

    grade: Grade
    attack: Small
    defence: Small
    reduced_attack: Small
    reduced_defence: Small
    is_early: bool
    count: Small
    turn: Small
    provenance: Provenance


class SetupRow(Struct, frozen=True):
    """`place` is a hex, a box or `turn N`. A unit whose hex is off the scenario's map is left out."""

    setup: Word
    unit: Word
    place: Name
    is_reduced: bool
    marker: Label  # an army's strength marker, such as C6-9
    only_in: OnlyIn
    provenance: Provenance


class ArrivalRow(Struct, frozen=True):
    """A unit that the set-up places does not arrive, and nor does one whose `sheet` is not in use."""

    schedule: Word
    unit: Word
    turn: Small
    sheet: Sheet
    only_in: OnlyIn
    provenance: Provenance


class Chart(Struct, frozen=True, forbid_unknown_fields=True):
    provenance: Provenance


class Places(Chart, frozen=True):
    """The hexes that rules name."""

    moscow: Number
    baku: Number
    leningrad: Number
    stalingrad: Number
    sevastopol: Number
    odessa: Number
    novorossiisk: Number
    tuapse: Number
    murmansk: Number
    helsinki: Number
    bucharest: Number


class Costs(Struct, frozen=True, forbid_unknown_fields=True):
    clear: Cost
    forest: Cost
    swamp: Cost
    mountain: Cost
    tundra: Cost
    town: Cost
    city: Cost
    fortress: Cost
    minor_river: Small
    major_river: Small


class MovementChart(Chart, frozen=True):
    foot: Costs
    motorized: Costs


class CombatChart(Chart, frozen=True):
    clear: list[str]
    rough: list[str]
    city: list[str]
    results: Annotated[list[list[str]], Meta(min_length=10, max_length=10)]


class AttritionChart(Chart, frozen=True):
    losses: Annotated[
        list[Small], Meta(min_length=1)
    ]  # by modified roll, from 0 or less; the last stands for any higher
    nations: dict[Nation, Signed]
    mud: Signed
    snow: dict[Nation, Signed]
    early_soviet: Signed
    early_until: Small


class Battlegroups(Chart, frozen=True):
    """The unnamed ones of one arm, and how they and corps convert: the whole's steps, then those of its parts."""

    prefix: Word
    faces: tuple[str, ...]
    counters: Small
    conversions: list[Annotated[list[Cost], Meta(min_length=3, max_length=5)]]


class SpareCorps(Chart, frozen=True):
    """The faces of unnamed Soviet corps, where their number is not limited."""

    infantry: str
    mechanized: str


class TurnChart(Struct, frozen=True, forbid_unknown_fields=True):
    name: Label
    weather: Weather = "clear"
    winter: Small = 0  # added to every combat roll
    production: Small = 0  # the production number, on a production turn
    loses_airbase: bool = False
    italy_surrenders: bool = False


class Level(Struct, frozen=True, forbid_unknown_fields=True):
    """The result for so many Axis victory points, or more."""

    least: Points
    winner: Literal["axis", "soviet", ""]
    name: Label


class Scenario(Chart, frozen=True):
    id: Word
    edition: EditionId
    title: Label
    case: Word
    first_turn: Small
    last_turn: Small
    maps: list[Literal["main", "baku", "north", "C", "E", "N"]]
    setup: Word
    schedule: Word
    levels: Word
    cities: str = ""  # the name of a table of city values
    scores_assets: bool = False
    opens_with: str = "new-turn"  # a stage
    skips_first_axis_turn: bool = False
    north_row: Small = 99
    west_column: Small = 0
    captured: list[Number] = []  # Soviet cities and ports that the Axis holds at the start
    axis_sources: list[Number] = []
    soviet_sources: list[Number] = []
    has_printed_sources: bool = True  # as well as those above
    has_early_markers: bool = True
    has_sea_movement: bool = True
    has_production_turns: bool = True
    produces_leaders: bool = True
    guards_arrive_on_map: bool = False
    has_counter_limits: bool = True
    has_surrender: bool = True
    murmansk_is_a_prize: bool = False
    has_only_extended_depots: bool = False


class Charts(Struct, frozen=True, forbid_unknown_fields=True):
    places: Places
    movement: MovementChart
    combat: CombatChart
    attrition: AttritionChart
    battlegroups: dict[GermanArm, Battlegroups]
    spare_corps: SpareCorps
    turns: Annotated[list[TurnChart], Meta(min_length=1, max_length=80)]
    cities: dict[str, dict[Number, Points]]
    levels: dict[str, Annotated[list[Level], Meta(min_length=1)]]
    scenarios: Annotated[list[Scenario], Meta(min_length=1, max_length=100)]
