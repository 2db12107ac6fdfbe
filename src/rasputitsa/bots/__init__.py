"""Computer opponents."""

from rasputitsa.bots.base import Bot
from rasputitsa.bots.levels import DEFAULT_LEVEL, LEVELS, bot_names, make_bot

__all__ = ["DEFAULT_LEVEL", "LEVELS", "Bot", "bot_names", "make_bot"]
