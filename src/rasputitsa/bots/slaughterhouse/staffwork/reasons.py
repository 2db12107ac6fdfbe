"""One plain line for a player on what an impulse is meant to do."""

from rasputitsa.bots.slaughterhouse.staffwork.sketches import Sketch
from rasputitsa.core.wording import listed
from rasputitsa.games.slaughterhouse.position import Position

TASKS = {
    "strategic": "Sends a piece by rail to where it is needed more",
    "transfer": "Moves strength to a unit that needs it more",
    "swap": "Puts a better leader where the fighting is",
    "relocate": "Moves the head of state",
}


def reason_for(sketch: Sketch, position: Position, side: int) -> str:
    if sketch.opening and sketch.opening[0].verb in TASKS:
        return f"{TASKS[sketch.opening[0].verb]}."
    if not sketch.orders:
        return "Holds its ground, since no move would improve it."
    board = position.board
    if assaults := [str(order.area) for order in sketch.orders if order.is_assault]:
        return f"Assaults {listed(assaults, '')}."
    if taken := sketch.outcome.position.control[side] & ~position.control[side] & board.urban:
        return f"Takes {listed(map(str, board.areas_in[taken]), '')} without a fight."
    main = sketch.orders[0]
    others = ", and brings up others" * (len(sketch.orders) > 1)
    return f"Moves {position.titles(main.pieces)} to {main.area}{others}."
