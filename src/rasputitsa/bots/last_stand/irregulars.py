"""The Soviet winter's extras: Katyushas, skis, paratroops and partisans."""

from rasputitsa.boards.sets import union
from rasputitsa.bots.hexes import Scores, distance, offered_hexes, offered_units, rings_around
from rasputitsa.bots.last_stand import weights
from rasputitsa.bots.last_stand.depots import add_safety
from rasputitsa.bots.last_stand.odds import OVERRUN_DIE, column_worths
from rasputitsa.bots.last_stand.outlook import Outlook
from rasputitsa.bots.last_stand.strengths import is_last_turn, printed
from rasputitsa.bots.lookahead import with_verb
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.last_stand.pieces import GERMAN, SOVIET, Hex, Unit
from rasputitsa.games.last_stand.supply import PARTISAN_RANGE
from rasputitsa.hexwar.menus import DONE


def _salvo(outlook: Outlook, target: Hex) -> float:
    crt = outlook.board.crt
    if not target.bit & outlook.position.manned[GERMAN]:
        return weights.LEAST_SALVO
    return column_worths(crt, outlook.stakes(target), OVERRUN_DIE, False)[crt.katyusha_column]


def _best_salvo(outlook: Outlook, targets: int) -> float:
    return max((_salvo(outlook, target) for target in outlook.terrain.hexes_in[targets]), default=0.0)


def score_katyusha(outlook: Outlook, hexes: int) -> Scores[Hex]:
    """Next to the best target, or else on the way to the front."""
    terrain, germans = outlook.terrain, outlook.position.manned[GERMAN]
    scores, firing = Scores(terrain, hexes), terrain.passable.across(germans)
    add_safety(outlook, scores)
    scores.slope(rings_around(terrain, germans), -weights.KEEPING_UP)
    for place in scores.among(firing):
        scores[place] = _best_salvo(outlook, terrain.passable.across(place.bit) & germans)
    scores.add(~outlook.supply_zone(""), -weights.OFF_THE_ROAD)
    return scores


def fire(state: State, outlook: Outlook) -> Action:
    salvos = {unit: _best_salvo(outlook, state.step.targets(outlook.position, unit)) for unit in offered_units(state)}
    launcher = max(salvos, key=salvos.__getitem__)
    is_worth_it = salvos[launcher] >= weights.LEAST_SALVO or is_last_turn(outlook.position)
    return Action("pick", launcher) if is_worth_it else DONE


def aim(state: State, outlook: Outlook) -> Action:
    return Action("target", max(outlook.terrain.hexes_in[offered_hexes(state)], key=lambda each: _salvo(outlook, each)))


def favour_the_front(state: State, outlook: Outlook) -> Action:
    """Skis, or the partisans' supply, go to the strongest of those nearest to the enemy."""
    position = outlook.position

    def merit(action: Action) -> tuple[int, float]:
        assert isinstance(action.target, Unit)
        steps = distance(outlook.terrain, position.manned[GERMAN], position.where[action.target.index])
        return -steps, printed(position, action.target)[0]

    return max(with_verb(state, "ski", "feed"), key=merit)


def paradrop(state: State, outlook: Outlook) -> Action:
    """In the open, where no drift is fatal, near an objective that the Germans have left empty."""
    position, terrain = outlook.position, outlook.terrain
    scores = Scores(terrain, offered_hexes(state))
    taken = union(terrain.near(place.bit, 2) for _, place in state.step.aimed)
    empty = position.occupied & ~position.manned[GERMAN]
    scores.slope(rings_around(terrain, terrain.near(empty & ~taken or empty or outlook.lifelines, 1)), -1)
    scores.add(terrain.forest | terrain.marsh | terrain.cities, -weights.ROUGH_LANDING)
    for place in scores:
        scores[place] -= (terrain.near(place.bit, 1) & (outlook.enemy_zoc | position.present[GERMAN])).bit_count()
    return Action("place", scores.best())


def place_partisans(state: State, outlook: Outlook) -> Action:
    """Within range of units that have no other supply, or else of the paratroops."""
    position, board, terrain = outlook.position, outlook.board, outlook.terrain
    scores = Scores(terrain, offered_hexes(state))
    fed = terrain.near(position.partisans, PARTISAN_RANGE)
    for place in terrain.hexes_in[position.manned[SOVIET] & ~outlook.supply_zone("")]:
        scores.add(terrain.near(place.bit, PARTISAN_RANGE), weights.HEX_SUPPLIED / (2 if place.bit & fed else 1))
    scores.slope(
        rings_around(terrain, position.hexes_of(outlook.own & board.paratroops) or position.occupied),
        -weights.KEEPING_UP,
    )
    return Action("place", scores.best())
