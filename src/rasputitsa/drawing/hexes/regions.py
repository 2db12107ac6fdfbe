"""The names of seas and countries, each as large as its hexes leave room for, and the wash over neutral land."""

from collections.abc import Iterable, Iterator
from textwrap import wrap

from rasputitsa.core.hex_artwork import Region
from rasputitsa.drawing.hexes.curves import placed_at
from rasputitsa.drawing.hexes.lattice import Lattice
from rasputitsa.drawing.svg import SERIF, element, rectangle, text, text_width

SMALLEST, LARGEST = 24, 124
SIZE_PER_HEX = 30  # of the distance to the region's edge
SPACING = 0.16
NEUTRAL = "url(#neutral)"
SEA_STYLE = {"fill": "#2a6690", "fill_opacity": "0.8", "font_style": "italic"}
LAND_STYLE = {"fill": "#4b3d24", "fill_opacity": "0.5", "font_weight": "bold"}


def neutral_definitions() -> str:
    wash = rectangle(0, 0, 24, 24, fill="#cfcabb", fill_opacity=0.78)
    hatching = element("path", d="M-6 6l12-12M0 24L24 0M18 30l12-12", stroke="#aaa493", stroke_width=1.6)
    return element("pattern", wash, hatching, id="neutral", width=24, height=24, patternUnits="userSpaceOnUse")


def draw_neutral_land(lattice: Lattice) -> str:
    centres = [centre for centre, place in lattice.hexes.items() if place.is_neutral]
    return "".join(element("path", d=lattice.outline(patch), fill=NEUTRAL) for patch in lattice.patches(centres))


def draw_region_names(lattice: Lattice, regions: Iterable[Region]) -> str:
    names = [_name(lattice, region) for region in regions]
    return element("g", *names, font_family=SERIF, text_anchor="middle") if names else ""


def _name(lattice: Lattice, region: Region) -> str:
    """A name that would be too small to read is left out."""
    centres = [lattice.centres[number] for number in region.hexes]
    empty = [centre for centre in centres if not (lattice.hexes[centre].settlement or lattice.hexes[centre].supply)]
    depths = _depths(lattice, empty)
    if not depths:
        return ""
    is_sea = all(lattice.hexes[centre].terrain == "sea" for centre in centres)
    words, middle = region.name if is_sea else region.name.upper(), sum(depths) / len(depths)
    layouts = {1: [words], 2: wrap(words, len(words) * 2 // 3 + 1, break_long_words=False)}
    widths = {key: max(_width(line, is_sea) for line in lines) for key, lines in layouts.items()}
    deepest = max(depths.values())
    sizes = {
        (anchor, key): min(LARGEST, SIZE_PER_HEX * (depths[centre] + 0.5), 0.86 * room / widths[key])
        for centre in depths
        if depths[centre] >= deepest - 1
        for anchor, room in _rooms(lattice, centre, depths)
        for key in layouts
    }
    # One line is better than two that are little larger.
    anchor, key = max(sizes, key=lambda each: sizes[each] * (1 - each[1] / 8) - abs(each[0] - middle) / 200)
    size, lines = round(sizes[anchor, key]), layouts[key]
    if size < SMALLEST:
        return ""
    rows = (text(line, 0, size * (1.05 * row + 0.85 - len(lines) * 0.525), size) for row, line in enumerate(lines))
    style = SEA_STYLE if is_sea else LAND_STYLE
    return element("g", *rows, transform=placed_at(anchor), letter_spacing=size * SPACING, **style)


def _width(line: str, is_sea: bool) -> float:
    return text_width(line, 0.85 if is_sea else 1) + SPACING * len(line)


def _depths(lattice: Lattice, centres: list[complex]) -> dict[complex, int]:
    """How many steps it takes to leave these hexes from each of them."""
    inside = set(centres)
    depths = {centre: 1 for centre in centres if any(centre + step not in inside for step in lattice.steps)}
    queue = list(depths)
    for centre in queue:
        for other in (centre + step for step in lattice.steps):
            if other in inside and other not in depths:
                depths[other] = depths[centre] + 1
                queue.append(other)
    return depths


def _rooms(lattice: Lattice, centre: complex, inside: dict[complex, int]) -> Iterator[tuple[complex, float]]:
    """The width of a level line within the region, about the hex's middle and about its eastern edge."""
    east = lattice.level_step
    west_run, east_run = (
        next(count for count in range(len(inside)) if centre + step * (count + 1) not in inside)
        for step in (-east, east)
    )
    yield centre, east * (2 * min(west_run, east_run) + 1)
    yield centre + east / 2, east * 2 * min(west_run + 1, east_run)
