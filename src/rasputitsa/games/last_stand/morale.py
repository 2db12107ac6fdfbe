"""Objectives, the Damage Track and the hidden morale value (8.3, 8.4)."""

from collections import Counter
from collections.abc import Sequence
from math import prod
from random import Random

from rasputitsa.core.actions import Action
from rasputitsa.core.dice import Outcomes
from rasputitsa.core.events import Report
from rasputitsa.core.position import Result
from rasputitsa.core.steps import Automatic, Chance, Next
from rasputitsa.games.last_stand.pieces import GERMAN, SIDE, SIDE_IDS, SOVIET, Hex
from rasputitsa.games.last_stand.position import Position
from rasputitsa.hexwar.steps import DieRoll, SideDecision

DAMAGE_TO_LOOK, DAMAGE_TO_REDRAW, DAMAGE_TO_RECOVER = 13, 15, 9  # 8.34, 8.38, 8.36
MOST_MORALE_DAMAGE = 3  # 8.35
DAMAGE_FOR_SHIFTS = (10, 14, 17)  # 6.35
REDRAW, DECLINE = Action("redraw"), Action("decline")
HOLDS, SURRENDERS = "holds", "surrenders"

OCCUPIED = Report("capture", "{0} occupy {1}: Damage is {2}", "8.41")
RECAPTURED = Report("capture", "{0} recapture {1}: Damage is {2}", "8.42")
TESTED = Report("morale", "{0} roll {roll} for morale in the capital: {1}", "8.35")
RECOVERED = Report("morale", "Soviet morale recovers: Damage is {0}", "8.36")
LOOKED = Report("secret", "{0} see that the morale value is {1}", "8.34", public_text="{0} look at the morale value")
REDRAWN = Report("morale", "{0} demand a new morale marker", "8.38")
SHOWN = Report("morale", "The morale value was {0}", "12.0")
GOVERNMENT = Report("morale", "At Damage {0}, the Soviet government {1}", "8.33")


def damage_shift(position: Position) -> int:
    return sum(position.damage >= least for least in DAMAGE_FOR_SHIFTS)


def remove_damage(position: Position) -> bool:
    """One marker, a garrison's if there is one. Returns whether the track had any."""
    if not position.damage:
        return False
    if position.garrison_damage:
        position.garrison_damage -= 1
    else:
        position.morale_damage -= 1
    return True


def flip_objective(position: Position, side: int, place: Hex) -> Next:
    """A unit has entered an objective."""
    bit = place.bit
    if side == SOVIET:
        if position.occupied & bit:
            position.occupied ^= bit
            position.recaptured |= bit
            if remove_damage(position):
                position.garrison_box += 1
                position.refunded |= bit
            position.report(RECAPTURED, SIDE[SOVIET], place, position.damage)
        return ()
    if position.occupied & bit:
        return ()
    due = bool(position.refunded & bit) if position.recaptured & bit else place.row.garrisons
    markers = min(due, position.garrison_box)
    position.garrison_box -= markers
    position.garrison_damage += markers
    position.occupied |= bit
    position.recaptured &= ~bit
    position.refunded &= ~bit
    position.report(OCCUPIED, SIDE[GERMAN], place, position.damage)
    return (CHECK_SURRENDER,)


def morale_outcomes(position: Position, verb: str) -> Outcomes:
    """Certain once the German has looked, unless the value has been forgotten."""
    return Outcomes({Action(verb, value): ways for value, ways in possible_values(position).items()})


def _fits_events(position: Position, value: int) -> bool:
    """Whether the present marker could have this value, given what the government has been seen to do."""
    return value >= position.morale_floor and not (position.has_surrendered and value >= position.damage)


def _unknown_markers(position: Position) -> Counter[int]:
    known = (value for value in (position.morale, *position.old_morale) if value is not None)
    return Counter(position.board.charts.morale.markers) - Counter(known)


def _forgotten(position: Position) -> list[tuple[int, int]]:
    """The floor and place of each old marker whose value is unknown, with the highest floor first."""
    floors = zip(position.old_floors, position.old_morale, strict=True)
    return sorted(((floor, at) for at, (floor, value) in enumerate(floors) if value is None), reverse=True)


def possible_values(position: Position) -> Counter[int]:
    """A weight for each value of the present marker: the ways in which the old ones could have borne their Damage."""
    if position.morale is not None and None not in position.old_morale:
        return Counter([position.morale] * _fits_events(position, position.morale))
    left, floors = _unknown_markers(position), [floor for floor, _ in _forgotten(position)]

    def ways_to_deal(others: list[int]) -> int:
        return prod(max(sum(value >= floor for value in others) - dealt, 0) for dealt, floor in enumerate(floors))

    values = left if position.morale is None else Counter([position.morale])
    taken = {value: Counter([value] * (position.morale is None)) for value in values if _fits_events(position, value)}
    return +Counter({value: values[value] * ways_to_deal([*(left - each).elements()]) for value, each in taken.items()})


def forget_morale(position: Position) -> None:
    position.morale, position.old_morale = None, (None,) * len(position.old_morale)


def deal_morale(position: Position, random: Random) -> None:
    """A value for each marker that the German has seen and that has been forgotten."""
    if position.has_seen_morale and position.morale is None:
        values = possible_values(position)
        (position.morale,) = random.choices(list(values), list(values.values()))
    for floor, at in _forgotten(position):
        value = random.choice([value for value in _unknown_markers(position).elements() if value >= floor])
        position.old_morale = (*position.old_morale[:at], value, *position.old_morale[at + 1 :])


class CheckSurrender(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        if (
            not position.scenario.has_morale
            or position.damage < DAMAGE_TO_LOOK
            or position.damage <= position.morale_floor
        ):
            return ()
        return (Government(),) if position.has_seen_morale else (LookAtMorale(), Government())


CHECK_SURRENDER = CheckSurrender()


class LookAtMorale(Chance[Position], frozen=True):
    kind = "look-at-morale"
    case = "8.34"

    def outcomes(self, position: Position) -> Outcomes:
        return morale_outcomes(position, "morale")

    def audience(self, position: Position) -> str:
        return SIDE_IDS[GERMAN]

    def prompt(self, position: Position) -> str:
        return "The German looks at the morale marker"

    def on_morale(self, position: Position, value: int | None = None) -> Next:
        position.has_seen_morale, position.morale = True, value
        position.report_secret(SIDE_IDS[GERMAN], LOOKED, SIDE[GERMAN], value)
        return ()


class Government(Chance[Position], frozen=True):
    """The German says whether Damage has passed the morale value. It is chance only to whoever does not know that."""

    kind = "government"
    case = "8.33"

    def outcomes(self, position: Position) -> Outcomes:
        fates = Counter[str]()
        for value, ways in possible_values(position).items():
            fates[SURRENDERS if position.damage > value else HOLDS] += ways
        return Outcomes({Action("government", fate): ways for fate, ways in fates.items()})

    def prompt(self, position: Position) -> str:
        return f"Whether the Soviet government holds at Damage {position.damage}"

    def on_government(self, position: Position, fate: str) -> Next:
        position.report(GOVERNMENT, position.damage, fate)
        if fate == HOLDS:
            position.morale_floor = position.damage
            return ()
        position.has_surrendered = True
        return FALL


class ShowMorale(Chance[Position], frozen=True):
    """The Soviet sees the value once the government has fallen (8.34), or the last turn is over."""

    kind = "show-morale"
    case = "12.0"

    def outcomes(self, position: Position) -> Outcomes:
        return morale_outcomes(position, "morale")

    def prompt(self, position: Position) -> str:
        return "The morale marker is turned over"

    def on_morale(self, position: Position, value: int) -> Next:
        position.report(SHOWN, value)
        return ()


class Surrender(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        summary = f"The Soviet government surrenders at Damage {position.damage}."
        position.result = Result((SIDE_IDS[GERMAN],), scores(position.damage), "Strategic victory", summary)
        return ()


FALL = (ShowMorale(), Surrender())


def scores(damage: int) -> dict[str, int]:
    return {SIDE_IDS[GERMAN]: damage, SIDE_IDS[SOVIET]: -damage}


def _failing_roll(position: Position) -> int | None:
    rolls = [roll for least, roll in position.board.charts.morale.fails_on if position.damage >= least]
    return min(rolls) if rolls and position.morale_damage_used < MOST_MORALE_DAMAGE else None


def morale_test(position: Position) -> Next:
    """After a result against the capital's defenders. There is no roll where none could fail.

    A scenario without surrender still has this test, since 14.51 removes only the markers that hold a morale value.
    """
    return (MoraleRoll(),) if _failing_roll(position) else ()


class MoraleRoll(DieRoll[Position], frozen=True):
    kind = "morale-roll"
    case = "8.35"

    def prompt(self, position: Position) -> str:
        return f"Soviet morale at Damage {position.damage}"

    def has_failed(self, position: Position, roll: int) -> bool:
        return roll >= (_failing_roll(position) or 0)

    def reading(self, position: Position, roll: int) -> str:
        return "Morale fails" if self.has_failed(position, roll) else "Morale holds"

    def on_roll(self, position: Position, roll: int) -> Next:
        position.report_roll(TESTED, roll, (), SIDE[SOVIET], self.reading(position, roll).lower())
        if not self.has_failed(position, roll):
            return ()
        position.morale_damage += 1
        position.morale_damage_used += 1
        return (CHECK_SURRENDER,)


class RecoverMorale(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        if position.morale_damage and position.damage <= DAMAGE_TO_RECOVER:
            position.morale_damage = 0
            position.report(RECOVERED, position.damage)
        return ()


class DemandRedraw(SideDecision[Position], frozen=True):
    kind = "redraw"
    case = "8.38"

    def actions(self, position: Position) -> Sequence[Action]:
        is_due = position.occupied & position.board.map.capital.bit and position.damage >= DAMAGE_TO_REDRAW
        has_another = len(position.old_morale) + 1 < len(position.board.charts.morale.markers)
        return (REDRAW, DECLINE) if position.has_seen_morale and is_due and has_another else (DECLINE,)

    def prompt(self, position: Position) -> str:
        return "You hold the capital, and may demand a new morale marker."

    def on_redraw(self, position: Position) -> Next:
        position.report(REDRAWN, SIDE[GERMAN])
        position.old_morale += (position.morale,)
        position.old_floors += (position.morale_floor,)
        position.morale, position.morale_floor = None, 0
        return (LookAtMorale(), Government())

    def on_decline(self, position: Position) -> Next:
        return ()
