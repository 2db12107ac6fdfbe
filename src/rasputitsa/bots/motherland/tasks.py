"""What there is for the planner's units to head for."""

from collections.abc import Iterator
from math import sqrt

from rasputitsa.bots.motherland import tempers
from rasputitsa.bots.motherland.geography import overland, steps_to, thinned
from rasputitsa.bots.motherland.goals import at_stake
from rasputitsa.bots.motherland.stakes import Reckoning
from rasputitsa.bots.operations.theatre import Task
from rasputitsa.games.motherland.pieces import AXIS
from rasputitsa.hexwar.pieces import BaseHex


def _objectives(outlook: Reckoning, prizes: dict[BaseHex, float]) -> Iterator[Task]:
    rings, (least, more) = overland(outlook.terrain, outlook.friends.hexes), tempers.OBJECTIVE_NEEDS
    for place, value in prizes.items():
        is_late = steps_to(rings, place.bit) > tempers.HEXES_A_TURN * (outlook.turns_left + 1)
        pull = tempers.OBJECTIVE * value * (tempers.TOO_LATE if is_late else 1)
        yield Task(place, pull, least + more * value, "Advancing on {}.")


def _flanks(outlook: Reckoning) -> Iterator[Task]:
    for place in outlook.terrain.hexes_in[thinned(outlook.terrain, outlook.front.line)]:
        yield Task(place, tempers.SCREEN, tempers.SCREEN_NEEDS, "Covering the flank near {}.", tempers.ARMOUR_IN_LINE)


def _enemies(outlook: Reckoning) -> Iterator[Task]:
    """On the defensive, only those that threaten the chain of depots."""
    routes = outlook.terrain.near(outlook.lifelines, tempers.ROUTE_RANGE) if outlook.side == AXIS else 0
    for place, force in outlook.enemy.at.items():
        if place.bit & outlook.survey.fighters and (outlook.is_advancing or place.bit & routes):
            pull = tempers.ENEMY_STACK * force.value * (tempers.ON_OUR_ROUTES if place.bit & routes else 1)
            yield Task(place, pull, force.defence, "Closing with the enemy in {}.", tempers.ARMOUR_IN_LINE)


def _defences(outlook: Reckoning, places: dict[BaseHex, float]) -> Iterator[Task]:
    terrain, survey, front = outlook.terrain, outlook.survey, outlook.front
    for place in terrain.hexes_in[thinned(terrain, front.line)]:
        pull = tempers.LINE_POST * sqrt(survey.importance[place])
        yield Task(place, pull, tempers.LINE_SHARE * survey.wanted(place), "Holding the line near {}.")
    for place in terrain.hexes_in[survey.key_places & ~front.enemy_ground]:
        if place in places and (stake := at_stake(outlook, place)):
            yield Task(place, tempers.GARRISON * stake, tempers.GARRISON_NEEDS, "Covering {}.")


def all_tasks(outlook: Reckoning, places: dict[BaseHex, float], prizes: dict[BaseHex, float]) -> Iterator[Task]:
    """`places` are the side's own, and `prizes` the enemy's."""
    if outlook.is_advancing:
        yield from _objectives(outlook, prizes)
        yield from _flanks(outlook) if outlook.side == AXIS else ()
    yield from _enemies(outlook)
    if outlook.is_advancing:
        return
    if outlook.side == AXIS and not outlook.has_ground_to_hold:
        for place in outlook.terrain.hexes_in[outlook.lines.sources]:
            yield Task(place, tempers.WITHDRAWAL, tempers.WITHDRAWAL_NEEDS, "Falling back on {}, to save the army.")
    else:
        yield from _defences(outlook, places)
