"""Checks that two games which differ only in a secret look the same to anyone who may not know it."""

from collections.abc import Callable, Sequence
from random import Random

import msgspec
from msgspec.structs import replace

from rasputitsa import Game, RasputitsaError, make_bot
from rasputitsa.core.steps import CHANCE
from tests.conformance.observing import after, reloaded, some_of, standing, undo_trail, viewers, with_chance_exposed

DECISIONS_FOLLOWED = 12
ACTIONS_PREVIEWED = 6
ACTIONS_SEARCHED = 100
SEEDS_TRIED = 20


def glance(game: Game, viewer: str | None) -> dict[str, object]:
    """The part of `appearance` that is cheap enough to compare after every action."""
    seen = {"view": game.view(viewer), "events": game.events(viewer), "scene": game.scene(viewer)}
    if viewer is not None and viewer == game.to_act:
        seen["prompt"] = game.preview()
        seen["undo"] = sum(1 for _ in undo_trail(game))
    return seen


def appearance(game: Game, viewer: str | None, questions: Sequence[dict] = ()) -> dict[str, object]:
    """All that the engine will tell one viewer."""
    seen = glance(game, viewer) | {
        "frames": list(game.frames(viewer, max(0, game.length - DECISIONS_FOLLOWED))),
        "export": game.export(viewer),
        "imagined": standing(game.imagine(viewer, seed=1)),
    }
    if viewer is not None and viewer == game.to_act:
        actions = game.legal_actions()
        targets = ["", *dict.fromkeys(str(action.target) for action in actions[:ACTIONS_PREVIEWED])]
        seen["previews"] = [game.preview([action]) for action in actions[:ACTIONS_PREVIEWED]]
        seen["refusals"] = [
            str(game.why_not(f"{verb} {each}")) for verb in sorted(game.rules.verbs) for each in targets
        ]
        seen["advice"] = [_advice(game, question) for question in questions]
        seen["bots"] = [str(make_bot(level, 1).choose(game)) for level in ("random", "greedy")]
    return seen


def _advice(game: Game, question: dict) -> object:
    try:
        return game.advise(question)
    except RasputitsaError as refusal:
        return str(refusal)


def leaks(first: Game, second: Game, viewer: str | None, look: Callable = appearance) -> list[str]:
    """The channels by which the viewer can tell two games apart. As JSON, since the order of keys could tell too."""
    one, other = look(first, viewer), look(second, viewer)
    return [name for name in one | other if msgspec.json.encode(one.get(name)) != msgspec.json.encode(other.get(name))]


def reseeded(game: Game, seed: str) -> Game:
    save = game.to_save()
    return reloaded(replace(save, header=replace(save.header, seed=seed)))


def check_secret_answers(game: Game, random: Random) -> None:
    """Answers a secret question, or types in a secret draw, in two ways."""
    if not game.state.audience:
        return
    one = random.choice(game.legal_actions())
    others = [action for action in game.legal_actions() if action.verb == one.verb and action != one]
    if others:
        _follow(after(game, one), after(game, random.choice(others)), game.state.audience, random)


def check_secret_draws(game: Game, random: Random) -> None:
    """Has two seeds make a secret draw differently."""
    if game.state.dice is None:
        return
    exposed = with_chance_exposed(game)
    leading = ((action, after(exposed, action)) for action in some_of(game.legal_actions(), ACTIONS_SEARCHED, random))
    peeks = [
        (action, then.state.audience)
        for action, then in leading
        if then.to_act == CHANCE and then.state.audience and len(then.legal_actions()) > 1
    ]
    if peeks:
        action, insider = random.choice(peeks)
        first = after(game, action)
        rivals = (after(reseeded(game, str(seed)), action) for seed in range(SEEDS_TRIED))
        if second := next((each for each in rivals if each.view(insider) != first.view(insider)), None):
            _follow(first, second, insider, random)


def _follow(first: Game, second: Game, insider: str, random: Random) -> None:
    """Plays both games alike, for as long as anybody is still in the dark."""
    outsiders = [viewer for viewer in viewers(first) if viewer != insider]
    compared_in_full = (0, random.randrange(DECISIONS_FOLLOWED))
    for taken in range(DECISIONS_FOLLOWED):
        told = [viewer for viewer in outsiders if _has_been_told(first, second, viewer)]
        outsiders = [viewer for viewer in outsiders if viewer not in told]
        for viewer in filter(None, told):
            looks_alike = first.view(viewer) == second.view(viewer)
            assert looks_alike or not (first.can_undo(viewer) or second.can_undo(viewer)), "a reveal can be undone"
        for viewer in outsiders:
            is_thorough = taken in compared_in_full and viewer in (first.to_act, random.choice(outsiders))
            found = leaks(first, second, viewer, appearance if is_thorough else glance)
            assert not found, f"{viewer} can tell {insider}'s secret from {found}"
        if not outsiders or first.over:
            return
        common = [str(action) for action in first.legal_actions() if second.why_not(action) is None]
        if not common and not first.state.audience:
            return  # chance is about to turn the secret face up
        actions = [random.choice(common)] * 2 if common else [each.legal_actions()[0] for each in (first, second)]
        first, second = after(first, actions[0]), after(second, actions[1])


def _has_been_told(first: Game, second: Game, viewer: str | None) -> bool:
    """By what they saw chance do, or because nothing is secret any more. Any other difference is a leak."""
    last = (each.records(each.length - 1)[0] for each in (first, second))
    one, other = ((record.action_seen_by(viewer), [draw.seen_by(viewer) for draw in record.draws]) for record in last)
    return one != other or not first.state.position.keeps_secrets_from(viewer)


def check_secret_seed(game: Game, random: Random) -> None:
    """The dice to come are a secret from everybody."""
    if game.state.dice is not None:
        assert not leaks(reseeded(game, "another"), game, game.to_act)


def check_imagined(game: Game, random: Random) -> None:
    """An imagined game is a sound one, and its own seat cannot tell it from the real one."""
    for viewer in viewers(game):
        imagined = game.imagine(viewer, random.getrandbits(32))
        game.rules.check(imagined.state.position)
        assert (imagined.view(viewer), imagined.scene(viewer)) == (game.view(viewer), game.scene(viewer))
        assert imagined.state.dice is None
        if viewer == game.to_act:
            assert imagined.preview() == game.preview()
