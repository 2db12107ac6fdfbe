"""The Soviet war economy (RSR 14.0; WFTM 12.0)."""

import pytest

from rasputitsa import new_game
from tests.games.motherland.logistics import FRONT_LINE, PRODUCTION, along, at, destroyed
from tests.games.motherland.support import (
    both_editions,
    declared,
    either,
    fought,
    offered,
    play,
    points,
    refusal,
    strengths,
    units_in,
    where,
)
from tests.games.playing import modifiers, step

pytestmark = both_editions

RAILWAY = "railway: 2010-2032"
TEN = " ".join(f"OSG{number}" for number in range(1, 11))


def producing(edition, written="", turn=PRODUCTION, **settings):
    return at(edition, "production", f"{turn}; 2026: HQ1; pool: OSG11; {written}", "", FRONT_LINE, **settings)


@pytest.mark.rule("RSR 14.1.2", "WFTM 12.11")
def test_an_asset_cannot_move_has_no_zone_of_control_and_defends_with_one(edition):
    game = at(edition, "soviet-movement", "2010: Oil; 2020: RC1")
    assert refusal(game, "pick Oil") == either(edition, "3.1.1", "5.14")
    assert points(at(edition, "axis-movement", "2010: Oil; 2009: Pz1", "pick Pz1; move 2008")) == 6
    assert strengths(declared(edition, "2009: Inf1; 2010: Oil")) == (5, 1)


@pytest.mark.rule("RSR 14.1.2", "RSR 14.1.3", "WFTM 12.11", "WFTM 12.12")
def test_an_asset_cannot_retreat_and_one_step_destroys_it(edition):
    assert where(fought(edition, "2009: Inf1; 2010: Factory1", "D1"), "Factory1") == "destroyed"
    assert units_in(destroyed(edition, "2010: Coal Pipeline"), "destroyed") == {"Coal", "Pipeline"}


@pytest.mark.rule("RSR 14.2.1", "WFTM 12.31", "WFTM 12.32")
def test_three_factories_and_no_other_assets_may_be_evacuated_on_each_production_turn(edition):
    written = "2020: Factory1 Factory2 Factory3 Factory4 Oil"
    game = at(edition, "evacuation", f"turn 11; {written}", "", RAILWAY)
    assert refusal(game, "evacuate Oil") == either(edition, "14.2.1", "12.31")
    play(game, "evacuate Factory1; evacuate Factory2; evacuate Factory3")
    assert refusal(game, "evacuate Factory4") == either(edition, "14.2.1", "12.32")
    play(game, "done; done; end-phase; evacuate Factory4")
    assert len(units_in(game, "evacuated")) == 4
    assert step(at(edition, "evacuation", f"turn 4; {written}", "", RAILWAY)) == ("axis", "depots")


@pytest.mark.rule("RSR 14.2.2", "WFTM 12.33")
@pytest.mark.parametrize(
    ("written", "is_able"),
    [
        ("2015: Factory1", True),
        ("2115: Factory1", False),
        ("2015: Factory1 A1; 2014: Inf1", False),
        ("2015: Factory1; 2014: SD1", True),
        ("2015: Factory1; 2020: SD1", False),
        ("2015: Factory1; 2120: Inf1", False),
        ("2015: Factory1; 2120: Inf1; 2019: RC1; 2020: RC2", True),
    ],
)
def test_a_factory_leaves_from_outside_axis_zones_by_a_clear_railway(edition, written, is_able):
    game = at(edition, "evacuation", f"{PRODUCTION}; 2030: Factory2; {written}", "", RAILWAY)
    assert refusal(game, "evacuate Factory1") == (None if is_able else either(edition, "14.2.2", "12.33"))


@pytest.mark.rule("RSR 14.3", "WFTM 12.41")
@pytest.mark.parametrize(("axis", "expected"), [("2009: Inf1", "2010"), ("2120: Inf1", "destroyed")])
def test_a_strategic_port_is_lost_with_its_railway_and_no_other_asset_is(edition, axis, expected):
    game = at(edition, "production", f"{PRODUCTION}; 2010: Port Oil; {axis}", "", RAILWAY)
    assert (where(game, "Port"), where(game, "Oil")) == (expected, "2010")


@pytest.mark.rule("WFTM 12.42")
def test_a_port_still_serves_ships_when_its_asset_is_gone(edition):
    game = at(edition, "production", f"{PRODUCTION}; 3010: Port RC1; 2026: HQ1", "", "arctic port: 3010 3020")
    assert where(game, "Port") == "destroyed"
    game = at(edition, "soviet-movement", "destroyed: Port; 3010: RC1", "pick RC1; sail", "arctic port: 3010 3020")
    assert offered(game, "move") == {"3020"}


@pytest.mark.rule("RSR 14.4.2", "WFTM 12.21")
def test_the_production_turns_are_those_printed(edition):
    turns = new_game(edition, "turning-point").rules.board.charts.turns
    found = [number for number, turn in enumerate(turns, 1) if turn.production]
    assert found == [5, 7, 9, 11, 12, 14, 19, 21, 23, 25, 26, 28, 33, 35, 37, 39]


@pytest.mark.rule("RSR 14.4.1", "RSR 14.4.3", "WFTM 12.12", "WFTM 12.22")
@pytest.mark.parametrize(
    ("written", "turn", "arrives"),
    [
        ("destroyed: Oil", PRODUCTION, True),
        ("destroyed: Oil Coal", PRODUCTION, False),
        ("destroyed: Oil; evacuated: Factory1 Factory2", PRODUCTION, True),
        ("destroyed: Oil; 3010: Port", PRODUCTION, False),
        ("", "turn 4", False),
    ],
)
def test_support_is_produced_while_fewer_assets_are_destroyed_than_the_turns_number(edition, written, turn, arrives):
    assert (step(producing(edition, written, turn)) == ("soviet", "post-leader")) == arrives


@pytest.mark.rule("RSR 14.4.4", "WFTM 12.22", "WFTM 12.23")
def test_new_support_goes_at_once_to_a_supplied_hex_outside_every_axis_zone(edition):
    game = producing(edition, "2121: Inf1; 2021: RC1")
    assert along(20, offered(game, "place")) == list(range(22, 33))
    assert {refusal(game, action) for action in ("place 2021", "place 2010", "done")} == {
        either(edition, "14.4.4", "12.23")
    }
    play(game, "place 2022")
    assert where(play(game, "leader OSG11") if game.to_act == "chance" else game, "OSG11") == "2022"


@pytest.mark.rule("RSR 14.4.5", "WFTM 12.24")
def test_no_eleventh_support_unit_is_produced(edition):
    assert step(producing(edition, f"2026: {TEN}")) == ("axis", "depots")
    assert step(producing(edition, f"2026: {TEN.removesuffix('OSG10')}")) == ("soviet", "post-leader")


@pytest.mark.rule("RSR 14.4.5")
def test_a_scheduled_leader_waits_while_ten_are_on_the_map(edition):
    game = at(edition, "soviet-arrivals", f"2026: HQ1 {TEN}; due: Lead4 A1", "", FRONT_LINE)
    assert refusal(game, "pick Lead4") == either(edition, "14.4.5", "12.24")


@pytest.mark.rule("WFTM 12.24")
def test_support_that_is_eliminated_can_be_produced_again(edition):
    assert where(destroyed(edition, "2010: OSG1"), "OSG1") == "pool"


@pytest.mark.rule("RSR 14.4.1", "RSR 14.4.6")
def test_the_best_leader_within_three_hexes_of_the_defender_adds_his_rating(edition):
    def added(leaders):
        return modifiers(declared(edition, f"stage soviet-combat; 2011: A1/C6-9; 2010: Hu1; {leaders}"))

    assert added("2013: Lead2 Lead4") == {"Lead4": 4}
    assert added("2013: Lead2; 2014: Lead4") == {"Lead2": 2}


@pytest.mark.rule("RSR 14.4.4", "WFTM 12.23")
def test_new_support_is_not_placed_on_sea_supply(edition):
    terrain = f"{FRONT_LINE}; tuapse: 2026; black port: 2026 1410"
    assert refusal(at(edition, "production", f"{PRODUCTION}; 2026: HQ1; pool: OSG1", "", terrain), "place 1410")
