"""14: the Soviet player."""

import pytest

from tests.games.race_to_moscow.support import (
    VICTORY_AREAS,
    actions,
    after,
    army,
    choice,
    deck,
    given,
    group,
    held,
    next_turn,
    offered,
    play,
    position,
    refusal,
    start,
)

ATTACK = "activate 4Pz; move Kaunas"
PLACED = "hide armor; hide infantry; hide infantry"


def against(written="", script="", **options):
    return given(written, script, "three-players-vs-soviet", **options)


def setting_up(script=""):
    game = against(None, turn_order="gray-white-brown")
    while game.to_act == "chance":
        game.apply(game.legal_actions()[0])
    return play(game, script)


@pytest.mark.rule("RTM 14.1", "RTM 14.3")
def test_the_soviet_player_chooses_each_marker_of_the_set_up_in_secret():
    game = setting_up()
    assert (game.to_act, actions(game)) == ("soviet", {"hide infantry", "hide armor"})
    play(game, f"{PLACED}; reserve 2")
    assert position(game, "soviet").markers == {"Leningrad": "armor", "Moskva": "infantry", "Rostov": "infantry"}
    assert (position(game, "gray").markers, position(game, "gray").pool_armor) == (
        dict.fromkeys(VICTORY_AREAS, ""),
        None,
    )
    assert not [event for event in game.events("gray") if "armor" in event.text or "infantry" in event.text]


@pytest.mark.rule("RTM 14.1", "RTM 14.2")
def test_there_are_fifteen_infantry_markers_and_eleven_armor():
    game = start(None, "three-players-vs-soviet", None, turn_order="gray-white-brown")
    while game.to_act == "chance":
        game.apply(game.legal_actions()[0])
    assert refusal(after(game, "hide armor;" * 11), "hide armor") == "14.1"
    play(game, "hide infantry;" * 15)
    assert actions(game) == {"hide armor"}
    assert actions(play(game, "hide armor;" * 5)) == {"reserve 6"}


@pytest.mark.rule("RTM 14.2")
def test_the_soviet_player_chooses_the_types_in_the_pool_and_the_rest_are_boxed():
    game = setting_up(PLACED)
    assert offered(game, "reserve") == set("0123456")
    found = position(play(game, "reserve 2"), "soviet")
    assert (found.pool, found.pool_armor, found.boxed_markers) == (6, 2, 17)


@pytest.mark.rule("RTM 14.3", "RTM 14.4")
@pytest.mark.parametrize(
    ("kind", "cards"), [("infantry", {"Militia", "Cavalry", "Rifles"}), ("armor", {"Tanks", "Heavies"})]
)
def test_a_marker_is_turned_over_and_names_the_deck_whose_green_cards_come_first(kind, cards):
    game = against(f"Kaunas: {kind}", ATTACK)
    assert actions(game) == {f"turn-up {kind}"}
    assert offered(play(game, f"turn-up {kind}"), "draw") == cards


@pytest.mark.rule("RTM 14.4")
def test_a_beaten_marker_returns_to_the_pool_with_its_type():
    game = against("Kaunas: armor; pool-armor 0", f"{ATTACK}; turn-up armor; draw Tanks")
    assert (position(game).pool, position(game, "soviet").pool_armor) == (7, 1)


@pytest.mark.rule("RTM 14.4")
def test_a_marker_that_wins_stays_face_up_and_only_its_own_deck_is_shuffled():
    game = against("Kaunas: armor; Tilsit: 4Pz/1f", f"{ATTACK}; turn-up armor; draw Tanks; back blue")
    assert position(game, "white").markers["Kaunas"] == "armor"
    assert [deck(game, name=name).is_shuffled for name in ("armored-deck", "infantry-deck")] == [True, False]


@pytest.mark.rule("RTM 14.1")
def test_what_an_axis_player_is_offered_does_not_depend_on_a_hidden_type():
    infantry, armor = (against(f"Kaunas: {kind}; Tilsit: 4Pz/1f2a", "activate 4Pz") for kind in ("infantry", "armor"))
    assert choice(infantry, "move Kaunas") == choice(armor, "move Kaunas")
    assert "100% against infantry, 0% against armor" in choice(armor, "move Kaunas").note


@pytest.mark.rule("RTM 14.5")
def test_air_support_looks_at_a_marker_next_to_an_army_and_helps_only_there():
    game = against("Kaunas: armor; Liepaja: infantry; Riga: armor")
    assert (offered(game, "air"), refusal(game, "air pursuit-deck")) == ({"Kaunas", "Liepaja"}, "14.5")
    play(game, "air Kaunas; see armor")
    assert [position(game, seat).markers["Kaunas"] for seat in ("gray", "white")] == ["armor", ""]
    play(game, "activate 18Army; move Liepaja; turn-up infantry; draw Rifles; done")
    assert (army(game, "18Army")[1], group(game).air_on) == ("1f1a2d", "Kaunas")
    play(game, f"{ATTACK}; turn-up armor; draw Tanks")
    assert (army(game, "4Pz")[1], group(game).air_spent) == ("1f2a", True)


@pytest.mark.rule("RTM 14.5", "RTM 4")
def test_a_marker_is_next_to_an_army_by_any_player_s_line_but_not_by_a_red_one():
    game = against("Kaunas: 16Army; Alytus: soviet")
    assert refusal(game, "air Alytus") == "14.5"
    assert offered(against("Vilnius: 16Army; Alytus: soviet"), "air") == {"Alytus"}


@pytest.mark.rule("RTM 14.5")
def test_recon_looks_at_a_marker_too_and_waits_until_there_is_one():
    assert refusal(against("gray holds Recon"), "play Recon") == "14.5"
    game = against("gray holds Recon; Kaunas: armor", "play Recon; look Kaunas; see armor")
    assert (position(game, "gray").markers["Kaunas"], group(game).air_on) == ("armor", "")


@pytest.mark.rule("RTM 14.6")
def test_the_soviet_player_aims_the_partisans_at_anyone_s_rail():
    game = against("Kedainiai: gray rail; Brest: white rail", f"{ATTACK}; draw Partisans")
    assert (game.to_act, offered(game, "sabotage")) == ("soviet", {"Kedainiai", "Brest"})


@pytest.mark.rule("RTM 14.7")
def test_an_encirclement_takes_no_cards_and_spends_air_support_that_waited_there():
    game = against(
        "Kaunas, Kedainiai, Panevezys, Riga: gray; Liepaja: armor", "air Liepaja; see armor; sail Courland Coast"
    )
    assert (position(game).pool, group(game).encircled, group(game).air_spent) == (7, 0, True)
    assert [each.removed for each in position(game).decks.values()] == [[], []]


@pytest.mark.rule("RTM 14.8")
@pytest.mark.parametrize("options", [{}, {"abwehr": "on"}, {"fronts": "advanced"}])
def test_the_soviet_player_makes_any_one_counter_attack_or_placement(options):
    game = against("phase reaction; Dno: gray; Orsha, Alytus: white; pool-armor 1", **options)
    assert (game.to_act, offered(game, "attack")) == ("soviet", {"Dno", "Orsha"})
    assert (held(after(game, "attack Dno")), after(game, "attack Dno").to_act) == (set(), "white")
    found = position(play(game, "place Uman; hide armor"), "soviet")
    assert (found.markers["Uman"], found.pool, found.pool_armor, game.to_act) == ("armor", 5, 0, "white")


@pytest.mark.rule("RTM 14.8", "RTM 6")
def test_with_an_empty_pool_the_soviet_player_chooses_between_a_counter_attack_and_the_end():
    game = against("phase reaction; Dno: gray; pool 0")
    assert (actions(game), refusal(game, "place Uman")) == ({"attack Dno", "no-marker"}, "6")
    assert [position(after(game, action)).is_last_round for action in ("attack Dno", "no-marker")] == [False, True]


@pytest.mark.rule("RTM 14.9")
@pytest.mark.parametrize(("tokens", "winner"), [(13, "soviet"), (14, "white")])
def test_the_soviet_player_scores_the_medals_on_the_board_and_loses_a_tie(tokens, winner):
    result = next_turn(against(f"last-round; active brown; white medals {tokens}")).result
    assert (result.scores["soviet"], result.winners) == (14, (winner,))


@pytest.mark.rule("RTM 14.9")
def test_a_lone_axis_player_can_beat_the_soviet_player_on_medals():
    game = given("last-round; gray medals 30", seating="solitaire-gray-vs-soviet")
    assert next_turn(game).result.winners == ("gray",)


@pytest.mark.rule("RTM 14.1", "RTM 10")
@pytest.mark.parametrize(("marker", "gained"), [("infantry", 0), ("armor", 1)])
def test_a_beaten_marker_returns_to_the_pool_as_what_it_was(marker, gained):
    game = given(f"Kaunas: {marker}; Riga: armor; Tilsit: 4Pz/2f4a", seating="solitaire-gray-vs-soviet")
    before = position(game, "soviet").pool_armor
    play(game, f"activate 4Pz; move Kaunas; turn-up {marker}")
    play(game, str(game.legal_actions()[0]))
    assert army(game, "4Pz")[0] == "Kaunas"
    assert position(game, "soviet").pool_armor == before + gained


@pytest.mark.rule("RTM 14.5", "RTM 9.4")
def test_stuka_needs_a_marker_to_look_at_unless_the_air_support_is_spent():
    alone = {"seating": "solitaire-gray-vs-soviet"}
    written = "gray holds Stuka; Liepaja, Siauliai, Kaunas, Kedainiai: clear"
    assert refusal(given(written, **alone), "play Stuka") == "9.4"
    assert refusal(given(f"{written}; gray air-spent", **alone), "play Stuka") is None
