"""Roads and railways: smooth lines that cross exactly the hexsides that they should, and their bridges."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from math import copysign
from typing import Literal, NamedTuple

from rasputitsa.core.hex_artwork import Hexside
from rasputitsa.drawing.hexes.curves import Bend, curve_data, jitter, placed_at
from rasputitsa.drawing.hexes.lattice import Lattice, alignment, chains, neighbours_in, unit
from rasputitsa.drawing.svg import element

Kind = Literal["railway", "secondary", "primary"]
Link = tuple[complex, complex]

WANDER = 6
STRAIGHTENING = 0.1  # any more, and a line would pass too near a corner to tell which side it crosses
PARTING = 10  # each way, where a road and a railway run together
STROKES: dict[Kind, tuple[dict[str, str | float], ...]] = {
    "railway": (
        {"stroke": "#3b3833", "stroke_width": 2.2},
        {"stroke": "#3b3833", "stroke_width": 8, "stroke_dasharray": "1.8 12"},
    ),
    "secondary": ({"stroke": "#70532c", "stroke_width": 6.4}, {"stroke": "#fbe9b0", "stroke_width": 3.6}),
    "primary": ({"stroke": "#6e3620", "stroke_width": 9}, {"stroke": "#e08a45", "stroke_width": 6}),
}


class Route(NamedTuple):
    kind: Kind
    bends: list[Bend]


class Network:
    """The roads, or the railways. Each hex has a point that steers its lines, and a hub where they really meet."""

    def __init__(self, lattice: Lattice, kinds: dict[Link, Kind], shifts: dict[complex, complex]) -> None:
        self._kinds = kinds | dict(_ways_off_the_map(lattice, kinds))
        self._steering = {centre: centre + shifts.get(centre, 0) for link in self._kinds for centre in link}
        self._hubs = {centre: self._hub(centre, others) for centre, others in neighbours_in(self._kinds).items()}

    def _hub(self, centre: complex, others: list[complex]) -> complex:
        """The middle of the bend between the two best and straightest lines; any others branch from it."""
        if len(others) == 1:
            return self._steering[centre]

        def merit(pair: Link) -> float:
            kinds = [self._kinds.get((centre, other)) or self._kinds[other, centre] for other in pair]
            return kinds.count("primary") - alignment(pair[0] - centre, pair[1] - centre) * 0.6

        one, other = max(combinations(others, 2), key=merit)
        return Bend(self._crossing(one, centre), self._steering[centre], self._crossing(centre, other)).at(0.5)

    def _crossing(self, one: complex, other: complex) -> complex:
        return (self._steering[one] + self._steering[other]) / 2

    def _bends(self, one: complex, other: complex) -> tuple[Bend, Bend]:
        crossing = self._crossing(one, other)
        return (
            Bend(self._hubs[one], (self._steering[one] + crossing) / 2, crossing),
            Bend(crossing, (self._steering[other] + crossing) / 2, self._hubs[other]),
        )

    def routes(self) -> Iterator[Route]:
        for kind in STROKES:
            for line in chains(link for link, own in self._kinds.items() if own == kind):
                yield Route(kind, [bend for link in pairwise(line) for bend in self._bends(*link)])

    def bridge(self, one: complex, other: complex) -> str:
        """The transform for a bridge where the line meets the hexside."""
        crossing, heading = self._crossing(one, other), unit(self._steering[other] - self._steering[one])
        short_by = ((one + other) / 2 - crossing) / unit(other - one)
        return placed_at(crossing + heading * short_by.real, heading)


def _ways_off_the_map(lattice: Lattice, kinds: dict[Link, Kind]) -> Iterator[tuple[Link, Kind]]:
    """A line that heads for the edge and ends there goes on beyond it."""
    neighbours = neighbours_in(kinds)
    for link, kind in kinds.items():
        for before, end in (link, link[::-1]):
            exits = [step for step in lattice.steps if end + step not in lattice.hexes]
            if len(neighbours[end]) == 1 and exits:
                _, index = max((alignment(step, end - before), index) for index, step in enumerate(exits))
                if alignment(exits[index], end - before) > 0:
                    yield (end, end + exits[index]), kind


def trace_routes(lattice: Lattice, hexsides: Sequence[Hexside]) -> tuple[list[Route], list[str]]:
    """The lines, and a transform for each bridge."""
    links = {side: (lattice.centres[side.one], lattice.centres[side.other]) for side in hexsides}
    roads: dict[Link, Kind] = {link: side.road for side, link in links.items() if side.road}
    rails: dict[Link, Kind] = {link: "railway" for side, link in links.items() if side.railway}

    shifts = {}
    for centre, others in neighbours_in(roads | rails).items():
        if not lattice.hexes[centre].settlement:
            slack = sum(others) / 2 - centre if len(others) == 2 else 0
            shifts[centre] = jitter(centre) * WANDER + slack * STRAIGHTENING
    partings = _partings(lattice, roads, rails)

    routes: list[Route] = []
    bridges: list[str] = []
    for kinds, sign in ((rails, 1), (roads, -1)):
        parted = {centre: shifts.get(centre, 0) + aside * sign for centre, aside in partings.items()}
        network = Network(lattice, kinds, shifts | parted)
        routes += network.routes()
        bridges += [
            network.bridge(*link) for side, link in links.items() if link in kinds and side.river and not side.crossing
        ]
    return routes, bridges


def _partings(lattice: Lattice, roads: dict[Link, Kind], rails: dict[Link, Kind]) -> dict[complex, complex]:
    """How far the railway moves aside in each hex that has both; the road moves as far the other way."""
    by_road, by_rail = neighbours_in(roads), neighbours_in(rails)
    together = [(one, other) for one, other in roads if other in by_rail.get(one, ())]
    # No line heads for a corner, so that direction parts them whichever way they go.
    partings = dict.fromkeys(by_road.keys() & by_rail.keys(), unit(lattice.corners[1]) * PARTING * 1.4)
    forks = {centre for centre, others in neighbours_in(together).items() if len(others) > 2}
    for line in chains(together):
        padded = [line[0], *line, line[-1]]
        sideways = {centre: unit(padded[n + 2] - padded[n]) * 1j for n, centre in enumerate(line)}
        # The railway keeps to the side that it comes from and leaves by, so as not to cross the road for nothing.
        leaning = sum(
            sign * alignment(other - centre, sideways[centre])
            for sign, neighbours in ((1, by_rail), (-1, by_road))
            for centre in line
            for other in neighbours[centre]
        )
        partings |= {centre: sideways[centre] * copysign(PARTING, leaning) for centre in line if centre not in forks}
    return partings


def route_definitions() -> str:
    deck = element("path", d="M-13-6h26v12h-26z", fill="#f6efd9")
    parapets = element("path", d="M-17-10l4 4h26l4-4M-17 10l4-4h26l4 4", fill="none", stroke="#2f2a24", stroke_width=2)
    return element("g", deck, parapets, id="bridge")


def draw_routes(routes: Sequence[Route], bridges: Sequence[str]) -> str:
    layers = [element("use", href="#bridge", transform=transform) for transform in bridges]
    for kind, strokes in STROKES.items():
        paths = [element("path", d=curve_data(route.bends)) for route in routes if route.kind == kind]
        if paths:
            ends = "butt" if kind == "railway" else "round"
            layers += [element("g", *paths, stroke_linecap=ends, **stroke) for stroke in strokes]
    return element("g", *layers, fill="none")
