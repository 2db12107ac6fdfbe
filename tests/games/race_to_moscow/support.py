"""Components for rule tests, and short ways to play with them.

The areas, lines and Armies are the built-in ones, but nothing that tuning might change is: only the three Victory areas
have a Soviet marker and a bunker, and the objectives, the snow, the decks and the Front cards are those below.
"""

import csv
import io
from typing import Any

from rasputitsa import new_game
from rasputitsa.core.game import Game
from rasputitsa.games.race_to_moscow.rules import RaceToMoscow

BUILT_IN = dict(RaceToMoscow.built_in_tables().texts)
VICTORY_AREAS = {"Leningrad", "Moskva", "Rostov"}
OBJECTIVES = {"Riga", "Pskov", "Vilnius", "Velikiye Luki", "Rzhev", "Minsk", "Smolensk", "Gomel", "Lvov", "Kiev"}
SNOW = {"Kalinin", "Volokolamsk", "Mozhaisk", "Gatchina", "Chudovo", *VICTORY_AREAS}

SOVIET_CARDS = """id,name,back,type,ammo,fuel,medal,provenance
Militia,Militia,green,infantry,1,0,,reconstructed
Cavalry,Cavalry,green,infantry,1,0,,reconstructed
Rifles,Rifles,green,infantry,2,0,,reconstructed
Tanks,Tanks,green,armor,2,1,,reconstructed
Heavies,Heavies,green,armor,3,1,yes,reconstructed
Siberians,Siberians,blue,infantry,2,0,,reconstructed
Shock,Shock,blue,infantry,3,0,yes,reconstructed
Guards,Guards,blue,armor,2,1,,reconstructed
"""
GREEN = {"Militia", "Cavalry", "Rifles", "Tanks", "Heavies"}
BLUE = {"Siberians", "Shock", "Guards"}

PURSUIT_CARDS = """id,name,effect,ammo,fuel,food,halts,gray,white,brown,provenance
Road,Road,none,0,0,0,,5,5,5,reconstructed
Mud,Mud,none,0,0,0,yes,1,1,1,reconstructed
Rearguard,Rearguard,unit,1,0,0,yes,1,1,1,reconstructed
Ammo-Dump,Ammo Dump,supplies,1,0,0,,1,1,1,reconstructed
Fuel-Dump,Fuel Dump,supplies,0,1,0,,1,1,1,reconstructed
Food-Dump,Food Dump,supplies,0,0,1,,1,1,1,reconstructed
Allies,Allies,auxiliary,0,0,0,,1,1,1,reconstructed
Recon,Recon,recon,0,0,0,,2,2,2,reconstructed
Partisans,Partisans,partisans,0,0,0,,1,1,1,reconstructed
Directive,Directive,medal,0,0,0,,1,1,1,reconstructed
"""

FRONT = """
[fronts.{}]
provenance = "reconstructed"
title = "A Front"
goal = "{}"
cities = {}
basic = ["counter-attack", "objective", "victory-city"]
advanced = ["every-counter-attack", "cities", "armies"]
"""
FRONTS = (
    ("gray", "Leningrad", ["Tallinn", "Tartu"]),
    ("white", "Moskva", ["Yelnya", "Vyazma"]),
    ("brown", "Rostov", ["Uman", "Odessa"]),
)
OWN_CHARTS = """
[additions]
provenance = "reconstructed"
last_round = 50
reserve_army_ammo = 2

[fleet]
provenance = "printed"
colour = "gray"
start = "Danzig Bay"
soviet_port = "Leningrad"
""" + "".join(FRONT.format(*front) for front in FRONTS)


def _areas_table() -> str:
    rows = list(csv.DictReader(io.StringIO(BUILT_IN["areas.csv"])))
    for row in rows:
        name = row["name"]
        row["fortified"] = row["soviet_marker"] = name in VICTORY_AREAS
        row["medals"] = (name in OBJECTIVES | VICTORY_AREAS) + (name == "Kiev")
        row["winter"] = name in SNOW
    return "\n".join(",".join(map(str, cells)) for cells in [rows[0], *(row.values() for row in rows)])


PACK = {
    "areas.csv": _areas_table(),
    "soviet.csv": SOVIET_CARDS,
    "pursuit.csv": PURSUIT_CARDS,
    "charts.toml": BUILT_IN["charts.toml"].partition("[additions]")[0] + OWN_CHARTS,
}


def start(written: str | None, seating: str, components: dict[str, str] | None, **options: str) -> Game:
    """An option is named with underscores: `total_war="on"`."""
    chosen = {name.replace("_", "-"): value for name, value in options.items()}
    return new_game("race-to-moscow", seating, chosen, dice="manual", components=components, position=written)


def given(written: str | None = "", script: str = "", seating: str = "three-players", **options: str) -> Game:
    """A game with the test components, after a script. With None for a position, it begins with the set-up."""
    return play(start(written, seating, PACK, **options), script)


def play(game: Game, script: str) -> Game:
    """Apply actions separated by semicolons. No token or card may have been made or lost by the end."""
    for action in script.split(";"):
        if action.strip():
            game.apply(action)
    game.rules.check(game.state.position)
    assert game.over or game.legal_actions(), "a dead end"
    return game


def after(game: Game, script: str) -> Game:
    """Play on in a copy."""
    return play(game.copy(), script)


def next_turn(game: Game, turns: int = 1) -> Game:
    """End so many turns, taking the first answer to whatever is asked between them."""
    for _ in range(turns):
        game.apply("end-turn")
        run_to_turn(game)
    return game


def run_to_turn(game: Game) -> Game:
    while not game.over and step(game)[1] != "turn":
        game.apply(game.legal_actions()[0])
    return play(game, "")


def position(game: Game, seat: str | None = None) -> Any:
    return game.view(seat).position


def group(game: Game, colour: str = "gray") -> Any:
    return position(game).groups[colour]


def held(game: Game, colour: str = "gray") -> set[str]:
    """The areas with a colour's Control markers."""
    return set(group(game, colour).control)


def army(game: Game, name: str) -> tuple[str, str]:
    """Where it is, and what it carries."""
    found = position(game).armies[name]
    return found.area, found.load


def halted(game: Game) -> set[str]:
    return {name for name, found in position(game).armies.items() if found.halted}


def supplies(game: Game, area: str) -> str:
    return position(game).supplies.get(area, "nothing")


def medals(game: Game, colour: str = "gray") -> int:
    return next(each.medals for each in game.state.position.groups if each.colour.id == colour)


def deck(game: Game, seat: str | None = None, name: str = "soviet-deck") -> Any:
    return position(game, seat).decks[name]


def step(game: Game) -> tuple[str | None, str]:
    """Who is to act, and in what kind of step."""
    return game.to_act, game.state.step.kind


def actions(game: Game) -> set[str]:
    return {str(action) for action in game.legal_actions()}


def offered(game: Game, verb: str) -> set[str]:
    """The targets of the legal actions with this verb."""
    return {str(action.target) for action in game.legal_actions() if action.verb == verb}


def refusal(game: Game, action: str) -> str | None:
    """The case that forbids an action, or None if it is legal."""
    error = game.why_not(action)
    return None if error is None else error.case


def reason(game: Game, action: str) -> str:
    return game.why_not(action).reason


def log(game: Game, kind: str, seat: str | None = None) -> list[tuple[str, str]]:
    """The text and case of each event of a kind."""
    return [(event.text, event.case) for event in game.events(seat) if event.kind == kind]


def choice(game: Game, action: str) -> Any:
    """An action as the table offers it."""
    return next(each for each in game.preview().prompt.choices if each.actions == [action])
