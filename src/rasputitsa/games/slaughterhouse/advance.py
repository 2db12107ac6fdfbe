"""Entering Areas in an Assault impulse (9.1 to 9.4, 10.1, 20.2), and the move that an overrun earns (10.4.4)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rasputitsa.boards.bars import Bars, allowed
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.slaughterhouse.advantage import spend_advantage
from rasputitsa.games.slaughterhouse.decisions import Escorted, SideDecision
from rasputitsa.games.slaughterhouse.leaders import commanders
from rasputitsa.games.slaughterhouse.menus import DONE, STAY
from rasputitsa.games.slaughterhouse.movement import (
    entry_bars,
    exit_bars,
    exits,
    movement_factor,
    take_step,
    why_not_step,
)
from rasputitsa.games.slaughterhouse.pieces import AXIS, Area, Counter, Unit
from rasputitsa.games.slaughterhouse.position import Position

OVERRUN_MOVE = Report("move", "{0} breaks through from {1} to {2}", "10.4.4")

ALREADY_ASSAULTED = Rule("9.2.2", "No more units may enter an Area once it has been assaulted in this impulse")
LEADER_UNESCORTED = Rule("9.3", "A leader joins a Mandatory Assault only by moving with a unit")
PANZERS_CANNOT_LEAD = Rule("9.4.5", "Panzers cannot be the Point Unit against a Fortress, so infantry must enter first")
PANZERS_HELD_BACK = Rule("20.2", "Sending Panzers into a Mandatory Assault on a Fortress costs the Advantage")


def has_movement_left(position: Position, piece: Counter) -> bool:
    return position.spent[piece.index] < movement_factor(position, piece)


def spend_movement(position: Position, pieces: int) -> None:
    """Charge each piece one Movement Factor; those with none left can no longer be picked up."""
    for piece in position.board.counters_in[pieces]:
        position.spent[piece.index] += 1
        if not has_movement_left(position, piece):
            position.ready &= ~piece.bit


class AssaultMove(Escorted, frozen=True):
    """One step of a unit or leader in an Assault impulse."""

    always_ask = True

    def bars(self, position: Position, area: Area) -> Bars:
        piece, board = self.piece, position.board
        bars = entry_bars(position, piece)
        needs_assault = position.occupied[1 - piece.side] & ~position.contested_at_start
        if type(piece) is not Unit:
            bars.append((needs_assault, LEADER_UNESCORTED))
            return bars
        bars += exit_bars(position, piece, area)
        bars.append((position.assaulted, ALREADY_ASSAULTED))
        if piece.is_panzer:
            for fortress in board.areas_in[needs_assault & board.fortresses]:
                attackers = position.units(AXIS, fortress) & position.active
                if not attackers & ~board.panzers:
                    bars.append((fortress.bit, PANZERS_CANNOT_LEAD))
                elif position.variant.panzer_restrictions and not attackers & board.panzers:
                    bars.append((fortress.bit, PANZERS_HELD_BACK))
        return bars

    def steps(self, position: Position) -> tuple[Action, ...]:
        area, menus = position.where[self.piece.index], position.board.menus
        adjacent, bars = exits(position, self.piece, area), self.bars(position, area)
        free = allowed(adjacent, bars)
        if position.variant.panzer_restrictions and position.advantage == AXIS:
            at_a_price = allowed(adjacent & ~free, [bar for bar in bars if bar[1] is not PANZERS_HELD_BACK])
            return menus.move[free] + menus.storm[at_a_price]
        return menus.move[free]

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return why_not_step(position, self.piece, action.target, self.bars(position, position.where[self.piece.index]))

    def enter(self, position: Position, area: Area) -> bool:
        """Note what entering an Area commits the party to. Returns whether it must stop there (9.2, 9.4.2)."""
        piece = self.piece
        has_enemies = position.occupied[1 - piece.side] & area.bit
        if type(piece) is Unit:
            origin = position.where[piece.index]
            if origin.neighbours & area.bit:  # nobody retreats by sea
                position.came_from[piece] = origin
            position.must_assault |= has_enemies & ~position.contested_at_start
        if has_enemies:
            position.ready &= ~(piece.bit | self.escort)
            return True
        if piece.bit & position.board.panzers and area.bit & position.board.rough:
            position.ready &= ~piece.bit
            return True
        return False

    def on_move(self, position: Position, area: Area) -> Next:
        raise NotImplementedError

    def on_storm(self, position: Position, fortress: Area) -> Next:
        spend_advantage(position, f"Panzers join the assault on {fortress} (20.2)")
        return self.on_move(position, fortress)


def overrun_movers(position: Position, panzers: int) -> int:
    if position.variant.overrun_costs_movement:
        for panzer in position.board.units_in[panzers]:
            if not has_movement_left(position, panzer):
                panzers &= ~panzer.bit
    return panzers


class Overrun(SideDecision, frozen=True):
    kind = "overrun"
    case = "10.4.4"

    area: Area
    panzers: int

    def actions(self, position: Position) -> Sequence[Action]:
        return (*position.board.menus.pick[self.panzers], DONE)

    def prompt(self, position: Position) -> str:
        return f"Overrun: each Panzer in {self.area} may move one more Area, and attack there."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.area,)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return Rule(self.case, "Only the Panzers that made the overrun move now; finish the overrun first")

    def on_pick(self, position: Position, panzer: Unit) -> Next:
        move = OverrunMove(panzer, _panzer_leaders(position, panzer) & panzer.own_leaders, 0)
        return (move, replace(self, panzers=self.panzers & ~panzer.bit))

    def on_done(self, position: Position) -> Next:
        return ()


def _panzer_leaders(position: Position, panzer: Unit) -> int:
    area = position.where[panzer.index]
    return commanders(position, panzer, area, position.leaders(AXIS, area) & position.active)


class OverrunMove(AssaultMove, frozen=True):
    kind = "overrun-move"
    case = "10.4.4"

    piece: Unit

    def actions(self, position: Position) -> Sequence[Action]:
        return (*self.steps(position), *self.escort_actions(position, _panzer_leaders(position, self.piece)), STAY)

    def prompt(self, position: Position) -> str:
        return f"Choose the Area that {self.party(position)} breaks through to."

    def on_move(self, position: Position, area: Area) -> Next:
        position.overran |= self.piece.bit
        if position.variant.overrun_costs_movement:
            spend_movement(position, self.piece.bit | self.escort)
        self.enter(position, area)
        return take_step(position, self, area, OVERRUN_MOVE)

    def on_stay(self, position: Position) -> Next:
        return ()
