"""The planner's numbers. Values are in each game's own points, in which a step is worth between one and three."""

from msgspec import Struct


class Temper(Struct, frozen=True, kw_only=True):
    """How much each thing counts in one phase. Those about supply are shares of the value of the units concerned."""

    attack: float  # of the worth of the attacks that the units would be placed for
    caution: float  # of the losses to be expected from the enemy's
    pace: float  # for a movement point nearer to a unit's task
    supply: float  # for being out of it as things stand
    supply_risk: float  # and after the enemy's raiders have gone wherever they can
    cutting: float  # for enemies out of supply as things stand
    cutting_for_good: float  # and after their relief has gone wherever it can
    encircling: float  # for enemies with no way home
    ground: float  # for each hex behind the front that raiders can reach
    exposure: float  # of the value of an empty place, or a helpless unit, that they can reach
    line: float  # for each hex of the line that is held or in a ZOC
    garrison: float = 0.4  # of the value of a place, for manning it while the enemy is near, even behind a line
    horizon: int = 5  # hexes added to the distance of every task, so that more of them make far ones count
    stretch: float = 0.0  # for each hex near the enemy that is in supply
    raiding: float = 0.0  # the pull of an enemy hub, times the root of the value that it feeds
    guarding: float = 0.0  # and of one of the side's own
    hub_pace: float = 0.3  # for each hex between a depot or HQ and where it would go by itself


QUICK_BREADTH, SEARCH_BREADTH = 4, 12  # hexes that are weighed in full for a unit
SEARCH_WORK = 80  # positions that `general` weighs in a phase, for each unit that can move
MOST_WORK = 1500
MOST_PROSPECTS = 2000  # that are remembered
MOST_SHAKEN = 4  # units that one trial of the search takes up and puts down again
REPAIR_RANGE = 3  # hexes from a battle, within which units think again

OVERSTACKED = 50.0
INERTIA = 0.02
HOMEWARD = 0.12  # of the cost of being out of supply, for each hex from it
STRETCH_RANGE = 3  # hexes from the enemy
WAY_HOME = 9  # hexes beyond supply, from which a unit is not yet encircled
ARTERY_GUARDED = 0.3  # of the risk to all that a supply route feeds, times the root of its hexes in reach of raiders
CHAIN_BROKEN = 0.3  # of the risk to a unit whose own line is safe, but not its hub's
ARTERY_HINT = 0.12  # times the root of what an enemy route feeds, for a ZOC on it, in choosing the hexes to weigh
NUISANCE = 0.25  # times the root of what one of the side's routes feeds, for clearing a hex beside it
OPTIMISM = 3  # times the hints, for the hexes that are weighed on a hunch
BLOCKING_HINT = 0.1  # for each hex behind the front that raiders can reach, in a ZOC

MOST_ATTACKERS = 6
LEAST_ATTACK = 0.08
LEAST_OVERRUN = 0.15
OVERRUNS_WEIGHED = 3  # for each stack
BREACH = 0.4  # for clearing a hex in mid-move
POINTS_TO_RECOVER = 4  # with so many left, a stack that breaks through can still get to a good hex

GUARD_RANGE = 6  # hexes from the enemy, within which a hub wants a guard
ROUTE_NEEDS = 1.5  # strength, times the root of what a hub feeds
