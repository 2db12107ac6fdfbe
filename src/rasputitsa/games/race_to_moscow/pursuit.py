"""What the Pursuit cards do, other than Soviet units (8.2, 9.2, 14.6)."""

from collections.abc import Sequence

from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.race_to_moscow import okh
from rasputitsa.games.race_to_moscow.air import ChoosePeek, peek_targets
from rasputitsa.games.race_to_moscow.decisions import OwnDecision, SeatDecision
from rasputitsa.games.race_to_moscow.pieces import SICHERUNG, SOVIET, Area, Army, Card, EventCard
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.supplies import gain

USE, HOLD, KEEP, DECLINE = Action("use"), Action("hold"), Action("keep"), Action("decline")

CAPTURED = Report("supply", "{0} gains {1}", "8.2")
STOOD_IN = Report("supply", "{0} keeps the card in place of {1}, which the Stock lacks", "8.2")
HELD = Report("card", "{0} holds {1} for a later turn", "9.2")
EXTRA_ACTION = Report("card", "{0} gains a Core action", "9.2")
TARGETED = Report("partisans", "Partisans strike at {0}'s railway in {1}", "8.2")
SABOTAGED = Report("partisans", "{0} loses the rail in {1}", "8.2")


def resolve(position: Position, army: Army, card: EventCard) -> Next:
    """`position.drawn` holds the card for as long as it is not yet known where it will go."""
    if card.effect in ("auxiliary", "recon"):
        return (UseOrHold(card),)
    if card.effect == "supplies" and not position.stock.covers(card.supplies):
        return (KeepAsStandIn(army, card),)
    _discard(position, card)
    if card.effect == "supplies":
        position.report(CAPTURED, army, card.supplies)
        return gain(position, army, card.supplies)
    if card.effect == "partisans" and partisan_targets(position):
        return (Sabotage(SOVIET if position.variant.soviet_player else position.group.colour.id),)
    if card.effect == "medal" and okh.movable_medals(position, position.board.double_coloured):
        return (okh.ShiftMedal(position.board.double_coloured),)
    return ()


def _discard(position: Position, card: EventCard) -> None:
    position.group.discards += (card,)
    position.drawn = None


def is_usable(position: Position, card: EventCard) -> bool:
    return card.effect == "auxiliary" or bool(peek_targets(position))


def use(position: Position, card: EventCard) -> Next:
    if card.effect == "recon":
        return (ChoosePeek("look"),)
    position.actions_left += 1
    position.report(EXTRA_ACTION, position.group.colour)
    return ()


class UseOrHold(OwnDecision, frozen=True):
    kind = "use-or-hold"
    case = "9.2"

    card: EventCard

    def actions(self, position: Position) -> Sequence[Action]:
        return (USE, HOLD) if is_usable(position, self.card) else (HOLD,)

    def prompt(self, position: Position) -> str:
        return f"Use {self.card.name} now, or hold it for a later turn."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.card,)

    def on_use(self, position: Position) -> Next:
        _discard(position, self.card)
        position.report(okh.PLAYED_PURSUIT, position.group.colour, self.card)
        return use(position, self.card)

    def on_hold(self, position: Position) -> Next:
        position.group.hand += (self.card,)
        position.fresh += (self.card,)
        position.drawn = None
        position.report(HELD, position.group.colour, self.card)
        return ()


class KeepAsStandIn(OwnDecision, frozen=True):
    kind = "stand-in"
    case = "8.2"

    army: Army
    card: EventCard

    def actions(self, position: Position) -> Sequence[Action]:
        return (KEEP, DECLINE)

    def prompt(self, position: Position) -> str:
        return (
            f"The Stock cannot give {self.card.supplies.words}: {position.title(self.army)} may keep the card instead."
        )

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.army, self.card)

    def on_keep(self, position: Position) -> Next:
        position.drawn = None
        position.report(STOOD_IN, self.army, self.card.supplies)
        return gain(position, self.army, self.card.supplies, self.card)

    def on_decline(self, position: Position) -> Next:
        _discard(position, self.card)
        return ()


def partisan_targets(position: Position) -> int:
    """A rival's rail markers. A lone player's own are at risk, and a Soviet player may choose anyone's (14.6)."""
    variant = position.variant
    spared = position.group if variant.players > 1 and not variant.soviet_player else None
    return union(group.rail for group in position.groups if group is not spared) & ~position.board.printed


class Sabotage(SeatDecision, frozen=True):
    kind = "partisans"
    case = "8.2"

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.menus.sabotage[partisan_targets(position)]

    def prompt(self, position: Position) -> str:
        return "Partisans: choose the area that loses its rail."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        is_rivals = position.variant.players > 1 and not position.variant.soviet_player
        return Rule("8.2", f"Partisans turn over a {'rival' if is_rivals else 'player'}'s Control marker that has rail")

    def on_sabotage(self, position: Position, area: Area) -> Next:
        victim = position.holder(area)
        assert victim is not None
        guard = GuardRailway(victim.colour.id, area)
        if SICHERUNG not in victim.hand:
            return guard.on_decline(position)
        position.report(TARGETED, victim.colour, area)
        return (guard,)


class GuardRailway(SeatDecision, frozen=True):
    kind = "guard-railway"
    case = "9.4"
    decline = DECLINE

    area: Area

    def actions(self, position: Position) -> Sequence[Action]:
        return (Action("play", SICHERUNG), DECLINE)

    def prompt(self, position: Position) -> str:
        return f"Partisans are about to wreck your rail in {self.area}: you may cancel them."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.area,)

    def on_play(self, position: Position, card: Card) -> Next:
        victim = position.holder(self.area)
        assert victim is not None
        okh.play(position, victim, card)
        return ()

    def on_decline(self, position: Position) -> Next:
        victim = position.holder(self.area)
        assert victim is not None
        victim.rail ^= self.area.bit
        position.report(SABOTAGED, victim.colour, self.area)
        return ()
