"""The actions that name areas and Armies, made once. `menus.move[areas]` is a `move` for each area in a set."""

from collections.abc import Sequence

from rasputitsa.boards.sets import menu
from rasputitsa.core.actions import Action, Named

DONE = Action("done")


class Menus:
    def __init__(self, areas: Sequence[Named], armies: Sequence[Named]) -> None:
        self.move = menu("move", areas)
        self.sail = menu("sail", areas)
        self.supply = menu("supply", areas)
        self.origin = menu("from", areas)
        self.truck = menu("truck", areas)
        self.train = menu("train", areas)
        self.rail = menu("rail", areas)
        self.sabotage = menu("sabotage", areas)
        self.shift = menu("shift", areas)
        self.onto = menu("onto", areas)
        self.land = menu("land", areas)
        self.attack = menu("attack", areas)
        self.place = menu("place", areas)
        self.meet = menu("meet", areas)
        self.withdraw = menu("withdraw", areas)
        self.re_form = menu("re-form", areas)

        self.activate = menu("activate", armies)
        self.trade = menu("trade", armies)
        self.airlift = menu("airlift", armies)
        self.entrain = menu("entrain", armies)
