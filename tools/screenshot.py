"""Takes the README's picture of the table. Run from the project's root: python -m tools.screenshot"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from rasputitsa import new_game
from tests.browser import find_chromium
from tests.running import Server
from tests.web.player import Player

PICTURE = Path("docs/images/table.jpg")
SOVIET_IMPULSE = ("march", "pick B-Front", "move Orel", "pick Brest-Army", "move Chernigov", "done")
AXIS_IMPULSE = ("activate Smolensk", "pick 3Pz", "move Vyazma", "pick 4A", "move Vyazma")


def main() -> None:
    game = new_game("slaughterhouse", "barbarossa-ii", seed=1)
    for action in SOVIET_IMPULSE + AXIS_IMPULSE:
        game.apply(action)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder) / "data")
        try:
            browser = playwright.chromium.launch(executable_path=find_chromium())
            page = browser.new_page(viewport={"width": 1600, "height": 900}, reduced_motion="reduce")
            player = Player(page, server, Path(folder))
            player.open(game, speed="Normal", soviet="greedy")
            player.press("assault Vyazma")
            page.mouse.move(0, 0)
            page.wait_for_timeout(500)
            page.screenshot(path=PICTURE, quality=86)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
