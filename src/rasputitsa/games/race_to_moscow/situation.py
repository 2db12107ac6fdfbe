"""A position as plain data, as saves and views hold it."""

from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, Struct

from rasputitsa.core.position import REFEREE
from rasputitsa.games.race_to_moscow.pieces import BACKS, COLOUR_IDS, SOVIET
from rasputitsa.games.race_to_moscow.piles import Pile
from rasputitsa.games.race_to_moscow.tables import ColourId

if TYPE_CHECKING:
    from rasputitsa.games.race_to_moscow.position import Group, Position

Phase = Literal["setup", "actions", "railhead", "reaction"]
Outcome = Literal["onward", "halt", "repulsed"]
Count = Annotated[int, Meta(ge=0, le=10_000)]
Tokens = Annotated[int, Meta(ge=0, le=100)]


class Plain(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Census(Plain, frozen=True):
    """What the game began with, none of which may be made or lost."""

    supplies: str
    trains: Count
    markers: Count
    medals: Count


class ArmySituation(Plain, frozen=True):
    area: str
    load: str = "nothing"
    halted: bool = False
    moved: bool = False
    traded: bool = False


class GroupSituation(Plain, frozen=True):
    control: list[str] = []  # without the printed areas
    rail: list[str] = []
    trucks: Count = 0
    trains: Count = 0
    stock_trucks: Count = 0
    truck_lines: list[str] = []
    deck: list[str] = []  # which Pursuit cards are left, in no telling order
    has_peeked: bool = False
    top: str = ""  # for whoever may know it
    discards: list[str] = []
    hand: list[str] = []
    defeated: list[str] = []
    encircled: Count = 0
    medal_tokens: Count = 0
    medals_spent: Count = 0
    purchases: Count = 0
    hq_spent: bool = False
    air_spent: bool = False
    air_on: str = ""
    air_is_free: bool = False
    scouted: list[str] = []


class RemovalSituation(Plain, frozen=True, omit_defaults=True):
    back: str
    spared: list[str] = []
    card: str = ""  # for whoever may know it
    seen_by: list[ColourId] = []


class PileSituation(Plain, frozen=True):
    cards: list[str]  # face down: in the deck, or among those removed
    removed: list[RemovalSituation] = []
    buried: list[str] = []
    is_shuffled: bool = False
    back: str = ""
    top: str = ""  # for whoever may know it
    seen_by: list[ColourId] = []


class Situation(Plain, frozen=True):
    groups: dict[ColourId, GroupSituation]
    armies: dict[str, ArmySituation]
    decks: dict[str, PileSituation]
    census: Census | None = None  # left out, it is counted from the rest
    round: Annotated[int, Meta(ge=1, le=10_000)] = 1
    phase: Phase = "actions"
    order: list[ColourId] = []
    active: ColourId = "gray"
    is_last_round: bool = False
    level: Literal[1, 2] = 1
    blocked: list[str] = []
    bunkers: list[str] = []
    medals: dict[str, Tokens] = {}
    won: dict[str, Tokens] = {}
    boxed_medals: Count = 0
    supplies: dict[str, str] = {}
    stock: str = "nothing"
    stand_ins: list[tuple[str, str]] = []  # an Army and a card
    train_lines: list[str] = []
    stock_trains: Count = 0
    reserve_trains: Count = 0
    fleet: str = ""
    markers: dict[str, Literal["", "infantry", "armor"]] = {}  # the type is for whoever may know it
    revealed: list[str] = []
    pool: Count = 0
    pool_armor: Count | None = None  # for the Soviet player
    boxed_markers: Count = 0
    okh_row: list[str] = []
    okh_played: list[str] = []
    actions_left: Count = 0
    fleet_moved: bool = False
    frontline_supplied: bool = False
    fresh: list[str] = []
    entering: str = ""
    drawn: str = ""
    outcome: Outcome = "onward"


def describe(position: "Position", viewer: str | None) -> Situation:
    board, peeks = position.board, position.peeks_known_to(viewer)
    areas, known = board.areas_in, position.markers_known_to(viewer)
    markers: dict[str, Literal["", "infantry", "armor"]] = {area.id: "" for area in areas[position.markers]}
    markers.update((area.id, "infantry") for area in areas[position.infantry & known])
    markers.update((area.id, "armor") for area in areas[position.armor & known])
    objectives = areas[board.objectives]
    return Situation(
        groups={
            COLOUR_IDS[group.colour.index]: _group(position, group, peeks) for group in position.groups if group.control
        },
        armies={
            army.id: ArmySituation(
                position.where[army.index].id,
                position.loads[army.index].id,
                bool(position.halted & army.bit),
                bool(position.moved & army.bit),
                bool(position.traded & army.bit),
            )
            for army in board.armies_in[position.armies]
        },
        decks={pile.deck.id: _pile(pile, peeks) for pile in position.piles},
        census=position.census,
        round=position.round,
        phase=position.phase,
        order=[COLOUR_IDS[colour] for colour in position.order],
        active=COLOUR_IDS[position.active],
        is_last_round=position.is_last_round,
        level=1 if position.level == 1 else 2,
        blocked=[area.id for area in areas[position.blocked]],
        bunkers=[area.id for area in areas[position.bunkers]],
        medals={area.id: position.medals[area.index] for area in objectives if position.medals[area.index]},
        won={area.id: position.won[area.index] for area in objectives if position.won[area.index]},
        boxed_medals=position.boxed_medals,
        supplies={area.id: load.id for area, load in zip(board.areas, position.ground, strict=True) if load.total},
        stock=position.stock.id,
        stand_ins=[(each.army.id, each.card.id) for each in position.stand_ins],
        train_lines=[line.id for line in board.lines_in[position.train_lines]],
        stock_trains=position.stock_trains,
        reserve_trains=position.reserve_trains,
        fleet=_id(position.fleet),
        markers=markers,
        revealed=[area.id for area in areas[position.revealed]],
        pool=position.pool,
        pool_armor=position.pool_armor if viewer in (SOVIET, REFEREE) else None,
        boxed_markers=position.boxed_markers,
        okh_row=[card.id for card in position.okh_row],
        okh_played=[card.id for card in position.okh_played],
        actions_left=position.actions_left,
        fleet_moved=position.fleet_moved,
        frontline_supplied=position.frontline_supplied,
        fresh=[card.id for card in position.fresh],
        entering=_id(position.entering),
        drawn=_id(position.drawn),
        outcome=position.outcome,
    )


def _id(thing: object) -> str:
    return "" if thing is None else str(thing)


def _group(position: "Position", group: "Group", peeks: int) -> GroupSituation:
    board = position.board
    return GroupSituation(
        control=[area.id for area in board.areas_in[group.control & ~board.printed]],
        rail=[area.id for area in board.areas_in[group.rail & ~board.printed]],
        trucks=group.trucks,
        trains=group.trains,
        stock_trucks=group.stock_trucks,
        truck_lines=[line.id for line in board.lines_in[group.truck_lines]],
        deck=[card.id for card in group.deck],
        has_peeked=group.has_peeked,
        top=_id(group.top) if peeks & group.colour.bit else "",
        discards=[card.id for card in group.discards],
        hand=[card.id for card in group.hand],
        defeated=[card.id for card in group.defeated],
        encircled=group.encircled,
        medal_tokens=group.medal_tokens,
        medals_spent=group.medals_spent,
        purchases=group.purchases,
        hq_spent=group.hq_spent,
        air_spent=group.air_spent,
        air_on=_id(group.air_on),
        air_is_free=group.air_is_free,
        scouted=[area.id for area in board.areas_in[group.scouted]],
    )


def colour_ids(colours: int) -> list[ColourId]:
    return [id for index, id in enumerate(COLOUR_IDS) if colours >> index & 1]


def _pile(pile: Pile, peeks: int) -> PileSituation:
    members = pile.deck.members
    return PileSituation(
        cards=[card.id for card in members[pile.cards]],
        removed=[
            RemovalSituation(
                BACKS[each.back],
                [card.id for card in members[each.spared]],
                _id(each.card) if each.seen_by & peeks else "",
                colour_ids(each.seen_by),
            )
            for each in pile.removed
        ],
        buried=[card.id for card in pile.buried],
        is_shuffled=pile.is_shuffled,
        back="" if pile.back is None else BACKS[pile.back],
        top=_id(pile.top) if pile.seen_by & peeks else "",
        seen_by=colour_ids(pile.seen_by),
    )
