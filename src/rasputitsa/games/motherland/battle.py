"""The strengths, column and modifiers of a battle (7.1-7.7; 8.1-8.7)."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from rasputitsa.boards.hexes import Sides
from rasputitsa.boards.sets import first, union
from rasputitsa.core.actions import Rule
from rasputitsa.core.events import Modifier
from rasputitsa.games.motherland.air import umbrellas
from rasputitsa.games.motherland.mobility import ignored_rivers
from rasputitsa.games.motherland.pieces import AXIS, SOVIET, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.hexwar.odds import Ground
from rasputitsa.hexwar.pieces import Factors

LEADER_RANGE, SIEGE_RANGE, SIEGE_BONUS = 3, 2, 4

HOPELESS = Rule("7.1.2", "The odds would be below the first column of the table")

Strengths = Callable[[Unit], Factors]
"""Stands in for `position.factors`, so as to try out markers that have not been drawn."""


class Battle(Struct, frozen=True):
    """Sets of units, and of the hexes that they stood in when it was declared."""

    attackers: int
    defenders: int
    origins: int
    targets: int
    is_overrun: bool = False
    has_siege_gun: bool = False


def battle_for(position: Position, attackers: int, targets: int, is_overrun: bool = False) -> Battle:
    """Units that have already fought in this Combat Phase take no part (7.14.3; 8.107)."""
    defenders = position.units_at(1 - position.phasing, targets) & ~position.fought
    return Battle(attackers, defenders, position.hexes_of(attackers), targets, is_overrun)


def toothless(position: Position, units: int) -> int:
    """Those with no attack strength. An army always has some."""
    members = position.board.units_in[units & ~position.board.armies]
    return union([unit.bit for unit in members if not position.factors(unit).attack])


def strikes(position: Position, units: int) -> int:
    """The hexes that one of these units can attack: over no water but ice."""
    terrain = position.board.map
    hexes = terrain.passable.across(position.hexes_of(units))
    if position.is_snow and (crossers := units & position.board.ice_crossers):
        hexes |= terrain.ice.across(position.hexes_of(crossers))
    return hexes


def strikers(position: Position, hexes: int) -> int:
    """The phasing units that are placed to attack one of these hexes."""
    terrain, side = position.board.map, position.phasing
    found = position.units_at(side, terrain.passable.across(hexes))
    if position.is_snow and hexes & terrain.ice.zone_of(terrain.land):
        found |= position.units_at(side, terrain.ice.across(hexes)) & position.board.ice_crossers
    return found


def _halved(value: int) -> int:
    return (value + 1) // 2


def attack_strength(position: Position, battle: Battle, factors: Strengths | None = None) -> int:
    factors, weakened = factors or position.factors, position.unsupplied
    members = position.board.units_in[battle.attackers]
    return sum([_halved(factors(unit).attack) if unit.bit & weakened else factors(unit).attack for unit in members])


def river(position: Position, battle: Battle) -> str:
    """The kind that shields the defender, if every attacker is across one (7.4.2; 8.42-8.46)."""
    terrain = position.board.map

    def is_crossed(sides: Sides) -> bool:
        return bool(sides.across(battle.origins) & battle.targets)

    if is_crossed(terrain.dry) or (battle.is_overrun and is_crossed(ignored_rivers(position, battle.attackers))):
        return ""
    is_major = is_crossed(terrain.major_rivers) or (position.edition.ice_is == "major" and is_crossed(terrain.ice))
    return "major" if is_major else "minor"


def counted_defenders(position: Position, battle: Battle) -> int:
    """7.2.7, 7.2.8"""
    board, units = position.board, battle.defenders
    if position.edition.one_hq_and_depot_defend and (units & (board.hqs | board.depots)).bit_count() > 1:
        for place in board.map.hexes_in[battle.targets]:
            for kind in (board.hqs, board.depots):
                alike = units & kind & position.stacks.get(place, 0)
                units ^= alike ^ first(alike)
    return units


def defence_strength(position: Position, battle: Battle, factors: Strengths | None = None) -> int:
    """A value that is both halved and doubled stays as it is (1.5.1; 2.4)."""
    factors, shield, total = factors or position.factors, river(position, battle), 0
    for unit in position.board.units_in[counted_defenders(position, battle)]:
        value, is_weakened = factors(unit).defence, unit.bit & position.out_of_supply
        if shield == "major":
            total += value if is_weakened else 2 * value
        else:
            total += _halved(value) if is_weakened else value
    return total + min(total, 2) if shield == "minor" else total


def strongholds(position: Position) -> int:
    """Major cities, and the fortresses that still stand, in which only Soviets can be."""
    terrain = position.board.map
    return terrain.cities | terrain.fortresses & ~position.entered


def ground(position: Position, battle: Battle) -> Ground:
    """The defender's best."""
    terrain, targets = position.board.map, battle.targets
    if targets & strongholds(position) or (targets & terrain.swamp and not position.is_snow):
        return "city"
    return "rough" if targets & (terrain.forest | terrain.mountains | terrain.swamp) else "clear"


def meets_minimum(position: Position, battle: Battle, factors: Strengths | None = None) -> bool:
    if not position.edition.has_minimum_odds:
        return True
    strengths = attack_strength(position, battle, factors), defence_strength(position, battle, factors)
    return position.board.crt.is_on_table(ground(position, battle), *strengths)


def is_hopeless(position: Position, battle: Battle) -> bool:
    """Below the table, whichever markers of their class the unknown armies draw."""

    def at_best(unit: Unit) -> Factors:
        is_unknown = unit.grade is not None and unit not in position.markers
        return position.board.best_cases[unit.grade] if is_unknown else position.factors(unit)

    return not meets_minimum(position, battle, at_best)


def _covers(position: Position, ranges: Sequence[int], targets: int) -> bool:
    return any(targets & hexes == targets for hexes in ([union(ranges)] if position.edition.ranges_combine else ranges))


def air_shift(position: Position, battle: Battle) -> int:
    """7.5; 8.5"""
    if position.is_snow or not _covers(position, umbrellas(position), battle.targets):
        return 0
    return 1 if position.phasing == AXIS else -1


def column(position: Position, battle: Battle, factors: Strengths | None = None) -> int:
    crt, strengths = (
        position.board.crt,
        (attack_strength(position, battle, factors), defence_strength(position, battle, factors)),
    )
    return crt.shifted(crt.column(ground(position, battle), *strengths), air_shift(position, battle))


def leader(position: Position, battle: Battle) -> Unit | None:
    """The best in range of a Soviet attack (7.7; 8.6)."""
    board = position.board
    leaders = board.units_in[board.leaders & position.on_map if position.phasing == SOVIET else 0]
    ranges = {unit: board.map.near(position.where[unit.index].bit, LEADER_RANGE) for unit in leaders}
    if not _covers(position, list(ranges.values()), battle.targets):
        return None
    return max((unit for unit in leaders if ranges[unit] & battle.targets), key=lambda unit: unit.row.rating)


def can_bombard(position: Position, battle: Battle) -> bool:
    """7.6; 8.7"""
    board, guns = position.board, position.board.siege & position.on_map
    if not guns or position.quota_used or battle.is_overrun or not battle.attackers & board.germans:
        return False
    here = position.hex_of(guns)
    if battle.targets & ~(strongholds(position) & board.map.near(here.bit, SIEGE_RANGE)):
        return False
    if position.edition.siege_gun_in_contact_needs == "attacker":
        return not position.siege_in_contact or bool(here.bit & battle.origins)
    return not here.bit & position.zoc(SOVIET) or position.units(AXIS, here) != guns


def roll_modifiers(position: Position, battle: Battle) -> list[Modifier]:
    best = leader(position, battle)
    terms = (
        ("Overrun", int(battle.is_overrun), "8.0.3|6.1"),
        ("Winter", position.this_turn.winter, "7.4.5|11.27"),
        (best.row.name if best else "", best.row.rating if best else 0, "7.7.2|8.62"),
        ("Siege gun", SIEGE_BONUS * battle.has_siege_gun, "7.6.2|8.71"),
    )
    return [Modifier(label, value, position.cite(case)) for label, value, case in terms if value]
