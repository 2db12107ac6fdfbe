"""How high and how broken each hex is."""

from collections import defaultdict
from pathlib import Path
from statistics import median

import numpy as np
from scipy.io import netcdf_file

from hexmap.cover import REGION
from hexmap.plan import Relief
from hexmap.sheet import Sheet
from rasputitsa.boards.hexes import Cell


class Heights:
    """From ETOPO5, whose grid is about a fifth of a 40 km hex."""

    def __init__(self, sheet: Sheet, path: Path) -> None:
        west, south, east, north = REGION
        with netcdf_file(path, mmap=False) as source:
            heights = source.variables["ROSE"]
            lats, lons = (np.array(source.variables[name][:], dtype=float) for name in heights.dimensions)
            rows, columns = (lats > south) & (lats < north), (lons > west) & (lons < east)
            metres = np.array(heights[:][rows][:, columns], dtype=float).clip(min=0)
        degrees = np.stack(np.meshgrid(lons[columns], lats[rows]), axis=-1)
        self._samples: defaultdict[Cell, list[float]] = defaultdict(list)
        for cell, height in zip(sheet.cells_at(sheet.from_degrees(degrees)), metres.flat, strict=True):
            self._samples[cell].append(float(height))

    def meets(self, cell: Cell, relief: Relief) -> bool:
        samples = self._samples[cell]
        return median(samples) >= relief.least_height and max(samples) - min(samples) >= relief.least_range
