"""The planner's numbers for these games. The unit is about one Axis victory point; a pair is for the two sides."""

from msgspec.structs import replace

from rasputitsa.bots.operations.weights import Temper
from rasputitsa.games.motherland.mobility import PANZER_STAGE
from rasputitsa.games.motherland.pieces import AXIS

AXIS_ADVANCE = Temper(
    attack=1.2, caution=0.6, pace=0.3, supply=0.25, supply_risk=0.13, cutting=0.15, cutting_for_good=0.25,
    encircling=0.2, ground=0.02, exposure=0.4, line=0.08, hub_pace=0.6, stretch=0.05,
)  # fmt: skip
AXIS_DEFENCE = Temper(
    attack=1.0, caution=1.1, pace=0.12, supply=0.27, supply_risk=0.25, cutting=0.05, cutting_for_good=0.15,
    encircling=0.1, ground=0.04, exposure=0.7, line=0.05, hub_pace=0.08, stretch=0.005, guarding=2.2,
)  # fmt: skip
SOVIET_ADVANCE = Temper(
    attack=0.55, caution=0.35, pace=0.35, supply=0.18, supply_risk=0.08, cutting=0.15, cutting_for_good=0.3,
    encircling=0.1, ground=0.02, exposure=0.6, line=0.05, stretch=0.01, raiding=1.5,
)  # fmt: skip
SOVIET_DEFENCE = Temper(
    attack=0.3, caution=0.6, pace=0.2, supply=0.35, supply_risk=0.25, cutting=0.08, cutting_for_good=0.15,
    encircling=0.05, ground=0.03, exposure=0.7, line=0.25, horizon=10, stretch=0.01,
)  # fmt: skip

# What changes in some phases. Supply is judged just after the panzers move, and then the Axis moves again before
# anybody can attack it. In the last turn, only the supply of Axis units and what they hold will count.
PANZER_PHASE = {"caution": 0, "supply_risk": 0, "cutting_for_good": 0, "ground": 0, "exposure": 0, "line": 0}
PANZER_RAID = {"supply": 0.55, "cutting": 0.4, "encircling": 0.3}
PANZERS_GATHERING = 0.2  # for the next turn's attacks
LAST_PANZER_PHASE = {"attack": 0, "pace": 0, "supply": 1, "cutting": 0, "encircling": 0}
LAST_AXIS_MOVE = {
    "pace": 0.03, "supply": 0.5, "supply_risk": 0.5, "cutting": 0, "cutting_for_good": 0, "encircling": 0, "line": 0,
    "hub_pace": 0.01,
}  # fmt: skip
LAST_SOVIET_MOVE = {
    "attack": 0, "caution": 0.05, "pace": 0.01, "supply": 0, "supply_risk": 0, "cutting": 0.35, "cutting_for_good": 0.6,
    "encircling": 0, "ground": 0, "line": 0,
}  # fmt: skip


def temper_for(side: int, stage: str, is_advancing: bool, turns_left: int) -> Temper:
    if side != AXIS:
        temper = SOVIET_ADVANCE if is_advancing else SOVIET_DEFENCE
        return temper if turns_left else replace(temper, **LAST_SOVIET_MOVE)
    temper = AXIS_ADVANCE if is_advancing else AXIS_DEFENCE
    if stage != PANZER_STAGE:
        return temper if turns_left else replace(temper, **LAST_AXIS_MOVE)
    temper = replace(temper, attack=PANZERS_GATHERING * is_advancing, **PANZER_PHASE)
    return replace(temper, **(PANZER_RAID if turns_left else LAST_PANZER_PHASE))


# Of a step's value: what it costs its owner, in a long game and as the end comes. Only Axis steps score.
STEP_SHARE = (1.0, 0.8)
LAST_SOVIET_STEPS = (0.2, 0.4, 0.55)  # by turns left

# Places, on top of their everyday value.
PRIZE = 0.3  # of each victory point
LAST_PRIZE = 0.75
GROUND_GAINED = 0.3  # any hex, by a side that is advancing
DEPOT_PACE = 3.0  # in a long game, since the habit keeps slack in the chain for partisans and the planner does not
SECOND_MOVE = 0.7  # of a panzer's need for supply, while it still has its own phase in which to find some
FACTORY = 2.0
GARRISON_BREAKING = 0.25  # of a place's value, for each of its defenders' steps, since they will not give it up

# The enemy.
RAID_POINTS = ((3, 6), (4, 8))  # against each side: on foot, and motorized
SNOW_POINTS = 1  # more, for Soviets
OVERRUN_RANGE = (2, 4)  # hexes from which Soviets on foot and motorized can overrun
OVERRUN_DANGER = 0.7
BESIDE = 0.9  # of the Soviet strength next to a hex, which attacks before it moves
BREACHED = 0.4  # for any hex that is lost

# Tasks.
OBJECTIVE = 1.0  # of its value
OBJECTIVE_NEEDS = (4, 1.3)  # strength, and more for each point of value
HEXES_A_TURN = 3.0  # an objective further than this allows is worth little
TOO_LATE = 0.2
ENEMY_STACK = 0.4  # of its value
ON_OUR_ROUTES = 5.0  # times that, near a supply line
ROUTE_RANGE = 4
ARMOUR_IN_LINE = 0.3
LINE_POST = 2.0  # times the root of the importance of its sector
LINE_SHARE = 0.15  # of the strength that its neighbourhood wants
WITHDRAWAL, WITHDRAWAL_NEEDS = 20.0, 40  # where only units score
SCREEN, SCREEN_NEEDS = 0.7, 2  # a hex of the line, for an army that is advancing
GARRISON = 1.0
GARRISON_NEEDS = 4
