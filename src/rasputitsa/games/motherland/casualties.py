"""Step losses, and what becomes of a unit that leaves the map (7.9, 15.7; 8.9, 13.5)."""

from rasputitsa.boards.sets import first
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.motherland.markers import discard_marker
from rasputitsa.games.motherland.pieces import DEAD, OUT, POOL, PROMOTED, PROMOTION, WRECKED, Hex, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.hexwar.steps import DieRoll

ABSENCE = 4  # turns, of a depot or an airbase
CADRE_DELAY = 2

REDUCED = Report("loss", "{0} loses a step in {1}", "7.9.4|8.94")
BROKEN = Report("loss", "{0} loses a step in {1}, and becomes {2}", "7.9.4|8.94")
NO_COUNTER = Report("eliminated", "No battlegroup is left to replace {0}, which is lost whole in {1}", "7.9.5")
ELIMINATED = Report("eliminated", "{0} is eliminated in {1}", "7.9.5|8.94")
RECOVERY = Report("recovery", "{0} rolls {roll}: {1}", "15.7|13.5")


def take_off(position: Position, unit: Unit, box: Hex, heir: Unit | None = None) -> None:
    """An unnamed counter that goes to the pool is simply out of use."""
    discard_marker(position, unit)
    position.hand_over(unit, heir)
    position.put(unit, OUT if box is POOL and unit.bit & position.board.unnamed else box)
    position.set_reduced(unit, False)


def bring_on(position: Position, unit: Unit, place: Hex, steps: int) -> None:
    position.set_reduced(unit, steps < unit.steps)
    position.put(unit, place)


def later(position: Position, turns: int) -> Hex:
    return position.board.turn_boxes[position.turn + turns]


def lose_step(position: Position, unit: Unit) -> Next:
    """An army must have its marker."""
    place, left = position.where[unit.index], position.steps(unit) - 1
    if not left:
        return eliminate(position, unit)
    if not position.reduced & unit.bit and (unit.grade or len(unit.faces) > 1):
        position.set_reduced(unit, True)
        position.report(REDUCED, unit, place)
        return ()
    heir = position.spare_counter(position.board.battlegroups & position.board.of_arm[unit.type])
    position.report(BROKEN if heir else NO_COUNTER, unit, place, heir)
    take_off(position, unit, POOL, heir)
    if heir:
        bring_on(position, heir, place, left)
    return ()


def eliminate(position: Position, unit: Unit) -> Next:
    position.report(ELIMINATED, unit, position.where[unit.index])
    return remove(position, unit)


def eliminate_all(position: Position, units: int) -> Next:
    return tuple(step for unit in position.board.units_in[units] for step in eliminate(position, unit))


def remove(position: Position, unit: Unit) -> Next:
    """Returns any roll for its recovery."""
    board, bit = position.board, unit.bit
    worst = 2 if position.unsupplied & bit and position.edition.unsupplied_armies_recover_worse else 1
    if bit & (board.depots | board.airbases):
        take_off(position, unit, later(position, ABSENCE))
    elif bit & (board.german_corps | board.battlegroups | board.leaders | board.rifle_corps | board.mechanized_corps):
        take_off(position, unit, POOL)
    elif bit & (board.guards | board.shock):
        take_off(position, unit, PROMOTION)
        return (GuardsRecovery(unit, worst) if position.edition.guards_roll_twice else ArmyRecovery(unit, worst),)
    else:
        take_off(position, unit, WRECKED if bit & board.assets else DEAD)
    return (HqRecovery(unit),) if bit & board.hqs else (ArmyRecovery(unit, worst),) if unit.grade else ()


def replaced_army(position: Position) -> Unit | None:
    """One that a Guards or Shock army took the place of. They differ only in name."""
    box = PROMOTED if position.edition.promoted_armies_are_set_aside else POOL
    return next(iter(position.board.units_in[first(position.in_box(box) & position.board.infantry_armies)]), None)


class Recovery(DieRoll[Position], frozen=True):
    unit: Unit

    def prompt(self, position: Position) -> str:
        return f"What becomes of {position.title(self.unit)}"

    def settle(self, position: Position, roll: int) -> Next:
        raise NotImplementedError

    def on_roll(self, position: Position, roll: int) -> Next:
        position.report_roll(RECOVERY, roll, (), self.unit, self.reading(position, roll).lower())
        return self.settle(position, roll)


class HqRecovery(Recovery, frozen=True):
    kind = "recovery"
    case = "15.7.3|13.54"

    def reading(self, position: Position, roll: int) -> str:
        return f"Back on turn {position.turn + 1 + (roll > 3)}"

    def settle(self, position: Position, roll: int) -> Next:
        position.put(self.unit, later(position, 1 + (roll > 3)))
        return ()


class ArmyRecovery(Recovery, frozen=True):
    """For a Guards or Shock army, the roll is for the one that it replaced."""

    kind = "recovery"
    case = "15.7.5|13.55"

    worst: int  # the highest roll on which it is lost for good

    def army(self, position: Position) -> Unit | None:
        return replaced_army(position) if self.unit.type in ("guards", "shock") else self.unit

    def cadre(self, position: Position) -> Unit | None:
        board = position.board
        return position.spare_counter(board.mechanized_corps if self.unit.type == "tank" else board.rifle_corps)

    def reading(self, position: Position, roll: int) -> str:
        if roll > self.worst:
            return f"An army is back on turn {position.turn + 2 * roll}" if self.army(position) else "No army is left"
        corps = f"a corps arrives on turn {position.turn + CADRE_DELAY}" if self.cadre(position) else "no corps is left"
        return f"An army is lost for good; {corps}"

    def settle(self, position: Position, roll: int) -> Next:
        if army := self.army(position):
            position.put(army, later(position, 2 * roll) if roll > self.worst else DEAD)
            position.fallen_armies |= army.bit & position.board.infantry_armies * (roll > self.worst)
        if roll <= self.worst and (corps := self.cadre(position)):
            position.put(corps, later(position, CADRE_DELAY))
        return ()


class GuardsRecovery(Recovery, frozen=True):
    kind = "recovery"
    case = "15.7.7"

    worst: int

    def reading(self, position: Position, roll: int) -> str:
        if replaced_army(position):
            return "A promoted army will return" if roll > self.worst else "A promoted army is lost for good"
        return "It waits to be promoted again" if roll > self.worst else "It is lost for good"

    def settle(self, position: Position, roll: int) -> Next:
        army = replaced_army(position)
        if roll <= self.worst:
            position.put(army or self.unit, DEAD)
        return (ArmyRecovery(army, 0),) if army and roll > self.worst else ()
