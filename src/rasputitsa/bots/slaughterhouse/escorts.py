"""Which leaders go along with a unit."""

from rasputitsa.bots.lookahead import with_verb
from rasputitsa.bots.slaughterhouse.strength import best_commander, rating
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.slaughterhouse.decisions import Escorted
from rasputitsa.games.slaughterhouse.leaders import commanders
from rasputitsa.games.slaughterhouse.pieces import SOVIET, Leader, Unit
from rasputitsa.games.slaughterhouse.position import Position


def hand(state: State) -> Escorted | None:
    """The piece that is being moved, with its leaders."""
    step = state.step.moving if state.step.kind == "operations" else state.step
    return step if isinstance(step, Escorted) else None


def escort_changes(state: State, is_attacking: bool) -> list[Action]:
    """The `bring` and `leave` actions to take with the unit in hand."""
    offered = {each.target.bit: each for each in with_verb(state, "bring", "leave") if isinstance(each.target, Leader)}
    held = hand(state) if offered else None
    if held is None or not isinstance(held.piece, Unit):
        return []
    wanted = _wanted(state.position, held.piece, held.escort | sum(offered), is_attacking)
    return [action for leader, action in offered.items() if leader & (wanted ^ held.escort)]


def _wanted(position: Position, unit: Unit, leaders: int, is_attacking: bool) -> int:
    board, area = position.board, position.where[unit.index]
    leaders &= ~board.hitler.bit  # he is no use at the front
    is_safe = area.bit & board.all_zones
    staying = position.units(unit.side, area) & ~unit.bit
    if not staying:
        return commanders(position, unit, area, leaders) if is_safe else leaders
    own = leaders & unit.own_leaders
    if not (is_attacking and unit.side == SOVIET):  # a Soviet Army may borrow a Front's leader for an assault
        for other in board.units_in[staying]:
            leaders &= ~other.own_leaders
    chosen = best_commander(position, unit, leaders)
    is_better = rating(position, chosen) > rating(position, best_commander(position, unit, own))
    is_spare = not own and (is_safe or position.leaders(unit.side, area).bit_count() > 1)
    return own | chosen.bit if chosen and is_better and (is_attacking or is_spare) else own
