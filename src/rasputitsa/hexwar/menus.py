"""The actions that name hexes and units, each made once."""

from collections.abc import Sequence

from rasputitsa.boards.sets import Listing
from rasputitsa.core.actions import Action
from rasputitsa.hexwar.pieces import BaseHex, BaseUnit

DONE, END_PHASE = Action("done"), Action("end-phase")


class Menus(dict[str, Listing[Action]]):
    """`menus[verb][some_set]` is an action with that verb for each member of the set."""

    def __init__(self, targets: Sequence[BaseHex | BaseUnit]) -> None:
        self._targets = targets

    def __missing__(self, verb: str) -> Listing[Action]:
        menu = self[verb] = Listing({each.bit.bit_length() - 1: Action(verb, each) for each in self._targets})
        return menu
