"""Everything that changes in a game of Slaughterhouse."""

from copy import copy
from typing import Self

from rasputitsa.core.position import REFEREE, BasePosition
from rasputitsa.core.wording import listed
from rasputitsa.games.slaughterhouse.components import Components
from rasputitsa.games.slaughterhouse.options import Variant
from rasputitsa.games.slaughterhouse.pieces import (
    ARMY_GROUPS,
    AXIS,
    SIDE_IDS,
    SOVIET,
    Area,
    Counter,
    Factors,
    Leader,
    LeaderFace,
    Marker,
    Side,
    Unit,
)
from rasputitsa.games.slaughterhouse.situation import Phase, Situation
from rasputitsa.games.slaughterhouse.tables import Scenario, TurnChart, Weather, WeatherChart


class Position(BasePosition, kw_only=True, eq=False):
    """Lists of two hold a value for each side. Sets of Areas and of counters are integers."""

    board: Components
    variant: Variant
    scenario: Scenario

    turn: int
    phase: Phase
    impulse: int
    phasing: int
    advantage: int | None
    advantage_spent_by: int | None
    paused: bool
    combined_operations: bool
    last_army_group: str
    hedgehog: bool
    hitler_in_command: bool
    has_paused: bool
    peace_refused: bool
    replacements: list[int]
    control: list[int]  # Areas
    flipped: int  # counters showing their backs
    displaced: int  # leaders

    # These three are replaced, never changed in place.
    seats: tuple[str, ...]  # of each side; empty until the bidding is over
    preferred: dict[str, int]
    bids: dict[str, int]

    # Kept in step by `put`.
    where: list[Area]  # by counter
    stacks: list[int]  # by Area or box: its counters
    on_map: int = 0  # counters
    occupied: list[int]  # Areas with units
    full: list[int]  # Areas stacked to the limit
    led: list[int]  # Areas with leaders
    marked: list[int]  # Areas with Security, and with the Partisan

    # The impulse in progress.
    active: int = 0  # counters that may fight
    ready: int = 0  # counters that may be picked up
    spent: bytearray  # by counter: Movement Factors used
    hitler_leads_panzers: bool = False  # he is in command, and was activated with one (9.1.2)
    came_from: dict[Counter, Area] = {}
    overran: int = 0  # Panzers that have had their overrun move
    contested_at_start: int = 0
    must_assault: int = 0  # Areas
    assaulted: int = 0  # Areas
    army_group: str = ""
    air_on_all: bool = False
    air_given_to: str = ""  # the Army Groups of the Point Units that have had the full air value
    logistics_roll: int = 0
    has_swept: bool = False
    fallen: int = 0  # units eliminated in the combat in progress
    wiped_out: int = 0  # Areas whose last Soviet unit has just been eliminated

    def copy(self) -> Self:
        twin = copy(self)
        twin.replacements = self.replacements[:]
        twin.control = self.control[:]
        twin.where = self.where[:]
        twin.stacks = self.stacks[:]
        twin.occupied = self.occupied[:]
        twin.full = self.full[:]
        twin.led = self.led[:]
        twin.marked = self.marked[:]
        twin.spent = self.spent[:]
        twin.came_from = self.came_from.copy()
        return twin

    def put(self, counter: Counter, area: Area) -> None:
        board, stacks, side = self.board, self.stacks, counter.side
        old = self.where[counter.index]
        self.where[counter.index] = area
        stacks[old.index] ^= counter.bit
        stacks[area.index] |= counter.bit
        if type(counter) is Unit:
            peers, presence = board.units_of[side], self.occupied
            limit = board.charts.stacking_limit
            if self.full[side] & old.bit and (stacks[old.index] & peers).bit_count() < limit:
                self.full[side] ^= old.bit
            if (stacks[area.index] & peers).bit_count() >= limit:
                self.full[side] |= area.bit
        elif type(counter) is Leader:
            peers, presence = board.leaders_of[side], self.led
        else:
            peers, presence = board.markers_of[side], self.marked
        presence[side] = (presence[side] if stacks[old.index] & peers else presence[side] & ~old.bit) | area.bit
        if not area.bit:
            self.on_map &= ~counter.bit
            self.stand_down(counter.bit)
        elif not old.bit:
            self.on_map |= counter.bit

    def stand_down(self, counters: int) -> None:
        """These counters neither move nor fight again in this impulse."""
        self.ready &= ~counters
        self.active &= ~counters

    def units(self, side: int, area: Area) -> int:
        return self.stacks[area.index] & self.board.units_of[side]

    def leaders(self, side: int, area: Area) -> int:
        return self.stacks[area.index] & self.board.leaders_of[side]

    def factors(self, unit: Unit) -> Factors:
        return unit.reduced if self.flipped & unit.bit else unit.full

    def face(self, leader: Leader) -> LeaderFace:
        return leader.back if self.flipped & leader.bit else leader.front

    @property
    def contested(self) -> int:
        """7.3"""
        return self.occupied[AXIS] & self.occupied[SOVIET]

    @property
    def this_turn(self) -> TurnChart:
        return self.board.charts.turns[self.turn - 1]

    @property
    def weather(self) -> Weather:
        return self.board.charts.turns[self.turn - 1].weather

    @property
    def weather_chart(self) -> WeatherChart:
        return self.board.charts.weather[self.weather]

    @property
    def is_surprise_attack(self) -> bool:
        """18.2"""
        return self.turn == 1 and self.impulse == 0 and self.phasing == AXIS

    def keeps_secrets_from(self, viewer: str | None) -> bool:
        return len(self.bids) == 1 and viewer not in self.bids

    def title(self, fact: object) -> str:
        match fact:
            case Unit():
                return fact.row.name
            case Leader():
                return self.face(fact).name
            case Marker():
                return f"Security ({ARMY_GROUPS[fact.army_group]})" if fact.side == AXIS else "the Partisan"
            case Side():
                return fact.title
            case _:
                return str(fact)

    def titles(self, counters: int) -> str:
        """Such as "IV Army, IX Army and Kluge"."""
        return listed(map(self.title, self.board.counters_in[counters]), "nobody")

    def side_concerned(self, facts: tuple[object, ...]) -> str:
        for fact in facts:
            if isinstance(fact, Side):
                return fact.id
            if isinstance(fact, Counter):
                return SIDE_IDS[fact.side]
        return ""

    def situation(self, viewer: str | None) -> Situation:
        board = self.board
        return Situation(
            turn=self.turn,
            phase=self.phase,
            impulse=self.impulse,
            phasing=SIDE_IDS[self.phasing],
            advantage="none" if self.advantage is None else SIDE_IDS[self.advantage],
            advantage_spent_by="none" if self.advantage_spent_by is None else SIDE_IDS[self.advantage_spent_by],
            paused=self.paused,
            combined_operations=self.combined_operations,
            last_army_group=self.last_army_group or "none",  # type: ignore[arg-type]
            hedgehog=self.hedgehog,
            hitler_in_command=self.hitler_in_command,
            has_paused=self.has_paused,
            peace_refused=self.peace_refused,
            axis_replacements=self.replacements[AXIS],
            soviet_replacements=self.replacements[SOVIET],
            pieces={
                counter.id: area.id
                for counter, area in zip(board.counters, self.where, strict=True)
                if area is not board.out
            },
            flipped=[counter.id for counter in board.counters_in[self.flipped]],
            displaced=[leader.id for leader in board.counters_in[self.displaced]],
            axis_control=[area.id for area in board.areas_in[self.control[AXIS]]],
            seats=dict(zip(SIDE_IDS, self.seats, strict=False)),
            preferred={seat: SIDE_IDS[side] for seat, side in self.preferred.items()},
            bids={seat: bid for seat, bid in self.bids.items() if viewer in (seat, REFEREE) or len(self.bids) > 1},
        )
