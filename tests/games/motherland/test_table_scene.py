"""The counters, trays, tracks and hover details that the table shows."""

from itertools import combinations
from math import dist

import msgspec
import pytest

from rasputitsa import new_game
from rasputitsa.catalog import make_rules
from rasputitsa.core.hex_artwork import HexUnitFace, Strength
from rasputitsa.drawing import arrange
from rasputitsa.games.motherland.faces import NATIONAL_COLOURS
from rasputitsa.games.motherland.scoring import scores

RSR, WFTM = "red-star-rising", "war-for-the-motherland"
SCENARIOS = [
    (name, scenario.id)
    for name in (RSR, WFTM)
    for rules in [make_rules(name)]
    for scenario in rules.scenarios(rules.tables)
]


def shown(text, name=RSR, scenario="barbarossa"):
    rules = make_rules(name, scenario)
    return rules.scene(rules.opening(text), None)


def tokens_of(text, *more):
    return {token.id: token for token in shown(text, *more).tokens}


def faces_of(name=RSR):
    return {face.id: face for face in make_rules(name, "barbarossa").artwork().faces}


@pytest.mark.parametrize(("name", "scenario"), SCENARIOS)
def test_every_token_has_a_face_a_place_and_words(name, scenario):
    game = new_game(name, scenario, seed=1)
    scene, art, glossary = game.scene(None), game.rules.artwork(), game.rules.glossary()
    faces, hexes = {face.id for face in art.faces}, {place.id for place in art.places}
    on_map = {token.id for token in scene.tokens if token.place in hexes}

    assert len(faces) == len(art.faces)
    assert faces | hexes == set(glossary)
    assert not any("|" in line or not line for lines in glossary.values() for line in lines)
    assert len({token.id for token in scene.tokens}) == len(scene.tokens)
    assert {token.face for token in scene.tokens} <= faces
    assert {token.place for token in scene.tokens} <= hexes | {tray.id for tray in scene.trays}
    assert all((":" in token.id) == (token.role != "unit") for token in scene.tokens)
    assert {sprite.id for sprite in arrange(art, scene.tokens) if sprite.role != "total"} == on_map
    assert {entry.sample.id for entry in art.key if isinstance(entry.sample, HexUnitFace)} <= faces
    assert {face for pile in scene.tracks["cups"].values() for face in pile} <= faces
    assert {face for arrivals in scene.tracks["arrivals"].values() for face in arrivals} <= faces
    assert scene.tracks["score"] == scores(game.state.position)["axis"]
    msgspec.json.encode(scene)


def test_no_two_nations_look_alike_and_the_ss_are_black():
    grounds = [bytes.fromhex(colours.ground[1:]) for colours in NATIONAL_COLOURS.values()]

    assert min(dist(*pair) for pair in combinations(grounds, 2)) > 70
    assert max(bytes.fromhex(faces_of()["LAH"].colours.ground[1:])) < 40


def test_an_army_shows_its_class_until_it_has_a_marker():
    tokens, faces = tokens_of("4212: 3A; 4213: 4A/C6-9; 4214: 5A/C6-9/1"), faces_of()
    full, reduced = (faces[tokens[f"strength:{army}"].face] for army in ("4A", "5A"))

    assert faces[tokens["3A"].face].grade == "C"
    assert "strength:3A" not in tokens
    assert (full.strength, full.movement, full.is_reduced) == (Strength(6, 9), 3, False)
    assert (reduced.strength, reduced.is_reduced) == (Strength(3, 5), True)


def test_a_counter_shows_its_steps_stacking_and_zone_of_control():
    tokens, faces = tokens_of("4212: 3PzK/1 IKG1 IKG2/1 XSD1"), faces_of()
    panzer, group, weak, depot = (faces[tokens[unit].face] for unit in ("3PzK", "IKG1", "IKG2", "XSD1"))

    assert (panzer.steps, panzer.lost_steps, panzer.stacking, panzer.banded) == (3, 1, 6, True)
    assert [face.has_no_zone for face in (panzer, group, weak, depot)] == [False, False, True, True]


def test_supply_and_control_are_marked():
    tokens = tokens_of(
        "4212: 1AK/oos 2AK/lack; 1221: 4AK/emergency; entered: 1221; 3901: 3A; fleet 1AB: 4213; 4211: 1AB"
    )

    assert [tokens[f"supply:{unit}"].face for unit in ("1AK", "2AK", "4AK")] == [
        "out-of-supply",
        "lack-of-supply",
        "emergency-supply",
    ]
    assert (tokens["control:4212"].side, tokens["control:3901"].side) == ("axis", "soviet")
    assert "control:4601" not in tokens
    assert tokens["marker:1221"].face == "destroyed-fortress"
    assert tokens["fleet:1AB"].place == "4213"


def test_each_box_has_its_tray_and_later_arrivals_are_on_the_track():
    text = "turn 3; pool: 1AK 1RC Konev; promotion: 1GdA; evacuated: MAF; turn 4: 3A; turn 6: 4A 5A; eliminated: 2AK"
    tokens = tokens_of(text)

    assert [tokens[unit].place for unit in ("1AK", "1RC", "Konev")] == ["axis-pool", "soviet-pool", "leader-pool"]
    assert [tokens[unit].place for unit in ("1GdA", "MAF", "3A", "2AK")] == [
        "promotion",
        "evacuated",
        "next",
        "eliminated",
    ]
    assert shown(text).tracks["arrivals"] == {"4": ["3A"], "6": ["4A", "5A"]}


def test_battlegroup_counters_are_counted_only_where_they_can_run_out():
    def left(*game):
        return sum(token.face == "panzer-battlegroup" for token in shown("turn 2", *game).tokens)

    assert left(RSR) == make_rules(RSR).board.charts.battlegroups["panzer"].counters
    assert left(WFTM) == 0


def test_the_tracks_hold_the_turn_the_phase_and_the_cups():
    tracks = shown("turn 8; stage soviet-combat; cups: C6-9 C6-9 B6-7").tracks

    (now,) = (each for each in tracks["turns"] if each.turn == tracks["turn"])
    assert (now.name, now.weather, now.winter, tracks["phase"]) == ("November 1941", "snow", 3, "Soviet Combat Phase")
    assert tracks["cups"] == {"A": {}, "B": {"B6-7": 1}, "C": {"C6-9": 2}}
    assert [len(shown("turn 1", name).tracks["phases"]) for name in (RSR, WFTM)] == [9, 7]


def test_only_the_units_that_overstack_are_warned_of():
    assert set(shown("4212: 1AK 2AK 4AK XSD1; 4210: 3PzK").warnings) == {"1AK", "2AK", "4AK"}


def test_a_map_shows_its_own_scenarios_values_and_sources():
    def hexes(name, scenario):
        return {place.id: place for place in make_rules(name, scenario).artwork().places}

    assert [hexes(RSR, each)["4828"].value for each in ("barbarossa", "war-for-the-heartland")] == [30, 50]
    assert hexes(WFTM, "turning-point")["E4708"].name == "Stalingrad"
    assert sum(bool(place.supply) for place in hexes(RSR, "turning-point").values()) == 7


def test_the_pointer_names_a_sea_and_cites_the_editions_own_case():
    rsr, wftm = (make_rules(name, "barbarossa").glossary() for name in (RSR, WFTM))

    assert rsr["0820"] == ["Black Sea 0820", "Water"]
    assert rsr["1221"][1] == "Fortress, port: costs 2 on foot, 4 motorized"
    assert "Reduces to 3-5-4, then KG 2-3-5, then KG 1-1-5" in rsr["1AK"]
    assert rsr["out-of-supply"][1].endswith("(10.6.1)")
    assert wftm["out-of-supply"][1].endswith("(9.52)")
