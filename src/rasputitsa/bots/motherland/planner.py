"""The levels that plan, for Red Star Rising and War for the Motherland."""

from rasputitsa.bots.hexes import offered_hexes, offered_units
from rasputitsa.bots.motherland import attacks, moves
from rasputitsa.bots.motherland.irregulars import best_drop
from rasputitsa.bots.motherland.outlook import Outlook
from rasputitsa.bots.motherland.policy import greedy
from rasputitsa.bots.motherland.stakes import Reckoning
from rasputitsa.bots.motherland.theatre import MotherlandTheatre, planned_units
from rasputitsa.bots.operations.battles import share_attackers
from rasputitsa.bots.operations.planner import OperationalPlanner
from rasputitsa.bots.operations.theatre import Theatre
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.motherland import battle, combat
from rasputitsa.games.motherland.movers import STRATEGIC
from rasputitsa.games.motherland.pieces import SIDE_IDS, Hex
from rasputitsa.hexwar.menus import DONE, END_PHASE
from rasputitsa.hexwar.pieces import BaseHex


def _side(state: State) -> int:
    return next(side for side, seat in enumerate(SIDE_IDS) if seat == state.to_act)


class GamePlanner(OperationalPlanner):
    def phase_of(self, state: State) -> object:
        return state.position.turn, state.position.stage

    def theatre(self, state: State, in_hand: int = 0, reach: int = 0) -> Theatre:
        return MotherlandTheatre(state.position, _side(state), in_hand, reach)

    def planned_units(self, state: State) -> int:
        return planned_units(state.position)

    def by_habit(self, state: State) -> Action:
        return greedy(state, self.random)

    def first_mover(self, state: State) -> Action | None:
        """Drops and strategic moves."""
        position = state.position
        outlook = Outlook(position, _side(state))
        for unit in offered_units(state):
            if not unit.bit & position.on_map:
                if best_drop(outlook.about(unit.bit)):
                    self.reason = "Dropping paratroops behind the enemy."
                    return Action("pick", unit)
            elif (
                position.order <= STRATEGIC
                and not unit.bit & position.board.partisans
                and moves.goes_by_rail(outlook.about(unit.bit))
            ):
                self.reason = "Sending reserves by rail to where they are needed most."
                return Action("pick", unit)
        return None

    def answer(self, state: State) -> Action:
        match state.step.kind:
            case "combat-phase":
                return self._pick_target(state)
            case "declare" | "advance" if self.phase.clicks and self.phase.clicks[0] in state.actions:
                return self.phase.clicks.popleft()
            case "pick-advance":
                return self._pick_advance(state)
            case "advance":
                return self._advance(state)
        return super().answer(state)

    def _pick_target(self, state: State) -> Action:
        position, outlook = state.position, Reckoning(state.position, _side(state))

        def appraise(target: BaseHex, units: int) -> float:
            assert isinstance(target, Hex)
            self.meter.spend()
            is_legal = combat.largest_parties(position, units) == [units]
            if not is_legal or battle.is_hopeless(position, battle.battle_for(position, units, target.bit)):
                return 0.0
            return attacks.appraise(outlook, units, target).worth

        able: dict[BaseHex, int] = {}
        for target in outlook.terrain.hexes_in[offered_hexes(state)]:
            if units := battle.strikers(position, target.bit) & position.ready:
                able[target] = max(combat.largest_parties(position, units), key=lambda party: appraise(target, party))
        self.phase.clicks.clear()
        for chosen, units in share_attackers(able, appraise).items():
            self.phase.clicks.extend((*(Action("add", unit) for unit in position.board.units_in[units]), combat.ATTACK))
            self.reason = f"Attacking {position.title(chosen)}, where the odds pay best."
            return Action("target", chosen)
        return END_PHASE

    def _pick_advance(self, state: State) -> Action:
        position = state.position
        self.phase.clicks.clear()
        for unit in sorted(offered_units(state), key=lambda unit: not unit.bit & position.board.armour):
            here = position.where[unit.index]
            hexes = state.step.first_step(position, unit).destinations(position) | here.bit
            if (place := self.best_hex(self.theatre(state, unit.bit, hexes), unit.bit)) is not here:
                self.phase.clicks.extend([Action("advance", place)] * bool((hexes ^ here.bit).bit_count() > 1))
                return Action("pick", unit)
        return DONE

    def _advance(self, state: State) -> Action:
        unit, hexes = state.step.unit, offered_hexes(state)
        hexes |= state.position.where[unit.index].bit if DONE in state.actions else 0
        place = self.best_hex(self.theatre(state, unit.bit, hexes), unit.bit)
        return next(
            (action for action in state.actions if action.target is place),
            DONE if DONE in state.actions else state.actions[0],
        )
