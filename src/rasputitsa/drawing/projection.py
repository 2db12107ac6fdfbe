"""The map projection: Lambert conformal conic on a sphere, true along 46 and 58 degrees north."""

from math import cos, log, pi, radians, sin, tan

Point = tuple[float, float]

EARTH_RADIUS_KM = 6371.0
ORIGIN_LON, ORIGIN_LAT = 32.0, 52.0
SOUTH_PARALLEL, NORTH_PARALLEL = 46.0, 58.0


def _stretch(lat: float) -> float:
    return tan(pi / 4 + radians(lat) / 2)


_CONE = log(cos(radians(SOUTH_PARALLEL)) / cos(radians(NORTH_PARALLEL))) / log(
    _stretch(NORTH_PARALLEL) / _stretch(SOUTH_PARALLEL)
)


def _distance_from_apex(lat: float) -> float:
    at_parallel = EARTH_RADIUS_KM * cos(radians(SOUTH_PARALLEL)) / _CONE
    return float(at_parallel * (_stretch(SOUTH_PARALLEL) / _stretch(lat)) ** _CONE)


def project(lon: float, lat: float) -> Point:
    """Kilometres east and south of the origin; south, because y grows downwards in SVG."""
    radius = _distance_from_apex(max(-89.0, min(89.0, lat)))
    angle = _CONE * radians(lon - ORIGIN_LON)
    return radius * sin(angle), radius * cos(angle) - _distance_from_apex(ORIGIN_LAT)
