"""The table's help with moving: stacks taken up in one click, reach, supply on arrival, and overruns."""

from collections.abc import Sequence

from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action
from rasputitsa.core.guides import BattleSheet, Guide, Plan, Reach
from rasputitsa.core.state import State
from rasputitsa.games.last_stand import offers
from rasputitsa.games.last_stand.battle import Battle
from rasputitsa.games.last_stand.lines import Network
from rasputitsa.games.last_stand.mobility import HALVES
from rasputitsa.games.last_stand.movement import REACTING_TANKS, Move, PickMover, SetOff, free_to_move
from rasputitsa.games.last_stand.pieces import OUT, Hex
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.sheets import battle_sheet
from rasputitsa.hexwar.menus import DONE, END_PHASE
from rasputitsa.hexwar.table.stacks import cheapest_steps, ending_the_phase, putting_down, stack_shortcuts, stopping


def _points(halves: int) -> str:
    return f"{halves // HALVES or ''}\N{VULGAR FRACTION ONE HALF}" if halves % HALVES else str(halves // HALVES)


def next_stacks(position: Position, before: Sequence[str] = ()) -> dict[str, Plan]:
    """A click on a stack takes up its combat units, or failing those its others."""
    board = position.board

    def group_of(stack: int) -> int:
        group = stack & board.combat_units or stack
        if position.phase == "soviet-reaction" and group & board.armour:
            return union(unit.bit for unit in board.units_in[group][: REACTING_TANKS - position.reacting_tanks])
        return group

    return stack_shortcuts(position, free_to_move(position), group_of, before)


def _supply(position: Position, units: int) -> tuple[int, str, str]:
    """Where the stack would trace supply once it has left its hex, and the words for having and lacking that."""
    board, without = position.board, position.copy()
    for unit in board.units_in[units]:
        without.put(unit, OUT)
    network = Network(without, position.phasing)
    depots = board.units_in[units & (board.supply_units | board.hqs) & ~position.disrupted]
    rears = {}
    for depot in depots:
        sources = board.map.sources[depot.formation] if depot.formation else network.sources
        rear = network.rear(sources)
        rears[depot.formation] = rear | sources | network.rear_links.across(rear)  # it cancels a ZOC where it stands
    needy = {unit.formation for unit in board.units_in[units & ~board.always_supplied]}
    zones = [network.zone(formation) | rears.get(formation, 0) for formation in needy] or list(rears.values())
    everywhere = ~union(~zone for zone in zones)
    if needy:
        return everywhere, "In supply there, as things stand", "Out of supply there, as things stand"
    return everywhere, "Has a rear supply line there", "No rear supply line there, so it would supply nobody"


def _reach(position: Position, move: Move) -> Reach:
    terrain, found = position.board.map, move.reach(position)
    steps = {place.id: ("all", position.hex_of(move.units).id) for place in terrain.hexes_in[found.minimum]}
    cheapest = cheapest_steps(position, found.by_cost, found.ways.all, found.onward, found.hexes)
    steps |= {place: (_points(spent), before) for place, (spent, before) in cheapest.items()}
    supplied, having, lacking = _supply(position, move.units)
    friends = terrain.hexes_in[found.hexes & position.manned[position.phasing]]
    return Reach(
        steps,
        _points(max(move.points(position), 0)),
        having,
        lacking,
        [place.id for place in terrain.hexes_in[found.hexes & ~supplied]],
        [place.id for place in friends if position.excess(position.stacks[place] | move.units) > 0],
    )


def _overrun(state: State, actions: Sequence[Action]) -> BattleSheet:
    *legs, last = actions
    start: Move = state.step
    hexes_in, route = state.position.board.map.hexes_in, [state.position.hex_of(start.units)]
    for leg in legs:
        route += [hexes_in[each][0] for each in state.step.reach(state.position).route(leg.target)[1:]]
        state = state.after(leg)
    position, move, target = state.position, state.step, last.target
    assert isinstance(target, Hex)
    cost = move.overrun_cost(position, target)
    spent, left = _points(move.spent - start.spent + cost), _points(move.points(position) - cost)
    note = f"Launched from {position.title(route[-1])}. Costs {spent} points in all, leaving {left}."
    battle = Battle("overrun", move.units, route[-1].bit, target.bit)
    return battle_sheet(position, battle, [note], [place.id for place in (*route, target)])


def _moving_on(state: State) -> tuple[dict[str, Plan], list[Plan]]:
    """What would be on offer once this move was over: other units, and the end of the phase."""
    after, shortcuts = state.after(DONE), stopping(state.position, state.step.units)
    if not isinstance(after.step, PickMover):
        return shortcuts, []
    end = ending_the_phase(after, offers.offer(after.position, after.step, END_PHASE))
    return shortcuts | next_stacks(after.position, [str(DONE)]), [end]


def move_guide(state: State, clicks: Sequence[Sequence[Action]]) -> Guide:
    position, move = state.position, state.step
    shortcuts, buttons = (putting_down(position, move.units), []) if isinstance(move, SetOff) else _moving_on(state)
    overruns = {str(each[-1].target): _overrun(state, each) for each in clicks if each[-1].verb == "overrun"}
    return Guide(shortcuts=shortcuts, buttons=buttons, reach=_reach(position, move), battles=overruns)
