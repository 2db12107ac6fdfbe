import pickle

import pytest

from rasputitsa import Action, IllegalAction, MalformedAction, RasputitsaError, UnknownName, make_bot, new_game
from rasputitsa.core.errors import LONGEST_MESSAGE, unknown
from tests.conformance.observing import reloaded
from tests.core.games import GAME, at_a_sealed_bid, finished, under_way


@pytest.mark.parametrize(
    ("attempt", "valid"),
    [
        (lambda: new_game("chess"), "slaughterhouse"),
        (lambda: new_game(GAME, "kursk"), "campaign, barbarossa-i"),
        (lambda: new_game(GAME, options={"fog": "on"}), "bidding"),
        (lambda: new_game(GAME, options={"bidding": "maybe"}), "off, on"),
        (lambda: new_game(GAME, dice="loaded"), "seeded, manual"),
        (lambda: new_game(GAME).view("referee"), "axis, soviet"),
        (lambda: new_game(GAME).export("finland"), "axis, soviet"),
        (lambda: make_bot("genius"), "random"),
    ],
)
def test_an_unknown_name_is_refused_with_the_valid_ones(attempt, valid):
    with pytest.raises(UnknownName, match=f"choose from .*{valid}"):
        attempt()


def test_among_many_valid_names_only_the_nearest_are_offered():
    names = ["Smolensk", *(f"Area {number}" for number in range(50))]
    assert unknown("Area", "Smolnesk", names) == "Unknown Area 'Smolnesk'; did you mean Smolensk?"


def test_an_error_is_one_short_printable_line_whatever_it_quotes():
    assert str(RasputitsaError("Cannot read a\nb\x1b[2J")) == r"Cannot read a\nb\x1b[2J"
    assert len(str(RasputitsaError("x" * 100_000))) == LONGEST_MESSAGE + len("...")


def test_a_refusal_keeps_its_rule_when_it_comes_back_from_another_process():
    refusal = pickle.loads(pickle.dumps(IllegalAction("The Area is full", "7.1")))
    assert (str(refusal), refusal.reason, refusal.case) == ("The Area is full (7.1)", "The Area is full", "7.1")


def test_true_and_false_stand_for_on_and_off():
    assert new_game(GAME, options={"bidding": True}).seats == ("first", "second")
    assert new_game(GAME, options={"bidding": False}).seats == ("axis", "soviet")


def test_nonsense_is_told_apart_from_an_action_that_is_illegal_now():
    game = at_a_sealed_bid()
    assert type(game.why_not("fly 4")) is MalformedAction
    refusal = game.why_not("bid 99")
    assert (type(refusal), refusal.case) == (IllegalAction, "20.3.1")


@pytest.mark.parametrize("target", [True, 1.0])
def test_an_action_that_only_equals_a_legal_one_is_recorded_as_the_legal_one(target):
    game = at_a_sealed_bid()
    game.apply(Action("bid", target))
    assert game.records()[-1].action == "bid 1"


def test_an_action_from_a_game_with_other_components_is_taken_by_its_text():
    ours = under_way(0)
    theirs = under_way(0, components={"charts.toml": dict(ours.rules.tables.texts)["charts.toml"] + "\n# edited"})
    for _ in range(30):
        action = theirs.legal_actions()[0]
        theirs.apply(action)
        ours.apply(action)
    assert ours.records() == theirs.records()


def test_nothing_can_be_done_once_the_game_is_over():
    with pytest.raises(IllegalAction, match="The game is over"):
        finished().apply("pass")


def test_a_preview_stops_at_a_barrier_and_shows_nothing_that_it_would_reveal():
    game = at_a_sealed_bid()
    preview = game.preview(["bid 3"])
    assert (preview.barrier, preview.events, preview.prompt) == ("reveal", [], None)
    with pytest.raises(IllegalAction, match="cannot go on past a reveal"):
        game.preview(["bid 3", "pass"])


def test_an_imagined_game_has_no_history_to_save(tmp_path):
    imagined = under_way().imagine("axis")
    assert not imagined.can_undo("axis")
    with pytest.raises(RasputitsaError, match="keeps no history"):
        imagined.save(tmp_path / "a.json")


def test_an_export_for_chance_is_a_spectators():
    game = at_a_sealed_bid()
    assert reloaded(game.export("chance")).view(None) == game.view(None)
