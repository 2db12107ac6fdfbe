"""A token that has been given its spot on the board."""

from msgspec import Struct

from rasputitsa.core.scene import Role, Token


class Sprite(Struct, frozen=True):
    """A counter's face, centred on `x` and `y` of the board and turned `angle` degrees clockwise."""

    id: str
    face: str
    place: str
    x: float
    y: float
    scale: float
    role: Role
    angle: float = 0


def sprite_of(token: Token, x: float, y: float, scale: float) -> Sprite:
    return Sprite(token.id, token.face, token.place, x, y, scale, token.role)
