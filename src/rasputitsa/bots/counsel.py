"""What a bot would do in a player's place, as far as the next roll or the end of the phase."""

from collections.abc import Callable

from msgspec import Struct

from rasputitsa.core.actions import Action
from rasputitsa.core.barriers import Barrier, barrier_between
from rasputitsa.core.events import Event
from rasputitsa.core.game import Game
from rasputitsa.core.odds import Odds, next_odds

LONGEST_COUNSEL = 900  # actions, after which it stops when it next can
PHASE_EVENTS = ("phase", "round", "turn")
ROUTE_EVENTS = ("move", "retreat", "advance", "transport")


class Counsel(Struct, frozen=True):
    """The `actions` can all be undone. The `last` ones, if any, cross a barrier or end the phase."""

    actions: list[str]
    last: list[str]
    label: str  # of the last ones
    barrier: Barrier
    ends_phase: bool
    odds: Odds | None
    routes: list[list[str]]
    places: list[str]  # others where something happens


def counsel(game: Game, choose: Callable[[Game], Action]) -> Counsel:
    """It is worked out on a game imagined from the acting seat, so it holds nothing that the seat may not know."""
    seat = game.to_act
    imagined = game.imagine(seat)
    actions: list[str] = []
    events: list[Event] = []
    settled, told, label, ends_phase = 0, 0, "", False
    barrier: Barrier = ""
    while not barrier and not ends_phase:
        before = imagined.state.copy()
        if not before.step.is_draft:
            settled, told = len(actions), len(events)
            if settled >= LONGEST_COUNSEL:
                label = ""
                break
        action = choose(imagined)
        label = game.rules.offer(before.position, before.step, action).label
        reported = _apply_aloud(imagined, action)
        barrier = barrier_between(before, imagined.state)
        ends_phase = action.verb == "end-phase" or any(event.kind in PHASE_EVENTS for event in reported)
        actions.append(str(action))
        # What follows a reveal is only imagined, and what follows the phase is not this plan's.
        events += [] if barrier == "reveal" or ends_phase else [event.seen_by(seat) for event in reported]
    return Counsel(
        actions[:settled],
        actions[settled:],
        next((event.text for event in events[told:] if event.kind == "battle"), label),
        barrier,
        ends_phase,
        next_odds(imagined.state) if barrier == "roll" else None,
        [list(event.places) for event in events if event.kind in ROUTE_EVENTS and len(event.places) > 1],
        [place for event in events if event.kind not in ROUTE_EVENTS for place in event.places],
    )


def _apply_aloud(game: Game, action: Action) -> list[Event]:
    position, reported = game.state.position, list[Event]()
    position.log = reported
    game.apply(action)
    position.log = None
    return reported
