"""9.1: Air Support, and who knows what it saw."""

import pytest

from tests.games.race_to_moscow.support import (
    army,
    deck,
    given,
    group,
    log,
    next_turn,
    offered,
    play,
    position,
    reason,
)

ATTACK = "activate 4Pz; move Kaunas"


@pytest.mark.rule("RTM 9.1")
@pytest.mark.parametrize(
    ("there", "target", "card", "left"),
    [("soviet", "soviet-deck", "Rifles", "2f2a"), ("clear", "pursuit-deck", "Rearguard", "2f3a")],
)
def test_air_support_shows_the_top_card_counts_as_one_ammo_against_it_and_is_then_spent(there, target, card, left):
    game = given(f"Kaunas: {there}", f"air {target}; see {card}")
    assert "already placed" in reason(game, "air soviet-deck")
    assert offered(play(game, ATTACK), "draw") == {card}
    play(game, f"draw {card}; stop")
    assert (army(game, "4Pz")[1], group(game).defeated) == (left, [card])
    assert "spent" in reason(game, "air soviet-deck")


@pytest.mark.rule("RTM 9.1")
def test_air_support_does_not_stand_in_for_fuel():
    game = given("Kaunas: soviet; Tilsit: 4Pz/1f3a", f"air soviet-deck; see Tanks; {ATTACK}; draw Tanks; back green")
    assert army(game, "4Pz") == ("Tilsit", "2a")


@pytest.mark.rule("RTM 9.1")
def test_air_support_waits_on_its_own_deck():
    game = given("", f"air soviet-deck; see Rifles; {ATTACK}; draw Rearguard")
    assert (army(game, "4Pz")[1], group(game).air_on) == ("2f2a", "soviet-deck")


@pytest.mark.rule("RTM 9.1")
def test_air_support_on_a_card_that_brings_no_fight_is_spent_for_nothing():
    game = given("", f"air pursuit-deck; see Road; {ATTACK}; draw Road")
    assert (army(game, "4Pz")[1], group(game).air_spent) == ("2f3a", True)


@pytest.mark.rule("RTM 9.1")
def test_a_rival_s_draw_from_their_own_deck_leaves_air_support_on_yours():
    game = next_turn(given("", "air pursuit-deck; see Mud"))
    play(game, "activate 3Pz; move Alytus; draw Rearguard")
    assert (army(game, "3Pz")[1], group(game).air_on, group(game).air_spent) == ("2f2a", "pursuit-deck", False)


@pytest.mark.rule("RTM 9.1")
@pytest.mark.parametrize(("own", "left"), [("", "2f1a"), ("air soviet-deck; see Rifles", "2f2a")])
def test_each_marker_on_a_soviet_card_helps_only_its_owner_and_all_are_spent_by_the_draw(own, left):
    game = next_turn(given("Alytus: soviet", "air soviet-deck; see Rifles"))
    play(game, f"{own}; activate 3Pz; move Alytus; draw Rifles")
    assert (army(game, "3Pz")[1], group(game).air_spent, group(game, "white").air_spent) == (left, True, bool(own))


@pytest.mark.rule("RTM 9.1", "RTM 8.2")
def test_air_support_is_spent_when_an_encirclement_takes_its_card_which_only_the_peeker_knows():
    game = given(
        "Kaunas, Kedainiai, Panevezys, Riga: gray; Liepaja: soviet", "air soviet-deck; see Rifles; sail Courland Coast"
    )
    assert group(game).air_spent
    assert [deck(game, seat).removed[0].card for seat in ("gray", "white", None)] == ["Rifles", "", ""]


@pytest.mark.rule("RTM 9.1")
@pytest.mark.parametrize(("target", "card"), [("soviet-deck", "Rifles"), ("pursuit-deck", "Mud")])
def test_rivals_learn_of_a_peek_but_not_of_its_card(target, card):
    game = given("", f"air {target}; see {card}")
    for seat in ("gray", "white", None):
        seen = position(game, seat)
        assert (card in (seen.decks["soviet-deck"].top, seen.groups["gray"].top)) == (seat == "gray")
        assert [card in text for text, _ in log(game, "peek", seat)] == [seat == "gray"]


@pytest.mark.rule("RTM 9.1")
def test_a_rival_s_odds_ignore_the_card_that_was_seen():
    def odds(card):
        game = next_turn(given("Alytus: soviet; Suwalki: 3Pz/1f1a", f"air soviet-deck; see {card}"))
        return play(game, "activate 3Pz").preview(["move Alytus"]).odds.questions

    assert odds("Militia") == odds("Heavies")
    assert len(odds("Militia")["Fight"]) == 2
