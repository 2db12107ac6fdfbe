"""Sea movement (3.6; 5.5)."""

import pytest

from tests.games.motherland.marches import (
    AXIS_ROAD,
    MUD,
    PORTS,
    SNOW,
    SOVIET,
)
from tests.games.motherland.support import (
    RSR,
    actions,
    both_editions,
    either,
    given,
    offered,
    play,
    refusal,
    units_in,
    where,
)

HELD = "axis-held: 1205 1215 3005 3015 3405 3415"


def in_port(edition, units, port="1205", written=""):
    """They are in hand. Their side holds every port but 1225, or the Soviets all of them."""
    first, *others = (unit.split("/")[0] for unit in units.split())
    script = "; ".join([f"pick {first}", *(f"add {unit}" for unit in others)])
    return given(edition, f"{written}; {port}: {units}; {HELD * (SOVIET not in written)}", script, PORTS)


@pytest.mark.rule("RSR 3.6.1", "WFTM 5.51", "WFTM 5.53")
@both_editions
def test_one_unit_a_phase_sails_and_does_nothing_else(edition):
    game = play(in_port(edition, "Inf1", written="1215: Inf2"), "sail; move 1215")
    assert (where(game, "Inf1"), offered(game, "pick")) == ("1215", {"Inf2"})
    assert refusal(play(game, "pick Inf2"), "sail") == either(edition, "3.6.1", "5.51")


@pytest.mark.rule("RSR 2.0", "WFTM 3.0")
@both_editions
@pytest.mark.parametrize("move", ["move 2009; done", "strategic; move 2009"])
def test_the_sea_move_comes_before_every_other(edition, move):
    written, terrain = f"1205: Inf1; 2010: Inf2; {HELD}", f"{PORTS}; {AXIS_ROAD}"
    game = given(edition, written, f"pick Inf2; {move}; pick Inf1", terrain)
    assert refusal(game, "sail") == either(edition, "3.6.1", "5.51")
    assert where(given(edition, written, f"pick Inf1; sail; move 1215; pick Inf2; {move}", terrain), "Inf2") == "2009"


@pytest.mark.rule("RSR 3.6.2", "WFTM 5.55")
@both_editions
@pytest.mark.parametrize(
    ("written", "pairs", "too_many"),
    [
        ("", ["IKG1 MKG1"], ["IKG1 IKG2 IKG3", "Inf1 IKG1", "Ru1 Ru2", "SD1 SD2"]),
        (SOVIET, ["RC1 Marines", "RC1 Para1"], ["RC1 RC2 RC3", "A1 RC1"]),
    ],
)
def test_two_battlegroups_or_soviet_corps_sail_as_one_unit(edition, written, pairs, too_many):
    for units in pairs:
        assert units_in(play(in_port(edition, units, written=written), "sail; move 1215"), "1215") == set(units.split())
    refusals = {refusal(in_port(edition, units, written=written), "sail") for units in too_many}
    assert refusals == {either(edition, "3.6.2", "5.55")}


@pytest.mark.rule("RSR 3.6.2", "WFTM 5.55")
@both_editions
def test_two_halves_cannot_sail_separately(edition):
    game = play(in_port(edition, "IKG1", written="1215: IKG2"), "sail; move 1215; pick IKG2")
    assert "sail" not in actions(game)


@pytest.mark.rule("RSR 3.6.3", "WFTM 5.52", "WFTM 5.53")
@both_editions
def test_both_ends_are_friendly_ports(edition):
    case, game = either(edition, "3.6.3", "5.53"), play(in_port(edition, "Inf1"), "sail")
    assert (offered(game, "move"), refusal(game, "move 1225"), refusal(game, "move 1216")) == ({"1215"}, case, case)
    assert refusal(in_port(edition, "Inf1", "1206"), "sail") == case
    assert refusal(in_port(edition, "IKG1/1", "1225", "soviet-held: 1225"), "sail") == case
    assert offered(play(in_port(edition, "RC1", written=f"{SOVIET}; axis-held: 1215"), "sail"), "move") == {"1225"}


@pytest.mark.rule("RSR 3.6.4", "RSR 3.6.5", "RSR 3.6.6", "WFTM 5.57", "WFTM 5.58")
@both_editions
@pytest.mark.parametrize(
    ("port", "others", "cases"),
    [
        ("3405", {"3415"}, ("3.6.4", "5.57")),
        ("3005", {"3015"}, ("3.6.5", "5.57")),
        ("1205", {"1215", "1225"}, ("3.6.6", "5.58")),
    ],
)
def test_a_ship_stays_on_its_own_sea(edition, port, others, cases):
    game = play(in_port(edition, "A1", port, SOVIET), "sail")
    assert offered(game, "move") == others
    assert refusal(game, f"move {'1215' if port == '3405' else '3415'}") == either(edition, *cases)


@pytest.mark.rule("RSR 3.6.4", "RSR 3.6.5", "RSR 13.0.3", "WFTM 5.57", "WFTM 11.25")
@both_editions
def test_snow_closes_the_northern_seas_and_mud_does_not(edition):
    ports = ("3405", "3005", "1205")
    in_snow = [refusal(in_port(edition, "Inf1", port, SNOW), "sail") for port in ports]
    assert in_snow == either(edition, ["3.6.4", "3.6.5", None], ["5.57", "5.57", None])
    assert {refusal(in_port(edition, "Inf1", port, MUD), "sail") for port in ports} == {None}


@pytest.mark.rule("RSR 3.6.7", "WFTM 5.53")
@both_editions
def test_a_unit_sails_out_of_one_zoc_into_another(edition):
    game = in_port(edition, "Inf1", written="1206: RC1; 1216: RC2")
    assert where(play(game, "sail; move 1215"), "Inf1") == "1215"


@pytest.mark.rule("RSR 3.6.9", "WFTM 5.54")
@both_editions
def test_foot_troops_and_depots_sail(edition):
    games = [in_port(edition, unit) for unit in ("Inf1", "IKG1", "Mtn", "MKG1", "RuMtn", "Hu1", "SD1", "XSD1")]
    games += [in_port(edition, unit, written=SOVIET) for unit in ("A1", "Gd1", "Sh1", "RC1", "Marines", "Para1")]
    assert {refusal(game, "sail") for game in games} == {None}


@pytest.mark.rule("RSR 3.6.10", "WFTM 5.54")
@both_editions
def test_armour_staffs_guns_and_axis_armies_do_not(edition):
    games = [in_port(edition, unit) for unit in ("Pz1", "PKG1", "Air3", "Siege", "It8", "Sec1", "RuHQ")]
    games += [in_port(edition, unit, written=SOVIET) for unit in ("Tk1", "MC1", "HQ1", "OSG1", "Cav1")]
    assert {refusal(game, "sail") for game in games} == {either(edition, "3.6.10", "5.54")}


@pytest.mark.rule("RSR 3.6.3")
def test_nobody_lands_on_an_enemy_that_was_too_weak_to_take_the_port():
    game = in_port(RSR, "A1", written=f"{SOVIET}; 1215: SD1; soviet-held: 1215")
    assert offered(play(game, "sail"), "move") == {"1225"}
