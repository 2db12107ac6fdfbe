"""The strengths, odds and column shifts of an attack (6.0-6.3)."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from rasputitsa.boards.hexes import Sides
from rasputitsa.core.events import Modifier
from rasputitsa.games.last_stand.lines import SUPPORT_RANGE, Network
from rasputitsa.games.last_stand.morale import damage_shift
from rasputitsa.games.last_stand.pieces import GERMAN, SOVIET, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.terrain import Map
from rasputitsa.hexwar.odds import Ground
from rasputitsa.hexwar.pieces import Factors

ENTRENCHMENT = 2  # 6.22
WEATHER_SHIFTS = {"frozen": 1, "snow": 2}  # 6.31
AIR_SHIFT = SUPPORT_SHIFT = 2  # 6.32, 6.33

Supposed = Mapping[Unit, Factors]
"""Strengths to assume for face-down units."""
AS_PRINTED: Supposed = {}


class Battle(Struct, frozen=True):
    """The phasing side attacks. `attackers` and `support` are sets of units, and `origins` and `targets` of hexes."""

    kind: Literal["attack", "overrun", "katyusha"]
    attackers: int
    origins: int
    targets: int
    support: int = 0
    attacker_air: bool = False
    defender_air: bool = False


def defenders(position: Position, battle: Battle) -> int:
    """Units that have already retreated in this Combat Phase add nothing (6.68)."""
    units = position.units_at(1 - position.phasing, battle.targets) & position.board.combat_units
    return units & ~position.retreated if battle.kind == "attack" else units


def _divided(strength: int, divisor: int) -> int:
    return -(-strength // divisor)


def _supply_divisor(position: Position, unit: Unit) -> int:
    return 4 if position.isolated & unit.bit else 2 if position.out_of_supply & unit.bit else 1


def unbridged_rivers(position: Position) -> Sides:
    """6.21"""
    terrain, weather = position.board.map, position.weather
    return terrain.rivers(weather) - terrain.roads(weather) - terrain.railways


def attack_divisor(position: Position, battle: Battle, unit: Unit) -> int:
    """Each halving doubles it, and a unit's strength is rounded up once (6.21, 6.23-6.26)."""
    board = position.board
    is_across_river = unbridged_rivers(position).across(position.where[unit.index].bit) & battle.targets
    is_cramped = unit.bit & board.armour and battle.targets & board.map.cities
    return _supply_divisor(position, unit) << bool(is_across_river) + bool(is_cramped)


def attack_strength(position: Position, battle: Battle, supposed: Supposed = AS_PRINTED) -> int:
    return sum(
        _divided((supposed.get(unit) or position.factors(unit)).attack, attack_divisor(position, battle, unit))
        for unit in position.board.units_in[battle.attackers]
    )


def _is_sustained(position: Position, unit: Unit) -> bool:
    """A factory, or a garrison with a rear line, keeps those who defend with it in supply (7.23)."""
    board, place = position.board, position.where[unit.index]
    stack = position.stacks[place]
    if stack & board.factories:
        return True
    return bool(stack & board.garrisons and Network(position, SOVIET).rear(position.soviet_sources) & place.bit)


def defence_divisor(position: Position, unit: Unit) -> int:
    divisor = _supply_divisor(position, unit)
    if divisor > 1 and unit.side == SOVIET and _is_sustained(position, unit):
        divisor = 1
    return divisor << bool(unit.bit & position.board.armour and position.where[unit.index].row.settlement == "city")


def defence_strength(position: Position, battle: Battle, supposed: Supposed = AS_PRINTED) -> int:
    """The entrenchment's 2 is added before halving, to whichever unit keeps the most of it (6.22, 6.26)."""
    total = bonus = 0
    for unit in position.board.units_in[defenders(position, battle)]:
        printed, divisor = (supposed.get(unit) or position.factors(unit)).defence, defence_divisor(position, unit)
        total += _divided(printed, divisor)
        if unit.side == SOVIET and position.where[unit.index].row.entrenchment:
            bonus = max(bonus, _divided(printed + ENTRENCHMENT, divisor) - _divided(printed, divisor))
    return total + bonus


def best_ground(terrain: Map, hexes: int) -> Ground:
    """For a defender (6.16)."""
    if hexes & terrain.cities:
        return "city"
    return "rough" if hexes & (terrain.forest | terrain.marsh | terrain.towns) else "clear"


def ground(position: Position, battle: Battle) -> Ground:
    return best_ground(position.board.map, battle.targets)


def supported_by(position: Position, supply_unit: Unit, network: Network) -> int:
    """The units of its formation that can trace Offensive Support to it (7.44)."""
    zone = network.within(position.where[supply_unit.index].bit, SUPPORT_RANGE)
    return position.units_at(GERMAN, zone) & position.board.in_formation[supply_unit.formation]


def has_support(position: Position, battle: Battle) -> bool:
    """For at least half the attackers (6.33)."""
    if not battle.support:
        return False
    network, supported = Network(position, GERMAN), 0
    for supply_unit in position.board.units_in[battle.support]:
        supported |= supported_by(position, supply_unit, network)
    return 2 * (supported & battle.attackers).bit_count() >= battle.attackers.bit_count()


def shifts(position: Position, battle: Battle) -> list[Modifier]:
    """In columns, to the attacker's good. Katyushas have none (8.14)."""
    if battle.kind == "katyusha":
        return []
    cold, weather = WEATHER_SHIFTS.get(position.weather, 0), position.weather.capitalize()
    if position.phasing == SOVIET:
        found = [Modifier(weather, cold * (battle.kind == "attack"), "6.31")]
    elif has_support(position, battle):
        found = [Modifier("Offensive Support", SUPPORT_SHIFT, "6.33")]
    else:
        found = [Modifier(weather, -cold, "6.31")]
    found += [
        Modifier("Soviet Damage", damage_shift(position) * (position.phasing == GERMAN), "6.35"),
        Modifier("Attacker's air", AIR_SHIFT * battle.attacker_air, "6.32"),
        Modifier("Defender's air", -AIR_SHIFT * battle.defender_air, "6.32"),
    ]
    return [each for each in found if each.value]


def final_column(position: Position, battle: Battle, attack: int, defence: int, shift: int) -> int:
    crt = position.board.crt
    if battle.kind == "katyusha":
        return crt.katyusha_column
    return crt.shifted(crt.column(ground(position, battle), attack, defence), shift)


def column(position: Position, battle: Battle) -> int:
    """Once every unit is face up."""
    shift = sum(each.value for each in shifts(position, battle))
    return final_column(position, battle, attack_strength(position, battle), defence_strength(position, battle), shift)
