"""What the checks compare, and ways to look ahead in a game without changing it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

from rasputitsa import Action, Game
from rasputitsa.catalog import restore
from rasputitsa.core.files import decode_save, encode_save
from rasputitsa.core.position import REFEREE
from rasputitsa.core.records import Save
from rasputitsa.core.state import State
from rasputitsa.core.steps import CHANCE

T = TypeVar("T")


def some_of(items: Sequence[T], most: int, random: Random) -> Sequence[T]:
    """All of them, unless there are more than a check can afford, as on a hex map."""
    return items if len(items) <= most else random.sample(items, most)


def viewers(game: Game) -> tuple[str | None, ...]:
    return (*game.seats, None)


def standing(game: Game) -> dict[str, object]:
    """The present moment in full. Steps are compared as text, since a loaded game may have its own components."""
    state = game.state
    return {
        "position": state.position.situation(REFEREE),
        "agenda": repr(state.agenda),
        "to act": game.to_act,
        "actions": [str(action) for action in game.legal_actions()],
        "draws": state.draws,
        "result": game.result,
    }


def after(game: Game, action: Action | str) -> Game:
    twin = game.copy()
    twin.apply(action)
    return twin


def undo_trail(game: Game) -> Iterator[dict[str, object]]:
    """Where the game stands, then where each possible undo takes it."""
    game = game.copy()
    yield standing(game)
    while game.to_act is not None and game.can_undo(game.to_act):
        game.undo(game.to_act)
        yield standing(game)


def play_on(game: Game, seed: int, decisions: int) -> Game:
    """Changes `game`."""
    random = Random(seed)
    for _ in range(decisions):
        if not game.over:
            game.apply(random.choice(game.legal_actions()))
    return game


def reloaded(save: Save) -> Game:
    return restore(decode_save(encode_save(save)))


def with_chance_exposed(game: Game) -> Game:
    """The real position, secrets and all, stopping at each roll and keeping a log."""
    state: State = game.state.copy()
    state.dice = None
    state.position.log = []
    return Game(game.rules, state)


def as_known_to(game: Game, viewer: str | None) -> Game:
    """With chance exposed, and with blanks for chance to fill where the viewer does not know a secret."""
    known = with_chance_exposed(game)
    if viewer != CHANCE:
        game.rules.forget(known.state.position, viewer)
        known.state.apply(None)
    return known
