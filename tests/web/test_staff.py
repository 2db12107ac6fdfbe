"""Suggestions, and handing a phase to the staff."""

from rasputitsa import new_game


def press(player, label):
    player.page.locator(".staff").get_by_role("button", name=label, exact=True).click()
    player.wait()


def far_from_the_enemy():
    """Two groups, a screen apart, with empty country before them."""
    written = "turn 2; 3902: 3PzK 7AK; 3901: SD1; 1301: 30AK; 1302: 14PzK; 4828: 16A WHQ"
    return new_game("red-star-rising", "barbarossa", seed=1, position=written)


def test_a_suggestion_is_drawn_and_explained_and_nothing_moves_until_it_is_accepted(player):
    game = far_from_the_enemy()
    player.open(game)
    press(player, "Suggest")
    assert player.text(".staff .reason")
    assert player.page.locator(".arrow.later").count() > 0
    assert player.stored_game().length == game.length
    press(player, "Make these moves")
    assert player.stored_game().view(None).position.units != game.view(None).position.units


def test_the_staff_asks_before_it_rolls_and_leaves_the_end_of_the_phase_to_the_player(player):
    player.open(new_game("red-star-rising", "turning-point", seed=1), axis="greedy")
    press(player, "Staff: finish phase")
    assert " attack" in player.text(".staff")
    assert player.stored_game().state.draws == 0
    press(player, "Don't ask again this phase")
    player.page.wait_for_selector("text=Your staff has finished")
    player.wait()
    game = player.stored_game()
    assert game.state.draws > 0
    assert (game.view(None).position.stage, game.view("soviet").step) == ("soviet-combat", "combat-phase")


def test_the_staff_can_be_given_only_the_units_in_view(player):
    game = far_from_the_enemy()
    player.open(game)
    frame = player.page.locator(".board").bounding_box()

    def is_in_view(unit):
        box = player.page.locator(f'.piece[data-piece="{unit}"]').bounding_box()
        return frame["y"] < box["y"] < frame["y"] + frame["height"]

    player.page.keyboard.press("n")
    player.wait()
    player.page.keyboard.press("Escape")
    player.wait()
    (seen,) = filter(is_in_view, ("3PzK", "14PzK"))
    press(player, "…in view")
    after = player.stored_game()
    assert {"3PzK", "14PzK"} & set(after.view(None).position.moved) == {seen}
    assert after.can_undo("axis")
