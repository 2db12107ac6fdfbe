"""The game's components in words, for the start page and the header."""

from collections import Counter
from collections.abc import Sequence

from rasputitsa.core.rules import ProvenanceNote, ScenarioInfo
from rasputitsa.core.wording import counted, listed
from rasputitsa.games.motherland.components import Board
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.tables import ArrivalRow, Charts, EditionId, Scenario, SetupRow


def victory_condition(charts: Charts, scenario: Scenario) -> str:
    levels = charts.levels[scenario.levels]
    prizes = listed(
        ["units in supply", *["cities"] * bool(scenario.cities), *["assets destroyed"] * scenario.scores_assets]
    )
    axis = [f"wins with {level.least} or more" for level in levels if level.winner == "axis"][:1]
    soviet = [f"loses with {level.least - 1} or fewer" for level in levels if level.winner != "soviet" and level.least][
        :1
    ]
    return f"The Axis scores points for {prizes}. It {listed(axis + soviet, 'cannot win')}."


def scenarios(charts: Charts, edition: EditionId) -> list[ScenarioInfo]:
    found: list[ScenarioInfo] = []
    for each in (each for each in charts.scenarios if each.edition == edition):
        turns = charts.turns[each.first_turn - 1 : each.last_turn]
        length = f"{counted(len(turns), 'turn')}: {turns[0].name} to {turns[-1].name}"
        found.append(
            ScenarioInfo(each.id, each.title, length, victory_condition(charts, each), each.provenance, not found)
        )
    return found


def provenance(board: Board) -> list[ProvenanceNote]:
    charts, components = board.charts, board.components
    others = (charts.places, charts.movement, charts.combat, charts.attrition, *charts.battlegroups.values())
    placed: list[SetupRow | ArrivalRow] = [*components.setup_rows, *components.arrival_rows]
    marks: dict[str, Sequence[str]] = {
        "Map": ["reconstructed"],
        "Units": [unit.row.provenance for unit in board.units if not unit.bit & board.unnamed],
        "Strength markers": [row.provenance for row in components.marker_rows],
        "Set-ups and arrivals": [row.provenance for row in placed if row.only_in in ("", board.edition.id)],
        "Charts": [each.provenance for each in others],
    }
    return [ProvenanceNote(table, dict(Counter(rows))) for table, rows in marks.items()]


def period(position: Position) -> str:
    return f"Turn {position.turn}: {position.this_turn.name}"
