"""A map of any size and either grain, with some of everything on it."""

from math import sin
from typing import Literal

from rasputitsa.boards.hexes import Cell, Shape, printed_number
from rasputitsa.core.hex_artwork import Boundary, Hex, HexArtwork, HexKeyEntry, Hexside, HexTerrain, Source


def _terrain(line: int, place: int) -> HexTerrain:
    height = sin(line * 0.45) + sin(place * 0.5 + line * 0.2)
    if place <= 2 + sin(line * 0.7) * 1.5:
        return "sea"
    return "mountain" if height > 1.4 else "forest" if height > 0.5 else "marsh" if height < -1.5 else "clear"


def made_up_map(tops: Literal["flat", "pointed"], lines: int, length: int) -> HexArtwork:
    shape = Shape(tops, "even", "northwards" if tops == "pointed" else "southwards")
    cells = [(line, place) for line in range(1, lines + 1) for place in range(1, length + 1)]
    land = {cell for cell in cells if _terrain(*cell) != "sea"}

    def a_hex(cell: Cell) -> Hex:
        number, centre = printed_number(cell), shape.centre(cell)
        if cell in land and cell[0] % 4 == 2 and cell[1] % 5 == 0:
            is_city = cell[1] % 10 == 0
            return Hex(number, centre, _terrain(*cell), "city" if is_city else "town", f"Grad {number}", int(is_city))
        return Hex(number, centre, _terrain(*cell), entrenched=cell[1] == 8 and cell[0] < 5)

    sides = []
    for line, place in sorted(land):
        here = printed_number((line, place))
        if line % 4 == 2 and (line, place + 1) in land:
            sides.append(Hexside(here, printed_number((line, place + 1)), road="primary", railway=line % 8 == 2))
        for other in ((line + 1, place), (line + 1, place + (1 if line % 2 == 0 else -1))):
            if other in land:
                river = f"River {line}" if line % 5 == 3 else ""
                lake = f"Lake {line}" if line % 10 == 5 and place in (7, 8) else ""
                road: Literal["", "secondary"] = "secondary" if place % 5 == 0 and other[1] == place else ""
                sides.append(Hexside(here, printed_number(other), river, bool(river) and line % 10 == 3, lake, road))
    return HexArtwork(
        "Made Up",
        tops,
        tuple(map(a_hex, cells)),
        tuple(sides),
        sources=(Source("Supply", "#d8433a", tuple(printed_number((line, length)) for line in range(2, 7))),),
        boundaries=(Boundary("#5a3d7a", tuple(printed_number(cell) for cell in cells if cell[1] <= 11)),),
        key=(HexKeyEntry(Hex("", terrain="mountain"), "Mountain"), HexKeyEntry(Hexside("", "", "A", True), "River")),
    )
