"""A position as plain data, as saves and views hold it."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta, Struct

from rasputitsa.core.position import REFEREE
from rasputitsa.games.last_stand.cups import Cup
from rasputitsa.games.last_stand.pieces import GERMAN, OUT, SIDE_IDS, SOVIET
from rasputitsa.games.last_stand.tables import UntriedType, Weather

if TYPE_CHECKING:
    from rasputitsa.games.last_stand.position import Position

Phase = Literal[
    "deployment",
    "german-supply", "german-movement", "german-combat", "soviet-reaction", "german-exploit",
    "soviet-supply", "soviet-movement", "german-reaction", "soviet-combat", "soviet-exploit",
]  # fmt: skip
Count = Annotated[int, Meta(ge=0, le=200)]
Serial = Annotated[int, Meta(ge=0, le=100_000)]

UNIT_SETS = (
    *("out_of_supply", "isolated", "disrupted", "skis", "offensive"),
    *("ready", "moved", "fought", "retreated", "reorganized"),
)
HEX_SETS = ("partisans", "occupied", "recaptured", "refunded", "reacted_from")
UNIT_COUNTS = ("support_given", "hits")
AS_THEY_ARE = (
    *("turn", "phase", "is_begun", "weather", "garrison_damage", "garrison_box", "morale_damage", "morale_damage_used"),
    "has_surrendered",
    *("has_seen_morale", "morale_floor", "quotas_used", "paid_in_steps", "was_checked", "reacting_tanks"),
)


class CupSituation(Struct, frozen=True, forbid_unknown_fields=True):
    """What everybody knows about one type of untried counter; see `cups`."""

    seen: list[str] = []
    entries: list[tuple[Serial, str, Serial]] = []  # a serial, the counter if it is known, and any draft's serial
    drafts: list[tuple[Serial, str]] = []  # a serial, and the unit


class Situation(Struct, frozen=True, forbid_unknown_fields=True):
    turn: Count = 1
    phase: Phase = "german-movement"
    is_begun: bool = False
    weather: Weather = "clear"
    german_air: Count = 0
    soviet_air: Count = 0
    units: dict[str, str] = {}  # to a hex or box; any other unit is out of the game
    steps_lost: dict[str, Literal[1, 2]] = {}
    revealed: dict[str, str] = {}  # untried units that have fought, to their counters
    cups: dict[UntriedType, CupSituation] = {}
    out_of_supply: list[str] = []
    isolated: list[str] = []
    disrupted: list[str] = []
    skis: list[str] = []
    offensive: list[str] = []
    partisans: list[str] = []
    occupied: list[str] = []
    recaptured: list[str] = []
    refunded: list[str] = []
    garrison_damage: Count = 0
    garrison_box: Count = 0
    morale_damage: Count = 0
    morale_damage_used: Count = 0
    has_seen_morale: bool = False
    morale: Count | None = None  # for the German, once he has looked
    morale_floor: Count = 0
    has_surrendered: bool = False
    old_morale: list[Count | None] = []
    old_floors: list[Count] = []
    ready: list[str] = []
    moved: list[str] = []
    fought: list[str] = []
    retreated: list[str] = []
    reacted_from: list[str] = []
    reacting_tanks: Count = 0
    support_given: dict[str, Count] = {}
    reorganized: list[str] = []
    quotas_used: dict[str, Count] = {}
    hits: dict[str, Count] = {}
    paid_in_steps: Count = 0
    was_checked: bool = False


def describe(position: "Position", viewer: str | None) -> Situation:
    board, knows_morale = position.board, viewer in (REFEREE, SIDE_IDS[GERMAN])
    fields: dict[str, Any] = {name: getattr(position, name) for name in AS_THEY_ARE}
    fields |= {name: [*board.unit_ids[getattr(position, name)]] for name in UNIT_SETS}
    fields |= {name: [*board.map.hex_ids[getattr(position, name)]] for name in HEX_SETS}
    fields |= {name: {unit.id: count for unit, count in getattr(position, name).items()} for name in UNIT_COUNTS}
    fields["steps_lost"] = {unit.id: lost for unit, lost in zip(board.units, position.lost, strict=True) if lost}
    fields["cups"] = {kind: _cup(position, kind, cup) for kind, cup in position.cups.items()}
    return Situation(
        german_air=position.air[GERMAN],
        soviet_air=position.air[SOVIET],
        units={unit.id: place.id for unit, place in zip(board.units, position.where, strict=True) if place is not OUT},
        revealed={unit.id: counter.id for unit, counter in position.revealed.items()},
        morale=position.morale if knows_morale else None,
        old_morale=[value if knows_morale else None for value in position.old_morale],
        old_floors=list(position.old_floors),
        **fields,
    )


def _cup(position: "Position", kind: str, cup: Cup) -> CupSituation:
    board = position.board
    return CupSituation(
        [*board.counter_ids[board.counters_of[kind] & ~cup.unseen]],
        [(entry.serial, entry.counter.id if entry.counter else "", entry.draft or 0) for entry in cup.entries],
        [(draft.serial, draft.unit.id if draft.unit else "") for draft in cup.drafts],
    )
