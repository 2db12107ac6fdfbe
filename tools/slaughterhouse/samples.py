"""Replays a game, and measures the position at the start of each impulse."""

from typing import NamedTuple

from rasputitsa import new_game
from rasputitsa.bots.slaughterhouse.staffwork.features import Gauge, Row
from rasputitsa.bots.slaughterhouse.staffwork.forces import Forces
from rasputitsa.bots.slaughterhouse.staffwork.horizon import Horizon
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.victory import victory_point_sources


class Record(NamedTuple):
    scenario: str
    seed: str
    actions: list[str]


class Sample(NamedTuple):
    circumstances: Row
    objectives: list[tuple[str, Row]]
    balance: Row
    prizes: list[int]  # by Victory Point Area, as is the next
    final_shares: list[float]


def samples_of(record: Record) -> list[Sample]:
    game, measured = new_game("slaughterhouse", record.scenario, seed=record.seed), []
    for action in record.actions:
        position = game.state.position
        if game.state.step.kind == "impulse":
            horizon = Horizon(position, position.phasing, position.impulse)
            measured.append((horizon.circumstances, *Gauge(position, horizon, Forces(position)).measure(position)))
        game.apply(action)
    end = game.state.position
    prizes = [area.row.vp for area in end.board.areas_in[end.board.victory_areas]]
    shares = [1.0] * len(prizes) if end.result.level == "automatic" else _shares_scored(end)
    return [Sample(*each, prizes, shares) for each in measured]


def _shares_scored(end: Position) -> list[float]:
    """Being at the gates of a city (19.4) is a share of it."""
    sources = victory_point_sources(end)
    return [
        sum(source.value for source in sources if source.label.endswith(area.id)) / area.row.vp
        for area in end.board.areas_in[end.board.victory_areas]
    ]
