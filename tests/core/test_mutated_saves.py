"""However a save is changed, using it either works or raises RasputitsaError."""

import json
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from functools import cache, partial
from random import Random

import pytest

from rasputitsa import BadSave, RasputitsaError, new_game
from rasputitsa.catalog import restore, saved_rules
from rasputitsa.core.files import decode_save, encode_save
from rasputitsa.core.records import Save
from rasputitsa.core.resume import verify
from tests.conformance.matches import OPENINGS, sample
from tests.conformance.observing import play_on, reloaded
from tests.conformance.twins import SECRETS, moments
from tests.core.games import GAME, at_a_sealed_bid, finished, under_way, with_record

RACE, LAST_STAND, MOTHERLAND = "race-to-moscow", "last-stand", "war-for-the-motherland"
BATCHES = {MOTHERLAND: 1}  # its saves are large
ODD_VALUES = (None, True, False, -1, 0, 1, 5, 11, 100, 2**62, 10**30, 1.5, "", "x", "{0}", "axis", "chance", [], {})


def slaughterhouse_saves() -> list[Save]:
    bidding = at_a_sealed_bid()
    saves = [bidding.to_save(), bidding.export("second"), play_on(bidding, 0, 30).to_save(), finished().to_save()]
    saves += [under_way(0).to_save(), under_way(40).export("axis"), under_way(40, dice="manual").to_save()]
    return [*saves, under_way(120, options={"stalin-and-hitler": "on"}).to_save()]


def saves_with_secrets(name: str, scenario: str) -> list[Save]:
    """From the middle of games, with secrets whole, withheld and made up."""
    games = [moments(each, "seeded")[-1][0] for each, secret in SECRETS.items() if secret.game == name]
    exports = [game.export(game.seats[0]) for game in games]
    saves = [*(game.to_save() for game in games), *exports, *(reloaded(each).to_save() for each in exports)]
    for seed, start in enumerate([{"scenario": scenario}, *OPENINGS[name]]):
        saves.append(play_on(sample(name, seed, **start).begin(), seed, 15).to_save())
    return saves


def motherland_saves() -> list[Save]:
    starts = [{"scenario": "turning-point"}, *OPENINGS[MOTHERLAND]]
    return [play_on(sample(MOTHERLAND, seed, **start).begin(), seed, 15).to_save() for seed, start in enumerate(starts)]


SAVES = {
    MOTHERLAND: motherland_saves,
    GAME: slaughterhouse_saves,
    RACE: partial(saves_with_secrets, RACE, "three-players-vs-soviet"),
    LAST_STAND: partial(saves_with_secrets, LAST_STAND, "winter-counteroffensive"),
}


@cache
def originals(game: str) -> list[bytes]:
    return [encode_save(save) for save in SAVES[game]()]


def slots(node):
    """Each container with each of its keys, all the way down."""
    if isinstance(node, dict | list):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from slots(node[key])


def mutated(game: str, random: Random) -> bytes:
    save = json.loads(random.choice(originals(game)))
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


@pytest.mark.parametrize(("game", "batch"), [(game, batch) for game in SAVES for batch in range(BATCHES.get(game, 4))])
def test_a_mutated_save_opens_or_is_refused_but_never_crashes(game, batch):
    outcomes = Counter(use(mutated(game, Random(seed)), seed) for seed in range(60 * batch, 60 * batch + 60))
    assert outcomes["opened"] and outcomes["refused"]


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"stock": "2f1a1d"}, "The game began with"),
        ({"supplies": {"Danzig": "3f3a2d"}}, "The game began with"),
        ({"armies": {"4Pz": {"load": "3f2a"}}}, "The game began with"),
        ({"stock_trains": 8}, "The game began with"),
        ({"reserve_trains": 9}, "The game began with"),
        ({"train_lines": ["Danzig~Königsberg"]}, "The game began with"),
        ({"groups": {"gray": {"trains": 2}}}, "The game began with"),
        ({"groups": {"gray": {"trucks": 4}}}, "trucks do not add up"),
        ({"groups": {"gray": {"truck_lines": ["Danzig~Königsberg"]}}}, "trucks do not add up"),
        ({"pool": 1}, "The game began with"),
        ({"markers": {"Brest": None}}, "The game began with"),
        ({"groups": {"gray": {"medal_tokens": 5}}}, "The game began with"),
        ({"groups": {"gray": {"deck": ["Recon"]}}}, "Pursuit cards do not add up"),
        ({"groups": {"gray": {"hand": ["Recon"]}}}, "Pursuit cards do not add up"),
        ({"groups": {"gray": {"defeated": ["6-Mech"]}}}, "Soviet cards do not add up"),
        ({"decks": {"soviet-deck": {"cards": ["6-Mech"]}}}, "Soviet cards do not add up"),
        ({"decks": {"soviet-deck": {"removed": [{"back": "green"}]}}}, "removed"),
        ({"okh_played": ["Stuka", "Stuka"]}, "OKH cards do not add up"),
    ],
)
def test_a_race_to_moscow_save_that_gains_or_loses_a_piece_is_damaged(changes, fault):
    save = new_game(RACE, "three-players", position="round 1").to_save()
    with pytest.raises(BadSave, match=fault):
        reloaded(with_record(save, 0, changes=changes))
