"""Whose ground is whose, and where the line between runs."""

from msgspec import Struct

from rasputitsa.bots.motherland import weights
from rasputitsa.bots.motherland.survey import Survey
from rasputitsa.games.motherland.lines import Lines

DEPTH = 8  # hexes from the enemy, beyond which no ground is its own


class Front(Struct, frozen=True):
    enemy_ground: int
    line: int  # on our side of that, and near enough to the enemy to matter
    pockets: int  # beside enemies who are behind the line


def find_front(survey: Survey, lines: Lines, is_advancing: bool, is_outnumbered: bool) -> Front:
    """Each side spreads out from its units and cities until they meet; one that is advancing, twice as fast."""
    position, terrain, side = lines.position, survey.terrain, survey.side
    across, strongpoints = terrain.passable.across, position.held_by(side) & survey.valued
    theirs = survey.hinterland & ~position.present[side]
    connected = lines.along(terrain.passable, lines.sources)
    ours = ((position.present[side] | strongpoints) & connected | lines.sources) & ~theirs
    for _ in range(DEPTH):
        ours |= across(ours) & ~theirs
        if is_advancing:
            ours |= across(ours) & ~theirs
        theirs |= across(theirs) & ~ours
    if not is_advancing:
        if is_outnumbered:  # it trades ground for time
            theirs |= survey.near(weights.ELBOW_ROOM) & ~strongpoints
        # A salient is given up unless it is broad, or there is something in it to hold.
        broad = terrain.near(terrain.grid.everywhere & ~terrain.near(theirs, weights.SALIENT), weights.SALIENT + 1)
        theirs |= terrain.land & ~broad & ~terrain.near(strongpoints & connected & survey.key_places, 1)
    line = across(theirs) & ~theirs & survey.near(weights.FRONT_RANGE)
    return Front(theirs, line, across(survey.fighters & ~theirs) & ~survey.enemy.hexes)
