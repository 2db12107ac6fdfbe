"""Places: hexagons and zones are drawn here, and ovals by their own module."""

from rasputitsa.core.artwork import Place
from rasputitsa.drawing import ovals, shapes
from rasputitsa.drawing.projection import Point
from rasputitsa.drawing.shapes import HEXAGON_HALF_HEIGHT, HEXAGON_RADIUS, ZONE_HALF_HEIGHT, ZONE_HALF_WIDTH, Box
from rasputitsa.drawing.svg import GOLD, INK, PAPER, RED, SERIF, element, number, placed, polygon, rectangle, text

GROUNDS = {"clear": "#f1ead0", "forest": "#93b374", "swamp": "#a6cdc4"}
PLATE_TINTS = {"clear": PAPER, "forest": "#dcecc6", "swamp": "#d3ece8"}
STONE = "#4a4540"

# The symbol scattered over each terrain, and where.
SCATTERS = {
    "clear": ("#map-field", ((-20, -26), (24, -14), (-40, 6), (42, 16), (-4, 28))),
    "forest": ("#map-tree", ((-22, -28), (20, -30), (-48, 0), (-2, -4), (46, -2), (-26, 26), (24, 25))),
    "swamp": ("#map-tuft", ((-22, -30), (24, -24), (-46, 2), (0, 4), (46, 8), (-22, 36), (24, 38))),
}
OUTSKIRTS = ((-56, 4), (56, 4), (-27, 41), (27, 41))  # where a town leaves room for the symbol


def place_definitions() -> str:
    tree = element("path", d="M0-19l9 14h-4l9 13h-11v7h-6v-7h-11l9-13h-4z", id="map-tree", fill="#4c7543")
    skyline = "M-40 20V0l8-7 8 7v-14h13V-2h4v-20l6-14 6 14V2h5V-8l9-7 9 7V4h4v-22h5V4h3V20z"
    windows = "M-34 5h4v6h-4zM-20-9h4v5h-4zM-20 1h4v5h-4zM-3-18h4v7h-4zM-4 20V9h6v11zM17-4h4v6h-4zM17 7h4v6h-4z"
    town = element(
        "path", d=skyline + windows + "M-46 20h92v3h-92z", id="map-town", fill="#5f554c", fill_rule="evenodd"
    )
    furrows = "M-16 4l7-9m0 9l7-9m0 9l7-9m0 9l7-9m0 9l7-9"
    return tree + town + element("path", d=furrows, id="map-field", fill="none", stroke="#dccf9f", stroke_width=2.4)


def draw_place(place: Place, centre: Point) -> str:
    """Expects bold sans lettering, centred, from the group that holds it."""
    draw = {"hexagon": draw_hexagon, "zone": draw_zone, "oval": ovals.draw_oval}[place.shape]
    return element("g", draw(place), transform=placed(*centre))


def draw_label(place: Place, centre: Point) -> str:
    """Apart from the place itself, so that the table can slip its highlights between the two."""
    if place.shape == "zone":
        return ""
    label = ovals.draw_label(place) if place.shape == "oval" else draw_name(place) + draw_badges(place)
    return element("g", label, transform=placed(*centre), data_label=place.id)


def _rimmed(path: str, ground: str, rim: str, opacity: float | None = None) -> str:
    return "".join(
        (
            element("path", d=path, fill="none", stroke=INK, stroke_width=12, opacity=0.22, transform=placed(2, 4)),
            element("path", d=path, fill=ground, fill_opacity=opacity, stroke=INK, stroke_width=11),
            element("path", d=path, fill="none", stroke=rim, stroke_width=7.5),
        )
    )


def draw_zone(place: Place) -> str:
    top = -ZONE_HALF_HEIGHT
    band = [(x, min(y, top + 44)) for x, y in shapes.outline(place)]
    inner = Box(-ZONE_HALF_WIDTH + 14, top + 54, ZONE_HALF_WIDTH - 14, ZONE_HALF_HEIGHT - 14)
    return "".join(
        (
            _rimmed(polygon(shapes.outline(place)), GROUNDS["clear"], place.outline, opacity=0.72),
            element("path", d=polygon(band), fill=place.outline),
            element("path", d=polygon(shapes.chamfered(inner, 16)), fill="none", stroke=place.outline, stroke_width=2),
            text(place.name.upper(), 0, top + 34, 35, fit=205, font_family=SERIF, fill=RED if place.red_name else INK),
            _pennant(place.pennant, ZONE_HALF_WIDTH - 44, top + 22),
        )
    )


def draw_hexagon(place: Place) -> str:
    parts = [_bastions() if place.fortress else ""]
    parts.append(_rimmed(polygon(shapes.hexagon(HEXAGON_RADIUS - 5)), GROUNDS[place.terrain], place.outline))
    symbol, spots = SCATTERS[place.terrain]
    spots_used, size = (OUTSKIRTS, 0.75) if place.urban else (spots, 1)
    parts += [element("use", href=symbol, transform=placed(x, y, size)) for x, y in spots_used]
    if place.urban:
        parts.append(element("use", href="#map-town", y=-3))
    return "".join(parts)


def _bastions() -> str:
    """A toothed wall round the hexagon, which still shows when counters cover the inside."""
    wall = polygon(shapes.hexagon(HEXAGON_RADIUS + 4))
    side = HEXAGON_RADIUS + 4
    teeth = element("path", d=wall, stroke_width=19, stroke_dasharray=number(side / 8), stroke_dashoffset=side / 16)
    return element("g", element("path", d=wall, stroke_width=8), teeth, fill="none", stroke=STONE)


def draw_name(place: Place) -> str:
    """The plate repeats the terrain as a tint and a town as an icon, because counters may hide both."""
    plate = shapes.name_plate(place)
    left, top = plate.left, plate.top
    icon = shapes.TOWN_ICON_WIDTH * place.urban
    tint = PLATE_TINTS[place.terrain]
    parts = [rectangle(left, top, plate.width, plate.height, rx=4, fill=tint, stroke=INK, stroke_width=1.6)]
    if place.urban:
        parts.append(rectangle(left, top, icon + 2, plate.height, rx=4, fill=STONE))
        parts.append(element("path", d="M3 24V13h5V9l3-5 3 5v7h3v-4h4v12z", fill=PAPER, transform=placed(left, top)))
    room, ink = plate.width - icon - 2 * shapes.PLATE_PADDING, RED if place.red_name else INK
    parts.append(text(place.name, icon / 2, top + 23.7, shapes.NAME_SIZE, fit=room, fill=ink))
    return "".join(parts)


def draw_badges(place: Place) -> str:
    """The rating, the victory points and the pennant, along the lower edge."""
    y = HEXAGON_HALF_HEIGHT
    parts = [_pennant(place.pennant, 59 if place.points else 24, y - 1)]
    if place.points:
        parts.append(rectangle(0, y - 13, 54, 26, rx=6, fill=GOLD, stroke=INK, stroke_width=1.6))
        parts.append(text(str(place.points), 26.5, y + 8.2, 23, fit=14, fill=INK))
        parts.append(text("VP", 42, y + 8.2, 13, fit=16, fill=INK))
    if place.rating:
        parts.append(element("circle", cy=y, r=17.5, fill=RED if place.points else PAPER, stroke=INK, stroke_width=2))
        parts.append(text(place.rating, 0, y + 10.3, 29, fit=28, fill="#ffffff" if place.points else INK))
    return "".join(parts)


def _pennant(colour: str, x: float, y: float) -> str:
    if not colour:
        return ""
    return element("path", d="M0 13V-12l19 8-19 8", fill=colour, stroke=INK, stroke_width=1.6, transform=placed(x, y))
