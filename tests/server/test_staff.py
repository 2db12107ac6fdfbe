"""Asking a bot for advice over HTTP, and bots that overrun."""

import pytest

from rasputitsa.server import thinking
from tests.running import eventually
from tests.server.seats import Remote


def turning_point(client, **seats):
    return Remote.create(client, game="red-star-rising", scenario="turning-point", seats=seats)


def consult(game, seat, **more):
    return game.post("counsel", seat, seq=game.view()["seq"], **more)


@pytest.mark.parametrize("level", ["staff", "general"])
def test_counsel_changes_nothing_and_stops_at_the_first_roll(client, level):
    game = turning_point(client)
    advice = consult(game, "soviet", level=level).json()
    assert game.view()["seq"] == 0
    assert (advice["actions"], advice["last"][-1], advice["barrier"]) == ([], "attack", "roll")
    assert game.post("actions", "soviet", seq=0, actions=advice["last"]).status_code == 200


@pytest.mark.parametrize(("seat", "seq", "status"), [("axis", 0, 403), (None, 0, 401), ("soviet", 5, 409)])
def test_only_the_seat_to_act_gets_counsel_and_only_on_the_present_position(client, seat, seq, status):
    assert turning_point(client).post("counsel", seat, seq=seq).status_code == status


def test_a_bot_that_overruns_is_reported_and_a_simpler_one_decides(client, monkeypatch):
    monkeypatch.setattr(thinking, "SECONDS_FOR_A_DECISION", -1)
    game = Remote.create(client, seats={"axis": "general-x3"})
    eventually(lambda: game.view()["to_act"] == "soviet")
    assert "general-x3 bot ran out of time" in game.get("table").json()["notices"][0]
