"""Everything that changes in a game."""

from copy import copy
from typing import Any, Self

from rasputitsa.boards.sets import first
from rasputitsa.games.motherland.components import Board
from rasputitsa.games.motherland.edition import Edition
from rasputitsa.games.motherland.pieces import AXIS, OUT, POOL, SIDE_IDS, SOVIET, Hex, Marker, Network, Unit
from rasputitsa.games.motherland.situation import UNIT_MAPS, UNIT_SETS, Situation, describe
from rasputitsa.games.motherland.tables import TurnChart
from rasputitsa.hexwar.pieces import Factors, Side
from rasputitsa.hexwar.position import HexPosition


class Position(HexPosition[Hex, Unit], kw_only=True, eq=False):
    """Lists of two hold a value for each side. Dictionaries other than `stacks` are replaced, never changed."""

    side_ids = SIDE_IDS

    board: Board
    edition: Edition

    # Kept in step by `set_turn`, and by the sequence of play.
    turn: int
    this_turn: TurnChart
    is_snow: bool = False
    is_mud: bool = False
    stage: str = "new-turn"
    is_begun: bool = False  # the stage's opening steps have been taken

    # Kept in step by `put` and `set_reduced`.
    reduced: int = 0  # units on their second face, and armies whose marker is
    weak: int = 0  # infantry battlegroups with an attack strength of 1
    projecting: list[int]  # hexes with a unit that has a ZOC
    partisans: int = 0  # hexes
    crowded: int = 0  # hexes that have held several units since stacks were last checked

    markers: dict[Unit, Marker] = {}
    cups: tuple[int, ...] = ()  # how many of each marker; below 0 if some are borrowed
    spent_markers: tuple[int, ...] = ()  # early ones

    out_of_supply: int = 0
    lacking: int = 0
    on_emergency: int = 0
    burnt: int = 0  # depots, until the Supply Phase ends
    hoarded: int = 0  # likewise
    fleets: dict[Unit, Hex] = {}  # by airbase
    arrival_areas: dict[Network, int] = {}  # the hexes that were in supply in the Supply Phase (13.15)

    fallen_armies: int = 0  # infantry armies that have been eliminated and have not yet returned

    # Hexes.
    axis_held: int = 0
    entered: int = 0  # fortresses, Moscow and Baku, once an Axis unit has been there
    lost_sources: int = 0
    gained_sources: int = 0  # Murmansk
    fallen_capitals: int = 0

    # The turn in progress.
    frozen: int = 0  # in Finland and Rumania, on turn 1
    railed: int = 0  # units that have moved strategically
    marched: int = 0  # units that have moved otherwise, or attacked

    # The phase in progress.
    ready: int = 0  # units that may yet move, or attack
    moved: int = 0
    engaged: int = 0  # units that began a movement phase in an enemy ZOC
    fought: int = 0  # units that have attacked, been attacked or retreated
    newcomers: int = 0  # reinforcements in a Reinforcement Phase; afterwards, an airborne corps that has dropped
    regrouped: int = 0
    offcuts: dict[Unit, int] = {}  # what a breakdown has left, each with a number for that breakdown (17.2.3)
    order: int = 0  # the latest kind of movement that has been used
    quota_used: int = 0  # of drops, evacuations or breakdowns; or the siege gun's one shot
    siege_in_contact: bool = False
    targets: int = 0  # hexes that can be attacked; it follows from the rest

    # The move or battle in progress.
    spent: dict[Unit, int] = {}  # movement points
    attackers: int = 0
    defenders: int = 0
    front_rank: int = 0  # those of them that had a ZOC when the die was rolled
    hits: dict[Unit, int] = {}  # steps paid to the result
    steps_paid: tuple[int, int] = (0, 0)
    fled_from: dict[Unit, Hex] = {}
    running: int = 0  # the group that is retreating now
    victors: int = 0  # those that may yet advance

    listed_move: tuple[object, Any] = (None, None)  # the move whose actions were last listed, and its reach
    phasing: int = AXIS  # the side whose stage it is

    def copy(self) -> Self:
        twin = copy(self)
        twin.where = self.where[:]
        twin.stacks = self.stacks.copy()
        twin.present = self.present[:]
        twin.projecting = self.projecting[:]
        return twin

    def set_turn(self, turn: int) -> None:
        self.turn, self.this_turn = turn, self.board.charts.turns[turn - 1]
        self.is_snow, self.is_mud = self.this_turn.weather == "snow", self.this_turn.weather == "mud"

    @property
    def is_production_turn(self) -> bool:
        return self.this_turn.production > 0 and self.board.scenario.has_production_turns

    def review(self, unit: Unit, place: Hex) -> None:
        bit, board, side, stack = place.bit, self.board, unit.side, self.stacks.get(place, 0)
        if unit.bit & board.partisans:
            self.partisans = self.hexes_of(board.partisans & self.on_map)
            return
        units = stack & board.units_of[side]
        if units & units - 1:
            self.crowded |= bit
        if (not units) != (not self.present[side] & bit):
            self.present[side] ^= bit
        if (not units or not self.zoc_units(units)) != (not self.projecting[side] & bit):
            self.projecting[side] ^= bit

    def zoc_units(self, stack: int) -> int:
        """Those of one stack that have a ZOC. A 1-1-5 needs company (5.0.3; 4.21)."""
        able = stack & self.board.with_zoc
        if weak := able & self.weak:
            company = weak if self.edition.weak_groups_need_each_other else able
            return able if company.bit_count() > 1 else able ^ weak
        return able

    def zoc(self, side: int) -> int:
        """The hexes in a side's zones of control, which cross no water but ice (5.0.5; 4.24, 5.26)."""
        terrain = self.board.map
        zone = terrain.passable.zone_of(self.projecting[side])
        if side == SOVIET and self.is_snow and (shores := self.projecting[side] & terrain.ice.zone_of(terrain.land)):
            zone |= terrain.ice.across(
                self.hexes_of(self.units_at(side, shores) & self.board.with_zoc & self.board.ice_crossers)
            )
        return zone

    def set_reduced(self, unit: Unit, is_reduced: bool) -> None:
        bit = unit.bit
        self.reduced = self.reduced | bit if is_reduced else self.reduced & ~bit
        if bit & self.board.battlegroups & self.board.of_arm["infantry"]:
            self.weak = self.weak | bit if self.factors(unit).attack <= 1 else self.weak & ~bit
        if (place := self.where[unit.index]).bit:
            self.review(unit, place)

    def factors(self, unit: Unit) -> Factors:
        """As printed on its present face. An army with no marker has no strength."""
        face = 1 if self.reduced & unit.bit else 0
        if unit.grade is None:
            return unit.faces[face]
        marker = self.markers.get(unit)
        return unit.faces[0] if marker is None else Factors(*marker.faces[face], unit.faces[0].movement)

    def steps(self, unit: Unit) -> int:
        return unit.steps - bool(self.reduced & unit.bit)

    @property
    def unsupplied(self) -> int:
        """Out of supply, or in lack of it."""
        return self.out_of_supply | self.lacking

    def in_box(self, box: Hex) -> int:
        return self.stacks.get(box, 0)

    def spare_counters(self, kind: int) -> int:
        """Those of these units that a loss, a breakdown or a buildup can call on."""
        return kind & (self.in_box(POOL) | self.in_box(OUT) & self.board.spare)

    def spare_counter(self, kind: int) -> Unit | None:
        return next(iter(self.board.units_in[first(self.spare_counters(kind))]), None)

    def hand_over(self, unit: Unit, heir: Unit | None) -> None:
        """A unit is leaving the map. Its heir, if it has one, takes its markers and its part in what is going on."""
        bit, new = unit.bit, heir.bit if heir else 0
        for name in UNIT_SETS:
            if (units := getattr(self, name)) & bit:
                setattr(self, name, units ^ bit | new)
        for name in UNIT_MAPS:
            if unit in (values := getattr(self, name)):
                kept = {each: value for each, value in values.items() if each is not unit}
                setattr(self, name, kept | {heir: values[unit]} if heir else kept)

    def party(self, side: int) -> int:
        """A side's units in the battle."""
        return self.attackers if side == self.phasing else self.defenders

    def held_by(self, side: int) -> int:
        """Major cities and ports."""
        return self.axis_held if side == AXIS else self.board.map.controlled ^ self.axis_held

    def cite(self, case: str) -> str:
        return self.edition.cite(case)

    def keeps_secrets_from(self, viewer: str | None) -> bool:
        return False

    def title(self, fact: object) -> str:
        match fact:
            case Unit():
                return fact.row.name
            case Marker():
                return f"{fact.faces[0][0]}-{fact.faces[0][1]}"
            case Hex():
                return f"{fact.row.name} ({fact.id})" if fact.row.name else fact.id
            case Side():
                return fact.title
            case _:
                return str(fact)

    def situation(self, viewer: str | None) -> Situation:
        return describe(self)
