"""Which counter an untried unit is (6.9, 8.2). Nobody knows until it fights, so it is not drawn until then.

A new unit is any counter that has never been seen. A reorganized one is any of those that lay in the Waiting Box when
it left. Every way of matching such units with counters is equally likely, and the exact odds follow from counting them.
"""

from math import gcd, prod

from msgspec import Struct
from msgspec.structs import replace

from rasputitsa.boards.sets import Listing
from rasputitsa.games.last_stand.pieces import Counter, Unit


class Entry(Struct, frozen=True):
    """Something that went into the Waiting Box: a known counter, an earlier `draft`, or else one never seen."""

    serial: int
    counter: Counter | None = None
    draft: int | None = None


class Draft(Struct, frozen=True):
    """One of the entries with a lower serial, taken face down. It has no unit once that has died unseen."""

    serial: int
    unit: Unit | None


class Cup(Struct, frozen=True):
    """The counters of one type. An entry stays listed until the draft that took it is revealed."""

    unseen: int
    entries: tuple[Entry, ...] = ()
    drafts: tuple[Draft, ...] = ()

    @property
    def waiting(self) -> int:
        return len(self.entries) - len(self.drafts)

    @property
    def _next_serial(self) -> int:
        return 1 + max([each.serial for each in self.entries] + [each.serial for each in self.drafts], default=0)

    def draft_of(self, unit: Unit) -> Draft | None:
        return next((draft for draft in self.drafts if draft.unit is unit), None)

    def drafting(self, unit: Unit) -> "Cup":
        return replace(self, drafts=(*self.drafts, Draft(self._next_serial, unit)))

    def losing(self, unit: Unit | None, counter: Counter | None, is_for_good: bool) -> "Cup":
        """A unit dies, having been revealed as `counter` or not at all."""
        draft = None if unit is None else self.draft_of(unit)
        drafts = tuple(replace(each, unit=None) if each is draft else each for each in self.drafts)
        entry = Entry(self._next_serial, counter, None if draft is None else draft.serial)
        return Cup(self.unseen, self.entries + (entry,) * (not is_for_good), drafts)

    def odds(self, unit: Unit, counters_in: Listing[Counter]) -> dict[Counter | int, int]:
        """A weight for each counter that the unit may be, and for the serial of each entry that hides one still."""
        draft = self.draft_of(unit)
        if draft is None:
            return dict.fromkeys(counters_in[self.unseen], 1)
        others = [each for each in self.drafts if each is not draft]
        choices = [sum(entry.serial < each.serial for entry in self.entries) - at for at, each in enumerate(others)]
        ways = {
            entry.counter or entry.serial: prod(
                max(count - (entry.serial < each.serial), 0) for each, count in zip(others, choices, strict=True)
            )
            for entry in self.entries
            if entry.serial < draft.serial
        }
        common = gcd(*ways.values())
        return {outcome: count // common for outcome, count in ways.items() if count}

    def after(self, unit: Unit, outcome: Counter | int) -> "Cup":
        """One of the outcomes of `odds`. After a serial, the unit is still face down, and `odds` is asked again."""
        draft = self.draft_of(unit)
        if draft is None:
            assert isinstance(outcome, Counter)
            return replace(self, unseen=self.unseen ^ outcome.bit)
        entry = next(each for each in self.entries if outcome in (each.counter, each.serial))
        drafts = (each for each in self.drafts if each is not draft)
        return Cup(
            self.unseen,
            tuple(each for each in self.entries if each is not entry),
            tuple(replace(each, unit=unit) if each.serial == entry.draft else each for each in drafts),
        )

    def is_possible(self) -> bool:
        serials = [each.serial for each in self.entries] + [each.serial for each in self.drafts]
        ghosts = {draft.serial for draft in self.drafts if draft.unit is None}
        returned = [(entry.draft, entry.serial) for entry in self.entries if entry.draft is not None]
        return (
            len(set(serials)) == len(serials)
            and [draft.serial for draft in self.drafts] == sorted(draft.serial for draft in self.drafts)
            and all(
                sum(entry.serial < each.serial for entry in self.entries) > at for at, each in enumerate(self.drafts)
            )
            and all(draft in ghosts and draft < serial for draft, serial in returned)
            and len(dict(returned)) == len(returned)
        )
