"""Differences between plain positions, as JSON merge patches (RFC 7386): None removes a key."""

from typing import Any

import msgspec

from rasputitsa.core.position import BasePosition

Plain = dict[str, Any]


def plain(position: BasePosition, viewer: str | None) -> Plain:
    """What the viewer knows, exactly as it would come back from a file."""
    return msgspec.json.decode(msgspec.json.encode(position.situation(viewer)), type=Plain)


def difference(before: Plain, after: Plain) -> Plain:
    changes: Plain = {}
    if not before.keys() <= after.keys():
        changes = {key: None for key, value in before.items() if value is not None and key not in after}
    for key, value in after.items():
        if value != (old := before.get(key)):
            changes[key] = difference(old, value) if isinstance(old, dict) and isinstance(value, dict) else value
    return changes


def changed(before: Plain, changes: Plain) -> Plain:
    after = dict(before)
    for key, value in changes.items():
        if value is None:
            after.pop(key, None)
        elif isinstance(value, dict) and isinstance(after.get(key), dict):
            after[key] = changed(after[key], value)
        else:
            after[key] = value
    return after
