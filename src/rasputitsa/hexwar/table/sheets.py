"""The parts of a battle sheet that follow from the chances alone."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from typing import Protocol, TypeVar

from rasputitsa.core.guides import Prospect, Tone

GOOD_CHANCE, POOR_CHANCE = 0.6, 0.3


class Result(Protocol):
    """Each side's effect is true if it suffers."""

    @property
    def attacker(self) -> object: ...
    @property
    def defender(self) -> object: ...


R = TypeVar("R", bound=Result)


def result_tone(result: Result) -> Tone:
    return "" if bool(result.attacker) == bool(result.defender) else "good" if result.defender else "bad"


def battle_tone(chance_of_success: float) -> Tone:
    return "good" if chance_of_success >= GOOD_CHANCE else "bad" if chance_of_success < POOR_CHANCE else ""


def strength_range(totals: Mapping[int, float]) -> str:
    return f"{min(totals)}\N{EN DASH}{max(totals)}" if len(totals) > 1 else str(min(totals))


def median_column(columns: Mapping[int, float]) -> int | None:
    """They are in order."""
    so_far = zip(columns, accumulate(columns.values()), strict=True)
    return next((column for column, chance in so_far if chance >= 0.5), None)


def column_chances(headings: Sequence[str], columns: Mapping[int, float]) -> list[tuple[str, float]]:
    return [(heading, round(columns.get(at, 0), 4)) for at, heading in enumerate(headings)]


def result_rows(
    results: Mapping[R, float], rolled: Mapping[int, R], words: Callable[[R], str], gain: Callable[[R], float]
) -> list[Prospect]:
    """The attacker's best first. `rolled` is the result of each face of the die, if the column is certain."""
    return [
        Prospect(
            str(each),
            words(each),
            round(results[each], 4),
            result_tone(each),
            [roll for roll in rolled if rolled[roll] == each],
            not (each.attacker or each.defender),
        )
        for each in sorted(results, key=lambda result: -gain(result))
    ]
