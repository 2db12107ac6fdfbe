import pytest
from msgspec.structs import replace

from rasputitsa import BadSave
from rasputitsa.core.dice import TWO_DICE, Dice
from rasputitsa.core.history import positions
from rasputitsa.core.records import Draw
from rasputitsa.core.resume import verify
from tests.conformance.observing import play_on, reloaded, standing
from tests.core.games import at_a_sealed_bid, finished, under_way, with_record

RULES = finished().rules


def draws(records):
    return [draw for record in records for draw in record.draws]


def first_roll(save):
    return next(number for number, record in enumerate(save.records) if record.draws)


def refused_roll():
    """A save cut off at a roll, whose action is one that the rules do not allow, and the game just before that."""
    save = finished().to_save()
    number = first_roll(save)
    before = reloaded(replace(save, records=save.records[:number]))
    cut = replace(save, records=save.records[: number + 1])
    return with_record(cut, number, action="move Atlantis", checkpoint=False), before


def test_a_refused_action_resumes_just_before_it_with_a_notice_and_stays_in_the_save():
    save, before = refused_roll()
    game = reloaded(save)
    assert game.view(game.to_act) == before.view(before.to_act)
    assert len(game.notices) == 1 and "'move Atlantis'" in game.notices[0]
    assert (game.to_save().records, game.to_save().set_aside) == (save.records[:-1], save.records[-1:])
    again = reloaded(game.to_save())
    assert (again.notices, again.to_save()) == ((), game.to_save())


def test_a_draw_that_was_set_aside_is_never_made_again_even_after_an_undo():
    save, _ = refused_roll()
    game = reloaded(save)
    while game.can_undo(game.to_act):
        game.undo(game.to_act)
    play_on(game, 0, 10_000)
    numbers = [draw.number for draw in draws(game.records())]
    assert numbers == list(range(len(draws(save.records)), game.state.draws)) and numbers
    for derived in (game.to_save(), game.export(None)):
        verdict = verify(RULES, derived)
        assert (verdict.dice_faults, verdict.refused_moves) == ([], [])


def test_an_action_that_now_leads_elsewhere_is_refused_too():
    save = under_way(1).to_save()
    game = reloaded(with_record(save, 1, changes={"axis_replacements": 9}, checkpoint=False))
    assert game.length == 1 and "different position" in game.notices[0]


def test_history_before_the_last_checkpoint_is_read_without_the_rules():
    game = finished()
    loaded = reloaded(with_record(game.to_save(), 1, action="move Atlantis"))
    assert (loaded.notices, loaded.result) == ((), game.result)
    assert [frame.scene for frame in loaded.frames(None)] == [frame.scene for frame in game.frames(None)]


def test_a_loaded_export_has_new_dice_and_goes_on_counting_draws():
    save = finished().to_save()
    game = reloaded(replace(save, records=save.records[: first_roll(save) + 1]))
    first, second = (reloaded(game.export("axis")) for _ in range(2))
    assert len({each.to_save().header.seed for each in (game, first, second)}) == 3
    assert first.state.draws == game.state.draws > 0
    verdict = verify(RULES, play_on(first, 0, 10_000).to_save())
    assert (verdict.dice_faults, verdict.draws_checked) == ([], first.state.draws - game.state.draws)


def test_a_save_keeps_a_sealed_bid_but_an_export_for_the_rival_draws_it_afresh():
    game = at_a_sealed_bid()
    assert standing(reloaded(game.to_save())) == standing(game)
    assert reloaded(game.export("first")).view("first").position.bids == {"first": 7}
    exported = game.export("second")
    assert len({reloaded(exported).view("first").position.bids["first"] for _ in range(30)}) > 1


def test_verify_counts_the_opening_of_a_withheld_bid_as_unchecked_not_as_refused():
    game = at_a_sealed_bid()
    game.apply("bid 2")
    verdict = verify(game.rules, play_on(game, 0, 30).export("second"))
    assert (verdict.refused_moves, verdict.unchecked) == ([], 1)


def test_verify_finds_dice_that_the_seed_did_not_roll_in_a_game_of_legal_moves():
    save = finished().to_save()
    verdict = verify(RULES, replace(save, header=replace(save.header, seed="another")))
    assert verdict.refused_moves == []
    assert verdict.dice_faults and all("but the seed gives" in fault for fault in verdict.dice_faults)


def test_verify_finds_a_skipped_draw_even_if_its_outcome_is_the_seeds():
    save = finished().to_save()
    number = first_roll(save)
    (draw,) = save.records[number].draws
    dice = Dice(save.header.seed)
    later = next(n for n in range(1, 1_000) if str(dice.draw(n, TWO_DICE)) == draw.outcome)
    verdict = verify(RULES, with_record(save, number, draws=(Draw(later, draw.outcome),)))
    assert (verdict.dice_faults[0], verdict.refused_moves) == (f"Draw {later} is recorded where draw 0 was due", [])


def test_verify_reports_each_refused_move_and_carries_on_from_the_next_checkpoint():
    save = finished().to_save()
    last = len(save.records) - 1
    verdict = verify(RULES, with_record(with_record(save, 1, action="move Atlantis"), last, action="fly"))
    assert [line.partition(",")[0] for line in verdict.refused_moves] == ["Record 1", f"Record {last}"]
    assert verdict.dice_faults == []


def test_verify_finds_a_changed_winner_but_lets_the_wording_change():
    save = finished().to_save()
    result = save.records[-1].result
    losers = tuple(seat for seat in RULES.seats if seat not in result.winners)
    (line,) = verify(RULES, with_record(save, -1, result=replace(result, winners=losers))).refused_moves
    assert "different result" in line
    assert not verify(RULES, with_record(save, -1, result=replace(result, summary="In other words"))).refused_moves


def test_verify_calls_an_impossible_position_damage():
    save = with_record(finished().to_save(), 1, changes={"pieces": {"Godzilla": "out"}})
    assert "Godzilla" in list(positions(save.header.start, save.records))[-1][1]["pieces"]
    with pytest.raises(BadSave, match=r"^a\.json is a damaged save: .*Godzilla"):
        verify(RULES, save, "a.json")
