"""Whose ground is whose, and where the line between runs."""

from msgspec import Struct

from rasputitsa.bots.motherland import weights
from rasputitsa.bots.motherland.outlook import Outlook

DEPTH = 8


class Front(Struct, frozen=True):
    enemy_ground: int
    line: int  # on our side of it, and near enough to the enemy to matter
    pockets: int  # beside enemies who are out of supply


def front(outlook: Outlook) -> Front:
    """Each side spreads out from its units until they meet. One that is advancing spreads twice as fast."""
    position, terrain, survey = outlook.position, outlook.terrain, outlook.survey
    across = terrain.passable.across
    theirs = survey.hinterland & ~position.present[outlook.side]
    connected = outlook.lines.along(terrain.passable, outlook.lines.sources)
    ours = (position.present[outlook.side] & connected | outlook.lines.sources) & ~theirs
    for _ in range(DEPTH):
        ours |= across(ours) & ~theirs
        theirs |= across(theirs) & ~ours
        if outlook.is_advancing:
            ours |= across(ours) & ~theirs
    in_range = terrain.near(survey.supplied_fighters, weights.FRONT_RANGE)
    return Front(theirs, ours & across(theirs) & in_range, across(survey.fighters & ~theirs) & ~survey.enemy.hexes)
