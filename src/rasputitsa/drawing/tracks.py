"""Railway track. A face cannot be stretched, so there is one for each length that a board needs."""

from rasputitsa.drawing.svg import element, segment

SLEEPER_PITCH = 11
TRACK_WIDTH = 30
IRON = "#15120e"
BALLAST = "#fff6d8"


def cut_face(face: str, sleepers: int) -> str:
    return f"{face}-{sleepers}"


def draw_track(sleepers: int, ink: str = IRON, *, ballast: bool = True) -> str:
    """Centred on the origin and running east to west. The link's own colour shows between the rails."""
    half = sleepers * SLEEPER_PITCH / 2

    def along(y: float) -> str:
        return segment((-half, y), (half, y))

    bed = element("path", d=along(-11) + along(11), stroke=BALLAST, stroke_width=9) if ballast else ""
    ties = element("path", d=along(0), stroke_width=TRACK_WIDTH, stroke_dasharray="4 7", stroke_dashoffset=7.5)
    return element("g", bed, ties, element("path", d=along(-8) + along(8), stroke_width=4), stroke=ink, fill="none")
