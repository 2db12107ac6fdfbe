"""Choices made for the Soviets, by an Axis player or by the Soviet one."""

from collections.abc import Sequence
from random import Random

from rasputitsa.boards.sets import union
from rasputitsa.bots.race_to_moscow import weights
from rasputitsa.bots.race_to_moscow.geography import distances, drive
from rasputitsa.bots.race_to_moscow.outlook import Outlook, lead, medals_can_win
from rasputitsa.bots.race_to_moscow.railways import damage
from rasputitsa.bots.race_to_moscow.trials import begun
from rasputitsa.core.actions import Action
from rasputitsa.games.race_to_moscow.markers import ChooseType
from rasputitsa.games.race_to_moscow.pieces import ARMOR, INFANTRY, SOVIET, Area
from rasputitsa.games.race_to_moscow.position import Group, Position
from rasputitsa.games.race_to_moscow.reaction import React
from rasputitsa.games.race_to_moscow.supplies import at_hand


def sympathies(position: Position, seat: str) -> list[tuple[Group, float]]:
    """How much each Axis player's fortunes count for a seat. The leader is judged by medals and the way to go."""

    def standing(group: Group) -> float:
        medals = weights.MEDAL * group.medals if medals_can_win(position) else 0
        return medals - weights.CHAIN_SHARE * drive(position, group).cost(group.colour.main_base)

    if position.variant.shared_victory and seat != SOVIET:
        return [(group, 1.0) for group in position.playing]
    leader = max((group for group in position.playing if group.colour.id != seat), key=standing, default=None)
    return [
        (group, 1.0 if group.colour.id == seat else -weights.LEADER if group is leader else -weights.TRAILER)
        for group in position.playing
    ]


def _worth_a_marker(position: Position) -> int:
    """Areas on somebody's way, beside an Army or with a medal."""
    roads = (drive(position, group).road(group.colour.main_base) for group in position.playing)
    return union(roads) | position.board.graph.around(position.occupied) | position.board.objectives


def _threat(position: Position, group: Group) -> float:
    """It grows steeply as the chain to a Victory area nears completion, so that the last links are the ones cut."""
    way, base = drive(position, group), group.colour.main_base
    missing = (way.road(base) & position.uncontrolled).bit_count()
    return weights.THREAT * weights.THREAT_DECAY ** (missing - 1) if base in way.costs else 0.0


def _worth_of_the_clock(position: Position) -> float:
    """To the Soviet player: one marker fewer in the pool."""
    if position.is_last_round:
        return 0.0
    ends_now = position.pool <= 1 and position.active == position.order[-1]
    worth = weights.LAST_CHANCE_VICTORY if ends_now else weights.SOVIET_CLOCK
    return worth if not medals_can_win(position) or lead(position, SOVIET) > 0 else -worth


def react(position: Position, step: React, actions: Sequence[Action]) -> Action:
    seat = step.chooser
    outlooks = [(Outlook(position, group.colour), share) for group, share in sympathies(position, seat)]

    def worth(action: Action) -> float:
        twin, _ = begun(position, step, action)
        own = 0.0
        if action.verb != "attack":
            # Only the marker's place is weighed here; its type is chosen afterwards.
            twin.pool = max(twin.pool - 1, 0)
            medals = 0
            if isinstance(area := action.target, Area):
                twin.markers |= area.bit
                medals = position.medals[area.index]
            if seat == SOVIET:
                own = _worth_of_the_clock(position) + weights.GUARDED_MEDAL * medals
        fortunes = (share * (each.worth(twin) + _threat(twin, each.group(twin))) for each, share in outlooks)
        return own + sum(fortunes)

    places = _worth_a_marker(position) if len(actions) > weights.PLACES_WEIGHED else -1
    shortlist = [
        each for each in actions if each.verb != "place" or (isinstance(each.target, Area) and places & each.target.bit)
    ]
    return max(shortlist or actions, key=worth)


def sabotage(position: Position, seat: str, actions: Sequence[Action]) -> Action:
    shares = sympathies(position, seat)

    def gain(action: Action) -> float:
        area = action.target
        assert isinstance(area, Area)
        return -damage(position, area) * next(share for group, share in shares if group.control & area.bit)

    return max(actions, key=gain)


def marker_type(position: Position, step: ChooseType, random: Random) -> Action:
    """By lot, so that it cannot be read. Armor takes fuel to beat, so it is likelier near an Army with little."""
    chance = weights.ARMOR_AGAINST_THE_FUELLED
    if (area := step.area) is not None:
        board = position.board

        def away(index: int) -> int:
            colour = board.colours[board.armies[index].colour]
            return distances(board, colour, position.where[index].bit)[area.index]

        nearest = board.armies[min((army.index for army in board.armies_in[position.armies]), key=away)]
        if at_hand(position, nearest).fuel <= nearest.is_armored:
            chance = weights.ARMOR_AGAINST_THE_DRY
    return Action("hide", ARMOR if random.random() < chance else INFANTRY)
