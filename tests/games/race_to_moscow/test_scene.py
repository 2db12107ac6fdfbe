from random import Random

import pytest

from rasputitsa import new_game

EXPOSED = "Kaunas, Panevezys, Riga, Jekabpils: gray; Lida, Molodechno, Minsk: white"


def begin(position, scenario="gray-white", **options):
    return new_game("race-to-moscow", scenario, options, seed=1, position=position)


def forecast(game):
    return game.scene(game.to_act).tracks["forecast"]


@pytest.mark.parametrize("options", [{}, {"fronts": "advanced"}, {"abwehr": "on"}, {"winter": "on"}])
@pytest.mark.parametrize("position", ["", EXPOSED, f"{EXPOSED}; Kalinin: gray", f"{EXPOSED}; active white; pool 1"])
def test_the_soviet_reaction_does_only_what_was_forecast(position, options):
    for seed in range(5):
        game, random = begin(position, **options), Random(seed)
        foreseen, active = forecast(game), game.to_act
        game.apply("end-turn")
        while not game.over and game.state.step.kind != "turn":
            game.apply(random.choice(game.legal_actions()))
        events = game.events()
        retaken = {event.places[0] for event in events if event.kind == "counter-attack"}
        placed = {event.places[0] for event in events if event.kind == "marker" and event.places}
        assert retaken | placed, f"nothing followed {active}'s turn"
        assert retaken <= set(foreseen.attacks)
        assert placed <= {*foreseen.placements, *retaken} or "any free area" in foreseen.text


def test_the_forecast_warns_that_the_last_marker_ends_the_game():
    assert "makes this round the last" in forecast(begin("pool 1")).text
    assert "last" not in forecast(begin("pool 2")).text


def proposed(game):
    (choice,) = [choice for choice in game.preview().prompt.choices if choice.is_proposed]
    return choice.actions[0]


@pytest.mark.parametrize(
    ("position", "actions", "expected"),
    [
        ("Tilsit: 4Pz/1f1a 3f3a", ["trade 4Pz"], "carry 3f3a"),
        ("stock 9f9a9d; Danzig: nothing", ["supply Danzig"], "take 2f2a2d"),
        ("stock 9f9a9d; Danzig: 7f", ["supply Danzig"], "take 1f1a"),
        ("stock 9f; Danzig: 3f3a3d", ["supply Danzig", "take 2f"], "discard 2f"),
        ("", ["transport", "from Danzig", "train Königsberg"], "haul 2f2a2d"),
        ("gray trucks 3; gray trains 0; stock-trains 2", ["take-transport"], "collect 2-trucks-1-train"),
    ],
)
def test_the_dials_start_at_a_useful_amount_that_risks_nothing(position, actions, expected):
    game = begin(position)
    for action in actions:
        game.apply(action)
    assert proposed(game) == expected


def test_a_scenario_names_only_the_victory_areas_that_can_be_reached():
    rules = begin("").rules
    victory = {each.id: each.victory for each in rules.scenarios(rules.tables)}
    assert victory["solitaire-gray"].startswith("Take Leningrad,")
    assert victory["solitaire-brown"].startswith("Take Moskva or Rostov,")
