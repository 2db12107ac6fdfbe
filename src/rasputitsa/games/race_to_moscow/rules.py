"""1941: Race to Moscow as the engine sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from rasputitsa.core.actions import Action, Named
from rasputitsa.core.artwork import Artwork
from rasputitsa.core.errors import BadPosition
from rasputitsa.core.rules import Offer, ProvenanceNote, Rules, ScenarioInfo
from rasputitsa.core.scene import Scene
from rasputitsa.core.state import State
from rasputitsa.core.steps import Decision, Next
from rasputitsa.core.tables import Tables
from rasputitsa.games.race_to_moscow import descriptions, invariants, offers, routes, sequence
from rasputitsa.games.race_to_moscow.artwork import artwork
from rasputitsa.games.race_to_moscow.building import build_position, checked
from rasputitsa.games.race_to_moscow.components import load_components
from rasputitsa.games.race_to_moscow.loads import read_load
from rasputitsa.games.race_to_moscow.markers import deal_types, forget_types
from rasputitsa.games.race_to_moscow.notation import written_position
from rasputitsa.games.race_to_moscow.options import OPTIONS, SEATINGS, Variant
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.scene import scene
from rasputitsa.games.race_to_moscow.setup import set_up
from rasputitsa.games.race_to_moscow.situation import Situation


class RaceToMoscow(Rules[Position]):
    name = "race-to-moscow"
    title = "1941: Race to Moscow"
    subtitle = "A race of supply lines, for one to four"
    all_options = OPTIONS
    verbs = offers.VERBS
    situation_type = Situation

    def __init__(self, tables: Tables, scenario: str | None, options: dict[str, str]) -> None:
        super().__init__(tables, scenario, options)
        self.board = load_components(tables)
        seating = next(each for each in SEATINGS if each.id == self.scenario)
        self.variant = Variant.from_options(seating, options)
        self.seats = seating.seats

    @classmethod
    def scenarios(cls, tables: Tables) -> Sequence[ScenarioInfo]:
        return descriptions.scenarios(load_components(tables))

    def opening(self, position: str | None) -> Position:
        if position is not None:
            return written_position(self.board, self.variant, position)
        return checked(set_up(self.board, self.variant))

    def position(self, situation: Situation) -> Position:
        return build_position(self.board, self.variant, situation)

    def agenda(self, position: Position) -> Next:
        if not invariants.is_between_actions(position):
            raise BadPosition("Play cannot begin in the middle of an action, or with more supplies than a limit allows")
        return sequence.agenda(position)

    @staticmethod
    def forget(position: Position, seat: str | None) -> None:
        if position.variant.soviet_player:
            forget_types(position, seat)
        colours = position.peeks_known_to(seat)
        position.piles = tuple(pile.known_to(colours) for pile in position.piles)
        for group in position.groups:
            if not group.colour.bit & colours:
                group.top = None

    def resample(self, position: Position, seat: str | None, random: Random) -> None:
        self.forget(position, seat)
        if self.variant.soviet_player:
            deal_types(position, random)
        position.piles = tuple(pile.filled_in(random) for pile in position.piles)
        for group in position.groups:
            if group.has_peeked and group.top is None:
                group.top = random.choice(group.deck)

    def check(self, position: Position) -> None:
        fault = next(invariants.faults(position), None)
        assert fault is None, fault

    def named(self, text: str) -> Named | None:
        return self.board.named(text) or read_load(text)

    def offer(self, position: Position, step: Decision[Position], action: Action) -> Offer:
        return offers.offer(position, step, action)

    def advise(self, state: State, question: Mapping[str, object]) -> routes.Route:
        return routes.propose(state, question)

    def scene(self, position: Position, seat: str | None) -> Scene:
        return scene(position, seat)

    def artwork(self) -> Artwork:
        return artwork(self.board)

    def glossary(self) -> Mapping[str, Sequence[str]]:
        return descriptions.glossary(self.board)

    def idle_options(self) -> Sequence[str]:
        variant = self.variant
        is_idle = {
            "turn-order": variant.players == 1,
            "fronts": variant.free_reaction,
            "abwehr": variant.players == 1 or variant.soviet_player,
            "absent-supplies": variant.players == len(self.board.colours),
            "advanced-cascade": variant.free_reaction or not variant.advanced_fronts,
            "total-war-winner": not variant.total_war or variant.players == 1,
        }
        return [name for name in is_idle if is_idle[name]]

    def cards(self) -> Mapping[str, descriptions.CardFace]:
        return descriptions.card_faces(self.board)

    def provenance(self) -> Sequence[ProvenanceNote]:
        return descriptions.provenance(self.board)
