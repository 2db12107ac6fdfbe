"""What things are worth to `greedy`. The unit is about one well-spent Core action."""

from typing import NamedTuple

from rasputitsa.games.race_to_moscow import pieces

# The result.
VICTORY = 9.0  # on top of the finished drive; more would tempt an Army to storm the city before it is ready
SURE_VICTORY, SURENESS = 30.0, 8  # more, times the chance of winning with this step to that power
LAST_CHANCE_VICTORY = 100.0
LAST_CHANCE_POOL = 2  # markers
MEDAL = 2.4
HASTE = 1.0  # over the rounds that the pool will last: how much more a medal is worth as the end nears
IDLE_MEDAL = 0.2  # where only a Victory area wins
LAST_ROUND_FUTURE = 0.05  # the share of their worth that ground, supplies and cards keep in the last round

# The Soviet pool, which is the clock.
FULL_POOL = 12.0
POOL_SCALE = (3.0, 4.0, 5.0)  # markers that give two thirds of that, for one, two and three Axis players
EMPTY_POOL = 6.0
CONTESTED_POOL = 0.4  # the share of all that for a player who may yet win on medals, but is not ahead
LEADERS_POOL = -0.25
SAFE_LEAD = 1  # medals
NEW_MARKER = 0.8  # one more fight on the way

# The drive on a Victory area.
CAPTURE = 1.1
CAPTURE_MARGIN = 1.25  # times the supplies that a capture should use up
OPEN_AREA_TOKENS, MARKER_TOKENS = 0.7, 3.0
OWN_AREA_STEP = 0.3
NO_WAY = 60.0
CHAIN_SHARE = 0.6  # of the drive is measured from the base, and the rest from the spearhead
SPEARHEAD_STEP = 0.15
IN_THE_WAY = 0.5  # an Army on the spearhead's road
CUT_LIFELINE = 1.0  # each area missing between the spearhead and its base
AREA = 0.06

# What lies within an Army's reach.
PROSPECT = 0.45  # of a prize next to it
PROSPECT_DECAY = 0.65  # for each further area
GUARD_POST = 0.8  # the share of what it would save that draws an Army to an open flank
FLEET_POCKET = 0.45  # of one that the Fleet can close
UNARMED_PROSPECT = 0.3
ARMED = 2  # ammo
POCKET_REACH = 3  # areas
TROPHY_MEDALS = 0.6  # for beating a Soviet marker
DEFEAT = 0.6  # on top of the supplies lost

# Counter-attacks.
LOST_AREA = 0.3
BROKEN_CHAIN = 1.2
LOST_RAIL = 0.3
RIVAL_STRIKES = (0.55, 0.25)  # the shares of the worst loss on offer, and of the next
OPEN_FLANK = 0.12  # the share of each of the others
THREAT, THREAT_DECAY = 30.0, 0.4  # a chain that lacks one area, and the share left for each further one
LEADER, TRAILER = 0.6, 0.3  # how much a rival's fortunes count against one's own

# Supplies.
HAUL = 0.085  # for each line that a token has come from the base
AT_BASE = 2.0  # lines: what it is worth to have been taken from the Stock
FRONTLINE_DEPTH = 2  # lines
FAR_BEHIND = 0.5  # over its distance: the least share of its worth that a token keeps
CUT_OFF = 2  # lines
READY = (0.4, 0.14, 0.08, 0.04)  # more, by distance, for those that an Army needs for its next move


class Role(NamedTuple):
    """An Army's use for each further token of fuel, ammo and food, how many it needs at once, and what a halt costs."""

    uses: tuple[tuple[float, ...], ...]
    needs: tuple[int, int, int]
    halt: float


SPEARHEAD = Role(
    ((1.45, 1.3, 1.15, 1.0, 0.9, 0.8, 0.6), (1.15, 1.15, 1.1, 1.05, 0.95, 0.85, 0.8, 0.7, 0.6, 0.5), (1.5, 0.8, 0.4)),
    (2, 4, 1),
    4.0,
)
SECOND_PANZER = Role(((0.7, 0.6, 0.4), (0.65, 0.6, 0.5), (0.8,)), (2, 3, 1), 1.2)
INFANTRY = Role(((0.4,), (0.65, 0.6, 0.4), (0.9, 0.4)), (1, 2, 1), 1.0)
HALT_FOOD = 0.35  # of a halt's cost is won back as the food comes nearer
RESTOCK = 2  # tokens exchanged at a full base
SPARE_TOKEN = 0.01

# What to put on a card first: fuel, ammo and food, each by how many are there already.
MARCHING_KIT = ((9, 7, 4, 2, 1, 1, 0), (10, 8, 6, 3, 2, 1, 0), (6.5, 0.5, 0, 0, 0, 0, 0))
STORMING_KIT = ((9, 5, 2, 1, 1, 1, 0), (10, 10, 8, 7, 3, 1, 0), (5.5, 0.5, 0, 0, 0, 0, 0))
INFANTRY_KIT = ((7, 4, 2, 1, 1, 1, 0), (10, 9, 6, 3, 2, 1, 0), (8, 5, 0.5, 0, 0, 0, 0))

# Trucks and trains.
TRUCK_LEG, TRAIN_LEG = 0.15, 0.12
RELIEF = 0.8  # priority for each token that a stranded spearhead can be given in this action
TRUCKS = (0.35, 0.3, 0.25, 0.15, 0.1)  # each further one on the Logistics card
TRAINS = (0.3, 0.25, 0.2, 0.15, 0.1, 0.05)
JAM = 0.12  # each vehicle on the supply route
BLOCKED_LINE = 0.5  # more, if nothing else can be placed there
TOWARDS_REORGANIZATION = 0.4  # the share of its worth for bringing it within reach
SECOND_LEVEL = 0.5
FEEDING = 0.8  # the share of its cost that counts, since it cannot be put off for ever
RIVAL_HALTED = 0.15

# Cards and markers in hand.
AIR_SUPPORT = 0.35
HQ = 0.4
WORTH_AN_ACTION = 0.02
EXTRA_ACTION = 0.9
AIRLIFT_PATIENCE = 1.0  # more to beat for Luftbrücke, which is best kept for an Army in trouble
KEEPING = 0.6  # the share of an OKH card's worth that playing it must beat
OKH = {
    pieces.AUFTRAGSTAKTIK: 1.5,
    pieces.PANZERHAUBITZEN: 1.4,
    pieces.LUFTBRUECKE: 1.3,
    pieces.PIONIEREN: 1.1,
    pieces.STUKA: 1.05,
    pieces.BRANDENBURG: 1.0,
    pieces.TRANSPORTFLOTTILLE: 0.95,
    pieces.SCHNELLKAMPFGRUPPE: 0.9,
    pieces.GROSSTRANSPORTRAUM: 0.7,
    pieces.WOLFSSCHANZE: 0.6,
    pieces.EISENBAHNPIONIERE: 0.4,
    pieces.SICHERUNG: 0.3,
}
WORTH_SHIFTING = 0.8  # medals
RAIL_WORTH_GUARDING = 1  # lines that trucks would have to cover
FLEET_DELAY = 0.5  # the share of a pocket's worth for each further move that the Fleet needs
ORDERS_COMPARED = 3  # of the best single actions, when two are left
SECOND_ACTION = 0.95  # the share of its gain that counts, so that the surer gain comes first

# The Soviet player.
SOVIET_CLOCK = 4.0  # for each marker placed while ahead on medals
GUARDED_MEDAL = 0.5
PLACES_WEIGHED = 12  # with more on offer, only those that matter to somebody are
ARMOR_AGAINST_THE_DRY, ARMOR_AGAINST_THE_FUELLED = 0.8, 0.4  # chances
