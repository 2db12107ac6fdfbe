"""What the table says of things that every hex game has."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from rasputitsa.core.wording import listed
from rasputitsa.hexwar.appearance import ATTACKED, MOVED

PROGRESS = {MOVED.id: ["Has moved in this phase"], ATTACKED.id: ["Has attacked in this phase"]}


class Printed(Protocol):
    @property
    def attack(self) -> int: ...
    @property
    def defence(self) -> int: ...
    @property
    def movement(self) -> int: ...


def hex_title(number: str, name: str) -> str:
    return f"{name} {number}" if name else f"Hex {number}"


def cost_line(kinds: Iterable[str], foot: float, motorized: float) -> str:
    return f"{_capitalized(', '.join(kinds))}: costs {foot:g} on foot, {motorized:g} motorized"


def feature_lines(features: Sequence[str]) -> Iterator[str]:
    """What runs along or across a hex's sides, each named once."""
    if features:
        yield _capitalized(listed(dict.fromkeys(features)))


def _capitalized(words: str) -> str:
    return words[:1].upper() + words[1:]


def factors_line(factors: Printed, *, is_motorized: bool = False) -> str:
    line = f"Attack {factors.attack}, defence {factors.defence}, movement {factors.movement}"
    return line + ", motorized" * is_motorized


def losses_line(later_faces: Sequence[object]) -> str:
    return f"Reduces to {', then '.join(map(str, later_faces))}" if later_faces else "Its next loss eliminates it"
