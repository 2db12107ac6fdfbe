"""Reads a game's past from its recorded changes, without running any rule again."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from rasputitsa.core.changes import Plain, changed, difference, plain
from rasputitsa.core.errors import BadPosition
from rasputitsa.core.records import SPECTATOR, Record, Save
from rasputitsa.core.rules import Rules
from rasputitsa.core.views import Frame


def position_from(rules: Rules[Any], data: Plain) -> Any:
    try:
        return rules.position(msgspec.convert(data, rules.situation_type))
    except msgspec.ValidationError as error:
        raise BadPosition(str(error)) from None


def _positions(data: Plain, records: Sequence[Record]) -> Iterator[tuple[Record, Plain]]:
    for record in records:
        if record.changes:
            data = changed(data, record.changes)
        yield record, data


def positions(save: Save) -> Iterator[tuple[Record, Plain]]:
    """Each record with the plain position after it."""
    return _positions(save.header.start, save.records)


def frames(
    rules: Rules[Any], start: Plain, records: Sequence[Record], first: int, seat: str | None, since: int
) -> Iterator[Frame]:
    """`records` begin with number `first`, before which the position was `start`."""
    scene = None
    for number, (record, data) in enumerate(_positions(start, records), first):
        if number >= since:
            if scene is None or record.changes:
                scene = rules.scene(position_from(rules, data), seat)
            events = [event.seen_by(seat) for event in record.events]
            yield Frame(number, record.seat, record.action_seen_by(seat), events, scene)


def known_to(rules: Rules[Any], save: Save, seat: str | None) -> Save:
    """The save rebuilt from what one seat has seen. It has no seed."""
    start = known = plain(position_from(rules, save.header.start), seat)
    records = []
    for record, data in positions(save):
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
            )
        )
    header = replace(save.header, seed=None, exported_for=seat or SPECTATOR, start=start)
    return Save(header=header, records=tuple(records))
