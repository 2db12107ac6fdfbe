import pytest

from rasputitsa import make_bot, new_game
from rasputitsa.catalog import restore
from rasputitsa.core.files import decode_save, encode_save
from tests.running import eventually
from tests.server.seats import Remote


def test_only_human_seats_get_tokens_and_only_the_acting_seat_gets_actions(client):
    game = Remote.create(client, seats={"axis": "human", "soviet": "random"})
    assert list(game.tokens) == ["axis"]
    view = game.view("axis")
    assert (view["seq"], view["to_act"]) == (0, "axis")
    assert "surprise" in view["actions"]
    assert game.view()["actions"] == []


def test_a_refused_action_gets_its_own_status_and_changes_nothing(client):
    game, other = Remote.create(client), Remote.create(client)
    game.play("axis", "surprise", "pick 2Pz")
    before = game.view("axis")
    game.tokens["stranger"] = other.tokens["axis"]
    attempts = [
        ("axis", {"seq": 1, "action": "move Brest"}, 409),
        ("soviet", {"seq": 2, "action": "move Brest"}, 403),
        ("stranger", {"seq": 2, "action": "move Brest"}, 401),
        (None, {"seq": 2, "action": "move Brest"}, 401),
        ("axis", {"seq": 2, "action": "move Moscow"}, 422),
        ("axis", {"seq": 2, "actions": ["move Brest", "done"]}, 422),
        ("axis", {"seq": 2}, 400),
        ("axis", {"seq": "two", "action": "move Brest"}, 400),
        ("axis", {"seq": 2, "action": "x" * 100_000}, 413),
    ]
    assert [game.post("actions", seat, **body).status_code for seat, body, _ in attempts] == [s for *_, s in attempts]
    assert game.post("actions", "axis", seq=2, action="move Minsk").json()["case"] == "9.1"
    assert game.view("axis") == before


def test_a_list_of_actions_cannot_run_past_a_roll_or_play_for_the_other_seat(client):
    game = Remote.create(client)
    assert game.post("actions", "axis", seq=0, actions=["pass", "pass"]).status_code == 422
    assert game.view()["seq"] == 0


def test_undo_raises_seq_and_stops_at_a_roll(client):
    game = Remote.create(client)
    opening = game.view("axis")
    game.play("axis", "surprise")
    assert game.post("undo", "soviet").status_code == 422
    undone = game.post("undo", "axis", seq=1).json()
    assert undone == {**opening, "seq": 2}
    game.play("axis", "pass")
    assert game.post("undo", "axis").status_code == 422


def test_the_table_sends_the_whole_log_to_a_client_that_missed_an_undo(client):
    game = Remote.create(client)
    game.play("axis", "surprise")
    assert game.get("table?seq=0&length=1", "axis").json()["since"] == 1
    game.post("undo", "axis")
    game.play("axis", "march")
    assert game.get("table?seq=1&length=2", "axis").json()["since"] == 0


def test_preview_and_why_not_answer_without_changing_the_game(client):
    game = Remote.create(client)
    plan = ["surprise", "pick 2Pz", "move Brest", "assault Brest", "attack air-all"]
    preview = game.post("preview", "axis", actions=plan).json()
    assert preview["barrier"] == "roll"
    assert preview["odds"]["questions"]["Assault"][0] == {"result": "Success", "ways": 30, "out_of": 36}
    assert game.post("why-not", "axis", action="done", after=plan[:3]).json()["case"] == "10.1"
    assert game.post("why-not", "axis", action="surprise").json() == {"legal": True}
    assert game.post("preview", "soviet", actions=plan).status_code == 403
    assert game.view()["seq"] == 0


def test_bots_play_a_whole_game_by_themselves(client):
    game = Remote.create(client, seats={"axis": "random", "soviet": "random"})
    result = eventually(lambda: game.view()["result"])
    assert restore(decode_save(game.get("save").content)).result.summary == result["summary"]
    assert client.get("games").json()["games"][0]["listing"]["outcome"] == result["summary"]


def test_a_bot_that_fails_is_reported_and_the_game_goes_on(client, monkeypatch):
    monkeypatch.setattr(type(make_bot("greedy")), "decide", lambda self, game: 1 / 0)
    game = Remote.create(client, seats={"axis": "greedy"})
    eventually(lambda: game.view()["to_act"] == "soviet")
    assert "greedy bot failed" in game.get("table").json()["notices"][0]


def test_nothing_sent_to_a_seat_holds_the_seed_or_the_other_bid(client):
    sent = []
    for bid in (3, 8):
        local = new_game("slaughterhouse", options={"bidding": "on"}, seed=f"seed-{bid}")
        for action in ("prefer axis", "prefer axis", f"bid {bid}"):
            local.apply(action)
        game = Remote(client, client.post("saves/import?first=invite", content=encode_save(local.to_save())))
        answers = [game.get(path, "second") for path in ("view", "events", "export", "table", "frames", "board")]
        answers.append(game.post("preview", "second", actions=["bid 5"]))
        assert {answer.status_code for answer in answers} == {200}
        assert game.get("save", "second").status_code == game.get("save").status_code == 403
        sent.append([answer.text.replace(game.id, "") for answer in answers])
    assert sent[0] == sent[1]


def test_an_invitation_is_claimed_once_and_the_host_cannot_take_that_seat(client):
    game = Remote.create(client, seats={"soviet": "invite"})
    claim = {"invitation": game.invitations["soviet"]}
    game.tokens |= game.post("claim", **claim).json()["tokens"]
    assert game.view("soviet")["seat"] == "soviet"
    assert game.post("claim", **claim).status_code == 403
    assert list(game.post("resume").json()["tokens"]) == ["axis"]


@pytest.mark.parametrize(
    ("setup", "named"),
    [
        ({"game": "chess"}, "slaughterhouse"),
        ({"scenario": "kursk"}, "barbarossa-ii"),
        ({"options": {"fog": "on"}}, "bidding"),
        ({"options": {"bidding": "maybe"}}, "off, on"),
        ({"seats": {"allies": "human"}}, "axis, soviet"),
        ({"seats": {"axis": "genius"}}, "greedy"),
    ],
)
def test_an_unknown_name_is_refused_with_the_valid_ones(client, setup, named):
    answer = client.post("games", json={"game": "slaughterhouse", **setup})
    assert answer.status_code == 422
    assert named in answer.json()["error"]
    assert client.get("games").json() == {"games": []}


@pytest.mark.parametrize("body", [b"", b"\xff\xfe", b"[" * 50_000, b'{"game": "\\ud800"}', b'{"game": "\xff"}', b"[]"])
def test_an_unreadable_body_is_a_client_error(client, body):
    assert client.post("games", content=body).status_code == 400
    assert client.post("saves/import", content=body).status_code == 422


def test_advice_is_for_the_seat_to_act_and_its_actions_can_be_sent_as_they_are(client):
    game = Remote.create(
        client, game="race-to-moscow", scenario="gray-white", options={"turn-order": "gray-white-brown"}
    )
    question = {"origin": "Danzig", "destination": "Tilsit", "load": "3f3a"}
    assert game.post("advice", "gray", **question).status_code == 422
    game.play("gray", "transport")
    assert game.post("advice", "white", **question).status_code == 403
    assert "Danzig" in game.post("advice", "gray", origin="Danzg").json()["error"]
    actions = game.post("advice", "gray", **question).json()["actions"]
    assert game.post("actions", "gray", seq=1, actions=actions).json()["position"]["supplies"]["Tilsit"] == "3f3a"


def test_a_game_with_no_advice_says_so(client):
    answer = Remote.create(client).post("advice", "axis")
    assert (answer.status_code, answer.json()["error"]) == (422, "Slaughterhouse has no advice to give")
