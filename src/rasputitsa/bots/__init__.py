"""Computer opponents."""

from rasputitsa.bots.base import Bot
from rasputitsa.bots.levels import BOT_NAMES, DEFAULT_LEVEL, LEVELS, make_bot

__all__ = ["BOT_NAMES", "DEFAULT_LEVEL", "LEVELS", "Bot", "make_bot"]
