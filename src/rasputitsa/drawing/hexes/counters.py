"""The faces of units, centred on the origin. The factors take the lower third, to be read from afar."""

from rasputitsa.core.hex_artwork import HexUnitFace, StrengthFace
from rasputitsa.drawing.counters import EDGE, UNIT_SIZE, cardboard
from rasputitsa.drawing.hexes.symbols import PICTURES, SYMBOL_WIDTH, draw_symbol
from rasputitsa.drawing.svg import SCALABLE, element, mixed, rectangle, text, text_width

FACTOR_SIZE, FACTOR_BASELINE = 40, 43
LABEL_X, LABEL_ROOM = 27, 39
MOST_SQUEEZE = 2  # a longer label is set smaller
PLATE_WIDTH, PLATE_HEIGHT = 98, 40
PLATE_DROP = 29  # below the middle of its unit
PLATE, REDUCED_PLATE, REDUCED_INK = "#fffbea", "#ffd2c4", "#a5120a"


def draw_unit(face: HexUnitFace) -> str:
    ground, ink = face.colours.ground, face.colours.ink
    symbol_x = -20 if _has_side_column(face) else 0
    is_lifted = face.symbol in PICTURES and not face.badge
    parts = [cardboard(UNIT_SIZE, ground)]
    if face.banded:
        parts.append(element("path", d="M-49 9H49V43q0 6-6 6H-43q-6 0-6-6z", fill=mixed(ground, "#fffdf0", 0.8)))
    parts += [
        text(face.size_mark, symbol_x, -33.5, 15, fit=SYMBOL_WIDTH),
        draw_symbol(face.symbol, face.colours, symbol_x, -17 if is_lifted else -13.5),
        _badge(face) if face.badge else _designation(face),
        _corner_marks(face),
        _steps(face),
        _factors(face, EDGE if face.banded else ink),
    ]
    return element("g", *parts, fill=ink, **SCALABLE)


def _has_side_column(face: HexUnitFace) -> bool:
    """Otherwise the symbol keeps the middle."""
    return bool(face.label or face.formation or face.badge or face.stacking)


def _designation(face: HexUnitFace) -> str:
    size = 25 if text_width(face.label, 25) < MOST_SQUEEZE * LABEL_ROOM else 18
    label = text(face.label, LABEL_X, -5.5 if face.formation or face.steps else -4.5, size, fit=LABEL_ROOM)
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
    x = LABEL_X if _has_side_column(face) else 37
    pitch = 11 if count < 4 else 9.5
    dots = (
        element("circle", cx=x + pitch * (n - (count - 1) / 2), cy=2, r=3.2, fill=None if n < face.steps else "none")
        for n in range(count)
    )
    return element("g", *dots, stroke=face.colours.ink, stroke_width=1.3) if count else ""


def _factors(face: HexUnitFace, ink: str) -> str:
    if face.name:
        return text(face.name, 0, FACTOR_BASELINE - 8, 25, fit=90, fill=ink)
    if face.grade:
        return text(f"{face.grade}-{face.movement}", 0, FACTOR_BASELINE, FACTOR_SIZE, fill=ink)
    if face.strength:
        factors = (face.strength.attack, face.strength.defence, face.movement)
        line = "-".join("?" if factor is None else str(factor) for factor in factors)
        return text(line, 0, FACTOR_BASELINE, FACTOR_SIZE, fit=90, fill=ink)
    if not face.reach:
        return text(str(face.movement), 0, FACTOR_BASELINE, FACTOR_SIZE, fill=ink)
    x = -20 if face.movement else 0
    return "".join(
        (
            element("circle", cx=x, cy=29, r=17.5, fill=EDGE),
            text(str(face.reach), x, 40, 31, fit=28, fill="#ffffff"),
            text(str(face.movement or ""), LABEL_X, FACTOR_BASELINE, FACTOR_SIZE, fit=LABEL_ROOM, fill=ink),
        )
    )


def draw_strength(face: StrengthFace) -> str:
    """The grade and the steps are on a strip at the left end, which is the stripe if there is one."""
    ground, ink = (REDUCED_PLATE, REDUCED_INK) if face.is_reduced else (PLATE, EDGE)
    strip, small_ink = (EDGE, "#ffffff") if face.is_striped else (mixed(ground, EDGE, 0.16), EDGE)
    dots = (
        element("circle", cx=-40.5, cy=y, r=2.8, fill="none" if is_lost else small_ink, stroke=small_ink)
        for y, is_lost in ((4, False), (12.5, face.is_reduced))
    )
    factors = f"{face.strength.attack}-{face.strength.defence}" + f"-{face.movement}" * bool(face.movement)
    return "".join(
        (
            rectangle(-48, -19, 96, 38, rx=5, fill=ground, stroke=EDGE, stroke_width=1.6),
            element("path", d="M-34-18h-9q-4 0-4 4v28q0 4 4 4h9z", fill=strip),
            text(face.grade, -40.5, -3, 15, fill=small_ink),
            *dots,
            text(factors, 7, 14, 39, fit=77, fill=ink),
        )
    )
