"""What Last Stand's table costs: its prompts and scenes, panning the full map, and moving by clicks.

Run from the project's root: python -m benchmarks.hex_table
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import msgspec
from playwright.sync_api import sync_playwright

from benchmarks.clicks import STOPWATCH
from rasputitsa import Game, make_bot, new_game
from rasputitsa.server.staging import stage
from tests.browser import find_chromium
from tests.running import Server
from tests.web.player import Player

MOVES = 15
FROZEN_TURN = 4  # every road is open, so reach is at its widest

# Drags the map up and down the front, and returns the time that each frame took.
PAN = """async () => {
  const send = (target, type, swing) =>
    target.dispatchEvent(new PointerEvent(type, { pointerId: 9, clientX: 500 - swing / 3, clientY: 400 + swing }));
  const times = [];
  send(document.querySelector(".viewport"), "pointerdown", 0);
  for (let frame = 0; frame < 300; frame += 1) {
    const start = performance.now();
    send(window, "pointermove", 900 * Math.sin((frame * Math.PI) / 75));
    await new Promise(requestAnimationFrame);
    times.push(performance.now() - start);
  }
  send(window, "pointerup", 0);
  return times;
}"""
# The middle of a hex in sight that can be moved to.
DESTINATION = """() => [...document.querySelectorAll(".place.legal")]
  .map((hex) => hex.getBoundingClientRect())
  .map((box) => [box.left + box.width / 2, box.top + box.height / 2])
  .find(([x, y]) => document.elementFromPoint(x, y)?.matches(".place.legal"))"""


def movement_phase(turn: int) -> Game:
    game, bot = new_game("last-stand", seed=1), make_bot("greedy", 1)
    while (game.state.position.turn, game.state.step.kind) != (turn, "movement-phase"):
        game.apply(bot.choose(game))
    return game


def cost(make: Callable[[], object]) -> str:
    times = []
    for _ in range(9):
        start = time.process_time()
        size = len(msgspec.json.encode(make()))
        times.append(time.process_time() - start)
    return f"{1000 * statistics.median(times):.1f} ms of processor time, {size / 1000:.0f} kB"


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.0f} ms, 95th percentile {statistics.quantiles(times, n=20)[-1]:.0f} ms"


def measure_server() -> None:
    game = movement_phase(FROZEN_TURN)
    drafts = {
        len(game.preview(plan.actions).prompt.choices): plan.actions
        for plan in game.preview().prompt.guide.shortcuts.values()
    }
    print("A scene:", cost(lambda: stage(game.rules, game.scene(None))))
    for choices in (min(drafts, key=lambda count: abs(count - 200)), max(drafts)):
        print(f"A move with {choices} choices:", cost(lambda at=choices: game.preview(drafts[at]).prompt))


def measure_browser(player: Player) -> None:
    page = player.page
    player.open(movement_phase(1))
    page.evaluate(PAN)  # the map is drawn as it first comes into sight
    print("A frame while panning:", spread(page.evaluate(PAN)))
    page.evaluate(STOPWATCH)
    for _ in range(MOVES):
        player.press("next")
        if point := page.evaluate(DESTINATION):
            page.mouse.click(*point)
            player.wait()
    print("From a click to the next painted frame:", spread(page.evaluate("window.answers")))


def main() -> None:
    measure_server()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder) / "data")
        try:
            browser = playwright.chromium.launch(executable_path=find_chromium())
            page = browser.new_page(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")
            measure_browser(Player(page, server, Path(folder)))
        finally:
            server.kill()


if __name__ == "__main__":
    main()
