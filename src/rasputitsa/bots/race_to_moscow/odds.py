"""What an Army may meet in an area, and what that would leave it with."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from rasputitsa.core.actions import Named
from rasputitsa.games.race_to_moscow.combat import DEFEAT, cost, deck_for, verdict
from rasputitsa.games.race_to_moscow.decks import card_outcomes
from rasputitsa.games.race_to_moscow.loads import AMMO, Load
from rasputitsa.games.race_to_moscow.markers import type_outcomes
from rasputitsa.games.race_to_moscow.okh import has_howitzers
from rasputitsa.games.race_to_moscow.pieces import PURSUIT_DECK, Area, Army, EventCard
from rasputitsa.games.race_to_moscow.position import AMMO_FOR_A_MEDAL, Position
from rasputitsa.games.race_to_moscow.situation import Outcome

Odds = tuple[tuple[EventCard, float], ...]


def odds_in(position: Position, area: Area) -> Odds:
    """Exact, for a position from which the player's ignorance has not been filled in."""
    if not position.markers & area.bit:
        return _chances(position, PURSUIT_DECK, 1.0)
    if not position.variant.soviet_player:
        return _chances(position, position.board.soviet_deck, 1.0)
    types = type_outcomes(position, "see", area)
    return tuple(
        each
        for action, ways in zip(types.actions, types.weights, strict=True)
        for each in _chances(position, deck_for(position, str(action.target)), ways / types.total)
    )


def _chances(position: Position, deck: Named, share: float) -> Odds:
    cards = card_outcomes(position, "draw", deck)
    return tuple(
        (action.target, share * ways / cards.total)
        for action, ways in zip(cards.actions, cards.weights, strict=True)
        if isinstance(action.target, EventCard)
    )


class Meeting(NamedTuple):
    """What a card does to an Army. `medals` includes the share of one that a beaten unit's ammo earns."""

    outcome: Outcome
    left: Load
    medals: float = 0.0
    has_fired: bool = False  # Panzerhaubitzen


def howitzers_turn_the_fight(carried: Load, card: EventCard, has_air: bool) -> bool:
    return verdict(carried, card, has_air) == DEFEAT != verdict(carried + AMMO, card, has_air)


def meetings(position: Position, army: Army, odds: Odds, has_air: bool) -> dict[Meeting, float]:
    """Nothing is counted on from a card's gifts, which keeps the search small."""
    return _meetings(position.loads[army.index], odds, has_air, has_howitzers(position))


@lru_cache(maxsize=8192)
def _meetings(carried: Load, odds: Odds, has_air: bool, may_fire: bool) -> dict[Meeting, float]:
    chances: dict[Meeting, float] = defaultdict(float)
    for card, chance in odds:
        meeting = Meeting("halt" if card.halts else "onward", carried)
        if card.effect == "unit":
            has_fired = may_fire and howitzers_turn_the_fight(carried, card, has_air)
            supplies = carried + AMMO if has_fired else carried
            left = supplies - (cost(card, has_air) & supplies)
            if verdict(supplies, card, has_air) == DEFEAT:
                meeting = Meeting("repulsed", left)
            else:
                medals = 1 if card.has_medal else card.supplies.ammo / AMMO_FOR_A_MEDAL
                meeting = Meeting(meeting.outcome, left, medals, has_fired)
        chances[meeting] += chance
    return chances
