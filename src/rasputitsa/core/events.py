"""What happened, in a form that serves log lines, animation and statistics alike."""

from msgspec import Struct


class Modifier(Struct, frozen=True):
    """One term in the sum that a roll is measured against."""

    label: str
    value: int
    case: str


class Report(Struct, frozen=True):
    """A kind of event. `text` is a format string over the facts that are reported with it."""

    kind: str
    text: str
    case: str
    public_text: str = ""  # what everyone else reads when the event has an audience


class Event(Struct, frozen=True, omit_defaults=True):
    """`record` numbers the action that caused the event. An event with an `audience` is that seat's secret."""

    kind: str
    text: str
    case: str = ""
    record: int = 0
    side: str = ""
    pieces: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    roll: int | None = None
    modifiers: tuple[Modifier, ...] = ()
    audience: str = ""
    public_text: str = ""

    def seen_by(self, seat: str | None) -> "Event":
        if not self.audience or self.audience == seat:
            return self
        return Event(self.kind, self.public_text, self.case, self.record)
