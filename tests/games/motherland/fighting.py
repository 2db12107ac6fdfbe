"""What the tests of battles share. See `support` for the map."""

from tests.games.motherland.support import fought

AXIS_COMBAT, SOVIET_COMBAT = "stage axis-combat", "stage soviet-combat"
PHASE = "combat-phase"  # the step that follows a battle


def neighbours(place: str) -> set[str]:
    row, column = divmod(int(place), 100)
    beside = [(row, column - 1), (row, column + 1)]
    beside += [(row + up, column - row % 2 + along) for up in (-1, 1) for along in (0, 1)]
    return {f"{row:02}{column:02}" for row, column in beside}


def shores(place: str, but: str) -> str:
    """Terrain: a lake on each side of a hex, but for those that it shares with these hexes."""
    return "lake: " + " ".join(f"{place}/{other}" for other in sorted(neighbours(place) - set(but.split()))) + ";"


# From 2010, attacked out of 2009, the one way back is through 2011.
DEFILE = shores("2010", "2009 2011")


def giving_ground(edition, written, result="D1", script="", terrain="", **settings):
    return fought(edition, written, result, f"give-ground; {script}", terrain, **settings)
