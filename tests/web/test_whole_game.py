import pytest
from playwright.sync_api import expect

from rasputitsa import make_bot, new_game


def test_a_short_scenario_is_played_against_the_bot_to_its_ending_screen_by_clicks_alone(player):
    player.open(new_game("slaughterhouse", "barbarossa-i", seed=3), soviet="greedy")
    game = player.play(make_bot("greedy", seed=1))
    assert game.result.level == "points"
    assert sum(event.kind == "battle" for event in game.events()) >= 5
    expect(player.page.locator(".ending h2")).to_have_text(f"{game.result.winners[0].capitalize()} victory")
    expect(player.page.locator(".ending")).to_contain_text(game.result.summary)
    expect(player.page.locator(".log > li")).to_have_count(len(game.events()))
    player.page.click("text=Play again")
    expect(player.page.locator(".sentence")).to_contain_text("surprise attack")


@pytest.mark.own_server
def test_the_game_goes_on_after_the_server_is_killed_in_mid_combat(player, server):
    player.open(new_game("slaughterhouse", "barbarossa-i", seed=5), axis="greedy")
    advisor = make_bot("greedy", seed=1)
    before = player.play(advisor, until=lambda game: game.state.step.kind == "respond")
    sentence = player.text(".sentence")

    server.kill()
    expect(player.page.get_by_text("The server is not answering")).to_be_visible()
    server.start()
    expect(player.page.get_by_text("The server is not answering")).to_be_hidden(timeout=30_000)
    # The browser itself logs each request that found no server.
    player.errors[:] = [error for error in player.errors if "net::ERR_" not in error]

    assert player.text(".sentence") == sentence
    assert player.stored_game().view("soviet") == before.view("soviet")
    after = player.play(advisor, until=lambda game: game.view(None).position.impulse == 2)
    assert after.events()[: len(before.events())] == before.events()
