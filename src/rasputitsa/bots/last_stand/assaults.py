"""Gathering for the Combat Phase: what a unit adds by ending its move next to each enemy hex.

An attack is seldom worth anything until several units have joined it. So each is credited with its share of the best
attack that those who are already there, and those who can still come, could make together.
"""

from rasputitsa.bots.hexes import Scores, disc
from rasputitsa.bots.last_stand import weights
from rasputitsa.bots.last_stand.odds import ways_back
from rasputitsa.bots.last_stand.outlook import Outlook
from rasputitsa.bots.last_stand.strengths import attack_of, attack_on
from rasputitsa.games.last_stand import mobility
from rasputitsa.games.last_stand.battle import SUPPORT_SHIFT, WEATHER_SHIFTS
from rasputitsa.games.last_stand.pieces import GERMAN, Hex, Unit
from rasputitsa.games.last_stand.position import STACKING_LIMIT


def _striking_range(outlook: Outlook, unit: Unit) -> int:
    position, ranges = outlook.position, outlook.survey.ranges
    here, points = position.where[unit.index], mobility.allowance(position, unit)
    if (unit, here, points) not in ranges:
        hexes = mobility.reach(position, unit.bit, points, True).hexes | here.bit
        ranges[unit, here, points] = outlook.terrain.passable.across(hexes)
    return ranges[unit, here, points]


def _gathered(outlook: Outlook, target: Hex, units: int) -> tuple[float, list[float]]:
    """The strength that is there to stay, less what other targets will draw off, and that of each who could come."""
    position, terrain, side = outlook.position, outlook.terrain, outlook.side
    able = outlook.own & outlook.board.combat_units & ~position.disrupted & ~units & ~outlook.board.immobile
    beside = terrain.passable.across(target.bit) & ~position.manned[1 - side]
    settled = position.units_at(side, beside) & able & ~position.ready
    strength = 0.0
    for unit in outlook.board.units_in[settled]:
        rivals = terrain.passable.across(position.where[unit.index].bit) & position.manned[1 - side]
        strength += attack_on(position, unit.bit, target) / (1 if target.row.garrisons else rivals.bit_count())
    room = STACKING_LIMIT * min(beside.bit_count(), weights.SIDES_ATTACKED) - settled.bit_count() - units.bit_count()
    near = position.units_at(side, disc(terrain, target, weights.FARTHEST_HELP)) & able & position.ready
    coming = [unit for unit in outlook.board.units_in[near] if _striking_range(outlook, unit) & target.bit]
    coming.sort(key=lambda unit: terrain.grid.distance(position.where[unit.index].cell, target.cell))
    return strength, [_strength_against(outlook, unit.bit, target) for unit in coming[: max(room, 0)]]


def _strength_against(outlook: Outlook, units: int, target: Hex) -> float:
    cramped = units & outlook.board.armour if target.row.settlement == "city" else 0
    return attack_of(outlook.position, units) - (attack_of(outlook.position, cramped) / 2 if cramped else 0)


def supported_shift(outlook: Outlook) -> int:
    return outlook.survey.attack_shift + SUPPORT_SHIFT + WEATHER_SHIFTS.get(outlook.position.weather, 0)


def _share(outlook: Outlook, target: Hex, units: int) -> float:
    formation = outlook.board.units_in[units][0].formation
    has_spare_depot = outlook.side == GERMAN and outlook.depots(formation).bit_count() > 1
    shift = supported_shift(outlook) if has_spare_depot and target.row.garrisons else None
    settled, coming = _gathered(outlook, target, units)
    own = _strength_against(outlook, units, target)
    so_far = max(outlook.worth(target, settled, shift), 0.0) if settled else 0.0
    best = added = 0.0
    for strength in (own, *coming) if own else ():
        added += strength
        best = max(best, (outlook.worth(target, settled + added, shift) - so_far) * own / added)
    return best * outlook.daring(target)


def add_assaults(outlook: Outlook, units: int, scores: Scores[Hex]) -> None:
    position, terrain, enemy = outlook.position, outlook.terrain, 1 - outlook.side
    shares: dict[Hex, float] = {}
    for target in terrain.hexes_in[terrain.passable.across(scores.hexes) & position.manned[enemy]]:
        share, exits = _share(outlook, target, units), ways_back(position, enemy, target) & ~position.present[enemy]
        for place in scores.among(terrain.passable.across(target.bit)) if share else ():
            closed = (disc(terrain, place, 1) & exits).bit_count()
            value = (
                share / (2 if outlook.unbridged.across(target.bit) & place.bit else 1) + weights.ENVELOPMENT * closed
            )
            shares[place] = max(shares.get(place, 0.0), value)
    for place, share in shares.items():
        scores[place] += share
