"""9.1 and 9.3: the leaders who go along with a unit."""

import pytest

from tests.games.slaughterhouse.support import (
    given,
    offered,
    pieces_in,
    play,
    refusal,
    where,
)

STAFF = "Warsaw: 4A 9A Kluge Strauss Weichs; Lublin: 6A Reichenau"
MOVES = ["activate Warsaw", "march"]


@pytest.mark.rule("SH 9.1.1", "SH 8.1.2a")
@pytest.mark.parametrize("opening", [*MOVES, "strategic"])
def test_a_unit_sets_out_with_its_own_leader_and_may_bring_others_from_its_area(opening):
    game = given(STAFF, f"{opening}; pick 4A")
    assert (offered(game, "leave"), offered(game, "bring")) == ({"Kluge"}, {"Strauss", "Weichs"})


@pytest.mark.rule("SH 9.1.1", "SH 8.1.2a")
@pytest.mark.parametrize("opening", MOVES)
def test_a_unit_may_bring_several_leaders(opening):
    game = given(STAFF, f"{opening}; pick 4A; bring Strauss; bring Weichs; move Kaunas")
    assert pieces_in(game, "Kaunas") == {"4A", "Kluge", "Strauss", "Weichs"}


@pytest.mark.rule("SH 9.1.1")
@pytest.mark.parametrize("opening", [*MOVES, "strategic"])
@pytest.mark.parametrize("choices", ["leave Kluge; bring Strauss", "bring Strauss; bring Weichs"])
def test_each_leader_is_decided_on_once(opening, choices):
    game = given(STAFF, f"{opening}; pick 4A; {choices}")
    decided = {choice.split()[1] for choice in choices.split(";")}
    assert not decided & (offered(game, "leave") | offered(game, "bring"))


@pytest.mark.rule("SH 9.1.1")
def test_leaders_who_are_left_behind_stay_behind():
    game = given("Warsaw: 4A Kluge Strauss Weichs", "activate Warsaw; pick 4A; leave Kluge; leave Strauss")
    assert (offered(game, "leave"), offered(game, "bring")) == ({"Weichs"}, set())
    assert pieces_in(play(game, "move Kaunas"), "Warsaw") == {"Kluge", "Strauss"}


@pytest.mark.rule("SH 9.1.1")
@pytest.mark.parametrize("opening", [*MOVES, "strategic"])
def test_a_leader_does_not_fetch_a_unit_or_another_leader(opening):
    assert offered(given(STAFF, f"{opening}; pick Kluge"), "bring") == set()


@pytest.mark.rule("SH 9.1.1")
@pytest.mark.parametrize("opening", [*MOVES, "strategic"])
def test_a_unit_does_not_draw_its_leader_from_another_area(opening):
    game = given("Warsaw: 4A 9A Strauss; Germany: Kluge; Lublin: 6A", f"{opening}; pick 4A; move Lublin")
    assert pieces_in(game, "Lublin") == {"4A", "6A"}


@pytest.mark.rule("SH 9.1.2")
def test_only_a_panzers_escort_goes_on_with_it():
    game = given("Warsaw: 2Pz Guderian 4A Kluge", "activate Warsaw; pick 2Pz; move Kaunas; move Minsk")
    assert pieces_in(game, "Minsk") == {"2Pz", "Guderian"}


@pytest.mark.rule("SH 9.1.2", "SH 9.4.2")
def test_forest_does_not_stop_a_panzer_leader_who_travels_alone():
    assert (
        where(given("Kaunas: Guderian", "activate Kaunas; pick Guderian; move Pskov; move Orsha"), "Guderian")
        == "Orsha"
    )


@pytest.mark.rule("SH 9.2.1")
@pytest.mark.parametrize("opening", ["activate Kaunas", "march"])
def test_a_leader_may_go_straight_from_one_battle_to_another(opening):
    game = given("Kaunas: 4A Kluge W-Front; Pskov: 9A R-Front", f"{opening}; pick Kluge")
    assert refusal(game, "move Pskov") is None


@pytest.mark.rule("SH 9.3")
def test_a_leader_cannot_enter_a_battle_that_his_side_has_just_left():
    game = given("Kaunas: 4A W-Front; Warsaw: Kluge", "combined C; pick 4A; move Pskov; pick Kluge")
    assert refusal(game, "move Kaunas") == "9.3"


@pytest.mark.rule("SH 9.1.2", "SH 8.1.2a")
def test_a_leader_who_has_had_his_move_cannot_be_taken_further():
    game = given("Germany: Kluge; Warsaw: 4A", "march; pick Kluge; move Warsaw; pick 4A; move Kaunas")
    assert where(game, "Kluge") == "Warsaw"
