"""The Soviet Reaction that ends each turn: by Front card (12), or freely chosen (13.3, 14.8)."""

from collections.abc import Sequence

from msgspec import Struct

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Rule
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.games.race_to_moscow.control import lose_control
from rasputitsa.games.race_to_moscow.decisions import SeatDecision
from rasputitsa.games.race_to_moscow.markers import TakeFromPool
from rasputitsa.games.race_to_moscow.pieces import SOVIET, Area
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.tables import Priority
from rasputitsa.games.race_to_moscow.winter import winter_attacks

NO_MARKER = Action("no-marker")

NO_CONTROL_MARKER = Rule("12", "A counter-attack removes a player's Control marker")
NEAR_START = Rule("12", "No counter-attack strikes in or next to a starting area")
NEAR_ARMY = Rule("12", "No counter-attack strikes in or next to an area with an Army")
BEHIND_THE_FRONT = Rule("12", "A counter-attack must come from a neighbouring area that no player controls")
RIVALS_ONLY = Rule("12", "The Basic Front card counter-attacks another player")
ATTACKS_OVER = Rule("12", "The Advanced Front card has made its counter-attacks")
NOT_FREE = Rule("12", "A Soviet marker goes on land that has no Control marker, printed control or Soviet marker")


def counter_attack_bars(position: Position) -> Bars:
    board = position.board
    gray, white, brown = position.groups
    return [
        (~(gray.control | white.control | brown.control) | board.printed, NO_CONTROL_MARKER),
        (board.graph.within(board.starting_areas, 1), NEAR_START),
        (board.graph.within(position.occupied, 1), NEAR_ARMY),
        (~board.graph.around(position.uncontrolled), BEHIND_THE_FRONT),
    ]


def exposed(position: Position) -> int:
    """The Control markers that a counter-attack may remove."""
    return allowed(position.board.land, counter_attack_bars(position))


def free_land(position: Position) -> int:
    return position.uncontrolled & ~position.markers


class Plan(Struct, frozen=True):
    """One counter-attack among `attacks`, or one marker among `placements`; with neither, a marker is boxed."""

    chooser: str
    reason: str
    attacks: int = 0
    placements: int = 0


def left_of_active(position: Position) -> str:
    """Gray is left of white, who is left of brown, who is left of gray (12)."""
    groups = (position.groups[(position.active - places) % len(position.groups)] for places in (1, 2, 3))
    return next(group.colour.id for group in groups if group.control)


def _nearest_goal(position: Position, areas: int) -> int:
    return next((ring & areas for ring in position.group.colour.nearest_goal_first if ring & areas), 0)


def _placements(position: Position, priority: Priority) -> tuple[int, str]:
    board, colour = position.board, position.group.colour
    free = free_land(position) & colour.areas
    if not position.variant.advanced_fronts:
        free &= board.graph.around(position.markers)
    match priority:
        case "objective":
            return free & board.objectives, "an objective"
        case "victory-city":
            return _nearest_goal(position, free), f"the way to {colour.front.goal}"
        case "cities":
            return free & colour.front_cities, "a key city"
        case "armies":
            beside = board.graph.around(union(position.where[army.index].bit for army in colour.armies))
            return _nearest_goal(position, free & beside), f"the way ahead of {colour.title}'s Armies"
    return 0, ""


def priorities(position: Position) -> list[Priority]:
    front = position.group.colour.front
    return [] if position.variant.free_reaction else front.advanced if position.variant.advanced_fronts else front.basic


def plan(position: Position) -> Plan:
    """What the reaction may do, after any counter-attacks that leave no choice."""
    variant, group = position.variant, position.group
    if variant.free_reaction:
        chooser = SOVIET if variant.soviet_player else group.colour.id
        return Plan(chooser, "", exposed(position), free_land(position))
    for priority in priorities(position):
        if priority == "counter-attack":
            if attacks := exposed(position) & ~(group.control if variant.players > 1 else 0):
                return Plan(group.colour.id, "", attacks)
        elif (found := _placements(position, priority))[0]:
            return Plan(left_of_active(position), found[1], placements=found[0])
    return Plan(left_of_active(position), "")


def strike_everywhere(position: Position) -> None:
    """The Advanced Front cards counter-attack as often as they can, against everybody."""
    if "every-counter-attack" in priorities(position):
        while targets := exposed(position):
            for area in position.board.areas_in[targets]:
                lose_control(position, area)
            if not position.variant.cascade:
                return


class Reaction(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        position.phase = "reaction"
        return (*winter_attacks(position), FollowFrontCard())


class FollowFrontCard(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        strike_everywhere(position)
        chosen = plan(position)
        return (React(chosen.chooser, chosen),) if chosen.attacks | chosen.placements else (TakeFromPool(None),)


class React(SeatDecision, frozen=True):
    kind = "soviet-reaction"
    case = "12"

    plan: Plan

    def actions(self, position: Position) -> Sequence[Action]:
        menus, placements = position.board.menus, self.plan.placements
        if placements and not position.pool:
            return (*menus.attack[self.plan.attacks], NO_MARKER)
        return menus.attack[self.plan.attacks] + menus.place[placements]

    def prompt(self, position: Position) -> str:
        whose = f"Soviet Reaction to {position.group.colour.title}'s turn"
        if not self.plan.placements:
            return f"{whose}: choose the area to counter-attack."
        if self.plan.reason:
            return f"{whose}: choose where a marker guards {self.plan.reason}."
        if not position.pool:
            return f"{whose}: counter-attack, or find the pool empty, which makes this round the last."
        return f"{whose}: place a marker on any free area" + (", or counter-attack." if self.plan.attacks else ".")

    def why_not(self, position: Position, action: Action) -> Rule | None:
        area = action.target
        if action.verb not in ("attack", "place") or not isinstance(area, Area):
            return None
        if action.verb == "attack":
            otherwise = ATTACKS_OVER if position.variant.advanced_fronts else RIVALS_ONLY
            return barring(area, counter_attack_bars(position)) or otherwise
        if not free_land(position) & area.bit:
            return NOT_FREE
        if not self.plan.placements:
            return Rule("12", "The Front card calls for a counter-attack")
        if not position.pool:
            return Rule("6", "The pool is empty")
        return Rule("12", f"The Front card calls for a marker on {self.plan.reason}")

    def on_attack(self, position: Position, area: Area) -> Next:
        lose_control(position, area)
        return ()

    def on_place(self, position: Position, area: Area) -> Next:
        return (TakeFromPool(area),)

    def on_no_marker(self, position: Position) -> Next:
        return (TakeFromPool(None),)
