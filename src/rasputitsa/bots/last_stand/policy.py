"""Which judgement answers each kind of decision."""

from collections.abc import Callable
from random import Random

from rasputitsa.bots.last_stand import aftermath, arrivals, attacks, irregulars, moves
from rasputitsa.bots.last_stand.outlook import Outlook
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.last_stand.pieces import SIDE_IDS
from rasputitsa.hexwar.menus import DONE

JUDGEMENTS: dict[str, Callable[[State, Outlook], Action]] = {
    "german-arrivals": arrivals.pick_german,
    "soviet-arrivals": arrivals.pick_soviet,
    "place-german": arrivals.place,
    "place-soviet": arrivals.place,
    "recall": arrivals.recall,
    "reorganize": arrivals.reorganize,
    "disband": arrivals.disband,
    "movement-phase": moves.pick_mover,
    "katyusha-movement": moves.pick_mover,
    "reaction-phase": moves.pick_reaction,
    "move": moves.move,
    "enter-target": moves.enter_target,
    "supply-mode": attacks.commit_support,
    "combat-phase": attacks.pick_target,
    "declare": attacks.declare,
    "air": attacks.commit_air,
    "absorb": aftermath.absorb,
    "losses": aftermath.choose_loss,
    "overstack": aftermath.choose_loss,
    "retreat": aftermath.retreat,
    "pick-advance": aftermath.pick_advance,
    "advance": aftermath.advance,
    "katyusha-fire": irregulars.fire,
    "katyusha-target": irregulars.aim,
    "skis": irregulars.favour_the_front,
    "partisan-supply": irregulars.favour_the_front,
    "paradrop": irregulars.paradrop,
    "partisans": irregulars.place_partisans,
}


def greedy(state: State, random: Random) -> Action:
    """It needs no dice. Where it has no judgement, the first answer is right: follow a retreat, or demand a redraw."""
    kind = state.step.kind
    if kind == "deploy":
        return DONE
    if kind not in JUDGEMENTS or len(state.actions) == 1:
        return state.actions[0]
    side = next(side for side, seat in enumerate(SIDE_IDS) if seat == state.to_act)
    return JUDGEMENTS[kind](state, Outlook(state.position, side))
