"""Every weight in the judgement. The unit is about one Axis victory point; a pair is for the Axis and the Soviets."""

# A step of each kind of unit.
STEP = {
    "panzer": 2.2,
    "tank": 1.5,
    "guards": 1.2,
    "shock": 1.2,
    "airbase": 4.0,
    "depot": 3.0,
    "extended-depot": 3.0,
    "hq": 2.0,
    "leader": 2.0,
}
OTHER_STEP = (1.2, 1.0)
ASSET = 1.5
OWN_LOSSES = (1.0, 0.7)  # only the Axis scores for its units, and Soviet armies come back
CAUTION = 1.4  # on those, for a side that is not advancing and for the Axis in the last turn
ENDGAME = 3  # turns
RECKLESSNESS = 0.7  # on Soviet losses in those

# Places.
PRIZE = 0.25  # of each victory point
FINAL_PRIZE = 0.6  # in the last two turns
CITY = 1.5
CAPITAL = 6.0  # Moscow, Leningrad, Baku and the allies' capitals, besides any points
SOURCE = 4.0  # of Axis supply, where no city scores
KEY_PLACE = 3.0  # the least value of one that is worth a salient

# Battles.
HEX_GAINED = 0.3
HEX_LOST = 0.2
CROWDED = 0.7  # a retreat that ends in an overstack
LEAST_ATTACK = 0.1
LEAST_OVERRUN = 0.2
HELP_RANGE = 3
HELP_TO_COME = 0.4  # the share of the strength in that range, and yet to move, that is counted on
GATHERING = (2.0, 1.0)  # of a unit's share in an attack that it would join
NEXT_TURN_GATHERING = 0.4  # in the panzer phase
MOST_ATTACK = 40  # strength that can reach one hex

# Danger.
THREAT_RANGE = 3
THREAT_BESIDE = (0.8, 0.4)  # the Soviets attack before they move, and the Axis afterwards
THREAT_NEAR = (0.1, 0.25)
RISK = (0.8, 0.5)  # of the losses to be expected
RAID_RANGE = ((2, 4), (3, 6))  # against each side: of enemies on foot, and motorized
OVERRUN_RANGE = (2, 5)  # on foot, and motorized

# Supply, as shares of the unit's value.
UNSUPPLIED = 0.3
ISOLATED = 0.3
FINAL_UNSUPPLIED = 0.9  # for the Axis in the last two turns, since only supplied units score
DEPOT_PACE = 1  # hexes by which Axis supply is expected to grow in a turn
HOMEWARD = 0.5  # for each hex from supply

# The line.
FRONT_RANGE = 8
SALIENT = 3  # one that is no more than twice as wide is given up
OUTNUMBERED = 0.4  # its attack strength, to that of the enemy
ELBOW_ROOM = 3  # hexes that a side then keeps between itself and the enemy
BEYOND_THE_LINE = 0.3
GAP = 0.45  # for each hex of the front that no other unit's ZOC covers
MOST_GAPS = 3
POCKET_GAP = 0.15
ON_THE_FRONT = 0.25
PANZERS_IN_LINE = 0.2
BEHIND_RIVER = 0.15
GARRISON_RANGE = 6  # hexes from the enemy
PANZER_RANGE = 10  # the same for the Soviets, who add the value of the place
GARRISON_URGENT = 0.6  # the outer share of that range, over which the urgency fades
GARRISON_PULL = 0.3  # of that worth, against the need of a hex of the line
OUTWORK = 0.1  # of the value of a key place, for a hex beside it
GARRISON = 0.8  # of the value of a threatened place, for the first unit in it
SECOND_GARRISON = 0.6  # divided by the steps that are there already
PARTNER = 0.3  # with which a battlegroup or corps could build up
LIFELINE = 1.0  # a ZOC on the railway between Axis depots
ENCIRCLING = 0.5  # of the value of the enemies whose supply it cuts
SUPPLY_STEPS = (7, 9)  # how far a line is taken to run, since part of it is by rail
INERTIA = 0.03

# Goals.
AXIS_ADVANCES_AT = 0.9  # its attack strength, to that of the Soviets
SOVIETS_ADVANCE_AT = 1.0
WINTER_ADVANCE_AT = 0.25
GOAL_OFFSET = 8  # hexes added to every distance, so that the nearest place does not always win
GOAL_CROWD = 60  # so much strength around a goal halves its pull
PROGRESS = (0.18, 0.25)  # for each movement point, on foot and motorized
SECTOR = 5  # hexes: the enemies that count against a hex of the line
NEIGHBOURHOOD = 3  # and the friends that count in full
REGION = 8
REGION_SHARE = 0.35  # of the friends in that range, who are on their way or could be
SECTOR_FLOOR = 4  # strength that is wanted where no enemy is near
SECTOR_ENEMY = 0.3  # the share of the enemy strength in a sector that each neighbourhood should match
SECTOR_HEX = 0.15  # a need counts for half when it is the inverse of this away
SECTOR_PRIZE = 0.2  # of the value of the places around, added to the importance of a hex
PRIZE_FADES = 20  # hexes
LOST_PRIZE = 0.4  # the share of its value that a place which the Axis holds has in the Soviet plans
TO_THE_FRONT = 0.25  # for each hex
WORTH_THE_JOURNEY = 1.8  # times the need that it could meet on foot
CROWDING = 0.03  # for each point of strength around a hex where a unit arrives
CROWD_RANGE = 2

# Depots, HQs and the rest of the rear.
SHORTLIST = 14  # hexes from which supply is traced
SUPPLIED = 0.25  # of the value of the units that a depot or HQ keeps in supply
SOUNDNESS = (0.72, 0.83, 0.91, 0.96, 0.99)  # of a line, by the half hexes that it has to spare
WITHOUT_PARTISANS = 0.4  # of the risk that those leave
SLACK = 2  # half hexes, which make a line safe enough for a unit at the end of it
TAUT = 0.75  # the share of such a unit that counts without them
MOST_STRETCH = 2.0  # times the range, beyond which a unit's need grows no more
STRANDED = 8.0  # a depot, against the root of the value of a group of units
CLOSING_UP = 0.8  # for each hex from a stranded depot to the chain
DEPOT_MARCH = 0.06  # for each movement point
HQS_APART = 2
LINKED = 0.6  # for each depot in the chain
LINE_CLIENT = 1.5  # a hex of the line counts as a unit of this value, times its need
PLACE_CLIENT = 3.0  # and an empty city, times its pull
HUB_PROGRESS = 0.12  # for each half hex of line to those in most need
DEPOT_OUTWARDS = 0.35  # for each hex from the sources, when advancing
HUB_HEX = 0.15  # as SECTOR_HEX, for their need
OFF_THE_RAILS = 0.3
HUB_CUT_OFF = 6.0
STANDOFF = (3, 5)  # hexes from the enemy
TOO_NEAR = 0.3  # of the unit's value, for each hex less
EXPOSED = 0.6  # of its value, where raiders can reach it
ESCORTED = 0.35  # of those dangers, with a fighting unit
LEAST_BURN = 14.0  # the value of the units that a burnt depot supplies
LAGGING = 9  # hexes from the enemy
MOST_AWAY = 3  # depots off the map, beyond which none is used up
SUPPORT = 0.02  # of the attack strength that a fleet or Leader helps
AIRLIFT = 0.1  # of the strength of the unsupplied units under a fleet
SUPPORT_HEX = 0.15  # for each hex from the work to be done
LEAST_DROP = 1.0
EVACUATION_RANGE = 20  # hexes from the enemy
