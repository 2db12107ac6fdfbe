"""The measurements of a position that the fitted weights multiply."""

from math import log

from rasputitsa.bots.slaughterhouse.clock import coming_weather
from rasputitsa.bots.slaughterhouse.staffwork.forces import FULL_PULL, Force, Forces
from rasputitsa.bots.slaughterhouse.staffwork.horizon import Horizon
from rasputitsa.bots.slaughterhouse.strength import air_support, success_chance
from rasputitsa.games.slaughterhouse.pieces import AXIS, SOVIET
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.supply import supply_lines

Row = tuple[float, ...]

OBJECTIVE_FEATURES = (
    *("constant", "refit-to-come", "beside-soviet-zone", "terrain"),
    *("garrison-steps", "garrisoned", "left-open", "assault-odds", "contested", "cut-off"),
    *("panzer-pull", "infantry-pull", "soviet-pull"),
)
BALANCE_FEATURES = (
    *("constant", "refit-to-come", "points-held", "cities-held", "capital-before-refit"),
    *("axis-units", "soviet-units", "axis-cut-off", "soviet-cut-off", "axis-strike", "soviet-strike"),
    *("advantage", "combined-operations"),
)
SOVIET_CITY, SOVIET_FORTRESS, AXIS_CITY, BALANCE = TABLES = ("soviet-city", "soviet-fortress", "axis-city", "balance")

LEAST_PULL = 0.03
USUAL_TERRAIN = 2
EVEN_ODDS = 0.5
PANZER_LOSSES = 2  # 10.4.4
LESSER_STRIKE = 0.25  # the share of any but the best, since an impulse seldom makes two


class Gauge:
    """Measures positions that share a horizon."""

    def __init__(self, start: Position, horizon: Horizon, forces: Forces) -> None:
        board = start.board
        self._horizon = horizon
        self._forces = forces
        self._air = air_support(start, AXIS), 0
        self._has_overruns = coming_weather(start) == "clear"
        self._has_refit = float(not horizon.is_last_turn)
        beside_zone = board.graph.around(board.zones[SOVIET])
        self._objectives = [
            (area.index, area.bit, area.row.vp, area.row.fortress, bool(area.bit & beside_zone), area.row.tem)
            for area in board.areas_in[board.victory_areas]
        ]

    def measure(self, position: Position) -> tuple[list[tuple[str, Row]], Row]:
        """A table and a row for each Victory Point Area, and the row for the balance of everything else."""
        forces = self._forces.of(position, AXIS), self._forces.of(position, SOVIET)
        supplied = supply_lines(position, AXIS), supply_lines(position, SOVIET) | position.board.always_supplied
        axis_reach, axis_odds, axis_strike = self._threats(position, AXIS, *forces)
        soviet_reach, soviet_odds, soviet_strike = self._threats(position, SOVIET, *forces[::-1])
        axis_pulls, axis_units, axis_cut_off = self._totals(forces[AXIS], supplied[AXIS])
        soviet_pulls, soviet_units, soviet_cut_off = self._totals(forces[SOVIET], supplied[SOVIET])
        pulls = iter([log(LEAST_PULL + each / FULL_PULL) for each in self._forces.unpack(axis_pulls + soviet_pulls)])

        as_axis = forces[AXIS], soviet_reach, soviet_odds, ~supplied[AXIS] | position.marked[SOVIET]
        as_soviet = forces[SOVIET], axis_reach, axis_odds, ~supplied[SOVIET]
        held, contested, has_refit = position.control[AXIS], position.contested, self._has_refit
        rows: list[tuple[str, Row]] = []
        points = 0
        for (index, bit, prize, is_fortress, is_beside_zone, terrain), panzers, infantry, soviets in zip(
            self._objectives, pulls, pulls, pulls, strict=True
        ):
            if held & bit:
                table, (garrisons, reach, odds, severed) = AXIS_CITY, as_axis
                points += prize
            else:
                table, (garrisons, reach, odds, severed) = SOVIET_FORTRESS if is_fortress else SOVIET_CITY, as_soviet
            garrison = garrisons.get(index)
            row = (
                1.0,
                has_refit,
                1.0 if is_beside_zone else 0.0,
                terrain - USUAL_TERRAIN if garrison else 0.0,
                garrison.steps if garrison else 0.0,
                1.0 if garrison else 0.0,
                1.0 if not garrison and reach & bit else 0.0,
                odds.get(index, 0.0),
                1.0 if contested & bit else 0.0,
                1.0 if severed & bit else 0.0,
                panzers,
                infantry,
                soviets,
            )
            rows.append((table, row))
        return rows, (
            1.0,
            has_refit,
            points,
            (held & position.board.urban).bit_count(),
            has_refit if held & position.board.capital.bit else 0.0,
            axis_units,
            soviet_units,
            axis_cut_off,
            soviet_cut_off,
            axis_strike,
            soviet_strike,
            self._horizon.advantage(position) if position.advantage == AXIS else 0.0,
            self._horizon.combined_operations if position.combined_operations else 0.0,
        )

    def _totals(self, forces: dict[int, Force], supplied: int) -> tuple[int, float, float]:
        """A side's pulls, the worth of its units, and that of those which are cut off but may yet be saved."""
        horizon, pulls, total, cut_off = self._horizon, 0, 0.0, 0.0
        for force in forces.values():
            pulls += force.pulls
            total += force.worth
            if not force.area.bit & supplied:
                cut_off += force.worth
        starved = 0.0 if horizon.is_last_turn else horizon.ending * cut_off
        return pulls, total - starved, cut_off - starved

    def _threats(
        self, position: Position, side: int, own: dict[int, Force], enemy: dict[int, Force]
    ) -> tuple[int, dict[int, float], float]:
        """For a side's next impulse: the Areas in reach, its best odds against each stack, and the harm in prospect."""
        board, air, enemies = position.board, self._air[side], position.occupied[1 - side]
        targets, passable = enemies & ~board.all_zones, ~board.rough & ~enemies
        in_reach, odds = 0, dict[int, float]()
        for force in own.values():
            reach = force.area.neighbours & ~enemies if force.area.bit & enemies else force.area.neighbours
            if force.is_fast:
                reach |= board.graph.around(reach & passable)
            in_reach |= reach
            for target in board.areas_in[(reach | force.area.bit) & targets]:
                attack = force.siege if target.row.fortress else force.attack
                chance = success_chance(attack + air - enemy[target.index].defense)
                if chance > odds.get(target.index, 0.0):
                    odds[target.index] = chance
                may_overrun = force.is_fast and self._has_overruns and not target.bit & board.rough
                if may_overrun and chance > EVEN_ODDS and enemy[target.index].steps <= PANZER_LOSSES:
                    in_reach |= target.neighbours
        if not odds:
            return in_reach, odds, 0.0
        harms = [chance * enemy[index].worth / enemy[index].steps for index, chance in odds.items()]
        return in_reach, odds, (1 - LESSER_STRIKE) * max(harms) + LESSER_STRIKE * sum(harms)
