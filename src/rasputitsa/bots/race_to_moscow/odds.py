"""What an Army may meet in an area, with the cards that come to the same thing counted together."""

from collections import defaultdict
from functools import lru_cache

from rasputitsa.core.actions import Named
from rasputitsa.games.race_to_moscow.combat import deck_for
from rasputitsa.games.race_to_moscow.decks import card_outcomes
from rasputitsa.games.race_to_moscow.markers import type_outcomes
from rasputitsa.games.race_to_moscow.pieces import PURSUIT_DECK, Area, EventCard
from rasputitsa.games.race_to_moscow.position import Position

Odds = tuple[tuple[EventCard, float], ...]


def odds_in(position: Position, area: Area) -> Odds:
    """Exact, for a position from which the player's ignorance has not been filled in."""
    if not position.markers & area.bit:
        return _grouped(_chances(position, PURSUIT_DECK, 1.0))
    if not position.variant.soviet_player:
        return _grouped(_chances(position, position.board.soviet_deck, 1.0))
    types = type_outcomes(position, "see", area)
    return _grouped(
        tuple(
            each
            for action, ways in zip(types.actions, types.weights, strict=True)
            for each in _chances(position, deck_for(position, str(action.target)), ways / types.total)
        )
    )


def _chances(position: Position, deck: Named, share: float) -> Odds:
    cards = card_outcomes(position, "draw", deck)
    return tuple(
        (action.target, share * ways / cards.total)
        for action, ways in zip(cards.actions, cards.weights, strict=True)
        if isinstance(action.target, EventCard)
    )


@lru_cache(maxsize=1024)
def _grouped(odds: Odds) -> Odds:
    examples: dict[object, EventCard] = {}
    chances: dict[EventCard, float] = defaultdict(float)
    for card, chance in odds:
        chances[examples.setdefault((card.effect == "unit", card.supplies, card.halts, card.has_medal), card)] += chance
    return tuple(chances.items())
