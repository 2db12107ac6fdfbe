"""Slaughterhouse as the engine sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from rasputitsa.core.actions import Action, Named
from rasputitsa.core.artwork import Artwork
from rasputitsa.core.rules import Offer, ProvenanceNote, Rules, ScenarioInfo
from rasputitsa.core.scene import Scene
from rasputitsa.core.steps import Decision, Next
from rasputitsa.core.tables import Tables
from rasputitsa.games.slaughterhouse import descriptions, invariants, offers, sequence
from rasputitsa.games.slaughterhouse.artwork import artwork
from rasputitsa.games.slaughterhouse.components import load_components
from rasputitsa.games.slaughterhouse.options import OPTIONS, Variant
from rasputitsa.games.slaughterhouse.pieces import SIDE_IDS
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.scene import scene
from rasputitsa.games.slaughterhouse.setup import BIDDERS, build_position, opening_position
from rasputitsa.games.slaughterhouse.situation import Situation


class Slaughterhouse(Rules[Position]):
    name = "slaughterhouse"
    title = "Slaughterhouse"
    subtitle = "The Soviet-German War 1941-42"
    all_options = OPTIONS
    verbs = offers.VERBS
    situation_type = Situation

    def __init__(self, tables: Tables, scenario: str | None, options: dict[str, str]) -> None:
        super().__init__(tables, scenario, options)
        self.board = load_components(tables)
        self.variant = Variant.from_options(self.options)
        self.terms = next(each for each in self.board.scenarios.scenarios if each.id == self.scenario)
        self.seats = BIDDERS if self.variant.bidding else SIDE_IDS

    @classmethod
    def scenarios(cls, tables: Tables) -> Sequence[ScenarioInfo]:
        return descriptions.scenarios(load_components(tables))

    def opening(self, position: str | None) -> Position:
        return opening_position(self.board, self.variant, self.terms, position)

    def position(self, situation: Situation) -> Position:
        return build_position(self.board, self.variant, self.terms, situation)

    def agenda(self, position: Position) -> Next:
        return sequence.agenda(position)

    def forget(self, position: Position, seat: str | None) -> None:
        if position.keeps_secrets_from(seat):
            position.bids = dict.fromkeys(position.bids, 0)

    def resample(self, position: Position, seat: str | None, random: Random) -> None:
        if position.keeps_secrets_from(seat):
            position.bids = dict.fromkeys(position.bids, random.randint(0, self.board.charts.most_replacements))

    def check(self, position: Position) -> None:
        invariants.check(position)

    def named(self, text: str) -> Named | None:
        return self.board.named(text)

    def offer(self, position: Position, step: Decision[Position], action: Action) -> Offer:
        return offers.offer(position, step, action)

    def scene(self, position: Position, seat: str | None) -> Scene:
        return scene(position)

    def artwork(self) -> Artwork:
        return artwork(self.board)

    def glossary(self) -> Mapping[str, Sequence[str]]:
        return descriptions.glossary(self.board)

    def provenance(self) -> Sequence[ProvenanceNote]:
        return descriptions.provenance(self.board)
