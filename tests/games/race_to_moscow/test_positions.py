"""Positions written as short text or as TOML."""

import json

import msgspec
import pytest

from rasputitsa.core.errors import BadPosition
from rasputitsa.core.position import REFEREE
from tests.games.race_to_moscow.support import (
    actions,
    army,
    given,
    group,
    halted,
    held,
    position,
    supplies,
)

BUSY = (
    "round 4; level 2; order white gray brown; active gray; actions 1; pool 2; stock 5f3a1d; stock-trains 4\n"
    "fleet Gulf of Riga; Kaunas, Kedainiai: gray rail; Riga: 4Pz/3f1a/halted/moved 2f; Dno: soviet bunker\n"
    "Pskov: medals/2; Moskva: clear; train Tilsit~Königsberg; gray truck Kaunas~Tilsit; gray holds Recon, Stuka\n"
    "gray defeated Rifles Rearguard; gray discards Mud; white air-spent; white hq-spent; okh Pionieren; last-round"
)


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {as_toml(each)}" for key, each in value.items()) + "}"
    return "[" + ", ".join(map(as_toml, value)) + "]" if isinstance(value, list | tuple) else json.dumps(value)


def written_out(game, change=lambda fields: None):
    fields = msgspec.to_builtins(game.state.position.situation(REFEREE))
    change(fields)
    return "\n".join(f"{key} = {as_toml(value)}" for key, value in fields.items() if value is not None)


def test_short_text_edits_the_set_up():
    game = given(BUSY)
    found, gray = position(game), group(game)
    assert (found.round, found.level, found.order, found.active) == (4, 2, ["white", "gray", "brown"], "gray")
    assert (found.actions_left, found.pool, found.stock, found.stock_trains, found.is_last_round) == (
        1,
        2,
        "5f3a1d",
        4,
        True,
    )
    assert (held(game), set(gray.rail), gray.medal_tokens) == (
        {"Kaunas", "Kedainiai", "Riga"},
        {"Kaunas", "Kedainiai"},
        1,
    )
    assert (army(game, "4Pz"), halted(game), found.armies["4Pz"].moved) == (("Riga", "3f1a"), {"4Pz"}, True)
    assert set(found.markers) == set(found.bunkers) == {"Dno", "Leningrad", "Rostov"}
    assert (supplies(game, "Riga"), found.medals["Pskov"], found.fleet) == ("2f", 2, "Gulf of Riga")
    assert (found.train_lines, gray.truck_lines, gray.trucks) == (["Königsberg~Tilsit"], ["Tilsit~Kaunas"], 4)
    assert (gray.hand, gray.defeated, gray.discards) == (["Recon", "Stuka"], ["Rifles", "Rearguard"], ["Mud"])
    assert (found.okh_row, group(game, "white").air_spent, group(game, "white").hq_spent) == (["Pionieren"], True, True)


def test_letter_case_and_spacing_do_not_matter():
    assert position(given("  RIGA :  4pz/3F1A ;; Gray  HOLDS recon")) == position(
        given("Riga: 4Pz/3f1a; gray holds Recon")
    )


def test_markers_without_a_type_get_what_the_pool_leaves():
    areas = (
        "Dno, Luga, Orel, Tula, Uman, Kiev, Riga, Lida, Minsk, Orsha, Nevel, Kursk, Gomel, Brest, Narva, Tartu, Lvov"
    )
    game = given(f"{areas}: soviet; pool-armor 6", seating="three-players-vs-soviet")
    assert list(position(game, "soviet").markers.values()).count("armor") == 5


@pytest.mark.parametrize(
    ("seating", "written", "script"),
    [
        ("three-players", BUSY, "air soviet-deck; see Tanks"),
        (
            "gray-brown",
            "Kaunas, Panevezys, Riga: gray; Liepaja: soviet",
            "air soviet-deck; see Tanks; sail Courland Coast",
        ),
        ("gray-white-vs-soviet", "Kaunas: armor", "air Kaunas; see armor"),
    ],
)
def test_toml_holds_a_whole_position(seating, written, script):
    game = given(written, script, seating)
    copy = given(written_out(game), seating=seating)
    assert copy.state.position.situation(REFEREE) == game.state.position.situation(REFEREE)
    assert actions(copy) == actions(game)


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("Rigga: gray", "did you mean Riga"),
        ("Riga: tanks", "Riga cannot have 'tanks'"),
        ("Riga: rail", "Riga cannot have 'rail'"),
        ("Riga: white", "White cannot control Riga"),
        ("Riga: 4Pz/3x", "like 3f2a1d"),
        ("Riga: 4Pz/7f", "more supplies than a limit"),
        ("Riga: gray 7f", "more supplies than a limit"),
        ("Riga: 2f", "no player controls"),
        ("Riga: gray soviet", "has Soviet defences"),
        ("Riga: armor", "only when someone plays the Soviets"),
        ("Memel: 4Pz", "Two Armies"),
        ("Memel: 18Army/halted", "though it has food"),
        ("Kaunas: medals/1", "Kaunas cannot have"),
        ("Danzig Bay: gray", "Gray cannot control"),
        ("fleet Riga", "must be at sea"),
        ("round 0", "from 1 to 50"),
        ("round 51", "from 1 to 50"),
        ("pool many", "Expected a number"),
        ("pool 30", "Too many Soviet markers"),
        ("level 3", "Unknown clause"),
        ("order gray gray white", "each colour in play once"),
        ("active red", "Unknown colour"),
        ("train Danzig~Riga", "Unknown line"),
        ("gray owns Riga", "Unknown fact"),
        ("gray trucks 6", "trucks do not add up"),
        ("gray trains 5", "overfull"),
        ("gray holds Mud", "cannot be held"),
        ("gray holds Rifles", "not the kind of card"),
        ("gray holds Stuka; white holds Stuka", "No deck has Stuka"),
        ("gray defeated Mud", "no Soviet unit"),
        ("round = ", "Cannot read the position"),
        ("round = 2", "groups"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(written, message):
    with pytest.raises(BadPosition, match=message):
        given(written)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda fields: fields.update(weather="mud"), "unknown field `weather`"),
        (lambda fields: fields.update(stock="9f"), "The game began with"),
        (lambda fields: fields.update(drawn="Mud"), "Pursuit cards do not add up"),
        (lambda fields: fields["groups"].pop("brown"), "has the colours"),
        (lambda fields: fields["armies"].pop("4Pz"), "has the Armies"),
        (lambda fields: fields["groups"]["gray"].update(rail=["Riga"]), "does not control"),
        (lambda fields: fields["groups"]["gray"].update(air_on="4Pz"), "Air Support is misplaced"),
        (lambda fields: fields["groups"]["gray"].update(air_on="Riga"), "Air Support is misplaced"),
        (lambda fields: fields["groups"]["gray"].update(discards=["Rifles"]), "discarded a Soviet card"),
        (lambda fields: fields["decks"]["soviet-deck"].update(top="Shock"), "No order of the cards"),
    ],
)
def test_toml_that_could_not_arise_is_refused_with_its_cause(change, message):
    with pytest.raises(BadPosition, match=message):
        given(written_out(given(), change))
