"""Short ways to ask about supply, reinforcements and the score on the test map.

Most lines run along row 20, between an Axis source in 2001 and a Soviet one in 2032. The shortest way between two hexes
of a row is the only one of that length, so one obstacle on it is enough.
"""

from typing import Any

from rasputitsa.core.game import Game
from tests.games.motherland.support import after, fought, given, offered, play, where
from tests.games.playing import events, position, step

SOURCES = "axis source: 2001; soviet source: 2032"
FRONT_LINE = "railway: 2026-2032"  # for a Soviet HQ
IDLER = "1101: XSD2"  # needs no supply and can always move, so that play stops in each turn
MUD, SNOW, PRODUCTION = "turn 7", "turn 8", "turn 5"


def at(edition: str, stage: str, written: str, script: str = "", terrain: str = "", **settings: Any) -> Game:
    return given(edition, f"stage {stage}; {IDLER}; {written}", script, f"{SOURCES}; {terrain}", **settings)


def unharmed(game: Game) -> Game:
    """Every die that is due shows 6, which costs nothing in attrition."""
    while game.to_act == "chance":
        play(game, "roll 6")
    return game


def state(game: Game, unit: str) -> str:
    """`in`, `emergency`, `lack`, `out` or `gone`; with `, isolated` if it has rolled for attrition."""
    found = position(unharmed(game))
    marks = {"out": found.out_of_supply, "lack": found.lacking, "emergency": found.on_emergency}
    mark = next((name for name, units in marks.items() if unit in units), "in")
    has_rolled = any(f" {unit} rolls" in text for text in events(game, "attrition"))
    return (mark if where(game, unit).isdecimal() else "gone") + ", isolated" * has_rolled


def supply(edition: str, written: str, terrain: str = "", **settings: Any) -> str:
    """The state, after a Supply Phase, of the last unit written."""
    return state(at(edition, "supply", written, "", terrain, **settings), written.split()[-1].split("/")[0])


def places(game: Game, unit: str) -> set[str]:
    """Where a unit that is waiting may be put."""
    return offered(after(game, f"pick {unit}"), "place") if unit in offered(game, "pick") else set()


def along(row: int, found: set[str]) -> list[int]:
    """The columns of those hexes that are in one row."""
    return sorted(int(each[2:]) for each in found if int(each[:2]) == row)


def destroyed(edition: str, written: str, terrain: str = "", **settings: Any) -> Game:
    """Whatever is written in 2010 has just been eliminated by an attack from 2009, and any recovery roll is due."""
    is_axis = written.split("2010: ")[1].startswith(("SD", "Air", "Sec", "Ru", "It", "Inf", "Div"))
    attack = "stage soviet-combat; 2009: Tk1/A10-8" if is_axis else "2009: Pz1"
    return fought(edition, f"{IDLER}; {attack}; {written}", "DE", "", f"{SOURCES}; {terrain}", **settings)


def score(edition: str, written: str, terrain: str = "", **settings: Any) -> int:
    """Of the Axis, when the last turn ends like this."""
    game = given(edition, f"turn 40; stage closing; {written}", "", f"{SOURCES}; {terrain}", **settings)
    while not game.over:
        play(game, "done" if step(game)[1] == "depots" else "roll 6")
    return game.result.scores["axis"]
