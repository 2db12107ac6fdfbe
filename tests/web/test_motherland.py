"""The table of both editions, played by clicks and keys alone: on the real map against the bot, and on a small one."""

from playwright.sync_api import expect

from rasputitsa import new_game
from tests.games.motherland.support import RSR, WFTM, pack, where
from tests.games.playing import position
from tests.web.hexes import click, click_on, held, point_at, type_key

# The middle of the furthest lit hex to the east or west that is in sight and empty.
FURTHEST = """eastwards => {
  const taken = new Set([...document.querySelectorAll(".piece")].map((each) => each.dataset.place));
  return [...document.querySelectorAll(".place.legal")]
    .filter((hex) => !taken.has(hex.dataset.place))
    .map((hex) => hex.getBoundingClientRect())
    .map((box) => [box.left + box.width / 2, box.top + box.height / 2])
    .filter(([x, y]) => document.elementFromPoint(x, y)?.matches(".place.legal"))
    .sort(([one], [other]) => (eastwards ? other - one : one - other))[0];
}"""


def confirm(player):
    if player.page.is_visible(".confirmation"):
        type_key(player, "Enter")


def go_on(player):
    """Takes the proposed answer, or else ends the phase."""
    if player.page.is_visible(".choice.proposed"):
        type_key(player, "Enter")
    else:
        player.press("end-phase")


def go_on_until(player, words):
    while words not in player.text(".sentence"):
        go_on(player)


def play(player, until, eastwards, orders=2):
    """Moves a few stacks and makes a few attacks in each phase, and accepts every proposal."""
    page, given = player.page, {}
    while not until():
        phase = (player.text("[data-track=turn] .current"), player.text("[data-track=phase] small"))
        is_open = player.text(".sentence").startswith("Choose a") and page.is_visible("[data-action=next]")
        if not is_open or given.setdefault(phase, 0) >= orders:
            go_on(player)
            continue
        given[phase] += 1
        type_key(player, "n")
        if "Movement" in phase[1] and (point := page.evaluate(FURTHEST, eastwards)):
            page.mouse.click(*point)
            player.wait()
        elif "Movement" in phase[1]:
            player.press("done")


def kinds_of_event(game, side):
    return {event.kind for event in game.events(side) if event.side == side}


def test_turning_point_is_played_against_the_bot_to_its_ending_screen(player):
    player.open(new_game(WFTM, "turning-point", seed=3), axis="greedy")
    play(player, lambda: player.page.is_visible("dialog.ending"), eastwards=False)
    game = player.stored_game()
    assert {"move", "battle", "arrival"} <= kinds_of_event(game, "soviet")
    expect(player.page.locator(".ending .total")).to_have_text(f"Axis victory points{game.result.scores['axis']}")


def test_the_first_turn_of_the_campaign_is_played_by_clicks(player):
    player.open(new_game(RSR, "war-for-the-motherland", seed=3), soviet="greedy")
    page = player.page
    expect(page.locator("[data-track=turn] .box")).to_have_count(40)
    expect(page.locator(".overlay .line").first).to_be_attached()  # the depot chains
    type_key(player, "Enter")

    player.press("done")
    expect(page.locator(".caution")).to_contain_text("3 air fleets will stay on the ground")
    type_key(player, "Escape")
    expect(page.locator(".ghost")).to_have_count(3)
    type_key(player, "Enter")

    def view():
        return page.locator(".overview i").bounding_box()["y"]

    before = view()
    page.click(".overview", position={"x": 40, "y": 150})
    assert view() > before
    for name, rows in {"turn": 40, "cups": 3}.items():
        page.click(f"[data-track={name}]")
        expect(page.locator(".chart tbody tr")).to_have_count(rows)
        page.keyboard.press("Escape")

    play(player, lambda: player.text("[data-track=turn] .current") == "2", eastwards=True)
    game = player.stored_game()
    assert {"air", "move", "battle"} <= kinds_of_event(game, "axis") and "move" in kinds_of_event(game, "soviet")


def test_depots_strategic_moves_warnings_and_regrouping_are_plain_to_do(player):
    written = "turn 2; 2002: Inf2; 2004: SD1; 2007: SD2; 2011: Inf1; 2012: Pz1; 2022: RC1"
    player.open(new_game(RSR, "test", seed=1, components=pack("axis source: 2001"), position=written))
    page = player.page
    type_key(player, "0")
    player.press("pick Inf2; strategic")
    point_at(player, "2210")
    expect(page.locator(".tooltip")).to_contain_text("9 of 25 hexes")
    click(player, "2210")

    click(player, "2007")
    assert held(player) == {"SD2"}
    point_at(player, "2006")
    expect(page.locator(".tooltip")).to_contain_text("Leaves without supply: Inf1")
    click(player, "2008")
    expect(page.locator(".caution")).to_contain_text("closes strategic movement")
    assert where(player.stored_game(), "SD2") == "2007"
    page.check(".caution input")
    click(player, "2008")
    assert where(player.stored_game(), "SD2") == "2008"

    go_on_until(player, "break German units down")
    click(player, "2011")
    expect(page.locator(".conversions .counter")).to_have_count(3)
    click_on(player, '.conversions [data-action="pick Inf1; split 2+2"]')
    expect(page.locator(".conversions")).to_be_hidden()
    assert {"IKG1", "IKG2"} <= set(position(player.stored_game()).units)
