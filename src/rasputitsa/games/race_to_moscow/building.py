"""Builds a position from plain data, refusing one that could not arise."""

from collections.abc import Iterable
from typing import TypeVar

from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Named, Piece
from rasputitsa.core.errors import BadPosition, quote, unknown
from rasputitsa.games.race_to_moscow.components import Components
from rasputitsa.games.race_to_moscow.decks import shuffle_in
from rasputitsa.games.race_to_moscow.invariants import faults, take_census
from rasputitsa.games.race_to_moscow.loads import Load, read_load
from rasputitsa.games.race_to_moscow.markers import set_type
from rasputitsa.games.race_to_moscow.options import Variant
from rasputitsa.games.race_to_moscow.pieces import (
    BACKS,
    COLOUR_IDS,
    OKH_CARDS,
    Area,
    Army,
    Card,
    EventCard,
    Line,
    SovietCard,
    StandIn,
)
from rasputitsa.games.race_to_moscow.piles import Pile, Removal
from rasputitsa.games.race_to_moscow.position import Group, Position
from rasputitsa.games.race_to_moscow.setup import bare_position
from rasputitsa.games.race_to_moscow.situation import GroupSituation, PileSituation, Situation
from rasputitsa.games.race_to_moscow.tables import ColourId

N = TypeVar("N", bound=Named)
KINDS = {Area: "area", Army: "Army", Line: "line", SovietCard: "Soviet card"}


def find(board: Components, kind: type[N], name: str) -> N:
    found = board.named(name)
    if not isinstance(found, kind):
        things = (*board.areas, *board.armies, *board.lines, *board.soviet_cards, *board.pursuit_cards, *OKH_CARDS)
        valid = [each.id for each in things if isinstance(each, kind)]
        raise BadPosition(unknown(KINDS.get(kind, "card"), name, valid))
    return found


def _maybe(board: Components, kind: type[N], name: str) -> N | None:
    return find(board, kind, name) if name else None


def _all(board: Components, kind: type[N], names: Iterable[str]) -> tuple[N, ...]:
    return tuple(find(board, kind, name) for name in names)


def _set(board: Components, kind: type[Area | Line | SovietCard], names: Iterable[str]) -> int:
    return union(find(board, kind, name).bit for name in names)


def find_load(text: str) -> Load:
    found = read_load(text)
    if found is None:
        raise BadPosition(f"Write fuel, ammo and food like 3f2a1d, not {quote(text)}")
    return found


def _require_names(what: str, given: Iterable[str], wanted: list[str]) -> None:
    if sorted(given) != sorted(wanted):
        raise BadPosition(f"This seating has the {what} {', '.join(wanted)}")


def checked(position: Position) -> Position:
    if fault := next(faults(position), None):
        raise BadPosition(fault)
    return position


def build_position(board: Components, variant: Variant, situation: Situation) -> Position:
    position = bare_position(board, variant)
    _require_names("colours", situation.groups, list(variant.seating.colours))
    _require_names("Armies", situation.armies, [army.id for army in board.armies_in[position.armies]])
    _require_names("decks", situation.decks, [pile.deck.id for pile in position.piles])
    for name in SAME_IN_BOTH:
        setattr(position, name, getattr(situation, name))
    position.order = tuple(map(COLOUR_IDS.index, situation.order))
    position.active = COLOUR_IDS.index(situation.active)
    for id, described in situation.groups.items():
        _fill_group(board, position.groups[COLOUR_IDS.index(id)], described)
    _fill_map(position, situation)
    _fill_armies(position, situation)
    position.piles = tuple(_pile(board, pile, situation.decks[pile.deck.id]) for pile in position.piles)
    position.okh_row = _all(board, Card, situation.okh_row)
    position.okh_played = _all(board, Card, situation.okh_played)
    seen = {*position.okh_row, *position.okh_played, *(card for group in position.groups for card in group.hand)}
    position.okh_deck = tuple(card for card in OKH_CARDS if card not in seen)
    position.fresh = _all(board, Card, situation.fresh)
    position.drawn = _maybe(board, EventCard, situation.drawn)
    position.census = situation.census or take_census(position)
    return checked(position)


SAME_IN_BOTH = (
    *("round", "phase", "is_last_round", "level", "boxed_medals", "stock_trains", "reserve_trains", "pool"),
    *("pool_armor", "boxed_markers", "actions_left", "fleet_moved", "frontline_supplied", "outcome"),
)
SAME_IN_BOTH_GROUPS = (
    *("trucks", "trains", "stock_trucks", "has_peeked", "encircled", "medal_tokens", "medals_spent", "purchases"),
    *("hq_spent", "air_spent", "air_is_free"),
)


def _fill_group(board: Components, group: Group, described: GroupSituation) -> None:
    for name in SAME_IN_BOTH_GROUPS:
        setattr(group, name, getattr(described, name))
    group.control |= _set(board, Area, described.control)
    group.rail |= _set(board, Area, described.rail)
    group.scouted = _set(board, Area, described.scouted)
    group.truck_lines = _set(board, Line, described.truck_lines)
    deck = _all(board, EventCard, described.deck)
    if foreign := [card for card in deck if card not in group.colour.pursuit_cards]:
        raise BadPosition(f"{foreign[0]} is not in the {group.colour} Pursuit deck")
    shuffle_in(group, deck)
    group.top = _maybe(board, EventCard, described.top)
    group.discards = _all(board, EventCard, described.discards)
    group.hand = _all(board, Card, described.hand)
    group.defeated = _all(board, EventCard, described.defeated)
    is_on_area = isinstance(board.named(described.air_on), Area)
    group.air_on = _maybe(board, Area if is_on_area else Piece, described.air_on)


def _fill_map(position: Position, situation: Situation) -> None:
    board = position.board
    position.blocked = _set(board, Area, situation.blocked)
    position.uncontrolled &= ~union((position.blocked, *(group.control for group in position.groups)))
    position.bunkers = _set(board, Area, situation.bunkers)
    for tokens, described in ((position.medals, situation.medals), (position.won, situation.won)):
        for name, count in described.items():
            area = find(board, Area, name)
            if not area.bit & board.objectives:
                raise BadPosition(f"{area} is not an objective, so it has no medals")
            tokens[area.index] = count
    for name, supplies in situation.supplies.items():
        position.ground[find(board, Area, name).index] = find_load(supplies)
    position.stock = find_load(situation.stock)
    position.train_lines = _set(board, Line, situation.train_lines)
    position.markers = _set(board, Area, situation.markers)
    for name, marker_type in situation.markers.items():
        set_type(position, find(board, Area, name), marker_type)
    position.revealed = _set(board, Area, situation.revealed)


def _fill_armies(position: Position, situation: Situation) -> None:
    board = position.board
    for name, described in situation.armies.items():
        army, area = find(board, Army, name), find(board, Area, described.area)
        position.where[army.index], position.loads[army.index] = area, find_load(described.load)
        position.occupied |= area.bit
        position.halted |= army.bit * described.halted
        position.moved |= army.bit * described.moved
        position.traded |= army.bit * described.traded
    position.fleet = _maybe(board, Area, situation.fleet)
    position.entering = _maybe(board, Army, situation.entering)
    position.stand_ins = tuple(
        StandIn(find(board, Army, army), find(board, EventCard, card)) for army, card in situation.stand_ins
    )


def _back(name: str) -> int:
    if name not in BACKS:
        raise BadPosition(unknown("card back", name, BACKS))
    return BACKS.index(name)


def _colours(ids: list[ColourId]) -> int:
    return union(1 << COLOUR_IDS.index(id) for id in ids)


def _pile(board: Components, whole: Pile, described: PileSituation) -> Pile:
    removed = (
        Removal(
            _back(each.back),
            _set(board, SovietCard, each.spared),
            _maybe(board, SovietCard, each.card),
            _colours(each.seen_by),
        )
        for each in described.removed
    )
    return Pile(
        whole.deck,
        _set(board, SovietCard, described.cards),
        tuple(removed),
        _all(board, SovietCard, described.buried),
        described.is_shuffled,
        _back(described.back) if described.back else None,
        _maybe(board, SovietCard, described.top),
        _colours(described.seen_by),
    )
