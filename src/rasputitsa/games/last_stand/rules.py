"""Last Stand as the engine sees it."""

from collections.abc import Mapping, Sequence
from itertools import chain
from random import Random

from rasputitsa.core.actions import Action, Named
from rasputitsa.core.guides import Chart, Guide, Overlay
from rasputitsa.core.hex_artwork import HexArtwork
from rasputitsa.core.rules import Offer, ProvenanceNote, Rules, ScenarioInfo
from rasputitsa.core.scene import Scene
from rasputitsa.core.state import State
from rasputitsa.core.steps import Decision, Next
from rasputitsa.core.tables import Tables
from rasputitsa.games.last_stand import descriptions, guidance, invariants, offers, overlays, player_aid, sequence
from rasputitsa.games.last_stand.artwork import artwork
from rasputitsa.games.last_stand.components import load_components
from rasputitsa.games.last_stand.glossary import glossary
from rasputitsa.games.last_stand.morale import deal_morale, forget_morale
from rasputitsa.games.last_stand.notation import written_position
from rasputitsa.games.last_stand.options import OPTIONS, Variant
from rasputitsa.games.last_stand.pieces import SIDE_IDS
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.scene import scene
from rasputitsa.games.last_stand.setup import build_position, set_up
from rasputitsa.games.last_stand.situation import Situation


class LastStand(Rules[Position]):
    name = "last-stand"
    title = "Last Stand"
    subtitle = "The Battle for Moscow 1941-42"
    all_options = OPTIONS
    verbs = offers.VERBS
    situation_type = Situation
    secret_fields = frozenset(("morale", "old_morale"))

    def __init__(self, tables: Tables, scenario: str | None, options: dict[str, str]) -> None:
        super().__init__(tables, scenario, options)
        self.board = load_components(tables)
        self.terms = next(each for each in self.board.charts.scenarios if each.id == self.scenario)
        self.variant = Variant.from_options(self.terms, options)
        self.seats = SIDE_IDS

    @classmethod
    def scenarios(cls, tables: Tables) -> Sequence[ScenarioInfo]:
        return descriptions.scenarios(load_components(tables))

    def opening(self, position: str | None) -> Position:
        if position is None:
            return set_up(self.board, self.variant, self.terms)
        return written_position(self.board, self.variant, self.terms, position)

    def position(self, situation: Situation) -> Position:
        return build_position(self.board, self.variant, self.terms, situation)

    def agenda(self, position: Position) -> Next:
        return sequence.agenda(position)

    def forget(self, position: Position, seat: str | None) -> None:
        if position.keeps_secrets_from(seat):
            forget_morale(position)

    def resample(self, position: Position, seat: str | None, random: Random) -> None:
        self.forget(position, seat)
        deal_morale(position, random)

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
        return overlays.overlay(state.position, question)

    def scene(self, position: Position, seat: str | None) -> Scene:
        return scene(position, seat)

    def artwork(self) -> HexArtwork:
        return artwork(self.board)

    def glossary(self) -> Mapping[str, Sequence[str]]:
        return glossary(self.board)

    def cards(self) -> Mapping[str, Chart]:
        return player_aid.charts(self.board, self.terms, self.variant)

    def idle_options(self) -> Sequence[str]:
        return ["historical-setup"] * self.terms.is_always_untried

    def provenance(self) -> Sequence[ProvenanceNote]:
        return descriptions.provenance(self.board)
