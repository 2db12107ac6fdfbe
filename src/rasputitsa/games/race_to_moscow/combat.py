"""The card that an Army draws in an uncontrolled area, and the fight if it is a Soviet unit (8.2, 10, 14.4)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.dice import Outcomes
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Chance, Next
from rasputitsa.games.race_to_moscow import okh, pursuit
from rasputitsa.games.race_to_moscow.decisions import OwnDecision
from rasputitsa.games.race_to_moscow.decks import (
    ShowBack,
    card_outcomes,
    refill_pursuit_deck,
    release_air,
    shuffle_in,
    take_top,
)
from rasputitsa.games.race_to_moscow.loads import AMMO, Load
from rasputitsa.games.race_to_moscow.markers import set_type, type_outcomes
from rasputitsa.games.race_to_moscow.pieces import (
    ARMOR,
    BRANDENBURG,
    PANZERHAUBITZEN,
    PURSUIT_DECK,
    Area,
    Army,
    Card,
    Deck,
    EventCard,
    SovietCard,
)
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.supplies import spend
from rasputitsa.games.race_to_moscow.timing import why_not_mid_action

FIGHT = Action("fight")
NO_FIGHT, VICTORY, DEFEAT = "No fight", "Victory", "Defeat"

TURNED_OVER = Report("reveal", "The marker in {0} is {1}", "14.4")
DREW = Report("draw", "{0} draws {1} in {2}: no fight", "8.2")
HELD_UP = Report("draw", "{0} draws {1} in {2}: no fight, but a halt", "8.2")
MET = Report("draw", "{0} meets {1} in {2}, which takes {3} to beat", "10")
WON = Report("battle", "Victory: {0} beats {1} in {2}{4}, spending {3}", "10")
LOST = Report("battle", "Defeat: {0} cannot beat {1} in {2}{4}, and loses {3}", "10")


def cost(card: EventCard, has_air: bool) -> Load:
    """Air Support counts as 1 ammo (9.1)."""
    return card.supplies - AMMO if has_air and card.supplies.ammo else card.supplies


def verdict(supplies: Load, card: EventCard, has_air: bool) -> str:
    if card.effect != "unit":
        return NO_FIGHT
    return VICTORY if supplies.covers(cost(card, has_air)) else DEFEAT


def deck_for(position: Position, marker_type: str) -> Deck:
    return position.board.armored_deck if marker_type == ARMOR else position.board.infantry_deck


def encounter(position: Position, army: Army, area: Area) -> Next:
    """The steps that settle `position.outcome` for an Army that has just entered."""
    if not position.markers & area.bit:
        refill_pursuit_deck(position)
        return (Draw(army, PURSUIT_DECK, release_air(position, PURSUIT_DECK)),)
    if position.variant.soviet_player:
        return (TurnOver(army, area),)
    deck = position.board.soviet_deck
    return (Draw(army, deck, release_air(position, deck)),)


class TurnOver(Chance[Position], frozen=True):
    """Chance only stands in for what the player does not know: the Soviet player has chosen already."""

    kind = "turn-over"
    case = "14.4"
    is_preliminary = True

    army: Army
    area: Area

    def outcomes(self, position: Position) -> Outcomes:
        return type_outcomes(position, "turn-up", self.area)

    def prompt(self, position: Position) -> str:
        return f"The marker in {self.area}"

    def on_turn_up(self, position: Position, marker_type: str) -> Next:
        set_type(position, self.area, marker_type)
        position.revealed |= self.area.bit
        position.report(TURNED_OVER, self.area, marker_type)
        return (Draw(self.army, deck_for(position, marker_type), release_air(position, self.area)),)


class Draw(Chance[Position], frozen=True):
    kind = "draw"
    case = "8.2"

    army: Army
    deck: Named
    has_air: bool

    def outcomes(self, position: Position) -> Outcomes:
        return card_outcomes(position, "draw", self.deck)

    def prompt(self, position: Position) -> str:
        kind = "Pursuit" if self.deck is PURSUIT_DECK else "Soviet"
        support = " and Air Support" if self.has_air else ""
        return f"A {kind} card, met with {position.loads[self.army.index].words}{support}"

    def readings(self, position: Position, outcome: Action) -> dict[str, str]:
        assert isinstance(outcome.target, EventCard)
        return {"Fight": verdict(position.loads[self.army.index], outcome.target, self.has_air)}

    def on_draw(self, position: Position, card: EventCard) -> Next:
        army, area = self.army, position.where[self.army.index]
        following = take_top(position, self.deck, card)
        position.drawn, position.outcome = card, "halt" if card.halts else "onward"
        if card.effect == "unit":
            position.report(MET, army, card, area, card.supplies)
            return (*following, Fight(army, self.deck, card, self.has_air))
        position.report(HELD_UP if card.halts else DREW, army, card, area)
        return pursuit.resolve(position, army, card)


class Fight(OwnDecision, frozen=True):
    """Asked only of a player who holds a card that can be played now (9.4)."""

    kind = "fight"
    case = "10"
    decline = FIGHT

    army: Army
    deck: Named
    card: EventCard
    has_air: bool

    def actions(self, position: Position) -> Sequence[Action]:
        cards = []
        if BRANDENBURG in position.group.hand and isinstance(self.deck, Deck) and position.pile(self.deck).size:
            cards.append(Action("play", BRANDENBURG))
        if okh.has_howitzers(position):
            cards.append(Action("play", PANZERHAUBITZEN))
        return (*cards, FIGHT)

    def prompt(self, position: Position) -> str:
        needed, carried = cost(self.card, self.has_air), position.loads[self.army.index]
        return f"{position.title(self.army)} needs {needed.words} to beat {self.card.name}, and has {carried.words}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.army, self.card, position.where[self.army.index])

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return why_not_mid_action(position, action)

    def on_play(self, position: Position, card: Card) -> Next:
        okh.play(position, position.group, card)
        if card is PANZERHAUBITZEN:
            return (*okh.fire_howitzers(position, self.army), self)
        assert isinstance(self.deck, Deck) and isinstance(self.card, SovietCard)
        pile = position.pile(self.deck)
        position.set_pile(replace(pile, buried=(*pile.buried, self.card)))
        position.drawn = None
        return (Draw(self.army, self.deck, self.has_air),)

    def on_fight(self, position: Position) -> Next:
        army, card, group = self.army, self.card, position.group
        carried = position.loads[army.index]
        is_won = verdict(carried, card, self.has_air) == VICTORY
        spent = cost(card, self.has_air) & carried
        support = " with Air Support" if self.has_air else ""
        position.report(WON if is_won else LOST, army, card, position.where[army.index], spent, support)
        spend(position, army, spent)
        position.drawn = None
        if is_won:
            group.defeated += (card,)
            return ()
        position.outcome = "repulsed"
        if not isinstance(self.deck, Deck):
            shuffle_in(group, (card,))
            return ()
        assert isinstance(card, SovietCard)
        position.set_pile(position.pile(self.deck).shuffled_with(card))
        return (ShowBack(self.deck),)
