"""The Soviet deck's odds, against a physical deck of which every possible order is followed."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

from rasputitsa.catalog import make_rules
from rasputitsa.games.race_to_moscow.piles import Pile
from tests.games.race_to_moscow.support import PACK

DECK = make_rules("race-to-moscow", components=PACK).board.soviet_deck
GREENS, BLUES = DECK.members[DECK.by_back[0]][:3], DECK.members[DECK.by_back[1]][:2]
GRAY, WHITE, BROWN, REFEREE = 1, 2, 4, 7
VIEWERS = (GRAY, WHITE, BROWN, REFEREE)


def shares(weights):
    total = sum(weights.values())
    return {key: Fraction(weight) / total for key, weight in weights.items()}


class Table:
    """A Pile beside real cards. A world is the deck's order and the removed cards; each viewer weighs all of them."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.pile = Pile(DECK, sum(card.bit for card in GREENS + BLUES)).settled()
        worlds = {(green + blue, ()): Fraction(1) for green in permutations(GREENS) for blue in permutations(BLUES)}
        self.beliefs = dict.fromkeys(VIEWERS, worlds)

    def belief(self, viewer, question):
        weights = Counter()
        for world, weight in self.beliefs[viewer].items():
            weights[question(*world)] += weight
        return shares(weights)

    def look(self, viewers, question):
        """Picks an answer that the referee thinks possible, and tells it to some viewers."""
        answer = self.random.choice(list(self.belief(REFEREE, question)))
        for viewer in viewers:
            self.beliefs[viewer] = {world: w for world, w in self.beliefs[viewer].items() if question(*world) == answer}
        return answer

    def handle(self, change):
        for viewer, worlds in self.beliefs.items():
            changed = defaultdict(Fraction)
            for world, weight in worlds.items():
                results = change(*world)
                for result in results:
                    changed[result] += weight / len(results)
            self.beliefs[viewer] = changed
        if self.pile.size:
            self.show_back()

    def show_back(self):
        backs = shares({back: self.pile.count(back) for back in (0, 1) if self.pile.count(back)})
        for viewer in VIEWERS:
            expected = backs if self.pile.back is None else {self.pile.back: 1}
            assert self.belief(viewer, lambda cards, removed: cards[0].back) == expected
        self.pile = replace(self.pile, back=self.look(VIEWERS, lambda cards, removed: cards[0].back))

    def peek(self):
        colour = self.random.choice((GRAY, WHITE))
        card = self.look((colour, REFEREE), lambda cards, removed: cards[0])
        self.pile = replace(self.pile, top=card, seen_by=self.pile.seen_by | colour)

    def encircle(self):
        self.pile = self.pile.after_removal()
        self.handle(lambda cards, removed: [(cards[1:], (*removed, cards[0]))])

    def win(self):
        card = self.look(VIEWERS, lambda cards, removed: cards[0])
        self.pile = self.pile.after_draw(card)
        self.handle(lambda cards, removed: [(cards[1:], removed)])
        return card

    def lose(self):
        card = self.win()
        self.pile = self.pile.shuffled_with(card)
        self.handle(lambda cards, removed: [(order, removed) for order in permutations((card, *cards))])

    def brandenburg(self):
        card = self.win()
        if self.pile.size:
            self.pile = replace(self.pile, buried=(*self.pile.buried, card))
            self.handle(lambda cards, removed: [((*cards, card), removed)])


@pytest.mark.rule("RTM 8.2", "RTM 9.1", "RTM 9.4", "RTM 10")
@pytest.mark.parametrize("seed", range(90))
def test_every_viewer_s_odds_for_the_top_card_are_those_of_a_physical_deck(seed):
    table = Table(seed)
    moves = (Table.peek, Table.peek, Table.encircle, Table.encircle, Table.win, Table.lose, Table.brandenburg)
    while table.pile.size:
        assert table.pile.is_possible()
        for viewer in VIEWERS:
            assert table.belief(viewer, lambda cards, removed: len(cards)) == {table.pile.size: 1}
            assert shares(table.pile.known_to(viewer).odds()) == table.belief(viewer, lambda cards, removed: cards[0])
        table.random.choice(moves)(table)


@pytest.mark.rule("RTM 8.2", "RTM 9.1")
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "moves", ["peek encircle lose peek", "encircle lose peek encircle peek", "peek encircle brandenburg lose peek"]
)
def test_an_imagined_deck_guesses_the_rivals_peeks_at_their_true_odds(moves, seed):
    table = Table(seed)
    for move in moves.split():
        getattr(table, move)()
    known, random, samples = table.pile.known_to(BROWN), Random(seed), 1500
    peeked = [at for at, removal in enumerate(known.removed) if removal.seen_by]
    exact = table.belief(BROWN, lambda cards, removed: (cards[0], *(removed[at] for at in peeked)))
    piles = (known.filled_in(random) for _ in range(samples))
    guesses = Counter((pile.top, *(pile.removed[at].card for at in peeked)) for pile in piles)
    assert guesses.keys() == exact.keys()
    assert {key: count / samples for key, count in guesses.items()} == pytest.approx(exact, abs=0.04)
