"""A position as the table shows it."""

from rasputitsa.core.scene import Scene
from rasputitsa.games.last_stand.descriptions import period
from rasputitsa.games.last_stand.pieces import SIDE_IDS
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.tokens import tokens


def scene(position: Position, viewer: str | None) -> Scene:
    tracks: dict[str, object] = {"turn": position.turn, "phase": position.phase, "damage": position.damage}
    return Scene(tokens(position), [], period(position), tracks, {side: side for side in SIDE_IDS}, {})
