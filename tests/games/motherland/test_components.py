"""Tables and positions that people have written wrongly are refused, with the cause."""

import pytest

from rasputitsa import BadComponents, BadPosition, new_game
from rasputitsa.catalog import check_components, games_of
from tests.games.motherland.support import EDITIONS, RSR, both_editions, given, pack


def test_a_pack_is_taken_to_be_for_both_editions():
    assert games_of(pack()) == list(EDITIONS)


@both_editions
def test_a_sound_pack_passes_its_check(edition):
    assert check_components(edition, pack()).scenario == "test"


@pytest.mark.parametrize(
    ("table", "right", "wrong", "fault"),
    [
        ("hexes.csv", "\n1102,", "\n1101,", "lists 1101 twice"),
        ("hexsides.csv", "2010,2011", "2010,2013", "do not touch"),
        ("hexsides.csv", "2010,2011", "2010,9011", "no hex '9011'"),
        ("units.csv", "5-7-4|3-5-4", "5/7/4", "each like 5-7-4"),
        ("units.csv", "C-3", "3-5-3", "like C-3"),
        ("units.csv", "german,panzer,corps", "finnish,panzer,corps", "a finnish unit is one of"),
        ("units.csv", "german,panzer,corps", "german,panzer,", "its size must be"),
        ("units.csv", "\nInf2,", "\ninf1,", "is taken"),
        ("markers.csv", "\nB,", "\nC,", "no marker of class B"),
        ("setups.csv", "Inf1,2009", "Inf9,2009", "Inf9"),
        ("setups.csv", "Inf1,2009,,", "Inf1,2009,,C4-6", "cannot have the marker"),
        ("setups.csv", "Inf1,2009,,", "Ru1,2009,yes,", "no reduced face"),
        ("charts.toml", '"D3"', '"X3"', "write results like"),
        ("charts.toml", "[4, 2, 2]", "[4, 2, 1]", "must keep its steps"),
        ("charts.toml", '"last_turn" = 40', '"last_turn" = 41', "not on the turn track"),
        ("charts.toml", '"setup" = "small"', '"setup" = "large"', "set-up"),
        ("charts.toml", '"least" = 0', '"least" = 30', "must rise from 0"),
    ],
)
def test_a_faulty_table_is_refused(table, right, wrong, fault):
    tables = pack("minor: 2010/2011")
    assert right in tables[table]
    with pytest.raises(BadComponents, match=fault):
        check_components(RSR, tables | {table: tables[table].replace(right, wrong, 1)})


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        ("turn 41", "no turn 41"),
        ("stage lunch", "axis-movement"),
        ("2010: Inf1 A1", "Enemies share a hex"),
        ("2010: Inf1; 2011: Inf1", "placed twice"),
        ("2010: A1/1", "no marker cannot be reduced"),
        ("2010: Inf1/asleep", "mark"),
        ("paradrop: A1", "does not belong"),
    ],
)
def test_an_impossible_position_is_refused(written, fault):
    with pytest.raises(BadPosition, match=fault):
        given(RSR, written)


def test_tables_as_a_spreadsheet_saves_them_give_the_same_game():
    tables = pack("minor: 2010/2011")
    resaved = {
        name: "My pack\r\n\r\n" + text.upper().replace(",", ";").replace("\n", "\r\n")
        for name, text in tables.items()
        if name in ("hexes.csv", "hexsides.csv", "setups.csv", "arrivals.csv", "markers.csv")
    }
    clean, mangled = (new_game(RSR, components=each, seed=1) for each in (tables, tables | resaved))
    assert mangled.view("axis") == clean.view("axis")
