"""A small, light picture of a position on a hex map."""

from collections.abc import Sequence
from functools import lru_cache

from rasputitsa.core.hex_artwork import HexArtwork
from rasputitsa.core.scene import Token
from rasputitsa.drawing.hexes.courses import named_chains
from rasputitsa.drawing.hexes.curves import curve_data, smooth_line, smooth_ring, straight_data
from rasputitsa.drawing.hexes.edges import draw_margin
from rasputitsa.drawing.hexes.ground import RIMS, patch_outlines
from rasputitsa.drawing.hexes.lattice import chains, lattice_of
from rasputitsa.drawing.hexes.textures import COLOURS
from rasputitsa.drawing.svg import INK, document, element, rectangle

BLOCK = 96


def draw_hex_thumbnail(artwork: HexArtwork, tokens: Sequence[Token]) -> str:
    lattice = lattice_of(artwork)
    units = [token for token in tokens if token.role == "unit" and token.place in lattice.centres]
    blocks = []
    for side in artwork.sides:
        held = sorted({token.place for token in units if token.side == side.id})
        corners = (lattice.centres[place] - complex(BLOCK, BLOCK) / 2 for place in held)
        if data := "".join(f"M{corner.real:g} {corner.imag:g}h{BLOCK}v{BLOCK}h-{BLOCK}z" for corner in corners):
            blocks.append(element("path", d=data, fill=side.colour, stroke=side.ink, stroke_width=7))
    return document(lattice.width, lattice.height, artwork.title, _ground(artwork), *blocks)


@lru_cache(maxsize=8)
def _ground(artwork: HexArtwork) -> str:
    lattice = lattice_of(artwork)
    layers = [rectangle(0, 0, lattice.width, lattice.height, fill=COLOURS["clear"])]
    for terrain in RIMS:
        outlines = (outline for patch in patch_outlines(lattice, terrain) for outline in patch)
        if data := "".join(curve_data(smooth_ring(outline[::2])) + "z" for outline in outlines):
            layers.append(element("path", d=data, fill=COLOURS[terrain]))
    waters = named_chains(lattice, ((side.river or side.lake, side) for side in artwork.hexsides))
    rivers = straight_data(line for _, line in waters)
    highways = chains(
        (lattice.centres[side.one], lattice.centres[side.other]) for side in artwork.hexsides if side.road == "primary"
    )
    roads = "".join(curve_data(smooth_line([line[0], *line, line[-1]])) for line in highways)
    layers.append(element("path", d=rivers, fill="none", stroke="#5c9cc9", stroke_width=13, stroke_linejoin="round"))
    layers.append(element("path", d=roads, fill="none", stroke="#c0703a", stroke_width=11))
    cities = (centre for centre, place in lattice.hexes.items() if place.settlement in ("city", "capital"))
    layers += [element("circle", cx=centre.real, cy=centre.imag, r=42, fill=INK) for centre in cities]
    return "".join(layers) + draw_margin(lattice, lattice.height)
