"""Kinds of decision, and small things, that several chapters share."""

from functools import lru_cache
from typing import TypeVar

from rasputitsa.core.actions import Action, Named
from rasputitsa.core.steps import Decision
from rasputitsa.games.race_to_moscow.position import Position

T = TypeVar("T")


class OwnDecision(Decision[Position], frozen=True):
    """For the player whose turn it is."""

    def seat(self, position: Position) -> str:
        return position.group.colour.id


class SeatDecision(Decision[Position], frozen=True):
    chooser: str

    def seat(self, position: Position) -> str:
        return self.chooser


def without(cards: tuple[T, ...], card: T) -> tuple[T, ...]:
    """With one copy fewer."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


@lru_cache(maxsize=4096)
def naming(verb: str, targets: tuple[Named | str, ...]) -> tuple[Action, ...]:
    """An action for each different target."""
    return tuple(Action(verb, target) for target in dict.fromkeys(targets))
