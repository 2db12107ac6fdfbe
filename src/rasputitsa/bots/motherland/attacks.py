"""A Combat Phase: which hex to attack next, and with whom."""

from msgspec import Struct

from rasputitsa.bots.hexes import offered_hexes
from rasputitsa.bots.motherland import weights
from rasputitsa.bots.motherland.forces import ATTACK, DEFENCE, force_of, spread
from rasputitsa.bots.motherland.odds import worth
from rasputitsa.bots.motherland.outlook import Outlook
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.motherland import battle as battles
from rasputitsa.games.motherland import combat
from rasputitsa.games.motherland.pieces import Hex
from rasputitsa.hexwar.menus import END_PHASE


class Attack(Struct, frozen=True):
    units: int
    worth: float


def appraise(outlook: Outlook, units: int, target: Hex) -> Attack:
    position = outlook.position
    battle = battles.battle_for(position, units, target.bit)
    left_behind = position.units_at(outlook.side, battle.origins) & ~units * position.edition.bystanders_perish
    # Attackers that hold a valued place, or shelter others, will pay in steps rather than leave.
    ground = force_of(position, left_behind).value
    ground += sum(
        outlook.survey.values[place] for place in outlook.terrain.hexes_in[battle.origins & outlook.survey.valued]
    )
    return Attack(
        units,
        worth(
            outlook.setting(target, outlook.side, battles.river(position, battle)),
            spread(position, units, ATTACK),
            spread(position, battles.counted_defenders(position, battle), DEFENCE),
            outlook.own_stake(force_of(position, units), round(ground, 1)),
            outlook.enemy_stake(target, 0),
        ),
    )


def fullest_attack(outlook: Outlook, target: Hex) -> Attack:
    position = outlook.position
    parties = combat.largest_parties(position, battles.strikers(position, target.bit) & position.ready)
    return max((appraise(outlook, party, target) for party in parties), key=lambda attack: attack.worth)


def best_attack(outlook: Outlook, target: Hex) -> Attack:
    """Stacks that add nothing are kept for other attacks."""
    position, best = outlook.position, fullest_attack(outlook, target)
    others = position.targets & ~target.bit
    origins = outlook.terrain.hexes_in[position.hexes_of(best.units)]
    for place in sorted(origins, key=lambda place: not outlook.terrain.passable.across(place.bit) & others):
        rest = best.units & ~position.stacks[place]
        if rest and (without := appraise(outlook, rest, target)).worth >= max(best.worth, weights.LEAST_ATTACK):
            best = without
    return best


def pick_target(state: State, outlook: Outlook) -> Action:
    worths = {place: fullest_attack(outlook, place).worth for place in outlook.terrain.hexes_in[offered_hexes(state)]}
    target = max(worths, key=worths.__getitem__)
    return Action("target", target) if worths[target] >= weights.LEAST_ATTACK else END_PHASE


def declare(state: State, outlook: Outlook) -> Action:
    wanted = best_attack(outlook, outlook.terrain.hexes_in[state.step.targets][0]).units & ~state.step.attackers
    adding = (Action("add", unit) for unit in outlook.board.units_in[wanted])
    return next((action for action in (*adding, combat.ATTACK) if action in state.actions), state.actions[0])
