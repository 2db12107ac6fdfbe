"""A movement phase: who goes next, by what means, where to, and whether to overrun on the way."""

from msgspec import Struct

from rasputitsa.boards.bars import allowed
from rasputitsa.bots.hexes import Scores, disc, offered_hexes, offered_units
from rasputitsa.bots.lookahead import with_verb
from rasputitsa.bots.motherland import weights
from rasputitsa.bots.motherland.geography import overland
from rasputitsa.bots.motherland.goals import station
from rasputitsa.bots.motherland.hubs import score_depot, score_hq
from rasputitsa.bots.motherland.irregulars import best_drop
from rasputitsa.bots.motherland.outlook import Outlook
from rasputitsa.bots.motherland.posts import add_places, score_posts
from rasputitsa.bots.motherland.rear import score_airbase, score_leader, score_security, score_siege_gun
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.motherland import mobility, overruns
from rasputitsa.games.motherland.movement import BY_RAIL, Move
from rasputitsa.games.motherland.movers import STRATEGIC, strategic_rank
from rasputitsa.games.motherland.pieces import Hex, Unit
from rasputitsa.games.motherland.strategic import KEEP_AWAY, StrategicLeg, bar_on_strategic
from rasputitsa.hexwar.menus import DONE, END_PHASE

REAR = {
    "depot": score_depot,
    "extended-depot": score_depot,
    "hq": score_hq,
    "airbase": score_airbase,
    "leader": score_leader,
    "siege": score_siege_gun,
    "security": score_security,
}


class Order(Struct, frozen=True):
    action: Action
    overrun: float = 0.0  # the worth of the overrun that it makes or leads to


def score_hexes(outlook: Outlook, hexes: int) -> Scores[Hex]:
    """For any kind of unit."""
    return REAR.get(outlook.board.units_in[outlook.units][0].type, score_posts)(outlook, hexes)


def score_stations(outlook: Outlook, hexes: int) -> Scores[Hex]:
    """For a unit that arrives or goes by rail, and so could be almost anywhere."""
    if not outlook.units & (outlook.board.with_zoc | outlook.board.cavalry):
        return score_hexes(outlook, hexes)
    terrain, scores = outlook.terrain, Scores(outlook.terrain, hexes)
    if goal := station(outlook, hexes)[1]:
        scores.slope(overland(terrain, goal.bit), -weights.TO_THE_FRONT)
    add_places(outlook, scores)
    scores.add(outlook.front.enemy_ground, -weights.BEYOND_THE_LINE)
    for place in scores.among(terrain.near(outlook.friends.hexes, weights.CROWD_RANGE)):
        scores[place] -= weights.CROWDING * outlook.friends.defence.within(disc(terrain, place, weights.CROWD_RANGE))
    return scores


def goes_by_rail(outlook: Outlook) -> bool:
    position, board, here, units = outlook.position, outlook.board, outlook.here, outlook.units
    # HQs are fast enough as it is. Nobody goes by rail in a phase where that comes after normal movement.
    if strategic_rank(position) != STRATEGIC or units & (board.hqs | board.security):
        return False
    if here.bit & outlook.survey.near(KEEP_AWAY) or bar_on_strategic(position, units) is not None:
        return False
    hexes = outlook.with_room(StrategicLeg(units).destinations(position))
    on_foot = mobility.reach(position, units, False).hexes | here.bit
    if units & board.with_zoc:
        return bool(hexes) and station(outlook, hexes)[0] > weights.WORTH_THE_JOURNEY * station(outlook, on_foot)[0]
    return bool(hexes) and not score_stations(outlook, hexes | on_foot).best().bit & on_foot


def _order_of_march(outlook: Outlook) -> tuple[int, ...]:
    """HQs and security divisions settle where supply runs. Depots follow the advance, but lead in the last turn."""
    board = outlook.board
    fighters = (board.armour, board.with_zoc | board.cavalry)
    middle = (*fighters, board.depots) if outlook.turns_left else (board.depots, *fighters)
    return (board.hqs | board.security, *middle, ~board.last_movers, -1)


def pick_mover(state: State, outlook: Outlook) -> Action:
    """Drops and railway moves while they are allowed. Then those nearest the enemy, but depots from the rear."""
    position, board, units = outlook.position, outlook.board, offered_units(state)
    for unit in units:
        if not unit.bit & position.on_map and best_drop(outlook.about(unit.bit)):
            return Action("pick", unit)
    units = [unit for unit in units if unit.bit & position.on_map]
    if position.order <= STRATEGIC:
        for unit in units:
            if not unit.bit & board.partisans and goes_by_rail(outlook.about(unit.bit)):
                return Action("pick", unit)
    for kind in _order_of_march(outlook):
        if members := [unit for unit in units if unit.bit & kind]:
            rings = overland(outlook.terrain, outlook.lines.sources) if kind == board.depots else outlook.survey.rings
            hexes = position.hexes_of(sum(unit.bit for unit in members))
            first = next((ring for ring in rings if ring & hexes), -1)
            return Action("pick", next(unit for unit in members if position.where[unit.index].bit & first))
    return END_PHASE


def _best_overrun(outlook: Outlook, reach: mobility.Reach, scores: Scores[Hex]) -> Order | None:
    position, terrain, units, here = outlook.position, outlook.terrain, outlook.units, outlook.here
    if overruns.bar_on_overrunning(position, units) not in (None, overruns.OVERSTACKED):
        return None
    spare = mobility.points_left(position, units) - overruns.overrun_cost(position)
    top = scores[scores.best()]
    best, most = None, top
    for cost, hexes in enumerate(reach.by_cost[: spare + 1]):
        for place in scores.among(hexes & terrain.grid.sides.zone_of(outlook.enemy.hexes)):
            targets = allowed(outlook.enemy.hexes, overruns.target_bars(position, units, place.bit))
            for target in terrain.hexes_in[targets]:
                worth = outlook.attack_worth(target, outlook.force.attack, place, is_overrun=True)
                # If it succeeds the move goes on; if it fails it ends there.
                total = worth + (scores[place] + top) / 2 - weights.INERTIA * cost
                if worth >= weights.LEAST_OVERRUN and total > most:
                    action = Action("overrun", target) if place is here else Action("move", place)
                    best, most = Order(action, worth), total
    return best


def best_order(outlook: Outlook, move: Move) -> Order:
    here, reach = outlook.here, move.reach(outlook.position)
    hexes = outlook.with_room(reach.hexes | here.bit)
    if not hexes:
        return Order(DONE)
    scores = score_hexes(outlook, hexes)
    scores.add(here.bit, weights.INERTIA)
    place = scores.best()
    return _best_overrun(outlook, reach, scores) or Order(DONE if place is here else Action("move", place))


def move(state: State, outlook: Outlook) -> Action:
    step: Move = state.step
    position, board = outlook.position, outlook.board
    if BY_RAIL in state.actions and goes_by_rail(outlook):
        return BY_RAIL
    # A leg is the whole move, unless it was to launch an overrun or take a city, or armour has broken through.
    is_in_city = step.units & board.with_zoc and outlook.here.bit & outlook.terrain.controlled
    if not (step.is_draft or is_in_city or step.units & board.armour or with_verb(state, "overrun")):
        return DONE
    alone = best_order(outlook, step)
    if outlook.here.bit & outlook.survey.near(weights.OVERRUN_RANGE[bool(step.units & board.armour)]):
        for joining in with_verb(state, "add"):
            assert isinstance(joining.target, Unit)
            stack = step.units | joining.target.bit
            if not overruns.bar_on_overrunning(position, stack):
                together = best_order(outlook.about(stack), type(step)(stack))
                if together.overrun > alone.overrun + weights.LEAST_OVERRUN:
                    return joining
    return alone.action if alone.action in state.actions else DONE


def go_far(state: State, outlook: Outlook) -> Action:
    """By rail or sea, or as a reinforcement."""
    hexes, stay = offered_hexes(state), outlook.here.bit * (DONE in state.actions)
    place = score_stations(outlook, outlook.with_room(hexes | stay) or hexes | stay).best()
    return next((action for action in state.actions if action.target is place), DONE)
