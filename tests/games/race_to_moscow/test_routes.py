from random import Random

import pytest

from rasputitsa import IllegalAction, RasputitsaError, new_game
from rasputitsa.games.race_to_moscow.loads import load, read_load

ROAD = "Kaunas: gray rail; Panevezys: gray; Riga: 4Pz/nothing; Danzig: 3f3a3d"


def transporting(position=ROAD, *actions):
    game = new_game("race-to-moscow", "solitaire-gray", seed=1, position=position)
    for action in ("transport", *actions):
        game.apply(action)
    return game


def route(game, destination="Riga", origin="Danzig", **more):
    return game.advise({"origin": origin, "destination": destination, **more})


def legs(proposed):
    return ", ".join(f"{leg.vehicle} {leg.end}{'' if leg.is_now else ' later'}" for leg in proposed.legs)


def test_trains_are_proposed_on_rail_and_trucks_beyond_it_as_far_as_the_action_allows():
    proposed = route(transporting(), load="3f1a")
    assert legs(proposed) == "train Königsberg, train Tilsit, train Kaunas, truck Panevezys later, truck Riga later"
    assert (proposed.stops_in, proposed.cargo) == ("Kaunas", {"fuel": 3, "ammo": 1, "food": 0})
    assert "Logistics Level" in proposed.why_it_stops


def test_trucks_take_over_when_the_trains_run_out():
    assert legs(route(transporting(f"{ROAD}; gray trains 1"), "Kaunas", load="2f")) == (
        "train Königsberg, truck Tilsit, truck Kaunas"
    )


def test_a_route_goes_round_a_jammed_line():
    jammed = f"{ROAD}; train Königsberg~Tilsit; gray truck Königsberg~Tilsit"
    assert legs(route(transporting(jammed), "Kaunas")) == "train Königsberg, train Gumbinnen, train Kaunas"


def test_a_route_with_no_way_round_a_jam_waits_for_the_reorganization():
    proposed = route(transporting(f"{ROAD}; train Danzig~Königsberg; gray truck Danzig~Königsberg"))
    assert (proposed.actions, proposed.stops_in) == ([], "Danzig")
    assert "until the next Re-organization" in proposed.why_it_stops


def test_what_a_truck_cannot_carry_is_left_behind_and_the_player_may_choose_which():
    game = transporting(f"{ROAD}; Kaunas: 3f3a")
    proposed, _ = route(game, origin="Kaunas").legs
    assert (load(*proposed.cargo.values()).id, load(*proposed.left_behind.values()).id) == ("2f2a", "1f1a")
    assert route(game, origin="Kaunas", loads={"Panevezys": "1f3a"}).cargo == {"fuel": 1, "ammo": 3, "food": 0}


def test_a_load_cannot_pass_through_a_full_area():
    proposed = route(transporting(f"{ROAD}; Königsberg: 6d"), "Tilsit")
    assert (proposed.actions, proposed.why_it_stops[:18]) == ([], "Königsberg is full")


def test_a_halted_army_on_the_way_eats_from_the_load():
    game = transporting(f"{ROAD}; Königsberg: 18Army/1a/halted")
    assert route(game, "Tilsit", load="1f2d").cargo == {"fuel": 1, "ammo": 0, "food": 1}


def test_the_player_may_change_a_vehicle_or_go_by_another_area():
    proposed = route(transporting(), "Tilsit", load="2f", via=["Memel"], vehicles={"Memel": "truck"})
    assert legs(proposed) == "train Königsberg, truck Memel, train Tilsit"


def test_grosstransportraum_adds_a_leg_and_a_supply():
    game = transporting(f"{ROAD}; gray holds Grosstransportraum", "play Grosstransportraum")
    proposed = route(game, load="3f2a")
    assert (proposed.stops_in, sum(proposed.cargo.values())) == ("Panevezys", 5)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"origin": "Minsk"}, "You do not control Minsk"),
        ({"origin": "Danzg"}, "did you mean Danzig"),
        ({"origin": "Danzig", "load": "4f"}, "Danzig has 3 fuel"),
        ({"origin": "Danzig", "load": "lots"}, "like 3f2a1d"),
        ({"origin": "Danzig", "destination": "Pskov"}, "No chain"),
        ({"origin": "Danzig", "destination": "Danzig"}, "twice"),
        ({"origin": "Danzig", "destination": "Königsberg", "via": ["Tilsit"]}, "twice"),
        ({"origin": "Danzig", "vehicles": {"Tilsit": "barge"}}, "barge"),
        ({}, "origin"),
    ],
)
def test_a_question_that_has_no_answer_is_told_why(question, cause):
    with pytest.raises(RasputitsaError, match=cause):
        transporting().advise(question)


def test_routes_are_proposed_only_while_transporting():
    with pytest.raises(IllegalAction, match="during a Transport Supplies action"):
        route(new_game("race-to-moscow", "solitaire-gray", seed=1))


@pytest.mark.parametrize("seed", range(60))
def test_every_proposal_is_legal_and_leaves_its_cargo_where_it_says(seed):
    random = Random(seed)
    areas = ["Danzig", "Königsberg", "Tilsit", "Memel", "Gumbinnen", "Kaunas", "Kedainiai", "Panevezys", "Riga"]
    depots = [f"{area}: {random.randrange(3)}f{random.randrange(3)}a{random.randrange(3)}d" for area in areas]
    jams = random.sample(["train Königsberg~Tilsit", "gray truck Kaunas~Panevezys", "train Tilsit~Kaunas"], 1)
    game = transporting("; ".join([ROAD, "Kedainiai: gray", *depots, *jams, f"gray trains {random.randrange(4)}"]))
    origin, destination = random.sample(areas, 2)
    proposed, before = route(game, destination, origin), game.view(None).position.supplies
    for action in proposed.actions:
        game.apply(action)
    assert bool(proposed.why_it_stops) == (proposed.stops_in != destination)
    was, now = (
        read_load(each.get(proposed.stops_in, "nothing")) for each in (before, game.view(None).position.supplies)
    )
    assert (now - was).amounts == (proposed.cargo if proposed.actions else load(0, 0, 0).amounts)
