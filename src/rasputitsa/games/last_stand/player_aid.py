"""The sequence of play and the charts, laid out for the table from the components in use."""

from collections import Counter
from typing import get_args

from rasputitsa.core.guides import Chart
from rasputitsa.games.last_stand.components import Components
from rasputitsa.games.last_stand.options import Variant
from rasputitsa.games.last_stand.pieces import SIDE_IDS
from rasputitsa.games.last_stand.sequence import phase_name
from rasputitsa.games.last_stand.setup import set_up
from rasputitsa.games.last_stand.sheets import GROUNDS
from rasputitsa.games.last_stand.situation import Phase
from rasputitsa.games.last_stand.tables import Scenario, Weather

NOTHING = "\N{EN DASH}"
EXPLOIT = "Units in supply and good order, outside enemy ZOCs, move half their allowance. Not in Rain."
IN_EACH_PHASE: dict[Phase, str] = {
    "german-supply": "Weather and air points; reinforcements and supply units; supply is checked; attrition.",
    "german-movement": "Units move and overrun. Supply units may then turn to Offensive Support.",
    "german-combat": "Attacks, one at a time. Offensive Support is used up; Soviet HQs may disband.",
    "soviet-reaction": "Two tank units and any HQs move half their allowance. Not in Rain.",
    "german-exploit": EXPLOIT,
    "soviet-supply": "Reorganization and reinforcements; supply is checked; attrition; Katyushas move and fire.",
    "soviet-movement": "Units move, and in Snow overrun.",
    "german-reaction": "Motorized units from two hexes move. Not in Rain.",
    "soviet-combat": "Attacks, one at a time.",
    "soviet-exploit": f"{EXPLOIT} Then Disrupted markers come off.",
}
TERRAIN = {
    "clear": ("Clear", "Clear line"),
    "forest": ("Forest", "Middle line"),
    "marsh": ("Marsh", "Middle line. Costs as forest when Frozen or in Snow"),
    "city": ("City", "City line; panzers and tanks are halved; no overruns"),
    "road": ("Road", "Secondary roads vanish in Rain and Snow"),
    "river": ("River hexside, extra", "Attackers are halved unless a road or railway crosses. None once frozen"),
    "entrenchment": ("Entrenchment, extra for Germans", "Soviet defenders add 2"),
}


def _sequence() -> Chart:
    rows = [[phase_name(phase), words] for phase, words in IN_EACH_PHASE.items()]
    return Chart("Sequence of play", "3.0", [], rows, ["A phase in which nobody can act is passed over."], "printed")


def _combat(board: Components) -> Chart:
    crt = board.crt
    notes = [
        "Attacks roll one six-sided die; overruns and Katyushas a ten-sided one. Results are attacker/defender.",
        "A number is paid in steps or hexes of retreat, as the owner likes. L: a step is lost. "
        "R: driven back by the enemy, 2 hexes for Germans and 3 for Soviets. E: eliminated.",
        f"Katyushas fire on the clear {crt.headings['clear'][crt.katyusha_column]} column.",
    ]
    head = [[GROUNDS[ground], *headings] for ground, headings in crt.headings.items()]
    rows = [[str(roll), *map(str, results)] for roll, results in enumerate(crt.results, 1)]
    return Chart("Combat results", "6.0", head, rows, notes, board.charts.combat.provenance)


def _terrain(board: Components) -> Chart:
    costs = board.charts.movement
    rows = [
        [name, f"{getattr(costs.foot, key):g}", f"{getattr(costs.motorized, key):g}", effect]
        for key, (name, effect) in TERRAIN.items()
    ]
    notes = ["A town is attacked on the middle line. Leaving an enemy ZOC costs 3 more, and so does an overrun."]
    return Chart("Terrain", "5.1", [["", "Foot", "Motorized", "Effects"]], rows, notes, costs.foot.provenance)


def _attrition(board: Components) -> Chart:
    chart, weathers = board.charts.attrition, get_args(Weather)
    rows = [
        [side, *(f"{limits[each] + 1}+" if each in limits else NOTHING for each in weathers)]
        for side, limits in (("German", chart.german), ("Soviet", chart.soviet))
    ]
    notes = [
        "An Isolated unit with no line of any length to a source loses a step on this roll; 1 less in a town or city."
    ]
    return Chart("Attrition", "7.66", [["", *map(str.capitalize, weathers)]], rows, notes, chart.provenance)


def _turn_track(board: Components, scenario: Scenario, variant: Variant) -> Chart:
    opening, rows = set_up(board, variant, scenario), []
    for number in range(scenario.first_turn, scenario.last_turn + 1):
        turn = board.charts.turns[number - 1]
        due = board.units_in[opening.stacks.get(board.turn_boxes[number], 0)]
        kinds = Counter(
            f"{SIDE_IDS[unit.side].capitalize()} {'HQ' if unit.type == 'hq' else unit.type.replace('-', ' ')}"
            for unit in due
        )
        weather = "/".join(dict.fromkeys(turn.variable_weather)) if variant.variable_weather else turn.weather
        figures = (turn.german_air, turn.soviet_air, turn.supply_units, turn.reorganization)
        arrivals = ", ".join(f"{count} {kind}" for kind, count in kinds.items())
        rows.append([f"{number}: {turn.name}", weather.title(), *map(str, figures), arrivals or NOTHING])
    head = [["Turn", "Weather", "German air", "Soviet air", "Supply units", "Reorganized", "Reinforcements"]]
    return Chart("Turn track", "10.0", head, rows, [], board.charts.turns[0].provenance)


def charts(board: Components, scenario: Scenario, variant: Variant) -> dict[str, Chart]:
    return {
        "sequence": _sequence(),
        "combat": _combat(board),
        "terrain": _terrain(board),
        "attrition": _attrition(board),
        "turns": _turn_track(board, scenario, variant),
    }
