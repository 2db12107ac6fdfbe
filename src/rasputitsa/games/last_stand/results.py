"""Applying one side's combat result (6.4)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.games.last_stand.casualties import eliminate_all
from rasputitsa.games.last_stand.crt import Effect
from rasputitsa.games.last_stand.losses import Party, TakeLosses, hit
from rasputitsa.games.last_stand.pieces import Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.retreats import can_retreat, retreat
from rasputitsa.hexwar.steps import SideDecision

ROUT_HEXES = (2, 3)  # by side (6.44)
GIVE_GROUND = Action("give-ground")

IMMOBILE_SHARE = Rule("6.48", "Of a result of 2 or more, at least one step falls on a garrison or factory")
IMMOBILE_STAY = Rule("6.57", "Nobody retreats while a garrison or factory is left")
NO_WAY_BACK = Rule("6.42", "Not every unit can retreat that far, so the loss is taken in steps")


class Suffer(Automatic[Position], frozen=True):
    party: Party
    effect: Effect

    def run(self, position: Position) -> Next:
        party, effect = self.party, self.effect
        if not effect:
            return ()
        doomed = 0
        if not party.is_attacker:
            present = position.units_at(party.side, party.battle.targets)
            earlier = present & position.retreated if party.battle.kind == "attack" else 0  # 6.68
            doomed = present if effect.is_elimination else earlier
        if effect.is_elimination:
            return eliminate_all(position, doomed | party.survivors(position), is_for_good=party.is_attacker)
        following = eliminate_all(position, doomed) + party.losses(position, party.side, int(effect.loses_step))
        if effect.is_rout:
            return (*following, Rout(party, ROUT_HEXES[party.side]))
        return (*following, Owe(party, effect.number, effect.number))


class Rout(Automatic[Position], frozen=True):
    """The enemy drives the side back. While a unit cannot move, each hex is a step of the enemy's choosing (6.57)."""

    party: Party
    hexes: int

    def run(self, position: Position) -> Next:
        party, enemy = self.party, 1 - self.party.side
        if self.hexes and party.survivors(position) & position.board.immobile:
            return (TakeLosses(enemy, party, 1), Rout(party, self.hexes - 1))
        return retreat(position, party, enemy, self.hexes) if self.hexes else ()


class Owe(Automatic[Position], frozen=True):
    party: Party
    number: int
    left: int

    def run(self, position: Position) -> Next:
        return (Absorb(self.party.side, self),) if self.left and self.party.survivors(position) else ()


class Absorb(SideDecision[Position], frozen=True):
    """A number is paid in steps, and whatever is then left of it in hexes (6.42)."""

    kind = "absorb"
    case = "6.42"

    debt: Owe

    def bars(self, position: Position) -> Bars:
        debt, immobile = self.debt, position.board.immobile
        is_due = debt.left == 1 < debt.number and debt.party.survivors(position) & immobile
        is_due = is_due and not debt.party.has_been_hit(position, immobile)
        return [*debt.party.loss_bars(position), (~immobile if is_due else 0, IMMOBILE_SHARE)]

    def bar_on_retreat(self, position: Position) -> Rule | None:
        if self.debt.party.survivors(position) & position.board.immobile:
            return IMMOBILE_STAY
        return None if can_retreat(position, self.debt.party, self.debt.left) else NO_WAY_BACK

    def actions(self, position: Position) -> Sequence[Action]:
        losses = position.board.on_units["lose"][allowed(self.debt.party.units, self.bars(position))]
        return losses if self.bar_on_retreat(position) else (*losses, GIVE_GROUND)

    def prompt(self, position: Position) -> str:
        means = "in steps" if self.bar_on_retreat(position) else "in steps, or in hexes of retreat"
        return f"You have {self.debt.left} to pay {means}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return position.board.map.hexes_in[position.hexes_of(self.debt.party.survivors(position))]

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action == GIVE_GROUND:
            return self.bar_on_retreat(position)
        return barring(action.target, self.bars(position)) if isinstance(action.target, Unit) else None

    def on_lose(self, position: Position, unit: Unit) -> Next:
        hit(position, self.debt.party, unit)
        position.paid_in_steps += not self.debt.party.is_attacker
        return (replace(self.debt, left=self.debt.left - 1),)

    def on_give_ground(self, position: Position) -> Next:
        party = self.debt.party
        is_overrunner = party.is_attacker and party.battle.kind == "overrun"  # 5.37
        return retreat(position, party, 1 - party.side if is_overrunner else party.side, self.debt.left)
