"""What the legal actions point at."""

from rasputitsa.boards.sets import union
from rasputitsa.core.state import State
from rasputitsa.games.last_stand.pieces import Hex, Unit


def offered_hexes(state: State) -> int:
    return union(action.target.bit for action in state.actions if isinstance(action.target, Hex))


def offered_units(state: State) -> list[Unit]:
    return [action.target for action in state.actions if isinstance(action.target, Unit)]
