"""Units that return after they are eliminated (RSR 15.7; WFTM 13.5)."""

import pytest

from tests.games.motherland.logistics import destroyed
from tests.games.motherland.support import RSR, WFTM, after, both_editions, play, units_in, where

POOL = "pool: RC1 MC1"


@pytest.mark.rule("RSR 10.2.1", "RSR 15.7.2", "WFTM 9.27", "WFTM 13.51", "WFTM 13.53")
@both_editions
def test_a_depot_that_is_lost_in_combat_returns_in_four_turns(edition):
    assert where(destroyed(edition, "2010: SD1"), "SD1") == "turn 6"


@pytest.mark.rule("RSR 15.7.3", "WFTM 13.54")
@both_editions
@pytest.mark.parametrize("hq", ["HQ1", "RuHQ"])
def test_an_hq_that_is_lost_in_combat_returns_in_one_turn_or_two(edition, hq):
    game = destroyed(edition, f"2010: {hq}")
    assert [where(after(game, f"roll {roll}"), hq) for roll in (3, 4)] == ["turn 3", "turn 4"]


@pytest.mark.rule("RSR 15.7.4")
def test_infantry_and_mechanized_corps_go_to_the_force_pool():
    assert units_in(destroyed(RSR, "2010: RC1 MC1"), "pool") == {"RC1", "MC1"}


@pytest.mark.rule("RSR 15.7.5", "RSR 15.7.6", "WFTM 13.55", "WFTM 13.56")
@both_editions
@pytest.mark.parametrize(("army", "marker"), [("A1", "C4-6"), ("Tk1", "A10-8")])
def test_an_army_returns_in_twice_as_many_turns_as_it_rolls(edition, army, marker):
    game = destroyed(edition, f"{POOL}; 2010: {army}/{marker}")
    rolled = [after(game, f"roll {roll}") for roll in (2, 3, 6)]
    assert [where(each, army) for each in rolled] == ["turn 6", "turn 8", "turn 14"]
    assert units_in(rolled[0], "pool") == {"RC1", "MC1"}


@pytest.mark.rule("RSR 15.7.5", "RSR 15.7.6", "WFTM 13.55", "WFTM 13.56")
@both_editions
@pytest.mark.parametrize(("army", "marker", "corps"), [("A1", "C4-6", "RC1"), ("Tk1", "A10-8", "MC1")])
def test_on_a_one_the_army_is_gone_and_a_corps_of_its_kind_arrives_in_two_turns(edition, army, marker, corps):
    game = play(destroyed(edition, f"{POOL}; 2010: {army}/{marker}"), "roll 1")
    assert (where(game, army), units_in(game, "turn 4")) == ("eliminated", {corps})


@pytest.mark.rule("RSR 15.7.7")
@pytest.mark.parametrize("army", ["Gd1", "Sh1"])
def test_a_guards_army_waits_again_and_a_second_roll_times_the_return_of_a_promoted_army(army):
    game = destroyed(RSR, f"promoted: A1; 2010: {army}/B8-9")
    assert [where(after(game, f"roll 2; roll {roll}"), "A1") for roll in (1, 5)] == ["turn 4", "turn 12"]
    assert where(after(game, "roll 2; roll 1"), army) == "promotion"


@pytest.mark.rule("RSR 15.7.7")
@pytest.mark.parametrize(("mark", "roll"), [("", 1), ("/lack", 2), ("/oos", 2)])
def test_a_failed_guards_roll_costs_a_promoted_army_or_else_the_guards_and_gives_no_corps(mark, roll):
    game = play(destroyed(RSR, f"{POOL}; promoted: A1; 2010: Gd1/B8-9{mark}"), f"roll {roll}")
    assert (where(game, "A1"), where(game, "Gd1"), units_in(game, "turn 4")) == ("eliminated", "promotion", set())
    alone = destroyed(RSR, f"2010: Gd1/B8-9{mark}")
    assert [where(after(alone, f"roll {each}"), "Gd1") for each in (roll, roll + 1)] == ["eliminated", "promotion"]


@pytest.mark.rule("WFTM 13.57")
def test_a_guards_army_lost_on_turn_20_rolls_a_four_and_an_infantry_army_arrives_on_turn_28():
    game = destroyed(WFTM, f"turn 20; {POOL} A1; 2010: Gd1/B8-9")
    back, lost = after(game, "roll 4"), after(game, "roll 1")
    assert (where(back, "Gd1"), where(back, "A1")) == ("promotion", "turn 28")
    assert (where(lost, "Gd1"), where(lost, "A1"), where(lost, "RC1")) == ("promotion", "eliminated", "turn 22")


@pytest.mark.rule("WFTM 13.59")
@both_editions
@pytest.mark.parametrize("unit", ["Ru1", "It8", "Div1", "Para1"])
def test_allies_divisions_and_airborne_corps_never_return(edition, unit):
    game = destroyed(edition, f"2010: {unit}")
    assert where(game, unit) == "eliminated"
