"""The faces that show pictures and sides' shapes, each centred on the origin."""

from rasputitsa.core.artwork import ArmyFace, ControlFace, CountFace, PictureFace, Piece
from rasputitsa.drawing.counters import EDGE, UNIT_SIZE, cardboard
from rasputitsa.drawing.oval_room import VEHICLE_HEIGHT, VEHICLE_WIDTH
from rasputitsa.drawing.pictures import DRAWINGS, draw_emblem, draw_picture
from rasputitsa.drawing.svg import GOLD, INK, PAPER, element, mixed, placed, rectangle, text
from rasputitsa.drawing.tracks import draw_track

CONTROL_SIZE = 82
BLANK_SIZES = {"square": (72, 72), "disc": (44, 44), "plaque": (VEHICLE_WIDTH, VEHICLE_HEIGHT)}
TAB_SIZE, CHIP_SIZE = (52, 28), (56, 33)
SHADOW = "#00000059"


def piece_size(face: Piece) -> tuple[int, int]:
    match face:
        case ArmyFace():
            return UNIT_SIZE, UNIT_SIZE
        case ControlFace():
            return CONTROL_SIZE, CONTROL_SIZE
        case CountFace():
            return TAB_SIZE if face.carried else CHIP_SIZE
        case PictureFace(blank="none"):
            return DRAWINGS[face.picture].width, DRAWINGS[face.picture].height
        case PictureFace():
            return BLANK_SIZES[face.blank]


def draw_piece(face: Piece) -> str:
    match face:
        case ArmyFace():
            return _army(face)
        case ControlFace():
            return _control(face)
        case CountFace():
            return _count(face)
        case PictureFace(blank="none"):
            return _cut_out(face)
        case PictureFace():
            return _on_blank(face)


def _army(face: ArmyFace) -> str:
    side = face.side
    ink = GOLD if face.striking else side.ink
    band = element("path", d="M-49 6H49V43q0 6-6 6H-43q-6 0-6-6z", fill=EDGE) if face.striking else ""
    return "".join(
        (
            rectangle(-50, -50, UNIT_SIZE, UNIT_SIZE, rx=7, stroke=PAPER, stroke_width=9),
            cardboard(UNIT_SIZE, side.colour),
            band,
            element("g", draw_picture(face.picture, side.ink, side.colour, 46), transform=placed(0, -21)),
            draw_emblem(side, -32, 28, 24, fill=ink),
            text(face.label, 13, 42, 41, fit=62, fill=ink),
            rectangle(-50, -50, UNIT_SIZE, UNIT_SIZE, rx=7, fill="none", stroke=EDGE, stroke_width=3),
        )
    )


def _control(face: ControlFace) -> str:
    side, size = face.side, CONTROL_SIZE - 8
    if face.mark == "blocked":
        shape = draw_emblem(side, 0, 0, size, fill=mixed(side.colour, PAPER, 0.55), stroke=INK, stroke_width=1.5)
        cross = element("path", d="M-24-24L24 24M-24 24L24-24", stroke=INK, stroke_width=8, stroke_linecap="round")
        return element("g", shape, cross, opacity=0.75)
    shape = draw_emblem(side, 0, 0, size, fill=PAPER, stroke=PAPER, stroke_width=9)
    shape += draw_emblem(side, 0, 0, size, fill=side.colour, stroke=EDGE, stroke_width=3.5)
    if face.mark == "plain":
        return shape
    fitted = placed(0, 16, 0.8) if side.shape == "triangle" else placed(0, 0, 1.02)
    return shape + element("g", draw_track(5, side.ink, ballast=False), transform=fitted)


def _count(face: CountFace) -> str:
    (width, height), colours = piece_size(face), face.colours
    ground, ink = (colours.ground, colours.ink) if face.count else (PAPER, mixed(INK, PAPER, 0.5))
    box = -width / 2, -height / 2, width, height
    shadow = "" if face.carried else rectangle(*box, rx=height / 2, transform=placed(1, 3), fill=SHADOW)
    inset = 0 if face.carried else 1.5
    return "".join(
        (
            shadow,
            rectangle(*box, rx=3 if face.carried else height / 2, fill=ground, stroke=EDGE, stroke_width=2),
            element("g", draw_picture(face.picture, ink, ground, 22), transform=placed(-12 + inset, 0)),
            text(str(face.count) + "+" * face.or_more, 12.5 - inset, 10.8, 30, fit=22, fill=ink),
        )
    )


def _cut_out(face: PictureFace) -> str:
    """`colours.ink` is the edge."""
    colours = face.colours
    picture = draw_picture(face.picture, colours.ground, colours.accent, edge=colours.ink)
    if face.count == 1:
        return picture
    pile = (element("g", picture, transform=placed(x, y, 0.9)) for x, y in ((5, -8), (-5, -3)))
    tally = element("circle", cx=11, cy=16, r=16, fill=colours.ink, stroke=colours.ground, stroke_width=2)
    return "".join(pile) + tally + text(str(face.count), 11, 26.5, 30, fit=24, fill=colours.ground)


def _on_blank(face: PictureFace) -> str:
    (width, height), colours, drawing = BLANK_SIZES[face.blank], face.colours, DRAWINGS[face.picture]
    box = -width / 2 + 2, -height / 2 + 2, width - 4, height - 4
    corner, is_plaque = width / 2 if face.blank == "disc" else 8, face.blank == "plaque"
    parts = [
        rectangle(*box, rx=corner, transform=placed(2, 3), fill=SHADOW),
        # A plaque stands on lines of its own colour, so a pale rim sets it off.
        rectangle(*box, rx=corner, stroke=PAPER, stroke_width=8) if is_plaque else "",
        rectangle(*box, rx=corner, fill=colours.ground, stroke=EDGE, stroke_width=2),
    ]
    scale = min(width / drawing.width, height / drawing.height) * (0.84 if is_plaque else 0.74)
    picture = draw_picture(face.picture, colours.ink, colours.ground, drawing.height * scale)
    if face.veiled:
        back = element("g", draw_picture("star", colours.accent, colours.ground, 26), transform=placed(0, -20))
        note = rectangle(-29, -6, 58, 36, rx=4, fill="none", stroke=colours.ink, stroke_width=2, stroke_dasharray="5 3")
        parts += [back, note, element("g", picture, transform=placed(0, 12, 0.68 if drawing.strokes else 0.95))]
    elif face.side and drawing.width * scale < width / 1.6:  # there is room for the shape beside the picture
        parts += [element("g", picture, transform=placed(11, 0)), draw_emblem(face.side, -18, 0, 18, fill=colours.ink)]
    elif face.side:
        parts += [picture, draw_emblem(face.side, -9, -3, 16, fill=colours.ground)]
    else:
        parts.append(picture)
    return "".join(parts)
