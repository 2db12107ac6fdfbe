"""Builds the units and charts from their tables, with the sets of units that rules refer to."""

from collections import defaultdict
from collections.abc import Callable

from rasputitsa.boards.sets import Listing, only, union
from rasputitsa.core.actions import Named
from rasputitsa.core.errors import BadComponents, quote, unknown
from rasputitsa.core.tables import Tables, loader
from rasputitsa.games.last_stand.crt import CombatTable
from rasputitsa.games.last_stand.pieces import (
    DESTROYED,
    OPTIONAL,
    OUT,
    POOL,
    SIDE_IDS,
    SIDES,
    SOVIET,
    SPARE,
    UNTRIED_TYPES,
    Counter,
    Unit,
    box,
)
from rasputitsa.games.last_stand.tables import Charts, HexRow, HexsideRow, SetupRow, UnitRow, UntriedRow
from rasputitsa.games.last_stand.terrain import Map
from rasputitsa.hexwar.menus import Menus
from rasputitsa.hexwar.pieces import Factors

MOST_HEXES, MOST_UNITS, MOST_SETUP_ROWS = 5000, 600, 20_000
TYPES_OF = (
    ("panzer", "motorized", "infantry", "cavalry", "supply"),
    ("guards-cavalry", "katyusha", "hq", "garrison", "factory", "paratroop"),
)


class Components:
    """Attributes of type int are sets of units, and a pair holds one for each side."""

    def __init__(self, tables: Tables) -> None:
        self.charts = charts = tables.document("charts.toml", Charts)
        self.map = Map(charts, tables.rows("hexes.csv", HexRow, MOST_HEXES), tables.rows("hexsides.csv", HexsideRow))
        self.crt = CombatTable(charts.combat)
        self.formations = {formation.id: formation for formation in charts.formations}
        self.turn_boxes = {turn: box(f"turn {turn}") for turn in range(1, len(charts.turns) + 3)}
        self.setup_rows = tables.rows("setups.csv", SetupRow, MOST_SETUP_ROWS)
        self._build_counters(tables.rows("untried.csv", UntriedRow, MOST_UNITS))
        self._build_units(tables.rows("units.csv", UnitRow, MOST_UNITS))
        self._sort_units()
        self._by_name: dict[str, Named] = {}
        boxes = (OUT, POOL, OPTIONAL, SPARE, DESTROYED, *self.turn_boxes.values())
        for thing in (*self.map.hexes, *boxes, *self.units, *self.counters):
            if self._by_name.setdefault(thing.id.casefold(), thing) is not thing:
                raise BadComponents(f"The name {quote(thing.id)} is taken by another unit, hex or box")
        self._by_id = {thing.id: thing for thing in self._by_name.values()}  # as files write them
        self._check_charts()
        self.on_hexes, self.on_units = Menus(self.map.hexes), Menus(self.units)

    def named(self, name: str) -> Named | None:
        return self._by_id.get(name) or self._by_name.get(name.casefold()) or self._by_name.get(name.zfill(4))

    def chart_unit(self, name: str) -> Unit:
        found = self.named(name)
        if not isinstance(found, Unit):
            raise BadComponents(f"charts.toml: {unknown('unit', name, (unit.id for unit in self.units))}")
        return found

    def _build_counters(self, rows: list[UntriedRow]) -> None:
        allowances = self.charts.movement.untried
        if missing := [kind for kind in UNTRIED_TYPES if kind not in allowances]:
            raise BadComponents(f"charts.toml, movement.untried: {missing[0]} has no allowance")
        self.counters = tuple(
            Counter(row.id, only(index), row, Factors(row.attack, row.defence, allowances[row.type]))
            for index, row in enumerate(rows)
        )
        self.counters_in = Listing(dict(enumerate(self.counters)))
        self.counter_ids = self.counters_in.of(str)
        self.counters_of: dict[str, int] = {
            kind: union(each.bit for each in self.counters if each.row.type == kind) for kind in UNTRIED_TYPES
        }

    def _build_units(self, rows: list[UnitRow]) -> None:
        units = [self._unit(index, row) for index, row in enumerate(rows)]
        for kind in UNTRIED_TYPES:
            blank = (Factors(0, 0, self.charts.movement.untried[kind]),)
            for number in range(1, 1 + sum(counter.row.type == kind for counter in self.counters)):
                id, index = f"{kind[0].upper()}{number}", len(units)
                units.append(Unit(id, index, only(index), SOVIET, kind, f"Untried {kind} unit", "", blank, None))
        self.units = tuple(units)
        self.units_in = Listing(dict(enumerate(units)))
        self.unit_ids = self.units_in.of(str)

    def _unit(self, index: int, row: UnitRow) -> Unit:
        side, source = SIDE_IDS.index(row.side), f"units.csv, {row.id}"
        steps = [Factors.read(step) for step in row.steps]
        if not 1 <= len(steps) <= 3 or None in steps:
            raise BadComponents(f"{source}: write one to three steps, each like 6-5-12, with | between them")
        if row.type not in TYPES_OF[side]:
            raise BadComponents(f"{source}: {unknown(f'{row.side} type', row.type, TYPES_OF[side])}")
        formation = next((id for id in self.formations if id.casefold() == row.formation.casefold()), "")
        if (row.formation or row.type == "supply") and (not formation or side == SOVIET):
            raise BadComponents(f"{source}: {unknown('German formation', row.formation, self.formations)}")
        return Unit(row.id, index, only(index), side, row.type, row.name, formation, tuple(filter(None, steps)), row)

    def _which(self, test: Callable[[Unit], object]) -> int:
        return union(unit.bit for unit in self.units if test(unit))

    def of_type(self, *types: str) -> int:
        return self._which(lambda unit: unit.type in types)

    def _sort_units(self) -> None:
        self.units_of = tuple(union(unit.bit for unit in self.units if unit.side == side) for side in SIDES)
        self.in_formation = dict.fromkeys(("", *self.formations), 0)
        for unit in self.units_in[self.units_of[0]]:
            self.in_formation[unit.formation] |= unit.bit
        self.of_kind = defaultdict[tuple[str, str], int](int)  # by type and size
        for unit in self.units:
            self.of_kind[unit.type, unit.row.size if unit.row else ""] |= unit.bit
        self.untried = self._which(lambda unit: unit.row is None)
        self.untried_of: dict[str, int] = {kind: self.of_type(kind) & self.untried for kind in UNTRIED_TYPES}
        self.supply_units, self.hqs, self.katyushas = (
            self.of_type("supply"),
            self.of_type("hq"),
            self.of_type("katyusha"),
        )
        self.garrisons, self.factories = self.of_type("garrison"), self.of_type("factory")
        self.guards_cavalry, self.paratroops = self.of_type("guards-cavalry"), self.of_type("paratroop")
        self.armour = self.of_type("panzer", "tank")
        self.motorized = self.of_type("panzer", "motorized", "tank", "supply", "hq", "katyusha")
        self.non_combat = self.supply_units | self.hqs | self.katyushas
        self.combat_units = self._which(lambda unit: True) & ~self.non_combat
        self.immobile = self._which(lambda unit: not unit.steps[0].movement)
        self.always_supplied = self.supply_units | self.hqs | self.garrisons | self.factories  # 7.12
        self.with_zoc = self.combat_units & ~self.factories & ~self.paratroops  # 4.21, 14.31
        self.stacked = self.with_zoc & ~self.garrisons  # those that count towards the limit (4.13, 4.14, 8.61, 14.36)

    def _check_charts(self) -> None:
        charts = self.charts
        for turn in charts.turns:
            for name in filter(None, (*turn.withdrawn, *turn.undelayable, turn.ski_hq)):
                self.chart_unit(name)
        for formation in (each for row in charts.snow.recalled for each in row if each not in self.formations):
            raise BadComponents(f"charts.toml, snow: {unknown('formation', formation, self.formations)}")
        for number in (*charts.map.final_damage, *(each for terms in charts.scenarios for each in terms.occupied)):
            self.map.hex("charts.toml", number)
        for costs in (charts.movement.foot, charts.movement.motorized):
            if not min(costs.clear, costs.forest, costs.marsh, costs.city, costs.road):
                raise BadComponents("charts.toml, movement: entering a hex must cost at least half a point")
        setups = sorted({row.setup.casefold() for row in self.setup_rows})
        for terms in charts.scenarios:
            if not terms.first_turn <= terms.last_turn <= len(charts.turns):
                raise BadComponents(f"charts.toml: the turns of {terms.id} are not on the turn track")
            if list(terms.levels) != sorted(terms.levels):
                raise BadComponents(f"charts.toml: the levels of {terms.id} must rise")
            if terms.setup.casefold() not in setups:
                raise BadComponents(f"charts.toml, {terms.id}: {unknown('set-up', terms.setup, setups)}")


load_components = loader(Components)
