"""5: both ways of winning, and the tie-breaks."""

import pytest

from tests.games.race_to_moscow.support import (
    given,
    medals,
    next_turn,
    play,
    position,
)

ROAD_NORTH = "Kaunas, Panevezys, Riga, Jekabpils, Sebezh, Ostrov, Pskov, Strugi Krasnye, Luga"
ROAD_EAST = "Kaunas, Panevezys, Daugavpils, Sebezh, Velikiye Luki, Toropets, Nelidovo, Rzhev"
STORM = "activate 4Pz; move Leningrad; draw Militia"


def ending(written, seating="three-players", **options):
    """The result once the last player of the last round has ended their turn."""
    last = written.rpartition("active ")[2] if "active" in written else "brown"
    return next_turn(given(f"last-round; {written}; active {last}", seating=seating, **options)).result


@pytest.mark.rule("RTM 5")
def test_a_victory_area_with_a_chain_to_the_main_base_wins_at_once():
    result = given(f"{ROAD_NORTH}: gray; Gatchina: 4Pz; white medals 30", STORM).result
    assert (result.winners, result.level) == (("gray",), "Victory area")


@pytest.mark.rule("RTM 5")
def test_gray_may_win_in_moskva_too():
    game = given(f"{ROAD_EAST}: gray; Kalinin: 4Pz", "activate 4Pz; move Moskva; draw Militia")
    assert game.result.winners == ("gray",)


@pytest.mark.rule("RTM 5")
def test_brown_wins_in_rostov_by_a_chain_to_the_main_base_and_not_to_the_frontline_one():
    coast = "active brown; Beltsy, Kishinev, Odessa, Nikolaev, Kakhovka, Melitopol, Mariupol: brown; Taganrog: 1Pz"
    storm = "activate 1Pz; move Rostov; draw Militia"
    assert not given(coast, storm).over
    assert given(f"{coast}; Stanislavov, Chernovtsy: brown", storm).result.winners == ("brown",)


@pytest.mark.rule("RTM 5")
def test_a_victory_area_without_a_chain_gives_its_medal_and_wins_once_the_gap_is_closed():
    game = given(f"{ROAD_EAST.removeprefix('Kaunas, ')}: gray; Kalinin: 4Pz")
    play(game, "activate 4Pz; move Moskva; draw Militia; stop")
    assert not game.over
    assert position(game).won["Moskva"] == 1
    assert play(game, "activate 16Army; move Kaunas; draw Road").result.winners == ("gray",)


@pytest.mark.rule("RTM 5", "RTM 8.2")
def test_an_encirclement_can_close_the_gap():
    game = given(f"{ROAD_NORTH.removeprefix('Kaunas, ')}: gray; Gatchina: 4Pz", STORM)
    assert not game.over
    assert play(game, "stop").result.winners == ("gray",)


@pytest.mark.rule("RTM 5")
def test_a_chain_does_not_run_through_a_rival_s_area():
    road = ROAD_EAST.replace("Toropets, ", "")
    assert not given(f"{road}: gray; Toropets: white; Kalinin: 4Pz", "activate 4Pz; move Moskva; draw Militia").over


@pytest.mark.rule("RTM 5")
def test_medals_are_tokens_medal_cards_and_every_three_ammo_on_other_defeated_cards():
    result = ending("gray medals 2; gray defeated Heavies Rifles Militia Rearguard Cavalry; white defeated Tanks")
    assert result.scores == {"gray": 4, "white": 0, "brown": 0}
    assert (result.winners, result.level) == (("gray",), "Medals")


@pytest.mark.rule("RTM 5")
def test_soviet_units_from_the_pursuit_deck_count_towards_medals():
    assert medals(given("gray defeated Rifles", "activate 4Pz; move Kaunas; draw Rearguard")) == 1


@pytest.mark.rule("RTM 5")
def test_encircled_cards_break_a_tie_and_count_for_nothing_else():
    result = ending("gray medals 3; white medals 3; brown medals 2; gray encircled 1; brown encircled 9")
    assert result.winners == ("gray",)
    assert "more encircled" in result.summary


@pytest.mark.rule("RTM 5")
def test_the_later_player_wins_a_full_tie():
    result = ending("order brown gray white; gray medals 3; brown medals 3; active white")
    assert result.winners == ("gray",)
    assert "later place" in result.summary


@pytest.mark.rule("RTM 5")
def test_a_lone_player_loses_when_the_pool_runs_out_whatever_their_medals():
    result = ending("gray medals 9; active gray", "solitaire-gray")
    assert (result.winners, result.scores, result.level) == ((), {"gray": 9}, "Defeat")
