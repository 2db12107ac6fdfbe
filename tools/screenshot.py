"""Takes the manual's pictures of the table. Run from the project's root: python -m tools.screenshot [NAME]..."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from rasputitsa import make_bot, new_game
from tests.browser import find_chromium
from tests.running import Server
from tests.web.player import Player

FOLDER = Path("docs/images")
SOVIET_IMPULSE = ("march", "pick B-Front", "move Orel", "pick Brest-Army", "move Chernigov", "done")
AXIS_IMPULSE = ("activate Smolensk", "pick 3Pz", "move Vyazma", "pick 4A", "move Vyazma")


def an_assault(player: Player) -> None:
    game = new_game("slaughterhouse", "barbarossa-ii", seed=1)
    for action in SOVIET_IMPULSE + AXIS_IMPULSE:
        game.apply(action)
    player.open(game, speed="Normal", soviet="greedy")
    player.press("assault Vyazma")


def a_supply_route(player: Player) -> None:
    game, bot = new_game("race-to-moscow", seed=1), make_bot("greedy", seed=1)
    while (position := game.view(None).position).round < 4 or position.active != "white":
        game.apply(bot.choose(game))
    player.open(game, speed="Normal", gray="greedy", brown="greedy")
    player.press("transport")
    player.page.click("[data-depot=Warschau]")
    player.page.click("[data-destination]:enabled")
    player.page.wait_for_selector(".route")


PICTURES = {"table": an_assault, "race-to-moscow": a_supply_route}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder) / "data")
        try:
            browser = playwright.chromium.launch(executable_path=find_chromium())
            for name in sys.argv[1:] or PICTURES:
                page = browser.new_page(viewport={"width": 1600, "height": 900}, reduced_motion="reduce")
                PICTURES[name](Player(page, server, Path(folder)))
                page.mouse.move(0, 0)
                page.wait_for_timeout(500)
                page.screenshot(path=FOLDER / f"{name}.jpg", quality=86)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
