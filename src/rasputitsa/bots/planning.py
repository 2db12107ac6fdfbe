"""What a game's planner is given, and what it must supply."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable
from random import Random
from time import monotonic

from rasputitsa.core.actions import Action
from rasputitsa.core.errors import RasputitsaError
from rasputitsa.core.state import State


class Overrun(RasputitsaError):
    """A bot has thought for longer than its caller allows."""


class Meter:
    """Budgets count work, not seconds, so that a seed repeats a game. Another thread may read `progress`."""

    def __init__(self, effort: float = 1) -> None:
        self.effort = effort
        self.deadline: float | None = None  # on the clock of `time.monotonic`
        self._allowed = self._spent = 0.0

    def begin(self, work: float) -> None:
        """A search that may do so much work at an effort of 1, in the planner's own units."""
        self._allowed, self._spent = work * self.effort, 0.0

    def spend(self, work: float = 1) -> None:
        self._spent += work
        if self.deadline is not None and monotonic() > self.deadline:
            raise Overrun("The bot ran out of time")

    @property
    def is_spent(self) -> bool:
        return self._spent >= self._allowed

    @property
    def progress(self) -> float:
        return 1.0 if self.is_spent else self._spent / self._allowed


class Planner(ABC):
    """One bot's judgement of one game. It may keep a plan between decisions, but must notice when it no longer fits.

    It only ever sees states imagined from the acting seat, in which chance is exposed and secrets are made up afresh.
    """

    def __init__(self, searches: bool, meter: Meter, random: Random, scope: frozenset[str] | None) -> None:
        self.searches = searches  # `general` does, and `staff` does not
        self.meter = meter
        self.random = random
        self.scope = scope  # the ids of the only units that it may move or attack with, if not all
        self.reason = ""  # one line for a player, on the plan that the last action belongs to

    @abstractmethod
    def decide(self, state: State) -> Action:
        """One of `state.actions`, of which there are several. The state is the planner's own to change."""


class Script:
    """The rest of a plan. It lapses as soon as the game is not where the plan would have it."""

    def __init__(self) -> None:
        self._steps: deque[tuple[object, Action]] = deque()

    def adopt(self, state: State, actions: Iterable[Action]) -> None:
        """As far as they are legal, and are the acting seat's to take."""
        seat, state = state.to_act, state.copy()
        self._steps.clear()
        for action in actions:
            if state.to_act != seat or action not in state.actions:
                break
            self._steps.append((_standing(state), action))
            state.apply(action)

    def next_action(self, state: State) -> Action | None:
        """Decisions with one answer never reach a planner, so steps may have been taken without it."""
        standing = _standing(state) if self._steps else None
        while self._steps:
            expected, action = self._steps.popleft()
            if expected == standing:
                return action
        return None


def _standing(state: State) -> object:
    return state.to_act, state.actions, state.position.situation(state.to_act)
