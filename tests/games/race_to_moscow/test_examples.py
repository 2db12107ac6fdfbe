"""The rulebook's worked examples, on the built-in board with the built-in cards."""

import pytest

from tests.games.race_to_moscow.support import (
    after,
    army,
    deck,
    group,
    halted,
    held,
    medals,
    next_turn,
    offered,
    play,
    position,
    refusal,
    run_to_turn,
    start,
    step,
    supplies,
)

BEHIND_RIGA = "Kaunas, Kedainiai: gray; Panevezys: 4Pz; Riga, Ventspils: clear; Siauliai, Liepaja: soviet"
FROM_RIGA = "Riga: medals/0 4Pz/3f1a; Jekabpils, Sebezh: clear; Velikiye Luki, Rzhev: clear medals/1"
INTO_KALUGA = "activate 1Pz; pay; trade 1Pz; carry 1f5a; move Kaluga; draw 40th-Army"
BEFORE_KALUGA = "active brown; Briansk: 1Pz/2f4a 1a; Kaluga: clear bunker medals/1; Moskva: bunker soviet"


def example(written, script="", seating="three-players"):
    return play(start(written, seating, None), script)


def win_fight(game):
    """Draw the cheapest Soviet card."""
    return play(game, str(min(game.legal_actions(), key=lambda action: action.target.supplies.total)))


@pytest.mark.rule("RTM 4")
def test_brown_and_gray_get_a_medal_for_following_white():
    game = run_to_turn(example(None, "order white-brown-gray"))
    assert (game.to_act, [medals(game, colour) for colour in ("white", "brown", "gray")]) == ("white", [0, 1, 1])


@pytest.mark.rule("RTM 7")
def test_a_held_recon_is_played_before_a_move_and_not_during_it():
    game = example("gray holds Recon; Kaunas: gray")
    assert refusal(game, "play Recon") is None
    assert refusal(play(game, "activate 4Pz; move Kaunas"), "play Recon") == "7"


@pytest.mark.rule("RTM 8.2")
def test_the_harbour_of_liepaja_keeps_the_pocket_behind_riga_alive():
    game = example(BEHIND_RIGA, "activate 4Pz; move Riga; draw Silberfuchs; stop")
    assert held(game) == {"Kaunas", "Kedainiai", "Panevezys", "Riga"}


@pytest.mark.rule("RTM 8.3")
def test_the_fleet_closes_liepaja_and_the_pocket_falls():
    game = example(f"{BEHIND_RIGA}; pool 3", "activate 4Pz; move Riga; draw Silberfuchs; stop; sail Courland Coast")
    assert held(game) - {"Kaunas", "Kedainiai", "Panevezys", "Riga"} == {"Liepaja", "Siauliai", "Ventspils"}
    assert (position(game).pool, group(game).encircled, len(deck(game).removed)) == (5, 2, 2)


@pytest.mark.rule("RTM 8.2")
def test_two_brown_armies_encircle_lvov():
    written = "active brown; pool 3; Mogilev Podolskiy, Brody, Lvov, Stanislavov, Chernovtsy: clear soviet"
    game = example(f"{written}; Proskurov: clear; Lvov: medals/1", "activate 11Army; move Mogilev Podolskiy")
    play(win_fight(game), "done; activate 1Pz; move Brody")
    play(win_fight(game), "move Proskurov; draw Bombers; stop")
    assert held(game, "brown") == {"Mogilev Podolskiy", "Brody", "Proskurov", "Lvov", "Stanislavov", "Chernovtsy"}
    assert (position(game).pool, group(game, "brown").encircled, position(game).won["Lvov"]) == (8, 3, 1)


@pytest.mark.rule("RTM 8.2")
def test_vilnius_is_open_to_gray_and_to_white_until_one_of_them_holds_it():
    written = "Kaunas: 4Pz; Alytus: 3Pz"
    assert refusal(example(written, "activate 4Pz"), "move Vilnius") is None
    assert refusal(example(f"{written}; active white", "activate 3Pz"), "move Vilnius") is None
    assert refusal(example(f"{written}; Vilnius: white", "activate 4Pz"), "move Vilnius") == "8.2"


@pytest.mark.rule("RTM 8.2", "RTM 9.2")
def test_4_panzergruppe_pays_to_pass_the_bombers_and_reaches_velikiye_luki():
    game = example(FROM_RIGA, "activate 4Pz; move Jekabpils; draw Bombers; move Sebezh; draw Captured-Ammo")
    play(game, "move Velikiye Luki; draw Latvians; hold")
    assert held(game) == {"Riga", "Jekabpils", "Sebezh", "Velikiye Luki"}
    # The rulebook ends on 1 ammo, having forgotten the one that was captured.
    assert (army(game, "4Pz"), medals(game), group(game).hand) == (("Velikiye Luki", "1f2a"), 1, ["Latvians"])


@pytest.mark.rule("RTM 8.2")
def test_4_panzergruppe_moves_rzhev_s_medal_into_its_own_path():
    game = example(f"{FROM_RIGA}; Brest: white rail", "activate 4Pz; move Jekabpils; draw Führerbefehl; shift Rzhev")
    play(game, "onto Velikiye Luki; move Sebezh; draw Partisans; move Velikiye Luki; draw Silberfuchs")
    assert (army(game, "4Pz")[1], medals(game), group(game, "white").rail) == ("2f1a", 2, [])
    assert "Rzhev" not in position(game).medals


@pytest.mark.rule("RTM 8.4")
def test_brown_supplies_both_its_bases_in_one_turn():
    game = example("active brown; stock 5f3a1d; Reichshof: 3d", "supply Reichshof; take 3f3a; supply Piatra; take 2f1d")
    assert (supplies(game, "Reichshof"), supplies(game, "Piatra"), position(game).actions_left) == ("3f3a3d", "2f1d", 0)


@pytest.mark.rule("RTM 8.5")
def test_two_trains_and_a_truck_empty_danzig():
    game = example("", "transport; from Danzig; train Königsberg; haul 3f3a; from Königsberg; train Tilsit; haul 3f3a")
    play(game, "from Danzig; truck Königsberg; haul 3d")
    assert [supplies(game, area) for area in ("Danzig", "Königsberg", "Tilsit")] == ["nothing", "3d", "3f3a"]
    assert step(game) == ("gray", "turn")


@pytest.mark.rule("RTM 8.5")
def test_a_train_and_two_trucks_reach_the_empty_army_in_riga():
    written = "Tilsit: 3f3a; Kaunas: gray rail; Panevezys: gray; Riga: 4Pz/nothing; gray trucks 4; gray trains 1"
    game = example(written, "transport; from Tilsit; train Kaunas; haul 3f3a; from Kaunas; truck Panevezys; haul 3f1a")
    play(game, "from Panevezys; truck Riga; haul 3f1a")
    assert (supplies(game, "Riga"), supplies(game, "Kaunas"), group(game).trucks) == ("3f1a", "2a", 2)
    assert refusal(game, "activate 4Pz") is None


@pytest.mark.rule("RTM 8.6")
def test_white_with_four_transports_may_take_five_and_not_six():
    game = example("active white; white trucks 3; white trains 1", "take-transport")
    takes = ("2-trucks-3-trains", "0-trucks-5-trains", "2-trucks-4-trains")
    assert [refusal(game, f"collect {each}") for each in takes] == [None, None, "8.6"]


@pytest.mark.rule("RTM 8.6")
def test_only_taking_both_of_the_last_two_trains_starts_a_reorganization():
    game = example("stock-trains 2; gray trains 0", "take-transport")
    assert [
        position(after(game, f"collect 0-trucks-{each}")).level for each in ("0-trains", "1-train", "2-trains")
    ] == [1, 1, 2]


@pytest.mark.rule("RTM 8.7")
def test_gray_s_field_armies_eat_and_its_panzers_halt_until_food_arrives():
    game = example("stock-trains 1; Memel: 18Army/1d; Königsberg: 4Pz", "take-transport; collect 0-trucks-1-train")
    assert (army(game, "16Army")[1], army(game, "18Army")[1], "4Pz" in halted(game)) == ("1f3a1d", "nothing", True)
    play(game, "transport; from Danzig; truck Königsberg; haul 1d")
    assert ("4Pz" in halted(game), supplies(game, "Königsberg")) == (False, "nothing")


@pytest.mark.rule("RTM 8.7")
def test_the_first_reorganization_of_three_players_brings_level_two_and_eight_trains():
    found = position(example("stock-trains 1", "take-transport; collect 0-trucks-1-train"))
    assert (found.level, found.stock_trains, found.reserve_trains) == (2, 8, 0)


@pytest.mark.rule("RTM 9.1")
def test_air_support_lets_2_panzergruppe_take_brest():
    game = example("active white; Siedlce: 2Pz; Brest: bunker soviet; Bereza: clear", "air soviet-deck; see 6-Mech")
    play(game, "activate 2Pz; move Brest; draw 6-Mech")
    white = group(game, "white")
    assert (army(game, "2Pz"), white.control, white.defeated, white.air_spent) == (
        ("Brest", "1f"),
        ["Brest"],
        ["6-Mech"],
        True,
    )
    assert army(after(game, "move Bereza"), "2Pz") == ("Bereza", "nothing")


@pytest.mark.rule("RTM 10")
def test_1_panzergruppe_takes_kaluga_from_the_40th_army():
    game = example(BEFORE_KALUGA, INTO_KALUGA)
    assert (army(game, "1Pz"), group(game, "brown").defeated) == (("Kaluga", "1f3a"), ["40th-Army"])
    assert (position(game).won["Kaluga"], "Kaluga" in position(game).bunkers) == (1, False)


@pytest.mark.rule("RTM 10")
def test_1_panzergruppe_runs_out_of_fuel_in_moskva():
    game = example(BEFORE_KALUGA, f"{INTO_KALUGA}; move Moskva; draw 16-Mech; back green")
    assert (army(game, "1Pz"), "Moskva" in position(game).markers) == (("Kaluga", "nothing"), True)
    assert ("16-Mech" in deck(game).cards, deck(game).is_shuffled) == (True, True)


@pytest.mark.rule("RTM 11")
def test_gray_lays_rail_to_kedainiai():
    assert group(example("Kaunas, Kedainiai: gray", "end-turn; rail Kedainiai")).rail == ["Kedainiai"]


@pytest.mark.rule("RTM 12")
def test_only_orsha_is_out_of_reach_of_white_s_armies():
    written = "phase reaction; Orsha, Borisov: white; Minsk: 4Army/3a/halted; Nevel: 9Army; Velikiye Luki: gray"
    assert offered(start(written, "three-players", None, abwehr="on"), "attack") == {"Orsha"}


@pytest.mark.rule("RTM 14.9")
def test_seven_medals_left_on_the_board_beat_six_five_and_four():
    objectives = ", ".join(position(example("")).medals)
    written = f"{objectives}: medals/0; Leningrad, Moskva, Rostov: medals/2; Kiev: medals/1; last-round; active brown"
    game = example(f"{written}; gray medals 6; white medals 5; brown medals 4", seating="three-players-vs-soviet")
    result = next_turn(game).result
    assert (result.winners, result.scores) == (("soviet",), {"gray": 6, "white": 5, "brown": 4, "soviet": 7})
