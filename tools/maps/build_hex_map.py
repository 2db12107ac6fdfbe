"""Build a game's hexes.csv and hexsides.csv from its plan. README.md gives the command and the sources."""

import argparse
from pathlib import Path

import vectors
from hexmap.courses import Courses
from hexmap.cover import Picture
from hexmap.layers import Layers
from hexmap.plan import BadPlan, Plan, read_plan
from hexmap.rivers import Rivers
from hexmap.sheet import Sheet

REPOSITORY = Path(__file__).resolve().parents[2]


def build(plan: Plan, natural_earth: Path, small_rivers: Path, blue_marble: Path) -> Layers:
    sheet = Sheet(plan)
    courses = Courses(sheet, (course for _, _, course in vectors.rivers(natural_earth, small_rivers)))
    layers = Layers(plan, sheet)
    layers.add_settlements()
    layers.add_water(Rivers(plan, sheet, courses))
    layers.add_routes()
    layers.add_cover(Picture(sheet, blue_marble))
    layers.add_areas()
    return layers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plan", type=Path, help="the map's TOML file")
    parser.add_argument("--natural-earth", type=Path, required=True, help="folder with physical/ and cultural/")
    parser.add_argument("--small-rivers", type=Path, required=True, help="ne_10m_rivers_europe as GeoJSON")
    parser.add_argument("--blue-marble", type=Path, required=True, help="bmng.jpg")
    parser.add_argument("--output", type=Path, help="a folder to write to instead of the plan's")
    arguments = parser.parse_args()
    try:
        plan = read_plan(arguments.plan)
        layers = build(plan, arguments.natural_earth, arguments.small_rivers, arguments.blue_marble)
        layers.write(arguments.output or REPOSITORY / plan.output.folder)
    except BadPlan as error:
        parser.exit(1, f"{arguments.plan}: {error}\n")


if __name__ == "__main__":
    main()
