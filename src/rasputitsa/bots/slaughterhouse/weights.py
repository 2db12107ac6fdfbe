"""What things are worth to `greedy`, in Victory Points unless a comment says otherwise. Pairs are (Axis, Soviet)."""

# The result.
VICTORY = 30.0
BEING_AHEAD = 2.0  # in the last turn, on top of the points themselves
SCORE_SHARE = 0.05  # of a Victory Point Area's worth that depends on its scoring now; the rest is for its marker
LAST_TURN_SCORE_SHARE = (0.9, 0.45)  # more, times the chance that the game ends now; the Axis has the last word
CAPITAL = 1.5  # on top of its points, while there is a refit to come
CITY = 0.08

# Units, as (full strength, reduced).
PANZER = (1.7, 1.2)
GERMAN_INFANTRY = (0.75, 0.48)
MINOR_ALLY = (0.4, 0.22)
SHOCK_ARMY = (0.65, 0.38)
SOVIET_FRONT = (0.48, 0.28)
SOVIET_ARMY = (0.38, 0.22)
LEAST_MATERIAL_SHARE = 0.4  # of those values, when the game is about to end
IMPULSES_FOR_FULL_MATERIAL = 10
DESPERATION = 0.5  # scales that share for the side that is behind in the last turn

# Leaders, for each point of their rating.
RATING_IDLE = 0.015
RATING_IN_COMMAND = 0.04
IDLE_LEADER_STEP = 0.007  # for each Area between him and a unit that needs him
LONGEST_RIDE = 6  # Areas, beyond which he is no worse off
LEADER_AT_RISK = 0.05  # alone, within the enemy's reach
STALIN_IN_CAPITAL = 0.5
STALIN_CAUGHT = 7.0

# The chance that a Victory Point Area changes hands.
APPROACH = (0.48, 0.42, 0.27, 0.17, 0.10, 0.05)  # if it is empty, by the attacker's distance in impulses
LEFT_OPEN = 1.7  # scales that for an empty Area of one's own, since the enemy moves next
OWN_APPROACH = 0.55  # and for one's own attacks, since he can answer them
WITHOUT_INITIATIVE = 0.75  # and, for each impulse of the distance, for the side that the weather is against
GARRISON_STEP = (1.8, 0.2)  # how much a step of the garrison resists a hopeless attacker, and an irresistible one
SIEGE_STEP = 0.14  # the share of an objective that each step of its garrison denies to one's own attack

# Where a stack stands.
GARRISON = 0.13  # for each Victory Point of a city held by the side on the defensive
USELESS_DISTANCE = 7
MARCH_STEP = 0.075  # for each unit and Area nearer to an objective
PANZER_MARCH_STEP = 0.09
DEFENSIVE_MARCH_STEP = 0.045
SPEARHEAD_FROM = 6  # the Attack Factor and rating above which a Point Unit is one
SPEARHEAD = (0.02, 0.05)  # for each point more, at an objective: (without the initiative, with it)
EXPOSURE = 0.35  # share of the loss expected from the enemy's best assault
STRIKE = 0.06  # for being sure of a Success next impulse
STRIKE_PER_POINT = 0.08  # and more for each Victory Point of the target

# How much further away, in Areas, an objective seems.
PULL_FADING = 0.5  # what is left of its pull, one Area further away
DETOUR_FOR_FORTRESS = 1
DETOUR_PER_STEP = (0.1, 0.6)  # of an enemy garrison
DETOUR_WITHOUT_INITIATIVE = 4
DETOUR_TO_DEFEND_WITH_INITIATIVE = 4

# Supply, as shares of the units' worth.
LEADER_LOST = 0.15
CUT_OFF = 0.55  # while there is time to break out; it rises to 1 as the supply check nears
ENEMY_CUT_OFF = 0.7  # scales that for the enemy, who may yet answer
THIN_LINE = (0.4, 0.14)  # and for units that his next move could cut off: (without the initiative, with it)

# Markers.
SECURITY_POST = 0.03
PARTISAN_HUNTED = 0.6  # times the share that depends on scoring
PARTISAN_IN_BATTLE = 0.05

# The Advantage and tempo.
ADVANTAGE = 1.2  # between holding it and the enemy holding it
COMBINED_OPERATIONS = 0.28  # for each impulse left in the turn
HEDGEHOG = 0.15  # likewise
ASSAULT_IMPULSE = 0.55  # for the side with the initiative
OVERRUN = 0.2
AIR_FOR_ANOTHER_ASSAULT = 0.15  # the chance of Success that one assault gives up to share the air with each other one

# Assaults. Odds are chances of a Success.
POOREST_ODDS = 0.25
BOLDNESS = 0.08  # for any assault by the side that is behind in the last turn
AMPLE_ODDS = 0.97
PANZER_IN_SUPPORT = -0.08  # for what else it might have done
INFANTRY_IN_SUPPORT = 0.04  # for keeping up: an Area is closed once it has been assaulted

# Against dithering.
LEAST_GAIN = 0.025
LEAST_TASK_GAIN = {"strategic": 0.08, "transfer": 0.08, "swap": 0.2, "relocate": 0.0}
LEAST_MARKER_GAIN = (0.012, 0.07)
IMPULSE_WHIM = 0.02  # random, so that close choices differ from game to game

# The long view, for peace terms and bidding.
POINTS_PER_IMPULSE = {"clear": 0.55, "rain": 0.35, "snow": -0.2}
HOPELESS_SHORTFALL = 3.0
HIGHEST_BID = 2  # Replacement Points
