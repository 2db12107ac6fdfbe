"""Random decisions a second in each game and scenario, beside python-chess in the same run.

A decision is listing the legal actions, choosing one at random and applying it, through the public API. Whole games
are played, set-up included. Time is this process's CPU time, and the contenders take turns, so that a busy or
throttled machine slows them alike.

A second table times single calls. A game under way is taken from random play or, where that never gets far, from a
written position.

    python benchmarks/decisions.py [--game GAME] [--scenario SCENARIO] [--rounds 3] [--seconds 0.1]
"""

import argparse
import platform
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from random import Random
from statistics import median
from time import process_time

import chess

from rasputitsa import Game, new_game
from rasputitsa.catalog import GAMES, rules_type

DECISIONS_BEFORE_TIMING = 60
DECISIONS_SEARCHED = 4_000
FRAMES_TIMED = 200
MID_GAME = {
    ("race-to-moscow", "three-players"): """
        round 8; level 2; pool 6; stock 9f9a9d; fleet Gulf of Riga
        Kaunas, Siauliai, Liepaja, Panevezys, Riga, Cesis: gray rail; Kedainiai, Ventspils, Jekabpils, Daugavpils: gray
        Valga: 4Pz/3f3a; Sebezh: 16Army/1f3a2d; Ainazi: 18Army/1f3a2d; Riga: 2f2a2d
        Grodno, Bialystok, Lida, Molodechno, Minsk: white rail; Alytus, Brest, Bereza, Volkovysk, Baranovichi: white
        Borisov: 2Pz/3f3a; Glubokoye: 3Pz/3f3a; Slutsk: 4Army/1f3a2d; Vilnius: 9Army/1f3a2d; Minsk: 2f2a2d
        Lvov, Brody, Lutsk, Rovno, Proskurov: brown rail; Stanislavov, Chernovtsy, Mogilev Podolskiy, Beltsy: brown
        Zhitomir: 1Pz/3f3a; Novograd: 6Army/1f3a2d; Vinnitsa: 17Army/1f3a2d; Kishinev: 11Army/1f3a2d; Rovno: 2f2a2d
        Pskov, Mogilev, Vitebsk, Uman: soviet
        gray holds Recon Stuka; white holds Brandenburg Auftragstaktik; brown holds Pionieren
    """,
}

Work = Callable[[Random], int]
"""Does some work and says how many units of it."""
Begin = Callable[..., Game]
"""Starts a game, given a seed."""


def play_chess(random: Random) -> int:
    """Stops at mate, stalemate or the 75-move rule; looking for the other draws would slow python-chess down."""
    board = chess.Board()
    while (moves := list(board.legal_moves)) and board.halfmove_clock < 150:
        board.push(random.choice(moves))
    return len(board.move_stack)


def play(begin: Begin, random: Random, *, views: bool = False, records: bool = False) -> int:
    game = begin(seed=random.getrandbits(32))
    decisions = 0
    while not game.over:
        if views:
            game.view(game.to_act)
        game.apply(random.choice(game.legal_actions()))
        decisions += 1
    if records:
        game.records()
    return decisions


def calls(call: Callable[[], object], times: int) -> Work:
    def work(random: Random) -> int:
        for _ in range(times):
            call()
        return times

    return work


def moments(begin: Begin, seed: int) -> Iterator[Game]:
    """A random game at each of its decisions."""
    game, random = begin(seed=seed), Random(seed)
    while not game.over:
        yield game.copy()
        game.apply(random.choice(game.legal_actions()))


def rate(work: Work, random: Random, seconds: float) -> float:
    done, start = 0, process_time()
    while (elapsed := process_time() - start) < seconds:
        done += work(random)
    return done / elapsed


def measure(works: list[Work], rounds: int, seconds: float) -> list[float]:
    """The median rate of each, after a round that fills the caches."""
    random = Random(0)
    rates = [[rate(work, random, seconds) for work in works] for _ in range(rounds + 1)]
    return [median(column) for column in zip(*rates[1:], strict=True)]


def starts(names: Sequence[str], scenarios: Sequence[str] | None) -> Iterator[tuple[str, Begin]]:
    for name in names:
        kind = rules_type(name)
        for scenario in (each.id for each in kind.scenarios(kind.built_in_tables())):
            if scenarios is None or scenario in scenarios:
                yield f"{name} {scenario}", partial(new_game, name, scenario)
                if position := MID_GAME.get((name, scenario)):
                    yield f"{name} {scenario}, mid-game", partial(new_game, name, scenario, position=position)


def decision_rates(begin: Begin, rounds: int, seconds: float) -> str:
    plain = partial(play, begin)
    works = [play_chess, plain, partial(plain, views=True), partial(plain, records=True)]
    baseline, *ours = measure(works, rounds, seconds)
    return f"{baseline:>13,.0f}" + "".join(f"{each:>10,.0f} {each / baseline:>5.2f}x" for each in ours)


def call_times(begin: Begin, rounds: int, seconds: float) -> str:
    """The preview is of the prompt with the most actions, and the history that of the longest game."""
    games: list[list[Game]] = []
    while sum(map(len, games)) < DECISIONS_SEARCHED:
        games.append(list(moments(begin, seed=len(games))))
    longest = max(games, key=len)
    under_way, ended = longest[:DECISIONS_BEFORE_TIMING][-1], longest[-1]
    busiest = max(chain.from_iterable(games), key=lambda game: len(game.legal_actions()))
    works = [
        calls(partial(begin, seed=1), 100),
        calls(under_way.copy, 2_000),
        calls(partial(under_way.view, under_way.to_act), 100),
        calls(busiest.preview, 1),
        lambda _: len(list(ended.frames(ended.to_act, max(ended.length - FRAMES_TIMED, 0)))),
        lambda _: len(ended.export(ended.to_act).records),
    ]
    return "".join(f"{1e6 / each:>12,.1f}" for each in measure(works, rounds, seconds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", choices=GAMES, action="append", help="only this game")
    parser.add_argument("--scenario", action="append", help="only this scenario")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=0.1, help="CPU time for each contender in each round")
    arguments = parser.parse_args()
    if arguments.rounds < 1 or arguments.seconds <= 0:
        parser.error("--rounds and --seconds must be above zero")
    chosen = dict(starts(arguments.game or list(GAMES), arguments.scenario))
    if not chosen:
        parser.error("no such scenario")

    print(f"Python {platform.python_version()} on {platform.machine()}, python-chess {chess.__version__}")
    print("\nDecisions a second, and as a multiple of python-chess")
    print(f"{'':42}{'python-chess':>13}{'play':>17}{'with views':>17}{'with records':>17}")
    for label, begin in chosen.items():
        print(f"{label:42}{decision_rates(begin, arguments.rounds, arguments.seconds)}", flush=True)
    print("\nMicroseconds a call; for frames and export, a record")
    print(f"{'':42}" + "".join(f"{call:>12}" for call in ("new_game", "copy", "view", "preview", "frames", "export")))
    for label, begin in chosen.items():
        print(f"{label:42}{call_times(begin, arguments.rounds, arguments.seconds)}", flush=True)


if __name__ == "__main__":
    main()
