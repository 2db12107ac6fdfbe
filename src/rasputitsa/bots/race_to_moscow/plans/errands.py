"""The Core actions that need no route: Take Supplies, Take Transport and the Fleet."""

from math import exp

from rasputitsa.boards.bars import allowed
from rasputitsa.bots.race_to_moscow.geography import drive
from rasputitsa.bots.race_to_moscow.plans.appraisal import Appraiser
from rasputitsa.bots.race_to_moscow.plans.orders import Errand, Option, best_first
from rasputitsa.bots.race_to_moscow.plans.packing import INFANTRY, RESERVE, STARVING, packed, room_in
from rasputitsa.bots.race_to_moscow.weights import ARMED
from rasputitsa.core.actions import Action
from rasputitsa.games.race_to_moscow.control import ENCIRCLE
from rasputitsa.games.race_to_moscow.loads import NOTHING, Transports, transports
from rasputitsa.games.race_to_moscow.logistics import Feed, Reorganize, TakeSupplies, TakeTransport, base_bars, hungry
from rasputitsa.games.race_to_moscow.movement import ARMORED_ALLOWANCE, fleet_destinations, sail
from rasputitsa.games.race_to_moscow.pieces import Army
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.supplies import at_hand
from rasputitsa.games.race_to_moscow.turns import TAKE_TRANSPORT

DEFEAT_PUT_OFF = 2.5  # medals; self-play meets this too seldom to fit it


def supply_options(appraiser: Appraiser, position: Position, future: float) -> list[Option]:
    """The best mix for each base."""
    options = []
    for base in position.board.areas_in[allowed(position.group.control, base_bars(position))]:
        step, takes = TakeSupplies(base), []
        room, there = max(min(step.most(position), room_in(position, base)), 0), position.ground[base.index]
        for supplies in dict.fromkeys(
            packed(position.stock, room, kit, there) for kit in (RESERVE, INFANTRY, STARVING)
        ):
            if supplies is not NOTHING:
                outcome = position.copy()
                step.on_take(outcome, supplies)
                order = Errand((Action("supply", base), Action("take", supplies)), f"Stocking {base} for a later haul")
                takes.append(Option(order, appraiser.worth(outcome, future), outcome))
        options += best_first(takes)[:1]
    return options


def _rival_halt(appraiser: Appraiser, position: Position, army: Army) -> float:
    weights, to_go = appraiser.weights, drive(position, position.groups[army.colour]).cost(position.where[army.index])
    return appraiser.halt(army) * (1 + army.is_armored * weights.rival_threat * exp(-to_go / weights.victory_reach))


def _could_win_next(position: Position, army: Army) -> bool:
    """Whether one move by this Army could take a Victory area and complete the chain."""
    group = position.groups[army.colour]
    way = drive(position, group)
    road, chain = way.road(position.where[army.index]), way.road(group.colour.main_base)
    is_near = (
        0 < road.bit_count() <= ARMORED_ALLOWANCE and (chain & position.uncontrolled).bit_count() <= road.bit_count()
    )
    return army.is_armored and is_near and at_hand(position, army).ammo >= ARMED


def _collect(appraiser: Appraiser, position: Position, future: float, taken: Transports) -> Option:
    outcome, reason, luck = position.copy(), "Collecting transport for later hauls", 0.0
    if TakeTransport().on_collect(outcome, taken):
        weights, reason = appraiser.weights, "Forcing a Re-organization, which clears the lines"
        if position.variant.players > 1 and not position.variant.shared_victory:
            halted = [army for army in hungry(position) if army.colour != position.active]
            halts = sum(_rival_halt(appraiser, position, army) for army in halted)
            luck = future * (weights.rival_halt * halts - weights.rival_relief)
            if position.round == appraiser.round and any(_could_win_next(position, army) for army in halted):
                luck += DEFEAT_PUT_OFF
            reason += " and halts rival Armies" * bool(halts)
        for feed in Reorganize().run(outcome):
            assert isinstance(feed, Feed)
            if (source := feed.actions(outcome)[-1].target) is None:
                feed.on_halt(outcome)
            else:
                feed.on_feed(outcome, str(source))
    order = Errand((TAKE_TRANSPORT, Action("collect", taken)), reason)
    return Option(order, appraiser.worth(outcome, future) + luck, outcome, luck)


def collection_options(appraiser: Appraiser, position: Position, future: float) -> list[Option]:
    """A full load that leaves a train in the Stock, and one that takes the last."""
    most, trains = TakeTransport().most(position), position.stock_trains
    trucks = min(position.group.stock_trucks, most)
    loads = []
    if trains and (quiet := transports(trucks, min(most - trucks, trains - 1))) is not transports(0, 0):
        loads.append(quiet)
    if trains <= most:
        loads.append(transports(min(trucks, most - trains), trains))
    return [_collect(appraiser, position, future, taken) for taken in loads]


def fleet_options(appraiser: Appraiser, position: Position, future: float) -> list[Option]:
    options = []
    for sea in position.board.areas_in[fleet_destinations(position)]:
        outcome = position.copy()
        sail(outcome, sea)
        ENCIRCLE.run(outcome)
        if outcome.uncontrolled != position.uncontrolled:
            order = Errand((Action("sail", sea),), f"Sailing to the {sea} to close a pocket")
            options.append(Option(order, appraiser.worth(outcome, future), outcome))
    return options
