"""Actions, the things that they name, and the rules that forbid them."""

from msgspec import Struct


class Named(Struct, frozen=True, eq=False):
    """A component that an action can name. There is one object for each, so identity is equality."""

    id: str

    def __str__(self) -> str:
        return self.id

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id}>"


class Piece(Named, frozen=True, eq=False):
    """A counter, marker or card."""


class Place(Named, frozen=True, eq=False):
    """An area, hex or holding box."""


Target = Named | int | str | None


class Action(Struct, frozen=True, gc=False):
    """A verb and at most one target, such as `pick 4Pz`, `roll 7` or `done`."""

    verb: str
    target: Target = None

    def __str__(self) -> str:
        return self.verb if self.target is None else f"{self.verb} {self.target}"

    def __repr__(self) -> str:
        return f"<Action {self}>"


class Rule(Struct, frozen=True):
    """A restriction, in the words that answer "why can't I?"."""

    case: str
    text: str

    def __str__(self) -> str:
        return f"{self.text} ({self.case})" if self.case else self.text
