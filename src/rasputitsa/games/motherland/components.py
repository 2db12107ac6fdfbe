"""Reads the tables, and binds them to an edition and a scenario, with the sets of units that rules refer to."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import lru_cache
from typing import get_args

from rasputitsa.boards.hexes import numbered_cell, printed_number
from rasputitsa.boards.sets import Listing, union
from rasputitsa.core.actions import Named
from rasputitsa.core.errors import BadComponents, quote, unknown
from rasputitsa.core.tables import Tables, loader
from rasputitsa.games.motherland.counters import ARMOUR, ARMS, GRADES, MOTORIZED, make_markers, make_units
from rasputitsa.games.motherland.crt import CombatTable
from rasputitsa.games.motherland.edition import Edition
from rasputitsa.games.motherland.pieces import ASSETS, AXIS, BOXES, DEPOTS, SOVIET, Network, Unit, box
from rasputitsa.games.motherland.tables import (
    ArrivalRow,
    Charts,
    EditionId,
    HexRow,
    HexsideRow,
    MarkerRow,
    Nation,
    Scenario,
    SetupRow,
    UnitRow,
)
from rasputitsa.games.motherland.terrain import Map
from rasputitsa.hexwar.menus import Menus
from rasputitsa.hexwar.pieces import Factors

MOST_HEXES, MOST_UNITS, MOST_ROWS = 9999, 1500, 20_000
LONGEST_ABSENCE = 12  # turns (15.7.5; 13.55)


def _check_name(scenario: Scenario, what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise BadComponents(f"charts.toml, {scenario.id}: {unknown(what, name, sorted(known))}")


@loader
def load_charts(tables: Tables) -> Charts:
    """Enough to list the scenarios, without the wait for the map."""
    charts = tables.document("charts.toml", Charts)
    if missing := [arm for arm in ARMS if arm not in charts.battlegroups]:
        raise BadComponents(f"charts.toml has no {missing[0]} battlegroups")
    for arm, chart in charts.battlegroups.items():
        if any(whole != sum(parts) for whole, *parts in chart.conversions):
            raise BadComponents(f"charts.toml, {arm} battlegroups: a conversion must keep its steps")
    for name, levels in charts.levels.items():
        if levels[0].least or [level.least for level in levels] != sorted({level.least for level in levels}):
            raise BadComponents(f"charts.toml: the levels of {name} must rise from 0")
    for edition in get_args(EditionId):
        ids = [each.id for each in charts.scenarios if each.edition == edition]
        if not ids or len(set(ids)) < len(ids):
            raise BadComponents(f"charts.toml: {edition} needs at least one scenario, and no two with one id")
    for each in charts.scenarios:
        if not 1 <= each.first_turn <= each.last_turn <= len(charts.turns):
            raise BadComponents(f"charts.toml: the turns of {each.id} are not on the turn track")
        _check_name(each, "table of levels", each.levels, charts.levels)
        _check_name(each, "table of cities", each.cities, {"", *charts.cities})
    return charts


class Components:
    """The tables of both editions."""

    def __init__(self, tables: Tables) -> None:
        self.charts = load_charts(tables)
        rows = tables.rows("hexes.csv", HexRow, MOST_HEXES)
        self.hex_rows = {numbered_cell(row.hex): row for row in rows}
        if len(self.hex_rows) < len(rows):
            [(cell, _)] = Counter(numbered_cell(row.hex) for row in rows).most_common(1)
            raise BadComponents(f"hexes.csv lists {printed_number(cell)} twice")
        self.hexside_rows = tables.rows("hexsides.csv", HexsideRow)
        self.unit_rows = tables.rows("units.csv", UnitRow, MOST_UNITS)
        self.marker_rows = tables.rows("markers.csv", MarkerRow, MOST_UNITS)
        self.setup_rows = tables.rows("setups.csv", SetupRow, MOST_ROWS)
        self.arrival_rows = tables.rows("arrivals.csv", ArrivalRow, MOST_ROWS)
        self.markers = make_markers(self.marker_rows)
        self.crt = CombatTable(self.charts.combat)
        for each in self.charts.scenarios:
            _check_name(each, "set-up", each.setup.casefold(), {row.setup.casefold() for row in self.setup_rows})
            _check_name(
                each, "schedule", each.schedule.casefold(), {row.schedule.casefold() for row in self.arrival_rows}
            )


load_components = loader(Components)


class Board:
    """All that a game never changes. Attributes of type int are sets of units; a pair has one for each side."""

    def __init__(self, components: Components, edition: Edition, scenario_id: str) -> None:
        self.components, self.edition, self.charts, self.crt = components, edition, components.charts, components.crt
        self.scenario: Scenario = next(
            each for each in self.charts.scenarios if (each.edition, each.id) == (edition.id, scenario_id)
        )
        self.map = Map(self.charts, components.hex_rows, components.hexside_rows, edition, self.scenario)
        self.levels = self.charts.levels[self.scenario.levels]
        self.markers = tuple(components.markers.values())
        self.markers_of = {grade: [each for each in self.markers if each.grade == grade] for grade in GRADES}
        self.best_cases: dict[str | None, Factors] = {  # for an attack by, or on, an army of each class
            grade: Factors(max(each.faces[0][0] for each in kinds), min(each.faces[0][1] for each in kinds), 0)
            for grade, kinds in self.markers_of.items()
        }
        rows = [row for row in components.unit_rows if row.only_in in ("", edition.id)]
        self.units, self.unnamed = make_units(rows, self.charts, edition)
        self.units_in = Listing(dict(enumerate(self.units)))
        self.unit_ids = self.units_in.of(str)
        last = len(self.charts.turns) + LONGEST_ABSENCE
        self.turn_boxes = {turn: box(f"turn {turn}") for turn in range(1, last + 1)}
        self.on_hexes, self.on_units = Menus(self.map.hexes), Menus(self.units)
        self._by_name: dict[str, Named] = {}
        for thing in (*self.map.hexes, *BOXES, *self.turn_boxes.values(), *self.units, *self.markers):
            if self._by_name.setdefault(thing.id.casefold(), thing) is not thing:
                raise BadComponents(f"The name {quote(thing.id)} is taken by another unit, marker, hex or box")
        self._sort_by_type()
        self._sort_by_rule()

    def named(self, name: str) -> Named | None:
        return self._by_name.get(name.casefold()) or self._by_name.get(name.zfill(4))

    def which(self, test: Callable[[Unit], object]) -> int:
        return union(unit.bit for unit in self.units if test(unit))

    def of_type(self, *types: str) -> int:
        return self.which(lambda unit: unit.type in types)

    def _having(self, column: str, value: str) -> int:
        return self.which(lambda unit: getattr(unit.row, column) == value)

    def _sort_by_type(self) -> None:
        self.of_nation = {name: self._having("nation", name) for name in get_args(Nation)}
        soviets = self.of_nation["soviet"]
        self.partisans = self.of_type("partisan")
        # A partisan is no unit of its side when it comes to movement, combat and supply.
        self.units_of = (~soviets & self.which(lambda unit: True), soviets & ~self.partisans)
        self.germans = self.of_nation["german"]
        self.allies = [units for name, units in self.of_nation.items() if name not in ("german", "soviet")]
        self.allied = union(self.allies)
        self.hqs, self.leaders, self.airbases = self.of_type("hq"), self.of_type("leader"), self.of_type("airbase")
        self.depots, self.extended_depots = self.of_type(*DEPOTS), self.of_type("extended-depot")
        self.siege, self.security = self.of_type("siege"), self.of_type("security")
        self.assets, self.factories = self.of_type(*ASSETS), self.of_type("factory")
        self.strategic_ports = self.of_type("port")
        self.cavalry, self.airborne = self.of_type("cavalry"), self.of_type("airborne")
        self.panzers, self.armour = self.of_type("panzer"), self.of_type(*ARMOUR)
        self.motorized = self.of_type(*MOTORIZED)
        self.armies = self.which(lambda unit: unit.grade)
        self.infantry_armies, self.tank_armies = self.armies & self.of_type("infantry"), self.of_type("tank")
        self.guards, self.shock = self.of_type("guards"), self.of_type("shock")
        corps = self._having("size", "corps")
        self.rifle_corps = corps & self.units_of[SOVIET] & self.of_type("infantry", "marine")
        self.mechanized_corps = self.of_type("mechanized")
        self.of_arm: dict[str, int] = {arm: self.germans & self.of_type(arm) for arm in ARMS}
        self.regrouping = {str(arm): chart for arm, chart in self.charts.battlegroups.items()}
        self.german_corps, self.battlegroups = corps & self.germans, self._having("size", "battlegroup")
        self.divisions, self.axis_armies = (
            self._having("size", "division"),
            self._having("size", "army") & self.units_of[AXIS],
        )

    def _sort_by_rule(self) -> None:
        self.escorted = self.airbases | self.hqs | self.leaders | self.siege | self.depots  # 5.0.4; 4.28
        self.with_zoc = union(self.units_of) & ~(self.escorted | self.assets | self.security | self.cavalry)
        self.stacked = self.which(lambda unit: unit.stacking) | self.cavalry
        self.immobile = self.which(lambda unit: not unit.faces[0].movement)
        self.last_movers = self.airbases | self.leaders  # 3.2; 5.33
        self.ice_crossers = self.which(lambda unit: unit.gait.crosses_ice)
        self.by_class = {"motorized": self.motorized, "armour": self.armour}
        self.in_network: dict[Network, int] = {}
        for unit in self.units:
            self.in_network[unit.network] = self.in_network.get(unit.network, 0) | unit.bit
        self.has_counter_limits = self.edition.has_counter_limits and self.scenario.has_counter_limits
        self.spare = self.unnamed  # the unnamed counters that the box holds
        if self.has_counter_limits:
            by_arm = ((self.unnamed & self.of_arm[arm], chart) for arm, chart in self.charts.battlegroups.items())
            self.spare = union(unit.bit for units, chart in by_arm for unit in self.units_in[units][: chart.counters])


load_board = lru_cache(maxsize=16)(Board)
