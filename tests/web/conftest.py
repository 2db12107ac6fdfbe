import pytest
from playwright.sync_api import sync_playwright

from tests.browser import find_chromium
from tests.running import Server
from tests.web.player import Player


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=find_chromium())
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("data"))
    yield running
    running.kill()


@pytest.fixture
def server(request, tmp_path):
    """A new server has every map to draw again, so only tests that list its games or stop it get their own."""
    if request.node.get_closest_marker("own_server") is None:
        yield request.getfixturevalue("shared_server")
        return
    running = Server(tmp_path / "data")
    yield running
    running.kill()


@pytest.fixture
def player(browser, server, tmp_path):
    """Someone at the start page. Any error in the console fails the test."""
    context = browser.new_context(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")
    seated = Player(context.new_page(), server, tmp_path)
    yield seated
    context.close()
    assert seated.errors == []
