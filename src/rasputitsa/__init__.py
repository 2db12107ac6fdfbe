"""Eastern Front board wargames with every rule enforced."""

from rasputitsa.bots import Bot, make_bot
from rasputitsa.catalog import load, new_game
from rasputitsa.core.actions import Action
from rasputitsa.core.errors import (
    BadComponents,
    BadPosition,
    BadSave,
    IllegalAction,
    MalformedAction,
    RasputitsaError,
    UnknownName,
)
from rasputitsa.core.game import Game

__version__ = "0.1.0"

__all__ = [
    "Action",
    "BadComponents",
    "BadPosition",
    "BadSave",
    "Bot",
    "Game",
    "IllegalAction",
    "MalformedAction",
    "RasputitsaError",
    "UnknownName",
    "load",
    "make_bot",
    "new_game",
]
