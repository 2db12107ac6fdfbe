"""Soviet corps build armies or make good their losses, and armies break into corps (17.3-17.5; 14.3, 14.4, 20.2)."""

from collections.abc import Iterator, Sequence

from rasputitsa.boards.sets import first, union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.motherland.casualties import take_off
from rasputitsa.games.motherland.decisions import PhasingDecision, StageDecision
from rasputitsa.games.motherland.pieces import AXIS, DUE, POOL, SOVIET, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.hexwar.menus import DONE

SPLITS = {"rifle+rifle": 0, "rifle+mechanized": 1, "mechanized+mechanized": 2}  # to how many are mechanized
BREAKDOWN_STAGE = "army-breakdown"

BUILT = Report("regroup", "{0} and {1} become {2} in {3}", "17.4|14.31")
ABSORBED = Report("regroup", "{0} brings {1} back to full strength in {2}", "17.5|14.42")
BROKEN = Report("regroup", "{0} becomes {1} and {2} in {3}", "17.3|20.22")

NO_BUILDUP = Rule(
    "17.4|14.32", "An army is built from two supplied corps in one hex, not airborne or cavalry, if a counter is free"
)
NO_ABSORBING = Rule(
    "17.5|14.43", "A reduced army takes in a corps next to it, both in supply; a tank army only a mechanized one"
)
NO_BREAKDOWN = Rule(
    "17.3|20.23", "An army breaks down when in supply, out of contact and unchanged this turn, into free corps"
)
NEVER_BREAKS = Rule("14.34", "Soviet armies break down only under the optional rule, in its own step")
NOT_REGULAR = Rule("20.21", "Only an ordinary infantry army can break down")


def free_armies(position: Position) -> int:
    """One of each standing, since they differ only in name: from the pool, or due back on some turn (14.0)."""
    board = position.board
    found = first(position.in_box(POOL) & board.infantry_armies)
    if position.edition.waiting_armies_may_be_rebuilt:
        for box in (DUE, *board.turn_boxes.values()):
            found |= first(position.in_box(box) & position.fallen_armies)
    return found


def _usable_corps(position: Position) -> int:
    board = position.board
    return (board.rifle_corps | board.mechanized_corps) & position.on_map & ~position.regrouped


def _corps_options(position: Position, corps: Unit) -> Iterator[Action]:
    board, place = position.board, position.where[corps.index]
    barred = position.out_of_supply if position.edition.lack_corps_build_armies else position.unsupplied
    stack = position.stacks[place] & _usable_corps(position) & ~barred
    if stack & corps.bit and stack != corps.bit and free_armies(position):
        yield from board.on_units["join"][stack ^ corps.bit]
    worn = board.armies & position.reduced & ~position.unsupplied & ~position.regrouped
    if worn and not corps.bit & position.unsupplied:
        worn &= position.units_at(SOVIET, board.map.grid.sides.across(place.bit))
        yield from board.on_units["reinforce"][worn if corps.type == "mechanized" else worn & ~board.tank_armies]


def _splits(position: Position) -> list[Action]:
    board = position.board
    rifles, tanks = (position.spare_counters(kind).bit_count() for kind in (board.rifle_corps, board.mechanized_corps))
    most = min(tanks, 2 if position.edition.army_breakdown == "freely" else 1)
    return [
        Action("split", name) for name, mechanized in SPLITS.items() if mechanized <= most and 2 - mechanized <= rifles
    ]


def _breakable(position: Position) -> int:
    """Where one army may break down, it does so after all else."""
    board, manner = position.board, position.edition.army_breakdown
    is_open = manner == "once" and not position.quota_used if position.stage == BREAKDOWN_STAGE else manner == "freely"
    if not is_open or not position.is_production_turn or not _splits(position):
        return 0
    in_contact = position.units_at(SOVIET, board.map.grid.sides.zone_of(position.present[AXIS]))
    armies = board.armies if manner == "freely" else board.infantry_armies  # only 20.21 asks for a regular one
    return armies & position.on_map & ~position.unsupplied & ~position.regrouped & ~in_contact


class Reorganization(StageDecision, frozen=True):
    kind = "reorganization"
    case = "17.3|14.3"

    def actions(self, position: Position) -> Sequence[Action]:
        is_open = position.stage != BREAKDOWN_STAGE and (
            position.is_production_turn or position.edition.reorganizes_every_turn
        )
        corps = position.board.units_in[_usable_corps(position) if is_open else 0]
        able = union([unit.bit for unit in corps if any(_corps_options(position, unit))])
        return (*position.board.on_units["pick"][able | _breakable(position)], DONE)

    def prompt(self, position: Position) -> str:
        if position.stage == BREAKDOWN_STAGE:
            return "You may break one army down into two corps."
        breakdown = ", or break armies down" * (position.edition.army_breakdown == "freely")
        return f"You may build armies from corps, use corps to restore reduced armies{breakdown}."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if not isinstance(action.target, Unit):
            return None
        if not action.target.grade:
            return Rule(NO_BUILDUP.case, f"{NO_BUILDUP.text}. {NO_ABSORBING.text}")
        if position.stage == BREAKDOWN_STAGE:
            return NO_BREAKDOWN if action.target.bit & position.board.infantry_armies else NOT_REGULAR
        return NO_BREAKDOWN if position.edition.army_breakdown == "freely" else NEVER_BREAKS

    def on_pick(self, position: Position, unit: Unit) -> Next:
        return (Reorganize(unit), self)


class Reorganize(PhasingDecision, frozen=True):
    kind = "reorganize"
    case = "17.3|14.3"
    is_draft = True
    always_ask = True

    unit: Unit

    def actions(self, position: Position) -> Sequence[Action]:
        return _splits(position) if self.unit.grade else tuple(_corps_options(position, self.unit))

    def prompt(self, position: Position) -> str:
        return f"Choose what becomes of {position.title(self.unit)}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.unit, position.where[self.unit.index])

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return {"join": NO_BUILDUP, "reinforce": NO_ABSORBING, "split": NO_BREAKDOWN}.get(action.verb)

    def on_join(self, position: Position, other: Unit) -> Next:
        return (BuildArmy(self.unit, other),)

    def on_reinforce(self, position: Position, army: Unit) -> Next:
        position.report(ABSORBED, self.unit, army, position.where[army.index])
        take_off(position, self.unit, POOL)
        position.set_reduced(army, False)
        position.regrouped |= army.bit
        return ()

    def on_split(self, position: Position, kinds: str) -> Next:
        board, place, parts = position.board, position.where[self.unit.index], []
        take_off(position, self.unit, POOL)
        for is_mechanized in (SPLITS[kinds] > 1, SPLITS[kinds] > 0):
            corps = position.spare_counter(board.mechanized_corps if is_mechanized else board.rifle_corps)
            assert corps is not None
            position.put(corps, place)
            position.regrouped |= corps.bit
            parts.append(corps)
        position.quota_used += 1
        position.report(BROKEN, self.unit, *parts, place)
        return ()


class BuildArmy(PhasingDecision, frozen=True):
    kind = "build-army"
    case = "17.4|14.31"
    is_draft = True

    one: Unit
    other: Unit

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_units["build"][free_armies(position)]

    def prompt(self, position: Position) -> str:
        return "Choose the army to build. One that was due to return will then not do so."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.one, self.other)

    def on_build(self, position: Position, army: Unit) -> Next:
        place, is_lacking = position.where[self.one.index], position.lacking & (self.one.bit | self.other.bit)
        position.report(BUILT, self.one, self.other, army, place)
        take_off(position, self.one, POOL)
        take_off(position, self.other, POOL)
        position.put(army, place)
        position.fallen_armies &= ~army.bit
        position.lacking |= army.bit * bool(is_lacking)
        position.regrouped |= army.bit * (position.edition.army_breakdown == "freely")
        return ()
