"""The Assault impulse (8.1.1): activated pieces move one at a time, and assault in any order (9.1, 9.2.2)."""

from collections.abc import Sequence

from rasputitsa.boards.bars import barring
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.steps import Next
from rasputitsa.games.slaughterhouse.advance import AssaultMove, has_movement_left, spend_movement
from rasputitsa.games.slaughterhouse.advantage import MayUseAdvantage, change_leader_offer
from rasputitsa.games.slaughterhouse.combat import PANZER_POINT, PlanAttack, point_candidates, propose
from rasputitsa.games.slaughterhouse.decisions import proposed_escort
from rasputitsa.games.slaughterhouse.menus import DONE, STAY
from rasputitsa.games.slaughterhouse.movement import take_step
from rasputitsa.games.slaughterhouse.non_assault import ready_leaders_beside
from rasputitsa.games.slaughterhouse.partisans import Sweep, sweep_offer, why_no_sweep
from rasputitsa.games.slaughterhouse.pieces import Area, Counter, Leader
from rasputitsa.games.slaughterhouse.position import Position

ASSAULT_OWED = Rule("10.1", "Units that enter an enemy Area must assault it before the impulse ends")
ONE_ASSAULT = Rule("10.0", "An Area can be assaulted only once in an impulse")
NO_ATTACKERS = Rule("10.0", "An assault needs activated units in the same Area as the enemy; move them in first")
NOT_YOURS = Rule("8.0", "That piece is the enemy's")
MARKERS_STAY = Rule("17.0", "Partisan and Security markers are placed only in a Non-Assault impulse")
STALIN_STAYS = Rule("20.1.3", "Stalin moves only as the sole action of a Non-Assault impulse")
ONE_ACTIVATION = Rule("8.1", "This impulse is already an Assault impulse, and has had its one activation")
NOTHING_IN_HAND = Rule("9.1", "Choose a piece to move first; the last one has finished its move")
NOT_ACTIVATED = Rule("9.1.1", "Only pieces activated for this impulse may move, and none that has retreated")
STILL_MOVING = Rule("9.1", "That piece is already moving: choose where it goes next")
FOUGHT_IN_PLACE = Rule("10.3", "The assault made where that piece began has ended its movement")
HAS_MOVED = Rule("9.2", "That piece has finished its move")

BEGINNING_VERBS = ("activate", "combined", "surprise", "march", "strategic", "transfer", "swap", "relocate", "pass")


def activate(position: Position, side: int, pieces: int) -> Next:
    board = position.board
    position.active = pieces & (board.units_of[side] | board.leaders_of[side])
    position.ready = position.active & ~board.stalin.bit
    beside_hitler = position.stacks[position.where[board.hitler.index].index]
    position.hitler_leads_panzers = position.hitler_in_command and bool(beside_hitler & position.active & board.panzers)
    return (Operations(side, None),)


def attackers_in(position: Position, side: int, area: Area) -> int:
    return position.stacks[area.index] & position.board.units_of[side] & position.active


def _fought_in_place(position: Position) -> int:
    """The units that have not moved from an Area which has been assaulted (10.3)."""
    board, found = position.board, 0
    for area in board.areas_in[position.assaulted & position.contested_at_start]:
        for unit in board.units_in[position.stacks[area.index] & board.all_units]:
            if unit not in position.came_from:
                found |= unit.bit
    return found


class Operations(MayUseAdvantage, frozen=True):
    """`moving` is a piece that has stopped with movement left. It may go on; doing anything else ends its move."""

    kind = "operations"
    case = "8.1.1"
    always_ask = True

    moving: "Advance | None"

    def _targets(self, position: Position) -> int:
        found = 0
        for area in position.board.areas_in[position.contested & ~position.assaulted]:
            attackers = position.stacks[area.index] & position.active & position.board.all_units
            if attackers and point_candidates(position, area, attackers):
                found |= area.bit
        return found

    def actions(self, position: Position) -> Sequence[Action]:
        menus = position.board.menus
        actions = menus.pick[position.ready] + menus.assault[self._targets(position)]
        if self.moving is not None:
            actions = self.moving.moves(position) + actions
        actions += sweep_offer(position, self.side) + change_leader_offer(position, self.side)
        return actions if position.must_assault else (*actions, DONE)

    def further_legs(self, position: Position) -> Sequence[Action]:
        return () if self.moving is None else [leg for leg in self.moving.steps(position) if leg.verb == "move"]

    def subjects(self, position: Position) -> Sequence[Named]:
        return () if self.moving is None else self.moving.subjects(position)

    def prompt(self, position: Position) -> str:
        options = []
        if self.moving is not None:
            options.append(f"move {position.title(self.moving.piece)} on")
        if position.ready:
            options.append("choose a piece to move")
        if position.must_assault:
            owed = " and ".join(map(str, position.board.areas_in[position.must_assault]))
            options.append(f"make the assault owed in {owed}")
        else:
            options += ["make an assault"] * bool(self._targets(position)) + ["end the impulse"]
        *others, last = options
        sentence = f"{', '.join(others)}, or {last}." if others else f"{last}."
        return sentence[0].upper() + sentence[1:]

    def why_not(self, position: Position, action: Action) -> Rule | None:
        board, target = position.board, action.target
        if action == DONE:
            return ASSAULT_OWED
        if action.verb in BEGINNING_VERBS:
            return ONE_ACTIVATION
        if action.verb == "sweep":
            return why_no_sweep(position, self.side)
        if isinstance(target, Area):
            if action.verb != "assault":
                return NOTHING_IN_HAND if self.moving is None else self.moving.why_not(position, action)
            if target.bit & position.assaulted:
                return ONE_ASSAULT
            is_engaged = target.bit & position.contested and attackers_in(position, self.side, target)
            return PANZER_POINT if is_engaged else NO_ATTACKERS
        enemy = 1 - self.side
        bars = [
            (board.units_of[enemy] | board.leaders_of[enemy] | board.markers_of[enemy], NOT_YOURS),
            (board.markers_of[self.side], MARKERS_STAY),
            (board.stalin.bit, STALIN_STAYS),
            (~position.active, NOT_ACTIVATED),
            (0 if self.moving is None else self.moving.piece.bit, STILL_MOVING),
            (_fought_in_place(position) & ~position.ready, FOUGHT_IN_PLACE),
            (~position.ready, HAS_MOVED),
        ]
        return barring(target, bars) or super().why_not(position, action)

    def on_pick(self, position: Position, piece: Counter) -> Next:
        return (Advance(piece, proposed_escort(position, piece, ready_leaders_beside(position, piece)), 0),)

    def on_assault(self, position: Position, area: Area) -> Next:
        candidates = point_candidates(position, area, attackers_in(position, self.side, area))
        battle = propose(position, area, self.side, candidates, is_counter_attack=False)
        return (PlanAttack(battle, candidates & ~battle.point.bit), Operations(self.side, None))

    def on_sweep(self, position: Position) -> Next:
        return (Sweep(), Operations(self.side, None))

    def on_done(self, position: Position) -> Next:
        return ()

    def _mover(self) -> "Advance":
        assert self.moving is not None
        return self.moving

    def on_move(self, position: Position, area: Area) -> Next:
        return self._mover().on_move(position, area)

    def on_storm(self, position: Position, fortress: Area) -> Next:
        return self._mover().on_storm(position, fortress)

    def on_bring(self, position: Position, leader: Leader) -> Next:
        return self._mover().on_bring(position, leader)

    def on_leave(self, position: Position, leader: Leader) -> Next:
        return self._mover().on_leave(position, leader)


class Advance(AssaultMove, frozen=True):
    kind = "advance"
    case = "9.1"

    def moves(self, position: Position) -> tuple[Action, ...]:
        return self.steps(position) + self.escort_actions(position, ready_leaders_beside(position, self.piece))

    def actions(self, position: Position) -> Sequence[Action]:
        return (*self.moves(position), STAY)

    def prompt(self, position: Position) -> str:
        return f"Choose where {self.party(position)} moves to."

    def on_move(self, position: Position, area: Area) -> Next:
        piece = self.piece
        must_stop = self.enter(position, area)
        following = take_step(position, self, area)
        spend_movement(position, piece.bit | self.escort)
        position.ready &= ~piece.bit
        goes_on = not must_stop and has_movement_left(position, piece)
        onward = Advance(piece, self.escort & position.ready, 0) if goes_on else None
        return (*following, Operations(piece.side, onward))

    def on_stay(self, position: Position) -> Next:
        position.ready &= ~self.piece.bit
        return (Operations(self.piece.side, None),)
