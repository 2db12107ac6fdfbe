"""A whole Core action, and what is expected of it."""

from typing import NamedTuple

from rasputitsa.core.actions import Action
from rasputitsa.games.race_to_moscow.loads import Load
from rasputitsa.games.race_to_moscow.pieces import Area, Army
from rasputitsa.games.race_to_moscow.position import Position


class Advance(NamedTuple):
    """Only the first area is binding: the rest of the route is the likeliest, and depends on the cards."""

    army: Army
    route: tuple[Area, ...]
    later: tuple[Area, ...] = ()  # the routes of the Field Armies that move after it


class Leg(NamedTuple):
    vehicle: str
    origin: Area
    destination: Area
    cargo: Load


class Convoy(NamedTuple):
    legs: tuple[Leg, ...]
    is_heavy: bool  # Grosstransportraum


class Errand(NamedTuple):
    """Any other. With no actions, it does nothing."""

    actions: tuple[Action, ...]
    reason: str


Order = Advance | Convoy | Errand


class Option(NamedTuple):
    """`outcome` is typical of the ways in which the game goes on; on average they are worth `luck` more than it."""

    order: Order
    value: float
    outcome: Position
    luck: float = 0.0
    winning: float = 0.0  # the chance that the game ends at once in victory


def best_first(options: list[Option]) -> list[Option]:
    return sorted(options, key=lambda option: -option.value)
