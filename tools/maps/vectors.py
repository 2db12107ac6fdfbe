"""Coasts, lakes, rivers and the frontier from Natural Earth, in degrees, with post-war works taken out."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import shapefile
import shapely
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

REGION = shapely.box(-4, 35, 68, 67)

LAKES_TAGGED_AS_RESERVOIRS = {"Lake Il'Men'", "Ozero Kubenskoye", "Mjøsa", "Ondozero", "Koitere", "Rikkavesi"}
RESERVOIRS_TAGGED_AS_LAKES = shapely.MultiPoint([(31.5, 49.9), (28.1, 59.3)])  # Kanev and Narva
# The small-river layer does not tell canals from rivers; these boxes hold the irrigation canals of the south.
CANAL_COUNTRY = shapely.union_all([shapely.box(32.4, 45.0, 36.4, 46.75)])

# Natural Earth's names for the rivers that the boards label, and what they were called in English in 1941.
GREAT_RIVERS = {"Volga": "Volga", "Dnipro": "Dnieper", "Dnepre": "Dnieper", "Don": "Don", "Danube": "Danube"}
LESSER_RIVERS = {
    **{name: name for name in ("Vistula", "Dniester", "Donets", "Desna", "Oka", "Prut", "Kuban", "Oder", "Svir")},
    **{name: name for name in ("Volkhov", "Tisza", "Sura", "Sukhona", "Olt")},
    **{"Daugava": "Dvina", "Neman": "Niemen", "Pripyat": "Pripet", "Southern Bug": "Bug", "Khopr": "Khoper"},
}

# The frontier of 22 June 1941 where no border follows it today. Our own estimate, good to about 15 km.
MEMEL_TO_THE_BUG = (
    *((21.05, 55.87), (21.35, 55.72), (21.6, 55.45), (22.0, 55.3), (22.58, 55.06), (22.85, 54.88), (22.7, 54.7)),
    *((22.78, 54.38), (23.05, 54.36), (23.38, 54.22), (23.5, 53.95), (23.1, 53.9), (22.75, 53.9), (22.6, 53.72)),
    *((22.2, 53.55), (21.87, 53.46), (21.86, 53.23), (21.62, 53.1), (21.95, 52.9), (22.1, 52.68), (22.4, 52.62)),
    *((22.6, 52.4), (22.9, 52.37)),
)
BUG_TO_BUKOVINA = (
    *((24.23, 50.4), (23.75, 50.38), (23.4, 50.31), (23.0, 50.28), (22.62, 50.18), (22.85, 49.95), (22.78, 49.78)),
    *((22.27, 49.8), (22.22, 49.56), (22.42, 49.38), (22.7, 49.2), (22.88, 49.0), (23.2, 48.77), (23.7, 48.63)),
    *((24.13, 48.52), (24.5, 48.25), (24.6, 47.98)),
)


def features(folder: Path, layer: str, region: BaseGeometry = REGION) -> Iterator[tuple[dict[str, Any], BaseGeometry]]:
    with shapefile.Reader(folder / layer) as reader:
        for feature in reader.iterShapeRecords(bbox=region.bounds):
            if feature.shape.points:
                fields = {name.lower(): value for name, value in feature.record.as_dict().items()}
                yield fields, shapely.make_valid(shape(feature.shape)).intersection(region)


def land(folder: Path, region: BaseGeometry = REGION) -> BaseGeometry:
    return shapely.union_all([geometry for _, geometry in features(folder, "physical/ne_10m_land", region)])


def lakes(folder: Path) -> BaseGeometry:
    return shapely.union_all(
        [
            geometry
            for fields, geometry in features(folder, "physical/ne_10m_lakes")
            if fields["featurecla"] != "Reservoir" or fields["name"] in LAKES_TAGGED_AS_RESERVOIRS
            if geometry.centroid.distance(RESERVOIRS_TAGGED_AS_LAKES) > 0.15
        ]
    )


def rivers(folder: Path, small_rivers: Path, region: BaseGeometry = REGION) -> list[tuple[str, int, BaseGeometry]]:
    """Name (empty if never labelled), rank from 1 (greatest) to 3, and course."""
    courses: defaultdict[tuple[str, int], list[BaseGeometry]] = defaultdict(list)
    for fields, geometry in features(folder, "physical/ne_10m_rivers_lake_centerlines", region):
        name = fields["name"]
        if name in GREAT_RIVERS:
            courses[GREAT_RIVERS[name], 1].append(geometry)
        elif "Canal" not in name and "Csatorna" not in name:
            courses[LESSER_RIVERS.get(name, ""), 2].append(geometry)
    for feature in json.loads(small_rivers.read_text(encoding="utf-8"))["features"]:
        geometry = shape(feature["geometry"]).intersection(region)
        if not geometry.is_empty and not CANAL_COUNTRY.contains(geometry.centroid):
            courses["", 3].append(geometry)
    return [(name, rank, shapely.union_all(parts)) for (name, rank), parts in sorted(courses.items())]


def frontier(folder: Path) -> BaseGeometry:
    """The western frontier of the Soviet Union on 22 June 1941."""
    countries = {fields["admin"]: outline for fields, outline in features(folder, "cultural/ne_10m_admin_0_countries")}

    def border(country: str, neighbours: list[str], start: tuple[float, float], end: tuple[float, float]) -> Any:
        beyond = shapely.union_all([countries[name] for name in neighbours]).buffer(0.002)
        shared = shapely.line_merge(countries[country].boundary.intersection(beyond))
        line = max(shapely.get_parts(shared), key=lambda part: part.length)
        return substring(line, line.project(shapely.Point(start)), line.project(shapely.Point(end))).coords

    bug = border("Poland", ["Belarus", "Ukraine"], (23.2, 52.27), (24.1, 50.83))
    prut = border("Romania", ["Ukraine", "Moldova"], (24.9, 47.72), (29.7, 45.2))
    karelia = border("Finland", ["Russia"], (27.8, 60.5), (29.5, 66.5))
    return shapely.MultiLineString([[*MEMEL_TO_THE_BUG, *bug, *BUG_TO_BUKOVINA, *prut], karelia])
