"""The arithmetic of an assault or counter-attack (10.4, 10.6.1)."""

from msgspec import Struct

from rasputitsa.core.events import Modifier
from rasputitsa.games.slaughterhouse.pieces import SOVIET, Area, Leader, Unit
from rasputitsa.games.slaughterhouse.position import Position

SUCCESS, STALEMATE, FAILURE = "Success", "Stalemate", "Failure"

Term = tuple[int, str, object, str]
"""A value, its label as a format string, the thing that the label names, and the case."""


class Battle(Struct, frozen=True, gc=False):
    """In a counter-attack `side` is the original defender, and `units` holds just the Point Unit."""

    area: Area
    side: int
    units: int
    point: Unit
    leader: Leader | None
    has_partisan: bool
    is_mandatory: bool = False
    is_counter_attack: bool = False
    air: int = 0
    is_meddled_with: bool = False


def point_factor(position: Position, unit: Unit, is_counter_attack: bool) -> int:
    factors = position.factors(unit)
    return factors.counter_attack if is_counter_attack else factors.attack


def attack_terms(position: Position, battle: Battle) -> list[Term]:
    """10.4.2. Shock Armies count as infantry."""
    point, leader = battle.point, battle.leader
    case = "10.6.1" if battle.is_counter_attack else "10.4.2"
    terms: list[Term] = [(point_factor(position, point, battle.is_counter_attack), "{}, Point Unit", point, case)]
    if leader is not None:
        rating = position.face(leader).rating
        halved: Term = (rating // 2, "{}, overruled by Hitler", leader, "20.1.2")
        terms.append(halved if battle.is_meddled_with else (rating, "{}", leader, case))
    for unit in position.board.units_in[battle.units & ~point.bit]:
        terms.append((2 if unit.is_panzer else 1, "{} in support", unit, case))
    if battle.air:
        terms.append((battle.air, "Air support", "", "9.5"))
    if battle.has_partisan:
        terms.append((1, "Partisan", "", "17.1.4"))
    return terms


def defense_terms(position: Position, battle: Battle) -> list[Term]:
    """10.4.3, as negative numbers. In an overstacked set-up only the best three units count."""
    terms: list[Term] = []
    for unit in position.board.units_in[position.units(1 - battle.side, battle.area)]:
        value = unit.is_panzer + (not position.flipped & unit.bit)
        if value:
            terms.append((-value, "{} defending", unit, "10.4.3"))
    limit = position.board.charts.stacking_limit
    if len(terms) > limit:
        terms = sorted(terms, key=lambda term: term[0])[:limit]
    if position.variant.terrain_in_counter_attacks or not battle.is_counter_attack:
        terms.append((-battle.area.row.tem, "Terrain of {}", battle.area, "10.4.3"))
    return terms


def all_terms(position: Position, battle: Battle) -> list[Term]:
    terms = attack_terms(position, battle) + defense_terms(position, battle)
    if position.hedgehog and battle.side == SOVIET and not battle.is_counter_attack:
        lost = sum(term[0] for term in terms) // 2  # so the half that is left is rounded up
        if lost > 0:
            terms.append((-lost, "Hedgehog halves the total", "", "11.1"))
    return terms


def assault_total(position: Position, battle: Battle) -> int:
    return sum([term[0] for term in all_terms(position, battle)])


def modifiers(position: Position, battle: Battle) -> list[Modifier]:
    return [
        Modifier(label.format(position.title(subject)), value, case)
        for value, label, subject, case in all_terms(position, battle)
    ]


def result_of(roll: int, total: int) -> str:
    """10.4.4"""
    return SUCCESS if roll < total else STALEMATE if roll == total else FAILURE


def losses_inflicted(position: Position, battle: Battle, result: str) -> int:
    """The defender's Attrition Points (10.4.4, 13.1)."""
    if result != SUCCESS:
        return 1 if result == STALEMATE else 0
    is_panzer_weather = position.weather == "clear" or position.variant.second_loss_in_any_weather
    return 2 if battle.point.is_panzer and is_panzer_weather else 1
