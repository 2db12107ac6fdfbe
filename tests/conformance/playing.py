"""Checks on taking, refusing, copying and undoing actions. Like all the checks, they leave the game as it was."""

from collections.abc import Sequence
from functools import cache
from itertools import chain
from random import Random

import pytest

from rasputitsa import Action, Game, IllegalAction
from rasputitsa.core.rules import Rules
from rasputitsa.core.steps import CHANCE
from tests.conformance.observing import after, play_on, some_of, standing, viewers, with_chance_exposed

NONSENSE = ("", " ", "no-such-verb", "0", "-1", "99999999999999999999", "1.5", "\N{SUPERSCRIPT TWO}", "a\nb", "{0}")
REFUSALS_APPLIED = 10
ACTIONS_TRIED = 30
TARGETS_FOR_OWN_VERBS, TARGETS_FOR_OTHER_VERBS = 100, 4


def check_legal_actions(game: Game, random: Random) -> None:
    """Each has a text of its own, is never refused, and leads to a sound position with something to do."""
    texts = [str(action) for action in game.legal_actions()]
    assert len({text.casefold() for text in texts}) == len(texts), f"two actions read alike: {texts}"
    assert game.view(game.to_act).actions == texts
    assert game.to_act == CHANCE or {action.verb for action in game.legal_actions()} <= game.rules.verbs
    for action in some_of(game.legal_actions(), ACTIONS_TRIED, random):
        assert game.why_not(action) is None
        assert game.why_not(f" {action} ".upper()) is None
        following = after(game, action)
        game.rules.check(following.state.position)
        assert following.over or following.legal_actions(), f"{action} leads to a dead end"


@cache
def _printed_names(rules: Rules) -> list[str]:
    return sorted(name for name in {*rules.glossary(), *rules.cards()} if rules.named(name) is not None)


def targets(game: Game, random: Random) -> list[str]:
    """Pieces and places that are printed, that are in play and that past actions have named; and some nonsense."""
    scene = game.scene(None)
    names = {name for token in scene.tokens for name in (token.id, token.place)} | {tray.id for tray in scene.trays}
    names |= {record.action.partition(" ")[2] for record in game.records()}
    in_play = sorted(name for name in names if game.rules.named(name) is not None)
    chosen = (some_of(each, TARGETS_FOR_OWN_VERBS, random) for each in (in_play, _printed_names(game.rules)))
    return list(dict.fromkeys(chain(*chosen, game.seats, NONSENSE)))


def check_refusals(game: Game, random: Random) -> None:
    """Every verb, with any target, is legal or is refused in one line; a refusal changes nothing."""
    before, length = standing(game), game.length
    legal = {str(action).casefold() for action in game.legal_actions()}
    names, handled = targets(game, random), game.state.step.handlers
    texts = [
        f"{verb} {name}".strip()
        for verb in sorted(game.rules.verbs)
        for name in (names if verb in handled else ("", *random.sample(names, TARGETS_FOR_OTHER_VERBS)))
    ]
    illegal = [text for text in (*texts, *NONSENSE) if text.casefold() not in legal]
    for text in illegal:
        refusal = game.why_not(text)
        assert refusal is not None, f"{text!r} is not listed, and not refused"
        assert refusal.reason and "\n" not in str(refusal), f"{text!r} is refused with {refusal!r}"
    for text in random.sample(illegal, REFUSALS_APPLIED):
        verb, _, name = text.partition(" ")
        for action in (text, Action(verb, game.rules.named(name) or name or None)):
            with pytest.raises(IllegalAction):
                game.apply(action)
    assert (standing(game), game.length) == (before, length)


def check_copies(game: Game, random: Random) -> None:
    """Playing a copy or an imagined game leaves the original alone, and two copies have the same future."""
    before, records, seed = standing(game), game.records(), random.getrandbits(32)
    first = play_on(game.copy(), seed, 60)
    play_on(game.imagine(game.to_act, seed), seed + 1, 60)
    second = play_on(game.copy(), seed, 60)
    assert standing(first) == standing(second)
    assert (standing(game), game.records()) == (before, records)


def check_undo(game: Game, random: Random, actions: Sequence[Action] = ()) -> None:
    """An action can be undone just when no roll, reveal or change of seat follows it, and undo restores exactly."""
    seat, records = game.to_act, game.records()
    for action in actions or some_of(game.legal_actions(), 4, random):
        following = after(game, action)
        allowed = [each for each in (*game.seats, CHANCE) if following.can_undo(each)]
        is_final = seat == CHANCE or after(with_chance_exposed(game), action).to_act != seat
        if is_final or _depends_on_a_secret(game, action):
            assert not allowed, f"{action} can be undone by {allowed}"
            with pytest.raises(IllegalAction):
                following.undo(seat)
            continue
        is_foreseen = game.preview([action]).barrier == "reveal"
        assert allowed == ([] if is_foreseen else [seat]), f"{action} can be undone by {allowed}"
        if allowed:
            reached = standing(following)
            following.undo(seat)
            assert (standing(following), following.records()) == (standing(game), records)
            assert standing(after(following, action)) == reached
            seed = random.getrandbits(32)
            assert standing(play_on(following, seed, 40)) == standing(play_on(game.copy(), seed, 40))


def _depends_on_a_secret(game: Game, action: Action) -> bool:
    seat = game.to_act
    seen = [after(game.imagine(seat, seed), action).view(seat) for seed in range(6)]
    return any(view != seen[0] for view in seen)


def check_ending(game: Game) -> None:
    result = game.result
    assert result is not None and result.summary
    assert {*result.winners} <= {*game.seats} == {*result.scores}
    assert game.to_act is None and not game.legal_actions() and game.preview().prompt is None
    assert all(game.view(viewer).result == result for viewer in viewers(game))
    assert not any(game.can_undo(seat) for seat in game.seats)
