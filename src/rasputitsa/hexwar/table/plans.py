"""Turns a judge's rehearsal into a proposal. A proposal is only ever offered, never applied unasked."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from rasputitsa.core.actions import Action, Named
from rasputitsa.core.guides import Judge, Plan, Rehearsal, rehearse
from rasputitsa.core.state import State
from rasputitsa.core.wording import counted, listed
from rasputitsa.hexwar.menus import DONE
from rasputitsa.hexwar.position import HexPosition

GIVE_GROUND = Action("give-ground")

T = TypeVar("T", bound=Named)
AnyPosition = HexPosition[Any, Any]


def offered(state: State, verb: str, kind: type[T]) -> dict[T, Action]:
    return {each.target: each for each in state.actions if each.verb == verb and isinstance(each.target, kind)}


def as_plan(position: AnyPosition, rehearsal: Rehearsal, label: str) -> Plan:
    """With what it does in words, and as routes and losses for the map."""
    routes: dict[tuple[str, ...], list[str]] = {}
    for event in rehearsal.events:
        if event.kind in ("retreat", "advance"):
            routes.setdefault(event.pieces, [event.places[0]]).extend(event.places[1:])
    hits = [event for event in rehearsal.events if event.kind in ("loss", "eliminated")]
    names = {units: ", ".join(position.title(position.board.named(id)) for id in units) for units in routes}
    lines = [event.text for event in hits]
    lines += [f"{names[units]} to {position.title(position.board.named(at[-1]))}" for units, at in routes.items()]
    return Plan(
        [str(action) for action in rehearsal.actions],
        label,
        "; ".join(lines),
        rehearsal.barrier,
        routes=list(routes.values()),
        arrivals={
            event.pieces[0]: event.places[0]
            for event in rehearsal.events
            if event.kind in ("arrival", "partisans") and event.places
        },
        losses=[event.pieces[0] for event in hits],
    )


def result_label(rehearsal: Rehearsal) -> str:
    has_retreat = any(event.kind == "retreat" for event in rehearsal.events)
    has_losses = any(event.kind in ("loss", "eliminated") for event in rehearsal.events)
    if has_retreat or (has_losses and GIVE_GROUND in rehearsal.actions):
        return "Retreat, with losses" if has_losses else "Retreat as shown"
    return "Stand, and take the losses" if has_losses else "Go on"


def ways_to_pay(state: State, judge: Callable[[bool], Judge], standing: Callable[[State], float]) -> list[Plan]:
    """In ground if that is allowed, and in steps; first that which leaves the side standing best."""
    ways = [
        rehearse(state, judge(gives_ground)) for gives_ground in (True,) * (GIVE_GROUND in state.actions) + (False,)
    ]
    ways.sort(key=lambda way: -standing(way.end))
    return [as_plan(state.position, way, result_label(way)) for way in ways]


def best_advance(state: State, advancing: type, promise: Callable[[State], float]) -> Action:
    """The answer that leads to the best end of one unit's advance, and of equals the one that stops."""

    def best_end(later: State) -> float:
        if later.to_act is not None and isinstance(later.step, advancing):
            return max(best_end(later.after(action)) for action in later.actions)
        return promise(later)

    return max(sorted(state.actions, key=lambda action: action != DONE), key=lambda each: best_end(state.after(each)))


def advance_plans(state: State, judge: Judge) -> list[Plan]:
    advance = rehearse(state, judge)
    return [] if advance.actions == [DONE] else [as_plan(state.position, advance, "Advance as shown")]


def arrival_plans(state: State, judge: Judge) -> list[Plan]:
    """A place for every unit that is due, if any is."""
    plan = as_plan(state.position, rehearse(state, judge), "")
    label, hexes = f"Place {counted(len(plan.arrivals), 'unit')} as shown", listed(sorted(set(plan.arrivals.values())))
    return [replace(plan, label=label, note=f"In {hexes}.")] if plan.arrivals else []
