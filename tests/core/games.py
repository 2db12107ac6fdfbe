"""Games for testing the engine. They rest on no detail of the map, so retuning it breaks none."""

from functools import cache

from msgspec.structs import replace

from rasputitsa import Game, new_game
from tests.conformance.observing import play_on

GAME = "slaughterhouse"


def under_way(decisions: int = 60, seed: int = 1, **settings) -> Game:
    return play_on(new_game(GAME, "campaign", seed=seed, **settings), seed, decisions)


@cache
def _finished() -> Game:
    games = (play_on(new_game(GAME, "barbarossa-i", seed=seed), seed, 10_000) for seed in range(100))
    return next(game for game in games if game.state.draws >= 8)


def finished() -> Game:
    """A whole game with several rolls."""
    return _finished().copy()


def at_a_sealed_bid() -> Game:
    game = new_game(GAME, options={"bidding": "on"}, seed=1)
    for action in ("prefer axis", "prefer axis", "bid 7"):
        game.apply(action)
    return game


def with_record(save, number, **changes):
    records = list(save.records)
    records[number] = replace(records[number], **changes)
    return replace(save, records=tuple(records))
