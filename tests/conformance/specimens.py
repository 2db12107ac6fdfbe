"""Finds games standing at every kind of step that a game has."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from rasputitsa import Game
from rasputitsa.catalog import rules_type
from rasputitsa.core.steps import Chance, Decision
from tests.conformance.matches import matches

MOST_GAMES_SEARCHED = 3_000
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
    }


def wanted(name: str) -> list[tuple[str, str]]:
    """Each kind of step with each kind of dice. A game with seeded dice never stands at a roll."""
    decisions, chances = kinds_of_step(name, Decision), kinds_of_step(name, Chance)
    return sorted([(kind, "seeded") for kind in decisions] + [(kind, "manual") for kind in decisions | chances])


@cache
def specimens(name: str) -> dict[tuple[str, str], Game]:
    """By kind of step and of dice, a game that stands there."""
    found: dict[tuple[str, str], Game] = {}
    keys = set(wanted(name))
    for match in islice(matches(name), MOST_GAMES_SEARCHED):
        game = match.begin()
        for _ in islice(match.decisions(game), DECISIONS_SEARCHED):
            key = (type(game.state.step).__name__, match.dice)
            if key not in found:
                found[key] = game.copy()
        if keys <= found.keys():
            break
    return found
