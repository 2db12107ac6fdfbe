"""What must hold of every position. The conformance suite checks it after each action."""

from rasputitsa.boards.sets import union
from rasputitsa.games.slaughterhouse.pieces import AXIS, SIDES, SOVIET, Unit
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.setup import opening_position


def check(position: Position) -> None:
    board = position.board
    stacks = [0] * len(board.locations)
    for counter in board.counters:
        stacks[position.where[counter.index].index] |= counter.bit
    assert stacks == position.stacks, "each counter is in exactly one place"
    assert position.on_map == union(stacks[: len(board.areas)])
    assert not (position.active | position.ready & ~board.markers_of[position.phasing]) & ~position.on_map
    assert not position.control[AXIS] & position.control[SOVIET]
    assert union(position.control) & board.urban == board.urban, "every city has an owner (7.2)"
    assert (position.advantage is None) != (position.advantage_spent_by is None), "11.2"
    assert not position.must_assault & ~position.contested, "10.1"
    assert 0 <= position.impulse <= board.charts.last_impulse
    assert not position.flipped & union(board.leaders_of) & ~board.starred, "6.2.2"
    for side in SIDES:
        _check_side(position, side)


def _check_side(position: Position, side: int) -> None:
    board, enemy = position.board, 1 - side
    limit = board.charts.stacking_limit

    def areas_with(counters: int, at_least: int = 1) -> int:
        return union(
            area.bit for area in board.areas if (position.stacks[area.index] & counters).bit_count() >= at_least
        )

    assert position.occupied[side] == areas_with(board.units_of[side])
    assert position.full[side] == areas_with(board.units_of[side], limit)
    assert position.led[side] == areas_with(board.leaders_of[side])
    assert position.marked[side] == areas_with(board.markers_of[side])
    assert not (position.occupied[side] | position.led[side] | position.marked[side]) & board.zones[enemy], "15.1"
    assert position.replacements[side] >= 0
    assert position.phase == "refit" or position.replacements[side] <= board.charts.most_replacements, "12.4"
    for area in board.areas_in[areas_with(board.units_of[side], limit + 1)]:
        opening = opening_position(board, position.variant, position.scenario, None)
        assert position.units(side, area) == opening.units(side, area), "only a set-up may overstack (7.1)"
    for unit in board.counters_in[board.units_of[side] & position.on_map]:
        assert isinstance(unit, Unit)
        area = position.where[unit.index]
        assert not (unit.is_panzer and area.bit & board.closed_to_panzers), "9.4.3"
        rebuilt_there = board.minor_ally_depots | board.axis_home.bit
        assert not (unit.is_minor_ally and area.bit & board.north_of_minor_allies & ~rebuilt_there), "9.4.4"
    # Control waits for the end of a combat, and so does any Area assaulted in this impulse here.
    held_alone = position.occupied[side] & ~position.occupied[enemy] & ~position.assaulted
    assert not held_alone & position.control[enemy], "7.2"
