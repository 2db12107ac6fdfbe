"""Everything that changes in a game of Last Stand."""

from copy import copy
from typing import Any, Self, get_args

from rasputitsa.core.position import REFEREE
from rasputitsa.games.last_stand.components import Components
from rasputitsa.games.last_stand.cups import Cup
from rasputitsa.games.last_stand.options import Variant
from rasputitsa.games.last_stand.pieces import GERMAN, SIDE_IDS, SOVIET, Counter, Hex, Unit
from rasputitsa.games.last_stand.situation import Phase, Situation, describe
from rasputitsa.games.last_stand.tables import Scenario, TurnChart, Weather
from rasputitsa.hexwar.pieces import Factors, Side
from rasputitsa.hexwar.position import HexPosition

STACKING_LIMIT = 2  # 4.12
PHASING = {phase: SOVIET if phase.startswith("soviet") else GERMAN for phase in get_args(Phase)}
KAMPFGRUPPE = 2  # steps lost (6.53)


class Position(HexPosition[Hex, Unit], kw_only=True, eq=False):
    """Lists of two hold a value for each side. Sets of hexes and of units are integers."""

    side_ids = SIDE_IDS

    board: Components
    variant: Variant
    scenario: Scenario

    turn: int
    phase: Phase
    is_begun: bool = False  # the phase's opening steps have been taken
    weather: Weather
    air: list[int]

    # Kept in step by `put`, `set_lost` and `set_disrupted`.
    lost: bytearray  # by unit: steps lost. An HQ that has returned has lost 1 (7.53)
    disrupted: int = 0
    exerting: int = 0  # units with a ZOC
    manned: list[int]  # hexes with a combat unit
    projecting: list[int]  # hexes with a unit that has a ZOC

    out_of_supply: int = 0
    isolated: int = 0  # these are not in `out_of_supply`
    skis: int = 0
    offensive: int = 0  # supply units in Offensive Support mode
    partisans: int = 0  # hexes

    # These dictionaries, and those below, are replaced, never changed in place.
    revealed: dict[Unit, Counter] = {}
    cups: dict[str, Cup] = {}

    occupied: int = 0  # objectives
    recaptured: int = 0
    refunded: int = 0  # recaptured objectives that took a marker off the Damage Track (8.44)
    garrison_damage: int = 0
    garrison_box: int = 0
    morale_damage: int = 0
    morale_damage_used: int = 0
    has_seen_morale: bool = False  # the German (8.34)
    morale: int | None = None  # None until then, or if it has been forgotten
    morale_floor: int = 0  # the most Damage that it is known to bear
    has_surrendered: bool = False  # so the value is known to be below Damage
    old_morale: tuple[int | None, ...] = ()  # markers that a redraw has removed (8.38)
    old_floors: tuple[int, ...] = ()  # the Damage that each of those was known to bear

    # The phase in progress.
    ready: int = 0  # units that may yet move, or attack
    moved: int = 0
    fought: int = 0  # units that have attacked or been attacked
    retreated: int = 0
    reacted_from: int = 0  # hexes (5.42)
    reacting_tanks: int = 0  # a number (5.43)
    support_given: dict[Unit, int] = {}
    reorganized: int = 0  # among the arrivals
    quotas_used: dict[str, int] = {}  # by edge, garrison hex or factory (8.62, 10.15, 10.16)

    # The combat in progress.
    hits: dict[Unit, int] = {}  # steps lost in it
    paid_in_steps: int = 0  # of the defender's number (6.73)
    was_checked: bool = False  # the attacker suffered a result (5.37)

    listed_move: tuple[object, Any] = (None, None)  # the move whose actions were last listed, and its reach

    def copy(self) -> Self:
        twin = copy(self)
        twin.air = self.air[:]
        twin.where = self.where[:]
        twin.stacks = self.stacks.copy()
        twin.lost = self.lost[:]
        twin.present = self.present[:]
        twin.manned = self.manned[:]
        twin.projecting = self.projecting[:]
        return twin

    def review(self, unit: Unit, place: Hex) -> None:
        board, side, bit = self.board, unit.side, place.bit
        units = self.stacks.get(place, 0) & board.units_of[side]
        if (not units) != (not self.present[side] & bit):
            self.present[side] ^= bit
        if (not units & board.combat_units) != (not self.manned[side] & bit):
            self.manned[side] ^= bit
        if (not units & self.exerting) != (not self.projecting[side] & bit):
            self.projecting[side] ^= bit

    def set_lost(self, unit: Unit, steps: int) -> None:
        self.lost[unit.index] = steps
        self._review_zoc(unit)

    def set_disrupted(self, units: int, is_disrupted: bool) -> None:
        self.disrupted = self.disrupted | units if is_disrupted else self.disrupted & ~units
        for unit in self.board.units_in[units]:
            self._review_zoc(unit)

    def _review_zoc(self, unit: Unit) -> None:
        """4.21"""
        has_zoc = unit.bit & self.board.with_zoc & ~self.disrupted and self.lost[unit.index] < KAMPFGRUPPE
        self.exerting = self.exerting | unit.bit if has_zoc else self.exerting & ~unit.bit
        if (place := self.where[unit.index]).bit:
            self.review(unit, place)

    def zoc(self, side: int) -> int:
        """The hexes in a side's zones of control, which cross no lake. Soviet sources always count (4.22, 4.28)."""
        zone = self.board.map.passable.zone_of(self.projecting[side])
        return zone | self.soviet_sources if side == SOVIET else zone

    @property
    def soviet_edges(self) -> dict[str, int]:
        """The sources of each edge, of which only the east has no limit on arrivals (10.16, 14.24)."""
        sources = self.board.map.sources
        north = sources["north"] | (sources["late-north"] if self.this_turn.late_sources else 0)
        return {"east": sources["east"], "north": north, "south": sources["south"]}

    @property
    def soviet_sources(self) -> int:
        terrain = self.board.map
        return terrain.all_soviet_sources if self.this_turn.late_sources else terrain.early_soviet_sources

    def excess(self, units: int) -> int:
        """How far these units, together, would be over the stacking limit. Guards cavalry counts twice (4.12)."""
        board = self.board
        return (units & board.stacked).bit_count() + (units & board.guards_cavalry).bit_count() - STACKING_LIMIT

    def factors(self, unit: Unit) -> Factors:
        """As printed on its present side. A face-down unit has no strength."""
        if unit.row is None and unit in self.revealed:
            return self.revealed[unit].factors
        return unit.steps[min(self.lost[unit.index], len(unit.steps) - 1)]

    def is_face_down(self, unit: Unit) -> bool:
        return unit.row is None and unit not in self.revealed

    @property
    def unsupplied(self) -> int:
        return self.out_of_supply | self.isolated

    @property
    def impaired(self) -> int:
        """Out of Supply, Isolated or Disrupted."""
        return self.out_of_supply | self.isolated | self.disrupted

    @property
    def damage(self) -> int:
        return self.garrison_damage + self.morale_damage

    @property
    def this_turn(self) -> TurnChart:
        return self.board.charts.turns[self.turn - 1]

    @property
    def phasing(self) -> int:
        """The side that moves or attacks in this phase."""
        return PHASING[self.phase]

    def keeps_secrets_from(self, viewer: str | None) -> bool:
        if not self.has_seen_morale or viewer in (REFEREE, SIDE_IDS[GERMAN]):
            return False
        return self.morale is not None or any(value is not None for value in self.old_morale)

    def title(self, fact: object) -> str:
        match fact:
            case Unit() if fact in self.revealed:
                return self.revealed[fact].row.name
            case Unit() if fact.row is None:
                return f"untried {fact.type} {fact.id}"
            case Unit():
                return f"{fact.name} (KG)" if self.lost[fact.index] >= KAMPFGRUPPE else fact.name
            case Counter():
                return f"{fact.row.name} ({fact.factors})"
            case Hex():
                return f"{fact.row.name} ({fact.id})" if fact.row.name else fact.id
            case Side():
                return fact.title
            case _:
                return str(fact)

    def situation(self, viewer: str | None) -> Situation:
        return describe(self, viewer)
