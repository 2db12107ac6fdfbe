"""What limits every kind of movement (9.1, 9.2, 9.4, 15.1), and making one step."""

from rasputitsa.boards.bars import Bars, barring
from rasputitsa.core.actions import Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.slaughterhouse.control import settle
from rasputitsa.games.slaughterhouse.decisions import Escorted
from rasputitsa.games.slaughterhouse.pieces import AXIS, SOVIET, Area, Counter, Leader, Unit
from rasputitsa.games.slaughterhouse.position import Position

MOVED = Report("move", "{0} moves from {1} to {2}", "9.1")

ENEMY_ZONE = Rule("15.1", "Nothing may enter an enemy zone")
FULLY_STACKED = Rule("9.4.1", "That Area already holds as many of your units as may stack")
NO_PANZERS = Rule("9.4.3", "Panzers cannot enter the Pripet Marshes")
MINOR_ALLY_LINE = Rule("9.4.4", "Rumanian and Hungarian units must stay on or south of their line")
CONTESTED_TO_ENEMY = Rule("9.2.1", "A unit leaving a Contested Area must first enter one with no enemy units")
CONTESTED_TO_SECURITY = Rule("9.2.1", "Soviet units cannot leave a Contested Area for one with or beside Security")
LEADER_NEEDS_UNITS = Rule("9.3", "A leader cannot enter an Area that the enemy holds until one of your units is there")
NOT_ADJACENT = Rule(
    "9.1", "That is out of reach: each link takes a Movement Factor, and entering enemy units ends a move"
)
ALREADY_THERE = Rule("9.1", "It is there already")
NO_SEA_MOVE = Rule("9.4.6", "Only Soviet Armies, not Fronts, go by sea, and only while both ports are Soviet")


def movement_factor(position: Position, piece: Counter) -> int:
    """9.1.2, 13.2"""
    if type(piece) is Unit:
        factor = (piece.reduced if position.flipped & piece.bit else piece.full).movement
        return min(factor, 1) if piece.is_panzer and position.weather == "rain" else factor
    assert isinstance(piece, Leader)
    if piece is position.board.hitler:
        commands_panzers = position.hitler_leads_panzers
    else:
        own = position.face(piece).unit
        commands_panzers = own is not None and own.is_panzer
    return 2 if commands_panzers and position.weather != "rain" else 1


def exits(position: Position, piece: Counter, area: Area) -> int:
    """The Areas one step away, by land or by sea (9.4.6)."""
    if area.sea_link and piece.bit & position.board.seaborne:
        ports = area.bit | area.sea_link
        if position.control[SOVIET] & ports == ports:
            return area.neighbours | area.sea_link
    return area.neighbours


def forbidden_ground(position: Position, unit: Unit) -> Bars:
    """Where a unit may never go, not even in retreat."""
    board = position.board
    bars = [(board.zones[1 - unit.side], ENEMY_ZONE)]
    if unit.is_panzer:
        bars.append((board.closed_to_panzers, NO_PANZERS))
    elif unit.is_minor_ally:
        bars.append((board.north_of_minor_allies, MINOR_ALLY_LINE))
    return bars


def entry_bars(position: Position, piece: Counter) -> Bars:
    """The Areas that no kind of move may take the piece into."""
    side = piece.side
    if type(piece) is Unit:
        bars = forbidden_ground(position, piece)
        bars.append((position.full[side], FULLY_STACKED))
        return bars
    enemy = 1 - side
    enemy_held = (position.occupied[enemy] | position.control[enemy]) & ~position.occupied[side]
    return [(position.board.zones[enemy], ENEMY_ZONE), (enemy_held, LEADER_NEEDS_UNITS)]


def exit_bars(position: Position, piece: Counter, area: Area) -> Bars:
    """The Areas that a unit's first step out of a Contested Area may not enter (9.2.1)."""
    enemies = position.occupied[1 - piece.side]
    if not enemies & area.bit or type(piece) is not Unit:
        return []
    bars = [(enemies, CONTESTED_TO_ENEMY)]
    if piece.side == SOVIET and position.marked[AXIS]:
        bars.append((position.board.graph.within(position.marked[AXIS], 1), CONTESTED_TO_SECURITY))
    return bars


def why_not_step(position: Position, piece: Counter, target: object, bars: Bars) -> Rule | None:
    if not isinstance(target, Area):
        return None
    area = position.where[piece.index]
    if target.bit & exits(position, piece, area):
        return barring(target, bars)
    if target is area:
        return ALREADY_THERE
    if target.bit & area.sea_link:
        return NO_SEA_MOVE
    never = forbidden_ground(position, piece) if isinstance(piece, Unit) else []
    return barring(target, never) or NOT_ADJACENT


def take_step(position: Position, party: Escorted, area: Area, report: Report = MOVED) -> Next:
    """Move a party, and settle control at both ends (7.2)."""
    piece = party.piece
    origin = position.where[piece.index]
    position.report(report, piece, origin, area)
    party.carry(position, area)
    if type(piece) is not Unit:
        return ()
    left_to_enemy = position.occupied[1 - piece.side] & origin.bit
    return settle(position, origin) + settle(position, area) if left_to_enemy else settle(position, area)
