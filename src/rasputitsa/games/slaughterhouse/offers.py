"""Each action in a player's words: the label on its button, and what it does or costs."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from rasputitsa.core.actions import Action
from rasputitsa.core.rules import Offer
from rasputitsa.core.steps import Decision
from rasputitsa.games.slaughterhouse.battle import assault_total
from rasputitsa.games.slaughterhouse.combat import AIR_FOR_ALL, AIR_FOR_ONE
from rasputitsa.games.slaughterhouse.impulses import combined_operations_are_free
from rasputitsa.games.slaughterhouse.pieces import ARMY_GROUPS, AXIS, Area, Leader, Unit
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.refit import rebuild_cost
from rasputitsa.games.slaughterhouse.reorganisation import head_of_state
from rasputitsa.games.slaughterhouse.retreats import able_to_retreat

ASSAULT, NON_ASSAULT, ADVANTAGE, ADJUST = "Assault impulse", "Non-Assault impulse", "Spend the Advantage", "Adjust"
COST = "Costs the Advantage, which then passes to the enemy."

# A label's {} is the action's target.
FIXED = {
    "activate": Offer("Activate {}", on_map=True, is_selection=True),
    "pick": Offer("Choose {}", on_map=True),
    "deploy": Offer("Place {}", "Markers are placed in a Non-Assault impulse.", on_map=True),
    "place": Offer("Place in {}", on_map=True),
    "reduce": Offer("Take a step from {}", on_map=True),
    "surprise": Offer("Launch the surprise attack", "Every Axis unit may move and attack."),
    "march": Offer("Move everything", "Every piece may move one Area, without attacking.", group=NON_ASSAULT),
    "strategic": Offer("Strategic Movement", "One unit and leader go any distance.", group=NON_ASSAULT),
    "transfer": Offer("Strategic Transfer", "One unit gives a step to a reduced one.", group=NON_ASSAULT),
    "swap": Offer("Swap two leaders", "They change places, at any distance.", group=NON_ASSAULT),
    "pass": Offer("Pass"),
    "bring": Offer("Bring {}", group=ADJUST, is_adjustment=True),
    "leave": Offer("Leave {} behind", group=ADJUST, is_adjustment=True),
    "point": Offer("Make {} the Point Unit", group=ADJUST, is_adjustment=True),
    "lead": Offer("Put {} in command", group=ADJUST, is_adjustment=True),
    "withhold": Offer("Hold back {}", group=ADJUST, is_adjustment=True),
    "assault": Offer("Assault {}"),
    "sweep": Offer("Sweep for the Partisan"),
    "roll-dice": Offer("Roll the die"),
    "surrender": Offer("Eliminate the unit"),
    "evade": Offer("Retreat {} instead", "It gives up the Area and survives."),
    "storm": Offer("Send the Panzers into {}", COST, group=ADVANTAGE),
    "change-leader": Offer("Change a leader", f"Turn over a starred leader. {COST}", group=ADVANTAGE),
    "hedgehog": Offer(
        "Hedgehog Defense",
        f"For the rest of the turn Soviet totals are halved and you need not retreat, but you cannot assault. {COST}",
        group=ADVANTAGE,
    ),
    "maximum-attack": Offer(
        "Maximum Attack", f"The defender takes a loss as well, and you do not retreat. {COST}", group=ADVANTAGE
    ),
    "fanatical-defense": Offer(
        "Fanatical Defense",
        f"Each side takes one loss, there is no overrun, and you need not retreat. {COST}",
        group=ADVANTAGE,
    ),
    "reserve-supply": Offer("Release Reserve Supply", f"The Logistics roll has no effect. {COST}", group=ADVANTAGE),
    "extra-replacement": Offer("Take an extra Replacement Point", COST, group=ADVANTAGE),
    "decline": Offer("Keep the Advantage"),
    "fight-on": Offer("Fight on"),
    "offer-peace": Offer("Offer peace", "If the Axis accepts, the game is drawn; if it refuses, it gains 1 VP."),
    "accept-peace": Offer("Accept: the game is drawn"),
    "refuse-peace": Offer("Refuse, and gain 1 VP"),
    "bid": Offer("Bid {}", group="Bid"),
}

FINISHING = {
    "overrun": "Finish the overrun",
    "refit": "Finish the refit",
    "free-leader-change": "Keep my leaders",
    "reinforcements": "Finish placing",
}


def _done(position: Position, step: Any, target: None) -> Offer:
    if step.kind in FINISHING:
        return Offer(FINISHING[step.kind])
    unmoved = (position.ready & position.board.all_units).bit_count()
    return Offer("End the impulse", f"{unmoved} of your units can still move." if unmoved else "")


def _stay(position: Position, step: Any, target: None) -> Offer:
    label = "Leave it where it is" if step.kind == "deploy" else "Stay here"
    return Offer(label, "It gives up its move in this impulse.", group=ADJUST, is_adjustment=True)


def _counter_attack(position: Position, step: Any, target: None) -> Offer:
    battle = step.best_counter_attack(position)
    total = assault_total(position, battle)
    chances = f"needs two dice under {total}" if total > 2 else "cannot succeed"
    return Offer("Counter-attack", f"{position.title(battle.point)} {chances}. You see the full odds before you roll.")


def _stand(position: Position, step: Any, target: None) -> Offer:
    return Offer("Stand fast" if step.kind == "respond" else "No counter-attack")


def _prefer(position: Position, step: Any, side: str) -> Offer:
    return Offer("I want the Axis" if side == "axis" else "I want the Soviets")


def _move(position: Position, step: Any, area: Area) -> Offer:
    if step.kind == "retreat":
        return Offer(f"Retreat to {area}", on_map=True)
    defended = position.occupied[1 - position.phasing] & ~position.contested_at_start & area.bit
    return Offer(f"Move to {area}", "You must then assault it." if defended else "", on_map=True)


def _combined(position: Position, step: Any, group: str | None) -> Offer:
    if group is None:
        note = f"Activate every Area with a leader rated 4 or more. {COST}"
        return Offer("Combined Operations", note, group=ADVANTAGE)
    if combined_operations_are_free(position):
        return Offer(f"Army Group {ARMY_GROUPS[group]}", "Activate all its units, at no cost.", group=ASSAULT)
    note = f"Activate all its units; later impulses may use other Army Groups freely, until a Pause. {COST}"
    return Offer(f"Combined Operations: {ARMY_GROUPS[group]}", note, group=ADVANTAGE)


def _relocate(position: Position, step: Any, target: None) -> Offer:
    name = position.title(head_of_state(position, step.side))
    return Offer(f"Move {name} to {position.board.axis_home if step.side == AXIS else 'a zone'}", group=NON_ASSAULT)


def _attack(position: Position, step: Any, air: str | None) -> Offer:
    chart = position.weather_chart
    if air == AIR_FOR_ONE.target:
        rest = (
            "One assault for each Army Group may have this."
            if position.is_surprise_attack
            else "No other assault in this impulse gets air."
        )
        return Offer(f"Roll with +{chart.air_for_one} air here", rest)
    if air == AIR_FOR_ALL.target:
        return Offer(
            f"Roll with +{chart.air_for_all} air everywhere", "This and every later assault in the impulse gets it."
        )
    return Offer("Roll without air" if AIR_FOR_ONE in step.actions(position) else "Roll the dice")


def _lose(position: Position, step: Any, unit: Unit) -> Offer:
    return Offer(f"{'Eliminate' if position.flipped & unit.bit else 'Reduce'} {position.title(unit)}")


def _retreat(position: Position, step: Any, unit: Unit) -> Offer:
    if able_to_retreat(position, unit.bit, step.area):
        return Offer(f"Retreat {position.title(unit)}")
    return Offer(f"Give up {position.title(unit)}", "It has no way out, and would be eliminated.")


def _flip(position: Position, step: Any, leader: Leader) -> Offer:
    front, back = leader.front, leader.back
    label = f"{front.name} {front.rating} \N{RIGHTWARDS ARROW} {back.name} {back.rating}"
    cost = " (1 RP)" if step.kind == "refit" else ""
    if back.rating > front.rating:
        return Offer(label, group=f"Turn over a leader{cost}", is_adjustment=bool(cost))
    return Offer(label, group=f"No better turned over{cost}", is_folded=True, is_adjustment=True)


def _restore(position: Position, step: Any, unit: Unit) -> Offer:
    if step.kind != "refit":
        return Offer(f"Restore {position.title(unit)}", on_map=True)
    is_infantry = unit.bit & position.board.infantry
    cost = "1 RP" if not is_infantry else "free" if step.has_half_point else "1 RP, and the next infantry is free"
    return Offer(f"{position.title(unit)} ({cost})", group="Restore to full strength")


def _rebuild(position: Position, step: Any, unit: Unit) -> Offer:
    return Offer(f"{position.title(unit)} ({rebuild_cost(position, unit)} RP)", group="Rebuild")


VARYING: dict[str, Callable[[Position, Any, Any], Offer]] = {
    "done": _done,
    "stay": _stay,
    "counter-attack": _counter_attack,
    "stand": _stand,
    "prefer": _prefer,
    "move": _move,
    "combined": _combined,
    "relocate": _relocate,
    "attack": _attack,
    "lose": _lose,
    "retreat": _retreat,
    "flip": _flip,
    "restore": _restore,
    "rebuild": _rebuild,
}

VERBS = frozenset({*FIXED, *VARYING, "roll"})


def _worded(position: Position, step: Decision[Position], action: Action) -> Offer:
    if action.verb in VARYING:
        return VARYING[action.verb](position, step, action.target)
    fixed = FIXED[action.verb]
    return replace(fixed, label=fixed.label.format(position.title(action.target)))


def offer(position: Position, step: Decision[Position], action: Action) -> Offer:
    worded = _worded(position, step, action)
    if step.kind == "impulse" and position.is_surprise_attack and action.verb != "surprise":
        # A newcomer who clicks a counter first must not throw the surprise attack away.
        return replace(worded, on_map=False, group="Do something else instead", is_folded=True, is_adjustment=True)
    is_aside = worded.group == ADVANTAGE and action.verb not in ("storm", "extra-replacement")
    return replace(worded, is_folded=True) if is_aside else worded
