"""Brings a saved game back into play, and checks one from start to finish."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from random import Random
from secrets import token_hex
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rasputitsa.core.actions import Action
from rasputitsa.core.changes import Plain, difference, plain
from rasputitsa.core.dice import Dice
from rasputitsa.core.errors import BadPosition, BadSave, IllegalAction, quote
from rasputitsa.core.files import StoredRecords
from rasputitsa.core.game import Game
from rasputitsa.core.history import from_snapshot, position_from, positions
from rasputitsa.core.ledger import Ledger, Roller, seeded
from rasputitsa.core.position import REFEREE, Result
from rasputitsa.core.records import RESAMPLE, SPECTATOR, Draw, Record, Save
from rasputitsa.core.refusals import legal_action
from rasputitsa.core.rules import Rules
from rasputitsa.core.state import State
from rasputitsa.core.steps import CHANCE


class Verdict(Struct, frozen=True):
    """What checking a save found. Dice cannot be checked without the seed.

    `unchecked` counts the actions before the next checkpoint that follow a refused one, or turn on a withheld answer.
    """

    actions: int
    draws_checked: int
    dice_faults: list[str]
    refused_moves: list[str]
    unchecked: int


class _Replay:
    """Plays recorded actions again under today's rules, with the recorded outcomes."""

    def __init__(self, rules: Rules[Any], save: Save) -> None:
        if not save.records:
            raise BadSave("it has no records")
        exported_for = save.header.exported_for
        if exported_for not in (None, SPECTATOR, *rules.seats):
            raise BadSave(f"it was exported for {quote(exported_for)}, which is not a seat")
        if save.header.dice == "seeded" and save.header.seed is None and exported_for is None:
            raise BadSave("it has no seed")
        if save.header.dice == "manual" and save.header.seed is not None:
            raise BadSave("it has both a seed and manual dice")
        self.rules = rules
        self.save = save
        self.viewer = REFEREE if exported_for is None else None if exported_for == SPECTATOR else exported_for
        self.positions: dict[int, Plain] = {}  # those that are needed, by the record that they follow

    def opening(self, roller: Roller, draws: int = 0) -> Ledger:
        return Ledger.open(self.rules, self.save.header.start, roller, draws)

    def checkpoint(self, number: int) -> Ledger:
        """The ledger at a record that is a checkpoint or ended the game."""
        record = self.save.records[number]
        position = position_from(self.rules, self.positions[number])
        position.result = record.result
        records = self.save.records
        stored = records.before(number) if isinstance(records, StoredRecords) else records[:number]
        state = State(position, () if record.result else self.rules.agenda(position))
        return Ledger(record, number, None, state, self.positions[number], None, stored)

    def play(self, ledger: Ledger | None, number: int, seen: list[tuple[Draw, State]] | None = None) -> Ledger:
        """The ledger after record `number`, given the one before. Raises IllegalAction if the rules now disagree."""
        record = self.save.records[number]
        if ledger is not None and (record.seat, record.action) == (REFEREE, RESAMPLE):
            return self._resampled(ledger, number)
        draws = iter(record.draws)
        roller = self._scripted(number, draws, seen)
        after = self.opening(roller) if ledger is None else ledger.then(self._action(ledger.state, number), roller)
        if next(draws, None) is not None or (after.state.to_act == CHANCE and self.save.header.dice == "seeded"):
            raise IllegalAction("The rules call for a different number of rolls")
        reached = after.position if self.viewer == REFEREE else plain(after.state.position, self.viewer)
        if reached != self.positions[number]:
            after = self._reconciled(after, number)
        if _standings(after.record.result) != _standings(record.result):
            raise IllegalAction("It leads to a different result from the one recorded")
        if self.viewer != REFEREE:
            before = self.save.header.start if ledger is None else ledger.position
            snapshot = None if record.snapshot is None else after.position
            record = replace(record, changes=difference(before, after.position), snapshot=snapshot)
        return replace(after, record=record)

    def is_withheld(self, state: State, text: str, number: int) -> bool:
        """Whether a secret action or outcome is rightly recorded as a bare verb, as only an export leaves it."""
        if state.to_act is None or not state.audience or all(action.verb != text for action in state.actions):
            return False
        return self._is_inherited(number) or self.viewer not in (REFEREE, state.audience)

    def _is_inherited(self, number: int) -> bool:
        return number < self.save.header.first_record

    def _reconciled(self, after: Ledger, number: int) -> Ledger:
        """For a record whose position does not read like the one reached.

        An earlier release may have written it in another way. And a record inherited from one seat's export may show
        another seat a secret that it never records that seat learning, so there only what is public must agree.
        """
        recorded = position_from(self.rules, self.positions[number])
        viewer = None if self._is_inherited(number) else self.viewer
        if plain(recorded, viewer) != plain(after.state.position, viewer):
            raise IllegalAction("It leads to a different position from the one recorded")
        return after.with_secrets_of(recorded) if self._is_inherited(number) else after

    def _resampled(self, ledger: Ledger, number: int) -> Ledger:
        if not self._is_inherited(number):
            raise IllegalAction("Secrets are drawn afresh only when an export is loaded")
        position = position_from(self.rules, self.positions[number])
        is_ended = ledger.state.to_act is None or self.save.records[number].result is not None
        if is_ended or plain(position, None) != plain(ledger.state.position, None):
            raise IllegalAction("It changes more than secrets")
        return ledger.resampled(position)

    def _action(self, state: State, number: int) -> Action:
        record = self.save.records[number]
        if record.seat != state.to_act:
            raise IllegalAction(f"It is not for {quote(record.seat)} to act")
        return self._read(state, record.action, number)

    def _read(self, state: State, text: str, number: int) -> Action:
        return Action(text) if self.is_withheld(state, text, number) else legal_action(self.rules, state, text)

    def _scripted(self, number: int, draws: Iterator[Draw], seen: list[tuple[Draw, State]] | None) -> Roller:
        def roll(state: State) -> tuple[int, Action] | None:
            draw = next(draws, None)
            if draw is None:
                return None
            if seen is not None:
                seen.append((draw, state.copy()))
            return draw.number, self._read(state, draw.outcome, number)

        return roll


def _standings(result: Result | None) -> object:
    """A result without its wording, which a later release may change."""
    return result and (result.winners, result.scores)


@contextmanager
def _reporting_damage(name: str) -> Iterator[None]:
    try:
        yield
    except (BadSave, BadPosition, RecursionError) as error:
        preface = f"{name} is a damaged save: "
        raise BadSave(preface + str(error).removeprefix(preface)) from None


def resume(rules: Rules[Any], save: Save, name: str = "This file") -> Game:
    """Play on from the last checkpoint and the actions since. An export gets new secrets and a new seed."""
    with _reporting_damage(name):
        return _resume(_Replay(rules, save))


def _resume(replay: _Replay) -> Game:
    save, header = replay.save, replay.save.header
    records, backwards = save.records, range(len(save.records))[::-1]
    last = next((number for number in backwards if records[number].checkpoint or records[number].result), None)
    recent = from_snapshot(header.start, lambda since: records[since:], last or 0)
    replay.positions = {number: data for number, (_, data) in recent}
    position_from(replay.rules, replay.positions[backwards[0]])
    last_to_draw = islice((records[number] for number in backwards if records[number].draws), 1)
    next_draw = 1 + max((draw.number for each in (*last_to_draw, *save.set_aside) for draw in each.draws), default=-1)
    if header.exported_for is not None:
        seed = token_hex(32) if header.dice == "seeded" else None
        header = replace(header, seed=seed, first_draw=next_draw, exported_for=None)
    ledger = None if last is None else replay.checkpoint(last)
    set_aside, notices = save.set_aside, []
    for number in range(0 if last is None else last + 1, len(save.records)):
        try:
            ledger = replay.play(ledger, number)
        except IllegalAction as refusal:
            set_aside += tuple(records[number:])
            notices.append(_notice(save.records[number:], refusal, ledger))
            break
    if ledger is None:
        ledger = replay.opening(seeded(None if header.seed is None else Dice(header.seed)), next_draw)
    if replay.viewer != REFEREE and ledger.state.to_act is not None:
        position = ledger.state.position.copy()
        replay.rules.resample(position, replay.viewer, Random())
        if position.keeps_secrets_from(replay.viewer):
            ledger = ledger.resampled(position)
    if replay.viewer != REFEREE:
        header = replace(header, first_record=ledger.number + 1)
    undone: Ledger | None = ledger
    while undone is not None:
        undone.state.draws = max(undone.state.draws, next_draw)
        undone = undone.undone
    return Game.at(replay.rules, header, ledger, set_aside, tuple(notices))


def _notice(refused: Sequence[Record], refusal: IllegalAction, ledger: Ledger | None) -> str:
    """Every player reads it, and a reason can give a secret away."""
    record = refused[0]
    has_secrets = ledger is not None and ledger.state.position.keeps_secrets_from(None)
    reason = "" if has_secrets or record.audience or any(draw.audience for draw in record.draws) else f": {refusal}"
    return (
        f"The rules refuse the saved action {quote(record.action_seen_by(None))}{reason}. Play resumes just before "
        f"it; the {len(refused)} record(s) from there on stay in the save."
    )


def verify(rules: Rules[Any], save: Save, name: str = "This file") -> Verdict:
    """Check every move against the rules and every roll against the seed, going on after a fault from a checkpoint."""
    with _reporting_damage(name):
        return _verify(_Replay(rules, save))


def _verify(replay: _Replay) -> Verdict:
    save = replay.save
    replay.positions = dict(enumerate(data for _, data in positions(save.header.start, save.records)))
    rolled: list[tuple[Draw, State]] = []
    refused = []
    ledger: Ledger | None = None
    is_lost, lacks_an_answer, unchecked = False, False, 0
    for number, record in enumerate(save.records):
        if is_lost:
            unchecked += 1
        else:
            if ledger is not None and record.seat != CHANCE:
                lacks_an_answer |= replay.is_withheld(ledger.state, record.action, number)
            try:
                ledger = replay.play(ledger, number, rolled)
            except IllegalAction as refusal:
                is_lost = True
                if lacks_an_answer:  # as when sealed bids are opened
                    unchecked += 1
                else:
                    refused.append(f"Record {number}, {quote(record.action)}: {refusal}")
        if record.snapshot not in (None, replay.positions[number]):
            refused.append(f"Record {number}, {quote(record.action)}: Its snapshot is not the position reached")
        if record.checkpoint:
            ledger = replay.checkpoint(number) if is_lost else ledger
            is_lost = False
        lacks_an_answer &= not record.checkpoint and record.action != RESAMPLE
    if save.header.seed is None:
        return Verdict(len(save.records) - 1, 0, [], refused, unchecked)
    dice = Dice(save.header.seed)
    checked = [(draw, state) for draw, state in rolled if draw.number >= save.header.first_draw]
    faults = list(_numbering_faults(save))
    for draw, state in checked:
        due = dice.draw(draw.number, state.step.outcomes(state.position))
        if str(due) != draw.outcome:
            faults.append(f"Draw {draw.number} is recorded as {quote(draw.outcome)}, but the seed gives '{due}'")
    return Verdict(len(save.records) - 1, len(checked), faults, refused, unchecked)


def _numbering_faults(save: Save) -> Iterator[str]:
    """A draw that is skipped or used twice would let a player pick their roll."""
    skipped = {draw.number for record in save.set_aside for draw in record.draws}
    due = 0
    for draw in (draw for record in save.records for draw in record.draws):
        while due in skipped or due < min(draw.number, save.header.first_draw):
            due = max(due + 1, min(draw.number, save.header.first_draw))
        if draw.number != due:
            yield f"Draw {draw.number} is recorded where draw {due} was due"
        due = draw.number + 1
