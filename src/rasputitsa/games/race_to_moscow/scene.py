"""A position as the table shows it: the map's tokens, and the cards and stocks beside it."""

from msgspec import Struct

from rasputitsa.core.scene import Scene
from rasputitsa.core.wording import counted, listed
from rasputitsa.games.race_to_moscow import okh, reaction
from rasputitsa.games.race_to_moscow.descriptions import ARMY_GROUPS, goals
from rasputitsa.games.race_to_moscow.logistics import hungry
from rasputitsa.games.race_to_moscow.pieces import BACKS, PURSUIT_DECK, SOVIET, Army
from rasputitsa.games.race_to_moscow.piles import Pile
from rasputitsa.games.race_to_moscow.position import AMMO_FOR_A_MEDAL, Group, Position
from rasputitsa.games.race_to_moscow.situation import colour_ids
from rasputitsa.games.race_to_moscow.tokens import tokens
from rasputitsa.games.race_to_moscow.winter import snowbound

MOST_AREAS_NAMED = 4


class ArmyCard(Struct, frozen=True):
    id: str
    name: str
    area: str
    supplies: dict[str, int]
    in_area: dict[str, int]
    is_halted: bool
    has_moved: bool
    is_hungry: bool
    stand_ins: list[str]


class DeckState(Struct, frozen=True):
    """`unseen` is what the deck holds, together with any cards that left it face down."""

    id: str
    name: str
    size: int
    back: str
    top: str  # if the viewer has seen it
    seen_by: list[str]
    air: list[str]
    unseen: list[str]


class Tableau(Struct, frozen=True):
    """All that lies in front of one player."""

    colour: str
    title: str
    goals: str
    medals: int
    medal_sources: dict[str, int]
    trophy_ammo: int
    encircled: int
    trucks: int
    trains: int
    stock_trucks: int
    armies: list[ArmyCard]
    depots: dict[str, dict[str, int]]  # its areas that hold supplies
    hand: list[str]
    defeated: list[str]
    deck: DeckState
    air: str
    hq_is_ready: bool


class Forecast(Struct, frozen=True):
    """What the Soviet Reaction may do if the turn ends as things stand."""

    text: str
    attacks: list[str]
    placements: list[str]


def _army_card(position: Position, army: Army, starving: list[Army]) -> ArmyCard:
    area = position.where[army.index]
    return ArmyCard(
        army.id,
        army.row.name,
        area.id,
        position.loads[army.index].amounts,
        position.ground[area.index].amounts,
        bool(position.halted & army.bit),
        bool(position.moved & army.bit),
        army in starving,
        [each.card.id for each in position.stand_ins if each.army is army],
    )


def _tableau(position: Position, group: Group, peeks: int, starving: list[Army]) -> Tableau:
    id = group.colour.id
    sources = {
        "Medal tokens": group.medal_tokens,
        "Medals on cards": group.medal_cards,
        f"Cards, per {AMMO_FOR_A_MEDAL} ammo": group.trophy_ammo // AMMO_FOR_A_MEDAL,
        **({"Spent on OKH cards": -group.medals_spent} if position.variant.total_war else {}),
    }
    top = group.top.id if group.top is not None and peeks & group.colour.bit else ""
    deck = DeckState(
        PURSUIT_DECK.id,
        "Pursuit deck",
        len(group.deck),
        id,
        top,
        [id] * group.has_peeked,
        [id] * (group.air_on is PURSUIT_DECK),
        [card.id for card in group.deck],
    )
    return Tableau(
        id,
        f"Army Group {ARMY_GROUPS[id]}",
        goals(position.board, group.colour, position.blocked),
        group.medals,
        sources,
        group.trophy_ammo,
        group.encircled,
        group.trucks,
        group.trains,
        group.stock_trucks,
        [_army_card(position, army, starving) for army in group.colour.armies],
        {
            area.id: held.amounts
            for area in position.board.areas_in[group.control]
            if (held := position.ground[area.index]).total
        },
        [card.id for card in group.hand],
        [card.id for card in group.defeated],
        deck,
        "spent" if group.air_spent else "ready" if group.air_on is None else "placed",
        not group.hq_spent,
    )


def _deck_state(position: Position, pile: Pile, peeks: int) -> DeckState:
    return DeckState(
        pile.deck.id,
        pile.deck.name.removeprefix("the ").capitalize(),
        pile.size,
        "" if pile.back is None else BACKS[pile.back],
        pile.top.id if pile.top is not None and pile.seen_by & peeks else "",
        [*colour_ids(pile.seen_by)],
        [group.colour.id for group in position.groups if group.air_on is pile.deck],
        [card.id for card in pile.deck.members[pile.cards] + pile.buried],
    )


def forecast(position: Position) -> Forecast | None:
    if position.phase == "setup":
        vacant = position.board.areas_in[position.board.garrisoned & position.uncontrolled & ~position.markers]
        return Forecast(f"Set-up: {counted(len(vacant), 'marker')} to place.", [], [area.id for area in vacant])
    if position.phase not in ("actions", "railhead") or position.result is not None or position.entering is not None:
        return None
    after, areas = position.copy(), position.board.areas_in
    after.log = None
    reaction.strike_everywhere(after)
    plan, struck, snowed = reaction.plan(after), after.uncontrolled & ~position.uncontrolled, snowbound(position)

    def named(places: int, joint: str) -> str:
        count = places.bit_count()
        many = f"{'one of ' * (joint == 'or')}{count} areas"
        return listed(areas[places], joint=joint) if count <= MOST_AREAS_NAMED else many

    certain = [f"attack {named(snowed, 'and')} in the snow"] * bool(snowed)
    certain += [f"retake {named(struck, 'and')}"] * bool(struck)
    either = [f"retake {named(plan.attacks, 'or')}"] * bool(plan.attacks)
    if plan.placements or not plan.attacks:
        where = named(plan.placements, "or") if plan.reason else "any free area"
        placing = f"place a marker in {where}" if plan.placements else "lose a marker from the pool"
        last = ", which makes this round the last" * (position.pool <= 1 and not position.is_last_round)
        either.append((placing if position.pool else "find the pool empty") + last)
    text = f"If the turn ends like this, the Soviets will {', then '.join([*certain, ', or else '.join(either)])}."
    placements = plan.placements if plan.reason and position.pool else 0
    attacks = snowed | struck | plan.attacks
    return Forecast(text, [area.id for area in areas[attacks]], [area.id for area in areas[placements]])


def scene(position: Position, viewer: str | None) -> Scene:
    peeks, starving, variant = position.peeks_known_to(viewer), hungry(position), position.variant
    tracks: dict[str, object] = {
        "round": position.round,
        "is_last_round": position.is_last_round,
        "active": "" if position.phase == "setup" else position.group.colour.id,
        "actions_left": position.actions_left,
        "pool": position.pool,
        "pool_armor": position.pool_armor if viewer == SOVIET else None,
        "soviet_medals": sum(position.medals) if variant.soviet_player else None,
        "stock": position.stock.amounts,
        "stock_trains": position.stock_trains,
        "level": position.level,
        "logistics": position.logistics,
        "limits": position.board.charts.limits,
        "players": [_tableau(position, group, peeks, starving) for group in position.playing],
        "decks": [_deck_state(position, pile, peeks) for pile in position.piles],
        "okh_row": [card.id for card in position.okh_row],
        "okh_price": okh.price(position) if variant.total_war else None,
        "forecast": forecast(position),
    }
    sides = {seat: seat for seat in variant.seating.seats}
    return Scene(tokens(position, viewer), [], f"Round {position.round}", tracks, sides, {})
