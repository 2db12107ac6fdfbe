"""11: Railhead Advancement."""

import pytest

from tests.games.race_to_moscow.support import (
    actions,
    given,
    group,
    play,
    refusal,
)


@pytest.mark.rule("RTM 11")
def test_one_marker_next_to_rail_must_get_rail_after_the_actions():
    game = given("Kaunas: gray rail; Panevezys, Kedainiai, Riga: gray; Alytus: white", "end-turn")
    assert actions(game) == {"rail Panevezys", "rail Kedainiai"}
    assert {refusal(game, f"rail {area}") for area in ("Riga", "Kaunas", "Alytus")} == {"11"}
    assert set(group(play(game, "rail Panevezys")).rail) == {"Kaunas", "Panevezys"}


@pytest.mark.rule("RTM 11")
def test_rail_that_is_cut_off_from_the_base_still_advances():
    assert set(group(given("Pskov: gray rail; Dno: gray", "end-turn")).rail) == {"Pskov", "Dno"}


@pytest.mark.rule("RTM 11", "RTM 4")
@pytest.mark.parametrize("written", ["Staraya Russa: gray rail; Kalinin: gray", "Toropets: white rail; Kholm: gray"])
def test_rail_does_not_advance_along_a_red_line_or_from_a_rival_s_marker(written):
    assert not {"Kalinin", "Kholm"} & set(group(given(written, "end-turn")).rail)
