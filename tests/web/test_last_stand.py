"""The hex table, on the rule tests' plain map. Every battle has the result that the test names."""

from playwright.sync_api import expect

from rasputitsa import make_bot, new_game
from tests.games.last_stand.support import pack, units_in, where
from tests.games.playing import position
from tests.web.hexes import click, click_on, held, point_at, type_key

TERRAIN = "2Pz: 0101-0112; east: 2001-2012; road: 0105-2005"
FRONT = "0405: Pz1 Pz2; 0407: Inf1 Inf2; 0305: Supply1; 0705: Rifle3; 0708: Rifle2; 1005: HQ1; 1107: Tank4"
IN_CONTACT = "phase german-combat; 0505: Pz1 Inf1; 0506: Inf2; 0405: Supply1/support; 0605: rifle; 1005: HQ1"

COUNT_CLICKS = "() => { window.clicks = 0; addEventListener('click', () => window.clicks++, true); }"


def sit_down(player, written, result="-/2", track=None, speed="Instant", **seats):
    components = pack(TERRAIN, result, track)
    player.open(new_game("last-stand", seed=1, components=components, position=written), speed, **seats)


def test_a_whole_turn_is_played_by_clicks_with_an_overrun_a_chosen_retreat_and_a_reaction(player):
    sit_down(player, FRONT)
    page = player.page
    click(player, "0405")
    assert held(player) == {"Pz1", "Pz2"}
    point_at(player, "0705")
    expect(page.locator(".battle-sheet")).to_contain_text("Launched from 0605. Costs 5 points in all, leaving 7.")
    click(player, "0705")
    assert where(player.stored_game(), "Pz1") == "0405"  # a roll waits to be confirmed
    type_key(player, "Enter")

    expect(page.locator(".prompt .seat-name")).to_have_text("Soviet")
    expect(page.locator(".choice.proposed")).to_contain_text("Retreat as shown")
    player.press("give-ground")
    click(player, "0804", "0904")
    type_key(player, "Enter")
    assert where(player.stored_game(), "R1") == "0904"

    player.press("enter")
    click(player, "0407", "0607")  # the first of these ends the panzers' move
    assert units_in(player.stored_game(), "0705") == {"Pz1", "Pz2"}
    player.press("done; end-phase")
    player.press("done")  # no Offensive Support

    click(player, "0708")
    player.press("attack")
    type_key(player, "Enter")  # the Soviet's retreat
    type_key(player, "Enter")  # the advance
    assert units_in(player.stored_game(), "0708") == {"Inf1", "Inf2"}
    player.press("end-phase")
    player.press("mute")  # disbanding

    expect(page.locator("[data-track=phase] small")).to_have_text("Soviet Reaction Phase")
    click(player, "1107", "1106")
    player.press("done; end-phase")
    while position(game := player.stored_game()).turn == 1:
        player.press("end-phase")
    assert where(game, "T1") == "1106"
    expect(page.locator("[data-track=turn] .current")).to_have_text("2")


def test_a_routine_battle_with_support_air_a_loss_and_an_advance_takes_five_clicks(player):
    sit_down(player, f"{IN_CONTACT}; german-air 1", "L/E")
    page = player.page
    page.evaluate(COUNT_CLICKS)
    click(player, "0605")
    assert held(player) == {"Pz1", "Inf1", "Inf2", "Supply1"}
    expect(page.locator(".battle-sheet")).to_contain_text("+2 Offensive Support")
    expect(page.locator(".figures b")).to_have_text(["20", "1\N{EN DASH}8", "6:1?"])
    while "Choose a hex to attack" not in player.text(".sentence"):
        click_on(player, ".choice.proposed")
    assert page.evaluate("clicks") == 5
    game = player.stored_game()
    assert where(game, "R1") == "out" and where(game, "Pz1") != "0505" and len(position(game).steps_lost) == 1


def test_attackers_and_their_support_are_toggled_by_a_click_and_the_odds_follow(player):
    sit_down(player, IN_CONTACT)
    attack = player.page.locator(".figures b").first
    click(player, "0605", "0505")
    assert held(player) == {"Inf2", "Supply1"}
    expect(attack).to_have_text("5")
    click_on(player, '.roster [data-piece="Pz1"]')
    expect(attack).to_have_text("15")
    click(player, "0405")
    expect(player.page.locator(".battle-sheet")).not_to_contain_text("Offensive Support")
    assert player.stored_game().length == 1


def test_a_stack_fans_out_and_one_unit_moves_by_waypoints_with_its_costs_and_supply_shown(player):
    sit_down(player, "0405: Pz1 Inf1; 0409: Inf2; 1811: Rifle3")
    page = player.page
    point_at(player, "0405")
    click_on(player, '.fan [data-piece="Pz1"]')
    assert held(player) == {"Pz1"}
    expect(page.locator(".costs text")).to_have_count(len(player.lit("place")))
    point_at(player, "1005")
    expect(page.locator(".tooltip")).to_contain_text("3 of 12 movement points")
    expect(page.locator(".tooltip")).to_contain_text("Out of supply there")
    expect(page.locator(".arrow.plan")).to_be_attached()
    click(player, "0403", "0603")
    expect(page.locator(".sentence")).to_contain_text("8 movement points left")
    type_key(player, "n")
    assert held(player) == {"Inf1"}
    type_key(player, "n")
    assert held(player) == {"Inf2"}
    type_key(player, "h")
    expect(page.locator('.piece[data-piece="Inf2"]')).to_be_hidden()


def test_ending_a_phase_overstacked_is_asked_twice(player):
    sit_down(player, "0405: Pz1 Inf1; 0406: Inf2; 0905: Rifle3")
    click(player, "0406", "0405")
    expect(player.page.locator(".piece.in-danger")).to_have_count(3)
    player.press("done; end-phase")
    expect(player.page.locator(".confirmation")).to_contain_text("Overstacked: 0405")
    assert position(player.stored_game()).phase == "german-movement"
    type_key(player, "Enter")
    expect(player.page.locator(".sentence")).to_contain_text("The enemy is overstacked")


def test_reinforcements_take_one_click_each_or_one_for_all(player):
    sit_down(player, "phase soviet-supply; 0405: Pz1; turn 1: rifle rifle tank cavalry")
    expect(player.page.locator(".ghost")).to_have_count(4)
    player.page.keyboard.press("0")
    click_on(player, '.trays [data-piece="T1"]')
    click(player, "1805")
    expect(player.page.locator(".sentence")).to_contain_text("Choose the hex for")
    click(player, "1806")
    expect(player.page.locator(".choice.proposed")).to_contain_text("Place 2 units")
    expect(player.page.locator(".sentence")).to_contain_text("Choose the hex for")
    type_key(player, "Enter")
    game = player.stored_game()
    assert (where(game, "T1"), where(game, "R1"), units_in(game, "turn 1")) == ("1805", "1806", set())


def test_overlays_and_charts_are_a_key_away(player):
    sit_down(player, FRONT)
    page = player.page
    for key, kinds in {"g": ["area", "line"], "s": ["area", "line"], "z": ["area", "area"], "f": ["border"]}.items():
        page.keyboard.press(key)
        expect(page.locator(".overlay > g").last).to_have_class(kinds[-1])
        expect(page.locator(".overlay > g").first).to_have_class(kinds[0])
        page.keyboard.press(key)
        expect(page.locator(".overlay > g")).to_have_count(0)
    page.click("[data-track=phase]")
    expect(page.locator(".chart .current th")).to_have_text("German Movement Phase")
    page.click("button[data-chart=combat]")
    expect(page.locator(".chart tbody tr")).to_have_count(10)


def test_the_real_set_up_opens_and_a_bots_turn_leaves_a_digest(player):
    game, bot = new_game("last-stand", seed=1), make_bot("random", seed=1)
    while game.to_act != "soviet" or not position(game).phase.startswith("soviet"):
        game.apply(bot.choose(game))
    player.open(game, german="random")
    expect(player.page.locator(".digest")).to_contain_text("pieces moved")
    expect(player.page.locator("[data-track=morale] b")).to_have_text("?")


def test_the_last_phase_leads_to_the_ending_screen(player):
    sit_down(player, "turn 10; phase soviet-exploit; damage 11; 0105: Pz1; 1805: Rifle3")
    player.press("end-phase")
    expect(player.page.locator(".ending h2")).to_have_text("German victory")
    expect(player.page.locator(".ending .total")).to_have_text("Final Damage11")
