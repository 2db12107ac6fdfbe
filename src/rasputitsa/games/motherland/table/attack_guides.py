"""The table's help with declaring attacks: the strongest in one click, and any change to it in one more."""

from functools import partial

from msgspec.structs import replace

from rasputitsa.core.guides import Guide, Plan
from rasputitsa.core.state import State
from rasputitsa.games.motherland.battle import Battle, battle_for, strikes
from rasputitsa.games.motherland.combat import Declare, viable_parties
from rasputitsa.games.motherland.pieces import Hex
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.resolution import BOMBARD, HOLD_FIRE
from rasputitsa.games.motherland.table.cautions import bystanders_at_risk, crowding
from rasputitsa.games.motherland.table.prospects import prospects
from rasputitsa.games.motherland.table.sheets import battle_sheet
from rasputitsa.hexwar.menus import END_PHASE
from rasputitsa.hexwar.table.plans import offered
from rasputitsa.hexwar.table.stacks import attack_toggles


def _declaration(position: Position, target: Hex, attackers: int) -> list[str]:
    return [f"target {target}", *(f"add {unit}" for unit in position.board.units_in[attackers])]


def _mean_column(position: Position, attackers: int, target: Hex) -> float:
    """Counted from 1, so that odds below the table come last."""
    columns = prospects(position, battle_for(position, attackers, target.bit)).columns
    return round(sum((column + 1) * chance for column, chance in columns.items()), 6)


def _strongest(position: Position, target: Hex) -> int:
    """Everybody, unless two allies would have to join, or a unit across a major river would do more harm than good."""
    parties = list(viable_parties(position, Declare(0, target.bit).joiners(position), target.bit))
    return parties[0] if len(parties) == 1 else max(parties, key=lambda party: _mean_column(position, party, target))


def targets_guide(state: State) -> Guide:
    position, shortcuts, battles = state.position, {}, {}
    for target in offered(state, "target", Hex):
        attackers = _strongest(position, target)
        label = "Plan an attack with every unit that can join"
        shortcuts[target.id] = Plan(_declaration(position, target, attackers), label, leaves_draft=True)
        battles[target.id] = battle_sheet(position, battle_for(position, attackers, target.bit))
    return Guide(shortcuts=shortcuts, battles=battles, cautions=crowding(position, END_PHASE))


def _economy(position: Position, attackers: int, target: Hex) -> list[Plan]:
    """Spares whole stacks that have another target, for as long as the odds stay the same."""
    board, party, column = position.board, attackers, _mean_column(position, attackers, target)
    stacks = (position.stacks[place] & attackers for place in board.map.hexes_in[position.hexes_of(attackers)])
    for stack in (stack for stack in stacks if strikes(position, stack) & position.targets & ~target.bit):
        if party != stack and _mean_column(position, party ^ stack, target) >= column > 0:
            party ^= stack
    note = f"Spares {position.titles(attackers ^ party)} for another attack."
    plan = Plan(
        _declaration(position, target, party),
        "Use fewer units at the same odds",
        note,
        leaves_draft=True,
        restarts="target",
        group="Adjust",
    )
    return [plan] * (party != attackers)


def declaration_guide(position: Position, step: Declare) -> Guide:
    target, *more = position.board.map.hexes_in[step.targets]
    toggles = attack_toggles(position, step.attackers, step.joiners(position), partial(_declaration, position, target))
    if not step.attackers:
        return Guide(shortcuts=toggles)
    battle = battle_for(position, step.attackers, step.targets)
    return Guide(
        shortcuts=toggles,
        buttons=[] if more else _economy(position, step.attackers, target),
        battle=battle_sheet(position, battle),
        cautions=bystanders_at_risk(position, battle),
    )


def siege_guide(position: Position, battle: Battle) -> Guide:
    sheets = {HOLD_FIRE: battle, BOMBARD: replace(battle, has_siege_gun=True)}
    battles = {str(action): battle_sheet(position, each) for action, each in sheets.items()}
    return Guide(battle=battles[str(BOMBARD)], battles=battles)
