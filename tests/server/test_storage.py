import sqlite3
from contextlib import closing

import pytest
from starlette.testclient import TestClient

from rasputitsa.server.app import create_app
from rasputitsa.server.lobby import Lobby
from rasputitsa.server.storage import StorageError, Store
from tests.running import Server, client_for, eventually
from tests.server.seats import Remote


def run_sql(store, statement, *values):
    with closing(sqlite3.connect(store.path)) as database, database:
        return database.execute(statement, values).fetchall()


def second_server(store):
    return TestClient(create_app(Lobby(store)), base_url="http://127.0.0.1/api/")


def test_an_acknowledged_action_survives_a_kill_and_the_bot_plays_on(tmp_path):
    server = Server(tmp_path)
    try:
        with client_for(server) as client:
            game = Remote.create(client, seats={"soviet": "greedy"})
            game.play("axis", "surprise", "pick 2Pz", "move Brest")
            before = game.view("axis")
            server.kill()
            server.start()
            assert game.view("axis") == before
            assert game.post("undo", "axis", gesture=True).json()["position"]["pieces"]["2Pz"] == "Warsaw"
            game.play("axis", "done")
            server.kill()
            server.start()
            assert eventually(lambda: game.view("axis")["actions"])
    finally:
        server.kill()


def test_an_action_that_cannot_be_stored_is_not_made(client, store):
    game = Remote.create(client)
    run_sql(store, "CREATE TRIGGER full BEFORE INSERT ON records BEGIN SELECT RAISE(ABORT, 'disk is full'); END")
    answer = game.post("actions", "axis", seq=0, action="surprise")
    assert (answer.status_code, game.view()["seq"]) == (503, 0)
    run_sql(store, "DROP TRIGGER full")
    assert game.post("actions", "axis", seq=0, action="surprise").status_code == 200


def test_two_servers_on_one_database_do_not_overwrite_each_other(client, store):
    game = Remote.create(client)
    with second_server(store) as other:
        game.client = other
        game.play("axis", "surprise")
    game.client = client
    assert game.post("actions", "axis", seq=0, action="pass").status_code == 409
    assert game.view("axis")["step"] == "operations"


def test_a_damaged_game_affects_no_other(client, store):
    damaged, sound = Remote.create(client), Remote.create(client)
    run_sql(store, "UPDATE records SET record = '{' WHERE game = ?", damaged.id)
    with second_server(store) as damaged.client:
        sound.client = damaged.client
        assert "damaged" in damaged.get("view").json()["error"]
        assert sound.view()["to_act"] == "axis"


def test_a_stored_action_that_the_rules_refuse_is_set_aside_and_reported(client, store):
    game = Remote.create(client)
    game.play("axis", "surprise", "pick 2Pz")
    run_sql(store, "UPDATE records SET record = replace(record, 'pick 2Pz', 'pick 9Pz')")
    with second_server(store) as game.client:
        assert "pick 9Pz" in game.get("table").json()["notices"][0]
        game.play("axis", "pick 4A")
    with second_server(store) as game.client:
        saved = game.get("save").json()
        assert (saved["records"][-1]["action"], saved["set_aside"][0]["action"]) == ("pick 4A", "pick 9Pz")


def test_tokens_are_stored_only_as_hashes(client, store):
    token = Remote.create(client).tokens["axis"]
    secrets = run_sql(store, "SELECT * FROM secrets")
    assert len(secrets) == 2
    assert token not in str(secrets)


@pytest.mark.parametrize("is_newer", [True, False])
def test_a_newer_or_foreign_database_is_left_untouched(tmp_path, is_newer):
    path = tmp_path / "games.sqlite"
    if is_newer:
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version = 99")
    else:
        path.write_text("This is somebody's shopping list, and long enough not to pass for an empty database." * 9)
    before = path.read_bytes()
    with pytest.raises(StorageError, match="newer" if is_newer else "not a database"):
        Store(tmp_path)
    assert path.read_bytes() == before
