"""How dark each hex is from space. Forest is dark, and fields are light."""

from collections import defaultdict
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image

from hexmap.coast import Shores
from hexmap.plan import Cover
from hexmap.sheet import Sheet
from rasputitsa.boards.hexes import Cell

REGION = (10, 36, 66, 72)  # west, south, east, north
SAMPLES_PER_DEGREE = 30


class Picture:
    """A picture of the whole world in plate carrée."""

    def __init__(self, sheet: Sheet, path: Path, shores: Shores | None) -> None:
        with Image.open(path) as image:
            green = np.asarray(image.getchannel("G"))
        west, south, east, north = np.multiply(REGION, SAMPLES_PER_DEGREE)
        degrees = (np.mgrid[west:east, south:north].reshape(2, -1).T + 0.5) / SAMPLES_PER_DEGREE
        columns, rows = (((180, 90) + degrees * (1, -1)) * len(green) / 180).astype(int).T
        points = sheet.from_degrees(degrees)
        centres = np.array(list(sheet.centres.values()))
        near = ((points > centres.min(axis=0)) & (points < centres.max(axis=0))).all(axis=1)
        if shores:
            near[near] = shores.are_dry(points[near])  # water is as dark as forest
        self._samples: defaultdict[Cell, list[tuple[float, float]]] = defaultdict(list)
        for cell, lat, value in zip(
            sheet.cells_at(points[near]), degrees[near, 1], green[rows, columns][near], strict=True
        ):
            self._samples[cell].append((float(lat), float(value)))

    def darkness(self, cell: Cell, cover: Cover) -> float:
        """How far the hex's green is below the limit. The whole north is darker, so one limit would not do."""
        if not self._samples[cell]:
            return 0
        lats, greens = zip(*self._samples[cell], strict=True)
        limit_lats, limits = zip(*cover.green_below, strict=True)
        return float(np.interp(median(lats), limit_lats, limits) - median(greens))
