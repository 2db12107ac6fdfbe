"""The shape of each component table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rasputitsa.core.tables import Name, Provenance, Word

Factor = Annotated[int, Meta(ge=0, le=20)]
Turn = Annotated[int, Meta(ge=1, le=20)]
Weather = Literal["clear", "rain", "snow"]


class AreaRow(Struct, frozen=True):
    name: Name
    kind: Literal["area", "axis-zone", "soviet-zone"] = "area"
    lon: Annotated[float, Meta(ge=-180, le=180)] = 0
    lat: Annotated[float, Meta(ge=-85, le=85)] = 0
    terrain: Literal["clear", "forest", "swamp"] = "clear"
    tem: Factor = 0
    outline: Literal["grey", "beige"] = "beige"
    vp: Factor = 0
    urban: bool = False
    fortress: bool = False
    red_name: bool = False
    axis_strategic: bool = False  # on or west of the red names (8.1.2b)
    minor_allies: bool = False  # on or south of their line (9.4.4)
    neighbours: tuple[str, ...] = ()
    sea_link: str = ""
    provenance: Provenance = "reconstructed"


class UnitRow(Struct, frozen=True):
    id: Word
    name: Name
    label: Name
    nation: Literal["german", "rumanian", "hungarian", "soviet"]
    type: Literal["infantry", "panzer", "shock"]
    size: Literal["corps", "army", "front"]
    army_group: Literal["N", "C", "S", ""]
    command: str
    attack: Factor
    counter_attack: Factor
    movement: Factor
    reduced_attack: Factor
    reduced_counter_attack: Factor
    reduced_movement: Factor
    provenance: Provenance


class LeaderRow(Struct, frozen=True):
    name: Word
    nation: Literal["german", "rumanian", "soviet"]
    command: str
    rating: Factor
    flips: bool
    back_name: Name
    back_command: str
    back_rating: Factor
    provenance: Provenance


class TurnChart(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    weather: Weather
    shock_release: Factor = 0
    replacements: bool = True


class WeatherChart(Struct, frozen=True, forbid_unknown_fields=True):
    first_impulse: Factor
    air_for_one: Factor
    air_for_all: Factor


class NamedPlaces(Struct, frozen=True, forbid_unknown_fields=True):
    capital: str
    axis_home: str
    rumanian_home: str
    minor_ally_depots: list[str]
    closed_to_panzers: list[str]
    always_supplied: list[str]
    automatic_victory: Annotated[list[str], Meta(min_length=1)]
    gates: list[str]
    hitler_check: dict[str, Factor]


class Charts(Struct, frozen=True, forbid_unknown_fields=True):
    provenance: Provenance
    stacking_limit: Annotated[int, Meta(ge=1, le=20)]
    last_impulse: Factor
    most_replacements: Factor
    axis_replacements: Factor
    soviet_replacements: Factor
    hitler_check_turn: Turn
    hitler_check_total: Factor
    hitler_meddles_turn: Turn
    partisan_turn: Turn
    sweep_succeeds_on: Factor
    turns: Annotated[list[TurnChart], Meta(min_length=1, max_length=20)]
    weather: dict[Weather, WeatherChart]
    places: NamedPlaces


class Scenario(Struct, frozen=True, forbid_unknown_fields=True):
    id: Word
    title: str
    setup: str
    last_turn: Turn
    axis_wins_with: int
    axis_wins_with_advantage: int
    case: str
    provenance: Provenance
    last_turn_has_refit: bool = False
    start_here: bool = False
    axis_ground: tuple[str, ...] = ()


class Scenarios(Struct, frozen=True, forbid_unknown_fields=True):
    setups: dict[str, str]
    scenarios: Annotated[list[Scenario], Meta(min_length=1)]
