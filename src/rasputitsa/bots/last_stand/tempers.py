"""The planner's numbers for Last Stand, in the points of `weights`. A pair is for the Germans and the Soviets."""

from msgspec.structs import replace

from rasputitsa.bots.operations.weights import Temper
from rasputitsa.games.last_stand.pieces import GERMAN

GERMAN_ADVANCE = Temper(
    attack=1.0, caution=0.4, pace=0.3, supply=0.25, supply_risk=0.1, cutting=0.15, cutting_for_good=0.2,
    encircling=0.2, ground=0.01, exposure=0.5, line=0.03, hub_pace=0.5,
)  # fmt: skip
GERMAN_DEFENCE = Temper(
    attack=0.8, caution=0.8, pace=0.25, supply=0.25, supply_risk=0.1, cutting=0.03, cutting_for_good=0.05,
    encircling=0.02, ground=0.05, exposure=0.6, line=0.25, hub_pace=0.4, garrison=1.2,
)  # fmt: skip
SOVIET_ADVANCE = Temper(
    attack=1.2, caution=0.25, pace=0.35, supply=0.25, supply_risk=0.04, cutting=0.1, cutting_for_good=0.1,
    encircling=0.08, ground=0.01, exposure=0.5, line=0.03, hub_pace=0.4, stretch=0.02, raiding=0.5,
)  # fmt: skip


def temper_for(side: int, phase: str, is_advancing: bool, is_last_turn: bool) -> Temper:
    temper = SOVIET_ADVANCE if side != GERMAN else GERMAN_ADVANCE if is_advancing else GERMAN_DEFENCE
    if not phase.endswith("movement"):
        temper = replace(temper, attack=NEXT_TURN_ATTACK * (not is_last_turn))
    if not is_last_turn:
        return temper
    temper = replace(temper, supply=0, supply_risk=0, ground=0, line=0, pace=temper.pace / 4)
    if side == GERMAN:
        return temper
    return replace(
        temper,
        caution=0,
        garrison=0,
        exposure=0.2 * phase.endswith("movement"),
        cutting=0,
        cutting_for_good=0,
        encircling=0,
    )


NEXT_TURN_ATTACK = 0.1  # a unit that ends next to the enemy cannot exploit, and he may be gone by the next turn
HUB_VALUE = (6.0, 3.0)
EXPLOITATION = 1.4  # times a raider's allowance, for both of its moves
LOST_HEX = 0.3
FOOT_PACE = 5  # the allowance of the fastest that do not count as fast
HINTERLAND = 4  # hexes around the objectives that a side holds
OBJECTIVE_THREAT = 1.4  # the enemy gathers for these
GARRISON_CAUTION = 0.7  # in place of the temper's, for a hex with a garrison
OVERRUN_TOLL = 0.3
SPENT = 0.1  # a point of strength that an overrun takes out of the Combat Phase
WATCHED = 12  # hexes from the enemy, within which an objective wants a guard

# Tasks.
OBJECTIVE = 1.0  # of its worth
OBJECTIVE_NEEDS = (0.8, 0.6)  # strength for each point of that
WINTER_OBJECTIVE = 0.4  # for Germans on the defensive, who go only for what they have lost
OFF_THE_AXIS = 6  # hexes from a formation's supply, at which a task's pull halves
ARMOUR_ON_GUARD = 0.4  # of the pull of a road to clear or an objective to cover
RAIDER = 12.0
LINE_POST = 4.0
LINE_NEEDS = 1.5
GARRISON = (1.2, 0.35)  # on the defensive, and advancing
GARRISON_NEEDS = (4, 3)
