"""Guards and Shock armies (RSR 15.5; WFTM 13.2)."""

import pytest

from tests.games.motherland.logistics import FRONT_LINE, MUD, SNOW, at
from tests.games.motherland.support import both_editions, either, face, offered, play, refusal, units_in, where
from tests.games.playing import chances, position, step

pytestmark = both_editions


@pytest.mark.rule("RSR 15.5.1", "WFTM 13.21")
def test_guards_and_shock_armies_arrive_in_a_box_and_not_on_the_map(edition):
    game = at(edition, "soviet-arrivals", "turn 2: Gd1 Sh1 Tk1; 2026: HQ1", "", FRONT_LINE)
    assert (units_in(game, "promotion"), offered(game, "pick")) == ({"Gd1", "Sh1"}, {"Tk1"})


@pytest.mark.rule("RSR 15.5.2", "WFTM 13.22", "WFTM 13.25")
def test_any_number_of_waiting_armies_take_the_places_of_infantry_armies(edition):
    game = at(edition, "promotions", "promotion: Gd1 Sh1; turn 3: Gd2; 2020: A1; 2022: A2; 2024: A3")
    assert refusal(game, "pick Gd2") == either(edition, "15.5.1", "13.25")
    play(game, "pick Gd1; replace A1; pick Sh1; replace A2")
    assert (units_in(game, "2020"), units_in(game, "2022"), position(game).markers) == ({"Gd1"}, {"Sh1"}, {})
    assert units_in(game, either(edition, "promoted", "pool")) == {"A1", "A2"}


@pytest.mark.rule("RSR 15.5.1", "WFTM 13.22", "WFTM 13.25")
def test_only_an_ordinary_infantry_army_is_replaced(edition):
    game = at(edition, "promotions", "promotion: Gd1; 2020: A1; 2022: Tk1; 2024: Sh1; 2026: RC1; due: A2", "pick Gd1")
    assert (offered(game, "replace"), refusal(game, "replace Sh1")) == ({"A1"}, either(edition, "15.5.1", "13.22"))


@pytest.mark.rule("RSR 15.5.1", "RSR 10.6.1", "RSR 10.8.1", "WFTM 13.23", "WFTM 9.54")
@pytest.mark.parametrize(("turn", "able"), [("", {"A1"}), (SNOW, {"A1"}), (MUD, {"A1", "A4"})])
def test_the_army_must_be_in_supply_and_except_in_mud_outside_axis_zones(edition, turn, able):
    written = f"{turn}; promotion: Gd1; 2020: A1; 2021: SD1; 2022: A2/oos; 2024: A3/lack; 2026: A4; 2027: Hu1"
    game = at(edition, "promotions", written, "pick Gd1")
    assert (offered(game, "replace"), refusal(game, "replace A3")) == (able, either(edition, "15.5.1", "13.23"))


@pytest.mark.rule("RSR 15.5.2", "WFTM 13.24")
def test_an_army_with_a_marker_trades_it_for_one_of_class_b_at_full_strength(edition):
    game = at(edition, "promotions", "promotion: Gd1; 2020: A1/C6-9/1", "pick Gd1; replace A1")
    assert (step(game), set(chances(game))) == (("chance", "draw-marker"), {"marker B8-9"})
    play(game, "marker B8-9")
    assert (face(game, "Gd1"), where(game, "Gd1"), position(game).cups["C6-9"]) == ("8-9-4", "2020", 1)
