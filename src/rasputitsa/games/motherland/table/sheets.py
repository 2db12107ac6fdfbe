"""A battle as the table lays it out before the roll: strengths, the shift, modifiers, columns and results."""

from collections.abc import Iterator, Sequence

from rasputitsa.core.events import Modifier
from rasputitsa.core.guides import BattleSheet
from rasputitsa.core.wording import counted, listed
from rasputitsa.games.motherland.advance import Victory, aftermath
from rasputitsa.games.motherland.battle import (
    SIEGE_BONUS,
    Battle,
    air_shift,
    can_bombard,
    ground,
    river,
    roll_modifiers,
)
from rasputitsa.games.motherland.crt import Effect, Outcome
from rasputitsa.games.motherland.markers import unknown_armies
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.results import bystanders
from rasputitsa.games.motherland.table.prospects import CALLED_OFF, prospects, results_by_roll
from rasputitsa.hexwar.odds import Ground
from rasputitsa.hexwar.table.sheets import battle_tone, column_chances, median_column, result_rows, strength_range

GROUNDS: dict[Ground, str] = {
    "clear": "Clear or minor city",
    "rough": "Forest or mountain",
    "city": "Major city, fortress or swamp",
}
RIVERS = {"minor": "A minor river adds up to 2 to the defence", "major": "A major river doubles the defence"}


def _harm(effect: Effect) -> float:
    return 9 * effect.is_elimination + effect.number * (1 if effect.may_retreat else 1.4)


def _gain(result: Outcome) -> float:
    return _harm(result.defender) - _harm(result.attacker)


def _briefly(result: Outcome) -> str:
    """Short enough for one line of the panel."""
    if result is CALLED_OFF:
        return "Below the table: no roll"
    parts = [
        f"{who} "
        + ("eliminated" if effect.is_elimination else f"{'pays' if effect.may_retreat else 'loses'} {effect.number}")
        for who, effect in (("attacker", result.attacker), ("defender", result.defender))
        if effect
    ]
    return "; ".join(parts).capitalize() or "No effect"


def _notes(position: Position, battle: Battle) -> Iterator[str]:
    cite = position.cite
    if halved := battle.attackers & position.unsupplied | battle.defenders & position.out_of_supply:
        yield f"Halved for want of supply: {position.titles(halved)} ({cite('10.6.1|9.52')})."
    if kind := river(position, battle):
        yield f"{RIVERS[kind]} ({cite('7.4.2|8.42')})."
    if unknown := unknown_armies(position, battle.attackers | battle.defenders):
        yield f"{counted(len(unknown), 'marker')} still to be drawn; the chances are exact for what the cups hold."
    if not battle.has_siege_gun and can_bombard(position, battle):
        yield f"The siege gun can add {SIEGE_BONUS} to the roll; you are asked once the strengths are known."
    if not battle.is_overrun and _risks_street_fighting(position, battle):
        yield f"Street fighting: each armoured attacker then rolls for the loss of a step ({cite('7.4.4|20.41')})."
    if idle := bystanders(position, battle, battle.origins):
        yield f"Lost if the attackers of their hex retreat or die: {position.titles(idle)} ({cite('7.9.10')})."


def _risks_street_fighting(position: Position, battle: Battle) -> bool:
    return any(isinstance(step, Victory) and step.urban_losses for step in aftermath(position, battle, CALLED_OFF))


def battle_sheet(
    position: Position, battle: Battle, notes: Sequence[str] = (), route: Sequence[str] = ()
) -> BattleSheet:
    board, seen, terrain = position.board, prospects(position, battle), ground(position, battle)
    headings, shift = board.crt.headings[terrain], air_shift(position, battle)
    below = {-1: seen.results[CALLED_OFF]} if CALLED_OFF in seen.results else {}
    median, is_certain = median_column(below | seen.columns), len(below | seen.columns) == 1
    assert median is not None
    rolled = results_by_roll(position, battle, median) if is_certain and not below else {}
    targets = listed(map(position.title, board.map.hexes_in[battle.targets]))
    return BattleSheet(
        title=f"{'Overrun of' if battle.is_overrun else 'Attack on'} {targets}",
        attack=strength_range(seen.attack),
        defence=strength_range(seen.defence),
        odds=(headings[median] if median >= 0 else f"<{headings[0]}") + "?" * (not is_certain),
        tone=battle_tone(sum(chance for result, chance in seen.results.items() if _gain(result) > 0)),
        ground=GROUNDS[terrain],
        columns=column_chances(headings, seen.columns),
        shifts=[Modifier("column for air", shift, position.cite("7.5.2|8.51"))] * bool(shift),
        modifiers=roll_modifiers(position, battle),
        prospects=result_rows(seen.results, rolled, _briefly, _gain),
        notes=[*notes, *_notes(position, battle)],
        route=list(route),
    )
