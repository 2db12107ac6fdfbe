"""One bot against another in each scenario of a game, and then the challenger against itself.

Slaughterhouse is played in pairs of games that cancel out the difference between the sides: both have the same dice
seed, and the bots swap sides. The pair goes to the bot whose Axis scored more Victory Points, an automatic victory
outranking any score; a tie counts against the challenger. Last Stand's pairs go to the bot whose Germans did more
Damage, and those of Red Star Rising and War for the Motherland to the bot whose Axis scored more, a Soviet surrender
outranking any score. In Race to Moscow the challenger takes each seat in turn, with the defender in all the others.
Time is this process's CPU time.

    python benchmarks/ladder.py [--game slaughterhouse] [--scenario ID]... [--challenger greedy] [--defender random]
                                [--pairs 50] [--self-play 50] [--seed 5000]
"""

import argparse
import platform
from collections import Counter, defaultdict
from math import sqrt
from statistics import NormalDist, mean, median, quantiles
from time import process_time
from typing import NamedTuple

from rasputitsa import make_bot, new_game
from rasputitsa.bots import LEVELS
from rasputitsa.catalog import make_rules, rules_type
from rasputitsa.games.last_stand.victory import has_corridor

GAME, RACE, STAND = "slaughterhouse", "race-to-moscow", "last-stand"
EDITIONS = ("red-star-rising", "war-for-the-motherland")
MILESTONES = (
    *("Riga", "Minsk", "Smolensk", "Kiev", "Odessa", "Kharkov", "Stalino", "Rostov"),
    *("Voronezh", "Sevastopol", "Leningrad", "Moscow", "Stalingrad"),
)
CONFIDENCE = 0.95


class Played(NamedTuple):
    axis_won: bool
    is_automatic: bool
    points: int
    seconds: float
    impulse_seconds: list[float]

    @property
    def rank(self) -> tuple[bool, int]:
        """Two automatic victories are a tie."""
        return self.is_automatic, 0 if self.is_automatic else self.points


class Raced(NamedTuple):
    winners: tuple[str, ...]
    ending: str
    rounds: int
    turn_seconds: list[float]


class Stood(NamedTuple):
    damage: int
    ending: str
    falls: dict[str, int]  # the turn on which each objective was first taken in play
    turn_seconds: list[float]


class Waged(NamedTuple):
    points: int
    ending: str
    is_surrender: bool
    falls: dict[str, int]  # the turn on which the Axis first took each of the milestones
    seconds: float
    turn_seconds: list[float]

    @property
    def rank(self) -> tuple[bool, int]:
        """Two surrenders are a tie."""
        return self.is_surrender, 0 if self.is_surrender else self.points


def scenarios(game: str = GAME) -> list[str]:
    rules = rules_type(game)
    return [scenario.id for scenario in rules.scenarios(rules.built_in_tables())]


def play(scenario: str, seed: int, axis: str, soviet: str) -> Played:
    """An impulse's time is that of every decision in it, the defender's included."""
    game = new_game(GAME, scenario, seed=seed)
    bots = {"axis": make_bot(axis, f"{seed}-axis"), "soviet": make_bot(soviet, f"{seed}-soviet")}
    impulses: dict[tuple[int, int, int], float] = defaultdict(float)
    started = process_time()
    while not game.over:
        position, asked = game.state.position, process_time()
        action = bots[game.to_act].choose(game)
        if position.phase == "maneuvers":
            impulses[position.turn, position.impulse, position.phasing] += process_time() - asked
        game.apply(action)
    result, seconds = game.result, process_time() - started
    return Played(
        "axis" in result.winners, result.level == "automatic", result.scores["axis"], seconds, [*impulses.values()]
    )


def wins_pair(scenario: str, seed: int, challenger: str, defender: str) -> bool:
    return play(scenario, seed, challenger, defender).rank > play(scenario, seed, defender, challenger).rank


def race(scenario: str, seed: int, level: str, **exceptions: str) -> Raced:
    """Every seat but the exceptions is played at one level. A turn's time includes the reaction that ends it."""
    game = new_game(RACE, scenario, seed=seed)
    bots = {seat: make_bot(exceptions.get(seat, level), f"{seed}-{seat}") for seat in game.seats}
    turns: dict[tuple[int, int], float] = defaultdict(float)
    while not game.over:
        position, asked = game.state.position, process_time()
        action = bots[game.to_act].choose(game)
        turns[position.round, position.active] += process_time() - asked
        game.apply(action)
    return Raced(game.result.winners, game.result.level, game.state.position.round, [*turns.values()])


def stand(scenario: str, seed: int, german: str, soviet: str) -> Stood:
    """A turn's time is that of all one seat's decisions in a game turn, its reactions and retreats included."""
    game = new_game(STAND, scenario, seed=seed)
    bots = {"german": make_bot(german, f"{seed}-german"), "soviet": make_bot(soviet, f"{seed}-soviet")}
    turns: dict[tuple[int, str], float] = defaultdict(float)
    falls: dict[str, int] = {}
    taken, hexes_in = game.state.position.occupied, game.state.position.board.map.hexes_in
    while not game.over:
        turn, seat, asked = game.state.position.turn, game.to_act, process_time()
        action = bots[seat].choose(game)
        turns[turn, seat] += process_time() - asked
        game.apply(action)
        falls |= {place.row.name: turn for place in hexes_in[game.state.position.occupied & ~taken]}
        taken |= game.state.position.occupied
    result = game.result
    ending = " ".join((*result.winners, result.level.lower())) + " by surrender" * ("surrender" in result.summary)
    ending += " by an open road" * has_corridor(game.state.position) * (result.winners == ("soviet",))
    return Stood(result.scores["german"], ending, falls, [*turns.values()])


def wage(edition: str, scenario: str, seed: int, axis: str, soviet: str) -> Waged:
    """A turn's time is that of all one seat's decisions in a game turn."""
    game = new_game(edition, scenario, seed=seed)
    bots = {"axis": make_bot(axis, f"{seed}-axis"), "soviet": make_bot(soviet, f"{seed}-soviet")}
    turns: dict[tuple[int, str], float] = defaultdict(float)
    falls: dict[str, int] = {}
    taken, hexes_in, started = game.state.position.axis_held, game.state.position.board.map.hexes_in, process_time()
    while not game.over:
        turn, seat, asked = game.state.position.turn, game.to_act, process_time()
        action = bots[seat].choose(game)
        turns[turn, seat] += process_time() - asked
        game.apply(action)
        names = (place.row.name for place in hexes_in[game.state.position.axis_held & ~taken])
        falls |= {name: turn for name in names if name in MILESTONES}
        taken |= game.state.position.axis_held
    result, seconds = game.result, process_time() - started
    is_surrender = "surrenders" in result.summary
    ending = "Soviet surrender" if is_surrender else result.level
    return Waged(result.scores["axis"], ending, is_surrender, falls, seconds, [*turns.values()])


def wilson_interval(wins: int, trials: int) -> tuple[float, float]:
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    centre = (wins + z**2 / 2) / (trials + z**2)
    margin = z * sqrt(wins * (trials - wins) / trials + z**2 / 4) / (trials + z**2)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def share(wins: int, trials: int) -> str:
    low, high = wilson_interval(wins, trials)
    return f"{wins}/{trials} = {wins / trials:.0%} ({low:.0%} to {high:.0%})"


def milliseconds(seconds: list[float]) -> str:
    times = [1000 * each for each in seconds]
    return f"mean {mean(times):.0f}, 95th percentile {quantiles(times, n=20)[-1]:.0f}, longest {max(times):.0f}"


def seeds(asked: argparse.Namespace, count: int) -> range:
    return range(asked.seed, asked.seed + count)


def pairs_won(scenario: str, asked: argparse.Namespace) -> list[str]:
    won = sum(wins_pair(scenario, seed, asked.challenger, asked.defender) for seed in seeds(asked, asked.pairs))
    return [share(won, asked.pairs)]


def self_play(scenario: str, asked: argparse.Namespace) -> list[str]:
    games = [play(scenario, seed, asked.challenger, asked.challenger) for seed in seeds(asked, asked.self_play)]
    return [
        f"Axis wins {share(sum(game.axis_won for game in games), len(games))}, "
        f"mean {mean(game.points for game in games):.1f} VP; {mean(game.seconds for game in games):.2f} s a game; "
        f"ms an impulse: {milliseconds([seconds for game in games for seconds in game.impulse_seconds])}"
    ]


def races_won(scenario: str, asked: argparse.Namespace) -> list[str]:
    seats, lines = make_rules(RACE, scenario).seats, []
    for seat in seats if len(seats) > 1 else ():
        games = (race(scenario, seed, asked.defender, **{seat: asked.challenger}) for seed in seeds(asked, asked.pairs))
        lines.append(f"as {seat} {share(sum(seat in game.winners for game in games), asked.pairs)}")
    return lines


def self_race(scenario: str, asked: argparse.Namespace) -> list[str]:
    games = [race(scenario, seed, asked.challenger) for seed in seeds(asked, asked.self_play)]
    wins, rounds = Counter(seat for game in games for seat in game.winners), [game.rounds for game in games]
    endings = sorted(Counter(game.ending for game in games).items())
    return [
        *(f"{seat} wins {share(wins[seat], len(games))}" for seat in make_rules(RACE, scenario).seats),
        "endings: " + ", ".join(f"{ending} {count}" for ending, count in endings),
        f"rounds: shortest {min(rounds)}, median {median(rounds):g}, longest {max(rounds)}",
        f"ms a turn: {milliseconds([seconds for game in games for seconds in game.turn_seconds])}",
    ]


def stands_won(scenario: str, asked: argparse.Namespace) -> list[str]:
    levels = (asked.challenger, asked.defender)
    pairs = [
        (stand(scenario, seed, *levels).damage, stand(scenario, seed, *levels[::-1]).damage)
        for seed in seeds(asked, asked.pairs)
    ]
    done, suffered = map(mean, zip(*pairs, strict=True))
    won = share(sum(own > other for own, other in pairs), asked.pairs)
    return [f"{won}; mean Damage {done:.1f} as the Germans, {suffered:.1f} as the Soviets"]


def self_stand(scenario: str, asked: argparse.Namespace) -> list[str]:
    games = [stand(scenario, seed, asked.challenger, asked.challenger) for seed in seeds(asked, asked.self_play)]
    damage = [game.damage for game in games]
    return [f"final Damage: least {min(damage)}, mean {mean(damage):.1f}, most {max(damage)}", *course_of(games)]


def course_of(games: list[Stood] | list[Waged]) -> list[str]:
    falls = defaultdict(list)
    for name, turn in (fall for game in games for fall in game.falls.items()):
        falls[name].append(turn)
    in_order = sorted(falls.items(), key=lambda fall: median(fall[1]))
    return [
        "endings: " + ", ".join(f"{name} {count}" for name, count in Counter(g.ending for g in games).most_common()),
        "falls (games, median turn): " + "; ".join(f"{name} {len(at)}, {median(at):g}" for name, at in in_order),
        f"ms a player turn: {milliseconds([seconds for game in games for seconds in game.turn_seconds])}",
    ]


def wars_won(scenario: str, asked: argparse.Namespace) -> list[str]:
    levels = (asked.challenger, asked.defender)
    pairs = [
        (wage(asked.game, scenario, seed, *levels), wage(asked.game, scenario, seed, *levels[::-1]))
        for seed in seeds(asked, asked.pairs)
    ]
    scored, conceded = (mean(game.points for game in games) for games in zip(*pairs, strict=True))
    won = share(sum(own.rank > other.rank for own, other in pairs), asked.pairs)
    return [f"{won}; mean Axis VP {scored:.0f} as the Axis, {conceded:.0f} as the Soviets"]


def self_war(scenario: str, asked: argparse.Namespace) -> list[str]:
    level = asked.challenger
    games = [wage(asked.game, scenario, seed, level, level) for seed in seeds(asked, asked.self_play)]
    points, seconds = [game.points for game in games], mean(game.seconds for game in games)
    return [
        f"Axis VP: least {min(points)}, mean {mean(points):.0f}, most {max(points)}; {seconds:.1f} s a game",
        *course_of(games),
    ]


# For each game: what a win against the defender is, how those are counted, and how self-play is reported.
LADDERS = {
    GAME: ("Pairs", pairs_won, self_play),
    RACE: ("Games", races_won, self_race),
    STAND: ("Pairs", stands_won, self_stand),
    **dict.fromkeys(EDITIONS, ("Pairs", wars_won, self_war)),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", choices=LADDERS, default=GAME)
    parser.add_argument("--scenario", action="append", help="may be repeated; all of them by default")
    parser.add_argument("--challenger", choices=LEVELS, default="greedy")
    parser.add_argument("--defender", choices=LEVELS, default="random")
    parser.add_argument("--pairs", type=int, default=50, help="in each scenario, or games in each seat; 0 for none")
    parser.add_argument("--self-play", type=int, default=50, help="games in each scenario; 0 for none")
    parser.add_argument("--seed", type=int, default=5000, help="of the first pair or game; the rest count up from it")
    asked = parser.parse_args()
    known = scenarios(asked.game)
    if not set(asked.scenario or ()) <= set(known):
        parser.error(f"the scenarios of {asked.game} are {', '.join(known)}")
    unit, against_defender, against_itself = LADDERS[asked.game]
    print(f"{platform.python_implementation()} {platform.python_version()}, with {CONFIDENCE:.0%} Wilson intervals")
    for count, heading, measure in (
        (asked.pairs, f"{unit} won by {asked.challenger} against {asked.defender}", against_defender),
        (asked.self_play, f"{asked.challenger} against itself", against_itself),
    ):
        if count > 0:
            print(heading)
            for scenario in asked.scenario or known:
                for line in measure(scenario, asked):
                    print(f"  {scenario:25} {line}", flush=True)


if __name__ == "__main__":
    main()
