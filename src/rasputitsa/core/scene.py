"""What stands on the table, in terms that the drawing code and the browser understand for any game."""

from typing import Literal

from msgspec import Struct

# What a token is decides where it is drawn. The roles from "cargo" on have their own spots in or between ovals.
Role = Literal[
    "unit",
    "leader",
    "marker",
    "control",
    "strength",  # a plate over the factors of a unit in a hex
    "cargo",  # what a unit carries, beside it
    "status",  # a unit's condition, before it
    "obstacle",  # on the left edge
    "prize",  # on the right edge
    "supply",  # on the lower edge
    "support",  # on the lower edge too
    "vehicle",  # standing on a link
    "track",  # laid along a link
    "total",  # half of the badge over a stack in a hex; the drawing makes these, and they belong above the counters
]


class Token(Struct, frozen=True, omit_defaults=True):
    """One counter or marker. `place` is a place on the board or the id of a `Tray`."""

    id: str
    face: str
    place: str
    side: str
    role: Role
    attached_to: str = ""  # the unit that a leader, strength, cargo or status is drawn with
    towards: str = ""  # for a token on a link: the end that `place` is not
    rank: int = 0  # of the tokens that share a spot in an oval, the lowest comes first


class Tray(Struct, frozen=True):
    """A holding box beside the board."""

    id: str
    title: str


class Scene(Struct, frozen=True):
    """A position as it is shown. `tracks` feeds the game's own panels in the browser."""

    tokens: list[Token]
    trays: list[Tray]
    period: str  # the game turn in words; "don't ask again this turn" lasts while it is unchanged
    tracks: dict[str, object]
    sides: dict[str, str]  # by seat, once the seats have sides
    warnings: dict[str, str]  # by token: a danger that its owner should not miss
