"""Combat results and step losses (7.8, 7.9; 8.8, 8.9)."""

import pytest

from tests.games.motherland.fighting import PHASE, SOVIET_COMBAT
from tests.games.motherland.support import (
    actions,
    after,
    both_editions,
    either,
    face,
    fought,
    offered,
    play,
    refusal,
    units_in,
    where,
)
from tests.games.playing import position, step

pytestmark = both_editions

TANKS = f"{SOVIET_COMBAT}; 2009: Tk1/A10-8"


def faces_in(game, place):
    return sorted(face(game, unit) for unit in units_in(game, place))


@pytest.mark.rule("RSR 7.8.2", "WFTM 8.81")
def test_ae_eliminates_every_attacker_with_all_its_steps(edition):
    game = fought(edition, "2009: Inf1 Pz1; 2011: Div1; 2010: RC1", "AE")
    assert [where(game, unit) for unit in ("Inf1", "Pz1", "Div1", "RC1")] == ["pool", "pool", "eliminated", "2010"]
    assert not units_in(game, "2009")


@pytest.mark.rule("RSR 7.8.2", "WFTM 8.82")
def test_de_eliminates_every_defender_with_all_its_steps(edition):
    game = fought(edition, f"{TANKS}; 2010: Inf1 Pz1 SD1", "DE")
    assert (units_in(game, "2010"), face(game, "Tk1")) == (set(), "10-8-7")


@pytest.mark.rule("RSR 7.8.1", "RSR 7.8.2", "WFTM 8.83")
@pytest.mark.parametrize(
    ("result", "then", "loser"), [("A1", "axis", "Inf1"), ("D1", "soviet", "A1"), ("D3", "soviet", "A1")]
)
def test_a_numbered_result_falls_on_one_side_whose_player_chooses_how_to_pay(edition, result, then, loser):
    game = fought(edition, "2009: Inf1; 2008: Inf2; 2010: A1/C4-6; 2011: RC1", result)
    assert (step(game), actions(game)) == ((then, "losses"), {f"lose {loser}", "give-ground"})
    assert {refusal(game, "lose Inf2"), refusal(game, "lose RC1")} == {either(edition, "7.8.1", "8.22")}


def test_no_effect_changes_nothing(edition):
    game = fought(edition, "2009: Inf1; 2010: RC1", "NE")
    assert (step(game), position(game).reduced, where(game, "RC1")) == (("axis", PHASE), [], "2010")


@pytest.mark.rule("RSR 7.8.2", "RSR 7.9.7", "RSR 7.10.1", "WFTM 8.84", "WFTM 8.102")
def test_d2_on_two_corps_is_a_step_from_each_or_two_hexes_or_a_step_and_a_hex(edition):
    game = fought(edition, f"{TANKS}; 2010: Inf1 Inf2", "D2")
    assert faces_in(after(game, "lose Inf1; lose Inf2"), "2010") == ["3-5-4", "3-5-4"]
    assert faces_in(after(game, "give-ground; retreat 2011; retreat 2012"), "2012") == ["5-7-4", "5-7-4"]
    play(game, "lose Inf2; give-ground; retreat 2011")
    assert (faces_in(game, "2011"), step(game)) == (["3-5-4", "5-7-4"], ("soviet", "pick-advance"))


@pytest.mark.rule("RSR 7.8.2", "WFTM 8.86")
def test_a_result_for_both_sides_is_paid_in_steps_by_the_defender_first(edition):
    game = fought(edition, "2009: Inf1 Inf2; 2010: RC1 RC2", "2/1")
    assert (step(game), refusal(game, "give-ground")) == (("soviet", "losses"), either(edition, "7.8.2", "8.86"))
    play(game, "lose RC1")
    assert (step(game), actions(game)) == (("axis", "losses"), {"lose Inf1", "lose Inf2"})
    play(game, "lose Inf1")
    assert (faces_in(game, "2009"), units_in(game, "2010")) == (["3-5-4", "3-5-4"], {"RC2"})


@pytest.mark.rule("RSR 7.8.2", "WFTM 8.86")
def test_the_attacker_pays_even_if_the_defender_has_died_and_a_dash_is_no_loss(edition):
    game = fought(edition, "2009: Inf1; 2010: RC1", "1/3")
    assert (face(game, "Inf1"), where(game, "RC1")) == ("3-5-4", "pool")
    game = fought(edition, "2009: Inf1; 2010: RC1", "1/-")
    assert (face(game, "Inf1"), where(game, "RC1")) == ("3-5-4", "2010")


def ladder(edition, unit, losses):
    """What is left after each number of losses."""
    results = (fought(edition, f"{TANKS}; 2010: {unit}", f"-/{count}") for count in range(1, losses + 1))
    return [" ".join(faces_in(game, "2010")) for game in results]


@pytest.mark.rule("RSR 7.9.1", "RSR 7.9.3", "RSR 7.9.4", "RSR 7.9.5", "WFTM 8.91", "WFTM 8.94")
def test_a_german_corps_is_turned_over_and_then_becomes_a_battlegroup_of_its_arm(edition):
    assert ladder(edition, "Inf1", 4) == ["3-5-4", "2-3-5", "1-1-5", ""]
    assert ladder(edition, "Pz1", 4) == ["7-6-7", "4-3-8", "2-1-8", ""]
    assert ladder(edition, "Mtn", 3) == ["3-4-4", "2-2-5", ""]


@pytest.mark.rule("RSR 7.9.2", "WFTM 8.92")
@pytest.mark.parametrize(("unit", "back"), [("It8", "2-3-3"), ("Div1", "2-2-9"), ("IKG1", "1-1-5"), ("Raus", "2-1-8")])
def test_an_allied_army_a_panzer_division_and_a_battlegroup_have_two_steps(edition, unit, back):
    assert ladder(edition, unit, 2) == [back, ""]


@pytest.mark.rule("RSR 7.9.2", "RSR 7.9.4", "WFTM 8.92")
def test_a_soviet_army_has_the_two_steps_of_its_marker(edition):
    game = fought(edition, "2009: Inf1; 2010: A1/C6-9", "D2", "lose A1")
    assert face(game, "A1") == "3-5-3"
    assert units_in(play(game, "lose A1"), "2010") == set()


@pytest.mark.rule("RSR 7.9.2", "RSR 7.9.5", "WFTM 8.93")
def test_every_other_unit_has_one_step(edition):
    for unit in ("MKG1", "Siege", "SD1", "Air3", "Ru1", "RuHQ"):
        assert ladder(edition, unit, 1) == [""]
    for unit in ("OSG1", "Factory1", "RC1", "MC1", "HQ1"):
        assert units_in(fought(edition, f"2009: Inf1; 2010: {unit}", "-/1"), "2010") == set()


@pytest.mark.rule("RSR 7.9.6")
def test_allies_divisions_the_siege_gun_cavalry_and_paratroops_never_return(edition):
    for units in ("It8", "Hu1 Sec1 Siege", "Fi1 Div1", "Ru1"):
        game = fought(edition, f"{TANKS}; 2010: {units}", "DE")
        assert {where(game, unit) for unit in units.split()} == {"eliminated"}
    game = fought(edition, "2009: Inf1; 2010: Cav1 Para1 RC1", "DE")
    assert [where(game, unit) for unit in ("Cav1", "Para1", "RC1")] == ["eliminated", "eliminated", "pool"]


@pytest.mark.rule("RSR 7.9.8", "WFTM 8.85", "WFTM 8.95")
def test_each_unit_takes_a_loss_before_any_takes_a_second(edition):
    game = fought(edition, "2009: Inf1 Inf2; 2011: Pz1; 2010: RC1", "4/-", "lose Inf1")
    assert refusal(game, "lose Inf1") == either(edition, "7.9.8", "8.95")
    assert offered(play(game, "lose Pz1"), "lose") == {"Inf1", "Inf2", "Pz1"}
    assert position(game).hits == {"Inf1": 1, "Inf2": 1, "Pz1": 1}


@pytest.mark.rule("RSR 7.9.8", "WFTM 8.95")
def test_a_battlegroup_counts_the_loss_that_its_corps_took(edition):
    game = fought(edition, f"{TANKS}; 2010: Inf1/1 Inf2", "D2", "lose Inf1")
    assert (offered(game, "lose"), refusal(game, "lose IKG1")) == ({"Inf2"}, either(edition, "7.9.8", "8.95"))


@pytest.mark.rule("RSR 7.9.9", "WFTM 8.85", "WFTM 8.95")
def test_units_with_a_zoc_are_all_dead_before_any_other_takes_a_loss(edition):
    game = fought(edition, "2009: Inf1 Pz1; 2010: A1/C4-6 Cav1 OSG1", "D3", "lose A1")
    assert (offered(game, "lose"), refusal(game, "lose Cav1")) == ({"A1"}, either(edition, "7.9.9", "8.95"))
    assert offered(play(game, "lose A1; roll 3"), "lose") == {"Cav1", "OSG1"}


def test_a_battlegroup_that_had_a_zoc_when_the_die_was_rolled_stays_in_the_front_rank(edition):
    game = fought(edition, f"{TANKS}; 2010: IKG1 SD1", "D2", "lose IKG1")
    assert (face(game, "IKG1"), offered(game, "lose")) == ("1-1-5", {"IKG1"})


def test_a_battlegroup_takes_over_the_supply_state_of_its_corps(edition):
    game = fought(edition, f"{TANKS}; 2010: Inf1/1/oos", "-/1")
    assert (position(game).out_of_supply, where(game, "Inf1")) == (["IKG1"], "pool")


def test_an_attacking_corps_that_becomes_a_battlegroup_has_still_attacked(edition):
    game = fought(edition, "2009: Inf1/1; 2010: RC1; 2008: RC2", "1/-")
    assert (units_in(game, "2009"), actions(game)) == ({"IKG1"}, {"end-phase"})


@pytest.mark.rule("RSR 17.2.4", "WFTM 13.58")
def test_the_counter_of_a_dead_battlegroup_serves_again_in_the_same_battle(edition):
    written = f"{TANKS}; 2010: IKG1/1/oos IKG2/1 Inf1/1"
    game = fought(edition, written, "D3", "lose IKG1; lose Inf1", counters=2)
    assert (face(game, "IKG1"), where(game, "IKG1"), position(game).out_of_supply) == ("2-3-5", "2010", [])
    assert offered(game, "lose") == {"IKG2"}


def test_both_sides_may_die_in_one_battle(edition):
    game = fought(edition, f"{SOVIET_COMBAT}; 2009: A1/C4-6/1; 2010: Hu1", "1/1", "roll 3")
    assert (units_in(game, "2009"), units_in(game, "2010"), step(game)) == (set(), set(), ("soviet", PHASE))


@pytest.mark.rule("RSR 7.9.9", "WFTM 8.95")
def test_a_lone_weak_battlegroup_has_no_zoc_and_so_shields_nobody(edition):
    assert offered(fought(edition, f"{TANKS}; 2010: IKG1/1 SD1", "D1"), "lose") == {"IKG1", "SD1"}
