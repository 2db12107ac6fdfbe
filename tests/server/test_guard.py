import pytest
from starlette.testclient import TestClient

from rasputitsa import RasputitsaError
from rasputitsa.server import serve
from rasputitsa.server.app import create_app
from rasputitsa.server.lobby import Lobby


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1941", "Origin": "http://localhost:1941"}, 200),
        ({"Host": "[::1]:1941"}, 200),
        ({"Host": "other.example"}, 403),
        ({"Host": "127.0.0.1.other.example:1941"}, 403),
        ({"Host": "other.example@127.0.0.1"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:8000"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_foreign_hosts_and_origins_are_refused(client, headers, status):
    assert client.post("games", json={"game": "slaughterhouse"}, headers=headers).status_code == status
    assert len(client.get("games").json()["games"]) == (status == 200)


def test_the_page_may_load_only_its_own_files(client):
    assert "default-src 'self'" in client.get("http://127.0.0.1:1941/").headers["content-security-policy"]


def test_a_public_server_needs_the_hosts_key_to_make_list_or_take_over_games(store):
    app = create_app(Lobby(store), public_url="https://club.example", host_key="key")
    with TestClient(app, base_url="https://club.example/api/", headers={"Origin": "https://club.example"}) as client:
        setup = {"game": "slaughterhouse"}
        id = client.post("games", json=setup, headers={"X-Host-Key": "key"}).json()["id"]
        refused = [
            client.post("games", json=setup, headers={"X-Host-Key": "guess"}),
            client.get("games"),
            client.post("saves/import"),
            client.post(f"games/{id}/resume"),
            client.get(f"games/{id}/save"),
        ]
        assert {answer.status_code for answer in refused} == {401}
        assert client.get(f"games/{id}/view").status_code == 200


@pytest.mark.parametrize("settings", [{"port": 70_000}, {"public_url": "club.example"}])
def test_a_bad_address_is_one_line_and_makes_no_files(tmp_path, settings):
    with pytest.raises(RasputitsaError):
        serve(data=tmp_path / "data", **settings)
    assert not (tmp_path / "data").exists()
