"""What only an export may hold, a withheld answer or made-up secrets, is refused anywhere else."""

import pytest
from msgspec.structs import replace

from rasputitsa.core.position import REFEREE
from rasputitsa.core.records import RESAMPLE, Record
from rasputitsa.core.resume import verify
from tests.conformance.observing import reloaded
from tests.conformance.twins import moments
from tests.core.games import at_a_sealed_bid, with_record

DICE = ("seeded", "manual")


def played(name, dice="seeded"):
    return moments(name, dice)[-1][0]


def refusal(game, save):
    (line,) = verify(game.rules, save).refused_moves
    return line


def with_resample(save, changes):
    return replace(save, records=(*save.records, Record(REFEREE, RESAMPLE, changes=changes)))


@pytest.mark.parametrize("dice", DICE)
def test_secrets_cannot_be_drawn_afresh_in_the_middle_of_a_game(dice):
    game = played("marker-type", dice)
    forged = with_resample(game.to_save(), {"markers": {"Alytus": "armor"}, "pool_armor": 0})
    assert "only when an export is loaded" in refusal(game, forged)
    loaded = reloaded(forged)
    assert loaded.notices and loaded.view("soviet") == game.view("soviet")


def test_nor_a_second_time_after_an_export_has_been_loaded():
    loaded = reloaded(played("marker-type").export("white"))
    save = loaded.to_save()
    assert (save.records[-1].action, save.header.first_record) == (RESAMPLE, loaded.length)
    assert "only when an export is loaded" in refusal(loaded, with_resample(save, {}))


def test_drawing_secrets_afresh_may_change_nothing_public():
    loaded = reloaded(played("marker-type").export("white"))
    save = loaded.to_save()
    forged = with_record(save, -1, changes=save.records[-1].changes | {"actions_left": 9})
    assert "more than secrets" in refusal(loaded, forged)


@pytest.mark.parametrize("owner", [REFEREE, "soviet"])
def test_an_answer_cannot_be_withheld_from_a_complete_save_or_from_the_seat_that_gave_it(owner):
    game = played("marker-type")
    save = game.to_save() if owner == REFEREE else game.export(owner)
    assert save.records[2].action == "hide infantry"
    assert refusal(game, with_record(save, 2, action="hide")).startswith("Record 2, 'hide'")


@pytest.mark.parametrize("dice", DICE)
def test_a_draw_cannot_be_withheld_from_a_complete_save(dice):
    game = played("peeked-soviet-card", dice)
    forged = replace(game.export("white"), header=game.to_save().header)
    assert "'see' is not one of" in refusal(game, forged)


@pytest.mark.parametrize("name", ["marker-type", "peeked-card-that-a-rival-encircles"])
def test_every_move_of_an_export_is_checked_unless_it_turns_on_a_withheld_answer(name):
    game = played(name)
    verdict = verify(game.rules, game.export(None))
    assert (verdict.refused_moves, verdict.unchecked) == ([], 0)


def test_a_sealed_bid_survives_being_exported_twice():
    again = reloaded(reloaded(at_a_sealed_bid().export("second")).export("second"))
    again.apply("bid 3")
    assert again.view("second").position.bids.keys() == {"first", "second"}


def test_the_notice_of_a_refused_action_gives_no_secret_away():
    save = moments("pool-mix", "seeded")[2][0].to_save()
    (notice,) = reloaded(with_record(save, 2, action="hide armor", checkpoint=False)).notices
    assert "'hide'" in notice and "armor" not in notice
