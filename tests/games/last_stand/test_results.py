"""6.4 and 6.5 Combat results and step losses."""

import pytest

from tests.games.last_stand.support import (
    actions,
    after,
    declared,
    fought,
    lost,
    offered,
    pass_until,
    play,
    refusal,
    strengths,
    units_in,
    waiting,
    where,
)
from tests.games.playing import events, position, prompt, step

SOVIET = "phase soviet-combat"
TWO_GERMANS = f"{SOVIET}; 0505: Rifle1; 0605: Pz1 Inf1"
# From 0605, the only way out is to 0705, and it leads nowhere.
BLIND_ALLEY = "lake: 0605/0604 0605/0606 0605/0506 0605/0706 0705/0704 0705/0804 0705/0805 0705/0706 0705/0604"


@pytest.mark.rule("LS 6.41", "LS 6.49")
def test_the_attackers_half_of_a_result_is_taken_first():
    game = fought("0505: Inf1 Inf2; 0605: Rifle1 Rifle2", "L/1")
    assert (game.to_act, offered(game, "lose")) == ("german", {"Inf1", "Inf2"})
    assert (play(game, "lose Inf1").to_act, offered(game, "lose")) == ("soviet", {"R1", "R2"})


@pytest.mark.rule("LS 6.41")
def test_the_log_spells_out_a_result():
    assert events(fought("0505: Inf1; 0605: Rifle2", "1/L2"), "result") == [
        "The Germans roll 1 at 5 to 2, on the clear 2:1 column: 1/L2. "
        "The attacker gives 1 step or hex; the defender loses a step and gives 2 steps or hexes"
    ]


@pytest.mark.rule("LS 6.42", "LS 6.61")
def test_the_owner_divides_a_number_between_steps_and_hexes():
    game = fought(TWO_GERMANS, "-/2")
    assert (game.to_act, actions(game)) == ("german", {"lose Pz1", "lose Inf1", "give-ground"})
    mixed = after(game, "lose Pz1; give-ground; retreat 0705")
    assert (lost(mixed), units_in(mixed, "0705"), mixed.to_act) == ({"Pz1": 1}, {"Pz1", "Inf1"}, "soviet")
    assert units_in(after(game, "give-ground; retreat 0705; retreat 0805"), "0805") == {"Pz1", "Inf1"}


@pytest.mark.rule("LS 6.42")
def test_hexes_that_cannot_be_retreated_must_be_paid_in_steps():
    game = fought(TWO_GERMANS, "-/2", terrain=BLIND_ALLEY)
    assert refusal(game, "give-ground") == "6.42"
    assert refusal(play(game, "lose Pz1"), "give-ground") is None


@pytest.mark.rule("LS 6.43", "LS 6.55", "LS 6.52")
def test_an_l_takes_one_step_from_one_unit_of_the_owners_choice():
    game = fought(TWO_GERMANS, "-/L")
    assert (game.to_act, actions(game)) == ("german", {"lose Pz1", "lose Inf1"})
    assert prompt(game).endswith(": 1 step to go.")
    assert (lost(play(game, "lose Inf1")), step(game)) == ({"Inf1": 1}, ("soviet", "combat-phase"))


@pytest.mark.rule("LS 6.44", "LS 6.61", "LS 6.62")
@pytest.mark.parametrize(
    ("written", "unit", "chooser", "path"),
    [
        ("0505: Inf1; 0605: Rifle1", "R1", "german", ["0705", "0805", "0905"]),
        (f"{SOVIET}; 0505: Rifle1; 0605: Inf1", "Inf1", "soviet", ["0705", "0805"]),
    ],
)
def test_on_an_r_the_enemy_drives_soviets_three_hexes_and_germans_two(written, unit, chooser, path):
    game = fought(written, "-/R")
    for place in path:
        assert step(game) == (chooser, "retreat")
        game.apply(f"retreat {place}")
    assert (where(game, unit), step(game)[1]) == (path[-1], "pick-advance")


@pytest.mark.rule("LS 6.44")
def test_a_rout_goes_as_far_as_it_can_and_the_enemy_picks_a_loss_for_each_hex_short():
    game = fought(TWO_GERMANS, "-/R", "retreat 0705", BLIND_ALLEY)
    assert (game.to_act, offered(game, "lose")) == ("soviet", {"Pz1", "Inf1"})
    assert (lost(play(game, "lose Pz1")), step(game)[1]) == ({"Pz1": 1}, "pick-advance")


@pytest.mark.rule("LS 6.44")
def test_a_routed_unit_with_no_way_out_stays_and_pays_for_every_hex():
    game = fought(f"{SOVIET}; 0505: Rifle1; 0605: Pz1", "-/R", terrain=f"{BLIND_ALLEY} 0605/0705")
    assert (where(game, "Pz1"), lost(game), position(game).disrupted) == ("0605", {"Pz1": 2}, [])


@pytest.mark.rule("LS 6.45")
def test_an_l_comes_before_its_number():
    game = fought(TWO_GERMANS, "-/L1")
    assert "give-ground" not in actions(game)
    assert where(play(game, "lose Pz1; give-ground; retreat 0705"), "Pz1") == "0705"


@pytest.mark.rule("LS 6.46")
def test_on_an_lr_the_owner_takes_a_step_and_the_enemy_drives_back_the_rest():
    game = fought("0505: Inf1; 0605: Rifle1 Rifle2", "-/LR")
    assert step(game) == ("soviet", "losses")
    assert (step(play(game, "lose R1")), where(game, "R1")) == (("german", "retreat"), "out")


@pytest.mark.rule("LS 6.47")
def test_an_e_destroys_everything_in_the_defenders_hex_but_only_the_attackers_who_fought():
    game = fought(f"{SOVIET}; 0505: Rifle1 HQ1; 0605: Pz1 Inf1 Supply1", "E/E")
    assert (units_in(game, "0505"), units_in(game, "0605")) == ({"HQ1"}, set())


@pytest.mark.rule("LS 6.48", "LS 6.57")
def test_a_two_or_more_must_cost_a_garrison_or_factory():
    written = "0505: Inf1; 0605: Rifle1 Rifle2 Garrison1 Factory"
    game = fought(written, "-/2")
    assert offered(after(game, "lose Factory"), "lose") == {"R1", "R2", "Garrison1"}
    assert (offered(play(game, "lose R1"), "lose"), refusal(game, "lose R2")) == ({"Garrison1", "Factory"}, "6.48")
    assert "R2" in offered(fought(written, "-/L1", "lose R1"), "lose")
    assert "R2" in offered(fought(written, "-/L2", "lose Garrison1; lose R1"), "lose")


@pytest.mark.rule("LS 6.57")
def test_nobody_gives_ground_until_the_garrison_is_gone():
    game = fought("0505: Inf1; 0605: Rifle1 Garrison1", "-/2")
    assert refusal(game, "give-ground") == "6.57"
    assert where(play(game, "lose Garrison1; give-ground; retreat 0705"), "R1") == "0705"


@pytest.mark.rule("LS 6.57", "LS 6.44")
def test_a_rout_becomes_steps_of_the_germans_choice_while_a_garrison_stands():
    game = fought("0505: Inf1; 0605: Rifle1 Rifle2 Garrison1", "-/R")
    assert step(game) == ("german", "losses")
    play(game, "lose R1; lose Garrison1; retreat 0705")
    assert (where(game, "R2"), step(game)[1]) == ("0705", "pick-advance")


@pytest.mark.rule("LS 6.51", "LS 6.52", "LS 6.53", "LS 6.55")
@pytest.mark.parametrize(
    ("unit", "steps", "place", "left"),
    [("Inf1", 1, "0605", 1), ("Inf1", 4, "eliminated", 0), ("Pz1", 2, "0605", 2), ("Pz1", 3, "eliminated", 0)],
)
def test_a_unit_lasts_as_many_steps_as_it_has_and_any_more_are_ignored(unit, steps, place, left):
    game = fought(f"{SOVIET}; 0505: Rifle1; 0605: {unit}", f"-/{steps}", terrain=f"{BLIND_ALLEY} 0605/0705")
    assert (where(game, unit), lost(game).get(unit, 0)) == (place, left)


@pytest.mark.rule("LS 6.52", "LS 6.53")
@pytest.mark.parametrize(("unit", "attack", "name"), [("Pz1/1", 6, "Pz1"), ("Pz1/2", 3, "Pz1 (KG)")])
def test_a_panzer_division_is_flipped_and_then_becomes_a_kampfgruppe(unit, attack, name):
    game = declared(f"0505: {unit}; 0605: Rifle1")
    assert (strengths(game)[0], events(game, "battle")) == (attack, [f"The Germans attack 0605 with {name}"])


@pytest.mark.rule("LS 6.54", "LS 6.96", "LS 8.21", "LS 8.22")
@pytest.mark.parametrize(("counter", "kind"), [("Rifle8", "rifle"), ("Tank5", "tank"), ("Cavalry3", "cavalry")])
def test_an_untried_defender_has_one_step_and_goes_to_the_waiting_box(counter, kind):
    game = fought(f"0505: Inf1; 0605: {counter}", "-/L")
    assert (units_in(game, "0605"), waiting(game, kind), position(game).revealed) == (set(), 1, {})


@pytest.mark.rule("LS 6.96", "LS 8.25")
@pytest.mark.parametrize("result", ["L/-", "E/-"])
def test_an_untried_attacker_that_dies_is_gone_for_good(result):
    game = fought(f"{SOVIET}; 0505: Rifle1; 0605: Inf1", result)
    assert (where(game, "R1"), waiting(game)) == ("out", 0)


@pytest.mark.rule("LS 6.96", "LS 8.21")
def test_other_soviet_units_never_wait_to_be_reorganized():
    game = fought("0505: Inf1; 0605: Guards Garrison1 Factory Katyusha1", "-/E")
    assert units_in(game, "eliminated") == {"Guards", "Garrison1", "Factory", "Katyusha1"}
    assert waiting(game, "cavalry") == 0


@pytest.mark.rule("LS 6.56")
def test_no_unit_loses_a_second_step_until_each_has_lost_one():
    game = fought(TWO_GERMANS, "-/3", "lose Pz1")
    assert refusal(game, "lose Pz1") == "6.56"
    assert offered(play(game, "lose Inf1"), "lose") == {"Pz1", "Inf1"}


@pytest.mark.rule("LS 6.56")
def test_losses_are_shared_afresh_in_each_combat():
    game = pass_until(fought("0505: Pz1 Inf1; 0605: Guards", "L/L", "lose Pz1"), 1, "soviet-combat")
    assert offered(play(game, "target 0505; add Guards; attack; roll 1"), "lose") == {"Pz1", "Inf1"}


@pytest.mark.rule("LS 6.56")
def test_armour_takes_the_first_step_lost_in_attacking_a_city():
    written = "0505: Pz1 Inf1; 0604: Mot1; 0605: Rifle1"
    game = fought(written, "2/-", terrain="city: 0605")
    assert (offered(game, "lose"), refusal(game, "lose Inf1")) == ({"Pz1"}, "6.56")
    assert offered(play(game, "lose Pz1"), "lose") == {"Inf1", "Mot1"}
    assert offered(fought(written, "2/-", terrain="town: 0605"), "lose") == {"Pz1", "Inf1", "Mot1"}


@pytest.mark.rule("LS 6.58")
def test_a_dead_garrison_waits_in_its_box_and_adds_no_damage():
    game = fought("0505: Inf1; 0605: Garrison1", "-/1", "done", "flags 1: 0605")
    assert (position(game).garrison_box, position(game).garrison_damage) == (1, 0)


@pytest.mark.rule("LS 6.59", "LS 6.51", "LS 7.51")
def test_non_combat_units_take_no_step_losses():
    game = fought("0505: Inf1; 0605: Rifle1 Rifle2 HQ1 Katyusha1", "-/L")
    assert (offered(game, "lose"), refusal(game, "lose HQ1")) == ({"R1", "R2"}, "6.59")
