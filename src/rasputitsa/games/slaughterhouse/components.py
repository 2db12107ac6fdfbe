"""Builds the map and counters from their tables, with the sets of them that rules refer to."""

from collections.abc import Callable, Iterable, Sequence

from rasputitsa.boards.graph import Graph
from rasputitsa.boards.sets import Members, only, union
from rasputitsa.core.actions import Named
from rasputitsa.core.errors import BadComponents, quote, unknown
from rasputitsa.core.tables import Tables, loader
from rasputitsa.games.slaughterhouse.menus import Menus
from rasputitsa.games.slaughterhouse.pieces import (
    ARMY_GROUPS,
    AXIS,
    SIDES,
    SOVIET,
    Area,
    Counter,
    Factors,
    Leader,
    LeaderFace,
    Marker,
    Unit,
)
from rasputitsa.games.slaughterhouse.tables import AreaRow, Charts, LeaderRow, Scenarios, UnitRow

SECURITY_PER_ARMY_GROUP = 3  # 17.2
MOST_ROWS = 250


class Components:
    """Attributes of type int are sets, and a pair holds one for each side."""

    def __init__(self, tables: Tables) -> None:
        self.charts = tables.document("charts.toml", Charts)
        self.scenarios = tables.document("scenarios.toml", Scenarios)
        self._build_map(tables.rows("areas.csv", AreaRow, MOST_ROWS))
        self._build_counters(
            tables.rows("units.csv", UnitRow, MOST_ROWS),
            tables.rows("leaders.csv", LeaderRow, MOST_ROWS),
        )
        self._by_name: dict[str, Named] = {}
        for thing in (*self.locations, *self.counters):
            if self._by_name.setdefault(thing.id.casefold(), thing) is not thing:
                raise BadComponents(f"Two Areas or counters are named {quote(thing.id)}")
        self._find_named_places()
        self._check_charts()
        self.menus = Menus(self.areas, self.counters)

    def named(self, name: str) -> Named | None:
        return self._by_name.get(name.casefold())

    def _build_map(self, rows: list[AreaRow]) -> None:
        bits = {row.name.casefold(): only(index) for index, row in enumerate(rows)}

        def linked(row: AreaRow, names: Iterable[str]) -> int:
            for name in names:
                if name.casefold() not in bits:
                    known = (each.name for each in rows)
                    raise BadComponents(f"areas.csv, {row.name}: {unknown('Area', name, known)}")
            return union(bits[name.casefold()] for name in names)

        self.areas = tuple(
            Area(row.name, index, only(index), row, linked(row, row.neighbours), linked(row, _listed(row.sea_link)))
            for index, row in enumerate(rows)
        )
        self.areas_in = Members(self.areas)
        for area in self.areas:
            for link in ("neighbours", "sea_link"):
                for other in self.areas_in[getattr(area, link)]:
                    if other is area or not getattr(other, link) & area.bit:
                        raise BadComponents(f"areas.csv: the link from {area} to {other} must be listed at both ends")
        self.graph = Graph([area.neighbours for area in self.areas])

        def where(test: Callable[[AreaRow], object]) -> int:
            return union(area.bit for area in self.areas if test(area.row))

        self.everywhere = where(lambda row: True)
        self.zones = (where(lambda row: row.kind == "axis-zone"), where(lambda row: row.kind == "soviet-zone"))
        if not all(self.zones):
            raise BadComponents("areas.csv: each side needs a zone")
        self.all_zones = union(self.zones)
        self.victory_areas = where(lambda row: row.vp and row.kind == "area")
        self.urban = where(lambda row: (row.urban or row.vp) and row.kind == "area")
        self.fortresses = where(lambda row: row.fortress)
        self.rough = where(lambda row: row.terrain != "clear")
        self.ports = where(lambda row: row.sea_link)
        self.grey = where(lambda row: row.outline == "grey")
        self.axis_strategic = where(lambda row: row.axis_strategic)
        self.north_of_minor_allies = where(lambda row: not row.minor_allies)

        turns = range(1, len(self.charts.turns) + 2)
        names = ["out", "eliminated", "pool", "unreleased", *(f"turn-{turn}" for turn in turns)]
        boxes = [Area(name, index, 0, AreaRow(name)) for index, name in enumerate(names, len(self.areas))]
        self.out, self.eliminated, self.pool, self.unreleased, *track = boxes
        self.turn_track = dict(zip(turns, track, strict=True))
        self.locations = (*self.areas, *boxes)

    def _build_counters(self, unit_rows: list[UnitRow], leader_rows: list[LeaderRow]) -> None:
        numbered_leaders = list(enumerate(leader_rows, len(unit_rows)))
        self.units = tuple(_unit(index, row, numbered_leaders) for index, row in enumerate(unit_rows))
        self.leaders = tuple(_leader(index, row, self.units) for index, row in numbered_leaders)
        markers = [(f"Sec-{g}{n + 1}", AXIS, g) for g in ARMY_GROUPS for n in range(SECURITY_PER_ARMY_GROUP)]
        self.markers = tuple(
            Marker(name, index, only(index), side, group)
            for index, (name, side, group) in enumerate(
                [*markers, ("Partisan", SOVIET, "")], len(self.units) + len(self.leaders)
            )
        )
        self.partisan = self.markers[-1]
        self.counters: tuple[Counter, ...] = (*self.units, *self.leaders, *self.markers)
        # One table serves all kinds; the three names tell the reader, and mypy, what a set holds.
        self.counters_in = Members(self.counters)
        self.units_in: Members[Unit] = self.counters_in  # type: ignore[assignment]
        self.leaders_in: Members[Leader] = self.counters_in  # type: ignore[assignment]

        def units(test: Callable[[UnitRow], bool]) -> int:
            return union(unit.bit for unit in self.units if test(unit.row))

        self.units_of = _by_side(self.units)
        self.leaders_of = _by_side(self.leaders)
        self.markers_of = _by_side(self.markers)
        self.all_units = union(self.units_of)
        self.panzers = units(lambda row: row.type == "panzer")
        self.infantry = units(lambda row: row.type == "infantry")
        self.rumanians = units(lambda row: row.nation == "rumanian")
        self.hungarians = units(lambda row: row.nation == "hungarian")
        self.seaborne = units(lambda row: row.nation == "soviet" and row.size != "front")
        self.army_group = {g: union(unit.bit for unit in self.units if unit.row.army_group == g) for g in ARMY_GROUPS}
        self.security = {g: union(each.bit for each in self.markers if each.army_group == g) for g in ARMY_GROUPS}
        self.starred = union(leader.bit for leader in self.leaders if leader.row.flips)
        self.stalin = self._head_of_state("Stalin", SOVIET)
        self.hitler = self._head_of_state("Hitler", AXIS)
        self.field_leaders = (self.leaders_of[AXIS], self.leaders_of[SOVIET] & ~self.stalin.bit)

    def _head_of_state(self, name: str, side: int) -> Leader:
        for leader in self.leaders:
            if leader.id.casefold() == name.casefold() and leader.side == side:
                return leader
        raise BadComponents(f"leaders.csv must list {name}")

    def _find_named_places(self) -> None:
        def area(name: str) -> Area:
            found = self.named(name)
            if not isinstance(found, Area) or not found.bit:
                raise BadComponents(f"charts.toml: {unknown('Area', name, map(str, self.areas))}")
            return found

        def areas(names: list[str]) -> int:
            return union(area(name).bit for name in names)

        places = self.charts.places
        self.capital = area(places.capital)
        self.axis_home = area(places.axis_home)
        self.rumanian_home = area(places.rumanian_home)
        self.minor_ally_depots = areas(places.minor_ally_depots)
        self.closed_to_panzers = areas(places.closed_to_panzers)
        self.always_supplied = areas(places.always_supplied)
        self.automatic_victory = areas(places.automatic_victory)
        self.gates = areas(places.gates)
        self.hitler_check = {area(name): modifier for name, modifier in places.hitler_check.items()}
        if (self.axis_home.bit | self.rumanian_home.bit) & ~self.zones[AXIS]:
            raise BadComponents("charts.toml: axis_home and rumanian_home must be Axis zones")

    def _check_charts(self) -> None:
        for turn in self.charts.turns:
            if turn.weather not in self.charts.weather:
                raise BadComponents(f"charts.toml: [weather] has no entry for {turn.weather}")
            if self.charts.weather[turn.weather].first_impulse > self.charts.last_impulse:
                raise BadComponents(f"charts.toml: {turn.weather} turns would begin after the last impulse")
        for scenario in self.scenarios.scenarios:
            if scenario.setup not in self.scenarios.setups:
                raise BadComponents(f"scenarios.toml: {unknown('set-up', scenario.setup, self.scenarios.setups)}")
            if scenario.last_turn > len(self.charts.turns):
                raise BadComponents(f"scenarios.toml: {scenario.id} ends after the last turn in charts.toml")


def _listed(name: str) -> list[str]:
    return [name] if name else []


def _side(nation: str) -> int:
    return SOVIET if nation == "soviet" else AXIS


def _by_side(counters: Sequence[Counter]) -> tuple[int, ...]:
    return tuple(union(counter.bit for counter in counters if counter.side == side) for side in SIDES)


def _commands(command: str, nation: str, unit: UnitRow) -> bool:
    return bool(command) and command.casefold() == unit.command.casefold() and _side(nation) == _side(unit.nation)


def _unit(index: int, row: UnitRow, leaders: list[tuple[int, LeaderRow]]) -> Unit:
    return Unit(
        row.id,
        index,
        only(index),
        _side(row.nation),
        row,
        Factors(row.attack, row.counter_attack, row.movement),
        Factors(row.reduced_attack, row.reduced_counter_attack, row.reduced_movement),
        is_panzer=row.type == "panzer",
        is_minor_ally=row.nation in ("rumanian", "hungarian"),
        own_leaders=union(only(at) for at, leader in leaders if _commands(leader.command, leader.nation, row)),
    )


def _leader(index: int, row: LeaderRow, units: Sequence[Unit]) -> Leader:
    def face(name: str, rating: int, command: str) -> LeaderFace:
        unit = next((unit for unit in units if _commands(command, row.nation, unit.row)), None)
        if command and unit is None:
            raise BadComponents(f"leaders.csv, {row.name}: no unit of his side has the Command ID {quote(command)}")
        return LeaderFace(name, rating, unit)

    front = face(row.name, row.rating, row.command)
    back = face(row.back_name, row.back_rating, row.back_command)
    return Leader(row.name, index, only(index), _side(row.nation), row, front, back)


load_components = loader(Components)
