"""The table's judgement of losses, retreats and advances. A proposal is only ever offered, never applied unasked."""

from collections.abc import Sequence

from rasputitsa.core.actions import Action
from rasputitsa.core.guides import Judge, Plan, rehearse
from rasputitsa.core.state import State
from rasputitsa.games.last_stand.advance import Advance, Pursue
from rasputitsa.games.last_stand.lines import Network
from rasputitsa.games.last_stand.losses import TakeLosses
from rasputitsa.games.last_stand.pieces import GERMAN, SOVIET, Hex, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.results import GIVE_GROUND, Absorb
from rasputitsa.games.last_stand.retreats import Accompany, FallBack, PickStack
from rasputitsa.games.last_stand.sequence import Cull
from rasputitsa.hexwar.menus import DONE
from rasputitsa.hexwar.table.plans import advance_plans, as_plan, best_advance, offered, result_label, ways_to_pay

# Everything is weighed in strength points.
UNTRIED_WORTH, SURVIVAL, OBJECTIVE_FLAG, DISRUPTION, SUPPLY = 6, 3, 8, 1, 4


def worth(position: Position, unit: Unit) -> int:
    factors = position.factors(unit)
    return SURVIVAL + (UNTRIED_WORTH if position.is_face_down(unit) else factors.attack + factors.defence)


def _step_worth(position: Position, unit: Unit) -> int:
    """What the unit's next step costs its owner. A motorized step is dearer than its factors say."""
    left = unit.steps[position.lost[unit.index] + 1 :]
    kept = SURVIVAL + left[0].attack + left[0].defence if left else 0
    return (
        worth(position, unit) - kept + SURVIVAL * bool(unit.bit & (position.board.motorized | position.board.immobile))
    )


def cover(place: Hex, side: int) -> int:
    row = place.row
    ground = 2 if row.settlement == "city" else bool(row.settlement or row.terrain != "clear")
    return ground + 2 * (row.entrenchment and side == SOVIET) + row.garrisons


def _safety(position: Position, place: Hex, side: int, formation: str) -> float:
    """For a unit in retreat: out of contact, in supply, under cover, and towards its own map edge."""
    is_supplied = Network(position, side).zone(formation) & place.bit
    is_exposed = position.zoc(1 - side) & place.bit and not position.present[side] & place.bit
    homewards = place.cell[0] / 2 * (1 if side == SOVIET else -1)
    return cover(place, side) + SUPPLY * bool(is_supplied) - UNTRIED_WORTH * bool(is_exposed) + homewards


def _loss(state: State, is_own: bool) -> Action:
    losses = offered(state, "lose", Unit)
    return losses[(min if is_own else max)(losses, key=lambda unit: _step_worth(state.position, unit))]


def _fall_back(state: State, step: FallBack) -> Action:
    position, side, hexes = state.position, step.retreat.party.side, offered(state, "retreat", Hex)
    if not hexes:
        return state.actions[0]  # the group has to part
    formation = step.fighters(position)[0].formation
    return hexes[(max if step.side == side else min)(hexes, key=lambda at: _safety(position, at, side, formation))]


def _result_judge(gives_ground: bool) -> Judge:
    def judge(state: State) -> Action | None:
        match state.step:
            case Absorb():
                return GIVE_GROUND if gives_ground and GIVE_GROUND in state.actions else _loss(state, True)
            case TakeLosses(side=side, party=party):
                return _loss(state, side == party.side)
            case Accompany() | PickStack():
                return state.actions[0]
            case FallBack() as step:
                return _fall_back(state, step)
            case Cull():
                units = offered(state, "eliminate", Unit)
                return units[max(units, key=lambda unit: worth(state.position, unit))]
        return None

    return judge


def _standing(position: Position, side: int, units: int) -> int:
    """What is left of these units, and the objectives that their side holds."""
    board, alive = position.board, units & position.on_map
    held = board.map.hexes_in[board.map.objectives & position.manned[side]]
    strength = sum(worth(position, unit) for unit in board.units_in[alive])
    flags = sum(place.row.garrisons for place in held)
    return strength + OBJECTIVE_FLAG * flags - DISRUPTION * (alive & position.disrupted).bit_count()


def _promise(position: Position, unit: Unit, place: Hex) -> float:
    """For an advancing unit: objectives above all, then ground gained without outrunning its supply."""
    terrain, side = position.board.map, unit.side
    wanted = terrain.objectives & (~position.occupied if side == GERMAN else position.occupied)
    is_supplied = Network(position, side).zone(unit.formation) & place.bit
    forwards = -terrain.grid.distance(place.cell, terrain.capital.cell) if side == GERMAN else -place.cell[0]
    prize = OBJECTIVE_FLAG * place.row.garrisons * bool(wanted & place.bit)
    return prize + SUPPLY * bool(is_supplied) + forwards + cover(place, side) * (1 if side == SOVIET else 0.4)


def _pursuer(state: State, step: Pursue) -> Action:
    """The unit with most to gain, the fastest first. A defender who has beaten off an attack stays put."""
    position, picks = state.position, offered(state, "pick", Unit)
    terrain = position.board.map

    def gain(unit: Unit) -> float:
        hexes = terrain.hexes_in[step.start(position, unit).onward(position)]
        return max(_promise(position, unit, at) for at in hexes) - _promise(position, unit, position.where[unit.index])

    # Ground that has been won is worth a first unit even if it is a little worse than that which it leaves.
    least = 0.5 if step.vacated & position.manned[step.side] else -2.5
    keen = [unit for unit in picks if gain(unit) >= least] if step.side == position.phasing else []
    best = max(keen, key=lambda unit: (position.factors(unit).movement, worth(position, unit)), default=None)
    return DONE if best is None else picks[best]


def _advance_judge(state: State) -> Action | None:
    match state.step:
        case Pursue() as step:
            return _pursuer(state, step)
        case Advance(unit=unit):
            position = state.position
            return best_advance(state, Advance, lambda end: _promise(position, unit, end.position.where[unit.index]))
    return None


def after_combat(state: State) -> Sequence[Plan]:
    """Complete answers to the present result or advance, the best first."""
    position = state.position
    match state.step:
        case Pursue() | Advance():
            return advance_plans(state, _advance_judge)
        case Absorb(side=side, debt=debt):
            return ways_to_pay(state, _result_judge, lambda end: _standing(end.position, side, debt.party.units))
        case TakeLosses() | Cull():
            return [
                as_plan(
                    position,
                    rehearse(state, _result_judge(True)),
                    "Inflict these losses" if _falls_on_the_enemy(state) else "Take these losses",
                )
            ]
        case (
            Accompany(side=side, retreat=plan) | PickStack(side=side, retreat=plan) | FallBack(side=side, retreat=plan)
        ):
            way = rehearse(state, _result_judge(True))
            return [
                as_plan(position, way, result_label(way) if side == plan.party.side else "Drive them back as shown")
            ]
    return []


def _falls_on_the_enemy(state: State) -> bool:
    return isinstance(state.step, Cull) or bool(state.step.side != state.step.party.side)
