"""After the roll: steps or hexes, who takes a loss, where to retreat, and how far to advance."""

from rasputitsa.boards.sets import union
from rasputitsa.bots.hexes import offered_hexes, rings_around
from rasputitsa.bots.last_stand import weights
from rasputitsa.bots.last_stand.moves import score_hexes
from rasputitsa.bots.last_stand.outlook import Outlook
from rasputitsa.bots.last_stand.strengths import objective_worth, step_worth, steps_of
from rasputitsa.bots.lookahead import with_verb
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.last_stand.advance import Advance, left_after, next_hexes
from rasputitsa.games.last_stand.battle import defenders
from rasputitsa.games.last_stand.pieces import SOVIET, Hex, Unit
from rasputitsa.games.last_stand.results import GIVE_GROUND, Suffer
from rasputitsa.games.last_stand.retreats import with_room
from rasputitsa.games.last_stand.sequence import overstacked
from rasputitsa.hexwar.menus import DONE


def choose_loss(state: State, outlook: Outlook) -> Action:
    """One's own cheapest step, or the enemy's dearest."""

    def harm(action: Action) -> float:
        assert isinstance(action.target, Unit)
        return step_worth(outlook.position, action.target) * (1 if action.target.side == outlook.side else -1)

    return min(with_verb(state, "lose", "eliminate"), key=harm)


def _retreat_toll(state: State, side: int, units: int) -> float:
    """The steps that giving ground would cost, in enemy ZOCs and by overstacking."""
    trial = state.after(GIVE_GROUND)
    while trial.to_act and (kind := trial.step.kind) in ("accompany", "pick-retreat", "retreat", "losses"):
        chooser = Outlook(trial.position, trial.step.side)
        trial.apply(retreat(trial, chooser) if kind == "retreat" else trial.actions[0])
    after = trial.position
    crowded = after.units_at(side, union(place.bit for place in overstacked(after)))
    return sum(steps_of(state.position, units)) - sum(steps_of(after, units & after.on_map & ~crowded))


def _prize_in_reach(state: State, outlook: Outlook) -> float:
    """The objective that the attackers are about to clear, if any: somebody must stay to enter it."""
    position, battle = outlook.position, state.step.debt.party.battle
    effect = next(step.effect for step in state.agenda[1:] if isinstance(step, Suffer))
    is_cleared = effect.number >= len(steps_of(position, defenders(position, battle)))
    return is_cleared * sum(objective_worth(position, place) for place in outlook.terrain.hexes_in[battle.targets])


def absorb(state: State, outlook: Outlook) -> Action:
    """Ground is cheaper than steps, unless an objective turns on it."""
    if GIVE_GROUND not in state.actions:
        return choose_loss(state, outlook)
    position, side, debt = outlook.position, outlook.side, state.step.debt
    units = debt.party.survivors(position)
    steps = steps_of(position, units)
    retreating = weights.DISRUPTION[side] * units.bit_count() + weights.HEX_GIVEN_UP * debt.left
    if debt.left < len(steps):  # somebody would be left
        places = outlook.terrain.hexes_in[position.hexes_of(units)]
        retreating += sum(objective_worth(position, place) for place in places)
        retreating += _prize_in_reach(state, outlook) if debt.party.is_attacker else 0
    standing = sum(steps[: debt.left])
    is_cheaper = retreating <= standing and retreating + _retreat_toll(state, side, units) <= standing
    return GIVE_GROUND if is_cheaper or debt.left >= len(steps) else choose_loss(state, outlook)


def retreat(state: State, outlook: Outlook) -> Action:
    """Towards the best hex for one's own units, and the worst for the enemy's."""
    step, position = state.step, outlook.position
    hexes = offered_hexes(state)
    if not hexes:
        return state.actions[0]
    side = step.retreat.party.side
    scores = score_hexes(outlook if side == outlook.side else Outlook(position, side), step.group, hexes)
    if side == outlook.side:
        return Action("retreat", scores.best())
    if side == SOVIET:  # not into one's own rear
        scores.add(outlook.terrain.near(outlook.lifelines, 2), weights.LIFELINE_KEPT)
        scores.slope(rings_around(outlook.terrain, outlook.terrain.german_sources), -weights.DRIVEN_EAST)
    return Action("retreat", min(scores, key=scores.__getitem__))


def _routes(outlook: Outlook, advance: Advance) -> dict[Hex, Hex]:
    """Each hex where the advance can end, with the first hex of a way there."""
    position, unit, hexes_in = outlook.position, advance.unit, outlook.terrain.hexes_in
    found: dict[Hex, Hex] = {}
    queue = [(place, place, advance.left, advance.vacated is not None) for place in hexes_in[advance.onward(position)]]
    for place, start, left, is_first in queue:
        if place not in found:
            found[place], left = start, left_after(position, unit, place, left, is_first)
            queue += [(each, start, left, False) for each in hexes_in[next_hexes(position, unit, place, left, None)]]
    return found


def _best_advance(outlook: Outlook, advance: Advance, may_stay: bool) -> tuple[float, Action]:
    routes, here = _routes(outlook, advance), outlook.position.where[advance.unit.index]
    ends = union(place.bit for place in routes) & ~here.bit | here.bit * may_stay
    ends = with_room(outlook.position, ends, advance.unit.bit) or ends
    scores = score_hexes(outlook, advance.unit.bit, ends)
    scores.add(here.bit, weights.INERTIA)
    place = scores.best()
    return scores[place] - scores.get(here, 0.0), DONE if place is here else Action("advance", routes[place])


def pick_advance(state: State, outlook: Outlook) -> Action:
    best, most = DONE, 0.0
    for action in with_verb(state, "pick"):
        gain, _ = _best_advance(outlook, state.step.start(outlook.position, action.target), True)
        if gain > most:
            best, most = action, gain
    return best


def advance(state: State, outlook: Outlook) -> Action:
    return _best_advance(outlook, state.step, DONE in state.actions)[1]
