"""Builds the board, Armies and decks from their tables, with the sets of them that rules refer to."""

from collections.abc import Callable, Iterable
from operator import or_

from rasputitsa.boards.graph import Graph
from rasputitsa.boards.sets import Members, SetTable, only, union
from rasputitsa.core.actions import Named
from rasputitsa.core.errors import BadComponents, quote, unknown
from rasputitsa.core.tables import Tables, loader
from rasputitsa.games.race_to_moscow.loads import Load, load, read_load
from rasputitsa.games.race_to_moscow.menus import Menus
from rasputitsa.games.race_to_moscow.pieces import (
    BACKS,
    BLUE,
    COLOUR_IDS,
    FLEET,
    GREEN,
    OKH_CARDS,
    PURSUIT_DECK,
    Area,
    Army,
    Colour,
    Deck,
    EventCard,
    Line,
    SovietCard,
)
from rasputitsa.games.race_to_moscow.tables import AreaRow, ArmyRow, Charts, Front, LineRow, PursuitRow, SovietRow

MOST_ROWS = 600
LINE_COLOURS = (*COLOUR_IDS, "red", "sea")


class Components:
    """Attributes of type int are sets."""

    def __init__(self, tables: Tables) -> None:
        self.charts = tables.document("charts.toml", Charts)
        self.base_supplies = _chart_load("base_supplies", self.charts.setup.base_supplies)
        self.first_stock = _chart_load("stock", self.charts.setup.stock)
        _check_limits(self.charts, self.base_supplies)
        self._by_name: dict[str, Named] = {}
        self._build_areas(tables.rows("areas.csv", AreaRow, MOST_ROWS))
        self._build_lines(tables.rows("lines.csv", LineRow, MOST_ROWS))
        self._build_armies(tables.rows("armies.csv", ArmyRow, MOST_ROWS))
        self._build_soviet_decks(tables.rows("soviet.csv", SovietRow, MOST_ROWS))
        pursuit_rows = tables.rows("pursuit.csv", PursuitRow, MOST_ROWS)
        self.pursuit_cards = tuple(map(_pursuit_card, pursuit_rows))
        self._name(*self.pursuit_cards, *OKH_CARDS, PURSUIT_DECK, FLEET)
        self.colours = tuple(self._colour(index, pursuit_rows) for index in range(len(COLOUR_IDS)))
        self._name(*self.colours)
        self.fleet_start = self._area("charts.toml, fleet", self.charts.fleet.start, "sea")
        self.soviet_port = self._area("charts.toml, fleet", self.charts.fleet.soviet_port)
        self.fleet_colour = self.colours[COLOUR_IDS.index(self.charts.fleet.colour)]
        self.menus = Menus(self.areas, self.armies)

    def named(self, name: str) -> Named | None:
        return self._by_name.get(name.casefold())

    def line_between(self, start: Area, end: Area) -> int:
        return self.lines_at[start.bit] & self.lines_at[end.bit]

    def lines_within(self, areas: int) -> int:
        """The lines with both ends among these areas."""
        return self.all_lines & ~self.lines_at[self.everywhere & ~areas]

    def _name(self, *things: Named) -> None:
        for thing in things:
            if self._by_name.setdefault(thing.id.casefold(), thing) is not thing or read_load(thing.id):
                raise BadComponents(f"The name {quote(thing.id)} is taken by another area, Army, card or load")

    def _area(self, source: str, name: str, kind: str | None = "land") -> Area:
        found = self.named(name)
        if not isinstance(found, Area) or kind not in (None, found.row.kind):
            known = [area.id for area in self.areas if kind in (None, area.row.kind)]
            raise BadComponents(f"{source}: {unknown(f'{kind} area' if kind else 'area', name, known)}")
        return found

    def _where(self, test: Callable[[AreaRow], object]) -> int:
        return union(area.bit for area in self.areas if area.row.kind == "land" and test(area.row))

    def _build_areas(self, rows: list[AreaRow]) -> None:
        limits = self.charts.limits
        self.areas = tuple(
            Area(row.name, index, only(index), row, limits.main_base if row.base == "main" else limits.area)
            for index, row in enumerate(rows)
        )
        self._name(*self.areas)
        self.areas_in = Members(self.areas)
        for row in rows:
            colours = _colours(f"areas.csv, {row.name}", row.colours, COLOUR_IDS)
            if row.kind == "land" and (not colours or (row.printed_control and colours != {row.printed_control})):
                raise BadComponents(f"areas.csv, {row.name}: land needs a colour, and printed control only its own")
            if row.printed_control and (row.victory or row.fortified or row.medals or row.soviet_marker):
                raise BadComponents(f"areas.csv, {row.name}: a printed area can hold nothing of the Soviets'")
        self.everywhere = union(area.bit for area in self.areas)
        self.land = self._where(lambda row: True)
        self.printed = self._where(lambda row: row.printed_control)
        self.shared = self._where(lambda row: len(row.colours) > 1)
        self.double_coloured = self._where(lambda row: len(row.colours) == 2)
        self.victory_areas = self._where(lambda row: row.victory)
        self.fortified = self._where(lambda row: row.fortified)
        self.objectives = self._where(lambda row: row.medals)
        self.garrisoned = self._where(lambda row: row.soviet_marker)
        self.winter = self._where(lambda row: row.winter)
        self.harbours = self._where(lambda row: row.harbour_on)
        setup, garrisons = self.charts.setup, self.garrisoned.bit_count()
        if garrisons > setup.infantry_markers + setup.armor_markers:
            raise BadComponents(f"areas.csv: {garrisons} areas begin with a Soviet marker, but charts.toml has fewer")
        self.harbours_on = dict.fromkeys(self.areas_in[self.everywhere & ~self.land], 0)
        for harbour in self.areas_in[self.harbours]:
            self.harbours_on[self._area(f"areas.csv, {harbour}", harbour.row.harbour_on, "sea")] |= harbour.bit

    def _build_lines(self, rows: list[LineRow]) -> None:
        lines: dict[int, Line] = {}
        for index, row in enumerate(rows):
            source = f"lines.csv, {row.start} to {row.end}"
            colours = _colours(source, row.colours, LINE_COLOURS)
            start, end = (
                self._area(source, name, "sea" if "sea" in colours else "land") for name in (row.start, row.end)
            )
            if start is end or start.bit | end.bit in lines:
                raise BadComponents(f"{source}: a line joins two areas, and is listed once")
            if not colours or (len(colours) > 1 and colours & {"red", "sea"}):
                raise BadComponents(f"{source}: a line is red, or sea, or in one or more players' colours")
            for area in (start, end):
                if closed := colours - {"red", "sea", *map(str.lower, area.row.colours)}:
                    raise BadComponents(f"{source}: {area} is not open to {min(closed)}")
            lines[start.bit | end.bit] = Line(f"{start}~{end}", index, only(index), row, start, end)
        self.lines = tuple(lines.values())
        self._name(*self.lines)
        self.lines_in = Members(self.lines)
        self.all_lines = union(line.bit for line in self.lines)
        self.ends_of = SetTable(list(lines), 0, or_)
        self.lines_at = SetTable(
            [union(line.bit for ends, line in lines.items() if ends & area.bit) for area in self.areas], 0, or_
        )
        self.graph = self._graph(self.all_lines)
        fleet_waters = self.graph.reach(self._area("charts.toml", self.charts.fleet.start, "sea").bit, self.everywhere)
        self.baltic_harbours = union(self.harbours_on[sea] for sea in self.areas_in[fleet_waters])

    def _graph(self, lines: int) -> Graph:
        return Graph([self.ends_of[self.lines_at[area.bit] & lines] & ~area.bit for area in self.areas])

    def _build_armies(self, rows: list[ArmyRow]) -> None:
        armies = []
        for index, row in enumerate(rows):
            start = self._area(f"armies.csv, {row.id}", row.start)
            if start.row.printed_control != row.colour:
                raise BadComponents(f"armies.csv, {row.id}: {start} is not printed in {row.colour}")
            first_load, colour = load(row.fuel, row.ammo, row.food), COLOUR_IDS.index(row.colour)
            if first_load.total > self.charts.limits.army_card:
                raise BadComponents(f"armies.csv, {row.id}: a card holds {self.charts.limits.army_card} supplies")
            armies.append(Army(row.id, index, only(index), row, colour, row.type == "armored", start, first_load))
        self.armies = tuple(armies)
        self._name(*armies)
        self.armies_in = Members(armies)
        self.starting_areas = union(army.start.bit for army in armies)

    def _build_soviet_decks(self, rows: list[SovietRow]) -> None:
        self.soviet_cards = tuple(_soviet_card(row, only(index)) for index, row in enumerate(rows))
        ammo = self.charts.additions.reserve_army_ammo
        row = SovietRow("Reserve-Army", "Reserve Army", "blue", "infantry", ammo, 0, False, "reconstructed")
        self.reserve_army = _soviet_card(row, 0)
        members = Members(self.soviet_cards)

        def deck(id: str, name: str, belongs: Callable[[SovietCard], bool]) -> Deck:
            cards = list(filter(belongs, self.soviet_cards))
            green, blue = (union(card.bit for card in cards if card.back == back) for back in (GREEN, BLUE))
            return Deck(id, name, (green, blue), members)

        self.soviet_deck = deck("soviet-deck", "the Soviet deck", lambda card: True)
        self.infantry_deck = deck("infantry-deck", "the infantry deck", lambda card: not card.is_armor)
        self.armored_deck = deck("armored-deck", "the armored deck", lambda card: card.is_armor)
        self._name(*self.soviet_cards, self.reserve_army, self.soviet_deck, self.infantry_deck, self.armored_deck)

    def _colour(self, index: int, pursuit_rows: list[PursuitRow]) -> Colour:
        id = COLOUR_IDS[index]
        front: Front = getattr(self.charts.fronts, id)
        source = f"charts.toml, fronts.{id}"
        areas = self._where(lambda row: id in map(str.lower, row.colours))
        printed = self._where(lambda row: row.printed_control == id)
        main_bases = self.areas_in[printed & self._where(lambda row: row.base == "main")]
        if len(main_bases) != 1:
            raise BadComponents(f"areas.csv: {id} needs one Main Supply Base among its printed areas")
        lines = union(line.bit for line in self.lines if id in map(str.lower, line.row.colours))
        graph = self._graph(lines)
        armies = tuple(army for army in self.armies if army.colour == index)
        copies = [getattr(row, id) for row in pursuit_rows]
        cards = tuple(card for card, count in zip(self.pursuit_cards, copies, strict=True) for _ in range(count))
        if not any(card.effect in ("none", "partisans", "medal") for card in cards):
            raise BadComponents(f"pursuit.csv: the {id} deck needs a card that is never kept, or it could run dry")
        return Colour(
            id,
            id.capitalize(),
            index,
            only(index),
            areas,
            printed,
            areas & self.victory_areas,
            areas & self._where(lambda row: row.base == "frontline") | main_bases[0].bit,
            lines,
            armies,
            union(army.bit for army in armies if not army.is_armored),
            main_bases[0],
            graph,
            cards,
            front,
            union(self._area(source, city).bit for city in front.cities),
            tuple(graph.rings(self._area(source, front.goal).bit)),
        )


def _colours(source: str, written: Iterable[str], known: tuple[str, ...]) -> set[str]:
    colours = [colour.lower() for colour in written]
    for colour in colours:
        if colour not in known:
            raise BadComponents(f"{source}: {unknown('colour', colour, known)}")
        if colours.count(colour) > 1:
            raise BadComponents(f"{source}: {colour} is listed twice")
    return set(colours)


def _chart_load(key: str, text: str) -> Load:
    found = read_load(text)
    if found is None:
        raise BadComponents(f"charts.toml, {key}: write fuel, ammo and food like 3f2a1d, not {quote(text)}")
    return found


def _check_limits(charts: Charts, base_supplies: Load) -> None:
    if base_supplies.total > charts.limits.main_base:
        raise BadComponents(f"charts.toml, base_supplies: a Main Supply Base holds {charts.limits.main_base} supplies")
    first, second = charts.logistics
    if second.possess < first.possess:
        raise BadComponents("charts.toml, logistics: Level 2 must possess at least as many transports as Level 1")


def _soviet_card(row: SovietRow, bit: int) -> SovietCard:
    cost, back = load(row.fuel, row.ammo, 0), BACKS.index(row.back)
    return SovietCard(row.id, row.name, "unit", cost, True, row.medal, row.provenance, bit, back, row.type == "armor")


def _pursuit_card(row: PursuitRow) -> EventCard:
    supplies = load(row.fuel, row.ammo, row.food)
    if row.effect != "unit" and supplies.total != (row.effect == "supplies"):
        raise BadComponents(f"pursuit.csv, {row.id}: a supplies card gives one token, and only a unit costs any")
    if row.effect == "unit" and not row.halts:
        raise BadComponents(f"pursuit.csv, {row.id}: a Soviet unit always halts the Army that fights it")
    return EventCard(row.id, row.name, row.effect, supplies, row.halts, False, row.provenance)


load_components = loader(Components)
