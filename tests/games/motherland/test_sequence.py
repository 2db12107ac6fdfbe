"""The sequence of play (2.0; 3.0)."""

import pytest

from tests.games.motherland.marches import (
    furthest,
)
from tests.games.motherland.support import (
    RSR,
    actions,
    both_editions,
    either,
    given,
    offered,
    pass_until,
    play,
    refusal,
    where,
)
from tests.games.playing import position, step

# Something for every stage of a production turn to ask about.
BUSY = (
    "turn 5; stage new-turn; 2009: Pz1; 2005: Inf1 SD1 Air3; 2010: A1/C4-6; 2014: HQ1 A2 Factory1; 2015: RC1 RC2; "
    "due: Inf2 RC3 Partisan1; promotion: Gd1; pool: A3 OSG1"
)
SOURCES = "axis source: 2005; soviet source: 2016; railway: 2012-2016"


def decisions(edition):
    """The first of each stage: who is asked, and in what stage."""
    game, found = given(edition, BUSY, "", SOURCES), {}
    while position(game).turn == 5:
        found.setdefault(position(game).stage, game.to_act)
        game.apply(next((each for each in ("end-phase", "done") if each in actions(game)), game.legal_actions()[0]))
    return list(found.items())


@pytest.mark.rule("RSR 2.0", "WFTM 3.0")
@both_editions
def test_a_turn_runs_in_order_and_the_soviets_fight_before_they_move(edition):
    assert decisions(edition) == [
        *((stage, "axis") for stage in ("depots", "air-fleets", "axis-arrivals", "axis-movement", "axis-combat")),
        *((stage, "soviet") for stage in ("soviet-combat", "soviet-arrivals", "soviet-movement")),
        *((stage, "axis") for stage in ("panzer-movement", "battlegroups")),
        *((stage, "soviet") for stage in ("promotions", "reorganization", "production", "evacuation")),
        *[("partisans", "soviet")] * (edition == RSR),
    ]


@pytest.mark.rule("RSR 2.0", "WFTM 3.0")
@both_editions
def test_an_airbase_out_of_supply_leaves_before_its_fleet_can_fly(edition):
    game = given(edition, "stage new-turn; 2020: Air3; 2005: Inf1", "", SOURCES)
    assert (where(game, "Air3"), step(game)[1]) == ("turn 6", "movement-phase")


@pytest.mark.rule("RSR 2.0", "WFTM 3.0")
@both_editions
def test_air_fleets_stay_until_the_panzers_have_moved(edition):
    game = pass_until(given(edition, "2005: Air3 Pz1; fleet Air3: 2007"), 2, "panzer-movement")
    assert set(position(game).fleets) == {"Air3"}
    assert position(play(game, "end-phase")).fleets == {}


@pytest.mark.rule("RSR 2.0", "WFTM 5.35")
@both_editions
def test_german_panzers_alone_move_a_second_time(edition):
    game = given(edition, "2010: Pz1 Div1 PKG1 SD1; 2011: Inf1 Air3 RuHQ", "pick Pz1; move 2017; end-phase")
    assert (position(game).stage, offered(game, "pick")) == ("panzer-movement", {"Pz1", "Div1", "PKG1"})
    assert refusal(game, "pick Inf1") == either(edition, "2.0", "5.35")
    assert furthest(play(game, "pick Pz1")) == "2024"
