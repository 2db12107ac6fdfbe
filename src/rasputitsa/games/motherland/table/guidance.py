"""What the table works out for the player at each kind of decision."""

from collections.abc import Sequence

from rasputitsa.boards.sets import first
from rasputitsa.core.actions import Action
from rasputitsa.core.guides import Guide, Plan
from rasputitsa.core.state import State
from rasputitsa.games.motherland.air import AirFleets, PlaceFleet, grounded, radius
from rasputitsa.games.motherland.arrivals import Arrivals, Deployment, Place
from rasputitsa.games.motherland.battle import LEADER_RANGE
from rasputitsa.games.motherland.battlegroups import Regroup, Reshape
from rasputitsa.games.motherland.combat import CombatPhase, Declare
from rasputitsa.games.motherland.economy import Evacuation, PostLeader
from rasputitsa.games.motherland.movement import Move, MovementPhase
from rasputitsa.games.motherland.movers import SEA
from rasputitsa.games.motherland.partisans import Flee, PartisanArrivals, PlacePartisan, ShiftPartisan
from rasputitsa.games.motherland.pieces import AXIS, Unit
from rasputitsa.games.motherland.promotion import Promote, Promotions
from rasputitsa.games.motherland.reorganization import Reorganization, Reorganize
from rasputitsa.games.motherland.resolution import SiegeGun
from rasputitsa.games.motherland.sailing import Sail
from rasputitsa.games.motherland.strategic import StrategicLeg
from rasputitsa.games.motherland.supply import Depots
from rasputitsa.games.motherland.table import administration, placements
from rasputitsa.games.motherland.table.attack_guides import declaration_guide, siege_guide, targets_guide
from rasputitsa.games.motherland.table.cautions import crowding, deadly_retreats, idle_fleets, out_of_order
from rasputitsa.games.motherland.table.conversions import stack_conversions, stacks_to_convert
from rasputitsa.games.motherland.table.forecasts import carriers
from rasputitsa.games.motherland.table.move_guides import move_guide, phase_guide, strategic_guide
from rasputitsa.games.motherland.table.overlays import LINES, radius_of
from rasputitsa.games.motherland.table.proposals import after_combat
from rasputitsa.hexwar.menus import DONE
from rasputitsa.hexwar.table.plans import offered
from rasputitsa.hexwar.table.stacks import stack_shortcuts


def _next_in_hand(state: State) -> Plan | None:
    """After one is placed by hand, the next is taken up unasked."""
    picks = offered(state, "pick", Unit)
    return next(
        (Plan([str(pick)], f"Place {state.position.title(unit)}", leaves_draft=True) for unit, pick in picks.items()),
        None,
    )


def _placement_guide(state: State) -> Guide | None:
    position = state.position
    match state.step:
        case AirFleets():
            shortcuts = stack_shortcuts(position, grounded(position), first)
            return Guide(
                placements.fleets(state),
                shortcuts,
                follow_up=_next_in_hand(state),
                cautions=idle_fleets(position),
                overlays=["ranges"],
            )
        case PlaceFleet(airbase=base):
            return Guide(placements.fleets(state), radius=radius(position, base), overlays=["ranges"])
        case Arrivals() | Deployment() | PartisanArrivals():
            return Guide(placements.arrivals(state), follow_up=_next_in_hand(state))
        case Place(unit=unit):
            is_carrier = bool(carriers(position, unit.bit))
            overlays = [LINES[unit.side]] * is_carrier
            return Guide(
                placements.arrivals(state), radius=radius_of(position, unit.bit), foresees=is_carrier, overlays=overlays
            )
        case Flee() | ShiftPartisan():
            return Guide(placements.single_placement(state), overlays=[LINES[AXIS]])
        case PlacePartisan():
            return Guide(placements.arrivals(state), overlays=[LINES[AXIS]])
        case PostLeader():
            return Guide(placements.single_placement(state), radius=LEADER_RANGE, overlays=["ranges"])
    return None


def guide(state: State, clicks: Sequence[Sequence[Action]]) -> Guide:
    position = state.position
    match state.step:
        case MovementPhase():
            return phase_guide(position)
        case Move():
            return move_guide(state, clicks)
        case StrategicLeg() as leg:
            return strategic_guide(position, leg)
        case Sail():
            return Guide(cautions=out_of_order(position, SEA))
        case CombatPhase():
            return targets_guide(state)
        case Declare() as declaration:
            return declaration_guide(position, declaration)
        case SiegeGun(battle=battle):
            return siege_guide(position, battle)
        case Depots():
            return administration.depots_guide(state)
        case Regroup() | Reorganization():
            return Guide(shortcuts=stacks_to_convert(state), cautions=crowding(position, DONE))
        case Reshape() | Reorganize():
            return Guide(conversions=stack_conversions(state))
        case Promotions() | Promote():
            return Guide(administration.promotions(state))
        case Evacuation():
            return Guide(administration.evacuations(state))
    return _placement_guide(state) or Guide(after_combat(state), cautions=deadly_retreats(state))
