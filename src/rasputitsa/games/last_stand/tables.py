"""The shape of each component table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rasputitsa.core.tables import Name, Provenance, Word

HexNumber = Annotated[str, Meta(pattern=r"^[0-9]{3,4}$", description="a hex number such as 0113")]
Small = Annotated[int, Meta(ge=0, le=40)]
Cost = Annotated[float, Meta(ge=0, le=40, multiple_of=0.5)]
Turn = Annotated[int, Meta(ge=1, le=40)]
Weather = Literal["clear", "rain", "frozen", "snow"]
Terrain = Literal["clear", "forest", "marsh"]
SideId = Literal["german", "soviet"]
UntriedType = Literal["rifle", "tank", "cavalry"]
UnitType = Literal[
    "panzer", "motorized", "infantry", "cavalry", "supply",
    "rifle", "tank", "guards-cavalry", "katyusha", "hq", "garrison", "factory", "paratroop",
]  # fmt: skip
Size = Literal["army", "corps", "division", "brigade", "regiment", "battalion", ""]


class HexRow(Struct, frozen=True):
    """hexes.csv"""

    hex: HexNumber
    terrain: Terrain
    settlement: Literal["", "town", "city"]
    name: str  # of the settlement
    garrisons: Small  # any at all make it an objective
    entrenchment: bool
    source: str  # a German formation; or north, south, east or late-north (14.24) for the Soviets
    west_of_start: bool  # of the printed start line (14.33)


class HexsideRow(Struct, frozen=True):
    """hexsides.csv lists only the sides that have something."""

    hex: HexNumber
    neighbour: HexNumber
    river: str  # its name
    lake: str  # its name
    road: Literal["", "primary", "secondary"]
    railway: bool


class UnitRow(Struct, frozen=True):
    """units.csv: every unit except the untried ones.

    `steps` gives attack-defence-movement for each step, strongest first; a third step is a kampfgruppe. A non-combat
    unit has one, with no strength, such as 0-0-6.
    """

    id: Word
    name: Name
    label: Name  # as on the counter
    side: SideId
    type: UnitType
    size: Size
    formation: str  # German; empty for the optional reinforcements
    is_ss: bool
    steps: tuple[str, ...]
    provenance: Provenance


class UntriedRow(Struct, frozen=True):
    """untried.csv: the revealed side of each Soviet rifle, tank and cavalry counter."""

    id: Word
    name: Name
    label: Name
    type: UntriedType
    size: Size
    attack: Small
    defence: Annotated[int, Meta(ge=1, le=40)]
    provenance: Provenance


class SetupRow(Struct, frozen=True):
    """setups.csv: where a unit of either table begins. One with no row is not in that set-up.

    A place is a hex number, `turn N`, `waiting` (the Replacement Waiting Box), `optional` (10.2), `spare` (it may be
    swapped in, 14.13) or `eliminated` (a garrison). Supply units with no row are in the pool. Of an untried counter
    only the type counts, except with the historical order of battle (13.1).
    """

    setup: Word
    unit: Word
    place: str
    reduced: bool
    provenance: Provenance


class Chart(Struct, frozen=True, forbid_unknown_fields=True):
    provenance: Provenance


class MapChart(Chart, frozen=True):
    capital: HexNumber
    final_damage: dict[HexNumber, Small]  # 12.0 item 4


class Formation(Chart, frozen=True):
    id: Word
    name: Name
    colour: Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}$")]


class Costs(Chart, frozen=True):
    """Movement points."""

    clear: Cost
    forest: Cost
    marsh: Cost
    city: Cost
    road: Cost
    river: Cost
    entrenchment: Cost


class MovementChart(Struct, frozen=True, forbid_unknown_fields=True):
    foot: Costs
    motorized: Costs
    untried: dict[UntriedType, Small]  # allowances


class CombatChart(Chart, frozen=True):
    clear: list[str]  # the odds that head each column
    rough: list[str]
    city: list[str]
    katyusha_column: Turn
    results: Annotated[list[list[str]], Meta(min_length=10, max_length=10)]  # by roll


class TurnChart(Chart, frozen=True):
    name: str
    weather: Weather
    variable_weather: Annotated[list[Weather], Meta(min_length=6, max_length=6)]  # by roll
    german_air: Small
    soviet_air: Small
    supply_units: Small
    reorganization: Small
    withdrawn: list[str] = []  # at its end
    undelayable: list[str] = []  # HQs (10.19)
    ski_hq: str = ""
    rifles_from_box: Small = 0
    partisans: Small = 0
    late_sources: bool = False


class Attrition(Chart, frozen=True):
    """A step is lost on a modified roll above the number."""

    german: dict[Weather, Small]
    soviet: dict[Weather, Small]


class MoraleChart(Chart, frozen=True):
    markers: Annotated[list[Small], Meta(min_length=1, max_length=40)]
    fails_on: list[tuple[Small, Small]]  # from this Damage, on this roll or more


class SnowChart(Chart, frozen=True):
    recalled: Annotated[list[list[str]], Meta(min_length=6, max_length=6)]  # formations, by roll


class Scenario(Chart, frozen=True):
    id: Word
    title: str
    setup: str
    first_turn: Turn
    last_turn: Turn
    levels: tuple[Small, Small, Small, Small]  # the least Damage for each level above a Soviet strategic victory
    has_morale: bool = True
    is_always_untried: bool = False
    has_free_deployment: bool = False
    occupied: list[HexNumber] = []
    start_here: bool = False


class Charts(Struct, frozen=True, forbid_unknown_fields=True):
    map: MapChart
    formations: Annotated[list[Formation], Meta(min_length=1, max_length=20)]
    movement: MovementChart
    combat: CombatChart
    turns: Annotated[list[TurnChart], Meta(min_length=1, max_length=40)]
    attrition: Attrition
    morale: MoraleChart
    snow: SnowChart
    scenarios: Annotated[list[Scenario], Meta(min_length=1)]
