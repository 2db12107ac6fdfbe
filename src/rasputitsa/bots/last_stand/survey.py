"""What can be said of the enemy whatever one's own units do. It is worked out once, and lasts until he changes."""

from functools import cached_property

from rasputitsa.boards.sets import union
from rasputitsa.bots.hexes import rings_around
from rasputitsa.bots.last_stand import fronts, weights
from rasputitsa.bots.last_stand.geography import ground_at
from rasputitsa.bots.last_stand.odds import Defence
from rasputitsa.bots.last_stand.strengths import attack_of, is_last_turn, objectives_of
from rasputitsa.games.last_stand.battle import Battle, shifts
from rasputitsa.games.last_stand.pieces import GERMAN, SOVIET, Hex, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.prospects import prospects
from rasputitsa.games.last_stand.tables import Weather

MOST_SURVEYS = 8


def next_weather(position: Position) -> Weather:
    """In which supply will next be traced. If it is to be rolled, one that closes secondary roads where that may be."""
    if is_last_turn(position):
        return position.weather
    chart = position.board.charts.turns[position.turn]
    possible = chart.variable_weather if position.variant.variable_weather else [chart.weather]
    return next((each for each in possible if each in ("rain", "snow")), chart.weather)


def plain_shift(position: Position, side: int, is_overrun: bool = False) -> int:
    """Of an attack with neither air nor support."""
    twin = position.copy()
    twin.phase = "german-combat" if side == GERMAN else "soviet-combat"
    return sum(each.value for each in shifts(twin, Battle("overrun" if is_overrun else "attack", 0, 0, 0)))


class Survey:
    def __init__(self, position: Position, side: int) -> None:
        # The side's own units are wiped from this copy, so that nothing here can depend on where they stood.
        self._position = position = position.copy()
        position.present[side] = position.manned[side] = position.projecting[side] = 0
        position.phase = "german-combat" if side == GERMAN else "soviet-combat"
        self.side, self.terrain = side, position.board.map
        self.enemies = position.board.units_of[1 - side] & position.on_map
        self.mobile = self.enemies & position.board.combat_units & ~position.board.immobile
        self.mobile_hexes = position.hexes_of(self.mobile)
        is_winter = position.this_turn.weather == "snow"
        self.posture = (weights.ATTACKING if is_winter == (side == SOVIET) else weights.DEFENDING)[side]
        self.attack_shift, self.overrun_shift = plain_shift(position, side), plain_shift(position, side, True)
        reply = position.copy()  # the Germans answer in the next turn
        reply.weather = next_weather(position) if side == SOVIET else position.weather
        self.enemy_shift, self.enemy_weather = plain_shift(reply, 1 - side), reply.weather
        self._defences: dict[Hex, Defence] = {}
        self.ranges: dict[tuple[Unit, Hex, int], int] = {}  # what a unit could attack, from a hex with so many points

    def defence(self, place: Hex) -> Defence:
        if place not in self._defences:
            odds = prospects(self._position, Battle("attack", 0, 0, place.bit)).defence
            self._defences[place] = tuple((strength, round(chance, 3)) for strength, chance in odds.items())
        return self._defences[place]

    @cached_property
    def by_pace(self) -> dict[int, int]:
        """The hexes of the enemy's units, by their movement allowance."""
        position, found = self._position, dict[int, int]()
        for unit in position.board.units_in[self.mobile]:
            halvings = 2 if position.isolated & unit.bit else bool(position.out_of_supply & unit.bit)
            pace = -(-position.factors(unit).movement >> halvings)
            found[pace] = found.get(pace, 0) | position.where[unit.index].bit
        return found

    @cached_property
    def threat(self) -> dict[Hex, float]:
        """The strength that may be expected to attack each hex."""
        position, terrain, found = self._position, self.terrain, dict[Hex, float]()
        for pace, hexes in self.by_pace.items():
            reach = 1 + round(pace * weights.HEXES_A_POINT)
            for origin in terrain.hexes_in[hexes]:
                stack = position.stacks[origin] & self.mobile
                sharing = sum(bool(origin.bit & each) for each in self.by_pace.values())
                strength = weights.THREAT_SHARE * attack_of(position, stack) / sharing
                for steps, ring in enumerate(rings_around(terrain, origin.bit)[1 : reach + 1]):
                    share = strength * (1 - steps / reach)
                    for place in terrain.hexes_in[ring]:
                        found[place] = found.get(place, 0.0) + share
        return found

    @cached_property
    def line(self) -> fronts.Line:
        position, objectives = self._position, objectives_of(self._position, self.side)
        active = position.hexes_of(self.mobile & ~position.isolated)
        if self.posture.is_advancing:
            return fronts.screen(self.terrain, active, objectives)
        if self.side == GERMAN:
            formations = tuple(position.board.formations)
            return fronts.german_perimeter(self.terrain, formations, active | position.soviet_sources, objectives)
        return fronts.soviet_line(
            self.terrain, self.mobile_hexes, objectives, bool(self.terrain.rivers(self.enemy_weather))
        )

    @cached_property
    def line_hexes(self) -> int:
        return union(place.bit for place in self.line)

    @cached_property
    def good_ground(self) -> int:
        rough = union(place.bit for place in self.terrain.hexes if ground_at(self.terrain, place) != "clear")
        return rough | (self.terrain.entrenchments if self.side == SOVIET else 0)


_latest: list[tuple[object, Survey]] = []


def survey_of(position: Position, side: int) -> Survey:
    enemies = position.board.units_of[1 - side]
    facts = (
        (side, position.board, position.scenario, position.variant, position.turn, position.weather, position.damage),
        (position.occupied, position.cups, position.revealed, bytes(position.lost)),
        (position.out_of_supply, position.isolated, position.disrupted & enemies, position.retreated & enemies),
        {place: units & enemies for place, units in position.stacks.items() if units & enemies},
    )
    for known, survey in _latest:
        if known == facts:
            return survey
    _latest[:] = [(facts, survey := Survey(position, side)), *_latest[: MOST_SURVEYS - 1]]
    return survey
