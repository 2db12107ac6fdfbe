"""The printed terms of the real scenarios (RSR 19.0; WFTM 16.0-19.0)."""

import pytest

from rasputitsa import new_game
from rasputitsa.games.motherland.pieces import AXIS
from rasputitsa.games.motherland.scoring import level_at
from tests.games.motherland.logistics import at, places, supply
from tests.games.motherland.support import RSR, WFTM, both_editions, either, offered, pass_until, refusal
from tests.games.playing import position

TURNING_POINT, BARBAROSSA, STALINGRAD = "turning-point", "barbarossa", "the-road-to-stalingrad"
RESURGENT, HEARTLAND, MOTHERLAND = "russia-resurgent", "war-for-the-heartland", "war-for-the-motherland"
LANDMARKS = {"Warsaw", "Moscow", "Stalingrad", "Baku", "Murmansk"}
CAMPAIGN_LEVELS = "S451 S481 S511 -531 A561 A591 A"


def real(edition, scenario, written=None, script="", **options):
    """Hexes have the edition's own numbers."""
    game = new_game(edition, scenario, options, dice="manual", position=written)
    for action in filter(None, script.split(";")):
        game.apply(action.strip())
    return game


def hex_of(game, name):
    return next(place.id for place in game.rules.board.map.hexes if place.row.name == name)


def turns(edition, scenario, last):
    """The first turn, and whether the game is over after the turn before `last`, and after that one."""
    terrain = real(edition, scenario).rules.board.map
    source = terrain.hexes_in[terrain.sources[AXIS]][0]
    ended = [real(edition, scenario, f"turn {turn}; stage markers; {source}: 3PzK").over for turn in (last - 1, last)]
    return position(real(edition, scenario)).turn, *ended


def on_the_map(game):
    return {place.row.name for place in game.rules.board.map.hexes} & LANDMARKS


def final_score(edition, scenario, written):
    last = real(edition, scenario).rules.board.scenario.last_turn
    return real(edition, scenario, f"turn {last}; stage closing; {written}").result.scores["axis"]


@pytest.mark.rule("RSR 19.1.1", "RSR 19.2.1", "RSR 19.3.1", "RSR 19.4.1", "RSR 19.5.1", "RSR 19.6.1")
@pytest.mark.parametrize(
    ("scenario", "first", "last"),
    [
        (TURNING_POINT, 22, 24),
        (BARBAROSSA, 1, 12),
        (STALINGRAD, 1, 24),
        (RESURGENT, 16, 40),
        (HEARTLAND, 1, 40),
        (MOTHERLAND, 1, 40),
    ],
)
def test_each_of_red_star_risings_scenarios_runs_for_its_turns(scenario, first, last):
    assert turns(RSR, scenario, last) == (first, False, True)


@pytest.mark.rule("WFTM 16.1", "WFTM 17.1", "WFTM 18.1")
@pytest.mark.parametrize(
    ("scenario", "first", "last", "landmarks"),
    [
        (TURNING_POINT, 22, 24, "Stalingrad"),
        (BARBAROSSA, 1, 12, "Warsaw Moscow"),
        (STALINGRAD, 1, 24, "Warsaw Moscow Stalingrad"),
        (MOTHERLAND, 1, 40, "Warsaw Moscow Stalingrad Murmansk"),
    ],
)
def test_each_of_the_motherlands_scenarios_has_its_turns_and_maps(scenario, first, last, landmarks):
    assert turns(WFTM, scenario, last) == (first, False, True)
    assert on_the_map(real(WFTM, scenario)) == set(landmarks.split())


@pytest.mark.rule("RSR 19.2.2", "RSR 19.3.2", "RSR 19.4.2", "RSR 19.5.2", "RSR 19.6.2")
@pytest.mark.parametrize(
    ("scenario", "extra"),
    [(BARBAROSSA, ""), (STALINGRAD, "Baku"), (RESURGENT, "Baku"), (HEARTLAND, ""), (MOTHERLAND, "Baku Murmansk")],
)
def test_red_star_risings_scenarios_add_their_own_sheets_to_the_main_map(scenario, extra):
    assert on_the_map(real(RSR, scenario)) == {"Warsaw", "Moscow", "Stalingrad", *extra.split()}


@pytest.mark.rule("RSR 19.1.2", "WFTM 16.1")
@both_editions
def test_turning_point_uses_the_south_east_of_the_map(edition):
    rows, columns = zip(*(place.cell for place in real(edition, TURNING_POINT).rules.board.map.hexes), strict=True)
    assert (max(rows), min(columns)) == (32, 33)


@pytest.mark.rule("RSR 19.1.1", "WFTM 16.45")
@both_editions
def test_turning_point_opens_with_no_axis_movement_or_combat_but_the_panzers_move_afterwards(edition):
    game, seen = real(edition, TURNING_POINT), []
    while position(game).turn == 22:
        seen.append(position(game).stage)
        legal = list(map(str, game.legal_actions()))
        game.apply(next((action for action in ("end-phase", "done", "roll 6") if action in legal), legal[0]))
    played = [stage for stage in seen if stage.endswith(("movement", "combat"))]
    assert played == ["soviet-combat", "soviet-movement", "panzer-movement"]
    assert pass_until(game, 23, "axis-movement").to_act == "axis"


@pytest.mark.rule("RSR 19.1.4", "WFTM 16.33")
@both_editions
def test_turning_points_guards_and_shock_armies_arrive_on_the_map(edition):
    game = pass_until(real(edition, TURNING_POINT), 23, "soviet-arrivals")
    assert {"2GdA", "5ShA"} <= offered(game, "pick")


@pytest.mark.rule("RSR 19.1.4", "WFTM 16.41")
@both_editions
def test_turning_point_has_no_sea_movement_and_produces_no_support(edition):
    source, support = either(edition, ("3238", "Konev"), ("E4312", "OSG3"))
    game = real(
        edition, TURNING_POINT, f"turn 23; stage soviet-movement; {source}: SWHQ 6A; pool: {support}", "pick 6A"
    )
    assert refusal(game, "sail") == either(edition, "19.1.4", "16.41")
    game.apply("done")
    game.apply("end-phase")
    assert (position(game).turn, position(game).units[support]) == (24, "pool")


@pytest.mark.rule("RSR 19.1.4")
def test_red_star_risings_turning_point_has_no_production_turn_and_no_limit_on_german_counters():
    game = real(RSR, TURNING_POINT, "turn 23; stage reorganization; 3238: SWHQ 1RC 2RC; pool: 6A")
    assert position(game).turn == 24
    boards = [real(RSR, scenario).rules.board for scenario in (TURNING_POINT, BARBAROSSA)]
    assert [board.spare == board.unnamed for board in boards] == [True, False]
    assert position(real(RSR, TURNING_POINT)).units["24PzK"] == "pool"  # for battlegroups to build


@pytest.mark.rule("RSR 19.1.4", "WFTM 16.42")
@both_editions
def test_turning_point_has_only_its_own_sources(edition):
    terrain = real(edition, TURNING_POINT).rules.board.map
    axis, soviet = ({place.id.removeprefix("E") for place in terrain.hexes_in[each]} for each in terrain.sources)
    assert axis == either(edition, {"2233", "2833"}, {"4717", "5317"})
    assert soviet == either(edition, {"3238", "3241", "3246", "1150", "0546"}, {"4312", "4309", "4304", "6401", "7005"})


@pytest.mark.rule("WFTM 16.44")
def test_turning_points_cups_hold_every_marker_up_to_turn_21_but_the_early_ones():
    game = real(WFTM, TURNING_POINT)
    rows = game.rules.board.components.marker_rows
    in_play = sum(position(game).cups.values()) + len(position(game).markers)
    assert in_play == sum(row.count for row in rows if row.turn <= 21 and not row.is_early)


def levels(edition, scenario):
    """Each level's winner, and the first score that is beyond it."""
    board = real(edition, scenario).rules.board
    found = [level_at(board, points) for points in range(700)]
    ends = [points for points in range(1, 700) if found[points] != found[points - 1]]
    winners = [found[points].winner[:1].upper() or "-" for points in (0, *ends)]
    return " ".join(f"{winner}{end}" for winner, end in zip(winners, [*ends, ""], strict=True))


@pytest.mark.rule("RSR 19.1.5", "RSR 19.2.6", "RSR 19.3.6", "RSR 19.4.4", "RSR 19.5.6", "RSR 19.6.5")
def test_red_star_risings_levels_of_victory_are_those_printed():
    assert levels(RSR, TURNING_POINT) == "S51 -58 A"
    assert levels(RSR, BARBAROSSA) == "S290 S310 S325 A336 A351 A"
    assert levels(RSR, STALINGRAD) == "S221 S241 S261 -281 A301 A321 A"
    assert {levels(RSR, scenario) for scenario in (RESURGENT, HEARTLAND, MOTHERLAND)} == {CAMPAIGN_LEVELS}


@pytest.mark.rule("WFTM 16.52", "WFTM 17.54", "WFTM 18.54", "WFTM 19.53")
def test_the_motherlands_levels_of_victory_are_those_printed():
    assert levels(WFTM, TURNING_POINT) == "S51 -58 A"
    assert levels(WFTM, BARBAROSSA) == "S191 S211 S231 -251 A271 A291 A"
    assert levels(WFTM, STALINGRAD) == "S221 S241 S261 -281 A301 A321 A"
    assert levels(WFTM, MOTHERLAND) == CAMPAIGN_LEVELS


@pytest.mark.rule("RSR 19.1.5", "WFTM 16.51")
@both_editions
def test_turning_point_scores_units_and_not_rostov(edition):
    assert final_score(edition, TURNING_POINT, f"{either(edition, '2233', 'E5317')}: 3PzK") == 8


@pytest.mark.rule("RSR 19.2.5", "WFTM 17.51", "WFTM 17.52")
@both_editions
def test_barbarossa_scores_units_and_eight_cities(edition):
    game = real(edition, BARBAROSSA)
    assert {city.row.name: points for city, points in game.rules.board.map.prizes.items()} == {
        **{"Moscow": 30, "Stalino": 20, "Leningrad": 20},
        **dict.fromkeys(("Sevastopol", "Rostov", "Voronezh", "Kharkov", "Odessa"), 15),
    }
    written = (
        f"{hex_of(game, 'Warsaw')}: 3PzK; axis-held: {hex_of(game, 'Moscow')} {hex_of(game, 'Kiev')}; destroyed: TWF"
    )
    assert final_score(edition, BARBAROSSA, written) == 8 + 30


@pytest.mark.rule("RSR 19.3.5", "WFTM 18.51", "WFTM 18.52")
@both_editions
def test_the_road_to_stalingrad_scores_units_and_destroyed_assets_but_no_city(edition):
    warsaw = hex_of(real(edition, STALINGRAD), "Warsaw")
    assets = ("OilMaikop", "Pipeline", "TWF CoalWest")
    found = [final_score(edition, STALINGRAD, f"{warsaw}: 3PzK; evacuated: KTF; destroyed: {each}") for each in assets]
    assert found == [8 + 10, 8 + 8, 8 + 5 + 5]


@pytest.mark.rule("RSR 19.4.4", "RSR 19.5.5", "RSR 19.6.5", "WFTM 19.51", "WFTM 19.52")
@pytest.mark.parametrize(
    ("edition", "scenario"), [(RSR, RESURGENT), (RSR, HEARTLAND), (RSR, MOTHERLAND), (WFTM, MOTHERLAND)]
)
def test_the_campaigns_score_units_and_cities_from_warsaw_eastwards(edition, scenario):
    game = real(edition, scenario)
    written = f"{hex_of(game, 'Warsaw')}: 3PzK; axis-held: {hex_of(game, 'Kiev')}; destroyed: TWF"
    at_home = 50 + 40 + 40 + 40 + 15  # Warsaw, Königsberg, Bucharest, Ploesti and Lublin
    assert final_score(edition, scenario, written) == 8 + 15 + at_home


@pytest.mark.rule("RSR 19.4.3")
def test_russia_resurgent_begins_with_the_axis_posting_six_security_divisions():
    game = real(RSR, RESURGENT)
    assert offered(game, "pick") == {f"{number}Sec" for number in (207, 213, 221, 281, 444, 454)}
    assert refusal(game, "done") == "19.4.3"
    written = "due: Sec1; 2005: SD1; 2003: Partisan1; 2013: Factory1; 2007: Inf1 Inf2 Div1"
    small = at(RSR, "deployment", written, "", "poland: 2006; railway: 2001-2005")
    assert {place for place in places(small, "Sec1") if place.startswith("20")} == {"2008"}


@pytest.mark.rule("RSR 19.6.4", "WFTM 19.44")
@both_editions
def test_murmansk_is_an_axis_source_in_the_full_campaign_from_the_supply_phase_after_it_falls(edition):
    assert real(edition, MOTHERLAND).rules.board.scenario.murmansk_is_a_prize
    terms = {"terms": {"murmansk_is_a_prize": True}}
    assert supply(edition, "turn 8; axis-held: 3020; 3024: Inf1", "murmansk: 3020", **terms) == "in"
    assert supply(edition, "axis-held: 3020; 3024: Inf1", "murmansk: 3020") == "out, isolated"
    assert supply(edition, "3024: Inf1", "murmansk: 3020", **terms) == "out, isolated"
    game = at(
        edition, "axis-movement", "3019: Inf1; due: Inf2", "pick Inf1; move 3020; done", "murmansk: 3020", **terms
    )
    assert not position(game).gained_sources
    assert "3022" in places(pass_until(game, 3, "axis-arrivals"), "Inf2")


@pytest.mark.rule("WFTM 19.44")
def test_the_other_northern_sources_take_only_finnish_reinforcements():
    board = real(WFTM, MOTHERLAND).rules.board
    game = real(
        WFTM, MOTHERLAND, "turn 2; stage axis-arrivals; due: 3PzK " + board.units_in[board.in_network["finnish"]][0].id
    )
    hexes = {}
    for action in game.legal_actions()[:2]:
        twin = game.copy()
        twin.apply(action)
        hexes[action.target.row.nation] = {str(each.target) for each in twin.legal_actions()}
    sources = {"N1032", "N2034", "N2834"}
    assert (hexes["finnish"] & sources, hexes["german"] & sources) == (sources, set())


@pytest.mark.rule("WFTM 19.45")
def test_map_n_may_be_left_out_with_every_unit_that_starts_there():
    whole, cut = (real(WFTM, MOTHERLAND, **{"northern-map": value}) for value in ("on", "off"))
    northerners = {unit for unit, place in position(whole).units.items() if place.startswith("N")}
    assert "PortMur" in northerners
    assert (northerners & set(position(cut).units), "Murmansk" in on_the_map(cut)) == (set(), False)


@pytest.mark.rule("WFTM 14.31")
def test_the_motherland_starts_with_no_army_to_rebuild():
    found = real(WFTM, BARBAROSSA)
    assert not [
        unit for unit, place in position(found).units.items() if place == "pool" and found.rules.named(unit).grade
    ]
