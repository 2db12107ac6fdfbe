"""An Army's whole move: expectimax over its routes and the cards that it may draw on them."""

from collections.abc import Callable
from math import fsum
from statistics import fmean
from typing import NamedTuple

from rasputitsa.bots.race_to_moscow.plans.appraisal import Appraiser
from rasputitsa.bots.race_to_moscow.plans.draws import (
    AGAINST_MARKERS,
    AIR,
    HOWITZERS,
    PURSUIT_PEEK,
    SOVIET_PEEK,
    forget_peeks,
)
from rasputitsa.bots.race_to_moscow.plans.orders import Advance, Errand, Option
from rasputitsa.bots.race_to_moscow.plans.packing import kit_for, packed
from rasputitsa.games.race_to_moscow.control import ENCIRCLE, take_control
from rasputitsa.games.race_to_moscow.decisions import without
from rasputitsa.games.race_to_moscow.loads import AMMO, FOOD, FUEL, NOTHING, Load
from rasputitsa.games.race_to_moscow.movement import ARMORED_ALLOWANCE, FIELD_ALLOWANCE, STOP, Move, able_to_move
from rasputitsa.games.race_to_moscow.okh import has_howitzers
from rasputitsa.games.race_to_moscow.pieces import PIONIEREN, SCHNELLKAMPFGRUPPE, Area, Army
from rasputitsa.games.race_to_moscow.position import AMMO_FOR_A_MEDAL, Position
from rasputitsa.games.race_to_moscow.victory import check_sudden_victory

WORTH_MOVING = 0.005
ROUNDING = 1e-9

Footing = tuple[Load, Load, int, int]
"""What the Army has at hand, what is due before it goes on, how many areas it may still go, and its aids."""


class Spot:
    """The end of a route, with every area on it taken. The Army's supplies are kept apart, in a `Footing`."""

    __slots__ = ("choices", "exits", "found", "onward", "position", "route", "stopped", "worth")

    def __init__(self, position: Position, route: tuple[Area, ...], found: Load) -> None:
        self.position = self.stopped = position
        self.route, self.found = route, found
        self.worth: Callable[[Load], float]
        self.exits: tuple[Area, ...] | None = None
        self.onward: dict[tuple[Area, Load], Spot] = {}
        self.choices: dict[Footing, tuple[float, list[Branch]]] = {}


Branch = tuple[float, float, Spot, Footing]
"""A chance, what is gained that the position does not show, and where that leaves the Army."""


class Ending(NamedTuple):
    chance: float
    value: float
    spot: Spot
    footing: Footing


class March:
    """`may_prepare` if it has yet to be activated, so that Air Support and Pionieren can still be had."""

    def __init__(self, appraiser: Appraiser, position: Position, move: Move, future: float, may_prepare: bool) -> None:
        self._appraiser, self._army, self._future = appraiser, move.army, future
        group, start = position.group, position.copy()
        self._origin = position.where[move.army.index]
        self._has_captured, self._has_pioneers = move.has_captured, move.has_pioneers
        self._may_call_pioneers = may_prepare and PIONIEREN in group.hand
        self._spare_ammo = group.trophy_ammo % AMMO_FOR_A_MEDAL / AMMO_FOR_A_MEDAL
        self._air_cover = _air_cover(position, self._origin, may_prepare)
        aids = AIR * bool(self._air_cover) | HOWITZERS * has_howitzers(position)
        aids |= SOVIET_PEEK * (position.piles[0].top is not None) | PURSUIT_PEEK * (group.top is not None)
        start.moved |= move.army.bit
        self._start = self._spot(start, (), move.has_captured)
        self._footing: Footing = (self._start.found, move.due, move.left + _may_dash(position, move), aids)

    def _spot(self, position: Position, route: tuple[Area, ...], may_encircle: bool) -> Spot:
        area = position.where[self._army.index]
        spot = Spot(position, route, position.ground[area.index] + position.loads[self._army.index])
        position.ground[area.index] = position.loads[self._army.index] = NOTHING
        if may_encircle and position.result is None:
            spot.stopped = position.copy()
            ENCIRCLE.run(spot.stopped)
        spot.worth = self._appraiser.by_supplies(spot.stopped, self._army, self._future)
        return spot

    def _exits(self, spot: Spot) -> tuple[Area, ...]:
        if spot.exits is None:
            position = spot.position
            group = position.group
            areas = group.colour.graph.around(position.where[self._army.index].bit) & group.colour.areas
            areas &= (group.control | position.uncontrolled) & ~position.occupied
            if len(spot.route) == 1 and not self._has_captured and group.control == self._start.position.group.control:
                areas &= ~self._origin.bit
            elif len(spot.route) > 1:
                areas &= ~spot.route[-2].bit & ~self._origin.bit
            spot.exits = position.board.areas_in[areas] if position.result is None else ()
        return spot.exits

    def _next(self, spot: Spot, area: Area, left_behind: Load) -> Spot:
        found = spot.onward.get((area, left_behind))
        if found is None:
            position, army = spot.position.copy(), self._army
            group = position.group
            position.ground[position.where[army.index].index] = left_behind
            position.put(army, area)
            if position.uncontrolled & area.bit:
                if position.bunkers & area.bit and self._may_call_pioneers and PIONIEREN in group.hand:
                    group.hand = without(group.hand, PIONIEREN)
                take_control(position, area, group)
                if group.control & group.colour.goals:
                    check_sudden_victory(position)
            has_captured = self._has_captured or group.control != self._start.position.group.control
            found = spot.onward[area, left_behind] = self._spot(position, (*spot.route, area), has_captured)
        return found

    def _branches(self, spot: Spot, footing: Footing, area: Area) -> list[Branch]:
        """The ways in which a step may go; none if it cannot be taken."""
        (supplies, due, left, aids), position, army = footing, spot.position, self._army
        carried, left_behind = supplies - due, NOTHING
        if carried.total > (room := position.board.charts.limits.army_card):
            kit = packed(carried, room, kit_for(position, army))
            carried, left_behind = kit, carried - kit
        due = NOTHING if army.is_armored else FOOD
        if not position.uncontrolled & area.bit:
            onward = self._next(spot, area, left_behind)
            return [(1.0, 0.0, onward, (carried + onward.found, due, left - 1, aids))]
        if position.bunkers & area.bit and not (self._has_pioneers or self._may_call_pioneers):
            if not carried.ammo:
                return []
            carried -= AMMO
        weights, future = self._appraiser.weights, self._future
        if position.markers & area.bit:
            used = aids & (AGAINST_MARKERS if self._air_cover & area.bit else AGAINST_MARKERS ^ AIR)
            extra = -future * weights.air * (used & AIR)
        else:
            used, extra = aids & PURSUIT_PEEK, future * weights.gift
        aids ^= used
        branches: list[Branch] = []
        meetings = self._appraiser.draws.meetings(position, army, area, carried, used)
        for (outcome, kept, medals, has_fired), chance in meetings:
            if outcome == "repulsed":
                branches.append((chance, extra, spot, (kept + left_behind, NOTHING, 0, aids)))
                continue
            if outcome == "onward":
                after = (kept, due, left - 1, aids)
            else:
                after = (kept, FUEL, left - 1, aids) if army.is_armored else (kept, NOTHING, 0, aids)
            gain = extra + self._trophies(medals) - future * weights.card * has_fired if medals else extra
            branches.append((chance, gain, self._next(spot, area, left_behind), after))
        return branches

    def _trophies(self, medals: float) -> float:
        """At the very end, ammo that does not make up a whole medal is worth nothing (5)."""
        if not self._appraiser.clock.goes_on(0):
            medals = (medals + 3 * int(self._spare_ammo + medals + ROUNDING)) / 4
        return self._appraiser.medal * medals

    def _expected(self, branches: list[Branch]) -> float:
        total = 0.0
        for chance, gain, spot, footing in branches:
            total += chance * (gain + (spot.choices.get(footing) or self._choose(spot, footing))[0])
        return total

    def _steps(self, spot: Spot, footing: Footing) -> list[tuple[Area, list[Branch]]]:
        if not footing[2] or not footing[0].covers(footing[1]):
            return []
        return [(area, branches) for area in self._exits(spot) if (branches := self._branches(spot, footing, area))]

    def _choose(self, spot: Spot, footing: Footing) -> tuple[float, list[Branch]]:
        best: tuple[float, list[Branch]] = spot.worth(footing[0]), []
        if footing[2]:
            for _, branches in self._steps(spot, footing):
                if (value := self._expected(branches)) > best[0]:
                    best = value, branches
        spot.choices[footing] = best
        return best

    def _endings(self, branches: list[Branch], reached: float = 1.0, gained: float = 0.0) -> list[Ending]:
        endings = []
        for chance, gain, spot, footing in branches:
            value, following = spot.choices[footing]
            if following:
                endings += self._endings(following, reached * chance, gained + gain)
            else:
                endings.append(Ending(reached * chance, value + gained + gain, spot, footing))
        return endings

    def _position(self, spot: Spot, footing: Footing) -> Position:
        position, used = spot.stopped.copy(), self._footing[3] & ~footing[3]
        position.ground[position.where[self._army.index].index] = footing[0]
        forget_peeks(position, used)
        if used & AIR:
            position.group.air_on, position.group.air_spent = None, True
        return position

    def _option(self, first: Area, branches: list[Branch], value: float) -> Option:
        endings, colour = self._endings(branches), self._appraiser.colour.id
        wins = [each for each in endings if (result := each.spot.stopped.result) and colour in result.winners]
        winning = fsum(each.chance for each in wins)
        others = [each for each in endings if each not in wins] or wins
        chances: dict[Spot, float] = {}
        for each in others:
            chances[each.spot] = chances.get(each.spot, 0.0) + each.chance
        likeliest = max(chances, key=chances.__getitem__)
        mean = fmean([each.value for each in others], [each.chance for each in others])
        typical = min((each for each in others if each.spot is likeliest), key=lambda each: abs(each.value - mean))
        outcome = self._position(likeliest, typical.footing)
        route = max((each.spot.route for each in wins), key=len, default=likeliest.route) or (first,)
        luck = mean - self._appraiser.worth(outcome, self._future)
        return Option(Advance(self._army, route), value, outcome, luck, winning)

    def stopping(self) -> Option:
        order = Errand((STOP,), f"{self._start.position.title(self._army)} has gone far enough")
        return Option(order, self._start.worth(self._footing[0]), self._position(self._start, self._footing))

    def options(self, most: int, least_gain: float = WORTH_MOVING) -> list[Option]:
        """The best move for each first area, best first."""
        steps = [
            (self._expected(branches), area, branches) for area, branches in self._steps(self._start, self._footing)
        ]
        steps.sort(key=lambda step: -step[0])
        enough = self._start.worth(self._footing[0]) + least_gain
        return [self._option(area, branches, value) for value, area, branches in steps[:most] if value > enough]


def _may_dash(position: Position, move: Move) -> bool:
    """Schnellkampfgruppe triples the search, so it is counted on only when it brings a Victory area within reach."""
    group = position.group
    if not move.army.is_armored or SCHNELLKAMPFGRUPPE not in group.hand:
        return False
    reach = group.colour.graph.within(position.where[move.army.index].bit, move.left + 1)
    return bool(reach & group.colour.goals & position.uncontrolled)


def _air_cover(position: Position, start: Area, may_prepare: bool) -> int:
    """The markers against which Air Support would count."""
    group = position.group
    if isinstance(group.air_on, Area):
        return group.air_on.bit
    if group.air_on is not None:
        return position.markers if group.air_on is position.board.soviet_deck else 0
    if group.air_spent or not may_prepare:
        return 0
    return position.markers & (group.colour.graph.around(start.bit) if position.variant.soviet_player else -1)


def march(appraiser: Appraiser, position: Position, army: Army, future: float, may_prepare: bool = True) -> March:
    move = Move(army, ARMORED_ALLOWANCE, FUEL) if army.is_armored else Move(army, FIELD_ALLOWANCE, NOTHING)
    return March(appraiser, position, move, future, may_prepare)


def field_advance(
    appraiser: Appraiser, position: Position, future: float, may_prepare: bool = True, is_rear_first: bool = False
) -> list[Option]:
    """The Field Armies that gain by moving, as a rule the foremost first so that it clears the road for the rest."""
    armies = position.board.armies_in[able_to_move(position) & appraiser.colour.field_armies]
    whole: Option | None = None
    for army in sorted(
        armies, key=lambda army: appraiser.surveyor.to_go(position.where[army.index]), reverse=is_rear_first
    ):
        for option in march(appraiser, position, army, future, may_prepare).options(1):
            position = option.outcome
            if whole is not None:
                value = whole.winning * appraiser.victory + (1 - whole.winning) * (option.value + whole.luck)
                winning = 1 - (1 - whole.winning) * (1 - option.winning)
                first, this = whole.order, option.order
                assert isinstance(first, Advance) and isinstance(this, Advance)
                option = Option(
                    first._replace(later=first.later + this.route), value, position, whole.luck + option.luck, winning
                )
            whole = option
        if position.result is not None:
            break
    return [] if whole is None else [whole]
