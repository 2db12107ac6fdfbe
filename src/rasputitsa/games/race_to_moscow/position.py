"""Everything that changes in a game of Race to Moscow."""

from copy import copy
from typing import Self

from msgspec import Struct

from rasputitsa.core.actions import Named
from rasputitsa.core.position import REFEREE, BasePosition
from rasputitsa.games.race_to_moscow.components import Components
from rasputitsa.games.race_to_moscow.loads import NOTHING, Load, Transports
from rasputitsa.games.race_to_moscow.options import Variant
from rasputitsa.games.race_to_moscow.pieces import (
    ARMOR,
    COLOUR_IDS,
    FLEET,
    INFANTRY,
    SOVIET,
    Area,
    Army,
    Card,
    Colour,
    Deck,
    EventCard,
    Side,
    StandIn,
)
from rasputitsa.games.race_to_moscow.piles import Pile
from rasputitsa.games.race_to_moscow.situation import Census, Outcome, Phase, Situation, describe
from rasputitsa.games.race_to_moscow.tables import Logistics

AMMO_FOR_A_MEDAL = 3  # 5


class Group(Struct, eq=False):
    """One player's Army Group. Its fields are replaced, never changed in place."""

    colour: Colour
    control: int = 0  # areas, the printed ones included
    rail: int = 0  # likewise
    trucks: int = 0  # on the Logistics card
    trains: int = 0
    stock_trucks: int = 0
    truck_lines: int = 0

    deck: tuple[EventCard, ...] = ()  # in the order of the table, which says nothing of the order of drawing
    has_peeked: bool = False
    top: EventCard | None = None  # of that deck, once peeked at
    discards: tuple[EventCard, ...] = ()
    hand: tuple[Card, ...] = ()  # Pursuit and OKH cards
    defeated: tuple[EventCard, ...] = ()
    encircled: int = 0  # Soviet cards

    medal_tokens: int = 0
    medals_spent: int = 0  # 13.5
    purchases: int = 0
    hq_spent: bool = False
    air_spent: bool = False
    air_on: Named | None = None  # a deck, or an area (14.5)
    air_is_free: bool = False  # Stuka: it comes back unspent
    scouted: int = 0  # areas whose Soviet marker it has peeked at

    @property
    def medal_cards(self) -> int:
        return sum(card.has_medal for card in self.defeated)

    @property
    def trophy_ammo(self) -> int:
        return sum(card.supplies.ammo for card in self.defeated if not card.has_medal)

    @property
    def medals(self) -> int:
        """5"""
        return self.medal_tokens + self.medal_cards + self.trophy_ammo // AMMO_FOR_A_MEDAL - self.medals_spent


class Position(BasePosition, kw_only=True, eq=False):
    """Sets of areas, lines and Armies are integers. Lists are changed in place; all else is replaced."""

    board: Components
    variant: Variant
    census: Census
    groups: list[Group]  # by colour; that of an absent colour is empty

    round: int = 1
    phase: Phase = "setup"
    order: tuple[int, ...] = ()  # colours; empty until it is drawn
    active: int = 0
    is_last_round: bool = False
    level: int = 1

    blocked: int = 0  # areas of absent colours
    uncontrolled: int = 0  # kept in step by `set_control`
    bunkers: int = 0
    medals: bytearray  # by area: tokens to be won
    won: bytearray  # by area: tokens that its holder won there
    boxed_medals: int = 0
    ground: list[Load]  # by area
    stock: Load = NOTHING
    stand_ins: tuple[StandIn, ...] = ()
    train_lines: int = 0
    stock_trains: int = 0
    reserve_trains: int = 0

    where: list[Area]  # by Army; only those of `armies` are in play
    armies: int = 0
    occupied: int = 0  # kept in step by `put`
    loads: list[Load]
    halted: int = 0
    fleet: Area | None = None

    markers: int = 0  # areas with a Soviet marker
    pool: int = 0
    boxed_markers: int = 0
    piles: tuple[Pile, ...] = ()
    okh_deck: tuple[Card, ...] = ()
    okh_row: tuple[Card, ...] = ()
    okh_played: tuple[Card, ...] = ()

    # With a Soviet player (14.1). A marker of neither type, or a `pool_armor` of None, has been forgotten.
    infantry: int = 0
    armor: int = 0
    revealed: int = 0
    pool_armor: int | None = None

    # The turn in progress.
    actions_left: int = 0
    moved: int = 0  # Armies
    traded: int = 0  # Armies that have just rearranged their supplies
    fleet_moved: bool = False
    frontline_supplied: bool = False
    fresh: tuple[Card, ...] = ()  # held cards that must wait for a later turn (9.2)
    entering: Army | None = None  # it stands in an area that it has yet to take
    drawn: EventCard | None = None
    outcome: Outcome = "onward"

    def copy(self) -> Self:
        twin = copy(self)
        twin.groups = [group.__copy__() for group in self.groups]  # type: ignore[attr-defined]
        twin.medals = self.medals[:]
        twin.won = self.won[:]
        twin.ground = self.ground[:]
        twin.where = self.where[:]
        twin.loads = self.loads[:]
        return twin

    @property
    def group(self) -> Group:
        """Whose turn it is."""
        return self.groups[self.active]

    @property
    def playing(self) -> list[Group]:
        """In turn order."""
        order = self.order or map(COLOUR_IDS.index, self.variant.seating.colours)
        return [self.groups[colour] for colour in order]

    @property
    def logistics(self) -> Logistics:
        return self.board.charts.logistics[self.level - 1]

    def put(self, army: Army, area: Area) -> None:
        self.occupied = self.occupied & ~self.where[army.index].bit | area.bit
        self.where[army.index] = area

    def army_in(self, area: Area) -> Army | None:
        if not self.occupied & area.bit:
            return None
        return next(army for army in self.board.armies_in[self.armies] if self.where[army.index] is area)

    def holder(self, area: Area) -> Group | None:
        return next((group for group in self.groups if group.control & area.bit), None)

    def set_control(self, areas: int, holder: Group | None) -> None:
        """Any marker that was there comes off, with its rail."""
        for group in self.groups:
            group.control &= ~areas
            group.rail &= ~areas
        if holder is None:
            self.uncontrolled |= areas
        else:
            holder.control |= areas
            self.uncontrolled &= ~areas

    def pile(self, deck: Deck) -> Pile:
        return next(pile for pile in self.piles if pile.deck is deck)

    def set_pile(self, changed: Pile) -> None:
        self.piles = tuple(changed if pile.deck is changed.deck else pile for pile in self.piles)

    def peeks_known_to(self, viewer: str | None) -> int:
        """The colours whose peeks a viewer shares."""
        if viewer == REFEREE:
            return -1
        return next((colour.bit for colour in self.board.colours if colour.id == viewer), 0)

    def markers_known_to(self, viewer: str | None) -> int:
        """The areas whose marker a viewer may know the type of."""
        if viewer in (REFEREE, SOVIET):
            return self.markers
        return self.revealed | next((group.scouted for group in self.groups if group.colour.id == viewer), 0)

    def marker_type(self, area: Area, viewer: str | None) -> str:
        """Infantry or armor, or nothing if the viewer does not know."""
        known = self.markers_known_to(viewer) & area.bit
        return ARMOR if known & self.armor else INFANTRY if known & self.infantry else ""

    def keeps_secrets_from(self, viewer: str | None) -> bool:
        if self.variant.soviet_player:
            if viewer in (REFEREE, SOVIET):
                return False
            return self.pool_armor is not None or bool((self.infantry | self.armor) & ~self.markers_known_to(viewer))
        colours = self.peeks_known_to(viewer)
        return self.piles[0].keeps_secrets_from(colours) or any(
            group.top is not None and not group.colour.bit & colours for group in self.groups
        )

    def title(self, fact: object) -> str:
        match fact:
            case Army():
                return fact.row.name
            case Card() | Deck():
                return fact.name
            case Load() | Transports():
                return fact.words
            case Side():
                return fact.title
            case _:
                return "the Fleet" if fact is FLEET else str(fact)

    def side_concerned(self, facts: tuple[object, ...]) -> str:
        for fact in facts:
            if isinstance(fact, Side):
                return fact.id
            if isinstance(fact, Army):
                return COLOUR_IDS[fact.colour]
        return ""

    def situation(self, viewer: str | None) -> Situation:
        return describe(self, viewer)
