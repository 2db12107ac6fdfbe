"""Computer opponents."""

from rasputitsa.bots.base import Bot
from rasputitsa.bots.levels import LEVELS, make_bot

__all__ = ["LEVELS", "Bot", "make_bot"]
