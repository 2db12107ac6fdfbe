"""Which judgement answers each kind of decision."""

from collections.abc import Callable
from random import Random

from rasputitsa.bots.motherland import aftermath, attacks, hubs, irregulars, moves, upkeep
from rasputitsa.bots.motherland.outlook import Outlook
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.motherland.pieces import SIDE_IDS

JUDGEMENTS: dict[str, Callable[[State, Outlook], Action]] = {
    "depots": hubs.use_up_depot,
    "place-fleet": irregulars.place_fleet,
    "withdraw-airbase": upkeep.withdraw_airbase,
    "arrivals": upkeep.pick_arrival,
    "place-arrival": moves.go_far,
    "movement-phase": moves.pick_mover,
    "move": moves.move,
    "strategic-move": moves.go_far,
    "sea-move": moves.go_far,
    "paradrop": irregulars.drop,
    "place-partisan": irregulars.place_partisan,
    "shift-partisan": irregulars.place_partisan,
    "partisan-flight": irregulars.place_partisan,
    "combat-phase": attacks.pick_target,
    "declare": attacks.declare,
    "losses": aftermath.pay,
    "retreat-loss": aftermath.choose_loss,
    "retreat": aftermath.retreat,
    "push": aftermath.push,
    "overstack": aftermath.cull,
    "pick-advance": aftermath.pick_advance,
    "advance": aftermath.advance,
    "battlegroups": upkeep.pick_battlegroup,
    "reshape": upkeep.reshape,
    "promote": upkeep.promote,
    "reorganization": upkeep.pick_corps,
    "reorganize": upkeep.reorganize,
    "post-leader": upkeep.post_leader,
    "evacuation": upkeep.evacuate,
}


def greedy(state: State, random: Random) -> Action:
    """It needs no dice. Where it has no judgement, the first answer is right: fly, promote, or fire the siege gun."""
    step = state.step
    if step.kind not in JUDGEMENTS or len(state.actions) == 1:
        return state.actions[0]
    side = next(side for side, seat in enumerate(SIDE_IDS) if seat == state.to_act)
    in_hand = step.unit.bit if hasattr(step, "unit") else getattr(step, "units", 0)
    return JUDGEMENTS[step.kind](state, Outlook(state.position, side, in_hand))
