"""The sequence of play and the charts, laid out for the table from the components in use."""

from rasputitsa.core.guides import Chart
from rasputitsa.games.motherland.components import Board
from rasputitsa.games.motherland.descriptions import victory_condition
from rasputitsa.games.motherland.edition import Edition
from rasputitsa.games.motherland.mobility import LEAVING_ZOC
from rasputitsa.games.motherland.pieces import AXIS, SOVIET
from rasputitsa.games.motherland.scoring import UNIT_POINTS
from rasputitsa.games.motherland.sequence import stages
from rasputitsa.games.motherland.stacking import LIMITS
from rasputitsa.games.motherland.table.sheets import GROUNDS

NOTHING = "\N{EN DASH}"
MOVEMENT = "One sea move, then strategic moves, then normal moves and overruns; {} last."
IN_EACH_PHASE = {
    "Supply Phase": "The Axis may use up depots and places its air fleets; both sides trace supply; attrition.",
    "Axis Reinforcement Phase": "Reinforcements are placed, or held back.",
    "Axis Movement Phase": MOVEMENT.format("airbases"),
    "Axis Combat Phase": "Attacks, one at a time.",
    "Soviet Combat Phase": "Attacks, one at a time. The Soviets fight before they move.",
    "Soviet Reinforcement Phase": "Reinforcements are placed on or next to HQs, or held back.",
    "Soviet Movement Phase": MOVEMENT.format("Leaders and support groups"),
    "Panzer Movement Phase": "German panzer units move and overrun again. Then the air fleets land.",
    "Administrative Phase": "German breakdown and buildup; Soviet promotions, reorganization, production and "
    "evacuation; strength markers are drawn and removed.",
}
TERRAIN = {
    "clear": ("Clear", "Clear line"),
    "forest": ("Forest", "Middle line"),
    "swamp": ("Swamp", "City line; no overruns; two hexes of a supply line. As forest in snow"),
    "mountain": ("Mountain", "Middle line; no overruns. Mountain troops pay 1"),
    "tundra": ("Tundra", "Clear line. Arctic hexes cost double in snow"),
    "town": ("Minor city", "Clear line; +1 against attrition"),
    "city": ("Major city", "City line; no overruns; +2 against attrition"),
    "fortress": ("Fortress", "As a major city, until the Axis enters it"),
    "minor_river": ("Minor river, extra", "The defence gains up to 2 if every attacker is across one; no overruns"),
    "major_river": (
        "Major river, extra",
        "The defence is doubled if every attacker is across a river; supply crosses only by rail",
    ),
}


def phases(edition: Edition) -> list[str]:
    """Those of every turn."""
    every = stages(edition)
    once = (every["deployment"].phase, every["closing"].phase)
    return [phase for phase in dict.fromkeys(stage.phase for stage in every.values()) if phase not in once]


def _sequence(board: Board) -> Chart:
    rows = [[phase, IN_EACH_PHASE[phase]] for phase in phases(board.edition)]
    notes = ["A step in which there is nothing to decide is passed over."]
    notes += ["Reinforcements are placed as each side's Movement Phase opens."] * (
        not board.edition.has_reinforcement_phases
    )
    return Chart("Sequence", board.edition.cite("2.0|3.0"), [], rows, notes, "printed")


def _combat(board: Board) -> Chart:
    crt, edition = board.crt, board.edition
    notes = [
        "One six-sided die. Overruns add 1; winter, the best Leader in range and the siege gun add theirs.",
        "A or D with a number: the attacker or defender pays it in steps, hexes of retreat, or both. "
        "E: eliminated. 1/2: the attacker loses 1 step and the defender 2, with no retreat.",
        "An air fleet in range shifts one column for the Axis, except in snow. "
        + (
            "No attack is made below the first column."
            if edition.has_minimum_odds
            else "Worse odds use the first column."
        ),
    ]
    head = [[GROUNDS[ground], *headings] for ground, headings in crt.headings.items()]
    rows = [[str(roll), *map(str, results)] for roll, results in enumerate(crt.results, 1)]
    return Chart("Combat", edition.cite("7.8.2|8.8"), head, rows, notes, board.charts.combat.provenance)


def _terrain(board: Board) -> Chart:
    costs = board.charts.movement
    rows = [
        [name, str(getattr(costs.foot, key)), str(getattr(costs.motorized, key)), effect]
        for key, (name, effect) in TERRAIN.items()
    ]
    notes = [
        f"Leaving an enemy ZOC costs {LEAVING_ZOC} more, and so does an overrun.",
        f"A hex holds {LIMITS[AXIS]} Axis stacking points or {LIMITS[SOVIET]} Soviet ones.",
    ]
    return Chart(
        "Terrain",
        board.edition.cite("3.1.4|5.21"),
        [["", "Foot", "Motorized", "Effects"]],
        rows,
        notes,
        costs.provenance,
    )


def _attrition(board: Board) -> Chart:
    chart, last = board.charts.attrition, len(board.charts.attrition.losses) - 1
    rows = [
        [f"{roll}{' or less' * (roll == 0)}{' or more' * (roll == last)}", str(steps or NOTHING)]
        for roll, steps in enumerate(chart.losses)
    ]
    terms = {nation.capitalize(): value for nation, value in chart.nations.items()}
    terms |= {f"Soviet, to turn {chart.early_until}": chart.early_soviet, "mud": chart.mud}
    terms |= {f"{nation.capitalize()} in snow": value for nation, value in chart.snow.items()}
    terms |= {"minor city": 1, "major city or fortress": 2}
    notes = [
        "A unit that cannot trace supply even at double range is isolated, and rolls in each Supply Phase.",
        "; ".join(f"{label} {value:+}" for label, value in terms.items() if value) + ".",
    ]
    return Chart(
        "Attrition", board.edition.cite("10.9.1|9.91"), [["Modified roll", "Steps lost"]], rows, notes, chart.provenance
    )


def _conversions(board: Board) -> Chart:
    rows = []
    for arm, chart in board.charts.battlegroups.items():
        corps = board.units_in[board.german_corps & board.of_arm[arm]]
        faces = {unit.steps - up: str(face) for unit in corps[:1] for up, face in enumerate(unit.faces)}
        faces |= {len(chart.faces) - up: f"KG {face}" for up, face in enumerate(chart.faces)}
        for whole, *parts in (each for each in chart.conversions if set(each) <= set(faces)):
            rows.append([f"German {arm}", faces[whole], " + ".join(faces[part] for part in parts)])
    rows.append(["Soviet", "Infantry army", "Two rifle or mechanized corps"])
    notes = ["Germans convert either way, in full supply and outside Soviet ZOCs unless it is mud."]
    notes += ["They may also pass steps between units of one kind in a hex."] * board.edition.has_step_exchange
    notes.append("A Soviet corps may instead bring a reduced army next to it back to full strength.")
    provenance = next(iter(board.charts.battlegroups.values())).provenance
    return Chart("Conversions", board.edition.cite("17.2|14.2"), [["", "Whole", "Parts"]], rows, notes, provenance)


def _victory(board: Board) -> Chart:
    tops = [f" to {level.least - 1}" for level in board.levels[1:]] + [" or more"]
    rows = [[level.name, f"{level.least}{top}"] for level, top in zip(board.levels, tops, strict=True)]
    cities = sorted(board.map.prizes.items(), key=lambda prize: -prize[1])
    notes = [
        victory_condition(board.charts, board.scenario),
        f"In full supply, an airbase scores {UNIT_POINTS['airbase']}, a depot {UNIT_POINTS['depot']}, "
        f"a panzer step {UNIT_POINTS['panzer']} and any other step 1.",
        *[f"Cities: {', '.join(f'{city.row.name or city.id} {points}' for city, points in cities)}."] * bool(cities),
    ]
    return Chart(
        "Victory", board.edition.cite("18.0.2|15.0"), [["Result", "Axis victory points"]], rows, notes, "printed"
    )


def charts(board: Board) -> dict[str, Chart]:
    makers = (_sequence, _combat, _terrain, _attrition, _conversions, _victory)
    return {chart.title.lower(): chart for chart in (make(board) for make in makers)}
