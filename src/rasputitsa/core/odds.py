"""The exact chances of the next roll, read from the step that will make it."""

from collections import defaultdict
from fractions import Fraction
from math import lcm

from msgspec import Struct

from rasputitsa.core.events import Modifier
from rasputitsa.core.state import State
from rasputitsa.core.steps import CHANCE


class Likelihood(Struct, frozen=True):
    result: str
    ways: int
    out_of: int


class Odds(Struct, frozen=True):
    """`questions` maps each thing that the roll settles to its possible results; the main one is first."""

    title: str
    case: str
    modifiers: tuple[Modifier, ...]
    questions: dict[str, list[Likelihood]]
    meanings: dict[str, str]  # what the main question's results do


def next_odds(state: State) -> Odds | None:
    """The odds of the roll that comes next if every optional interruption is declined, or None if none does."""
    while state.to_act not in (None, CHANCE) and state.step.decline is not None:
        state = state.after(state.step.decline)
    if state.to_act != CHANCE:
        return None
    chances: dict[str, dict[str, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
    main, out_of = _add_readings(state, Fraction(1), chances)
    if not chances:
        return None
    return Odds(
        main.step.prompt(main.position),
        main.position.cite(main.step.case),
        tuple(main.step.modifiers(main.position)),
        {
            question: [Likelihood(result, int(chance * out_of), out_of) for result, chance in results.items()]
            for question, results in chances.items()
        },
        main.step.meanings(main.position),
    )


def _add_readings(state: State, weight: Fraction, chances: dict[str, dict[str, Fraction]]) -> tuple[State, int]:
    """Returns the state at the main roll, by the last outcome of any preliminary one, and a common denominator."""
    step, position = state.step, state.position
    outcomes = step.outcomes(position)
    main, ways_after = state, 1
    for outcome, probability in outcomes.probabilities():
        if step.is_preliminary:
            main, ways = _add_readings(state.after(outcome), weight * probability, chances)
            ways_after = lcm(ways_after, ways)
        for question, result in step.readings(position, outcome).items():
            chances[question][result] += weight * probability
    return main, outcomes.total * ways_after
