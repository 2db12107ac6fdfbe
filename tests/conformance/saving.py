"""Checks on saves, exports and the recorded history."""

from collections.abc import Sequence
from random import Random

from rasputitsa import Game
from rasputitsa.core.changes import difference, plain
from rasputitsa.core.history import positions
from rasputitsa.core.position import REFEREE
from rasputitsa.core.records import Save
from rasputitsa.core.resume import verify
from tests.conformance.observing import play_on, reloaded, standing, undo_trail, viewers

LONG_HISTORY = 300
"""Beyond so many records, a game is replayed only once, as its save. Shorter ones do as well for the rest."""


def check_save(game: Game, random: Random) -> None:
    """A loaded game has the same present, the same undos, the same past and the same future."""
    save = game.to_save()
    loaded = reloaded(save)
    assert not loaded.notices
    assert list(undo_trail(loaded)) == list(undo_trail(game))
    assert loaded.to_save() == save
    assert loaded.preview() == game.preview()
    seed = random.getrandbits(32)
    original, loaded = play_on(game.copy(), seed, 40), play_on(loaded, seed, 40)
    assert standing(loaded) == standing(original)
    assert loaded.records(game.length) == original.records(game.length)


def check_export(game: Game, random: Random) -> None:
    if game.state.position.keeps_secrets_from(None) and game.length <= LONG_HISTORY:
        check_lineage(game, random.choices(viewers(game), k=2), random)
    else:
        _taken_up(game, random.choice(viewers(game)), random, 20)


def check_lineage(game: Game, owners: Sequence[str | None], random: Random, decisions: int = 10) -> None:
    """Each owner in turn takes up an export of the last one's game, and every file on the way verifies."""
    for owner in owners:
        check_verifies(game, game.export(owner))
        game = _taken_up(game, owner, random, decisions)
    check_verifies(game, game.to_save())


def _taken_up(game: Game, viewer: str | None, random: Random, decisions: int) -> Game:
    """An export has no seed, loads as a game that looks the same to its owner, and can be played and saved again."""
    exported = game.export(viewer)
    assert exported.header.seed is None
    *_, (_, last) = positions(exported.header.start, exported.records)
    assert not difference(last, plain(game.state.position, viewer))
    loaded = reloaded(exported)
    assert not loaded.notices
    assert (loaded.view(viewer), loaded.events(viewer)) == (game.view(viewer), game.events(viewer))
    game.rules.check(loaded.state.position)
    play_on(loaded, random.getrandbits(32), decisions)
    again = reloaded(loaded.to_save())
    assert (standing(again), again.to_save()) == (standing(loaded), loaded.to_save())
    return loaded


def check_verifies(game: Game, save: Save) -> None:
    verdict = verify(game.rules, save)
    assert (verdict.dice_faults, verdict.refused_moves) == ([], [])


def check_history(game: Game, random: Random) -> None:
    """The recorded changes add up to the position, and `verify` accepts the save and all that is made from it."""
    save = game.to_save()
    *_, (_, last) = positions(save.header.start, save.records)
    assert last == plain(game.state.position, REFEREE)
    viewer = random.choice(viewers(game))
    since = max(game.length - LONG_HISTORY, 0)
    frames = list(game.frames(viewer, since))
    assert [frame.record for frame in frames] == list(range(since, game.length))
    assert frames[-1].scene.tokens == game.scene(viewer).tokens
    assert [event for frame in frames for event in frame.events] == game.events(viewer, since)

    verdict = verify(game.rules, save)
    assert (verdict.dice_faults, verdict.refused_moves, verdict.unchecked) == ([], [], 0)
    assert (verdict.actions, verdict.draws_checked) == (game.length - 1, game.state.draws)
    if not since:
        check_verifies(game, reloaded(game.export(viewer)).to_save())
