"""A specimen of anything that is printed or played, for the key. Each is centred on the origin."""

from rasputitsa.core.hex_artwork import Boundary, Hex, HexKeyEntry, Hexside, Source, StatusFace
from rasputitsa.drawing.hexes import edges, routes, sites, waters
from rasputitsa.drawing.hexes.boundaries import draw_boundary
from rasputitsa.drawing.hexes.coasts import CROSSINGS, draw_open_water
from rasputitsa.drawing.hexes.curves import curve_data, smooth_line, straight_data
from rasputitsa.drawing.hexes.faces import hex_face_size
from rasputitsa.drawing.hexes.lattice import Lattice
from rasputitsa.drawing.hexes.regions import NEUTRAL
from rasputitsa.drawing.hexes.textures import texture
from rasputitsa.drawing.hexes.trenches import draw_trenches
from rasputitsa.drawing.svg import element, placed

SAMPLE_LINE = (-58 + 0j, -25 - 16j, 20 + 16j, 58 + 0j)


def draw_sample(entry: HexKeyEntry, lattice: Lattice) -> str:
    sample = entry.sample
    if not isinstance(sample, Hex | Hexside | Source | Boundary):
        width = 76 if isinstance(sample, StatusFace) else 100
        return element("use", href=f"#face-{sample.id}", transform=placed(0, 0, width / hex_face_size(sample)[0]))
    terrain = sample.terrain if isinstance(sample, Hex) else "clear"
    hexagon = straight_data([lattice.corners], closed=True)
    ground = element("path", d=hexagon, fill=texture(terrain))
    match sample:
        case Hex():
            flag = sites.draw_flag(0j, sample.value, scale=2) if sample.value else ""
            trench = draw_trenches(lattice, [0j]) if sample.entrenched else ""
            wash = element("path", d=hexagon, fill=NEUTRAL) if sample.is_neutral else ""
            signs = "".join(element("g", sign, transform="scale(2.2)") for sign in sites.draw_signs(sample))
            return ground + wash + trench + sites.draw_settlements({0j: sample}) + flag + signs
        case Hexside():
            return ground + _line_sample(sample, lattice)
        case Source():
            return ground + edges.draw_band(straight_data([lattice.corners[2:5]]), sample.colour)
        case Boundary():
            return ground + draw_boundary("M-54 0H54", sample)


def _line_sample(side: Hexside, lattice: Lattice) -> str:
    bends = smooth_line(SAMPLE_LINE)
    if side.crossing:
        return draw_open_water([], [[-46j, 46j]]) + CROSSINGS[side.crossing]
    if side.lake and lattice.coast:
        return draw_open_water([], [[-42 + 0j, 42 + 0j]])
    if side.lake:
        return waters.draw_waters([], [waters.lake_shore([-42 + 0j, 42 + 0j])])
    if side.river:
        return waters.draw_waters([waters.Reach(curve_data(bends), waters.MAJOR_WIDTH if side.is_major else 6)], [])
    return routes.draw_routes([routes.Route(side.road or "railway", bends)], [])
