"""Build a game's hexes.csv and hexsides.csv from its plan. README.md gives the command and the sources."""

import argparse
from pathlib import Path

import shapely
import vectors
from hexmap.coast import Shores
from hexmap.countries import countries_of
from hexmap.courses import Courses
from hexmap.cover import Picture
from hexmap.layers import Layers
from hexmap.plan import BadPlan, Plan, read_plan
from hexmap.relief import Heights
from hexmap.rivers import Rivers
from hexmap.sheet import Sheet

from rasputitsa.boards.hexes import Cell

REPOSITORY = Path(__file__).resolve().parents[2]
REGION = shapely.box(8, 35, 68, 73)  # well outside any map, or the cut edge would turn into sea


def read_shores(plan: Plan, sheet: Sheet, natural_earth: Path) -> Shores | None:
    if not plan.coast:
        return None
    lakes = [lake for _, lake in vectors.features(natural_earth, "physical/ne_10m_lakes", REGION) if lake]
    # Long straight edges, such as those of the region, must bend with the projection.
    return Shores(plan, plan.coast, sheet, vectors.land(natural_earth, REGION).segmentize(1), lakes)


def read_countries(plan: Plan, sheet: Sheet, natural_earth: Path) -> dict[Cell, str]:
    if not any(area.countries for area in plan.areas):
        return {}
    found = vectors.features(natural_earth, "cultural/ne_10m_admin_0_countries", REGION)
    return countries_of(plan, sheet, ((fields["admin"], outline.segmentize(1)) for fields, outline in found))


def build(plan: Plan, natural_earth: Path, small_rivers: Path, blue_marble: Path, etopo5: Path | None) -> Layers:
    if plan.relief and not etopo5:
        raise BadPlan("Its relief needs --etopo5")
    sheet = Sheet(plan)
    shores = read_shores(plan, sheet, natural_earth)
    courses = Courses(sheet, (course for _, _, course in vectors.rivers(natural_earth, small_rivers, REGION)))
    layers = Layers(plan, sheet, shores)
    layers.add_settlements()
    layers.add_water(Rivers(plan, sheet, courses, shores))
    layers.add_routes()
    layers.add_cover(Picture(sheet, blue_marble, shores))
    if plan.relief and etopo5:
        layers.add_relief(Heights(sheet, etopo5))
    layers.add_areas(read_countries(plan, sheet, natural_earth))
    layers.add_sea()
    return layers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plan", type=Path, help="the map's TOML file")
    parser.add_argument("--natural-earth", type=Path, required=True, help="folder with physical/ and cultural/")
    parser.add_argument("--small-rivers", type=Path, required=True, help="ne_10m_rivers_europe as GeoJSON")
    parser.add_argument("--blue-marble", type=Path, required=True, help="bmng.jpg")
    parser.add_argument("--etopo5", type=Path, help="etopo5.cdf, if the plan has relief")
    parser.add_argument("--output", type=Path, help="a folder to write to instead of the plan's")
    arguments = parser.parse_args()
    try:
        plan = read_plan(arguments.plan)
        layers = build(plan, arguments.natural_earth, arguments.small_rivers, arguments.blue_marble, arguments.etopo5)
        layers.write(arguments.output or REPOSITORY / plan.output.folder)
    except BadPlan as error:
        parser.exit(1, f"{arguments.plan}: {error}\n")


if __name__ == "__main__":
    main()
