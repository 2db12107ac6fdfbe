"""What every bot is, and the simplest one."""

from abc import ABC, abstractmethod
from random import Random

from rasputitsa.core.actions import Action
from rasputitsa.core.errors import RasputitsaError
from rasputitsa.core.game import Game
from rasputitsa.core.steps import CHANCE


class Bot(ABC):
    """A bot has its own dice, and its judgement sees only a game imagined from its seat."""

    def __init__(self, seed: int | str | None = None) -> None:
        self.random = Random(seed)

    def choose(self, game: Game) -> Action:
        """An action for whichever seat is to act. For chance, an outcome drawn at its true odds."""
        seat = game.to_act
        if seat is None:
            raise RasputitsaError("The game is over")
        if seat == CHANCE:
            outcomes, chances = zip(*game.chances(), strict=True)
            outcome: Action = self.random.choices(outcomes, chances)[0]
            return outcome
        return self.decide(game.imagine(seat, self.random.getrandbits(32)))

    @abstractmethod
    def decide(self, imagined: Game) -> Action:
        """Pick one of `imagined.legal_actions()`. The imagined game is the bot's own to change."""


class RandomBot(Bot):
    def decide(self, imagined: Game) -> Action:
        return self.random.choice(imagined.legal_actions())
