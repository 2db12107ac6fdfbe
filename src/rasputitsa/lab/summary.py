"""The totals of a run."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from rasputitsa.lab.matches import GameReport, Match


class Summary(Struct, frozen=True):
    """`draws` counts the games that nobody won. All but `seconds` follows from the arguments of the run."""

    games: int
    wins: dict[str, int]
    draws: int
    game: str
    scenario: str
    options: dict[str, str]
    bots: dict[str, str]
    seed: int
    mean_scores: dict[str, float]
    levels: dict[str, int]
    decisions: int
    seconds: float


def summarise(match: Match, reports: Sequence[GameReport], seconds: float) -> Summary:
    return Summary(
        games=len(reports),
        wins={seat: sum(seat in report.winners for report in reports) for seat in match.bots},
        draws=sum(not report.winners for report in reports),
        game=match.game,
        scenario=match.scenario,
        options=match.options,
        bots=match.bots,
        seed=match.seed,
        mean_scores={seat: sum(report.scores[seat] for report in reports) / len(reports) for seat in match.bots},
        levels=dict(sorted(Counter(report.level for report in reports).items())),
        decisions=sum(report.decisions for report in reports),
        seconds=round(seconds, 3),
    )
