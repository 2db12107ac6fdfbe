"""The movement, reaction and exploit phases, with overruns (5.0)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.games.last_stand import mobility
from rasputitsa.games.last_stand.battle import Battle
from rasputitsa.games.last_stand.casualties import enter
from rasputitsa.games.last_stand.combat import toothless
from rasputitsa.games.last_stand.decisions import PhasingDecision
from rasputitsa.games.last_stand.lines import Network
from rasputitsa.games.last_stand.mobility import HALVES, OVERRUN, Reach
from rasputitsa.games.last_stand.pieces import GERMAN, SOVIET, Hex, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.resolution import fight
from rasputitsa.hexwar.menus import DONE, END_PHASE

REACTING_STACKS = REACTING_TANKS = 2  # 5.42, 5.43
ENTER = Action("enter")

MOVED = Report("move", "{0} move{1} from {2} to {3}", "5.11")
SPENT = Report("disrupted", "{0} is Disrupted by its overrun", "5.39")

NOT_YOURS = Rule("5.21", "That is not one of your units on the map")
MOVED_ALREADY = Rule("5.22", "That unit's move is over")
IMMOBILE = Rule("5.29", "A unit with no movement allowance cannot move")
KATYUSHAS_APART = Rule("5.28", "Katyushas move in the Supply Phase, and nothing else does")
GERMAN_REACTION = Rule("5.42", "Only motorized combat units react, from two hexes at most")
SOVIET_REACTION = Rule("5.43", "Only HQs, and two tank units at most, react")
NO_LINE = Rule("5.44", "A Soviet unit must be able to trace supply to react")
TOO_FAR = Rule("5.11", "That is beyond the movement points left")
BY_LEGS = Rule("5.23", "The way there is through an objective or enemy non-combat units: move into that hex first")
ONE_AT_A_TIME = Rule("5.22", "One move is finished before anything else is done")
STAY_TOGETHER = Rule("5.12", "A stack that has set off stays as it is, and may part only just after an overrun")
NO_TARGET = Rule("5.32", "An overrun strikes enemy combat units in the next hex, not in a city or across a lake")
OVERRUN_TOO_DEAR = Rule("5.32", "An overrun costs 3 points on top of entering the hex")
NO_INFILTRATION = Rule("4.24", "These units cannot go there straight from one enemy ZOC to another")


def mover_bars(position: Position) -> Bars:
    """Who may not move in this phase, as things stand at its start."""
    board, side, phase = position.board, position.phasing, position.phase
    bars = [
        (~(board.units_of[side] & position.on_map), NOT_YOURS),
        (board.immobile, IMMOBILE),
        (~board.katyushas if phase == "soviet-supply" else board.katyushas, KATYUSHAS_APART),
    ]
    if phase == "german-reaction":
        bars.append((~(board.motorized & board.combat_units), GERMAN_REACTION))
    elif phase == "soviet-reaction":
        reacting = (board.armour | board.hqs) & board.units_of[side] & position.on_map
        bars += [(~reacting, SOVIET_REACTION), (Network(position, side).beyond_reach(reacting), NO_LINE)]
    if phase.endswith(("reaction", "exploit")):
        case = "5.44" if phase.endswith("reaction") else "5.5"
        bars += [
            (
                position.impaired,
                Rule(case, "A unit that is Disrupted, Out of Supply or Isolated cannot move in this phase"),
            ),
            (
                position.units_at(side, position.zoc(1 - side)),
                Rule(case, "A unit in an enemy ZOC cannot move in this phase"),
            ),
        ]
    return bars


def free_to_move(position: Position) -> int:
    """`ready`, less those that the limits on reaction now rule out."""
    ready = position.ready
    if position.phase == "german-reaction" and position.reacted_from.bit_count() >= REACTING_STACKS:
        return ready & position.units_at(GERMAN, position.reacted_from)
    if position.phase == "soviet-reaction" and position.reacting_tanks >= REACTING_TANKS:
        return ready & ~position.board.armour
    return ready


def _why_not_mover(position: Position, unit: Unit) -> Rule:
    if position.moved & unit.bit:
        return MOVED_ALREADY
    if position.ready & unit.bit:
        return GERMAN_REACTION if position.phasing == GERMAN else SOVIET_REACTION
    return barring(unit, mover_bars(position)) or Rule("5.5", "That unit was not free to move when the phase began")


def _take_up(position: Position, unit: Unit) -> None:
    position.ready ^= unit.bit
    position.moved |= unit.bit
    if position.phase == "german-reaction":
        position.reacted_from |= position.where[unit.index].bit
    position.reacting_tanks += position.phase == "soviet-reaction" and unit.type == "tank"


def report_move(position: Position, units: int, route: list[Hex]) -> None:
    movers = position.board.units_in[units]
    position.report_group(MOVED, movers, route, "s" * (len(movers) == 1), route[0], route[-1])


class PickMover(PhasingDecision, frozen=True):
    """Between moves. The Katyushas' turn to move is this step itself, since it is no phase of its own."""

    kind = "katyusha-movement"
    case = "8.13"
    always_ask = True

    def actions(self, position: Position) -> Sequence[Action]:
        return (*position.board.on_units["pick"][free_to_move(position)], END_PHASE)

    def prompt(self, position: Position) -> str:
        return "Choose a Katyusha to move, or go on to fire."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        is_pick = action.verb == "pick"
        return _why_not_mover(position, action.target) if is_pick and isinstance(action.target, Unit) else None

    def on_pick(self, position: Position, unit: Unit) -> Next:
        _take_up(position, unit)
        return (SetOff(unit.bit), self)

    def on_end_phase(self, position: Position) -> Next:
        return ()


class MovementPhase(PickMover, frozen=True):
    kind = "movement-phase"
    case = "5.0"
    is_checkpoint = True

    def prompt(self, position: Position) -> str:
        purpose = "exploit, at half its allowance" if position.phase.endswith("exploit") else "move"
        return f"Choose a unit to {purpose}, or end the phase."


class ReactionPhase(MovementPhase, frozen=True):
    kind = "reaction-phase"
    case = "5.4"
    decline = END_PHASE

    def prompt(self, position: Position) -> str:
        who = "motorized units from two hexes" if position.phasing == GERMAN else "two tank units and any HQs"
        return f"You may react with {who}."


class Move(PhasingDecision, frozen=True):
    """A unit or stack has `spent` so many half points. Each `move` is one leg, by the cheapest route."""

    kind = "move"
    case = "5.11"

    units: int
    spent: int = 0
    overruns: int = 0
    may_split: bool = False  # just after an overrun (5.36)

    def points(self, position: Position) -> int:
        return min([mobility.allowance(position, unit) for unit in position.board.units_in[self.units]]) - self.spent

    def reach(self, position: Position) -> Reach:
        has_minimum_move = not self.spent and not position.phase.endswith("exploit")
        return mobility.reach(position, self.units, max(self.points(position), 0), has_minimum_move)

    def bar_on_overrunning(self, position: Position) -> Rule | None:
        board, units, weather = position.board, self.units, position.weather
        if (weather == "snow") != (position.phasing == SOVIET) or (weather == "rain" and units & board.motorized):
            return Rule(
                "5.33", "Germans overrun in Clear and Frozen weather, and on foot in Rain; Soviets only in Snow"
            )
        if units & position.impaired or toothless(position, units):
            return Rule("5.34", "Every unit in an overrun needs an attack strength, supply and good order")
        if len({(unit.formation, position.factors(unit).movement) for unit in board.units_in[units]}) > 1:
            return Rule("5.34", "Units overrun together only if they share a formation and a movement allowance")
        if self.overruns and units & ~board.motorized:
            return Rule("5.35", "Foot units overrun once in a phase")
        if position.excess(position.units(position.phasing, position.hex_of(units))) > 0:
            return Rule("5.36", "No overrun is launched from an overstacked hex")
        return None

    def overrun_cost(self, position: Position, target: Hex) -> int:
        """No road helps, and leaving a ZOC costs nothing more (5.32)."""
        return OVERRUN + (mobility.tariff(position, self.units).off_road_cost(position.hex_of(self.units), target) or 0)

    def overrun_targets(self, position: Position) -> int:
        terrain, here, enemies = (
            position.board.map,
            position.hex_of(self.units).bit,
            position.manned[1 - position.phasing],
        )
        is_in_contact = here & terrain.passable.zone_of(enemies)
        if not is_in_contact or (points := self.points(position)) <= OVERRUN or self.bar_on_overrunning(position):
            return 0
        hexes = terrain.hexes_in[terrain.passable.across(here) & enemies & ~terrain.cities]
        return union(place.bit for place in hexes if self.overrun_cost(position, place) <= points)

    def actions(self, position: Position) -> Sequence[Action]:
        menus, reach = position.board.on_hexes, self.reach(position)
        position.listed_move = (self, reach)
        found = menus["move"][reach.hexes]
        if targets := self.overrun_targets(position):
            found += menus["overrun"][targets]
        if self.may_split and self.units.bit_count() > 1 and found:
            found += position.board.on_units["leave"][self.units]
        return found + self.other_actions(position)

    def other_actions(self, position: Position) -> tuple[Action, ...]:
        return (DONE,)

    def prompt(self, position: Position) -> str:
        return f"Move {position.titles(self.units)}: {self.points(position) / HALVES:g} movement points left."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (*position.board.units_in[self.units], position.hex_of(self.units))

    def further_legs(self, position: Position) -> Sequence[Action]:
        return position.board.on_hexes["overrun"][self.overrun_targets(position)] if self.spent else ()

    def why_not(self, position: Position, action: Action) -> Rule | None:
        match action.verb, action.target:
            case "move", Hex() as place if place.bit and place is not position.hex_of(self.units):
                return self._why_not_move(position, place)
            case "overrun", Hex() as place:
                return self._why_not_overrun(position, place)
            case (("pick" | "end-phase"), _):
                return ONE_AT_A_TIME
            case (("add" | "leave"), _):
                return STAY_TOGETHER
        return None

    def _why_not_overrun(self, position: Position, place: Hex) -> Rule:
        terrain = position.board.map
        beside = terrain.passable.across(position.hex_of(self.units).bit)
        if not place.bit & beside & position.manned[1 - position.phasing] & ~terrain.cities:
            return NO_TARGET
        return self.bar_on_overrunning(position) or OVERRUN_TOO_DEAR

    def _why_not_move(self, position: Position, place: Hex) -> Rule:
        here, zoc = position.hex_of(self.units).bit, position.zoc(1 - position.phasing)
        is_next = position.board.map.passable.across(here) & place.bit
        rule = barring(place, mobility.entry_bars(position, self.units, zoc))
        if rule is mobility.ENEMY_THERE and is_next and not self.overrun_targets(position) & place.bit:
            return Rule(rule.case, f"{rule.text}. {self._why_not_overrun(position, place).text}")
        if rule is not None:
            return rule
        if (
            mobility.reach(position, self.units, max(self.points(position), 0), False, is_one_leg=False).hexes
            & place.bit
        ):
            return BY_LEGS
        is_infiltration = is_next and here & zoc and place.bit & zoc & ~mobility.infiltrable(position, self.units)
        return NO_INFILTRATION if is_infiltration else TOO_FAR

    def on_move(self, position: Position, place: Hex) -> Next:
        listed, reach = position.listed_move
        if listed is not self:
            reach = self.reach(position)
        cost = reach.cost(place)
        if position.log is not None:
            report_move(position, self.units, [position.board.map.hexes_in[each][0] for each in reach.route(place)])
        onward = Move(self.units, self.spent + (cost or 0), self.overruns)
        return enter(position, self.units, place) + ((onward,) if cost else self.on_done(position))

    def on_overrun(self, position: Position, target: Hex) -> Next:
        onward = Move(self.units, self.spent + self.overrun_cost(position, target), self.overruns + 1, True)
        origin = position.hex_of(self.units)
        return (
            *fight(position, Battle("overrun", self.units, origin.bit, target.bit)),
            AfterOverrun(onward, origin, target),
        )

    def on_leave(self, position: Position, unit: Unit) -> Next:
        return (replace(self, units=self.units ^ unit.bit), replace(self, units=unit.bit))

    def on_done(self, position: Position) -> Next:
        if self.overruns and position.phasing == SOVIET:
            tired = self.units & position.on_map & ~position.board.guards_cavalry & ~position.disrupted
            position.set_disrupted(tired, True)
            for unit in position.board.units_in[tired]:
                position.report(SPENT, unit)
        return ()


class SetOff(Move, frozen=True):
    """Before the first hex, others in the same one may join (5.12)."""

    kind = "move"
    is_draft = True
    always_ask = True

    def other_actions(self, position: Position) -> tuple[Action, ...]:
        return (
            *position.board.on_units["add"][position.stacks[position.hex_of(self.units)] & free_to_move(position)],
            DONE,
        )

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action.verb == "add" and isinstance(action.target, Unit):
            is_free = free_to_move(position) & action.target.bit
            return Rule("5.12", "A stack forms in one hex") if is_free else _why_not_mover(position, action.target)
        return super().why_not(position, action)

    def on_add(self, position: Position, unit: Unit) -> Next:
        _take_up(position, unit)
        return (SetOff(self.units | unit.bit),)


class AfterOverrun(Automatic[Position], frozen=True):
    move: Move
    origin: Hex
    target: Hex

    def run(self, position: Position) -> Next:
        move = replace(self.move, units=self.move.units & position.on_map)
        holding = move.units & position.stacks.get(self.origin, 0)
        may_go_on, position.was_checked = not position.was_checked, False
        if not holding or position.manned[1 - position.phasing] & self.target.bit:
            return move.on_done(position)
        return (EnterTarget(replace(move, units=holding), self.target, may_go_on),)


class EnterTarget(PhasingDecision, frozen=True):
    kind = "enter-target"
    case = "5.37"

    move: Move
    target: Hex
    may_go_on: bool

    def actions(self, position: Position) -> Sequence[Action]:
        return (ENTER, DONE)

    def prompt(self, position: Position) -> str:
        then = "and move on" if self.may_go_on else "and stop there"
        return f"The overrun has cleared {position.title(self.target)}: enter it {then}, or end the move here."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (*position.board.units_in[self.move.units], self.target)

    def on_enter(self, position: Position) -> Next:
        move = self.move
        report_move(position, move.units, [position.hex_of(move.units), self.target])
        return enter(position, move.units, self.target) + ((move,) if self.may_go_on else move.on_done(position))

    def on_done(self, position: Position) -> Next:
        return self.move.on_done(position)


def begin_movement(position: Position) -> bool:
    """Returns whether anybody can move."""
    position.ready = allowed(position.on_map, mover_bars(position))
    return bool(position.ready)
