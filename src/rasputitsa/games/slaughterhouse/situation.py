"""A position as plain data, as saves and views hold it, and as people write it."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from rasputitsa.core.errors import BadPosition, quote, unknown
from rasputitsa.core.written import clauses, is_toml, read_position

SideId = Literal["axis", "soviet"]
Phase = Literal["political", "hitler-check", "maneuvers", "supply", "refit"]
Count = Annotated[int, Meta(ge=0, le=100)]

BACK = "/back"


class Situation(Struct, frozen=True, forbid_unknown_fields=True):
    turn: Count = 1
    phase: Phase = "maneuvers"
    impulse: Count = 0
    phasing: SideId = "axis"
    advantage: SideId | Literal["none"] = "axis"
    advantage_spent_by: SideId | Literal["none"] = "none"
    paused: bool = False
    combined_operations: bool = False  # the Axis may go on with them at no cost (11.1, 18.3)
    last_army_group: Literal["N", "C", "S", "none"] = "none"
    hedgehog: bool = False
    hitler_in_command: bool = False
    has_paused: bool = False  # at any time in the game (20.1.2)
    peace_refused: bool = False
    axis_replacements: Count = 0
    soviet_replacements: Count = 0
    pieces: dict[str, str] = {}  # counter to Area or box; any other counter is out of play, or in the pool
    flipped: list[str] = []  # reduced units, and leaders on their backs
    displaced: list[str] = []  # leaders waiting in a zone for a unit to be rebuilt (12.3.6)
    axis_control: list[str] = []
    seats: dict[SideId, str] = {}  # empty until the bidding is over
    preferred: dict[str, SideId] = {}
    bids: dict[str, Count] = {}


SWITCHES = ("paused", "combined_operations", "hedgehog", "hitler_in_command", "has_paused", "peace_refused")
SETTINGS = (
    *("turn", "phase", "impulse", "phasing", "advantage", "last_army_group"),
    *("axis_replacements", "soviet_replacements"),
)
LISTS = ("axis_control", "displaced")


def read_situation(text: str) -> Situation:
    """From TOML with the fields of Situation, or from short text such as `turn 2; Minsk: 2Pz Guderian W-Front/back`."""
    return read_position(text, Situation) if is_toml(text) else read_position(text, Situation, _short_text)


def _short_text(text: str) -> dict[str, Any]:
    fields: dict[str, Any] = {"pieces": {}, "flipped": [], **{name: [] for name in LISTS}}
    for clause in clauses(text):
        head, colon, rest = clause.partition(":")
        if not colon:
            fields.update(_setting(clause))
        elif _field(head) in LISTS:
            fields[_field(head)] += [name.strip() for name in rest.split(",") if name.strip()]
        else:
            for written in rest.replace(",", " ").split():
                is_back = written.lower().endswith(BACK)
                piece = written[: -len(BACK)] if is_back else written
                if piece in fields["pieces"]:
                    raise BadPosition(f"{quote(piece)} is placed twice")
                fields["pieces"][piece] = head.strip()
                fields["flipped"] += [piece] * is_back
    return fields


def _field(word: str) -> str:
    return word.strip().lower().replace("-", "_")


def _setting(clause: str) -> dict[str, object]:
    word, _, value = clause.partition(" ")
    name = _field(word)
    if name in SWITCHES and not value:
        return {name: True}
    if name in SETTINGS and value:
        return {name: value.upper() if name == "last_army_group" and len(value) == 1 else value.lower()}
    valid = [f"{each} VALUE" for each in SETTINGS] + [*SWITCHES, *(f"{each}: NAMES" for each in LISTS), "AREA: PIECES"]
    raise BadPosition(unknown("clause", clause, [each.replace("_", "-") for each in valid]))
