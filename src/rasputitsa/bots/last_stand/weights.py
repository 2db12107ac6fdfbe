"""Every number in the bot's judgement. Values are in points, of which a marker on the Damage Track is worth ten.

A pair holds a value for the Germans and one for the Soviets.
"""

from msgspec import Struct

MARKER = 10.0
LAST_TURN_MARKER = 25.0  # when nothing else will count any more
MORALE_BLOW = 2.0  # any result against the capital, which may add a marker (8.35)
SIEGE = 0.5  # of an objective's worth, for wearing its defenders down to nothing

# Battles.
STEP = (2.8, 0.9)  # Soviet losses cost no Damage, and many come back
STEP_PER_STRENGTH = (0.12, 0.3)
NON_COMBAT_UNIT = 4.0
DISRUPTION = (0.6, 0.45)  # a unit
HEX_GIVEN_UP = 0.15
GROUND_GAINED = 0.4
ROAD_OPENED = 1.5  # a primary road
LIFELINE_OPENED = 3.0  # a lifeline is the road from a German formation's sources to its front
LURKER_KILLED = 2.5  # a step, of a Soviet unit near a lifeline
FARTHEST_HELP = 8  # hexes from which a unit is counted on to join an attack
SIDES_ATTACKED = 3  # hexes that an attack is expected to come from
TYPICAL_STEP = 3  # the strength of an attacker's step
TYPICAL_ATTACKERS, TYPICAL_OVERRUNNERS = 3, 2
RESERVE_PRICE = 0.03  # a point of strength that could attack elsewhere
LEAST_ATTACK = 0.15
LEAST_OVERRUN = 0.9
AIR_PRICE = (0.9, 0.7)  # the least gain that an air point is spent on
AIR_PRICE_IN_PLANS = 1.6  # higher, since every plan counts on the same few points
ATTACKERS_A_BATTLE = 4  # for telling how many chances to use air are left
SUPPORT_PRICE = 3.0  # and a supply unit, shared among those that its formation would have left
LAST_SUPPLY_PRICE = 8.0
WINTER_SCARCITY = 4.0  # times as much, when few arrive and the snow takes two a turn
LEAST_SALVO = 0.9

# Where a combat unit stands.
OUT_OF_SUPPLY = (0.45, 0.6)  # a point of strength
HEX_FROM_SUPPLY = (0.9, 0.3)
GUARDS = (0.7, 0.35)  # of an objective's worth, for its first unit and its second
SCREENED = 0.9  # of that, if the enemy must fight his way there
FORTRESS = 0.4  # of that, at least, for a city with a factory, and for all that the Germans hold in winter
RAID = 0.5  # of an objective's worth, if it lies too far from supply to be held
GOOD_GROUND = 0.25
ON_THE_LINE = 0.8  # of a line hex's weight, for standing in it
SECOND_COVER = 0.3  # of it, for a second ZOC
ENVELOPMENT = 0.15  # for each way back that a neighbour loses
LIFELINE_CUT = 4.0  # by a Soviet unit on the attack, or cut off already
LIFELINE_CUT_FROM_THE_LINE = 1.5
LIFELINE_KEPT = 3.0  # by standing in a Soviet ZOC that would close it
DRIVEN_EAST = 0.8  # a hex, for a routed Soviet unit
PANZERS_PAIRED = 0.3  # only units that begin in one hex overrun together
INERTIA = 0.05  # so that nobody moves for nothing
LEAST_REACTION = 0.6

# Where it heads. A goal's appeal is in hexes: so much farther would it go for that one than for one with none.
APPEAL_OF_OBJECTIVE = 5.0
APPEAL_OF_MARKER = 1.5
APPEAL_OF_RAIDER = 9.0  # on its own formation's lifeline
APPEAL_OF_LURKER = 3.0
MOPPING_UP_BY_PANZERS = -4.0
APPEAL_OF_GAP = 6.0  # times the line's weight there
APPEAL_IF_COVERED = -10.0
APPEAL_OF_EMPTY_POST = 10.0
CROWDING = 1.5  # for each friend close to it
OUT_OF_RANGE = 0.5  # for each hex between it and the formation's supply
OFF_THE_AXIS = 0.7  # or the formation's road to the capital

# The enemy's reach.
THREAT_SHARE = 0.6  # of a neighbour's strength, since he cannot attack everywhere
HEXES_A_POINT = 0.6  # of movement allowance, across country
REACH_FROM_AN_EDGE = 6  # hexes, of a Soviet reinforcement
ROAD_BONUS = (8, 7)  # hexes, by road and in exploitation
NEARBY = 3  # hexes
WATCHED = 8  # hexes from the enemy, within which an objective wants a guard
LURKING_RANGE = 4

# The Soviet line is the cheapest chain of hexes from the north edge to the south. These are costs of a hex.
LINE_CLEAR, LINE_ROUGH, LINE_ENTRENCHED, LINE_OBJECTIVE = 6, 5, 3, 1
LINE_BEHIND_RIVER = -1
LINE_OVERRUN = 14  # with Germans east of it
LINE_IN_CONTACT = 3
LINE_HEXES_A_POINT = 3  # of distance from the Germans
LINE_OBJECTIVE_ABANDONED = 8
LINE_FADES = 14  # hexes from an objective, at which a line is hardly worth holding
LINE_LEAST = 0.15
PERIMETER = 2  # hexes out from what the Germans hold in winter
PERIMETER_FADES = 12  # hexes from the enemy

# The line from the east edge that wins the game for the Soviets.
CORRIDOR_TURNS = 2  # the last so many
CORRIDOR_SHUT = 15.0  # for each source
CORRIDOR_PULL = 0.3  # a hex

# Supply units and HQs.
HEX_SUPPLIED = 1.0  # with units that have no other source
HEX_STARVED = 2.5  # by using a supply unit up
HEX_WELL_SUPPLIED = 0.25  # with range to spare
LINE_SUPPLIED = 0.15
HEX_SUPPORTED = 0.4
RANGE_TO_SPARE = (3, 2)
STATION_RANGE = 4  # from a unit, of the hexes that it might head for
KEEPING_UP = 0.2  # half a movement point nearer to the best of those
COMPANY_RANGES = (3, 5, 8)
COMPANY = (1.5, 0.7)  # for having all its units within one of those ranges
FORWARDS = 0.25  # a hex nearer to the capital, during the advance
EGGS_IN_A_BASKET = 0.5
OFF_THE_ROAD = 3.0
ON_THE_AXIS = 1.0
DEPOT_EXPOSED = ((1.8, 0.7), (3.5, 1.5))  # by side: to an enemy across country, and to one by road
DEPOT_NEAR_ENEMY = (0.4, 1.2)  # a hex, within `DEPOT_DISTANCE`
DEPOT_DISTANCE = (3, 5)
ESCORTED = (0.3, 0.6)  # of those dangers
PANZER_ARMY_NEED = 2.0

ROUGH_LANDING = 2.0  # hexes that paratroops would rather march


class Posture(Struct, frozen=True):
    pace: float  # for a movement point nearer to the goal
    line: float  # for covering a hex of the line
    caution: float  # of the losses to be expected in the enemy's turn
    depot_caution: float  # of the dangers to supply units and HQs
    daring: float  # of the gains from leaving the line, to attack or to seize something
    is_advancing: bool


ATTACKING = (
    Posture(pace=0.3, line=0.1, caution=0.4, depot_caution=1.0, daring=1.0, is_advancing=True),
    Posture(pace=0.25, line=0.2, caution=0.3, depot_caution=0.8, daring=1.0, is_advancing=True),
)
DEFENDING = (
    Posture(pace=0.25, line=0.9, caution=0.8, depot_caution=2.0, daring=0.4, is_advancing=False),
    Posture(pace=0.2, line=0.8, caution=0.35, depot_caution=1.0, daring=0.8, is_advancing=False),
)
