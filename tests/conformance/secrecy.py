"""Checks that two games which differ only in a secret look the same to anyone who may not know it."""

from random import Random

from msgspec.structs import replace

from rasputitsa import Game
from rasputitsa.core.steps import CHANCE
from tests.conformance.observing import after, reloaded, standing, viewers

DECISIONS_FOLLOWED = 10


def appearance(game: Game, viewer: str | None) -> dict[str, object]:
    """All that the engine will tell one viewer."""
    seen = {
        "view": game.view(viewer),
        "events": game.events(viewer),
        "frames": list(game.frames(viewer, max(0, game.length - DECISIONS_FOLLOWED))),
        "scene": game.scene(viewer),
        "export": game.export(viewer),
        "imagined": standing(game.imagine(viewer, seed=1)),
    }
    if viewer is not None and viewer == game.to_act:
        seen["previews"] = [game.preview(), *(game.preview([action]) for action in game.legal_actions()[:12])]
        seen["refusals"] = [str(game.why_not(verb)) for verb in sorted(game.rules.verbs)]
        seen["can undo"] = game.can_undo(viewer)
    return seen


def check_secret_answers(game: Game, random: Random) -> None:
    """Answers a secret question in two ways, then plays both games alike until the secret comes out."""
    if game.to_act == CHANCE or not game.state.step.is_secret:
        return
    one = random.choice(game.legal_actions())
    others = [action for action in game.legal_actions() if action.verb == one.verb and action != one]
    if not others:
        return
    first, second = after(game, one), after(game, random.choice(others))
    outsiders = [viewer for viewer in viewers(game) if viewer != game.to_act]
    if not first.state.position.keeps_secrets_from(None):
        return  # the last of several sealed answers opens them all
    for _ in range(DECISIONS_FOLLOWED):
        for viewer in outsiders:
            assert appearance(first, viewer) == appearance(second, viewer), f"{viewer} can tell {one} from another"
        common = [action for action in first.legal_actions() if action in second.legal_actions()]
        if not common:
            return
        actor, action = first.to_act, random.choice(common)
        first, second = after(first, action), after(second, action)
        told = [viewer for viewer in outsiders if first.view(viewer) != second.view(viewer)]
        assert actor not in told or not (first.can_undo(actor) or second.can_undo(actor)), "a reveal can be undone"
        outsiders = [viewer for viewer in outsiders if viewer not in told]


def check_secret_seed(game: Game, random: Random) -> None:
    """The dice to come are a secret from everybody."""
    save = game.to_save()
    if save.header.seed is not None:
        reseeded = reloaded(replace(save, header=replace(save.header, seed="another")))
        assert appearance(reseeded, game.to_act) == appearance(game, game.to_act)


def check_imagined(game: Game, random: Random) -> None:
    """An imagined game is a sound one, and its own seat cannot tell it from the real one."""
    for viewer in viewers(game):
        imagined = game.imagine(viewer, random.getrandbits(32))
        game.rules.check(imagined.state.position)
        assert (imagined.view(viewer), imagined.scene(viewer)) == (game.view(viewer), game.scene(viewer))
        assert imagined.state.dice is None
