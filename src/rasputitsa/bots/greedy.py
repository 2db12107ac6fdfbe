"""The `greedy` level: each game's own rules of thumb, with no search of the enemy's replies."""

from collections.abc import Callable
from random import Random

from rasputitsa.bots.base import Bot
from rasputitsa.bots.judgement import judgement
from rasputitsa.core.actions import Action
from rasputitsa.core.errors import RasputitsaError
from rasputitsa.core.game import Game
from rasputitsa.core.state import State

Policy = Callable[[State, Random], Action]


def greedy_policy(game: str) -> Policy:
    if (module := judgement(game)) is None:
        raise RasputitsaError(f"The greedy bot cannot play {game}")
    policy: Policy = module.greedy
    return policy


class GreedyBot(Bot):
    def decide(self, imagined: Game) -> Action:
        actions = imagined.legal_actions()
        if len(actions) == 1:
            return actions[0]
        return greedy_policy(imagined.rules.name)(imagined.state, self.random)
