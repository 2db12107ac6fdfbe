"""Positions as people write them: short text that fills an empty map, or a whole situation in TOML."""

import re
from typing import get_args

from rasputitsa.boards.sets import union
from rasputitsa.core.errors import BadPosition, quote, unknown
from rasputitsa.core.written import clauses, is_toml, read_position
from rasputitsa.games.last_stand.components import Components
from rasputitsa.games.last_stand.options import Variant
from rasputitsa.games.last_stand.pieces import GERMAN, SOVIET, UNTRIED_TYPES, Counter, Hex, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.setup import (
    build_position,
    checked,
    empty_position,
    find,
    place_unit,
    place_untried,
    pool_supply_units,
)
from rasputitsa.games.last_stand.situation import Phase, Situation
from rasputitsa.games.last_stand.tables import Scenario, Weather

NUMBERS = {"damage": "garrison_damage", "garrison-box": "garrison_box", "morale-damage": "morale_damage"}
WORDS = {"phase": get_args(Phase), "weather": get_args(Weather)}
HEX_LISTS = ("occupied", "recaptured", "partisans")
MARKS = {
    "oos": "out_of_supply",
    "isolated": "isolated",
    "disrupted": "disrupted",
    "ski": "skis",
    "support": "offensive",
}
CLAUSES = (
    *(f"{word} N" for word in ("turn", "morale", "german-air", "soviet-air", *NUMBERS)),
    *(f"{word} NAME" for word in WORDS),
    *(f"{word}: HEXES" for word in HEX_LISTS),
    "PLACE: UNITS",
)


def written_position(board: Components, variant: Variant, scenario: Scenario, text: str) -> Position:
    if is_toml(text):
        return build_position(board, variant, scenario, read_position(text, Situation))
    position = empty_position(board, variant, scenario)
    position.phase = "german-movement"
    # The turn goes first, since it sets the weather that another clause may overrule.
    for clause in sorted(clauses(text), key=lambda clause: not re.fullmatch("turn [^:]*", clause.lower())):
        _apply(position, clause)
    pool_supply_units(position)
    position.set_disrupted(position.disrupted, True)
    position.occupied |= board.map.objectives & position.present[GERMAN]
    position.morale_damage_used = position.morale_damage
    return checked(position)


def _number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,2}", text):
        raise BadPosition(f"Expected a number from 0 to 99, not {quote(text)}")
    return int(text)


def _on_map(board: Components, name: str) -> Hex:
    place = find(board, Hex, name)
    if not place.bit:
        raise BadPosition(f"{quote(name)} is not a hex on the map")
    return place


def _apply(position: Position, clause: str) -> None:
    board = position.board
    head, colon, listed = (part.strip() for part in clause.partition(":"))
    word, _, value = clause.lower().partition(" ")
    names = listed.replace(",", " ").split()
    if colon and head.lower() in HEX_LISTS:
        hexes = union(_on_map(board, name).bit for name in names)
        setattr(position, head.lower(), getattr(position, head.lower()) | hexes)
        position.refunded = position.recaptured
    elif colon:
        for name in names:
            _put(position, head, name)
    elif word == "turn":
        position.turn = _number(value)
        position.weather = board.charts.turns[min(max(position.turn, 1), len(board.charts.turns)) - 1].weather
    elif word in NUMBERS:
        setattr(position, NUMBERS[word], _number(value))
    elif word in ("german-air", "soviet-air"):
        position.air[SOVIET if word == "soviet-air" else GERMAN] = _number(value)
    elif word == "morale":
        position.has_seen_morale, position.morale = True, _number(value)
    elif word in WORDS and value not in WORDS[word]:
        raise BadPosition(unknown(word, value, WORDS[word]))
    elif word in WORDS:
        setattr(position, word, value)
    else:
        raise BadPosition(unknown("clause", clause, CLAUSES))


def _put(position: Position, where: str, written: str) -> None:
    """A type such as `rifle` is a face-down unit, and a counter's id a revealed one. They are numbered as they come."""
    name, *marks = written.lower().split("/")
    counter, unit = position.board.named(name), None
    if name in UNTRIED_TYPES:
        unit = place_untried(position, name, None, where)
    elif isinstance(counter, Counter):
        unit = place_untried(position, counter.row.type, counter, where)
    else:
        place_unit(position, unit := find(position.board, Unit, name), where)
    for mark in marks:
        if unit is None:
            raise BadPosition(f"A unit in the Waiting Box has no marks, so {quote(written)} cannot be there")
        if mark not in ("1", "2", *MARKS):
            raise BadPosition(unknown("mark", mark, ("1", "2", *MARKS)))
        if mark in MARKS:
            setattr(position, MARKS[mark], getattr(position, MARKS[mark]) | unit.bit)
        else:
            position.set_lost(unit, int(mark))
