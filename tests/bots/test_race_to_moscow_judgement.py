"""Small positions of Race to Moscow in which a wargamer would expect one thing of `greedy`."""

from rasputitsa import Game, make_bot, new_game

TO_GATCHINA = "Siauliai, Riga, Cesis, Valga, Võru, Pskov, Strugi Krasnye, Luga, Gatchina: gray"


def start(scenario: str, position: str, **options: str) -> Game:
    return new_game("race-to-moscow", scenario, options, seed=1, position=position)


def choice(game: Game) -> str:
    return str(make_bot("greedy", 1).choose(game))


def rest_of_turn(game: Game) -> list[str]:
    actions: list[str] = []
    while not game.over and "end-turn" not in actions:
        actions.append(choice(game))
        game.apply(actions[-1])
    return actions


def test_it_storms_the_victory_area_when_it_is_ready():
    game = start("solitaire-gray", f"{TO_GATCHINA}; Gatchina: 4Pz/2f4a")
    rest_of_turn(game)
    assert game.result.winners == ("gray",)


def test_it_hauls_fuel_over_several_lines_and_then_attacks():
    game = start("solitaire-gray", f"{TO_GATCHINA}; Gatchina: 4Pz/4a; Pskov: 2f; gray hq-spent")
    assert choice(game) == "transport"
    rest_of_turn(game)
    assert game.result.winners == ("gray",)


def test_it_does_not_start_a_fight_that_it_must_lose():
    game = start("solitaire-gray", f"{TO_GATCHINA}; Gatchina: 4Pz/1f1a; gray hq-spent; gray air-spent")
    assert "move Leningrad" not in rest_of_turn(game)


def test_it_calls_for_air_support_before_a_doubtful_fight():
    game = start("solitaire-gray", f"{TO_GATCHINA}; Gatchina: 4Pz/2f3a; gray hq-spent; actions 1")
    assert choice(game) == "air soviet-deck"


def test_the_fleet_closes_the_courland_pocket():
    game = start(
        "solitaire-gray", "Kaunas, Kedainiai, Panevezys: gray; Riga: 4Pz/nothing; gray trucks 0; gray hq-spent"
    )
    assert "sail Courland Coast" in rest_of_turn(game)


def test_it_sends_food_to_a_halted_spearhead():
    game = start("solitaire-gray", f"{TO_GATCHINA}; Pskov: 4Pz/2f4a/halted; Cesis: 1d; gray hq-spent")
    rest_of_turn(game)
    assert not game.state.position.halted


def test_it_leaves_the_last_train_while_its_armies_have_no_food():
    hungry = "Pskov: 4Pz/2f4a; Valga: 16Army/3a; Riga: 18Army/3a"
    game = start("solitaire-gray", f"{TO_GATCHINA}; {hungry}; level 2; stock-trains 3; gray trains 0")
    game.apply("take-transport")
    assert choice(game).endswith("2-trains")


def test_it_lays_rail_towards_the_spearhead():
    game = start("solitaire-gray", "Kaunas, Liepaja, Siauliai: gray; Riga: 4Pz/2f3a; phase railhead")
    assert choice(game) == "rail Siauliai"


def test_alone_it_gives_up_the_area_that_matters_least():
    game = start("solitaire-gray", f"{TO_GATCHINA}; Gatchina: 4Pz/2f4a; Ainazi: gray; phase reaction")
    assert choice(game) == "attack Ainazi"


def test_it_counter_attacks_a_rivals_medal():
    game = start("gray-white", f"{TO_GATCHINA}; Gatchina: 4Pz/2f4a; Ainazi: gray; active white; phase reaction")
    assert choice(game) in ("attack Riga", "attack Pskov")


def test_the_soviet_player_runs_down_the_pool_while_ahead():
    game = start("three-players-vs-soviet", "Siauliai, Riga, Ainazi: gray; Siauliai: 4Pz/1f; phase reaction")
    assert choice(game).startswith("place")


def test_the_soviet_player_cuts_a_chain_that_is_about_to_win():
    game = start("solitaire-gray-vs-soviet", f"{TO_GATCHINA}; Gatchina: 4Pz/2f4a; phase reaction")
    assert choice(game).startswith("attack")


def test_the_soviet_player_mixes_its_markers_differently_each_game():
    def hidden(seed: int) -> str:
        game, bot = new_game("race-to-moscow", "three-players-vs-soviet", seed=1), make_bot("greedy", seed)
        while game.to_act == "soviet":
            game.apply(bot.choose(game))
        return bin(game.state.position.armor)

    assert len({hidden(seed) for seed in range(4)}) == 4


def test_it_spends_ammo_to_hold_the_gates_of_leningrad_in_winter():
    game = start("solitaire-gray", f"{TO_GATCHINA}; Gatchina: 4Pz/2f4a; phase reaction", winter="on")
    assert choice(game) == "defend"
