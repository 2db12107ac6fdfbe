"""8.2 and 8.3: encirclement."""

import pytest

from tests.games.race_to_moscow.support import (
    BLUE,
    BUILT_IN,
    GREEN,
    PACK,
    VICTORY_AREAS,
    choice,
    deck,
    given,
    group,
    held,
    log,
    medals,
    play,
    position,
    start,
)

# Taking Proskurov closes the pocket of Lvov, Stanislavov and Chernovtsy.
GALICIA = "active brown; Mogilev Podolskiy: brown; Brody: 1Pz"
CLOSE = "activate 1Pz; move Proskurov; draw Road"
POCKET = {"Lvov", "Stanislavov", "Chernovtsy"}


@pytest.mark.rule("RTM 8.2")
def test_areas_that_are_cut_off_fall_only_when_the_army_has_finished_moving():
    game = given(GALICIA, CLOSE)
    assert not held(game, "brown") & POCKET
    assert choice(game, "stop").note == "Encircles Lvov, Stanislavov and Chernovtsy."
    assert held(play(game, "stop"), "brown") >= POCKET


@pytest.mark.rule("RTM 8.2", "RTM 10")
def test_a_pocket_falls_even_if_the_move_ends_in_a_defeat():
    game = given(f"{GALICIA}/1f; Vinnitsa: soviet", f"{CLOSE}; move Vinnitsa; draw Rifles; back green")
    assert held(game, "brown") >= POCKET


@pytest.mark.rule("RTM 8.2")
def test_a_pocket_gives_its_medals_and_an_unseen_card_for_each_marker_and_its_bunkers_go():
    game = given(f"{GALICIA}; Lvov: soviet bunker; Chernovtsy: soviet", f"{CLOSE}; stop")
    assert (position(game).pool, set(position(game).markers), set(position(game).bunkers)) == (
        8,
        VICTORY_AREAS,
        VICTORY_AREAS,
    )
    assert (medals(game, "brown"), group(game, "brown").encircled, group(game, "brown").defeated) == (1, 2, [])
    assert [each.card for each in deck(game, "brown").removed] == ["", ""]


@pytest.mark.rule("RTM 8.2")
def test_a_red_line_keeps_an_area_from_being_encircled():
    game = given("active white; Bereza: white; Baranovichi: 2Pz", "activate 2Pz; move Slutsk; draw Road; stop")
    assert "Pinsk" not in held(game, "white")


@pytest.mark.rule("RTM 8.2")
def test_an_encircled_area_goes_to_its_own_colour_but_its_card_to_the_active_player():
    game = given("Kaunas: 4Pz; Grodno: white; Alytus: soviet", "activate 4Pz; move Vilnius; draw Road; stop")
    assert held(game, "white") == {"Grodno", "Alytus"}
    assert (group(game).encircled, group(game, "white").encircled) == (1, 0)
    assert log(game, "encircle") == [("Gray encircles Alytus, which goes to White", "8.2")]


@pytest.mark.rule("RTM 8.2")
def test_the_medal_of_a_pocket_goes_to_whoever_gets_the_area():
    ring = "Grodno, Lida, Baranovichi, Bobruisk, Borisov, Glubokoye: white; Kaunas: 4Pz"
    game = given(ring, "activate 4Pz; move Vilnius; draw Road; stop")
    assert (medals(game, "white"), medals(game), "Minsk" in held(game, "white")) == (1, 1, True)


@pytest.mark.rule("RTM 8.2")
def test_an_encircled_double_coloured_area_goes_to_the_active_player():
    ring = "Kaunas, Daugavpils: gray; Alytus, Grodno: white; Lida: 3Pz; active white"
    game = given(ring, "activate 3Pz; move Molodechno; draw Road; stop")
    assert ("Vilnius" in held(game, "white"), medals(game, "white")) == (True, 1)


@pytest.mark.rule("RTM 8.2", "RTM 4")
def test_in_solitaire_an_encircled_area_of_another_colour_goes_to_no_player():
    # On this board Riga has no harbour, and its only line is a red one to Alytus.
    lines = "\n".join(line for line in BUILT_IN["lines.csv"].splitlines() if "Riga" not in line.split(",")[:2])
    lines += "\nRiga,Alytus,red,reconstructed"
    board = PACK | {"lines.csv": lines, "areas.csv": PACK["areas.csv"].replace(",Gulf of Riga,", ",,")}
    game = play(start("", "solitaire-white", board), "activate 3Pz; move Alytus; draw Road; stop")
    assert ("Riga" in position(game).blocked, "Riga" in position(game).medals, medals(game, "white")) == (
        True,
        False,
        0,
    )
    assert ("White encircles Riga, which goes to no player", "8.2") in log(game, "encircle")


@pytest.mark.rule("RTM 8.2", "RTM 8.3")
@pytest.mark.parametrize(("sea", "falls"), [("Danzig Bay", False), ("Courland Coast", True), ("Gulf of Riga", False)])
def test_a_harbour_traces_to_leningrad_unless_the_fleet_is_in_its_sea_area(sea, falls):
    game = given(f"fleet {sea}; Kaunas, Kedainiai: gray; Panevezys: 4Pz", "activate 4Pz; move Riga; draw Road; stop")
    assert ({"Liepaja", "Siauliai", "Ventspils"} <= held(game)) == falls


@pytest.mark.rule("RTM 8.2")
def test_no_harbour_is_open_once_leningrad_has_fallen():
    game = given("Kaunas, Kedainiai, Leningrad: gray; Panevezys: 4Pz", "activate 4Pz; move Riga; draw Road; stop")
    assert "Liepaja" in held(game)


@pytest.mark.rule("RTM 8.2")
def test_a_black_sea_harbour_does_not_save_a_pocket():
    game = given("active brown; Kishinev: brown; Pervomaisk: 1Pz", "activate 1Pz; move Nikolaev; draw Road; stop")
    assert "Odessa" in held(game, "brown")


@pytest.mark.rule("RTM 8.2")
def test_a_victory_area_is_never_encircled():
    game = given("Chudovo, Tikhvin: gray; Luga: 4Pz", "activate 4Pz; move Gatchina; draw Road; stop")
    assert "Leningrad" in position(game).markers


@pytest.mark.rule("RTM 8.2")
def test_a_marker_still_counts_as_a_card_when_the_soviet_deck_is_empty():
    game = given(f"{GALICIA}; Lvov: soviet; gray defeated {' '.join(GREEN | BLUE)}", f"{CLOSE}; stop")
    assert group(game, "brown").encircled == 1
