"""Air fleets, paratroops and partisans."""

from rasputitsa.boards.bars import allowed
from rasputitsa.boards.sets import union
from rasputitsa.bots.hexes import Scores, disc, offered_hexes
from rasputitsa.bots.motherland import weights
from rasputitsa.bots.motherland.geography import overland
from rasputitsa.bots.motherland.goals import hostile_places
from rasputitsa.bots.motherland.outlook import Outlook
from rasputitsa.bots.motherland.rear import efforts
from rasputitsa.bots.motherland.survey import lifelines
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.motherland.air import radius, umbrellas
from rasputitsa.games.motherland.airborne import zone_bars
from rasputitsa.games.motherland.pieces import Hex
from rasputitsa.hexwar.menus import DONE


def place_fleet(state: State, outlook: Outlook) -> Action:
    """Over the battles to come, and over Germans who are out of supply."""
    position, terrain = outlook.position, outlook.terrain
    uncovered, hungry = ~union(umbrellas(position)), ~outlook.lines.area("german")
    strength, scores = efforts(outlook), Scores(terrain, offered_hexes(state))
    for place in scores:
        cover = disc(terrain, place, radius(position, state.step.airbase)) & uncovered
        scores[place] += weights.SUPPORT * strength.within(cover) * (not position.is_snow)
        scores[place] += weights.AIRLIFT * outlook.friends.defence.within(cover & hungry)
    scores.slope(outlook.survey.rings, -weights.INERTIA)
    return Action("place", scores.best())


def _score_drops(outlook: Outlook, hexes: int) -> Scores[Hex]:
    scores, open_line = Scores(outlook.terrain, hexes), outlook.lifelines & ~outlook.enemy.hexes
    scores.add(open_line | outlook.terrain.passable.across(open_line), weights.LIFELINE)
    scores.add(outlook.survey.zoc, -weights.GAP)
    for place in scores.among(hostile_places(outlook)):
        scores[place] += outlook.survey.values[place]
    return scores


def best_drop(outlook: Outlook) -> Hex | None:
    """On an empty city or an Axis supply line, and only in the bad weather that makes a landing likely."""
    position = outlook.position
    if not (position.is_snow or position.is_mud):
        return None
    scores = _score_drops(outlook, outlook.with_room(allowed(outlook.terrain.land, zone_bars(position))))
    return scores.best() if scores and scores[scores.best()] >= weights.LEAST_DROP else None


def drop(state: State, outlook: Outlook) -> Action:
    hexes = offered_hexes(state)
    return Action("place", _score_drops(outlook, outlook.with_room(hexes) or hexes).best())


def place_partisan(state: State, outlook: Outlook) -> Action:
    """On the longest link of the depot chain, counting the partisans already on it, since that breaks first."""
    position, terrain = outlook.position, outlook.terrain
    stay = outlook.here.bit * (DONE in state.actions)
    scores, others = Scores(terrain, offered_hexes(state) | stay), position.partisans & ~outlook.here.bit
    lines = lifelines(position)
    for line in lines:
        for place in scores.among(line):
            scores[place] = max(scores[place], line.bit_count() + (line & others).bit_count())
    scores.slope(overland(terrain, union(lines) or outlook.enemy.hexes), -weights.SUPPORT_HEX)
    best = scores.best()
    return DONE if best.bit == stay else Action("place", best)
