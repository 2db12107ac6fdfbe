"""Positions as people write them, in any game: TOML, or short text made of clauses."""

import re
import tomllib
from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from rasputitsa.core.errors import BadPosition

LONGEST_POSITION = 100_000

S = TypeVar("S")


def is_toml(text: str) -> bool:
    if len(text) > LONGEST_POSITION:
        raise BadPosition(f"A position may be at most {LONGEST_POSITION:,} characters long")
    return "=" in text


def clauses(text: str) -> list[str]:
    """Semicolons or new lines part them."""
    return list(filter(None, (" ".join(part.split()) for part in re.split(r"[;\n]", text))))


def read_position(text: str, shape: type[S], parse: Callable[[str], dict[str, Any]] = tomllib.loads) -> S:
    try:
        return msgspec.convert(parse(text), shape, strict=False)
    except BadPosition:
        raise
    except (ValueError, msgspec.ValidationError, RecursionError) as error:
        raise BadPosition(f"Cannot read the position: {error}") from None
