"""Each action in a player's words: the label on its button, and what it does or costs."""

from msgspec.structs import replace

from rasputitsa.core.actions import Action
from rasputitsa.core.rules import Offer
from rasputitsa.core.steps import Decision
from rasputitsa.core.wording import counted, listed
from rasputitsa.games.last_stand.battle import AIR_SHIFT, Battle, attack_divisor, supported_by
from rasputitsa.games.last_stand.combat import able_to_attack, support_limit
from rasputitsa.games.last_stand.german_arrivals import due
from rasputitsa.games.last_stand.lines import Network
from rasputitsa.games.last_stand.mobility import eventful
from rasputitsa.games.last_stand.movement import Move, PickMover
from rasputitsa.games.last_stand.pieces import GERMAN, OPTIONAL, SOVIET, Hex, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.resolution import CommitAir
from rasputitsa.games.last_stand.sequence import overstacked, phase_name
from rasputitsa.games.last_stand.soviet_arrivals import PlaceSoviet
from rasputitsa.hexwar.table.offers import STAY, Phrasebook

BY_VERB = {
    "enter": Offer("Enter the hex", is_proposed=True),
    "bring": Offer("Bring {} along", on_map=True),
    "support": Offer("Use the Offensive Support of {}", on_map=True),
    "air": Offer("Commit an air point"),
    "no-air": Offer("No air", is_proposed=True),
    "commit": Offer("Turn {} to Offensive Support", on_map=True),
    "eliminate": Offer("Eliminate {}", "It is lost for good.", on_map=True),
    "disband": Offer("Disband {}", "It rolls to see whether it comes back.", on_map=True),
    "ski": Offer("Give skis to {}", on_map=True),
    "feed": Offer("Supply {}", on_map=True),
    "swap": Offer("Swap with {}", on_map=True),
    "reorganize": Offer("Reorganize a {} unit"),
    "redraw": Offer("Demand a new morale marker", "The old one leaves the game, and you look at the new one."),
    "decline": Offer("Keep the present marker"),
}
IN_STEP = {
    ("enter-target", "done"): Offer("Stay out, and end the move"),
    ("supply-mode", "done"): Offer("Go on to combat", is_proposed=True),
    ("skis", "done"): Offer("Give no more skis"),
    ("accompany", "done"): Offer("Leave the others behind", group="Or"),
    ("pick-retreat", "pick"): Offer("Retreat the stack of {} next", on_map=True),
    ("disband", "done"): Offer("Keep the HQs", is_proposed=True),
    ("german-arrivals", "pick"): Offer("Place {}", on_map=True),
    ("german-arrivals", "done"): Offer("Bring on nothing more", is_proposed=True),
    ("soviet-arrivals", "pick"): Offer("Place {}", on_map=True),
    ("soviet-arrivals", "done"): Offer("Hold the HQs back"),
    ("deploy", "pick"): Offer("Swap {} with another unit", on_map=True),
    ("deploy", "done"): Offer("Begin the game with this deployment", is_proposed=True),
    ("katyusha-fire", "pick"): Offer("Aim {}", on_map=True),
    ("katyusha-fire", "done"): Offer("Hold fire"),
    ("katyusha-target", "target"): Offer("Fire at {}", on_map=True),
    ("paradrop", "place"): Offer("Drop over {}", on_map=True),
    ("paradrop", "done"): Offer("Call off the drop", "The paratroops leave the game."),
    ("partisans", "done"): Offer("Place no more partisans"),
    ("partisan-supply", "done"): Offer("Supply nobody from here"),
    ("recall", "pick"): Offer("Send {} back", on_map=True),
}
PHRASES = Phrasebook(BY_VERB, IN_STEP)
VERBS = PHRASES.verbs


def _end_phase(position: Position, step: Decision[Position]) -> Offer:
    label = f"End the {phase_name(position.phase).partition(' ')[2]}"
    if step.kind == "katyusha-movement":
        label = "Finish moving Katyushas"
    elif step.kind == "reaction-phase" and not position.moved:
        label = "Do not react"
    if crowded := overstacked(position):
        excess = sum(position.excess(position.stacks[place]) for place in crowded)
        hexes = listed(map(position.title, crowded))
        note = f"Overstacked: {hexes}. Up to {counted(excess, 'unit')} will be destroyed (4.17)."
        return Offer(label, note, affects=tuple(place.id for place in crowded))
    waiting = position.ready.bit_count() if isinstance(step, PickMover) and step.decline is None else 0
    return Offer(label, f"{counted(waiting, 'unit')} could still move." * bool(waiting))


def _overrun_rank(position: Position, move: Move, target: Hex) -> float:
    """A launch hex at full strength and in supply is best, and then the one that leaves most movement points."""
    here, units = position.hex_of(move.units), position.board.units_in[move.units]
    battle = Battle("overrun", move.units, here.bit, target.bit)
    halvings = sum(attack_divisor(position, battle, unit) for unit in units)
    is_cut_off = Network(position, position.phasing).beyond_reach(move.units)
    return 100 * halvings + 3 * bool(is_cut_off) + move.spent + move.overrun_cost(position, target)


def _is_quiet(position: Position, place: Hex) -> bool:
    """Nothing happens to a unit that moves here, and it can overrun nobody."""
    contact = position.board.map.passable.across(position.manned[1 - position.phasing])
    return not (contact | eventful(position)) & place.bit


def _leaves_room_for_more(position: Position) -> bool:
    """The next arrival is sure of a hex on the east edge wherever this one goes."""
    empty = position.soviet_edges["east"] & ~position.present[GERMAN] & ~position.present[SOVIET]
    return empty.bit_count() > 1


def _leaves_supply_alone(position: Position, unit: Unit, place: Hex) -> bool:
    """The last arrival opens no line and needs no partisans, so the same rolls follow wherever it goes."""
    return unit.type != "hq" and not position.partisans and not place.bit & (position.zoc(GERMAN) | eventful(position))


def _support_note(position: Position, unit: Unit) -> str:
    served = supported_by(position, unit, Network(position, GERMAN)) & able_to_attack(position)
    attacks = counted(support_limit(position), "attack")
    return f"It reaches {counted(served.bit_count(), 'unit')} in contact, for {attacks}, and is then used up."


def offer(position: Position, step: Decision[Position], action: Action) -> Offer:
    found = PHRASES.offer(position, step, action)
    match action.verb, action.target, step:
        case "move", Hex() as place, _:
            return replace(found, is_plain=_is_quiet(position, place))
        case "place", Hex() as place, PlaceSoviet(unit=unit):
            if due(position, SOVIET) & ~unit.bit:
                return replace(found, is_plain=_leaves_room_for_more(position))
            return replace(found, is_like_others=_leaves_supply_alone(position, unit, place))
        case "overrun", Hex() as place, Move() as move:
            return replace(found, rank=_overrun_rank(position, move, place))
        case "done", _, Move(is_draft=True):
            return STAY
        case "done", _, Move(overruns=overruns) if overruns and position.phasing == SOVIET:
            return replace(found, note="All but Guards cavalry are Disrupted after an overrun (5.39).")
        case "end-phase", _, _:
            return _end_phase(position, step)
        case "air", _, CommitAir(side=side):
            return replace(found, note=f"{AIR_SHIFT} columns in your favour; {position.air[side] - 1} would be left.")
        case "commit", Unit() as unit, _:
            return replace(found, note=_support_note(position, unit))
        case "pick", Unit() as unit, _ if position.where[unit.index] is OPTIONAL:
            return replace(found, note=f"Calling on it lowers Damage to {position.damage - 1} (10.22).")
        case "reorganize", str() as kind, _:
            return replace(found, note=f"{position.cups[kind].waiting} in the Waiting Box.")
    return found
