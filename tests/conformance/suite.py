"""The list of checks, and one game played under all of them."""

from collections import Counter
from collections.abc import Callable
from math import sqrt
from random import Random

from rasputitsa import Game
from tests.conformance import beliefs, playing, saving, secrecy, showing
from tests.conformance.matches import Match

Check = Callable[[Game, Random], None]

AT_A_DECISION: tuple[Check, ...] = (
    playing.check_legal_actions,
    playing.check_refusals,
    playing.check_copies,
    playing.check_undo,
    showing.check_prompt,
    showing.check_scene,
    showing.check_odds,
    saving.check_save,
    saving.check_export,
    secrecy.check_secret_answers,
    secrecy.check_secret_draws,
    secrecy.check_secret_seed,
    secrecy.check_imagined,
    beliefs.check_odds_of_outsiders,
)
ALIKE_UNDER_ANY_DICE = (playing.check_refusals, showing.check_scene, showing.check_odds, secrecy.check_imagined)
DECISIONS_AT_FULL_RATE = 150


def audit(match: Match, game: Game, checks_per_decision: float) -> Counter[str]:
    """Plays `game`, which is `match.begin()`, to its end, and counts the kinds of step that it met.

    The invariants are checked after each action, the costlier checks at random, and the history at the end. In a long
    game the checks thin out, the invariants less so. After a failure, `game` stands where it happened.
    """
    random = Random(match.seed)
    met: Counter[str] = Counter()
    for taken, _ in enumerate(match.decisions(game), 1):
        share = min(DECISIONS_AT_FULL_RATE / taken, 1)
        if random.random() < sqrt(share):
            game.rules.check(game.state.position)
        met[type(game.state.step).__name__] += 1
        if random.random() < checks_per_decision * share:
            random.choice(AT_A_DECISION)(game, random)
    game.rules.check(game.state.position)
    playing.check_ending(game)
    for check in (saving.check_save, saving.check_export, saving.check_history):
        check(game, random)
    return met
