"""Positions as people write them: short text that changes the set-up, or a whole situation in TOML."""

import re
from collections.abc import Callable
from random import Random

from rasputitsa.boards.sets import union
from rasputitsa.core.errors import BadPosition, quote, unknown
from rasputitsa.core.written import clauses, is_toml, read_position
from rasputitsa.games.race_to_moscow.building import build_position, checked, find, find_load
from rasputitsa.games.race_to_moscow.components import Components
from rasputitsa.games.race_to_moscow.decisions import without
from rasputitsa.games.race_to_moscow.invariants import take_census
from rasputitsa.games.race_to_moscow.loads import read_load
from rasputitsa.games.race_to_moscow.markers import deal_types, set_type
from rasputitsa.games.race_to_moscow.options import Variant
from rasputitsa.games.race_to_moscow.pieces import ARMOR, INFANTRY, Area, Army, Card, EventCard, Line, SovietCard
from rasputitsa.games.race_to_moscow.position import Group, Position
from rasputitsa.games.race_to_moscow.setup import okh_row_size, pool_size, set_up
from rasputitsa.games.race_to_moscow.situation import Situation
from rasputitsa.games.race_to_moscow.turns import CORE_ACTIONS

NUMBERS = {
    "round": "round",
    "actions": "actions_left",
    "pool": "pool",
    "pool-armor": "pool_armor",
    "stock-trains": "stock_trains",
}
GROUP_NUMBERS = {"trains": "trains", "medals": "medal_tokens", "encircled": "encircled", "purchases": "purchases"}
CLAUSES = (
    *(f"{word} N" for word in (*NUMBERS, "level")),
    *("phase NAME", "order COLOURS", "active COLOUR", "last-round", "stock LOAD", "fleet SEA", "okh CARDS"),
    *("train LINE", "COLOUR FACT", "AREAS: CONTENTS"),
)
FACTS = (*GROUP_NUMBERS, "trucks", "truck", "holds", "defeated", "discards", "air-spent", "hq-spent")
CONTENTS = "a colour, rail, an Army, a load, soviet, infantry, armor, bunker, medals/N or clear"


def written_position(board: Components, variant: Variant, text: str) -> Position:
    if is_toml(text):
        position = build_position(board, variant, read_position(text, Situation))
    else:
        position = _first_turn(board, variant)
        for clause in clauses(text):
            _apply(position, clause)
        _finish(position)
    if variant.soviet_player:
        deal_types(position, Random(0))
    return checked(position)


def _first_turn(board: Components, variant: Variant) -> Position:
    position = set_up(board, variant)
    position.phase, position.actions_left = "actions", CORE_ACTIONS
    position.order = tuple(group.colour.index for group in position.playing)
    position.markers, position.pool = board.garrisoned & position.uncontrolled, pool_size(position)
    position.pool_armor = None
    return position


def _finish(position: Position) -> None:
    """Whatever the text has used or added counts as having been in the game all along."""
    chart = position.board.charts.setup
    if not position.okh_row:
        size = okh_row_size(position)
        position.okh_row, position.okh_deck = position.okh_deck[:size], position.okh_deck[size:]
    position.occupied = union(position.where[army.index].bit for army in position.board.armies_in[position.armies])
    position.boxed_markers = chart.infantry_markers + chart.armor_markers - position.markers.bit_count() - position.pool
    for group in position.playing:
        group.stock_trucks = chart.trucks - group.truck_lines.bit_count() - group.trucks
    position.census = take_census(position)
    checked(position)


def _number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,2}", text):
        raise BadPosition(f"Expected a number from 0 to 99, not {quote(text)}")
    return int(text)


def _group(position: Position, name: str) -> Group | None:
    return next((group for group in position.groups if group.control and group.colour.id == name.lower()), None)


def _colour(position: Position, name: str) -> int:
    if (group := _group(position, name)) is None:
        raise BadPosition(unknown("colour", name, position.variant.seating.colours))
    return group.colour.index


def _apply(position: Position, clause: str) -> None:
    board = position.board
    places, colon, contents = clause.partition(":")
    word, _, value = clause.partition(" ")
    word = word.lower()
    if colon:
        for name in places.split(","):
            for thing in contents.replace(",", " ").split():
                _put(position, find(board, Area, name.strip()), thing)
    elif (group := _group(position, word)) is not None:
        _state_fact(position, group, *value.partition(" ")[::2])
    elif word in NUMBERS:
        setattr(position, NUMBERS[word], _number(value))
    elif word == "level" and value in ("1", "2"):
        position.level = int(value)
        position.reserve_trains *= position.level == 1
    elif word == "phase" and value.lower() in ("actions", "railhead", "reaction"):
        position.phase = value.lower()  # type: ignore[assignment]
    elif word == "order" and value:
        position.order = tuple(_colour(position, name) for name in value.replace(",", " ").split())
        position.active = position.order[0] if position.order else position.active
    elif word == "active":
        position.active = _colour(position, value)
    elif word == "last-round":
        position.is_last_round = True
    elif word == "stock":
        position.stock = find_load(value)
    elif word == "fleet":
        position.fleet = find(board, Area, value)
    elif word == "train":
        position.train_lines |= _line(board, value)
    elif word == "okh":
        position.okh_row += _taken(position, position.group, value, lambda card: type(card) is Card)
    else:
        raise BadPosition(unknown("clause", clause, CLAUSES))


def _line(board: Components, text: str) -> int:
    """Its ends may come in either order."""
    start, _, end = (part.strip() for part in text.partition("~"))
    return find(board, Line, f"{end}~{start}" if board.named(f"{end}~{start}") else f"{start}~{end}").bit


def _state_fact(position: Position, group: Group, fact: str, value: str) -> None:
    match fact.lower():
        case word if word in GROUP_NUMBERS:
            setattr(group, GROUP_NUMBERS[word], _number(value))
        case "trucks":
            group.trucks = _number(value)
        case "truck":
            group.truck_lines |= _line(position.board, value)
            group.trucks = min(group.trucks, position.board.charts.setup.trucks - group.truck_lines.bit_count())
        case "holds":
            group.hand += _taken(position, group, value, lambda card: not isinstance(card, SovietCard))
        case "defeated":
            cards = _taken(position, group, value, lambda card: isinstance(card, EventCard))
            group.defeated += tuple(card for card in cards if isinstance(card, EventCard))
        case "discards":
            cards = _taken(position, group, value, lambda card: type(card) is EventCard)
            group.discards += tuple(card for card in cards if isinstance(card, EventCard))
        case "air-spent":
            group.air_spent = True
        case "hq-spent":
            group.hq_spent = True
        case _:
            raise BadPosition(unknown("fact", fact, FACTS))


def _taken(position: Position, group: Group, names: str, is_fit: Callable[[Card], bool]) -> tuple[Card, ...]:
    """Cards, each out of its deck."""
    cards = tuple(find(position.board, Card, name) for name in names.replace(",", " ").split())
    for card in cards:
        piles = [pile for pile in position.piles if isinstance(card, SovietCard) and pile.cards & card.bit]
        if not is_fit(card):
            raise BadPosition(f"{card} is not the kind of card that goes there")
        if card in position.okh_deck:
            position.okh_deck = without(position.okh_deck, card)
        elif isinstance(card, EventCard) and card in group.deck:
            group.deck = without(group.deck, card)
        elif isinstance(card, SovietCard) and piles:
            position.set_pile(piles[0].after_draw(card))
        else:
            raise BadPosition(f"No deck has {card} left for {group.colour}")
    return cards


def _put(position: Position, area: Area, thing: str) -> None:
    name, *details = thing.lower().split("/")
    named, supplies = position.board.named(name), read_load(name)
    if (group := _group(position, name)) is not None:
        _control(position, area, group)
    elif isinstance(named, Army) and named.bit & position.armies:
        _control(position, area, position.groups[named.colour])
        position.where[named.index] = area
        for detail in details:
            if detail in ("halted", "moved"):
                setattr(position, detail, getattr(position, detail) | named.bit)
            else:
                position.loads[named.index] = find_load(detail)
    elif supplies is not None:
        position.ground[area.index] = supplies
    elif name == "rail" and (holder := position.holder(area)) is not None:
        holder.rail |= area.bit
    elif name in ("soviet", INFANTRY, ARMOR):
        position.markers |= area.bit
        set_type(position, area, name)
    elif name == "bunker":
        position.bunkers |= area.bit
    elif name == "medals" and details and area.bit & position.board.objectives:
        position.medals[area.index] = _number(details[0])
    elif name == "clear":
        position.markers &= ~area.bit
        position.bunkers &= ~area.bit
    else:
        raise BadPosition(f"{area} cannot have {quote(thing)}; write {CONTENTS}")


def _control(position: Position, area: Area, group: Group) -> None:
    """Its holder has won its medals."""
    if not group.control & area.bit:
        if area.bit & (position.blocked | position.board.printed | ~group.colour.areas):
            raise BadPosition(f"{group.colour.title} cannot control {area}")
        position.set_control(area.bit, group)
        _put(position, area, "clear")
        position.won[area.index], position.medals[area.index] = position.medals[area.index], 0
        group.medal_tokens += position.won[area.index]
