"""Boards and counters as SVG, for any game that describes itself with an `Artwork` or a `HexArtwork`."""

from rasputitsa.drawing.arranging import arrange
from rasputitsa.drawing.board import draw_board, draw_position
from rasputitsa.drawing.printed import Board, Spot
from rasputitsa.drawing.sprites import Sprite
from rasputitsa.drawing.thumbnail import draw_thumbnail

__all__ = ["Board", "Spot", "Sprite", "arrange", "draw_board", "draw_position", "draw_thumbnail"]
