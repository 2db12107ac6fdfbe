"""The table's help with declaring attacks: the strongest in one click, and any change to it in one more."""

from msgspec.structs import replace

from rasputitsa.core.guides import Guide, Plan
from rasputitsa.core.state import State
from rasputitsa.games.last_stand.battle import Battle, has_support, supported_by
from rasputitsa.games.last_stand.combat import Declare
from rasputitsa.games.last_stand.lines import Network
from rasputitsa.games.last_stand.pieces import GERMAN, Hex
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.sheets import battle_sheet
from rasputitsa.hexwar.table.plans import offered
from rasputitsa.hexwar.table.stacks import attack_toggles

TOO_FEW_SUPPORTED = "Offensive Support reaches fewer than half the attackers, so it is not used (6.33)."


def _declaration(position: Position, target: Hex, attackers: int, wants_support: bool) -> tuple[list[str], Battle]:
    """With Offensive Support if that is wanted and enough of the attackers can have it."""
    board = position.board
    bare = battle = Battle("attack", attackers, position.hexes_of(attackers), target.bit)
    actions = [f"target {target}", *(f"add {unit}" for unit in board.units_in[attackers])]
    support = []
    while wants_support and (supporters := Declare(battle).supporters(position)):
        network = Network(position, GERMAN)
        served = {
            unit: (supported_by(position, unit, network) & attackers).bit_count() for unit in board.units_in[supporters]
        }
        best = max(served, key=served.__getitem__)
        support.append(f"support {best}")
        battle = replace(battle, support=battle.support | best.bit)
    return (actions + support, battle) if has_support(position, battle) else (actions, bare)


def targets_guide(state: State) -> Guide:
    position, shortcuts, battles = state.position, {}, {}
    for target in offered(state, "target", Hex):
        attackers = Declare(Battle("attack", 0, 0, target.bit)).joiners(position)
        actions, battle = _declaration(position, target, attackers, True)
        shortcuts[target.id] = Plan(actions, "Plan an attack with every unit that can join", leaves_draft=True)
        battles[target.id] = battle_sheet(position, battle)
    return Guide(shortcuts=shortcuts, battles=battles)


def declaration_guide(position: Position, step: Declare) -> Guide:
    board, battle = position.board, step.battle
    target = board.map.hexes_in[battle.targets][0]
    wants_support = bool(battle.support) or not step.supporters(position)
    shortcuts = attack_toggles(
        position,
        battle.attackers,
        step.joiners(position),
        lambda party: _declaration(position, target, party, wants_support)[0],
    )
    for unit in board.units_in[battle.support]:
        actions, _ = _declaration(position, target, battle.attackers, False)
        shortcuts[unit.id] = Plan(actions, "Do without Offensive Support", leaves_draft=True, restarts="target")
        shortcuts.setdefault(position.where[unit.index].id, shortcuts[unit.id])
    notes = [TOO_FEW_SUPPORTED] * bool(battle.support and not has_support(position, battle))
    return Guide(shortcuts=shortcuts, battle=battle_sheet(position, battle, notes) if battle.attackers else None)
