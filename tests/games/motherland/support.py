"""A map, units and charts for rule tests, and short ways to play with them in either edition.

Tests number hexes as Red Star Rising does, and these functions translate for War for the Motherland. The map is rows 11
to 34 of columns 01 to 32: all clear, Soviet and without sources until a test names some terrain. Rows count northwards,
and odd ones sit half a hex to the west. Most fights are for 2010:

        2209  2210  2211
     2109  2110  2111  2112
  2008  2009  2010  2011  2012
     1909  1910  1911  1912
        1809  1810  1811

A strength marker is named for its class and values, such as C4-6, with an e if it is an early one. Each has half those
values, rounded up, when reduced. Unnamed battlegroups are IKG1, PKG1, MKG1 and so on.
"""

import re
from itertools import pairwise, product
from typing import Any

import pytest

from rasputitsa import new_game
from rasputitsa.core.game import Game
from rasputitsa.games.motherland import battle as battles
from rasputitsa.games.motherland import mobility
from tests.games.playing import csv_text, position, prompt, toml_text

RSR, WFTM = EDITIONS = ("red-star-rising", "war-for-the-motherland")
both_editions = pytest.mark.parametrize("edition", EDITIONS)

# Ids: nation, type, size, faces, rating.
UNITS = {
    "Inf1 Inf2 Inf3 Inf4": ("german", "infantry", "corps", "5-7-4|3-5-4", 0),
    "Pz1 Pz2 Pz3": ("german", "panzer", "corps", "9-8-7|7-6-7", 0),
    "Mtn": ("german", "mountain", "corps", "4-6-4|3-4-4", 0),
    "Div1 Div2": ("german", "panzer", "division", "4-3-9|2-2-9", 0),
    "Raus": ("german", "panzer", "battlegroup", "4-3-8|2-1-8", 0),
    "Sec1 Sec2": ("german", "security", "division", "0-1-4", 0),
    "Siege": ("german", "siege", "", "0-1-3", 0),
    "Air5": ("german", "airbase", "", "0-1-4", 5),
    "Air3": ("german", "airbase", "", "0-1-4", 3),
    "SD1 SD2 SD3": ("german", "depot", "", "0-1-3", 0),
    "XSD1 XSD2": ("german", "extended-depot", "", "0-1-4", 0),
    "It8": ("italian", "infantry", "army", "4-5-3|2-3-3", 0),
    "ItCorps": ("italian", "infantry", "corps", "2-3-3", 0),
    "Hu1 Hu2": ("hungarian", "infantry", "corps", "2-3-3", 0),
    "Ru1 Ru2": ("rumanian", "infantry", "corps", "2-3-3", 0),
    "RuMtn": ("rumanian", "mountain", "corps", "2-3-3", 0),
    "RuHQ": ("rumanian", "hq", "", "0-1-8", 0),
    "Fi1 Fi2": ("finnish", "infantry", "corps", "3-4-4", 0),
    "FiHQ": ("finnish", "hq", "", "0-1-8", 0),
    "A1 A2 A3 A4": ("soviet", "infantry", "army", "C-3", 0),
    "Gd1 Gd2": ("soviet", "guards", "army", "B-4", 0),
    "Sh1": ("soviet", "shock", "army", "B-3", 0),
    "Tk1": ("soviet", "tank", "army", "A-7", 0),
    "RC1 RC2 RC3 RC4": ("soviet", "infantry", "corps", "1-2-3", 0),
    "MC1 MC2 MC3": ("soviet", "mechanized", "corps", "3-2-5", 0),
    "Marines": ("soviet", "marine", "corps", "1-2-3", 0),
    "Para1 Para2": ("soviet", "airborne", "corps", "1-1-3", 0),
    "Cav1 Cav2": ("soviet", "cavalry", "corps", "2-2-6", 0),
    "HQ1 HQ2": ("soviet", "hq", "", "0-1-8", 0),
    "Lead2": ("soviet", "leader", "", "0-1-3", 2),
    "Lead4": ("soviet", "leader", "", "0-1-3", 4),
    " ".join(f"OSG{number}" for number in range(1, 12)): ("soviet", "leader", "", "0-1-3", 3),
    "Partisan1 Partisan2": ("soviet", "partisan", "", "", 0),
    "Factory1 Factory2 Factory3 Factory4": ("soviet", "factory", "", "0-1-0", 0),
    **{kind.title(): ("soviet", kind, "", "0-1-0", 0) for kind in ("oil", "pipeline", "coal", "port")},
}
# Ids, to how many there are and the turn on which they arrive.
MARKERS = {
    "C2-3e": (2, 0),
    "C4-6": (3, 0),
    "C6-9": (1, 0),
    "C7-9": (2, 5),
    "B8-9": (2, 0),
    "A5-4e": (1, 0),
    "A10-8": (1, 0),
}
MUD, SNOW = (
    (7, 12, 21, 26, 35, 40),
    {**dict.fromkeys(range(8, 12), 3), **dict.fromkeys((22, 23, 24, 25, 36, 37, 38, 39), 1)},
)
PRODUCTION = dict.fromkeys((5, 7, 9, 11, 12, 14, 19, 21, 23, 25, 26, 28, 33, 35, 37, 39), 2)
ODDS = ["1:3", "1:2", "1:1", "3:2", "2:1", *(f"{times}:1" for times in range(3, 10))]
BY_ROLL = ["A2", "A1", "NE", "D1", "D2", "D3", "1/1", "1/2", "1/3", "DE"]  # in every column, unless a result is given
PLACES = (
    *("moscow", "baku", "leningrad", "stalingrad", "sevastopol", "odessa"),
    *("novorossiisk", "tuapse", "murmansk", "helsinki", "bucharest"),
)
NOWHERE = "0150"  # off the map, where each of those places is until the terrain names it
OURS = {"provenance": "reconstructed"}

# What each word of a test's terrain writes in hexes.csv or hexsides.csv.
IN_HEXES = {
    **{word: {"terrain": word} for word in ("forest", "swamp", "mountain", "tundra", "sea")},
    **{word: {"settlement": word} for word in ("town", "city", "fortress")},
    **{word: {"country": word} for word in ("germany", "poland", "hungary", "rumania", "finland", "neutral")},
    **{f"{word} port": {"port": word} for word in ("black", "baltic", "arctic")},
    **{f"{word} source": {"source": word} for word in ("axis", "soviet")},
    **{word: {"settlement": "fortress" if word == "sevastopol" else "city", "name": word.title()} for word in PLACES},
    "arctic": {"is_arctic": "yes"},
}
ON_SIDES = {
    "minor": {"river": "Psel"},
    "major": {"river": "Don", "is_major": "yes"},
    "lake": {"water": "Ilmen"},
    "ice": {"water": "Ladoga", "crossing": "ice"},
    "causeway": {"water": "Sivash", "crossing": "causeway"},
    "railway": {"railway": "yes"},
}
HEX_NUMBER = re.compile(r"\b([0-9]{2})([0-9]{2})\b")


def line(written: str) -> list[str]:
    """`2005-2010` is every hex from one to the other along a row, `1110-3410` up a column; `2010/2110` is those two."""
    if "-" not in written:
        return written.split("/")
    start, end = map(int, written.split("-"))
    return [f"{number:04}" for number in range(start, end + 1, 1 if end - start < 100 else 100)]


def _map(terrain: str) -> tuple[dict[str, str], dict[str, str]]:
    plain = {"sheet": "main", "terrain": "clear", "settlement": "", "name": "", "country": "ussr"}
    plain |= {"port": "", "is_arctic": "", "source": ""}
    bare = dict.fromkeys(("river", "is_major", "water", "crossing", "railway"), "")
    hexes = {f"{row}{column:02}": dict(plain) for row, column in product(range(11, 35), range(1, 33))}
    hexes[NOWHERE] = plain | {"sheet": "baku"}
    sides, places = {}, dict.fromkeys(PLACES, NOWHERE)
    for clause in filter(str.strip, terrain.split(";")):
        word, _, listed = clause.strip().partition(":")
        for chain in map(line, listed.split()):
            for number in chain if word in IN_HEXES else ():
                hexes[number] |= IN_HEXES[word]
            for pair in () if word in IN_HEXES else pairwise(chain):
                sides.setdefault(tuple(sorted(pair)), dict(bare)).update(ON_SIDES[word])
            places |= {word: chain[0]} if word in PLACES else {}
    return places, {
        "hexes.csv": csv_text(",".join(["hex", *plain]), [(number, *row.values()) for number, row in hexes.items()]),
        "hexsides.csv": csv_text(
            ",".join(["hex", "neighbour", *bare]), [(*pair, *row.values()) for pair, row in sides.items()]
        ),
    }


def _charts(
    places: dict[str, str], result: str, terms: dict[str, object], counters: int, cities: dict[str, int]
) -> str:
    kinds = ("clear", "forest", "swamp", "mountain", "tundra", "town", "city", "fortress", "minor_river", "major_river")
    pairs = [[4, 2, 2], [3, 2, 1], [2, 1, 1]]
    groups = {
        "infantry": {"prefix": "IKG", "faces": ["2-3-5", "1-1-5"], "conversions": pairs},
        "panzer": {"prefix": "PKG", "faces": ["4-3-8", "2-1-8"], "conversions": pairs},
        "mountain": {"prefix": "MKG", "faces": ["2-2-5"], "conversions": [[3, 1, 1, 1], [2, 1, 1]]},
    }
    scenario = OURS | {"id": "test", "title": "Test", "case": "19.0", "first_turn": 1, "last_turn": 40}
    scenario |= {"setup": "small", "schedule": "small", "levels": "small", "cities": "small"}
    turns = [
        {"name": "Then", "weather": "mud" if turn in MUD else "snow" if turn in SNOW else "clear"}
        | {"winter": SNOW.get(turn, 0), "production": PRODUCTION.get(turn, 0)}
        | {"loses_airbase": turn in (11, 31), "italy_surrenders": turn == 34}
        for turn in range(1, 41)
    ]
    rows = {"clear": ODDS[:10], "rough": ODDS[1:11], "city": ODDS[2:]}
    attrition = {"losses": [2, 1, 1, 1, 0], "nations": {"german": 1}, "mud": -1, "snow": {"german": -2}}
    levels = [(0, "soviet", "Soviet victory"), (10, "", "Draw"), (20, "axis", "Axis victory")]
    charts = {
        "places": OURS | places,
        "movement": OURS
        | {"foot": dict(zip(kinds, (1, 1, 2, 2, 1, 1, 1, 2, 1, 2), strict=True))}
        | {"motorized": dict(zip(kinds, (1, 2, 4, 3, 1, 1, 1, 4, 2, 4), strict=True))},
        "combat": OURS | rows | {"results": [[result or cell] * 10 for cell in BY_ROLL]},
        "attrition": OURS | attrition | {"early_soviet": -1, "early_until": 2},
        "battlegroups": {arm: OURS | chart | {"counters": counters} for arm, chart in groups.items()},
        "spare_corps": OURS | {"infantry": "1-2-3", "mechanized": "3-2-5"},
        "turns": turns,
        "cities": {"small": cities},
        "levels": {"small": [dict(zip(("least", "winner", "name"), level, strict=True)) for level in levels]},
        "scenarios": [
            scenario | {"edition": id, "maps": [maps]} | terms for id, maps in (("rsr", "main"), ("wftm", "C"))
        ],
    }
    return toml_text(charts)


def pack(
    terrain: str = "",
    result: str = "",
    terms: dict[str, object] | None = None,
    counters: int = 6,
    cities: dict[str, int] | None = None,
) -> dict[str, str]:
    """`result` fills the combat table, `terms` change the scenario, and `counters` limits each arm's battlegroups."""
    places, tables = _map(terrain)
    units = [
        (id, id, id, *row[:3], "", *row[3:], "", "reconstructed") for ids, row in UNITS.items() for id in ids.split()
    ]
    markers = []
    for id, (count, turn) in MARKERS.items():
        full = [int(value) for value in re.findall("[0-9]+", id)]
        markers.append(
            (id[0], *full, *((value + 1) // 2 for value in full), id[-1] == "e", count, turn, "reconstructed")
        )
    return tables | {
        "charts.toml": _charts(places, result, terms or {}, counters, cities or {}),
        "units.csv": csv_text("id,name,label,nation,type,size,is_ss,faces,rating,only_in,provenance", units),
        "markers.csv": csv_text(
            "grade,attack,defence,reduced_attack,reduced_defence,is_early,count,turn,provenance", markers
        ),
        "setups.csv": "setup,unit,place,is_reduced,marker,only_in,provenance\nsmall,Inf1,2009,,,,reconstructed",
        "arrivals.csv": "schedule,unit,turn,sheet,only_in,provenance\nsmall,Inf2,4,main,,reconstructed",
    }


def _renumbered(edition: str, text: str, parity: int) -> str:
    def other(found: re.Match[str]) -> str:
        row, column = map(int, found.groups())
        return f"{75 - row:02}{34 + (row + parity) % 2 - column:02}"

    return HEX_NUMBER.sub(other, text) if edition == WFTM else text


def theirs(edition: str, text: str) -> str:
    """With each of our hex numbers as the edition prints it."""
    return _renumbered(edition, text, 0)


def ours(game: Game, text: object) -> str:
    return _renumbered(game.rules.name, str(text), 1)


def either(edition: str, in_rsr: Any, in_wftm: Any) -> Any:
    return in_rsr if edition == RSR else in_wftm


def given(
    edition: str,
    written: str | None,
    script: str = "",
    terrain: str = "",
    *,
    options: dict[str, object] | None = None,
    **components: Any,
) -> Game:
    """A game after a script. Unless `written` says otherwise it is the Axis Movement Phase of turn 2, a clear one."""
    text = written and theirs(edition, f"turn 2; {written}")
    tables = pack(terrain, **components)
    return play(new_game(edition, "test", options, dice="manual", components=tables, position=text), script)


def play(game: Game, script: str) -> Game:
    """Apply actions separated by semicolons."""
    for action in filter(str.strip, script.split(";")):
        game.apply(theirs(game.rules.name, action))
        game.rules.check(game.state.position)
    return game


def after(game: Game, script: str) -> Game:
    """Play on in a copy."""
    return play(game.copy(), script)


def declared(edition: str, written: str, terrain: str = "", target: str = "2010", **settings: Any) -> Game:
    """Every unit that can attack the target has done so, in the Axis Combat Phase unless another is written."""
    game = given(edition, f"stage axis-combat; {written}", f"target {target}", terrain, **settings)
    for unit in sorted(offered(game, "add")):
        game.apply(f"add {unit}")
    return play(game, "attack")


def fought(edition: str, written: str, result: str, script: str = "", terrain: str = "", **settings: Any) -> Game:
    """As `declared`, and the attack has had this result. Each army in it needs a marker in the position."""
    return play(declared(edition, written, terrain, result=result, **settings), f"roll 1; {script}")


def pass_until(game: Game, turn: int, stage: str) -> Game:
    """Nobody does anything, every die shows 6, and any other draw or forced choice takes its first answer."""
    while (position(game).turn, position(game).stage) != (turn, stage):
        legal = actions(game)
        idle = next((action for action in ("end-phase", "done", "roll 6") if action in legal), None)
        game.apply(idle or game.legal_actions()[0])
    return game


def where(game: Game, unit: str) -> str:
    return ours(game, position(game).units.get(unit, "out"))


def units_in(game: Game, place: str) -> set[str]:
    return {unit for unit, found in position(game).units.items() if found == theirs(game.rules.name, place)}


def hexes(game: Game, field: str) -> set[str]:
    """Those that a field of the situation lists, such as `axis_held`."""
    return {ours(game, place) for place in getattr(position(game), field)}


def face(game: Game, unit: str) -> str:
    """Such as 5-7-4."""
    return str(game.state.position.factors(game.rules.named(unit)))


def actions(game: Game) -> set[str]:
    return {ours(game, action) for action in game.legal_actions()}


def offered(game: Game, verb: str) -> set[str]:
    """The targets of the legal actions with this verb."""
    return {ours(game, action.target) for action in game.legal_actions() if action.verb == verb}


def refusal(game: Game, action: str) -> str | None:
    """The case that forbids an action, or None if it is legal."""
    error = game.why_not(theirs(game.rules.name, action))
    return None if error is None else error.case


def points(game: Game) -> int:
    """What the moving stack has left. A move ends by itself when nothing more can be done."""
    return mobility.points_left(game.state.position, game.state.step.units)


def strengths(game: Game) -> tuple[int, int]:
    """Attack and defence, in the battle that is about to be rolled."""
    facts = game.state.position, game.state.step.battle
    return battles.attack_strength(*facts), battles.defence_strength(*facts)


def column(game: Game) -> str:
    """The row and heading of the column on which it will be rolled, such as `city 3:1`."""
    (found,) = re.findall(r"\w+ \d+:\d+", prompt(game))
    return found
