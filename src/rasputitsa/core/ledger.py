"""Turns actions into records.

A game in play only notes which actions it took. When its history is wanted, the ledger plays them again with the log
switched on, so batch play and search never pay for prose or for plain positions.
"""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rasputitsa.core.actions import Action
from rasputitsa.core.barriers import barrier_between
from rasputitsa.core.changes import Plain, difference, plain
from rasputitsa.core.dice import Dice
from rasputitsa.core.history import position_from
from rasputitsa.core.position import REFEREE
from rasputitsa.core.records import RESAMPLE, SNAPSHOT_SPACING, Draw, Record
from rasputitsa.core.rules import Rules
from rasputitsa.core.state import State
from rasputitsa.core.steps import CHANCE

Roller = Callable[[State], tuple[int, Action] | None]
"""Gives the number and outcome of the draw at which a state stands, or None to leave it to the players."""


def seeded(dice: Dice | None) -> Roller:
    def roll(state: State) -> tuple[int, Action] | None:
        return None if dice is None else (state.draws, dice.draw(state.draws, state.step.outcomes(state.position)))

    return roll


class Ledger(Struct, frozen=True):
    """The newest record, linked to those before it. Immutable, so copies of a game share it."""

    record: Record
    number: int
    earlier: "Earlier | None"
    state: State  # after the record, with chance exposed; never changed
    position: Plain
    undone: "Ledger | None"  # what undo returns to
    stored: Sequence[Record] = ()  # in a loaded game, those from before the first link

    @classmethod
    def open(cls, rules: Rules[Any], start: Plain, roller: Roller, draws: int = 0) -> "Ledger":
        position = position_from(rules, start)
        position.log = []
        state = State(position, rules.agenda(position), draws=draws)
        record, after = _finish(Record(), 0, state, start, roller)
        return cls(record, 0, None, state, after, None)

    def then(self, action: Action, roller: Roller) -> "Ledger":
        before = self.state
        state = before.copy()
        state.position.log = []
        state.apply(action)
        is_final = bool(barrier_between(before, state))
        opened = Record(before.to_act or "", str(action), before.audience)
        record, after = _finish(opened, self.number + 1, state, self.position, roller)
        # Only at barriers, so that a resumed game can undo all that the original could.
        if is_final and state.to_act not in (None, CHANCE) and state.step.is_checkpoint:
            record = replace(record, checkpoint=True)
        return self._followed_by(record, state, after, None if is_final else self)

    def _followed_by(self, record: Record, state: State, position: Plain, undone: "Ledger | None") -> "Ledger":
        number = self.number + 1
        if number % SNAPSHOT_SPACING == 0:
            record = replace(record, snapshot=position)
        return Ledger(record, number, (self.record, self.earlier), state, position, undone, self.stored)

    def resampled(self, position: Any) -> "Ledger":
        """The same moment with other secrets, which are recorded so that a save keeps them."""
        twin = self.with_secrets_of(position)
        record = Record(REFEREE, RESAMPLE, changes=difference(self.position, twin.position))
        return self._followed_by(record, twin.state, twin.position, None)

    def with_secrets_of(self, position: Any) -> "Ledger":
        """Takes over a position that differs from its own in nothing public."""
        if not position.keeps_secrets_from(None):
            return self  # it has none to give, and may not even show where one belongs, as with a sealed bid
        position.result = self.state.position.result
        state = State(position, self.state.agenda, draws=self.state.draws)
        return replace(self, state=state, position=plain(position, REFEREE))

    def records(self, since: int = 0) -> list[Record]:
        found, since = list[Record](), max(since, 0)
        link: Earlier | None = (self.record, self.earlier)
        while link is not None and len(found) <= self.number - since:
            record, link = link
            found.append(record)
        return [*self.stored[since : self.number + 1 - len(found)], *reversed(found)]


Earlier = tuple[Record, "Earlier | None"]


def _finish(record: Record, number: int, state: State, before: Plain, roller: Roller) -> tuple[Record, Plain]:
    """Roll until a player is to act, then fill in the record."""
    draws = []
    while state.to_act == CHANCE and (rolled := roller(state)) is not None:
        draw, outcome = rolled
        draws.append(Draw(draw, str(outcome), state.audience))
        state.draws = draw + 1
        state.apply(outcome)
    position = state.position
    events = tuple(replace(event, record=number) for event in position.log)
    position.log = None
    after = plain(position, REFEREE)
    changes = difference(before, after)
    return replace(record, draws=tuple(draws), events=events, changes=changes, result=position.result), after
