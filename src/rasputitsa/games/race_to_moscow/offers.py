"""Each action in a player's words: the label on its button, and what it does, costs or risks."""

from typing import Any

from msgspec.structs import replace

from rasputitsa.core.actions import Action
from rasputitsa.core.rules import Offer
from rasputitsa.core.steps import Decision
from rasputitsa.core.wording import counted, listed
from rasputitsa.games.race_to_moscow import okh
from rasputitsa.games.race_to_moscow.combat import VICTORY, Fight, deck_for, verdict
from rasputitsa.games.race_to_moscow.control import cut_off
from rasputitsa.games.race_to_moscow.decks import card_outcomes
from rasputitsa.games.race_to_moscow.descriptions import card_text
from rasputitsa.games.race_to_moscow.loads import AMMO, Load, Transports
from rasputitsa.games.race_to_moscow.logistics import FROM_CARD, hungry
from rasputitsa.games.race_to_moscow.markers import ChoosePool
from rasputitsa.games.race_to_moscow.movement import Move, NextFieldArmy, SetOff
from rasputitsa.games.race_to_moscow.pieces import ARMOR, INFANTRY, PURSUIT_DECK, Area, Army, Card, EventCard
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.proposals import is_proposed
from rasputitsa.games.race_to_moscow.pursuit import GuardRailway, UseOrHold
from rasputitsa.games.race_to_moscow.supplies import Trade, at_hand

CORE, BONUS, OKH, LOAD = "Core actions", "Bonus actions", "Take an OKH card", "Load and unload"

# A label's {} is the action's target.
FIXED = {
    "activate": Offer("Move {}", on_map=True, is_selection=True),
    "move": Offer("Move to {}", on_map=True),
    "pay": Offer("Pay now", "Makes room on the card for supplies that lie here.", group=LOAD),
    "stop": Offer("Stop here"),
    "done": Offer("Finish this action"),
    "sail": Offer("Sail to {}", group=CORE),
    "supply": Offer("Take Supplies at {}", group=CORE),
    "take": Offer("Take {}"),
    "discard": Offer("Send back {}"),
    "drop": Offer("Give up {}"),
    "transport": Offer("Transport Supplies", group=CORE),
    "from": Offer("Start from {}", on_map=True),
    "truck": Offer("Truck to {}", group="By road"),
    "train": Offer("Train to {}", group="By rail"),
    "haul": Offer("Carry {}"),
    "entrain": Offer("Carry {} instead", "With the supplies on its card."),
    "take-transport": Offer("Take Transport", group=CORE),
    "collect": Offer("Take {}"),
    "feed": Offer("From the area"),
    "halt": Offer("Halt"),
    "trade": Offer("Load or unload {}", group=LOAD, is_adjustment=True),
    "carry": Offer("Carry {}"),
    "air": Offer("Air Support on {}", "Look at it in secret, and count 1 more ammo against it.", group=BONUS),
    "look": Offer("Look at {}"),
    "play": Offer("Play {}", group=BONUS),
    "claim": Offer("Take {}", group=OKH, is_folded=True),
    "end-turn": Offer("End the turn"),
    "use": Offer("Use it now"),
    "hold": Offer("Hold it", "It can be played from your next turn."),
    "keep": Offer("Keep the card", "It counts as that supply until the Stock has one, or it is spent."),
    "decline": Offer("Discard the card"),
    "fight": Offer("Fight"),
    "sabotage": Offer("Wreck the rail in {}", on_map=True),
    "shift": Offer("Move a medal from {}", on_map=True),
    "onto": Offer("Put the medal on {}", on_map=True),
    "rail": Offer("Lay rail to {}", on_map=True),
    "land": Offer("Land in {}", on_map=True),
    "airlift": Offer("Supply {}", on_map=True),
    "attack": Offer("Counter-attack {}", on_map=True),
    "place": Offer("Place a marker in {}", on_map=True),
    "no-marker": Offer("Find the pool empty", "This round becomes the last."),
    "hide": Offer("{}"),
    "reserve": Offer("{}"),
    "meet": Offer("Meet the attack on {}", on_map=True),
    "defend": Offer("Hold, for 1 ammo"),
    "withdraw": Offer("Withdraw to {}", on_map=True),
    "re-form": Offer("Form again in {}", on_map=True),
}
VERBS = frozenset(FIXED)


def offer(position: Position, step: Decision[Position], action: Action) -> Offer:
    plain, target = FIXED[action.verb], action.target
    name = "your Pursuit deck" if target is PURSUIT_DECK else position.title(target)
    amounts = target.amounts if isinstance(target, Load) and action.verb != "drop" else {}
    plain = replace(
        plain, label=plain.label.format(name), amounts=amounts, is_proposed=is_proposed(position, step, target)
    )
    return replace(plain, **_particulars(position, step, action))


def _particulars(position: Position, step: Decision[Position], action: Action) -> dict[str, Any]:
    match action.verb, action.target, step:
        case "activate", Army() as army, _:
            is_first = not isinstance(step, NextFieldArmy) and step.kind == "turn" and not army.is_armored
            return {"note": "Your other Field Armies may move in the same action."} if is_first else {}
        case "move", Area() as area, Move():
            return _entering(position, step, area)
        case "stop", _, Move():
            label = {"label": "Stay here"} if isinstance(step, SetOff) else {}
            return label | _encircling(position, 0, position.fleet, "Encircles")
        case "sail", Area() as sea, _:
            return _encircling(position, 0, sea, "Encircles")
        case "collect", Transports() as taken, _:
            amounts = {"trucks": taken.trucks, "trains": taken.trains}
            return {
                "amounts": amounts,
                "note": reorganization_warning(position) * (taken.trains == position.stock_trains),
            }
        case "carry", Load() as supplies, Trade():
            left = at_hand(position, step.army) - supplies
            return {"note": f"Leaves {left.words} in {position.where[step.army.index]}."}
        case "air" | "look", Area(), _:
            return {"on_map": step.kind == "peek"}
        case "play", Card() as card, _:
            return {"note": card_text(card)}
        case "claim", Card() as card, _:
            price = f" Costs {counted(okh.price(position) or 0, 'medal')}." * position.variant.total_war
            return {"note": card_text(card) + price}
        case "use", _, UseOrHold():
            return {"note": "One more Core action this turn." * (step.card.effect == "auxiliary")}
        case "decline", _, GuardRailway():
            return {"label": "Lose the rail"}
        case "fight", _, Fight():
            is_won = verdict(position.loads[step.army.index], step.card, step.has_air) == VICTORY
            return {"label": "Fight, and win" if is_won else "Fight, and lose"}
        case "feed", str() as source, _ if source == FROM_CARD:
            return {"label": "From its card"}
        case "hide", str() as marker_type, _:
            armor = position.pool_armor or 0
            count = armor if marker_type == ARMOR else position.pool - armor
            return {"label": f"{marker_type.capitalize()} ({count} left)", "group": "Marker"}
        case "reserve", int() as armor, ChoosePool():
            return {"label": f"{step.size - armor} infantry and {armor} armor"}
        case "end-turn", _, _ if position.actions_left:
            return {"note": f"Gives up {counted(position.actions_left, 'Core action')}."}
    return {}


def reorganization_warning(position: Position) -> str:
    """For a choice that takes the last train."""
    armies = [f"{position.title(army)} ({army.row.colour})" for army in hungry(position)]
    halting = f"With no food, {listed(armies)} would halt." if armies else "Every Army that can move has food."
    return f"Empties the Stock of trains, and so starts a Re-organization. {halting}"


def _encircling(position: Position, taken: int, fleet: Area | None, verb: str) -> dict[str, Any]:
    pocket = position.board.areas_in[cut_off(position, position.uncontrolled & ~taken, fleet)]
    return {"note": f"{verb} {listed(pocket)}.", "affects": tuple(area.id for area in pocket)} if pocket else {}


def _entering(position: Position, move: Move, area: Area) -> dict[str, Any]:
    price = move.due + AMMO if position.bunkers & area.bit and not move.has_pioneers else move.due
    notes = [f"Costs {price.words}."] if price.total else []
    if not position.uncontrolled & area.bit:
        return {"note": " ".join(notes)}
    if medals := position.medals[area.index]:
        notes.append(f"Worth {counted(medals, 'medal')}.")
    if position.variant.soviet_player and area.bit & position.markers & ~position.infantry & ~position.armor:
        supplies, has_air = position.loads[move.army.index] - price, position.group.air_on is area
        infantry, armor = (_percent_won(position, kind, supplies, has_air) for kind in (INFANTRY, ARMOR))
        notes.append(f"The marker is hidden: you win {infantry}% against infantry, {armor}% against armor.")
    pocket = _encircling(position, area.bit, position.fleet, "Taking it encircles")
    return pocket | {"note": " ".join(filter(None, [*notes, pocket.get("note")]))}


def _percent_won(position: Position, marker_type: str, supplies: Load, has_air: bool) -> int:
    chances = card_outcomes(position, "draw", deck_for(position, marker_type)).probabilities()
    cards = ((outcome.target, chance) for outcome, chance in chances if isinstance(outcome.target, EventCard))
    return round(100 * sum(chance for card, chance in cards if verdict(supplies, card, has_air) == VICTORY))
