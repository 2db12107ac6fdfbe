"""The Refit Phase (12.0)."""

from collections.abc import Sequence

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.core.actions import Action, Rule
from rasputitsa.core.dice import ONE_DIE, Outcomes
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Chance, Next
from rasputitsa.games.slaughterhouse.advantage import NEEDS_ADVANTAGE, spend_advantage
from rasputitsa.games.slaughterhouse.control import settle
from rasputitsa.games.slaughterhouse.decisions import RollDice, SideDecision
from rasputitsa.games.slaughterhouse.leaders import flip, flip_bars, flippable
from rasputitsa.games.slaughterhouse.menus import DONE
from rasputitsa.games.slaughterhouse.pieces import AXIS, SIDE, SOVIET, Area, Leader, Unit
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.reinforcements import NO_ROOM, Placement, bases
from rasputitsa.games.slaughterhouse.supply import cut_off, units_in

EXTRA_REPLACEMENT = (Action("extra-replacement"),)

RECEIVED = Report("replacements", "{0} receives {1} RP{2}", "12.2")
ROLLED = Report("replacements", "{0} has lost {1}, and rolls {roll} for its RPs", "12.2")
RESTORED = Report("refit", "{0} is brought up to strength in {1}", "12.3.1")
REBUILT = Report("arrive", "{0} is rebuilt in {1}", "12.3")
FORFEITED = Report("replacements", "{0} cannot save {1} of its RPs", "12.4")

NOT_YOURS = Rule("12.3", "Refit one of your own reduced or eliminated units, or turn over a starred leader")
OUT_OF_SUPPLY = Rule("12.2.2", "A unit needs a supply line to take replacements")
TOO_DEAR = Rule("12.3.1", "You have no Replacement Point left for that")
TOO_DEAR_TO_REBUILD = Rule("12.3.2", "Rebuilding a Panzer or Shock unit takes 2 Replacement Points")
NO_SITE = Rule("7.1", "Every Area where that unit could be rebuilt is fully stacked")
GERMAN_SITES = Rule("12.3.3", "German units are rebuilt in an Axis zone or an Axis-controlled Victory Point Area")
MINOR_SITES = Rule("12.3.4", "Minor allies are rebuilt in their home zone, or in Axis-held Odessa, Kiev or Rostov")
SOVIET_SITES = Rule("12.3.5", "Soviet units are rebuilt in a Soviet zone or a Soviet-controlled Victory Point Area")


def rebuild_cost(position: Position, unit: Unit) -> int:
    return 1 if unit.bit & position.board.infantry else 2


def _site_bars(position: Position, unit: Unit) -> Bars:
    board = position.board
    if unit.is_minor_ally:
        home = board.rumanian_home if unit.bit & board.rumanians else board.axis_home
        sites = (~(home.bit | board.minor_ally_depots & position.control[AXIS]), MINOR_SITES)
    else:
        sites = (~bases(position, unit.side), GERMAN_SITES if unit.side == AXIS else SOVIET_SITES)
    return [sites, (position.full[unit.side], NO_ROOM)]


def _receive(position: Position, side: int, points: int, reason: str = "") -> None:
    position.replacements[side] += points
    position.report(RECEIVED, SIDE[side], points, ("" if points == 1 else "s") + reason)


class ReceiveReplacements(Automatic[Position], frozen=True):
    """12.2, 12.2.1, 20.1.1"""

    side: int

    def run(self, position: Position) -> Next:
        board, spending = position.board, Refit(self.side, False)
        if not position.this_turn.replacements:
            return (spending,)
        if self.side == AXIS:
            _receive(position, AXIS, board.charts.axis_replacements)
            return (spending,)
        if position.where[board.stalin.index] is board.capital:
            _receive(position, SOVIET, 1, f" for Stalin in {board.capital}")
        if position.control[AXIS] & board.capital.bit:
            return (RollDice(position.seats[SOVIET], ReplacementRoll()), spending)
        _receive(position, SOVIET, board.charts.soviet_replacements)
        return (spending,)


class ReplacementRoll(Chance[Position], frozen=True):
    kind = "replacement-roll"
    case = "12.2"

    def outcomes(self, position: Position) -> Outcomes:
        return ONE_DIE

    def prompt(self, position: Position) -> str:
        return f"Soviet Replacement Points without {position.board.capital}"

    def readings(self, position: Position, outcome: Action) -> dict[str, str]:
        return {"Replacement Points": str(outcome.target)}

    def on_roll(self, position: Position, roll: int) -> Next:
        position.replacements[SOVIET] += roll
        position.report_roll(ROLLED, roll, (), SIDE[SOVIET], position.board.capital)
        return ()


class Refit(SideDecision, frozen=True):
    """One point restores two infantry units; `has_half_point` is the second, which is lost if it is not used now."""

    kind = "refit"
    case = "12.3"
    always_ask = True

    has_half_point: bool

    def _restore_bars(self, position: Position) -> Bars:
        board, side = position.board, self.side
        reduced = board.units_of[side] & position.on_map & position.flipped
        bars = [(~reduced, NOT_YOURS)]
        if not position.replacements[side]:
            bars.append((~board.infantry if self.has_half_point else reduced, TOO_DEAR))
        if allowed(reduced, bars):
            bars.append((units_in(position, side, cut_off(position, side)), OUT_OF_SUPPLY))
        return bars

    def _rebuild_bars(self, position: Position) -> Bars:
        board, points = position.board, position.replacements[self.side]
        dead = board.units_of[self.side] & position.stacks[board.eliminated.index]
        bars = [(~dead, NOT_YOURS)]
        for unit in board.units_in[dead]:
            if rebuild_cost(position, unit) > points:
                bars.append((unit.bit, TOO_DEAR if unit.bit & board.infantry else TOO_DEAR_TO_REBUILD))
            elif not allowed(board.everywhere, _site_bars(position, unit)):
                bars.append((unit.bit, NO_SITE))
        return bars

    def actions(self, position: Position) -> Sequence[Action]:
        board, side = position.board, self.side
        return (
            *board.menus.restore[allowed(board.all_units, self._restore_bars(position))],
            *board.menus.rebuild[allowed(board.all_units, self._rebuild_bars(position))],
            *board.menus.flip[flippable(position, side) if position.replacements[side] else 0],
            *(EXTRA_REPLACEMENT if position.advantage == side and position.this_turn.replacements else ()),
            DONE,
        )

    def prompt(self, position: Position) -> str:
        points = position.replacements[self.side]
        if not points:
            return (
                "Restore a second infantry unit for nothing, or finish." if self.has_half_point else "Finish the refit."
            )
        purse = f"your {points} Replacement Point{'' if points == 1 else 's'}"
        return (
            f"Spend {purse} on reduced units, eliminated units or leaders, or save {'it' if points == 1 else 'them'}."
        )

    def why_not(self, position: Position, action: Action) -> Rule | None:
        target = action.target
        if action.verb == "extra-replacement":
            no_income = Rule("12.2.1", "No Replacement Points are received in the last turn")
            return NEEDS_ADVANTAGE if position.this_turn.replacements else no_income
        if isinstance(target, Leader):
            too_dear = None if position.replacements[self.side] else TOO_DEAR
            return barring(target, flip_bars(position, self.side, "12.3.1")) or too_dear
        if isinstance(target, Unit):
            is_on_map = target.bit & position.on_map
            return barring(target, self._restore_bars(position) if is_on_map else self._rebuild_bars(position))
        return None

    def on_restore(self, position: Position, unit: Unit) -> Next:
        position.flipped &= ~unit.bit
        position.report(RESTORED, unit, position.where[unit.index])
        is_infantry = bool(unit.bit & position.board.infantry)
        if not (is_infantry and self.has_half_point):
            position.replacements[self.side] -= 1
        return (Refit(self.side, self.has_half_point != is_infantry),)

    def on_rebuild(self, position: Position, unit: Unit) -> Next:
        position.replacements[self.side] -= rebuild_cost(position, unit)
        return (Rebuild(unit, _own_leaders(position, unit) & position.displaced, 0), self)

    def on_flip(self, position: Position, leader: Leader) -> Next:
        position.replacements[self.side] -= 1
        flip(position, leader, "12.3.1")
        return (self,)

    def on_extra_replacement(self, position: Position) -> Next:
        spend_advantage(position, "Increase Replacements")
        position.replacements[self.side] += 1
        return (self,)

    def on_done(self, position: Position) -> Next:
        excess = position.replacements[self.side] - position.board.charts.most_replacements
        if excess > 0:
            position.replacements[self.side] -= excess
            position.report(FORFEITED, SIDE[self.side], excess)
        return ()


def _own_leaders(position: Position, unit: Unit) -> int:
    """Leaders in play whose face now bears the unit's Command ID."""
    board, found = position.board, 0
    for leader in board.leaders_in[unit.own_leaders & ~position.stacks[board.out.index]]:
        if position.face(leader).unit is unit:
            found |= leader.bit
    return found


class Rebuild(Placement, frozen=True):
    kind = "rebuild"
    case = "12.3"

    piece: Unit

    def bars(self, position: Position) -> Bars:
        return _site_bars(position, self.piece)

    def companions(self, position: Position) -> int:
        """Its own displaced leader or, if it has no leader of its own, one with no Command ID (12.3.6)."""
        own = _own_leaders(position, self.piece)
        if own:
            return own & position.displaced
        found = 0
        for leader in position.board.leaders_in[position.displaced & position.board.leaders_of[self.piece.side]]:
            if position.face(leader).unit is None:
                found |= leader.bit
        return found

    def on_place(self, position: Position, area: Area) -> Next:
        position.flipped &= ~self.piece.bit
        position.report(REBUILT, self.piece, area)
        self.carry(position, area)
        return settle(position, area)
