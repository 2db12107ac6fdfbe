"""Winter counter-attacks (13.4)."""

from collections.abc import Sequence

from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.race_to_moscow.control import lose_control
from rasputitsa.games.race_to_moscow.decisions import SeatDecision
from rasputitsa.games.race_to_moscow.loads import AMMO
from rasputitsa.games.race_to_moscow.markers import TakeFromPool
from rasputitsa.games.race_to_moscow.pieces import Area, Army
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.supplies import feed_halted, spend

DEFEND = Action("defend")

HELD = Report("winter", "{0} spends 1 ammo, and holds {1} against the winter counter-attack", "13.4")
WITHDREW = Report("retreat", "{0} withdraws from {1} to {2}", "13.4")
RE_FORMED = Report("eliminated", "{0} is lost in {1}, and forms again in {2} with no supplies", "13.4")


def snowbound(position: Position) -> int:
    """Control markers in the snow that border uncontrolled land. No Army shields them."""
    board = position.board
    if not position.variant.winter:
        return 0
    held = union(group.control for group in position.groups) & ~board.printed
    return held & board.winter & board.graph.around(position.uncontrolled)


def winter_attacks(position: Position) -> Next:
    """All the targets are fixed before the first is attacked."""
    targets = snowbound(position)
    if not targets:
        return ()
    struck = (group for group in position.playing if group.control & targets)
    return tuple(MeetAttacks(group.colour.id, group.control & targets) for group in struck)


def _fall(position: Position, area: Area) -> Next:
    lose_control(position, area)
    return (TakeFromPool(area),)


class MeetAttacks(SeatDecision, frozen=True):
    kind = "winter-order"
    case = "13.4"

    areas: int

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.menus.meet[self.areas]

    def prompt(self, position: Position) -> str:
        return "The winter counter-attack strikes several of your areas: choose which comes next."

    def on_meet(self, position: Position, area: Area) -> Next:
        rest = (MeetAttacks(self.chooser, self.areas ^ area.bit),) if self.areas != area.bit else ()
        army = position.army_in(area)
        if army is None:
            return _fall(position, area) + rest
        stand = Stand(self.chooser, army)
        return (stand if stand.actions(position) else ReForm(self.chooser, army), *rest)


def _vacant_around(position: Position, army: Army) -> int:
    group = position.groups[army.colour]
    return group.colour.graph.around(position.where[army.index].bit) & group.control & ~position.occupied


def _withdraw(position: Position, army: Army, area: Area) -> None:
    position.report(WITHDREW, army, position.where[army.index], area)
    position.put(army, area)
    feed_halted(position)


class Stand(SeatDecision, frozen=True):
    kind = "winter-stand"
    case = "13.4"

    army: Army

    def actions(self, position: Position) -> Sequence[Action]:
        colour = position.groups[self.army.colour].colour
        around = colour.graph.around(position.where[self.army.index].bit)
        yielding = union(position.where[other.index].bit for other in colour.armies if _vacant_around(position, other))
        refuges = position.board.menus.withdraw[_vacant_around(position, self.army) | around & yielding]
        return (DEFEND, *refuges) if position.loads[self.army.index].ammo else refuges

    def prompt(self, position: Position) -> str:
        choice = "spend 1 ammo to hold, or withdraw" if position.loads[self.army.index].ammo else "withdraw"
        return f"The winter counter-attack strikes {position.title(self.army)}: {choice}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.army, position.where[self.army.index])

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action.verb == "defend":
            return Rule("13.4", "Holding the area takes 1 ammo from the Army's card")
        return Rule("13.4", "An Army withdraws to a neighbouring area of yours, and any Army there must make way")

    def on_defend(self, position: Position) -> Next:
        position.report(HELD, self.army, position.where[self.army.index])
        spend(position, self.army, AMMO)
        return ()

    def on_withdraw(self, position: Position, area: Area) -> Next:
        if (other := position.army_in(area)) is not None:
            return (MakeWay(self.chooser, other, self),)
        lost = position.where[self.army.index]
        _withdraw(position, self.army, area)
        return _fall(position, lost)


class MakeWay(SeatDecision, frozen=True):
    kind = "make-way"
    case = "13.4"

    army: Army
    stand: Stand

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.menus.withdraw[_vacant_around(position, self.army)]

    def prompt(self, position: Position) -> str:
        return f"Move {position.title(self.army)} back, to make way for {position.title(self.stand.army)}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.army, position.where[self.army.index])

    def on_withdraw(self, position: Position, area: Area) -> Next:
        vacated = position.where[self.army.index]
        _withdraw(position, self.army, area)
        return self.stand.on_withdraw(position, vacated)


class ReForm(SeatDecision, frozen=True):
    """In its Main Supply Base or, if an Army is there, the nearest vacant printed area."""

    kind = "re-form"
    case = "13.4"

    army: Army

    def actions(self, position: Position) -> Sequence[Action]:
        colour = position.groups[self.army.colour].colour
        vacant = colour.printed & ~position.occupied
        nearest = next((ring & vacant for ring in colour.graph.rings(colour.main_base.bit) if ring & vacant), vacant)
        return position.board.menus.re_form[nearest]

    def prompt(self, position: Position) -> str:
        return f"{position.title(self.army)} is lost: choose where it forms again."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.army,)

    def on_re_form(self, position: Position, area: Area) -> Next:
        army, lost = self.army, position.where[self.army.index]
        position.report(RE_FORMED, army, lost, area)
        spend(position, army, position.loads[army.index])
        position.put(army, area)
        feed_halted(position)
        return _fall(position, lost)
