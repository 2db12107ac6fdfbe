"""Which sea or lake each water hex belongs to. The table of hexes names only one hex of each."""

from functools import lru_cache

from rasputitsa.boards.hexes import Cell, Grid
from rasputitsa.games.motherland.components import Components
from rasputitsa.games.motherland.terrain import SHAPE


@lru_cache(maxsize=4)
def sea_names(components: Components) -> dict[Cell, str]:
    """A hex takes the name that is nearest by water, even if that is off the scenario's map."""
    water = {cell: row.name for cell, row in components.hex_rows.items() if row.terrain == "sea"}
    names = {cell: name for cell, name in water.items() if name}
    if names:
        grid, queue = Grid(SHAPE, water), list(names)
        for cell in queue:
            unnamed = [each for each in grid.cells_in[grid.sides.across(grid.bit(cell))] if each not in names]
            names |= dict.fromkeys(unnamed, names[cell])
            queue += unnamed
    return names
