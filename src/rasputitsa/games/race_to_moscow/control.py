"""Taking, encircling and losing areas (8.2, 12)."""

from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.core.wording import counted
from rasputitsa.games.race_to_moscow.decks import ShowBack, release_air
from rasputitsa.games.race_to_moscow.loads import NOTHING
from rasputitsa.games.race_to_moscow.markers import lift_marker
from rasputitsa.games.race_to_moscow.pieces import SOVIETS, Area
from rasputitsa.games.race_to_moscow.position import Group, Position
from rasputitsa.games.race_to_moscow.supplies import return_to_stock
from rasputitsa.games.race_to_moscow.victory import check_sudden_victory

ENCIRCLED = Report("encircle", "{0} encircles {1}", "8.2")
CEDED = Report("encircle", "{0} encircles {1}, which goes to {2}", "8.2")
POCKETED = Report("card", "{0} takes a Soviet card, unseen, for the marker in {1}", "8.2")
MEDAL = Report("medal", "{0} wins {1} for {2}", "8.2")
RETAKEN = Report("counter-attack", "{0} retake {1} from {2}", "12")
MEDAL_LOST = Report("medal-lost", "{0} gives back {1} for {2}", "8.2")
SUPPLIES_LOST = Report("supply", "{0} loses {1} in {2}", "8.4")


def take_control(position: Position, area: Area, group: Group | None) -> None:
    """With no group, the area goes to a colour that nobody plays, and its medals leave the game."""
    medals = position.medals[area.index]
    position.medals[area.index] = 0
    position.bunkers &= ~area.bit
    if position.markers & area.bit:
        lift_marker(position, area)
    if group is None:
        position.blocked |= area.bit
        position.uncontrolled &= ~area.bit
        position.boxed_medals += medals
        return
    position.set_control(area.bit, group)
    if medals:
        group.medal_tokens += medals
        position.won[area.index] = medals
        position.report(MEDAL, group.colour, counted(medals, "medal"), area)


def lose_control(position: Position, area: Area) -> None:
    """To a counter-attack. Trucks and trains stay on their lines (8.5)."""
    group = position.holder(area)
    assert group is not None
    position.report(RETAKEN, SOVIETS, area, group.colour)
    position.set_control(area.bit, None)
    if medals := position.won[area.index]:
        position.won[area.index] = 0
        group.medal_tokens -= medals
        position.boxed_medals += medals
        group.medals_spent += min(group.medals, 0)  # medals that have been spent cannot be owed
        position.report(MEDAL_LOST, group.colour, counted(medals, "medal"), area)
    if (supplies := position.ground[area.index]).total:
        position.ground[area.index] = NOTHING
        position.report(SUPPLIES_LOST, group.colour, supplies, area)
        return_to_stock(position, supplies)


def cut_off(position: Position, uncontrolled: int, fleet: Area | None) -> int:
    """Those of these areas that no chain of them joins to a Victory area, by land or through an open harbour."""
    board = position.board
    sources = board.victory_areas
    if uncontrolled & board.soviet_port.bit:
        sources |= board.baltic_harbours & ~(0 if fleet is None else board.harbours_on[fleet])
    return uncontrolled & ~board.graph.reach(sources & uncontrolled, uncontrolled)


def encircler(position: Position, area: Area) -> Group | None:
    """An encircled area goes to its own colour, or to the active player if it has two."""
    if area.bit & position.board.shared:
        return position.group
    return next((group for group in position.playing if group.colour.areas & area.bit), None)


class Encircle(Automatic[Position], frozen=True):
    """After an Army or the Fleet has finished moving."""

    def run(self, position: Position) -> Next:
        pocket = cut_off(position, position.uncontrolled, position.fleet)
        if not pocket:
            return ()
        garrisons = position.board.areas_in[pocket & position.markers]
        for area in position.board.areas_in[pocket]:
            group = encircler(position, area)
            if group is position.group:
                position.report(ENCIRCLED, group.colour, area)
            else:
                position.report(CEDED, position.group.colour, area, group.colour if group else "no player")
            release_air(position, area)
            take_control(position, area, group)
        check_sudden_victory(position)
        return () if position.variant.soviet_player else tuple(map(TakeUnseenCard, garrisons))  # 14.7


ENCIRCLE = Encircle()


class TakeUnseenCard(Automatic[Position], frozen=True):
    area: Area

    def run(self, position: Position) -> Next:
        (pile,) = position.piles
        position.group.encircled += 1
        position.report(POCKETED, position.group.colour, self.area)
        if not pile.size:
            return ()
        release_air(position, pile.deck)
        position.set_pile(pile.after_removal())
        return (ShowBack(pile.deck),)
