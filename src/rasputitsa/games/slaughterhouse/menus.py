"""Every action of the game, made once. `menus.move[areas]` is a `move` action for each Area in a set."""

from collections.abc import Sequence

from rasputitsa.boards.sets import Members
from rasputitsa.core.actions import Action, Named

DONE = Action("done")
STAY = Action("stay")
DECLINE = Action("decline")


def _menu(verb: str, targets: Sequence[Named]) -> Members[Action]:
    return Members([Action(verb, target) for target in targets])


class Menus:
    def __init__(self, areas: Sequence[Named], counters: Sequence[Named]) -> None:
        self.activate = _menu("activate", areas)
        self.move = _menu("move", areas)
        self.storm = _menu("storm", areas)
        self.place = _menu("place", areas)
        self.assault = _menu("assault", areas)

        self.pick = _menu("pick", counters)
        self.deploy = _menu("deploy", counters)
        self.bring = _menu("bring", counters)
        self.leave = _menu("leave", counters)
        self.point = _menu("point", counters)
        self.lead = _menu("lead", counters)
        self.withhold = _menu("withhold", counters)
        self.lose = _menu("lose", counters)
        self.evade = _menu("evade", counters)
        self.retreat = _menu("retreat", counters)
        self.flip = _menu("flip", counters)
        self.restore = _menu("restore", counters)
        self.reduce = _menu("reduce", counters)
        self.rebuild = _menu("rebuild", counters)
