"""The sequence of play (2.0; 3.0). Each phase is one or more stages."""

from functools import lru_cache
from typing import Any

from msgspec import Struct

from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next, Step
from rasputitsa.games.motherland.air import AirFleets, FleetsLand
from rasputitsa.games.motherland.arrivals import Arrivals, Deployment, NoteArrivalAreas
from rasputitsa.games.motherland.battlegroups import Regroup
from rasputitsa.games.motherland.casualties import take_off
from rasputitsa.games.motherland.combat import CombatPhase
from rasputitsa.games.motherland.decisions import StageDecision
from rasputitsa.games.motherland.economy import CheckPorts, Evacuation, Production
from rasputitsa.games.motherland.edition import Edition
from rasputitsa.games.motherland.markers import MarkerUpkeep, fill_cups
from rasputitsa.games.motherland.movement import MovementPhase
from rasputitsa.games.motherland.partisans import PartisanArrivals
from rasputitsa.games.motherland.pieces import AXIS, DEAD, OUT, SIDE, SIDES, SOVIET
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.promotion import Promotions
from rasputitsa.games.motherland.reorganization import Reorganization
from rasputitsa.games.motherland.scoring import EndGame
from rasputitsa.games.motherland.stacking import CheckStacks, overstacked
from rasputitsa.games.motherland.supply import CheckAirbases, Depots, MarkSupply, RemoveDepots, note_fallen_cities
from rasputitsa.hexwar.menus import DONE, END_PHASE

TURN = Report("round", "Turn {0}: {1}", "2.0|3.0")
WEATHER = Report("weather", "The weather is {0}", "13.0.1|11.0")
PHASE = Report("phase", "{1}", "2.0|3.0")
ITALY = Report("withdrawal", "Italy surrenders, and {0} leaves the game", "16.0|13.6")


class NewTurn(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        position.report(TURN, position.turn, position.this_turn.name)
        position.report(WEATHER, position.this_turn.weather)
        note_fallen_cities(position)
        return ()


class FinalReckoning(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        note_fallen_cities(position)
        return ()


class NewMarkers(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        fill_cups(position, [position.turn])
        return ()


class ItalySurrenders(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        board = position.board
        armies = board.of_nation["italian"] & board.axis_armies & ~position.in_box(DEAD) & ~position.in_box(OUT)
        for army in board.units_in[armies if position.this_turn.italy_surrenders else 0]:
            position.report(ITALY, army)
            take_off(position, army, DEAD)
        return ()


class Stage(Struct, frozen=True):
    """A decision, or else steps that run by themselves."""

    name: str
    phase: str
    side: int
    steps: tuple[Step[Any], ...]

    @property
    def decision(self) -> StageDecision | None:
        return self.steps[0] if isinstance(self.steps[0], StageDecision) else None


@lru_cache(maxsize=64)
def stages(edition: Edition) -> dict[str, Stage]:
    """In order. The first is only for a set-up that calls for it, and those after `markers` for the last turn."""
    supply, administration, closing = "Supply Phase", "Administrative Phase", "Closing Supply Phase"
    arriving = "Reinforcement Phase" if edition.has_reinforcement_phases else "Movement Phase"
    found = [
        Stage("deployment", "Deployment", AXIS, (Deployment(),)),
        Stage("new-turn", supply, AXIS, (NewTurn(),)),
        Stage("depots", supply, AXIS, (Depots(),)),
        Stage("airbases", supply, AXIS, (CheckAirbases(),)),
        Stage("air-fleets", supply, AXIS, (AirFleets(),)),
        Stage("supply", supply, AXIS, (NoteArrivalAreas(), MarkSupply(), RemoveDepots(), NewMarkers())),
        Stage("axis-arrivals", f"Axis {arriving}", AXIS, (Arrivals(),)),
        Stage("axis-movement", "Axis Movement Phase", AXIS, (MovementPhase(),)),
        Stage("axis-combat", "Axis Combat Phase", AXIS, (CombatPhase(),)),
        Stage("soviet-combat", "Soviet Combat Phase", SOVIET, (CombatPhase(),)),
        Stage("soviet-arrivals", f"Soviet {arriving}", SOVIET, (Arrivals(),)),
        Stage("soviet-movement", "Soviet Movement Phase", SOVIET, (MovementPhase(),)),
        Stage("panzer-movement", "Panzer Movement Phase", AXIS, (MovementPhase(),)),
        Stage("fleets-land", "Panzer Movement Phase", AXIS, (FleetsLand(),)),
        Stage("italy", administration, AXIS, (ItalySurrenders(),)),
        Stage("battlegroups", administration, AXIS, (Regroup(),)),
        Stage("promotions", administration, SOVIET, (Promotions(),)),
        Stage("reorganization", administration, SOVIET, (Reorganization(),)),
        *[Stage("army-breakdown", administration, SOVIET, (Reorganization(),))] * (edition.army_breakdown == "once"),
        Stage("production", administration, SOVIET, (CheckPorts(), Production())),
        Stage("evacuation", administration, SOVIET, (Evacuation(),)),
        *[Stage("partisans", administration, SOVIET, (PartisanArrivals(),))] * (not edition.partisans_roam),
        Stage("markers", administration, SOVIET, (MarkerUpkeep(),)),
        Stage("closing", closing, AXIS, (FinalReckoning(),)),
    ]
    if edition.has_closing_supply_phase:  # 18.0.5
        found.append(Stage("closing-depots", closing, AXIS, (Depots(),)))
        found.append(Stage("closing-supply", closing, AXIS, (MarkSupply(), RemoveDepots())))
    return {stage.name: stage for stage in (*found, Stage("scoring", closing, AXIS, (EndGame(),)))}


def this_stage(position: Position) -> Stage:
    return stages(position.edition)[position.stage]


def set_stage(position: Position, stage: Stage) -> None:
    position.stage, position.phasing = stage.name, stage.side


def _following(position: Position) -> Stage:
    scenario, all_stages = position.board.scenario, stages(position.edition)
    if position.stage == "markers" and position.turn < scenario.last_turn:
        return all_stages["new-turn"]
    if position.stage == "supply" and scenario.skips_first_axis_turn and position.turn == scenario.first_turn:
        return all_stages["soviet-combat"]
    names = list(all_stages)
    return all_stages[names[names.index(position.stage) + 1]]


def agenda(position: Position) -> Next:
    decision = this_stage(position).decision
    return (decision if decision and position.is_begun else OPEN, CLOSE)


class Open(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        stage = this_stage(position)
        position.is_begun = True
        if (decision := stage.decision) is None:
            return stage.steps
        decision.prepare(position)
        if decision.actions(position) in ((DONE,), (END_PHASE,)):
            return ()
        if stage.name.endswith(("movement", "combat")):
            position.report(PHASE, SIDE[stage.side], stage.phase)
        return stage.steps


class Close(Automatic[Position], frozen=True):
    """Stacks are checked when a phase ends, but reinforcements have until they have moved (4.0.7, 15.2.4; 4.18)."""

    def run(self, position: Position) -> Next:
        stage, following = this_stage(position), _following(position)
        is_checked = stage.phase != following.phase and not stage.name.endswith("arrivals")
        if not is_checked:
            return (PROCEED,)
        position.crowded = overstacked(position, AXIS) | overstacked(position, SOVIET)
        return (*map(CheckStacks, SIDES), PROCEED)


class Proceed(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        stage, following = this_stage(position), _following(position)
        position.ready = position.moved = position.fought = position.targets = position.order = position.quota_used = 0
        position.engaged = 0
        position.is_begun = position.siege_in_contact = False
        if stage.phase != following.phase:
            position.newcomers = position.regrouped = 0
            position.offcuts = {}
        if stage.name.endswith("arrivals"):
            later = position.arrival_areas.items() if stage.side == AXIS else ()
            position.arrival_areas = {name: hexes for name, hexes in later if name in ("soviet", "leader")}
        if stage.name == "markers":
            position.frozen = position.railed = position.marched = 0
            position.set_turn(position.turn + (following.name == "new-turn"))
        set_stage(position, following)
        return (OPEN, CLOSE)


OPEN, CLOSE, PROCEED = Open(), Close(), Proceed()
