"""Katyusha movement and fire (8.1)."""

from collections.abc import Sequence

from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.games.last_stand.battle import Battle
from rasputitsa.games.last_stand.casualties import take_off
from rasputitsa.games.last_stand.decisions import PhasingDecision
from rasputitsa.games.last_stand.movement import PickMover, begin_movement
from rasputitsa.games.last_stand.pieces import DESTROYED, GERMAN, Hex, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.resolution import fight
from rasputitsa.hexwar.menus import DONE

USED_UP = Report("eliminated", "{0} is used up", "8.14")


class Katyushas(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        return (PickMover(), Fire()) if begin_movement(position) else ()


class Fire(PhasingDecision, frozen=True):
    """`shelled` is the hexes that have been fired at. A launcher is chosen, and then its target."""

    kind = "katyusha-fire"
    case = "8.14"

    shelled: int = 0

    def targets(self, position: Position, launcher: Unit) -> int:
        beside = position.board.map.passable.across(position.where[launcher.index].bit)
        return beside & position.present[GERMAN] & ~self.shelled

    def actions(self, position: Position) -> Sequence[Action]:
        board = position.board
        launchers = board.units_in[board.katyushas & position.on_map & ~position.impaired]
        return (*board.on_units["pick"][union(each.bit for each in launchers if self.targets(position, each))], DONE)

    def prompt(self, position: Position) -> str:
        return "Choose a Katyusha to fire, which uses it up, or hold fire."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return Rule("8.12", "A Katyusha fires if it has supply, is not Disrupted, and has a fresh target next to it")

    def on_pick(self, position: Position, launcher: Unit) -> Next:
        return (Aim(self, launcher),)

    def on_done(self, position: Position) -> Next:
        return ()


class Aim(PhasingDecision, frozen=True):
    kind = "katyusha-target"
    case = "8.14"
    is_draft = True
    always_ask = True

    fire: Fire
    launcher: Unit

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_hexes["target"][self.fire.targets(position, self.launcher)]

    def prompt(self, position: Position) -> str:
        return f"Choose the hex that {self.launcher.name} fires at."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.launcher,)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return Rule("8.14", "A Katyusha fires at enemy units in the next hex, and no hex is fired at twice in a turn")

    def on_target(self, position: Position, place: Hex) -> Next:
        battle = Battle("katyusha", self.launcher.bit, position.where[self.launcher.index].bit, place.bit)
        return (*fight(position, battle), Spent(self.launcher), Fire(self.fire.shelled | place.bit))


class Spent(Automatic[Position], frozen=True):
    launcher: Unit

    def run(self, position: Position) -> Next:
        position.report(USED_UP, self.launcher)
        take_off(position, self.launcher, DESTROYED)
        return ()
