"""A Soviet deck in play, with exact odds for its top card and no order that could leak.

Nobody sees a card that an encirclement removes (8.2), so it is never drawn: the pile notes only its back and which
cards it cannot be. Every way of naming the removed cards is then equally likely, and the top card's odds follow.
"""

from functools import lru_cache
from math import gcd, prod
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from rasputitsa.boards.sets import union
from rasputitsa.games.race_to_moscow.pieces import BLUE, GREEN, Deck, SovietCard


class Removal(Struct, frozen=True):
    """A card taken face down. It is named only if someone had peeked at it."""

    back: int
    spared: int = 0  # cards seen since, which it cannot be
    card: SovietCard | None = None
    seen_by: int = 0  # colours


class Pile(Struct, frozen=True):
    deck: Deck
    cards: int  # those face down, whether in the pile or removed from it, apart from the buried ones
    removed: tuple[Removal, ...] = ()
    buried: tuple[SovietCard, ...] = ()  # at the bottom, top first (Brandenburg)
    is_shuffled: bool = False  # green and blue are mixed (10)
    back: int | None = None  # of the top card; None if there is none, or until chance shows it
    top: SovietCard | None = None  # once someone has peeked
    seen_by: int = 0

    def count(self, back: int) -> int:
        """How many cards with this back are in the pile, above any buried ones."""
        return (self.cards & self.deck.by_back[back]).bit_count() - sum(each.back == back for each in self.removed)

    @property
    def size(self) -> int:
        return self.cards.bit_count() - len(self.removed) + len(self.buried)

    def settled(self) -> "Pile":
        """After the top card has changed. Its back stays None if only chance can tell."""
        green, blue = self.count(GREEN), self.count(BLUE)
        if self.buried and not green and not blue:
            return replace(self._with(self.buried[0].bit), buried=self.buried[1:]).settled()
        back = None if green and blue and self.is_shuffled else GREEN if green else BLUE if blue else None
        return replace(self, back=back, top=None, seen_by=0)

    def _with(self, cards: int) -> "Pile":
        removed = tuple(replace(each, spared=each.spared | cards) for each in self.removed)
        return replace(self, cards=self.cards | cards, removed=removed)

    def after_draw(self, card: SovietCard) -> "Pile":
        removed = tuple(replace(each, spared=each.spared & ~card.bit) for each in self.removed)
        return replace(self, cards=self.cards & ~card.bit, removed=removed).settled()

    def after_removal(self) -> "Pile":
        assert self.back is not None
        return replace(self, removed=(*self.removed, Removal(self.back, 0, self.top, self.seen_by))).settled()

    def shuffled_with(self, card: SovietCard) -> "Pile":
        mixed = self._with(card.bit | union(each.bit for each in self.buried))
        return replace(mixed, buried=(), is_shuffled=True).settled()

    def _unnamed(self, back: int) -> tuple[int, list[Removal]]:
        """The cards with this back that have not been peeked at and removed, and the removals among them."""
        named = union(each.card.bit for each in self.removed if each.card is not None)
        removals = [each for each in self.removed if each.back == back and each.card is None]
        return self.cards & self.deck.by_back[back] & ~named, removals

    def odds(self) -> dict[SovietCard, int]:
        """A weight for each card that may be on top."""
        return {self.top: 1} if self.top is not None else _odds(self)

    def known_to(self, colours: int) -> "Pile":
        """With only the peeks of these colours."""
        removed = tuple(each if each.seen_by & colours else replace(each, card=None) for each in self.removed)
        return replace(self, removed=removed, top=self.top if self.seen_by & colours else None)

    def keeps_secrets_from(self, colours: int) -> bool:
        return (self.top is not None and not self.seen_by & colours) or any(
            each.card is not None and not each.seen_by & colours for each in self.removed
        )

    def filled_in(self, random: Random) -> "Pile":
        """With a card, at its true odds, for every peek that has none."""
        taken = union(card.bit for card in (self.top, *(each.card for each in self.removed)) if card is not None)
        removed = []
        for each in self.removed:
            if each.card is None:
                card = random.choice(
                    self.deck.members[self.cards & self.deck.by_back[each.back] & ~each.spared & ~taken]
                )
                taken |= card.bit
                each = replace(each, card=card) if each.seen_by else each
            removed.append(each)
        top = self.top
        if top is None and self.seen_by and self.back is not None:
            top = random.choice(self.deck.members[self.cards & self.deck.by_back[self.back] & ~taken])
        return replace(self, removed=tuple(removed), top=top)

    def is_possible(self) -> bool:
        """Whether some order of the cards agrees with all that is noted."""
        for back in (GREEN, BLUE):
            cards, removals = self._unnamed(back)
            cards &= ~self.top.bit if self.top is not None else -1
            if any((cards & ~each.spared).bit_count() <= earlier for earlier, each in enumerate(removals)):
                return False
        is_nested = all(
            not later.spared & ~each.spared for each, later in zip(self.removed, self.removed[1:], strict=False)
        )
        peeked = [(each.card, each.back) for each in self.removed if each.card is not None]
        peeked += [] if self.top is None else [(self.top, self.top.back if self.back is None else self.back)]
        are_apart = len(dict(peeked)) == len(peeked)
        are_here = all(card.bit & self.cards & self.deck.by_back[back] for card, back in peeked)
        return is_nested and are_apart and are_here and (self.back is None or self.count(self.back) > 0)


@lru_cache(maxsize=4096)
def _odds(pile: Pile) -> dict[SovietCard, int]:
    """Each removal had at least the candidates of those before it, so the ways to miss a card simply multiply."""
    assert pile.back is not None
    cards, removals = pile._unnamed(pile.back)
    choices = [(each.spared, (cards & ~each.spared).bit_count() - earlier) for earlier, each in enumerate(removals)]
    ways = {
        card: prod(count if spared & card.bit else count - 1 for spared, count in choices)
        for card in pile.deck.members[cards]
    }
    common = gcd(*ways.values())
    return {card: count // common for card, count in ways.items() if count}
