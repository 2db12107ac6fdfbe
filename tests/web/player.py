"""Drives the table as a person does: with the mouse, on what is visible."""

import httpx2

from rasputitsa.catalog import restore
from rasputitsa.core.files import decode_save

AT_REST = ".table.yours[aria-busy=false], dialog.ending, dialog.curtain"

# A point where the mouse would meet the target, and not some other counter that could be picked up.
FIND_POINT = """([kind, id]) => {
  const selector = kind === "piece" ? `[data-piece="${id}"]` : `path[data-place="${id}"]`;
  const box = document.querySelector(selector).getBoundingClientRect();
  for (const down of [0.5, 0.7, 0.3, 0.85, 0.15, 0.95, 0.05]) {
    for (const across of [0.5, 0.3, 0.7, 0.15, 0.85, 0.05, 0.95]) {
      const [x, y] = [box.left + across * box.width, box.top + down * box.height];
      const hit = document.elementFromPoint(x, y)?.closest("[data-piece], [data-place]");
      if (hit?.dataset[kind] === id && (kind === "piece" || !hit.dataset.piece)) return [x, y];
    }
  }
  return null;
}"""


class Player:
    def __init__(self, page, server, folder):
        self.page = page
        self.server = server
        self.folder = folder
        self.errors = []
        page.set_default_timeout(30_000)
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.goto(server.url)

    def open(self, game, speed="Instant", **seats):
        """Import a game from the start page; seats that are not named are played at this screen."""
        game.save(self.folder / "game.json")
        self.page.evaluate("speed => localStorage.setItem('rasputitsa:speed', JSON.stringify(speed))", speed)
        with self.page.expect_file_chooser() as chooser:
            self.page.click("text=Import a saved game")
        chooser.value.set_files(self.folder / "game.json")
        for seat in game.seats:
            self.page.select_option(f"dialog select[name={seat}]", seats.get(seat, "human"))
        self.page.click("text=Open the game")
        self.wait()

    def wait(self):
        self.page.wait_for_selector(AT_REST)

    def open_curtain(self):
        """Returns the seat that was called to the screen, if there is a curtain."""
        if not self.page.is_visible("dialog.curtain"):
            return None
        seat = self.page.get_attribute("dialog.curtain .seat-name", "data-side")
        self.page.click("dialog.curtain button")
        self.wait()
        return seat

    def text(self, selector):
        return self.page.inner_text(selector)

    def lit(self, kind):
        selector = "[data-piece].legal" if kind == "piece" else ".place.legal"
        return set(self.page.eval_on_selector_all(selector, f"all => all.map(each => each.dataset.{kind})"))

    def place_of(self, piece):
        return self.page.get_attribute(f'.piece[data-piece="{piece}"]', "data-place")

    def stored_game(self):
        id = self.page.url.rpartition("/")[2]
        return restore(decode_save(httpx2.get(f"{self.server.url}/api/games/{id}/save", trust_env=False).content))

    def point_at(self, kind, id):
        point = self.page.evaluate(FIND_POINT, [kind, id])
        if point is None:
            self.page.click("[aria-label='Show the whole map']")
            point = self.page.wait_for_function(FIND_POINT, arg=[kind, id]).json_value()
        self.page.mouse.move(*point)
        return point

    def click(self, kind, id):
        self.page.mouse.click(*self.point_at(kind, id))
        self.wait()

    def press(self, action, wait=True):
        button = self.page.locator(f'[data-action="{action}"]').last
        if not button.is_visible():
            self.page.click(f'.panel details:has([data-action="{action}"]) > summary')
        button.click()
        if wait:
            self.wait()

    def dial(self, kind, amount, within=".panel"):
        dial = self.page.locator(f'{within} .dial[data-kind="{kind}"]').first
        while (shown := int(dial.locator("b").inner_text())) != amount:
            dial.get_by_label(f"{'More' if shown < amount else 'Less'} {kind}").click()
            self.wait()

    def do(self, game, action):
        """Take an action on the map if that is where it is offered, and otherwise by its button."""
        choice = next(choice for choice in game.preview().prompt.choices if choice.actions == [str(action)])
        for kind, amount in choice.amounts.items() if choice.amounts else ():
            self.dial(kind, amount)
        if choice.amounts and not self.page.is_visible(f'[data-action="{action}"]'):
            return self.do(game, action)  # a full load made room from a dial that had been set
        if choice.on_map and action.verb != "from":  # the route planner takes clicks on the map for itself
            self.click("piece" if choice.piece else "place", choice.piece or choice.place)
            if choice.piece and self._holds_unit_of(choice.piece):
                self.click("piece", choice.piece)
        if not choice.on_map or choice.barrier or action.verb == "from":
            self.press(action)
        return choice

    def _holds_unit_of(self, leader):
        """The first click on a leader picks up his unit, if that can move."""
        return self.page.evaluate(
            """id => {
              const unit = document.querySelector(`.piece[data-piece="${id}"]`)?.dataset.unit;
              return Boolean(unit && document.querySelector(`.held[data-piece="${unit}"]`));
            }""",
            leader,
        )

    def play(self, advisor, until=lambda game: game.over):
        """Click what a bot advises. Its copy of the game follows the draft, and is read again after each gesture."""
        game = self.stored_game()
        while not until(game):
            self.open_curtain()
            action = advisor.choose(game)
            if self.do(game, action).leaves_draft:
                game.apply(action)
            else:
                game = self.stored_game()
        return game
