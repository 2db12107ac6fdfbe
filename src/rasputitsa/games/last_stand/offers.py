"""Each action in a player's words: the label on its button, and what it does or costs."""

from msgspec.structs import replace

from rasputitsa.core.actions import Action
from rasputitsa.core.rules import Offer
from rasputitsa.core.steps import Decision
from rasputitsa.games.last_stand.position import Position

# A label's {} is the action's target.
FIXED = {
    "pick": Offer("Choose {}", on_map=True),
    "add": Offer("Add {}", on_map=True),
    "all": Offer("Add every unit that can attack"),
    "move": Offer("Move to {}", on_map=True),
    "overrun": Offer("Overrun {}", on_map=True),
    "enter": Offer("Enter the hex"),
    "leave": Offer("Let {} go separately", group="Adjust", is_adjustment=True),
    "bring": Offer("Bring {} along", on_map=True),
    "done": Offer("Done"),
    "end-phase": Offer("End the phase"),
    "target": Offer("Attack {}", on_map=True),
    "support": Offer("Use the support of {}"),
    "attack": Offer("Attack"),
    "air": Offer("Commit an air point"),
    "no-air": Offer("No air"),
    "lose": Offer("Take a step from {}", on_map=True),
    "give-ground": Offer("Retreat"),
    "retreat": Offer("Retreat to {}", on_map=True),
    "advance": Offer("Advance to {}", on_map=True),
    "place": Offer("Place in {}", on_map=True),
    "commit": Offer("Turn {} to Offensive Support", on_map=True),
    "eliminate": Offer("Eliminate {}", on_map=True),
    "disband": Offer("Disband {}", on_map=True),
    "ski": Offer("Give skis to {}", on_map=True),
    "feed": Offer("Supply {}", on_map=True),
    "swap": Offer("Swap with {}", on_map=True),
    "reorganize": Offer("Reorganize a {} unit"),
    "redraw": Offer("Demand a new morale marker"),
    "decline": Offer("Keep the present marker"),
}
VERBS = frozenset(FIXED)


def offer(position: Position, step: Decision[Position], action: Action) -> Offer:
    plain = FIXED[action.verb]
    return replace(plain, label=plain.label.format(position.title(action.target)))
