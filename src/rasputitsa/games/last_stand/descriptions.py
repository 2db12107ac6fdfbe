"""The game's components in words, for the start page and the header."""

from collections import Counter
from collections.abc import Sequence

from rasputitsa.core.rules import ProvenanceNote, ScenarioInfo
from rasputitsa.core.wording import counted
from rasputitsa.games.last_stand.components import Components
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.tables import Scenario


def victory_condition(scenario: Scenario) -> str:
    _, draw, german, _ = scenario.levels
    surrender = ", or at once if the Soviet government surrenders" * scenario.has_morale
    return f"The Germans win with a final Damage of {german} or more{surrender}; the Soviets with {draw - 1} or less."


def scenarios(board: Components) -> list[ScenarioInfo]:
    found = []
    for each in board.charts.scenarios:
        turns = board.charts.turns[each.first_turn - 1 : each.last_turn]
        length = f"{counted(len(turns), 'turn')}: {turns[0].name} to {turns[-1].name}"
        found.append(
            ScenarioInfo(each.id, each.title, length, victory_condition(each), each.provenance, each.start_here)
        )
    return found


def provenance(board: Components) -> list[ProvenanceNote]:
    charts = board.charts
    others = (
        charts.combat,
        charts.movement.foot,
        charts.movement.motorized,
        charts.attrition,
        charts.morale,
        charts.snow,
    )
    marks: dict[str, Sequence[str]] = {
        "Map": [charts.map.provenance],
        "Units": [unit.row.provenance for unit in board.units if unit.row]
        + [each.row.provenance for each in board.counters],
        "Set-ups": [row.provenance for row in board.setup_rows],
        "Charts": [each.provenance for each in (*others, *charts.turns)],
    }
    return [ProvenanceNote(table, dict(Counter(rows))) for table, rows in marks.items()]


def period(position: Position) -> str:
    return f"Turn {position.turn}: {position.this_turn.name}"
