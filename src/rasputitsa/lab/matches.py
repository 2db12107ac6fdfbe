"""One game between bots, and the line that reports it."""

from pathlib import Path

from msgspec import Struct

from rasputitsa.bots import make_bot
from rasputitsa.catalog import new_game


class GameReport(Struct, frozen=True):
    """`seed` is the game's own, for `new_game`; `save` names its file in the run's folder, if there is one."""

    number: int
    seed: str
    winners: tuple[str, ...]
    scores: dict[str, int]
    level: str
    summary: str
    decisions: int
    save: str | None


class Match(Struct, frozen=True):
    """What all the games of a run share. It is plain data, because it is sent to other processes."""

    game: str
    scenario: str
    options: dict[str, str]
    bots: dict[str, str]
    seed: int
    folder: Path | None

    def play(self, number: int) -> GameReport:
        """The dice and the bots are seeded by the run's seed and the game's number alone."""
        seed = f"{self.seed}-{number}"
        game = new_game(self.game, self.scenario, self.options, seed)
        bots = {seat: make_bot(level, f"{seed}-{seat}") for seat, level in self.bots.items()}
        decisions = 0
        while (seat := game.to_act) is not None:
            game.apply(bots[seat].choose(game))
            decisions += 1
        save = None
        if self.folder is not None:
            save = save_name(number)
            game.save(self.folder / save)
        result = game.result
        assert result is not None
        return GameReport(number, seed, result.winners, result.scores, result.level, result.summary, decisions, save)


SAVE_PATTERN = "game-*.json"


def save_name(number: int) -> str:
    return SAVE_PATTERN.replace("*", f"{number:05}")
