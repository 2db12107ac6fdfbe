"""The pairs of games in secrets.toml."""

import re
import tomllib
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from rasputitsa import Game, new_game
from rasputitsa.core.position import REFEREE
from rasputitsa.core.steps import CHANCE
from rasputitsa.core.written import clauses

MOST_SEEDS_TRIED = 10_000


class Secret(Struct, forbid_unknown_fields=True):
    game: str
    scenario: str
    insiders: list[str]
    script: str
    position: str | None = None
    options: dict[str, str] = {}
    questions: list[dict] = []  # for `advise`

    def actions(self, side: int) -> list[str]:
        return clauses(_side(self.script, side))

    def begin(self, side: int, **dice) -> Game:
        position = self.position and _side(self.position, side)
        return new_game(self.game, self.scenario, self.options, position=position, **dice)


SECRETS = msgspec.convert(tomllib.loads(Path(__file__).with_name("secrets.toml").read_text("utf-8")), dict[str, Secret])


def _side(text: str, side: int) -> str:
    return re.sub(r"\(([^|()]*)\|([^|()]*)\)", lambda either: either[side + 1], text)


def moments(name: str, dice: str) -> list[tuple[Game, Game]]:
    """Copies of the two games, at the start and after each action."""
    one, other = ((_manual if dice == "manual" else _seeded)(name, side) for side in (0, 1))
    return [(first.copy(), second.copy()) for first, second in zip(one, other, strict=True)]


@cache
def _manual(name: str, side: int) -> list[Game]:
    games = [SECRETS[name].begin(side, dice="manual")]
    for action in SECRETS[name].actions(side):
        games.append(games[-1].copy())
        games[-1].apply(action)
    return games


@cache
def _seeded(name: str, side: int) -> list[Game]:
    """With the first seed that draws what the script says. The two sides never share one."""
    typed = _manual(name, side)
    actions = [each for each, game in zip(SECRETS[name].actions(side), typed, strict=False) if game.to_act != CHANCE]
    due = [game.state.position.situation(REFEREE) for game in typed if game.to_act != CHANCE][1:]
    for seed in range(side, MOST_SEEDS_TRIED, 2):
        games = [SECRETS[name].begin(side, seed=seed)]
        for action, situation in zip(actions, due, strict=True):
            games.append(games[-1].copy())
            games[-1].apply(action)
            if games[-1].state.position.situation(REFEREE) != situation:
                break
        else:
            return games
    raise AssertionError(f"no seed draws what the script of {name} says")
