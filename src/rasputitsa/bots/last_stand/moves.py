"""The movement, reaction and exploit phases: who goes next, where to, and whether to overrun on the way."""

from msgspec import Struct
from msgspec.structs import replace

from rasputitsa.bots.hexes import Scores, distance
from rasputitsa.bots.last_stand import weights
from rasputitsa.bots.last_stand.corridor import add_corridor_watch
from rasputitsa.bots.last_stand.depots import score_depot
from rasputitsa.bots.last_stand.irregulars import score_katyusha
from rasputitsa.bots.last_stand.outlook import Outlook
from rasputitsa.bots.last_stand.posts import score_posts
from rasputitsa.bots.last_stand.strengths import attack_of
from rasputitsa.bots.lookahead import with_verb
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.last_stand import mobility
from rasputitsa.games.last_stand.movement import ENTER, Move, free_to_move
from rasputitsa.games.last_stand.pieces import SOVIET, Hex, Unit
from rasputitsa.games.last_stand.retreats import with_room
from rasputitsa.hexwar.menus import DONE, END_PHASE


class Order(Struct, frozen=True):
    action: Action
    gain: float  # over staying
    overrun: float = 0.0  # the worth of the overrun that it makes or leads to


def score_hexes(outlook: Outlook, units: int, hexes: int) -> Scores[Hex]:
    """For any kind of unit."""
    board = outlook.board
    if units & board.combat_units:
        scores = score_posts(outlook, units & board.combat_units, hexes)
    elif units & board.katyushas:
        scores = score_katyusha(outlook, hexes)
    else:
        scores = score_depot(outlook, board.units_in[units][0], hexes)
    add_corridor_watch(outlook, units, scores)
    return scores


def _best_overrun(outlook: Outlook, move: Move, scores: Scores[Hex]) -> Order | None:
    position, terrain = outlook.position, outlook.terrain
    spare = move.points(position) - mobility.OVERRUN
    if spare <= 0 or move.bar_on_overrunning(position):
        return None
    here, reach, prices = position.hex_of(move.units), move.reach(position), mobility.tariff(position, move.units)
    strength, top = attack_of(position, move.units), scores[scores.best()]
    # Soviet units are Disrupted by an overrun, and so give up their attack (5.39).
    tired = move.units & ~outlook.board.guards_cavalry if outlook.side == SOVIET else 0
    toll = weights.DISRUPTION[SOVIET] * tired.bit_count()
    targets = terrain.passable.across(scores.hexes) & position.manned[1 - outlook.side] & ~terrain.cities
    best = None
    for target in terrain.hexes_in[targets]:
        if outlook.worth(target, strength, is_overrun=True) - toll < weights.LEAST_OVERRUN:
            continue
        for place in scores.among(terrain.passable.across(target.bit) & ~reach.minimum):
            if (reach.cost(place) or 0) + (prices.off_road_cost(place, target) or 0) > spare:
                continue
            attack = strength / 2 if outlook.unbridged.across(place.bit) & target.bit else strength
            worth = outlook.worth(target, attack, is_overrun=True) - toll
            # If it succeeds the move goes on, unless it has won an objective; if it fails it ends there.
            ending = scores[place] if target.row.garrisons else (scores[place] + top) / 2
            gain = worth + ending - scores.get(here, top) - weights.INERTIA * (reach.cost(place) or 0)
            if worth >= weights.LEAST_OVERRUN and (best is None or gain > best.gain):
                best = Order(Action("overrun", target) if place is here else Action("move", place), gain, worth)
    return best


def best_order(outlook: Outlook, move: Move) -> Order:
    position = outlook.position
    here = position.hex_of(move.units)
    hexes = with_room(position, move.reach(position).hexes | here.bit, move.units)
    if not hexes:
        return Order(DONE, 0.0)
    scores = score_hexes(outlook, move.units, hexes)
    scores.add(here.bit, weights.INERTIA)
    place = scores.best()
    gain = scores[place] - scores.get(here, scores[place])
    overrun = _best_overrun(outlook, move, scores)
    if overrun and overrun.gain > gain:
        return overrun
    return Order(DONE if place is here else Action("move", place), gain)


def pick_mover(state: State, outlook: Outlook) -> Action:
    """Those nearest the enemy go first. Depots follow the advance, but lead the exploitation, to set its range."""
    position, board = outlook.position, outlook.board
    is_exploit = position.phase.endswith("exploit")

    def turn(unit: Unit) -> tuple[bool, bool, int]:
        steps = distance(outlook.terrain, position.manned[1 - unit.side], position.where[unit.index])
        return bool(unit.bit & board.non_combat) != is_exploit, not unit.bit & board.motorized, steps

    units = board.units_in[free_to_move(position)]
    return Action("pick", min(units, key=turn)) if units else END_PHASE


def pick_reaction(state: State, outlook: Outlook) -> Action:
    """Few may react, so the one that gains most does."""
    units = outlook.board.units_in[free_to_move(outlook.position)]
    gains = {unit: best_order(outlook, Move(unit.bit)).gain for unit in units}
    unit = max(gains, key=gains.__getitem__, default=None)
    return Action("pick", unit) if unit and gains[unit] >= weights.LEAST_REACTION else END_PHASE


def move(state: State, outlook: Outlook) -> Action:
    step: Move = state.step
    # A leg is the whole move, unless it was to launch an overrun, or fast units may go on from what they have taken.
    is_fast = step.units & outlook.board.motorized & outlook.board.combat_units
    if step.spent and not (is_fast or step.may_split or step.overrun_targets(outlook.position)):
        return DONE
    alone = best_order(outlook, step)
    for joining in with_verb(state, "add"):
        assert isinstance(joining.target, Unit)
        pair = replace(step, units=step.units | joining.target.bit)
        if not pair.bar_on_overrunning(outlook.position):
            together = best_order(outlook, pair)
            if together.overrun > alone.overrun + weights.LEAST_OVERRUN:
                return joining
    return alone.action


def enter_target(state: State, outlook: Outlook) -> Action:
    step = state.step
    if step.may_go_on:
        return ENTER
    scores = score_hexes(outlook, step.move.units, step.target.bit | outlook.position.hexes_of(step.move.units))
    return ENTER if scores.best() is step.target else DONE
