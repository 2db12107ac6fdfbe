"""A decision as a person meets it: a sentence, and a labelled choice for each legal action."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rasputitsa.core.actions import Action, Piece, Place, Target
from rasputitsa.core.barriers import Barrier, barrier_between
from rasputitsa.core.guides import Guide
from rasputitsa.core.odds import Odds, next_odds
from rasputitsa.core.rules import Offer, Rules
from rasputitsa.core.state import State
from rasputitsa.core.steps import CHANCE


class Choice(Struct, frozen=True, omit_defaults=True):
    """One click. It holds several actions when it moves a piece over several legs, through `route`."""

    actions: list[str]
    label: str
    note: str = ""
    group: str = ""
    on_map: bool = False
    is_folded: bool = False
    is_adjustment: bool = False
    amounts: dict[str, int] = {}
    is_proposed: bool = False
    affects: tuple[str, ...] = ()
    piece: str = ""
    place: str = ""
    route: list[str] = []
    barrier: Barrier = ""
    leaves_draft: bool = False  # the gesture is not complete after this choice
    odds: Odds | None = None


class Prompt(Struct, frozen=True):
    kind: str
    text: str
    case: str
    choices: list[Choice]
    pieces: list[str] = []
    places: list[str] = []
    decline: str | None = None  # set on an optional interruption
    guide: Guide | None = None


def prompt_at(rules: Rules[Any], state: State) -> Prompt:
    """`state` must expose chance and hold no secret of another seat."""
    step, position = state.step, state.position
    case = position.cite(step.case)
    if state.to_act == CHANCE:
        rolls = [_choice(state, [action], Offer(str(action).capitalize()))[0] for action in state.actions]
        return Prompt(step.kind, step.prompt(position), case, rolls)
    subjects, choices = step.subjects(position), _choices(rules, state)
    return Prompt(
        step.kind,
        step.prompt(position),
        case,
        [choice for choice, _ in choices],
        pieces=[subject.id for subject in subjects if isinstance(subject, Piece)],
        places=[subject.id for subject in subjects if isinstance(subject, Place)],
        decline=None if step.decline is None else str(step.decline),
        guide=rules.guide(state, [actions for _, actions in choices]),
    )


def _choices(rules: Rules[Any], start: State) -> list[tuple[Choice, list[Action]]]:
    """Each action, then each further place that more legs of the same move can reach, by the fewest legs."""
    choices = []
    reached = {action.target for action in start.actions} | set(start.step.subjects(start.position))
    pending = [(start, [action], rules.offer(start.position, start.step, action)) for action in start.actions]
    typical: Choice | None = None
    while pending:
        onward: dict[Target, tuple[State, list[Action], Offer]] = {}
        for state, actions, offer in pending:
            if offer.is_like_others and typical is not None:
                choices.append((_like(typical, _choice(state, actions, replace(offer, is_plain=True))[0]), actions))
                continue
            choice, after = _choice(state, actions, offer)
            typical = choice if offer.is_like_others else typical
            choices.append((choice, actions))
            if after is None or not choice.place or choice.barrier:
                continue
            for leg in after.step.further_legs(after.position):
                if leg.target not in reached:
                    further = rules.offer(after.position, after.step, leg)
                    if leg.target not in onward or further.rank < onward[leg.target][2].rank:
                        onward[leg.target] = (after, [*actions, leg], further)
        reached.update(onward)
        pending = list(onward.values())
    return choices


def _like(typical: Choice, choice: Choice) -> Choice:
    return replace(choice, barrier=typical.barrier, leaves_draft=typical.leaves_draft, odds=typical.odds)


def _choice(state: State, actions: list[Action], offer: Offer) -> tuple[Choice, State | None]:
    """`state` is where the last of the actions is taken."""
    target = actions[-1].target
    after = None if offer.is_plain else state.after(actions[-1])
    barrier = "" if after is None else barrier_between(state, after)
    choice = Choice(
        [str(action) for action in actions],
        offer.label,
        offer.note,
        offer.group,
        offer.on_map,
        offer.is_folded,
        offer.is_adjustment,
        offer.amounts,
        offer.is_proposed,
        offer.affects,
        piece=target.id if isinstance(target, Piece) else "",
        place=target.id if isinstance(target, Place) else "",
        route=[str(action.target) for action in actions[:-1]],
        barrier=barrier,
        leaves_draft=not barrier and (offer.is_selection or (after is not None and after.step.is_draft)),
        odds=next_odds(after) if after is not None and barrier in ("roll", "handover") else None,
    )
    return choice, after
