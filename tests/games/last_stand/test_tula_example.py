"""The rulebook's example of play: two assaults on Tula, its fall, and its recapture."""

import pytest

from rasputitsa import new_game
from tests.games.last_stand.support import actions, column, damage, given, lost, pass_until, play, strengths, units_in
from tests.games.playing import events, modifiers, position

# Pz1 and Pz2 stand for 3rd and 4th Panzer. The rifle unit is Out of Supply, which the factory makes good. Inf1 and R2
# have a fight of their own, to show the shift that the fall of Tula gives at once.
BEFORE_TULA = """
    turn 2; phase german-combat; damage 8
    2219: Pz1 Pz2; 2220: Mot1 Mot2; 2320: rifle/oos Garrison1 Garrison2 Factory
    1815: Inf1; 1915: Rifle1; 2520: tank
"""
TERRAIN = "city: 2320; flags 2: 2320; 2Pz: 1819; east: 2620; north: 1913"
ASSAULT = "target 2320; all; attack"


@pytest.mark.rule("LS 6.23", "LS 6.48", "LS 6.58", "LS 8.37", "LS 8.42", "LS 8.44")
def test_the_fall_of_tula_plays_as_printed():
    game = given(BEFORE_TULA, f"{ASSAULT}; counter Rifle3", TERRAIN, size=(26, 21))
    assert (strengths(game), column(game)) == ((22, 6), "city 3:1")

    play(game, "roll 1; lose Pz2")
    assert "1/2." in events(game, "result")[-1]
    assert "give-ground" not in actions(game)
    play(game, "lose Garrison1; lose Garrison2")
    assert (lost(game), position(game).garrison_box, damage(game)) == ({"Pz2": 1}, 2, 8)

    play(pass_until(game, 3, "german-combat"), ASSAULT)
    assert (strengths(game), column(game)) == ((20, 4), "city 5:1")
    play(game, "roll 2; lose R1")
    assert "-/2." in events(game, "result")[-1]
    assert (units_in(game, "2320"), lost(game), damage(game)) == (set(), {"Pz2": 1}, 8)

    play(game, "pick Pz1; done")
    assert (position(game).occupied, position(game).garrison_box, damage(game)) == (["2320"], 0, 10)
    assert modifiers(play(game, "target 1915; add Inf1; attack")) == {"Soviet Damage": 1}
    play(game, "roll 6; lose Inf1; lose R2; done")

    play(pass_until(game, 4, "german-movement"), "pick Pz1; move 2119; done")
    play(pass_until(game, 4, "soviet-movement"), "pick T1; move 2320; move 2420")
    assert (position(game).recaptured, position(game).garrison_box, damage(game)) == (["2320"], 1, 9)

    play(pass_until(game, 5, "german-movement"), "pick Mot1; move 2320")
    assert (position(game).occupied, position(game).garrison_box, damage(game)) == (["2320"], 0, 10)


@pytest.mark.rule("LS 6.0")
@pytest.mark.parametrize(("attack", "defence", "roll", "result"), [(22, 6, 1, "1/2"), (20, 4, 2, "-/2")])
def test_the_games_own_table_has_the_examples_results(attack, defence, roll, result):
    table = new_game("last-stand").rules.board.crt
    assert str(table.results[roll - 1][table.column("city", attack, defence)]) == result
