"""`staff` and `general`: which judgement answers each kind of decision."""

from functools import cached_property
from math import sqrt

from rasputitsa.bots.lookahead import with_verb
from rasputitsa.bots.planning import Planner, Script
from rasputitsa.bots.slaughterhouse.clock import chance_turn_ends
from rasputitsa.bots.slaughterhouse.policy import JUDGEMENTS, greedy
from rasputitsa.bots.slaughterhouse.staffwork import reserves
from rasputitsa.bots.slaughterhouse.staffwork.appraisal import Appraisal, Groundwork, SecondOpinion
from rasputitsa.bots.slaughterhouse.staffwork.combats import exploit, forecast, launch
from rasputitsa.bots.slaughterhouse.staffwork.reasons import reason_for
from rasputitsa.bots.slaughterhouse.staffwork.search import search
from rasputitsa.bots.slaughterhouse.staffwork.sketches import Sketch, sketch_impulses, sketch_orders
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.slaughterhouse.combat import ATTACK
from rasputitsa.games.slaughterhouse.impulses import PASS
from rasputitsa.games.slaughterhouse.menus import DONE
from rasputitsa.games.slaughterhouse.non_assault import MARCH

WORK = 900  # positions appraised in choosing an impulse, at an effort of 1
VARIETY = 2  # sketches of each kind of impulse, likewise


class GamePlanner(Planner):
    """What it has no better way to decide, it decides as `greedy` does, but by its own appraisal."""

    _kept: tuple[object, Appraisal] | None = None

    @cached_property
    def _script(self) -> Script:
        return Script()

    @property
    def _variety(self) -> int:
        return round(VARIETY * sqrt(max(1, self.meter.effort))) if self.searches else 1

    def decide(self, state: State) -> Action:
        if (action := self._script.next_action(state)) is not None:
            return action
        step, position = state.step, state.position
        if step.kind != "impulse" and step.kind not in JUDGEMENTS:
            self.reason = ""
            return greedy(state, self.random)
        self.meter.begin(WORK)
        side = position.seats.index(state.to_act)
        if position.phase != "maneuvers" or side != position.phasing:
            self.reason = ""
        appraisal = self._appraise(state, side)
        actions = self._plan(state, appraisal) or (JUDGEMENTS[step.kind](state, appraisal),)
        if len(actions) > 1:
            self._script.adopt(state, actions)
            self._script.next_action(state)
        return actions[0]

    def _appraise(self, state: State, side: int) -> Appraisal:
        """One serves a whole impulse, and so remembers its values, unless a roll shows whether the turn will end."""
        position = state.position
        moment = position.turn, position.impulse, position.phasing, chance_turn_ends(position)
        is_own_impulse = position.phase == "maneuvers" and side == position.phasing
        if self._kept is None or self._kept[0] != moment or state.step.kind == "impulse" or not is_own_impulse:
            kind = SecondOpinion if self.searches else Appraisal
            self._kept = moment, kind(position, side, Groundwork(position, self.meter))
        return self._kept[1]

    def _plan(self, state: State, appraisal: Appraisal) -> tuple[Action, ...]:
        step = state.step
        match step.kind:
            case "impulse":
                actions = self._adopt(self._choose_impulse(state, appraisal), state, appraisal)
                return (PASS,) if actions == (MARCH,) and not with_verb(state, "deploy") else actions
            case "operations" | "non-assault" if step.kind == "operations" or step.has_task:
                return self._carry_on(state, appraisal)
            case "plan-attack" if not step.battle.is_counter_attack:
                return self._plan_attack(state, appraisal)
            case "overrun":
                actions = exploit(state, appraisal).actions
                return actions[:1] if actions[0] == DONE else actions
            case "prolong-maneuvers":
                return (reserves.prolong_maneuvers(state, appraisal.groundwork),)
            case "cancel-pause":
                return (reserves.cancel_pause(state, appraisal),)
        return ()

    def _adopt(self, sketch: Sketch, state: State, appraisal: Appraisal) -> tuple[Action, ...]:
        self.reason = reason_for(sketch, state.position, appraisal.side)
        return sketch.actions

    def _choose_impulse(self, state: State, appraisal: Appraisal) -> Sketch:
        sketches = sketch_impulses(state, appraisal, self._variety)
        # The surprise attack has too many rolls for its likeliest outcome to say much about the reply.
        return search(sketches, appraisal) if self.searches and not state.position.is_surprise_attack else sketches[0]

    def _carry_on(self, state: State, appraisal: Appraisal) -> tuple[Action, ...]:
        """After a roll, or when the plan has run out: what has happened may have opened the way to more."""
        if sweeps := with_verb(state, "sweep"):
            return (sweeps[0],)
        sketch = sketch_orders(state, appraisal, self._variety)[0]
        if sketch.orders:
            return self._adopt(sketch, state, appraisal) if sketch.orders[0].is_assault else sketch.actions
        return (DONE,) if state.step.kind == "operations" and DONE in state.actions else ()

    def _plan_attack(self, state: State, appraisal: Appraisal) -> tuple[Action, ...]:
        """The Point Unit by this combat alone, and the air, for `general`, by the rest of the impulse too."""
        if not with_verb(state, "attack"):
            return ()
        point: tuple[Action, ...] = ()
        if points := with_verb(state, "point"):
            choice = max([launch(state), *points], key=lambda each: forecast(state.after(each), appraisal).value)
            if choice in points:
                point, state = (choice,), state.after(choice)
        with_air = [attack for attack in with_verb(state, "attack") if attack != ATTACK]
        if len(with_air) < 2 or not self.searches:
            return (*point, launch(state))
        return (*point, max(with_air, key=lambda attack: _value_with_sequel(state.after(attack), appraisal)))


def _value_with_sequel(state: State, appraisal: Appraisal) -> float:
    plan = forecast(state, appraisal)
    if plan.outcome.to_act is None:
        return plan.value
    return plan.value + sketch_orders(plan.outcome, appraisal)[0].value - appraisal.value(plan.outcome.position)
