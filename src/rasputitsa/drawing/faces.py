"""Every face of a game as an SVG definition, and its size."""

from collections.abc import Iterable
from functools import lru_cache

from rasputitsa.core.artwork import Artwork, Face, TrackFace
from rasputitsa.drawing.counters import Counter, counter_size, draw_counter
from rasputitsa.drawing.pieces import draw_piece, piece_size
from rasputitsa.drawing.svg import BOLD_CENTRED, element
from rasputitsa.drawing.tracks import SLEEPER_PITCH, TRACK_WIDTH, cut_face, draw_track
from rasputitsa.drawing.traffic import stretches

SAMPLE_SLEEPERS = 8  # the length of a track's own face, for keys and panels

Sizes = dict[str, tuple[int, int]]  # width and height, by face


@lru_cache(maxsize=8)
def face_sizes(artwork: Artwork) -> Sizes:
    sizes = {face.id: face_size(face) for face in artwork.faces}
    return sizes | {name: (sleepers * SLEEPER_PITCH, TRACK_WIDTH) for name, sleepers in _cut_tracks(artwork)}


def face_size(face: Face) -> tuple[int, int]:
    if isinstance(face, TrackFace):
        return SAMPLE_SLEEPERS * SLEEPER_PITCH, TRACK_WIDTH
    return counter_size(face) if isinstance(face, Counter) else piece_size(face)


def draw_faces(artwork: Artwork) -> str:
    """Groups that depend on no other definition, so that they can be used from any SVG on the page."""
    drawn = [(face.id, _draw(face)) for face in artwork.faces]
    drawn += [(name, draw_track(sleepers)) for name, sleepers in _cut_tracks(artwork)]
    return define_faces(drawn)


def define_faces(drawn: Iterable[tuple[str, str]]) -> str:
    """Each face is given as its id and its markup."""
    return "".join(element("g", markup, id=f"face-{name}", **BOLD_CENTRED) for name, markup in drawn)


def _draw(face: Face) -> str:
    if isinstance(face, TrackFace):
        return draw_track(SAMPLE_SLEEPERS)
    return draw_counter(face) if isinstance(face, Counter) else draw_piece(face)


def _cut_tracks(artwork: Artwork) -> list[tuple[str, int]]:
    return [
        (cut_face(face.id, sleepers), sleepers)
        for face in artwork.faces
        if isinstance(face, TrackFace)
        for sleepers in sorted({stretch.sleepers for stretch in stretches(artwork).values()})
    ]
