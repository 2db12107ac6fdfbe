"""Positions written as short text."""

import pytest

from rasputitsa.core.errors import BadPosition
from tests.games.motherland.logistics import supply
from tests.games.motherland.support import both_editions, given

pytestmark = both_editions


def test_a_moscow_that_is_written_as_taken_is_no_soviet_source(edition):
    assert supply(edition, "axis-held: 2810; 2815: HQ1", "moscow: 2810; railway: 2810-2815") == "gone"


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("2010: Nobody", "Nobody|nobody"),
        ("2010: Inf1; 2011: Inf1", "placed twice"),
        ("2010: Inf1 A1", "Enemies share"),
        ("2010: Hu1/1", "no reduced face"),
        ("2010: A1/1", "no marker"),
        ("2010: A1/B8-9", "cannot have the marker"),
        ("2010: Inf1/oos/lack", "two states"),
        ("2010: Inf1/tired", "tired"),
        ("turn 41", "no turn 41"),
        ("turn soon", "number of a turn"),
        ("stage lunch", "lunch"),
        ("fleet Inf1: 2010", "fleet is misplaced"),
        ("promotion: A1", "does not belong"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(edition, written, complaint):
    with pytest.raises(BadPosition, match=complaint):
        given(edition, written)
