from playwright.sync_api import expect

from rasputitsa import new_game


def position(text, **options):
    return new_game("slaughterhouse", "campaign", options, seed=1, position=text)


FRONTIER = "turn 2; impulse 3; Warsaw: 2Pz Guderian 4A Kluge; Brest: Brest-Army; Moscow: R-Front Budenny"


def test_a_move_takes_two_clicks_and_can_be_undone(player):
    player.open(position(FRONTIER))
    player.click("piece", "2Pz")
    assert {"Brest", "Bialystok", "Minsk"} <= player.lit("place")
    assert player.stored_game().length == 1, "nothing is sent until the move is whole"
    player.click("place", "Minsk")
    assert [player.place_of(piece) for piece in ("2Pz", "Guderian", "Kluge")] == ["Minsk", "Minsk", "Warsaw"]
    expect(player.page.locator(".log")).to_contain_text("takes control of Minsk")
    player.page.click("button:text-is('Undo')")
    player.wait()
    assert player.place_of("2Pz") == "Warsaw"
    expect(player.page.locator(".log")).not_to_contain_text("Minsk")


def test_clicking_another_counter_changes_the_selection(player):
    player.open(position(FRONTIER))
    player.click("piece", "2Pz")
    player.click("piece", "4A")
    assert "IV Army with Kluge" in player.text(".sentence")
    player.page.keyboard.press("Escape")
    player.wait()
    assert player.lit("place") == {"Warsaw"}


def test_an_illegal_click_names_the_rule_and_its_case_opens_the_summary(player):
    player.open(position("turn 2; impulse 3; Brest: 2Pz; Moscow: R-Front"))
    player.click("piece", "2Pz")
    player.click("place", "Pripet")
    expect(player.page.get_by_role("alert")).to_contain_text("Panzers cannot enter")
    player.page.click("[role=alert] [data-case='9.4.3']")
    expect(player.page.locator("dialog .wanted dt")).to_have_text("9.4.3")


def test_odds_are_shown_before_a_roll_which_then_cannot_be_undone(player):
    player.open(position(FRONTIER))
    for piece in ("2Pz", "4A"):
        player.click("piece", piece)
        player.click("place", "Brest")
    player.click("piece", "Brest-Army")
    player.page.hover("[data-action='attack air-all']")
    for words in ("Guderian", "Air support", "Brest Army defending", "Terrain of Brest", "two dice under 11"):
        expect(player.page.locator(".odds")).to_contain_text(words)
    expect(player.page.locator("[data-action='attack air-all']")).to_contain_text("92% Success 33/36")
    expect(player.page.locator(".odds-asides")).to_contain_text("lose two steps")
    player.press("attack air-all")
    expect(player.page.locator(".roll-card")).to_contain_text("against a total of 11 in Brest")
    expect(player.page.locator("button:text-is('Undo')")).to_be_disabled()


def test_a_click_on_the_map_never_hands_over_by_itself(player):
    player.open(
        new_game("slaughterhouse", seed=1, position="turn 2; phase political; Warsaw: 4A Kluge; Kiev: R-Front Budenny")
    )
    player.press("fight-on")
    player.click("piece", "Kluge")
    expect(player.page.locator(".confirmation")).to_contain_text("hands over")
    assert player.stored_game().to_act == "axis"
    player.press("flip Kluge")
    assert player.stored_game().to_act == "soviet"


def test_an_interruption_can_be_waved_away_for_the_turn(player):
    game = position("turn 2; impulse 1; phasing soviet; Brest: 4A 9A Kluge W-Front SW-Front; Minsk: 6A 2A R-Front")
    for action in ("activate Brest", "assault Brest", "attack"):
        game.apply(action)
    player.open(game)
    expect(player.page.locator(".interruption")).to_contain_text("Costs the Advantage")
    player.page.click("text=don't ask this again this turn")
    player.wait()
    for action in ("stand", "done", "pass", "activate Minsk", "assault Minsk", "attack"):
        player.press(action)
    assert [record.action for record in player.stored_game().records()][-2:] == ["attack", "decline"]
    expect(player.page.locator(".interruption")).to_have_count(0)


def test_a_secret_bid_is_not_shown_to_the_next_person_at_the_screen(player):
    player.open(new_game("slaughterhouse", options={"bidding": "on"}, seed=1))
    for action in ("prefer axis", "prefer axis", "bid 7"):
        player.press(action)
    expect(player.page.locator(".log")).to_contain_text("has made a bid")
    assert "bids 7" not in player.text("body")
    player.press("bid 2")
    expect(player.page.locator(".log")).to_contain_text("The bids are 7")


def test_the_enemy_turn_can_be_paused_and_skipped_leaving_trails_and_a_digest(player):
    page = player.page
    page.click("[data-scenario=barbarossa-i]")
    page.click("text=Swap seats")
    page.click("text=Start the game")
    page.click("button:text-is('Pause')")
    lines = page.locator(".log > li").count()
    page.wait_for_timeout(1500)
    assert page.locator(".log > li").count() <= lines + 3, "only the frame in progress may finish"
    page.click("button:text-is('Skip')")
    player.wait()
    assert player.stored_game().to_act == "soviet"
    expect(page.locator(".digest")).to_contain_text("moved")
    assert page.locator(".arrow.move").count() > 0
    assert page.locator(".battle-mark").count() > 0


def test_hovering_gives_details_and_log_lines_point_at_the_map(player):
    game = position(FRONTIER)
    game.apply("activate Warsaw")
    player.open(game)
    player.point_at("piece", "Guderian")
    expect(player.page.locator(".tooltip")).to_contain_text("Turns over to Schmidt")
    player.page.hover(".log >> text=activates Warsaw")
    expect(player.page.locator(".ring")).to_have_count(1)


def test_the_map_pans_by_dragging_and_zooms_by_the_wheel(player):
    player.open(position(FRONTIER))
    brest = player.page.locator("path[data-place=Brest]")
    player.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    before = brest.bounding_box()
    x, y = player.point_at("piece", "2Pz")
    player.page.mouse.down()
    player.page.mouse.move(x - 60, y - 40, steps=4)
    player.page.mouse.up()
    assert round(brest.bounding_box()["y"] - before["y"]) == -40
    assert player.page.locator(".held").count() == 0, "a drag is not a click"
    player.page.mouse.wheel(0, -300)
    player.page.wait_for_function(
        "width => document.querySelector('path[data-place=Brest]').getBoundingClientRect().width > width * 1.3",
        arg=before["width"],
    )


def test_a_click_on_a_leaders_tab_takes_his_unit_and_a_second_takes_him_alone(player):
    player.open(position(FRONTIER))
    player.click("piece", "Guderian")
    assert "II Panzer Army with Guderian" in player.text(".sentence")
    player.click("piece", "Guderian")
    assert "where Guderian moves" in player.text(".sentence")


def test_a_double_click_acts_once_on_the_map_and_on_a_button(player):
    player.open(position(FRONTIER))
    player.point_at("piece", "2Pz")
    for count in (1, 2):
        player.page.mouse.down(click_count=count)
        player.page.mouse.up(click_count=count)
        player.wait()
    assert "II Panzer Army" in player.text(".sentence")
    player.page.keyboard.press("Escape")
    player.press("march")
    player.page.hover("[data-action=done]")
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)
    player.wait()
    assert player.stored_game().records()[-1].action == "march"


def test_undo_goes_back_through_an_interruption_that_was_waved_away(player):
    player.open(position("turn 2; phase hitler-check; advantage soviet; Warsaw: 4A; Kiev: R-Front Budenny"))
    player.press("mute")
    player.page.click("button:text-is('Undo')")
    expect(player.page.locator(".interruption")).to_be_visible()


def test_a_pause_does_not_outlive_its_replay(player):
    game = position("turn 2; impulse 0; Warsaw: 4A; Kiev: R-Front; Orel: W-Front")
    player.open(game, speed="Slow", soviet="greedy")
    player.press("pass", wait=False)
    player.page.click("button:text-is('Pause')")
    player.page.select_option(".speed select", "Instant")
    player.wait()
    player.page.select_option(".speed select", "Fast")
    player.press("pass")
    assert player.stored_game().view(None).position.impulse == 2


def test_a_pile_of_markers_offers_the_next_when_its_top_one_has_had_its_go(player):
    player.open(position(FRONTIER))
    player.click("piece", "Sec-C1")
    player.press("stay")
    player.click("piece", "Sec-C2")
    player.click("place", "Warsaw")
    assert player.place_of("Sec-C2") == "Warsaw"


def test_a_defender_escapes_elimination_by_a_retreat_through_a_full_area(player):
    game = position(
        "turn 2; impulse 3; phasing soviet; advantage soviet; Sevastopol: 4A/back 1Shock 2Shock 3Shock Zhukov/back;"
        "Simferopol: 6A 9A 11A; axis-control: Sevastopol"
    )
    for action in ("activate Sevastopol", "assault Sevastopol"):
        game.apply(action)
    player.open(game)
    player.press("attack")
    if player.stored_game().state.step.kind == "maximum-attack":
        player.press("maximum-attack")
    player.click("piece", "4A")
    expect(player.page.get_by_role("alert")).to_contain_text("choose from the buttons")
    player.press("evade 4A")
    assert "Simferopol is fully stacked" in player.text(".sentence")
    player.click("place", "Kherson")
    player.press("move Kherson")
    assert player.place_of("4A") == "Kherson"
