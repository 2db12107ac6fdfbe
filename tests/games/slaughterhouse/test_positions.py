"""Positions that people write."""

import pytest

from rasputitsa import new_game
from rasputitsa.core.errors import BadPosition
from tests.games.slaughterhouse.support import (
    PACK,
    flipped,
    given,
    pieces_in,
    position,
)


def test_short_text_and_toml_describe_the_same_position():
    short = "turn 3; impulse 5; phasing soviet; paused; axis-control: Brest; Minsk: 2Pz W-Front/back"
    toml = """
        turn = 3
        impulse = 5
        phasing = "soviet"
        paused = true
        axis_control = ["Brest"]
        flipped = ["W-Front"]
        pieces = { 2Pz = "Minsk", W-Front = "Minsk" }
    """
    first, second = (new_game("slaughterhouse", components=PACK, position=text) for text in (short, toml))
    assert position(first) == position(second)
    assert (position(first).impulse, pieces_in(first, "Minsk"), flipped(first)) == (5, {"2Pz", "W-Front"}, {"W-Front"})


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("Minsc: 4A", "Unknown area"),
        ("Minsk: 4A; Brest: 4A", "placed twice"),
        ("Gorki: 4A", "cannot be in Gorki"),
        ("Pripet: 2Pz", "cannot be in Pripet"),
        ("Moscow: Stalin", "cannot be in Moscow"),
        ("Bacau: Dumitrescu/back", "no star"),
        ("turn 6", "no turn 6"),
        ("impulse 11", "ends at 10"),
        ("advantage none", "must hold the Advantage"),
        ("raining", "Unknown clause"),
    ],
)
def test_an_impossible_position_is_refused(written, complaint):
    with pytest.raises(BadPosition, match=complaint):
        given(written)
