"""What the table says of a hex or a counter under the pointer."""

from collections import defaultdict
from collections.abc import Iterator

from rasputitsa.core.wording import counted
from rasputitsa.games.last_stand import faces
from rasputitsa.games.last_stand.components import Components
from rasputitsa.games.last_stand.lines import GERMAN_RANGE, RETURNED_HQ_RANGE, SOVIET_RANGE, SUPPORT_RANGE
from rasputitsa.games.last_stand.pieces import UNTRIED_TYPES, Hex, Unit
from rasputitsa.games.last_stand.position import KAMPFGRUPPE
from rasputitsa.hexwar.appearance import OUT_OF_SUPPLY, RECAPTURE
from rasputitsa.hexwar.glossary import PROGRESS, cost_line, factors_line, feature_lines, hex_title, losses_line

MARKERS = {
    OUT_OF_SUPPLY.id: ["Out of Supply", "Strengths and movement are halved (7.6)"],
    faces.ISOLATED.id: ["Isolated", "Strengths and movement are quartered, and it risks attrition (7.6)"],
    faces.DISRUPTED.id: ["Disrupted", "No ZOC, no attacks and half movement until the turn ends (6.8)"],
    faces.SKI.id: ["Ski troops", "Advances two hexes after combat (8.52)"],
    **PROGRESS,
    faces.OCCUPATION.id: ["German occupied"],
    RECAPTURE.id: ["Recaptured"],
    faces.PARTISANS.id: ["Partisans", "They supply one unit within 4 hexes (14.44)"],
}
REMARKS = {
    "katyusha": "Moves and fires in the Soviet Supply Phase, and is used up by firing (8.1)",
    "garrison": "Cannot move. While it stands nobody here retreats (6.57), and reinforcements may arrive here (10.15)",
    "factory": "Cannot move. Keeps the defenders of its hex in supply (7.23)",
    "guards-cavalry": "Counts as two units in a stack (4.12); infiltrates in Snow (4.24)",
    "paratroop": "Has no ZOC, and does not count in a stack (14.3)",
}


def _unit_lines(board: Components, unit: Unit, side_up: int) -> Iterator[str]:
    yield unit.name + " (kampfgruppe)" * (side_up >= KAMPFGRUPPE)
    allowance = f"Movement {unit.steps[0].movement}"
    if unit.type == "supply" and side_up:
        yield f"In Offensive Support: serves its formation's attacks within {SUPPORT_RANGE} hexes (7.44)"
    elif unit.type == "supply":
        yield f"{allowance}. Supplies its formation within {GERMAN_RANGE} hexes, given a road to a source (7.21)"
    elif unit.type == "hq":
        hexes = RETURNED_HQ_RANGE if side_up else SOVIET_RANGE
        yield f"{allowance}. Supplies units within {hexes} hexes, given a road or railway to a source (7.22)"
    elif unit.bit & board.combat_units:
        yield factors_line(unit.steps[side_up], is_motorized=bool(unit.bit & board.motorized))
        yield losses_line(unit.steps[side_up + 1 :])
    if unit.formation and unit.type != "supply":
        yield board.formations[unit.formation].name
    if unit.type in REMARKS:
        yield REMARKS[unit.type]


def _counters(board: Components) -> Iterator[tuple[str, list[str]]]:
    for unit in board.units:
        for side_up in range(faces.side_count(unit) if unit.row else 0):
            yield faces.side_id(unit, side_up), list(_unit_lines(board, unit, side_up))
    for counter in board.counters:
        yield counter.id, [counter.row.name, factors_line(counter.factors), "Its first loss eliminates it"]
    for kind in UNTRIED_TYPES:
        lines = [f"Untried {kind} unit", f"Movement {board.charts.movement.untried[kind]}"]
        if mix := [each.factors for each in board.counters_in[board.counters_of[kind]]]:
            attack, defence = (sum(each.attack for each in mix), sum(each.defence for each in mix))
            lines.append(
                f"Unknown to both sides until it fights; on average {attack / len(mix):.1f}-{defence / len(mix):.1f}"
            )
        yield faces.untried_face(board, kind).id, lines


def _hex_lines(board: Components, place: Hex, features: list[str]) -> Iterator[str]:
    row, costs = place.row, board.charts.movement
    yield hex_title(place.id, row.name)
    ground = "city" if row.settlement == "city" else row.terrain
    kinds = [ground, *["town"] * (row.settlement == "town"), *["entrenched"] * row.entrenchment]
    foot, motorized = getattr(costs.foot, ground), getattr(costs.motorized, ground)
    yield cost_line(kinds, foot, motorized)
    yield from feature_lines(features)
    if row.garrisons:
        yield f"Objective: {counted(row.garrisons, 'point')} of Damage when occupied (8.41)"
    for source in (name for name, hexes in board.map.sources.items() if hexes & place.bit):
        yield (
            f"Supply source of {board.formations[source].name}"
            if source in board.formations
            else "Soviet supply source"
        )


def glossary(board: Components) -> dict[str, list[str]]:
    features = defaultdict[str, list[str]](list)
    for side in board.map.hexside_rows:
        found = [
            side.road and f"{side.road} road",
            side.railway and "railway",
            side.lake or (side.river and f"the {side.river}"),
        ]
        for number in (side.hex, side.neighbour):
            features[board.map.hex("hexsides.csv", number).id] += [
                each for each in found if isinstance(each, str) and each
            ]
    hexes = {place.id: list(_hex_lines(board, place, features[place.id])) for place in board.map.hexes}
    return hexes | dict(_counters(board)) | MARKERS
