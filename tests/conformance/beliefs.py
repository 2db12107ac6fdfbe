"""Checks the odds that a seat is given against Bayes' rule, applied to every way that the secret draws can go."""

from collections import Counter
from fractions import Fraction
from random import Random

from rasputitsa import Game
from rasputitsa.core.steps import CHANCE
from tests.conformance.observing import after, as_known_to, viewers

DECISIONS_FOLLOWED = 40
MOST_WORLDS = 60


class Belief:
    """Each game that one viewer might be in, with its weight."""

    def __init__(self, game: Game, viewer: str | None) -> None:
        self.viewer = viewer
        self.worlds = [(Fraction(1), as_known_to(game, viewer))]

    @property
    def game(self) -> Game:
        """Any of the worlds, which agree on all that the viewer knows."""
        return self.worlds[0][1]

    def apply(self, action: str) -> None:
        """The outcome of another seat's secret draw is ignored. Any other is first checked for its odds."""
        if self.game.to_act != CHANCE:
            for _, world in self.worlds:
                world.apply(action)
            return
        ways = [
            (weight * chance, world, str(each)) for weight, world in self.worlds for each, chance in world.chances()
        ]
        if self.game.state.audience in ("", self.viewer):
            total, due = sum(weight for weight, _ in self.worlds), Counter()
            for weight, _, outcome in ways:
                due[outcome] += weight / total
            given = {str(outcome): chance for outcome, chance in as_known_to(self.game, self.viewer).chances()}
            assert given == due, f"{self.viewer} is given the wrong odds for {action}"
            ways = [way for way in ways if way[-1] == action]
        self.worlds = [(weight, after(world, outcome)) for weight, world, outcome in ways]


def check_odds_of_outsiders(game: Game, random: Random) -> None:
    """After a secret draw, everybody else's odds are the average over what it may have been."""
    if game.to_act != CHANCE or not game.state.audience or len(game.legal_actions()) == 1:
        return
    belief = Belief(game, random.choice([viewer for viewer in viewers(game) if viewer != game.state.audience]))
    for _ in range(DECISIONS_FOLLOWED):
        if belief.game.over or len(belief.worlds) > MOST_WORLDS:
            return
        belief.apply(str(random.choice(belief.game.legal_actions())))
