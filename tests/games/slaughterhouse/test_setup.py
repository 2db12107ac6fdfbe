"""5.0 Prepare for play, and what the rulebook says about the map and counters. These use the built-in map."""

import pytest

from rasputitsa import new_game
from tests.games.slaughterhouse.support import (
    flipped,
    pieces_in,
    position,
    victory_points,
    where,
)

VICTORY_POINTS = {"Moscow": 3, "Leningrad": 2, "Rostov": 2} | dict.fromkeys(
    [
        "Kalinin",
        "Kerch",
        "Kharkov",
        "Kiev",
        "Kursk",
        "Odessa",
        "Orel",
        "Sevastopol",
        "Smolensk",
        "Tallinn",
        "Tikhvin",
        "Tula",
        "Voronezh",
    ],
    1,
)
OTHER_CITIES = {
    "Brest",
    "Bryansk",
    "Dnepropetrovsk",
    "Gomel",
    "Minsk",
    "Novgorod",
    "Pskov",
    "Riga",
    "Stalino",
    "Vilna",
    "Vitebsk",
    "Yaroslavl",
}


@pytest.fixture(scope="module")
def campaign():
    return new_game("slaughterhouse", "campaign", dice="manual")


def areas(game, test):
    return {area.id for area in game.rules.board.areas if test(area.row)}


@pytest.mark.rule("SH 5.1")
def test_the_campaign_opens_with_the_axis_holding_the_advantage_and_nothing_else(campaign):
    opening = position(campaign)
    assert (opening.turn, opening.impulse, opening.phasing, opening.advantage) == (1, 0, "axis", "axis")
    assert (opening.paused, opening.axis_replacements, opening.soviet_replacements) == (False, 0, 0)
    assert victory_points(campaign) == 0


@pytest.mark.rule("SH 5.1")
def test_all_twenty_eight_control_markers_begin_soviet_with_kursk_and_kalinin_among_them(campaign):
    markers = {token.place: token.side for token in campaign.scene(None).tokens if token.id.startswith("control:")}
    assert markers == dict.fromkeys({*VICTORY_POINTS, *OTHER_CITIES}, "soviet")


@pytest.mark.rule("SH 5.2.1")
def test_the_axis_sets_up_at_full_strength_along_the_frontier(campaign):
    stacks = {
        "Konigsberg": "16A Busch 18A Kuchler 4Pz Hoepner",
        "Suwalki": "9A Strauss 3Pz Hoth",
        "Warsaw": "4A Kluge 2Pz Guderian",
        "Lublin": "6A Reichenau 17A Stulpnagel 1Pz Kleist",
        "Szeben": "Hun",
        "Piatra": "3Rum Dumitrescu",
        "Bacau": "11A Schobert",
        "Focsani": "4Rum Constantinescu",
        "Germany": "2A Weichs",
    }
    for area, pieces in stacks.items():
        assert pieces_in(campaign, area) == set(pieces.split()), area
        assert not flipped(campaign) & set(pieces.split())
    assert where(campaign, "Hitler") == "out"


@pytest.mark.rule("SH 5.2.2")
def test_the_soviets_set_up_with_two_fronts_reduced(campaign):
    stacks = {
        "Leningrad": "L-Front Popov",
        "Riga": "Riga-Army",
        "Kaunas": "NW-Front Kurochkin",
        "Bialystok": "W-Front Pavlov",
        "Brest": "Brest-Army",
        "Lvov": "SW-Front Kirponos",
        "Tarnopol": "Tarnopol-Army",
        "Kiev": "Kiev-Army",
        "Soroki": "S-Front Tyulenev",
        "Kishinev": "Odessa-Army",
        "Vitebsk": "Vitebsk-Army Konev",
        "Orsha": "C-Front Kuznetsov",
        "Moscow": "R-Front Budenny",
        "Caucasus": "CA-Front Kozlov",
    }
    for area, pieces in stacks.items():
        assert pieces_in(campaign, area) == set(pieces.split()), area
    assert flipped(campaign) == {"L-Front", "C-Front"}
    assert where(campaign, "Stalin") == "out"


@pytest.mark.rule("SH 16.2")
def test_the_reinforcements_wait_on_the_turn_track(campaign):
    assert pieces_in(campaign, "turn-2") == {"B-Front", "Yeremenko", "Zhukov"}
    assert pieces_in(campaign, "turn-3") == {"K-Front"}
    assert pieces_in(campaign, "turn-4") == {"V-Front", "Meretskov"}
    assert pieces_in(campaign, "unreleased") == {"1Shock", "2Shock", "3Shock", "4Shock"}


def test_the_map_has_the_areas_zones_cities_and_fortresses_that_the_rulebook_names(campaign):
    assert len(areas(campaign, lambda row: row.kind == "area" and 1 <= row.tem <= 5)) == 68
    assert areas(campaign, lambda row: row.kind == "axis-zone") == {"Germany", "Bucharest"}
    assert areas(campaign, lambda row: row.kind == "soviet-zone") == {"Vologda", "Gorki", "Saratov", "Caucasus"}
    assert areas(campaign, lambda row: row.fortress) == {"Leningrad", "Moscow", "Sevastopol"}
    assert areas(campaign, lambda row: row.sea_link) == {"Odessa", "Sevastopol"}
    assert {area.id: area.row.vp for area in campaign.rules.board.areas if area.row.vp} == VICTORY_POINTS


@pytest.mark.rule("SH 9.4.4")
def test_the_minor_allies_may_enter_every_area_of_their_line(campaign):
    line = {
        "Szeben",
        "Stanislav",
        "Tarnopol",
        "Vinnitsa",
        "Uman",
        "Kremenchug",
        "Dnepropetrovsk",
        "Kharkov",
        "Belgorod",
        "Kursk",
        "Livny",
        "Voronezh",
    }
    open_to_them = areas(campaign, lambda row: row.minor_allies)
    assert line <= open_to_them
    assert not open_to_them & {"Lvov", "Kiev", "Orel", "Germany"}


def test_the_units_bear_their_printed_factors_and_the_paratroops_are_left_out(campaign):
    printed = {
        "3-3-1 2-3-1": "2A 4A 6A 9A 11A 16A 17A 18A",
        "5-3-2 3-3-2": "1Pz 2Pz 3Pz 4Pz",
        "3-3-1 1-3-1": "3Rum 4Rum",
        "1-2-2 0-2-2": "Hun",
        "3-5-1 2-4-1": "NW-Front W-Front S-Front CA-Front C-Front B-Front K-Front V-Front",
        "3-5-1 2-5-1": "SW-Front R-Front L-Front",
        "2-4-1 1-4-1": "Riga-Army Vitebsk-Army Brest-Army Tarnopol-Army Odessa-Army Kiev-Army",
        "4-2-1 2-2-1": "1Shock 2Shock 3Shock 4Shock",
    }
    found = {unit.id: f"{unit.full} {unit.reduced}" for unit in campaign.rules.board.units}
    assert found == {unit: factors for factors, units in printed.items() for unit in units.split()}


def test_the_axis_units_belong_to_their_printed_army_groups(campaign):
    printed = {"N": "16A 18A 4Pz", "C": "2A 4A 9A 2Pz 3Pz", "S": "6A 11A 17A 1Pz 3Rum 4Rum Hun"}
    found = {unit.id: unit.row.army_group for unit in campaign.rules.board.units if unit.row.army_group}
    assert found == {unit: group for group, units in printed.items() for unit in units.split()}


def test_the_leaders_bear_their_printed_ratings_and_commands(campaign):
    printed = """
        Kleist 5 1Pz, Kleist 4 1Pz; Guderian 5 2Pz, Schmidt 3 2Pz; Hoth 5 3Pz, Reinhardt 3 3Pz;
        Hoepner 4 4Pz, Ruoff 3 4Pz; Weichs 4 2A, Weichs 3 2A; Kluge 4 4A, Heinrici 5 4A; Reichenau 4 6A, Paulus 3 6A;
        Strauss 3 9A, Model 4 9A; Schobert 4 11A, Manstein 5 11A; Busch 3 16A, Busch 3 16A;
        Stulpnagel 3 17A, Hoth 5 17A; Kuchler 4 18A, Lindemann 3 18A; Dumitrescu 3 3Rum; Constantinescu 3 4Rum;
        Hitler 1 any; Zhukov 5 any, Zhukov 6 any; Kurochkin 2 NW-Front, Kurochkin 3 NW-Front;
        Pavlov 2 W-Front, Timoshenko 4 any; Kirponos 3 SW-Front, Kirponos 3 SW-Front;
        Tyulenev 2 S-Front, Malinovsky 4 S-Front; Kozlov 2 CA-Front, Tyulenev 3 CA-Front;
        Budenny 2 R-Front, Petrov 3 R-Front; Kuznetsov 2 C-Front, Kuznetsov 3 any;
        Yeremenko 2 B-Front, Golikov 3 B-Front; Popov 2 L-Front, Voroshilov 4 L-Front; Konev 3 K-Front, Konev 4 any;
        Meretskov 3 V-Front, Meretskov 4 V-Front; Stalin 3 any, Stalin 4 any
    """

    def described(leader):
        faces = (leader.front, leader.back) if leader.row.flips else (leader.front,)
        return ", ".join(f"{face.name} {face.rating} {face.unit or 'any'}" for face in faces)

    assert set(map(described, campaign.rules.board.leaders)) == {each.strip() for each in printed.split(";")}


def test_the_map_and_the_patched_set_ups_are_marked_as_reconstructed(campaign):
    marks = {note.table: note.rows for note in campaign.rules.provenance()}
    assert set(marks["Map"]) == {"reconstructed"}
    assert marks["Scenarios"] == {"printed": 2, "reconstructed": 2}
