"""What a game shows to one seat."""

from typing import Any

from msgspec import Struct

from rasputitsa.core.barriers import Barrier
from rasputitsa.core.events import Event
from rasputitsa.core.odds import Odds
from rasputitsa.core.position import Result
from rasputitsa.core.prompts import Prompt
from rasputitsa.core.scene import Scene


class View(Struct, frozen=True):
    """`position` is the game's own Struct. `step` and `actions` are empty unless the seat is to act."""

    game: str
    scenario: str
    seat: str | None
    to_act: str | None
    step: str
    actions: list[str]
    position: Any
    result: Result | None


class Preview(Struct, frozen=True):
    """What some actions would do, as far as their seat can tell, stopping at any barrier."""

    events: list[Event]
    barrier: Barrier
    odds: Odds | None
    scene: Scene
    prompt: Prompt | None  # the seat's next decision, unless a barrier comes first


class Frame(Struct, frozen=True):
    """One record of the history, with the scene after it."""

    record: int
    seat: str
    action: str
    events: list[Event]
    scene: Scene
