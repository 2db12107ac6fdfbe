"""Choosing an impulse (8.1), with Combined Operations (11.1) and the first turn's exceptions (18.2, 18.3)."""

from collections.abc import Sequence

from rasputitsa.core.actions import Action, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.slaughterhouse.advantage import (
    NEEDS_ADVANTAGE,
    change_leader_offer,
    hedgehog_offer,
    spend_advantage,
)
from rasputitsa.games.slaughterhouse.non_assault import ChoosesTask, NonAssault
from rasputitsa.games.slaughterhouse.operations import activate
from rasputitsa.games.slaughterhouse.partisans import Deploy, deployable
from rasputitsa.games.slaughterhouse.pieces import ARMY_GROUPS, AXIS, SIDE, SOVIET, Area, Counter, Marker
from rasputitsa.games.slaughterhouse.position import Position

PASS, SURPRISE, SOVIET_COMBINED = Action("pass"), Action("surprise"), Action("combined")
AXIS_COMBINED = {group: Action("combined", group) for group in ARMY_GROUPS}
GREAT_LEADER = 4  # the rating that Soviet Combined Operations need (11.1)

ACTIVATED = Report("impulse", "{0} activates {1}", "8.1.1")
SURPRISED = Report("impulse", "{0} attacks by surprise along the whole frontier", "18.2")
COMBINED = Report("impulse", "{0} activates {1} for Combined Operations", "11.1")
PASSED = Report("impulse", "{0} passes", "8.1.3")

PAUSED = Rule("14.2", "The Axis cannot make an Assault impulse during a Logistical Pause")
IN_HEDGEHOG = Rule("11.1", "The Axis cannot make an Assault impulse for the rest of a turn in Hedgehog Defense")


def assault_ban(position: Position, side: int) -> Rule | None:
    if side == SOVIET:
        return None
    return PAUSED if position.paused else IN_HEDGEHOG if position.hedgehog else None


def combined_operations_are_free(position: Position) -> bool:
    """For the Axis: once paid for (11.1), or in the Onslaught that follows the surprise attack (18.3)."""
    return position.combined_operations and not position.is_surprise_attack


def army_group_pieces(position: Position, group: str) -> int:
    """Its units, their leaders, and Hitler if he is with one of them."""
    board = position.board
    pieces = board.army_group[group]
    for unit in board.units_in[pieces]:
        pieces |= unit.own_leaders | position.stacks[position.where[unit.index].index] & board.hitler.bit
    return pieces & position.on_map


def great_leaders_stacks(position: Position) -> int:
    """Activating an Area obliges nothing in it to act, so Soviet Combined Operations take every Area that qualifies."""
    pieces = 0
    for leader in position.board.leaders_in[position.board.leaders_of[SOVIET] & position.on_map]:
        if position.face(leader).rating >= GREAT_LEADER:
            pieces |= position.stacks[position.where[leader.index].index]
    return pieces


class ChooseImpulse(ChoosesTask, frozen=True):
    kind = "impulse"
    case = "8.1"
    always_ask = True
    is_checkpoint = True

    def _combined(self, position: Position) -> list[Action]:
        if self.side == SOVIET:
            return [SOVIET_COMBINED] if position.advantage == SOVIET and great_leaders_stacks(position) else []
        actions = [SURPRISE] if position.is_surprise_attack else []
        if position.advantage == AXIS or combined_operations_are_free(position):
            for group, units in position.board.army_group.items():
                if units & position.on_map and group != position.last_army_group:
                    actions.append(AXIS_COMBINED[group])
        return actions

    def actions(self, position: Position) -> Sequence[Action]:
        menus, side = position.board.menus, self.side
        actions: list[Action] = []
        if assault_ban(position, side) is None:
            actions += self._combined(position)
            actions += menus.activate[position.occupied[side] | position.led[side]]
        actions += self.tasks(position)
        actions += menus.deploy[deployable(position, side)]
        if position.advantage == side:
            actions += hedgehog_offer(position, side) + change_leader_offer(position, side)
        actions.append(PASS)
        return actions

    def prompt(self, position: Position) -> str:
        if position.is_surprise_attack:
            return "Launch the surprise attack, which activates every Axis unit."
        if assault_ban(position, self.side) is not None:
            cause = "a Logistical Pause" if position.paused else "Hedgehog Defense"
            return f"You cannot assault in {cause}: choose a Non-Assault impulse, or pass."
        if self.side == AXIS and combined_operations_are_free(position):
            return "Activate a whole Army Group at no cost, or choose another kind of impulse."
        return "Choose an Area to move and attack from, or another kind of impulse."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        target, side = action.target, self.side
        if isinstance(target, Counter) and target.side != side:
            return Rule("8.0", "That piece is the enemy's")
        if isinstance(target, Marker) or action.verb not in ("activate", "combined", "surprise", "pick"):
            return super().why_not(position, action)
        if ban := assault_ban(position, side):
            return ban
        if action.verb == "surprise":
            return Rule("18.2", "The surprise attack is the Axis's first impulse of the first turn")
        if action.verb == "pick" and position.is_surprise_attack:
            return Rule("18.2", "Launch the surprise attack first; then every Axis piece can move")
        if action.verb != "combined":
            return Rule("8.1.1", "Begin an Assault impulse by activating an Area that holds your pieces")
        if side == AXIS and target == position.last_army_group.lower():
            return Rule("11.1", "An Army Group cannot make Combined Operations in two impulses running")
        if position.advantage != side and not (side == AXIS and combined_operations_are_free(position)):
            return NEEDS_ADVANTAGE
        if side == SOVIET and not great_leaders_stacks(position):
            return Rule("11.1", "Soviet Combined Operations need a leader rated 4 or more")
        return Rule("11.1", "Only the Axis names an Army Group: N, C or S, and one that has units on the map")

    def on_activate(self, position: Position, area: Area) -> Next:
        position.report(ACTIVATED, SIDE[self.side], area)
        return activate(position, self.side, position.stacks[area.index])

    def on_surprise(self, position: Position) -> Next:
        position.report(SURPRISED, SIDE[AXIS])
        return activate(position, AXIS, position.on_map)

    def on_combined(self, position: Position, group: str = "") -> Next:
        if self.side == SOVIET or not combined_operations_are_free(position):
            spend_advantage(position, "Combined Operations")
        if self.side == SOVIET:
            position.report(COMBINED, SIDE[SOVIET], "the Areas of its best leaders")
            return activate(position, SOVIET, great_leaders_stacks(position))
        position.combined_operations = True
        position.army_group = group
        position.report(COMBINED, SIDE[AXIS], f"Army Group {ARMY_GROUPS[group]}")
        return activate(position, AXIS, army_group_pieces(position, group))

    def on_deploy(self, position: Position, marker: Marker) -> Next:
        return (Deploy(self.side, marker), NonAssault(self.side, has_task=False))

    def on_pass(self, position: Position) -> Next:
        position.report(PASSED, SIDE[self.side])
        return ()
