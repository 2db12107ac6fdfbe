"""Oval places, with what is printed in them. The group that holds them sets bold sans lettering, centred."""

from math import cos, pi, sin

from rasputitsa.core.artwork import Oval, Picture, Place, Side
from rasputitsa.drawing.links import HARBOUR_BLUE, draw_band
from rasputitsa.drawing.oval_room import EDGE_SLOT, NAME_SIZE, PLATE_ICON, PLATE_PADDING, name_plate, plate_icons
from rasputitsa.drawing.pictures import draw_emblem, draw_picture
from rasputitsa.drawing.shapes import OVAL_HALF_HEIGHT, OVAL_HALF_WIDTH, star
from rasputitsa.drawing.svg import GOLD, INK, PAPER, RED, element, mixed, number, placed, polygon, rectangle, text
from rasputitsa.drawing.tracks import draw_track

GROUND, SNOW, WATER = "#e9dbae", "#e2eff8", "#cfe6ee"
RIM_X, RIM_Y = OVAL_HALF_WIDTH - 7, OVAL_HALF_HEIGHT - 7  # to the middle of the border
ICON_COLOURS: dict[Picture, str] = {"star": RED, "anchor": HARBOUR_BLUE, "snowflake": "#2f86c4"}
RAYS = 30


def draw_oval(place: Place) -> str:
    oval = place.oval
    if oval.at_sea:
        rim = {"stroke": HARBOUR_BLUE, "stroke_dasharray": "13 8"}
        waves = "M-36-6q9-10 18 0t18 0t18 0t18 0M-36 14q9-10 18 0t18 0t18 0t18 0"
        return _ground(6, fill=WATER, fill_opacity=0.55, stroke_width=4, **rim) + element(
            "path", d=waves, fill="none", stroke=HARBOUR_BLUE, stroke_width=3, opacity=0.4
        )
    ground = mixed(oval.home.colour, "#fffae8", 0.55) if oval.home else SNOW if oval.snow else GROUND
    parts = [_rays() if oval.goal else _ground(8, fill=INK, opacity=0.25, transform=placed(2, 5))]
    parts.append(_ground(0, fill=ground, stroke=INK, stroke_width=4))
    parts += [draw_band(side, _arc(order, len(oval.sides))) for order, side in enumerate(oval.sides)]
    if oval.home:
        parts.append(_home(oval, oval.home))
    for order, side in enumerate(oval.sides):
        x = 28 * (order - (len(oval.sides) - 1) / 2)
        parts.append(draw_emblem(side, x, RIM_Y, 29, fill=PAPER, stroke=PAPER, stroke_width=3))
        parts.append(draw_emblem(side, x, RIM_Y, 24, fill=side.colour, stroke=INK, stroke_width=2.5))
    if oval.badge:
        parts.append(element("g", draw_badge(oval.badge), transform=placed(EDGE_SLOT, 0)))
    return "".join(parts)


def _ground(margin: float, **paint: str | float) -> str:
    return element("ellipse", rx=RIM_X + margin, ry=RIM_Y + margin, **paint)


def _arc(order: int, count: int) -> str:
    """Path data for one side's share of the border. The first share is on the left."""

    def point(share: float) -> str:
        turn = 2 * pi * (order + share) / count
        return f"{number(-RIM_X * sin(turn))} {number(-RIM_Y * cos(turn))}"

    return f"M{point(0)}" + "".join(f"A{RIM_X} {RIM_Y} 0 0 0 {point(share)}" for share in (0.25, 0.5, 0.75, 1))


def _rays() -> str:
    corners = ((x * (OVAL_HALF_WIDTH + 24), y * (OVAL_HALF_HEIGHT + 24)) for x, y in star(1, points=RAYS, waist=0.86))
    return element("path", d=polygon(corners), fill=RED, stroke=GOLD, stroke_width=3)


def _home(oval: Oval, side: Side) -> str:
    """A railway, under the starting unit's flag and the legend if there are any."""
    ink = _faint_ink(side)
    upper = draw_flag(oval.flag, side) if oval.flag else ""
    if oval.legend:
        lower = text(
            oval.legend.upper(), -6, 32 if upper else 26, 19 if upper else 22, fit=104 if upper else 120, fill=ink
        )
        return element("g", upper or draw_track(7, ink, ballast=False), transform=placed(-4, -14, 0.9)) + lower
    track = element("g", draw_track(7, ink, ballast=False), transform=placed(0, 26, 0.7) if upper else None)
    return element("g", upper, transform=placed(0, -14)) + track


def draw_flag(label: str, side: Side) -> str:
    """In outline only, so that it is not taken for the unit once that has left."""
    ink = _faint_ink(side)
    cloth = element("path", d="M-36 24V-21H42l-10 16 10 16H-36", fill="none", stroke=ink, stroke_width=2.5)
    return cloth + text(label, -1, 4, 25, fit=58, fill=ink)


def _faint_ink(side: Side) -> str:
    return mixed(INK, side.colour, 0.35)


def draw_badge(picture: Picture) -> str:
    """A medal is printed faintly, so that nobody takes it for the token that covers it until it is won."""
    if picture == "medal":
        return draw_picture(picture, PAPER, "#d9cca6", 50, edge="#85775a")
    return element("circle", r=23, fill=INK, stroke=PAPER, stroke_width=2.5) + draw_picture(picture, PAPER, INK, 33)


def draw_label(place: Place) -> str:
    plate, icons, oval = name_plate(place), plate_icons(place), place.oval
    tint, ink = (WATER, HARBOUR_BLUE) if oval.at_sea else (PAPER, RED if oval.goal else INK)
    parts = [rectangle(plate.left, plate.top, plate.width, plate.height, rx=9, fill=tint, stroke=INK, stroke_width=2)]
    middle, taken = (plate.top + plate.bottom) / 2, PLATE_ICON * len(icons)
    for order, icon in enumerate(icons):
        at = placed(plate.left + 4 + PLATE_ICON * (order + 0.5), middle)
        parts.append(element("g", draw_icon(icon), transform=at))
    room, slant = plate.width - taken - 2 * PLATE_PADDING, "italic" if oval.at_sea else None
    parts.append(text(place.name, taken / 2, middle + 10.5, NAME_SIZE, fit=room, fill=ink, font_style=slant))
    return "".join(parts)


def draw_icon(icon: Picture) -> str:
    return draw_picture(icon, ICON_COLOURS[icon], PAPER, 27)
