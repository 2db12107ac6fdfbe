"""Red Star Rising and War for the Motherland as the engine sees them."""

import tomllib
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from importlib.resources import files
from itertools import chain
from random import Random
from typing import ClassVar

from rasputitsa.core.actions import Action, Named
from rasputitsa.core.guides import Chart, Guide, Overlay
from rasputitsa.core.hex_artwork import HexArtwork
from rasputitsa.core.rules import Offer, ProvenanceNote, Rules, ScenarioInfo
from rasputitsa.core.scene import Scene
from rasputitsa.core.state import State
from rasputitsa.core.steps import Decision, Next
from rasputitsa.core.tables import Tables
from rasputitsa.games.motherland import descriptions, invariants, sequence
from rasputitsa.games.motherland.artwork import artwork
from rasputitsa.games.motherland.components import load_board, load_charts, load_components
from rasputitsa.games.motherland.edition import RED_STAR_RISING, WFTM_OPTIONS, Edition, with_options
from rasputitsa.games.motherland.glossary import glossary
from rasputitsa.games.motherland.notation import written_position
from rasputitsa.games.motherland.pieces import SIDE_IDS
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.scene import scene
from rasputitsa.games.motherland.setup import build_position, set_up
from rasputitsa.games.motherland.situation import Situation
from rasputitsa.games.motherland.table import guidance, offers, overlays, player_aid
from rasputitsa.games.motherland.tables import EditionId


class Motherland(Rules[Position]):
    """What the editions share. Neither has a secret: a marker or Leader is drawn only when all may see it."""

    edition_id: ClassVar[EditionId]
    verbs = offers.VERBS
    situation_type = Situation
    secret_fields = frozenset()

    def __init__(self, tables: Tables, scenario: str | None, options: dict[str, str]) -> None:
        super().__init__(tables, scenario, options)
        self.board = load_board(load_components(tables), self.edition(), self.scenario)
        self.seats = SIDE_IDS

    @abstractmethod
    def edition(self) -> Edition: ...

    @classmethod
    def scenarios(cls, tables: Tables) -> Sequence[ScenarioInfo]:
        return descriptions.scenarios(load_charts(tables), cls.edition_id)

    @classmethod
    def summary(cls) -> Mapping[str, str]:
        return tomllib.loads((files(__package__) / f"summary_{cls.edition_id}.toml").read_text("utf-8"))

    def opening(self, position: str | None) -> Position:
        return set_up(self.board).copy() if position is None else written_position(self.board, position)

    def position(self, situation: Situation) -> Position:
        return build_position(self.board, situation)

    def agenda(self, position: Position) -> Next:
        return sequence.agenda(position)

    def forget(self, position: Position, seat: str | None) -> None:
        return

    def resample(self, position: Position, seat: str | None, random: Random) -> None:
        return

    def check(self, position: Position) -> None:
        fault = next(chain(invariants.bookkeeping_faults(position), invariants.faults(position)), None)
        assert fault is None, fault

    def named(self, text: str) -> Named | None:
        """Tables may drop a hex number's leading zero, but an action's text does not."""
        found = self.board.named(text)
        return found if found is not None and len(found.id) == len(text) else None

    def offer(self, position: Position, step: Decision[Position], action: Action) -> Offer:
        return offers.offer(position, step, action)

    def guide(self, state: State, clicks: Sequence[Sequence[Action]]) -> Guide:
        return guidance.guide(state, clicks)

    def advise(self, state: State, question: Mapping[str, object]) -> Overlay:
        return overlays.advice(state, question)

    def cards(self) -> Mapping[str, Chart]:
        return player_aid.charts(self.board)

    def scene(self, position: Position, seat: str | None) -> Scene:
        return scene(position, seat)

    def artwork(self) -> HexArtwork:
        return artwork(self.board)

    def glossary(self) -> Mapping[str, Sequence[str]]:
        return glossary(self.board)

    def provenance(self) -> Sequence[ProvenanceNote]:
        return descriptions.provenance(self.board)


class RedStarRising(Motherland):
    name = "red-star-rising"
    title = "Red Star Rising"
    subtitle = "The War in Russia 1941-1944"
    edition_id = "rsr"
    all_options = ()

    def edition(self) -> Edition:
        return RED_STAR_RISING


class WarForTheMotherland(Motherland):
    name = "war-for-the-motherland"
    title = "War for the Motherland"
    subtitle = "The earlier edition of Red Star Rising"
    edition_id = "wftm"
    all_options = WFTM_OPTIONS

    def edition(self) -> Edition:
        return with_options(self.options)

    def idle_options(self) -> Sequence[str]:
        scenario = self.board.scenario
        idle = {"northern-map": "N" not in scenario.maps, "extended-depots": scenario.has_only_extended_depots}
        return [name for name, is_idle in idle.items() if is_idle]
