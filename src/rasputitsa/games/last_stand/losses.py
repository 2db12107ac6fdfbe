"""Who takes a step loss in combat (6.48, 6.56, 6.57)."""

from collections.abc import Sequence

from msgspec import Struct

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.steps import Next
from rasputitsa.core.wording import counted
from rasputitsa.games.last_stand.battle import Battle
from rasputitsa.games.last_stand.casualties import lose_step
from rasputitsa.games.last_stand.pieces import Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.hexwar.steps import SideDecision

NO_STEPS = Rule("6.59", "A non-combat unit has no step to lose")
NOT_IN_IT = Rule("6.55", "Only combat units that took part lose steps")
ARMOUR_FIRST = Rule("6.56", "In an attack on a city, the first step lost is a panzer or tank unit's")
SHARE_OUT = Rule("6.56", "No unit loses another step while one that has lost fewer is left")


class Party(Struct, frozen=True):
    """The combat units of one side in a battle."""

    side: int
    units: int
    is_attacker: bool
    battle: Battle

    def survivors(self, position: Position) -> int:
        return self.units & position.on_map

    def has_been_hit(self, position: Position, units: int) -> bool:
        return any(unit.bit & units & self.units for unit in position.hits)

    def loss_bars(self, position: Position) -> Bars:
        board, alive = position.board, self.survivors(position)
        units = board.units_in[alive]
        is_storming = self.is_attacker and self.battle.targets & board.map.cities and alive & board.armour
        has_paid = any(unit.bit & board.armour & self.battle.attackers for unit in position.hits)
        bars = [(board.non_combat, NO_STEPS), (~alive, NOT_IN_IT)]
        bars += [(~board.armour if is_storming and not has_paid else 0, ARMOUR_FIRST)]
        fewest = min((position.hits.get(unit, 0) for unit in board.units_in[allowed(alive, bars)]), default=0)
        return [*bars, (union(unit.bit for unit in units if position.hits.get(unit, 0) > fewest), SHARE_OUT)]

    def losses(self, position: Position, chooser: int, steps: int) -> Next:
        """Any that it has no steps for are ignored (6.55)."""
        return (TakeLosses(chooser, self, steps),) if steps and self.survivors(position) else ()


def hit(position: Position, party: Party, unit: Unit) -> None:
    """Soviet attackers that die are never reorganized (8.25)."""
    position.hits = position.hits | {unit: position.hits.get(unit, 0) + 1}
    lose_step(position, unit, is_for_good=party.is_attacker)


class TakeLosses(SideDecision[Position], frozen=True):
    kind = "losses"
    case = "6.56"

    party: Party
    steps: int

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_units["lose"][allowed(self.party.units, self.party.loss_bars(position))]

    def prompt(self, position: Position) -> str:
        whose = "your" if self.side == self.party.side else "the enemy's"
        return f"Choose which of {whose} units loses a step: {counted(self.steps, 'step')} to go."

    def subjects(self, position: Position) -> Sequence[Named]:
        return position.board.map.hexes_in[position.hexes_of(self.party.survivors(position))]

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return barring(action.target, self.party.loss_bars(position)) if isinstance(action.target, Unit) else None

    def on_lose(self, position: Position, unit: Unit) -> Next:
        hit(position, self.party, unit)
        return self.party.losses(position, self.side, self.steps - 1)
