"""The faces of units, centred on the origin. The factors take the lower third, to be read from afar."""

from rasputitsa.core.hex_artwork import HexSymbol, HexUnitFace
from rasputitsa.drawing.counters import EDGE, UNIT_SIZE, cardboard
from rasputitsa.drawing.shapes import star
from rasputitsa.drawing.svg import element, mixed, placed, polygon, rectangle, text

FACTOR_SIZE, FACTOR_BASELINE = 40, 43
SYMBOL_WIDTH, SYMBOL_HEIGHT = 46, 32
LABEL_X, LABEL_ROOM = 27, 39

_CROSS, _SLASH = "M-23-16L23 16M-23 16L23-16", "M-23 16L23-16"
# Lines, then solid shapes.
SYMBOLS: dict[HexSymbol, tuple[str, str]] = {
    "infantry": (_CROSS, ""),
    "motorized": (_CROSS + "M0-16V16", ""),
    "armour": ("M-8-8.5H8a8.5 8.5 0 0 1 0 17H-8a8.5 8.5 0 0 1 0-17z", ""),
    "cavalry": (_SLASH, ""),
    "guards-cavalry": (_SLASH, polygon(star(8, (-12, -6)))),
    "paratroop": (_CROSS + "M-10 13q5-8 10 0q5-8 10 0", ""),
    "garrison": ("M-15 9V-8h7v6h4.5v-6h7v6H8v-6h7V9z", ""),
    "factory": ("", "M-17 12V-12h6V1l9-7V1l9-7V1l10-7V12z"),
    "rockets": ("M-9-4l9-8 9 8M-9 3l9-8 9 8", "M0 3.5a5 5 0 1 0 .1 0z"),
    "headquarters": ("", "M-23-16H23v8H-23z"),
    "supply": ("M-23 7H23", ""),
    "offensive-supply": ("M-23 8H23", "M-15-7H3v-6L17-4L3 5v-6H-15z"),
}


def draw_unit(face: HexUnitFace) -> str:
    ground, ink = face.colours.ground, face.colours.ink
    # The symbol gives up the middle only to a label.
    symbol_x = -20 if face.label or face.formation else 0
    parts = [cardboard(UNIT_SIZE, ground)]
    if face.banded:
        parts.append(element("path", d="M-49 9H49V43q0 6-6 6H-43q-6 0-6-6z", fill=mixed(ground, "#fffdf0", 0.8)))
    parts += [
        text(face.size_mark, symbol_x, -33.5, 15, fit=SYMBOL_WIDTH),
        _symbol(face, symbol_x),
        _designation(face),
        _steps(face),
        _factors(face, EDGE if face.banded else ink),
    ]
    return element("g", *parts, fill=ink)


def _symbol(face: HexUnitFace, x: float) -> str:
    lines, solids = SYMBOLS[face.symbol]
    frame = rectangle(-SYMBOL_WIDTH / 2, -SYMBOL_HEIGHT / 2, SYMBOL_WIDTH, SYMBOL_HEIGHT, fill=face.colours.accent)
    return element(
        "g",
        frame,
        element("path", d=lines, fill="none") if lines else "",
        element("path", d=solids, stroke="none") if solids else "",
        text("HQ", 0, 11.5, 20, stroke="none") if face.symbol == "headquarters" else "",
        transform=placed(x, -13.5),
        fill=EDGE,
        stroke=EDGE,
        stroke_width=2.8,
        stroke_linejoin="round",
    )


def _designation(face: HexUnitFace) -> str:
    label = text(face.label, LABEL_X, -5.5 if face.formation or face.steps else -4.5, 25, fit=LABEL_ROOM)
    if not face.formation:
        return label
    tab = element("path", d="M7-49H43q6 0 6 6V-28H11q-4 0-4-4z", fill=face.colours.accent)
    return tab + text(face.formation, LABEL_X + 0.5, -32, 18, fit=LABEL_ROOM - 2, fill=EDGE) + label


def _steps(face: HexUnitFace) -> str:
    count = face.steps + face.lost_steps
    x = LABEL_X if face.label or face.formation else 37
    dots = (
        element("circle", cx=x + 11 * (n - (count - 1) / 2), cy=2, r=3.2, fill=None if n < face.steps else "none")
        for n in range(count)
    )
    return element("g", *dots, stroke=face.colours.ink, stroke_width=1.3) if count else ""


def _factors(face: HexUnitFace, ink: str) -> str:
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
