"""The game's components and rules in words, for the start page, hover details and the manual."""

from collections import Counter
from functools import lru_cache

from rasputitsa.core.rules import ProvenanceNote, ScenarioInfo
from rasputitsa.games.slaughterhouse.components import Components
from rasputitsa.games.slaughterhouse.pieces import ARMY_GROUPS, AXIS, Area, Leader, LeaderFace, Unit
from rasputitsa.games.slaughterhouse.situation import read_situation
from rasputitsa.games.slaughterhouse.victory import victory_condition


@lru_cache(maxsize=16)
def scenarios(board: Components) -> list[ScenarioInfo]:
    found = []
    for each in board.scenarios.scenarios:
        first_turn = read_situation(board.scenarios.setups[each.setup]).turn
        turns = board.charts.turns[first_turn - 1 : each.last_turn] or board.charts.turns
        length = f"{len(turns)} turn{'' if len(turns) == 1 else 's'}: {turns[0].name} to {turns[-1].name}"
        found.append(
            ScenarioInfo(each.id, each.title, length, victory_condition(each), each.provenance, each.start_here)
        )
    return found


def provenance(board: Components) -> list[ProvenanceNote]:
    marks = {
        "Map": [area.row.provenance for area in board.areas],
        "Units": [unit.row.provenance for unit in board.units],
        "Leaders": [leader.row.provenance for leader in board.leaders],
        "Charts": [board.charts.provenance],
        "Scenarios": [scenario.provenance for scenario in board.scenarios.scenarios],
    }
    return [ProvenanceNote(table, dict(Counter(map(str, rows)))) for table, rows in marks.items()]


def glossary(board: Components) -> dict[str, list[str]]:
    entries = {area.id: _area(board, area) for area in board.areas}
    for unit in board.units:
        entries[unit.id] = _unit(unit, is_reduced=False)
        entries[f"{unit.id}-back"] = _unit(unit, is_reduced=True)
    for leader in board.leaders:
        other_side = [f"Turns over to {leader.back.name}, rating {leader.back.rating}"] * leader.row.flips
        entries[leader.id] = _leader(board, leader, leader.front) + other_side
        entries[f"{leader.id}-back"] = _leader(board, leader, leader.back)
    for group, name in ARMY_GROUPS.items():
        entries[f"security-{group}"] = [
            f"Security, Army Group {name}",
            "Blocks Soviet supply and Non-Assault moves, pins Soviet units in battle, sweeps for Partisans (17.2)",
        ]
    entries["partisan"] = [
        "Partisan",
        "Adds 1 to Soviet attacks here; with no Axis unit present, cuts Axis supply and cancels the Area's VP (17.1)",
    ]
    entries["control-axis"] = ["Axis control"]
    entries["control-soviet"] = ["Soviet control"]
    return entries


def _area(board: Components, area: Area) -> list[str]:
    row = area.row
    if area.bit & board.all_zones:
        side = "Axis" if area.bit & board.zones[AXIS] else "Soviet"
        return [area.id, f"{side} zone: a source of supply, closed to the enemy (15.0)"]
    notes = [
        (True, f"{row.terrain.capitalize()}, TEM {row.tem}" + (", urban" if area.bit & board.urban else "")),
        (row.vp, f"Worth {row.vp} VP to the Axis"),
        (row.fortress, "Fortress: Panzers cannot lead an assault, and defenders need not retreat (9.4.5, 10.6)"),
        (area.bit & board.closed_to_panzers, "Closed to Panzers (9.4.3)"),
        (area.bit & board.rough & ~board.closed_to_panzers, "Panzers stop here, and cannot overrun (9.4.2)"),
        (area.bit & board.always_supplied, "Soviet units here need no supply line (14.3.2)"),
        (row.red_name, "The eastern limit of Axis Strategic Movement (8.1.2b)"),
        (True, f"Map data: {row.provenance}"),
    ]
    return [area.id, *(note for applies, note in notes if applies)]


def _unit(unit: Unit, is_reduced: bool) -> list[str]:
    row, factors = unit.row, unit.reduced if is_reduced else unit.full
    group = f", Army Group {ARMY_GROUPS[row.army_group]}" if row.army_group else ""
    return [
        row.name + (" (reduced)" if is_reduced else ""),
        f"{row.nation.capitalize()} {row.type}{group}",
        f"Attack {factors.attack}, counter-attack {factors.counter_attack}, movement {factors.movement}",
        f"At full strength {unit.full}" if is_reduced else f"Reduced {unit.reduced}",
    ]


def _leader(board: Components, leader: Leader, face: LeaderFace) -> list[str]:
    if leader is board.stalin:
        command = f"Commands any Front in {board.capital} (20.1.1)"
    elif leader is board.hitler:
        command = "Commands any German unit once he has taken command (20.1.2)"
    elif face.unit is None:
        command = "Commands any Soviet unit"
    else:
        command = f"Commands {face.unit.row.name}" + ("" if leader.side == AXIS else ", or any Army")
    return [f"{face.name}, rating {face.rating}", command]
