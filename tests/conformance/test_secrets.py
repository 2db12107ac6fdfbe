"""The secrets of secrets.toml are kept, and the checks that say so can fail."""

from functools import partial
from itertools import product
from random import Random

import pytest

from rasputitsa import Bot, Game, IllegalAction
from rasputitsa.catalog import rules_type
from rasputitsa.core import ledger
from rasputitsa.core.events import Event
from rasputitsa.core.position import REFEREE
from rasputitsa.core.records import Draw, Record
from rasputitsa.games.race_to_moscow.piles import Pile
from rasputitsa.games.race_to_moscow.position import Position
from tests.conformance import playing, saving, secrecy
from tests.conformance.beliefs import Belief
from tests.conformance.observing import viewers
from tests.conformance.twins import SECRETS, moments

DICE = ("seeded", "manual")
ENCIRCLED = "peeked-card-that-a-rival-encircles"
RULES, LAST_STAND = rules_type("race-to-moscow"), rules_type("last-stand")


def leaks(name: str, dice: str) -> set[str]:
    look = partial(secrecy.appearance, questions=SECRETS[name].questions)
    return {
        channel
        for first, second in moments(name, dice)
        for viewer in viewers(first)
        if viewer not in SECRETS[name].insiders
        for channel in secrecy.leaks(first, second, viewer, look)
    }


def check_beliefs(name: str) -> None:
    """Along the script, and then for each roll that the next action leads to."""
    secret = SECRETS[name]
    start, end = secret.begin(0, dice="manual"), moments(name, "manual")[-1][0]
    rolls = [each for each in end.preview().prompt.choices if each.odds]
    assert rolls
    for viewer, last in product(viewers(start), rolls):
        belief = Belief(start, viewer)
        for action in secret.actions(0) + last.actions:
            belief.apply(action)
        belief.apply(str(belief.game.legal_actions()[0]))


@pytest.mark.parametrize("name", SECRETS)
@pytest.mark.parametrize("dice", DICE)
def test_only_the_insiders_can_tell_two_secrets_apart(name, dice):
    assert not leaks(name, dice)
    for insider in SECRETS[name].insiders:
        assert {"view", "export"} <= {*secrecy.leaks(*moments(name, dice)[-1], insider)}


@pytest.mark.parametrize("name", SECRETS)
def test_a_secret_does_not_change_what_can_be_undone(name):
    for game, _ in moments(name, "seeded"):
        playing.check_undo(game, Random(0), game.legal_actions()[:8])


@pytest.mark.parametrize("name", [name for name in SECRETS if name.startswith("peeked")])
def test_everybodys_odds_follow_from_what_they_have_seen(name):
    check_beliefs(name)


@pytest.mark.parametrize("name", SECRETS)
@pytest.mark.parametrize("dice", DICE)
def test_an_export_from_any_moment_can_be_played_on_and_exported_again(name, dice):
    random, games = Random(name + dice), [game for game, _ in moments(name, dice)]
    for game in games[1:-1]:
        saving.check_lineage(game, random.choices(viewers(game), k=2), random)
    for owners in product(viewers(games[-1]), repeat=2):
        saving.check_lineage(games[-1], owners, random, decisions=0)


def told_all(method):
    return lambda *arguments: method(*arguments[:-1], REFEREE)


def unchanged(itself, *_):
    return itself


def telling_refusal(game, action):
    return IllegalAction(str(game.state.position.pool_armor))


def telling_barrier(before, after):
    return "reveal" if after.position.piles[0].top is after.position.board.soviet_cards[0] else ""


PLANTED = {
    "view": ("marker-type", Position, "situation", told_all(Position.situation)),
    "scene": ("peeked-pursuit-card", RULES, "scene", told_all(RULES.scene)),
    "frames": ("marker-type", Record, "action_seen_by", lambda record, seat: record.action),
    "events": ("peeked-soviet-card", Event, "seen_by", unchanged),
    "export": ("peeked-soviet-card", Draw, "seen_by", unchanged),
    "imagined": ("pool-mix", RULES, "resample", unchanged),
    "prompt": (ENCIRCLED, Pile, "keeps_secrets_from", lambda pile, colours: pile.top is not None),
    "previews": ("scouted-marker", RULES, "forget", unchanged),
    "refusals": ("pool-mix", Game, "why_not", telling_refusal),
    "advice": ("marker-type", Game, "advise", lambda game, question: game.state.position.armor),
    "bots": ("marker-type", Bot, "choose", lambda bot, game: game.state.position.armor),
    "undo": ("peeked-soviet-card", ledger, "barrier_between", telling_barrier),
}


PLANTED_IN_LAST_STAND = {
    "export": ("morale-value", LAST_STAND, "secret_fields", frozenset()),
    "imagined": ("redrawn-morale-value", LAST_STAND, "forget", unchanged),
    "bots": ("untried-strengths", Bot, "choose", lambda bot, game: game.to_save().header.seed),
}


@pytest.mark.parametrize(("channel", "planted"), [*PLANTED.items(), *PLANTED_IN_LAST_STAND.items()])
def test_a_planted_leak_is_found(channel, planted, monkeypatch):
    name, *fault = planted
    moments(name, "seeded")
    monkeypatch.setattr(*fault)
    assert channel in leaks(name, "seeded")


@pytest.mark.parametrize(
    ("name", "dice", "check"),
    [
        ("peeked-soviet-card", "seeded", secrecy.check_secret_draws),
        ("marker-type", "manual", secrecy.check_secret_answers),
    ],
)
def test_a_planted_leak_is_found_in_random_play_too(name, dice, check, monkeypatch):
    games = [game for game, _ in moments(name, dice)]
    monkeypatch.setattr(Event, "seen_by", unchanged)
    with pytest.raises(AssertionError, match=r"can tell .* from .*events"):
        for game in games:
            check(game, Random(0))


def test_odds_that_use_a_rivals_peek_are_found_to_be_wrong(monkeypatch):
    monkeypatch.setattr(Pile, "known_to", unchanged)
    with pytest.raises(AssertionError, match="wrong odds"):
        check_beliefs(ENCIRCLED)
