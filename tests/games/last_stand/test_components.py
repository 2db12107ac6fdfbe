"""Component packs: what the loader takes, and what it says of a bad one."""

import re

import pytest

from rasputitsa import new_game
from rasputitsa.catalog import check_components
from rasputitsa.core.errors import BadComponents
from tests.games.last_stand.support import offered, pack, play
from tests.games.playing import position

PACK = pack("2Pz: 0105; flags 1: 1010; road: 0505/0506; forest: 0506; east: 1005", size=(10, 10))
PACK["setups.csv"] += "\nsmall,Garrison1,1010,,reconstructed"


def opening(tables):
    game = play(new_game("last-stand", dice="manual", components=tables), "pick Pz1")
    return position(game), offered(game, "move")


@pytest.mark.parametrize(
    "respell",
    [
        lambda text: re.sub(r"\b0([0-9]{3})\b", r"\1", text),
        lambda text: text.replace(",", ";").replace("\n", "\r\n"),
        lambda text: text.replace(",2Pz,", ",2PZ,").replace("forest", "Forest").replace("small", "Small"),
    ],
    ids=["leading zeros lost", "semicolons", "letter case"],
)
def test_tables_as_a_spreadsheet_saves_them_give_the_same_game(respell):
    assert opening({name: respell(text) if name.endswith("csv") else text for name, text in PACK.items()}) == opening(
        PACK
    )


@pytest.mark.parametrize(
    ("table", "old", "new", "message"),
    [
        ("hexes.csv", "0102,", "101,", "hexes.csv lists 0101 twice"),
        ("hexes.csv", "0102,", "A2,", "line 3, column hex: cannot use 'A2' .write a hex number"),
        ("hexes.csv", "forest", "jungle", "column terrain: cannot use 'jungle'"),
        ("hexes.csv", "2Pz", "5Pz", "hexes.csv, 0105: Unknown source '5Pz'"),
        ("hexsides.csv", "0506", "0507", "hexsides.csv: 0505 and 0507 do not touch"),
        ("hexsides.csv", "0506", "3030", "hexsides.csv: the map has no hex '3030'"),
        ("units.csv", "0-1-7", "0/1/7", "units.csv, Legion: write one to three steps"),
        ("units.csv", "Pz2,Pz2", "Pz1,Pz2", "The name 'Pz1' is taken"),
        ("units.csv", "Legion,Legion", "R1,Legion", "The name 'R1' is taken"),
        ("units.csv", "soviet,factory", "german,factory", "units.csv, Factory: Unknown german type 'factory'"),
        ("units.csv", ",4A,", ",5A,", "Unknown German formation '5A'"),
        ("untried.csv", "division,1,1", "division,1,0", "untried.csv line 2, column defence"),
        ("setups.csv", "Pz1,", "Pz9,", "setups.csv, Pz9: Unknown unit 'Pz9'"),
        ("setups.csv", "0505", "0605", "The set-up of standard: Enemies share a hex"),
        ("setups.csv", "turn 2", "turn 99", "setups.csv, Tank4: Unknown hex 'turn 99'"),
        ("setups.csv", "Garrison1,1010", "Garrison1,0909", "Garrison1 is in 0909, which has no flag for it"),
        ("charts.toml", '"L/1"', '"L:1"', "write results like -/2 or L/LR, not 'L:1'"),
        ("charts.toml", '"1:3"', '"1-3"', "write odds like 3:2"),
        ("charts.toml", '"1:3", ', "", "every row needs one cell for each column"),
        ("charts.toml", '"1:3", "1:2"', '"1:2", "1:3"', "the odds must rise"),
        ("charts.toml", '"road" = 0.5', '"road" = 0', "must cost at least half a point"),
        ("charts.toml", '"capital" = "1010"', '"capital" = "2510"', "the map has no hex '2510'"),
        ("charts.toml", '"ski_hq" = "1Sh"', '"ski_hq" = "2Sh"', "Unknown unit '2Sh'"),
        ("charts.toml", '["4A"]', '["5A"]', "snow: Unknown formation '5A'"),
        ("charts.toml", '"last_turn" = 10', '"last_turn" = 13', "not on the turn track"),
        ("charts.toml", "[4, 7, 10, 13]", "[7, 4, 10, 13]", "the levels of standard must rise"),
        ("charts.toml", '"setup" = "small"', '"setup" = "big"', "Unknown set-up 'big'"),
    ],
)
def test_a_bad_pack_gets_one_line_that_names_the_fault(table, old, new, message):
    assert old in PACK[table]
    with pytest.raises(BadComponents, match=message):
        check_components("last-stand", PACK | {table: PACK[table].replace(old, new, 1)})
