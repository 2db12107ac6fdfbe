"""18.0 The special rules of the first turn."""

import pytest

from tests.games.slaughterhouse.support import (
    after,
    given,
    offered,
    play,
    position,
    refusal,
    step,
    total,
)

FRONTIER = "turn 1; phase political; Warsaw: 4A Kluge 9A Strauss 16A; Lublin: 6A Reichenau; Germany: 2A"


@pytest.mark.rule("SH 18.1", "SH 18.2")
def test_the_game_opens_with_the_axis_impulse_and_no_political_phase():
    game = given(f"{FRONTIER}; Minsk: Pavlov")
    assert (step(game), position(game).impulse) == (("axis", "impulse"), 0)
    play(game, "pass; roll 7")
    assert (game.to_act, position(game).impulse) == ("soviet", 1)


@pytest.mark.rule("SH 18.2")
def test_the_surprise_attack_activates_everything_and_lets_army_groups_combine():
    game = given(f"{FRONTIER}; Brest: Brest-Army", "surprise")
    assert offered(game, "pick") == {"4A", "Kluge", "9A", "Strauss", "16A", "6A", "Reichenau", "2A"}
    play(game, "pick 4A; move Brest; pick 16A; move Brest; pick 6A; move Brest; assault Brest")
    assert (total(game), position(game).advantage) == (3 + 4 + 2 - 3, "axis")


@pytest.mark.rule("SH 18.2")
@pytest.mark.parametrize("moment", ["turn 1; impulse 1", "turn 2; impulse 0"])
def test_there_is_only_one_surprise_attack(moment):
    assert refusal(given(f"{moment}; Warsaw: 4A"), "surprise") == "18.2"


THREE_TARGETS = f"{FRONTIER}; Brest: Brest-Army/back; Kaunas: Riga-Army/back; Lvov: Kiev-Army/back"


@pytest.mark.rule("SH 18.2.1")
def test_in_the_surprise_attack_each_army_group_has_full_air_support_once():
    game = given(THREE_TARGETS, "surprise; pick 4A; move Brest; assault Brest; attack air-one; roll 2")
    play(game, "pick 6A; move Lvov; assault Lvov")
    assert (total(game, "attack air-one"), refusal(game, "attack air-all")) == (3 + 4 + 5 - 3, "9.5")
    play(game, "attack air-one; roll 2; pick 9A; move Kaunas; pick 16A; move Kaunas; assault Kaunas")
    assert refusal(game, "attack air-one") == "9.5"
    assert refusal(play(game, "point 16A"), "attack air-one") is None


@pytest.mark.rule("SH 18.2.1")
def test_after_the_surprise_attack_full_air_support_is_for_one_assault_only():
    game = given(
        "turn 1; impulse 1; Warsaw: 4A Kluge 16A; Brest: Brest-Army/back; Kaunas: Riga-Army", "activate Warsaw"
    )
    play(game, "pick 4A; move Brest; assault Brest; attack air-one; roll 2; pick 16A; move Kaunas; assault Kaunas")
    assert refusal(game, "attack air-one") == "9.5"


@pytest.mark.rule("SH 18.3")
@pytest.mark.parametrize("holder", ["axis", "soviet"])
def test_the_onslaught_gives_free_combined_operations_whoever_holds_the_advantage(holder):
    game = given(f"{FRONTIER}; advantage {holder}", "surprise; done; roll 7; pass")
    assert offered(game, "combined") == {"N", "C", "S"}
    play(game, "combined C; done; roll 7; pass")
    assert (offered(game, "combined"), position(game).advantage) == ({"N", "S"}, holder)


@pytest.mark.rule("SH 18.3")
def test_the_first_pause_ends_the_onslaught():
    start = given("turn 1; advantage soviet; Warsaw: 4A")
    assert offered(start, "combined") == {"C"}
    assert refusal(after(start, "pass; roll 3; pass; pass; roll 12; pass"), "combined C") == "11.1"


@pytest.mark.rule("SH 18.3")
def test_there_is_no_onslaught_in_the_second_turn():
    assert refusal(given("phase political; advantage soviet; Warsaw: 4A", "fight-on; pass"), "combined C") == "11.1"


@pytest.mark.rule("SH 18.3")
def test_the_onslaught_begins_only_after_impulse_zero():
    assert refusal(given(f"{FRONTIER}; advantage soviet"), "combined C") == "11.1"


@pytest.mark.rule("SH 18.2.1")
def test_an_army_group_need_not_use_its_air_support():
    game = given(THREE_TARGETS, "surprise; pick 4A; move Brest; assault Brest; attack air-one; roll 2")
    assert total(play(game, "pick 6A; move Lvov; assault Lvov")) == 3 + 4 - 3
