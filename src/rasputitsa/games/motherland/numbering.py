"""How War for the Motherland divides the map into lettered sheets, and numbers each from its north-east corner."""

from collections.abc import Collection

from rasputitsa.boards.hexes import Cell, printed_number
from rasputitsa.games.motherland.tables import Sheet

ORIGINS = {"C": (75, 34), "E": (75, 50), "N": (104, 48)}
LETTERS = {"main": "CE", "north": "N", "baku": ""}
WIDTH_OF_E = 17  # its last column is also the first of map C


def lettered_number(cell: Cell, sheet: Sheet, maps: Collection[str]) -> str | None:
    """None if the hex is on none of those maps. As in the rulebook, hexes of map C have no letter."""
    row, column = cell
    for letter in LETTERS[sheet]:
        north, east = ORIGINS[letter]
        place = east + row % 2 - column
        if letter in maps and place >= 1 and (letter != "E" or place <= WIDTH_OF_E):
            return letter.replace("C", "") + printed_number((north - row, place))
    return None
