"""What the table is told beside each prompt: shortcuts, reach, battle sheets and proposals."""

from random import Random

import pytest

from rasputitsa import make_bot, new_game
from tests.games.last_stand.support import after, fought, given, lost, where

SUPPLIED = "2Pz: 0101-0112; east: 2001-2012"


def guide(game, *draft):
    return game.preview(draft).prompt.guide


def accepted(game, number=0):
    return after(game, ";".join(guide(game).proposals[number].actions))


def choice(game, action, *draft):
    return next(each for each in game.preview(draft).prompt.choices if each.actions[-1] == action)


@pytest.mark.parametrize("scenario", ["standard", "winter-counteroffensive"])
def test_every_plan_is_legal_and_says_truly_whether_it_can_be_taken_back(scenario):
    game, bot, random = new_game("last-stand", scenario, seed=2), make_bot("random", seed=2), Random(2)
    proposed = set()
    for _ in range(700):
        found = guide(game)
        shortcuts = [plan for plan in found.shortcuts.values() if not plan.restarts]
        for plan in (*found.proposals, *found.buttons, *random.sample(shortcuts, min(len(shortcuts), 1))):
            assert game.preview(plan.actions, with_prompt=False).barrier == plan.barrier
        if found.proposals:
            proposed.add(game.state.step.kind)
        for action in found.proposals[0].actions if found.proposals and random.random() < 0.5 else [bot.choose(game)]:
            game.apply(action)
    assert {"absorb", "pick-advance"} <= proposed and any(kind.endswith("arrivals") for kind in proposed)


def test_a_click_on_a_stack_takes_its_combat_units_and_ends_the_last_move():
    game = given("0505: Pz1 Inf1 Supply1; 0508: Inf2")
    assert guide(game).shortcuts["0505"].actions == ["pick Pz1", "add Inf1"]
    moving = guide(game, "pick Inf2", "move 0509")
    assert moving.shortcuts["0505"].actions == ["done", "pick Pz1", "add Inf1"]
    assert moving.shortcuts["Supply1"].actions == ["done", "pick Supply1"]


def test_a_reacting_stack_is_cut_down_to_the_tanks_that_may_still_react():
    game = given("phase soviet-reaction; 1805: Tank2; 1807: Tank4 Tank5", "pick T1; move 1804; done", SUPPLIED)
    assert guide(game).shortcuts["1807"].actions == ["pick T2"]


def test_reach_gives_each_hex_its_cost_and_the_route_that_the_move_then_takes():
    game = given("0505: Pz1; 0707: Inf1 Inf2", terrain=f"{SUPPLIED}; road: 0505-0905; forest: 0504")
    reach = guide(game, "pick Pz1").reach
    assert (reach.steps["0805"], reach.steps["0504"]) == (("1\N{VULGAR FRACTION ONE HALF}", "0705"), ("3", "0505"))
    assert reach.full == ["0707"]
    assert "1005" in reach.unsupplied and "0905" not in reach.unsupplied
    for place in reach.steps:
        route = game.preview(["pick Pz1", f"move {place}"], with_prompt=False).events[0].places
        assert route[-2] == reach.steps[place][1]


def test_a_supply_unit_is_told_where_it_has_a_rear_line():
    reach = guide(given("0305: Supply1", terrain=f"{SUPPLIED}; road: 0105-0905"), "pick Supply1").reach
    assert "0805" not in reach.unsupplied and "0306" in reach.unsupplied


def test_a_distant_overrun_is_launched_from_the_cheapest_hex_that_is_not_across_a_river():
    written, draft = "0305: Pz1; 0605: Rifle3", "pick Pz1"
    assert choice(given(written, terrain=SUPPLIED), "overrun 0605", draft).route in (["0505"], ["0506"])
    game = given(written, terrain=f"{SUPPLIED}; river: 0505/0605 0506/0605")
    assert choice(game, "overrun 0605", draft).route in (["0604"], ["0606"])
    assert guide(game, draft).battles["0605"].attack == "10"


def test_a_target_proposes_every_attacker_with_support_only_if_it_reaches_half_of_them():
    game = given("phase german-combat; 0505: Pz1 OtherPz; 0405: Supply1/support; 0605: Rifle3")
    assert guide(game).shortcuts["0605"].actions == ["target 0605", "add Pz1", "add OtherPz", "support Supply1"]
    game = given("phase german-combat; 0505: Pz1 OtherPz; 0506: OtherInf; 0405: Supply1/support; 0605: Rifle3")
    assert "support Supply1" not in guide(game).shortcuts["0605"].actions


def test_a_battle_sheet_agrees_with_the_odds_of_the_roll():
    game, draft = given("phase german-combat; 0505: Pz1; 0605: Rifle3"), ("target 0605", "add Pz1")
    sheet, odds = guide(game, *draft).battle, choice(game, "attack", *draft).odds
    assert (sheet.attack, sheet.defence, sheet.odds) == ("10", "3", "3:1")
    assert {each.result: len(each.rolls) for each in sheet.prospects} == {
        each.result: each.ways for each in odds.questions["Result"]
    }


@pytest.mark.parametrize(("defenders", "words"), [("rifle", "exact"), ("rifle rifle", "estimates")])
def test_a_sheet_says_whether_its_chances_against_untried_units_are_exact(defenders, words):
    sheet = guide(given(f"phase german-combat; 0505: Pz1; 0605: {defenders}")).battles["0605"]
    assert words in sheet.notes[-1] and sheet.odds.endswith("?")
    assert sum(each.chance for each in sheet.prospects) == pytest.approx(1, abs=0.001)


def test_a_retreat_is_proposed_before_a_loss_unless_it_would_give_up_an_objective():
    game = fought("0505: Pz1; 0605: Rifle3 Rifle2", "-/1", terrain=SUPPLIED)
    assert [plan.label for plan in guide(game).proposals] == ["Retreat as shown", "Stand, and take the losses"]
    holding = accepted(fought("0505: Pz1; 0605: Rifle3 Rifle2", "-/1", terrain=f"{SUPPLIED}; flags 2: 0605"))
    assert (where(holding, "R1"), where(holding, "R2")) == ("0605", "out")


def test_a_loss_is_proposed_for_infantry_before_panzers():
    assert lost(accepted(fought("0505: Pz1 Inf1; 0605: Rifle3", "L/1"))) == {"Inf1": 1}


def test_an_advance_is_proposed_into_an_objective_within_reach():
    game = fought("0505: Pz1; 0605: Rifle3", "-/E", terrain=f"{SUPPLIED}; flags 1: 0804")
    assert where(accepted(game), "Pz1") == "0804"
    assert where(game, "Pz1") == "0505"


def test_proposed_arrivals_share_out_supply_units_and_call_on_no_optional_division():
    written = "phase german-supply; damage 3; 0305: Pz1; 0309: OtherPz; optional: Optional1"
    game = given(written, terrain="2Pz: 0104-0106; 4A: 0108-0110", track={"supply_units": 2})
    assert guide(game).proposals[0].arrivals == {"Supply1": "0104", "OtherSupply1": "0108"}
