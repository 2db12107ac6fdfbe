"""Soviet reorganization and reinforcements (8.2, 8.62, 10.13-10.19)."""

from collections.abc import Iterator, Sequence

from rasputitsa.boards.sets import first, union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.dice import Outcomes
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Chance, Next
from rasputitsa.games.last_stand.casualties import eliminate_all, enter
from rasputitsa.games.last_stand.decisions import PhasingDecision
from rasputitsa.games.last_stand.german_arrivals import ARRIVED, due
from rasputitsa.games.last_stand.lines import Network
from rasputitsa.games.last_stand.pieces import GERMAN, OUT, SIDE, SOVIET, Hex, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.hexwar.menus import DONE

HQ_DISTANCE, COMBAT_DISTANCE = 8, 5  # 10.13, 10.14
MOST_FROM_AN_EDGE = 5  # 10.16

REORGANIZED = Report("arrival", "{0} reorganize a {1} unit", "8.23")


def draft(position: Position, kind: str, is_reorganized: bool) -> None:
    """A counter leaves the Waiting Box face down, to arrive this turn."""
    board = position.board
    (unit,) = board.units_in[first(board.untried_of[kind] & position.stacks[OUT])]
    position.cups = position.cups | {kind: position.cups[kind].drafting(unit)}
    position.put(unit, board.turn_boxes[position.turn])
    position.reorganized |= unit.bit * is_reorganized


class Reorganize(Automatic[Position], frozen=True):
    """As many as are allowed, while the box has any (8.26, 8.27)."""

    left: int

    def run(self, position: Position) -> Next:
        if not self.left or not any(cup.waiting for cup in position.cups.values()):
            return ()
        return (DrawType() if position.variant.historical else ChooseType(self.left), Reorganize(self.left - 1))


def _reorganize(position: Position, kind: str) -> Next:
    position.report(REORGANIZED, SIDE[SOVIET], kind)
    draft(position, kind, is_reorganized=True)
    return ()


class ChooseType(PhasingDecision, frozen=True):
    kind = "reorganize"
    case = "8.23"

    left: int

    def actions(self, position: Position) -> Sequence[Action]:
        return [Action("reorganize", kind) for kind, cup in position.cups.items() if cup.waiting]

    def prompt(self, position: Position) -> str:
        return f"Choose the type of unit to reorganize: {self.left} to go."

    def on_reorganize(self, position: Position, kind: str) -> Next:
        return _reorganize(position, kind)


class DrawType(Chance[Position], frozen=True):
    kind = "reorganize-at-random"
    case = "13.13"

    def outcomes(self, position: Position) -> Outcomes:
        return Outcomes({Action("reorganize", kind): cup.waiting for kind, cup in position.cups.items() if cup.waiting})

    def prompt(self, position: Position) -> str:
        return "The type of the next reorganized unit"

    def on_reorganize(self, position: Position, kind: str) -> Next:
        return _reorganize(position, kind)


Way = tuple[int, tuple[str, ...]]
"""Hexes where a unit may arrive, and the quotas that it then uses. "garrison" and "factory" stand for the hex's own."""


class Entries:
    """Where Soviet units may arrive, as the position now stands."""

    def __init__(self, position: Position) -> None:
        self.position, self.board = position, position.board
        self.network = Network(position, SOVIET)
        self.unheld = self.board.map.everywhere & ~position.present[GERMAN]

    def _with_quota(self, quota: str, units: int) -> int:
        """The hexes that have more of these units than arrivals that they have let in."""
        position = self.position
        hexes = position.hexes_of(units & position.on_map)
        for key, used in position.quotas_used.items():
            kind, _, number = key.partition(" ")
            if kind == quota and isinstance(place := self.board.named(number), Hex):
                hexes &= ~place.bit if used >= (position.stacks.get(place, 0) & units).bit_count() else -1
        return hexes

    def ways(self, unit: Unit, has_edge_limit: bool = True) -> Iterator[Way]:
        """The one that uses up least comes first."""
        position, board, network = self.position, self.board, self.network
        far = ~board.map.near(position.present[GERMAN], (HQ_DISTANCE if unit.type == "hq" else COMBAT_DISTANCE) - 1)
        edges = position.soviet_edges
        limited = ("north", "south") if has_edge_limit and unit.bit & board.combat_units else ()
        free = [sources for edge, sources in edges.items() if edge not in limited]

        def served_from(sources: int) -> int:
            return (network.rear(sources) if unit.type == "hq" else network.soviet_zone(sources)) & far | sources

        for sources in free:
            yield served_from(sources), ()
        if unit.type == "rifle" and unit.bit & position.reorganized:
            yield self._with_quota("factory", board.factories), ("factory",)
        garrisoned = self._with_quota("garrison", board.garrisons)
        for sources in free:
            yield garrisoned & network.rear(sources), ("garrison",)
        for edge in limited:
            if position.quotas_used.get(edge, 0) < MOST_FROM_AN_EDGE:
                yield served_from(edges[edge]), (edge,)
                yield garrisoned & network.rear(edges[edge]), (edge, "garrison")

    def hexes(self, unit: Unit) -> int:
        position = self.position
        hexes = union(hexes for hexes, _ in self.ways(unit)) & self.unheld
        if unit.bit & self.board.stacked:
            for place in self.board.map.hexes_in[hexes & position.manned[SOVIET]]:
                if position.excess(position.stacks[place] | unit.bit) > 0:
                    hexes ^= place.bit
        return hexes


def may_be_delayed(position: Position) -> int:
    """10.19"""
    board = position.board
    return board.hqs & ~union(board.chart_unit(name).bit for name in position.this_turn.undelayable)


class SovietArrivals(PhasingDecision, frozen=True):
    kind = "soviet-arrivals"
    case = "10.14"

    def placeable(self, position: Position) -> int:
        """Face-down units that are alike are offered once."""
        board, units = position.board, due(position, SOVIET)
        if not units:
            return 0
        face_down = union(unit.bit for unit in board.units_in[units] if position.is_face_down(unit))
        drafted = union(each.unit.bit for cup in position.cups.values() for each in cup.drafts if each.unit)
        offered = units & ~face_down
        for members in board.untried_of.values():
            offered |= first(face_down & members & drafted) | first(face_down & members & ~drafted)
        if position.soviet_edges["east"] & ~(position.present[GERMAN] | position.present[SOVIET]):
            return offered  # anybody may arrive there, so no supply line need be traced
        entries = Entries(position)
        return union(unit.bit for unit in board.units_in[offered] if entries.hexes(unit))

    def actions(self, position: Position) -> Sequence[Action]:
        units = self.placeable(position)
        return position.board.on_units["pick"][units] + (() if units & ~may_be_delayed(position) else (DONE,))

    def prompt(self, position: Position) -> str:
        return f"Choose a reinforcement to place: {due(position, SOVIET).bit_count()} to go. HQs may wait."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action == DONE:
            return Rule("10.19", "Only HQs may be delayed, and not the 1st Shock Army's")
        if not isinstance(unit := action.target, Unit):
            return None
        if not due(position, SOVIET) & unit.bit:
            return Rule("10.11", "That unit is not due to arrive now")
        if Entries(position).hexes(unit):
            return Rule("10.18", "Face-down units of one type are alike, and come in the order of their numbers")
        return Rule("10.14", "There is no hex where that unit may arrive")

    def on_pick(self, position: Position, unit: Unit) -> Next:
        return (PlaceSoviet(unit), self)

    def on_done(self, position: Position) -> Next:
        return eliminate_all(position, due(position, SOVIET) & ~may_be_delayed(position))


class PlaceSoviet(PhasingDecision, frozen=True):
    kind = "place-soviet"
    case = "10.14"
    is_draft = True
    always_ask = True

    unit: Unit

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_hexes["place"][Entries(position).hexes(self.unit)]

    def prompt(self, position: Position) -> str:
        return f"Choose the hex for {position.title(self.unit)}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.unit,)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        place, entries = getattr(action.target, "bit", 0) * (action.verb == "place"), Entries(position)
        if place & entries.unheld & union(hexes for hexes, _ in entries.ways(self.unit)):
            return Rule("4.11", "A Soviet reinforcement cannot arrive over the stacking limit")
        if place & entries.unheld & union(hexes for hexes, _ in entries.ways(self.unit, has_edge_limit=False)):
            return Rule("10.16", "Five units have already arrived from the only edge that serves that hex")
        or_else = "or on a source, or, one for each garrison, with garrisons that have a rear line"
        if self.unit.type == "hq":
            return Rule("10.13", f"An HQ arrives on a rear supply line 8 hexes from every German, {or_else}")
        return Rule("10.14", f"A unit arrives in supply 5 hexes from every German, {or_else}")

    def on_place(self, position: Position, place: Hex) -> Next:
        for quota in next(quotas for hexes, quotas in Entries(position).ways(self.unit) if hexes & place.bit):
            key = quota if quota in position.soviet_edges else f"{quota} {place}"
            position.quotas_used = position.quotas_used | {key: position.quotas_used.get(key, 0) + 1}
        position.reorganized &= ~self.unit.bit
        position.report(ARRIVED, self.unit, place)
        return enter(position, self.unit.bit, place)
