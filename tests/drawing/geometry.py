"""Measurements that the tests of both boards make."""

from rasputitsa.drawing import Board, Sprite
from rasputitsa.drawing.projection import Point
from rasputitsa.drawing.shapes import Box


def covered_by(board: Board, sprite: Sprite) -> Box:
    width, height = board.faces[sprite.face]
    rounding = 0.2
    return Box.around((sprite.x, sprite.y), width * sprite.scale / 2 - rounding, height * sprite.scale / 2 - rounding)


def cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    def turn(p: Point, q: Point, r: Point) -> float:
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0
