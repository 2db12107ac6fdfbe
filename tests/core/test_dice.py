from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rasputitsa import Action, new_game
from rasputitsa.core.dice import ONE_DIE, TWO_DICE, Dice, Outcomes
from tests.core.games import GAME

DRAWS = 36_000
CHI_SQUARED_AT_ONE_IN_A_THOUSAND = {2: 13.8, 5: 20.5, 10: 29.6, 35: 66.6}
LOPSIDED = Outcomes({Action("draw", "a"): 1, Action("draw", "b"): 90, Action("draw", "c"): 9})


def assert_fair(results, chances):
    counts = Counter(results)
    expected = {result: counts.total() * chance for result, chance in chances}
    misfit = sum((counts[result] - due) ** 2 / due for result, due in expected.items())
    assert counts.keys() == expected.keys()
    assert misfit < CHI_SQUARED_AT_ONE_IN_A_THOUSAND[len(expected) - 1]


def test_two_dice_have_the_odds_of_two_real_dice():
    totals = Counter(map(sum, product(range(1, 7), repeat=2)))
    assert dict(TWO_DICE.probabilities()) == {Action("roll", total): Fraction(n, 36) for total, n in totals.items()}


@pytest.mark.parametrize("outcomes", [ONE_DIE, TWO_DICE, LOPSIDED])
def test_draws_fall_at_their_stated_odds(outcomes):
    dice = Dice("fair")
    assert_fair((dice.draw(number, outcomes) for number in range(DRAWS)), outcomes.probabilities())


def test_a_draw_says_nothing_about_the_next_or_about_a_neighbouring_seed():
    pairs = [(pair, Fraction(1, 36)) for pair in product(ONE_DIE.actions, repeat=2)]
    dice = Dice("fair")
    assert_fair(((dice.draw(2 * n, ONE_DIE), dice.draw(2 * n + 1, ONE_DIE)) for n in range(DRAWS)), pairs)
    firsts = [Dice(str(seed)).draw(0, ONE_DIE) for seed in range(DRAWS)]
    assert_fair(zip(firsts[::2], firsts[1::2], strict=True), pairs)


def test_a_seed_rolls_what_it_always_has_so_that_old_saves_verify():
    assert [Dice("7").draw(number, TWO_DICE).target for number in range(8)] == [5, 7, 8, 8, 7, 8, 4, 6]


def test_a_game_without_a_seed_gets_256_random_bits():
    seeds = {new_game(GAME).to_save().header.seed for _ in range(3)}
    assert [len(bytes.fromhex(seed)) for seed in seeds] == [32, 32, 32]
