"""9.3 and 9.4: taking OKH cards, and each of the twelve."""

import pytest

from tests.games.race_to_moscow.support import (
    GREEN,
    VICTORY_AREAS,
    actions,
    after,
    army,
    choice,
    deck,
    given,
    group,
    halted,
    held,
    next_turn,
    offered,
    play,
    position,
    reason,
    refusal,
    step,
    supplies,
)

ATTACK = "activate 4Pz; move Kaunas"
ROAD = "Kaunas, Panevezys, Daugavpils, Sebezh, Ostrov: gray"
ROW = "okh Stuka Pionieren Brandenburg Luftbrücke"
OTHER_CARDS = (
    "Transportflottille Panzerhaubitzen Grosstransportraum Schnellkampfgruppe Auftragstaktik Sicherung "
    "Eisenbahnpioniere Wolfsschanze"
)
THREE_TRAINS = (
    "from Danzig; train Königsberg; haul nothing; from Tilsit; train Memel; haul nothing; "
    "from Tilsit; train Gumbinnen; haul nothing"
)


@pytest.mark.rule("RTM 9.3")
def test_the_hq_takes_one_face_up_card_which_is_replaced_at_once():
    game = given(ROW)
    assert refusal(game, "claim Wolfsschanze") == "9.3"
    assert offered(play(game, "claim Stuka"), "deal") == set(OTHER_CARDS.split())
    play(game, "deal Wolfsschanze")
    assert (group(game).hand, position(game).okh_row) == (
        ["Stuka"],
        ["Pionieren", "Brandenburg", "Luftbrücke", "Wolfsschanze"],
    )
    assert (position(game).actions_left, "HQ is spent" in reason(game, "claim Pionieren")) == (2, True)
    assert "HQ is spent" in reason(next_turn(game, 3), "claim Pionieren")


@pytest.mark.rule("RTM 9.3")
def test_the_row_shrinks_once_the_deck_is_empty():
    game = given(f"{ROW}; white holds {OTHER_CARDS}", "claim Stuka")
    assert (step(game)[1], len(position(game).okh_row)) == ("turn", 3)


@pytest.mark.rule("RTM 9.4")
def test_a_card_may_be_played_in_the_turn_that_it_is_taken_and_then_leaves_the_game():
    game = given(f"{ROW}; gray air-spent", "claim Stuka; deal Sicherung; play Stuka")
    assert (group(game).hand, position(game).okh_played, refusal(game, "play Stuka")) == ([], ["Stuka"], "9")


@pytest.mark.rule("RTM 9.4")
@pytest.mark.parametrize(
    "card", ["Brandenburg", "Panzerhaubitzen", "Pionieren", "Grosstransportraum", "Schnellkampfgruppe", "Sicherung"]
)
def test_a_card_that_names_its_moment_is_not_played_between_actions(card):
    assert refusal(given(f"gray holds {card}"), f"play {card}") == "9.4"


@pytest.mark.rule("RTM 9.4")
@pytest.mark.parametrize(("colour", "harbour"), [("gray", "Riga"), ("brown", "Odessa")])
def test_transportflottille_lands_one_of_each_supply_in_a_controlled_harbour_on_either_sea(colour, harbour):
    holds = f"active {colour}; {colour} holds Transportflottille; stock 2f2a2d"
    assert refusal(given(holds), "play Transportflottille") == "9.4"
    game = given(f"{holds}; {harbour}: {colour}", "play Transportflottille")
    assert offered(game, "land") == {harbour}
    assert (supplies(play(game, f"land {harbour}"), harbour), position(game).stock) == ("1f1a1d", "1f1a1d")


@pytest.mark.rule("RTM 9.4", "RTM 8.4")
def test_transportflottille_gives_only_what_the_stock_has_and_keeps_to_the_area_s_limit():
    game = given(
        "gray holds Transportflottille; stock 4f1a; Riga: gray 5d", "play Transportflottille; land Riga; discard 1d"
    )
    assert supplies(game, "Riga") == "1f1a4d"


@pytest.mark.rule("RTM 9.4")
def test_brandenburg_swaps_a_soviet_card_for_the_next_before_anything_is_paid():
    game = given("gray holds Brandenburg; Kaunas: soviet", f"{ATTACK}; draw Heavies")
    assert actions(game) == {"play Brandenburg", "fight"}
    assert offered(play(game, "play Brandenburg"), "draw") == GREEN - {"Heavies"}
    play(game, "draw Militia")
    assert (army(game, "4Pz")[1], group(game).defeated, deck(game).buried) == ("2f2a", ["Militia"], ["Heavies"])


@pytest.mark.rule("RTM 9.4")
def test_the_card_that_brandenburg_buries_comes_after_the_blue_ones():
    written = "gray holds Brandenburg; Kaunas, Liepaja: soviet; white defeated Cavalry Rifles Tanks Heavies Shock"
    game = given(
        written, f"{ATTACK}; draw Militia; play Brandenburg; draw Siberians; stop; activate 18Army; move Liepaja"
    )
    assert offered(game, "draw") == {"Guards"}
    assert offered(play(game, "draw Guards; done; air soviet-deck"), "see") == {"Militia"}


@pytest.mark.rule("RTM 9.4", "RTM 9.1")
def test_air_support_carries_over_to_brandenburg_s_card():
    game = given("gray holds Brandenburg; Kaunas: soviet", f"air soviet-deck; see Heavies; {ATTACK}; draw Heavies")
    assert army(play(game, "play Brandenburg; draw Rifles"), "4Pz")[1] == "2f2a"


@pytest.mark.rule("RTM 9.4")
def test_brandenburg_is_no_use_against_a_pursuit_card_or_the_last_soviet_one():
    holds = "gray holds Brandenburg Panzerhaubitzen"
    assert refusal(given(holds, f"{ATTACK}; draw Rearguard"), "play Brandenburg") == "9.4"
    last = f"{holds}; Kaunas: soviet; white defeated {' '.join(GREEN)} Shock Guards"
    assert refusal(given(last, f"{ATTACK}; draw Siberians"), "play Brandenburg") == "9.4"


@pytest.mark.rule("RTM 9.4", "RTM 8.7")
def test_luftbruecke_flies_any_one_supply_from_the_stock_to_an_army():
    game = given("gray holds Luftbrücke; stock 2f1d; Pskov: 4Pz/1a/halted", "play Luftbrücke")
    assert offered(game, "airlift") == {"4Pz", "16Army", "18Army"}
    assert offered(play(game, "airlift 4Pz"), "take") == {"1f", "1d"}
    assert army(after(game, "take 1f"), "4Pz")[1] == "1f1a"
    assert halted(after(game, "take 1d")) == set()


@pytest.mark.rule("RTM 9.4")
def test_panzerhaubitzen_adds_one_ammo_after_the_card_is_seen():
    game = given("gray holds Panzerhaubitzen; Kaunas: soviet; Tilsit: 4Pz/1f1a", f"{ATTACK}; draw Rifles")
    assert choice(game, "fight").label == "Fight, and lose"
    assert army(play(game, "play Panzerhaubitzen"), "4Pz") == ("Kaunas", "nothing")


@pytest.mark.rule("RTM 9.4")
def test_panzerhaubitzen_may_pay_for_a_bunker_but_needs_ammo_in_the_stock():
    written = "gray holds Panzerhaubitzen; Kaunas: bunker; Tilsit: 4Pz/1f"
    assert "Kaunas" in offered(given(written, "activate 4Pz; play Panzerhaubitzen"), "move")
    assert refusal(given(f"{written}; stock 1f", "activate 4Pz"), "play Panzerhaubitzen") == "9.4"


@pytest.mark.rule("RTM 9.4")
def test_a_token_that_panzerhaubitzen_pushes_off_a_full_card_in_a_fight_goes_to_the_stock():
    written = "gray holds Panzerhaubitzen; Kaunas: soviet; Gumbinnen: 16Army/1a5d"
    game = given(written, "activate 16Army; move Kaunas; draw Rifles; play Panzerhaubitzen; drop 1d")
    assert (army(game, "16Army"), supplies(game, "Kaunas")) == (("Kaunas", "4d"), "nothing")


@pytest.mark.rule("RTM 9.4")
def test_pionieren_clears_every_bunker_of_one_move_for_nothing():
    game = given("gray holds Pionieren; Kaunas, Panevezys: bunker; Tilsit: 4Pz/1f", "activate 4Pz; play Pionieren")
    play(game, "move Kaunas; draw Road; move Panevezys; draw Road")
    assert (held(game), set(position(game).bunkers)) == ({"Kaunas", "Panevezys"}, VICTORY_AREAS)


@pytest.mark.rule("RTM 9.4")
def test_pionieren_is_played_on_activation_and_helps_only_that_army():
    assert refusal(given(f"gray holds Pionieren; {ROAD}", ATTACK), "play Pionieren") == "9.4"
    game = given(
        "gray holds Pionieren; Liepaja: bunker", "activate 16Army; play Pionieren; stop; activate 18Army; move Liepaja"
    )
    assert army(game, "18Army")[1] == "1f2a2d"


@pytest.mark.rule("RTM 9.4")
def test_grosstransportraum_lets_each_truck_of_one_action_carry_five():
    game = given("gray holds Grosstransportraum", "transport; play Grosstransportraum; from Danzig; truck Königsberg")
    assert (refusal(game, "haul 3f2a"), refusal(game, "haul 3f3a")) == (None, "8.5")
    play(game, "haul 3f2a; done; transport; from Königsberg; truck Tilsit")
    assert refusal(game, "haul 3f2a") == "8.5"


@pytest.mark.rule("RTM 9.4")
def test_grosstransportraum_s_extra_transport_must_be_a_truck():
    game = given(
        "gray holds Grosstransportraum; gray trains 4",
        f"transport; {THREE_TRAINS}; play Grosstransportraum; from Memel",
    )
    assert actions(game) == {"truck Königsberg", "truck Tilsit"}
    assert step(play(game, "truck Tilsit; haul nothing"))[1] == "turn"


@pytest.mark.rule("RTM 9.4")
def test_grosstransportraum_s_truck_may_go_before_the_trains():
    script = f"transport; play Grosstransportraum; from Memel; truck Tilsit; haul nothing; {THREE_TRAINS}"
    game = given("gray holds Grosstransportraum", script)
    assert (group(game).trains, step(game)[1]) == (0, "turn")


@pytest.mark.rule("RTM 9.4")
def test_schnellkampfgruppe_gives_an_armored_army_a_fourth_area_even_after_its_third():
    game = given(f"gray holds Schnellkampfgruppe; {ROAD}", f"{ATTACK}; move Panevezys; move Daugavpils")
    assert "no further" in reason(game, "move Sebezh")
    play(game, "play Schnellkampfgruppe; move Sebezh")
    assert (army(game, "4Pz"), step(game)[1]) == (("Sebezh", "2f3a"), "turn")


@pytest.mark.rule("RTM 9.4")
def test_schnellkampfgruppe_is_not_for_field_armies():
    assert refusal(given("gray holds Schnellkampfgruppe", "activate 16Army"), "play Schnellkampfgruppe") == "9.4"


@pytest.mark.rule("RTM 9.4", "RTM 8.2")
def test_auftragstaktik_moves_one_army_that_has_not_moved_without_an_action():
    game = given("gray holds Auftragstaktik; Tilsit: 4Pz/moved; actions 0", "play Auftragstaktik")
    assert (offered(game, "activate"), refusal(game, "activate 4Pz")) == ({"16Army", "18Army"}, "8.2")
    play(game, "activate 16Army; move Königsberg; stop")
    assert (army(game, "16Army")[0], step(game)[1], position(game).actions_left) == ("Königsberg", "turn", 0)


@pytest.mark.rule("RTM 9.4")
@pytest.mark.parametrize(
    "script", ["play Stuka; air soviet-deck; see Rifles", "air soviet-deck; see Rifles; play Stuka"]
)
def test_stuka_geschwader_gives_air_support_once_without_spending_the_marker(script):
    game = given("gray holds Stuka; Kaunas: soviet", f"{script}; {ATTACK}; draw Rifles; stop")
    assert (army(game, "4Pz")[1], group(game).air_spent) == ("2f2a", False)
    assert group(play(game, "air pursuit-deck; see Road; activate 18Army; move Liepaja; draw Road")).air_spent


@pytest.mark.rule("RTM 9.4")
def test_stuka_geschwader_readies_a_spent_marker():
    game = given("gray holds Stuka; gray air-spent", f"play Stuka; air pursuit-deck; see Road; {ATTACK}; draw Road")
    assert group(game).air_spent


@pytest.mark.rule("RTM 9.4")
def test_sicherungs_division_lets_the_victim_cancel_partisans_once_the_target_is_known():
    game = given("white holds Sicherung; Brest: white rail; Lutsk: brown rail", f"{ATTACK}; draw Partisans")
    assert step(after(game, "sabotage Lutsk")) == ("gray", "move")
    play(game, "sabotage Brest")
    assert (game.to_act, actions(game)) == ("white", {"play Sicherung", "decline"})
    saved, lost = (group(after(game, answer), "white") for answer in ("play Sicherung", "decline"))
    assert (saved.rail, saved.hand, lost.rail, lost.hand) == (["Brest"], [], [], ["Sicherung"])


@pytest.mark.rule("RTM 9.4")
def test_eisenbahnpioniere_lays_rail_on_any_marker_besides_the_turn_s_railhead():
    game = given("gray holds Eisenbahnpioniere; Kaunas, Pskov: gray", "play Eisenbahnpioniere; rail Pskov; end-turn")
    assert set(group(game).rail) == {"Kaunas", "Pskov"}


@pytest.mark.rule("RTM 9.4")
def test_wolfsschanze_moves_a_medal_to_any_uncontrolled_objective_with_fewer_than_two():
    game = given("gray holds Wolfsschanze; Minsk: white; Pskov: medals/0", "play Wolfsschanze")
    assert not {"Minsk", "Pskov"} & offered(game, "shift")
    play(game, "shift Lvov")
    assert [refusal(game, f"onto {area}") for area in ("Minsk", "Kiev", "Kaunas", "Lvov", "Pskov")] == [
        *["9.4"] * 4,
        None,
    ]
    play(game, "onto Riga")
    assert (position(game).medals["Riga"], "Lvov" in position(game).medals) == (2, False)
