"""The hex grid and its numbers."""

from collections.abc import Iterable, Iterator, Sequence

from rasputitsa.drawing.hexes.curves import straight_data
from rasputitsa.drawing.hexes.lattice import Lattice
from rasputitsa.drawing.svg import SANS, SCALABLE, element, escaped, text_width

GRID_INK, SEA_GRID_INK = "#4a4128", "#3f7ba3"
NUMBER_SIZE = 12
NUMBERS_PER_TEXT = 8  # thousands of texts are slow to lay out; in a longer one, an unexpected font would drift
SIDES_PER_PATH = 60  # a browser skips a short path that is out of sight, but works through all of a long one


def draw_land_grid(lattice: Lattice) -> str:
    """It goes under the seas. Only the hexes that are in play are numbered."""
    land = [centre for centre, place in lattice.hexes.items() if place.terrain != "sea"]
    numbers = (
        _numbers(lattice, run) for run in _runs(lattice, [at for at in land if not lattice.hexes[at].is_neutral])
    )
    lettering = {"font_family": SANS, "text_anchor": "middle", "fill": GRID_INK, **SCALABLE}
    grid = _ruled(lattice, land, GRID_INK, 0.42)
    return grid + element("g", *numbers, font_size=NUMBER_SIZE, fill_opacity=0.62, **lettering)


def _runs(lattice: Lattice, centres: Iterable[complex]) -> Iterator[list[complex]]:
    """Level neighbours whose numbers are equally wide."""
    run: list[complex] = []
    for centre in sorted(centres, key=lambda at: (at.imag, at.real)):
        if run and (
            len(run) == NUMBERS_PER_TEXT
            or centre != run[-1] + lattice.level_step
            or _width(lattice.hexes[centre].id) != _width(lattice.hexes[run[0]].id)
        ):
            yield run
            run = []
        run.append(centre)
    if run:
        yield run


def _width(number: str) -> float:
    return text_width(number, NUMBER_SIZE)


def _numbers(lattice: Lattice, run: list[complex]) -> str:
    numbers, middle = [lattice.hexes[centre].id for centre in run], (run[0] + run[-1]) / 2
    spacing = lattice.level_step - _width(numbers[0] + " ")
    above = 39 if lattice.is_flat else 41
    return element("text", escaped(" ".join(numbers)), x=middle.real, y=middle.imag - above, word_spacing=spacing)


def draw_sea_grid(lattice: Lattice) -> str:
    return _ruled(lattice, lattice.of_terrain("sea"), SEA_GRID_INK, 0.17)


def _ruled(lattice: Lattice, centres: Sequence[complex], ink: str, opacity: float) -> str:
    """Three sides of each hex; its neighbours bring the others."""
    lines = [[centre + corner for corner in lattice.corners[:4]] for centre in centres]
    per_path = SIDES_PER_PATH // 3
    paths = [element("path", d=straight_data(lines[n : n + per_path])) for n in range(0, len(lines), per_path)]
    return element("g", *paths, fill="none", stroke=ink, stroke_opacity=opacity, stroke_width=1.5) if paths else ""
