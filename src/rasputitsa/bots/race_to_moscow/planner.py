"""`staff` and `general`: which plan answers each kind of decision. What no plan covers is left to `greedy`."""

from functools import partial
from math import sqrt
from random import Random

from msgspec.structs import replace

from rasputitsa.bots.planning import Meter, Planner, Script
from rasputitsa.bots.race_to_moscow import cards
from rasputitsa.bots.race_to_moscow.plans import bonuses
from rasputitsa.bots.race_to_moscow.plans.advances import WORTH_MOVING, March, field_advance, march
from rasputitsa.bots.race_to_moscow.plans.appraisal import Appraiser
from rasputitsa.bots.race_to_moscow.plans.clicks import Clicks, explained
from rasputitsa.bots.race_to_moscow.plans.orders import Advance, Order, best_first
from rasputitsa.bots.race_to_moscow.plans.search import CLEARLY_WORSE, WAIT, Breadth, best_action, best_ending
from rasputitsa.bots.race_to_moscow.plans.weights import fitted
from rasputitsa.bots.race_to_moscow.policy import greedy
from rasputitsa.bots.race_to_moscow.trials import best_answer
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.race_to_moscow.decisions import without
from rasputitsa.games.race_to_moscow.menus import DONE
from rasputitsa.games.race_to_moscow.movement import STOP, Move, NextFieldArmy, able_to_move
from rasputitsa.games.race_to_moscow.okh import Airlift, Land
from rasputitsa.games.race_to_moscow.pieces import AUFTRAGSTAKTIK, SCHNELLKAMPFGRUPPE
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.pursuit import HOLD, USE, UseOrHold
from rasputitsa.games.race_to_moscow.railheads import LayRail
from rasputitsa.games.race_to_moscow.rules import RaceToMoscow
from rasputitsa.games.race_to_moscow.turns import END_TURN, Turn

STAFF = Breadth(actions=1, lines=3, variants=1)
GENERAL = Breadth(actions=6, lines=6, variants=2)
WORK, WORK_ON_THE_MOVE = 2200, 700  # positions appraised in a search, after which it looks no further ahead
FATIGUE = 0.45
FREE_MOVE, DASH = Action("play", AUFTRAGSTAKTIK), Action("play", SCHNELLKAMPFGRUPPE)
WORTH_A_FREE_MOVE = 0.3  # medals

Answer = tuple[list[Action], str]
"""Actions in a row, and the reason for them."""

RULES_OF_THUMB = {
    "soviet-reaction": "Choosing the reaction that hurts the leader most",
    "partisans": "Cutting the railway where it hurts most",
    "railhead": "Laying rail towards the spearhead",
    "marker-type": "Hiding a marker",
    "pool-types": "Filling the pool",
    "feed": "Feeding an Army",
}


class GamePlanner(Planner):
    def __init__(self, searches: bool, meter: Meter, random: Random, scope: frozenset[str] | None) -> None:
        super().__init__(searches, meter, random, scope)
        self.weights = fitted()
        self._script = Script()
        self._round, self._stamina = 0, 1.0

    def decide(self, state: State) -> Action:
        if action := self._script.next_action(state):
            return action
        self.meter.spend()
        actions, reason = self._answer(state)
        if not actions:
            self.reason = RULES_OF_THUMB.get(state.step.kind, self.reason or "Following a rule of thumb")
            return greedy(state, self.random)
        self.reason = reason
        if len(actions) > 1:
            self._script.adopt(state.after(actions[0]), actions[1:])
        return actions[0]

    def _answer(self, state: State) -> Answer:
        step = state.step
        if isinstance(step, UseOrHold):
            is_action = step.card.effect == "auxiliary"
            return ([USE], "Gaining a Core action") if is_action else ([HOLD], "Keeping Recon for a fight")
        if not isinstance(step, Turn | Move | NextFieldArmy | LayRail | Airlift | Land):
            return [], ""
        # Blanking the guesses at secrets leaves the odds that the seat should use.
        position: Position = state.position.copy()
        position.log = None
        RaceToMoscow.forget(position, state.to_act)
        appraiser = Appraiser(position, self.weights, self.meter)
        future = appraiser.clock.future(0, position.actions_left)
        match step:
            case Turn():
                return self._between_actions(state, position, appraiser)
            case Move():
                return self._on_the_move(state, position, appraiser, future)
            case LayRail():
                area = appraiser.surveyor.railhead(position)
                return [] if area is None else [Action("rail", area)], RULES_OF_THUMB[step.kind]
            case NextFieldArmy():
                for option in field_advance(appraiser, position, future, may_prepare=False):
                    return _spelt_out(state, option.order)
                return [DONE], "The other Field Armies are better where they are"
        return [best_answer(position, step, partial(appraiser.worth, future=future)).action], self.reason

    def _begin_search(self, position: Position, work: float) -> Breadth:
        """Each search of a turn gets less than the last, so that a turn with many actions does not take long."""
        if position.round != self._round:
            self._round, self._stamina = position.round, 1.0
        self.meter.begin(work * self._stamina)
        self._stamina *= 1 - FATIGUE * work / WORK
        if not self.searches:
            return STAFF
        scale = sqrt(self.meter.effort)
        return Breadth(*(max(round(size * scale), least) for size, least in zip(GENERAL, STAFF, strict=True)))

    def _on_the_move(self, state: State, position: Position, appraiser: Appraiser, future: float) -> Answer:
        move: Move = state.step
        if not move.left:
            return _dash(state, position, appraiser, future)
        onward = March(appraiser, position, move, future, may_prepare=False)
        if self.searches and move.army.is_armored:
            breadth = self._begin_search(position, WORK_ON_THE_MOVE)
            endings = [onward.stopping(), *onward.options(breadth.variants, -CLEARLY_WORSE)]
            return _spelt_out(state, best_ending(appraiser, position, endings, breadth))
        return _spelt_out(state, (onward.options(1) or [onward.stopping()])[0].order)

    def _between_actions(self, state: State, position: Position, appraiser: Appraiser) -> Answer:
        order: Order | None = bonuses.windfall(appraiser, position)
        if order is None and position.actions_left:
            order = best_action(appraiser, position, self._begin_search(position, WORK))
        has_free_move = cards.playable(position, AUFTRAGSTAKTIK)
        is_free = has_free_move and isinstance(order, Advance) and order.army.is_armored
        if order is None or order is WAIT:
            order, is_free = _free_move(position, appraiser) if has_free_move else None, True
        if order is None:
            clicks = Clicks(state)
            for army in position.group.colour.armies:
                clicks.load_up(army)
            return [*clicks.actions, END_TURN], WAIT.reason
        if isinstance(order, Advance) and (preparation := bonuses.preparation(position, order)):
            return _spelt_out(state, preparation)
        return _spelt_out(state, order, *[FREE_MOVE] * is_free)


def _spelt_out(state: State, order: Order, *first: Action) -> Answer:
    clicks = Clicks(state)
    clicks.press(*first)
    clicks.carry_out(order)
    return clicks.actions, explained(state.position, order)


def _free_move(position: Position, appraiser: Appraiser) -> Order | None:
    future = appraiser.clock.future(0, 0)
    marches = (march(appraiser, position, army, future) for army in position.board.armies_in[able_to_move(position)])
    options = [option for each in marches for option in each.options(1, future * WORTH_A_FREE_MOVE)]
    return best_first(options)[0].order if options else None


def _dash(state: State, position: Position, appraiser: Appraiser, future: float) -> Answer:
    """The move is over, unless Schnellkampfgruppe is worth playing."""
    if DASH in state.actions:
        position.group.hand = without(position.group.hand, SCHNELLKAMPFGRUPPE)
        further = March(appraiser, position, replace(state.step, left=1), future, may_prepare=False)
        for option in further.options(1, future * appraiser.weights.card + WORTH_MOVING):
            return _spelt_out(state, option.order, DASH)
    return [STOP], "The move is over"
