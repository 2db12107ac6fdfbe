"""Which judgement answers each kind of decision."""

from collections.abc import Callable
from random import Random

from rasputitsa.bots.slaughterhouse import errands, fights, impulses, orders, politics
from rasputitsa.bots.slaughterhouse.outlook import Outlook
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State

JUDGEMENTS: dict[str, Callable[[State, Outlook], Action]] = {
    "offer-peace": politics.offer_peace,
    "answer-peace": politics.answer_peace,
    "free-leader-change": politics.change_leader,
    "change-leader": politics.change_leader,
    "reinforcements": politics.pick_arrival,
    "place-arrival": errands.place,
    "withdraw-leader": errands.place,
    "refit": politics.refit,
    "operations": orders.operate,
    "advance": orders.move_piece_in_hand,
    "march": orders.move_piece_in_hand,
    "overrun": orders.overrun,
    "overrun-move": orders.overrun,
    "non-assault": impulses.continue_non_assault,
    "prolong-maneuvers": impulses.prolong_maneuvers,
    "cancel-pause": impulses.cancel_pause,
    "plan-attack": fights.plan_attack,
    "before-enemy-roll": fights.weigh_advantage,
    "maximum-attack": fights.weigh_advantage,
    "fanatical-defense": fights.weigh_advantage,
    "losses": fights.least_harm,
    "forced-retreat": fights.least_harm,
    "respond": fights.respond,
    "dying-counter-attack": fights.respond,
    "retreat": fights.retreat,
    **dict.fromkeys(errands.SHORTLISTS, errands.run_errand),
}


def greedy(state: State, random: Random) -> Action:
    step, position = state.step, state.position
    if step.kind == "prefer-side":
        return politics.prefer_side(state)
    if step.kind == "bid":
        return politics.bid(state, random)
    if step.kind != "impulse" and step.kind not in JUDGEMENTS:
        decline: Action | None = step.decline
        return decline or state.actions[0]
    outlook = Outlook(position, position.seats.index(state.to_act))
    if step.kind == "impulse":
        return impulses.choose_impulse(state, outlook, random)
    return JUDGEMENTS[step.kind](state, outlook)
