"""What holds in every position. They check random games, and refuse impossible files."""

from collections import Counter
from collections.abc import Iterator

from rasputitsa.boards.sets import union
from rasputitsa.games.last_stand.morale import MOST_MORALE_DAMAGE, possible_values
from rasputitsa.games.last_stand.pieces import GERMAN, OUT, SIDES, SOVIET
from rasputitsa.games.last_stand.position import KAMPFGRUPPE, Position

Claim = tuple[object, str]
"""Something that must be true, and what to say if it is not."""


def faults(position: Position) -> Iterator[str]:
    """In order, since later claims may take earlier ones for granted."""
    for claims in (_tracks, _units, _objectives, _untried):
        yield from (fault for holds, fault in claims(position) if not holds)


def bookkeeping_faults(position: Position) -> Iterator[str]:
    """The sets that `Position` keeps in step, worked out afresh."""
    board, stacks = position.board, Counter[object]()
    for unit, place in zip(board.units, position.where, strict=True):
        stacks[place] += unit.bit
    whole = union(unit.bit for unit in board.units if position.lost[unit.index] < KAMPFGRUPPE)
    exerting = whole & board.with_zoc & ~position.disrupted
    on_map = union(unit.bit for unit in board.units if position.where[unit.index].bit)
    hexes = [
        [position.hexes_of(units & board.units_of[side]) for side in SIDES]
        for units in (on_map, board.combat_units, exerting)
    ]
    kept = (
        position.stacks,
        position.exerting,
        position.on_map,
        [position.present, position.manned, position.projecting],
    )
    if kept != (dict(stacks), exerting, on_map, hexes):
        yield "The position's sets have fallen out of step with its units"


def _tracks(position: Position) -> Iterator[Claim]:
    scenario, markers = position.scenario, Counter(position.board.charts.morale.markers)
    yield scenario.first_turn <= position.turn <= scenario.last_turn, f"{scenario.title} has no turn {position.turn}"
    yield min(*position.air, position.garrison_box, position.garrison_damage) >= 0, "A track is below zero"
    yield 0 <= position.morale_damage <= position.morale_damage_used <= MOST_MORALE_DAMAGE, "Too much Morale Damage"
    known = Counter(value for value in (position.morale, *position.old_morale) if value is not None)
    yield known <= markers and len(position.old_morale) < markers.total(), "There is no such morale marker"
    yield (
        position.has_seen_morale
        or not (known or position.old_morale or position.morale_floor or position.has_surrendered),
        "Nobody has seen the morale",
    )
    yield len(position.old_floors) == len(position.old_morale), "Each old morale marker needs one floor"
    bore_it = all(
        value is None or value >= floor for value, floor in zip(position.old_morale, position.old_floors, strict=True)
    )
    is_possible = bore_it and (not position.has_seen_morale or possible_values(position))
    yield is_possible, "The morale markers cannot have borne that much Damage"


def _units(position: Position) -> Iterator[Claim]:
    board, on_map = position.board, position.on_map
    yield not position.present[GERMAN] & position.present[SOVIET], "Enemies share a hex"
    marked = position.impaired | position.skis | position.offensive | position.ready | position.fought
    yield not marked & ~on_map, "A unit that is not on the map has a marker"
    yield not position.out_of_supply & position.isolated, "A unit is both Out of Supply and Isolated"
    yield (
        not position.unsupplied & board.always_supplied,
        "Supply units, HQs, garrisons and factories are always in supply",
    )
    yield not position.skis & ~board.untried_of["rifle"], "Only rifle units have skis"
    yield not position.offensive & ~board.supply_units, "Only supply units give Offensive Support"
    yield not position.ready & ~board.units_of[position.phasing], "A unit is ready out of its side's phase"
    yield not position.ready & board.immobile, "An immobile unit is ready"
    for unit, lost in zip(board.units, position.lost, strict=True):
        if lost >= len(unit.steps) + (unit.type == "hq"):
            yield False, f"{unit} has not that many steps to lose"


def _objectives(position: Position) -> Iterator[Claim]:
    objectives = position.board.map.objectives
    yield not (position.occupied | position.recaptured) & ~objectives, "Only objectives are occupied or recaptured"
    yield not position.occupied & (position.recaptured | position.present[SOVIET]), "An occupied objective is Soviet"
    yield not objectives & position.present[GERMAN] & ~position.occupied, "Germans stand in an unoccupied objective"
    yield not position.refunded & ~position.recaptured, "An objective has lowered Damage without being recaptured"


def _untried(position: Position) -> Iterator[Claim]:
    board = position.board
    in_play = board.untried & ~position.stacks.get(OUT, 0)
    for unit, counter in position.revealed.items():
        yield unit.bit & in_play and unit.type == counter.row.type, f"{unit} cannot be {counter}"
    for kind, cup in position.cups.items():
        yield cup.is_possible(), f"No draws from the Waiting Box give the {kind} units as they are noted"
        units = board.units_in[in_play & board.untried_of[kind]]
        known = [position.revealed[unit] for unit in units if unit in position.revealed]
        known += [entry.counter for entry in cup.entries if entry.counter is not None]
        is_own = all(counter.bit & board.counters_of[kind] & ~cup.unseen for counter in known)
        yield is_own and len(set(known)) == len(known), f"A {kind} counter is in two places"
        drafted = [draft.unit for draft in cup.drafts if draft.unit is not None]
        face_down = [unit for unit in units if unit not in position.revealed]
        yield (
            len(set(drafted)) == len(drafted) and set(drafted) <= set(face_down),
            f"A {kind} draft has no face-down unit",
        )
        hidden = len(face_down) - len(drafted) + sum(not entry.counter and not entry.draft for entry in cup.entries)
        yield hidden <= cup.unseen.bit_count(), f"There are not that many {kind} units"
