"""Trying actions and rolls on copies of a state, for any game."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from rasputitsa.core.actions import Action
from rasputitsa.core.state import State


class Plan(Struct, frozen=True):
    """Actions to take in a row, what the position is then worth, and the likeliest state that they lead to."""

    actions: tuple[Action, ...]
    value: float
    outcome: State

    def preceded_by(self, *actions: Action) -> "Plan":
        return Plan(actions + self.actions, self.value, self.outcome)


def best(plans: Iterable[Plan]) -> Plan | None:
    """The first of the most valuable, so that ties never depend on hashing."""
    return max(plans, key=lambda plan: plan.value, default=None)


def best_action(actions: Iterable[Action], value: Callable[[Action], float]) -> Action:
    return max(actions, key=value)


def with_verb(state: State, *verbs: str) -> list[Action]:
    return [action for action in state.actions if action.verb in verbs]


def after_all(state: State, actions: Iterable[Action]) -> State | None:
    """The state after the actions, or None if one of them turns out not to be legal."""
    state = state.copy()
    for action in actions:
        if action not in state.actions:
            return None
        state.apply(action)
    return state


def distinct_outcomes(state: State) -> list[tuple[Action, float]]:
    """At a roll: one outcome for each answer to its main question, with that answer's chance, likeliest first."""
    step, position = state.step, state.position
    outcomes = step.outcomes(position)
    examples: dict[str, Action] = {}
    ways: dict[str, int] = {}
    for outcome, weight in zip(outcomes.actions, outcomes.weights, strict=True):
        answer = next(iter(step.readings(position, outcome).values()))
        examples[answer] = outcome
        ways[answer] = ways.get(answer, 0) + weight
    return [(examples[answer], ways[answer] / outcomes.total) for answer in sorted(ways, key=lambda a: -ways[a])]
