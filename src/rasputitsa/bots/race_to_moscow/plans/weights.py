"""What things are worth to the planner, in medals. `tools/race_to_moscow/fit_weights.py` fits weights.json."""

from functools import cache
from importlib.resources import files

from msgspec import Struct, json

WEIGHTS_FILE = "weights.json"


class Weights(Struct, frozen=True, forbid_unknown_fields=True):
    horizon: float  # Core actions left at which ground, supplies and cards have two thirds of their worth
    patience: float  # a marker in the pool, to a player who is behind
    haste: float  # one fewer, to the leader

    # Supplies.
    token: float  # at a base
    haul: float  # more, for each line that it has come towards an Army
    handy: float  # more, with the foremost Army, and times as much again as victory is near
    fuel: float  # times that
    food: float
    plenty: float  # the worth of all one's fuel, ammo or food, if it were endless
    armored_kit: float  # an Army that can move and fight
    field_kit: float
    armored_halt: float
    field_halt: float
    hunger: float  # the share of a halt for having no food

    # What lies within an Army's reach.
    armored_pull: float  # the share of a prize next to it
    field_pull: float
    armored_reach: float  # areas over which that falls to a third
    field_reach: float
    second_prize: float  # the share for the next best
    unready: float  # the share for an Army with no supplies
    trophy: float  # a Soviet marker as a prize
    pocket: float  # the share of what one more capture would encircle
    gap: float  # an area that is missing from the chain
    gift: float  # what a Pursuit card may bring

    # The drive on a Victory area.
    drive: float  # each Core action still to be spent on it
    near_victory: float
    victory_reach: float  # Core actions from a Victory area at which that has fallen to a third
    charge: float  # more, as a share of that, for a spearhead that is supplied
    cut_off: float  # a spearhead with no chain to its base
    area: float
    contested: float  # a medal that a rival could have had

    # Counter-attacks.
    strike: float  # the share of the worst loss on offer
    lost_area: float
    lost_link: float
    flank: float  # the share of a medal that lies on the front line, guarded or not

    # Transport, markers and cards.
    truck: float
    train: float
    jam: float  # each vehicle on the supply route
    queue: float  # the share of a Re-organization's worth for having the last train within reach
    hq: float
    air: float
    card: float
    rival_halt: float  # the share of a halt that counts when a rival's Army suffers it
    rival_threat: float  # times that again, for an Armored Army at the gates of a Victory area
    rival_relief: float  # what rivals gain by a Re-organization


@cache
def fitted() -> Weights:
    return json.decode(files(__package__).joinpath(WEIGHTS_FILE).read_bytes(), type=Weights)
