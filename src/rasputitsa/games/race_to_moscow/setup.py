"""Lays out the board for a seating (4)."""

from rasputitsa.boards.sets import union
from rasputitsa.games.race_to_moscow.components import Components
from rasputitsa.games.race_to_moscow.invariants import take_census
from rasputitsa.games.race_to_moscow.loads import NOTHING
from rasputitsa.games.race_to_moscow.markers import box_down_to
from rasputitsa.games.race_to_moscow.options import Seating, Variant
from rasputitsa.games.race_to_moscow.pieces import COLOUR_IDS, OKH_CARDS
from rasputitsa.games.race_to_moscow.piles import Pile
from rasputitsa.games.race_to_moscow.position import Group, Position
from rasputitsa.games.race_to_moscow.situation import Census


def pool_size(position: Position) -> int:
    """4, 13.2, 14.2"""
    sizes: list[int] = getattr(position.board.charts.setup.pool, position.variant.difficulty)
    return sizes[position.variant.players - 1]


def okh_row_size(position: Position) -> int:
    return position.board.charts.setup.okh_row[position.variant.players - 1]


def blocked_areas(board: Components, seating: Seating) -> int:
    """What belongs for good to the colours that nobody plays. A Victory area open to all is never blocked."""
    absent = [colour for colour in board.colours if colour.id not in seating.colours]
    printed, theirs = union(colour.printed for colour in absent), union(colour.areas for colour in absent)
    has_white = "white" in seating.colours
    if len(seating.colours) == 1:
        return printed | (0 if has_white else board.double_coloured)
    return theirs & ~board.shared | (theirs & board.double_coloured if has_white else 0)


def bare_position(board: Components, variant: Variant) -> Position:
    """Only what is printed."""
    position = Position(
        board=board,
        variant=variant,
        census=Census("nothing", 0, 0, 0),
        groups=[Group(colour) for colour in board.colours],
        medals=bytearray(len(board.areas)),
        won=bytearray(len(board.areas)),
        ground=[NOTHING] * len(board.areas),
        where=[army.start for army in board.armies],
        loads=[NOTHING] * len(board.armies),
        uncontrolled=board.land & ~board.printed,
    )
    for group in position.playing:
        group.control = group.rail = group.colour.printed
        position.armies |= union(army.bit for army in group.colour.armies)
    decks = (board.infantry_deck, board.armored_deck) if variant.soviet_player else (board.soviet_deck,)
    position.piles = tuple(Pile(deck, union(deck.by_back)).settled() for deck in decks)
    return position


def set_up(board: Components, variant: Variant) -> Position:
    """Up to the draws, and the Soviet player's choices, which `sequence` makes."""
    position, chart = bare_position(board, variant), board.charts.setup
    position.order = tuple(map(COLOUR_IDS.index, variant.order))
    position.active = position.playing[0].colour.index
    position.blocked = blocked_areas(board, variant.seating)
    position.uncontrolled &= ~position.blocked
    position.bunkers = board.fortified & position.uncontrolled
    for area in board.areas_in[position.uncontrolled]:
        position.medals[area.index] = area.row.medals
    position.boxed_medals = variant.players - 1
    position.stock = board.first_stock
    position.stock_trains, position.reserve_trains = chart.stock_trains, chart.reserve_trains[variant.players - 1]
    position.okh_deck = OKH_CARDS
    for group in position.groups:
        if group.control:
            _equip(position, group)
        elif variant.absent_supplies_in_stock:
            position.stock += sum((army.first_load for army in group.colour.armies), board.base_supplies)
    position.pool = chart.infantry_markers + chart.armor_markers
    if variant.soviet_player:
        position.pool_armor = chart.armor_markers
    else:
        position.markers = board.garrisoned & position.uncontrolled
        position.pool -= position.markers.bit_count()
        box_down_to(position, min(pool_size(position), position.pool))
    position.census = take_census(position)
    return position


def _equip(position: Position, group: Group) -> None:
    board, colour = position.board, group.colour
    group.trucks, group.trains = board.charts.setup.trucks, board.charts.setup.trains
    group.deck = colour.pursuit_cards
    position.ground[colour.main_base.index] = board.base_supplies
    for army in colour.armies:
        position.occupied |= army.start.bit
        position.loads[army.index] = army.first_load
    if colour is board.fleet_colour:
        position.fleet = board.fleet_start
