"""A Soviet deck keeps no order. Its odds must still be those of a real stack of cards, for what one player has seen."""

from collections import Counter
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

from rasputitsa.boards.sets import union
from rasputitsa.games.race_to_moscow.components import load_components
from rasputitsa.games.race_to_moscow.pieces import BLUE, GREEN
from rasputitsa.games.race_to_moscow.piles import Pile

DECK = load_components().soviet_deck
GREENS, BLUES = DECK.members[DECK.by_back[GREEN]][:4], DECK.members[DECK.by_back[BLUE]][:2]
PLAYER, RIVAL = 1, 2


class Table:
    """One real stack, the pile that stands for it, and the weight of each stack that the player thinks possible."""

    def __init__(self, random):
        self.random = random
        self.stacks = Counter(green + blue for green in permutations(GREENS) for blue in permutations(BLUES))
        self.real = random.choice(list(self.stacks))
        self.pile = Pile(DECK, union(card.bit for card in self.real)).settled()

    def odds(self, look):
        found, total = Counter(), self.stacks.total()
        for stack, weight in self.stacks.items():
            found[look(stack[0])] += Fraction(weight, total)
        return found

    def see(self, look):
        self.stacks = Counter({stack: n for stack, n in self.stacks.items() if look(stack[0]) == look(self.real[0])})

    def rearrange(self, orders, pile):
        """`orders` gives the equally likely stacks that one may become."""
        before, self.stacks = self.stacks, Counter()
        for stack, weight in before.items():
            self.stacks.update(dict.fromkeys(orders(stack), weight))
        self.real, self.pile = self.random.choice(list(orders(self.real))), pile
        assert pile.size == len(self.real)
        if self.real:
            if pile.back is None:
                assert self.odds(back_of) == shares({back: pile.count(back) for back in (GREEN, BLUE)})
                self.pile = replace(pile, back=self.real[0].back)
            self.see(back_of)

    def peek(self, colour):
        self.pile = replace(self.pile, top=self.real[0], seen_by=self.pile.seen_by | colour)
        if colour == PLAYER:
            self.see(str)

    def encircle(self):
        self.rearrange(lambda stack: [stack[1:]], self.pile.after_removal())

    def win(self):
        card = self.real[0]
        self.see(str)
        self.rearrange(lambda stack: [stack[1:]], self.pile.after_draw(card))
        return card

    def lose(self):
        card = self.win()
        self.rearrange(lambda stack: permutations((*stack, card)), self.pile.shuffled_with(card))

    def bury(self):
        if len(self.real) > 1:
            card = self.win()
            self.rearrange(lambda stack: [(*stack, card)], replace(self.pile, buried=(*self.pile.buried, card)))


def back_of(card):
    return card.back


def shares(weights):
    return {key: Fraction(weight, sum(weights.values())) for key, weight in weights.items() if weight}


@pytest.mark.rule("RTM 8.2", "RTM 9.1", "RTM 10")
@pytest.mark.parametrize("batch", range(3))
def test_the_odds_of_the_top_card_are_those_of_a_real_deck(batch):
    for seed in range(30 * batch, 30 * batch + 30):
        table = Table(Random(seed))
        while table.real:
            assert shares(table.pile.known_to(PLAYER).odds()) == table.odds(lambda card: card)
            if colour := table.random.choice((0, PLAYER, RIVAL)):
                table.peek(colour)
                assert shares(table.pile.known_to(PLAYER).odds()) == table.odds(lambda card: card)
            table.random.choice((table.encircle, table.encircle, table.win, table.lose, table.bury))()
