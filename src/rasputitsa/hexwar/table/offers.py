"""The words for the actions that every hex game has. A label's {} is the action's target."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from rasputitsa.core.actions import Action
from rasputitsa.core.position import BasePosition
from rasputitsa.core.rules import Offer
from rasputitsa.core.steps import Decision

STAY = Offer("Stay here for this phase")

COMMON_VERBS = {
    "pick": Offer("Take up {}", on_map=True),
    "add": Offer("Add {}", on_map=True),
    "all": Offer("Add every unit that can attack", group="Adjust"),
    "move": Offer("Move to {}", on_map=True),
    "overrun": Offer("Overrun {}", on_map=True),
    "leave": Offer("Let {} go separately", group="Split the stack", is_adjustment=True),
    "done": Offer("Done"),
    "end-phase": Offer("End the phase"),
    "target": Offer("Attack {}", on_map=True),
    "attack": Offer("Attack", is_proposed=True),
    "lose": Offer("Take a step from {}", on_map=True),
    "give-ground": Offer("Choose the retreat on the map", group="Or"),
    "retreat": Offer("Retreat to {}", on_map=True),
    "advance": Offer("Advance to {}", on_map=True),
    "place": Offer("Place in {}", on_map=True),
}
COMMON_IN_STEP = {
    ("move", "done"): Offer("End this move", is_proposed=True),
    ("declare", "target"): Offer("Also attack {}", group="Adjust", is_adjustment=True),
    ("pick-advance", "pick"): Offer("Advance {}", on_map=True),
    ("pick-advance", "done"): Offer("Advance nobody else", is_proposed=True),
    ("advance", "done"): Offer("Stop this unit here", is_proposed=True),
}


class Phrasebook:
    """`in_step` is by the kind of step, where that changes what a verb means."""

    def __init__(self, by_verb: Mapping[str, Offer], in_step: Mapping[tuple[str, str], Offer]) -> None:
        self.by_verb, self.in_step = {**COMMON_VERBS, **by_verb}, {**COMMON_IN_STEP, **in_step}
        self.verbs = frozenset(self.by_verb)

    def phrase(self, step: Decision[Any], verb: str) -> Offer:
        return self.in_step.get((step.kind, verb)) or self.by_verb[verb]

    def offer(self, position: BasePosition, step: Decision[Any], action: Action) -> Offer:
        found = self.phrase(step, action.verb)
        return replace(found, label=found.label.format(position.title(action.target)))
