"""Trying a step's actions on copies of a position, without running on into the rest of the agenda."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from rasputitsa.core.actions import Action
from rasputitsa.core.steps import Next
from rasputitsa.games.race_to_moscow.decks import TopBack
from rasputitsa.games.race_to_moscow.pieces import BACKS
from rasputitsa.games.race_to_moscow.position import Position

Worth = Callable[[Position], float]


class Trial(NamedTuple):
    """A first action, what it is expected to leave the position worth, and the likeliest such position."""

    action: Action
    value: float
    outcome: Position


def best_trial(trials: Iterable[Trial]) -> Trial:
    return max(trials, key=lambda trial: trial.value)


def begun(position: Position, step: Any, action: Action) -> tuple[Position, Next]:
    """A copy on which the action has been taken, and the steps that follow from it."""
    twin, handler = position.copy(), step.handlers[action.verb]
    return twin, handler(step, twin) if action.target is None else handler(step, twin, action.target)


def settled(position: Position, steps: Next, worth: Worth) -> Position:
    """Runs the steps on the position itself. The first decision is weighed, and draws are left unmade."""
    agenda: tuple[Any, ...] = steps
    while agenda and position.result is None:
        step, agenda = agenda[0], agenda[1:]
        if step.is_automatic:
            agenda = step.run(position) + agenda
        elif isinstance(step, TopBack):  # any will do, but a pocket's next card cannot be taken without one
            step.on_back(position, BACKS[0])
        elif not step.is_chance:
            position = best_answer(position, step, worth).outcome
    return position


def tried(position: Position, step: Any, action: Action, worth: Worth) -> Trial:
    outcome = settled(*begun(position, step, action), worth)
    return Trial(action, worth(outcome), outcome)


def best_answer(position: Position, step: Any, worth: Worth) -> Trial:
    return best_trial(tried(position, step, action, worth) for action in step.actions(position))
