"""Boards and counters as SVG, for any game that describes itself with an `Artwork`."""

from rasputitsa.drawing.arranging import arrange
from rasputitsa.drawing.board import Board, Spot, draw_board, draw_position
from rasputitsa.drawing.sprites import Sprite
from rasputitsa.drawing.thumbnail import draw_thumbnail

__all__ = ["Board", "Spot", "Sprite", "arrange", "draw_board", "draw_position", "draw_thumbnail"]
