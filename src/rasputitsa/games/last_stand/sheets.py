"""A battle as the table lays it out before the roll: strengths, shifts, columns and results."""

from collections.abc import Iterator, Sequence

from rasputitsa.core.guides import BattleSheet
from rasputitsa.games.last_stand.battle import Battle, attack_divisor, defence_divisor, defenders, ground, shifts
from rasputitsa.games.last_stand.crt import Effect, Outcome
from rasputitsa.games.last_stand.pieces import SOVIET
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.prospects import prospects
from rasputitsa.games.last_stand.resolution import die_for, result_on
from rasputitsa.hexwar.odds import Ground
from rasputitsa.hexwar.table.sheets import (
    battle_tone,
    column_chances,
    median_column,
    result_rows,
    result_tone,
    strength_range,
)

GROUNDS: dict[Ground, str] = {"clear": "Clear", "rough": "Forest, marsh or town", "city": "City"}
TITLES = {"attack": "Attack on", "overrun": "Overrun of", "katyusha": "Katyusha fire at"}
FRACTIONS = {2: "halved", 4: "quartered"}


def _harm(effect: Effect) -> float:
    return 9 * effect.is_elimination + 1.5 * effect.loses_step + 2.5 * effect.is_rout + effect.number


def _briefly(result: Outcome) -> str:
    """Short enough for one line of the panel."""
    parts = []
    for who, effect in (("attacker", result.attacker), ("defender", result.defender)):
        fates = ["loses a step"] * effect.loses_step + ["driven back"] * effect.is_rout
        fates += ["eliminated"] * effect.is_elimination + [f"pays {effect.number}"] * bool(effect.number)
        parts += [f"{who} {', '.join(fates)}"] * bool(fates)
    return "; ".join(parts).capitalize() or "No effect"


def _notes(position: Position, battle: Battle, face_down: int) -> Iterator[str]:
    board, defending = position.board, defenders(position, battle)
    divisors = {unit: attack_divisor(position, battle, unit) for unit in board.units_in[battle.attackers]}
    divisors |= {unit: defence_divisor(position, unit) for unit in board.units_in[defending]}
    for divisor in sorted(set(divisors.values()) - {1}):
        units = sum(unit.bit for unit, each in divisors.items() if each == divisor)
        yield f"{FRACTIONS.get(divisor, f'divided by {divisor}').capitalize()}: {position.titles(units)} (6.2)."
    if position.phasing != SOVIET and position.hexes_of(defending) & board.map.entrenchments:
        yield "The defence includes the entrenchment (6.22)."
    if face_down > 1:
        yield f"{face_down} units are untried, so these chances are close estimates."
    elif face_down:
        yield "One unit is untried; these chances are exact for the counters not yet seen."


def battle_sheet(
    position: Position, battle: Battle, notes: Sequence[str] = (), route: Sequence[str] = ()
) -> BattleSheet:
    board, seen, terrain = position.board, prospects(position, battle), ground(position, battle)
    headings, faces = board.crt.headings[terrain], range(1, die_for(battle).total + 1)
    median = median_column(seen.columns)
    rolled = {}
    if median is not None and len(seen.columns) == 1:
        rolled = {roll: result_on(position, battle, median, roll) for roll in faces}
    clean = sum(chance for result, chance in seen.results.items() if result_tone(result) == "good")
    is_katyusha = battle.kind == "katyusha"
    return BattleSheet(
        title=f"{TITLES[battle.kind]} {' and '.join(map(position.title, board.map.hexes_in[battle.targets]))}",
        attack="Rockets" if is_katyusha else strength_range(seen.attack),
        defence=strength_range(seen.defence),
        odds="Sure" if median is None else headings[median] + "?" * (len(seen.columns) > 1),
        tone=battle_tone(clean),
        ground=GROUNDS[terrain],
        columns=column_chances(headings, seen.columns),
        shifts=shifts(position, battle),
        prospects=result_rows(seen.results, rolled, _briefly, lambda each: _harm(each.defender) - _harm(each.attacker)),
        notes=[*notes, *(() if is_katyusha else _notes(position, battle, seen.face_down))],
        route=list(route),
    )
