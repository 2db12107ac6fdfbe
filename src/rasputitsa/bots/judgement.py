"""Finds a game's own judgement: the folder beside this file that is named like the package of its rules."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from rasputitsa.catalog import GAMES


@cache
def judgement(game: str, part: str = "") -> ModuleType | None:
    """The folder, or one module of it; None if there is none."""
    if game not in GAMES:
        return None
    folder = f"{__package__}.{GAMES[game].partition(':')[0].split('.')[-2]}"
    name = f"{folder}.{part}" if part else folder
    return import_module(name) if find_spec(folder) and find_spec(name) else None
