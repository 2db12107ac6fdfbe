"""Joins the frames of a replay, so that a turn of hundreds of actions is shown in a few dozen steps."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rasputitsa.core.views import Frame

OPENINGS = {"round", "turn", "phase", "battle"}


def _kinds(frame: Frame) -> set[str]:
    return {event.kind for event in frame.events}


def _has_roll(frame: Frame) -> bool:
    return any(event.roll is not None for event in frame.events)


def _carries_on(held: Frame, frame: Frame, batch: int) -> bool:
    """A battle is one frame from its declaration to the last advance, and moves go `batch` at a time."""
    if _kinds(frame) & OPENINGS or (_has_roll(held) and _has_roll(frame)):
        return False
    if _has_roll(held) or "battle" in _kinds(held):
        return "move" not in _kinds(frame)
    return len(held.events) < batch and held.seat == frame.seat


def batched(frames: Iterable[Frame], batch: int) -> Iterator[Frame]:
    """A joined frame has the seat of its first record, and the number and scene of its last."""
    held: Frame | None = None
    for frame in frames:
        if held and batch > 1 and _carries_on(held, frame, batch):
            held = replace(frame, seat=held.seat, events=held.events + frame.events)
            continue
        if held:
            yield held
        held = frame
    if held:
        yield held
