"""Build the geography that the boards are drawn on. README.md gives the command and the sources."""

import argparse
import json
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import shapely
from rasters import land_cover, relief
from shapely.geometry.base import BaseGeometry
from vectors import frontier, lakes, land, rivers

from rasputitsa.drawing.projection import project

SHEET_KM = (-1750, -1350, 1750, 1300)  # west, north, east, south
STEPS_PER_KM = 2
OUTPUT = Path(__file__).resolve().parents[2] / "src/rasputitsa/drawing/data/geography.json"


def on_sheet(geometry: BaseGeometry) -> BaseGeometry:
    """Project degrees to kilometres, and cut off what lies outside the sheet."""
    projected = shapely.transform(geometry, lambda points: np.array([project(*point) for point in points]))
    return shapely.make_valid(projected).intersection(shapely.box(*SHEET_KM))


def encode(points: Iterable[tuple[float, ...]]) -> list[int]:
    """Whole steps, each point relative to the one before: x0, y0, dx1, dy1..."""
    steps = np.rint(np.array(list(points)) * STEPS_PER_KM).astype(int)
    return [int(number) for number in np.diff(steps, axis=0, prepend=[[0, 0]]).ravel()]


def rings(geometry: BaseGeometry, tolerance_km: float, least_km2: float) -> list[list[int]]:
    """Outer rings and holes alike, to be filled by the even-odd rule."""
    return [
        encode(ring.coords[:-1])
        for polygon in shapely.get_parts(shapely.get_parts(geometry.simplify(tolerance_km)))
        if polygon.geom_type == "Polygon"
        for ring in (polygon.exterior, *polygon.interiors)
        if shapely.Polygon(ring).area >= least_km2
    ]


def lines(geometry: BaseGeometry, tolerance_km: float) -> list[list[int]]:
    parts = [part for part in shapely.get_parts(geometry) if part.geom_type == "LineString" and not part.is_empty]
    merged = shapely.line_merge(shapely.MultiLineString(parts))
    # Long straight segments are cut up so that they bend with the sheet when a board stretches it.
    return [encode(line.simplify(tolerance_km).segmentize(30).coords) for line in shapely.get_parts(merged)]


def build(natural_earth: Path, small_rivers: Path, cover_grid: Path, etopo5: Path) -> dict[str, object]:
    ground = on_sheet(land(natural_earth))
    water = on_sheet(lakes(natural_earth))
    inland = ground.buffer(-2).simplify(1)
    forest, marsh = (on_sheet(cover).intersection(inland) for cover in land_cover(cover_grid))
    return {
        "steps_per_km": STEPS_PER_KM,
        "land": rings(ground, 1.0, 25),
        "lakes": rings(water, 1.0, 90),
        "heights": [rings(on_sheet(band).intersection(inland), 2.2, 350) for band in relief(etopo5)],
        "forest": rings(forest.difference(marsh), 1.7, 130),
        "marsh": rings(marsh, 1.7, 200),
        "rivers": [
            {"name": name, "rank": rank, "lines": encoded}
            for name, rank, course in rivers(natural_earth, small_rivers)
            if (encoded := lines(on_sheet(course).intersection(ground), 1.6 if rank == 3 else 1.1))
        ],
        "frontier": lines(on_sheet(frontier(natural_earth)), 1.5),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--natural-earth", type=Path, required=True, help="folder with physical/ and cultural/")
    parser.add_argument("--small-rivers", type=Path, required=True, help="ne_10m_rivers_europe as GeoJSON")
    parser.add_argument("--land-cover", type=Path, required=True, help="the land cover character grid")
    parser.add_argument("--etopo5", type=Path, required=True, help="etopo5.cdf")
    parser.add_argument("--output", type=Path, default=OUTPUT)
    arguments = parser.parse_args()
    geography = build(arguments.natural_earth, arguments.small_rivers, arguments.land_cover, arguments.etopo5)
    arguments.output.write_text(json.dumps(geography, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
