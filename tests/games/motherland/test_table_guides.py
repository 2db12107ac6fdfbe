"""What the table is told beside each prompt: shortcuts, reach, battle sheets, proposals, warnings and overlays."""

from collections import Counter
from random import Random

import pytest

from rasputitsa import RasputitsaError, make_bot, new_game
from tests.games.motherland.support import RSR, WFTM, after, both_editions, face, fought, given, ours, theirs, where

AXIS_SOURCE, SOVIET_RAILWAY = "axis source: 2001", "soviet source: 2032; railway: 2014-2032"
CHAIN = "2004: SD1; 2008: SD2; 2012: Inf1; 2013: Inf2"  # Inf2 is one hex too far


def prompt(game, *draft):
    return game.preview([theirs(game.rules.name, action) for action in draft]).prompt


def guide(game, *draft):
    return prompt(game, *draft).guide


def accepted(game, number=0):
    return after(game, ours(game, ";".join(guide(game).proposals[number].actions)))


def warnings(game, *draft):
    return {caution.triggers[0]: ours(game, caution.text) for caution in guide(game, *draft).cautions}


def shapes(game, overlay, kind, label=None):
    found = game.advise({"overlay": overlay}).shapes
    return [ours(game, " ".join(each.hexes)) for each in found if each.kind == kind and label in (None, each.label)]


@pytest.mark.parametrize(
    ("edition", "scenario"), [(RSR, "russia-resurgent"), (WFTM, "barbarossa"), (WFTM, "turning-point")]
)
def test_every_plan_and_choice_is_legal_and_says_truly_whether_it_can_be_taken_back(edition, scenario):
    game, bot, random = new_game(edition, scenario, seed=2), make_bot("random", seed=2), Random(2)
    proposed = set()
    for _ in range(350):
        if game.over:
            break
        asked = game.preview().prompt
        found = asked.guide
        others = [plan for plan in (*found.shortcuts.values(), *found.buttons) if not plan.restarts] + asked.choices
        for plan in (*found.proposals, *random.sample(others, min(len(others), 2))):
            assert plan.label and game.preview(plan.actions, with_prompt=False).barrier == plan.barrier
        actions = [bot.choose(game)]
        if found.proposals and random.random() < 0.7:
            actions = found.proposals[0].actions
            proposed.add(asked.kind)
        elif asked.kind.endswith("phase") and random.random() < 0.15:
            actions = ["end-phase"]
        for action in actions:
            game.apply(action)
    assert {"losses", "arrivals"} <= proposed


def test_a_click_on_a_stack_takes_its_panzers_then_its_infantry_then_its_depot():
    game = given(RSR, "2005: Pz1 Inf1 SD1 Air5; 2805: Inf2")
    for unit in ("Pz1", "Inf1", "SD1", "Air5"):
        assert guide(game).shortcuts["2005"].actions == [f"pick {unit}"]
        game = after(game, f"pick {unit}; done")
    assert guide(given(RSR, "2005: Inf1 Inf3; 2805: Inf2"), "pick Inf2", "move 2806").shortcuts["2005"].actions == [
        *("done", "pick Inf1", "add Inf3")
    ]


@both_editions
def test_reach_gives_costs_routes_supply_and_full_hexes(edition):
    game = given(edition, "2003: Pz1; 2004: Inf1 Inf2", terrain=f"{AXIS_SOURCE}; forest: 2002")
    reach = guide(game, "pick Pz1").reach
    steps = {ours(game, place): (cost, ours(game, before)) for place, (cost, before) in reach.steps.items()}
    assert (steps["2002"], steps["2006"], reach.points) == (("2", "2003"), ("3", "2005"), "7")
    unsupplied = {ours(game, place) for place in reach.unsupplied}
    assert "2006" in unsupplied and "2005" not in unsupplied
    assert ours(game, reach.full) == "['2004']"


def test_a_strategic_move_is_listed_and_shows_its_length_and_route():
    game = given(RSR, "2002: Inf1; 2004: SD1; 2008: SD2; 2030: RC1", terrain=AXIS_SOURCE)
    (plan,) = guide(game).buttons
    assert (plan.actions, plan.group) == (["pick Inf1", "strategic"], "Strategic moves")
    asked = prompt(game, *plan.actions)
    assert set(asked.guide.reach.steps) == {choice.place for choice in asked.choices}
    assert asked.guide.reach.steps["2012"] == ("10", "2011") and asked.guide.reach.measure == "hexes"


@both_editions
def test_a_depots_move_shows_who_would_gain_and_lose_supply(edition):
    game = given(edition, "2004: SD1; 2007: SD2; 2011: Inf1; 2012: Inf2", terrain=AXIS_SOURCE)
    found = guide(game, "pick SD2")
    tags = {ours(game, place): tag for place, tag in found.tags.items()}
    assert (tags["2008"], tags["2006"]) == (("+1", "good"), ("\N{MINUS SIGN}1", "bad"))
    assert theirs(edition, "2009") in found.reach.unsupplied
    forecast = game.advise({"foresee": ["pick SD2", theirs(edition, "move 2009")]})
    assert forecast.notes == [("Leaves without supply: Inf1", "bad")]


def test_an_hq_that_leaves_its_railway_is_foreseen_to_strand_its_armies():
    game = given(RSR, "stage soviet-movement; 2016: HQ1; 2011: A1 ; 2111: A2", terrain=SOVIET_RAILWAY)
    assert game.advise({"foresee": ["pick HQ1", "move 2216"]}).notes == [
        ("Leaves without supply: A1, A2 and HQ1", "bad")
    ]


@pytest.mark.parametrize("actions", [[], "pick SD2", [7], ["pick A1"], ["end-phase", "end-phase", "end-phase"]])
def test_a_forecast_of_anything_but_ones_own_legal_actions_is_refused(actions):
    with pytest.raises(RasputitsaError):
        given(RSR, f"{CHAIN}; 3030: A1", terrain=AXIS_SOURCE).advise({"foresee": actions})


@both_editions
def test_the_depot_stage_says_whom_each_depot_would_feed_and_is_passed_with_one_key(edition):
    game = given(edition, "stage depots; 2004: SD1; 2008: SD3; 2020: SD2; 2022: Inf1; 2011: Inf2", terrain=AXIS_SOURCE)
    asked = prompt(game)
    notes = {choice.actions[0]: choice.note for choice in asked.choices}
    assert notes["burn SD2"].startswith("It would feed Inf1.") and "leave Inf2 without supply" in notes["burn SD1"]
    assert [plan.actions for plan in asked.guide.buttons] == [["burn SD2"]]
    assert set(warnings(game)) == {"burn SD1", "burn SD3"}
    assert [choice.actions for choice in asked.choices if choice.is_proposed] == [["done"]]


def played_out(game, weight=1):
    """The chance of each result, by drawing every marker and rolling every face."""
    found = Counter()
    step = game.state.step
    if step.kind not in ("draw-marker", "combat-roll"):
        return Counter({"\N{EN DASH}": weight})
    for outcome, chance in game.chances():
        if step.kind == "combat-roll":
            found[step.reading(game.state.position, outcome.target)] += weight * chance
        else:
            found.update(played_out(after(game, str(outcome)), weight * chance))
    return found


@pytest.mark.parametrize(
    "written",
    [
        "stage soviet-combat; 4212: 1AK; 4213: 3A/oos; 4211: 4A; 4312: 5A; cups: C6-9 C2-3e C2-3e C4-6 C3-5",
        "stage soviet-combat; 4212: 1AK; 4213: 3A; 4211: 4A; 4312: 5A; cups: C6-9; spent: C1-3e C2-4e C4-6e",
        "stage soviet-combat; turn 8; 4212: 1AK 2AK; 4213: 3A; 4211: 4A; cups: C6-9 C1-3e C1-3e",
        "stage axis-combat; 4211: 3PzK 1AK; 4212: 3A; fleet 1AB: 4210; 4208: 1AB",
    ],
)
@both_editions
def test_the_chances_on_a_sheet_are_exactly_those_of_drawing_and_rolling(edition, written):
    game = new_game(edition, "barbarossa", dice="manual", position=theirs(edition, f"turn 2; {written}"))
    target = theirs(edition, "4212")
    found = guide(game)
    for action in (*found.shortcuts[target].actions, "attack"):
        game.apply(action)
    chances = {each.result: each.chance for each in found.battles[target].prospects}
    assert chances == pytest.approx({result: float(chance) for result, chance in played_out(game).items()}, abs=1e-4)


def test_a_sheet_shows_the_air_shift_and_the_modifiers():
    sheet = guide(given(RSR, "2008: Pz1; 2010: RC1; 2006: Air5; fleet Air5: 2008"), "pick Pz1").battles["2010"]
    assert (sheet.attack, sheet.defence, sheet.odds, sheet.route) == ("9", "2", "5:1", ["2008", "2009", "2010"])
    assert [each.value for each in sheet.shifts] == [1] and [each.label for each in sheet.modifiers] == ["Overrun"]


def test_one_click_plans_the_stronger_of_two_allies_attacks():
    game = given(RSR, "stage axis-combat; 2009: Inf1; 2110: Hu1; 1910: It8; 2010: RC1")
    assert guide(game).shortcuts["2010"].actions == ["target 2010", "add Inf1", "add It8"]


def test_a_stack_with_another_target_is_spared_if_the_odds_stay_the_same():
    game = given(RSR, "stage axis-combat; 2009: Pz1 Pz2; 2110: Inf1; 2010: RC1; 2210: RC2")
    (plan,) = guide(game, *guide(game).shortcuts["2010"].actions).buttons
    assert plan.actions == ["target 2010", "add Pz1", "add Pz2"]


@both_editions
def test_a_retreat_is_proposed_before_losses_unless_it_would_kill(edition):
    free = fought(edition, "2009: Pz1; 2010: A1/C4-6", "D1")
    assert [plan.label for plan in guide(free).proposals] == ["Retreat as shown", "Stand, and take the losses"]
    assert warnings(free) == {} and where(accepted(free), "A1") != "2010"
    trapped = fought(edition, "2009: Pz1; 2011: Pz2; 2010: A1/C4-6/oos", "D1")
    assert warnings(trapped) == {"give-ground": "This retreat eliminates A1."}
    assert face(accepted(trapped), "A1") == "2-3-3"


def test_the_proposed_advance_takes_a_city_and_leaves_a_guard_with_the_depot():
    game = fought(RSR, "2009: Inf1 SD1; 2110: Inf2; 2010: RC1", "DE", terrain="city: 2010")
    assert [where(accepted(game), unit) for unit in ("Inf1", "Inf2")] == ["2009", "2010"]


@both_editions
def test_the_first_normal_move_warns_of_the_sea_and_strategic_moves_that_it_closes(edition):
    game = given(
        edition, "2002: Inf1; 2020: Inf2 Inf3; 2022: RC1", terrain=f"{AXIS_SOURCE}; black port: 2002 1105; poland: 1105"
    )
    assert "closes sea movement and strategic movement" in warnings(game, "pick Inf2")["move"]
    assert warnings(game, "pick Inf1") == {}  # nobody else could use them
    assert warnings(after(game, "pick Inf2; move 2019; done"), "pick Inf3") == {}


@both_editions
def test_moving_an_airbase_warns_while_others_could_still_march(edition):
    game = given(edition, "2005: Air5; 2007: Inf1")
    assert "closes normal movement" in warnings(game, "pick Air5")["move"]
    assert warnings(after(game, "pick Inf1; done"), "pick Air5") == {}


def test_a_strategic_move_in_the_panzer_phase_warns_that_it_closes_normal_movement():
    game = given(RSR, "stage panzer-movement; 2002: Pz1; 2020: Pz2", terrain=AXIS_SOURCE)
    assert "Pz2" in warnings(game, "pick Pz1", "strategic")["move"]


@both_editions
def test_fleets_are_proposed_over_the_enemy_and_leaving_them_is_warned_of(edition):
    game = given(edition, "stage air-fleets; 2004: Air3 Pz1; 2009: RC1", terrain=AXIS_SOURCE)
    assert warnings(game) == {"done": "1 air fleet will stay on the ground for the whole turn."}
    assert guide(game, "pick Air3").radius == (4 if edition == RSR else 3)
    assert "2009" in ours(game, guide(game).proposals[0].shapes[0].hexes)


def test_an_attack_warns_of_bystanders_only_where_they_can_perish():
    written, draft = "stage axis-combat; 2009: Inf1 SD1; 2010: RC1", ("target 2010", "add Inf1")
    assert "SD1" in warnings(given(RSR, written), *draft)["attack"]
    assert "33%" in warnings(given(RSR, written), *draft)["attack"]
    assert warnings(given(RSR, written, result="D1"), *draft) == warnings(given(WFTM, written), *draft) == {}


@both_editions
def test_ending_a_phase_overstacked_is_warned_of_even_in_mid_move(edition):
    game = given(edition, "2002: Inf1 Inf2; 2003: Pz1", terrain=AXIS_SOURCE)
    assert warnings(game) == {}
    assert warnings(game, "pick Pz1", "move 2002")["end-phase"].startswith("Overstacked: 2002")


@both_editions
def test_each_sides_last_movement_phase_warns_of_isolation(edition):
    terrain = f"{AXIS_SOURCE}; {SOVIET_RAILWAY}"
    axis = given(edition, "stage panzer-movement; 2009: Pz1; 2011: Inf1", terrain=terrain)
    assert "Inf1 will be isolated" in warnings(axis)["end-phase"] and "Pz1" not in warnings(axis)["end-phase"]
    soviet = given(edition, "stage soviet-movement; 3002: A1; 3010: HQ1", terrain=terrain)
    assert "A1 will be isolated, and roll for attrition; HQ1 will be out of supply" in warnings(soviet)["end-phase"]
    assert warnings(given(edition, "2011: Inf1", terrain=terrain)) == {}


def test_a_stacks_conversions_are_pictured_once_each():
    game = given(RSR, "stage battlegroups; 2002: Inf1 IKG1/1 IKG2/1", terrain=AXIS_SOURCE)
    conversions = guide(game, *guide(game).shortcuts["2002"].actions).conversions
    group, weak = "infantry-battlegroup", "infantry-battlegroup.1"
    assert [(each.plan.label, each.before, each.after) for each in conversions] == [
        ("Break down into 2-3-5 and 2-3-5", [["Inf1"]], [[group], [group]]),
        ("Combine into 2-3-5", [[weak], [weak]], [[group]]),
    ]
    for each in conversions:
        after(game, ";".join(each.plan.actions))


def test_a_corps_that_restores_an_army_is_pictured_with_its_marker():
    game = given(WFTM, "stage reorganization; 2020: RC1; 2021: A1/C4-6/1")
    (found,) = guide(game, "pick RC1").conversions
    assert (found.before, found.after) == ([["A1", "C4-6.1.3"], ["RC1"]], [["A1", "C4-6.0.3"]])


def test_threatened_factories_and_waiting_guards_are_proposed():
    factories = given(
        RSR, "turn 5; stage evacuation; 2016: Factory1; 2030: Factory2; 2012: Inf1", terrain=SOVIET_RAILWAY
    )
    assert guide(factories).proposals[0].actions == ["evacuate Factory1", "done"]
    guards = given(RSR, "stage promotions; promotion: Gd1; 2020: A1; 2028: A2/C4-6/1")
    assert guide(guards).proposals[0].actions == ["pick Gd1", "replace A2"]


@both_editions
def test_the_supply_overlays_draw_chains_railways_and_shortages(edition):
    game = given(edition, f"{CHAIN}; 3010: SD3; 3030: Inf3; 2028: HQ1", terrain=f"{AXIS_SOURCE}; {SOVIET_RAILWAY}")
    assert shapes(game, "axis-supply", "line") == ["2001 2004", "2004 2008"]
    assert shapes(game, "axis-supply", "area", "Cannot trace supply") == ["2013 3010"]
    assert shapes(game, "axis-supply", "area", "Isolated") == ["3030"]
    assert shapes(game, "soviet-supply", "line") == ["2032 2031 2030 2029 2028"]


def test_ranges_zones_and_the_front_are_overlays_too():
    game = given(RSR, "2005: Air5 Inf1; fleet Air5: 2008; 2020: Lead2 A1; 3020: RuHQ Ru1")
    assert [len(each.split()) for each in shapes(game, "ranges", "range")] == [61, 37]
    assert len(shapes(game, "zones", "area")) == 2 and "2012" in shapes(game, "front", "border")[0]
    with pytest.raises(RasputitsaError, match="overlay"):
        game.advise({"overlay": "weather"})


def test_the_overview_has_the_armies_and_a_front_midway_between_them():
    overview = given(RSR, "2005: Inf1; 2003: SD1; 2012: A1").scene(None).tracks["overview"]
    assert [hexes for _, hexes in overview.armies] == [["2005"], ["2012"]]
    assert [[each for each in edge if each.startswith("20")] for edge in overview.front] == [["2008"], ["2009"]]


def test_partisans_are_proposed_on_a_railway_beside_a_depot():
    game = given(RSR, "stage partisans; due: Partisan1; 2004: SD1; 2003: Inf1", terrain="railway: 2001-2012")
    assert guide(game).proposals[0].arrivals == {"Partisan1": "2005"}


def test_a_tour_of_the_stacks_leaves_depots_and_then_airbases_until_last():
    shortcuts = guide(given(RSR, "2003: Air5; 2005: SD1; 2007: Inf1")).shortcuts
    assert sorted(shortcuts, key=lambda place: shortcuts[place].tier) == ["2007", "2005", "2003"]


@both_editions
def test_the_charts_follow_the_components(edition):
    charts = given(edition, "2005: Inf1", result="D2").rules.cards()
    assert list(charts) == ["sequence", "combat", "terrain", "attrition", "conversions", "victory"]
    assert charts["combat"].rows[9] == ["10", *["D2"] * 10]
    assert charts["victory"].rows == [
        ["Soviet victory", "0 to 9"],
        ["Draw", "10 to 19"],
        ["Axis victory", "20 or more"],
    ]
    assert ["German panzer", "9-8-7", "KG 4-3-8 + KG 4-3-8"] in charts["conversions"].rows
