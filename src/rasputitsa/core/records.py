"""The stored form of a game. A save file and the server's database hold exactly these."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rasputitsa.core.changes import Plain
from rasputitsa.core.events import Event
from rasputitsa.core.position import Result

FORMAT = "rasputitsa-save"
VERSION = 1
SNAPSHOT_SPACING = 200  # records
SPECTATOR = "spectator"
RESAMPLE = "resample"
"""The action of the record in which the referee makes up the secrets that a loaded export lacks."""

Count = Annotated[int, Meta(ge=0, le=2**62)]


def _seen(text: str, audience: str, seat: str | None) -> str:
    """Whoever is not in on a secret learns only its verb."""
    return text.partition(" ")[0] if audience and audience != seat else text


class Draw(Struct, frozen=True, array_like=True, omit_defaults=True):
    number: Count
    outcome: str
    audience: str = ""

    def seen_by(self, seat: str | None) -> "Draw":
        return Draw(self.number, _seen(self.outcome, self.audience, seat), self.audience)


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One action and all that followed from it. Record 0 is the opening, and has no seat or action."""

    seat: str = ""
    action: str = ""
    audience: str = ""  # the one seat that may know the action's target
    draws: tuple[Draw, ...] = ()
    events: tuple[Event, ...] = ()
    changes: Plain = {}
    snapshot: Plain | None = None  # the whole position after it, so that nothing earlier need be read
    checkpoint: bool = False  # play can resume from the position after this record
    result: Result | None = None

    def action_seen_by(self, seat: str | None) -> str:
        return _seen(self.action, self.audience, seat)


class Header(Struct, frozen=True, kw_only=True):
    """All that is fixed when a game begins."""

    game: str
    scenario: str
    options: dict[str, str]
    dice: Literal["seeded", "manual"]
    seed: str | None  # None with manual dice, and in an export
    first_draw: Count = 0  # earlier draws came from the seed of a game that was exported
    first_record: Count = 0  # earlier records came from such an export, or make up the secrets that it lacked
    exported_for: str | None = None  # a seat or "spectator": the file holds only what they know
    components: dict[str, str]
    start: Plain


class Save(Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    header: Header
    records: Sequence[Record]
    set_aside: tuple[Record, ...] = ()  # played once, but refused by the rules of a later release
