"""A battle from its declaration to its result (7.1.2; 8.1)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Named
from rasputitsa.core.events import Modifier, Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.core.wording import listed
from rasputitsa.games.motherland.advance import aftermath
from rasputitsa.games.motherland.battle import (
    Battle,
    air_shift,
    attack_strength,
    can_bombard,
    column,
    defence_strength,
    ground,
    meets_minimum,
    roll_modifiers,
)
from rasputitsa.games.motherland.casualties import eliminate_all
from rasputitsa.games.motherland.crt import Outcome
from rasputitsa.games.motherland.decisions import PhasingDecision
from rasputitsa.games.motherland.markers import draws_for
from rasputitsa.games.motherland.pieces import SIDE
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.results import Suffer
from rasputitsa.hexwar.steps import DieRoll

BOMBARD, HOLD_FIRE = Action("bombard"), Action("hold-fire")

DECLARED = Report("battle", "{0} {1} {2}", "7.1.2|8.1")
CALLED_OFF = Report("result", "At {0} to {1} the odds are below the table, so nothing comes of it", "7.1.2")
ROLLED = Report("result", "A roll of {roll} at {1} gives {2}. {3}", "7.8.2|8.8")


def fight(position: Position, battle: Battle) -> Next:
    """The battle can no longer be called off. The caller follows it with `end_battle`."""
    position.attackers, position.defenders = battle.attackers, battle.defenders
    if position.log is not None:
        targets, attackers = position.board.map.hexes_in[battle.targets], position.board.units_in[battle.attackers]
        verb = ("overrun" if battle.is_overrun else "attack") + "s" * (len(attackers) == 1)
        position.report_group(DECLARED, attackers, targets, verb, listed(map(position.title, targets)))
    return (*draws_for(position, battle.attackers | battle.defenders), Engage(battle))


def end_battle(position: Position) -> None:
    position.attackers = position.defenders = position.front_rank = position.running = position.victors = 0
    position.hits, position.fled_from, position.steps_paid = {}, {}, (0, 0)


class Engage(Automatic[Position], frozen=True):
    battle: Battle

    def run(self, position: Position) -> Next:
        battle = self.battle
        if meets_minimum(position, battle):
            return (SiegeGun(battle) if can_bombard(position, battle) else Roll(battle),)
        position.report(CALLED_OFF, attack_strength(position, battle), defence_strength(position, battle))
        position.fought &= ~battle.defenders  # they have not been attacked, so others may yet try
        return ()


def describe_odds(position: Position, battle: Battle) -> str:
    terrain = ground(position, battle)
    heading = position.board.crt.headings[terrain][column(position, battle)]
    air = ", with the air shift" * bool(air_shift(position, battle))
    return f"{attack_strength(position, battle)} to {defence_strength(position, battle)} ({terrain} {heading}{air})"


class SiegeGun(PhasingDecision, frozen=True):
    kind = "siege-gun"
    case = "7.6.2|8.72"

    battle: Battle

    def actions(self, position: Position) -> Sequence[Action]:
        return (BOMBARD, HOLD_FIRE)

    def prompt(self, position: Position) -> str:
        return f"The odds are {describe_odds(position, self.battle)}. Add 4 to the roll with the siege gun?"

    def subjects(self, position: Position) -> Sequence[Named]:
        return position.board.map.hexes_in[self.battle.targets]

    def on_bombard(self, position: Position) -> Next:
        position.quota_used = 1
        return (Roll(replace(self.battle, has_siege_gun=True)),)

    def on_hold_fire(self, position: Position) -> Next:
        return (Roll(self.battle),)


class Roll(DieRoll[Position], frozen=True):
    kind = "combat-roll"
    case = "7.1.2|8.1"

    battle: Battle

    def prompt(self, position: Position) -> str:
        return f"{'Overrun' if self.battle.is_overrun else 'Attack'} at {describe_odds(position, self.battle)}"

    def modifiers(self, position: Position) -> Sequence[Modifier]:
        return roll_modifiers(position, self.battle)

    def result(self, position: Position, roll: int) -> Outcome:
        modified = roll + sum([each.value for each in self.modifiers(position)])
        return position.board.crt.result(column(position, self.battle), modified)

    def reading(self, position: Position, roll: int) -> str:
        return str(self.result(position, roll))

    def meanings(self, position: Position) -> dict[str, str]:
        return {str(result): result.words for result in (self.result(position, roll) for roll in range(1, 7))}

    def on_roll(self, position: Position, roll: int) -> Next:
        battle, side, result = self.battle, position.phasing, self.result(position, roll)
        if position.log is not None:
            odds = describe_odds(position, battle)
            position.report_roll(ROLLED, roll, self.modifiers(position), SIDE[side], odds, result, result.words)
        hexes = position.board.map.hexes_in[battle.origins | battle.targets]
        position.front_rank = union([position.zoc_units(position.stacks[place]) for place in hexes])
        position.front_rank &= battle.attackers | battle.defenders
        afterwards = () if battle.is_overrun else aftermath(position, battle, result)
        stragglers = position.units_at(1 - side, battle.targets) ^ battle.defenders if result.defender else 0
        return (
            *eliminate_all(position, stragglers),  # 7.14.3; 8.107
            Suffer(1 - side, result.defender, battle),
            Suffer(side, result.attacker, battle),
            *afterwards,
        )
