"""The table's help with moving: stacks taken up in one click, reach, supply on arrival, and overruns."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from rasputitsa.boards.sets import first, union
from rasputitsa.core.actions import Action
from rasputitsa.core.guides import BattleSheet, Guide, Plan, Reach
from rasputitsa.core.state import State
from rasputitsa.core.wording import counted
from rasputitsa.games.motherland.airborne import able_to_drop
from rasputitsa.games.motherland.battle import battle_for
from rasputitsa.games.motherland.lines import Lines
from rasputitsa.games.motherland.mobility import points_left
from rasputitsa.games.motherland.movement import BY_RAIL, BY_SEA, Move, MovementPhase, SetOff
from rasputitsa.games.motherland.movers import NORMAL, free_to_move, normal_rank, strategic_rank
from rasputitsa.games.motherland.overruns import overrun_cost
from rasputitsa.games.motherland.pieces import OUT, Hex
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.stacking import surplus
from rasputitsa.games.motherland.strategic import StrategicLeg, crossable
from rasputitsa.games.motherland.table import offers
from rasputitsa.games.motherland.table.cautions import end_of_movement, out_of_order
from rasputitsa.games.motherland.table.forecasts import carrier_tags, carriers, moved, working_area
from rasputitsa.games.motherland.table.overlays import LINES, radius_of
from rasputitsa.games.motherland.table.precedence import leading_group, sailing_parties, strategic_parties
from rasputitsa.games.motherland.table.sheets import battle_sheet
from rasputitsa.hexwar.menus import DONE, END_PHASE
from rasputitsa.hexwar.table.overlays import ids
from rasputitsa.hexwar.table.stacks import (
    cheapest_steps,
    ending_the_phase,
    putting_down,
    stack_shortcuts,
    stopping,
    taking_up,
)


def next_stacks(position: Position, before: Sequence[str] = ()) -> dict[str, Plan]:
    board = position.board

    def tier_of(units: int) -> int:
        """Depots and HQs follow the units that they supply, and some units close the phase to all others."""
        return 0 if units & board.stacked else 2 if units & board.last_movers else 1

    return stack_shortcuts(position, free_to_move(position), partial(leading_group, position), before, tier_of)


def _special_moves(position: Position) -> Iterator[Plan]:
    """Those that have to come first, so that nobody need search the map for them."""
    for unit in position.board.units_in[able_to_drop(position)]:
        yield Plan([f"pick {unit}"], f"Drop {position.title(unit)}", leaves_draft=True, group="Airborne drop")
    for group, verb, parties in (
        ("Sea move", BY_SEA, sailing_parties(position)),
        ("Strategic moves", BY_RAIL, strategic_parties(position)),
    ):
        for units in parties:
            here, actions = position.hex_of(units), [*taking_up(position, units), str(verb)]
            label = f"{position.titles(units)} from {position.title(here)}"
            yield Plan(actions, label, leaves_draft=True, affects=(here.id,), group=group, is_folded=True)


def phase_guide(position: Position) -> Guide:
    buttons = list(_special_moves(position))
    order = "after" if strategic_rank(position) > NORMAL else "before"
    notes = [f"The moves listed below come {order} all others."] * bool(buttons)
    return Guide(shortcuts=next_stacks(position), buttons=buttons, notes=notes, cautions=end_of_movement(position))


def _supply(position: Position, units: int) -> tuple[int, int, str, str]:
    """Where the stack would be in supply; where it would pass supply on; and the words for having and lacking that."""
    board, lines = position.board, Lines(moved(position, units, OUT), position.phasing)
    working = {unit.network: working_area(lines, unit) for unit in board.units_in[carriers(position, units)]}
    if working:
        kind = "link to the depot chain" if "depot" in working else "railway line to a source"
        area = union(working.values())
        return area, area, f"It has a {kind} there", f"No {kind} there, so it would supply nobody"
    supplied = ~union(~lines.area(network) for network in {unit.network for unit in board.units_in[units]})
    return supplied, 0, "In supply there, as things stand", "Out of supply there, as things stand"


def _arrival_guide(position: Position, units: int, hexes: int, steps: dict[str, tuple[str, str]], points: int) -> Guide:
    """What it would mean for a stack to end its move in each of these hexes."""
    board, side = position.board, position.phasing
    supplied, working, having, lacking = _supply(position, units)
    friends = board.map.hexes_in[hexes & position.present[side]]
    full = [place.id for place in friends if surplus(board, position.units(side, place) | units)]
    reach = Reach(steps, str(points), having, lacking, ids(position, hexes & ~supplied), full)
    is_carrier = bool(carriers(position, units))
    tags = carrier_tags(position, units, hexes & working) if is_carrier else {}
    key = "A + or \N{MINUS SIGN} figure in a hex is how many units would gain or lose supply. " * bool(tags)
    return Guide(
        reach=reach,
        tags=tags,
        notes=[f"{key}Point at a hex to see whom it would supply from there."] * is_carrier,
        foresees=is_carrier,
        overlays=[LINES[side]] * is_carrier,
        radius=radius_of(position, units),
    )


def _march_guide(position: Position, move: Move) -> Guide:
    found, here = move.reach(position), move.here(position)
    steps = dict.fromkeys(
        ids(position, found.hexes), ("all", here.id)
    )  # what is left over is the one hex always allowed
    cheapest = cheapest_steps(position, found.by_cost, found.ways.all, found.onward, found.hexes)
    steps |= {place: (str(spent), before) for place, (spent, before) in cheapest.items()}
    return _arrival_guide(position, move.units, found.hexes, steps, max(points_left(position, move.units), 0))


def _overrun(state: State, actions: Sequence[Action]) -> BattleSheet:
    *legs, last = actions
    target = last.target
    assert isinstance(target, Hex)
    route = [state.step.here(state.position).id]
    for leg in legs:
        route += [ids(state.position, each)[0] for each in state.step.reach(state.position).route(leg.target)[1:]]
        state = state.after(leg)
    position, units = state.position, state.step.units  # without any that ran out of points on the way
    left = points_left(position, units) - overrun_cost(position)
    note = f"Launched from {position.title(position.hex_of(units))}, leaving {counted(left, 'movement point')}."
    return battle_sheet(position, battle_for(position, units, target.bit, True), [note], [*route, target.id])


def _moving_on(state: State, guide: Guide) -> Guide:
    """Adds what would be on offer once this move was over: other units, and the end of the phase."""
    after, shortcuts = state.after(DONE), stopping(state.position, state.step.units)
    if not isinstance(after.step, MovementPhase):
        return replace(guide, shortcuts=shortcuts)
    return replace(
        guide,
        shortcuts=shortcuts | next_stacks(after.position, [str(DONE)]),
        buttons=[ending_the_phase(after, offers.offer(after.position, after.step, END_PHASE))],
        cautions=end_of_movement(after.position),
    )


def move_guide(state: State, clicks: Sequence[Sequence[Action]]) -> Guide:
    position, move = state.position, state.step
    if isinstance(move, SetOff) and (rule := move.bar_on_marching(position)):
        return Guide(shortcuts=putting_down(position, move.units), notes=[f"{rule.text} ({position.cite(rule.case)})."])
    overruns = {str(each[-1].target): _overrun(state, each) for each in clicks if each[-1].verb == "overrun"}
    guide = replace(_march_guide(position, move), battles=overruns)
    if not isinstance(move, SetOff):
        return _moving_on(state, guide)
    cautions = out_of_order(position, normal_rank(position, move.units))
    return replace(guide, shortcuts=putting_down(position, move.units), cautions=cautions)


def strategic_guide(position: Position, leg: StrategicLeg) -> Guide:
    sides, hexes_in, hexes = crossable(position, leg.units), position.board.map.hexes_in, leg.destinations(position)
    onward, steps = leg.through(position)[1], {}
    passed = seen = leg.here(position).bit
    for length in range(1, leg.left + 1):
        ring = sides.across(passed) & hexes & ~seen
        for place in hexes_in[ring]:
            steps[place.id] = (str(length), hexes_in[first(sides.across(place.bit) & passed)][0].id)
        passed, seen = ring & onward, seen | ring
    guide = _arrival_guide(position, leg.units, hexes, steps, leg.left)
    assert guide.reach is not None
    cautions = out_of_order(position, strategic_rank(position))
    return replace(guide, reach=replace(guide.reach, measure="hexes"), cautions=cautions)
