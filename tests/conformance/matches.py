"""Seeded random games, sampled across scenarios, options and kinds of dice."""

import tomllib
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, cycle
from pathlib import Path
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rasputitsa import Action, Game, make_bot, new_game
from rasputitsa.catalog import rules_type
from rasputitsa.core.refusals import legal_action
from rasputitsa.core.steps import CHANCE

LONGEST_GAME = 200_000
SKILLS = (0.7, 0.9, 0.97)
OPENINGS = tomllib.loads(Path(__file__).with_name("openings.toml").read_text("utf-8"))


class Match(Struct, frozen=True):
    """All that is needed to play one game again."""

    game: str
    scenario: str
    options: dict[str, str]
    seed: int
    dice: Literal["seeded", "manual"] = "seeded"
    position: str | None = None
    script: tuple[str, ...] = ()  # the first actions, on a way that random play would seldom take
    skill: float = 0  # the share of decisions that are left to the greedy bot
    patience: int = LONGEST_GAME  # after so many decisions, the players hurry to the end

    def begin(self) -> Game:
        return new_game(self.game, self.scenario, self.options, self.seed, dice=self.dice, position=self.position)

    def decisions(self, game: Game) -> Iterator[Action]:
        """Plays `game` to its end, showing each action before it is applied."""
        player = Player(self.seed, self.skill)
        for taken in count():
            if game.over:
                return
            assert game.legal_actions(), f"{game.to_act} is at a dead end"
            assert taken < LONGEST_GAME, "the game does not end"
            action = player.choose(game) if taken < self.patience else player.hurry(game)
            if taken < len(self.script):
                action = legal_action(game.rules, game.state, self.script[taken])
            yield action
            game.apply(action)

    def played(self) -> Game:
        game = self.begin()
        for _ in self.decisions(game):
            pass
        return game


class Player:
    """Chooses at random, but with its own liking for each verb.

    Players who like everything equally all play the same aimless game. One who happens to love attacking and hate
    passing gets to the rare rules. One with some skill gets to the late game.
    """

    def __init__(self, seed: int, skill: float) -> None:
        self.bot, self.skill = make_bot("greedy", seed), skill
        self.random = Random(seed)
        self.liking: dict[str, float] = defaultdict(lambda: self.random.choice((0.1, 1, 1, 10)))

    def choose(self, game: Game) -> Action:
        if self.skill and self.random.random() < self.skill:
            return self.bot.choose(game)
        actions = game.legal_actions()
        return self.random.choices(actions, [self.liking[action.verb] for action in actions])[0]

    def hurry(self, game: Game) -> Action:
        """The last action is the one that ends a move or a phase, where there is one."""
        actions = game.legal_actions()
        return actions[-1] if game.to_act != CHANCE and self.random.random() < 0.7 else self.random.choice(actions)


def scenarios(name: str) -> list[str]:
    kind = rules_type(name)
    return [scenario.id for scenario in kind.scenarios(kind.built_in_tables())]


def sample(
    name: str, seed: int, scenario: str, position: str | None = None, options: dict | None = None, script: str = ""
) -> Match:
    """The options that are not given are drawn."""
    random = Random(f"{name} {scenario} {seed}")
    drawn = {option.name: random.choice(list(option.values)) for option in rules_type(name).all_options}
    dice, actions = random.choice(("seeded", "manual")), tuple(filter(None, script.split(";")))
    return Match(name, scenario, drawn | (options or {}), seed, dice, position, actions)


def starts(name: str) -> list[dict]:
    """The scenarios, then the extra openings."""
    return [{"scenario": scenario} for scenario in scenarios(name)] + OPENINGS.get(name, [])


def matches(name: str, first_seed: int = 0, skilled: float = 0) -> Iterator[Match]:
    """Endless. Takes the starts in turn, and gives about the `skilled` share of them to players with some skill."""
    for seed, start in enumerate(cycle(starts(name)), first_seed):
        random = Random(seed)
        yield replace(sample(name, seed, **start), skill=random.choice(SKILLS) * (random.random() < skilled))
