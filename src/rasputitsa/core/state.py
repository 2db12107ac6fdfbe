"""A position with its agenda: the whole of a game except its history."""

from collections.abc import Sequence
from typing import Any, Self

from rasputitsa.core.actions import Action
from rasputitsa.core.dice import Dice
from rasputitsa.core.steps import CHANCE, Next


class State:
    """Always at rest: on a decision, on a roll if it has no dice, or at the end, where `to_act` is None."""

    __slots__ = ("actions", "agenda", "dice", "draws", "position", "to_act")

    def __init__(self, position: Any, agenda: Next, dice: Dice | None = None, draws: int = 0) -> None:
        self.position = position
        self.dice = dice
        self.draws = draws
        self.agenda = agenda
        self.actions: Sequence[Action] = ()
        self.to_act: str | None = None
        self.apply(None)

    @property
    def step(self) -> Any:
        return self.agenda[0]

    @property
    def audience(self) -> str:
        """The one seat that may know the target of the next action or outcome, or nothing if all may."""
        step = self.step
        if step.is_chance:
            return str(step.audience(self.position))
        return str(self.to_act) if step.is_secret else ""

    def apply(self, action: Action | None) -> None:
        """Apply one of `actions`, then everything after it that needs nobody. None only does the latter."""
        position = self.position
        agenda: tuple[Any, ...] = self.agenda
        while True:
            if action is not None:
                step, target = agenda[0], action.target
                handler = step.handlers[action.verb]
                agenda = (handler(step, position) if target is None else handler(step, position, target)) + agenda[1:]
            if position.result is not None:
                self.agenda, self.actions, self.to_act = (), (), None
                return
            step = agenda[0]
            if step.is_automatic:
                agenda, action = step.run(position) + agenda[1:], None
            elif step.is_chance:
                outcomes = step.outcomes(position)
                if self.dice is None:
                    self.agenda, self.actions, self.to_act = agenda, outcomes.actions, CHANCE
                    return
                action = self.dice.draw(self.draws, outcomes)
                self.draws += 1
            else:
                actions = step.actions(position)
                if len(actions) != 1 or step.always_ask:
                    self.agenda, self.actions, self.to_act = agenda, tuple(actions), step.seat(position)
                    return
                action = actions[0]

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.position = self.position.copy()
        twin.agenda = self.agenda
        twin.actions = self.actions
        twin.to_act = self.to_act
        twin.dice = self.dice
        twin.draws = self.draws
        return twin

    def after(self, action: Action) -> Self:
        twin = self.copy()
        twin.apply(action)
        return twin

    def find(self, text: str) -> Action | None:
        """The legal action with this text, whatever its letter case and spacing."""
        wanted = " ".join(text.split()).casefold()
        return next((action for action in self.actions if str(action).casefold() == wanted), None)
