import os
import subprocess
import sys
from hashlib import sha256
from itertools import islice
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from rasputitsa.catalog import GAMES
from tests.conformance.matches import matches, starts
from tests.conformance.specimens import first_met_in, specimens
from tests.conformance.suite import ALIKE_UNDER_ANY_DICE, AT_A_DECISION, audit

FEWEST_GAMES = 8
PATIENCE = 250
DECISIONS_DIGESTED = 100
WHOLE_GAMES = [match for name in GAMES for match in islice(matches(name), max(FEWEST_GAMES, len(starts(name))))]
WHOLE_GAMES += [next(matches(name, first_seed=100, skilled=1)) for name in GAMES]
STEPS = [(name, step, dice) for name in GAMES for step, dice in first_met_in(name)]
ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("match", WHOLE_GAMES, ids=lambda match: f"{match.game}-{match.scenario}-{match.seed}")
def test_a_random_game_ends_soundly_and_its_record_verifies(match):
    match = replace(match, patience=PATIENCE)
    game = match.begin()
    audit(match, game, checks_per_decision=0.03)
    assert game.over


@pytest.mark.parametrize(("name", "step", "dice"), STEPS)
def test_every_check_passes_at_every_kind_of_step(name, step, dice):
    game = specimens(name).get((step, dice))
    assert game is not None, f"random play never reached {step}; add a position near it to openings.toml"
    is_met_twice = dice == "manual" and (name, step, "seeded") in STEPS
    for check in AT_A_DECISION:
        if not is_met_twice or check not in ALIKE_UNDER_ANY_DICE:
            check(game, Random(step + dice))


def digest(name: str) -> str:
    """Of all that some games record and show."""
    whole = sha256()
    for match in islice(matches(name), len(starts(name))):
        game = match.begin()
        for taken, _ in enumerate(islice(match.decisions(game), DECISIONS_DIGESTED)):
            if taken % 20 == 0:
                whole.update(msgspec.json.encode([game.view(game.to_act), game.preview()]))
        whole.update(msgspec.json.encode(game.to_save()))
    return whole.hexdigest()


@pytest.mark.parametrize("name", GAMES)
def test_one_seed_gives_one_game_whatever_the_hash_seed(name):
    program = f"from tests.conformance.test_every_game import digest; print(digest({name!r}))"
    another = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    environment = {**os.environ, "PYTHONHASHSEED": another}
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, env=environment, text=True)
    assert printed.strip() == digest(name)
