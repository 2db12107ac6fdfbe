"""Finds games standing at every kind of step that a game has."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from rasputitsa import Game
from rasputitsa.catalog import GAMES, rules_type
from rasputitsa.core.steps import Chance, Decision
from tests.conformance.matches import OPENINGS, matches

FEWEST_GAMES_SEARCHED, MOST_GAMES_SEARCHED = 80, 3_000
SHORT_ENOUGH = 30  # decisions
DECISIONS_SEARCHED = 200  # of each game, since many checks read the whole history


def _descendants(kind: type) -> Iterator[type]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)


def kinds_of_step(name: str, base: type) -> set[str]:
    """The game's own Decision or Chance classes, except those that exist only to be inherited from."""
    package = rules_type(name).__module__.rpartition(".")[0] + "."
    return {
        each.__name__
        for each in _descendants(base)
        if each.__module__.startswith(package) and ("kind" in vars(each) or not each.__subclasses__())
    }.difference(OPENINGS["never"].get(name, ()))


def wanted(name: str) -> list[tuple[str, str]]:
    """Each kind of step with each kind of dice. A game with seeded dice never stands at a roll."""
    decisions, chances = kinds_of_step(name, Decision), kinds_of_step(name, Chance)
    return sorted([(kind, "seeded") for kind in decisions] + [(kind, "manual") for kind in decisions | chances])


def first_met_in(name: str) -> list[tuple[str, str]]:
    """Those of `wanted` that the game does not share with an edition listed before it."""
    earlier = list(GAMES)[: list(GAMES).index(name)]
    editions = [each for each in earlier if rules_type(each).__module__ == rules_type(name).__module__]
    return [key for key in wanted(name) if not any(key in wanted(each) for each in editions)]


@cache
def specimens(name: str) -> dict[tuple[str, str], Game]:
    """By kind of step and of dice, a game that stands there."""
    found: dict[tuple[str, str], Game] = {}
    keys = set(first_met_in(name))
    lengths: dict[tuple[str, str], int] = {}
    for searched, match in enumerate(islice(matches(name), MOST_GAMES_SEARCHED), 1):
        game = match.begin()
        for taken, _ in enumerate(islice(match.decisions(game), DECISIONS_SEARCHED)):
            key = (type(game.state.step).__name__, match.dice)
            if key not in found or lengths[key] > max(taken, SHORT_ENOUGH):
                found[key], lengths[key] = game.copy(), taken
        if searched >= FEWEST_GAMES_SEARCHED and keys <= found.keys():
            break
    return found
