"""10.0 Reinforcements, with reorganization (8.2) and the factories' part in it (8.62)."""

import pytest

from tests.games.last_stand.support import (
    actions,
    after,
    damage,
    given,
    line,
    lost,
    offered,
    pass_until,
    play,
    refusal,
    units_in,
    waiting,
    where,
)
from tests.games.playing import events, modifiers, position, step

GERMAN, SOVIET = "phase german-supply", "phase soviet-supply"
WEST = "2Pz: 0105 0106; 4A: 0112"
HIGHWAY = "east: 2005; road: 0205-2005"


def on_row_five(game):
    return {place for place in offered(game, "place") if place.endswith("05")}


@pytest.mark.rule("LS 10.11", "LS 10.12", "LS 10.19", "LS 4.11")
def test_a_german_unit_must_arrive_on_its_turn_in_its_formations_source_even_if_that_is_full_or_in_a_zoc():
    game = given(f"{GERMAN}; turn 1: Pz1; turn 2: Pz2; 0105: Inf1 Inf2; 0205: rifle", terrain=WEST)
    assert (offered(game, "place"), refusal(game, "place 0112")) == ({"0105", "0106"}, "10.12")
    assert (len(units_in(play(game, "place 0105"), "0105")), step(game)[1]) == (3, "movement-phase")


@pytest.mark.rule("LS 10.11", "LS 10.19")
def test_german_units_cannot_be_delayed_or_hurried():
    game = given(f"{GERMAN}; turn 1: Pz1 OtherPz; turn 2: Pz2", terrain=WEST)
    assert (refusal(game, "done"), refusal(game, "pick Pz2")) == ("10.19", "10.11")


@pytest.mark.rule("LS 10.19")
def test_a_unit_with_nowhere_to_arrive_is_destroyed():
    game = given(f"{GERMAN}; turn 1: OtherPz; 0112: rifle", terrain=WEST)
    assert (where(game, "OtherPz"), events(game, "eliminated")) == (
        "eliminated",
        ["OtherPz is lost before it reaches the map"],
    )
    assert waiting(given(f"{SOVIET}; turn 1: rifle; 0101: Inf1")) == 1


@pytest.mark.rule("LS 10.13")
def test_an_hq_arrives_on_a_rear_line_eight_hexes_from_any_german():
    game = given(f"{SOVIET}; turn 1: HQ1; 0105: Supply1; 1505: rifle rifle", "pick HQ1", HIGHWAY)
    assert (offered(game, "place"), refusal(game, "place 0805")) == (set(line("0905-2005")), "10.13")


@pytest.mark.rule("LS 10.13", "LS 10.14")
def test_a_unit_arrives_in_supply_five_hexes_from_any_german_and_a_new_hq_extends_that():
    game = given(f"{SOVIET}; turn 1: HQ1 rifle; 0105: Supply1", terrain=HIGHWAY)
    assert on_row_five(after(game, "pick R1")) == set(line("1505-2005"))
    play(game, "pick HQ1; place 0905")
    assert (on_row_five(game), refusal(game, "place 0505")) == (set(line("0605-2005")), "10.14")


@pytest.mark.rule("LS 4.11", "LS 10.14", "LS 10.15")
@pytest.mark.parametrize(("arrival", "there"), [("rifle", "tank tank"), ("Guards", "tank"), ("rifle", "Guards")])
def test_no_soviet_unit_arrives_over_the_stacking_limit(arrival, there):
    assert refusal(given(f"{SOVIET}; turn 1: {arrival}; 2005: {there}", terrain=HIGHWAY), "place 2005") == "4.11"


@pytest.mark.rule("LS 10.15")
@pytest.mark.parametrize(("arrival", "script"), [("rifle", ""), ("HQ1", "pick HQ1")])
def test_a_source_without_a_german_in_it_takes_arrivals_however_near_the_enemy(arrival, script):
    game = given(f"{SOVIET}; turn 1: {arrival}; 2004: Inf1; 1706: Inf2", script, "east: 2004 2005")
    assert offered(game, "place") == {"2005"}


@pytest.mark.rule("LS 10.15")
def test_each_garrison_with_a_rear_line_lets_in_one_unit():
    written = f"{SOVIET}; turn 1: rifle rifle; 0605: Garrison1; 0607: Garrison2; 0505: Inf1"
    game = given(written, terrain=HIGHWAY)
    assert (refusal(game, "place 0605"), refusal(game, "place 0607")) == (None, "10.14")
    assert refusal(play(game, "place 0605"), "place 0605") == "10.14"
    game = given(written.replace("; 0607:", ""), "place 0605; place 0605", HIGHWAY)
    assert {"R1", "R2"} <= units_in(game, "0605")


@pytest.mark.rule("LS 10.16")
@pytest.mark.parametrize(("edge", "case"), [("north", "10.16"), ("south", "10.16"), ("east", None)])
def test_five_units_a_turn_come_from_the_north_or_south_edge(edge, case):
    written = f"{SOVIET}; turn 1: {'rifle ' * 6} Katyusha1 HQ1"
    game = given(written, "pick Katyusha1; place 0501; pick HQ1; place 0501", f"{edge}: 0501; east: 2012")
    for place in line("0501-0505"):
        game.apply(f"place {place}")
    assert refusal(game, "place 0506") == case


@pytest.mark.rule("LS 10.16")
def test_a_unit_that_the_east_supplies_too_counts_against_no_edge():
    game = given(f"{SOVIET}; turn 1: {'rifle ' * 6}", terrain="north: 1501; east: 2001")
    for place in line("1601-2001"):
        game.apply(f"place {place}")
    assert refusal(game, "place 1101") is None


@pytest.mark.rule("LS 10.17", "LS 10.18")
def test_reinforcements_come_at_full_strength_and_face_down_and_act_at_once():
    game = given(f"{SOVIET}; turn 1: Guards tank", "pick T1; place 2005; place 1905", HIGHWAY)
    assert (offered(game, "pick"), lost(game), position(game).revealed) == ({"Guards", "T1"}, {}, {})


@pytest.mark.rule("LS 10.19")
def test_an_hq_may_wait_for_a_later_turn_but_nothing_else():
    game = given(f"{SOVIET}; turn 1: HQ1 Katyusha1; 0101: Inf1", terrain=f"{HIGHWAY}; 2Pz: 0101")
    assert refusal(game, "done") == "10.19"
    play(game, "pick Katyusha1; place 2005; done")
    assert offered(pass_until(game, 2, "soviet-supply"), "pick") == {"HQ1"}


@pytest.mark.rule("LS 10.19")
def test_the_first_shock_army_cannot_wait():
    assert actions(given(f"turn 7; {SOVIET}; turn 7: 1Sh HQ1", terrain=HIGHWAY)) == {"pick 1Sh", "pick HQ1"}


@pytest.mark.rule("LS 10.21", "LS 10.22", "LS 10.23")
def test_each_optional_division_takes_a_marker_off_the_track_and_may_cost_a_shift():
    game = given(f"{GERMAN}; damage 10; optional: Optional1 Optional2; 0505: Inf1; 0605: Rifle1", terrain=WEST)
    assert offered(play(game, "pick Optional1"), "place") == {"0105", "0106", "0112"}
    assert (damage(play(game, "place 0112")), actions(game)) == (9, {"pick Optional2", "done"})
    assert modifiers(play(game, "done; end-phase; target 0605; add Inf1; attack")) == {}


@pytest.mark.rule("LS 10.22")
def test_no_optional_division_comes_while_the_track_is_empty():
    game = given(f"{GERMAN}; optional: Optional1", terrain=WEST, track={"supply_units": 1})
    assert refusal(game, "pick Optional1") == "10.22"


def reorganizing(number, written, script="", terrain="east: 2005", **settings):
    return given(f"{SOVIET}; {written}", script, terrain, track={"reorganization": number}, **settings)


@pytest.mark.rule("LS 8.23", "LS 8.26")
def test_the_soviet_must_reorganize_the_turns_number_and_chooses_their_types():
    game = reorganizing(2, "waiting: rifle rifle tank cavalry")
    assert actions(game) == {"reorganize rifle", "reorganize tank", "reorganize cavalry"}
    play(game, "reorganize tank; reorganize rifle")
    assert (actions(game), waiting(game), waiting(game, "tank")) == ({"pick R1", "pick T1"}, 1, 0)


@pytest.mark.rule("LS 8.27")
def test_an_unused_allowance_is_not_carried_over():
    game = reorganizing(1, "0605: Rifle1 Rifle2; 0505: Inf1", terrain="east: 0905; 2Pz: 0105", result="-/E")
    play(pass_until(game, 2, "german-combat"), "target 0605; add Inf1; attack; roll 1; done")
    assert (waiting(game), step(game)[1]) == (2, "combat-phase")
    assert waiting(pass_until(game, 2, "soviet-supply")) == 1


@pytest.mark.rule("LS 8.62")
def test_a_factory_lets_in_one_reorganized_rifle_unit_which_may_be_out_of_supply():
    game = reorganizing(2, "waiting: rifle rifle; 0605: Factory; 0505: Inf1", "place 0605")
    assert refusal(game, "place 0605") == "10.14"
    assert position(play(game, "place 2005")).out_of_supply == ["R1"]


@pytest.mark.rule("LS 8.62")
@pytest.mark.parametrize("written", ["waiting: tank", "turn 1: rifle"])
def test_a_factory_lets_in_no_other_unit(written):
    assert refusal(reorganizing(1, f"{written}; 0605: Factory"), "place 0605") == "10.14"


@pytest.mark.rule("LS 10.15", "LS 10.16")
@pytest.mark.parametrize(("east", "case"), [("east: 2005", None), ("east: 2012", "10.16")])
def test_a_unit_that_joins_a_garrison_counts_against_the_north_only_without_a_line_to_the_east(east, case):
    written = f"{SOVIET}; turn 1: {'rifle ' * 6}; 0605: Garrison1; 0505: Inf1"
    game = given(written, "place 0605", f"{east}; north: 1201; road: 0605-2005 1201-1205")
    for place in line("1201-1204"):
        game.apply(f"place {place}")
    assert refusal(game, "place 1301") == case


@pytest.mark.rule("LS 10.12")
def test_no_german_unit_arrives_in_a_hex_that_the_soviets_hold():
    written = f"{GERMAN}; damage 1; optional: Optional1; 0112: rifle; 0105: rifle"
    game = given(written, terrain=WEST, track={"supply_units": 1})
    assert (refusal(game, "pick OtherSupply1"), offered(play(game, "pick Optional1"), "place")) == ("10.12", {"0106"})


@pytest.mark.rule("LS 10.12", "LS 10.22")
def test_no_optional_division_comes_while_the_soviets_hold_every_german_source():
    game = given(f"{GERMAN}; damage 1; optional: Optional1; 0105: rifle; 0505: Inf1", terrain="2Pz: 0105")
    assert (step(game)[1], damage(game)) == ("movement-phase", 1)
