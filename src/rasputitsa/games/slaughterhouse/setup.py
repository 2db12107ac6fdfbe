"""Builds a position from plain data, and sets up scenarios (5.0, 21.0)."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Named
from rasputitsa.core.errors import BadPosition, unknown
from rasputitsa.games.slaughterhouse.components import Components
from rasputitsa.games.slaughterhouse.control import settle
from rasputitsa.games.slaughterhouse.options import Variant
from rasputitsa.games.slaughterhouse.pieces import AXIS, SIDE_IDS, SIDES, SOVIET, Area, Counter, Leader, Marker
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.situation import Situation, read_situation
from rasputitsa.games.slaughterhouse.tables import Scenario

BIDDERS = ("first", "second")

N = TypeVar("N", bound=Named)


def opening_position(board: Components, variant: Variant, scenario: Scenario, text: str | None) -> Position:
    """The scenario's set-up, or a position that someone has written. Control follows from where the units stand."""
    situation = read_situation(board.scenarios.setups[scenario.setup] if text is None else text)
    ground = [area.id for area in board.areas_in[board.grey & ~board.urban]]
    if text is None:
        ground += scenario.axis_ground
    position = build_position(
        board, variant, scenario, replace(situation, axis_control=situation.axis_control + ground)
    )
    position.has_paused |= position.paused
    if position.turn == 1 and position.phase == "maneuvers" and not position.has_paused:
        position.combined_operations = True  # 18.3
    if text is None and variant.stalin_and_hitler:
        position.put(board.stalin, board.capital)
        position.put(board.hitler, board.axis_home)
    if position.advantage is None and position.advantage_spent_by is None:
        raise BadPosition("One side must hold the Advantage (11.0)")
    if position.bids and len(position.bids) != len(position.preferred):
        raise BadPosition("A position cannot begin between the two bids")
    for area in board.areas:
        if settle(position, area):
            raise BadPosition(f"Stalin cannot begin in {area} with only Axis units there")
    return position


def build_position(board: Components, variant: Variant, scenario: Scenario, situation: Situation) -> Position:
    controllable = board.everywhere & ~board.all_zones if variant.every_area_has_control else board.urban
    axis_control = union(area.bit for area in _find_all(board, Area, situation.axis_control)) & controllable
    stacks = [0] * len(board.locations)
    stacks[board.out.index] = union(counter.bit for counter in board.counters)
    position = Position(
        board=board,
        variant=variant,
        scenario=scenario,
        turn=situation.turn,
        phase=situation.phase,
        impulse=situation.impulse,
        phasing=SIDE_IDS.index(situation.phasing),
        advantage=_side_or_none(situation.advantage),
        advantage_spent_by=_side_or_none(situation.advantage_spent_by),
        paused=situation.paused,
        combined_operations=situation.combined_operations,
        last_army_group="" if situation.last_army_group == "none" else situation.last_army_group,
        hedgehog=situation.hedgehog,
        hitler_in_command=situation.hitler_in_command,
        has_paused=situation.has_paused,
        peace_refused=situation.peace_refused,
        replacements=[situation.axis_replacements, situation.soviet_replacements],
        control=[axis_control, controllable & ~axis_control],
        flipped=union(counter.bit for counter in _find_all(board, Counter, situation.flipped)),
        displaced=union(leader.bit for leader in _find_all(board, Leader, situation.displaced)),
        seats=_seats(variant, situation),
        preferred={seat: SIDE_IDS.index(side) for seat, side in situation.preferred.items()},
        bids=dict(situation.bids),
        where=[board.out] * len(board.counters),
        stacks=stacks,
        occupied=[0, 0],
        full=[0, 0],
        led=[0, 0],
        marked=[0, 0],
        spent=bytearray(len(board.counters)),
    )
    counters = _find_all(board, Counter, situation.pieces)
    for counter, area in zip(counters, _find_all(board, Area, situation.pieces.values()), strict=True):
        if position.where[counter.index] is not board.out:
            raise BadPosition(f"{counter} is placed twice")
        if not _may_stand(board, variant, counter, area):
            raise BadPosition(f"{counter} cannot be in {area}")
        position.put(counter, area)
    for marker in board.markers:
        if position.where[marker.index] is board.out:
            position.put(marker, board.pool)
    if starless := position.flipped & union(board.leaders_of) & ~board.starred:
        raise BadPosition(f"{board.leaders_in[starless][0]} has no star, so he is never turned over (6.2.2)")
    if not 1 <= position.turn <= scenario.last_turn:
        raise BadPosition(f"{scenario.title} has no turn {position.turn}")
    if position.impulse > board.charts.last_impulse:
        raise BadPosition(f"The Impulse Track ends at {board.charts.last_impulse}")
    return position


def _find_all(board: Components, kind: type[N], names: Iterable[str]) -> list[N]:
    found = []
    for name in names:
        thing = board.named(name)
        if not isinstance(thing, kind):
            valid = [each.id for each in (*board.locations, *board.counters) if isinstance(each, kind)]
            raise BadPosition(unknown(kind.__name__.lower(), name, valid))
        found.append(thing)
    return found


def _side_or_none(name: str) -> int | None:
    return {"axis": AXIS, "soviet": SOVIET}.get(name)


def _seats(variant: Variant, situation: Situation) -> tuple[str, ...]:
    seats = tuple(situation.seats.get(SIDE_IDS[side], "") for side in SIDES) if situation.seats else ()
    allowed = ((), BIDDERS, BIDDERS[::-1]) if variant.bidding else ((), SIDE_IDS)
    if seats not in allowed or not {*situation.bids, *situation.preferred} <= {*BIDDERS}:
        raise BadPosition("The seats are not those of this game")
    if situation.bids and len(situation.preferred) != len(BIDDERS):
        raise BadPosition("There are bids, but no side to bid for")
    if situation.bids and BIDDERS[0] not in situation.bids:
        raise BadPosition("The first player bids first")
    return seats if variant.bidding else SIDE_IDS


def _may_stand(board: Components, variant: Variant, counter: Counter, area: Area) -> bool:
    if counter in (board.stalin, board.hitler) and not variant.stalin_and_hitler:
        return area is board.out
    if area.bit:
        closed = board.closed_to_panzers if counter.bit & board.panzers else 0
        return not area.bit & (board.zones[1 - counter.side] | closed)
    if isinstance(counter, Marker):
        return area is board.pool
    if area is board.unreleased:
        return bool(counter.bit & board.units_of[SOVIET])
    return area is not board.pool and not (isinstance(counter, Leader) and area is board.eliminated)
