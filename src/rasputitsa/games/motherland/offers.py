"""Each action in a player's words: the label on its button, and what it does or costs."""

from msgspec.structs import replace

from rasputitsa.core.actions import Action
from rasputitsa.core.rules import Offer
from rasputitsa.core.steps import Decision
from rasputitsa.games.motherland.position import Position

# A label's {} is the action's target.
BY_VERB = {
    "pick": Offer("Take up {}", on_map=True),
    "add": Offer("Add {}", on_map=True),
    "all": Offer("Add every unit that can attack", group="Adjust"),
    "move": Offer("Move to {}", on_map=True),
    "strategic": Offer("Move strategically"),
    "sail": Offer("Move by sea"),
    "overrun": Offer("Overrun {}", on_map=True),
    "leave": Offer("Let {} go separately", group="Split the stack", is_adjustment=True),
    "done": Offer("Done"),
    "end-phase": Offer("End the phase"),
    "target": Offer("Attack {}", on_map=True),
    "attack": Offer("Attack", is_proposed=True),
    "bombard": Offer("Fire the siege gun"),
    "hold-fire": Offer("Hold its fire"),
    "lose": Offer("Take a step from {}", on_map=True),
    "give-ground": Offer("Retreat"),
    "retreat": Offer("Retreat to {}", on_map=True),
    "advance": Offer("Advance to {}", on_map=True),
    "eliminate": Offer("Eliminate {}", on_map=True),
    "place": Offer("Place in {}", on_map=True),
    "burn": Offer("Use up {}", on_map=True),
    "hoard": Offer("Take {} off the map after this phase", group="Hoard", is_folded=True),
    "withdraw": Offer("Withdraw {}"),
    "split": Offer("Break down into {}"),
    "join": Offer("Join with {}"),
    "give": Offer("Give a step to {}"),
    "give-two": Offer("Give two steps to {}"),
    "replace": Offer("Replace {}", on_map=True),
    "reinforce": Offer("Restore {}"),
    "build": Offer("Build {}"),
    "evacuate": Offer("Evacuate {}", on_map=True),
}
VERBS = frozenset(BY_VERB)


def offer(position: Position, step: Decision[Position], action: Action) -> Offer:
    found = BY_VERB[action.verb]
    return replace(found, label=found.label.format(position.title(action.target)))
