"""The ten phases of a turn, and what opens and closes each (3.0, 4.17)."""

from collections.abc import Sequence
from typing import get_args

from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.games.last_stand.casualties import eliminate, take_off
from rasputitsa.games.last_stand.combat import CombatPhase, GiveSkis, SupplyMode, able_to_attack
from rasputitsa.games.last_stand.german_arrivals import GermanArrivals, deployment
from rasputitsa.games.last_stand.irregulars import Paratroops, PlacePartisans
from rasputitsa.games.last_stand.katyushas import Katyushas
from rasputitsa.games.last_stand.morale import FALL, DemandRedraw, RecoverMorale
from rasputitsa.games.last_stand.movement import MovementPhase, ReactionPhase, begin_movement
from rasputitsa.games.last_stand.pieces import GERMAN, OUT, POOL, SIDE, SOVIET, Hex, Unit
from rasputitsa.games.last_stand.position import STACKING_LIMIT, Position
from rasputitsa.games.last_stand.situation import Phase
from rasputitsa.games.last_stand.soviet_arrivals import Reorganize, SovietArrivals, draft
from rasputitsa.games.last_stand.supply import SnowRoll, determination
from rasputitsa.games.last_stand.victory import EndGame
from rasputitsa.hexwar.menus import DONE
from rasputitsa.hexwar.steps import DieRoll, SideDecision

PHASES: tuple[Phase, ...] = get_args(Phase)

TURN = Report("round", "Turn {0}: {1}", "3.0")
WEATHER = Report("weather", "The weather is {0}", "3.0")
WEATHER_ROLLED = Report("weather", "The weather roll is {roll}: {0}", "13.22")
PHASE = Report("phase", "{1}", "3.0")
CONSUMED = Report("support", "{0} is used up", "7.48")
WITHDRAWN = Report("withdrawal", "{0} is withdrawn", "10.31")


def phase_name(phase: Phase) -> str:
    return "Deployment" if phase == "deployment" else f"{phase.replace('-', ' ').title()} Phase"


def _main_step(position: Position) -> Next:
    kind = position.phase.rpartition("-")[2]
    return (CombatPhase() if kind == "combat" else ReactionPhase() if kind == "reaction" else MovementPhase(),)


def agenda(position: Position) -> Next:
    if position.has_surrendered:
        return FALL
    if position.is_begun and not position.phase.endswith(("supply", "deployment")):
        return (*_main_step(position), CLOSE)
    return (OPEN, CLOSE)


class Open(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        phase, turn = position.phase, position.this_turn
        position.is_begun = True
        if phase == "deployment":
            return (deployment(position),)
        if phase == "german-supply":
            position.report(TURN, position.turn, turn.name)
            return (WeatherRoll() if position.variant.variable_weather else FixedWeather(), GermanSupply())
        if phase == "soviet-supply":
            position.report(PHASE, SIDE[SOVIET], phase_name(phase))
            position.air[SOVIET] = turn.soviet_air
            for _ in range(min(turn.rifles_from_box, position.cups["rifle"].waiting)):  # 14.22
                draft(position, "rifle", is_reorganized=False)
            partisans = (PlacePartisans(turn.partisans),) * bool(turn.partisans)
            return (*partisans, Reorganize(turn.reorganization), SovietArrivals(), SovietSupply())
        if phase == "soviet-reaction":
            return (Paratroops(), Muster())
        return (GiveSkis(), Muster()) if phase == "soviet-combat" and turn.ski_hq else (Muster(),)


class Muster(Automatic[Position], frozen=True):
    """A phase in which nobody can act is passed over, as are reaction and exploitation in Rain."""

    def run(self, position: Position) -> Next:
        if position.phase.endswith("combat"):
            position.ready = able_to_attack(position)
        elif position.weather != "rain" or position.phase.endswith("movement"):
            begin_movement(position)
        if not position.ready:
            return ()
        position.report(PHASE, SIDE[position.phasing], phase_name(position.phase))
        return _main_step(position)


class FixedWeather(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        position.weather = position.this_turn.weather
        position.report(WEATHER, position.weather)
        return ()


class WeatherRoll(DieRoll[Position], frozen=True):
    kind = "weather-roll"
    case = "13.22"

    def prompt(self, position: Position) -> str:
        return f"The weather of turn {position.turn}"

    def reading(self, position: Position, roll: int) -> str:
        return position.this_turn.variable_weather[roll - 1].capitalize()

    def on_roll(self, position: Position, roll: int) -> Next:
        position.weather = position.this_turn.variable_weather[roll - 1]
        position.report_roll(WEATHER_ROLLED, roll, (), position.weather)
        return ()


class GermanSupply(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        position.report(PHASE, SIDE[GERMAN], phase_name(position.phase))
        position.air[GERMAN] = position.this_turn.german_air
        snow = (SnowRoll(),) * (position.weather == "snow")
        return (GermanArrivals(position.this_turn.supply_units), *determination(), *snow, DemandRedraw(GERMAN))


class SovietSupply(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        return (*determination(position.partisans), Katyushas(), RecoverMorale())


class Close(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        phase = position.phase
        if phase in ("deployment", "german-supply"):
            return (NextPhase(),)
        if phase == "german-combat":
            for unit in position.board.units_in[position.offensive]:
                position.report(CONSUMED, unit)
                take_off(position, unit, POOL)
            return (CHECK_STACKS, Disband(SOVIET), NextPhase())
        return (CHECK_STACKS, SupplyMode(), NextPhase()) if phase == "german-movement" else (CHECK_STACKS, NextPhase())


def overstacked(position: Position) -> list[Hex]:
    bulky = position.board.guards_cavalry
    stacks = [place for place, units in position.stacks.items() if units.bit_count() > STACKING_LIMIT or units & bulky]
    crowded = [place for place in stacks if place.bit and position.excess(position.stacks[place]) > 0]
    return sorted(crowded, key=lambda place: place.cell)


class CheckStacks(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        return tuple(
            Cull(GERMAN if position.units(SOVIET, place) else SOVIET, place) for place in overstacked(position)
        )


class Cull(SideDecision[Position], frozen=True):
    kind = "overstack"
    case = "4.17"

    place: Hex

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_units["eliminate"][position.stacks[self.place] & position.board.stacked]

    def prompt(self, position: Position) -> str:
        return f"The enemy is overstacked in {position.title(self.place)}: choose a unit to eliminate."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.place,)

    def on_eliminate(self, position: Position, unit: Unit) -> Next:
        eliminate(position, unit, is_for_good=True)
        return (self,) if position.excess(position.stacks.get(self.place, 0)) > 0 else ()


class Disband(SideDecision[Position], frozen=True):
    kind = "disband"
    case = "7.55"
    decline = DONE

    def actions(self, position: Position) -> Sequence[Action]:
        return (*position.board.on_units["disband"][position.board.hqs & position.on_map], DONE)

    def prompt(self, position: Position) -> str:
        return "You may disband HQs. Two times in three, one comes back within two turns, with a range of 4."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return Rule("7.55", "Only HQs on the map can be disbanded") if action.verb == "disband" else None

    def on_disband(self, position: Position, hq: Unit) -> Next:
        return (*eliminate(position, hq), self)

    def on_done(self, position: Position) -> Next:
        return ()


class NextPhase(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        position.ready = position.moved = position.fought = position.retreated = 0
        position.reacted_from = position.reacting_tanks = 0
        position.support_given, position.quotas_used, position.is_begun, position.was_checked = {}, {}, False, False
        if position.phase != PHASES[-1]:
            position.phase = PHASES[PHASES.index(position.phase) + 1]
            return (OPEN, CLOSE)
        position.set_disrupted(position.disrupted, False)
        for unit in map(position.board.chart_unit, position.this_turn.withdrawn):
            if position.on_map & unit.bit:
                position.report(WITHDRAWN, unit)
                take_off(position, unit, OUT)
                position.set_lost(unit, 0)
        if position.turn >= position.scenario.last_turn:
            return (EndGame(),)
        position.turn, position.phase = position.turn + 1, "german-supply"
        return (OPEN, CLOSE)


OPEN, CLOSE, CHECK_STACKS = Open(), Close(), CheckStacks()
