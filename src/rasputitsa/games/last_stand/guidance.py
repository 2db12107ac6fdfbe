"""What the table works out for the player at each kind of decision."""

from collections.abc import Sequence

from msgspec.structs import replace

from rasputitsa.core.actions import Action
from rasputitsa.core.guides import Guide, Plan
from rasputitsa.core.state import State
from rasputitsa.games.last_stand import placements, proposals
from rasputitsa.games.last_stand.attack_guides import declaration_guide, targets_guide
from rasputitsa.games.last_stand.battle import Battle
from rasputitsa.games.last_stand.combat import CombatPhase, Declare
from rasputitsa.games.last_stand.german_arrivals import GermanArrivals, PlaceGerman
from rasputitsa.games.last_stand.katyushas import Aim
from rasputitsa.games.last_stand.move_guides import move_guide, next_stacks
from rasputitsa.games.last_stand.movement import Move, PickMover, ReactionPhase
from rasputitsa.games.last_stand.pieces import Hex, Unit
from rasputitsa.games.last_stand.resolution import AIR, CommitAir
from rasputitsa.games.last_stand.sequence import Disband
from rasputitsa.games.last_stand.sheets import battle_sheet
from rasputitsa.games.last_stand.soviet_arrivals import ChooseType, PlaceSoviet, SovietArrivals
from rasputitsa.hexwar.table.plans import offered


def guide(state: State, clicks: Sequence[Sequence[Action]]) -> Guide:
    position = state.position
    match state.step:
        case PickMover() as step:
            # These two interruptions come once a turn, so to wave them away for a turn would save nothing.
            may_mute = isinstance(step, ReactionPhase) and not position.moved
            return Guide(shortcuts=next_stacks(position), may_mute="game" if may_mute else "")
        case Disband():
            return Guide(may_mute="game")
        case Move():
            return move_guide(state, clicks)
        case CombatPhase():
            return targets_guide(state)
        case Declare() as declaration:
            return declaration_guide(position, declaration)
        case CommitAir(side=side, battle=battle):
            is_attacker = side == position.phasing
            flown = replace(battle, attacker_air=True) if is_attacker else replace(battle, defender_air=True)
            with_air = {str(AIR): battle_sheet(position, flown, ["With the air point."])}
            return Guide(battle=battle_sheet(position, battle), battles=with_air, may_mute="turn")
        case Aim(launcher=launcher):
            salvo = Battle("katyusha", launcher.bit, position.where[launcher.index].bit, 0)
            targets = offered(state, "target", Hex)
            return Guide(battles={at.id: battle_sheet(position, replace(salvo, targets=at.bit)) for at in targets})
        case ChooseType():
            return Guide(placements.reorganization(state))
        case GermanArrivals() | PlaceGerman() | PlaceSoviet():
            return Guide(placements.arrivals(state))
        case SovietArrivals():
            unit, pick = next(iter(offered(state, "pick", Unit).items()))
            take_up = Plan([str(pick)], f"Place {position.title(unit)}", leaves_draft=True)
            return Guide(placements.arrivals(state), follow_up=take_up)
    return Guide(list(proposals.after_combat(state)))
