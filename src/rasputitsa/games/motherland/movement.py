"""A movement phase, and the normal move of one stack with its overruns (3.0, 8.0; 5.0, 6.0)."""

from collections.abc import Sequence

from rasputitsa.boards.bars import allowed, barring
from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.core.wording import counted
from rasputitsa.games.motherland import mobility, overruns
from rasputitsa.games.motherland.airborne import Drop, able_to_drop, bar_on_dropping
from rasputitsa.games.motherland.battle import HOPELESS, battle_for
from rasputitsa.games.motherland.control import enter
from rasputitsa.games.motherland.decisions import StageDecision
from rasputitsa.games.motherland.mobility import Reach, points_left
from rasputitsa.games.motherland.movers import (
    LAST_HAVE_MOVED,
    ONE_AT_A_TIME,
    SEA,
    StackDecision,
    free_to_move,
    mover_bars,
    normal_rank,
    note_activity,
    report_route,
    take_up,
    why_not_mover,
)
from rasputitsa.games.motherland.partisans import ShiftPartisan
from rasputitsa.games.motherland.pieces import PARADROP, Hex, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.resolution import end_battle, fight
from rasputitsa.games.motherland.sailing import Sail, bar_on_sailing
from rasputitsa.games.motherland.strategic import StrategicMove, bar_on_strategic
from rasputitsa.hexwar.menus import DONE, END_PHASE

BY_RAIL, BY_SEA = Action("strategic"), Action("sail")

MOVED = Report("move", "{0} move{1} from {2} to {3}", "3.2|5.11")

TOO_FAR = Rule("3.3.2|5.13", "That is beyond the movement points left")
BY_LEGS = Rule("3.2|5.11", "The way there is through an enemy city or past partisans: move into that hex first")
NO_SLIPPING = Rule("3.4.2|5.43", "These units cannot go straight from one enemy ZOC to another")
OFF_THE_RAILS = Rule("3.3.6|5.28", "The siege gun moves only along railways")
OVER_WATER = Rule("3.3.4|5.26", "These units cannot cross that lake or sea")
STRATEGIC_BEGUN = Rule("3.5.2", "In this phase normal movement comes first, and strategic movement has begun")
LAST_MOVERS_APART = Rule("3.2|5.33", "Airbases and Soviet support units move last, so not with other units")
ONE_HEX = Rule("3.3.1|5.12", "A stack forms in one hex, before it sets off")


class MovementPhase(StageDecision, frozen=True):
    kind = "movement-phase"
    case = "3.2|5.0"

    def prepare(self, position: Position) -> None:
        position.ready, position.newcomers = allowed(position.on_map, mover_bars(position)), 0
        position.engaged = position.units_at(position.phasing, position.zoc(1 - position.phasing)) & position.ready

    def actions(self, position: Position) -> Sequence[Action]:
        return (*position.board.on_units["pick"][free_to_move(position) | able_to_drop(position)], END_PHASE)

    def prompt(self, position: Position) -> str:
        return f"Choose a {'panzer ' * (position.stage == mobility.PANZER_STAGE)}unit to move, or end the phase."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action.verb != "pick" or not isinstance(unit := action.target, Unit):
            return None
        is_airborne = position.where[unit.index] is PARADROP and unit.side == position.phasing
        return bar_on_dropping(position) if is_airborne else why_not_mover(position, unit)

    def on_pick(self, position: Position, unit: Unit) -> Next:
        if not unit.bit & position.on_map:
            return (Drop(unit), self)
        take_up(position, unit)
        return (ShiftPartisan(unit) if unit.bit & position.board.partisans else SetOff(unit.bit), self)


def finish(position: Position, units: int) -> Next:
    position.spent = {unit: points for unit, points in position.spent.items() if not unit.bit & units}
    return ()


class Move(StackDecision, frozen=True):
    """Each `move` is one leg, by the cheapest route. What the units have spent is in the position."""

    kind = "move"
    case = "3.2|5.11"

    def reach(self, position: Position) -> Reach:
        listed, reach = position.listed_move
        return reach if listed is self else mobility.reach(position, self.units, not self.is_draft)

    def onward_actions(self, position: Position) -> tuple[Action, ...]:
        menus, reach = position.board.on_hexes, mobility.reach(position, self.units, not self.is_draft)
        position.listed_move = (self, reach)
        found = menus["move"][reach.hexes]
        return (
            found + menus["overrun"][targets] if (targets := overruns.overrun_targets(position, self.units)) else found
        )

    def actions(self, position: Position) -> Sequence[Action]:
        units, found = self.units, self.onward_actions(position)
        members = position.board.units_in[units]
        if len(members) > 1 and any(points_left(position, unit.bit) > 0 for unit in members):
            found += position.board.on_units["leave"][units]
        return (*found, DONE)

    def prompt(self, position: Position) -> str:
        left = counted(points_left(position, self.units), "movement point")
        return f"Move {position.titles(self.units)}: {left} left."

    def further_legs(self, position: Position) -> Sequence[Action]:
        return (
            () if self.is_draft else position.board.on_hexes["overrun"][overruns.overrun_targets(position, self.units)]
        )

    def why_not(self, position: Position, action: Action) -> Rule | None:
        match action.verb, action.target:
            case "move", Hex() as place if place.bit and place is not self.here(position):
                return self._why_not_move(position, place)
            case "overrun", Hex() as place:
                return self._why_not_overrun(position, place)
            case (("pick" | "end-phase"), _):
                return ONE_AT_A_TIME
            case "add", _:
                return ONE_HEX
        return None

    def _why_not_overrun(self, position: Position, place: Hex) -> Rule:
        rule = barring(place, overruns.target_bars(position, self.units, self.here(position).bit))
        return rule or overruns.bar_on_overrunning(position, self.units) or HOPELESS

    def _why_not_move(self, position: Position, place: Hex) -> Rule:
        terrain, units, here = position.board.map, self.units, self.here(position).bit
        zoc = position.zoc(1 - position.phasing)
        bars = [(~terrain.land, mobility.NOT_LAND), *mobility.entry_bars(position, units, zoc)]
        rule = barring(place, [*bars, (mobility.unfit_ends(position, units), mobility.POLICE_AT_THE_FRONT)])
        is_next = terrain.grid.sides.across(here) & place.bit
        if rule is mobility.ENEMY_THERE and is_next and not overruns.overrun_targets(position, units) & place.bit:
            return Rule(rule.case, f"{rule.text}. {self._why_not_overrun(position, place).text}")
        if rule is not None:
            return rule
        if mobility.reach(position, units, not self.is_draft, is_one_leg=False).hexes & place.bit:
            return BY_LEGS
        if units & position.board.siege and (is_next or not place.bit & terrain.on_railway):
            return TOO_FAR if terrain.railways.across(here) & place.bit else OFF_THE_RAILS
        if is_next and not mobility.tariff(position, units).sides.across(here) & place.bit:
            return OVER_WATER
        is_slip = is_next and here & zoc and place.bit & zoc and not mobility.slips_through(position, units)
        return NO_SLIPPING if is_slip else TOO_FAR

    def pay(self, position: Position, costs: Sequence[int]) -> None:
        members, spent = position.board.units_in[self.units], position.spent
        position.spent = spent | {unit: spent.get(unit, 0) + cost for unit, cost in zip(members, costs, strict=True)}
        if self.is_draft:
            position.order = normal_rank(position, self.units)
            note_activity(position, self.units)

    def on_move(self, position: Position, place: Hex) -> Next:
        board, units, reach = position.board, self.units, self.reach(position)
        cost, is_simple = reach.cost(place), not units & units - 1 and not units & board.security
        route = [] if cost and is_simple and position.log is None else reach.route(place)
        report_route(position, MOVED, units, route)
        members = board.units_in[units]
        self.pay(
            position, [cost] if cost and is_simple else [mobility.route_cost(position, unit, route) for unit in members]
        )
        # Only a security division that is leaving the front passes cities and partisans without a stop.
        visited = [board.map.hexes_in[each][0] for each in route[1:]] if units & board.security else [place]
        steps = tuple(dict.fromkeys([step for each in visited for step in enter(position, units, each)]))
        # Below 0 after the one hex that is always allowed. Those with points left may go on without the others.
        if spent := union([unit.bit for unit in members if points_left(position, unit.bit) <= 0]):
            finish(position, spent)
        return steps if spent == units else (*steps, Move(units ^ spent))

    def on_overrun(self, position: Position, target: Hex) -> Next:
        self.pay(position, [overruns.overrun_cost(position)] * self.units.bit_count())
        return (
            *fight(position, battle_for(position, self.units, target.bit, True)),
            AfterOverrun(self.here(position), target),
        )

    def on_leave(self, position: Position, unit: Unit) -> Next:
        return (*finish(position, unit.bit), Move(self.units ^ unit.bit))

    def on_done(self, position: Position) -> Next:
        return finish(position, self.units)


class Parting(Move, frozen=True):
    """Just after an overrun, those that leave the stack go on afterwards, as another (6.23)."""

    parted: int = 0

    def then(self, steps: Next) -> Next:
        return (*steps, Parting(self.parted)) if self.parted else steps

    def on_leave(self, position: Position, unit: Unit) -> Next:
        return (Parting(self.units ^ unit.bit, self.parted | unit.bit),)

    def on_move(self, position: Position, place: Hex) -> Next:
        return self.then(super().on_move(position, place))

    def on_overrun(self, position: Position, target: Hex) -> Next:
        return self.then(super().on_overrun(position, target))

    def on_done(self, position: Position) -> Next:
        return self.then(super().on_done(position))


class SetOff(Move, frozen=True):
    """Before the first hex, others in the same one may join, and the stack may choose another way to travel."""

    is_draft = True
    always_ask = True

    def bar_on_marching(self, position: Position) -> Rule | None:
        rank = normal_rank(position, self.units)
        if rank >= position.order:
            return None
        return (
            LAST_MOVERS_APART
            if rank < 0
            else STRATEGIC_BEGUN
            if position.stage == mobility.PANZER_STAGE
            else LAST_HAVE_MOVED
        )

    def joiners(self, position: Position) -> int:
        """Those that move last share a stack with others only for a strategic move."""
        board, units = position.board, self.units
        found = position.units(position.phasing, self.here(position)) & free_to_move(position)
        if (found | units) & board.last_movers:
            for unit in board.units_in[found]:
                if normal_rank(position, units | unit.bit) < 0 and bar_on_strategic(position, units | unit.bit):
                    found ^= unit.bit
        return found

    def actions(self, position: Position) -> Sequence[Action]:
        found = () if self.bar_on_marching(position) else self.onward_actions(position)
        found += position.board.on_units["add"][self.joiners(position)]
        if bar_on_strategic(position, self.units) is None:
            found += (BY_RAIL,)
        if position.order <= SEA and bar_on_sailing(position, self.units) is None:
            found += (BY_SEA,)
        return (*found, DONE)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        match action.verb, action.target:
            case "add", Unit() as unit:
                if not free_to_move(position) & unit.bit:
                    return why_not_mover(position, unit)
                return LAST_MOVERS_APART if position.where[unit.index] is self.here(position) else ONE_HEX
            case "strategic", _:
                return bar_on_strategic(position, self.units)
            case "sail", _:
                return bar_on_sailing(position, self.units)
            case (("move" | "overrun"), _) if rule := self.bar_on_marching(position):
                return rule
        return super().why_not(position, action)

    def on_add(self, position: Position, unit: Unit) -> Next:
        take_up(position, unit)
        return (SetOff(self.units | unit.bit),)

    def on_strategic(self, position: Position) -> Next:
        return (StrategicMove(self.units),)

    def on_sail(self, position: Position) -> Next:
        return (Sail(self.units),)


class AfterOverrun(Automatic[Position], frozen=True):
    """The attackers must enter a hex that they have cleared (8.0.4; 6.26, 6.27)."""

    origin: Hex
    target: Hex

    def run(self, position: Position) -> Next:
        edition, survivors, side = position.edition, position.attackers, position.phasing
        holding = survivors & position.units(side, self.origin)
        must_stop = position.steps_paid[side] and edition.overrun_loss_ends_move
        end_battle(position)
        if not holding or position.present[1 - side] & self.target.bit:
            return finish(position, survivors)
        report_route(position, MOVED, holding, [self.origin.bit, self.target.bit])
        onward = Parting(holding) if edition.stacks_part_after_overrun else Move(holding)
        return enter(position, holding, self.target) + (finish(position, holding) if must_stop else (onward,))
