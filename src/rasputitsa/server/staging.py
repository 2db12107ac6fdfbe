"""A scene with its counters laid out, ready for the browser to paint."""

from typing import Any

from msgspec import Struct

from rasputitsa.core.rules import Rules
from rasputitsa.core.scene import Scene, Token
from rasputitsa.drawing import Sprite, arrange


class FilledTray(Struct, frozen=True):
    id: str
    title: str
    tokens: list[Token]


class Stage(Struct, frozen=True):
    sprites: list[Sprite]
    trays: list[FilledTray]
    period: str
    tracks: dict[str, object]
    sides: dict[str, str]
    warnings: dict[str, str]
    attached: dict[str, str]  # the unit that each leader is drawn with


def stage(rules: Rules[Any], scene: Scene) -> Stage:
    trays = [
        FilledTray(tray.id, tray.title, [token for token in scene.tokens if token.place == tray.id])
        for tray in scene.trays
    ]
    return Stage(
        arrange(rules.artwork(), scene.tokens),
        [tray for tray in trays if tray.tokens],
        scene.period,
        scene.tracks,
        scene.sides,
        scene.warnings,
        {token.id: token.attached_to for token in scene.tokens if token.attached_to},
    )
