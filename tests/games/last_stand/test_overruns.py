"""5.3 Overruns."""

import pytest

from tests.games.last_stand.support import actions, after, given, offered, play, points, refusal, waiting, where
from tests.games.playing import events, modifiers, position, step

SOVIET_SNOW = "phase soviet-movement; weather snow"


def overrun(written, result, script="", terrain="", stack="pick Pz1"):
    return given(written, f"{stack}; overrun 0605; roll 1; {script}", terrain, result=result)


@pytest.mark.rule("LS 5.31", "LS 5.37")
def test_an_overrun_is_a_combat_in_mid_move_on_a_ten_sided_die():
    game = given("0405: Pz1; 0605: Rifle2", "pick Pz1")
    assert refusal(game, "overrun 0605") == "5.32"
    play(game, "move 0505; overrun 0605")
    assert actions(game) == {f"roll {face}" for face in range(1, 11)}
    assert events(play(game, "roll 10"), "battle") == ["The Germans overrun 0605 with Pz1"]
    assert "5:1 column: 2/-" in events(game, "result")[0]


@pytest.mark.rule("LS 5.32")
@pytest.mark.parametrize(
    ("defender", "terrain", "left"),
    [
        ("Rifle1", "", 8),
        ("Rifle1/disrupted", "", 8),
        ("Rifle1; 0604: rifle", "", 8),
        ("Rifle1", "forest: 0605; river: 0505/0605; road: 0505/0605", 4),
    ],
)
def test_an_overrun_costs_three_and_the_terrain_whatever_the_zocs_and_roads(defender, terrain, left):
    assert points(overrun(f"0505: Pz1; 0605: {defender}", "-/E", "enter", terrain)) == left


@pytest.mark.rule("LS 5.32", "LS 5.35")
@pytest.mark.parametrize(("terrain", "case"), [("", None), ("forest: 0605", "5.32")])
def test_an_overrun_needs_all_its_points(terrain, case):
    assert refusal(given("0205: Inf1; 0605: rifle", "pick Inf1; move 0505", terrain), "overrun 0605") == case


@pytest.mark.rule("LS 5.32")
@pytest.mark.parametrize(
    ("terrain", "case"), [("city: 0605", "5.32"), ("lake: 0505/0605", "5.32"), ("town: 0605", None)]
)
def test_no_overrun_goes_into_a_city_or_across_a_lake(terrain, case):
    assert refusal(given("0505: Pz1; 0605: rifle", "pick Pz1", terrain), "overrun 0605") == case


@pytest.mark.rule("LS 5.33")
@pytest.mark.parametrize(
    ("weather", "able"),
    [("clear", {"Pz1", "Inf1"}), ("rain", {"Inf1"}), ("frozen", {"Pz1", "Inf1"}), ("snow", {"T1", "R1"})],
)
def test_the_weather_says_who_overruns(weather, able):
    for side, units in (("german", ("Pz1", "Inf1")), ("soviet", ("T1", "R1"))):
        game = given(f"phase {side}-movement; weather {weather}; 0505: Pz1 Inf1; 0605: tank rifle")
        for unit in units:
            found = refusal(after(game, f"pick {unit}"), f"overrun {'0605' if side == 'german' else '0505'}")
            assert found == (None if unit in able else "5.33")


@pytest.mark.rule("LS 5.34", "LS 6.82", "LS 7.63")
@pytest.mark.parametrize(
    "stack", ["Pz1/oos", "Pz1/isolated", "Pz1/disrupted", "Legion", "Pz1 Inf1", "Pz1 OtherPz", "Pz1 Supply1"]
)
def test_overrunners_need_good_order_strength_one_formation_and_one_allowance(stack):
    first, *others = (unit.partition("/")[0] for unit in stack.split())
    game = given(f"0505: {stack}; 0605: rifle", "; ".join([f"pick {first}", *(f"add {unit}" for unit in others)]))
    assert refusal(game, "overrun 0605") == "5.34"


@pytest.mark.rule("LS 5.35")
def test_motorized_units_overrun_again_and_foot_units_only_once():
    written = "0505: Pz1 1Cav; 0605: Rifle1; 0705: Rifle2"
    assert refusal(overrun(written, "-/E", "enter"), "overrun 0705") is None
    assert refusal(overrun(written, "-/E", "enter", stack="pick 1Cav"), "overrun 0705") == "5.35"


@pytest.mark.rule("LS 5.35", "LS 5.37")
def test_a_failed_overrun_ends_the_move_and_the_hex_may_be_overrun_again():
    game = overrun("0505: Pz1 Pz2; 0605: Rifle1", "-/-")
    assert (where(game, "Pz1"), offered(game, "pick")) == ("0505", {"Pz2"})
    assert offered(play(game, "pick Pz2"), "overrun") == {"0605"}


@pytest.mark.rule("LS 4.15", "LS 5.36")
def test_no_overrun_starts_from_an_overstacked_hex():
    game = given("0405: Pz1; 0505: Inf1 Inf2; 0605: rifle", "pick Pz1; move 0505")
    assert refusal(game, "overrun 0605") == "5.36"


@pytest.mark.rule("LS 5.36")
def test_after_an_overrun_a_stack_may_part_and_each_unit_goes_on_in_turn():
    game = overrun("0505: Pz1 Mot1; 0605: Rifle1", "-/E", "enter; leave Pz1", stack="pick Pz1; add Mot1")
    play(game, "move 0705; done")
    assert (where(game, "Mot1"), where(game, "Pz1"), points(game)) == ("0705", "0605", 8)


@pytest.mark.rule("LS 5.37")
def test_an_overrunner_that_suffers_a_result_halts_in_the_target_hex():
    game = overrun("0505: Pz1; 0605: Rifle1", "L/E", "enter")
    assert (where(game, "Pz1"), step(game)) == ("0605", ("german", "movement-phase"))


@pytest.mark.rule("LS 5.37", "LS 6.71")
def test_an_overrunner_may_stay_out_and_never_advances_after_combat():
    game = overrun("0505: Pz1; 0605: Rifle1", "-/E")
    assert actions(game) == {"enter", "done"}
    assert (where(play(game, "done"), "Pz1"), step(game)) == ("0505", ("german", "movement-phase"))


@pytest.mark.rule("LS 5.37", "LS 5.38", "LS 5.39")
def test_the_defender_routes_a_repulsed_overrunner_who_is_disrupted():
    game = overrun("0505: Pz1; 0605: Rifle1/disrupted", "1/-", "give-ground")
    assert (game.to_act, offered(game, "retreat")) == ("soviet", {"0404", "0405", "0504"})
    assert refusal(game, "retreat 0604") == "5.38"
    assert (position(play(game, "retreat 0404")).disrupted, step(game)[1]) == (["Pz1", "R1"], "movement-phase")


@pytest.mark.rule("LS 5.38", "LS 5.39")
def test_an_overrun_defender_cannot_retreat_alongside_the_attacker():
    game = overrun("0505: Pz1/2; 0605: Rifle1", "-/1", "give-ground")
    assert (offered(game, "retreat"), refusal(game, "retreat 0604")) == ({"0606", "0705", "0706"}, "5.38")
    assert position(play(game, "retreat 0705")).disrupted == ["R1"]


@pytest.mark.rule("LS 5.38")
def test_the_defender_does_not_follow_up_when_the_overrunners_are_destroyed():
    assert step(overrun("0505: Pz1; 0605: Rifle1", "E/-")) == ("german", "movement-phase")


@pytest.mark.rule("LS 5.39", "LS 6.81")
@pytest.mark.parametrize(("counter", "unit", "disrupted"), [("Tank4", "T1", ["T1"]), ("Guards", "Guards", [])])
def test_soviet_overrunners_but_guards_cavalry_are_disrupted_when_their_move_ends(counter, unit, disrupted):
    game = overrun(f"{SOVIET_SNOW}; 0505: {counter}; 0605: Inf1", "-/E", "enter; move 0705", stack=f"pick {unit}")
    assert position(game).disrupted == []
    assert position(play(game, "done")).disrupted == disrupted


@pytest.mark.rule("LS 5.39")
def test_a_failed_overrun_disrupts_a_soviet_unit_but_not_a_german_one():
    assert position(overrun(f"{SOVIET_SNOW}; 0505: Tank4; 0605: Inf1", "-/-", stack="pick T1")).disrupted == ["T1"]
    assert position(overrun("0505: Pz1; 0605: Rifle1", "-/-")).disrupted == []


@pytest.mark.rule("LS 6.31", "LS 6.35", "LS 8.37")
def test_german_overruns_feel_the_cold_and_soviet_damage_but_soviet_overruns_neither():
    german = given("weather frozen; damage 10; 0505: Pz1; 0605: Rifle1", "pick Pz1; overrun 0605")
    soviet = given(f"{SOVIET_SNOW}; damage 10; 0505: Tank4; 0605: Inf1", "pick T1; overrun 0605")
    assert (modifiers(german), modifiers(soviet)) == ({"Frozen": -1, "Soviet Damage": 1}, {})


@pytest.mark.rule("LS 9.21")
def test_both_sides_may_use_air_in_an_overrun():
    game = given("german-air 1; soviet-air 1; 0505: Pz1; 0605: Rifle1", "pick Pz1; overrun 0605; air; air")
    assert modifiers(game) == {"Attacker's air": 2, "Defender's air": -2}


@pytest.mark.rule("LS 8.25")
def test_a_soviet_unit_that_dies_overrunning_is_gone_for_good():
    game = overrun(f"{SOVIET_SNOW}; 0505: Tank4; 0605: Inf1", "L/-", stack="pick T1")
    assert (where(game, "T1"), waiting(game, "tank")) == ("out", 0)
