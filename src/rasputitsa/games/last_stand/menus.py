"""The actions that name hexes and units, made once. `menus.move[hexes]` is a `move` for each hex in a set."""

from collections.abc import Sequence

from rasputitsa.boards.sets import Listing
from rasputitsa.core.actions import Action
from rasputitsa.games.last_stand.pieces import Hex, Unit

DONE = Action("done")


def _menu(verb: str, targets: Sequence[Hex | Unit]) -> Listing[Action]:
    return Listing({target.bit.bit_length() - 1: Action(verb, target) for target in targets})


class Menus:
    def __init__(self, hexes: Sequence[Hex], units: Sequence[Unit]) -> None:
        self.move = _menu("move", hexes)
        self.overrun = _menu("overrun", hexes)
        self.target = _menu("target", hexes)
        self.retreat = _menu("retreat", hexes)
        self.advance = _menu("advance", hexes)
        self.place = _menu("place", hexes)

        self.pick = _menu("pick", units)
        self.add = _menu("add", units)
        self.leave = _menu("leave", units)
        self.bring = _menu("bring", units)
        self.support = _menu("support", units)
        self.lose = _menu("lose", units)
        self.eliminate = _menu("eliminate", units)
        self.commit = _menu("commit", units)
        self.disband = _menu("disband", units)
        self.ski = _menu("ski", units)
        self.feed = _menu("feed", units)
        self.swap = _menu("swap", units)
