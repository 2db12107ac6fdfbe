"""Peeking, with Air Support or a Recon card (9.1, 9.2, 14.5)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.dice import Outcomes
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Chance, Next
from rasputitsa.games.race_to_moscow.decisions import OwnDecision, naming
from rasputitsa.games.race_to_moscow.decks import card_outcomes, refill_pursuit_deck
from rasputitsa.games.race_to_moscow.markers import set_type, type_outcomes
from rasputitsa.games.race_to_moscow.pieces import PURSUIT_DECK, Area, Deck, EventCard, SovietCard
from rasputitsa.games.race_to_moscow.position import Position

AIR_PLACED = Report("air", "{0} puts Air Support on {1}", "9.1")
CARD_SEEN = Report("peek", "{0} sees {2} on top of {1}", "9.1", public_text="{0} looks at the top card of {1}")
MARKER_SEEN = Report("peek", "{0} sees {2} in {1}", "14.5", public_text="{0} looks at the marker in {1}")

AIR_SPENT = Rule("9.1", "Your Air Support is spent until the next Re-organization")
AIR_WAITING = Rule("9.1", "Your Air Support is already placed")
DECKS_ONLY = Rule("9.1", "You may look at the Soviet deck, while it has cards, or at your own Pursuit deck")
MARKERS_ONLY = Rule("14.5", "You look at a Soviet marker next to one of your Armies; red lines do not count")


def peek_targets(position: Position) -> tuple[Named, ...]:
    board = position.board
    if position.variant.soviet_player:
        armies = union(position.where[army.index].bit for army in position.group.colour.armies)
        # Red lines count only for the Soviet Reaction and encirclement (4).
        return board.areas_in[union(colour.graph.around(armies) for colour in board.colours) & position.markers]
    (pile,) = position.piles
    return (pile.deck, PURSUIT_DECK) if pile.back is not None else (PURSUIT_DECK,)


def why_no_peek(position: Position) -> Rule:
    return MARKERS_ONLY if position.variant.soviet_player else DECKS_ONLY


def why_no_air(position: Position) -> Rule:
    group = position.group
    return AIR_SPENT if group.air_spent else AIR_WAITING if group.air_on is not None else why_no_peek(position)


def peek(position: Position, target: Named) -> Next:
    if isinstance(target, Area):
        return (PeekAtMarker(target),)
    if target is PURSUIT_DECK:
        refill_pursuit_deck(position)
    return (PeekAtCard(target),)


def place_air(position: Position, target: Named) -> Next:
    position.group.air_on = target
    position.report(AIR_PLACED, position.group.colour, target)
    return peek(position, target)


class ChoosePeek(OwnDecision, frozen=True):
    """For a Recon card, or for the Air Support that Stuka Geschwader gives."""

    kind = "peek"
    case = "9.2"
    is_draft = True
    always_ask = True

    verb: str

    def actions(self, position: Position) -> Sequence[Action]:
        return naming(self.verb, peek_targets(position))

    def prompt(self, position: Position) -> str:
        return f"Choose the {'Soviet marker' if position.variant.soviet_player else 'deck'} to look at."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return why_no_peek(position) if action.verb == self.verb else None

    def on_look(self, position: Position, target: Named) -> Next:
        return peek(position, target)

    def on_air(self, position: Position, target: Named) -> Next:
        return place_air(position, target)


class Peek(Chance[Position], frozen=True):
    def audience(self, position: Position) -> str:
        return position.group.colour.id


class PeekAtCard(Peek, frozen=True):
    kind = "peek-at-card"
    case = "9.1"

    deck: Named

    def outcomes(self, position: Position) -> Outcomes:
        return card_outcomes(position, "see", self.deck)

    def prompt(self, position: Position) -> str:
        return f"{position.group.colour.title} looks at the top card of {position.title(self.deck)}"

    def on_see(self, position: Position, card: EventCard | None = None) -> Next:
        group = position.group
        if isinstance(self.deck, Deck):
            pile = position.pile(self.deck)
            top = card if isinstance(card, SovietCard) else pile.top
            position.set_pile(replace(pile, top=top, seen_by=pile.seen_by | group.colour.bit))
        else:
            group.top, group.has_peeked = card, True
        position.report_secret(group.colour.id, CARD_SEEN, group.colour, self.deck, card)
        return ()


class PeekAtMarker(Peek, frozen=True):
    kind = "peek-at-marker"
    case = "14.5"

    area: Area

    def outcomes(self, position: Position) -> Outcomes:
        return type_outcomes(position, "see", self.area)

    def prompt(self, position: Position) -> str:
        return f"{position.group.colour.title} looks at the marker in {self.area}"

    def on_see(self, position: Position, marker_type: str | None = None) -> Next:
        group = position.group
        group.scouted |= self.area.bit
        set_type(position, self.area, marker_type)
        position.report_secret(group.colour.id, MARKER_SEEN, group.colour, self.area, marker_type)
        return ()
