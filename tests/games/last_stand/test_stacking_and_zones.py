"""4.0 Stacking and zones of control."""

import pytest

from tests.games.last_stand.support import cost, given, offered, play, refusal, units_in, waiting, where
from tests.games.playing import position, step


def is_culled(stack):
    return step(given(f"phase soviet-movement; 1505: {stack}; 0101: Inf1", "end-phase"))[1] == "overstack"


@pytest.mark.rule("LS 4.12", "LS 4.13", "LS 4.14", "LS 8.61", "LS 8.15", "LS 14.36")
@pytest.mark.parametrize(
    "stack",
    [
        "rifle rifle Garrison1 Garrison2 Garrison3",
        "rifle tank Factory HQ1 Katyusha1",
        "rifle rifle Para1",
        "Guards Garrison1",
    ],
)
def test_two_combat_units_may_share_a_hex_with_any_that_do_not_count(stack):
    assert not is_culled(stack)


@pytest.mark.rule("LS 4.12")
@pytest.mark.parametrize("stack", ["rifle tank cavalry", "Guards rifle", "Guards/1 rifle"])
def test_a_third_unit_overstacks_and_guards_cavalry_counts_as_two(stack):
    assert is_culled(stack)


@pytest.mark.rule("LS 4.11", "LS 4.12", "LS 4.17", "LS 5.27")
def test_the_opponent_eliminates_the_excess_when_the_phase_ends():
    game = given("0505: Pz1/2 Inf1 Supply1; 0405: Pz2 Inf2", "pick Pz2; add Inf2; move 0505; done")
    assert step(game) == ("german", "movement-phase")
    play(game, "end-phase")
    assert (game.to_act, offered(game, "eliminate")) == ("soviet", {"Pz1", "Pz2", "Inf1", "Inf2"})
    play(game, "eliminate Pz2; eliminate Inf1")
    assert (units_in(game, "0505"), where(game, "Pz2")) == ({"Pz1", "Inf2", "Supply1"}, "eliminated")


@pytest.mark.rule("LS 4.11", "LS 5.27")
def test_a_unit_may_pass_through_a_full_hex():
    game = given("0505: Pz1 Inf1; 0405: Inf2", "pick Inf2; move 0505; move 0605; done; end-phase")
    assert (where(game, "Inf2"), position(game).phase) == ("0605", "german-exploit")


@pytest.mark.rule("LS 4.17", "LS 8.25", "LS 6.96")
def test_an_untried_unit_lost_to_overstacking_is_never_reorganized():
    game = given("phase soviet-movement; 1505: rifle rifle rifle", "end-phase; eliminate R2")
    assert (where(game, "R2"), waiting(game)) == ("out", 0)


@pytest.mark.rule("LS 4.16", "LS 6.27")
def test_everybody_sees_what_a_stack_holds_but_not_the_back_of_an_untried_unit():
    game = given("0505: Pz1 Inf1; 1505: rifle Tank4")
    assert game.view("german").position == game.view("soviet").position
    assert (units_in(game, "1505"), position(game).revealed) == ({"R1", "T1"}, {"T1": "Tank4"})


@pytest.mark.rule("LS 4.21", "LS 4.23", "LS 5.24", "LS 7.51", "LS 8.12", "LS 14.31")
@pytest.mark.parametrize(
    ("enemy", "points"),
    [("rifle", 4), ("Garrison1", 4), ("rifle/isolated", 4), ("Guards/1", 4)]
    + [(enemy, 1) for enemy in ("HQ1", "Katyusha1", "Factory", "rifle/disrupted", "Para1")],
)
def test_leaving_a_soviet_zoc_costs_three_more(enemy, points):
    assert cost(given(f"0505: Pz1; 0605: {enemy}", "pick Pz1"), "move 0405") == points


@pytest.mark.rule("LS 4.21", "LS 7.41")
@pytest.mark.parametrize(("enemy", "points"), [("Pz1/1", 4), ("Inf1/1", 4), ("Pz1/2", 1), ("Supply1", 1)])
def test_a_kampfgruppe_or_supply_unit_has_no_zoc(enemy, points):
    assert cost(given(f"phase soviet-movement; 0505: tank; 0605: {enemy}", "pick T1"), "move 0405") == points


@pytest.mark.rule("LS 4.22")
@pytest.mark.parametrize(("terrain", "points"), [("lake: 0505/0605", 1), ("river: 0505/0605; city: 0505", 4)])
def test_only_a_lake_stops_a_zoc(terrain, points):
    assert cost(given("0505: Pz1; 0605: rifle", "pick Pz1", terrain), "move 0405") == points


@pytest.mark.rule("LS 4.23", "LS 5.25")
def test_a_unit_need_not_stop_in_a_zoc_and_pays_each_time_it_leaves_one():
    game = given("0405: Pz1; 0605: rifle", "pick Pz1")
    assert cost(game, "move 0505; move 0405; move 0505; move 0404") == 1 + 4 + 1 + 4


@pytest.mark.rule("LS 4.24", "LS 5.24")
@pytest.mark.parametrize(("weather", "points"), [("clear", 4), ("rain", 4), ("frozen", 4), ("snow", 5)])
def test_german_motorized_units_infiltrate_except_in_snow_when_they_must_go_round(weather, points):
    assert cost(given(f"weather {weather}; 0505: Mot1; 0605: rifle", "pick Mot1"), "move 0604") == points


@pytest.mark.rule("LS 4.24")
@pytest.mark.parametrize(
    ("unit", "weather", "points"), [("Guards", "snow", 4), ("Guards", "frozen", 5), ("T1", "snow", 5)]
)
def test_of_the_soviets_only_guards_cavalry_infiltrates_and_only_in_snow(unit, weather, points):
    game = given(f"phase soviet-movement; weather {weather}; 0505: {unit.replace('T1', 'tank')}; 0605: Inf1")
    assert cost(play(game, f"pick {unit}"), "move 0604") == points


@pytest.mark.rule("LS 4.24", "LS 5.25")
def test_infiltration_may_be_repeated_and_gets_no_help_from_a_road():
    game = given("0505: Pz1; 0605: rifle", "pick Pz1", "road: 0505/0604/0705")
    assert cost(game, "move 0604; move 0705") == 8


@pytest.mark.rule("LS 4.24")
@pytest.mark.parametrize(("unit", "terrain"), [("Pz1", "entrenchment: 0604"), ("Inf1", "")])
def test_nobody_infiltrates_on_foot_or_into_an_entrenchment(unit, terrain):
    game = given(f"0505: {unit}/isolated; 0605: rifle", f"pick {unit}", terrain)
    assert refusal(game, "move 0604") == "4.24"


@pytest.mark.rule("LS 4.26", "LS 5.26", "LS 6.83")
def test_a_disrupted_unit_enters_no_zoc_even_beside_a_friend_but_may_stay_in_one():
    game = given("0405: Pz1/disrupted; 0505: Inf1/disrupted; 0605: rifle", "pick Pz1")
    assert (refusal(game, "move 0505"), refusal(game, "move 0506")) == ("5.26", "5.26")
    assert where(play(game, "done; end-phase"), "Inf1") == "0505"


@pytest.mark.rule("LS 4.28")
def test_a_soviet_source_is_always_in_a_soviet_zoc():
    assert cost(given("2005: Pz1", "pick Pz1", "east: 2005"), "move 1905") == 4
    assert cost(given("1905: Pz1", "pick Pz1", "east: 2005"), "move 1805") == 1


@pytest.mark.rule("LS 4.29")
@pytest.mark.parametrize(
    ("escort", "case"),
    [("Inf1", None), ("Pz1/2", None)]
    + [(escort, "4.29") for escort in ("", "Supply2", "Inf1/oos", "Inf1/isolated", "Inf1/disrupted")],
)
def test_a_non_combat_unit_enters_a_zoc_only_where_a_combat_unit_in_good_order_stands(escort, case):
    assert refusal(given(f"0405: Supply1; 0505: {escort}; 0605: rifle", "pick Supply1"), "move 0505") == case


@pytest.mark.rule("LS 4.29")
def test_an_escort_must_be_there_first():
    assert refusal(given("0405: Supply1 Inf1; 0605: rifle", "pick Inf1; add Supply1"), "move 0505") == "4.29"
