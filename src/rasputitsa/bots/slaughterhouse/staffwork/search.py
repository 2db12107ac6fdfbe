"""`general`'s search: a beam of impulses, each followed through the best replies, and narrowed at every step."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from math import sqrt

from rasputitsa.bots.slaughterhouse.staffwork.appraisal import Appraisal
from rasputitsa.bots.slaughterhouse.staffwork.sketches import Sketch, sketch_impulses
from rasputitsa.core.state import State
from rasputitsa.games.slaughterhouse.menus import DONE
from rasputitsa.games.slaughterhouse.pieces import AXIS, SOVIET

WIDTH = 6  # at an effort of 1
LEAST_WEIGHT = 0.4  # of a line that is still worth following, likewise
HOPELESS = 1.0  # Victory Points behind the best
TRUST = 0.7  # in each further impulse, since only the likeliest dice are followed
UNEVENTFUL_ROLL = 12


@dataclass
class Line:
    """`sketch` is the impulse to be played, and `tip` the last that has been foreseen, as `appraisal` saw it."""

    sketch: Sketch
    value: float
    tip: Sketch
    appraisal: Appraisal
    weight: float = 1.0


def search(sketches: list[Sketch], appraisal: Appraisal) -> Sketch:
    """Lines are compared only at the same depth, because each impulse flatters the side that makes it."""
    meter = appraisal.groundwork.meter
    width, least_weight = max(2, round(WIDTH * sqrt(meter.effort))), LEAST_WEIGHT / sqrt(meter.effort)
    lines = _one_of_each([Line(sketch, sketch.value, sketch, appraisal) for sketch in sketches], _outcome)
    while not meter.is_spent:
        lines = [line for line in lines[:width] if line.value > lines[0].value - HOPELESS]
        if len(lines) == 1 or all(line.weight < least_weight for line in lines):
            break
        deepened: list[Line] = []
        for line in lines:
            if meter.is_spent and len(deepened) > 1:
                break
            _deepen(line, appraisal.side)
            deepened.append(line)
        # One reply is enough to choose between versions of an idea; further ones go to choosing between ideas.
        lines = _one_of_each(sorted(deepened, key=lambda line: -line.value), _idea)
        width = max(2, width // 2)
    return lines[0].sketch


def _one_of_each(lines: list[Line], kind: Callable[[Sketch], Hashable]) -> list[Line]:
    found: dict[Hashable, Line] = {}
    for line in lines:
        found.setdefault(kind(line.sketch), line)
    return list(found.values())


def _outcome(sketch: Sketch) -> Hashable:
    position = sketch.outcome.position
    return *position.stacks, position.flipped, position.advantage


def _idea(sketch: Sketch) -> Hashable:
    position = sketch.outcome.position
    objectives = position.board.victory_areas
    held, garrisoned = position.control[AXIS] & objectives, position.occupied[SOVIET] & objectives
    return sketch.opening[0], position.assaulted, held, garrisoned


def _deepen(line: Line, side: int) -> None:
    """Correct the line's value by the difference that the best next impulse makes to its likeliest outcome."""
    before = line.appraisal
    state = _next_impulse(line.tip.outcome) if line.weight and before.horizon.ending < 1 else None
    if state is None:
        line.weight = 0.0
        return
    after = Appraisal(state.position, state.step.side, before.groundwork)
    reply = sketch_impulses(state, after, is_reply=True)[0]
    line.weight *= TRUST * (1 - before.horizon.ending)
    change = after.sign * reply.value - before.value_if_play_goes_on(state.position)
    line.value += line.weight * (change if side == AXIS else -change)
    line.tip, line.appraisal = reply, after


def _next_impulse(state: State) -> State | None:
    """Supposing that the Logistics roll lets play go on."""
    if DONE not in state.actions:
        return None
    state = state.copy()
    state.position.logistics_roll = UNEVENTFUL_ROLL
    state.apply(DONE)
    return state if state.to_act is not None and state.step.kind == "impulse" else None
