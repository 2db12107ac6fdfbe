"""A whole hex map, layer by layer."""

from rasputitsa.core.hex_artwork import HexArtwork
from rasputitsa.drawing.hexes import edges, grid, regions, sites
from rasputitsa.drawing.hexes.boundaries import boundary_edges, draw_boundaries
from rasputitsa.drawing.hexes.coasts import draw_crossings, draw_seas
from rasputitsa.drawing.hexes.courses import trace_rivers
from rasputitsa.drawing.hexes.curves import straight_data
from rasputitsa.drawing.hexes.faces import draw_hex_faces, hex_face_sizes
from rasputitsa.drawing.hexes.ground import draw_land
from rasputitsa.drawing.hexes.labels import Water, draw_labels
from rasputitsa.drawing.hexes.lattice import Lattice, lattice_of
from rasputitsa.drawing.hexes.legend import draw_legend, lay_out_legend
from rasputitsa.drawing.hexes.routes import draw_routes, route_definitions, trace_routes
from rasputitsa.drawing.hexes.textures import texture_definitions
from rasputitsa.drawing.hexes.trenches import draw_trenches, trench_definitions
from rasputitsa.drawing.hexes.waters import draw_waters, river_reaches, trace_lakes
from rasputitsa.drawing.printed import Board, Spot
from rasputitsa.drawing.svg import document, element

RIVER_CLEARANCE, LAKE_CLEARANCE = 22, 40  # from the hexside to a name


def draw_hex_board(artwork: HexArtwork) -> Board:
    lattice = lattice_of(artwork)
    legend = lay_out_legend(artwork, lattice)
    height = legend.board_height
    rivers, lakes = trace_rivers(lattice, artwork.hexsides), trace_lakes(lattice, artwork.hexsides)
    routes, bridges = trace_routes(lattice, artwork.hexsides)
    seas = {region.name for region in artwork.regions}
    inland = [lake for lake in lakes if lake.name not in seas and lattice.coast.isdisjoint(lake.corners)]
    longest_arms = {lake.name: lake for lake in sorted(inland, key=lambda lake: len(lake.corners))}
    named = [Water(name, corners, shore, LAKE_CLEARANCE) for name, corners, shore in longest_arms.values()]
    named += [Water(each.name, each.corners, each.bends, RIVER_CLEARANCE) for each in rivers if len(each.corners) > 3]
    borders = (edge for boundary in artwork.boundaries for edge in boundary_edges(lattice, boundary))
    definitions = texture_definitions(), route_definitions(), trench_definitions(), regions.neutral_definitions()
    svg = document(
        lattice.width,
        height,
        artwork.title,
        element("defs", *definitions, draw_hex_faces(artwork)),
        draw_land(lattice),
        regions.draw_neutral_land(lattice),
        draw_trenches(lattice, [centre for centre, place in lattice.hexes.items() if place.entrenched]),
        draw_waters(
            river_reaches(lattice, artwork.hexsides, rivers), [lake.shore for lake in lakes if not lattice.coast]
        ),
        grid.draw_land_grid(lattice),
        draw_seas(lattice, lakes),  # over the ends of the rivers
        grid.draw_sea_grid(lattice),
        draw_boundaries(lattice, artwork.boundaries),
        regions.draw_region_names(lattice, artwork.regions),
        draw_crossings(lattice, artwork.hexsides),
        draw_routes(routes, bridges),
        sites.draw_settlements(lattice.hexes),
        edges.draw_margin(lattice, height),
        edges.draw_sources(lattice, artwork.sources),
        sites.draw_flags(lattice.hexes),
        draw_legend(artwork, lattice, legend),
        draw_labels(lattice, named, (route.bends for route in routes), borders),
    )
    spots = {number: _spot(lattice, centre) for number, centre in lattice.centres.items()}
    return Board(lattice.width, height, svg, spots, hex_face_sizes(artwork))


def _spot(lattice: Lattice, centre: complex) -> Spot:
    outline = straight_data([[centre + corner for corner in lattice.corners]], closed=True)
    return Spot(round(centre.real), round(centre.imag), outline, lattice.half_width, lattice.half_height)
