"""Bots as the server runs them: against the clock, and with a simpler one to step in."""

import logging
from collections.abc import Callable
from time import monotonic

from rasputitsa.bots import Bot, make_bot
from rasputitsa.bots.planning import Overrun
from rasputitsa.bots.staff import StaffBot
from rasputitsa.core.actions import Action
from rasputitsa.core.game import Game

SECONDS_FOR_A_DECISION = 20.0  # for each unit of effort

log = logging.getLogger(__name__)


class Thinker:
    def __init__(self, level: str, bot: Bot, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._planner = bot if isinstance(bot, StaffBot) else None
        simpler = [] if level in ("random", "greedy") else [("greedy", make_bot("greedy", 0))]
        self._chain = [(level, bot), *simpler]

    @property
    def progress(self) -> float | None:
        """Of the search in hand."""
        return None if self._planner is None else self._planner.meter.progress

    @property
    def reason(self) -> str:
        return "" if self._planner is None else self._planner.reason

    def choose(self, game: Game) -> Action:
        if self._planner is not None:
            meter = self._planner.meter
            meter.deadline = monotonic() + SECONDS_FOR_A_DECISION * meter.effort
        for level, bot in self._chain:
            try:
                action = bot.choose(game)
                if action not in game.legal_actions():
                    raise ValueError(f"'{action}' is not legal")
            except Overrun:
                self._notify(f"The {level} bot ran out of time at a decision, which a simpler one made instead.")
            except Exception:
                log.exception("The %s bot failed", level)
                self._notify(f"The {level} bot failed at a decision, which a simpler one made instead.")
            else:
                return action
        return make_bot("random").choose(game)
