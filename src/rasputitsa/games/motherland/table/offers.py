"""Each action in a player's words: the label on its button, and what it does or costs."""

from msgspec.structs import replace

from rasputitsa.core.actions import Action
from rasputitsa.core.rules import Offer
from rasputitsa.core.steps import Decision
from rasputitsa.core.wording import counted, listed
from rasputitsa.games.motherland.air import PlaceFleet
from rasputitsa.games.motherland.arrivals import Arrivals, Place, due
from rasputitsa.games.motherland.battle import SIEGE_BONUS
from rasputitsa.games.motherland.battlegroups import Regroup, Reshape
from rasputitsa.games.motherland.combat import CombatPhase
from rasputitsa.games.motherland.control import eventful
from rasputitsa.games.motherland.economy import PostLeader
from rasputitsa.games.motherland.mobility import points_left
from rasputitsa.games.motherland.movement import Move, MovementPhase, SetOff
from rasputitsa.games.motherland.movers import free_to_move
from rasputitsa.games.motherland.overruns import bar_on_overrunning
from rasputitsa.games.motherland.partisans import Flee, PlacePartisan
from rasputitsa.games.motherland.pieces import AXIS, DUE, POOL, Hex, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.reorganization import Reorganization
from rasputitsa.games.motherland.retreat_paths import Paths
from rasputitsa.games.motherland.retreats import Retreat
from rasputitsa.games.motherland.sailing import Sail
from rasputitsa.games.motherland.sequence import this_stage
from rasputitsa.games.motherland.strategic import RANGE as STRATEGIC_RANGE
from rasputitsa.games.motherland.strategic import StrategicLeg
from rasputitsa.games.motherland.table.forecasts import burning, burning_note
from rasputitsa.games.motherland.table.weighing import distance_to
from rasputitsa.hexwar.table.offers import STAY, Phrasebook

BY_VERB = {
    "strategic": Offer("Move strategically", f"Up to {STRATEGIC_RANGE} hexes, in supply and clear of the enemy."),
    "sail": Offer("Move by sea", "To another friendly port. A side makes one sea move a turn."),
    "bombard": Offer("Fire the siege gun", f"It adds {SIEGE_BONUS} to the roll, once in this phase.", is_proposed=True),
    "hold-fire": Offer("Keep it for another attack"),
    "eliminate": Offer("Eliminate {}", on_map=True),
    "burn": Offer("Use up {}", on_map=True),
    "hoard": Offer("{}", group="Remove a depot after it has served", is_folded=True, is_adjustment=True),
    "withdraw": Offer("Withdraw {}"),
    "split": Offer("Break down"),
    "join": Offer("Combine"),
    "give": Offer("Give a step to {}"),
    "give-two": Offer("Give two steps to {}"),
    "replace": Offer("Replace {}", on_map=True),
    "reinforce": Offer("Bring {} back to full strength"),
    "build": Offer("Build {}"),
    "evacuate": Offer("Evacuate {}", on_map=True),
}
IN_STEP = {
    ("depots", "done"): Offer("Use up no more depots", is_proposed=True),
    ("air-fleets", "pick"): Offer("Place the fleet of {}", on_map=True),
    ("air-fleets", "done"): Offer("Place no more fleets", is_proposed=True),
    ("place-fleet", "place"): Offer("Fly to {}", on_map=True),
    ("arrivals", "pick"): Offer("Place {}", on_map=True),
    ("arrivals", "done"): Offer("Bring on nothing more", is_proposed=True),
    ("deployment", "pick"): Offer("Place {}", on_map=True),
    ("deployment", "done"): Offer("Begin the game", is_proposed=True),
    ("partisan-arrivals", "pick"): Offer("Place {}", on_map=True),
    ("partisan-arrivals", "done"): Offer("Go on", is_proposed=True),
    ("partisan-flight", "place"): Offer("Flee to {}", on_map=True),
    ("shift-partisan", "done"): STAY,
    ("paradrop", "place"): Offer("Drop over {}", on_map=True),
    ("sea-move", "move"): Offer("Sail to {}", on_map=True),
    ("strategic-move", "done"): Offer("End this move", is_proposed=True),
    ("push", "pick"): Offer("Push {} one hex further", on_map=True),
    ("push", "done"): Offer("Push nobody on", "The excess is eliminated."),
    ("battlegroups", "pick"): Offer("Regroup {}", on_map=True),
    ("battlegroups", "done"): Offer("Regroup nothing more", is_proposed=True),
    ("reorganization", "pick"): Offer("Reorganize {}", on_map=True),
    ("reorganization", "done"): Offer("Reorganize nothing more", is_proposed=True),
    ("reorganize", "join"): Offer("Build an army with {}"),
    ("promotions", "pick"): Offer("Choose the army that becomes {}", on_map=True),
    ("promotions", "done"): Offer("Promote nobody else", is_proposed=True),
    ("evacuation", "done"): Offer("Evacuate nothing more", is_proposed=True),
}
PHRASES = Phrasebook(BY_VERB, IN_STEP)
VERBS = PHRASES.verbs


def _end_phase(position: Position, step: Decision[Position]) -> Offer:
    label = f"End the {this_stage(position).phase.removeprefix('Axis ').removeprefix('Soviet ')}"
    if isinstance(step, MovementPhase):
        waiting = free_to_move(position).bit_count()
        return Offer(label, f"{counted(waiting, 'unit')} could still move." * bool(waiting), is_proposed=not waiting)
    return Offer(label, is_proposed=not position.targets)


def _quiet_hexes(position: Position, step: Decision[Position]) -> int:
    """Nothing follows from going to one of these, so a prompt need not try each of thousands."""
    side = position.phasing
    match step:
        case Move(units=units):
            if units & position.board.security and position.partisans:
                return 0
            contact = position.board.map.grid.sides.zone_of(position.present[1 - side])
            return ~(eventful(position, side, units) | (0 if bar_on_overrunning(position, units) else contact))
        case StrategicLeg(units=units):
            return ~eventful(position, side, units)
        case Place(unit=unit):
            return ~eventful(position, side, unit.bit)
        case PlaceFleet() | PlacePartisan() if step.is_draft:
            return -1
    return 0


def _to_hex(position: Position, step: Decision[Position], action: Action, place: Hex) -> Offer:
    label = PHRASES.phrase(step, action.verb).label.format(position.title(place))
    if isinstance(step, Flee | PostLeader):
        return Offer(label, on_map=True, is_like_others=not place.bit & position.axis_held)
    if isinstance(step, Sail):
        return Offer(label, group="Ports")  # they are few, and most are out of sight
    return Offer(label, on_map=True, is_plain=bool(_quiet_hexes(position, step) & place.bit))


def _loss_note(position: Position, unit: Unit) -> str:
    return "It is eliminated." if position.steps(unit) == 1 else f"It has {position.steps(unit)} steps."


def _retreat_note(position: Position, step: Retreat, place: Hex) -> str:
    paths, group = Paths(position, step.side), position.running
    tolls = ["an enemy ZOC"] * bool(place.bit & paths.exposed)
    tolls += ["a major river"] * bool(paths.drowning(group, position.hex_of(group), place))
    return f"It costs {counted(len(tolls), 'step')}, for {listed(tolls)}." * bool(tolls)


def _whereabouts(position: Position, unit: Unit) -> str:
    place = position.where[unit.index]
    if place.bit:
        return f"It is in {position.title(place)}."
    return "It is in the pool." if place is POOL else "It is due now." if place is DUE else f"It is due on {place}."


def offer(position: Position, step: Decision[Position], action: Action) -> Offer:
    if action.verb in ("move", "place") and isinstance(action.target, Hex):
        return _to_hex(position, step, action, action.target)
    found = PHRASES.offer(position, step, action)
    match action.verb, action.target, step:
        case "pick", _, MovementPhase() | Regroup() | Reorganization():
            return replace(found, is_plain=True, is_selection=True)
        case "target", _, CombatPhase():
            return replace(found, is_plain=True, is_selection=True)
        case "overrun", _, Move(units=units):
            return replace(found, rank=-points_left(position, units))
        case "done", _, SetOff():
            return STAY
        case "done", _, Arrivals() if waiting := due(position):
            return replace(found, note=f"Held for a later turn: {position.titles(waiting)}.")
        case "end-phase", _, _:
            return _end_phase(position, step)
        case "lose", Unit() as unit, _:
            return replace(found, note=_loss_note(position, unit))
        case "retreat", Hex() as place, Retreat() as retreat:
            return replace(found, note=_retreat_note(position, retreat, place))
        case "burn", Unit() as depot, _:
            return replace(found, note=burning_note(position, burning(position, depot)), is_plain=True)
        case "hoard", _, _:
            return replace(found, is_plain=True)
        case (("withdraw" | "build"), Unit() as unit, _):
            return replace(found, note=_whereabouts(position, unit))
        case "evacuate", Unit() as factory, _:
            hexes = distance_to(position, position.where[factory.index].bit, position.present[AXIS])
            return replace(found, note=f"The nearest Axis unit is {hexes} hexes away.")
        case (("split" | "join"), _, Reshape() as reshape):
            parts = (unit.faces[unit.steps - steps] for unit, steps in reshape.changes(position)[action].after)
            return replace(found, label=f"{found.label} into {listed(parts)}")
        case "split", str() as kinds, _:
            return replace(found, label=f"Break down into {listed(kinds.split('+'))} corps")
    return found
