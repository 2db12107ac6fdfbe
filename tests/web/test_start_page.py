import pytest
from playwright.sync_api import expect

from rasputitsa import load


@pytest.mark.own_server
def test_the_first_game_starts_with_one_click_and_can_be_resumed_and_exported(player, tmp_path):
    page = player.page
    page.dblclick("text=Play against the computer")
    player.wait()
    player.press("surprise")
    page.evaluate("localStorage.clear()")
    page.click(".home")
    expect(page.locator(".resume li")).to_contain_text("Barbarossa I")
    with page.expect_download() as download:
        page.click(".resume >> text=Export")
    download.value.save_as(tmp_path / "exported.json")
    assert load(tmp_path / "exported.json").records()[-1].action == "surprise"
    page.click(".resume >> text=Resume")
    player.wait()
    assert "2Pz" in player.lit("piece")


def test_options_and_rulings_chosen_in_the_dialog_reach_the_game(player):
    page = player.page
    page.click("[data-scenario=barbarossa-ii]")
    page.check("[name=bidding]")
    expect(page.locator("select[name=second]")).to_have_value("general")
    expect(page.locator("[name=overrun-step]")).to_be_hidden()
    page.click("text=Advanced")
    page.select_option("[name=overrun-step]", "costs-movement")
    page.click("text=Start the game")
    player.wait()
    rules = player.stored_game().rules
    assert (rules.scenario, rules.options["bidding"], rules.options["overrun-step"]) == (
        "barbarossa-ii",
        "on",
        "costs-movement",
    )


def test_a_file_that_is_not_a_save_gets_one_clear_line(player, tmp_path):
    (tmp_path / "notes.json").write_text("<b>shopping</b>")
    player.page.set_input_files("input[type=file]", tmp_path / "notes.json")
    expect(player.page.get_by_role("alert")).to_have_text("This file is not a Rasputitsa save")
    assert player.errors.pop().endswith("422 (Unprocessable Entity)")
