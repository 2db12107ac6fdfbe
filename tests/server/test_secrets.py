"""Two stored games that differ only in a secret get the same answers, whatever an outsider asks."""

import pytest

from rasputitsa.core.files import encode_save
from tests.conformance.observing import viewers
from tests.conformance.twins import SECRETS, moments
from tests.server.seats import Remote

READINGS = ("view", "events", "export", "table", "frames")


def answers(remote, game, seat, name):
    """The seat also asks out of turn, when a refusal could tell it what the acting seat may do."""
    action = "done" if game.over else str(game.legal_actions()[-1])
    given = {path: remote.get(path, seat) for path in READINGS}
    given["preview"] = remote.post("preview", seat, actions=[action])
    given["why-not"] = remote.post("why-not", seat, action=action)
    for question in SECRETS[name].questions:
        given[f"advice {question}"] = remote.post("advice", seat, **question)
    if seat != game.to_act:
        given["actions"] = remote.post("actions", seat, seq=remote.view()["seq"], action=action)
        given["undo"] = remote.post("undo", seat)
    assert all(answer.status_code in (200, 401, 403, 422) for answer in given.values())
    return {asked: (answer.status_code, answer.text.replace(remote.id, "")) for asked, answer in given.items()}


@pytest.mark.parametrize("name", SECRETS)
def test_only_the_insiders_get_different_answers(client, name):
    pairs = moments(name, "seeded")
    remotes = [Remote(client, client.post("saves/import", content=encode_save(game.to_save()))) for game in pairs[0]]
    for number, games in enumerate(pairs):
        for remote, game in zip(remotes, games, strict=True):
            for record in game.records(game.length - 1)[:number]:
                remote.play(record.seat, record.action)
        for seat in viewers(games[0]):
            if seat not in SECRETS[name].insiders:
                one, other = (answers(remote, games[1], seat, name) for remote in remotes)
                assert one == other
    shown = "view" if pairs[-1][0].over else "table"  # a table does not show the markers that have left the game
    for seat in SECRETS[name].insiders:
        assert all(remotes[0].get(path, seat).text != remotes[1].get(path, seat).text for path in (shown, "export"))
