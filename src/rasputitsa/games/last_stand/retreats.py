"""Retreating after combat (6.6)."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.boards.sets import first, union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.games.last_stand.casualties import enter
from rasputitsa.games.last_stand.lines import Network
from rasputitsa.games.last_stand.losses import Party, TakeLosses, hit
from rasputitsa.games.last_stand.pieces import GERMAN, OUT, Hex, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.hexwar.menus import DONE
from rasputitsa.hexwar.steps import SideDecision

RETREATED = Report("retreat", "{0} retreat{1} from {2} to {3}", "6.62")

NOT_NEXT = Rule("6.66", "A retreat goes one hex at a time, each farther from where it began, and across no lake")
ENEMY_THERE = Rule("6.63", "A retreat cannot enter a hex with an enemy unit")
ISOLATED = Rule("7.65", "An Isolated unit retreats into an enemy ZOC only where a friendly unit stands")
DISRUPTED = Rule("4.26", "A Disrupted unit retreats into an enemy ZOC only where a friendly unit stands")
BREAK_OFF = Rule("6.66", "Attackers cannot end a retreat next to the defenders")
NOT_ALONGSIDE = Rule("5.38", "After an overrun, nobody retreats to a hex next to the other side's")
DEAD_END = Rule("6.66", "The retreat could not be completed from there")
END_IN_SUPPLY = Rule("6.62", "A retreat must end in supply if it can")
END_IN_LIMIT = Rule("6.65", "A retreat must end within the stacking limit if it can")
PRIORITIES = Rule(
    "6.69", "A retreat prefers an empty hex outside enemy ZOCs, then a friendly one, then a friendly one in a ZOC"
)


def _entry_bars(position: Position, party: Party, unit: Unit) -> Bars:
    battle, side = party.battle, unit.side
    exposed = position.zoc(1 - side) & ~position.present[side]
    other = battle.targets if party.is_attacker else battle.origins
    return [
        (position.present[1 - side], ENEMY_THERE),
        (exposed if unit.bit & position.isolated else 0, ISOLATED),
        (exposed if unit.bit & position.disrupted else 0, DISRUPTED),
        (position.board.map.near(other, 1) if battle.kind == "overrun" else 0, NOT_ALONGSIDE),
    ]


def _layers(position: Position, party: Party, unit: Unit, origin: int, hexes: int) -> list[int]:
    """Item n is where the unit can be after n more hexes; the last is where it can end. Empty if it cannot."""
    terrain, here = position.board.map, position.where[unit.index].bit
    open_hexes = allowed(terrain.everywhere, _entry_bars(position, party, unit))
    passed, layers = origin, [here]
    while not passed & here:
        passed |= terrain.grid.sides.across(passed)
    for _ in range(hexes):
        layers.append(terrain.passable.across(layers[-1]) & open_hexes & ~passed)
        passed |= terrain.grid.sides.across(passed)
    layers[-1] &= ~_still_engaged(position, party)
    return layers if layers[-1] else []


def _still_engaged(position: Position, party: Party) -> int:
    """Where attackers may not end (6.66)."""
    return position.board.map.near(party.battle.targets, 1) if party.is_attacker else 0


def longest_retreat(position: Position, party: Party, unit: Unit, most: int) -> int:
    origin = position.where[unit.index].bit
    return next((hexes for hexes in range(most, 0, -1) if _layers(position, party, unit, origin, hexes)), 0)


def can_retreat(position: Position, party: Party, hexes: int) -> bool:
    """All of it, the whole way."""
    units = position.board.units_in[party.survivors(position)]
    return all(_layers(position, party, unit, position.where[unit.index].bit, hexes) for unit in units)


def with_room(position: Position, hexes: int, units: int) -> int:
    side = position.board.units_in[units][0].side
    crowded = position.board.map.hexes_in[hexes & position.manned[side]]
    return hexes & ~union(each.bit for each in crowded if position.excess(position.stacks[each] | units) > 0)


class Retreat(Struct, frozen=True):
    """One side falls back so many `hexes`. `waiting` holds the units, and followers, that have yet to go."""

    party: Party
    chooser: int
    hexes: int
    waiting: int
    shortfall: int = 0


def retreat(position: Position, party: Party, chooser: int, hexes: int) -> Next:
    units = party.survivors(position)
    bystanders = position.units_at(party.side, position.hexes_of(units)) & position.board.non_combat
    return (Accompany(party.side, Retreat(party, chooser, hexes, units), bystanders),) if units else ()


class Accompany(SideDecision[Position], frozen=True):
    kind = "accompany"
    case = "6.67"

    retreat: Retreat
    bystanders: int

    def actions(self, position: Position) -> Sequence[Action]:
        return (*position.board.on_units["bring"][self.bystanders & ~self.retreat.waiting], DONE)

    def prompt(self, position: Position) -> str:
        return "Choose the non-combat units that go along with the retreat."

    def subjects(self, position: Position) -> Sequence[Named]:
        return position.board.units_in[self.retreat.waiting]

    def on_bring(self, position: Position, unit: Unit) -> Next:
        return (replace(self, retreat=replace(self.retreat, waiting=self.retreat.waiting | unit.bit)),)

    def on_done(self, position: Position) -> Next:
        return (NextStack(self.retreat),)


class NextStack(Automatic[Position], frozen=True):
    """Whoever cannot retreat at all stays. In the end each hex not retreated costs a step (6.44)."""

    retreat: Retreat

    def run(self, position: Position) -> Next:
        plan, board = self.retreat, position.board
        for unit in board.units_in[plan.waiting & board.combat_units & position.on_map]:
            if not longest_retreat(position, plan.party, unit, plan.hexes):
                plan = replace(plan, waiting=plan.waiting ^ unit.bit, shortfall=plan.hexes)
        if plan.waiting & board.combat_units & position.on_map:
            return (PickStack(plan.chooser, plan),)
        return plan.party.losses(position, plan.chooser, plan.shortfall)


class PickStack(SideDecision[Position], frozen=True):
    kind = "pick-retreat"
    case = "6.62"

    retreat: Retreat

    def actions(self, position: Position) -> Sequence[Action]:
        board = position.board
        units = self.retreat.waiting & board.combat_units & position.on_map
        return board.on_units["pick"][
            union(first(position.stacks[each] & units) for each in board.map.hexes_in[position.hexes_of(units)])
        ]

    def prompt(self, position: Position) -> str:
        return "Choose the stack that retreats next."

    def on_pick(self, position: Position, unit: Unit) -> Next:
        origin = position.where[unit.index]
        return (FallBack(self.side, self.retreat, position.stacks[origin] & self.retreat.waiting, origin),)


class FallBack(SideDecision[Position], frozen=True):
    """A group retreats hex by hex. Until it has moved, `left` is None and units may be left to go separately."""

    kind = "retreat"
    case = "6.62"

    retreat: Retreat
    group: int
    origin: Hex
    left: int | None = None

    def fighters(self, position: Position) -> tuple[Unit, ...]:
        return position.board.units_in[self.group & position.board.combat_units]

    def to_go(self, position: Position) -> int:
        """0 if the group's units cannot go equally far, and so must part."""
        if self.left is not None:
            return self.left
        party, most = self.retreat.party, self.retreat.hexes
        lengths = {longest_retreat(position, party, unit, most) for unit in self.fighters(position)}
        return lengths.pop() if len(lengths) == 1 else 0

    def network_left_behind(self, position: Position) -> Network:
        """Those who retreat no longer hold a line open through the hex that they leave, and an HQ is Disrupted."""
        vacated = position.copy()
        for unit in position.board.units_in[(self.group | self.retreat.waiting) & position.on_map]:
            vacated.put(unit, OUT)
        return Network(vacated, self.retreat.party.side)

    def supplied_ends(self, network: Network, unit: Unit) -> int:
        """A supply unit that comes along serves its formation wherever it has a rear line."""
        board = network.board
        has_depot = self.group & board.supply_units & board.in_formation[unit.formation]
        return network.zone(unit.formation) | (network.rear(board.map.sources[unit.formation]) if has_depot else 0)

    def bars(self, position: Position) -> Bars:
        """Each unit's own duty to end in supply and within the limit comes before the group's staying together."""
        terrain, party, hexes = position.board.map, self.retreat.party, self.to_go(position)
        fighters, here = self.fighters(position), position.hex_of(self.group)
        bars = [(~terrain.passable.across(here.bit), NOT_NEXT)]
        bars += [bar for unit in fighters for bar in _entry_bars(position, party, unit)]
        bars.append((_still_engaged(position, party) if hexes == 1 else 0, BREAK_OFF))
        each_way = [_layers(position, party, unit, self.origin.bit, hexes) for unit in fighters]
        if not hexes or not all(each_way):
            return [*bars, (-1, DEAD_END)]
        layers = [allowed(-1, [(~way[step], DEAD_END) for way in each_way]) for step in range(hexes + 1)]

        def leading_to(ends: int) -> int:
            for layer in layers[-2:0:-1]:
                ends = terrain.passable.across(ends) & layer
            return ends

        network = self.network_left_behind(position)
        supplied, roomy, needs_room = layers[-1], with_room(position, layers[-1], self.group), False
        for unit, way in zip(fighters, each_way, strict=True):
            ends = way[-1] & self.supplied_ends(network, unit) or way[-1]
            supplied &= ends
            needs_room |= bool(with_room(position, ends, unit.bit))
        bars += [(~layers[1], NOT_NEXT), (~leading_to(layers[-1]), DEAD_END)]
        for ends, rule in ((supplied, END_IN_SUPPLY), (supplied & roomy if needs_room else supplied, END_IN_LIMIT)):
            if self.left is None or allowed(leading_to(ends), bars):
                bars.append((~leading_to(ends), rule))
        zoc, side = position.zoc(1 - party.side), party.side
        ranks = (~zoc & ~position.manned[side], ~zoc, position.present[side], -1)
        options = allowed(terrain.everywhere, bars)
        return [*bars, (~next((rank for rank in ranks if rank & options), 0), PRIORITIES)]

    def may_leave(self, position: Position) -> int:
        """A follower is left only for a combat unit that is still to go from its hex."""
        if self.left is not None:
            return 0
        combat = position.board.combat_units
        fighters, has_later = (
            self.group & combat,
            position.stacks[self.origin] & self.retreat.waiting & combat & ~self.group,
        )
        return (fighters if fighters.bit_count() > 1 else 0) | (self.group & ~combat if has_later else 0)

    def actions(self, position: Position) -> Sequence[Action]:
        board = position.board
        onward = board.on_hexes["retreat"][allowed(board.map.everywhere, self.bars(position))]
        return onward + board.on_units["leave"][self.may_leave(position)]

    def prompt(self, position: Position) -> str:
        hexes = self.to_go(position)
        if not allowed(position.board.map.everywhere, self.bars(position)):
            return f"{position.titles(self.group)} cannot retreat together: leave one to go separately."
        return f"Retreat {position.titles(self.group)}: {hexes} {'hex' if hexes == 1 else 'hexes'} to go."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (*position.board.units_in[self.group], position.hex_of(self.group))

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return barring(action.target, self.bars(position)) if isinstance(action.target, Hex) else None

    def on_leave(self, position: Position, unit: Unit) -> Next:
        return (replace(self, group=self.group ^ unit.bit),)

    def on_retreat(self, position: Position, place: Hex) -> Next:
        board, plan, hexes = position.board, self.retreat, self.to_go(position)
        party, group, fighters = plan.party, self.group, self.group & board.combat_units
        if self.left is None:
            plan = replace(plan, waiting=plan.waiting & ~group, shortfall=max(plan.shortfall, plan.hexes - hexes))
        is_in_zoc = position.zoc(1 - party.side) & place.bit
        is_exposed = is_in_zoc and not position.present[party.side] & place.bit
        if is_in_zoc and not position.units(party.side, place) & board.combat_units & ~position.impaired:
            _settle(position, group & ~fighters, self.left is not None)  # followers can go no farther (4.29)
            group = fighters
        here, units = position.hex_of(group), board.units_in[group]
        position.report_group(RETREATED, units, (here, place), "s" * (len(units) == 1), here, place)
        following = enter(position, group, place)
        if is_exposed and party.side == GERMAN:  # 6.64
            following += (TakeLosses(GERMAN, replace(party, units=fighters), 1),)
        elif is_exposed:
            for unit in board.units_in[fighters]:
                hit(position, party, unit)
        return (*following, GoOn(FallBack(self.side, plan, group, self.origin, hexes - 1)))


def _settle(position: Position, units: int, has_retreated: bool) -> None:
    """6.81, 8.53"""
    if has_retreated:
        position.set_disrupted(units, True)
        position.retreated |= units
        position.skis &= ~units


class GoOn(Automatic[Position], frozen=True):
    step: FallBack

    def run(self, position: Position) -> Next:
        step = replace(self.step, group=self.step.group & position.on_map)
        if step.left and step.fighters(position):
            return (step,)
        _settle(position, step.group, True)
        return (NextStack(step.retreat),)
