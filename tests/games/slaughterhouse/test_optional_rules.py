"""20.0 Optional rules."""

import pytest

from tests.games.slaughterhouse.support import (
    given,
    offered,
    play,
    position,
    refusal,
    step,
    total,
    ways,
    where,
)


def with_dictators(written, script=""):
    return given(written, script, stalin_and_hitler="on")


IN_MOSCOW = "activate Moscow; assault Moscow"
IN_KAUNAS = "activate Kaunas; assault Kaunas"


@pytest.mark.rule("SH 20.1.1", "SH 20.1.2")
def test_stalin_begins_in_moscow_and_hitler_in_germany():
    game = with_dictators(None)
    assert (where(game, "Stalin"), where(game, "Hitler")) == ("Moscow", "Germany")


@pytest.mark.rule("SH 20.1.1")
@pytest.mark.parametrize(
    ("unit", "area", "rating"), [("R-Front", "Moscow", 3), ("1Shock", "Moscow", 0), ("R-Front", "Kiev", 0)]
)
def test_stalin_commands_only_fronts_and_only_in_moscow(unit, area, rating):
    with_him, without = (
        with_dictators(f"phasing soviet; {area}: 4A {unit} {extra}", f"activate {area}; assault {area}")
        for extra in ("Stalin", "")
    )
    assert total(with_him) - total(without) == rating


@pytest.mark.rule("SH 20.1.1")
@pytest.mark.parametrize(("area", "points"), [("Moscow", 7), ("Gorki", 6)])
def test_stalin_in_moscow_adds_a_replacement_point(area, points):
    assert position(with_dictators(f"phase refit; {area}: Stalin", "done")).soviet_replacements == points


@pytest.mark.rule("SH 20.1.1")
def test_the_axis_wins_at_once_if_stalin_is_in_moscow_when_its_last_defender_dies():
    script = f"{IN_MOSCOW}; attack air-one; roll 2"
    result = with_dictators("Moscow: 4A Kluge R-Front/back Stalin", script).result
    assert (result.winners, result.level) == (("axis",), "automatic")
    assert not with_dictators("Moscow: 4A Kluge R-Front/back; Gorki: Stalin", script).over


@pytest.mark.rule("SH 20.1.1")
@pytest.mark.parametrize(
    ("written", "script"),
    [
        ("Moscow: 4A Kluge R-Front Stalin", f"{IN_MOSCOW}; attack air-one; roll 2; retreat R-Front; move Gorki"),
        ("Vyazma: 4A; Moscow: Stalin", "activate Vyazma; pick 4A; move Moscow"),
    ],
)
def test_stalin_escapes_to_a_zone_if_moscow_is_given_up(written, script):
    game = with_dictators(written, script)
    assert (game.to_act, offered(game, "place")) == ("soviet", {"Vologda", "Gorki", "Caucasus"})
    assert where(play(game, "place Vologda"), "Stalin") == "Vologda"


@pytest.mark.rule("SH 20.1.2")
@pytest.mark.parametrize(
    ("written", "kind"),
    [
        ("Kaunas: 4A Kluge", "combat-roll"),
        ("has-paused; Kaunas: 4A Kluge", "hitler-die"),
        ("turn 3; Kaunas: 4A Kluge", "hitler-die"),
        ("turn 3; Kaunas: 4A", "combat-roll"),
        ("turn 3; Kaunas: 3Rum Schobert", "combat-roll"),
    ],
)
def test_hitler_meddles_with_led_german_assaults_after_the_first_pause_or_from_the_third_turn(written, kind):
    assert step(with_dictators(f"{written} W-Front; Germany: Hitler", f"{IN_KAUNAS}; attack")) == ("chance", kind)


@pytest.mark.rule("SH 20.1.2")
def test_a_pause_is_remembered_after_it_ends():
    assert position(with_dictators("advantage soviet", "pass; roll 3; pass; pass; roll 12")).has_paused


@pytest.mark.rule("SH 20.1.2")
@pytest.mark.parametrize(("die", "rating"), [(1, 2), (2, 5)])
def test_a_one_on_hitlers_die_halves_the_leaders_rating_rounding_down(die, rating):
    game = with_dictators("turn 3; Kaunas: 2Pz Guderian W-Front; Germany: Hitler", f"{IN_KAUNAS}; attack")
    assert total(game, f"roll {die}") == 5 + rating - 3


@pytest.mark.rule("SH 20.1.2")
def test_hitler_meddles_with_counter_attacks_too():
    game = with_dictators("turn 3; phasing soviet; advantage soviet; Kaunas: 1Shock Zhukov/back 4A Kluge", IN_KAUNAS)
    assert step(play(game, "attack; roll 2; counter-attack; attack")) == ("chance", "hitler-die")


@pytest.mark.rule("SH 20.1.2")
@pytest.mark.parametrize(
    ("written", "rating"),
    [("hitler-in-command; Kaunas: 4A", 1), ("Kaunas: 4A", 0), ("hitler-in-command; Kaunas: 3Rum", 0)],
)
def test_hitler_leads_german_units_once_he_has_taken_command(written, rating):
    assert total(with_dictators(f"{written} Hitler W-Front", IN_KAUNAS)) == 3 + rating - 3


@pytest.mark.rule("SH 20.1.3")
def test_stalin_may_spend_an_impulse_moving_to_a_zone():
    game = with_dictators("phasing soviet; Moscow: Stalin R-Front", "relocate; place Caucasus")
    assert (where(game, "Stalin"), refusal(game, "march")) == ("Caucasus", "8.1.2")


@pytest.mark.rule("SH 20.1.3")
@pytest.mark.parametrize(
    ("impulse", "case"),
    [("activate Moscow", "20.1.3"), ("march", "20.1.3"), ("strategic", "8.1.2b"), ("swap", "8.1.2d")],
)
def test_stalin_moves_in_no_other_way(impulse, case):
    game = with_dictators("phasing soviet; Moscow: Stalin R-Front Budenny; Kiev: Zhukov", impulse)
    assert refusal(game, "pick Stalin") == case


@pytest.mark.rule("SH 20.1.3")
def test_hitler_moves_as_a_leader_and_may_spend_an_impulse_going_home():
    game = with_dictators("Germany: Hitler")
    assert refusal(game, "relocate") == "20.1.3"
    play(game, "march; pick Hitler; move Warsaw; done; roll 12; pass; relocate")
    assert where(game, "Hitler") == "Germany"


BEFORE_MOSCOW = "Vyazma: 4A 2Pz 3Pz; Moscow: R-Front"
INFANTRY_FIRST = "activate Vyazma; pick 4A; move Moscow; pick 2Pz"


@pytest.mark.rule("SH 20.2")
def test_panzers_join_a_mandatory_assault_on_a_fortress_for_the_price_of_the_advantage():
    game = given(BEFORE_MOSCOW, INFANTRY_FIRST, panzer_restrictions="on")
    assert refusal(game, "move Moscow") == "20.2"
    play(game, "storm Moscow; pick 3Pz; move Moscow; assault Moscow")
    assert (position(game).advantage, total(game), refusal(game, "point 2Pz")) == ("none", 3 + 4 - 6, "9.4.5")


@pytest.mark.rule("SH 20.2")
def test_without_the_advantage_or_infantry_to_lead_panzers_stay_out():
    game = given(f"advantage soviet; {BEFORE_MOSCOW}", INFANTRY_FIRST, panzer_restrictions="on")
    assert refusal(game, "storm Moscow") == "20.2"
    assert (
        refusal(given(BEFORE_MOSCOW, "activate Vyazma; pick 2Pz", panzer_restrictions="on"), "storm Moscow") == "9.4.5"
    )


@pytest.mark.rule("SH 20.2")
def test_panzers_freely_join_a_fortress_that_is_already_contested():
    game = given(f"{BEFORE_MOSCOW} 9A", "activate Vyazma; pick 2Pz", panzer_restrictions="on")
    assert refusal(game, "move Moscow") is None


def bidding(script):
    return given(None, script, bidding="on")


def outcome(game):
    settled = position(game)
    return settled.seats["axis"], settled.axis_replacements, settled.soviet_replacements


@pytest.mark.rule("SH 20.3.1")
def test_the_higher_bidder_takes_the_side_and_his_opponent_the_bid():
    game = bidding("prefer axis; prefer axis; bid 3; bid 5")
    assert (outcome(game), game.to_act) == (("second", 0, 5), "second")
    assert outcome(bidding("prefer soviet; prefer soviet; bid 4; bid 1")) == ("second", 4, 0)


@pytest.mark.rule("SH 20.3.1")
def test_equal_bids_go_to_the_dice_and_the_loser_gets_the_difference():
    game = bidding("prefer axis; prefer axis; bid 3; bid 3; roll-dice; roll 6; roll-dice; roll 6")
    assert outcome(play(game, "roll-dice; roll 4; roll-dice; roll 2")) == ("first", 0, 2)


@pytest.mark.rule("SH 20.3.1")
def test_a_bid_is_from_none_to_ten_and_secret_until_both_are_in():
    game = bidding("prefer axis; prefer axis")
    assert (offered(game, "bid"), refusal(game, "bid 11")) == (set(map(str, range(11))), "20.3.1")
    play(game, "bid 7")
    assert (game.view("first").position.bids, game.view("second").position.bids) == ({"first": 7}, {})
    assert not any("7" in event.text for event in game.events("second"))


@pytest.mark.rule("SH 20.3.1")
def test_players_who_want_different_sides_do_not_bid():
    assert outcome(bidding("prefer soviet; prefer axis")) == ("second", 0, 0)


@pytest.mark.rule("SH 20.1.1")
def test_stalin_escapes_if_moscows_last_defender_took_the_attacker_with_it():
    game = with_dictators(
        "Moscow: 4A/back Kluge R-Front/back Stalin; Vyazma: 9A", f"{IN_MOSCOW}; attack air-one; roll 6"
    )
    play(game, "done; pass; activate Vyazma; pick 9A; move Moscow")
    assert step(game) == ("soviet", "withdraw-leader")


@pytest.mark.rule("SH 20.1.2", "SH 9.1.2")
def test_hitler_in_command_is_activated_with_an_army_group_and_keeps_up_with_its_panzers():
    game = with_dictators("hitler-in-command; Warsaw: 2Pz Hitler", "combined C; pick 2Pz; move Kaunas; move Minsk")
    assert where(game, "Hitler") == "Minsk"


@pytest.mark.rule("SH 20.1.1")
def test_stalin_escapes_if_one_defender_dies_but_the_last_retreats():
    game = with_dictators("Moscow: 4A Kluge R-Front/back Riga-Army Stalin", f"{IN_MOSCOW}; attack air-one; roll 2")
    play(game, "retreat Riga-Army; move Gorki; place Vologda")
    assert (game.over, where(game, "Stalin"), position(game).displaced) == (False, "Vologda", [])


@pytest.mark.rule("SH 20.1.2", "SH 11.1")
def test_hitler_is_not_activated_with_an_army_group_that_is_elsewhere():
    assert offered(with_dictators("Warsaw: 4A; Lublin: 6A Hitler", "combined C"), "pick") == {"4A"}


@pytest.mark.rule("SH 20.1.2", "SH 9.1.2")
@pytest.mark.parametrize(("stack", "leader"), [("4A Hitler", "Hitler"), ("2Pz Kluge; Warsaw: 3Pz", "Kluge")])
def test_only_hitler_takes_his_pace_from_the_panzers_beside_him(stack, leader):
    game = with_dictators(
        f"hitler-in-command; Germany: {stack}; Lvov: 1Pz", f"activate Germany; pick {leader}; move Warsaw"
    )
    assert offered(game, "move") == set()


@pytest.mark.rule("SH 20.1.3")
def test_hitler_cannot_be_relocated_while_he_is_off_the_map():
    assert refusal(with_dictators("turn-3: Hitler"), "relocate") == "20.1.3"


@pytest.mark.rule("SH 20.2")
def test_the_advantage_is_asked_only_for_the_fortress():
    game = given(f"{BEFORE_MOSCOW}; axis-control: Smolensk", INFANTRY_FIRST, panzer_restrictions="on")
    assert (offered(game, "storm"), offered(game, "move")) == ({"Moscow"}, {"Smolensk"})


@pytest.mark.rule("SH 20.3.1")
@pytest.mark.parametrize(("wanted", "other"), [("axis", "soviet"), ("soviet", "axis")])
@pytest.mark.parametrize(
    ("bids", "winner", "loser"), [("bid 2; bid 1", "first", "second"), ("bid 1; bid 2", "second", "first")]
)
def test_the_lower_bidder_takes_the_other_side(wanted, other, bids, winner, loser):
    assert position(bidding(f"prefer {wanted}; prefer {wanted}; {bids}")).seats == {wanted: winner, other: loser}


@pytest.mark.rule("SH 20.3.1")
def test_the_price_of_a_side_is_added_to_any_points_already_saved():
    game = given("soviet-replacements 1", "prefer axis; prefer axis; bid 2; bid 0", bidding="on")
    assert outcome(game) == ("first", 0, 3)


@pytest.mark.rule("SH 20.3.1")
def test_the_second_player_wins_a_tie_with_the_higher_die():
    game = bidding("prefer axis; prefer axis; bid 3; bid 3")
    assert ways(game, "roll-dice", "First player's die") == dict.fromkeys("123456", 1)
    play(game, "roll-dice; roll 2")
    assert ways(game, "roll-dice", "Choice of side") == {"First player": 1, "Roll again": 1, "Second player": 4}
    assert outcome(play(game, "roll-dice; roll 5")) == ("second", 0, 3)


@pytest.mark.rule("SH 20.1.1")
def test_stalin_is_caught_with_moscows_last_defender_though_other_armies_fight_on():
    game = with_dictators(
        "Moscow: 4A Kluge R-Front/back Stalin; Kiev: SW-Front", f"{IN_MOSCOW}; attack air-one; roll 2"
    )
    assert (game.result.winners, game.result.level) == (("axis",), "automatic")


@pytest.mark.rule("SH 20.1.2", "SH 9.1.2")
def test_hitler_does_not_keep_up_with_panzers_before_he_takes_command():
    game = with_dictators("Warsaw: 2Pz Hitler", "activate Warsaw; pick 2Pz; move Kaunas; move Minsk")
    assert where(game, "Hitler") == "Kaunas"


@pytest.mark.rule("SH 20.1.2", "SH 9.1.2")
@pytest.mark.parametrize(("stacks", "goes_on"), [("4A Hitler; Warsaw: 2Pz", False), ("2Pz Hitler", True)])
def test_hitlers_pace_is_set_by_where_he_is_activated_not_by_whom_he_meets(stacks, goes_on):
    game = with_dictators(f"hitler-in-command; Germany: {stacks}", "activate Germany; pick Hitler; move Warsaw")
    assert bool(offered(game, "move")) == goes_on
