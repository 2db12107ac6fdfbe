"""Reinforcements, and the supply units and HQs that leave the map."""

from rasputitsa.bots.hexes import distance, offered_hexes, offered_units
from rasputitsa.bots.last_stand import weights
from rasputitsa.bots.last_stand.corridor import open_ways
from rasputitsa.bots.last_stand.depots import dependants
from rasputitsa.bots.last_stand.moves import score_hexes
from rasputitsa.bots.last_stand.outlook import Outlook
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.last_stand.pieces import OPTIONAL, Unit
from rasputitsa.games.last_stand.retreats import with_room
from rasputitsa.hexwar.menus import DONE


def pick_german(state: State, outlook: Outlook) -> Action:
    """Supply goes to the armies that have least for their size. An optional division is never worth its marker."""
    position, board, corridor = outlook.position, outlook.board, open_ways(outlook, 0)

    def need(unit: Unit) -> tuple[bool, bool, float]:
        size, depots = dependants(outlook, unit.formation).bit_count(), outlook.depots(unit.formation).bit_count()
        appetite = weights.PANZER_ARMY_NEED if board.in_formation[unit.formation] & board.armour else 1
        is_watchman = bool(outlook.sources(unit.formation) & corridor)
        return is_watchman, not depots and size > 0, size * appetite / (1 + depots) ** 2

    units = [unit for unit in offered_units(state) if position.where[unit.index] is not OPTIONAL]
    return Action("pick", max(units, key=need)) if units else DONE


def pick_soviet(state: State, outlook: Outlook) -> Action:
    """HQs first, since others may arrive in their range."""
    return Action("pick", max(offered_units(state), key=lambda unit: unit.type == "hq"))


def place(state: State, outlook: Outlook) -> Action:
    unit, hexes = state.step.unit, offered_hexes(state)
    return Action("place", score_hexes(outlook, unit.bit, with_room(outlook.position, hexes, unit.bit) or hexes).best())


def recall(state: State, outlook: Outlook) -> Action:
    """The snow takes the supply unit that has come least far."""
    if state.step.unit is not None:
        return place(state, outlook)
    sources, where = outlook.sources(state.step.formation), outlook.position.where
    return Action(
        "pick", min(offered_units(state), key=lambda unit: distance(outlook.terrain, sources, where[unit.index]))
    )


def reorganize(state: State, outlook: Outlook) -> Action:
    """Rifle units are the strongest on average."""
    return max(state.actions, key=lambda action: action.target == "rifle")


def disband(state: State, outlook: Outlook) -> Action:
    """An HQ that is cut off supplies nobody, and may come back if it is disbanded."""
    free = outlook.terrain.near(outlook.network.unlimited(), 1)
    trapped = [hq for hq in offered_units(state) if not outlook.position.where[hq.index].bit & free]
    return Action("disband", trapped[0]) if trapped else DONE
