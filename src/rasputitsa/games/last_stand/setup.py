"""Sets up a scenario (11.0, 14.1), and builds a position from plain data."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from rasputitsa.boards.sets import first, union
from rasputitsa.core.actions import Named
from rasputitsa.core.errors import BadPosition, quote, unknown
from rasputitsa.games.last_stand.components import Components
from rasputitsa.games.last_stand.cups import Cup, Draft, Entry
from rasputitsa.games.last_stand.invariants import faults
from rasputitsa.games.last_stand.options import Variant
from rasputitsa.games.last_stand.pieces import DESTROYED, OUT, POOL, Counter, Hex, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.resolution import reveal
from rasputitsa.games.last_stand.situation import AS_THEY_ARE, HEX_SETS, UNIT_COUNTS, UNIT_SETS, CupSituation, Situation
from rasputitsa.games.last_stand.tables import Scenario, SetupRow

WAITING = "waiting"

N = TypeVar("N", bound=Named)


def find(board: Components, kind: type[N], name: str) -> N:
    found = board.named(name)
    if not isinstance(found, kind):
        known = [each.id for each in (*board.map.hexes, *board.units, *board.counters) if isinstance(each, kind)]
        raise BadPosition(unknown("hex" if kind is Hex else "counter" if kind is Counter else "unit", name, known))
    return found


def checked(position: Position) -> Position:
    if fault := next(faults(position), None):
        raise BadPosition(fault)
    return position


def empty_position(board: Components, variant: Variant, scenario: Scenario) -> Position:
    return Position(
        board=board,
        variant=variant,
        scenario=scenario,
        turn=scenario.first_turn,
        phase="german-supply",
        weather=board.charts.turns[scenario.first_turn - 1].weather,
        air=[0, 0],
        where=[OUT] * len(board.units),
        stacks={OUT: union(board.units_of)},
        lost=bytearray(len(board.units)),
        exerting=board.with_zoc,
        present=[0, 0],
        manned=[0, 0],
        projecting=[0, 0],
        cups={kind: Cup(counters) for kind, counters in board.counters_of.items()},
    )


def place_untried(position: Position, kind: str, counter: Counter | None, where: str) -> Unit | None:
    """Face up if a counter is given. One in the Waiting Box has no unit."""
    board, cup = position.board, position.cups[kind]
    if counter is not None and not cup.unseen & counter.bit:
        raise BadPosition(f"{counter} is placed twice")
    if where.casefold() == WAITING:
        cup = replace(cup, unseen=cup.unseen & ~(counter.bit if counter else 0))
        position.cups = position.cups | {kind: cup.losing(None, counter, is_for_good=False)}
        return None
    spare = board.units_in[first(board.untried_of[kind] & position.stacks.get(OUT, 0))]
    if not spare:
        raise BadPosition(f"There are not that many {kind} units")
    position.put(spare[0], find(board, Hex, where))
    if counter is not None:
        reveal(position, spare[0], counter)
    return spare[0]


def place_unit(position: Position, unit: Unit, where: str) -> None:
    if position.where[unit.index] is not OUT:
        raise BadPosition(f"{unit} is placed twice")
    position.put(unit, find(position.board, Hex, where))


def pool_supply_units(position: Position) -> None:
    for unit in position.board.units_in[position.board.supply_units & position.stacks.get(OUT, 0)]:
        position.put(unit, POOL)


def _set_down(position: Position, row: SetupRow) -> None:
    thing = position.board.named(row.unit)
    if isinstance(thing, Counter):
        place_untried(position, thing.row.type, thing if position.variant.historical else None, row.place)
    else:
        place_unit(position, unit := find(position.board, Unit, row.unit), row.place)
        position.set_lost(unit, int(row.reduced))


def set_up(board: Components, variant: Variant, scenario: Scenario) -> Position:
    position = empty_position(board, variant, scenario)
    for row in board.setup_rows:
        if row.setup.casefold() == scenario.setup.casefold():
            try:
                _set_down(position, row)
            except BadPosition as error:
                raise BadPosition(f"setups.csv, {row.unit}: {error}") from None
    pool_supply_units(position)
    occupied = [find(board, Hex, number) for number in scenario.occupied]
    position.occupied = union(place.bit for place in occupied)
    position.garrison_damage = sum(place.row.garrisons for place in occupied)
    for unit in board.units_in[board.garrisons & position.on_map]:
        place = position.where[unit.index]
        if (position.stacks[place] & board.garrisons).bit_count() > place.row.garrisons:
            raise BadPosition(f"{unit} is in {place}, which has no flag for it")
    flags = sum(place.row.garrisons for place in board.map.hexes_in[board.map.objectives])
    position.garrison_box = flags - position.garrison_damage - (board.garrisons & position.on_map).bit_count()
    for unit in board.units_in[board.garrisons & position.stacks.get(OUT, 0)]:
        position.put(unit, DESTROYED)
    position.phase = "deployment" if scenario.has_free_deployment else "german-supply"
    return checked(position)


def build_position(board: Components, variant: Variant, scenario: Scenario, situation: Situation) -> Position:
    position = empty_position(board, variant, scenario)
    for name in AS_THEY_ARE:
        setattr(position, name, getattr(situation, name))
    position.air = [situation.german_air, situation.soviet_air]
    position.morale, position.old_morale = situation.morale, tuple(situation.old_morale)
    position.old_floors = tuple(situation.old_floors) or (0,) * len(situation.old_morale)
    for name, where in situation.units.items():
        place_unit(position, find(board, Unit, name), where)
    for name, steps in situation.steps_lost.items():
        position.set_lost(find(board, Unit, name), steps)
    for name in UNIT_SETS:
        setattr(position, name, _set(board, Unit, getattr(situation, name)))
    position.set_disrupted(position.disrupted, True)
    for name in HEX_SETS:
        setattr(position, name, _set(board, Hex, getattr(situation, name)))
    for name in UNIT_COUNTS:
        setattr(position, name, {find(board, Unit, id): count for id, count in getattr(situation, name).items()})
    position.revealed = {find(board, Unit, id): find(board, Counter, name) for id, name in situation.revealed.items()}
    position.cups = position.cups | {kind: _cup(board, kind, described) for kind, described in situation.cups.items()}
    return checked(position)


def _set(board: Components, kind: type[Unit | Hex | Counter], names: Iterable[str]) -> int:
    return union(find(board, kind, name).bit for name in names)


def _cup(board: Components, kind: str, described: CupSituation) -> Cup:
    seen = _set(board, Counter, described.seen)
    if foreign := board.counters_in[seen & ~board.counters_of[kind]]:
        raise BadPosition(f"{quote(foreign[0])} is not a {kind} counter")
    entries = (
        Entry(serial, find(board, Counter, id) if id else None, draft or None)
        for serial, id, draft in described.entries
    )
    drafts = (Draft(serial, find(board, Unit, id) if id else None) for serial, id in described.drafts)
    return Cup(board.counters_of[kind] & ~seen, tuple(entries), tuple(drafts))
