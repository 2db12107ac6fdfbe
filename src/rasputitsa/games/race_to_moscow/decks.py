"""Drawing from the Pursuit and Soviet decks (3.1, 8.2). A card is chosen only when somebody sees it."""

from collections import Counter
from functools import lru_cache

from msgspec.structs import replace

from rasputitsa.core.actions import Action, Named
from rasputitsa.core.dice import Outcomes
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Chance, Next
from rasputitsa.games.race_to_moscow.decisions import without
from rasputitsa.games.race_to_moscow.pieces import BACKS, BLUE, GREEN, Deck, EventCard, SovietCard
from rasputitsa.games.race_to_moscow.position import Group, Position

RESHUFFLED = Report("card", "{0} shuffles their discards into a new Pursuit deck", "8.2")


def card_outcomes(position: Position, verb: str, deck: Named) -> Outcomes:
    """The top card of a Soviet deck, or of the active player's Pursuit deck."""
    if isinstance(deck, Deck):
        pile = position.pile(deck)
        odds = pile.odds() if pile.back is not None else {position.board.reserve_army: 1}
        return Outcomes({Action(verb, card): ways for card, ways in odds.items()})
    group = position.group
    return _one_of(verb, group.deck if group.top is None else (group.top,))


@lru_cache(maxsize=4096)
def _one_of(verb: str, cards: tuple[EventCard, ...]) -> Outcomes:
    return Outcomes({Action(verb, card): copies for card, copies in Counter(cards).items()})


def shuffle_in(group: Group, cards: tuple[EventCard, ...]) -> None:
    group.deck = tuple(sorted(group.deck + cards, key=group.colour.pursuit_cards.index))


def refill_pursuit_deck(position: Position) -> None:
    group = position.group
    if not group.deck:
        shuffle_in(group, group.discards)
        group.discards = ()
        position.report(RESHUFFLED, group.colour)


def take_top(position: Position, deck: Named, card: EventCard) -> Next:
    if isinstance(deck, Deck):
        assert isinstance(card, SovietCard)
        position.set_pile(position.pile(deck).after_draw(card))
        return (ShowBack(deck),)
    group = position.group
    group.deck, group.top, group.has_peeked = without(group.deck, card), None, False
    return ()


def release_air(position: Position, target: Named) -> bool:
    """Markers on a card are spent when it leaves its deck. Returns whether the active player's was one (9.1)."""
    is_supported = position.group.air_on is target
    for group in position.groups if isinstance(target, Deck) or position.variant.soviet_player else (position.group,):
        if group.air_on is target:
            group.air_on, group.air_spent, group.air_is_free = None, not group.air_is_free, False
    return is_supported


class ShowBack(Automatic[Position], frozen=True):
    deck: Deck

    def run(self, position: Position) -> Next:
        pile = position.pile(self.deck)
        return (TopBack(self.deck),) if pile.back is None and pile.size else ()


class TopBack(Chance[Position], frozen=True):
    """Once green and blue are mixed, everybody can see which is on top (10)."""

    kind = "top-back"
    case = "10"

    deck: Deck

    def outcomes(self, position: Position) -> Outcomes:
        pile = position.pile(self.deck)
        return Outcomes({Action("back", BACKS[back]): pile.count(back) for back in (GREEN, BLUE)})

    def prompt(self, position: Position) -> str:
        return f"The back of the top card of {self.deck.name}"

    def on_back(self, position: Position, back: str) -> Next:
        position.set_pile(replace(position.pile(self.deck), back=BACKS.index(back)))
        return ()
