"""Small pieces of English that every game's sentences need."""

from collections.abc import Iterable


def listed(things: Iterable[object], nothing: str = "nothing", joint: str = "and") -> str:
    """Such as "Riga, Pskov and Luga"."""
    *others, last = [str(thing) for thing in things] or [nothing]
    return f"{', '.join(others)} {joint} {last}" if others else last


def counted(number: int, noun: str) -> str:
    """Such as "1 train" or "2 trains"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"
