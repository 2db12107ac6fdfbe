"""What holds in every position. They check random games, and refuse impossible files."""

from collections import Counter
from collections.abc import Iterator

from rasputitsa.boards.sets import union
from rasputitsa.games.motherland.combat import review_targets
from rasputitsa.games.motherland.economy import MOST_LEADERS
from rasputitsa.games.motherland.pieces import AXIS, EVACUATED, PARADROP, PROMOTED, PROMOTION, SIDES, SOVIET, WRECKED
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.situation import UNIT_MAPS, UNIT_SETS

Claim = tuple[object, str]
"""Something that must be true, and what to say if it is not."""


def faults(position: Position) -> Iterator[str]:
    """In order, since later claims may take earlier ones for granted."""
    for claims in (_places, _marks, _progress):
        yield from (fault for holds, fault in claims(position) if not holds)


def bookkeeping_faults(position: Position) -> Iterator[str]:
    """The sets that `Position` keeps in step, worked out afresh."""
    board, stacks = position.board, Counter[object]()
    for unit, place in zip(board.units, position.where, strict=True):
        stacks[place] += unit.bit
    on_map = union(unit.bit for unit in board.units if position.where[unit.index].bit)
    exerting = union(position.zoc_units(stack) for place, stack in position.stacks.items() if place.bit)
    hexes = [[position.hexes_of(units & board.units_of[side]) for side in SIDES] for units in (on_map, exerting)]
    kept = (position.stacks, position.on_map, [position.present, position.projecting], position.partisans)
    if kept != (dict(stacks), on_map, hexes, position.hexes_of(board.partisans)):
        yield "The position's sets have fallen out of step with its units"
    is_fighting = position.attackers | position.defenders or any(position.steps_paid)  # both sides may be dead
    if position.is_begun and position.stage.endswith("combat") and not is_fighting:
        twin = position.copy()
        review_targets(twin)
        if twin.targets != position.targets:
            yield "The hexes that can be attacked have fallen out of step with the units"


def _places(position: Position) -> Iterator[Claim]:
    board, terrain = position.board, position.board.map
    yield not position.present[AXIS] & position.present[SOVIET], "Enemies share a hex"
    yield (
        not (position.present[AXIS] | position.present[SOVIET]) & ~terrain.land,
        "A unit is at sea or on neutral ground",
    )
    yield not position.partisans & ~terrain.ussr, "Partisans are outside the Soviet Union"
    yield position.partisans.bit_count() == (board.partisans & position.on_map).bit_count(), "Two partisans share a hex"
    yield (board.leaders & position.on_map).bit_count() <= MOST_LEADERS, "More than ten support units are on the map"
    for box, kinds in (
        (PROMOTION, board.guards | board.shock),
        (PROMOTED, board.infantry_armies),
        (PARADROP, board.airborne),
        (EVACUATED, board.factories),
        (WRECKED, board.assets),
    ):
        yield not position.in_box(box) & ~kinds, f"A unit in the box '{box}' does not belong there"
    yield not position.axis_held & ~terrain.controlled, "Only major cities and ports are controlled"
    yield not terrain.fortresses & position.present[AXIS] & ~position.entered, "The Axis is in a fortress that stands"
    yield (
        all(base.bit & board.airbases and place.bit for base, place in position.fleets.items()),
        "A fleet is misplaced",
    )


def _marks(position: Position) -> Iterator[Claim]:
    board = position.board
    marked = union(getattr(position, name) for name in ("reduced", *UNIT_SETS) if name != "newcomers")
    marked |= union(unit.bit for name in ("markers", *UNIT_MAPS) for unit in getattr(position, name))
    yield not marked & ~position.on_map, "A unit that is not on the map has a marker"
    yield all(army.grade == marker.grade for army, marker in position.markers.items()), "A marker is of the wrong class"
    with_markers = union(army.bit for army in position.markers)
    yield not position.reduced & board.armies & ~with_markers, "An army with no marker cannot be reduced"
    states = (position.out_of_supply, position.lacking, position.on_emergency)
    yield sum(states) == union(states), "A unit is in two states of supply"
    yield (
        not union(states) & (board.depots | board.assets | board.partisans),
        "Depots, assets and partisans need no supply",
    )
    yield not (position.burnt | position.hoarded) & ~board.depots, "Only depots are used up"
    yield not position.fallen_armies & ~board.infantry_armies, "Only infantry armies can be rebuilt"


def _progress(position: Position) -> Iterator[Claim]:
    board = position.board
    own = board.units_of[position.phasing] | board.partisans * (position.stage == "soviet-movement")
    yield not position.ready & ~own, "A unit is ready out of its side's phase"
    yield not position.ready & board.assets, "An economic asset is ready to move or attack"
    if position.stage == "battlegroups":
        yield not position.ready & ~union(board.of_arm.values()), "That kind of unit cannot regroup"
