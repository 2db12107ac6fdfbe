"""Positions as people write them: short text that fills an empty map, or a whole situation in TOML."""

import re

from rasputitsa.boards.sets import union
from rasputitsa.core.errors import BadPosition, quote, unknown
from rasputitsa.core.written import clauses, is_toml, read_position
from rasputitsa.games.motherland.arrivals import note_arrival_areas
from rasputitsa.games.motherland.components import Board
from rasputitsa.games.motherland.pieces import AXIS, SOVIET, Hex, Marker, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.setup import (
    build_position,
    capture,
    checked,
    empty_position,
    find,
    is_past,
    mark_army,
    place_unit,
    stock_cups,
)
from rasputitsa.games.motherland.situation import Situation
from rasputitsa.games.motherland.supply import note_fallen_cities

MARKS = {
    "oos": "out_of_supply",
    "lack": "lacking",
    "emergency": "on_emergency",
    "frozen": "frozen",
    "fallen": "fallen_armies",
}
PILES = {"cups": "cups", "spent": "spent_markers"}
HEX_LISTS = ("axis-held", "soviet-held", "entered", "lost-sources")
CLAUSES = (
    *("turn N", "stage NAME", "fleet AIRBASE: HEX", "PLACE: UNITS"),
    *(f"{word}: HEXES" for word in HEX_LISTS),
    *(f"{word}: MARKERS" for word in PILES),
)


def written_position(board: Board, text: str) -> Position:
    if is_toml(text):
        return build_position(board, read_position(text, Situation))
    settings = {"turn": str(board.scenario.first_turn), "stage": "axis-movement"}
    lists = []
    for clause in clauses(text):
        head, colon, listed = (part.strip() for part in clause.partition(":"))
        word, _, value = clause.lower().partition(" ")
        if colon:
            lists.append((head.lower(), listed.replace(",", " ").split()))
        elif word in settings:
            settings[word] = value
        else:
            raise BadPosition(unknown("clause", clause, CLAUSES))
    if not re.fullmatch("[0-9]{1,2}", settings["turn"]):
        raise BadPosition(f"Expected the number of a turn, not {quote(settings['turn'])}")
    position = empty_position(board, int(settings["turn"]), settings["stage"])
    stock_cups(position)
    _fill(position, lists)
    checked(position)
    # What the skipped part of the turn would have noted.
    if not is_past(position, "supply"):
        note_fallen_cities(position)
    elif not is_past(position, "soviet-arrivals"):
        note_arrival_areas(position)
    return position


def _fill(position: Position, lists: list[tuple[str, list[str]]]) -> None:
    """Units take the cities that they stand in. The other clauses come afterwards, and overrule that."""
    board = position.board
    others = [(head, names) for head, names in lists if head in (*HEX_LISTS, *PILES) or head.startswith("fleet ")]
    for head, names in lists:
        for name in names if (head, names) not in others else ():
            _put(position, find(board, Hex, head), name)
    capture(position, position.present[AXIS])
    position.axis_held &= ~position.present[SOVIET]
    for head, names in others:
        if head in PILES:
            markers = [find(board, Marker, name) for name in names]
            setattr(position, PILES[head], tuple(map(markers.count, board.markers)))
        elif head in HEX_LISTS:
            _mark_hexes(position, head, union(find(board, Hex, name).bit for name in names))
        else:
            position.fleets = position.fleets | {find(board, Unit, head.split()[1]): find(board, Hex, " ".join(names))}


def _mark_hexes(position: Position, head: str, hexes: int) -> None:
    if head == "axis-held":
        position.axis_held |= hexes
        capture(position, hexes)
    elif head == "soviet-held":
        position.axis_held &= ~hexes
    else:
        setattr(position, head.replace("-", "_"), hexes)


def _put(position: Position, place: Hex, written: str) -> None:
    """Such as 3PzK/1/oos, or 62A/C6-9/1: a 1 is the reduced face."""
    name, *marks = written.lower().split("/")
    place_unit(position, unit := find(position.board, Unit, name), place, "1" in marks)
    for mark in marks:
        if mark in MARKS:
            setattr(position, MARKS[mark], getattr(position, MARKS[mark]) | unit.bit)
        elif isinstance(position.board.named(mark), Marker):
            mark_army(position, unit, mark)
        elif mark != "1":
            raise BadPosition(unknown("mark", mark, ("1", *MARKS, *map(str, position.board.markers))))
