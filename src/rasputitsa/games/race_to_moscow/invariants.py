"""What holds in every position. They check random games, and refuse impossible files."""

from collections import Counter
from collections.abc import Iterator

from rasputitsa.boards.sets import union
from rasputitsa.games.race_to_moscow.loads import NOTHING
from rasputitsa.games.race_to_moscow.pieces import OKH_CARDS, PURSUIT_DECK, Area, Card, EventCard, SovietCard
from rasputitsa.games.race_to_moscow.position import Group, Position
from rasputitsa.games.race_to_moscow.situation import Census
from rasputitsa.games.race_to_moscow.supplies import at_hand, stood_in_for

Claim = tuple[object, str]
"""Something that must be true, and what to say if it is not."""


def take_census(position: Position) -> Census:
    groups = position.groups
    supplies = sum((each for each in position.ground + position.loads if each.total), position.stock)
    owed = sum((each.card.supplies for each in position.stand_ins), NOTHING)
    trains = position.stock_trains + position.reserve_trains + position.train_lines.bit_count()
    return Census(
        (supplies - owed).id,
        trains + sum(group.trains for group in groups),
        position.markers.bit_count() + position.pool + position.boxed_markers,
        sum(position.medals) + position.boxed_medals + sum(group.medal_tokens for group in groups),
    )


def faults(position: Position) -> Iterator[str]:
    """In order, since later claims may take earlier ones for granted."""
    for claims in (_turn, _map, _supplies, _transports, _markers, _cards):
        yield from (fault for holds, fault in claims(position) if not holds)
    if (counted := take_census(position)) != position.census:
        yield f"The game began with {position.census}, but has {counted}"


def is_between_actions(position: Position) -> bool:
    """In the middle of an action, a card may be in play, or a limit passed until its owner discards."""
    board = position.board
    return (
        position.entering is None
        and position.drawn is None
        and all(position.ground[area.index].total <= area.limit for area in board.areas)
        and all(load.total <= board.charts.limits.army_card for load in position.loads)
        and all(pile.back is not None or not pile.size for pile in position.piles)
    )


def _turn(position: Position) -> Iterator[Claim]:
    seated = [group.colour.index for group in position.groups if group.control]
    last_round = position.board.charts.additions.last_round
    is_undrawn = position.phase == "setup" and not position.order
    yield is_undrawn or sorted(position.order) == seated, "The turn order must name each colour in play once"
    yield position.active in seated, "It is the turn of a colour that is not in play"
    yield 1 <= position.round <= last_round, f"Rounds are numbered from 1 to {last_round}"
    yield (
        (position.fleet is not None) == (position.board.fleet_colour.index in seated),
        "The Fleet sails with its owner",
    )
    yield position.fleet is None or position.fleet in position.board.harbours_on, "The Fleet must be at sea"


def _map(position: Position) -> Iterator[Claim]:
    board = position.board
    parts = [position.blocked, position.uncontrolled, *(group.control for group in position.groups)]
    is_partition = union(parts) == board.land and sum(part.bit_count() for part in parts) == board.land.bit_count()
    yield is_partition, "Each land area has one owner or none, and those of absent colours are blocked"
    yield not (position.markers | position.bunkers) & ~position.uncontrolled, "A controlled area has Soviet defences"
    armies = board.armies_in[position.armies]
    yield position.occupied == union(position.where[army.index].bit for army in armies), "An Army is mislaid"
    yield position.occupied.bit_count() == len(armies), "Two Armies are in one area"
    for army in armies:
        group, area = position.groups[army.colour], position.where[army.index]
        ground = position.uncontrolled if army is position.entering else group.control
        yield area.bit & ground & group.colour.areas, f"{army} cannot be in {area}"
    for area in board.areas_in[board.objectives]:
        is_free = area.bit & position.uncontrolled
        yield not (position.won if is_free else position.medals)[area.index], f"The medals of {area} are misplaced"
    for group in position.playing:
        won = sum(position.won[area.index] for area in board.areas_in[group.control & board.objectives])
        yield not group.rail & ~group.control, f"{group.colour.title} has rail in an area that it does not control"
        yield group.medals >= 0 and group.medal_tokens >= won, f"{group.colour.title} owes medals"


def _supplies(position: Position) -> Iterator[Claim]:
    board = position.board
    loads = {*position.ground, *position.loads, position.stock}
    yield all(min(load.fuel, load.ammo, load.food) >= 0 for load in loads), "Supplies are owed"
    stocked = union(area.bit for area, load in zip(board.areas, position.ground, strict=True) if load.total)
    held = union(group.control for group in position.groups)
    held |= 0 if position.entering is None else position.where[position.entering.index].bit
    yield not stocked & ~held, "Supplies lie in an area that no player controls"
    for army in board.armies_in[position.halted]:
        yield not at_hand(position, army).food, f"{army} is halted, though it has food"
    for each in position.stand_ins:
        is_carried = position.loads[each.army.index].covers(stood_in_for(position, each.army))
        is_needed = each.card.effect == "supplies" and not position.stock.covers(each.card.supplies)
        yield is_carried and is_needed, f"{each.card} cannot stand in for a token of {each.army}"


def _transports(position: Position) -> Iterator[Claim]:
    lines = [group.truck_lines for group in position.groups]
    yield sum(each.bit_count() for each in lines) == union(lines).bit_count(), "Two trucks are on one line"
    yield position.stock_trains >= 0, "The Transport Stock owes trains"
    for group in position.playing:
        title, trucks = group.colour.title, (group.trucks, group.stock_trucks, group.truck_lines.bit_count())
        is_whole = sum(trucks) == position.board.charts.setup.trucks and min(*trucks, group.trains) >= 0
        yield is_whole, f"{title}'s trucks do not add up"
        yield group.trucks + group.trains <= position.logistics.possess, f"{title}'s Logistics card is overfull"


def _markers(position: Position) -> Iterator[Claim]:
    chart = position.board.charts.setup
    known = position.infantry | position.armor | position.revealed | union(group.scouted for group in position.groups)
    yield not known & ~position.markers and not position.infantry & position.armor, "A marker's type is misplaced"
    yield not known or position.variant.soviet_player, "Markers have types only when someone plays the Soviets"
    in_play = position.markers.bit_count() + position.pool
    yield position.pool >= 0 and in_play <= chart.infantry_markers + chart.armor_markers, "Too many Soviet markers"
    armor, infantry = position.armor.bit_count(), position.infantry.bit_count()
    if position.pool_armor is not None:
        yield 0 <= position.pool_armor <= position.pool, "The pool has more armor than markers"
        armor, infantry = armor + position.pool_armor, infantry + position.pool - position.pool_armor
    yield armor <= chart.armor_markers and infantry <= chart.infantry_markers, "Too many markers of one type"


def _cards(position: Position) -> Iterator[Claim]:
    board = position.board
    kept: list[Card] = [card for group in position.groups for card in group.hand + group.defeated]
    kept += [] if position.drawn is None else [position.drawn]
    okh = [*position.okh_deck, *position.okh_row, *position.okh_played, *(card for card in kept if type(card) is Card)]
    yield Counter(okh) == Counter(OKH_CARDS), "The OKH cards do not add up"
    soviet = [card for card in kept if isinstance(card, SovietCard) and card.bit]
    for pile in position.piles:
        soviet += pile.deck.members[pile.cards] + pile.buried
        is_own = not union((pile.cards, *(card.bit for card in pile.buried))) & ~union(pile.deck.by_back)
        yield is_own and pile.is_possible(), f"No order of the cards gives {pile.deck.name} as it is noted"
    yield Counter(soviet) == Counter(board.soviet_cards), "The Soviet cards do not add up"
    pocketed = sum(group.encircled for group in position.groups)
    yield sum(len(pile.removed) for pile in position.piles) <= pocketed, "Soviet cards are removed that nobody took"
    for group in position.playing:
        yield from _own_cards(position, group)


def _own_cards(position: Position, group: Group) -> Iterator[Claim]:
    title = group.colour.title
    cards: list[Card | None] = [*group.deck, *group.discards, *group.hand, *group.defeated]
    cards += [each.card for each in position.stand_ins if each.army.colour == group.colour.index]
    cards += [position.drawn] * (group is position.group)
    pursuit = Counter(card for card in cards if type(card) is EventCard)
    yield pursuit == Counter(group.colour.pursuit_cards), f"{title}'s Pursuit cards do not add up"
    is_holdable = all(card.effect in ("auxiliary", "recon") for card in group.hand if isinstance(card, EventCard))
    yield is_holdable, f"{title} holds a card that cannot be held"
    yield all(card.effect == "unit" for card in group.defeated), f"{title} has defeated a card that is no Soviet unit"
    yield group.top is None or (group.has_peeked and group.top in group.deck), f"{title}'s top card is not in its deck"
    yield group.deck or not group.has_peeked, f"{title} has peeked at an empty deck"
    yield all(type(card) is EventCard for card in group.discards), f"{title} has discarded a Soviet card"
    yield group.air_on is None or _can_bear_air(position, group), f"{title}'s Air Support is misplaced"


def _can_bear_air(position: Position, group: Group) -> bool:
    target = group.air_on
    if group.air_spent:
        return False
    if position.variant.soviet_player:
        return isinstance(target, Area) and bool(position.markers & target.bit)
    return target is PURSUIT_DECK or any(pile.deck is target and pile.size for pile in position.piles)
