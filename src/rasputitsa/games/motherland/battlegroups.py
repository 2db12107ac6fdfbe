"""German breakdown, buildup and exchange of steps (17.1, 17.2; 14.1, 14.2)."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations

from msgspec import Struct

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.boards.sets import first, union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.core.wording import listed
from rasputitsa.games.motherland.casualties import bring_on, take_off
from rasputitsa.games.motherland.decisions import PhasingDecision, StageDecision
from rasputitsa.games.motherland.pieces import AXIS, DEAD, POOL, SOVIET, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.stacking import LIMITS
from rasputitsa.games.motherland.tables import Battlegroups
from rasputitsa.hexwar.menus import DONE

MOST_PARTNERS = 12  # in one hex; no legal stack has more

REGROUPED = Report("regroup", "In {1}, {0} become{2} {3}", "17.2.1|14.21")

WRONG_KIND = Rule("17.2.1|14.15", "Only German infantry, panzer and mountain units on the map regroup")
UNSUPPLIED = Rule("17.1|14.12", "Only units in full supply regroup")
IN_ZOC = Rule("17.1|14.12", "Units in an enemy ZOC regroup only in mud")
ONCE = Rule("17.1|14.25", "A unit takes part in one breakdown or buildup in a turn")
NO_WAY = Rule("17.2.1|14.22", "The chart, the counters left and the room in the hex allow no such change")


class Change(Struct, frozen=True):
    """Units of one arm in one hex, and the counters that they become, each with its steps."""

    before: tuple[Unit, ...]
    after: tuple[tuple[Unit, int], ...]


def regrouping_bars(position: Position) -> Bars:
    board = position.board
    kinds = (
        board.german_corps | board.battlegroups | board.divisions & board.panzers * position.edition.has_step_exchange
    )
    return [
        (~(kinds & position.on_map), WRONG_KIND),
        (position.unsupplied | position.on_emergency, UNSUPPLIED),
        (0 if position.is_mud else position.units_at(AXIS, position.zoc(SOVIET)), IN_ZOC),
        (position.regrouped & ~union([unit.bit for unit in position.offcuts]), ONCE),
    ]


def _chart(position: Position, unit: Unit) -> Battlegroups:
    return position.board.regrouping[unit.row.type]


def _recount(position: Position, before: tuple[Unit, ...], sizes: Sequence[int]) -> Change | None:
    """Finds a counter for each size, using those in the hex first. A division can only keep its own."""
    board, arm = position.board, position.board.of_arm[before[0].type]
    own, spare, after = union([unit.bit for unit in before]), position.spare_counters(arm), []
    for at, steps in enumerate(sizes):
        kind = board.battlegroups if steps <= len(_chart(position, before[0]).faces) else board.german_corps
        mine = before[at].bit & own if at < len(before) else 0
        counter = mine & (kind | board.divisions) or first(own & kind) or first(spare & kind)
        if not steps:
            continue
        if not counter or not 0 <= (unit := board.units_in[counter][0]).steps - steps < len(unit.faces):
            return None
        own, spare = own & ~counter, spare & ~counter
        after.append((unit, steps))
    if position.edition.splitting_respects_stacking:
        members = board.units_in[position.units(AXIS, position.where[before[0].index])]
        growth = sum(unit.stacking for unit, _ in after) - sum(unit.stacking for unit in before)
        if growth > 0 and sum(unit.stacking for unit in members) + growth > LIMITS[AXIS]:
            return None
    return Change(before, tuple(after))


def _breakdowns(position: Position, unit: Unit) -> Iterator[tuple[Action, Change | None]]:
    if not unit.bit & (position.regrouped | position.frozen | position.board.divisions):
        board, steps = position.board, position.steps(unit)
        at_hand = (position.spare_counters(board.of_arm[unit.type]) | unit.bit) & board.battlegroups
        for whole, *parts in _chart(position, unit).conversions if at_hand & at_hand - 1 else ():
            if whole == steps:
                yield Action("split", "+".join(map(str, parts))), _recount(position, (unit,), parts)


def _buildups(position: Position, unit: Unit, partners: int) -> Iterator[tuple[Action, Change | None]]:
    """At most one of the parts may come from a breakdown of this turn (17.2.3)."""
    board = position.board
    others = board.units_in[partners & board.battlegroups][:MOST_PARTNERS] if unit.bit & board.battlegroups else ()
    for whole, *parts in _chart(position, unit).conversions if others else ():
        for group in combinations(others, len(parts) - 1):
            before = (unit, *group)
            if (
                sorted(map(position.steps, before)) == sorted(parts)
                and sum(each in position.offcuts for each in before) < 2
            ):
                target = group[0] if len(group) == 1 else "+".join(map(str, group))
                yield Action("join", target), _recount(position, before, [whole])


def _exchanges(position: Position, unit: Unit, partners: int) -> Iterator[tuple[Action, Change | None]]:
    """`give` hands over one step, and `give-two` two. A division gives but never takes (14.26-14.29)."""
    if position.edition.has_step_exchange and unit.type != "mountain" and not unit.bit & position.frozen:
        for other in position.board.units_in[partners & ~position.board.divisions]:
            for verb, count in (("give", 1), ("give-two", 2)):
                mine, theirs = position.steps(unit), position.steps(other)
                if count <= mine and (theirs + count != mine or unit.row.size == "division"):  # not a mere swap
                    yield Action(verb, other), _recount(position, (unit, other), [mine - count, theirs + count])


def changes(position: Position, unit: Unit, eligible: int) -> Iterator[tuple[Action, Change]]:
    arm = position.board.of_arm[unit.type]
    partners = position.stacks[position.where[unit.index]] & eligible & arm & ~unit.bit
    ways = _breakdowns(position, unit)
    if partners:
        ways = chain(ways, _buildups(position, unit, partners), _exchanges(position, unit, partners))
    for action, change in ways:
        if change:
            yield action, change


def _eligible(position: Position) -> int:
    return allowed(position.on_map, regrouping_bars(position))


def _able(position: Position, units: int) -> int:
    eligible = _eligible(position)
    return union(
        [unit.bit for unit in position.board.units_in[units & eligible] if any(changes(position, unit, eligible))]
    )


def _counters_left(position: Position, unit: Unit) -> tuple[int, bool]:
    """Of its arm, as far as the number matters to any one change."""
    board, spare = position.board, position.spare_counters(position.board.of_arm[unit.type])
    most = max([len(each) - 1 for each in _chart(position, unit).conversions], default=1)
    return min((spare & board.battlegroups).bit_count(), most), bool(spare & board.german_corps)


class Regroup(StageDecision, frozen=True):
    """`ready` holds the units that have some change open to them."""

    kind = "battlegroups"
    case = "17.2|14.2"

    def prepare(self, position: Position) -> None:
        position.ready = _able(position, -1)

    def actions(self, position: Position) -> Sequence[Action]:
        return (*position.board.on_units["pick"][position.ready], DONE)

    def prompt(self, position: Position) -> str:
        exchange = ", or pass steps between them" * position.edition.has_step_exchange
        return f"You may break German units down or build them up{exchange}."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return barring(action.target, regrouping_bars(position)) or NO_WAY if action.verb == "pick" else None

    def on_pick(self, position: Position, unit: Unit) -> Next:
        return (Reshape(unit), self)


class Reshape(PhasingDecision, frozen=True):
    kind = "reshape"
    case = "17.2.1|14.22"
    is_draft = True
    always_ask = True

    unit: Unit

    def changes(self, position: Position) -> dict[Action, Change]:
        return dict(changes(position, self.unit, _eligible(position)))

    def actions(self, position: Position) -> Sequence[Action]:
        return tuple(self.changes(position))

    def prompt(self, position: Position) -> str:
        return f"Choose what becomes of {position.title(self.unit)} ({position.factors(self.unit)})."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.unit, position.where[self.unit.index])

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return (isinstance(action.target, Unit) and barring(action.target, regrouping_bars(position))) or NO_WAY

    def carry_out(self, position: Position, action: Action) -> Next:
        change, place = self.changes(position)[action], position.where[self.unit.index]
        counters, kept = _counters_left(position, self.unit), union([unit.bit for unit, _ in change.after])
        used = {position.offcuts[unit] for unit in change.before if unit in position.offcuts}
        position.offcuts = {unit: number for unit, number in position.offcuts.items() if number not in used}
        is_frozen = any(unit.bit & position.frozen for unit in change.before)
        for unit in change.before:
            if not unit.bit & kept:
                take_off(position, unit, DEAD if unit.row.size == "division" else POOL)
        for unit, steps in change.after:
            bring_on(position, unit, place, steps)
        position.regrouped |= kept
        position.frozen |= kept * is_frozen
        if action.verb == "split" and position.edition.breakdown_feeds_buildup:
            position.offcuts = position.offcuts | {unit: change.after[0][0].index for unit, _ in change.after}
        if position.log is not None:
            results = listed(f"{position.title(unit)} ({position.factors(unit)})" for unit, _ in change.after)
            position.report_group(REGROUPED, change.before, [place], place, "s" * (len(change.before) == 1), results)
        is_local = counters == _counters_left(position, self.unit)
        affected = position.stacks[place] | (0 if is_local else position.board.of_arm[self.unit.type])
        affected |= union([unit.bit for unit in change.before])
        position.ready = position.ready & ~affected | _able(position, affected)
        return ()

    def on_split(self, position: Position, parts: str) -> Next:
        return self.carry_out(position, Action("split", parts))

    def on_join(self, position: Position, others: Unit | str) -> Next:
        return self.carry_out(position, Action("join", others))

    def on_give(self, position: Position, other: Unit) -> Next:
        return self.carry_out(position, Action("give", other))

    def on_give_two(self, position: Position, other: Unit) -> Next:
        return self.carry_out(position, Action("give-two", other))
