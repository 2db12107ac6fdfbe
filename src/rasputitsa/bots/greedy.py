"""The `greedy` level: each game's own rules of thumb, with no search of the enemy's replies."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from random import Random

from rasputitsa.bots.base import Bot
from rasputitsa.catalog import GAMES
from rasputitsa.core.actions import Action
from rasputitsa.core.errors import RasputitsaError
from rasputitsa.core.game import Game
from rasputitsa.core.state import State

Policy = Callable[[State, Random], Action]


@cache
def greedy_policy(game: str) -> Policy:
    """The function `greedy` of the folder beside this file that is named like the package of the game's rules."""
    package = GAMES[game].partition(":")[0].split(".")[-2] if game in GAMES else ""
    folder = f"{__package__}.{package}"
    if not package or find_spec(folder) is None:
        raise RasputitsaError(f"The greedy bot cannot play {game}")
    policy: Policy = import_module(folder).greedy
    return policy


class GreedyBot(Bot):
    def decide(self, imagined: Game) -> Action:
        actions = imagined.legal_actions()
        if len(actions) == 1:
            return actions[0]
        return greedy_policy(imagined.rules.name)(imagined.state, self.random)
