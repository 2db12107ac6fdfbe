"""A small map for rule tests, and short ways to play on it. The counters and charts are the printed ones.

The main roads, west to east; LINKS has them all. Forest is (f), swamp (s), and ~ is the sea link.

                         Kaunas ------- Pskov (f) ------------------- Leningrad -- VOLOGDA
                        /      \\          |                                           |
    GERMANY ----- Warsaw - Brest - Minsk - Orsha - Smolensk - Vyazma - Moscow ---- GORKI
            \\       |     /    \\          |                                           |
             +--- Lublin -+  Pripet (s) - Kiev                                        |
                    |    \\               /  |                                         |
                    |     +---- Lvov ---+   |                                         |
                    |            |          |                                         |
    BUCHAREST --- Bacau ---- Kishinev ---- Uman ------------ Rostov -------------- CAUCASUS
                                 |                             |
                              Odessa ~~~~~~~~~~~~~~~~~~~~~ Sevastopol
"""

from typing import Any

from rasputitsa import new_game
from rasputitsa.core.game import Game

# Name: TEM, Victory Points, features. `east` is beyond Axis Strategic Movement, `south` is open to the minor allies.
AREAS = {
    "Germany": (0, 0, "axis-zone grey"),
    "Bucharest": (0, 0, "axis-zone grey south"),
    "Vologda": (0, 0, "soviet-zone east"),
    "Gorki": (0, 0, "soviet-zone east"),
    "Caucasus": (0, 0, "soviet-zone east"),
    "Warsaw": (2, 0, "grey"),
    "Lublin": (2, 0, "grey"),
    "Bacau": (2, 0, "grey south"),
    "Kaunas": (2, 0, ""),
    "Pskov": (3, 0, "forest"),
    "Leningrad": (5, 2, "fortress east"),
    "Brest": (2, 0, "urban"),
    "Minsk": (2, 0, "urban"),
    "Orsha": (2, 0, ""),
    "Smolensk": (3, 1, ""),
    "Vyazma": (2, 0, "east"),
    "Moscow": (5, 3, "fortress east"),
    "Pripet": (4, 0, "swamp"),
    "Lvov": (3, 0, ""),
    "Kiev": (4, 4, ""),
    "Kishinev": (2, 0, "south"),
    "Uman": (1, 0, "south"),
    "Odessa": (4, 1, "south"),
    "Rostov": (2, 2, "east south"),
    "Sevastopol": (5, 1, "fortress east south"),
}
LINKS = """
    Germany-Warsaw Germany-Lublin Bucharest-Bacau Warsaw-Lublin Warsaw-Kaunas Warsaw-Brest Lublin-Brest Lublin-Lvov
    Lublin-Bacau Bacau-Kishinev Kaunas-Pskov Kaunas-Minsk Brest-Minsk Brest-Pripet Minsk-Orsha Pskov-Orsha
    Pskov-Leningrad Orsha-Smolensk Orsha-Kiev Smolensk-Vyazma Vyazma-Moscow Moscow-Gorki Leningrad-Vologda Pripet-Kiev
    Lvov-Kiev Lvov-Kishinev Kiev-Uman Kishinev-Uman Kishinev-Odessa Uman-Rostov Rostov-Caucasus Rostov-Sevastopol
    Vologda-Gorki Gorki-Caucasus
"""
SEA_LINKS = {"Odessa": "Sevastopol", "Sevastopol": "Odessa"}

SCENARIOS = """
setups.frontier = "turn 1; phase political; Warsaw: 2Pz Guderian; Brest: Brest-Army; Moscow: R-Front"

[[scenarios]]
id = "five-turns"
title = "Five turns"
setup = "frontier"
last_turn = 5
last_turn_has_refit = true
axis_wins_with = 10
axis_wins_with_advantage = 10
case = "19.2"
axis_ground = ["Kaunas"]
provenance = "reconstructed"
"""


def _areas_table() -> str:
    links = [link.split("-") for link in LINKS.split()]
    rows = []
    for number, (name, (tem, vp, written)) in enumerate(AREAS.items()):
        features = written.split()
        rows.append(
            {
                "name": name,
                "kind": next((each for each in features if each.endswith("zone")), "area"),
                "lon": 20 + number % 5,
                "lat": 50 + number // 5,
                "terrain": next((each for each in features if each in ("forest", "swamp")), "clear"),
                "tem": tem,
                "outline": "grey" if "grey" in features else "beige",
                "vp": vp,
                "urban": "urban" in features,
                "fortress": "fortress" in features,
                "red_name": False,
                "axis_strategic": "east" not in features,
                "minor_allies": "south" in features,
                "neighbours": "|".join(end for link in links if name in link for end in link if end != name),
                "sea_link": SEA_LINKS.get(name, ""),
                "provenance": "reconstructed",
            }
        )
    return "\n".join(",".join(map(str, cells)) for cells in [rows[0], *(row.values() for row in rows)])


SMALL_MAP = {"areas.csv": _areas_table()}
PACK = {**SMALL_MAP, "scenarios.toml": SCENARIOS}


def given(written: str | None, script: str = "", **options: str) -> Game:
    """A game on the small map, after a script. Unless `written` says otherwise it is Axis impulse 3 of turn 2.

    With None it is the small map's own set-up. An option is named with underscores: `overrun_step="free"`.
    """
    game = new_game(
        "slaughterhouse",
        options={name.replace("_", "-"): value for name, value in options.items()},
        dice="manual",
        components=PACK,
        position=None if written is None else f"turn 2; impulse 3; {written}",
    )
    return play(game, script)


def play(game: Game, script: str) -> Game:
    """Apply actions separated by semicolons."""
    for action in script.split(";"):
        if action.strip():
            game.apply(action)
    return game


def after(game: Game, script: str) -> Game:
    """Play on in a copy."""
    return play(game.copy(), script)


def position(game: Game) -> Any:
    return game.view(None).position


def where(game: Game, piece: str) -> str:
    return position(game).pieces.get(piece, "out")


def pieces_in(game: Game, place: str) -> set[str]:
    return {piece for piece, found in position(game).pieces.items() if found == place}


def flipped(game: Game) -> set[str]:
    """Reduced units and turned leaders, leaving out the dead."""
    return set(position(game).flipped) - pieces_in(game, "eliminated")


def step(game: Game) -> tuple[str | None, str]:
    """Who is to act, and in what kind of step."""
    return game.to_act, game.view(game.to_act).step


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


def total(game: Game, attack: str = "attack") -> int:
    """The Assault Total of the attack being planned."""
    return sum(modifier.value for modifier in game.preview([attack]).odds.modifiers)


def ways(game: Game, action: str | None, question: str) -> dict[str, int]:
    """For each answer that the next roll can give to a question, how many ways it can come up."""
    odds = game.preview([] if action is None else [action]).odds
    return {likelihood.result: likelihood.ways for likelihood in odds.questions[question]}


def chances(game: Game, attack: str = "attack", question: str = "Assault") -> tuple[int, ...]:
    """Success, Stalemate and Failure, in 36ths."""
    found = ways(game, attack, question)
    return tuple(found.get(result, 0) for result in ("Success", "Stalemate", "Failure"))


def events(game: Game, kind: str) -> list[str]:
    return [event.text for event in game.events() if event.kind == kind]


def victory_points(game: Game) -> int:
    return game.scene(None).tracks["victory_points"]
