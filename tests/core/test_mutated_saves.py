"""However a save is changed, using it either works or raises RasputitsaError."""

import json
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from functools import cache
from random import Random

import pytest

from rasputitsa import RasputitsaError
from rasputitsa.catalog import restore, saved_rules
from rasputitsa.core.files import decode_save, encode_save
from rasputitsa.core.resume import verify
from tests.conformance.observing import play_on, reloaded
from tests.core.games import at_a_sealed_bid, finished, under_way

ODD_VALUES = (None, True, False, -1, 0, 1, 5, 11, 100, 2**62, 10**30, 1.5, "", "x", "{0}", "axis", "chance", [], {})


@cache
def originals() -> list[bytes]:
    bidding = at_a_sealed_bid()
    saves = [bidding.to_save(), bidding.export("second"), play_on(bidding, 0, 30).to_save(), finished().to_save()]
    saves += [under_way(0).to_save(), under_way(40).export("axis"), under_way(40, dice="manual").to_save()]
    saves += [under_way(120, options={"stalin-and-hitler": "on"}).to_save()]
    return [encode_save(save) for save in saves]


def slots(node):
    """Each container with each of its keys, all the way down."""
    if isinstance(node, dict | list):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from slots(node[key])


def mutated(random: Random) -> bytes:
    save = json.loads(random.choice(originals()))
    records, header = save["records"], save["header"]
    parts = (save, header, header["start"], records[-3:], random.choice(records))
    if random.random() < 0.3:  # a position that is well formed, but that play could not have reached
        field, value = random.choice(list(header["start"].items()))
        record = random.choice(records)
        record["changes"] = record.get("changes", {}) | {field: deepcopy(value)}
        record["checkpoint"] = True
    for _ in range(random.randint(1, 3)):
        choices = list(slots(random.choice(parts)))
        if not choices:
            continue
        node, key = random.choice(choices)
        kin = [other[at] for other, at in choices if type(other[at]) is type(node[key])]
        match random.randrange(4):
            case 0:
                del node[key]
            case 1:
                node[key] = deepcopy(random.choice(ODD_VALUES))
            case _:  # a value from elsewhere in the file is far likelier to get past validation
                node[key] = deepcopy(random.choice(kin))
    return json.dumps(save).encode()


def use(data: bytes, seed: int) -> str:
    """Does all that can be done with a save, and says how it opened."""
    with suppress(RasputitsaError):
        save = decode_save(data)
        verify(saved_rules(save.header), save)
    try:
        game = restore(decode_save(data))
    except RasputitsaError as error:
        assert "\n" not in str(error)
        return "refused"
    for viewer in (*game.seats, None):
        game.view(viewer), game.scene(viewer), game.events(viewer)
    with suppress(RasputitsaError):
        list(game.frames(None))
    with suppress(RasputitsaError):
        reloaded(game.export(game.seats[0]))
    for _ in range(4):
        game.preview()
        play_on(game, seed, 30)
    with suppress(RasputitsaError):
        reloaded(game.to_save())
    return "with a notice" if game.notices else "opened"


@pytest.mark.parametrize("batch", range(4))
def test_a_mutated_save_opens_or_is_refused_but_never_crashes(batch):
    outcomes = Counter(use(mutated(Random(seed)), seed) for seed in range(60 * batch, 60 * batch + 60))
    assert outcomes["opened"] and outcomes["refused"]
