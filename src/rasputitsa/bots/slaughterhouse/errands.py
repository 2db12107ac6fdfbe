"""Choices made in a few steps with no dice: strategic moves, transfers, swaps, markers, and placing counters."""

from rasputitsa.bots.lookahead import Plan, best, with_verb
from rasputitsa.bots.slaughterhouse import weights
from rasputitsa.bots.slaughterhouse.escorts import escort_changes
from rasputitsa.bots.slaughterhouse.outlook import Outlook
from rasputitsa.bots.slaughterhouse.strength import rating
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.slaughterhouse.menus import STAY
from rasputitsa.games.slaughterhouse.pieces import AXIS, SOVIET, Area, Counter, Leader, Marker, Unit
from rasputitsa.games.slaughterhouse.position import Position

SHORTLIST = 2
"""How many pieces are tried for an errand that any of them could run."""
FRONT_DEPTH = 2
"""Areas from the enemy within which a piece counts as being at the front."""


def complete(state: State, outlook: Outlook) -> Plan:
    """The best way to finish the errand under way."""
    shortlist = SHORTLISTS.get(state.step.kind) if state.to_act is not None else None
    if shortlist is None:
        return Plan((), outlook.value(state.position), state)
    actions = shortlist(state, outlook) or state.actions[-1:]
    plan = best(complete(state.after(action), outlook).preceded_by(action) for action in actions)
    assert plan is not None
    return plan


def run_errand(state: State, outlook: Outlook) -> Action:
    return complete(state, outlook).actions[0]


def _depth(action: Action, state: State, outlook: Outlook) -> int:
    """How far from the enemy an action's piece or Area is."""
    target = action.target
    area = state.position.where[target.index] if isinstance(target, Counter) else target
    assert isinstance(area, Area)
    return outlook.posts.objectives.from_enemy[area.index]


def _rearmost(actions: list[Action], state: State, outlook: Outlook) -> list[Action]:
    return sorted(actions, key=lambda action: -_depth(action, state, outlook))[:SHORTLIST]


def _strategic_movers(state: State, outlook: Outlook) -> list[Action]:
    position = state.position
    units = [action for action in state.actions if isinstance(action.target, Unit)]
    alone = [
        action
        for action in state.actions
        if isinstance(action.target, Leader)
        and action.target is not position.board.hitler
        and not position.units(outlook.side, position.where[action.target.index])
    ]
    return _rearmost(units, state, outlook) + _best_rated(alone, position)[:1]


def _best_rated(actions: list[Action], position: Position) -> list[Action]:
    return sorted(actions, key=lambda each: -rating(position, each.target if isinstance(each.target, Leader) else None))


def _strategic_moves(state: State, outlook: Outlook) -> list[Action]:
    if state.step.is_under_way:  # going on could lead round in a circle
        return [STAY] if STAY in state.actions else with_verb(state, "move")[:1]
    leaving = [action for action in escort_changes(state, is_attacking=False) if action.verb == "leave"]
    moves = [move for move in with_verb(state, "move") if _depth(move, state, outlook) <= FRONT_DEPTH]
    return leaving[:1] or moves


def _recipients(state: State, outlook: Outlook) -> list[Action]:
    return [action for action in state.actions if _depth(action, state, outlook) <= 1]


def _donors(state: State, outlook: Outlook) -> list[Action]:
    infantry = state.position.board.infantry
    cheap = [action for action in state.actions if isinstance(action.target, Unit) and action.target.bit & infantry]
    return _rearmost(cheap, state, outlook)


def _leaders_to_swap(state: State, outlook: Outlook) -> list[Action]:
    if state.step.picked is None:
        return _best_rated(list(state.actions), state.position)[:SHORTLIST]
    return [action for action in state.actions if _depth(action, state, outlook) <= 1]


def _marker_sites(state: State, outlook: Outlook) -> list[Action]:
    position = state.position
    board = position.board
    if state.step.marker.side == AXIS:
        useful = security_wanted(position, outlook)
    else:
        lifelines = board.graph.around(position.occupied[AXIS]) & board.graph.within(position.occupied[SOVIET], 2)
        useful = position.control[AXIS] & board.victory_areas | position.contested
        useful |= lifelines & ~position.occupied[SOVIET] & ~(position.control[SOVIET] & board.urban)
    return [STAY, *(each for each in state.actions if isinstance(each.target, Area) and each.target.bit & useful)]


def security_wanted(position: Position, outlook: Outlook) -> int:
    return (outlook.security_posts | position.marked[SOVIET]) & ~position.marked[AXIS]


def best_deployment(state: State, outlook: Outlook) -> Plan | None:
    """New Security is tried before any that is on the map, and one on duty leaves it only to hunt the Partisan."""
    position = state.position
    if outlook.side == AXIS and not security_wanted(position, outlook):
        return None
    new, spare, on_duty = list[Action](), list[Action](), list[Action]()
    for action in with_verb(state, "deploy"):
        assert isinstance(action.target, Marker)
        here = position.where[action.target.index].bit
        (new if not here else on_duty if here & outlook.security_posts else spare).append(action)
    tried = new + (spare or on_duty)[:1]
    plan = best(complete(state.after(action), outlook).preceded_by(action) for action in tried)
    return plan if plan and plan.value > outlook.value(position) + weights.LEAST_MARKER_GAIN[outlook.side] else None


def _sites(state: State, outlook: Outlook) -> list[Action]:
    """A leader who may come along always does; one who must wait in a zone waits where he is best placed."""
    has_escort = getattr(state.step, "escort", 1)
    return ([] if has_escort else _best_rated(with_verb(state, "bring"), state.position)[:1]) or with_verb(
        state, "place"
    )


SHORTLISTS = {
    "strategic-pick": _strategic_movers,
    "strategic-move": _strategic_moves,
    "transfer-to": _recipients,
    "transfer-from": _donors,
    "swap-leaders": _leaders_to_swap,
    "relocate": _sites,
    "deploy": _marker_sites,
    "rebuild": _sites,
}


def place(state: State, outlook: Outlook) -> Action:
    """An arrival, or a leader who has lost his unit. What follows may be the next phase, so the counter is just put."""
    piece = state.step.leader if state.step.kind == "withdraw-leader" else state.step.piece
    party = state.position.board.counters_in[piece.bit | getattr(state.step, "escort", 0)]

    def value(action: Action) -> float:
        position = state.position.copy()
        for counter in party:
            position.put(counter, action.target)
        return outlook.value(position)

    return max(with_verb(state, "place"), key=value)
