"""What the tests of movement share."""

from rasputitsa.core.game import Game
from tests.games.motherland.support import given, offered, play, theirs, units_in

SOVIET, PANZER, SNOW, MUD = "stage soviet-movement", "stage panzer-movement", "turn 8", "turn 7"
# Lakes on every other side leave 2009 one way out, so that no cheaper route hides a cost.
ONE_WAY = "lake: 2009/2008 2009/2109 2009/2110 2009/1909 2009/1910"
# Every hex of row 20 has a source of its own, so that supply limits no strategic move along it.
AXIS_ROAD, SOVIET_ROAD = "axis source: 2001-2032", "soviet source: 2001; railway: 2001-2032"
PORTS = "black port: 1205 1215 1225; baltic port: 3005 3015; arctic port: 3405 3415"


def price(game: Game, place: str) -> int | None:
    """Of the cheapest route for the stack in hand, if it can pay that."""
    return game.state.step.reach(game.state.position).cost(game.rules.named(theirs(game.rules.name, place)))


def cost(edition: str, unit: str, terrain: str, written: str = "") -> int | None:
    """Of entering 2010 from 2009."""
    return price(given(edition, f"{written}; 2009: {unit}", f"pick {unit}", f"{ONE_WAY}; {terrain}"), "2010")


def furthest(game: Game) -> str:
    """Eastwards along row 20."""
    return max(place for place in offered(game, "move") if place.startswith("20"))


def overran(edition: str, written: str, result: str, script: str = "", terrain: str = "") -> Game:
    """Every unit in 2009 has overrun 2010 with this result."""
    game = given(edition, written, "", terrain, result=result)
    first, *others = sorted(units_in(game, "2009"))
    return play(game, "; ".join([f"pick {first}", *(f"add {unit}" for unit in others), "overrun 2010; roll 1", script]))
