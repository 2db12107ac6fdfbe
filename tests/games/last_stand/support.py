"""A map, units and charts for rule tests, and short ways to play with them.

The map is 20 columns of 12 hexes, all clear and with no sources until a test names some terrain. Even columns sit half
a hex lower, and the hexes of one row, such as 0105 to 2005, make an unbroken line. Most fights are for 0605:

         0504      0704
    0404      0604      0804
         0505      0705
    0405      0605      0805
         0506      0706
    0406      0606      0806

A counter such as Rifle3 or Tank4 has that strength in attack and defence. Actions name the pieces that stand for
counters, which are R1, R2, T1, C1 and so on, in the order in which a position places them.
"""

import re
from itertools import pairwise, product
from typing import Any

from rasputitsa import new_game
from rasputitsa.core.game import Game
from rasputitsa.games.last_stand import battle as battles
from tests.games.playing import csv_text, position, prompt, toml_text

PANZER, MOTORIZED, INFANTRY = "10-8-12|6-5-12|3-2-12", "6-5-12|4-3-12|2-2-12", "5-6-7|2-3-7"
# Ids: side, type, size, formation, steps.
UNITS = {
    "Pz1 Pz2 Pz3": ("german", "panzer", "division", "2Pz", PANZER),
    "Mot1 Mot2": ("german", "motorized", "division", "2Pz", MOTORIZED),
    "Brigade": ("german", "motorized", "brigade", "2Pz", "3-3-12|1-1-12"),
    "Inf1 Inf2 Inf3": ("german", "infantry", "division", "2Pz", INFANTRY),
    "1Cav": ("german", "cavalry", "division", "2Pz", "3-3-9|1-2-9"),
    "Legion": ("german", "infantry", "regiment", "2Pz", "0-1-7"),
    "Supply1 Supply2 Supply3": ("german", "supply", "", "2Pz", "0-0-6"),
    "OtherPz": ("german", "panzer", "division", "4A", PANZER),
    "OtherInf": ("german", "infantry", "division", "4A", INFANTRY),
    "OtherSupply1 OtherSupply2": ("german", "supply", "", "4A", "0-0-6"),
    "Optional1 Optional2": ("german", "infantry", "division", "", INFANTRY),
    "HQ1 HQ2 HQ3 1Sh 4Sh": ("soviet", "hq", "army", "", "0-0-8"),
    "Guards": ("soviet", "guards-cavalry", "corps", "", "6-5-9|3-3-9"),
    "Katyusha1 Katyusha2": ("soviet", "katyusha", "", "", "0-0-8"),
    "Para1 Para2": ("soviet", "paratroop", "brigade", "", "1-1-5"),
    "Garrison1 Garrison2 Garrison3": ("soviet", "garrison", "", "", "0-1-0"),
    "Factory": ("soviet", "factory", "", "", "0-1-0"),
}
COUNTERS = {"rifle": range(1, 9), "tank": (2, 4, 5), "cavalry": (2, 3)}

# Each column is one rung up the ladder, and each pip one rung down.
LADDER = ["E/-", "LR/-", "R/-", "L1/-", "2/-", "1/-", "L/1", "1/1", "-/1"]
LADDER += ["1/2", "-/2", "-/R", "-/3", "-/L2", "-/4", "-/LR", "-/E"]
ODDS = ["1:3", "1:2", "1:1", "3:2", "2:1", *(f"{times}:1" for times in (*range(3, 11), 12))]
WEATHER = ["clear", "rain", "rain", "frozen", "frozen", "frozen", *["snow"] * 6]
SPECIAL_TURNS = {
    3: {"withdrawn": ["1Cav"]},
    7: {"undelayable": ["1Sh"], "ski_hq": "1Sh"},
    11: {"ski_hq": "4Sh", "rifles_from_box": 2, "partisans": 2, "late_sources": True},
    12: {"late_sources": True},
}
SCENARIOS = {
    "standard": {"first_turn": 1, "last_turn": 10, "levels": [4, 7, 10, 13]},
    "winter": {"first_turn": 7, "last_turn": 12, "levels": [2, 3, 5, 6], "has_morale": False},
    "extended": {"first_turn": 1, "last_turn": 12, "levels": [2, 3, 5, 6]},
}
MARKERS = [12, 13, 14, 14, 15, 15, 16, 16, 17, 17, 18, 19]
CAPITAL = "1010"
OURS = {"provenance": "reconstructed"}

# What each word of a test's terrain writes in hexes.csv or hexsides.csv.
IN_HEXES = {
    **{word: ("terrain", word) for word in ("forest", "marsh")},
    **{word: ("settlement", word) for word in ("town", "city")},
    **{word: ("source", word) for word in ("2Pz", "4A", "east", "north", "south", "late-north")},
    **{f"flags {number}": ("garrisons", number) for number in (1, 2, 3)},
    "entrenchment": ("entrenchment", "yes"),
    "west": ("west_of_start", "yes"),
}
ON_SIDES = {
    "river": ("river", "Oka"),
    "lake": ("lake", "Seliger"),
    "road": ("road", "primary"),
    "track": ("road", "secondary"),
    "railway": ("railway", "yes"),
}


def _charts(result: str, track: dict[str, int]) -> str:
    quiet = {"german_air": 0, "soviet_air": 0, "supply_units": 0, "reorganization": 0} | track
    rolled = ["clear", "rain", "rain", "frozen", "frozen", "snow"]
    cells = [[result or LADDER[min(max(6 + column - pips, 0), 16)] for column in range(12)] for pips in range(10)]
    foot = {"clear": 1, "forest": 2, "marsh": 3, "city": 1, "road": 1, "river": 1, "entrenchment": 1}
    motorized = {"clear": 1, "forest": 3, "marsh": 4, "city": 1, "road": 0.5, "river": 2, "entrenchment": 2}
    rows = {"clear": ODDS[:12], "rough": ODDS[1:13], "city": ODDS[2:]}
    charts = {
        "map": OURS | {"capital": CAPITAL, "final_damage": {CAPITAL: 2, "0505": 1}},
        "formations": [OURS | {"id": id, "name": f"Army {id}", "colour": "#ffffff"} for id in ("2Pz", "4A")],
        "movement": {
            "untried": {"rifle": 5, "tank": 9, "cavalry": 8},
            "foot": OURS | foot,
            "motorized": OURS | motorized,
        },
        "combat": OURS | rows | {"katyusha_column": 7, "results": cells},
        "attrition": OURS | {"german": {"rain": 5, "frozen": 4, "snow": 3}, "soviet": {"clear": 2, "snow": 4}},
        "morale": OURS | {"markers": MARKERS, "fails_on": [[10, 6], [12, 5]]},
        "snow": OURS | {"recalled": [["2Pz", "4A"], ["2Pz"], ["4A"], [], [], []]},
        "turns": [
            OURS | quiet | SPECIAL_TURNS.get(turn, {}) | {"name": "Then", "weather": sky, "variable_weather": rolled}
            for turn, sky in enumerate(WEATHER, 1)
        ],
        "scenarios": [OURS | {"id": id, "title": id, "setup": "small"} | terms for id, terms in SCENARIOS.items()],
    }
    return toml_text(charts)


def line(written: str) -> list[str]:
    """`0105-0405` is every hex from one to the other along a row or a column; `0505/0604` is just those hexes."""
    if "-" not in written:
        return written.split("/")
    start, end = map(int, written.split("-"))
    return [f"{number:04}" for number in range(start, end + 1, 1 if end - start < 100 else 100)]


def _map(terrain: str, size: tuple[int, int]) -> dict[str, str]:
    plain = {"terrain": "clear", "settlement": "", "name": "", "garrisons": 0}
    plain |= {"entrenchment": "", "source": "", "west_of_start": ""}
    numbers = (f"{column + 1:02}{row + 1:02}" for column, row in product(*map(range, size)))
    hexes, sides = {number: dict(plain) for number in numbers}, {}
    for clause in filter(str.strip, terrain.split(";")):
        word, _, places = clause.strip().partition(":")
        column, value = (IN_HEXES | ON_SIDES)[word]
        for chain in map(line, places.split()):
            if word in IN_HEXES:
                for number in chain:
                    hexes[number][column] = value
            else:
                for pair in pairwise(chain):
                    sides.setdefault(pair, dict.fromkeys(("river", "lake", "road", "railway"), ""))[column] = value
    return {
        "hexes.csv": csv_text(",".join(["hex", *plain]), [(number, *row.values()) for number, row in hexes.items()]),
        "hexsides.csv": csv_text(
            "hex,neighbour,river,lake,road,railway", [(*pair, *row.values()) for pair, row in sides.items()]
        ),
    }


def pack(
    terrain: str = "",
    result: str = "",
    track: dict[str, int] | None = None,
    size: tuple[int, int] = (20, 12),
    more_infantry: str = "",
) -> dict[str, str]:
    """`result` fills the whole combat table, and `track` sets values for every turn."""
    kinds = UNITS | {more_infantry: UNITS["OtherInf"]}
    units = [(id, id, id, *row[:4], "", row[4], "reconstructed") for ids, row in kinds.items() for id in ids.split()]
    counters = [
        (*[f"{kind.title()}{strength}"] * 3, kind, "division", strength, strength, "reconstructed")
        for kind, strengths in COUNTERS.items()
        for strength in strengths
    ]
    starts = {"Pz1": "0505", "Rifle3": "0605", "Tank4": "turn 2"}
    return _map(terrain, size) | {
        "charts.toml": _charts(result, track or {}),
        "units.csv": csv_text("id,name,label,side,type,size,formation,is_ss,steps,provenance", units),
        "untried.csv": csv_text("id,name,label,type,size,attack,defence,provenance", counters),
        "setups.csv": csv_text(
            "setup,unit,place,reduced,provenance", [("small", *each, "", "reconstructed") for each in starts.items()]
        ),
    }


def given(
    written: str | None,
    script: str = "",
    terrain: str = "",
    *,
    scenario: str = "standard",
    options: dict[str, str] | None = None,
    **components: Any,
) -> Game:
    """A game after a script. Unless `written` says otherwise it is the German Movement Phase of turn 1, in Clear."""
    tables = pack(terrain, **components)
    return play(new_game("last-stand", scenario, options, dice="manual", components=tables, position=written), script)


def play(game: Game, script: str) -> Game:
    """Apply actions separated by semicolons."""
    for action in filter(str.strip, script.split(";")):
        game.apply(action)
        game.rules.check(game.state.position)
    return game


def after(game: Game, script: str) -> Game:
    """Play on in a copy."""
    return play(game.copy(), script)


def declared(written: str, terrain: str = "", target: str = "0605", **settings: Any) -> Game:
    """Every unit that can attack the target has done so, in the German Combat Phase unless another is written."""
    game = given(f"phase german-combat; {written}", f"target {target}", terrain, **settings)
    for unit in sorted(offered(game, "add")):
        game.apply(f"add {unit}")
    return play(game, "attack")


def fought(written: str, result: str, script: str = "", terrain: str = "", **settings: Any) -> Game:
    """As `declared`, and the attack has had this result."""
    return play(declared(written, terrain, result=result, **settings), f"roll 1; {script}")


def pass_until(game: Game, turn: int, phase: str) -> Game:
    """Nobody does anything, and every die shows 6."""
    while (position(game).turn, position(game).phase) != (turn, phase):
        game.apply(next(action for action in ("end-phase", "done", "roll 6") if action in actions(game)))
    return game


def where(game: Game, unit: str) -> str:
    return position(game).units.get(unit, "out")


def units_in(game: Game, place: str) -> set[str]:
    return {unit for unit, found in position(game).units.items() if found == place}


def lost(game: Game) -> dict[str, int]:
    """Steps lost by units that are still on the map."""
    return {unit: steps for unit, steps in position(game).steps_lost.items() if where(game, unit).isdigit()}


def waiting(game: Game, kind: str = "rifle") -> int:
    """How many are in the Replacement Waiting Box."""
    cup = position(game).cups[kind]
    return len(cup.entries) - len(cup.drafts)


def damage(game: Game) -> int:
    return position(game).garrison_damage + position(game).morale_damage


def actions(game: Game) -> set[str]:
    return {str(action) for action in game.legal_actions()}


def offered(game: Game, verb: str) -> set[str]:
    """The targets of the legal actions with this verb."""
    return {str(action.target) for action in game.legal_actions() if action.verb == verb}


def refusal(game: Game, action: str) -> str | None:
    """The case that forbids an action, or None if it is legal."""
    error = game.why_not(action)
    return None if error is None else error.case


def points(game: Game) -> float:
    """What the moving stack has left."""
    return game.state.step.points(game.state.position) / 2


def cost(game: Game, script: str) -> float:
    """Of some legs, after which the moving stack must still be able to go on."""
    return points(game) - points(after(game, script))


def strengths(game: Game) -> tuple[int, int]:
    """Attack and defence, in the battle that is about to be rolled."""
    facts = game.state.position, game.state.step.battle
    return battles.attack_strength(*facts), battles.defence_strength(*facts)


def column(game: Game) -> str:
    """The row and heading of the column on which it will be rolled, such as `city 3:1`."""
    (found,) = re.findall(r"\w+ \d+:\d+", prompt(game))
    return found
