"""The three kinds of step on a game's agenda.

A step is frozen, plain data. Running one, or applying an action to it, changes the position and returns the steps
that take its place, first to last.
"""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.dice import Outcomes
from rasputitsa.core.events import Modifier
from rasputitsa.core.position import BasePosition

P = TypeVar("P", bound=BasePosition)

CHANCE = "chance"


class Step(Struct, Generic[P], frozen=True, gc=False):
    """A method `on_some_verb(position)` or `on_some_verb(position, target)` handles the action `some-verb`."""

    kind: ClassVar[str] = ""
    case: ClassVar[str] = ""
    handlers: ClassVar[dict[str, Callable[..., "Next"]]] = {}
    is_automatic: ClassVar[bool] = False
    is_chance: ClassVar[bool] = False

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.handlers = {name[3:].replace("_", "-"): getattr(cls, name) for name in dir(cls) if name.startswith("on_")}


Next = tuple[Step[Any], ...]


class Automatic(Step[P], frozen=True):
    """Nothing to decide."""

    is_automatic = True

    def run(self, position: P) -> Next:
        raise NotImplementedError


class Decision(Step[P], frozen=True):
    """A seat chooses."""

    always_ask: ClassVar[bool] = False
    """Ask even when there is one answer: that fact is secret, or the answer rolls dice or ends a player's go."""
    is_checkpoint: ClassVar[bool] = False
    """The position alone rebuilds the agenda here."""
    is_draft: ClassVar[bool] = False
    """The player is in the middle of one gesture, such as holding a piece; the table commits gestures whole."""
    is_secret: ClassVar[bool] = False
    """Other seats learn the verb of the answer but not its target. To replay an export, the handler is given none."""
    decline: ClassVar[Action | None] = None
    """Set on an optional interruption: the answer that lets play go on as if nobody had been asked."""

    def seat(self, position: P) -> str:
        raise NotImplementedError

    def actions(self, position: P) -> Sequence[Action]:
        raise NotImplementedError

    def prompt(self, position: P) -> str:
        """One plain sentence that says what to do now."""
        raise NotImplementedError

    def why_not(self, position: P, action: Action) -> Rule | None:
        """The rule that forbids an action which is not on offer, if a particular one does."""
        return None

    def subjects(self, position: P) -> Sequence[Named]:
        """The pieces and places that the decision is about."""
        return ()

    def further_legs(self, position: P) -> Sequence[Action]:
        """Those actions that carry on the move just made, which the table offers as part of one click."""
        return ()


class Chance(Step[P], frozen=True):
    """Dice are rolled or something is drawn."""

    is_chance = True
    is_preliminary: ClassVar[bool] = False
    """This only modifies the roll that follows, so the odds shown are those of both together."""

    def outcomes(self, position: P) -> Outcomes:
        raise NotImplementedError

    def prompt(self, position: P) -> str:
        """What is being rolled for."""
        raise NotImplementedError

    def readings(self, position: P, outcome: Action) -> dict[str, str]:
        """What an outcome means for each question that it settles, such as {"Assault": "Success"}.

        A draw that settles none has no odds to show.
        """
        return {}

    def audience(self, position: P) -> str:
        """The one seat that sees the outcome, if it is a secret. To replay an export, the handler is given none."""
        return ""

    def modifiers(self, position: P) -> Sequence[Modifier]:
        return ()

    def meanings(self, position: P) -> dict[str, str]:
        """What each result does, where its name does not say."""
        return {}
