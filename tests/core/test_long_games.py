"""A long history is read only as far back as it is wanted."""

import json
from functools import cache

import pytest

from rasputitsa import BadSave, load, new_game
from rasputitsa.catalog import saved_rules
from rasputitsa.core.files import encode_save, read_save
from rasputitsa.core.resume import verify
from tests.conformance.observing import play_on, standing


@cache
def long_game():
    game = play_on(new_game("red-star-rising", "barbarossa", seed=1), 1, 700)
    assert game.length > 600
    return game


def saved_with(path, number, **fields):
    save = json.loads(encode_save(long_game().to_save()))
    save["records"][number] |= fields
    path.write_text(json.dumps(save))
    return path


def test_a_loaded_game_has_its_whole_history_and_plays_on_alike(tmp_path):
    game, loaded = long_game(), load(saved_with(tmp_path / "a.json", 0))
    assert loaded.records() == game.records()
    assert loaded.records(250) == game.records(250)
    assert standing(play_on(loaded, 2, 300)) == standing(later := play_on(game.copy(), 2, 300))
    loaded.save(tmp_path / "b.json")
    assert load(tmp_path / "b.json").records() == later.records()


@pytest.mark.parametrize("number", [0, 199, 200, 201, 450])
def test_a_frame_from_a_snapshot_shows_what_the_players_saw(number):
    game = new_game("red-star-rising", "barbarossa", seed=1)
    for record in long_game().records()[1 : number + 1]:
        game.apply(record.action)
    assert next(long_game().frames(None, number)).scene == game.scene(None)


def test_a_damaged_early_record_shows_when_it_is_read_and_costs_no_later_move(tmp_path):
    game = play_on(load(saved_with(tmp_path / "a.json", 5, events=7)), 2, 10)
    with pytest.raises(BadSave, match="record 5"):
        game.events(None)
    game.save(tmp_path / "b.json")
    assert standing(load(tmp_path / "b.json")) == standing(game)


def test_verify_finds_a_snapshot_that_has_been_edited(tmp_path):
    snapshot = long_game().records()[200].snapshot | {"axis_held": []}
    save = read_save(saved_with(tmp_path / "a.json", 200, snapshot=snapshot))
    (fault,) = verify(saved_rules(save.header), save).refused_moves
    assert "Record 200" in fault and "snapshot" in fault
