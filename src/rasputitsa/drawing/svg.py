"""Writing SVG. Everything is a presentation attribute, since the table's security policy forbids inline styles."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from itertools import pairwise

from rasputitsa.drawing.projection import Point

# Each stack names fonts of equal metrics, so that lettering takes the same room on Windows, macOS and Linux.
SANS = "Arial, Helvetica, Liberation Sans, Arimo, sans-serif"
SERIF = "Times New Roman, Times, Liberation Serif, Tinos, serif"
BOLD_CENTRED = {"font_family": SANS, "font_weight": "bold", "text_anchor": "middle"}
SCALABLE = {"text_rendering": "geometricPrecision"}  # lettering that is not fitted to the pixels anew at each zoom

INK = "#2b2620"
PAPER = "#fbf6e6"
RED = "#b3201b"
GOLD = "#f2c53d"

_FORBIDDEN_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LETTER_WIDTHS = {
    letter: width
    for letters, width in (
        ("Iijl .,'", 0.28),
        ("frt-*()", 0.36),
        ("bdghnopquFLTZ", 0.61),
        ("ABCDEGHKNOPQRSUVXYw", 0.72),
        ("mMW", 0.88),
    )
    for letter in letters
}


def number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def escaped(words: str) -> str:
    return escape(_FORBIDDEN_IN_XML.sub("", words))


def element(tag: str, *children: str, **attributes: str | float | None) -> str:
    """`children` are markup. Underscores in attribute names become hyphens, and None leaves an attribute out."""
    written = "".join(
        f' {name.replace("_", "-")}="{escaped(value) if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>" if children else f"<{tag}{written}/>"


def document(width: float, height: float, label: str, *children: str) -> str:
    view = f"0 0 {number(width)} {number(height)}"
    return element("svg", *children, xmlns="http://www.w3.org/2000/svg", viewBox=view, aria_label=label)


def rectangle(x: float, y: float, width: float, height: float, **attributes: str | float | None) -> str:
    return element("rect", x=x, y=y, width=width, height=height, **attributes)


def placed(x: float, y: float, scale: float = 1, angle: float = 0) -> str:
    """The value of a transform attribute."""
    turned = f" rotate({number(angle)})" if angle else ""
    return f"translate({number(x)} {number(y)}){turned}" + (f" scale({scale:.3g})" if scale != 1 else "")


def text_width(words: str, size: float) -> float:
    """Roughly how wide `words` are in the bold sans face."""
    return size * sum(_LETTER_WIDTHS.get(letter, 0.56) for letter in words)


def text(words: str, x: float, y: float, size: float, fit: float = 0, **attributes: str | float | None) -> str:
    """One line of lettering, condensed if it would be wider than `fit`. Empty words draw nothing."""
    if not words:
        return ""
    if fit and text_width(words, size) > fit:
        attributes |= {"textLength": fit, "lengthAdjust": "spacingAndGlyphs"}
    return element("text", escaped(words), x=x, y=y, font_size=size, **attributes)


def mixed(colour: str, other: str, share: float) -> str:
    """`colour` with a share of `other` stirred in."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (added - own) * share) for own, added in channels).hex()


def segment(start: Point, end: Point) -> str:
    """Path data for a straight line."""
    return f"M{number(start[0])} {number(start[1])}L{number(end[0])} {number(end[1])}"


def polygon(points: Iterable[Point]) -> str:
    """Path data for a closed shape."""
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points) + "Z"


def rounded_path(rings: Iterable[Sequence[Point]]) -> str:
    """Path data for rings with their corners rounded off: curves from the middle of each side to the next."""
    parts = []
    for ring in rings:
        corners = [(round(x), round(y)) for x, y in ring]
        middles = [
            ((x1 + x2) // 2, (y1 + y2) // 2) for (x1, y1), (x2, y2) in pairwise(corners[-1:] + corners + corners[:1])
        ]
        curves = (
            f"{x - from_x} {y - from_y} {to_x - from_x} {to_y - from_y}"
            for (x, y), ((from_x, from_y), (to_x, to_y)) in zip(corners, pairwise(middles), strict=True)
        )
        parts.append(f"M{middles[0][0]} {middles[0][1]}q{' '.join(curves)}z")
    return "".join(parts).replace(" -", "-")


def compact_path(lines: Iterable[Sequence[Point]], *, closed: bool) -> str:
    """Path data in whole units and relative steps: a third of the size, for the many points of the geography."""
    parts = []
    for line in lines:
        last_x, last_y = round(line[0][0]), round(line[0][1])
        start = f"M{last_x} {last_y}l"
        steps = []
        for exact_x, exact_y in line:
            x, y = round(exact_x), round(exact_y)
            if x != last_x or y != last_y:
                steps.append(f"{x - last_x} {y - last_y}")
                last_x, last_y = x, y
        if steps:
            parts.append(start + " ".join(steps) + ("z" if closed else ""))
    return "".join(parts).replace(" -", "-")
