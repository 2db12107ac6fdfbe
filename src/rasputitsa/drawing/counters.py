"""Counter faces, each centred on the origin."""

from rasputitsa.core.artwork import LeaderFace, MarkerFace, UnitFace
from rasputitsa.drawing.shapes import Box, chamfered, star
from rasputitsa.drawing.svg import INK, element, polygon, rectangle, text

UNIT_SIZE = 100
LEADER_HEIGHT = 32
SIZE_MARK_HEIGHT = 14  # the band of a unit that a leader may cover in a tight stack
MARKER_SIZE = 72
EDGE = "#1c1915"

SYMBOL = Box(-23, -34, 23, -6)


Counter = UnitFace | LeaderFace | MarkerFace


def counter_size(face: Counter) -> tuple[int, int]:
    if isinstance(face, MarkerFace):
        return MARKER_SIZE, MARKER_SIZE
    return UNIT_SIZE, LEADER_HEIGHT if isinstance(face, LeaderFace) else UNIT_SIZE


def draw_counter(face: Counter) -> str:
    match face:
        case UnitFace():
            parts = _unit(face)
        case LeaderFace():
            parts = _leader(face)
        case MarkerFace():
            parts = _marker(face)
    return element("g", *parts, fill=face.colours.ink)


def cardboard(height: float, ground: str) -> str:
    """A die-cut blank with a shadow, lit from the top left."""
    left, top = -UNIT_SIZE / 2, -height / 2
    bevel: dict[str, str | float] = {"fill": "none", "stroke_width": 2.5}
    return "".join(
        (
            rectangle(left + 2, top + 3, UNIT_SIZE + 1, height + 1, rx=8, fill="#000000", fill_opacity=0.4),
            rectangle(left, top, UNIT_SIZE, height, rx=7, fill=ground, stroke=EDGE, stroke_width=1.6),
            element(
                "path", d=f"M-48 {-top - 6:g}V{top + 7:g}q0-5 5-5H44", stroke="#ffffff", stroke_opacity=0.5, **bevel
            ),
            element(
                "path", d=f"M48 {top + 6:g}V{-top - 7:g}q0 5-5 5H-44", stroke="#000000", stroke_opacity=0.25, **bevel
            ),
        )
    )


def _unit(face: UnitFace) -> list[str]:
    parts = [cardboard(UNIT_SIZE, face.colours.ground)]
    if face.stripe:
        parts.append(rectangle(-49, 14, 98, 31, fill=face.stripe))
    parts += [
        text(face.size_mark, 0, -36.5, 12, fit=46, letter_spacing=0.5),
        _symbol(face),
        text(face.label, 0, 10.5, 16, fit=92),
        text("-".join(map(str, face.factors)), 0, 42.5, 37, fit=90, fill=INK if face.stripe else None),
        text(face.command, 36.5, -14, 17, fit=21),
    ]
    if face.group:
        parts.append(element("circle", cx=-36.5, cy=-20, r=10.5, fill=face.group_colour))
        parts.append(text(face.group, -36.5, -14.3, 16, fit=16, fill="#ffffff"))
    return parts


def _symbol(face: UnitFace) -> str:
    left, top, right, bottom = SYMBOL
    frame = rectangle(left, top, SYMBOL.width, SYMBOL.height, fill=face.colours.accent)
    if face.symbol == "armour":
        mark = rectangle(left + 7, top + 6.5, SYMBOL.width - 14, SYMBOL.height - 13, rx=7.5)
    else:
        mark = element("path", d=f"M{left} {top}L{right} {bottom}M{left} {bottom}L{right} {top}")
    if face.symbol == "shock":
        mark += element("path", d=f"M{left} {top}L0 {(top + bottom) / 2}L{left} {bottom}Z", fill=EDGE)
    return element("g", frame, mark, fill="none", stroke=EDGE, stroke_width=2.2, stroke_linejoin="round")


def _leader(face: LeaderFace) -> list[str]:
    name = face.name + ("*" if face.starred else "")
    return [
        cardboard(LEADER_HEIGHT, face.colours.ground),
        rectangle(-47.5, -13.5, 25, 27, rx=4, fill=face.colours.accent),
        text(face.rating, -35, 10.3, 29, fit=22, fill=INK),
        text(name, 13.5, 0.5 if face.command else 6, 16.5, fit=66),
        text(face.command, 13.5, 12.5, 12, fit=66, opacity=0.85),
    ]


def _marker(face: MarkerFace) -> list[str]:
    half = MARKER_SIZE / 2 - 1

    def blank(inset: float, **paint: str | float) -> str:
        reach = half - inset
        if face.shape == "star":
            return element("path", d=polygon(star(half + 5 - 2.2 * inset, (0, 4), waist=0.52)), **paint)
        if face.shape == "disc":
            return element("circle", r=reach, **paint)
        corner = reach * (0.5 if face.shape == "octagon" else 0.08)
        return element("path", d=polygon(chamfered(Box.around((0, 0), reach, reach), corner)), **paint)

    parts = [
        blank(0, fill="#000000", fill_opacity=0.4, transform="translate(2 3)"),
        blank(0, fill=face.colours.ground, stroke=EDGE, stroke_width=2),
        blank(4, fill="none", stroke=face.colours.accent, stroke_width=2.4),
    ]
    y, scale = (-8, 0.72) if face.label else (0, 1)
    if face.emblem == "star":
        parts.append(element("path", d=polygon(star(27 * scale, (0, y))), fill=face.colours.accent))
    elif face.emblem == "chevron":
        corners = ((-20, -20), (2, -20), (22, 0), (2, 20), (-20, 20), (0, 0))
        chevron = polygon((across * scale, y + down * scale) for across, down in corners)
        parts.append(element("path", d=chevron, fill=face.colours.accent))
    parts.append(text(face.letter, 0, y + 17 * scale, 48 * scale, fit=50))
    parts.append(text(face.label, 0, 19.5, 13, fit=48))
    return parts
