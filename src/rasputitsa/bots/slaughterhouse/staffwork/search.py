"""`general`'s search: a beam of impulses, each followed through the best replies, and narrowed at every step."""

from dataclasses import dataclass

from rasputitsa.bots.slaughterhouse.staffwork.appraisal import Appraisal
from rasputitsa.bots.slaughterhouse.staffwork.sketches import Sketch, sketch_impulses
from rasputitsa.core.state import State
from rasputitsa.games.slaughterhouse.menus import DONE
from rasputitsa.games.slaughterhouse.pieces import AXIS

WIDTH = 4  # at an effort of 1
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
    width = round(WIDTH * meter.effort**0.5)
    lines = [Line(sketch, sketch.value, sketch, appraisal) for sketch in _distinct(sketches)]
    while not meter.is_spent:
        lines = [line for line in lines[:width] if line.value > lines[0].value - HOPELESS]
        if len(lines) == 1 or not any(line.weight for line in lines):
            break
        deepened: list[Line] = []
        for line in lines:
            if meter.is_spent and len(deepened) > 1:
                break
            _deepen(line, appraisal.side)
            deepened.append(line)
        lines = sorted(deepened, key=lambda line: -line.value)
        width = max(2, width * 2 // 3)
    return lines[0].sketch


def _distinct(sketches: list[Sketch]) -> list[Sketch]:
    """Different impulses often come to the same thing."""
    found: dict[object, Sketch] = {}
    for sketch in sketches:
        position = sketch.outcome.position
        found.setdefault((*position.stacks, position.flipped, position.advantage), sketch)
    return list(found.values())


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
