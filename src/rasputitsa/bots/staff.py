"""The levels that plan: `staff`, which is quick, and `general`, which searches."""

from collections.abc import Collection
from typing import Any, ClassVar

from rasputitsa.bots.base import Bot
from rasputitsa.bots.judgement import judgement
from rasputitsa.bots.planning import Meter, Planner
from rasputitsa.core.actions import Action
from rasputitsa.core.errors import RasputitsaError
from rasputitsa.core.game import Game
from rasputitsa.core.rules import Rules

MOST_EFFORT = 10


class StaffBot(Bot):
    """With a `scope`, it moves and attacks with only the units that have those ids."""

    searches: ClassVar[bool] = False

    def __init__(self, seed: int | str | None = None, effort: float = 1, scope: Collection[str] | None = None) -> None:
        super().__init__(seed)
        if not 0 < effort <= MOST_EFFORT:
            raise RasputitsaError(f"A bot's effort is above 0 and at most {MOST_EFFORT}")
        self.meter = Meter(effort)
        self.scope = None if scope is None else frozenset(scope)
        self.reason = ""
        self._planners: dict[tuple[Rules[Any], str | None], Planner] = {}

    def decide(self, imagined: Game) -> Action:
        actions = imagined.legal_actions()
        if len(actions) == 1:
            return actions[0]
        # One for each seat, so that a bot that plays several never carries what one knows to another.
        key = imagined.rules, imagined.to_act
        planner = self._planners.pop(key, None) or self._new_planner(imagined.rules)
        action = planner.decide(imagined.state)
        self._planners[key], self.reason = planner, planner.reason  # one that has raised is not trusted again
        return action

    def _new_planner(self, rules: Rules[Any]) -> Planner:
        module = judgement(rules.name, "planner")
        if module is None:
            raise RasputitsaError(f"No bot above greedy can play {rules.title}")
        planner: Planner = module.GamePlanner(self.searches, self.meter, self.random, self.scope)
        return planner


class GeneralBot(StaffBot):
    searches = True
