"""The table's judgement of losses, retreats and advances. A proposal is only ever offered, never applied unasked."""

from functools import partial

from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action
from rasputitsa.core.guides import Judge, Plan, rehearse
from rasputitsa.core.state import State
from rasputitsa.games.motherland.advance import Advance, PickAdvance, longest_for
from rasputitsa.games.motherland.lines import Lines
from rasputitsa.games.motherland.pieces import Hex, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.results import GIVE_GROUND, Pay
from rasputitsa.games.motherland.retreat_paths import Paths
from rasputitsa.games.motherland.retreats import PayToll, Push, Retreat
from rasputitsa.games.motherland.stacking import Cull, overstacked, surplus
from rasputitsa.games.motherland.table.weighing import CITY, FAR, SUPPLY, SURVIVAL, cover, onwards, standing, worth
from rasputitsa.hexwar.menus import DONE
from rasputitsa.hexwar.table.plans import advance_plans, as_plan, best_advance, offered, result_label, ways_to_pay

STEP = 10  # what a step lost in retreat weighs against the merits of a hex


def _cheapest_loss(state: State) -> Action:
    """A unit that would die of it is spared while another can bear it."""
    position, losses = state.position, offered(state, "lose", Unit)
    return losses[
        min(
            losses,
            key=lambda unit: worth(position, unit) / position.steps(unit) + SURVIVAL * (position.steps(unit) == 1),
        )
    ]


def _fall_back(state: State, step: Retreat) -> Action:
    """With the least loss; then in supply, with room, under cover and towards home."""
    position, side, hexes = state.position, step.side, offered(state, "retreat", Hex)
    if not hexes:
        return state.actions[0]  # the group has to part
    board, group, paths = position.board, position.running, Paths(position, side)
    here, members = position.hex_of(group), board.units_in[group]
    supplied = Lines(position, side).area(members[0].network)

    def safety(place: Hex) -> float:
        losses = min(max(paths.losses_via(unit, here, place, step.left) for unit in members), FAR)
        is_crowded = step.left == 1 and bool(surplus(board, position.units(side, place) | group))
        merits = cover(position, place) + SUPPLY * bool(supplied & place.bit) - onwards(place, side) / 2
        return merits - STEP * (losses + is_crowded / 2)

    return hexes[max(hexes, key=safety)]


def _result_judge(gives_ground: bool) -> Judge:
    def judge(state: State) -> Action | None:
        position = state.position
        match state.step:
            case Pay() if gives_ground and GIVE_GROUND in state.actions:
                return GIVE_GROUND
            case Pay() | PayToll():
                return _cheapest_loss(state)
            case Retreat() as step:
                return _fall_back(state, step)
            case Push():
                picks = offered(state, "pick", Unit)
                return picks[min(picks, key=lambda unit: (unit not in position.fled_from, worth(position, unit)))]
            case Cull(side=side, check=check):
                units = offered(state, "eliminate", Unit)
                return units[(min if side == check.owner else max)(units, key=partial(worth, position))]
        return None

    return judge


def casualties_of(state: State, action: Action) -> int:
    """The units that are eliminated if this answer is given, and the rest of the result is met as proposed."""
    judge, board = _result_judge(True), state.position.board
    events = rehearse(state, lambda at: action if at is state else judge(at)).events
    units = (board.named(event.pieces[0]) for event in events if event.kind == "eliminated")
    return union(unit.bit for unit in units if isinstance(unit, Unit))


def _advance_judge(start: Position, side: int) -> Judge:
    lines = Lines(start, side)

    def promise(unit: Unit, place: Hex) -> float:
        """Cities above all, then ground gained without outrunning its supply."""
        is_prize, is_supplied = start.held_by(1 - side) & place.bit, lines.area(unit.network) & place.bit
        return CITY * bool(is_prize) + SUPPLY * bool(is_supplied) + onwards(place, side) + cover(start, place) / 2

    def pursuer(state: State, step: PickAdvance) -> Action:
        """The fastest with something to gain. A defender stays put, as does the last guard of a depot or HQ."""
        position, picks = state.position, offered(state, "pick", Unit)
        # Ground that has been won is worth a first unit even if it is a little worse than that which it leaves.
        least = 0.5 if step.vacated & position.present[side] else -2.5

        def is_keen(unit: Unit) -> bool:
            here, hexes = position.where[unit.index], step.first_step(position, unit).destinations(position)
            others = position.units(side, here) ^ unit.bit
            gain = max(promise(unit, place) for place in position.board.map.hexes_in[hexes]) - promise(unit, here)
            return gain >= least and not (others and not others & position.board.with_zoc)

        keen = [unit for unit in picks if is_keen(unit)] if side == position.phasing else []
        best = max(keen, key=lambda unit: (longest_for(position, unit), worth(position, unit)), default=None)
        return DONE if best is None else picks[best]

    def judge(state: State) -> Action | None:
        match state.step:
            case PickAdvance() as step:
                return pursuer(state, step)
            case Advance(unit=unit):
                return best_advance(state, Advance, lambda end: promise(unit, end.position.where[unit.index]))
        return None

    return judge


def after_combat(state: State) -> list[Plan]:
    """Complete answers to the present result or advance, the best first."""
    position = state.position
    match state.step:
        case PickAdvance(side=side) | Advance(side=side):
            return advance_plans(state, _advance_judge(position, side))
        case Pay(side=side):
            return ways_to_pay(state, _result_judge, lambda end: _standing(end, side))
        case Cull(side=side, check=check):
            label = "Take these losses" if side == check.owner else "Inflict these losses"
            return [as_plan(position, rehearse(state, _result_judge(True)), label)]
        case Retreat() | PayToll() | Push():
            way = rehearse(state, _result_judge(True))
            return [as_plan(position, way, "Take this loss" if isinstance(state.step, PayToll) else result_label(way))]
    return []


def _standing(end: State, side: int) -> float:
    """A rehearsal that stops with the side overstacked has not yet paid for that."""
    return standing(end.position, side) - STEP * overstacked(end.position, side).bit_count()
