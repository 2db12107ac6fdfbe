import pytest
from playwright.sync_api import expect

from rasputitsa import make_bot, new_game

ROAD_TO_RIGA = "Kaunas: gray rail; Panevezys: gray; Riga: 4Pz/nothing; Danzig: 3f3a3d; stock 5f4a2d"


def sit_down(player, position, scenario="solitaire-gray", **seats):
    player.open(new_game("race-to-moscow", scenario, seed=1, position=position), **seats)


def supplies(player):
    return player.stored_game().view(None).position.supplies


def press(player, selector):
    player.page.click(selector)
    player.wait()


def test_a_solitaire_game_is_played_to_its_ending_screen_by_clicks_alone(player):
    player.open(new_game("race-to-moscow", "solitaire-gray", seed=1))
    game = player.play(make_bot("greedy", seed=1))
    kinds = {event.kind for event in game.events()}
    assert {"battle", "haul", "trade", "rail", "encircle", "play"} <= kinds
    expect(player.page.locator(".ending h2")).to_have_text("Gray victory" if game.result.winners else "Defeat")
    expect(player.page.locator(".ending")).to_contain_text(game.result.summary)
    expect(player.page.locator(".log > li")).to_have_count(len(game.events()))


def test_four_people_at_one_screen_play_the_set_up_and_a_round_by_clicks_alone(player):
    page = player.page
    page.click("[data-scenario=three-players]")
    page.check("input[name=three-players-vs-soviet]")
    for seat in ("soviet", "gray", "white", "brown"):
        page.select_option(f"dialog select[name={seat}]", "human")
    page.click("text=Start the game")
    player.wait()
    assert player.open_curtain() == "soviet"
    game = player.play(make_bot("greedy", seed=1), until=lambda game: game.over or game.view(None).position.round == 2)
    assert {record.seat for record in game.records(1)} == {"gray", "white", "brown", "soviet"}
    assert sum(event.kind == "phase" for event in game.events()) >= 3


def test_a_curtain_covers_a_peeked_card_and_the_next_player_finds_no_trace_of_it(player):
    sit_down(player, "order gray white", "gray-white")
    page = player.page
    assert player.open_curtain() is None
    player.press("air soviet-deck")
    card = player.stored_game().view("gray").position.decks["soviet-deck"].top
    name = player.stored_game().rules.cards()[card].name
    expect(page.locator("[data-deck-id=soviet-deck]")).to_contain_text(name)
    expect(page.locator(".log")).to_contain_text(f"sees {name}")

    player.press("end-turn")
    while not page.is_visible("dialog.curtain"):
        game = player.stored_game()
        player.do(game, game.legal_actions()[0])
    assert page.locator("dialog.curtain").bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    assert player.open_curtain() == "white"
    assert f'data-card="{card}"' not in page.content() and f"sees {name}" not in page.content()
    expect(page.locator(".log")).to_contain_text("Gray looks at the top card of the Soviet deck")
    expect(page.locator("[data-deck-id=soviet-deck]")).to_contain_text("Seen by gray")


def test_a_long_route_is_proposed_stopped_remembered_and_finished(player):
    sit_down(player, f"{ROAD_TO_RIGA}; gray trains 3")
    page = player.page
    player.press("transport")
    player.click("place", "Danzig")
    player.dial("food", 0)
    player.dial("fuel", 3)
    player.dial("ammo", 1)
    press(player, "[data-destination=Riga]")
    assert page.locator(".leg > button").all_inner_texts() == ["Train", "Train", "Train", "Truck", "Truck"]
    expect(page.locator(".route .stop")).to_contain_text("Stops in Kaunas")
    press(player, "[data-leg=Königsberg] > button")
    assert page.locator(".leg > button").all_inner_texts()[0] == "Truck"
    player.press("send")
    assert supplies(player)["Kaunas"] == "3f1a"
    assert player.stored_game().view(None).position.groups["gray"].truck_lines == ["Danzig~Königsberg"]

    page.reload()
    player.wait()
    page.click(".convoy:has-text('Go on to Riga')")
    expect(page.locator("[data-action=send]")).to_contain_text("Send 3 fuel and 1 ammo to Riga")
    player.press("send")
    expect(page.locator(".convoy")).to_have_count(0)
    player.press("trade 4Pz")
    player.press("carry 3f1a")
    expect(page.locator("[data-army='4Pz'] .slots")).to_have_attribute("aria-label", "3 fuel and 1 ammo")
    assert "Riga" not in supplies(player)


def test_a_route_goes_by_another_area_and_undoing_it_forgets_the_rest(player):
    sit_down(player, ROAD_TO_RIGA)
    page = player.page
    player.press("transport")
    player.click("place", "Danzig")
    player.click("place", "Panevezys")
    press(player, "text=Go by another area")
    player.click("place", "Memel")
    assert page.locator(".leg").evaluate_all("legs => legs.map(leg => leg.dataset.leg)")[:3] == [
        "Königsberg",
        "Memel",
        "Tilsit",
    ]
    player.press("send")
    expect(page.locator(".convoy")).to_contain_text("Waiting in Tilsit")
    press(player, ".prompt >> text=Undo")
    expect(page.locator(".convoy")).to_have_count(0)
    assert "Memel" in supplies(player)


def test_an_army_is_shown_its_odds_and_its_pocket_before_it_enters(player):
    sit_down(player, "Panevezys: 4Pz/3f1a; Kaunas, Kedainiai: gray; Riga: soviet; fleet Courland Coast")
    page = player.page
    prompt = player.stored_game().preview(["activate 4Pz"]).prompt
    (odds,) = [choice.odds for choice in prompt.choices if choice.actions == ["move Riga"]]
    (victory,) = [each for each in odds.questions["Fight"] if each.result == "Victory"]
    chance = f"{round(100 * victory.ways / victory.out_of)}%"
    player.click("piece", "4Pz")
    assert chance in page.locator(".tag").all_text_contents()
    player.click("place", "Riga")
    expect(page.locator(".confirmation")).to_contain_text(f"{chance} Victory")
    expect(page.locator(".confirmation")).to_contain_text("encircles Liepaja, Ventspils and Siauliai")
    expect(page.locator(".ring.affected")).to_have_count(3)
    assert player.stored_game().length == 1
    page.wait_for_timeout(600)  # or the two clicks would be one double click
    player.click("place", "Riga")
    expect(page.locator(".drawn .card")).to_be_visible()


def test_the_stocks_the_reaction_and_the_armies_that_would_halt_are_in_sight(player):
    sit_down(player, "Kaunas, Panevezys, Riga: gray; stock-trains 2; pool 2; gray trucks 2")
    page = player.page
    for track, shown in {"actions": "2", "trains": "2", "pool": "2"}.items():
        expect(page.locator(f"[data-track={track}] b")).to_have_text(shown)
    expect(page.locator(".forecast")).to_contain_text("retake Panevezys or Riga")
    expect(page.locator(".ring.attack")).to_have_count(2)
    player.press("take-transport")
    expect(page.locator(".picker")).not_to_contain_text("Re-organization")
    player.dial("trains", 2)
    expect(page.locator(".picker")).to_contain_text("4 Panzergruppe (gray) would halt")


@pytest.mark.parametrize(
    ("card", "answer"), [("Brandenburg", "is played in a fight"), ("Transportflottille", "needs a harbour")]
)
def test_a_click_on_a_card_that_cannot_be_played_says_why(player, card, answer):
    sit_down(player, f"gray holds {card}")
    press(player, f".tableau [data-card={card}]")
    expect(player.page.locator(".message[role=alert]")).to_contain_text(answer)


def test_every_card_lies_in_the_strip_below_the_map_even_with_a_full_hand(player):
    sit_down(player, "white holds Recon Stuka Brandenburg Pionieren", "solitaire-white-vs-soviet")
    player.open_curtain()
    strip = player.page.locator(".tableau").bounding_box()
    boxes = [card.bounding_box() for card in player.page.locator(".tableau :is(.card, .army)").all()]
    assert len(boxes) == 4 + 3 + 4 + 4
    assert all(box["y"] >= strip["y"] and box["x"] + box["width"] <= strip["width"] for box in boxes)
