import pytest
from starlette.testclient import TestClient

from rasputitsa.server.app import create_app
from rasputitsa.server.lobby import Lobby
from rasputitsa.server.storage import Store


@pytest.fixture
def store(tmp_path):
    opened = Store(tmp_path)
    yield opened
    opened.close()


@pytest.fixture
def client(store):
    with TestClient(create_app(Lobby(store)), base_url="http://127.0.0.1:1941/api/") as connected:
        yield connected
