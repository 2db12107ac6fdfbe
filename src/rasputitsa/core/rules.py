"""What a game supplies to the engine."""

import tomllib
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from importlib.resources import files
from random import Random
from typing import Any, ClassVar, Generic

from msgspec import Struct

from rasputitsa.core.actions import Action, Named
from rasputitsa.core.errors import RasputitsaError, UnknownName, unknown
from rasputitsa.core.guides import Guide
from rasputitsa.core.hex_artwork import AnyArtwork
from rasputitsa.core.options import Option
from rasputitsa.core.scene import Scene
from rasputitsa.core.state import State
from rasputitsa.core.steps import Decision, Next, P
from rasputitsa.core.tables import Tables


class ScenarioInfo(Struct, frozen=True):
    """A scenario as the start page describes it."""

    id: str
    title: str
    length: str
    victory: str
    provenance: str
    start_here: bool = False
    variant_of: str = ""  # the start page offers it as a switch on that scenario,
    variation: str = ""  # with this label


class Offer(Struct, frozen=True):
    """An action in a player's words. `on_map` actions are taken by clicking their target, the rest by a button."""

    label: str
    note: str = ""
    on_map: bool = False
    group: str = ""
    is_folded: bool = False  # its group is seldom wanted, so it is shown closed
    is_selection: bool = False  # it only opens a gesture, so the table holds it back until that is complete
    is_adjustment: bool = False  # it changes a proposal, and is never what a click on its target means
    amounts: dict[str, int] = {}  # offers with these differ only in quantity, and are shown as one set of dials
    is_proposed: bool = False  # where the dials start; or else the answer that the Enter key gives
    affects: tuple[str, ...] = ()  # other places that it would change
    is_plain: bool = False  # it surely crosses no barrier and opens no further leg, so a prompt need not try it
    is_like_others: bool = False  # all such offers meet the same barrier and odds, so a prompt tries only one
    rank: float = 0  # of the further legs that lead to one place, the lowest is offered


class ProvenanceNote(Struct, frozen=True):
    """How many rows of a component table are printed, reported or reconstructed."""

    table: str
    rows: dict[str, int]


class Rules(ABC, Generic[P]):
    """One game's rules, bound to components, a scenario and options. Immutable, and shared by copies of a game."""

    name: ClassVar[str]
    title: ClassVar[str]
    subtitle: ClassVar[str]
    all_options: ClassVar[tuple[Option, ...]]
    verbs: ClassVar[frozenset[str]]
    situation_type: ClassVar[type[Struct]]
    secret_fields: ClassVar[frozenset[str] | None] = None
    """The only fields of the situation that hold a secret or decide who sees one. Naming them speeds up exports."""

    seats: tuple[str, ...]

    def __init__(self, tables: Tables, scenario: str | None, options: dict[str, str]) -> None:
        """`options` holds a valid value for every option."""
        scenarios = [info.id for info in self.scenarios(tables)]
        if scenario is not None and scenario not in scenarios:
            raise UnknownName(unknown("scenario", scenario, scenarios))
        self.tables = tables
        self.scenario = scenario or scenarios[0]
        self.options = options

    @classmethod
    def built_in_tables(cls) -> Tables:
        return Tables.built_in(cls.__module__)

    @classmethod
    @abstractmethod
    def scenarios(cls, tables: Tables) -> Sequence[ScenarioInfo]:
        """The first is the default."""

    @classmethod
    def summary(cls) -> Mapping[str, str]:
        """The rules in our own words, by case number, from the `summary.toml` in the game's package."""
        return tomllib.loads((files(cls.__module__.rpartition(".")[0]) / "summary.toml").read_text("utf-8"))

    @abstractmethod
    def opening(self, position: str | None) -> P:
        """The scenario's set-up, or the position written as short text or TOML."""

    @abstractmethod
    def position(self, situation: Any) -> P:
        """The inverse of `position.situation`. Raises BadPosition."""

    @abstractmethod
    def agenda(self, position: P) -> Next:
        """What is to be done from an opening or a checkpoint."""

    @abstractmethod
    def forget(self, position: P, seat: str | None) -> None:
        """Blank all that the seat does not know. When play needs it, chance settles it at the seat's odds."""

    @abstractmethod
    def resample(self, position: P, seat: str | None, random: Random) -> None:
        """Replace all that the seat does not know, without reading it."""

    @abstractmethod
    def check(self, position: P) -> None:
        """Raise AssertionError if one of the game's invariants is broken."""

    @abstractmethod
    def named(self, text: str) -> Named | None:
        """The piece or place with this id, in any letter case."""

    @abstractmethod
    def offer(self, position: P, step: Decision[P], action: Action) -> Offer: ...

    @abstractmethod
    def scene(self, position: P, seat: str | None) -> Scene: ...

    def guide(self, state: State, clicks: Sequence[Sequence[Action]]) -> Guide | None:
        """Goes with each prompt, whose choices hold these actions. The state holds only what its seat knows."""
        return None

    def advise(self, state: State, question: Mapping[str, object]) -> Struct:
        """Answer a question of this game's own for the seat to act, given a state that holds only what it knows."""
        raise RasputitsaError(f"{self.title} has no advice to give")

    @abstractmethod
    def artwork(self) -> AnyArtwork: ...

    @abstractmethod
    def glossary(self) -> Mapping[str, Sequence[str]]:
        """For each place and counter face, a title and lines of detail."""

    def idle_options(self) -> Sequence[str]:
        """The options that make no difference in this scenario, given the others."""
        return ()

    def cards(self) -> Mapping[str, Struct]:
        """What is printed on each card, for the game's own panels."""
        return {}

    @abstractmethod
    def provenance(self) -> Sequence[ProvenanceNote]: ...
