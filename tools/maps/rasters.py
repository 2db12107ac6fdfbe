"""Forest, marsh and high ground, traced from grids as polygons in degrees."""

from pathlib import Path

import contourpy
import numpy as np
import shapely
from numpy.typing import NDArray
from scipy import ndimage
from scipy.io import netcdf_file
from shapely.geometry.base import BaseGeometry

Grid = NDArray[np.float64]

HEIGHT_BANDS_M = (350, 700, 1200, 2000)
REFINEMENT = 4
# The grid records the Pripet basin mostly as forest, but it is the one marsh that every player looks for.
PRIPET_BASIN = ((24.2, 51.7), (25.3, 52.6), (27, 52.7), (29, 52.6), (30.2, 52.1), (30.1, 51.3), (26.8, 51.3))


def above(level: float, lons: Grid, lats: Grid, values: Grid) -> BaseGeometry:
    tracer = contourpy.contour_generator(lons, lats, values, fill_type="OuterOffset")
    polygons = []
    for points, offsets in zip(*tracer.filled(level, np.inf), strict=True):
        shell, *holes = np.split(points, offsets[1:-1])
        polygons.append(shapely.Polygon(shell, holes).buffer(0))
    return shapely.union_all(polygons)


def land_cover(path: Path) -> tuple[BaseGeometry, BaseGeometry]:
    """Forest and marsh. The cells are blurred and roughened, so that no edge shows the grid."""
    cells = np.array([list(row) for row in path.read_text(encoding="ascii").split()])
    lons = np.linspace(17.1, 17.1 + 0.2 * (cells.shape[1] - 1), cells.shape[1] * REFINEMENT)
    lats = np.linspace(69.95, 69.95 - 0.1 * (cells.shape[0] - 1), cells.shape[0] * REFINEMENT)
    noise = ndimage.gaussian_filter(np.random.default_rng(1941).normal(size=(len(lats), len(lons))), 2.5)
    noise /= noise.std()
    western_fade = np.clip((lons - lons[0]) / 0.9, 0, 1)

    def density(weights: Grid, blur: float) -> Grid:
        smooth = ndimage.zoom(ndimage.gaussian_filter(weights, blur), REFINEMENT, order=3)
        return np.asarray(smooth * western_fade * (1 + 0.13 * noise))

    basin = shapely.contains_xy(shapely.Polygon(PRIPET_BASIN), *np.meshgrid(lons, lats))
    forest = density((cells == "F") + 0.7 * (cells == "f"), 0.95)
    marsh = density((cells == "m") * 1.0, 1.0) + ndimage.gaussian_filter(basin * 1.0, 6) * (0.36 + 0.1 * noise)
    return above(0.43, lons, lats, forest), above(0.33, lons, lats, marsh)


def relief(path: Path) -> list[BaseGeometry]:
    """The ground above each of the height bands, lowest first."""
    with netcdf_file(path, mmap=False) as source:
        heights = source.variables["ROSE"]
        lats, lons = (np.array(source.variables[name][:], dtype=float) for name in heights.dimensions)
        rows, columns = (lats > 36) & (lats < 66), lons < 66
        metres = np.array(heights[:][rows][:, columns], dtype=float)
    smooth = ndimage.gaussian_filter(metres, 0.8)
    return [above(level, lons[columns], lats[rows], smooth) for level in HEIGHT_BANDS_M]
