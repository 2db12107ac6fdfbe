from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from rasputitsa import BadComponents, BadPosition, new_game
from rasputitsa.core.tables import LARGEST_TABLE, Tables
from tests.conformance.observing import reloaded
from tests.core.games import GAME


class Town(Struct, frozen=True):
    name: str
    lon: float
    vp: Annotated[int, Meta(ge=0, le=9)]
    is_port: bool
    terrain: Literal["clear", "swamp"]
    roads: tuple[str, ...]


HEADER = "name,lon,vp,is_port,terrain,roads\n"
PLAIN = HEADER + "Königsberg,20.5,2,yes,clear,Riga | Minsk\n"
BUILT_IN = Tables((("towns.csv", PLAIN), ("chart.toml", "")))


def read(folder, data: bytes):
    (folder / "Towns.CSV").write_bytes(data)
    return BUILT_IN.overlaid(folder).rows("towns.csv", Town)


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        "\N{ZERO WIDTH NO-BREAK SPACE}" + PLAIN.replace("\n", "\r\n"),
        PLAIN.replace(",", ";").replace("20.5", "20,5"),
        PLAIN.replace(",", "\t"),
        PLAIN.replace("ö", "o\N{COMBINING DIAERESIS}"),
        "My towns,,\n\n" + PLAIN + ",,,,,\n\n",
        'Notes,Roads,Terrain,Is Port,VP,Lon,Name\nold,"Riga|Minsk|",CLEAR,TRUE,2.0,20.5, Königsberg ',
    ],
)
def test_a_table_reads_alike_however_a_spreadsheet_saved_it(tmp_path, text):
    assert read(tmp_path, text.encode()) == [Town("Königsberg", 20.5, 2, True, "clear", ("Riga", "Minsk"))]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (PLAIN.encode("cp1252"), "save it as UTF-8"),
        (PLAIN.replace("vp,", "points,").encode(), "needs one column named vp"),
        (PLAIN.replace(",2,", ",2.5,").encode(), "line 2, column vp: cannot use '2.5' .*whole number from 0 to 9"),
        (PLAIN.replace("yes", "ja").encode(), "column is_port: .*write yes or no"),
        (PLAIN.replace("clear", "hills").encode(), "choose from clear, swamp"),
        (PLAIN.replace(" |", ",").encode(), "line 2 has more cells than the header"),
        (b"x" * (LARGEST_TABLE + 1), "longer than the limit"),
    ],
    ids=range(8),
)
def test_a_bad_table_is_refused_with_the_place_and_the_cure(tmp_path, data, message):
    with pytest.raises(BadComponents, match=message):
        read(tmp_path, data)


@pytest.mark.parametrize("text", ["name = ", "vp = " + "9" * 5_000, "a = " + "[" * 50_000, "name = 3"], ids=range(4))
def test_bad_toml_is_refused_with_the_tables_name(text):
    with pytest.raises(BadComponents, match=r"^chart\.toml: "):
        BUILT_IN.overlaid({"chart.toml": text}).document("chart.toml", Town)


def test_a_misnamed_table_or_an_empty_folder_is_not_taken_for_the_built_in_components(tmp_path):
    with pytest.raises(BadComponents, match=r"choose from towns\.csv, chart\.toml"):
        BUILT_IN.overlaid({"town.csv": PLAIN})
    with pytest.raises(BadComponents, match="holds no CSV or TOML"):
        BUILT_IN.overlaid(tmp_path)


def test_a_save_carries_the_components_that_it_was_played_with():
    built_in = new_game(GAME).rules.tables
    game = new_game(GAME, components={"charts.toml": dict(built_in.texts)["charts.toml"] + "\n# mine"})
    assert reloaded(game.to_save()).rules.tables.digest() == game.rules.tables.digest() != built_in.digest()


def test_a_position_reads_alike_as_short_text_and_as_toml():
    texts = [
        "turn 2; Minsk: 2Pz/back",
        "TURN  2\r\nminsk : 2pz/Back,\r\n",
        'turn = 2\nflipped = ["2Pz"]\n[pieces]\n2Pz = "Minsk"',
    ]
    first, *others = (new_game(GAME, position=text).view(None) for text in texts)
    assert first.position.pieces["2Pz"] == "Minsk" and others == [first, first]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Minks: 2Pz", "did you mean Minsk"),
        ("Minsk: 2Pz; Kiev: 2pz", "placed twice"),
        ("weather snow", "choose from turn VALUE"),
        ("turn 99", "no turn 99"),
        ("turn = ", "Cannot read the position"),
        pytest.param("turn = " + "9" * 5000, "Cannot read the position", id="a huge number"),
    ],
)
def test_a_bad_position_is_refused_with_the_cause(text, message):
    with pytest.raises(BadPosition, match=message):
        new_game(GAME, position=text)


def test_a_bad_name_is_refused_with_what_a_name_may_hold():
    units = dict(new_game(GAME).rules.tables.texts)["units.csv"].replace("16A,", "16 A,")
    with pytest.raises(BadComponents, match=r"column id: .*write one word"):
        new_game(GAME, components={"units.csv": units})
