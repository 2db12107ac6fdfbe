import json
import os

import pytest

from rasputitsa import BadSave, RasputitsaError, load
from rasputitsa.core.files import LARGEST_SAVE, encode_save
from tests.conformance.observing import standing
from tests.core.games import under_way

GOOD = encode_save(under_way().to_save())


def edited(header=None, **top):
    save = json.loads(GOOD)
    return json.dumps({**save, "header": save["header"] | (header or {}), **top}).encode()


BAD_FILES = {
    "empty": (b"", "is not a Rasputitsa save"),
    "text": (b"Dear opponent,\nyour move.\n", "is not a Rasputitsa save"),
    "picture": (b"\x89PNG\r\n\x1a\n\x00\xff", "is not a Rasputitsa save"),
    "other JSON": (b'{"format": "vassal", "version": 1}', "is not a Rasputitsa save"),
    "a list": (b"[1, 2]", "is not a Rasputitsa save"),
    "nested": (b'{"format":' + b"[" * 200_000, "is not a Rasputitsa save"),
    "nested inside": (GOOD.replace(b'"start":{', b'"start":{"a":' + b"[" * 50_000 + b"]" * 50_000 + b","), "damaged"),
    "truncated": (GOOD[: len(GOOD) // 2], "damaged or incomplete"),
    "one byte short": (GOOD[:-1], "damaged or incomplete"),
    "written twice": (GOOD + GOOD, "damaged or incomplete"),
    "huge number": (GOOD.replace(b'"first_draw":0', b'"first_draw":' + b"9" * 5_000), "damaged"),
    "newer": (edited(version=2, records="a new layout"), "save format 2, .* reads up to 1; upgrade"),
    "no version": (edited(version="one"), "no valid format version"),
    "no records": (edited(records=[]), "has no records"),
    "strange field": (edited(records=[{"two\nlines": 1}]), "damaged.*two.nlines"),
    "no seed": (edited({"seed": None}), "has no seed"),
    "seed with manual dice": (edited({"dice": "manual"}), "both a seed and manual dice"),
    "unknown game": (edited({"game": "chess"}), "choose from .*slaughterhouse"),
    "unknown scenario": (edited({"scenario": "kursk"}), "choose from .*campaign"),
    "unknown option": (edited({"options": {"fog": "on"}}), "choose from .*bidding"),
    "unknown seat": (edited({"exported_for": "referee"}), "not a seat"),
    "bad components": (edited({"components": {"units.csv": "id\n"}}), "units.csv needs one column"),
    "bad position": (edited({"start": {"pieces": {"Godzilla": "out"}}}), "damaged.*Godzilla"),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_gets_one_line_that_names_it_and_is_left_alone(tmp_path, case):
    data, message = BAD_FILES[case]
    path = tmp_path / "game.json"
    path.write_bytes(data)
    with pytest.raises(BadSave, match=message) as caught:
        load(path)
    assert str(caught.value).startswith(str(path)) and "\n" not in str(caught.value)
    assert path.read_bytes() == data and list(tmp_path.iterdir()) == [path]


def test_an_oversized_file_is_refused(tmp_path):
    path = tmp_path / "game.json"
    with path.open("wb") as file:
        file.truncate(LARGEST_SAVE + 1)
    with pytest.raises(BadSave, match="larger than the 64 MB"):
        load(path)


@pytest.mark.parametrize("name", ["", "missing.json"], ids=["folder", "missing"])
def test_what_is_not_a_file_cannot_be_read(tmp_path, name):
    with pytest.raises(BadSave, match="Cannot read"):
        load(tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_a_save_that_an_editor_has_indented_sorted_and_marked_still_loads(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(json.loads(GOOD), indent=2, sort_keys=True), "utf-8-sig", newline="\r\n")
    assert standing(load(path)) == standing(under_way())


def test_a_failed_write_leaves_the_old_save_and_no_litter(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.json"
    path.write_bytes(GOOD)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(RasputitsaError, match=r"Cannot write .*No space left"):
        under_way(5).save(path)
    assert path.read_bytes() == GOOD and list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("name", ["", "missing/game.json"], ids=["folder", "missing folder"])
def test_saving_where_no_file_can_go_says_so(tmp_path, name):
    with pytest.raises(RasputitsaError, match="Cannot write"):
        under_way(5).save(tmp_path / name)
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_saving_never_replaces_a_pipe_or_device(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(RasputitsaError, match="not an ordinary file"):
        under_way(5).save(pipe)
    assert pipe.is_fifo()
