"""Strategic Movement: the pieces that are least missed where they are, tried wherever they might matter."""

from rasputitsa.bots.lookahead import Plan, with_verb
from rasputitsa.bots.slaughterhouse.errands import complete
from rasputitsa.bots.slaughterhouse.staffwork.appraisal import Appraisal
from rasputitsa.bots.slaughterhouse.strength import rating, stack
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.slaughterhouse.non_assault import STRATEGIC
from rasputitsa.games.slaughterhouse.pieces import SOVIET, Area, Counter
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.strategic import destinations, strategic_movers

FRONT_DEPTH = 2  # Areas from the enemy


def strategic_moves(state: State, appraisal: Appraisal, units: int) -> list[Plan]:
    """Best first, for so many units and, if that is more than one, an idle leader."""
    if STRATEGIC not in state.actions:
        return []
    position, side = state.position, appraisal.side
    board = position.board
    front = board.graph.within(position.occupied[1 - side], FRONT_DEPTH)
    wanted = board.victory_areas | front if side == SOVIET else front
    movers = strategic_movers(position, side)
    if side != SOVIET:  # at the front they are as far forward as the railways could take them
        movers &= ~sum(position.stacks[area.index] for area in board.areas_in[front])
    able = [unit for unit in board.units_in[movers & board.all_units] if destinations(position, unit) & wanted]
    pieces: list[Counter] = [*sorted(able, key=lambda unit: -_value_without(position, unit, appraisal))[:units]]
    if units > 1:
        idle = sum(stack(position, side, area).idle_leaders for area in board.areas_in[position.led[side]])
        pieces += sorted(board.leaders_in[idle & movers], key=lambda leader: -rating(position, leader))[:1]
    choosing, plans = state.after(STRATEGIC), []
    for piece in pieces:
        pick = (Action("pick", piece),) if choosing.step.kind == "strategic-pick" else ()  # a lone mover is not asked
        holding = choosing.after(*pick) if pick else choosing
        for move in with_verb(holding, "move"):
            if isinstance(move.target, Area) and move.target.bit & wanted:
                plans.append(complete(holding.after(move), appraisal).preceded_by(STRATEGIC, *pick, move))
    return sorted(plans, key=lambda plan: -plan.value)


def _value_without(position: Position, unit: Counter, appraisal: Appraisal) -> float:
    """With the unit sent home rather than removed, so that its own worth makes no difference."""
    board, position = position.board, position.copy()
    position.put(unit, board.areas_in[board.zones[unit.side]][0])
    return appraisal.value(position)
