"""A position as plain data, as saves and views hold it. Nothing in it is a secret."""

from functools import lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta, Struct

from rasputitsa.games.motherland.pieces import OUT, Network
from rasputitsa.games.motherland.terrain import Map

if TYPE_CHECKING:
    from rasputitsa.games.motherland.position import Position

Count = Annotated[int, Meta(ge=0, le=9999)]
Balance = Annotated[int, Meta(ge=-9999, le=9999)]
Roster = dict[str, Literal[1]]
"""A large set of units that changes with each move. As a mapping, it lets a record hold just the change."""

ROSTERS = ("ready", "moved", "engaged", "marched")
UNIT_SETS = (
    *("out_of_supply", "lacking", "on_emergency", "burnt", "hoarded", "frozen", "railed", "marched"),
    *(
        "ready",
        "moved",
        "engaged",
        "fought",
        "newcomers",
        "regrouped",
        "attackers",
        "defenders",
        "front_rank",
        "running",
        "victors",
    ),
)
UNIT_COUNTS = ("offcuts", "spent", "hits")
UNIT_PLACES = ("fleets", "fled_from")
UNIT_MAPS = (*UNIT_COUNTS, *UNIT_PLACES)
HEX_SETS = ("axis_held", "entered", "lost_sources", "gained_sources", "fallen_capitals")
MARKER_PILES = ("cups", "spent_markers")
AS_THEY_ARE = ("stage", "is_begun", "order", "quota_used", "siege_in_contact", "steps_paid")


class Situation(Struct, frozen=True, forbid_unknown_fields=True):
    turn: Count = 1
    stage: str = "axis-movement"
    is_begun: bool = False
    units: dict[str, str] = {}  # to a hex or box; any other unit is out of the game
    reduced: list[str] = []
    markers: dict[str, str] = {}  # by army
    cups: dict[str, Balance] = {}  # by marker
    spent_markers: dict[str, Balance] = {}
    out_of_supply: list[str] = []
    lacking: list[str] = []
    on_emergency: list[str] = []
    burnt: list[str] = []
    hoarded: list[str] = []
    fleets: dict[str, str] = {}  # by airbase
    arrival_areas: dict[Network, str] = {}  # stretches of rows, such as "4801-4833 4901-4930"
    fallen_armies: list[str] = []
    axis_held: list[str] = []
    entered: list[str] = []
    lost_sources: list[str] = []
    gained_sources: list[str] = []
    fallen_capitals: list[str] = []
    frozen: list[str] = []
    railed: list[str] = []
    marched: Roster = {}
    ready: Roster = {}
    moved: Roster = {}
    engaged: Roster = {}
    fought: list[str] = []
    newcomers: list[str] = []
    regrouped: list[str] = []
    offcuts: dict[str, Count] = {}
    order: Count = 0
    quota_used: Count = 0
    siege_in_contact: bool = False
    spent: dict[str, Count] = {}
    attackers: list[str] = []
    defenders: list[str] = []
    front_rank: list[str] = []
    hits: dict[str, Count] = {}
    steps_paid: tuple[Count, Count] = (0, 0)
    fled_from: dict[str, str] = {}
    running: list[str] = []
    victors: list[str] = []


def describe(position: "Position") -> Situation:
    board = position.board
    fields: dict[str, Any] = {name: getattr(position, name) for name in ("turn", *AS_THEY_ARE)}
    for name in ("reduced", "fallen_armies", *UNIT_SETS):
        ids = board.unit_ids[getattr(position, name)]
        fields[name] = dict.fromkeys(ids, 1) if name in ROSTERS else [*ids]
    for name in HEX_SETS:
        fields[name] = [*board.map.hex_ids[getattr(position, name)]]
    for name in UNIT_COUNTS:
        fields[name] = {unit.id: count for unit, count in getattr(position, name).items()}
    for name in ("markers", *UNIT_PLACES):
        fields[name] = {unit.id: thing.id for unit, thing in getattr(position, name).items()}
    for name in MARKER_PILES:
        fields[name] = {
            each.id: count for each, count in zip(board.markers, getattr(position, name), strict=True) if count
        }
    return Situation(
        units={unit.id: place.id for unit, place in zip(board.units, position.where, strict=True) if place is not OUT},
        arrival_areas={name: _stretches(board.map, hexes) for name, hexes in position.arrival_areas.items()},
        **fields,
    )


@lru_cache(maxsize=32)
def _stretches(terrain: Map, hexes: int) -> str:
    numbered = enumerate(terrain.hexes_in[hexes])
    runs = (
        [place for _, place in run] for _, run in groupby(numbered, lambda at: (at[1].cell[0], at[1].cell[1] - at[0]))
    )
    return " ".join(f"{run[0]}-{run[-1]}" for run in runs)
