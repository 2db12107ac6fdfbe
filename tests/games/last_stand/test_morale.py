"""8.3 and 8.4 Soviet morale, and the taking and retaking of objectives."""

from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from tests.games.last_stand.support import (
    CAPITAL,
    MARKERS,
    actions,
    after,
    damage,
    declared,
    fought,
    given,
    pass_until,
    play,
)
from tests.games.playing import chances, events, position, step

TAKE_IT = "pick Inf1; move 0605"


def taking(written, script="", flags=1, **settings):
    """A German unit walks into an objective whose garrisons are dead."""
    return given(f"garrison-box 3; 0505: Inf1; {written}", f"{TAKE_IT}; {script}", f"flags {flags}: 0605", **settings)


def state_of(game):
    found = position(game)
    return found.occupied, found.recaptured, damage(game), found.garrison_box


@pytest.mark.rule("LS 8.41", "LS 6.58")
@pytest.mark.parametrize("flags", [1, 2, 3])
def test_entering_an_objective_moves_a_marker_for_each_flag_to_the_damage_track(flags):
    assert state_of(taking("", flags=flags)) == (["0605"], [], flags, 3 - flags)


@pytest.mark.rule("LS 8.41")
def test_an_objective_stays_occupied_when_left_and_adds_nothing_when_entered_again():
    assert state_of(taking("", "move 0705; move 0605; move 0705")) == (["0605"], [], 1, 2)


@pytest.mark.rule("LS 8.41", "LS 8.42")
def test_a_retreat_takes_an_objective_too():
    written, script = "garrison-box 1; damage 2; 0505: Inf1; 0605: Rifle1; occupied: 0705", "give-ground; retreat"
    assert state_of(fought(written, "1/-", f"{script} 0405", "flags 1: 0405 0705"))[::2] == (["0405", "0705"], 3)
    assert state_of(fought(written, "-/1", f"{script} 0705", "flags 1: 0705")) == ([], ["0705"], 1, 2)


RETAKING = "phase soviet-movement; 0705: rifle; 0305: Inf1"


@pytest.mark.rule("LS 8.42", "LS 8.44")
def test_one_marker_goes_back_and_forth_however_many_flags_the_objective_has():
    game = given(
        f"{RETAKING}; occupied: 0605; damage 5; garrison-box 2", terrain="flags 3: 0605; 2Pz: 0105; east: 0905"
    )
    for turn in (1, 2):
        play(pass_until(game, turn, "soviet-movement"), "pick R1; move 0605; move 0805; done")
        assert state_of(game) == ([], ["0605"], 4, 3)
        play(pass_until(game, turn + 1, "german-movement"), f"{TAKE_IT}; move 0305; done")
        assert state_of(game) == (["0605"], [], 5, 2)


@pytest.mark.rule("LS 8.42", "LS 8.44")
def test_a_recapture_that_found_the_track_empty_is_not_repaid():
    game = given(f"{RETAKING}; occupied: 0605; garrison-box 2", "pick R1; move 0605; move 0805; done", "flags 1: 0605")
    assert state_of(play(pass_until(game, 2, "german-movement"), TAKE_IT)) == (["0605"], [], 0, 2)


@pytest.mark.rule("LS 8.43")
def test_an_objective_that_never_fell_is_not_recaptured():
    assert state_of(given(f"{RETAKING}; damage 5", "pick R1; move 0605", "flags 1: 0605")) == ([], [], 5, 0)


@pytest.mark.rule("LS 8.32", "LS 8.34", "LS 11.0")
def test_the_morale_value_is_any_of_the_twelve_markers_and_is_first_seen_at_thirteen_damage():
    assert taking("damage 11").to_act == "german"
    assert chances(taking("damage 12")) == {f"morale {value}": Fraction(MARKERS.count(value), 12) for value in MARKERS}


@pytest.mark.rule("LS 8.34")
def test_only_the_german_learns_the_value():
    game = taking("damage 12", "morale 17; government holds")
    assert [game.view(seat).position.morale for seat in ("german", "soviet", None)] == [17, None, None]
    assert events(game, "secret", "german") == ["The Germans see that the morale value is 17"]
    assert events(game, "secret", "soviet") == ["The Germans look at the morale value"]
    assert {game.imagine("soviet", seed).state.position.morale for seed in range(80)} == set(range(13, 20))


@pytest.mark.rule("LS 8.31", "LS 8.33", "LS 8.34", "LS 12.0")
def test_the_government_surrenders_once_damage_exceeds_the_value_which_is_then_shown():
    assert actions(taking("damage 13; morale 14")) == {"government holds"}
    game = taking("damage 14; morale 14", "government surrenders; morale 14")
    assert (game.result.winners, game.result.level) == (("german",), "Strategic victory")
    assert events(game, "morale", "soviet")[-1] == "The morale value was 14"


def shaken(written, result="-/L", target=CAPITAL, **settings):
    return fought(f"0910: Inf1; {target}: Guards; {written}", result, target=target, **settings)


@pytest.mark.rule("LS 8.31", "LS 8.35")
@pytest.mark.parametrize(("roll", "total"), [(1, 13), (4, 13), (5, 14), (6, 14)])
def test_at_thirteen_damage_a_result_against_moscow_breaks_morale_on_five_or_six(roll, total):
    assert damage(play(shaken("damage 13; morale 19"), f"roll {roll}")) == total


@pytest.mark.rule("LS 8.35")
@pytest.mark.parametrize(
    ("written", "result", "target"),
    [("damage 12", "L/-", CAPITAL), ("damage 12", "-/L", "0911"), ("damage 9; morale-damage 3", "-/L", CAPITAL)],
)
def test_no_morale_roll_follows_a_miss_an_attack_elsewhere_or_a_third_failure(written, result, target):
    assert step(shaken(written, result, target))[1] == "combat-phase"


@pytest.mark.rule("LS 8.35")
def test_a_soviet_attack_on_moscow_tests_nobodys_morale():
    game = declared(f"phase soviet-combat; damage 12; 0910: Guards; {CAPITAL}: Inf1", target=CAPITAL, result="-/L")
    assert step(play(game, "roll 1"))[1] == "combat-phase"


@pytest.mark.rule("LS 8.35", "LS 8.36")
def test_morale_damage_can_bring_the_government_down():
    assert play(shaken("damage 12"), "roll 5; morale 12; government surrenders; morale 12").over


@pytest.mark.rule("LS 14.51", "LS 8.35")
def test_the_winter_scenario_has_morale_rolls_but_no_surrender():
    game = play(shaken("damage 19", scenario="winter"), "roll 6")
    assert (damage(game), step(game), position(game).has_seen_morale) == (20, ("german", "combat-phase"), False)


@pytest.mark.rule("LS 8.36")
@pytest.mark.parametrize(("garrisons", "left"), [(7, 0), (8, 2)])
def test_morale_damage_goes_for_good_when_the_total_is_nine_or_less(garrisons, left):
    found = position(given(f"phase soviet-supply; damage {garrisons}; morale-damage 2; 1505: rifle"))
    assert (found.morale_damage, found.morale_damage_used) == (left, 2)


def holding_moscow(written, script=""):
    return given(f"phase german-supply; morale 19; 0101: Inf1; {written}", script, f"flags 3: {CAPITAL} 0605")


@pytest.mark.rule("LS 8.38")
@pytest.mark.parametrize("written", [f"damage 14; occupied: {CAPITAL}", "damage 15; occupied: 0605"])
def test_no_redraw_comes_without_moscow_and_fifteen_damage(written):
    assert step(holding_moscow(written))[1] == "movement-phase"


@pytest.mark.rule("LS 8.38")
def test_the_german_may_have_the_marker_replaced_once_a_turn():
    game = holding_moscow(f"damage 15; occupied: {CAPITAL}")
    assert (game.to_act, actions(game)) == ("german", {"redraw", "decline"})
    assert chances(play(game, "redraw"))["morale 14"] == Fraction(2, 11)
    assert "morale 19" not in actions(game)
    assert after(game, "morale 14; government surrenders; morale 14").result.winners == ("german",)
    assert step(play(game, "morale 15; government holds"))[1] == "movement-phase"
    assert (game.view("german").position.old_morale, game.view("soviet").position.old_morale) == ([19], [None])


@pytest.mark.rule("LS 8.34", "LS 8.38")
def test_the_soviets_odds_allow_for_the_damage_that_a_discarded_marker_bore():
    written = f"damage 16; garrison-box 3; morale 19; occupied: {CAPITAL}; 0505: Inf1; 0707: Inf2"
    game = given(written, f"{TAKE_IT}; government holds; done", f"flags 1: {CAPITAL} 0605 0708; 2Pz: 0105")
    play(pass_until(game, 2, "german-supply"), "redraw; morale 18; government holds")
    known = game.state.copy()
    game.rules.forget(known.position, "soviet")
    for action in ("pick Inf2", "move 0708"):
        known.apply(known.find(action))
    fates = Counter(new >= 18 for old, new in permutations(MARKERS, 2) if old >= 17 and new >= 17)
    odds = {str(fate): chance for fate, chance in known.step.outcomes(known.position).probabilities()}
    assert odds["government holds"] == Fraction(fates[True], fates.total())
    assert all(game.imagine("soviet", seed).state.position.old_morale[0] >= 17 for seed in range(20))


@pytest.mark.rule("LS 8.44")
def test_each_objective_repays_only_what_its_own_recapture_removed():
    written = "phase soviet-movement; 0805: tank; 0305: Inf1; occupied: 0705 0605; damage 1"
    game = given(written, "pick T1; move 0705; move 0605; move 0905; done", "flags 1: 0605 0705")
    assert state_of(play(pass_until(game, 2, "german-movement"), TAKE_IT)) == (["0605"], ["0705"], 0, 1)


@pytest.mark.rule("LS 8.38")
def test_the_last_marker_cannot_be_redrawn():
    tracks = f'phase = "german-supply"\ngarrison_damage = 15\noccupied = ["{CAPITAL}"]\nhas_seen_morale = true'
    game = given(
        f'{tracks}\nmorale = 19\nold_morale = {MARKERS[:-1]}\n[units]\nInf1 = "0101"', "", f"flags 3: {CAPITAL}"
    )
    assert step(game)[1] == "movement-phase"
