"""8.1 Katyushas."""

import pytest

from tests.games.last_stand.support import actions, cost, given, lost, offered, play, points, refusal, where
from tests.games.playing import events, position, step

SUPPLY = "turn 8; phase soviet-supply"
FIRE = "end-phase; pick Katyusha1; target 0505"


def battery(written, script="", terrain="", **settings):
    return given(f"{SUPPLY}; {written}", script, f"east: 0905; {terrain}", **settings)


@pytest.mark.rule("LS 8.11", "LS 8.13", "LS 8.15", "LS 5.28")
def test_katyushas_alone_move_in_the_supply_phase_and_as_motorized_units():
    game = battery("0805: Katyusha1 rifle", terrain="forest: 0705")
    assert offered(game, "pick") == {"Katyusha1"}
    assert cost(play(game, "pick Katyusha1"), "move 0705") == 3


@pytest.mark.rule("LS 8.13", "LS 8.15")
def test_a_katyusha_moves_up_behind_an_escort_and_may_fire_when_all_have_moved():
    game = battery("0805: Katyusha1; 0605: rifle; 0505: Inf1", "pick Katyusha1")
    assert refusal(game, "move 0604") == "4.29"
    assert actions(play(game, "move 0605; done; end-phase")) == {"pick Katyusha1", "done"}


@pytest.mark.rule("LS 8.12", "LS 7.63")
@pytest.mark.parametrize(("mark", "source"), [("", "east: 2005"), ("/oos", "east: 2005"), ("/disrupted", "east: 0905")])
def test_a_katyusha_without_supply_or_disrupted_still_moves_but_cannot_fire(mark, source):
    game = given(f"{SUPPLY}; 0605: Katyusha1{mark} Factory; 0505: Inf1; 1905: rifle", "pick Katyusha1", source)
    assert points(game) == (2 if mark == "/oos" else 4)
    assert position(play(game, "done; end-phase")).phase == "soviet-movement"


@pytest.mark.rule("LS 8.14", "LS 8.16", "LS 9.24")
def test_a_katyusha_fires_on_its_own_column_with_ten_faces_and_no_air():
    written = "german-air 2; 0605: Katyusha1; 0505: Pz1 Pz2"
    game = battery(written, FIRE, "city: 0505", track={"soviet_air": 2})
    assert (step(game), len(actions(game))) == (("chance", "combat-roll"), 10)
    assert "the Katyusha column: -/3." in events(play(game, "roll 1"), "result")[0]
    assert step(game) == ("german", "absorb")


@pytest.mark.rule("LS 8.14", "LS 8.21")
@pytest.mark.parametrize(("result", "place"), [("R/L", "0505"), ("-/E", "eliminated")])
def test_a_katyusha_is_used_up_whatever_the_result_and_nobody_advances(result, place):
    game = battery("0605: Katyusha1 rifle; 0505: Inf1", f"{FIRE}; roll 1", result=result)
    assert (where(game, "Katyusha1"), where(game, "Inf1"), where(game, "R1")) == ("eliminated", place, "0605")
    assert (events(game, "eliminated")[-1], step(game)[1]) == ("Katyusha1 is used up", "movement-phase")


@pytest.mark.rule("LS 8.14")
def test_only_one_katyusha_fires_at_a_hex_in_a_turn():
    written = "0605: Katyusha1 Katyusha2; 0505: Inf1; 0604: Inf2; 0706: rifle; 0705: rifle"
    game = battery(written, f"{FIRE}; roll 1; pick Katyusha2", result="-/L")
    assert (lost(game), offered(game, "target"), refusal(game, "target 0505")) == ({"Inf1": 1}, {"0604"}, "8.14")
