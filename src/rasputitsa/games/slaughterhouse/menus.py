"""Every action of the game, made once. `menus.move[areas]` is a `move` action for each Area in a set."""

from collections.abc import Sequence

from rasputitsa.boards.sets import menu
from rasputitsa.core.actions import Action, Named

DONE = Action("done")
STAY = Action("stay")
DECLINE = Action("decline")


class Menus:
    def __init__(self, areas: Sequence[Named], counters: Sequence[Named]) -> None:
        self.activate = menu("activate", areas)
        self.move = menu("move", areas)
        self.storm = menu("storm", areas)
        self.place = menu("place", areas)
        self.assault = menu("assault", areas)

        self.pick = menu("pick", counters)
        self.deploy = menu("deploy", counters)
        self.bring = menu("bring", counters)
        self.leave = menu("leave", counters)
        self.point = menu("point", counters)
        self.lead = menu("lead", counters)
        self.withhold = menu("withhold", counters)
        self.lose = menu("lose", counters)
        self.evade = menu("evade", counters)
        self.retreat = menu("retreat", counters)
        self.flip = menu("flip", counters)
        self.restore = menu("restore", counters)
        self.reduce = menu("reduce", counters)
        self.rebuild = menu("rebuild", counters)
