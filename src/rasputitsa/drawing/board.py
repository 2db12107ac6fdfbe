"""The whole board, with or without counters on it."""

from collections.abc import Sequence
from functools import lru_cache

from rasputitsa.core.artwork import Artwork
from rasputitsa.core.hex_artwork import AnyArtwork, HexArtwork
from rasputitsa.core.scene import Token
from rasputitsa.drawing.arranging import arrange
from rasputitsa.drawing.backdrop import backdrop_definitions, draw_backdrop
from rasputitsa.drawing.faces import draw_faces, face_sizes
from rasputitsa.drawing.hexes.board import draw_hex_board
from rasputitsa.drawing.layout import lay_out
from rasputitsa.drawing.lettering import draw_lettering
from rasputitsa.drawing.links import draw_links
from rasputitsa.drawing.panels import draw_panels
from rasputitsa.drawing.places import draw_label, draw_place, place_definitions
from rasputitsa.drawing.printed import Board, Spot
from rasputitsa.drawing.shapes import half_size, outline
from rasputitsa.drawing.snow import draw_snow
from rasputitsa.drawing.svg import BOLD_CENTRED, document, element, placed, polygon, rectangle


@lru_cache(maxsize=8)
def draw_board(artwork: AnyArtwork) -> Board:
    """The board is cached and shared: do not change its dictionaries."""
    return draw_hex_board(artwork) if isinstance(artwork, HexArtwork) else _draw_linked_places(artwork)


def _draw_linked_places(artwork: Artwork) -> Board:
    layout = lay_out(artwork)
    backdrop, rivers = draw_backdrop(layout, draw_snow(artwork, layout))
    edge = element("clipPath", rectangle(0, 0, layout.width, layout.height), id="map-edge")
    places = (draw_place(place, layout.centres[place.id]) for place in artwork.places)
    labels = (draw_label(place, layout.centres[place.id]) for place in artwork.places)
    lettering = {**BOLD_CENTRED, "stroke_linejoin": "round"}
    svg = document(
        layout.width,
        layout.height,
        artwork.title,
        element("defs", edge, backdrop_definitions(), place_definitions(), draw_faces(artwork)),
        # The geography runs past the frame, which would show once the table zooms out beyond the board.
        element("g", backdrop, clip_path="url(#map-edge)"),
        draw_lettering(artwork, layout, rivers),
        draw_links(artwork, layout),
        element("g", *places, **lettering),
        element("g", *labels, id="map-labels", **lettering),
        draw_panels(artwork, layout),
    )
    spots = {
        place.id: Spot(*layout.centres[place.id], polygon(outline(place, layout.centres[place.id])), *half_size(place))
        for place in artwork.places
    }
    return Board(layout.width, layout.height, svg, spots, dict(face_sizes(artwork)))


def draw_position(artwork: AnyArtwork, tokens: Sequence[Token]) -> str:
    """A standalone SVG of the board with its counters."""
    counters = (
        element("use", href=f"#face-{sprite.face}", transform=placed(sprite.x, sprite.y, sprite.scale, sprite.angle))
        for sprite in arrange(artwork, tokens)
    )
    return draw_board(artwork).svg.removesuffix("</svg>") + element("g", *counters) + "</svg>"
