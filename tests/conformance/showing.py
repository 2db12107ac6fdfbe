"""Checks on what a player is shown: prompts, labels, scenes and odds."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from random import Random

import msgspec

from rasputitsa import Game
from rasputitsa.core.events import Event
from rasputitsa.core.odds import Odds, next_odds
from rasputitsa.core.steps import CHANCE
from tests.conformance.observing import after, as_known_to, some_of, standing, viewers

ROLLS_FOLLOWED = 4


def check_prompt(game: Game, random: Random) -> None:
    """There is a sentence, and a labelled choice for each action; a choice previews as what it really does."""
    before, seat = standing(game), game.to_act
    preview = game.preview()
    prompt = preview.prompt
    assert prompt is not None and prompt.kind and prompt.text
    assert [choice.actions for choice in prompt.choices if len(choice.actions) == 1] == [
        [str(action)] for action in game.legal_actions()
    ]
    for choice in prompt.choices:
        assert choice.label, f"{choice.actions} has no label"
        assert not choice.on_map or choice.piece or choice.place, f"{choice.actions} has nothing to click"
    for choice in some_of(prompt.choices, 3, random):
        foreseen, real = game.preview(choice.actions), game
        for action in choice.actions:
            real = after(real, action)
        assert foreseen.barrier == choice.barrier
        if not choice.barrier:
            assert real.can_undo(seat)
            assert (foreseen.scene, foreseen.prompt) == (real.scene(seat), real.preview().prompt)
            assert [event.text for event in foreseen.events] == [each.text for each in real.events(seat, game.length)]
    msgspec.json.encode([preview, *(game.view(viewer) for viewer in viewers(game))])
    assert standing(game) == before


def check_scene(game: Game, random: Random) -> None:
    """Every token is somewhere that can be drawn, with a face that can be drawn."""
    artwork = game.rules.artwork()
    for viewer in viewers(game):
        scene = game.scene(viewer)
        places = {each.id for each in (*artwork.places, *scene.trays)}
        assert len({token.id for token in scene.tokens}) == len(scene.tokens)
        assert {token.place for token in scene.tokens} <= places
        assert {token.face for token in scene.tokens} <= {face.id for face in artwork.faces}


def check_odds(game: Game, random: Random) -> None:
    """The odds on a button are those of playing the roll out, outcome by outcome, and reading the log.

    The roll is played from what the seat knows; `beliefs` ties that to the real game.
    """
    prompt = game.preview().prompt
    assert prompt is not None
    rolls = [choice for choice in prompt.choices if choice.odds is not None]
    for choice in some_of(rolls, ROLLS_FOLLOWED, random):
        assert choice.odds is not None and choice.odds == game.preview(choice.actions).odds
        known = as_known_to(game, game.to_act)
        for action in choice.actions:
            known.apply(action)
        _compare(choice.odds, _undisturbed(known))


def _compare(odds: Odds, game: Game) -> None:
    found: Counter[tuple[str, str]] = Counter()
    rolled_with = set()
    for chance, readings, events in _outcomes(game):
        found.update(dict.fromkeys(readings.items(), chance))
        rolled_with |= {event.modifiers for event in events if event.roll is not None}
    assert found == {
        (question, each.result): Fraction(each.ways, each.out_of)
        for question, results in odds.questions.items()
        for each in results
    }
    assert all(sum(each.ways for each in results) == results[0].out_of for results in odds.questions.values())
    assert not odds.modifiers or odds.modifiers in rolled_with, f"{odds.title} is rolled with other modifiers"


def _outcomes(game: Game) -> Iterator[tuple[Fraction, dict[str, str], list[Event]]]:
    """Each way that a roll can go, with any preliminary one. The log must say what the preview said it would."""
    assert game.to_act == CHANCE
    step, position = game.state.step, game.state.position
    assert sum(chance for _, chance in game.chances()) == 1
    for outcome, chance in game.chances():
        readings = step.readings(position, outcome)
        following = game.copy()
        events = following.state.position.log = []
        following.apply(outcome)
        if step.is_preliminary:
            for further, more_readings, more_events in _outcomes(following):
                yield chance * further, readings | more_readings, more_events
        else:
            while _undisturbed(following).to_act == CHANCE and next_odds(following.state) is None:
                following.apply(following.legal_actions()[0])  # a draw that settles nothing, such as a card's back
            yield chance, readings, events
        story = " ".join(event.text for event in events)
        for main in islice(readings.values(), 1):
            assert main.casefold() in story.casefold(), f"{outcome} is previewed as {main!r}: {story!r}"


def _undisturbed(game: Game) -> Game:
    """Declines every interruption. Changes `game`."""
    while game.to_act not in (None, CHANCE) and game.state.step.decline is not None:
        game.apply(game.state.step.decline)
    return game
