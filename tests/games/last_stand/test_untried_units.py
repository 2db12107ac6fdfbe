"""6.9 Untried units, the odds of what they turn out to be, and the historical order of battle (13.1)."""

from collections import Counter, defaultdict
from fractions import Fraction
from random import Random

import pytest

from rasputitsa.games.last_stand import pieces
from rasputitsa.games.last_stand.battle import Battle
from rasputitsa.games.last_stand.cups import Cup
from rasputitsa.games.last_stand.prospects import prospects
from tests.games.last_stand.support import actions, declared, fought, given, pass_until, play, strengths, where
from tests.games.playing import chances, events, position, step

HISTORICAL = {"historical-setup": "on"}


@pytest.mark.rule("LS 6.27", "LS 6.91", "LS 6.92")
def test_an_untried_unit_has_no_strength_for_anybody_to_learn_before_it_fights():
    game = given(None)
    assert (where(game, "R1"), where(game, "T1")) == ("0605", "turn 2")
    assert (game.state.position.revealed, position(game).cups["rifle"].seen) == ({}, [])


@pytest.mark.rule("LS 6.92", "LS 6.93")
def test_a_new_unit_may_be_any_counter_of_its_type_that_has_not_been_seen():
    game = declared("0505: Inf1; 0605: tank; 1505: Tank4")
    assert chances(game) == {"counter Tank2": Fraction(1, 2), "counter Tank5": Fraction(1, 2)}
    assert strengths(play(game, "counter Tank5")) == (5, 5)
    assert events(game, "reveal") == ["The untried tank T1 turns out to be Tank5 (5-5-9)"]


@pytest.mark.rule("LS 6.93", "LS 6.94", "LS 9.22")
def test_attackers_are_revealed_too_after_which_nothing_is_called_off_and_air_is_chosen():
    game = play(declared("phase soviet-combat; soviet-air 1; 0505: rifle; 0605: Pz1"), "counter Rifle1")
    assert (actions(game), game.can_undo("soviet")) == ({"air", "no-air"}, False)


@pytest.mark.rule("LS 6.95")
def test_a_revealed_unit_stays_face_up():
    game = play(declared("0505: Inf1; 0605: rifle", result="-/-"), "counter Rifle6; roll 1")
    assert position(pass_until(game, 2, "german-combat")).revealed == {"R1": "Rifle6"}


@pytest.mark.rule("LS 6.95", "LS 8.22", "LS 8.24", "LS 10.18")
def test_a_reorganized_unit_comes_back_face_down_as_one_of_those_in_the_box_again_and_again():
    settings = {"terrain": "east: 0605", "track": {"reorganization": 1}}
    game = fought("0505: Inf1; 0605: Rifle3; waiting: Rifle7", "-/E", "done", **settings)
    for turn in (1, 2):
        play(pass_until(game, turn, "soviet-supply"), "place 0605")
        assert position(game).revealed == {}
        play(pass_until(game, turn + 1, "german-combat"), "target 0605; add Inf1; attack")
        assert chances(game) == {"counter Rifle3": Fraction(1, 2), "counter Rifle7": Fraction(1, 2)}
        play(game, "counter Rifle3; roll 1; done")


@pytest.mark.rule("LS 13.11", "LS 13.12")
def test_the_historical_order_of_battle_begins_face_up_on_the_map_and_the_schedule():
    assert position(given(None, options=HISTORICAL)).revealed == {"R1": "Rifle3", "T1": "Tank4"}


@pytest.mark.rule("LS 13.13")
def test_under_the_historical_order_reorganized_units_are_drawn_at_random_and_face_down():
    written = "phase soviet-supply; waiting: Rifle1 Rifle2 Tank4"
    game = given(written, "", "east: 2005", options=HISTORICAL, track={"reorganization": 1})
    assert chances(game) == {"reorganize rifle": Fraction(2, 3), "reorganize tank": Fraction(1, 3)}
    assert (where(play(game, "reorganize tank; place 2005"), "T1"), position(game).revealed) == ("2005", {})
    assert step(game)[1] == "movement-phase"


def test_the_prospects_of_an_attack_weigh_every_counter_that_a_defender_may_be():
    known = given("phase german-combat; 0505: Pz1; 0605: tank").state.position
    attacker, target = known.board.named("Pz1"), known.board.named("0605")
    found = prospects(known, Battle("attack", attacker.bit, known.where[attacker.index].bit, target.bit))
    assert found.defence == pytest.approx({2: 1 / 3, 4: 1 / 3, 5: 1 / 3})
    assert found.columns == pytest.approx({4: 2 / 3, 7: 1 / 3})


class RealBox:
    """Every way that real counters could lie, with its chance: the cup, the Waiting Box, and what each unit is."""

    def __init__(self, counters):
        self.worlds = {(frozenset(counters), frozenset(), frozenset()): Fraction(1)}

    def _become(self, successors):
        worlds = defaultdict(Fraction)
        for world, chance in self.worlds.items():
            following = successors(*world)
            for each in following:
                worlds[each] += chance / len(following)
        self.worlds = worlds

    def draw_from_cup(self, unit):
        self._become(lambda cup, box, units: [(cup - {each}, box, units | {(unit, each)}) for each in cup])

    def draw_from_box(self, unit):
        self._become(lambda cup, box, units: [(cup, box - {each}, units | {(unit, each)}) for each in box])

    def kill(self, unit, is_for_good):
        def killed(cup, box, units):
            counter = dict(units)[unit]
            return [(cup, box if is_for_good else box | {counter}, units - {(unit, counter)})]

        self._become(killed)

    def see(self, unit, counter):
        self._become(lambda *world: [world] * ((unit, counter) in world[2]))

    def odds(self, unit):
        found = Counter()
        for (_, _, units), chance in self.worlds.items():
            found[dict(units)[unit]] += chance
        return {counter: chance / found.total() for counter, chance in found.items()}


def ways_to_reveal(cup, unit, counters_in, chance):
    odds = cup.odds(unit, counters_in)
    for outcome, ways in odds.items():
        following, share = cup.after(unit, outcome), chance * ways / sum(odds.values())
        if isinstance(outcome, pieces.Counter):
            yield outcome, following, share
        else:
            yield from ways_to_reveal(following, unit, counters_in, share)


@pytest.mark.rule("LS 6.93", "LS 8.22", "LS 8.23")
@pytest.mark.parametrize("seed", range(25))
def test_the_odds_of_every_reveal_are_those_of_real_counters_in_a_real_box(seed):
    board, random = given(None).rules.board, Random(seed)
    counters = board.counters_in[board.counters_of["rifle"]][:5]
    spare, in_play = list(board.units_in[board.untried_of["rifle"]]), {}
    real, cups, in_cup = RealBox(counters), {Cup(sum(each.bit for each in counters)): Fraction(1)}, len(counters)

    def change(how):
        changed = Counter()
        for cup, chance in cups.items():
            changed[how(cup)] += chance
        return changed

    for _ in range(30):
        event = random.choice(["new", "reorganize", "reorganize", "die", "die", "reveal"])
        face_down = [unit for unit, counter in in_play.items() if counter is None]
        if event == "new" and in_cup:
            in_play[unit := spare.pop()], in_cup = None, in_cup - 1
            real.draw_from_cup(unit)
        elif event == "reorganize" and next(iter(cups)).waiting:
            in_play[unit := spare.pop()] = None
            real.draw_from_box(unit)
            cups = change(lambda cup, unit=unit: cup.drafting(unit))
        elif event == "die" and in_play:
            spare.append(unit := random.choice(list(in_play)))
            death = (unit, in_play.pop(unit), random.random() < 0.15)
            real.kill(unit, death[2])
            cups = change(lambda cup, death=death: cup.losing(*death))
        elif event == "reveal" and face_down:
            unit, odds, by_counter = random.choice(face_down), Counter(), defaultdict(Counter)
            for cup, chance in cups.items():
                for counter, following, share in ways_to_reveal(cup, unit, board.counters_in, chance):
                    odds[counter] += share
                    by_counter[counter][following] += share
            assert {counter: share / odds.total() for counter, share in odds.items()} == real.odds(unit)
            in_play[unit] = random.choice(list(odds))
            real.see(unit, in_play[unit])
            cups = by_counter[in_play[unit]]
        assert all(cup.is_possible() for cup in cups)
