"""Reinforcements and the Administrative Phase."""

from rasputitsa.bots.hexes import offered_hexes, offered_units
from rasputitsa.bots.motherland import weights
from rasputitsa.bots.motherland.forces import force_of
from rasputitsa.bots.motherland.geography import steps_to
from rasputitsa.bots.motherland.outlook import Outlook
from rasputitsa.bots.motherland.rear import score_leader
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.motherland.arrivals import Place
from rasputitsa.games.motherland.battlegroups import Reshape
from rasputitsa.games.motherland.economy import free_leaders
from rasputitsa.games.motherland.pieces import Unit
from rasputitsa.games.motherland.reorganization import Reorganize, free_armies
from rasputitsa.hexwar.menus import DONE


def _from_the_enemy(outlook: Outlook, unit: Unit) -> int:
    return steps_to(outlook.survey.rings, outlook.position.where[unit.index].bit)


def _or_done(state: State, action: Action | None) -> Action:
    return action or (DONE if DONE in state.actions else state.actions[0])


def pick_arrival(state: State, outlook: Outlook) -> Action:
    """HQs come first, since others arrive beside them. A unit for which there is no room waits."""
    for unit in sorted(offered_units(state), key=lambda unit: unit.type != "hq"):
        if unit.type == "partisan" or outlook.about(unit.bit).with_room(Place(unit).places(outlook.position)):
            return Action("pick", unit)
    return _or_done(state, None)


def post_leader(state: State, outlook: Outlook) -> Action:
    """Any Leader will do to stand for the one who is yet to be drawn."""
    leader = outlook.board.units_in[free_leaders(outlook.position)][0]
    return Action("place", score_leader(outlook.about(leader.bit), offered_hexes(state)).best())


def withdraw_airbase(state: State, outlook: Outlook) -> Action:
    """One that is off the map, or else the one that does least."""
    on_map = outlook.position.on_map
    base = min(
        offered_units(state),
        key=lambda unit: (bool(unit.bit & on_map), unit.row.rating, -_from_the_enemy(outlook, unit)),
    )
    return Action("withdraw", base)


def evacuate(state: State, outlook: Outlook) -> Action:
    """The factory nearest the enemy."""
    factory = min(offered_units(state), key=lambda unit: _from_the_enemy(outlook, unit))
    return Action("evacuate", factory) if _from_the_enemy(outlook, factory) <= weights.EVACUATION_RANGE else DONE


def promote(state: State, outlook: Outlook) -> Action:
    """The weakest army near the front, since the new one comes at full strength."""

    def loss(army: Unit) -> float:
        return force_of(outlook.position, army.bit).defence + _from_the_enemy(outlook, army)

    return Action("replace", min(offered_units(state), key=loss))


def _buildup(outlook: Outlook, unit: Unit) -> Action | None:
    if not unit.bit & outlook.board.battlegroups:
        return None
    changes = Reshape(unit).changes(outlook.position)
    joins = [action for action in changes if action.verb == "join"]
    return max(joins, key=lambda action: changes[action].after[0][1], default=None)


def pick_battlegroup(state: State, outlook: Outlook) -> Action:
    return next((Action("pick", unit) for unit in offered_units(state) if _buildup(outlook, unit)), DONE)


def reshape(state: State, outlook: Outlook) -> Action:
    return _or_done(state, _buildup(outlook, state.step.unit))


def _use_of_corps(outlook: Outlook, unit: Unit) -> Action | None:
    """It restores an army, or else builds one that should be stronger than the two corps."""
    position = outlook.position
    if unit.grade:
        return None
    for action in sorted(Reorganize(unit).actions(position), key=lambda action: action.verb != "reinforce"):
        assert isinstance(action.target, Unit)
        if action.verb == "reinforce":
            return action
        army = force_of(position, outlook.board.units_in[free_armies(position)][0].bit)
        corps = force_of(position, unit.bit | action.target.bit)
        if army.attack + army.defence > corps.attack + corps.defence:
            return action
    return None


def pick_corps(state: State, outlook: Outlook) -> Action:
    return next((Action("pick", unit) for unit in offered_units(state) if _use_of_corps(outlook, unit)), DONE)


def reorganize(state: State, outlook: Outlook) -> Action:
    return _or_done(state, _use_of_corps(outlook, state.step.unit))
