"""After the roll: steps or ground, which steps, where to retreat, and whether to advance."""

from rasputitsa.bots.hexes import Scores, offered_hexes, offered_units
from rasputitsa.bots.motherland import weights
from rasputitsa.bots.motherland.forces import force_of, step_value
from rasputitsa.bots.motherland.geography import overland
from rasputitsa.bots.motherland.outlook import Outlook
from rasputitsa.bots.motherland.posts import score_posts
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.motherland.pieces import Hex, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.results import GIVE_GROUND, bystanders
from rasputitsa.games.motherland.retreat_paths import Paths
from rasputitsa.hexwar.menus import DONE


def _cost_of_step(position: Position, unit: Unit) -> float:
    """A last step costs a little more, since the unit's ZOC goes with it."""
    return step_value(unit) + weights.GAP * (position.steps(unit) == 1)


def choose_loss(state: State, outlook: Outlook) -> Action:
    return Action("lose", min(offered_units(state), key=lambda unit: _cost_of_step(outlook.position, unit)))


def _cost_of_retreat(outlook: Outlook, party: int, length: int) -> float:
    position, terrain = outlook.position.copy(), outlook.terrain
    position.fled_from = {unit: position.where[unit.index] for unit in outlook.board.units_in[party]}
    paths, cost = Paths(position, outlook.side), weights.HEX_LOST * length
    for here in terrain.hexes_in[position.hexes_of(party)]:
        stack = position.stacks[here] & party
        force, unit = force_of(position, stack), outlook.board.units_in[stack][0]
        ways = terrain.hexes_in[paths.open_to(unit, here)]
        lost = min((paths.losses_via(unit, here, each, length) for each in ways), default=force.steps)
        cost += min(lost, force.steps) * force.value / force.steps + outlook.survey.values.get(here, 0.0)
    return cost


def pay(state: State, outlook: Outlook) -> Action:
    position, step = outlook.position, state.step
    if GIVE_GROUND not in state.actions:
        return choose_loss(state, outlook)
    party, number = position.party(outlook.side), step.effect.number
    force, in_ground = force_of(position, party), _cost_of_retreat(outlook, party, number)
    if outlook.side == position.phasing:
        in_ground += force_of(position, bystanders(position, step.battle, step.battle.origins)).value
    is_fatal = number >= force.steps
    return GIVE_GROUND if is_fatal or in_ground <= number * force.value / force.steps else choose_loss(state, outlook)


def retreat(state: State, outlook: Outlook) -> Action:
    """Without loss if it can, to where there is room, towards supply and away from the enemy."""
    position, terrain, hexes = outlook.position, outlook.terrain, offered_hexes(state)
    if not hexes:
        return state.actions[0]
    outlook = outlook.about(position.running)
    unit, paths, scores = (
        outlook.board.units_in[outlook.units][0],
        Paths(position, outlook.side),
        Scores(terrain, hexes),
    )
    for place in scores:
        lost = min(paths.losses_via(unit, outlook.here, place, state.step.left), outlook.force.steps)
        scores[place] -= lost * step_value(unit) + weights.INERTIA * outlook.survey.threat(place)
    if state.step.left == 1:
        scores.add(~outlook.with_room(hexes), -weights.CROWDED)
    scores.slope(overland(terrain, outlook.lines.suppliers(unit.network) or outlook.lines.sources), -weights.HEX_LOST)
    return Action("retreat", scores.best())


def push(state: State, outlook: Outlook) -> Action:
    units = offered_units(state)
    return Action("pick", min(units, key=lambda unit: not unit.bit & outlook.position.fought))


def cull(state: State, outlook: Outlook) -> Action:
    """The least of its own units, or the best of the enemy's."""

    def gain(unit: Unit) -> float:
        return force_of(outlook.position, unit.bit).value * (-1 if unit.side == outlook.side else 1)

    return Action("eliminate", max(offered_units(state), key=gain))


def _advance_scores(outlook: Outlook, hexes: int) -> Scores[Hex]:
    scores = score_posts(outlook, hexes | outlook.here.bit)
    scores.add(hexes, weights.HEX_GAINED * outlook.is_advancing)
    return scores


def pick_advance(state: State, outlook: Outlook) -> Action:
    for unit in sorted(offered_units(state), key=lambda unit: not unit.bit & outlook.board.armour):
        about = outlook.about(unit.bit)
        if (
            _advance_scores(about, state.step.first_step(outlook.position, unit).destinations(outlook.position)).best()
            is not about.here
        ):
            return Action("pick", unit)
    return DONE


def advance(state: State, outlook: Outlook) -> Action:
    scores = _advance_scores(outlook, offered_hexes(state))
    if DONE not in state.actions:
        del scores[outlook.here]
    return DONE if scores.best() is outlook.here else Action("advance", scores.best())
