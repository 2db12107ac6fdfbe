"""The list of games, each imported only when it is wanted, and the ways to start or open one."""

from collections.abc import Mapping
from functools import lru_cache
from importlib import import_module
from os import PathLike
from secrets import token_hex
from typing import Any, Literal

from rasputitsa.core.errors import BadComponents, BadPosition, BadSave, RasputitsaError, UnknownName, unknown
from rasputitsa.core.files import read_save
from rasputitsa.core.game import Game
from rasputitsa.core.options import choose_options
from rasputitsa.core.records import Header, Save
from rasputitsa.core.resume import resume
from rasputitsa.core.rules import Rules
from rasputitsa.core.tables import Pack, Tables

GAMES = {
    "slaughterhouse": "rasputitsa.games.slaughterhouse.rules:Slaughterhouse",
    "race-to-moscow": "rasputitsa.games.race_to_moscow.rules:RaceToMoscow",
    "last-stand": "rasputitsa.games.last_stand.rules:LastStand",
    "red-star-rising": "rasputitsa.games.motherland.rules:RedStarRising",
    "war-for-the-motherland": "rasputitsa.games.motherland.rules:WarForTheMotherland",
}


def rules_type(game: str) -> type[Rules[Any]]:
    if game not in GAMES:
        raise UnknownName(unknown("game", game, GAMES))
    module, _, name = GAMES[game].partition(":")
    found: type[Rules[Any]] = getattr(import_module(module), name)
    return found


def make_rules(
    game: str,
    scenario: str | None = None,
    options: Mapping[str, object] | None = None,
    components: Pack | None = None,
) -> Rules[Any]:
    kind = rules_type(game)
    tables = kind.built_in_tables()
    chosen = choose_options(kind.all_options, options or {})
    return _rules(kind, tables if components is None else tables.overlaid(components), scenario, tuple(chosen.items()))


@lru_cache(maxsize=64)
def _rules(
    kind: type[Rules[Any]], tables: Tables, scenario: str | None, options: tuple[tuple[str, str], ...]
) -> Rules[Any]:
    return kind(tables, scenario, dict(options))


def new_game(
    game: str,
    scenario: str | None = None,
    options: Mapping[str, object] | None = None,
    seed: int | str | None = None,
    *,
    dice: Literal["seeded", "manual"] = "seeded",
    components: Pack | None = None,
    position: str | None = None,
) -> Game:
    """Start a game. Without a seed, one of 256 random bits is drawn; with manual dice, chance is a seat."""
    if dice not in ("seeded", "manual"):
        raise UnknownName(unknown("kind of dice", dice, ("seeded", "manual")))
    rules = make_rules(game, scenario, options, components)
    return Game.begin(rules, position, dice, token_hex(32) if seed is None else str(seed))


def games_of(tables: Mapping[str, str]) -> list[str]:
    """The game that a pack is for, judged by the names of its tables; or the editions that share them."""
    names = {name.lower() for name in tables}
    shared = {game: len(names.intersection(dict(rules_type(game).built_in_tables().texts))) for game in GAMES}
    likeliest = [game for game, count in shared.items() if count == max(shared.values())]
    if len({rules_type(game).built_in_tables() for game in likeliest}) > 1:
        raise BadComponents(f"These tables could be for {' or '.join(likeliest)}; name the game")
    return likeliest


def check_components(game: str, components: Pack) -> Rules[Any]:
    """Load a pack and set up each of its scenarios, under the default options and under each other value in turn."""
    rules = make_rules(game, components=components)
    choices = [{}, *({option.name: value} for option in rules.all_options for value in list(option.values)[1:])]
    for scenario in rules.scenarios(rules.tables):
        for options in choices:
            variant = make_rules(game, scenario.id, options, dict(rules.tables.texts))
            try:
                variant.opening(None)
            except BadPosition as error:
                chosen = "".join(f" with {name}={value}" for name, value in options.items())
                raise BadComponents(f"The set-up of {scenario.id}{chosen}: {error}") from None
    return rules


def saved_rules(header: Header, name: str = "This file") -> Rules[Any]:
    """Today's rules, with the components and options that a saved game was played with."""
    try:
        return make_rules(header.game, header.scenario, header.options, header.components)
    except RasputitsaError as error:
        raise BadSave(f"{name} cannot be opened: {error}") from None


def restore(save: Save, name: str = "This file") -> Game:
    """`name` is what an error calls the save."""
    return resume(saved_rules(save.header, name), save, name)


def load(path: str | PathLike[str]) -> Game:
    """Open a save or an export."""
    return restore(read_save(path), str(path))
