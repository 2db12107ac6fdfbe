"""Amounts of fuel, ammo and food (2.3), and of trucks and trains (2.4)."""

import re
from functools import cache, lru_cache

from rasputitsa.core.actions import Action, Named
from rasputitsa.core.wording import counted, listed

WRITTEN = re.compile(r"(?:([0-9]{1,3})f)?(?:([0-9]{1,3})a)?(?:([0-9]{1,3})d)?")


class Load(Named, frozen=True, eq=False):
    """Written like `3f2a1d`, where d is food. Made only by `load`, so that equal loads are one object."""

    fuel: int
    ammo: int
    food: int
    total: int

    def __add__(self, other: "Load") -> "Load":
        return load(self.fuel + other.fuel, self.ammo + other.ammo, self.food + other.food)

    def __sub__(self, other: "Load") -> "Load":
        return load(self.fuel - other.fuel, self.ammo - other.ammo, self.food - other.food)

    def __and__(self, other: "Load") -> "Load":
        """As much of one as the other can meet."""
        return load(min(self.fuel, other.fuel), min(self.ammo, other.ammo), min(self.food, other.food))

    def covers(self, other: "Load") -> bool:
        return self.fuel >= other.fuel and self.ammo >= other.ammo and self.food >= other.food

    @property
    def amounts(self) -> dict[str, int]:
        return {"fuel": self.fuel, "ammo": self.ammo, "food": self.food}

    @property
    def words(self) -> str:
        return listed(f"{amount} {kind}" for kind, amount in self.amounts.items() if amount)


@cache
def load(fuel: int, ammo: int, food: int, /) -> Load:
    written = "".join(f"{amount}{letter}" for amount, letter in zip((fuel, ammo, food), "fad", strict=True) if amount)
    return Load(written or "nothing", fuel, ammo, food, fuel + ammo + food)


NOTHING, FUEL, AMMO, FOOD = load(0, 0, 0), load(1, 0, 0), load(0, 1, 0), load(0, 0, 1)
ONE_OF_EACH = FUEL + AMMO + FOOD


def read_load(text: str) -> Load | None:
    if text.lower() == NOTHING.id:
        return NOTHING
    found = WRITTEN.fullmatch(text.lower())
    return load(*(int(amount or 0) for amount in found.groups())) if found and text else None


def portions(verb: str, whole: Load, least: int, most: int) -> tuple[Action, ...]:
    """An action for each part of a load that has from `least` to `most` tokens."""
    return _portions(verb, whole & load(most, most, most), least, most)


@lru_cache(maxsize=8192)
def _portions(verb: str, whole: Load, least: int, most: int) -> tuple[Action, ...]:
    return tuple(
        Action(verb, load(fuel, ammo, food))
        for fuel in range(whole.fuel + 1)
        for ammo in range(whole.ammo + 1)
        for food in range(whole.food + 1)
        if least <= fuel + ammo + food <= most
    )


class Transports(Named, frozen=True, eq=False):
    """Written like `2-trucks-1-train`. Made only by `transports`."""

    trucks: int
    trains: int

    @property
    def words(self) -> str:
        return listed(counted(*each) for each in ((self.trucks, "truck"), (self.trains, "train")) if each[0])


@cache
def transports(trucks: int, trains: int, /) -> Transports:
    return Transports(f"{counted(trucks, 'truck')} {counted(trains, 'train')}".replace(" ", "-"), trucks, trains)
