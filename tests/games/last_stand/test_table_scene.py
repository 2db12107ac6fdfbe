"""The labels, tracks, trays, overlays and hover details that the table shows."""

import pytest

from rasputitsa import RasputitsaError, new_game
from rasputitsa.games.last_stand.overlays import OVERLAYS
from rasputitsa.server.batching import batched
from tests.games.last_stand.support import fought, given

SUPPLIED = "2Pz: 0101-0112; east: 2001-2012; road: 0105-2005"


def labels(game, *draft):
    return {choice.actions[-1]: choice for choice in game.preview(draft).prompt.choices}


def shapes(game, name):
    return game.advise({"overlay": name}).shapes


def test_done_says_what_it_does_in_each_step():
    game = given("0505: Pz1; 0305: Supply1; 1005: HQ1")
    assert labels(game, "pick Pz1")["done"].label == "Stay here for this phase"
    assert labels(game, "pick Pz1", "move 0605")["done"].label == "End this move"
    assert labels(game, "end-phase")["done"].label == "Go on to combat"


def test_an_overstack_is_marked_and_named_on_the_button_that_ends_the_phase():
    game = given("0505: Pz1 Pz2; 0506: Inf1", "pick Inf1; move 0505; done")
    assert labels(game)["end-phase"].affects == ("0505",)
    assert set(game.scene(None).warnings) == {"Pz1", "Pz2", "Inf1"}


def test_only_the_german_is_shown_the_morale_value_and_nothing_of_the_soviets_depends_on_it():
    games = [given(f"phase soviet-combat; damage 13; morale {value}; 0505: Pz1; 0605: rifle") for value in (14, 19)]
    assert [game.scene("german").tracks["morale"] for game in games] == [14, 19]
    one, other = (
        (game.scene("soviet"), game.scene(None), game.preview(), [shapes(game, name) for name in OVERLAYS])
        for game in games
    )
    assert one == other and one[0].tracks["morale"] is None


def test_trays_hold_arrivals_the_pool_the_waiting_box_and_the_dead():
    off_map = "turn 1: rifle; turn 2: HQ1; turn 3: HQ2; waiting: tank tank; eliminated: Pz1; optional: Optional1"
    game = given(f"0505: Pz2; {off_map}")
    trays = {token.id: token.place for token in game.scene(None).tokens}
    expected = {"R1": "due", "HQ1": "next", "Pz1": "eliminated", "Optional1": "optional", "Supply1": "pool"}
    assert expected.items() <= trays.items() and "HQ2" not in trays
    assert list(trays.values()).count("waiting") == 2


def test_the_supply_overlay_shows_the_area_the_rear_line_and_who_is_cut_off():
    area, line, cut_off = shapes(given("0405: Supply1; 1205: Pz1; 1305: Pz2", terrain=SUPPLIED), "german-supply")
    assert "1205" in area.hexes and "1305" not in area.hexes
    assert (line.hexes, cut_off.hexes) == (["0105", "0205", "0305", "0405"], ["1305"])


def test_the_front_runs_between_the_armies():
    (german,) = shapes(given("0505: Pz1; 0805: rifle", terrain=SUPPLIED), "front")
    assert "0605" in german.hexes and "0705" not in german.hexes


@pytest.mark.parametrize("question", [{}, {"overlay": "fog"}, {"overlay": ["front"]}])
def test_an_unknown_overlay_is_refused(question):
    with pytest.raises(RasputitsaError, match="overlay"):
        given("0505: Pz1").advise(question)


@pytest.mark.parametrize("scenario", ["standard", "winter-counteroffensive"])
def test_every_hex_and_counter_has_details_and_every_chart_is_a_rectangle(scenario):
    game = new_game("last-stand", scenario, seed=1)
    named = {each.id for each in game.rules.artwork().places} | {token.face for token in game.scene(None).tokens}
    assert named <= set(game.rules.glossary())
    for chart in game.rules.cards().values():
        assert len({len(row) for row in (*chart.head, *chart.rows)}) == 1


def test_a_replay_shows_a_battle_with_its_aftermath_as_one_frame_and_loses_no_event():
    game = fought("0505: Pz1; 0605: Rifle3", "-/1", "give-ground; retreat 0705; pick Pz1", SUPPLIED)
    frames = [frame for frame in game.frames(None, 1) if frame.events]
    (joined,) = batched(frames, 12)
    assert (joined.events, joined.scene) == (game.events(None, 1), game.scene(None))
    assert list(batched(frames, 1)) == frames
