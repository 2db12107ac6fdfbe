"""Component packs, good and bad."""

import pytest

from rasputitsa.catalog import check_components, games_of
from rasputitsa.core.errors import BadComponents
from tests.games.race_to_moscow.support import (
    BUILT_IN,
    PACK,
    play,
    reason,
    start,
)

TABLES = BUILT_IN | PACK


def edited(table, old, new):
    assert old in TABLES[table]
    return TABLES | {table: TABLES[table].replace(old, new, 1)}


def test_the_built_in_tables_pass_the_check_and_are_known_for_this_game_s():
    assert check_components(*games_of(BUILT_IN), BUILT_IN).name == "race-to-moscow"


def test_a_pack_s_numbers_are_those_played_with():
    game = start("", "solitaire-gray", edited("charts.toml", "truck_load = 4", "truck_load = 2"))
    assert "up to 2" in reason(play(game, "transport; from Danzig; truck Königsberg"), "haul 3f")


@pytest.mark.parametrize(
    ("table", "old", "new", "message"),
    [
        ("areas.csv", "Kaunas,land", "Riga,land", "'Riga' is taken"),
        ("areas.csv", "Kaunas,land", "3f,land", "'3f' is taken"),
        ("areas.csv", "Kaunas,land", "Kaunas,swamp", "column kind"),
        ("areas.csv", "gray|white,", "grey|white,", "Unknown colour 'grey'"),
        ("areas.csv", "gray,gray,main", "gray,gray,", "gray needs one Main Supply Base"),
        ("areas.csv", "gray,gray,main", "gray,white,main", "printed control only its own"),
        ("areas.csv", "gray,gray,main,,False", "gray,gray,main,,True", "can hold nothing"),
        ("areas.csv", ",Courland Coast,", ",Riga,", "Unknown sea area 'Riga'"),
        ("lines.csv", "Tilsit,Kaunas", "Tilsit,Kovno", "Unknown land area 'Kovno'"),
        ("lines.csv", "Tilsit,Kaunas", "Memel,Tilsit", "listed once"),
        ("lines.csv", "Tilsit,Kaunas,gray", "Tilsit,Kaunas,gray|red", "a line is red, or sea"),
        ("lines.csv", "Tilsit,Kaunas,gray", "Tilsit,Kaunas,sea", "Unknown sea area"),
        ("lines.csv", "Tilsit,Kaunas,gray", "Tilsit,Kaunas,white", "Tilsit is not open to white"),
        ("armies.csv", "Tilsit", "Riga", "not printed in gray"),
        ("armies.csv", "Tilsit", "Memel", "Two Armies"),
        ("armies.csv", "Tilsit,3,3,0", "Tilsit,3,3,1", "a card holds 6"),
        ("soviet.csv", "Militia,green", "Militia,red", "column back"),
        ("soviet.csv", "Militia,Militia", "Recon,Militia", "'Recon' is taken"),
        ("pursuit.csv", "supplies,1,0,0", "supplies,2,0,0", "gives one token"),
        ("pursuit.csv", "unit,1,0,0,yes", "unit,1,0,0,no", "always halts"),
        ("charts.toml", '"3f3a3d"', '"3f3a4d"', "Main Supply Base holds 9"),
        ("charts.toml", '"1f1a1d"', '"lots"', "like 3f2a1d"),
        ("charts.toml", "possess = 9", "possess = 7", "overfull"),
        ("charts.toml", "possess = 9", "possess = 20", "Level 2 must possess"),
        ("charts.toml", "truck_load", "lorry_load", "lorry_load"),
        ("charts.toml", 'start = "Danzig Bay"', 'start = "Danzig"', "Unknown sea area"),
        ("charts.toml", "Tartu", "Dorpat", "fronts.gray: Unknown land area 'Dorpat'"),
        ("charts.toml", "15\narmor_markers = 11", "1\narmor_markers = 1", "3 areas begin with a Soviet marker"),
    ],
)
def test_a_bad_pack_is_refused_with_its_cause(table, old, new, message):
    with pytest.raises(BadComponents, match=message):
        check_components("race-to-moscow", edited(table, old, new))


@pytest.mark.parametrize("table", [name for name in TABLES if name.endswith(".csv")])
def test_a_table_without_rows_is_refused(table):
    with pytest.raises(BadComponents, match=f"{table} must have from 1"):
        check_components("race-to-moscow", TABLES | {table: TABLES[table].splitlines()[0]})


def test_a_pursuit_deck_that_could_run_dry_is_refused():
    kept = [line for line in TABLES["pursuit.csv"].splitlines() if line.startswith(("id,", "Recon"))]
    with pytest.raises(BadComponents, match="could run dry"):
        check_components("race-to-moscow", TABLES | {"pursuit.csv": "\n".join(kept)})
