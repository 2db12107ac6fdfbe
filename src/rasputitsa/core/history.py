"""Reads a game's past from its recorded changes, without running any rule again."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import Any

import msgspec
from msgspec.structs import replace

from rasputitsa.core.changes import Plain, changed, difference, plain
from rasputitsa.core.errors import BadPosition
from rasputitsa.core.records import SNAPSHOT_SPACING, SPECTATOR, Record, Save
from rasputitsa.core.rules import Rules
from rasputitsa.core.views import Frame


def position_from(rules: Rules[Any], data: Plain) -> Any:
    try:
        return rules.position(msgspec.convert(data, rules.situation_type))
    except msgspec.ValidationError as error:
        raise BadPosition(str(error)) from None


def positions(data: Plain, records: Sequence[Record]) -> Iterator[tuple[Record, Plain]]:
    """Each record with the plain position after it, given the one before the first."""
    for record in records:
        if record.changes:
            data = changed(data, record.changes)
        yield record, data


def from_snapshot(
    start: Plain, records_since: Callable[[int], Sequence[Record]], wanted: int
) -> Iterator[tuple[int, tuple[Record, Plain]]]:
    """Numbered records with their positions, from the last snapshot that is not after the wanted one."""
    for first in range(wanted - wanted % SNAPSHOT_SPACING, 0, -SNAPSHOT_SPACING):
        records = records_since(first)
        if records and (snapshot := records[0].snapshot) is not None:
            return enumerate(chain([(records[0], snapshot)], positions(snapshot, records[1:])), first)
    return enumerate(positions(start, records_since(0)))


def frames(
    rules: Rules[Any], start: Plain, records_since: Callable[[int], Sequence[Record]], seat: str | None, since: int
) -> Iterator[Frame]:
    scene = None
    for number, (record, data) in from_snapshot(start, records_since, since):
        if number >= since:
            if scene is None or record.changes:
                scene = rules.scene(position_from(rules, data), seat)
            events = [event.seen_by(seat) for event in record.events]
            yield Frame(number, record.seat, record.action_seen_by(seat), events, scene)


def known_to(rules: Rules[Any], save: Save, seat: str | None) -> Save:
    """The save rebuilt from what one seat has seen. It has no seed."""
    start = known = plain(position_from(rules, save.header.start), seat)
    records = []
    for record, data in positions(save.header.start, save.records):
        before = known
        if rules.secret_fields is not None and rules.secret_fields.isdisjoint(record.changes):
            known = changed(known, record.changes)
        elif record.changes:
            known = plain(position_from(rules, data), seat)
        records.append(
            replace(
                record,
                action=record.action_seen_by(seat),
                draws=tuple(draw.seen_by(seat) for draw in record.draws),
                events=tuple(event.seen_by(seat) for event in record.events),
                changes=difference(before, known),
                snapshot=None if record.snapshot is None else known,
            )
        )
    header = replace(save.header, seed=None, exported_for=seat or SPECTATOR, start=start)
    return Save(header=header, records=tuple(records))
