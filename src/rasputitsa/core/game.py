"""A game in progress: the object that every interface drives."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from os import PathLike
from random import Random
from typing import Any, Literal, Self

from msgspec import Struct

from rasputitsa.core import history
from rasputitsa.core.actions import Action
from rasputitsa.core.barriers import Barrier, barrier_between
from rasputitsa.core.changes import Plain, plain
from rasputitsa.core.dice import Dice
from rasputitsa.core.errors import IllegalAction, RasputitsaError, UnknownName, unknown
from rasputitsa.core.events import Event
from rasputitsa.core.files import StoredRecords, write_save
from rasputitsa.core.ledger import Ledger, seeded
from rasputitsa.core.odds import next_odds
from rasputitsa.core.position import REFEREE, Result
from rasputitsa.core.prompts import prompt_at
from rasputitsa.core.records import Header, Record, Save
from rasputitsa.core.refusals import legal_action
from rasputitsa.core.rules import Rules
from rasputitsa.core.scene import Scene
from rasputitsa.core.state import State
from rasputitsa.core.steps import CHANCE
from rasputitsa.core.views import Frame, Preview, View

Unwritten = tuple[Action, "Unwritten | None"]


class Game:
    """Made by `new_game` or `load`. `notices` holds anything that the players should be told about a loaded game."""

    __slots__ = ("_header", "_ledger", "_set_aside", "_state", "_unwritten", "notices", "rules")

    def __init__(
        self,
        rules: Rules[Any],
        state: State,
        header: Header | None = None,
        ledger: Ledger | None = None,
        set_aside: tuple[Record, ...] = (),
        notices: tuple[str, ...] = (),
    ) -> None:
        self.rules = rules
        self.notices = notices
        self._state = state
        self._header = header
        self._ledger = ledger
        self._set_aside = set_aside
        self._unwritten: Unwritten | None = None

    @classmethod
    def begin(cls, rules: Rules[Any], position: str | None, dice: Literal["seeded", "manual"], seed: str) -> Self:
        opening, start = _opening(rules, position)
        header = Header(
            game=rules.name,
            scenario=rules.scenario,
            options=rules.options,
            dice=dice,
            seed=seed if dice == "seeded" else None,
            components=dict(rules.tables.texts),
            start=start,
        )
        state = opening.copy()
        state.dice = _dice(header)
        if state.to_act == CHANCE:
            state.apply(None)
        return cls(rules, state, header)

    @classmethod
    def at(
        cls,
        rules: Rules[Any],
        header: Header,
        ledger: Ledger,
        set_aside: tuple[Record, ...] = (),
        notices: tuple[str, ...] = (),
    ) -> Self:
        state = ledger.state.copy()
        state.dice = _dice(header)
        return cls(rules, state, header, ledger, set_aside, notices)

    def __repr__(self) -> str:
        standing = "over" if self.over else f"{self.to_act} to act"
        return f"<Game {self.rules.name} {self.rules.scenario}, {standing}>"

    @property
    def seats(self) -> tuple[str, ...]:
        return self.rules.seats

    @property
    def to_act(self) -> str | None:
        """A seat, "chance" when dice are exposed, or None once the game is over."""
        return self._state.to_act

    @property
    def over(self) -> bool:
        return self._state.to_act is None

    @property
    def result(self) -> Result | None:
        result: Result | None = self._state.position.result
        return result

    @property
    def state(self) -> State:
        """The engine's own position and agenda, secrets included. Read it; change it only through `apply`."""
        return self._state

    def legal_actions(self) -> Sequence[Action]:
        return self._state.actions

    def apply(self, action: Action | str) -> None:
        """Take an action, given as itself or as its text. Raises IllegalAction, having changed nothing."""
        state = self._state
        try:
            legal = state.actions[state.actions.index(action)]  # the listed one: `roll 7.0` only equals `roll 7`
        except ValueError:
            legal = None
        if legal is None:
            legal = legal_action(self.rules, state, action)
        state.apply(legal)
        self._unwritten = (legal, self._unwritten)

    def chances(self) -> list[tuple[Action, Fraction]]:
        """Each outcome with its probability when chance is to act; otherwise nothing."""
        state = self._state
        return state.step.outcomes(state.position).probabilities() if state.to_act == CHANCE else []

    def copy(self) -> Self:
        """An independent game with the same history and the same dice to come."""
        twin = type(self)(self.rules, self._state.copy(), self._header, self._ledger, self._set_aside, self.notices)
        twin._unwritten = self._unwritten
        return twin

    def imagine(self, seat: str | None, seed: int = 0) -> Self:
        """A copy with no history, chance exposed, and all that the seat does not know resampled."""
        self._check_seat(seat)
        state = self._known_to(seat, lambda position: self.rules.resample(position, seat, Random(seed)))
        return type(self)(self.rules, state)

    def _known_to(self, seat: str | None, hide: Callable[[Any], None]) -> State:
        state = self._state.copy()
        state.dice, state.draws = None, 0
        if seat != CHANCE and state.position.keeps_secrets_from(seat):
            hide(state.position)
            state.apply(None)
        return state

    def _known_to_actor(self) -> State:
        """Secrets are blank rather than resampled, so that odds are those that the seat should reckon with."""
        return self._known_to(self.to_act, lambda position: self.rules.forget(position, self.to_act))

    def view(self, seat: str | None) -> View:
        """What a seat knows; None is a spectator."""
        self._check_seat(seat)
        state = self._state
        is_acting = seat is not None and seat == state.to_act
        return View(
            self.rules.name,
            self.rules.scenario,
            seat,
            state.to_act,
            state.step.kind if is_acting else "",
            [str(action) for action in state.actions] if is_acting else [],
            state.position.situation(seat),
            state.position.result,
        )

    def scene(self, seat: str | None) -> Scene:
        self._check_seat(seat)
        return self.rules.scene(self._state.position, seat)

    def preview(self, actions: Sequence[Action | str] = (), with_prompt: bool = True) -> Preview:
        """What the acting seat's actions would do, with the odds of any roll that they lead to. Nothing is changed."""
        seat = self.to_act
        state = self._known_to_actor()
        events: list[Event] = []
        barrier: Barrier = ""
        for action in [actions] if isinstance(actions, str | Action) else actions:
            if barrier:
                raise IllegalAction(f"A preview cannot go on past a {barrier}")
            after = state.copy()
            after.position.log = []
            after.apply(legal_action(self.rules, state, action))
            barrier = barrier_between(state, after)
            reported, after.position.log = after.position.log, None
            if barrier != "reveal":  # what it would show is only imagined
                state = after
                events += [event.seen_by(seat) for event in reported]
        has_prompt = with_prompt and not barrier and state.to_act is not None
        return Preview(
            events,
            barrier,
            next_odds(state),
            self.rules.scene(state.position, seat),
            prompt_at(self.rules, state) if has_prompt else None,
        )

    def advise(self, question: Mapping[str, object]) -> Struct:
        """The answer to a question of the game's own, such as a supply route, for the seat to act."""
        return self.rules.advise(self._known_to_actor(), question)

    def why_not(self, action: Action | str) -> IllegalAction | None:
        """The error that `apply` would raise, with its `reason` and `case`; None if the action is legal."""
        try:
            legal_action(self.rules, self._state, action)
        except IllegalAction as refusal:
            return refusal
        return None

    def can_undo(self, seat: str) -> bool:
        self._check_seat(seat)
        return self._header is not None and seat == self.to_act and self._written().undone is not None

    def undo(self, seat: str) -> None:
        """Take back the seat's last action, unless a roll, a reveal or another seat's decision has followed it."""
        if not self.can_undo(seat):
            raise IllegalAction("Nothing to undo: a roll, a reveal or a change of player cannot be taken back")
        self._ledger = self._written().undone
        assert self._ledger is not None
        dice = self._state.dice
        self._state = self._ledger.state.copy()
        self._state.dice = dice

    @property
    def length(self) -> int:
        """How many records the history holds: the opening, and one for each action."""
        return self._written().number + 1

    def records(self, since: int = 0) -> list[Record]:
        """The complete records from number `since` on, secrets included."""
        return self._written().records(since)

    def events(self, seat: str | None = None, since: int = 0) -> list[Event]:
        """The log as a seat knows it, from record number `since` on."""
        self._check_seat(seat)
        return [event.seen_by(seat) for record in self.records(since) for event in record.events]

    def frames(self, seat: str | None, since: int = 0) -> Iterator[Frame]:
        """The history as a seat knows it, from record number `since` on, each record with the scene after it."""
        self._check_seat(seat)
        return history.frames(self.rules, self.header.start, self._written().records, seat, min(since, self.length))

    def to_save(self) -> Save:
        """The whole game, with its seed and every secret."""
        return Save(header=self.header, records=tuple(self.records()), set_aside=self._set_aside)

    def save(self, path: str | PathLike[str]) -> None:
        """Records that were loaded are written back as they came, even any that has never been read."""
        stored = self._written().stored
        kept: list[Any] = list(stored.encoded) if isinstance(stored, StoredRecords) else []
        write_save(Save(header=self.header, records=kept + self.records(len(kept)), set_aside=self._set_aside), path)

    def export(self, seat: str | None, path: str | PathLike[str] | None = None) -> Save:
        """A save that holds only what the seat knows, written to `path` if one is given."""
        self._check_seat(seat)
        exported = history.known_to(self.rules, self.to_save(), None if seat == CHANCE else seat)
        if path is not None:
            write_save(exported, path)
        return exported

    @property
    def header(self) -> Header:
        """All that was fixed when the game began, the seed included."""
        if self._header is None:
            raise RasputitsaError("An imagined game keeps no history")
        return self._header

    def _written(self) -> Ledger:
        roller = seeded(self._state.dice)
        if self._ledger is None:
            self._ledger = Ledger.open(self.rules, self.header.start, roller)
        actions = []
        while self._unwritten is not None:
            action, self._unwritten = self._unwritten
            actions.append(action)
        for action in reversed(actions):
            self._ledger = self._ledger.then(action, roller)
        return self._ledger

    def _check_seat(self, seat: str | None) -> None:
        if seat is not None and seat != CHANCE and seat not in self.rules.seats:
            raise UnknownName(unknown("seat", seat, self.rules.seats))


@lru_cache(maxsize=64)
def _opening(rules: Rules[Any], text: str | None) -> tuple[State, Plain]:
    """A set-up played as far as any roll, and its plain form before that. Neither is changed, so games share them."""
    position = rules.opening(text)
    start = plain(position, REFEREE)
    return State(position, rules.agenda(position)), start


def _dice(header: Header) -> Dice | None:
    return None if header.seed is None else Dice(header.seed)
