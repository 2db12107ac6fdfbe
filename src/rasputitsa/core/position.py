"""What the positions of all games have in common."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct

from rasputitsa.core.actions import Piece, Place
from rasputitsa.core.events import Event, Modifier, Report

REFEREE = "referee"
"""The viewer who knows every secret. A seat's name stands for that seat, and None for a spectator."""


class Result(Struct, frozen=True):
    """How a game ended. `winners` is empty for a draw or when all lose."""

    winners: tuple[str, ...]
    scores: dict[str, int]
    level: str
    summary: str


class BasePosition(Struct, kw_only=True, eq=False):
    """The part of a game that changes. `log` is None unless someone is listening, so search pays for no prose."""

    result: Result | None = None
    log: list[Event] | None = None

    def copy(self) -> Self:
        """An independent copy."""
        raise NotImplementedError

    def situation(self, viewer: str | None) -> Struct:
        """The position as plain data, built from only what the viewer may know."""
        raise NotImplementedError

    def keeps_secrets_from(self, viewer: str | None) -> bool:
        """Whether the position holds anything that the viewer may not know. A spectator knows no secret."""
        raise NotImplementedError

    def title(self, fact: object) -> str:
        """What a sentence calls a piece, place or other fact."""
        return str(fact)

    def cite(self, case: str) -> str:
        """The number of a step's, rule's or report's case in the rulebook that is being played."""
        return case

    def report(self, report: Report, *facts: object) -> None:
        if self.log is not None:
            self.log.append(self._event(report, facts))

    def report_roll(self, report: Report, roll: int, modifiers: Iterable[Modifier], *facts: object) -> None:
        if self.log is not None:
            self.log.append(self._event(report, facts, roll, tuple(modifiers)))

    def report_secret(self, audience: str, report: Report, *facts: object) -> None:
        if self.log is not None:
            self.log.append(self._event(report, facts, audience=audience))

    def side_concerned(self, facts: tuple[object, ...]) -> str:
        """The side whose colour an event with these facts takes in the log."""
        raise NotImplementedError

    def _event(
        self,
        report: Report,
        facts: tuple[object, ...],
        roll: int | None = None,
        modifiers: tuple[Modifier, ...] = (),
        audience: str = "",
    ) -> Event:
        titles = [self.title(fact) for fact in facts]
        return Event(
            report.kind,
            report.text.format(*titles, roll=roll),
            self.cite(report.case),
            side=self.side_concerned(facts),
            pieces=tuple(fact.id for fact in facts if isinstance(fact, Piece)),
            places=tuple(fact.id for fact in facts if isinstance(fact, Place)),
            roll=roll,
            modifiers=modifiers,
            audience=audience,
            public_text=report.public_text.format(*titles),
        )
