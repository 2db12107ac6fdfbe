"""The Germans lose outright if the game ends with a road or railway open from the east edge to a source (12.0)."""

from rasputitsa.boards.hexes import Sides
from rasputitsa.bots.hexes import Scores, disc, rings_around
from rasputitsa.bots.last_stand import weights
from rasputitsa.bots.last_stand.outlook import Outlook
from rasputitsa.games.last_stand.lines import Network
from rasputitsa.games.last_stand.pieces import GERMAN, SOVIET, Hex
from rasputitsa.games.last_stand.victory import CORRIDOR


def _links(outlook: Outlook) -> Sides:
    return Network(outlook.position, SOVIET).rear_links


def open_ways(outlook: Outlook, without: int) -> int:
    """The hexes that such a line reaches, late in the game, if a source is among them. Units in contact may be gone."""
    position, terrain = outlook.position, outlook.terrain
    if outlook.side != GERMAN or position.scenario.last_turn - position.turn >= weights.CORRIDOR_TURNS:
        return 0
    watchers = position.hexes_of(outlook.own & ~without) & ~terrain.near(outlook.survey.mobile_hexes, 1)
    clear = ~terrain.near(watchers, CORRIDOR)
    reached = _links(outlook).trace(terrain.sources["east"] & clear, clear)
    return reached if reached & terrain.german_sources else 0


def add_corridor_watch(outlook: Outlook, units: int, scores: Scores[Hex]) -> None:
    """For each source that a hex shuts off, and a pull towards them on units that have no enemy near."""
    if not (ways := open_ways(outlook, units)):
        return
    terrain, links, ends = outlook.terrain, _links(outlook), ways & outlook.terrain.german_sources
    east = terrain.sources["east"]
    shortest = sum(links.path(east & ways, ends, ways))
    for place in scores.among(terrain.near(shortest | ends, CORRIDOR)):
        clear = ways & ~disc(terrain, place, CORRIDOR)
        scores[place] += weights.CORRIDOR_SHUT * (ends & ~links.trace(east & clear, clear)).bit_count()
    if not outlook.position.hexes_of(units) & terrain.near(outlook.survey.mobile_hexes, weights.NEARBY):
        scores.slope(rings_around(terrain, ends), -weights.CORRIDOR_PULL)
