"""What a position is worth to the active player, in medals."""

from collections.abc import Callable
from typing import NamedTuple

from rasputitsa.bots.planning import Meter
from rasputitsa.bots.race_to_moscow.plans.clock import Clock
from rasputitsa.bots.race_to_moscow.plans.draws import Draws
from rasputitsa.bots.race_to_moscow.plans.terrain import Surveyor
from rasputitsa.bots.race_to_moscow.plans.weights import Weights
from rasputitsa.games.race_to_moscow.loads import NOTHING, Load
from rasputitsa.games.race_to_moscow.pieces import Army
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.supplies import at_hand

VICTORY, LAST_CHANCE_VICTORY = 8.0, 30.0  # above the position as it stands
RIVAL_MEDAL = 0.5
FOOD_PLENTY, AMMO_PLENTY = 0.5, 1.6  # times `plenty`
IN_STOCK = 0.5  # the share of a truck's worth before it is collected
SPARE_TRAIN = 0.12  # how fast further trains lose their worth
SECOND_LEVEL = 0.3
LAST_TRAINS = 1.5  # times `hunger`, when anybody could start a Re-organization
SURE_FUTURE = 0.3  # from here up, every rival has another reaction

# How fit an Army is, by the tokens that it has: to take each kind of area, and to move.
BY_AMMO = ((0.55, 0.85, 1.0), (0.0, 0.25, 0.7, 0.95, 1.0), (0.0, 0.0, 0.1, 0.45, 0.85, 1.0))
ARMORED_BY_FUEL, FIELD_BY_FUEL = (0.0, 0.7, 0.92, 1.0), (0.75, 1.0)


class Fitness(NamedTuple):
    """The shares of its pulls that an Army can claim, and what its state is worth apart from them."""

    open: float
    defended: float
    fortress: float
    kit: float


def _by(table: tuple[float, ...], tokens: int) -> float:
    return table[min(tokens, len(table) - 1)]


class Appraiser:
    """An Army's card and its area count as one pile, since it can trade between them at will.

    `future` is the share of their full worth that all things but medals have, as the `Clock` gives it.
    """

    def __init__(self, position: Position, weights: Weights, meter: Meter) -> None:
        self.weights, self.meter, self.colour = weights, meter, position.group.colour
        self.clock, self.draws = Clock(position, weights.horizon), Draws(position)
        self.surveyor = Surveyor(position, weights)
        self.medal, self.round = self.surveyor.medal, position.round
        self._fitness: dict[tuple[bool, bool, Load], Fitness] = {}
        self._take = position.logistics.take
        self._hunger = weights.hunger * (LAST_TRAINS if position.stock_trains <= self._take else 1)
        variant = position.variant
        rivals = variant.players - 1
        self._last_strikes = self.clock.players_to_come / rivals if rivals and not variant.soviet_player else 1.0
        stake = VICTORY + (LAST_CHANCE_VICTORY - VICTORY) * (1 - self.clock.goes_on(0))
        self.victory = self.worth(position, 1.0) + stake

    def halt(self, army: Army) -> float:
        return self.weights.armored_halt if army.is_armored else self.weights.field_halt

    def _fit(self, army: Army, is_halted: bool, supplies: Load) -> Fitness:
        weights = self.weights
        mobility = 0.0 if is_halted else _by(ARMORED_BY_FUEL if army.is_armored else FIELD_BY_FUEL, supplies.fuel)
        odds = [mobility * _by(table, supplies.ammo) for table in BY_AMMO]
        kit = (weights.armored_kit if army.is_armored else weights.field_kit) * (odds[0] + odds[1]) / 2
        kit -= self.halt(army) * (1.0 if is_halted else 0.0 if supplies.food else self._hunger)
        easy, defended, fortress = (weights.unready + (1 - weights.unready) * each for each in odds)
        found = self._fitness[army.is_armored, is_halted, supplies] = Fitness(easy, defended, fortress, kit)
        return found

    def _readiness(self, army: Army, is_halted: bool, supplies: Load, pulls: list[float]) -> float:
        easy, defended, fortress, kit = self._fitness.get((army.is_armored, is_halted, supplies)) or self._fit(
            army, is_halted, supplies
        )
        return kit + easy * pulls[0] + defended * pulls[1] + fortress * pulls[2]

    def _means(self, position: Position) -> float:
        """Vehicles, markers and cards."""
        weights, group = self.weights, position.group
        route = self.surveyor.supply_lines
        jam = (route & position.train_lines).bit_count() + (route & group.truck_lines).bit_count()
        # All this comes back with the next Re-organization.
        spent = weights.jam * jam + weights.hq * group.hq_spent + weights.air * group.air_spent
        spent += weights.truck * IN_STOCK * group.truck_lines.bit_count()
        return (
            weights.truck * (1 - IN_STOCK) * group.trucks
            + weights.train * group.trains / (1 + SPARE_TRAIN * group.trains)
            - spent * (1 - weights.queue * (position.stock_trains <= self._take))
            + weights.card * len(group.hand)
            + SECOND_LEVEL * position.level
            + self.surveyor.marker * position.pool
        )

    def worth(self, position: Position, future: float) -> float:
        army = self.colour.armies[0]
        return self.by_supplies(position, army, future)(at_hand(position, army))

    def by_supplies(self, position: Position, varied: Army, future: float) -> Callable[[Load], float]:
        """The worth for whatever one Army may have at hand, so that each way a move can go is quick to weigh."""
        self.meter.spend()
        if position.result is not None:
            ending = self.victory if self.colour.id in position.result.winners else -LAST_CHANCE_VICTORY
            return lambda supplies: ending
        weights, group, terrain = self.weights, position.group, self.surveyor.terrain(position)
        price_in, ground, own_area = self.surveyor.price, position.ground, position.where[varied.index]
        promise = terrain.promise + self._means(position)
        fuel = ammo = food = 0.0
        piles = [
            (area, pile)
            for area in position.board.areas_in[group.control & ~position.occupied]
            if (pile := ground[area.index]) is not NOTHING
        ]
        for army, pulls in terrain.pulls.items():
            if army is not varied:
                piles.append((position.where[army.index], pile := at_hand(position, army)))
                promise += self._readiness(army, position.halted & army.bit > 0, pile, pulls)
        for area, pile in piles:
            price = price_in(terrain, area)
            fuel, ammo, food = fuel + price * pile.fuel, ammo + price * pile.ammo, food + price * pile.food

        gray, white, brown = position.groups
        rivals = gray.medal_tokens + white.medal_tokens + brown.medal_tokens - group.medal_tokens
        strikes = max(self._last_strikes, min(future / SURE_FUTURE, 1.0))
        settled = self.medal * (group.medal_tokens - RIVAL_MEDAL * rivals) - strikes * terrain.medals_at_risk
        price, pulls, is_halted = price_in(terrain, own_area), terrain.pulls[varied], position.halted & varied.bit > 0
        plenty = weights.plenty

        def worth(supplies: Load) -> float:
            all_fuel = weights.fuel * (fuel + price * supplies.fuel)
            all_ammo = ammo + price * supplies.ammo
            all_food = weights.food * (food + price * supplies.food)
            stores = (
                all_fuel / (1 + all_fuel / plenty)
                + all_ammo / (1 + all_ammo / (AMMO_PLENTY * plenty))
                + all_food / (1 + all_food / (FOOD_PLENTY * plenty))
            )
            return settled + future * (promise + stores + self._readiness(varied, is_halted, supplies, pulls))

        return worth
