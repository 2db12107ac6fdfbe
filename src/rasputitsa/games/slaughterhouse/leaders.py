"""Whom a leader may command (10.4.2, 20.1), and turning his counter over (6.2.2)."""

from rasputitsa.boards.bars import Bars
from rasputitsa.core.actions import Rule
from rasputitsa.core.events import Report
from rasputitsa.games.slaughterhouse.pieces import SOVIET, Area, Leader, Unit
from rasputitsa.games.slaughterhouse.position import Position

LEADS_MINOR_ALLIES = "XI"

LEADER_CHANGED = "{1} (rating {2}) gives way to {0} (rating {3})"
LEADER_RERATED = "{0}'s counter is turned over: rating {2} becomes {3}"


def may_command(position: Position, leader: Leader, unit: Unit, area: Area) -> bool:
    board = position.board
    if leader is board.stalin:
        return area is board.capital and unit.row.size == "front"
    if leader is board.hitler:
        return position.hitler_in_command and unit.row.nation == "german"
    own = position.face(leader).unit
    if own is unit:
        return True
    if leader.side == SOVIET:
        return own is None or unit.row.size != "front"
    return own is not None and own.row.command == LEADS_MINOR_ALLIES and unit.is_minor_ally


def commanders(position: Position, unit: Unit, area: Area, leaders: int) -> int:
    """Those of the leaders who may command the unit."""
    found = 0
    for leader in position.board.leaders_in[leaders]:
        if may_command(position, leader, unit, area):
            found |= leader.bit
    return found


def flippable(position: Position, side: int) -> int:
    """Leaders on the map with their starred side up."""
    return position.board.leaders_of[side] & position.board.starred & position.on_map & ~position.flipped


def flip_bars(position: Position, side: int, case: str) -> Bars:
    return [
        (~position.board.leaders_of[side], Rule(case, "Choose one of your own leaders")),
        (~flippable(position, side), Rule(case, "Only a leader on the map who shows a star can be turned over")),
    ]


def flip(position: Position, leader: Leader, case: str) -> None:
    front, back = leader.front, leader.back
    position.flipped |= leader.bit
    text = LEADER_RERATED if front.name == back.name else LEADER_CHANGED
    position.report(Report("leader", text, case), leader, front.name, front.rating, back.rating)
