"""Snow on the ground round the places where winter strikes."""

from rasputitsa.core.artwork import Artwork
from rasputitsa.drawing.layout import Layout
from rasputitsa.drawing.pictures import draw_picture
from rasputitsa.drawing.svg import element, placed

DRIFT = 330  # the radius of the snow round one place
DEPTHS = ((0, 0.92), (0.45, 0.8), (0.75, 0.3), (1, 0))  # opacity, from the middle outwards
FLAKES = ((-168, -84), (-40, -150), (104, -132), (186, -30), (150, 104), (16, 148), (-134, 118), (-196, 26))


def draw_snow(artwork: Artwork, layout: Layout) -> str:
    centres = [layout.centres[place.id] for place in artwork.places if place.oval.snow]
    if not centres:
        return ""
    stops = (element("stop", offset=offset, stop_color="#f4f8fb", stop_opacity=depth) for offset, depth in DEPTHS)
    flake = draw_picture("snowflake", "#9dc0da", "none", 20)
    flakes = element("g", *(element("g", flake, transform=placed(x, y)) for x, y in FLAKES), id="map-flakes")
    return "".join(
        (
            element("defs", element("radialGradient", *stops, id="map-drift"), flakes),
            *(element("circle", cx=x, cy=y, r=DRIFT, fill="url(#map-drift)") for x, y in centres),
            *(element("use", href="#map-flakes", x=x, y=y) for x, y in centres),
        )
    )
