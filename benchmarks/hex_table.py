"""What the hex games' table costs: its prompts and scenes, panning the full map, and moving by clicks.

Run from the project's root: python -m benchmarks.hex_table [GAME]...
"""

import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import msgspec
from playwright.sync_api import sync_playwright

from benchmarks.clicks import STOPWATCH
from rasputitsa import Game, make_bot, new_game
from rasputitsa.core.prompts import prompt_at
from rasputitsa.server.staging import stage
from tests.browser import find_chromium
from tests.running import Server
from tests.web.player import Player

MOVES = 15
# A scenario, and the turn up to which `greedy` plays it. In Last Stand every road is then open, so reach is at its
# widest; the campaigns have by then had partisans, Leaders, a drop and a winter.
GAMES = {
    "last-stand": ("standard", 4),
    "red-star-rising": ("war-for-the-motherland", 10),
    "war-for-the-motherland": ("war-for-the-motherland", 10),
}
SLOWEST_KINDS = 8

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


def movement_phase(name: str, turn: int, watch: Callable[[Game], None] = lambda game: None) -> Game:
    game, bot = new_game(name, GAMES[name][0], seed=1), make_bot("greedy", 1)
    while (game.state.position.turn, game.state.step.kind) != (turn, "movement-phase"):
        watch(game)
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


def measure_server(name: str) -> None:
    prompts: dict[str, list[tuple[float, int]]] = defaultdict(list)

    def time_prompt(game: Game) -> None:
        state, start = game.imagine(game.to_act).state, time.process_time()
        prompt = prompt_at(game.rules, state)
        msgspec.json.encode(prompt)
        prompts[prompt.kind].append((1000 * (time.process_time() - start), len(prompt.choices)))

    game = movement_phase(name, GAMES[name][1], time_prompt)
    times = [taken for each in prompts.values() for taken, _ in each]
    print(f"{len(times)} prompts:", spread(times))
    for kind in sorted(prompts, key=lambda kind: max(prompts[kind]))[-SLOWEST_KINDS:]:
        median, (worst, choices) = statistics.median(taken for taken, _ in prompts[kind]), max(prompts[kind])
        print(f"  {kind}: median {median:.0f} ms, at worst {worst:.0f} ms with {choices} choices")
    drafts = {
        len(game.preview(plan.actions).prompt.choices): plan.actions
        for plan in game.preview().prompt.guide.shortcuts.values()
    }
    print("A scene:", cost(lambda: stage(game.rules, game.scene(None))))
    for choices in (min(drafts, key=lambda count: abs(count - 200)), max(drafts)):
        print(f"A move with {choices} choices:", cost(lambda at=choices: game.preview(drafts[at]).prompt))


def measure_browser(name: str, player: Player) -> None:
    page = player.page
    player.open(movement_phase(name, 1))
    page.evaluate(PAN)  # the map is drawn as it first comes into sight
    print("A frame while panning:", spread(page.evaluate(PAN)))
    page.evaluate(STOPWATCH)
    for _ in range(MOVES):
        player.press("next")
        if point := page.evaluate(DESTINATION):
            page.mouse.click(*point)
            player.wait()
        if page.is_visible(".confirmation"):
            page.click(".confirmation .proposed")
            player.wait()
    print("From a click to the next painted frame:", spread(page.evaluate("window.answers")))


def measure_placing(player: Player) -> None:
    """Partisans may go almost anywhere in the Soviet Union, which is the widest choice in these games."""
    page, written = player.page, "turn 7; stage partisans; 4212: 1AK; due: Kovpak"
    page.goto(player.server.url)
    player.open(new_game("red-star-rising", "war-for-the-motherland", position=written))
    page.evaluate(STOPWATCH)
    for _ in range(MOVES):
        page.click(".roster .lone")
        player.wait()
        page.keyboard.press("Escape")
        player.wait()
    print("From a click on partisans to the hexes open to them:", spread(page.evaluate("window.answers")))


def measure(name: str) -> None:
    print(name)
    measure_server(name)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder) / "data")
        try:
            browser = playwright.chromium.launch(executable_path=find_chromium())
            page = browser.new_page(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")
            measure_browser(name, player := Player(page, server, Path(folder)))
            if name == "red-star-rising":
                measure_placing(player)
        finally:
            server.kill()


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(GAMES):
        sys.exit(f"Name any of {', '.join(GAMES)}, not {', '.join(sorted(unknown))}")
    for each in sys.argv[1:] or GAMES:
        measure(each)
