"""How long the table takes to answer a click, from the click to the next painted frame, in a real browser.

Run from the project's root: python -m benchmarks.clicks
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from rasputitsa import make_bot, new_game
from tests.browser import find_chromium
from tests.running import Server
from tests.web.player import Player

STOPWATCH = """() => {
  window.answers = [];
  let clicked = null;
  const table = document.querySelector(".table");
  addEventListener("click", (event) => { clicked = event.timeStamp; }, true);
  new MutationObserver(() => {
    if (table.ariaBusy !== "false" || clicked === null) return;
    const start = clicked;
    clicked = null;
    requestAnimationFrame(() => setTimeout(() => window.answers.push(performance.now() - start)));
  }).observe(table, { attributeFilter: ["aria-busy"] });
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="slaughterhouse")
    parser.add_argument("--scenario")
    parser.add_argument("--seed", type=int, default=1)
    settings = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder) / "data")
        try:
            browser = playwright.chromium.launch(executable_path=find_chromium())
            page = browser.new_page(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")
            player = Player(page, server, Path(folder))
            player.open(new_game(settings.game, settings.scenario, seed=settings.seed))
            page.evaluate(STOPWATCH)
            player.play(make_bot("greedy", settings.seed))
            answers = page.evaluate("window.answers")
        finally:
            server.kill()
    slow = statistics.quantiles(answers, n=20)[-1]
    print(f"{len(answers)} clicks: median {statistics.median(answers):.0f} ms, 95th percentile {slow:.0f} ms")


if __name__ == "__main__":
    main()
