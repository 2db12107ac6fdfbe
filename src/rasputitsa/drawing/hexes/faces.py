"""Every face of a hex game as an SVG definition, and its size."""

from rasputitsa.core.hex_artwork import HexArtwork, HexFace, HexUnitFace, StatusFace, StrengthFace
from rasputitsa.drawing.counters import UNIT_SIZE, counter_size, draw_counter
from rasputitsa.drawing.faces import Sizes, define_faces
from rasputitsa.drawing.hexes.badges import STATUS_SIZE, TOTAL_HEIGHT, TOTAL_WIDTH, draw_status, total_faces
from rasputitsa.drawing.hexes.counters import PLATE_HEIGHT, PLATE_WIDTH, draw_strength, draw_unit


def hex_face_size(face: HexFace) -> tuple[int, int]:
    if isinstance(face, HexUnitFace):
        return UNIT_SIZE, UNIT_SIZE
    if isinstance(face, StrengthFace):
        return PLATE_WIDTH, PLATE_HEIGHT
    return (STATUS_SIZE, STATUS_SIZE) if isinstance(face, StatusFace) else counter_size(face)


def hex_face_sizes(artwork: HexArtwork) -> Sizes:
    totals = {name: (TOTAL_WIDTH, TOTAL_HEIGHT) for name, _ in total_faces()}
    return {face.id: hex_face_size(face) for face in artwork.faces} | totals


def draw_hex_faces(artwork: HexArtwork) -> str:
    return define_faces([*((face.id, _draw(face)) for face in artwork.faces), *total_faces()])


def _draw(face: HexFace) -> str:
    if isinstance(face, HexUnitFace):
        return draw_unit(face)
    if isinstance(face, StrengthFace):
        return draw_strength(face)
    return draw_status(face) if isinstance(face, StatusFace) else draw_counter(face)
