"""Errors that a user can cause. Each message is one line that names the cause."""

from collections.abc import Iterable
from difflib import get_close_matches

MOST_NAMES_LISTED = 20
LONGEST_QUOTE = 60
LONGEST_MESSAGE = 1_000


class RasputitsaError(ValueError):
    """Bad input of any kind. Nothing has been changed."""

    def __init__(self, message: str) -> None:
        # File names and parsers' messages carry a user's text unescaped and uncut.
        line = message if len(message) <= LONGEST_MESSAGE else message[:LONGEST_MESSAGE] + "..."
        if not line.isprintable():
            line = "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in line)
        super().__init__(line)


class UnknownName(RasputitsaError):
    """No game, scenario, option, seat or bot goes by this name."""


class IllegalAction(RasputitsaError):
    """The rules do not allow this now. `case` is the rulebook's number for the rule, where there is one."""

    def __init__(self, reason: str, case: str = "") -> None:
        super().__init__(f"{reason} ({case})" if case else reason)
        self.reason = reason
        self.case = case


class MalformedAction(IllegalAction):
    """The text is not an action of this game at any time."""


class BadComponents(RasputitsaError):
    """A component table is unreadable or contradicts another."""


class BadPosition(RasputitsaError):
    """A position is unreadable or impossible."""


class BadSave(RasputitsaError):
    """A file is not a save that this version can open."""


def quote(text: object) -> str:
    """A user's text, cut and escaped to fit in a one-line message."""
    whole = str(text)
    return repr(whole if len(whole) <= LONGEST_QUOTE else whole[:LONGEST_QUOTE] + "...")


def unknown(kind: str, name: object, valid: Iterable[str]) -> str:
    """Say that a name is unknown, with all the valid names or, if they are many, the nearest."""
    names = list(valid)
    if len(names) <= MOST_NAMES_LISTED:
        return f"Unknown {kind} {quote(name)}; choose from {', '.join(names)}"
    near = get_close_matches(str(name)[:LONGEST_QUOTE], names)
    return f"Unknown {kind} {quote(name)}" + (f"; did you mean {' or '.join(near)}?" if near else "")
