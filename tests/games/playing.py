"""Short ways to read a game and to write its tables, for the rule tests of any game."""

import json
from fractions import Fraction
from typing import Any

from rasputitsa.core.game import Game


def toml_value(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f'"{key}" = {toml_value(each)}' for key, each in value.items()) + "}"
    return f"[{', '.join(map(toml_value, value))}]" if isinstance(value, list) else json.dumps(value)


def toml_text(tables: dict[str, object]) -> str:
    return "\n".join(f"{name} = {toml_value(value)}" for name, value in tables.items())


def csv_text(header: str, rows: list[tuple[object, ...]]) -> str:
    return "\n".join([header, *(",".join(map(str, row)) for row in rows)])


def position(game: Game) -> Any:
    return game.view(None).position


def step(game: Game) -> tuple[str | None, str]:
    """Who is to act, and in what kind of step."""
    return game.to_act, game.view(game.to_act).step


def prompt(game: Game) -> str:
    return game.state.step.prompt(game.state.position)


def chances(game: Game) -> dict[str, Fraction]:
    return {str(action): chance for action, chance in game.chances()}


def modifiers(game: Game) -> dict[str, int]:
    """Of the roll that comes next."""
    return {modifier.label: modifier.value for modifier in game.preview([]).odds.modifiers}


def events(game: Game, kind: str, seat: str | None = None) -> list[str]:
    return [event.text for event in game.events(seat) if event.kind == kind]
