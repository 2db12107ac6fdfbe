"""The faces of units, centred on the origin. The factors take the lower third, to be read from afar."""

from rasputitsa.core.hex_artwork import HexUnitFace, StrengthFace
from rasputitsa.drawing.counters import EDGE, UNIT_SIZE, cardboard
from rasputitsa.drawing.hexes.symbols import PICTURES, SYMBOL_WIDTH, draw_symbol
from rasputitsa.drawing.svg import element, mixed, placed, rectangle, text

FACTOR_SIZE, FACTOR_BASELINE = 40, 43
LABEL_X, LABEL_ROOM = 27, 39
PLATE_WIDTH, PLATE_HEIGHT = 72, 39
PLATE_SPOT = (-12, 28.5)  # on a unit with a grade
PLATE, REDUCED_PLATE, REDUCED_INK = "#fffbea", "#ffd2c4", "#a5120a"


def draw_unit(face: HexUnitFace) -> str:
    ground, ink = face.colours.ground, face.colours.ink
    # The symbol gives up the middle only to a label.
    symbol_x = -20 if face.label or face.formation or face.badge else 0
    is_lifted = face.symbol in PICTURES and not face.badge
    parts = [cardboard(UNIT_SIZE, ground)]
    if face.banded:
        parts.append(element("path", d="M-49 9H49V43q0 6-6 6H-43q-6 0-6-6z", fill=mixed(ground, "#fffdf0", 0.8)))
    parts += [
        text(face.size_mark, symbol_x, -33.5, 15, fit=SYMBOL_WIDTH),
        draw_symbol(face.symbol, face.colours, placed(symbol_x, -17 if is_lifted else -13.5)),
        _badge(face) if face.badge else _designation(face),
        _corner_marks(face),
        _steps(face),
        _factors(face, EDGE if face.banded else ink),
    ]
    return element("g", *parts, fill=ink)


def _designation(face: HexUnitFace) -> str:
    label = text(face.label, LABEL_X, -5.5 if face.formation or face.steps else -4.5, 25, fit=LABEL_ROOM)
    if not face.formation:
        return label
    tab = element("path", d="M7-49H43q6 0 6 6V-28H11q-4 0-4-4z", fill=face.colours.accent)
    return tab + text(face.formation, LABEL_X + 0.5, -32, 18, fit=LABEL_ROOM - 2, fill=EDGE) + label


def _badge(face: HexUnitFace) -> str:
    disc = element("circle", cx=LABEL_X, cy=-11, r=17.5, fill=EDGE)
    label = text(face.label, -10 if face.has_no_zone else 0, -33.5, 17, fit=72)
    return label + disc + text(face.badge, LABEL_X, -2.5, 25, fit=29, fill="#ffffff")


def _corner_marks(face: HexUnitFace) -> str:
    """From the top right corner, leftwards."""
    pen: dict[str, str | float] = {"fill": "none", "stroke": face.colours.ink, "stroke_width": 1.8}
    marks = element("path", d="M38-46l7 4v8l-7 4-7-4v-8zM30-30l16-16", **pen) if face.has_no_zone else ""
    if face.stacking:
        x = 18 if face.has_no_zone else 35
        marks += rectangle(x - 10, -45.5, 20, 16, rx=3, fill=EDGE, fill_opacity=0.6)
        marks += text(str(face.stacking), x, -32, 15, fill="#ffffff")
    return marks


def _steps(face: HexUnitFace) -> str:
    count = face.steps + face.lost_steps
    x = LABEL_X if face.label or face.formation else 37
    dots = (
        element("circle", cx=x + 11 * (n - (count - 1) / 2), cy=2, r=3.2, fill=None if n < face.steps else "none")
        for n in range(count)
    )
    return element("g", *dots, stroke=face.colours.ink, stroke_width=1.3) if count else ""


def _factors(face: HexUnitFace, ink: str) -> str:
    if face.grade:
        letter = text(face.grade, PLATE_SPOT[0], FACTOR_BASELINE, FACTOR_SIZE, fill=ink)
        well = _plate(*PLATE_SPOT, inset=3, fill="none", stroke=ink, stroke_dasharray="5 4")
        return well + letter + text(str(face.movement), 36.5, FACTOR_BASELINE, FACTOR_SIZE, fit=22, fill=ink)
    if face.strength:
        factors = (face.strength.attack, face.strength.defence, face.movement)
        line = "-".join("?" if factor is None else str(factor) for factor in factors)
        return text(line, 0, FACTOR_BASELINE, FACTOR_SIZE, fit=90, fill=ink)
    if not face.reach:
        return text(str(face.movement), 0, FACTOR_BASELINE, FACTOR_SIZE, fill=ink)
    return "".join(
        (
            element("circle", cx=-20, cy=29, r=17.5, fill=EDGE),
            text(str(face.reach), -20, 40, 31, fit=28, fill="#ffffff"),
            text(str(face.movement), LABEL_X, FACTOR_BASELINE, FACTOR_SIZE, fit=LABEL_ROOM, fill=ink),
        )
    )


def _plate(x: float, y: float, inset: float, **paint: str) -> str:
    width, height = PLATE_WIDTH - 2 * inset, PLATE_HEIGHT - 2 * inset
    return rectangle(x - width / 2, y - height / 2, width, height, rx=5, stroke_width=1.6, **paint)


def draw_strength(face: StrengthFace) -> str:
    """The grade and the steps are on a strip at the left end, which is the stripe if there is one."""
    ground, ink = (REDUCED_PLATE, REDUCED_INK) if face.is_reduced else (PLATE, EDGE)
    strip, small_ink = (EDGE, "#ffffff") if face.is_striped else (mixed(ground, EDGE, 0.16), EDGE)
    dots = (
        element("circle", cx=-28, cy=y, r=2.8, fill="none" if is_lost else small_ink, stroke=small_ink)
        for y, is_lost in ((4, False), (12.5, face.is_reduced))
    )
    return "".join(
        (
            _plate(0, 0, inset=0.8, fill=ground, stroke=EDGE),
            element("path", d="M-21-18H-30q-4.5 0-4.5 4.5v27q0 4.5 4.5 4.5h9z", fill=strip),
            text(face.grade, -28, -3, 15, fill=small_ink),
            *dots,
            text(f"{face.strength.attack}-{face.strength.defence}", 7, 14, 39, fit=52, fill=ink),
        )
    )
