"""Soviet markers, and their hidden types when someone plays the Soviets (12, 14.1-14.3)."""

from collections.abc import Sequence
from random import Random

from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.dice import Outcomes
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Decision, Next
from rasputitsa.core.wording import counted
from rasputitsa.games.race_to_moscow.decisions import naming
from rasputitsa.games.race_to_moscow.pieces import ARMOR, INFANTRY, SOVIET, SOVIETS, Area
from rasputitsa.games.race_to_moscow.position import Position

PLACED = Report("marker", "{0} place a marker in {1}", "12")
BOXED = Report("marker", "{0} have nowhere to place a marker, and one leaves the pool for good", "12")
TYPED = Report("secret", "That marker is {0}", "14.1", public_text="Its type is hidden")
RESERVED = Report(
    "secret", "The pool holds {0} armor", "14.2", public_text="The Soviets choose the types in their pool"
)
LAST_ROUND = Report("warning", "The Soviet pool has run out: this round is the last", "6")


def lift_marker(position: Position, area: Area) -> None:
    """Back to the pool (8.2, 10)."""
    position.markers ^= area.bit
    position.pool += 1
    if position.variant.soviet_player:
        if position.armor & area.bit and position.pool_armor is not None:
            position.pool_armor += 1
        position.infantry &= ~area.bit
        position.armor &= ~area.bit
        position.revealed &= ~area.bit
        for group in position.groups:
            group.scouted &= ~area.bit


class TakeFromPool(Automatic[Position], frozen=True):
    """A marker goes to an area, or with none to the box. Taking the last one, or finding none, ends the game (6)."""

    area: Area | None

    def run(self, position: Position) -> Next:
        if not position.pool:
            _note_empty_pool(position)
        elif position.variant.soviet_player:
            return (ChooseType(self.area),)
        else:
            _take_from_pool(position, self.area)
            _note_empty_pool(position)
        return ()


def _take_from_pool(position: Position, area: Area | None) -> None:
    position.pool -= 1
    if area is None:
        position.boxed_markers += 1
        position.report(BOXED, SOVIETS)
    else:
        position.markers |= area.bit
        position.report(PLACED, SOVIETS, area)


def _note_empty_pool(position: Position) -> None:
    if not position.pool and not position.is_last_round and position.phase != "setup":
        position.is_last_round = True
        position.report(LAST_ROUND)


class SovietSecret(Decision[Position], frozen=True):
    is_secret = True
    always_ask = True

    def seat(self, position: Position) -> str:
        return SOVIET


def _armor_in_pool(position: Position) -> range:
    """What it may be, which is one number unless it has been forgotten."""
    known = position.pool_armor
    return range(position.pool + 1) if known is None else range(known, known + 1)


class ChooseType(SovietSecret, frozen=True):
    kind = "marker-type"
    case = "14.1"

    area: Area | None

    def actions(self, position: Position) -> Sequence[Action]:
        armor = _armor_in_pool(position)
        return naming("hide", (INFANTRY,) * (armor[0] < position.pool) + (ARMOR,) * (armor[-1] > 0))

    def prompt(self, position: Position) -> str:
        purpose = "to leave the game" if self.area is None else f"for {self.area}"
        return f"Choose in secret the type of marker {purpose}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return () if self.area is None else (self.area,)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return Rule("14.1", f"The pool has no {action.target} marker") if action.target in (INFANTRY, ARMOR) else None

    def on_hide(self, position: Position, marker_type: str | None = None) -> Next:
        _take_from_pool(position, self.area)
        if marker_type is None or position.pool_armor is None:
            position.pool_armor = None
        elif marker_type == ARMOR:
            position.pool_armor -= 1
        if self.area is not None:
            set_type(position, self.area, marker_type)
        position.report_secret(SOVIET, TYPED, marker_type)
        _note_empty_pool(position)
        return ()


class ChoosePool(SovietSecret, frozen=True):
    """The markers that are neither on the map nor in the pool stay in the box (14.2)."""

    kind = "pool-types"
    case = "14.2"

    size: int

    def actions(self, position: Position) -> Sequence[Action]:
        armor = _armor_in_pool(position)
        least, most = self.size - (position.pool - armor[0]), min(armor[-1], self.size)
        return [Action("reserve", count) for count in range(max(least, 0), most + 1)]

    def prompt(self, position: Position) -> str:
        return f"Choose in secret the types of the {counted(self.size, 'marker')} in your pool."

    def on_reserve(self, position: Position, armor: int | None = None) -> Next:
        box_down_to(position, self.size)
        position.pool_armor = armor
        position.report_secret(SOVIET, RESERVED, armor)
        return ()


def box_down_to(position: Position, size: int) -> None:
    position.boxed_markers += position.pool - size
    position.pool = size


def set_type(position: Position, area: Area, marker_type: str | None) -> None:
    position.infantry |= area.bit if marker_type == INFANTRY else 0
    position.armor |= area.bit if marker_type == ARMOR else 0


def _unaccounted(position: Position) -> dict[str, int]:
    setup = position.board.charts.setup
    return {
        INFANTRY: setup.infantry_markers - position.infantry.bit_count(),
        ARMOR: setup.armor_markers - position.armor.bit_count(),
    }


def type_outcomes(position: Position, verb: str, area: Area) -> Outcomes:
    """Certain in a real game. A forgotten type is reckoned to be any of the markers not yet seen on the map."""
    if area.bit & (position.infantry | position.armor):
        return Outcomes({Action(verb, ARMOR if area.bit & position.armor else INFANTRY): 1})
    return Outcomes({Action(verb, kind): count for kind, count in _unaccounted(position).items() if count})


def forget_types(position: Position, viewer: str | None) -> None:
    known = position.markers_known_to(viewer)
    position.infantry &= known
    position.armor &= known
    if viewer != SOVIET:
        position.pool_armor = None


def deal_types(position: Position, random: Random) -> None:
    """To every marker whose type has been forgotten."""
    left = _unaccounted(position)
    if position.pool_armor is not None:
        left[ARMOR] -= position.pool_armor
        left[INFANTRY] -= position.pool - position.pool_armor
    types = [kind for kind, count in left.items() for _ in range(count)]
    random.shuffle(types)
    for area in position.board.areas_in[position.markers & ~position.infantry & ~position.armor]:
        set_type(position, area, types.pop())
    if position.pool_armor is None:
        position.pool_armor = types[: position.pool].count(ARMOR)
