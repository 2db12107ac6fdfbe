"""Small positions in which a wargamer would not hesitate. Dice are manual, so play stops at the first roll."""

from rasputitsa import Game, make_bot, new_game
from rasputitsa.games.slaughterhouse.pieces import SOVIET
from rasputitsa.games.slaughterhouse.supply import cut_off

WESTERN_CITIES = "axis-control: Brest, Vilna, Minsk, Riga, Pskov, Vitebsk, Gomel"


def start(position: str, scenario: str = "campaign", *actions: str, **options: str) -> Game:
    chosen = {name.replace("_", "-"): value for name, value in options.items()}
    game = new_game("slaughterhouse", scenario, chosen, dice="manual", position=position)
    for action in actions:
        game.apply(action)
    return game


def play(game: Game) -> list[str]:
    """Until the dice or the other seat are to act. Each decision is a new bot's, so none can remember a plan."""
    seat, actions = game.to_act, []
    while game.to_act == seat:
        actions.append(choice(game))
        game.apply(actions[-1])
    return actions


def choice(game: Game) -> str:
    return str(make_bot("greedy", 1).choose(game))


def pieces(game: Game) -> dict[str, str]:
    return game.state.position.situation(None).pieces


def axis_cities(game: Game) -> list[str]:
    return game.state.position.situation(None).axis_control


def test_it_takes_an_empty_objective():
    game = start(f"turn 2; {WESTERN_CITIES}; Vitebsk: 9A Strauss; Moscow: R-Front")
    play(game)
    assert "Smolensk" in axis_cities(game)


def test_it_attacks_at_good_odds_with_its_leader_and_air():
    game = start(f"turn 2; {WESTERN_CITIES}; Vitebsk: 3Pz Hoth; Smolensk: W-Front; Moscow: R-Front")
    actions = play(game)
    assert "assault Smolensk" in actions
    assert actions[-1].startswith("attack air")
    assert pieces(game)["Hoth"] == "Smolensk"


def test_it_makes_no_hopeless_attack():
    game = start("turn 2; phasing soviet; axis-control: Smolensk; Smolensk: 3Pz 2Pz 4A; Vyazma: W-Front Pavlov")
    assert "assault Smolensk" not in play(game)


def test_it_covers_moscow():
    game = start(f"turn 2; phasing soviet; {WESTERN_CITIES}, Smolensk; Mozhaysk: 4A Kluge; Gorki: R-Front Budenny")
    play(game)
    assert pieces(game)["R-Front"] == pieces(game)["Budenny"] == "Moscow"


def test_it_leaves_a_pocket_before_the_supply_check():
    game = start(f"turn 2; impulse 10; phasing soviet; {WESTERN_CITIES}; Bialystok: NW-Front; Warsaw: 4A; Suwalki: 9A")
    assert cut_off(game.state.position, SOVIET)
    play(game)
    assert not cut_off(game.state.position, SOVIET)


def test_it_closes_a_pocket_before_the_supply_check():
    game = start("turn 2; impulse 10; paused; axis-control: Riga; Tallinn: NW-Front W-Front; Pskov: 16A 18A")
    play(game)
    game.apply("roll 7")
    assert pieces(game)["NW-Front"] == pieces(game)["W-Front"] == "eliminated"


def test_it_changes_leaders_only_for_the_better():
    game = start(
        "turn 2; phase political; Minsk: 2Pz Guderian; Moscow: W-Front Pavlov SW-Front Kirponos", "campaign", "fight-on"
    )
    assert choice(game) == "done"
    game.apply("done")
    assert choice(game) == "flip Pavlov"


def test_it_refits_a_panzer_before_an_ally():
    game = start(f"turn 2; phase refit; {WESTERN_CITIES}; Minsk: 2Pz/back; Uman: 3Rum/back; Moscow: R-Front")
    assert choice(game) == "restore 2Pz"


def test_it_leaves_hitler_at_home():
    game = start("turn 1; impulse 3; paused; Germany: 2A Weichs Hitler; Moscow: R-Front Stalin", stalin_and_hitler="on")
    play(game)
    assert pieces(game)["Hitler"] == "Germany" != pieces(game)["2A"] == pieces(game)["Weichs"]


def test_it_takes_stalin_out_of_a_doomed_capital():
    besiegers = f"{WESTERN_CITIES}, Smolensk; Mozhaysk: 4A Kluge 2Pz 3Pz"
    game = start(f"turn 2; phasing soviet; {besiegers}; Moscow: R-Front/back Stalin", stalin_and_hitler="on")
    play(game)
    assert pieces(game)["Stalin"] != "Moscow"


def test_the_partisan_denies_the_axis_a_point_at_the_end():
    game = start(f"turn 5; impulse 10; phasing soviet; {WESTERN_CITIES}, Tallinn; Odessa: 3Rum; Moscow: R-Front")
    play(game)
    assert pieces(game)["Partisan"] == "Tallinn"


def test_security_hunts_the_partisan():
    game = start(f"turn 5; impulse 10; {WESTERN_CITIES}, Tallinn; Tallinn: Partisan; Germany: 2A; Moscow: R-Front")
    assert play(game)[-2:] == ["place Tallinn", "sweep"]


def test_it_keeps_the_advantage_that_wins_a_short_scenario_and_spends_one_that_does_not():
    def at_the_last_roll(cities: str) -> str:
        position = f"turn 2; impulse 8; {WESTERN_CITIES}, {cities}; Minsk: 4A; Moscow: R-Front"
        return choice(start(position, "barbarossa-i", "pass", "roll 5"))

    assert at_the_last_roll("Smolensk, Kiev, Tallinn") == "decline"
    assert at_the_last_roll("Smolensk, Kiev") == "reserve-supply"


def test_it_does_not_offer_peace_and_accepts_only_when_beaten():
    winning, beaten = "Smolensk, Kiev, Tallinn, Odessa, Moscow, Leningrad, Rostov", "Tallinn"
    for cities, answer in ((winning, "refuse-peace"), (beaten, "accept-peace")):
        game = start(f"turn 5; phase political; {WESTERN_CITIES}, {cities}; Minsk: 4A; Gorki: R-Front")
        assert choice(game) == "fight-on"
        game.apply("offer-peace")
        assert choice(game) == answer
